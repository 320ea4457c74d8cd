// The library's own epoll thread stalls when exactly 128 or 256 events are ready, and its thread pool
// shares connections out unevenly. So each loop polls a daemon that has no thread and no listening socket.
#include "loop.h"

#include "metrics.h"
#include "request.h"
#include "system.h"

#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

enum {
    WATCH_MILLISECONDS = 100,
    EVENTS_AT_ONCE = 64,
};

// Far smaller than PIPE_BUF, so that it is written and read whole.
typedef struct {
    enum { MESSAGE_ADOPT, MESSAGE_RESUME, MESSAGE_QUIT } kind;
    int socket;
    Connection *connection;
} Message;

static void post(Loop *loop, Message message) {
    if (write(loop->mailbox[1], &message, sizeof message) != sizeof message)
        abort(); // the pipe blocks, its reader outlives its writers, and no signal has a handler
}

void loop_adopt(Loop *loop, int socket) {
    loop->load++;
    post(loop, (Message){MESSAGE_ADOPT, .socket = socket});
}

void loop_resume(Loop *loop, Connection *connection) {
    post(loop, (Message){MESSAGE_RESUME, .connection = connection});
}

static void add_socket(Loop *loop, int socket) {
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    if (getpeername(socket, (struct sockaddr *)&peer, &size) == 0)
        MHD_add_connection(loop->daemon, socket, (struct sockaddr *)&peer, size);
    else
        close(socket);
    loop->load--; // track_connection has counted it again, if the library took it
}

static void read_mailbox(Loop *loop) {
    Message messages[EVENTS_AT_ONCE];
    ssize_t size = read(loop->mailbox[0], messages, sizeof messages);
    for (ssize_t i = 0; i < size / (ssize_t)sizeof *messages; i++) {
        if (messages[i].kind == MESSAGE_ADOPT)
            add_socket(loop, messages[i].socket);
        else if (messages[i].kind == MESSAGE_RESUME)
            connection_resume(messages[i].connection);
        else
            loop->quitting = true;
    }
}

static void read_endings(Loop *loop) {
    struct epoll_event events[EVENTS_AT_ONCE];
    int count = epoll_wait(loop->endings, events, EVENTS_AT_ONCE, 0);
    for (int i = 0; i < count; i++)
        connection_note_end(events[i].data.ptr);
}

static void track_connection(void *context, struct MHD_Connection *handle, void **connection,
                             enum MHD_ConnectionNotificationCode event) {
    Loop *loop = context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *connection = connection_create(loop, handle);
        metrics_add_connections(loop->service->metrics, 1);
        loop->load++;
    } else {
        connection_destroy(*connection);
        metrics_add_connections(loop->service->metrics, -1);
        loop->load--;
    }
}

// Decoding %00 would cut the path short, and "/nim%00x" would be taken for "/nim".
static size_t decode_target(void *unused, struct MHD_Connection *handle, char *text) {
    return strchr(text, '%') && !strstr(text, "%00") ? MHD_http_unescape(text) : strlen(text);
}

static int milliseconds_to_wait(Loop *loop) {
    MHD_UNSIGNED_LONG_LONG wanted = 0;
    if (MHD_get_timeout(loop->daemon, &wanted) == MHD_YES && wanted < WATCH_MILLISECONDS)
        return (int)wanted;
    return loop->connections ? WATCH_MILLISECONDS : -1;
}

static void *run(void *context) {
    Loop *loop = context;
    struct pollfd sources[] = {
        {.fd = loop->mailbox[0], .events = POLLIN},
        {.fd = loop->endings, .events = POLLIN},
        {.fd = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, .events = POLLIN},
    };
    double next_watch = 0;
    while (!loop->quitting || loop->connections) {
        bool has_news = poll(sources, 3, milliseconds_to_wait(loop)) > 0;
        loop->now = job_clock();
        if (has_news && sources[0].revents)
            read_mailbox(loop);
        if (loop->now >= next_watch) {
            for (Connection *connection = loop->connections; connection; connection = connection->next)
                connection_watch(connection);
            next_watch = loop->now + WATCH_MILLISECONDS * 1e-3;
        }
        MHD_run(loop->daemon);
        if (has_news && sources[1].revents)
            read_endings(loop);
    }
    return NULL;
}

static struct MHD_Daemon *start_daemon(Loop *loop) {
    // The library's timeout ends a transfer that has stalled; connection_watch ends one that trickles.
    unsigned stall_seconds = (unsigned)ceil(loop->service->settings.idle_timeout) + 1;
    // clang-format off
    return MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        request_advance, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, request_end, NULL,
        MHD_OPTION_NOTIFY_CONNECTION, track_connection, loop,
        MHD_OPTION_UNESCAPE_CALLBACK, decode_target, NULL,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MEMORY,
        MHD_OPTION_CONNECTION_LIMIT, UINT_MAX,
        MHD_OPTION_CONNECTION_TIMEOUT, stall_seconds,
        MHD_OPTION_END);
    // clang-format on
}

static void release(Loop *loop) {
    if (loop->daemon)
        MHD_stop_daemon(loop->daemon);
    if (loop->endings >= 0)
        close(loop->endings);
    close(loop->mailbox[0]);
    close(loop->mailbox[1]);
    free(loop);
}

Loop *loop_create(Service *service, unsigned number) {
    Loop *loop = calloc(1, sizeof *loop);
    if (!loop || pipe2(loop->mailbox, O_CLOEXEC) != 0) {
        free(loop);
        return NULL;
    }
    loop->service = service;
    loop->number = number;
    loop->endings = epoll_create1(EPOLL_CLOEXEC);
    loop->daemon = loop->endings >= 0 ? start_daemon(loop) : NULL;
    if (loop->daemon && system_start_thread(&loop->thread, "loop", run, loop))
        return loop;
    release(loop);
    return NULL;
}

void loop_destroy(Loop *loop) {
    if (!loop)
        return;
    post(loop, (Message){.kind = MESSAGE_QUIT});
    pthread_join(loop->thread, NULL);
    release(loop);
}
