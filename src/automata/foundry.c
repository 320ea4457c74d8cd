// The limits of the work on automata, and its memory.
#include "nodes.h"

Foundry *foundry_create(Job *job, Numeration numeration, uint64_t effort) {
    Foundry *foundry = JOB_NEW(job, Foundry);
    *foundry = (Foundry){job, numeration, effort, buffer_create(job)};
    return foundry;
}

void foundry_fail_effort(Foundry *foundry) {
    foundry->effort = 0;
    job_fail(foundry->job, (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_effort"},
             "The automata need more work than is allowed for them.");
}

void foundry_fail_states(Foundry *foundry) {
    job_fail(foundry->job,
             (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_states", .limit = AUTOMATON_MAX_NODES},
             "An automaton needs more than %d states.", AUTOMATON_MAX_NODES);
}

void foundry_fail_tracks(Foundry *foundry, unsigned limit) {
    job_fail(foundry->job, (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_tracks", .limit = limit},
             "An automaton needs to read more than %u numbers at once.", limit);
}

Tracks foundry_track(Foundry *foundry, size_t number) {
    if (number >= AUTOMATON_TRACKS)
        foundry_fail_tracks(foundry, AUTOMATON_TRACKS);
    return TRACK(number);
}

const Automaton *automaton_keep(Foundry *foundry, JobMark mark, const Automaton *a) {
    size_t size = automaton_size(a);
    foundry_charge(foundry, 50 + size / 8);
    foundry->room->size = 0;
    buffer_append(foundry->room, a, size);
    job_rewind(foundry->job, mark);
    return job_copy(foundry->job, foundry->room->data, size, 1);
}
