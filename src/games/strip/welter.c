// The value is the XOR of all the squares and, for each pair at the distance d, of d XOR (d - 1). That term
// has bit k set exactly when 2^k divides d, so bit k of the value depends only on the squares' bits up to k.
#include "welter.h"

#include "grundy/bits.h"
#include "grundy/order.h"

// How many times 2 divides the distance between two different squares.
static size_t twos_between(Int a, Int b) {
    size_t limb = 0;
    while (int_limb(a, limb) == int_limb(b, limb))
        limb++;
    return 64 * limb + bits_lowest(int_limb(a, limb) ^ int_limb(b, limb));
}

// Flips, for each other square before `end`, the entry of `odd` for its distance from `square`.
static void tally_distances(Job *job, const Int *squares, size_t end, size_t skipped, Int square, bool *odd) {
    for (size_t i = 0; i < end; i++) {
        size_t twos = i == skipped ? 0 : twos_between(squares[i], square);
        job_charge(job, 3 + twos / 32);
        odd[twos] ^= i != skipped;
    }
}

// The XOR of the terms of the distances tallied.
static Int terms_of(Job *job, const bool *odd, size_t bits) {
    job_charge(job, bits);
    uint64_t *limbs = JOB_ZEROS(job, uint64_t, bits / 64 + 1), is_set = 0;
    for (size_t bit = bits; bit-- > 0;)
        limbs[bit / 64] |= (is_set ^= odd[bit]) << bit % 64;
    return int_from_limbs(job, limbs, bits / 64 + 1);
}

Int welter_value(Job *job, const Int *squares, size_t count) {
    size_t bits = ints_bit_length(squares, count) + 1;
    bool *odd = JOB_ZEROS(job, bool, bits);
    IntTotal total = int_total_create(job);
    for (size_t i = 0; i < count; i++) {
        int_total_xor(&total, squares[i]);
        tally_distances(job, squares, i, SIZE_MAX, squares[i], odd);
    }
    return int_xor(job, int_total_nim_sum(job, &total), terms_of(job, odd, bits));
}

Int welter_share(Job *job, const Int *squares, size_t count, size_t coin, Int square) {
    size_t bits = ints_bit_length(squares, count) + 1;
    bool *odd = JOB_ZEROS(job, bool, bits);
    tally_distances(job, squares, count, coin, square, odd);
    return int_xor(job, square, terms_of(job, odd, bits));
}

static bool all_have_limb(const Int *const *squares, size_t count, size_t index, uint64_t limb) {
    while (count > 0 && int_limb(*squares[count - 1], index) == limb)
        count--;
    return count == 0;
}

// Bit k of the share is that of the square, flipped for each other coin that agrees with it below k. So the
// bits follow from the lowest up. A coin that agrees to the end stands on the square.
Int welter_square(Job *job, const Int *squares, size_t count, size_t coin, Int share) {
    size_t bits = size_max(ints_bit_length(squares, count), int_bit_length(share)), agreeing = 0;
    uint64_t *limbs = JOB_ARRAY(job, uint64_t, bits / 64 + 1);
    for (size_t limb = 0; limb <= bits / 64; limb++)
        limbs[limb] = int_limb(share, limb);
    const Int **others = JOB_ARRAY(job, const Int *, count);
    for (size_t i = 0; i < count; i++)
        if (i != coin)
            others[agreeing++] = &squares[i];
    for (size_t bit = 0; agreeing > 0; bit++) {
        if (bit >= bits)
            return int_of(-1);
        job_charge(job, 3 * agreeing);
        // Multiples of a large number agree in many whole limbs.
        uint64_t whole = agreeing % 2 ? ~limbs[bit / 64] : limbs[bit / 64];
        if (bit % 64 == 0 && all_have_limb(others, agreeing, bit / 64, whole)) {
            limbs[bit / 64] = whole;
            bit += 63;
            continue;
        }
        limbs[bit / 64] ^= (uint64_t)(agreeing % 2) << bit % 64;
        size_t kept = 0;
        for (size_t i = 0; i < agreeing; i++)
            if (!((int_limb(*others[i], bit / 64) ^ limbs[bit / 64]) >> bit % 64 & 1))
                others[kept++] = others[i];
        agreeing = kept;
    }
    Int square = int_from_limbs(job, limbs, bits / 64 + 1);
    return int_less(square, squares[coin]) ? square : int_of(-1);
}
