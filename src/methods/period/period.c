// The rows come from the ordinary search. They hold pieces that play from the request may never reach, so a
// fault is not raised there: it is a value like any other, which spreads to every piece that can reach it.
#include "period.h"

#include "drift.h"

#include "grundy/order.h"

#include <stdlib.h>

enum { FIRST_ROWS = 64, ROWS_PER_SEARCH = 4096, WORK_PER_CELL = 10, WORK_PER_STATE = 200 };

#define NOT_REACHED MEMO_UNKNOWN // not one of the drift's phases
#define FAULTY (MEMO_UNKNOWN - 1)

// Values by n and state. Rows from `count` on repeat with `period`, unless that is 0.
typedef struct {
    const Tuple *states;
    size_t state_count;
    const uint32_t *values;
    size_t count, period;
} Rows;

static int state_order(const void *a, const void *b) {
    return memcmp(((const Tuple *)a)->at + 1, ((const Tuple *)b)->at + 1, sizeof(Tuple) - sizeof(int64_t));
}

// `state_count` if there is none.
static size_t column_of(const Rows *rows, const Tuple *piece) {
    const Tuple *state = bsearch(piece, rows->states, rows->state_count, sizeof *piece, state_order);
    return state ? (size_t)(state - rows->states) : rows->state_count;
}

static size_t row_of(const Rows *rows, size_t n) {
    return n < rows->count || !rows->period ? n
                                            : rows->count - rows->period + (n - rows->count) % rows->period;
}

static uint32_t cell_of(const Rows *rows, const Tuple *piece) {
    size_t row = row_of(rows, (size_t)piece->at[0]), column = column_of(rows, piece);
    return row < rows->count && column < rows->state_count ? rows->values[row * rows->state_count + column]
                                                           : NOT_REACHED;
}

static Rows rows_of(const PeriodTable *proof) {
    return (Rows){proof->states, proof->state_count, (const uint32_t *)(proof->states + proof->state_count),
                  proof->preperiod + proof->period, proof->period};
}

// Raises any fault that the piece's own moves meet before it.
static bool find_faulty_option(Job *job, const Workshop *workshop, const Rows *rows, const Tuple *piece,
                               Tuple *option) {
    JobMark mark = job_mark(job);
    Scan scan;
    scan_open(job, &scan, workshop->program, workshop->rules->origin, workshop->lists);
    scan_start(&scan, piece, 0);
    bool found = false;
    while (!found && scan_next(&scan)) {
        size_t leaves = scan_leaf_count(&scan);
        job_charge(job, WORK_PER_CELL * scan.count * leaves);
        for (size_t i = 0; i < scan.count * leaves && !found; i++) {
            *option = scan_leaf(&scan, i / leaves, i % leaves);
            found = cell_of(rows, option) == FAULTY;
        }
    }
    job_rewind(job, mark);
    return found;
}

// ---- Filling the rows

typedef struct {
    const Search *search;
    Drift drift;
    Rows rows;
    Buffer *values;
    bool *is_reached; // by phase and state
    uint64_t work;    // allowed to each search
    bool met_fault;
    Tuple piece; // the one at hand
    SearchResult result;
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
    filling->rows = (Rows){.states = states, .state_count = count};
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
    if (filling->met_fault &&
        find_faulty_option(job, filling->search->workshop, &filling->rows, &filling->piece, &(Tuple){0}))
        filling->result = (SearchResult){SEARCH_DONE, FAULTY};
    else
        filling->result = search_run(job, filling->search, &filling->piece, filling->work);
}

// NOT_REACHED if the search ends first.
static uint32_t value_cell(Job *job, Filling *filling, size_t n, size_t column) {
    filling->piece = filling->rows.states[column];
    filling->piece.at[0] = (int64_t)n;
    job_charge(job, WORK_PER_CELL);
    uint32_t value = search_recall(filling->search, &filling->piece);
    if (value != MEMO_UNKNOWN)
        return value;
    JobMark mark = job_mark(job);
    if (job_try(job, search_cell, filling))
        return filling->result.end == SEARCH_DONE ? filling->result.value : NOT_REACHED;
    if (job->error.code != ERROR_BAD_RULE)
        job_fail_again(job);
    job_rewind(job, mark);
    filling->met_fault = true;
    return FAULTY;
}

static bool is_reached(const Filling *filling, size_t n, size_t column) {
    return filling->is_reached[n % (size_t)filling->drift.modulus * filling->rows.state_count + column];
}

static bool fill_rows(Job *job, Filling *filling, size_t count) {
    Rows *rows = &filling->rows;
    uint32_t *cell = buffer_extend(filling->values, (count - rows->count) * rows->state_count * sizeof *cell);
    rows->values = BUFFER_ITEMS(filling->values, uint32_t);
    for (; rows->count < count; rows->count++) {
        // One search for many rows costs less than one for each.
        size_t ahead = size_min(rows->count + ROWS_PER_SEARCH, count - 1);
        if (rows->count % ROWS_PER_SEARCH == 0 && !filling->met_fault && is_reached(filling, ahead, 0))
            value_cell(job, filling, ahead, 0);
        for (size_t column = 0; column < rows->state_count; column++, cell++) {
            bool is_needed = is_reached(filling, rows->count, column);
            *cell = is_needed ? value_cell(job, filling, rows->count, column) : NOT_REACHED;
            if (is_needed && *cell == NOT_REACHED)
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
    const char *bytes = (const char *)rows->values, *end = bytes + rows->count * row_size;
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
    while (cell > 0 && rows->values[cell - 1] == rows->values[cell - 1 + period * width])
        cell--;
    proof->preperiod = (cell + width - 1) / width;
    proof->rows = size_max(proof->settled_from, proof->preperiod + proof->reach) + period;
    return true;
}

// What so many rows are taken to cost. It is an estimate from the rules, so that it does not depend on the
// cache.
static uint64_t work_of_rows(const Drift *drift, uint64_t rows) {
    uint64_t work;
    return __builtin_mul_overflow(drift->work, rows / (uint64_t)drift->modulus + 1, &work) ? UNLIMITED_WORK
                                                                                           : work;
}

static ProofEnd prove(Job *job, Filling *filling, const Tuple *state, PeriodTable *proof) {
    const Drift *drift = &filling->drift;
    DriftEnd end = drift_find(job, filling->search->workshop->program, state, proof->work, &filling->drift);
    if (end != DRIFT_STEADY) {
        proof->rows = UINT64_MAX;
        return end == DRIFT_UNSTEADY ? PROOF_OUT_OF_REACH : PROOF_PAUSED;
    }
    list_states(job, filling);
    proof->modulus = (size_t)drift->modulus;
    proof->reach = (size_t)drift->reach;
    proof->settled_from = (size_t)drift->settled_from;
    proof->settled_to = drift->settled_to;
    size_t most = size_min(proof->rows, memo_most_pieces() / filling->rows.state_count), affordable = most;
    if (work_of_rows(drift, most) > proof->work)
        affordable = proof->work / drift->work * proof->modulus - 1;
    for (size_t count = proof->settled_from + proof->modulus; count <= affordable;
         count = count == affordable ? count + 1 : size_min(count + count / 2 + FIRST_ROWS, affordable)) {
        if (!fill_rows(job, filling, count))
            return filling->result.end == SEARCH_PAUSED ? PROOF_PAUSED : PROOF_OUT_OF_REACH;
        if (find_repetition(job, filling, proof)) {
            proof->work = work_of_rows(drift, proof->rows);
            proof->state_count = filling->rows.state_count;
            return PROOF_FOUND;
        }
    }
    return affordable < most && proof->settled_from + proof->modulus <= most ? PROOF_PAUSED
                                                                             : PROOF_OUT_OF_REACH;
}

// ---- The cache

typedef struct {
    const Search *search;
    const Tuple *state;
    uint64_t rows, work;
} Wish;

static bool meets_wish(const void *table, void *context) {
    const PeriodTable *proof = table;
    const Wish *wish = context;
    return proof->end == PROOF_FOUND ||
           (wish->rows <= proof->rows && (proof->end == PROOF_OUT_OF_REACH || wish->work <= proof->work));
}

static void seek_in_turn(Job *job, Lease *lease, const void *table, void *context) {
    const Wish *wish = context;
    Filling filling = {wish->search, .values = buffer_create(job), .work = wish->work};
    PeriodTable header = {.work = wish->work, .rows = wish->rows};
    header.end = prove(job, &filling, wish->state, &header);
    size_t states_size = header.state_count * sizeof(Tuple);
    size_t values_size = (header.preperiod + header.period) * header.state_count * sizeof(uint32_t);
    PeriodTable *proof = lease_draft(job, lease, sizeof header + states_size + values_size);
    *proof = header;
    if (header.end == PROOF_FOUND) {
        memcpy(proof->states, filling.rows.states, states_size);
        memcpy(proof->states + header.state_count, filling.rows.values, values_size);
    }
    lease_publish(lease, sizeof header + states_size + values_size, header.end == PROOF_FOUND);
}

Periods periods_open(Job *job, const Search *values, char *key, size_t key_size) {
    memset(key + key_size - sizeof(Tuple), 0, sizeof(Tuple));
    return (Periods){values, lease_open(job, key, key_size), key, key_size};
}

const PeriodTable *periods_seek(Job *job, Periods *periods, const Tuple *piece, uint64_t rows,
                                uint64_t work) {
    Tuple state = *piece;
    state.at[0] = 0;
    char *key_state = periods->key + periods->key_size - sizeof state;
    if (memcmp(key_state, &state, sizeof state) != 0) {
        memcpy(key_state, &state, sizeof state);
        lease_rekey(periods->lease, periods->key, periods->key_size);
    }
    Wish wish = {periods->values, &state, size_min(rows, memo_most_pieces()), work};
    return lease_require(job, periods->lease, (Need){meets_wish, seek_in_turn, &wish});
}

// ---- Using a proof

// Follows the faulty options down to where a search can take over, so that the fault named is one that play
// reaches. Far out the way repeats, and whole rounds of it are skipped.
static Tuple approach_fault(Job *job, const Workshop *workshop, const PeriodTable *proof, Tuple piece) {
    Rows rows = rows_of(proof);
    int64_t floor = (int64_t)proof->rows;
    Tuple milestone = piece, option;
    for (uint64_t moves = 1;
         piece.at[0] >= floor && find_faulty_option(job, workshop, &rows, &piece, &option); moves++) {
        piece = option;
        int64_t round = milestone.at[0] - piece.at[0];
        if (piece.at[0] >= floor && round >= 0 && round % (int64_t)proof->period == 0 &&
            state_order(&milestone, &piece) == 0) {
            if (round == 0)
                break;
            piece.at[0] = floor + (piece.at[0] - floor) % round;
            moves = 1;
        }
        milestone = moves & (moves - 1) ? milestone : piece;
    }
    return piece;
}

uint32_t periods_recall(Job *job, const Periods *periods, const Tuple *piece) {
    const PeriodTable *proof = lease_table(periods->lease);
    if (!proof || proof->end != PROOF_FOUND || piece->at[0] > proof->settled_to)
        return MEMO_UNKNOWN;
    Rows rows = rows_of(proof);
    uint32_t value = cell_of(&rows, piece);
    if (value != FAULTY)
        return value;
    Tuple near = approach_fault(job, periods->values->workshop, proof, *piece);
    search_run(job, periods->values, &near, UNLIMITED_WORK);
    return MEMO_UNKNOWN;
}

static bool column_repeats(const Rows *rows, size_t column, size_t n, size_t period) {
    return rows->values[n * rows->state_count + column] ==
           rows->values[row_of(rows, n + period) * rows->state_count + column];
}

bool proof_of_state(Job *job, const PeriodTable *proof, const Tuple *piece, Period *least) {
    Rows rows = rows_of(proof);
    size_t column = column_of(&rows, piece), period = 0, n;
    job_charge(job, WORK_PER_CELL * rows.count);
    for (n = 0; n < rows.count; n++)
        if (rows.values[n * rows.state_count + column] == FAULTY)
            return false;
    do {
        while (rows.period % ++period != 0)
            continue;
        for (n = proof->preperiod; n < rows.count && column_repeats(&rows, column, n, period); n++)
            job_charge(job, 2);
    } while (n < rows.count);
    for (n = proof->preperiod; n > 0 && column_repeats(&rows, column, n - 1, period);)
        n--;
    *least = (Period){int_of((int64_t)n), int_of((int64_t)period), int_of(0)};
    return true;
}
