#include "address.h"

#include "report.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { HEALTH_TIMEOUT_SECONDS = 3, BACKLOG = 65535 }; // the kernel cuts the backlog to net.core.somaxconn

typedef bool Attach(int socket, const struct addrinfo *address);

static bool attach_as_server(int socket, const struct addrinfo *address) {
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (address->ai_family == AF_INET6)
        setsockopt(socket, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    return bind(socket, address->ai_addr, address->ai_addrlen) == 0 && listen(socket, BACKLOG) == 0;
}

// Linux takes 0.0.0.0 and :: for this host, so a client can use the server's own setting.
static bool attach_as_client(int socket, const struct addrinfo *address) {
    struct timeval timeout = {.tv_sec = HEALTH_TIMEOUT_SECONDS};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

// A name may have several addresses. One that is in use ends the search, or a second copy of the server
// would start on the next.
static int attach_first(const struct addrinfo *addresses, int flags, Attach *attach, int *cause) {
    for (const struct addrinfo *at = addresses; at && *cause != EADDRINUSE; at = at->ai_next) {
        int descriptor = socket(at->ai_family, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
        if (descriptor >= 0 && attach(descriptor, at))
            return descriptor;
        *cause = errno;
        if (descriptor >= 0)
            close(descriptor);
    }
    return -1;
}

static int open_socket(const char *host, unsigned port, int flags, Attach *attach, const char *verb) {
    char service[NI_MAXSERV];
    snprintf(service, sizeof service, "%u", port);
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV}, *addresses = NULL;
    int fault = getaddrinfo(host, service, &wanted, &addresses);
    if (fault) {
        report_failure("cannot %s host '%s': %s", verb, host, gai_strerror(fault));
        return -1;
    }
    int cause = 0;
    int descriptor = attach_first(addresses, flags, attach, &cause);
    freeaddrinfo(addresses);
    if (descriptor < 0)
        report_failure("cannot %s %s port %u: %s", verb, host, port, strerror(cause));
    return descriptor;
}

int address_listen(const char *host, unsigned port) {
    return open_socket(host, port, SOCK_NONBLOCK, attach_as_server, "listen on");
}

void address_announce(int listener, const char *host) {
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char port[NI_MAXSERV] = "";
    if (getsockname(listener, (struct sockaddr *)&address, &size) == 0)
        getnameinfo((struct sockaddr *)&address, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    bool is_ipv6 = strchr(host, ':') != NULL;
    fprintf(stderr, "listening on http://%s%s%s:%s\n", is_ipv6 ? "[" : "", host, is_ipv6 ? "]" : "", port);
}

bool address_is_healthy(const char *host, unsigned port) {
    static const char REQUEST[] = "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n";
    static const char EXPECTED[] = "HTTP/1.1 200";
    int server = open_socket(host, port, 0, attach_as_client, "reach");
    if (server < 0)
        return false;
    char found[sizeof EXPECTED] = "";
    bool healthy = send(server, REQUEST, strlen(REQUEST), MSG_NOSIGNAL) > 0 &&
                   recv(server, found, strlen(EXPECTED), MSG_WAITALL) > 0 && strcmp(found, EXPECTED) == 0;
    close(server);
    return healthy || report_failure("%s port %u did not answer GET /healthz with 200", host, port);
}
