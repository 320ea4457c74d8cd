// Distances in Nim. The loser can always take one stone so that the winner must answer with one, so a losing
// position lasts as many moves as it has stones. The quickest win is then the one that takes most.
#include "distance.h"

typedef struct {
    size_t index;
    Int take;
} Take;

// The heaps, with one of them replaced.
typedef struct {
    const NimHeaps *nim;
    size_t changed;
    Int left;
} Heaps;

NimHeaps nim_heaps_of(Job *job, const Analysis *analysis) {
    NimHeaps nim = {.heaps = analysis->values,
                    .count = position_size(analysis->position),
                    .nim_sum = analysis->total.grundy};
    IntTotal stones = int_total_create(job);
    job_charge(job, 2 * nim.count);
    for (size_t i = 0; i < nim.count; i++)
        int_total_add(&stones, nim.heaps[i].grundy);
    nim.stones = int_total_sum(job, &stones);
    return nim;
}

// The first of the largest takes that cancel `nim_sum`, which is not 0. None is larger than that sum.
static Take largest_take(Job *job, Heaps heaps, Int nim_sum) {
    Take best = {0};
    size_t top_limb = (int_bit_length(nim_sum) - 1) / 64, top_bit = (int_bit_length(nim_sum) - 1) % 64;
    for (size_t i = 0; i < heaps.nim->count && int_less(best.take, nim_sum); i++) {
        Int heap = i == heaps.changed ? heaps.left : heaps.nim->heaps[i].grundy;
        job_charge(job, 3);
        if (!heap.big && !nim_sum.big) {
            int64_t take = heap.word - (heap.word ^ nim_sum.word);
            best = take > best.take.word ? (Take){i, int_of(take)} : best;
        } else if (int_limb(heap, top_limb) >> top_bit & 1) {
            JobMark mark = job_mark(job);
            Int take = int_sub(job, heap, int_xor(job, heap, nim_sum));
            if (int_less(best.take, take))
                best = (Take){i, take};
            else
                job_rewind(job, mark);
        }
    }
    return best;
}

static Int distance_of(Job *job, Heaps heaps, Int stones, Int nim_sum) {
    if (int_is(nim_sum, 0))
        return stones;
    return int_plus(job, int_sub(job, stones, largest_take(job, heaps, nim_sum).take), 1);
}

static Heaps unchanged(const NimHeaps *nim) {
    return (Heaps){.nim = nim, .changed = nim->count};
}

Int nim_distance(Job *job, const NimHeaps *nim) {
    return distance_of(job, unchanged(nim), nim->stones, nim->nim_sum);
}

Int nim_distance_after(Job *job, const NimHeaps *nim, size_t index, Int left) {
    Int heap = nim->heaps[index].grundy;
    return distance_of(job, (Heaps){nim, index, left}, int_sub(job, nim->stones, int_sub(job, heap, left)),
                       int_xor(job, nim->nim_sum, int_xor(job, heap, left)));
}

// Taking 1 flips a heap's lowest set bit and all below. The answer is in another heap with that bit, and
// takes only 1 if the bit is that heap's lowest too. So the bit must be the lowest in every heap that has it.
static size_t first_to_hold_out(Job *job, const NimHeaps *nim) {
    mpz_ptr higher_bits = int_scratch(job, int_of(0)), bits = int_scratch(job, int_of(0));
    for (size_t i = 0; i < nim->count; i++) {
        job_charge(job, 30 + int_bit_length(nim->heaps[i].grundy) / 32);
        int_store(bits, nim->heaps[i].grundy);
        if (mpz_sgn(bits) > 0)
            mpz_clrbit(bits, mpz_scan1(bits, 0));
        mpz_ior(higher_bits, higher_bits, bits);
    }
    for (size_t i = 0;; i++) {
        job_charge(job, 20);
        int_store(bits, nim->heaps[i].grundy);
        if (mpz_sgn(bits) > 0 && !mpz_tstbit(higher_bits, mpz_scan1(bits, 0)))
            return i;
    }
}

Int nim_best_take(Job *job, const NimHeaps *nim, size_t *index) {
    Take best = int_is(nim->nim_sum, 0) ? (Take){first_to_hold_out(job, nim), int_of(1)}
                                        : largest_take(job, unchanged(nim), nim->nim_sum);
    *index = best.index;
    return best.take;
}
