// A repeating digit can leave any total of one class, up to the heap less the cycle's start. So it is enough
// to know which values each class of totals has made so far. And whatever repeating takes leave of one heap,
// they also leave of each later heap of its class, so a value is found once for a class and then remembered.
#include "octal_cycle.h"

#include "grundy/bits.h"

Cycle *cycle_create(Job *job, const OctalCode *code, const uint16_t *values) {
    Cycle *cycle = JOB_NEW(job, Cycle);
    *cycle = (Cycle){.code = code,
                     .values = values,
                     .splits = octal_bits_from(code, octal_cycle_start(code)) >= LEAVES_TWO,
                     .totals = 1,
                     .singles = buffer_create(job),
                     .pairs = buffer_create(job),
                     .pair_total = buffer_create(job),
                     .reached = buffer_create(job)};
    return cycle;
}

static void add_zeros(Buffer *buffer, size_t size) {
    memset(buffer_extend(buffer, size), 0, size);
}

void cycle_widen(Cycle *cycle, size_t bound) {
    size_t added = (bound - cycle->bound) * cycle->code->cycle;
    add_zeros(cycle->singles, added / 8);
    add_zeros(cycle->pairs, added / 8);
    add_zeros(cycle->reached, added / 8);
    add_zeros(cycle->pair_total, cycle->splits ? added * sizeof(uint32_t) : 0);
    cycle->bound = bound;
}

// The word that holds this value for the class of `number`.
static uint64_t *word_of(const Cycle *cycle, const Buffer *sets, size_t number, size_t value) {
    return BUFFER_ITEMS(sets, uint64_t) + value / 64 * cycle->code->cycle + number % cycle->code->cycle;
}

void cycle_add_total(Job *job, Cycle *cycle, const uint64_t *pairs, size_t pair_bound) {
    job_charge(job, 10 + pair_bound / 64);
    size_t total = cycle->totals++, classes = cycle->code->cycle, class = total % classes;
    set_add(word_of(cycle, cycle->singles, total, cycle->values[total]), cycle->values[total] % 64);
    uint64_t *known = word_of(cycle, cycle->pairs, total, 0);
    uint32_t *pair_total = BUFFER_ITEMS(cycle->pair_total, uint32_t);
    for (size_t word = 0; word < pair_bound / 64; word++, known += classes) {
        for (uint64_t fresh = pairs[word] & ~*known; fresh; fresh &= fresh - 1)
            pair_total[(64 * word + bits_lowest(fresh)) * classes + class] = (uint32_t)total;
        *known |= pairs[word];
    }
}

void cycle_add_options(const Cycle *cycle, size_t heap, uint64_t *options) {
    const uint64_t *reached = word_of(cycle, cycle->reached, heap, 0);
    for (size_t word = 0, classes = cycle->code->cycle; word < cycle->bound / 64; word++)
        options[word] |= reached[word * classes];
}

// Whether three heaps have this XOR and a total of the class of `most`, up to it. One of them has at most a
// third.
static bool three_reach(Job *job, const Cycle *cycle, size_t most, size_t value) {
    const uint32_t *pair_total = BUFFER_ITEMS(cycle->pair_total, uint32_t);
    size_t classes = cycle->code->cycle, class = most % classes;
    job_charge(job, most / 3);
    for (size_t part = 1; 3 * part <= most; part++) {
        class = (class ? class : classes) - 1;
        size_t total = pair_total[(value ^ cycle->values[part]) * classes + class];
        if (total && total + part <= most)
            return true;
    }
    return false;
}

bool cycle_reaches(Job *job, Cycle *cycle, size_t heap, size_t value) {
    const OctalCode *code = cycle->code;
    job_charge(job, 10 * code->cycle);
    for (size_t take = octal_cycle_start(code); take < size_min(code->length, heap); take++) {
        unsigned digit = code->digits[take];
        size_t most = heap - take;
        if ((digit & LEAVES_ONE && set_has(word_of(cycle, cycle->singles, most, value), value % 64)) ||
            (digit & LEAVES_TWO && set_has(word_of(cycle, cycle->pairs, most, value), value % 64)) ||
            (digit & LEAVES_THREE && three_reach(job, cycle, most, value))) {
            set_add(word_of(cycle, cycle->reached, heap, value), value % 64);
            return true;
        }
    }
    return false;
}
