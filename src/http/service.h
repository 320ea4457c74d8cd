// What all of the server's threads share.
#pragma once

#include "grundy/job.h"
#include "settings.h"

// A server passes through these in order, from its first signal on.
typedef enum {
    STAGE_SERVING,
    STAGE_LEAVING,    // not ready, and every answer closes its connection; still listening
    STAGE_FINISHING,  // not listening, and idle connections are closed
    STAGE_ABANDONING, // all connections are closed
} Stage;

typedef struct {
    Settings settings;
    _Atomic Stage stage;
    Cache *cache;
    struct Workers *workers;
    struct Metrics *metrics;
    struct Linger *linger;
    // Every request writes to these, so they keep off the cache lines that every request reads.
    alignas(64) MemoryPool memory;
    MemoryPool uploads; // the share of `memory` that large bodies hold
} Service;
