// The Grundy values of Moore's Nim have formulas in three cases: with k = 1 it is Nim, up to k heaps are like
// one heap, and k + 1 are in one_spare.c. Other small positions get a table of all those within them.
#include "moore.h"

#include "grundy/cache.h"

enum { MAX_POSITIONS = 10000, MAX_HEAPS = 13 }; // 2^14 is more than that

// The positions within one, numbered with a digit for each heap that is not empty.
typedef struct {
    char kind[sizeof "moore\0\0"];
    uint32_t reach, count;
    uint32_t heaps[MAX_HEAPS], strides[MAX_HEAPS + 1]; // the last stride is the count of positions
} Numbering;

static bool number_positions(const Rules *rules, Piece heaps, Numbering *numbering) {
    *numbering = (Numbering){.kind = "moore", .reach = (uint32_t)moore_reach(rules), .strides = {1}};
    for (size_t i = 0; i < piece_width(heaps); i++) {
        uint32_t stride = numbering->strides[numbering->count];
        if (!int_below(heaps.at[i], MAX_POSITIONS / stride))
            return false;
        if (heaps.at[i].word > 0) {
            numbering->heaps[numbering->count++] = (uint32_t)heaps.at[i].word;
            numbering->strides[numbering->count] = stride * (uint32_t)(heaps.at[i].word + 1);
        }
    }
    return true;
}

typedef struct {
    const Numbering *numbering;
    uint16_t *values, *seen; // `seen` has, by value, the last position with such an option
    uint16_t position;
    uint32_t heaps[MAX_HEAPS];
} Filling;

// Marks what is left by taking from `option` in up to `reach` of the heaps from `first` on.
static void mark_options(Filling *filling, uint32_t option, size_t first, uint32_t reach) {
    for (size_t i = first; i < filling->numbering->count; i++) {
        for (uint32_t take = 1, stride = filling->numbering->strides[i]; take <= filling->heaps[i]; take++) {
            filling->seen[filling->values[option - take * stride]] = filling->position;
            if (reach > 1 && i + 1 < filling->numbering->count)
                mark_options(filling, option - take * stride, i + 1, reach - 1);
        }
    }
}

static void fill(Job *job, Lease *lease, const void *none, void *context) {
    const Numbering *numbering = context;
    size_t count = numbering->strides[numbering->count];
    Filling filling = {numbering, lease_draft(job, lease, count * sizeof(uint16_t)),
                       JOB_ZEROS(job, uint16_t, count + 1)};
    filling.values[0] = 0;
    for (filling.position = 1; filling.position < count; filling.position++) {
        job_charge(job, filling.position);
        for (size_t i = 0; i < numbering->count; i++)
            filling.heaps[i] = filling.position % numbering->strides[i + 1] / numbering->strides[i];
        mark_options(&filling, filling.position, 0, numbering->reach);
        uint16_t least = 0;
        while (filling.seen[least] == filling.position)
            least++;
        filling.values[filling.position] = least;
    }
    lease_publish(lease, count * sizeof(uint16_t), 1);
}

// The value after the takes, which may be NULL; opaque if the position is not small.
static Value tabled_value(Job *job, const Rules *rules, Piece heaps, const Int *takes) {
    Numbering numbering;
    if (!number_positions(rules, heaps, &numbering))
        return value_opaque();
    size_t number = numbering.strides[numbering.count] - 1;
    for (size_t i = 0, digit = 0; takes && i<piece_width(heaps); digit += heaps.at[i++].word> 0)
        number -= (size_t)takes[i].word * numbering.strides[digit];
    JobMark mark = job_mark(job);
    const uint16_t *values = lease_require(job, lease_open(job, &numbering, sizeof numbering),
                                           (Need){.grow = fill, .context = &numbering});
    Value value = value_finite(int_of(values[number]));
    job_rewind(job, mark);
    return value;
}

size_t moore_heap_count(Piece heaps) {
    size_t count = 0;
    for (size_t i = 0; i < piece_width(heaps); i++)
        count += !int_is(heaps.at[i], 0);
    return count;
}

static bool has_formula(const Rules *rules, Piece heaps) {
    return moore_reach(rules) == 1 || moore_heap_count(heaps) <= moore_reach(rules) + 1;
}

static Int value_by_formula(Job *job, const Rules *rules, Piece heaps) {
    if (one_spare_applies(rules, heaps))
        return one_spare_value(job, rules, heaps);
    bool is_nim = moore_reach(rules) == 1;
    IntTotal total = int_total_create(job);
    for (size_t i = 0; i < piece_width(heaps); i++)
        (is_nim ? int_total_xor : int_total_add)(&total, heaps.at[i]);
    return is_nim ? int_total_nim_sum(job, &total) : int_total_sum(job, &total);
}

// The solver asks only about positions that win.
Value moore_value(Job *job, const Rules *rules, Piece heaps) {
    job_charge(job, 5 * piece_width(heaps));
    if (has_formula(rules, heaps))
        return value_finite(value_by_formula(job, rules, heaps));
    Value value = tabled_value(job, rules, heaps, NULL);
    return value.kind == VALUE_FINITE ? value : value_other_than(int_of(0));
}

Value moore_value_after(Job *job, const Rules *rules, Piece heaps, Value before, const Move *move) {
    return has_formula(rules, heaps) ? value_opaque() : tabled_value(job, rules, heaps, move->payload.at);
}

Move moore_take_in_order(Job *job, Piece heaps, Int amount, Int floor) {
    Int *takes = JOB_ZEROS(job, Int, piece_width(heaps));
    // Counted down in place, since a long amount may be spread over a million short heaps.
    mpz_ptr wanted = int_scratch(job, amount), take = int_scratch(job, int_of(0));
    for (size_t i = 0; i < piece_width(heaps) && mpz_sgn(wanted) > 0; i++) {
        job_charge(job, 20);
        if (!int_less(floor, heaps.at[i]))
            continue;
        takes[i] = int_sub(job, heaps.at[i], floor);
        int_store(take, takes[i]);
        if (mpz_cmp(wanted, take) < 0)
            takes[i] = int_from_mpz(job, wanted);
        mpz_sub(wanted, wanted, take);
    }
    return moore_move(takes, piece_width(heaps));
}

static Finding find_nim_move(Job *job, Piece heaps, Int change, Move *move) {
    for (size_t i = 0; i < piece_width(heaps) && int_sign(change) > 0; i++) {
        if (int_bit(heaps.at[i], int_bit_length(change) - 1)) {
            Int *takes = JOB_ZEROS(job, Int, piece_width(heaps));
            takes[i] = int_sub(job, heaps.at[i], int_xor(job, heaps.at[i], change));
            *move = moore_move(takes, piece_width(heaps));
            return FIND_FOUND;
        }
    }
    return FIND_NONE;
}

Finding moore_find_move(Job *job, const Rules *rules, Piece heaps, Int target, Move *move) {
    if (int_is(target, 0)) {
        if (columns_outcome(job, rules, heaps) == VERDICT_LOSE)
            return FIND_NONE;
        *move = columns_move(job, rules, heaps);
        return FIND_FOUND;
    }
    job_charge(job, 5 * piece_width(heaps));
    if (!has_formula(rules, heaps))
        return FIND_DECLINED;
    if (one_spare_applies(rules, heaps))
        return one_spare_find_move(job, rules, heaps, target, move);
    Int value = value_by_formula(job, rules, heaps);
    if (moore_reach(rules) == 1)
        return find_nim_move(job, heaps, int_xor(job, value, target), move);
    if (!int_less(target, value))
        return FIND_NONE;
    *move = moore_take_in_order(job, heaps, int_sub(job, value, target), int_of(0));
    return FIND_FOUND;
}
