// Making a better guess from a worse one.
//
// A guess goes wrong where it gives one element to positions that differ. So a few chosen heaps are counted
// instead, and a position becomes a pair: the element of its other heaps, and a tally of those. Each pair
// wins or loses as its least position does by the rules, and the pairs are then reduced.
#include "study.h"

#include "grundy/order.h"

enum {
    MAX_TALLIES = 1024,
    MAX_COUNTERS = 6, // each has four readings or more, so the last is past MAX_TALLIES
    MAX_STATES = 1 << 18,
    MAX_TRIED_PERIOD = 16,
};

// Counts the copies of a heap exactly below `start`, and from there on modulo `period`.
typedef struct {
    uint32_t heap;
    size_t start, period;
} Counter;

typedef struct {
    Counter at[MAX_COUNTERS];
    size_t count;
} Counters;

typedef struct {
    Element element;
    uint16_t tally; // the counters' readings, as the digits of one number
} Pair;

// The pairs that positions have. Their numbers are a Machine's states.
typedef struct {
    Study *study;
    Quotient base;
    size_t heap_count, tally_count;
    const uint16_t *tally_sums; // `tally_count` rows of `tally_count`
    Pair *of_heaps;
    uint32_t *states_plus_one; // by tally and element
    Buffer *pairs, *least;     // by state
} Pairing;

static Pair pair_times(const Pairing *pairing, Pair a, Pair b) {
    return (Pair){.element = quotient_times(&pairing->base, a.element, b.element),
                  .tally = pairing->tally_sums[a.tally * pairing->tally_count + b.tally]};
}

static uint32_t *slot_of(const Pairing *pairing, Pair pair) {
    return &pairing->states_plus_one[pair.tally * pairing->base.order + pair.element];
}

static uint32_t state_of(const Pairing *pairing, Pair pair) {
    return *slot_of(pairing, pair) - 1;
}

// Puts the counter in front of the tallies' digits. False if there would be too many.
static bool add_counter(Pairing *pairing, Counter counter) {
    size_t low_count = pairing->tally_count, readings = counter.start + counter.period;
    size_t count = low_count * readings;
    if (count > MAX_TALLIES)
        return false;
    study_charge(pairing->study, count * count);
    uint16_t *sums = JOB_ARRAY(pairing->study->job, uint16_t, count * count), *out = sums;
    for (size_t first = 0; first < readings; first++) {
        for (size_t first_low = 0; first_low < low_count; first_low++) {
            for (size_t second = 0, reading = first; second < readings; second++) {
                for (size_t low = 0; low < low_count; low++)
                    *out++ =
                        (uint16_t)(reading * low_count + pairing->tally_sums[first_low * low_count + low]);
                reading = reading + 1 < readings ? reading + 1 : counter.start;
            }
        }
    }
    pairing->tally_sums = sums;
    pairing->tally_count = count;
    pairing->of_heaps[counter.heap] = (Pair){.tally = (uint16_t)low_count};
    return true;
}

static bool add_state(Pairing *pairing, Pair pair, Link least) {
    uint32_t *slot = slot_of(pairing, pair);
    if (*slot)
        return false;
    *BUFFER_PUSH(pairing->pairs, Pair) = pair;
    *BUFFER_PUSH(pairing->least, Link) = least;
    *slot = (uint32_t)BUFFER_COUNT(pairing->pairs, Pair);
    return true;
}

// Adding each heap in turn to all the positions so far, and to those that this makes, meets them in order.
// False if there are too many.
static bool find_states(Pairing *pairing) {
    add_state(pairing, (Pair){0}, (Link){0});
    for (uint32_t heap = 1; heap < pairing->heap_count; heap++) {
        Pair added = pairing->of_heaps[heap];
        if (!add_state(pairing, added, (Link){.heap = heap}))
            continue;
        for (uint32_t rest = 1; rest < BUFFER_COUNT(pairing->pairs, Pair); rest++)
            add_state(pairing, pair_times(pairing, added, BUFFER_ITEMS(pairing->pairs, Pair)[rest]),
                      (Link){.rest = rest, .heap = heap});
        study_charge(pairing->study, 4 * BUFFER_COUNT(pairing->pairs, Pair));
        if (BUFFER_COUNT(pairing->pairs, Pair) > MAX_STATES)
            return false;
    }
    return true;
}

// Each heap is counted, or covered by `base`. NULL if there are too many pairs.
static const Pairing *pairing_of(Study *study, Quotient base, size_t heap_count, const Counters *counters) {
    static const uint16_t no_counter[] = {0};
    Job *job = study->job;
    Pairing pairing = {.study = study,
                       .base = base,
                       .heap_count = heap_count,
                       .tally_count = 1,
                       .tally_sums = no_counter,
                       .of_heaps = JOB_ZEROS(job, Pair, heap_count),
                       .pairs = buffer_create(job),
                       .least = buffer_create(job)};
    for (size_t heap = 0; heap < size_min(heap_count, base.heap_count); heap++)
        pairing.of_heaps[heap].element = base.elements[heap];
    for (size_t i = 0; i < counters->count; i++)
        if (!add_counter(&pairing, counters->at[i]))
            return NULL;
    study_charge(study, 4 * heap_count + pairing.tally_count * base.order);
    pairing.states_plus_one = JOB_ZEROS(job, uint32_t, pairing.tally_count * base.order);
    return find_states(&pairing) ? job_copy(job, &pairing, 1, sizeof pairing) : NULL;
}

// ---- Who wins each state

// The distinct pairs of the options of those heaps that are in least positions.
typedef struct {
    const Pairing *pairing;
    Buffer *pairs;
    size_t *ends;        // by heap
    uint32_t *last_heap; // by state: the latest with such an option
    uint32_t heap;
} Options;

static void note_option(void *context, Pieces left) {
    Options *options = context;
    const Pairing *pairing = options->pairing;
    Pair pair = {0};
    for (size_t i = 0; i < left.count; i++)
        pair = pair_times(pairing, pair, pairing->of_heaps[left.numbers[i].word]);
    uint32_t *last_heap = &options->last_heap[state_of(pairing, pair)];
    if (*last_heap != options->heap)
        *BUFFER_PUSH(options->pairs, Pair) = pair;
    *last_heap = options->heap;
}

static Options options_of(const Pairing *pairing, const Machine *machine) {
    Job *job = pairing->study->job;
    Options options = {.pairing = pairing,
                       .pairs = buffer_create(job),
                       .ends = JOB_ZEROS(job, size_t, machine->heap_count),
                       .last_heap = JOB_ZEROS(job, uint32_t, machine->size)};
    for (options.heap = 1; options.heap < machine->heap_count; options.heap++) {
        if (machine->actions[options.heap])
            study_visit_options(pairing->study, options.heap, note_option, &options);
        options.ends[options.heap] = BUFFER_COUNT(options.pairs, Pair);
    }
    return options;
}

// The options of the state's least position come before it, and so do their states.
static bool has_losing_option(const Options *options, const bool *losing, size_t state) {
    const Pairing *pairing = options->pairing;
    const Link *least = BUFFER_ITEMS(pairing->least, Link);
    const Pair *moves = BUFFER_ITEMS(options->pairs, Pair);
    Pair larger = {0};
    for (uint32_t last_heap = 0; state > 0; state = least[state].rest) {
        uint32_t heap = least[state].heap;
        if (heap != last_heap) {
            Pair others = pair_times(pairing, larger, BUFFER_ITEMS(pairing->pairs, Pair)[least[state].rest]);
            study_charge(pairing->study, 10 + 2 * (options->ends[heap] - options->ends[heap - 1]));
            for (size_t i = options->ends[heap - 1]; i < options->ends[heap]; i++)
                if (losing[state_of(pairing, pair_times(pairing, moves[i], others))])
                    return true;
        }
        larger = pair_times(pairing, pairing->of_heaps[heap], larger);
        last_heap = heap;
    }
    return false;
}

static const uint32_t *action_of(const Pairing *pairing, Pair added) {
    size_t size = BUFFER_COUNT(pairing->pairs, Pair);
    study_charge(pairing->study, 3 * size);
    uint32_t *action = JOB_ARRAY(pairing->study->job, uint32_t, size);
    for (size_t state = 0; state < size; state++)
        action[state] =
            state_of(pairing, pair_times(pairing, added, BUFFER_ITEMS(pairing->pairs, Pair)[state]));
    return action;
}

static Machine machine_of(const Pairing *pairing) {
    Job *job = pairing->study->job;
    size_t size = BUFFER_COUNT(pairing->pairs, Pair);
    bool *losing = JOB_ZEROS(job, bool, size);
    uint32_t *states = JOB_ZEROS(job, uint32_t, pairing->heap_count);
    const uint32_t **actions = JOB_ZEROS(job, const uint32_t *, pairing->heap_count);
    Machine machine = {.size = size,
                       .heap_count = pairing->heap_count,
                       .least = BUFFER_ITEMS(pairing->least, Link),
                       .losing = losing,
                       .states = states,
                       .actions = actions};
    for (size_t heap = 1; heap < pairing->heap_count; heap++) {
        states[heap] = state_of(pairing, pairing->of_heaps[heap]);
        if (machine.least[states[heap]].heap == heap)
            actions[heap] = action_of(pairing, pairing->of_heaps[heap]);
    }
    Options options = options_of(pairing, &machine);
    for (size_t state = 1; state < size; state++)
        losing[state] = !has_losing_option(&options, losing, state);
    return machine;
}

static void guess_from(Study *study, const Pairing *pairing, Guess *guess) {
    if (!pairing)
        study_give_up(study);
    Machine machine = machine_of(pairing);
    machine_reduce(study, &machine, guess);
}

// ---- Which heaps to count

void guess_fewer_heaps(Study *study, Quotient quotient, size_t heap_count, Guess *guess) {
    guess_from(study, pairing_of(study, quotient, heap_count, &(Counters){0}), guess);
}

void guess_next_heap(Study *study, Quotient quotient, Guess *guess) {
    Counters counters = {.at = {{.heap = (uint32_t)quotient.heap_count, .start = 2, .period = 2}},
                         .count = 1};
    guess_from(study, pairing_of(study, quotient, quotient.heap_count + 1, &counters), guess);
}

static size_t copies_in(Heaps position, uint32_t heap) {
    size_t copies = 0;
    for (size_t i = 0; i < position.count; i++)
        copies += position.heaps[i] == heap;
    return copies;
}

// The least counter that tells the powers of the heap's element apart.
static Counter counter_in(Job *job, const Quotient *base, uint32_t heap) {
    size_t *exponents_plus_one = JOB_ZEROS(job, size_t, base->order), count = 0;
    Element power = 0;
    for (; !exponents_plus_one[power]; power = quotient_times(base, power, base->elements[heap]))
        exponents_plus_one[power] = ++count;
    size_t start = exponents_plus_one[power] - 1;
    return (Counter){.heap = heap, .start = start, .period = count - start};
}

// A counter that forgets nothing of `base`, and tells `copies` from fewer. A high count overshoots, so that
// an infinite quotient comes to the limits in few steps.
static Counter counter_for(Job *job, const Quotient *base, uint32_t heap, size_t copies, size_t period) {
    Counter counter = counter_in(job, base, heap);
    counter.start = size_max(counter.start, size_max(copies + copies / 8, 2));
    size_t step = counter.period;
    while (counter.period % (period <= copies ? period : 2) != 0)
        counter.period += step;
    return counter;
}

// The largest heap of which the position has more copies than the least one with its pair; 0 if it is that.
static uint32_t telling_heap(const Pairing *pairing, Heaps position) {
    const Link *least = BUFFER_ITEMS(pairing->least, Link);
    Pair pair = {0};
    for (size_t i = 0; i < position.count; i++)
        pair = pair_times(pairing, pair, pairing->of_heaps[position.heaps[i]]);
    size_t state = state_of(pairing, pair);
    for (size_t i = 0; i < position.count; i++, state = least[state].rest)
        if (least[state].heap != position.heaps[i])
            return position.heaps[i];
    return 0;
}

// A pairing in which a mistake is the least position of its pair, so that the rules decide it.
typedef struct {
    const Pairing *pairing; // NULL if that takes too many pairs
    size_t most_copies;     // of a counted heap in the mistake
} Remedy;

static Remedy find_remedy(Study *study, const Quotient *base, Heaps mistake, size_t period) {
    Remedy remedy = {0};
    JobMark mark = job_mark(study->job);
    for (Counters counters = {0};; job_rewind(study->job, mark)) {
        remedy.pairing = pairing_of(study, *base, base->heap_count, &counters);
        uint32_t heap = remedy.pairing ? telling_heap(remedy.pairing, mistake) : 0;
        if (!heap)
            return remedy;
        size_t copies = copies_in(mistake, heap);
        remedy.most_copies = size_max(remedy.most_copies, copies);
        counters.at[counters.count++] = counter_for(study->job, base, heap, copies, period);
    }
}

// With the right period most of a heap's powers merge again, so the best is the one of least order. Trials
// are dear, so they end once one would shrink the guess.
static size_t best_period(Study *study, const Quotient *base, Heaps mistake, size_t longest) {
    size_t best = 2, least_order = SIZE_MAX;
    JobMark mark = job_mark(study->job);
    for (size_t period = 2; period <= longest && least_order >= base->order; period += 2) {
        const Pairing *pairing = find_remedy(study, base, mistake, period).pairing;
        if (!pairing)
            break;
        Machine machine = machine_of(pairing);
        size_t order = machine_order(study, &machine);
        if (order < least_order) {
            least_order = order;
            best = period;
        }
        job_rewind(study->job, mark);
    }
    return best;
}

// Most powers repeat with the period 2. Many copies of a heap in a mistake hint at a longer one.
void guess_correct(Study *study, Guess *guess, Heaps mistake) {
    Quotient base = guess_quotient(guess);
    Remedy remedy = find_remedy(study, &base, mistake, 2);
    if (remedy.most_copies >= 4) {
        size_t period = best_period(study, &base, mistake, size_min(remedy.most_copies, MAX_TRIED_PERIOD));
        remedy = period > 2 ? find_remedy(study, &base, mistake, period) : remedy;
    }
    guess_from(study, remedy.pairing, guess);
}
