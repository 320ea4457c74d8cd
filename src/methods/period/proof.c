// The rows come from the ordinary search.
#include "proof.h"

#include "drift.h"

#include "grundy/order.h"

#include <stdlib.h>

enum { FIRST_ROWS = 64, ROWS_PER_SEARCH = 4096, WORK_PER_CELL = 10, WORK_PER_STATE = 200 };

int state_order(const void *a, const void *b) {
    return memcmp(((const Tuple *)a)->at + 1, ((const Tuple *)b)->at + 1, sizeof(Tuple) - sizeof(int64_t));
}

uint32_t rows_cell(const Rows *rows, const Tuple *piece) {
    size_t row = (size_t)piece->at[0];
    if (row >= rows->count && rows->period)
        row = rows->count - rows->period + (row - rows->count) % rows->period;
    const Tuple *state = bsearch(piece, rows->states, rows->state_count, sizeof *piece, state_order);
    return row < rows->count && state ? rows->cells[row * rows->state_count + (size_t)(state - rows->states)]
                                      : MEMO_UNKNOWN;
}

// A search for the winner gets past an option only if that wins.
bool rows_find_fault(Job *job, const Workshop *workshop, const Rows *rows, const Tuple *piece,
                     Tuple *option) {
    JobMark mark = job_mark(job);
    Scan scan;
    workshop_scan(job, workshop, rows->sought, &scan);
    scan.least_stretch = rows->sought == SEEK_VALUES ? LONG_STRETCH : 0;
    uint32_t cell = 1;
    bool goes_on = true;
    for (scan_start(&scan, piece, 0); goes_on && scan_next(&scan);) {
        size_t leaves = scan_leaf_count(&scan);
        goes_on = leaves > 0 || rows->sought != SEEK_WINNERS;
        if (scan.count == 0)
            scan.stretch = search_stretch(&scan, piece);
        for (size_t i = 0; i < scan_size(&scan) * leaves && goes_on; i++) {
            job_charge(job, WORK_PER_CELL);
            *option = scan_leaf(&scan, i / leaves, i % leaves);
            cell = rows_cell(rows, option);
            goes_on = rows->sought == SEEK_VALUES ? cell != FAULTY : cell == 1;
        }
    }
    job_rewind(job, mark);
    return cell == FAULTY;
}

// ---- Filling the rows

typedef struct {
    Workshop *workshop;
    Drift drift;
    Rows rows;
    Buffer *cells;
    bool *is_reached; // by phase and state
    bool met_fault;
    Tuple piece; // the one at hand
    uint32_t cell;
} Filling;

static void list_states(Job *job, Filling *filling) {
    const Interner *phases = &filling->drift.phases;
    job_charge(job, WORK_PER_STATE * (uint64_t)phases->count);
    Tuple *states = JOB_ZEROS(job, Tuple, phases->count);
    for (uint32_t i = 0; i < phases->count; i++) {
        size_t size;
        const void *phase = interner_key(phases, i, &size);
        memcpy(states[i].at, phase, size);
    }
    qsort(states, phases->count, sizeof *states, state_order);
    size_t count = 1, modulus = (size_t)filling->drift.modulus;
    for (size_t i = 1; i < phases->count; i++)
        count += state_order(&states[i - 1], &states[i]) != 0;
    filling->rows.states = states;
    filling->rows.state_count = count;
    if (count > memo_most_pieces() / modulus)
        return;
    filling->is_reached = JOB_ZEROS(job, bool, modulus *count);
    for (size_t i = 0, column = 0; i < phases->count; i++) {
        column += state_order(&states[column], &states[i]) != 0;
        filling->is_reached[(size_t)states[i].at[0] * count + column] = true;
        states[column] = states[i];
        states[column].at[0] = 0;
    }
}

static void search_cell(Job *job, void *context) {
    Filling *filling = context;
    // A search would go all the way down to the fault again for each piece above it.
    bool is_faulty = filling->met_fault &&
                     rows_find_fault(job, filling->workshop, &filling->rows, &filling->piece, &(Tuple){0});
    filling->cell =
        is_faulty ? FAULTY : search_run(job, filling->workshop, filling->rows.sought, &filling->piece);
}

// MEMO_UNKNOWN if the piece is too large to search.
static uint32_t value_cell(Job *job, Filling *filling, size_t n, size_t column) {
    filling->piece = filling->rows.states[column];
    filling->piece.at[0] = (int64_t)n;
    job_charge(job, WORK_PER_CELL);
    filling->cell = search_recall(filling->workshop, filling->rows.sought, &filling->piece);
    JobMark mark = job_mark(job);
    if (filling->cell != MEMO_UNKNOWN ||
        job_attempt(job, ANY_EFFORT, DECLINE_BAD_RULE, search_cell, filling) == WORK_DONE)
        return filling->cell;
    job_rewind(job, mark);
    filling->met_fault = true;
    return FAULTY;
}

static bool is_reached(const Filling *filling, size_t n, size_t column) {
    return filling->is_reached[n % (size_t)filling->drift.modulus * filling->rows.state_count + column];
}

static bool fill_rows(Job *job, Filling *filling, size_t count) {
    Rows *rows = &filling->rows;
    uint32_t *cell = buffer_extend(filling->cells, (count - rows->count) * rows->state_count * sizeof *cell);
    rows->cells = BUFFER_ITEMS(filling->cells, uint32_t);
    for (; rows->count < count; rows->count++) {
        // One search for many rows costs less than one for each.
        size_t ahead = size_min(rows->count + ROWS_PER_SEARCH, count - 1);
        if (rows->count % ROWS_PER_SEARCH == 0 && !filling->met_fault && is_reached(filling, ahead, 0))
            value_cell(job, filling, ahead, 0);
        for (size_t column = 0; column < rows->state_count; column++, cell++) {
            bool is_needed = is_reached(filling, rows->count, column);
            *cell = is_needed ? value_cell(job, filling, rows->count, column) : MEMO_UNKNOWN;
            if (is_needed && *cell == MEMO_UNKNOWN)
                return false;
        }
    }
    return true;
}

// ---- Finding the repetition

// The first n from `from` on, a multiple of the modulus before the end, whose window is as the last one is.
static size_t next_match(Job *job, const Filling *filling, size_t from) {
    const Rows *rows = &filling->rows;
    size_t modulus = (size_t)filling->drift.modulus, row_size = rows->state_count * sizeof(uint32_t);
    size_t size = (size_t)filling->drift.reach * row_size;
    const char *bytes = (const char *)rows->cells, *end = bytes + rows->count * row_size;
    for (;;) {
        from += (rows->count - from) % modulus;
        const char *start = bytes + from * row_size - size;
        const char *match = memmem(start, (size_t)(end - start), end - size, size);
        job_charge(job, size + (size_t)(match - start));
        if (match == start)
            return from;
        from += ((size_t)(match - start) + row_size - 1) / row_size;
    }
}

static bool find_repetition(Job *job, const Filling *filling, PeriodTable *proof) {
    const Rows *rows = &filling->rows;
    size_t first = next_match(job, filling, proof->settled_from), width = rows->state_count;
    if (first == rows->count)
        return false;
    size_t period = proof->period = next_match(job, filling, first + 1) - first, cell = first * width;
    while (cell > 0 && rows->cells[cell - 1] == rows->cells[cell - 1 + period * width])
        cell--;
    proof->preperiod = (cell + width - 1) / width;
    proof->rows = size_max(proof->settled_from, proof->preperiod + proof->reach) + period;
    return true;
}

// What so many rows are taken to cost. It is an estimate from the rules, so that it does not depend on the
// cache.
static uint64_t work_of_rows(const Drift *drift, uint64_t rows) {
    uint64_t work;
    return __builtin_mul_overflow(drift->work, rows / (uint64_t)drift->modulus + 1, &work) ? UINT64_MAX
                                                                                           : work;
}

// Sets what the proof needs or, if none is found, what else would not have been enough.
static bool prove(Job *job, Filling *filling, const Tuple *state, PeriodTable *proof) {
    const Drift *drift = &filling->drift;
    DriftEnd end = drift_find(job, filling->workshop->program, state, proof->work, &filling->drift);
    if (end != DRIFT_STEADY) {
        proof->rows = UINT64_MAX;
        proof->work = end == DRIFT_UNSTEADY ? UINT64_MAX : proof->work;
        return false;
    }
    list_states(job, filling);
    proof->modulus = (size_t)drift->modulus;
    proof->reach = (size_t)drift->reach;
    proof->settled_from = (size_t)drift->settled_from;
    proof->settled_to = drift->settled_to;
    size_t most = size_min(proof->rows, memo_most_pieces() / filling->rows.state_count);
    if (work_of_rows(drift, most) > proof->work)
        most = size_max(proof->work / drift->work * proof->modulus, 1) - 1;
    for (size_t count = proof->settled_from + proof->modulus; count <= most && fill_rows(job, filling, count);
         count = count == most ? count + 1 : size_min(count + count / 2 + FIRST_ROWS, most)) {
        if (find_repetition(job, filling, proof)) {
            proof->work = work_of_rows(drift, proof->rows);
            proof->state_count = filling->rows.state_count;
            return true;
        }
    }
    return false;
}

// ---- The cache

typedef struct {
    Workshop *workshop;
    const Tuple *piece;
    PeriodTable *allowed; // only its sought, work and rows
} Wish;

static bool meets_wish(const void *table, void *context) {
    const PeriodTable *proof = table, *allowed = ((const Wish *)context)->allowed;
    return proof->is_found || (allowed->rows <= proof->rows && allowed->work <= proof->work);
}

static void seek_in_turn(Job *job, Lease *lease, const void *table, void *context) {
    const Wish *wish = context;
    PeriodTable header = *wish->allowed;
    Filling filling = {wish->workshop, .rows.sought = header.sought, .cells = buffer_create(job)};
    header.is_found = prove(job, &filling, wish->piece, &header);
    size_t states_size = header.state_count * sizeof(Tuple);
    size_t cells_size = (header.preperiod + header.period) * header.state_count * sizeof(uint32_t);
    PeriodTable *proof = lease_draft(job, lease, sizeof header + states_size + cells_size);
    *proof = header;
    if (header.is_found) {
        memcpy(proof->states, filling.rows.states, states_size);
        memcpy(proof->states + header.state_count, filling.rows.cells, cells_size);
    }
    lease_publish(lease, sizeof header + states_size + cells_size, header.is_found);
}

// Neighbouring states get bindings of their own, since tables and batches go to and fro between them.
Lease *proof_lease(Workshop *workshop, Sought sought, const Tuple *piece) {
    Tuple state = *piece;
    uint64_t place = sought;
    state.at[0] = 0;
    for (size_t axis = 1; axis < workshop->program->width; axis++)
        place = 3 * place + (uint64_t)state.at[axis];
    workshop->last_period = &workshop->periods[place % PERIOD_BINDINGS];
    return workshop_bind(workshop, workshop->last_period, TABLE_PERIOD, sought, &state);
}

const PeriodTable *proof_seek(Job *job, Workshop *workshop, Sought sought, const Tuple *piece,
                              uint64_t work) {
    PeriodTable allowed = {
        .sought = sought, .work = work, .rows = size_min((size_t)piece->at[0] + 1, memo_most_pieces())};
    return lease_require(job, proof_lease(workshop, sought, piece),
                         (Need){meets_wish, seek_in_turn, &(Wish){workshop, piece, &allowed}});
}
