#include "server.h"

#include "access_log.h"
#include "address.h"
#include "grundy/cache.h"
#include "grundy/game.h"
#include "linger.h"
#include "lobby.h"
#include "metrics.h"
#include "report.h"
#include "system.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/signalfd.h>
#include <unistd.h>

enum {
    FILES_PER_LOOP = 6, // five of its own, and a socket that it is closing
    OTHER_FILES = 8,    // the signals, the log, and those that are open only for a moment
    ACCEPTS_AT_ONCE = 256,
    HOUSEKEEPING_SECONDS = 1,
    PAUSE_MILLISECONDS = 10,
    FINISHING_MARGIN_SECONDS = 5,
    LEAST_MB_FOR_WARMING = 32, // in smaller budgets, the usual tables would crowd out the first requests
};

typedef struct {
    Service service;
    Loop **loops;
    Lobby lobby;
    int listener, signals;
    double stage_began, next_housekeeping;
    pthread_t warmer;
    bool has_warmer;
    atomic_bool stop_warming;
} Server;

// ---- Starting

// A failure here loses nothing: requests compute the tables that they miss.
static void *warm_cache(void *context) {
    Server *server = context;
    system_lower_priority();
    Job job;
    job_start(&job, (JobLimits){.memory = &server->service.memory,
                                .cache = server->service.cache,
                                .cancelled = &server->stop_warming});
    job_try(&job, games_warm, NULL);
    job_finish(&job);
    return NULL;
}

// Threads inherit the mask, so the signals arrive only through the descriptor.
static int take_signals(void) {
    signal(SIGPIPE, SIG_IGN);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, SFD_CLOEXEC);
}

// Refusing a client takes a descriptor too, so the lobby and the lingering sockets keep a share.
static bool share_out_files(Server *server) {
    Settings *settings = &server->service.settings;
    unsigned own = OTHER_FILES + FILES_PER_LOOP * settings->threads;
    unsigned files = system_allow_files(own + MAX_IN_LOBBY + MAX_LINGERING + settings->max_connections);
    if (files < own + 3)
        return false;
    unsigned sockets = files - own;
    unsigned share = MAX(1 + sockets / 8, (sockets - MIN(sockets, settings->max_connections)) / 2);
    server->lobby = (Lobby){.service = &server->service, .capacity = MIN(share, MAX_IN_LOBBY)};
    unsigned lingering = MIN(share, MAX_LINGERING);
    settings->max_connections = MIN(settings->max_connections, sockets - server->lobby.capacity - lingering);
    server->service.linger = linger_create(lingering);
    return server->service.linger;
}

static bool start_service(Service *service) {
    const Settings *settings = &service->settings;
    service->memory.limit = (size_t)settings->memory_mb << 20;
    service->uploads.limit = body_share_of(service->memory.limit);
    service->cache = cache_create((size_t)settings->cache_mb << 20, &service->memory);
    service->metrics = metrics_create(settings->threads);
    service->workers = workers_create(
        settings->workers, settings->queue,
        (JobLimits){.memory = &service->memory, .cache = service->cache, .seconds = settings->time_limit});
    return service->cache && service->metrics && service->workers &&
           (!settings->access_log || access_log_start());
}

static bool start(Server *server) {
    Service *service = &server->service;
    memory_tune_heap();
    server->signals = take_signals();
    server->loops = calloc(service->settings.threads, sizeof(Loop *));
    if (server->signals < 0 || !server->loops || !share_out_files(server) || !start_service(service))
        return false;
    for (unsigned i = 0; i < service->settings.threads; i++) {
        server->loops[i] = loop_create(service, i);
        if (!server->loops[i])
            return false;
    }
    if (service->settings.memory_mb >= LEAST_MB_FOR_WARMING &&
        service->settings.cache_mb >= LEAST_MB_FOR_WARMING)
        server->has_warmer = system_start_thread(&server->warmer, "warmer", warm_cache, server);
    return true;
}

// Undoes as much of `start` as was done.
static void finish(Server *server) {
    Service *service = &server->service;
    server->stop_warming = true;
    if (server->has_warmer)
        pthread_join(server->warmer, NULL);
    for (unsigned i = 0; server->loops && i < service->settings.threads; i++)
        loop_destroy(server->loops[i]);
    free(server->loops);
    workers_destroy(service->workers);
    access_log_stop();
    linger_destroy(service->linger);
    metrics_destroy(service->metrics);
    if (service->cache)
        cache_destroy(service->cache);
    if (server->listener >= 0)
        close(server->listener);
    if (server->signals >= 0)
        close(server->signals);
}

// ---- Accepting

static unsigned count_connections(const Server *server) {
    unsigned count = 0;
    for (unsigned i = 0; i < server->service.settings.threads; i++)
        count += server->loops[i]->load;
    return count;
}

static Loop *least_loaded(const Server *server) {
    Loop *least = server->loops[0];
    for (unsigned i = 1; i < server->service.settings.threads; i++)
        least = server->loops[i]->load < least->load ? server->loops[i] : least;
    return least;
}

static void admit_connections(Server *server) {
    while (server->lobby.count > 0 && count_connections(server) < server->service.settings.max_connections)
        loop_adopt(least_loaded(server), lobby_take(&server->lobby));
}

static void accept_connections(Server *server) {
    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        int socket = accept4(server->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0) {
            if (errno != EAGAIN && errno != ECONNABORTED)
                poll(NULL, 0, PAUSE_MILLISECONDS); // out of descriptors or memory: do not spin
            return;
        }
        lobby_enter(&server->lobby, socket);
        admit_connections(server);
    }
}

// ---- Stopping

static void enter_stage(Server *server, Stage stage) {
    if (stage >= STAGE_FINISHING && server->listener >= 0) {
        accept_connections(server); // closing would reset those that the kernel has already accepted
        close(server->listener);
        server->listener = -1;
    }
    server->service.stage = stage;
    server->stage_began = job_clock();
}

static void read_signal(Server *server) {
    struct signalfd_siginfo received;
    if (read(server->signals, &received, sizeof received) != sizeof received)
        return;
    if (server->service.stage == STAGE_SERVING)
        enter_stage(server, STAGE_LEAVING);
    else if (received.ssi_signo == SIGINT) // a person insists; supervisors may just repeat SIGTERM
        enter_stage(server, STAGE_ABANDONING);
}

// Moves a stopping server on. False once it is done.
static bool advance_stage(Server *server) {
    Service *service = &server->service;
    double elapsed = job_clock() - server->stage_began, time_limit = service->settings.time_limit;
    if (service->stage == STAGE_LEAVING) {
        // While work keeps the process here anyway, it may as well tell balancers that it is not ready.
        WorkerStats workers = workers_stats(service->workers);
        double patience = workers.busy + workers.waiting > 0 ? time_limit : 0;
        if (elapsed >= service->settings.drain_delay && elapsed >= patience)
            enter_stage(server, STAGE_FINISHING);
    } else if (service->stage == STAGE_FINISHING && elapsed >= 2 * time_limit + FINISHING_MARGIN_SECONDS) {
        enter_stage(server, STAGE_ABANDONING); // time enough to wait for a worker and then to use it
    }
    return service->stage < STAGE_FINISHING || server->lobby.count + count_connections(server) > 0;
}

static void serve(Server *server) {
    Service *service = &server->service;
    while (advance_stage(server)) {
        struct pollfd sources[] = {{.fd = server->listener, .events = POLLIN},
                                   {.fd = server->signals, .events = POLLIN},
                                   {.fd = linger_descriptor(service->linger), .events = POLLIN}};
        bool is_calm = service->stage == STAGE_SERVING && server->lobby.count == 0;
        poll(sources, 3, is_calm ? 1000 * HOUSEKEEPING_SECONDS : PAUSE_MILLISECONDS);
        if (sources[0].revents)
            accept_connections(server);
        admit_connections(server);
        lobby_run(&server->lobby);
        if (sources[1].revents)
            read_signal(server);
        bool is_due = job_clock() >= server->next_housekeeping;
        if (sources[2].revents || is_due)
            linger_run(service->linger);
        if (is_due) {
            memory_trim_heap();
            server->next_housekeeping = job_clock() + HOUSEKEEPING_SECONDS;
        }
    }
}

bool server_run(const Settings *settings) {
    Server server = {.service.settings = *settings,
                     .listener = address_listen(settings->host, settings->port)};
    if (server.listener < 0)
        return false;
    bool started = start(&server);
    if (started) {
        address_announce(server.listener, settings->host);
        serve(&server);
    } else {
        report_failure("cannot start %u threads and %u workers: the system has too little memory, or allows "
                       "too few threads or open files",
                       settings->threads, settings->workers);
    }
    finish(&server);
    return started;
}
