#include "metrics.h"

#include "access_log.h"
#include "grundy/cache.h"
#include "workers.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// The last also counts any status that is not listed.
static const unsigned STATUSES[] = {200, 204, 304, 400, 404, 405, 413, 422, STATUS_CLIENT_GONE, 503, 500};
static const double BUCKET_ENDS[] = {0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10, 25};

enum {
    STATUS_COUNT = sizeof STATUSES / sizeof *STATUSES,
    BUCKET_COUNT = sizeof BUCKET_ENDS / sizeof *BUCKET_ENDS,
    // Where each counter is in a route's row.
    FIRST_STATUS = 0,
    FIRST_BUCKET = FIRST_STATUS + STATUS_COUNT, // one more than BUCKET_COUNT, for the slowest requests
    NANOSECONDS = FIRST_BUCKET + BUCKET_COUNT + 1,
    ROW_SIZE,
};

struct Metrics {
    unsigned loops;
    size_t rows; // for each loop: one for each route, then one for unknown paths and one for the page's files
    atomic_int connections;
    _Atomic uint64_t refused, expired;
    _Atomic uint64_t counters[];
};

Metrics *metrics_create(unsigned loops) {
    size_t rows = routes_count() + 2;
    Metrics *metrics = calloc(1, sizeof *metrics + loops * rows * ROW_SIZE * sizeof *metrics->counters);
    if (metrics) {
        metrics->loops = loops;
        metrics->rows = rows;
    }
    return metrics;
}

void metrics_destroy(Metrics *metrics) {
    free(metrics);
}

static size_t route_row(const Route *route) {
    if (!route)
        return routes_count();
    return route->is_page_file ? routes_count() + 1 : (size_t)(route - routes_all());
}

static const char *row_label(size_t row) {
    if (row < routes_count())
        return routes_all()[row].path;
    return row == routes_count() ? "unknown" : "/web/*";
}

// A counter has one writer, so this needs no locked instruction.
static void add(_Atomic uint64_t *counter, uint64_t amount) {
    atomic_store_explicit(counter, atomic_load_explicit(counter, memory_order_relaxed) + amount,
                          memory_order_relaxed);
}

void metrics_count_request(Metrics *metrics, unsigned loop, const Route *route, unsigned status,
                           double seconds) {
    _Atomic uint64_t *row = &metrics->counters[(loop * metrics->rows + route_row(route)) * ROW_SIZE];
    size_t index = 0, bucket = 0;
    while (index + 1 < STATUS_COUNT && STATUSES[index] != status)
        index++;
    while (bucket < BUCKET_COUNT && seconds > BUCKET_ENDS[bucket])
        bucket++;
    add(&row[FIRST_STATUS + index], 1);
    add(&row[FIRST_BUCKET + bucket], 1);
    add(&row[NANOSECONDS], (uint64_t)(seconds * 1e9));
}

void metrics_count_refused_connection(Metrics *metrics) {
    metrics->refused++;
}

void metrics_count_expired_connection(Metrics *metrics) {
    metrics->expired++;
}

void metrics_add_connections(Metrics *metrics, int change) {
    metrics->connections += change;
}

static uint64_t total(const Metrics *metrics, size_t row, size_t column) {
    uint64_t sum = 0;
    for (size_t loop = 0; loop < metrics->loops; loop++)
        sum += metrics->counters[(loop * metrics->rows + row) * ROW_SIZE + column];
    return sum;
}

static void write_heading(FILE *out, const char *name, const char *type, const char *help) {
    fprintf(out, "# HELP grundyd_%s %s\n# TYPE grundyd_%s %s\n", name, help, name, type);
}

static void write_requests(FILE *out, const Metrics *metrics) {
    write_heading(out, "requests_total", "counter", "Requests by route and status.");
    for (size_t row = 0; row < metrics->rows; row++) {
        for (size_t i = 0; i < STATUS_COUNT; i++) {
            uint64_t count = total(metrics, row, FIRST_STATUS + i);
            if (count > 0)
                fprintf(out, "grundyd_requests_total{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                        row_label(row), STATUSES[i], count);
        }
    }
}

static void write_durations(FILE *out, const Metrics *metrics, size_t row) {
    uint64_t within[BUCKET_COUNT + 1], count = 0;
    for (size_t i = 0; i <= BUCKET_COUNT; i++)
        within[i] = count += total(metrics, row, FIRST_BUCKET + i);
    if (count == 0)
        return;
    const char *name = "grundyd_request_duration_seconds", *route = row_label(row);
    for (size_t i = 0; i < BUCKET_COUNT; i++)
        fprintf(out, "%s_bucket{route=\"%s\",le=\"%g\"} %" PRIu64 "\n", name, route, BUCKET_ENDS[i],
                within[i]);
    fprintf(out, "%s_bucket{route=\"%s\",le=\"+Inf\"} %" PRIu64 "\n", name, route, count);
    fprintf(out, "%s_sum{route=\"%s\"} %.9f\n", name, route, (double)total(metrics, row, NANOSECONDS) * 1e-9);
    fprintf(out, "%s_count{route=\"%s\"} %" PRIu64 "\n", name, route, count);
}

static void write_state(FILE *out, Service *service) {
    const Settings *settings = &service->settings;
    const Metrics *metrics = service->metrics;
    CacheStats cache = cache_stats(service->cache);
    WorkerStats workers = workers_stats(service->workers);
    const struct {
        const char *name, *type;
        uint64_t value;
        const char *help;
    } figures[] = {
        {"threads", "gauge", settings->threads, "Threads that serve connections."},
        {"connections", "gauge", (uint64_t)metrics->connections, "Open connections."},
        {"connections_limit", "gauge", settings->max_connections, "The most connections allowed."},
        {"connections_refused_total", "counter", metrics->refused, "Connections refused at the limit."},
        {"connections_expired_total", "counter", metrics->expired, "Connections closed as idle or slow."},
        {"workers", "gauge", settings->workers, "Threads for long work."},
        {"workers_busy", "gauge", workers.busy, "Workers that are computing."},
        {"worker_jobs_total", "counter", workers.finished, "Requests that workers have finished with."},
        {"queue_length", "gauge", workers.queued, "Requests waiting for a worker."},
        {"table_waits", "gauge", workers.waiting, "Requests waiting for a table that another computes."},
        {"queue_limit", "gauge", settings->queue, "The most requests that may wait."},
        {"memory_bytes", "gauge", service->memory.used, "Memory held by requests in flight."},
        {"memory_limit_bytes", "gauge", service->memory.limit, "The budget for requests in flight."},
        {"cache_bytes", "gauge", cache.bytes, "Memory held by cached tables."},
        {"cache_limit_bytes", "gauge", cache.byte_limit, "The budget for cached tables."},
        {"cache_entries", "gauge", cache.entries, "Cached tables."},
        {"cache_hits_total", "counter", cache.hits, "Look-ups that a cached table covered."},
        {"cache_misses_total", "counter", cache.misses, "Look-ups that needed computing."},
        {"cache_evictions_total", "counter", cache.evictions, "Tables dropped to make room."},
        {"access_log_dropped_total", "counter", access_log_dropped_lines(), "Lines that the log lost."},
    };
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++) {
        write_heading(out, figures[i].name, figures[i].type, figures[i].help);
        fprintf(out, "grundyd_%s %" PRIu64 "\n", figures[i].name, figures[i].value);
    }
}

// Not a job, because the figures are wanted most when the memory budget is spent.
bool metrics_answer(Service *service, ApiAnswer *answer) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return false;
    write_heading(out, "build_info", "gauge", "The running version.");
    fputs("grundyd_build_info{version=\"" GRUNDYD_VERSION "\"} 1\n", out);
    write_state(out, service);
    write_requests(out, service->metrics);
    write_heading(out, "request_duration_seconds", "histogram",
                  "Time from a request's headers to its answer.");
    for (size_t row = 0; row < service->metrics->rows; row++)
        write_durations(out, service->metrics, row);
    bool complete = !ferror(out);
    if (fclose(out) != 0 || !complete) {
        free(text);
        return false;
    }
    memory_adopt(&service->memory, size);
    *answer = (ApiAnswer){"text/plain; version=0.0.4; charset=utf-8", text, .reserved = size, .size = size};
    return true;
}
