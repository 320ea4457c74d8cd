// Nothing tells beforehand whether a search or a proof of a period will end first, so they take turns, with
// more work in each round.
#include "methods.h"

#include "horizon.h"
#include "methods/sieve/box.h"
#include "methods/sieve/sieve.h"

#include "grundy/text.h"

enum {
    FIRST_WORK = 1 << 16,
    WORK_GROWTH = 16,
    LAST_PAUSE = 1 << 24,   // of a search that has no proof to wait for
    SPARING_WORK = 1 << 27, // for a proof that only saves time, or only explains
    SMALL_BOX = 1 << 16,    // up to this, values cost little and meet every fault that play can reach
};

// The tables' keys are one text, taken to different lengths.
void methods_open(Job *job, Methods *methods, const Rules *rules, const Program *program, Buffer *key) {
    size_t size = key->size;
    buffer_append(key, "vsp", 3);
    buffer_extend(key, sizeof(Tuple));
    Workshop *workshop = workshop_create(job, rules, program);
    methods->values = (Search){workshop, lease_open(job, key->data, size)};
    methods->verdicts = (Search){workshop, lease_open(job, key->data, size + 1), .wants_verdicts = true};
    methods->sieve = lease_open(job, key->data, size + 2);
    methods->periods = periods_open(job, &methods->values, key->data, key->size);
}

static const Workshop *workshop_of(const Methods *methods) {
    return methods->values.workshop;
}

static _Noreturn void fail_too_large(Job *job, const Methods *methods, const Tuple *piece) {
    size_t width = workshop_of(methods)->program->width, limit = table_limit_in_32_bits();
    job_fail(
        job, (Fault){.code = ERROR_TOO_LARGE, .reason = "play_length", .limit = limit},
        "Play from the piece %s reaches more than %zu others, and no period is proved for these rules. Try a "
        "smaller piece, and check that the rules cannot go on for ever. %s%s",
        tuple_text(job, piece, width), limit,
        width == 1 ? "/guess looks for a pattern in the smaller heaps."
                   : "/guess looks for a pattern under rules of one coordinate.",
        table_limit_advice(limit));
}

uint32_t methods_recall(Job *job, const Methods *methods, const Tuple *piece) {
    uint32_t value = search_recall(&methods->values, piece);
    return value != MEMO_UNKNOWN ? value : periods_recall(job, &methods->periods, piece);
}

// What the search gives, or the value by a period. MEMO_UNKNOWN if the search meets a stretch that it cannot
// take.
static uint32_t search_or_prove(Job *job, Methods *methods, const Search *search, const Tuple *piece) {
    bool may_search = true, may_prove = true;
    for (uint64_t work = FIRST_WORK; may_search || may_prove;) {
        if (may_search) {
            SearchResult result = search_run(job, search, piece, work);
            if (result.end == SEARCH_DONE || result.end == SEARCH_MET_STRETCH)
                return result.end == SEARCH_DONE ? result.value : MEMO_UNKNOWN;
            // A search for the verdict need not follow the line that is too long.
            may_search =
                result.end == SEARCH_PAUSED &&
                (search->wants_verdicts || !(horizon_is_too_far(job, workshop_of(methods), piece) ||
                                             horizon_is_too_far(job, workshop_of(methods), &result.reached)));
        }
        if (may_prove) {
            ProofEnd end = periods_seek(job, &methods->periods, piece, (uint64_t)piece->at[0] + 1,
                                        may_search ? work : UNLIMITED_WORK)
                               ->end;
            uint32_t value = methods_recall(job, methods, piece);
            if (value != MEMO_UNKNOWN)
                return value;
            may_prove = may_search && end == PROOF_PAUSED;
        }
        work = (may_prove || work < LAST_PAUSE) && work <= UNLIMITED_WORK / WORK_GROWTH ? work * WORK_GROWTH
                                                                                        : UNLIMITED_WORK;
    }
    fail_too_large(job, methods, piece);
}

uint32_t methods_value(Job *job, Methods *methods, const Tuple *piece) {
    uint32_t value = methods_recall(job, methods, piece);
    return value != MEMO_UNKNOWN ? value : search_or_prove(job, methods, &methods->values, piece);
}

static Verdict verdict_of(uint32_t value) {
    return value == MEMO_UNKNOWN ? VERDICT_UNKNOWN : value == 0 ? VERDICT_LOSE : VERDICT_WIN;
}

static bool is_worth_a_verdict(const Methods *methods, const Tuple *piece) {
    const Program *program = workshop_of(methods)->program;
    return !program->splits && box_size(piece, program->width) > SMALL_BOX;
}

Verdict methods_verdict(Job *job, Methods *methods, const Tuple *piece) {
    const Workshop *workshop = workshop_of(methods);
    if (!is_worth_a_verdict(methods, piece))
        return VERDICT_UNKNOWN;
    Verdict verdict = sieve_recall(methods->sieve, piece);
    verdict = verdict != VERDICT_UNKNOWN ? verdict : verdict_of(search_recall(&methods->verdicts, piece));
    verdict = verdict != VERDICT_UNKNOWN ? verdict : verdict_of(methods_recall(job, methods, piece));
    if (verdict != VERDICT_UNKNOWN)
        return verdict;
    if (sieve_suits(job, workshop, piece)) {
        // Play may reach only a thin part of the box, which a little search then shows.
        uint64_t work = box_size(piece, workshop->program->width) / 4;
        if (search_run(job, &methods->values, piece, work).end == SEARCH_DONE)
            return VERDICT_UNKNOWN;
        if (sieve_require(job, workshop, methods->sieve, piece))
            return sieve_recall(methods->sieve, piece);
    }
    return horizon_is_too_far(job, workshop, piece)
               ? VERDICT_UNKNOWN
               : verdict_of(search_or_prove(job, methods, &methods->verdicts, piece));
}

bool methods_list_losing(Job *job, Methods *methods, const Tuple *from, const Tuple *to, PieceSink sink) {
    const Workshop *workshop = workshop_of(methods);
    const Sieve *sieve = is_worth_a_verdict(methods, to) && sieve_suits(job, workshop, to)
                             ? sieve_require(job, workshop, methods->sieve, to)
                             : NULL;
    if (sieve)
        sieve_list_losing(job, sieve, from, to, sink);
    return sieve != NULL;
}

bool methods_prove_period(Job *job, Methods *methods, const Tuple *last, bool sparingly, PeriodProof *found) {
    uint64_t rows = (uint64_t)last->at[0] + 1;
    uint64_t work =
        sparingly && !horizon_is_too_far(job, workshop_of(methods), last) ? SPARING_WORK : UNLIMITED_WORK;
    const PeriodTable *proof = periods_seek(job, &methods->periods, last, rows, work);
    if (proof->end != PROOF_FOUND || proof->rows > rows || proof->work > work ||
        last->at[0] > proof->settled_to)
        return false;
    *found = (PeriodProof){.value_count = proof->rows,
                           .modulus = proof->modulus,
                           .settled_from = proof->settled_from,
                           .reach = proof->reach,
                           .state_count = proof->state_count,
                           .shift = proof->period};
    return proof_of_state(job, proof, last, &found->period);
}
