// libmicrohttpd 0.9.75 takes the first of two lengths, lets chunks override a length, waits for ever on
// other transfer codings, and does not look at Host. A proxy that reads such a request differently would let
// one request hide in another, so they are refused here.
#include "headers.h"

#include "body.h"
#include "preferences.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { RECORD_SIZE = 64, ROOM_FOR_ANSWER = 2 << 10 };

typedef struct {
    Headers *headers;
    const char *length;
    bool chunked;
    size_t hosts;
    Preferences preferences;
    const char *reason, *detail; // of a fault, if there is one
} Reading;

static enum MHD_Result refuse(Reading *reading, const char *reason, const char *detail) {
    reading->reason = reason;
    reading->detail = detail;
    return MHD_NO;
}

static enum MHD_Result read_header(void *context, enum MHD_ValueKind kind, const char *name, size_t name_size,
                                   const char *value, size_t value_size) {
    Reading *reading = context;
#define NAME_IS(text) (name_size == strlen(text) && strcasecmp(name, text) == 0)
    if (NAME_IS("Content-Length")) {
        if (reading->length && strcmp(reading->length, value) != 0)
            return refuse(reading, "conflicting_length",
                          "The request has two different Content-Length headers. Send one.");
        reading->length = value;
    } else if (NAME_IS("Transfer-Encoding")) {
        if (reading->chunked || strcasecmp(value, "chunked") != 0)
            return refuse(reading, "transfer_encoding",
                          "The only Transfer-Encoding understood here is a single \"chunked\".");
        reading->chunked = true;
    } else if (NAME_IS("Content-Encoding")) {
        if (*value && strcasecmp(value, "identity") != 0)
            return refuse(reading, "content_encoding",
                          "The body has a Content-Encoding. Send it as plain JSON, not compressed.");
    } else if (NAME_IS("Accept")) {
        preferences_read_accept(&reading->preferences, value);
    } else if (NAME_IS("Prefer")) {
        preferences_read_prefer(&reading->preferences, value);
    } else if (NAME_IS("Host")) {
        reading->hosts++;
    } else if (NAME_IS("If-None-Match")) {
        reading->headers->if_none_match = value;
    } else if (strpbrk(name, " \t\r")) {
        return refuse(reading, "header_name", "A header's name holds white space. Write \"Name: value\".");
    }
#undef NAME_IS
    return MHD_YES;
}

bool headers_read(Headers *headers, struct MHD_Connection *connection, const char *version, Error *error) {
    *headers = (Headers){.is_http_1_0 = strcmp(version, MHD_HTTP_VERSION_1_0) == 0};
    Reading reading = {.headers = headers};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, read_header, &reading);
    if (reading.chunked && reading.length)
        refuse(&reading, "conflicting_length",
               "The request has both Content-Length and Transfer-Encoding. Send one of them.");
    if (reading.chunked && headers->is_http_1_0)
        refuse(&reading, "transfer_encoding", "HTTP/1.0 has no chunked bodies. Send Content-Length.");
    if (!reading.reason && (reading.hosts > 1 || (reading.hosts == 0 && !headers->is_http_1_0)))
        refuse(&reading, "host", "An HTTP/1.1 request must have exactly one Host header.");
    headers->wants_csv = preferences_want_csv(&reading.preferences);
    headers->wait = reading.preferences.wait;
    if (reading.reason) {
        error_set(error, (Fault){.code = ERROR_BAD_REQUEST, .reason = reading.reason}, "%s", reading.detail);
        return false;
    }
    // The library has already refused a length that is not a number.
    unsigned long long length = reading.length ? strtoull(reading.length, NULL, 10) : 0;
    if (length > MAX_BODY_SIZE)
        return api_refuse_body_size(error);
    headers->body_limit = reading.chunked ? MAX_BODY_SIZE : (size_t)length;
    return true;
}

bool headers_leave_room(struct MHD_Connection *connection, Error *error) {
    const char *cookies = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_COOKIE);
    int records = MHD_get_connection_values(
        connection, MHD_HEADER_KIND | MHD_COOKIE_KIND | MHD_GET_ARGUMENT_KIND, NULL, NULL);
    size_t used = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size +
                  (cookies ? strlen(cookies) : 0) + (size_t)records * RECORD_SIZE;
    if (used <= CONNECTION_MEMORY - ROOM_FOR_ANSWER)
        return true;
    error_set(error, (Fault){.code = ERROR_BAD_REQUEST, .reason = "header_size"},
              "The request's headers are too large. In a browser, clear the cookies for this host.");
    return false;
}
