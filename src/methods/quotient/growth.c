// Growing a game's quotient heap by heap, and keeping it in the cache.
//
// The cache has the quotient of the most heaps so far, and for each heap the order and the effort at that
// point. Those say what an empty cache would have given for any wish, and it is cut down to that.
#include "growth.h"
#include "study.h"

#include "grundy/cache.h"
#include "grundy/order.h"
#include "grundy/sequence.h"
#include "grundy/text.h"

enum { MIN_STAGE = 16, STAGE_DIVISOR = 4 };

// How things stood when a heap was finished.
typedef struct {
    uint64_t effort;
    size_t order;
} Milestone;

typedef struct {
    size_t order, heap_count;
    size_t preperiod, period;
    uint64_t failed_effort; // the most that is known not to finish the next heap
    Milestone milestones[]; // by heap; then come the product, the heaps' elements, and which elements lose
} Stored;

static Quotient stored_quotient(const Stored *stored) {
    const Element *product = (const Element *)(stored->milestones + stored->heap_count);
    const Element *elements = product + stored->order * stored->order;
    return (Quotient){.order = stored->order,
                      .product = product,
                      .losing = (const bool *)(elements + stored->heap_count),
                      .elements = elements,
                      .heap_count = stored->heap_count,
                      .preperiod = stored->preperiod,
                      .period = stored->period};
}

static void store(Job *job, Lease *lease, Quotient quotient, const Milestone *milestones,
                  uint64_t failed_effort) {
    size_t count = quotient.heap_count, product_size = quotient.order * quotient.order * sizeof(Element);
    size_t size = sizeof(Stored) + count * (sizeof(Milestone) + sizeof(Element)) + product_size +
                  quotient.order * sizeof(bool);
    Stored *stored = lease_draft(job, lease, size);
    *stored = (Stored){.order = quotient.order,
                       .heap_count = count,
                       .preperiod = quotient.preperiod,
                       .period = quotient.period,
                       .failed_effort = failed_effort};
    void *end = mempcpy(stored->milestones, milestones, count * sizeof(Milestone));
    end = mempcpy(end, quotient.product, product_size);
    end = mempcpy(end, quotient.elements, count * sizeof(Element));
    memcpy(end, quotient.losing, quotient.order * sizeof(bool));
    lease_publish(lease, size, quotient.period ? UINT64_MAX : count - 1);
}

// `order` is 0 for the quotient of the most heaps, and otherwise names an earlier one.
static Lease *open_lease(Job *job, const Rules *rules, size_t order) {
    const char *prefix = text_format(job, "quotient %s %zu", rules->game->name, order);
    size_t prefix_size = strlen(prefix) + 1;
    char *key = job_alloc(job, prefix_size + rules->key_size, 1);
    memcpy(mempcpy(key, prefix, prefix_size), rules->key, rules->key_size);
    return lease_open(job, key, prefix_size + rules->key_size);
}

const Quotient quotient_of_no_heaps = {.order = 1,
                                       .product = (const Element[]){0},
                                       .losing = (const bool[]){false},
                                       .elements = (const Element[]){0},
                                       .heap_count = 1};

static void store_first(Job *job, Lease *lease, const void *none, void *context) {
    store(job, lease, quotient_of_no_heaps, &(Milestone){.order = 1}, 0);
}

// Every growth starts from a table, so this has none to wait for.
static const Stored *stored_so_far(Job *job, Lease *lease) {
    return lease_require(job, lease, (Need){.grow = store_first});
}

bool quotient_is_cached(Job *job, const Rules *rules, Int heap) {
    rules = rules->standard;
    JobMark mark = job_mark(job);
    Quotient quotient = stored_quotient(stored_so_far(job, open_lease(job, rules, 0)));
    job_rewind(job, mark);
    return quotient_covers(&quotient, heap);
}

// ---- Growth

typedef struct {
    Study study;
    Lease *lease;
    size_t wanted;
    Verifier *verifier;
    Guess finished, trial;
    Buffer *milestones; // one for each heap that is finished
    uint64_t failed_effort;
} Growth;

static size_t finished_count(const Growth *growth) {
    return BUFFER_COUNT(growth->milestones, Milestone);
}

// True if the elements are proved to repeat. The heaps past those that the proof needs are then dropped, so
// that it does not matter when it was tried.
static bool publish(Growth *growth) {
    Job *job = growth->study.job;
    const Stored *last = lease_table(growth->lease);
    if (last->period ||
        (last->heap_count == finished_count(growth) && last->failed_effort == growth->failed_effort))
        return last->period > 0;
    Quotient quotient = guess_quotient(&growth->finished);
    quotient.heap_count = finished_count(growth);
    const Sequence *sequence = growth->study.rules->facts.values;
    Proof proof = sequence ? sequence_prove(sequence, quotient.elements, quotient.heap_count) : (Proof){0};
    if (proof.period) {
        quotient.heap_count = proof.proof_count;
        quotient.preperiod = proof.preperiod;
        quotient.period = proof.period;
    }
    store(job, growth->lease, quotient, BUFFER_ITEMS(growth->milestones, Milestone), growth->failed_effort);
    return proof.period > 0;
}

static void finish_heap(Growth *growth) {
    *BUFFER_PUSH(growth->milestones, Milestone) =
        (Milestone){.effort = growth->study.effort, .order = guess_quotient(&growth->finished).order};
    growth->failed_effort = 0;
}

static void enlarge_for_next_heap(Growth *growth) {
    Study *study = &growth->study;
    JobMark mark = job_mark(study->job);
    guess_next_heap(study, guess_quotient(&growth->finished), &growth->trial);
    for (Heaps mistake;
         job_rewind(study->job, mark), !verifier_check(growth->verifier, &growth->trial, &mistake);)
        guess_correct(study, &growth->trial, mistake);
    if (guess_quotient(&growth->trial).order > MAX_QUOTIENT_ORDER)
        study_give_up(study);
    Guess spare = growth->finished;
    growth->finished = growth->trial;
    growth->trial = spare;
}

static size_t stage_end(size_t count) {
    return count + size_max(count / STAGE_DIVISOR, MIN_STAGE);
}

// Taking up the work again is dear, so heaps that the monoid serves as it is are added up to a stage's end.
static void add_heaps(Job *job, void *context) {
    Growth *growth = context;
    size_t next_stage = stage_end(finished_count(growth));
    size_t goal = size_min(size_max(growth->wanted, next_stage), MAX_QUOTIENT_HEAP + 1);
    while (finished_count(growth) < goal) {
        // Room first, so that no failure comes between a new monoid and its milestone.
        buffer_reserve(growth->milestones, 2 * sizeof(Milestone));
        bool is_served = verifier_extend(growth->verifier, &growth->finished);
        if (!is_served && finished_count(growth) >= growth->wanted)
            return;
        if (!is_served)
            enlarge_for_next_heap(growth);
        finish_heap(growth);
        if (is_served && finished_count(growth) < next_stage)
            continue;
        if (publish(growth))
            return;
        next_stage = stage_end(finished_count(growth));
    }
}

// Brings the verifier back to where it was. That is no new effort.
static void resume(Growth *growth, Quotient quotient, const Milestone *milestones) {
    Study *study = &growth->study;
    uint64_t effort_limit = study->effort_limit;
    study->effort_limit = ANY_EFFORT;
    guess_fewer_heaps(study, quotient, quotient.heap_count, &growth->finished);
    verifier_check(growth->verifier, &growth->finished, &(Heaps){0});
    buffer_append(growth->milestones, milestones, quotient.heap_count * sizeof(Milestone));
    study->effort = milestones[quotient.heap_count - 1].effort;
    study->effort_limit = effort_limit;
}

static void grow(Job *job, Lease *lease, const void *table, void *context) {
    const Wish *wish = context;
    const Stored *stored = table;
    Growth growth = {.study = {.job = job, .rules = wish->rules, .effort_limit = wish->effort},
                     .lease = lease,
                     .wanted = wish->heap_count,
                     .finished = guess_create(job),
                     .trial = guess_create(job),
                     .milestones = buffer_create(job),
                     .failed_effort = stored->failed_effort};
    growth.verifier = verifier_create(&growth.study);
    resume(&growth, stored_quotient(stored), stored->milestones);

    JobMark mark = job_mark(job);
    bool is_done = job_try(job, add_heaps, &growth);
    job_rewind(job, mark);
    bool is_beyond_wish = growth.study.is_out_of_reach || growth.study.effort > wish->effort;
    if (is_beyond_wish)
        growth.failed_effort = growth.study.is_out_of_reach ? ANY_EFFORT : growth.study.effort - 1;
    bool is_proved = publish(&growth);
    if (!is_done && !is_beyond_wish && !is_proved && finished_count(&growth) < wish->heap_count)
        job_fail_again(job);
}

static bool settles_wish(const void *table, void *context) {
    const Stored *stored = table;
    const Wish *wish = context;
    return stored->period || stored->heap_count >= wish->heap_count ||
           stored->milestones[stored->heap_count - 1].effort > wish->effort ||
           (stored->failed_effort > 0 && stored->failed_effort >= wish->effort);
}

// ---- Cutting down

// How many of the first `count` heaps were finished within the effort and the order.
static size_t count_within(const Stored *stored, size_t count, uint64_t effort, size_t order) {
    size_t within = 1;
    while (within < count) {
        size_t middle = within + (count - within) / 2;
        if (stored->milestones[middle].effort <= effort && stored->milestones[middle].order <= order)
            within = middle + 1;
        else
            count = middle;
    }
    return within;
}

typedef struct {
    const Rules *rules;
    const Stored *whole;
    size_t order;
} Cut;

static void store_cut(Job *job, Lease *lease, const void *none, void *context) {
    const Cut *cut = context;
    Study study = {.job = job, .rules = cut->rules, .effort_limit = ANY_EFFORT};
    Guess guess = guess_create(job);
    size_t count = count_within(cut->whole, cut->whole->heap_count, ANY_EFFORT, cut->order);
    guess_fewer_heaps(&study, stored_quotient(cut->whole), count, &guess);
    store(job, lease, guess_quotient(&guess), cut->whole->milestones, 0);
}

// A heap changes the monoid only by enlarging it, so the order names the monoid.
static Quotient cut_to_wish(Job *job, const Stored *stored, const Wish *wish) {
    size_t count =
        count_within(stored, size_min(stored->heap_count, wish->heap_count), wish->effort, stored->order);
    if (count == stored->heap_count)
        return stored_quotient(stored);
    Cut cut = {.rules = wish->rules, .whole = stored, .order = stored->milestones[count - 1].order};
    if (cut.order < stored->order)
        stored = lease_require(job, open_lease(job, wish->rules, cut.order),
                               (Need){.grow = store_cut, .context = &cut});
    Quotient quotient = stored_quotient(stored);
    quotient.heap_count = count;
    quotient.preperiod = quotient.period = 0;
    return quotient;
}

typedef struct {
    Lease *lease;
    Wish wish;
} Asking;

static void ask(Job *job, void *context) {
    Asking *asking = context;
    stored_so_far(job, asking->lease);
    lease_require(job, asking->lease, (Need){.covers = settles_wish, .grow = grow, .context = &asking->wish});
}

void wish_pursue(Job *job, const Wish *wish, void (*body)(Job *job, void *context), void *context) {
    bool is_done = job_try(job, body, context);
    bool is_at_limit =
        !is_done && (job->error.code == ERROR_TIME_LIMIT || job->error.code == ERROR_TOO_LARGE);
    if (!is_done && !(is_at_limit && wish->may_fall_short))
        job_fail_again(job);
    if (wish->may_fall_short)
        job->deadline = 0;
}

Quotient grown_quotient(Job *job, Wish wish) {
    Asking asking = {.lease = open_lease(job, wish.rules, 0), .wish = wish};
    wish_pursue(job, &wish, ask, &asking);
    const Stored *stored = lease_table(asking.lease);
    return stored ? cut_to_wish(job, stored, &wish) : quotient_of_no_heaps;
}

Element quotient_element(Job *job, const Quotient *quotient, Int heap) {
    if (int_below(heap, quotient->heap_count))
        return quotient->elements[heap.word];
    JobMark mark = job_mark(job);
    Int past_preperiod = int_plus(job, heap, -(int64_t)quotient->preperiod);
    size_t phase = (size_t)int_mod(job, past_preperiod, int_of((int64_t)quotient->period)).word;
    job_rewind(job, mark);
    return quotient->elements[quotient->preperiod + phase];
}
