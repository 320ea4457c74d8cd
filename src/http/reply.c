#include "reply.h"

#include "access_log.h"
#include "metrics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>

#define RETRY_SECONDS "1"
#define PAGE_POLICY                                                                                      \
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; " \
    "frame-ancestors 'none'"

enum { MAX_HEADERS = 8, MAX_HEAD_SIZE = 1024 };

typedef struct {
    const char *name, *value;
} Header;

typedef struct {
    unsigned status;
    const char *content_type;
    const void *body;
    size_t size;
    enum MHD_ResponseMemoryMode body_mode; // by default, a body that never changes
    Header headers[MAX_HEADERS];
    size_t header_count;
} Reply;

static void add_header(Reply *reply, const char *name, const char *value) {
    reply->headers[reply->header_count++] = (Header){name, value};
}

// Metrics are the operator's, so no other site's page may read them.
static bool is_open_to_pages(const Service *service, const Route *route) {
    return service->settings.cors_origin[0] && !(route && route->kind == ROUTE_METRICS);
}

static void add_common_headers(Reply *reply, const Service *service, const Route *route) {
    if (reply->content_type)
        add_header(reply, "Content-Type", reply->content_type);
    if (is_open_to_pages(service, route))
        add_header(reply, "Access-Control-Allow-Origin", service->settings.cors_origin);
}

static void conclude(Connection *connection, unsigned status, size_t size) {
    Service *service = connection->service;
    HttpRequest *request = &connection->request;
    double seconds = job_clock() - request->started;
    metrics_count_request(service->metrics, connection->loop->number, request->route, status, seconds);
    if (service->settings.access_log)
        access_log_write(connection, status, size, seconds);
    body_release(&request->body, service);
    connection_await_client(connection, PHASE_SENDING, size);
}

static bool send_reply(Connection *connection, Reply *reply) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(reply->size, (void *)reply->body, reply->body_mode);
    if (!response) {
        if (reply->body_mode == MHD_RESPMEM_MUST_FREE)
            free((void *)reply->body);
        return false;
    }
    if (connection->service->stage != STAGE_SERVING)
        add_header(reply, "Connection", "close");
    add_common_headers(reply, connection->service, connection->request.route);
    bool sent = true;
    for (const Header *header = reply->headers; header < reply->headers + reply->header_count; header++)
        sent &= MHD_add_response_header(response, header->name, header->value) == MHD_YES;
    if (sent) {
        conclude(connection, reply->status, reply->size);
        sent = MHD_queue_response(connection->handle, reply->status, response) == MHD_YES;
    }
    MHD_destroy_response(response);
    return sent;
}

bool reply_answer(Connection *connection, ApiAnswer answer) {
    Reply reply = {MHD_HTTP_OK, answer.content_type, answer.body, .size = answer.size,
                   .body_mode = MHD_RESPMEM_MUST_FREE};
    connection->request.reserved = answer.reserved;
    if (strncmp(answer.content_type, "text/", strlen("text/")) == 0) // browsers guess only at text
        add_header(&reply, "X-Content-Type-Options", "nosniff");
    return send_reply(connection, &reply);
}

bool reply_asset(Connection *connection, const Asset *asset) {
    const char *known = connection->request.headers.if_none_match;
    bool unchanged = known && (strstr(known, asset->etag) || strcmp(known, "*") == 0);
    Reply reply = {unchanged ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK, asset->content_type, asset->bytes,
                   .size = asset->size};
    add_header(&reply, "ETag", asset->etag);
    add_header(&reply, "Cache-Control", "no-cache");
    add_header(&reply, "X-Content-Type-Options", "nosniff");
    add_header(&reply, "Content-Security-Policy", PAGE_POLICY);
    return send_reply(connection, &reply);
}

static Reply ok_reply(void) {
    static const char TEXT[] = "{\"status\":\"ok\"}\n";
    return (Reply){MHD_HTTP_OK, "application/json", TEXT, .size = strlen(TEXT)};
}

bool reply_ok(Connection *connection) {
    Reply reply = ok_reply();
    return send_reply(connection, &reply);
}

bool reply_options(Connection *connection) {
    const Route *route = connection->request.route;
    Reply reply = {.status = MHD_HTTP_NO_CONTENT};
    if (route)
        add_header(&reply, "Allow", route_methods(route));
    if (is_open_to_pages(connection->service, route)) {
        add_header(&reply, "Access-Control-Allow-Methods", route ? route_methods(route) : "GET, POST");
        add_header(&reply, "Access-Control-Allow-Headers", "Content-Type, Accept, *");
        add_header(&reply, "Access-Control-Max-Age", "86400");
    }
    return send_reply(connection, &reply);
}

static Reply problem_reply(const Error *error, char text[MAX_PROBLEM_SIZE]) {
    Reply reply = {problem_status(error->code), PROBLEM_CONTENT_TYPE, text, problem_write(error, text),
                   .body_mode = MHD_RESPMEM_MUST_COPY};
    add_header(&reply, "X-Content-Type-Options", "nosniff");
    if (error->code == ERROR_BUSY) {
        add_header(&reply, "Retry-After", RETRY_SECONDS);
        add_header(&reply, "Access-Control-Expose-Headers", "Retry-After");
    }
    return reply;
}

bool reply_problem(Connection *connection, const Error *error) {
    char text[MAX_PROBLEM_SIZE];
    Reply reply = problem_reply(error, text);
    if (error->code == ERROR_METHOD_NOT_ALLOWED)
        add_header(&reply, "Allow", route_methods(connection->request.route));
    return send_reply(connection, &reply);
}

static void write_reply(const Service *service, int socket, Reply reply, bool with_body) {
    char head[MAX_HEAD_SIZE], date[sizeof "Sun, 06 Nov 1994 08:49:37 GMT"];
    strftime(date, sizeof date, "%a, %d %b %Y %H:%M:%S GMT",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    add_header(&reply, "Date", date);
    add_common_headers(&reply, service, NULL);
    // The head fits: the origin is its only text that is not fixed, and the settings bound that.
    char *end = head + snprintf(head, sizeof head, "HTTP/1.1 %u %s\r\nContent-Length: %zu\r\n", reply.status,
                                MHD_get_reason_phrase_for(reply.status), reply.size);
    for (const Header *header = reply.headers; header < reply.headers + reply.header_count; header++)
        end += snprintf(end, (size_t)(head + sizeof head - end), "%s: %s\r\n", header->name, header->value);
    end = stpcpy(end, "Connection: close\r\n\r\n");
    struct iovec parts[] = {{head, (size_t)(end - head)}, {(void *)reply.body, with_body ? reply.size : 0}};
    sendmsg(socket, &(struct msghdr){.msg_iov = parts, .msg_iovlen = 2}, MSG_DONTWAIT | MSG_NOSIGNAL);
}

void write_ok(const Service *service, int socket, bool with_body) {
    write_reply(service, socket, ok_reply(), with_body);
}

size_t write_problem(const Service *service, int socket, const Error *error, bool with_body) {
    char text[MAX_PROBLEM_SIZE];
    Reply reply = problem_reply(error, text);
    write_reply(service, socket, reply, with_body);
    return reply.size;
}

void reply_problem_at_once(Connection *connection, const Error *error) {
    conclude(connection, problem_status(error->code),
             write_problem(connection->service, connection->socket, error,
                           strcmp(connection->request.method, "HEAD") != 0));
}

void reply_nothing(Connection *connection) {
    conclude(connection, STATUS_CLIENT_GONE, 0);
}
