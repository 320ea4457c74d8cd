#include "request.h"

#include "linger.h"
#include "metrics.h"
#include "query.h"
#include "reply.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

// About 0.3 ms. A hop to a worker and back costs 20 µs, several times what most requests take.
enum { INLINE_ALLOWANCE = 300000 };

static bool refuse_at_once(Connection *connection, const Error *error) {
    connection->request.cut_short = true;
    reply_problem_at_once(connection, error);
    return false;
}

static bool begin(Connection *connection, const char *method, const char *path, const char *version) {
    HttpRequest *request = &connection->request;
    *request = (HttpRequest){.route = route_find(path), .started = job_clock()};
    quote_target(method, request->method);
    quote_target(path, request->path);
    connection_await_client(connection, PHASE_RECEIVING, 0);
    Error error;
    if (!headers_leave_room(connection->handle, &error))
        return refuse_at_once(connection, &error);
    if (!headers_read(&request->headers, connection->handle, version, &error)) {
        request->cut_short = true;
        return reply_problem(connection, &error);
    }
    // Every other refusal waits for the end of the body, so that the connection can be used again.
    request->keeps_body = request->route && request->route->api && route_accepts(request->route, method);
    return true;
}

static bool receive(Connection *connection, const char *piece, size_t size) {
    HttpRequest *request = &connection->request;
    request->received += size;
    connection_earn_time(connection, size);
    Error error;
    if (request->received > request->headers.body_limit)
        api_refuse_body_size(&error);
    else if (!request->keeps_body || body_append(&request->body, connection->service, piece, size,
                                                 request->headers.body_limit, &error))
        return true;
    return refuse_at_once(connection, &error);
}

static ApiRequest api_request(const HttpRequest *request) {
    return (ApiRequest){.route = request->route->api,
                        .body = request->body.data ? request->body.data : "",
                        .body_size = request->body.size,
                        .wants_csv = request->headers.wants_csv};
}

// Suspending waits for the library's next call. Suspended in this one, the connection would be read again
// on resuming, and a client that has closed only its sending side would be dropped unanswered.
static bool defer(Connection *connection) {
    connection->phase = PHASE_DEFERRED;
    return true;
}

static bool answer_inline(Connection *connection) {
    Service *service = connection->service;
    ApiRequest request = api_request(&connection->request);
    if (request.body_size > SMALL_BODY_SIZE)
        return defer(connection);
    Job job;
    job_start(&job, (JobLimits){.memory = &service->memory,
                                .cache = service->cache,
                                .seconds = service->settings.time_limit,
                                .allowance = INLINE_ALLOWANCE});
    ApiAnswer answer;
    bool answered = api_answer(&job, &request, &answer);
    job_finish(&job);
    if (answered)
        return reply_answer(connection, answer);
    return job.error.code == ERROR_NEEDS_WORKER ? defer(connection) : reply_problem(connection, &job.error);
}

static bool answer_on_worker(Connection *connection) {
    ApiRequest request = api_request(&connection->request);
    Error error;
    return connection_start_work(connection, &request, &error) || reply_problem(connection, &error);
}

static bool answer_from_task(Connection *connection) {
    Task *task = connection->request.task;
    if (task->cancelled)
        return false;
    if (!task->answered)
        return reply_problem(connection, &task->error);
    task->answered = false; // the answer is the request's from here on
    return reply_answer(connection, task->answer);
}

static bool refuse_as_busy(Connection *connection, const char *reason, const char *detail) {
    Error error;
    error_set(&error, (Fault){.code = ERROR_BUSY, .reason = reason}, "%s", detail);
    return reply_problem(connection, &error);
}

static bool answer_route(Connection *connection) {
    const Route *route = connection->request.route;
    ApiAnswer metrics;
    Error error;
    switch (route->kind) {
    case ROUTE_API:
        return query_is_harmless(connection->handle, &connection->service->memory, &error)
                   ? answer_inline(connection)
                   : reply_problem(connection, &error);
    case ROUTE_ASSET:
        return reply_asset(connection, route->asset);
    case ROUTE_HEALTH:
        return reply_ok(connection);
    case ROUTE_READINESS:
        return connection->service->stage == STAGE_SERVING
                   ? reply_ok(connection)
                   : refuse_as_busy(connection, "stopping", "The server is stopping.");
    case ROUTE_METRICS:
        return metrics_answer(connection->service, &metrics)
                   ? reply_answer(connection, metrics)
                   : refuse_as_busy(connection, "memory", "The server is out of memory.");
    }
    return false;
}

static bool answer_request(Connection *connection) {
    const HttpRequest *request = &connection->request;
    if (request->route && route_accepts(request->route, request->method))
        return answer_route(connection);
    // A preflight passes for an unknown path too, so that the page can read the 404 that follows.
    bool is_preflight = MHD_lookup_connection_value(connection->handle, MHD_HEADER_KIND,
                                                    "Access-Control-Request-Method") != NULL;
    if (strcmp(request->method, "OPTIONS") == 0 && (request->route || is_preflight))
        return reply_options(connection);
    Error error;
    route_explain_miss(request->route, request->method, request->path, &error);
    return reply_problem(connection, &error);
}

// Like the steps above, false to close the connection.
static bool advance(Connection *connection, const char *piece, size_t size) {
    switch (connection->phase) {
    case PHASE_RECEIVING:
        return size > 0 ? receive(connection, piece, size) : answer_request(connection);
    case PHASE_DEFERRED:
        return answer_on_worker(connection);
    case PHASE_WORKED:
        return answer_from_task(connection);
    default:
        return true;
    }
}

enum MHD_Result request_advance(void *unused, struct MHD_Connection *handle, const char *path,
                                const char *method, const char *version, const char *piece,
                                size_t *piece_size, void **context) {
    size_t size = *piece_size;
    *piece_size = 0;
    if (*context)
        return advance(*context, piece, size) ? MHD_YES : MHD_NO;
    *context = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    return *context && begin(*context, method, path, version) ? MHD_YES : MHD_NO;
}

void request_end(void *unused, struct MHD_Connection *handle, void **context,
                 enum MHD_RequestTerminationCode cause) {
    Connection *connection = *context;
    if (!connection)
        return;
    *context = NULL;
    Service *service = connection->service;
    HttpRequest *request = &connection->request;
    if (connection->phase != PHASE_SENDING)
        reply_nothing(connection);
    if (request->task && request->task->answered) {
        free(request->task->answer.body);
        request->reserved = request->task->answer.reserved;
    }
    free(request->task);
    memory_release(&service->memory, request->reserved);
    int duplicate = request->cut_short ? fcntl(connection->socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (duplicate >= 0)
        linger_adopt(service->linger, duplicate);
    connection_await_client(connection, PHASE_IDLE, 0);
}
