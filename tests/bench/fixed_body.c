// The yardstick for throughput: `fixed_body TEXT` answers every request with one ready-made response.
// Its event loop and connection memory are like the server's, so the difference is the server's own work.
#include <microhttpd.h>
#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static enum MHD_Result answer(void *response, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *piece, size_t *size,
                              void **context) {
    if (*context && *size == 0)
        return MHD_queue_response(connection, MHD_HTTP_OK, response);
    *context = response;
    *size = 0;
    return MHD_YES;
}

static void quit(int signal_number) {
    _Exit(EXIT_SUCCESS);
}

int main(int count, char **arguments) {
    char *text = arguments[count - 1];
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(text), text, MHD_RESPMEM_PERSISTENT);
    MHD_add_response_header(response, "Content-Type", "application/json");
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_EPOLL, 0, NULL, NULL, answer, response, MHD_OPTION_SOCK_ADDR, &address,
                         MHD_OPTION_CONNECTION_LIMIT, 8192U, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
                         (size_t)48 << 10, MHD_OPTION_END);
    if (!daemon)
        return EXIT_FAILURE;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTERM, quit);
    fprintf(stderr, "listening on http://127.0.0.1:%u\n",
            (unsigned)MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    struct pollfd events = {MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0};
    for (;;) {
        MHD_UNSIGNED_LONG_LONG wait = 0;
        poll(&events, 1, MHD_get_timeout(daemon, &wait) == MHD_YES ? (int)wait : -1);
        MHD_run(daemon);
    }
}
