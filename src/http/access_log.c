#include "access_log.h"

#include "system.h"

#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MAX_ADDRESS = 64, MAX_LINE = 1024, BACKLOG_SIZE = 1 << 20, LAST_LINES_SECONDS = 2 };

// Static, because a writer that is stuck outlives the server. Lines reach it through a pipe, which takes
// each whole or not at all.
static int backlog = -1;
static pthread_t writer;
static _Atomic uint64_t dropped_lines;

static void *copy_lines(void *source) {
    for (char line[MAX_LINE]; fgets(line, sizeof line, source);) {
        poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1); // it may be set not to block
        if (write(STDOUT_FILENO, line, strlen(line)) < 0)
            dropped_lines++;
    }
    fclose(source);
    return NULL;
}

bool access_log_start(void) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    fcntl(ends[1], F_SETPIPE_SZ, BACKLOG_SIZE); // if this is refused, the usual 64 KiB will do
    FILE *source = fdopen(ends[0], "r");
    if (!source || !system_start_thread(&writer, "log", copy_lines, source))
        return false;
    backlog = ends[1];
    return true;
}

void access_log_stop(void) {
    if (backlog < 0)
        return;
    close(backlog);
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += LAST_LINES_SECONDS;
    if (pthread_timedjoin_np(writer, NULL, &until) != 0)
        pthread_detach(writer);
}

uint64_t access_log_dropped_lines(void) {
    return dropped_lines;
}

static const char *client_address(const Connection *connection, char text[MAX_ADDRESS]) {
    const struct sockaddr *address =
        MHD_get_connection_info(connection->handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    socklen_t size = address->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    return getnameinfo(address, size, text, MAX_ADDRESS, NULL, 0, NI_NUMERICHOST) == 0 ? text : "";
}

void access_log_write(const Connection *connection, unsigned status, size_t size, double seconds) {
    const HttpRequest *request = &connection->request;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct tm calendar;
    char date[sizeof "2000-01-01T00:00:00"], client[MAX_ADDRESS], line[MAX_LINE];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &calendar));
    int length =
        snprintf(line, sizeof line,
                 "{\"time\":\"%s.%03ldZ\",\"client\":\"%s\",\"method\":\"%s\",\"path\":\"%s\",\"status\":%u,"
                 "\"seconds\":%.6f,\"bytes_in\":%zu,\"bytes_out\":%zu}\n",
                 date, now.tv_nsec / 1000000, client_address(connection, client), request->method,
                 request->path, status, seconds, request->received, size);
    if (write(backlog, line, (size_t)length) < 0)
        dropped_lines++;
}
