// The one place where errors meet HTTP.
#include "writer.h"

#include "grundy/api.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    unsigned status;
    const char *code, *title;
} Kind;

static const Kind kinds[] = {
    [ERROR_BAD_JSON] = {400, "bad_json", "The body is not one JSON object"},
    [ERROR_BAD_REQUEST] = {400, "bad_request", "The HTTP request cannot be read"},
    [ERROR_NOT_FOUND] = {404, "not_found", "No such route"},
    [ERROR_METHOD_NOT_ALLOWED] = {405, "method_not_allowed", "Method not allowed"},
    [ERROR_BODY_TOO_LARGE] = {413, "body_too_large", "The body is too large"},
    [ERROR_BAD_FIELD] = {422, "bad_field", "A field cannot be used"},
    [ERROR_BAD_RULE] = {422, "bad_rule", "A rule cannot be used"},
    [ERROR_ILLEGAL_MOVE] = {422, "illegal_move", "Illegal move"},
    [ERROR_TOO_LARGE] = {422, "too_large", "The request is past a limit"},
    [ERROR_TIME_LIMIT] = {422, "time_limit", "The work passed the time limit"},
    [ERROR_INTERNAL] = {500, "internal", "Internal error"},
    [ERROR_BUSY] = {503, "busy", "The server is busy"},
    [ERROR_CANCELLED] = {503, "busy", "The server is busy"},
    [ERROR_PAUSED] = {500, "internal", "Internal error"},
    [ERROR_NEEDS_WORKER] = {503, "busy", "The server is busy"},
};

static const Kind *kind_of(ErrorCode code) {
    return &kinds[code == ERROR_NONE ? ERROR_INTERNAL : code];
}

bool api_refuse_body_size(Error *error) {
    error_set(error, (Fault){.code = ERROR_BODY_TOO_LARGE, .reason = "body", .limit = MAX_BODY_SIZE},
              "The body is larger than the limit of %d MiB. Send the work in smaller requests.",
              MAX_BODY_SIZE >> 20);
    return false;
}

unsigned problem_status(ErrorCode code) {
    return kind_of(code)->status;
}

static char *add_text(char *out, const char *name, const char *text) {
    return text && *text ? json_quote(stpcpy(stpcpy(stpcpy(out, ",\""), name), "\":"), text) : out;
}

static char *add_number(char *out, const char *name, uint64_t number) {
    enum { ROOM = 48 };
    const char *quote = number > (uint64_t)MAX_JSON_INTEGER ? "\"" : "";
    return out + snprintf(out, ROOM, ",\"%s\":%s%" PRIu64 "%s", name, quote, number, quote);
}

size_t problem_write(const Error *error, char text[MAX_PROBLEM_SIZE]) {
    const Kind *kind = kind_of(error->code);
    char *out = stpcpy(stpcpy(stpcpy(text, "{\"type\":\"urn:grundyd:problem:"), kind->code), "\"");
    out = add_text(out, "title", kind->title);
    out = add_number(out, "status", kind->status);
    out = add_text(out, "code", kind->code);
    out = add_text(out, "reason", error->reason);
    out = add_text(out, "detail", error->detail);
    out = add_text(out, "pointer", error->pointer);
    out = error->line ? add_number(out, "line", error->line) : out;
    out = error->column ? add_number(out, "column", error->column) : out;
    out = error->limit || error->has_limit ? add_number(out, "limit", error->limit) : out;
    out = add_text(out, "suggestion", error->suggestion);
    if (error->code == ERROR_TIME_LIMIT)
        out = stpcpy(out, error->resumable ? ",\"resumable\":true" : ",\"resumable\":false");
    *out++ = '}';
    return (size_t)(out - text);
}
