#include "grundy/rows.h"

typedef struct {
    size_t count;
    uint64_t rows[];
} Table;

typedef struct {
    const RowKind *kind;
    const void *context;
    size_t wanted;
} Demand;

static bool covers(const void *table, void *demand) {
    return ((const Demand *)demand)->wanted < ((const Table *)table)->count;
}

static void grow(Job *job, Lease *lease, const void *shorter, void *context) {
    const Demand *demand = context;
    const RowKind *kind = demand->kind;
    const Table *old = shorter;
    size_t from = old ? old->count : 0, to = kind->stage_end(job, demand->context, from, demand->wanted);
    Table *table = lease_draft(job, lease, sizeof(Table) + kind->bytes(to));
    if (old)
        memcpy(table->rows, old->rows, kind->bytes(from));
    size_t reached = table->count = kind->fill(job, demand->context, table->rows, from, to);
    lease_publish(lease, sizeof(Table) + kind->bytes(reached), reached);
    if (reached < to && reached <= demand->wanted)
        job_fail_stopped(job);
}

const void *rows_require(Job *job, Lease *lease, const RowKind *kind, const void *context, size_t wanted) {
    const Table *table = lease_require(job, lease, (Need){covers, grow, &(Demand){kind, context, wanted}});
    return table->rows;
}
