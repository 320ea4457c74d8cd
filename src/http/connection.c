#include "connection.h"

#include "metrics.h"

#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>

enum { SLOWEST_BYTES_PER_SECOND = 128 << 10 };

// While the server finishes, a request that is already on its way has this long to arrive.
static const double LAST_CALL_SECONDS = 0.2;
// How often a client that has stopped sending is asked whether it is still there.
static const double PROBE_SECONDS = 0.3;
// A request may wait this much longer than the time limit, so that one long job ahead never turns it away.
static const double QUEUE_MARGIN_SECONDS = 1;

Connection *connection_create(Loop *loop, struct MHD_Connection *handle) {
    Connection **list = &loop->connections;
    Connection *connection = malloc(sizeof *connection);
    if (!connection)
        return NULL;
    *connection = (Connection){
        .loop = loop,
        .service = loop->service,
        .handle = handle,
        .socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
        .next = *list,
        .link = list,
    };
    if (*list)
        (*list)->link = &connection->next;
    *list = connection;
    connection_await_client(connection, PHASE_IDLE, 0);
    // Should this fail, the deadline still ends the connection.
    epoll_ctl(loop->endings, EPOLL_CTL_ADD, connection->socket,
              &(struct epoll_event){.events = EPOLLRDHUP | EPOLLONESHOT, .data.ptr = connection});
    return connection;
}

void connection_destroy(Connection *connection) {
    if (!connection)
        return;
    epoll_ctl(connection->loop->endings, EPOLL_CTL_DEL, connection->socket, NULL);
    *connection->link = connection->next;
    if (connection->next)
        connection->next->link = connection->link;
    free(connection);
}

void connection_earn_time(Connection *connection, size_t bytes) {
    connection->deadline += (double)bytes / SLOWEST_BYTES_PER_SECOND;
}

void connection_await_client(Connection *connection, Phase phase, size_t bytes) {
    connection->phase = phase;
    connection->deadline = connection->loop->now + connection->service->settings.idle_timeout;
    connection_earn_time(connection, bytes);
}

// ---- Work

static void report_finished(void *context) {
    Connection *connection = context;
    loop_resume(connection->loop, connection);
}

static bool refuse_as_busy(Error *error) {
    error_set(error, (Fault){.code = ERROR_BUSY, .reason = "queue"},
              "Every worker is busy with long computations. Try again shortly.");
    return false;
}

bool connection_start_work(Connection *connection, const ApiRequest *request, Error *error) {
    Task *task = calloc(1, sizeof *task);
    if (!task)
        return refuse_as_busy(error);
    task->request = *request;
    task->seconds = connection->request.headers.wait;
    task->finished = report_finished;
    task->context = connection;
    connection->request.task = task;
    if (!workers_submit(connection->service->workers, task))
        return refuse_as_busy(error);
    connection->phase = PHASE_WORKING;
    connection->request.next_probe = connection->loop->now + PROBE_SECONDS;
    connection->deadline =
        connection->loop->now + connection->service->settings.time_limit + QUEUE_MARGIN_SECONDS;
    MHD_suspend_connection(connection->handle);
    return true;
}

void connection_resume(Connection *connection) {
    connection->phase = PHASE_WORKED;
    MHD_resume_connection(connection->handle);
}

// ---- Watching

// A client that has closed looks just like one that has only finished sending, until it is sent something:
// then it resets the connection. Any HTTP/1.1 client must pass over interim responses. HTTP/1.0 has none, so
// such a client is taken to have gone.
static bool client_has_gone(Connection *connection) {
    static const char PROBE[] = "HTTP/1.1 100 Continue\r\n\r\n";
    HttpRequest *request = &connection->request;
    if (!connection->client_has_ended)
        return false;
    if (poll(&(struct pollfd){.fd = connection->socket}, 1, 0) > 0)
        return true;
    if (connection->loop->now < request->next_probe)
        return false;
    request->next_probe = connection->loop->now + PROBE_SECONDS;
    if (request->headers.is_http_1_0)
        return true;
    ssize_t sent = send(connection->socket, PROBE, strlen(PROBE), MSG_DONTWAIT | MSG_NOSIGNAL);
    return sent >= 0 && (size_t)sent < strlen(PROBE); // no answer can follow a part of it
}

static void watch_work(Connection *connection) {
    Task *task = connection->request.task;
    if (connection->service->stage == STAGE_ABANDONING || client_has_gone(connection))
        task->cancelled = true;
    else if (connection->loop->now < connection->deadline)
        return;
    if (workers_withdraw(connection->service->workers, task)) {
        refuse_as_busy(&task->error);
        connection_resume(connection);
    }
}

// The library misses the end of the stream when it comes together with the last bytes. Shutting a side that
// has already ended loses nothing, and wakes the library to read on.
void connection_note_end(Connection *connection) {
    connection->client_has_ended = true;
    if (connection->phase == PHASE_IDLE || connection->phase == PHASE_RECEIVING)
        shutdown(connection->socket, SHUT_RD);
}

// The library sees the hang-up and closes the connection as it would any other.
static void hang_up(Connection *connection) {
    shutdown(connection->socket, SHUT_RDWR);
    connection->deadline = HUGE_VAL;
}

void connection_watch(Connection *connection) {
    Phase phase = connection->phase;
    if (phase == PHASE_WORKING)
        watch_work(connection);
    if (phase != PHASE_IDLE && phase != PHASE_RECEIVING && phase != PHASE_SENDING)
        return;
    Stage stage = connection->service->stage;
    double now = connection->loop->now;
    if (phase == PHASE_IDLE && stage == STAGE_FINISHING)
        connection->deadline = fmin(connection->deadline, now + LAST_CALL_SECONDS);
    if (now >= connection->deadline) {
        metrics_count_expired_connection(connection->service->metrics);
        hang_up(connection);
    } else if (stage == STAGE_ABANDONING) {
        hang_up(connection);
    } else if (connection->client_has_ended) {
        connection_note_end(connection); // the library may have had more to read the last time
    }
}
