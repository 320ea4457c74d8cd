#include "grundy/guess.h"

#include "../first_values.h"

bool pattern_guess(Job *job, const Rules *rules, Int max_heap, Pattern *pattern) {
    Int heap = int_of(0);
    FirstValues first = first_values_open(job, rules, SEEK_VALUES, piece_of(&heap, 1), max_heap);
    first_values_gather(job, &first);
    return pattern_find(job, BUFFER_ITEMS(first.values, uint32_t), first.wanted, pattern);
}
