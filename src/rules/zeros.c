#include "zeros.h"

#include "translation.h"

#include <stdlib.h>

// Until both ones have been read, the state is the lead so far: 0, 1, …, cap, and then −cap, …, −1. One more
// state follows if the lead was right.
const Automaton *zeros_lead(Foundry *foundry, unsigned left, unsigned right, int lead, bool is_exact) {
    size_t radix = numeration_radix(foundry->numeration), letters = radix * radix;
    int cap = abs(lead) + 1, round = 2 * cap + 1;
    size_t states = (size_t)round + 1;
    uint32_t *next = JOB_ARRAY(foundry->job, uint32_t, states * letters);
    bool *accepts = JOB_ZEROS(foundry->job, bool, states);
    memset(next, 0xFF, states * letters * sizeof *next);
    for (int so_far = -cap; so_far <= cap; so_far++) {
        uint32_t *row = next + (size_t)((so_far + round) % round) * letters;
        int further = abs(so_far) == cap ? so_far : so_far + (so_far > 0) - (so_far < 0);
        row[0] = (uint32_t)((further + round) % round);
        if (so_far == 0) {
            row[radix] = 1;
            row[1] = (uint32_t)round - 1;
        }
        if (is_exact ? so_far == lead : so_far >= lead)
            row[(so_far <= 0) * radix + (so_far >= 0)] = (uint32_t)round;
    }
    next[(size_t)round * letters] = (uint32_t)round;
    accepts[round] = true;
    return automaton_of_table(foundry, (TransitionTable){TRACK(left) | TRACK(right), next, accepts});
}

const Automaton *zeros_counted(Foundry *foundry, const Automaton *a, unsigned track, unsigned most) {
    const Int *places = numeration_places(foundry->job, foundry->numeration, most + 1);
    JobMark mark = job_mark(foundry->job);
    const Automaton *pairs = automaton_none(foundry, 0);
    for (unsigned zeros = 0; zeros <= most; zeros++) {
        const Automaton *pair = automaton_and(foundry, automaton_number(foundry, track, places[zeros]),
                                              automaton_number(foundry, track + 1, int_of(zeros)));
        pairs = automaton_keep(foundry, mark, automaton_or(foundry, pairs, pair));
    }
    return track_moved(foundry, automaton_exists(foundry, TRACK(track), automaton_and(foundry, a, pairs)),
                       track + 1, track);
}
