// The limits of the work on automata, and its memory.
#include "nodes.h"

Workshop *workshop_create(Job *job, Numeration numeration, uint64_t effort) {
    Workshop *shop = JOB_NEW(job, Workshop);
    *shop = (Workshop){job, numeration, effort, buffer_create(job)};
    return shop;
}

void workshop_fail_effort(Workshop *shop) {
    shop->effort = 0;
    job_fail(shop->job, (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_effort"},
             "The automata need more work than is allowed for them.");
}

void workshop_fail_states(Workshop *shop) {
    job_fail(shop->job,
             (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_states", .limit = AUTOMATON_MAX_NODES},
             "An automaton needs more than %d states.", AUTOMATON_MAX_NODES);
}

void workshop_fail_tracks(Workshop *shop, unsigned limit) {
    job_fail(shop->job, (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_tracks", .limit = limit},
             "An automaton needs to read more than %u numbers at once.", limit);
}

Tracks workshop_track(Workshop *shop, size_t number) {
    if (number >= AUTOMATON_TRACKS)
        workshop_fail_tracks(shop, AUTOMATON_TRACKS);
    return TRACK(number);
}

const Automaton *automaton_keep(Workshop *shop, JobMark mark, const Automaton *a) {
    size_t size = automaton_size(a);
    workshop_charge(shop, 50 + size / 8);
    shop->room->size = 0;
    buffer_append(shop->room, a, size);
    job_rewind(shop->job, mark);
    return job_copy(shop->job, shop->room->data, size, 1);
}
