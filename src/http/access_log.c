#include "access_log.h"

#include <netdb.h>
#include <time.h>

enum { MAX_ADDRESS = 64 };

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
    char date[sizeof "2000-01-01T00:00:00"], client[MAX_ADDRESS], method[QUOTED_SIZE], path[QUOTED_SIZE];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &calendar));
    printf("{\"time\":\"%s.%03ldZ\",\"client\":\"%s\",\"method\":\"%s\",\"path\":\"%s\",\"status\":%u,"
           "\"seconds\":%.6f,\"bytes_in\":%zu,\"bytes_out\":%zu}\n",
           date, now.tv_nsec / 1000000, client_address(connection, client),
           quote_target(request->method, method), quote_target(request->path, path), status, seconds,
           request->received, size);
    fflush(stdout);
}
