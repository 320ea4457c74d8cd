// Place values and greedy digits. With a 1 imagined before the first place value, Ostrowski's rule gives the
// second too.
#include "grundy/numeration.h"

static Int next_place(Job *job, Numeration numeration, Int last, Int before) {
    job_charge(job, 4);
    Int place = int_mul(job, last, int_of(numeration.times));
    return numeration.is_ostrowski ? int_add(job, place, before) : place;
}

const Int *numeration_places(Job *job, Numeration numeration, size_t count) {
    Int *places = JOB_ARRAY(job, Int, count);
    for (size_t i = 0; i < count; i++)
        places[i] =
            i == 0 ? int_of(1) : next_place(job, numeration, places[i - 1], places[i > 1 ? i - 2 : 0]);
    return places;
}

size_t numeration_word_places(Numeration numeration, uint64_t n, uint64_t places[NUMERATION_WORD_DIGITS]) {
    size_t count = 0;
    for (uint64_t place = 1, before = 1; place <= n; before = places[count - 1]) {
        places[count++] = place;
        if (__builtin_mul_overflow(place, numeration.times, &place) ||
            __builtin_add_overflow(place, numeration.is_ostrowski ? before : 0, &place))
            break;
    }
    return count;
}

static Digits write_word(Job *job, Numeration numeration, uint64_t n) {
    uint64_t places[NUMERATION_WORD_DIGITS];
    size_t length = numeration_word_places(numeration, n, places);
    uint8_t *digits = JOB_ARRAY(job, uint8_t, length);
    job_charge(job, 4 * length);
    for (size_t i = length; i-- > 0;)
        digits[i] = (uint8_t)numeration_take_digit(numeration, &n, places[i]);
    return (Digits){digits, length};
}

Digits numeration_write(Job *job, Numeration numeration, Int n) {
    if (!n.big)
        return write_word(job, numeration, (uint64_t)n.word);
    size_t length = 2 * int_bit_length(n); // enough, since place values at least double in two steps
    uint8_t *digits = JOB_ZEROS(job, uint8_t, length);
    JobMark mark = job_mark(job);
    const Int *places = numeration_places(job, numeration, length);
    while (int_less(n, places[length - 1]))
        length--;
    for (size_t i = length; i-- > 0;)
        for (; !int_less(n, places[i]); digits[i]++)
            n = int_sub(job, n, places[i]);
    job_rewind(job, mark);
    return (Digits){digits, length};
}
