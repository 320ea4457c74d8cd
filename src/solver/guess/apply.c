// Following a pattern from a large heap down to its table, and carrying the value back up.
//
// A step shrinks the heap by about one part in MAX_RECURSIVE_MODULUS or more, so a digit takes at most 73.
#include "grundy/guess.h"

enum { WORK_PER_STEP = 30, WORK_PER_LIMB = 3 };

static void scale_and_add(Job *job, mpz_ptr n, int64_t factor, int64_t addend) {
    job_charge(job, WORK_PER_STEP + WORK_PER_LIMB * mpz_size(n));
    mpz_mul_ui(n, n, (unsigned long)factor);
    if (addend < 0)
        mpz_sub_ui(n, n, (unsigned long)-addend);
    else
        mpz_add_ui(n, n, (unsigned long)addend);
}

// Turns the heap `n` into the first value that needs no other, and lists the residues on the way in `steps`.
static void descend(Job *job, const Pattern *pattern, mpz_ptr n, Buffer *steps) {
    while (mpz_cmp_ui(n, pattern->count) >= 0) {
        size_t residue = mpz_fdiv_q_ui(n, n, pattern->modulus);
        Case formula = pattern->cases[residue];
        scale_and_add(job, n, formula.slope, formula.offset);
        if (!formula.factor)
            return;
        *BUFFER_PUSH(steps, uint8_t) = (uint8_t)residue;
    }
    mpz_set_ui(n, pattern->values[mpz_get_ui(n)]);
}

bool pattern_value(Job *job, const Pattern *pattern, Int heap, Int *value) {
    mpz_ptr n = int_scratch(job, heap);
    Buffer *steps = buffer_create(job);
    descend(job, pattern, n, steps);
    for (size_t i = steps->size; i-- > 0;) {
        Case formula = pattern->cases[BUFFER_ITEMS(steps, uint8_t)[i]];
        scale_and_add(job, n, formula.factor, formula.addend);
        if (mpz_sgn(n) < 0)
            return false;
        // GMP may count one digit too many.
        if (mpz_sizeinbase(n, 10) > MAX_GUESS_DIGITS + 1)
            job_fail(
                job,
                (Fault){
                    .code = ERROR_TOO_LARGE, .reason = "value", .pointer = "/at", .limit = MAX_GUESS_DIGITS},
                "At the heap %s the pattern reaches a value of more than %d digits. Try a smaller heap.",
                int_brief(job, heap), MAX_GUESS_DIGITS);
    }
    *value = int_from_mpz(job, n);
    return true;
}
