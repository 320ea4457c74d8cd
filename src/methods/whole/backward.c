// Retrograde analysis. Positions are decided in order of distance, starting from those with no move. Whatever
// is never decided is a draw.
#include "search.h"

Backward backward_create(Job *job) {
    return (Backward){.states = interner_create(job), .outcomes = buffer_create(job)};
}

void backward_clear(Backward *backward) {
    interner_clear(&backward->states);
    buffer_release(backward->outcomes);
}

// Numbers every reachable state, and lists the options of each in turn with how many there are.
static void explore(Job *job, Interner *states, Catalog *catalog, Buffer *targets, Buffer *option_counts) {
    Buffer *child = buffer_create(job);
    for (uint32_t number = 0; number < states->count; number++) {
        uint32_t count = 0;
        for (size_t group = 0; group < state_stored(states, number).count; group++) {
            uint32_t moved = state_stored(states, number).groups[group].form;
            for (Options options = catalog_options(job, catalog, moved, NULL); options.end > options.start;
                 count++) {
                State after = state_after(state_stored(states, number), (FormList){&moved, 1},
                                          options_pop(&options), child);
                uint32_t target = state_intern(job, states, after);
                *BUFFER_PUSH(targets, uint32_t) = target;
            }
        }
        *BUFFER_PUSH(option_counts, uint32_t) = count;
    }
}

// The states that have state s as an option are sources[start[s]] up to sources[start[s + 1]].
typedef struct {
    size_t *start;
    uint32_t *sources;
} Predecessors;

static Predecessors reverse(Job *job, const Buffer *targets, const uint32_t *option_counts,
                            uint32_t state_count) {
    const uint32_t *target = BUFFER_ITEMS(targets, uint32_t);
    size_t edge_count = BUFFER_COUNT(targets, uint32_t);
    Predecessors reversed = {JOB_ZEROS(job, size_t, state_count + 2), JOB_ARRAY(job, uint32_t, edge_count)};
    for (size_t i = 0; i < edge_count; i++)
        reversed.start[target[i] + 2]++;
    for (size_t state = 2; state < state_count + 2; state++)
        reversed.start[state] += reversed.start[state - 1];
    for (uint32_t state = 0; state < state_count; state++) {
        job_charge(job, 10 * (uint64_t)option_counts[state]);
        for (uint32_t i = 0; i < option_counts[state]; i++)
            reversed.sources[reversed.start[*target++ + 1]++] = state;
    }
    return reversed;
}

void backward_solve(Job *job, Backward *backward, Catalog *catalog, bool misere) {
    JobMark mark = job_mark(job);
    Buffer *targets = buffer_create(job), *option_counts = buffer_create(job);
    explore(job, &backward->states, catalog, targets, option_counts);
    uint32_t count = backward->states.count, *undecided_options = BUFFER_ITEMS(option_counts, uint32_t);
    Predecessors predecessors = reverse(job, targets, undecided_options, count);
    buffer_release(targets);

    backward->outcomes->size = 0;
    Outcome *outcomes = buffer_extend(backward->outcomes, count * sizeof(Outcome));
    uint32_t *queue = JOB_ARRAY(job, uint32_t, count), queued = 0;
    for (uint32_t state = 0; state < count; state++) {
        outcomes[state] = (Outcome){.verdict = undecided_options[state] ? VERDICT_DRAW
                                               : misere                 ? VERDICT_WIN
                                                                        : VERDICT_LOSE};
        if (!undecided_options[state])
            queue[queued++] = state;
    }
    for (uint32_t head = 0; head < queued; head++) {
        Outcome decided = outcomes[queue[head]];
        for (size_t i = predecessors.start[queue[head]]; i < predecessors.start[queue[head] + 1]; i++) {
            uint32_t source = predecessors.sources[i];
            job_charge(job, 10);
            if (outcomes[source].verdict != VERDICT_DRAW ||
                (decided.verdict == VERDICT_WIN && --undecided_options[source] > 0))
                continue;
            outcomes[source] =
                (Outcome){.verdict = verdict_opposite(decided.verdict), .distance = decided.distance + 1};
            queue[queued++] = source;
        }
    }
    job_rewind(job, mark);
}
