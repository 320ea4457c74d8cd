// Counts of what the server has done, and their Prometheus text.
#pragma once

#include "routes.h"
#include "service.h"

// Not sent to anyone: as in nginx, it counts a request whose client went before the answer.
enum { STATUS_CLIENT_GONE = 499 };

typedef struct Metrics Metrics;

// Each event loop has its own counters, so that counting needs no lock. NULL without memory.
Metrics *metrics_create(unsigned loops);
void metrics_destroy(Metrics *metrics);

// Only the thread of loop number `loop` may call this. `route` is NULL for an unknown path.
void metrics_count_request(Metrics *metrics, unsigned loop, const Route *route, unsigned status,
                           double seconds);

void metrics_count_refused_connection(Metrics *metrics);
void metrics_count_expired_connection(Metrics *metrics);
void metrics_add_connections(Metrics *metrics, int change);

// The text, as an answer that is counted against the service's memory. False without memory.
bool metrics_answer(Service *service, ApiAnswer *answer);
