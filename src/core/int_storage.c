// Ways for long loops to work with big numbers without leaving a trail of them in the job's memory.
#include "grundy/int.h"

IntTotal int_total_create(Job *job) {
    return (IntTotal){.big = int_scratch(job, int_of(0))};
}

void int_total_add(IntTotal *total, Int n) {
    int64_t sum;
    if (n.big)
        mpz_add(total->big, total->big, n.big);
    else if (__builtin_add_overflow(total->word, n.word, &sum))
        mpz_add_ui(total->big, total->big, (unsigned long)n.word);
    else
        total->word = sum;
}

void int_total_xor(IntTotal *total, Int n) {
    if (n.big)
        mpz_xor(total->big, total->big, n.big);
    else
        total->word ^= n.word;
}

Int int_total_sum(Job *job, const IntTotal *total) {
    return int_plus(job, int_from_mpz(job, total->big), total->word);
}

Int int_total_nim_sum(Job *job, const IntTotal *total) {
    return int_xor(job, int_from_mpz(job, total->big), int_of(total->word));
}

void int_rewind_keeping(Job *job, JobMark mark, Buffer *room, Int *numbers, size_t count) {
    room->size = 0;
    for (Int *n = numbers; n < numbers + count; n++) {
        if (n->big) {
            buffer_append(room, mpz_limbs_read(n->big), mpz_size(n->big) * sizeof(mp_limb_t));
            n->word = mpz_sgn(n->big) * (int64_t)mpz_size(n->big);
        }
    }
    job_rewind(job, mark);
    size_t limbs_used = 0;
    for (Int *n = numbers; n < numbers + count; n++) {
        if (n->big) {
            mpz_t view;
            mpz_roinit_n(view, BUFFER_ITEMS(room, mp_limb_t) + limbs_used, n->word);
            limbs_used += mpz_size(view);
            *n = int_from_mpz(job, view);
        }
    }
}
