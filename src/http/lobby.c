#include "lobby.h"

#include "linger.h"
#include "metrics.h"
#include "reply.h"

#include <string.h>
#include <sys/socket.h>

// A silent client has longer, for it may yet turn out to be a health check.
static const double PATIENCE_SECONDS = 0.25, PATIENCE_WITH_SILENCE_SECONDS = 1;

enum { TELLING_SIZE = sizeof "HEAD /healthz " - 1 };

// Whether a request that starts so is `request`, with or without a query string.
static bool asks_for(const char *start, const char *request) {
    size_t size = strlen(request);
    return strncmp(start, request, size) == 0 && (start[size] == ' ' || start[size] == '?');
}

static void turn_away(Service *service, int socket, bool with_body) {
    unsigned limit = service->settings.max_connections;
    Error error;
    error_set(&error, (Fault){.code = ERROR_BUSY, .reason = "connections", .limit = limit},
              "The server has reached its limit of %u connections. Try again shortly.", limit);
    metrics_count_refused_connection(service->metrics);
    write_problem(service, socket, &error, with_body);
}

// False if the visitor may go on waiting.
static bool see_off(Service *service, Visitor visitor, bool must_leave) {
    char start[TELLING_SIZE + 1] = "";
    bool is_silent = recv(visitor.socket, start, TELLING_SIZE, MSG_PEEK) < TELLING_SIZE;
    bool with_body = strncmp(start, "HEAD ", strlen("HEAD ")) != 0;
    double patience = is_silent ? PATIENCE_WITH_SILENCE_SECONDS : PATIENCE_SECONDS;
    if (asks_for(start, "GET /healthz") || asks_for(start, "HEAD /healthz"))
        write_ok(service, visitor.socket, with_body);
    else if (must_leave || job_clock() - visitor.arrived >= patience)
        turn_away(service, visitor.socket, with_body);
    else
        return false;
    linger_adopt(service->linger, visitor.socket);
    return true;
}

int lobby_take(Lobby *lobby) {
    int socket = lobby->visitors[0].socket;
    memmove(lobby->visitors, lobby->visitors + 1, --lobby->count * sizeof(Visitor));
    return socket;
}

void lobby_enter(Lobby *lobby, int socket) {
    if (lobby->count == lobby->capacity)
        see_off(lobby->service, (Visitor){.socket = lobby_take(lobby)}, true);
    lobby->visitors[lobby->count++] = (Visitor){.socket = socket, .arrived = job_clock()};
}

void lobby_run(Lobby *lobby) {
    unsigned staying = 0;
    for (unsigned i = 0; i < lobby->count; i++)
        if (!see_off(lobby->service, lobby->visitors[i], false))
            lobby->visitors[staying++] = lobby->visitors[i];
    lobby->count = staying;
}
