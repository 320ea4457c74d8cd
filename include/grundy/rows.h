// A table in the cache whose rows are filled in order. It grows in stages, each from a copy of the last.
#pragma once

#include "grundy/cache.h"

typedef struct {
    size_t (*bytes)(size_t rows);
    // How many rows the stage after one of `from` has, on the way to the row `wanted`. It may refuse.
    size_t (*stage_end)(Job *job, const void *context, size_t from, size_t wanted);
    // Returns how far it got, which is short of `to` only when job_spend has said to stop.
    size_t (*fill)(Job *job, const void *context, void *rows, size_t from, size_t to);
} RowKind;

// The rows up to and with `wanted`, aligned to 8. They last as lease_require's table does.
const void *rows_require(Job *job, Lease *lease, const RowKind *kind, const void *context, size_t wanted);
