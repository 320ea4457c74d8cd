#include "ranges.h"

#include "grundy/buffer.h"
#include "grundy/order.h"

enum { WORK_PER_EDGE = 10 };

static const Automaton *between(Foundry *foundry, const Automaton *tuples, Piece from, Piece to) {
    for (size_t axis = 0; axis < piece_width(from); axis++) {
        TrackSum below = {.constant = from.at[axis]},
                 above = {.constant = int_sub(foundry->job, int_of(0), to.at[axis])};
        below.times[axis] = -1;
        above.times[axis] = 1;
        tuples = automaton_and(foundry, tuples,
                               automaton_and(foundry, automaton_at_most_zero(foundry, &below),
                                             automaton_at_most_zero(foundry, &above)));
    }
    return tuples;
}

typedef struct {
    uint32_t to;
    uint8_t digits[MAX_WIDTH];
} Edge;

typedef struct {
    Job *job;
    const Automaton *tuples;
    size_t width;
    Buffer *edges;
    size_t *ends; // by state: where its edges end
    Int *next;    // where the next tuple goes
} Listing;

// Leading zeros are the only cycle of a finite set.
static void note_edge(void *context, uint32_t from, const uint8_t *digits, uint32_t to) {
    Listing *listing = context;
    if (to == 0)
        return;
    Edge edge = {to};
    memcpy(edge.digits, digits, listing->width);
    *BUFFER_PUSH(listing->edges, Edge) = edge;
    listing->ends[from + 1] = BUFFER_COUNT(listing->edges, Edge);
}

// The digits so far are worth `high` times the place value of the last one, and `low` times the next below.
static void list_from(Listing *listing, uint32_t state, const Tuple *high, const Tuple *low) {
    Numeration numeration = automaton_numeration(listing->tuples);
    job_charge(listing->job, WORK_PER_EDGE);
    for (size_t axis = 0; automaton_state_accepts(listing->tuples, state) && axis < listing->width; axis++)
        *listing->next++ = int_of(high->at[axis] + low->at[axis]);
    for (size_t i = listing->ends[state]; i < listing->ends[state + 1]; i++) {
        const Edge *edge = BUFFER_ITEMS(listing->edges, Edge) + i;
        Tuple higher = {0};
        for (size_t axis = 0; axis < listing->width; axis++)
            higher.at[axis] = numeration.times * high->at[axis] + low->at[axis] + edge->digits[axis];
        list_from(listing, edge->to, &higher, numeration.is_ostrowski ? high : low);
    }
}

static void visit_in_order(Foundry *foundry, const Automaton *tuples, size_t width, size_t count,
                           PieceSink sink) {
    Job *job = foundry->job;
    size_t states = automaton_states(tuples);
    Int *numbers = JOB_ARRAY(job, Int, count * width);
    Listing listing = {job, tuples, width, buffer_create(job), JOB_ZEROS(job, size_t, states + 1), numbers};
    automaton_transitions(foundry, tuples, note_edge, &listing);
    for (size_t state = 0; state < states; state++)
        listing.ends[state + 1] = size_max(listing.ends[state], listing.ends[state + 1]);
    if (count > 0)
        list_from(&listing, 0, &(Tuple){0}, &(Tuple){0});
    ints_sort(job, numbers, count, width);
    for (size_t i = 0; i < count; i++) {
        JobMark mark = job_mark(job);
        sink.accept(job, sink.context, piece_of(numbers + i * width, width));
        job_rewind(job, mark);
    }
}

bool prover_list_losing(Job *job, const Rules *rules, bool misere, Piece from, Piece to, PieceSink sink) {
    const Automaton *losing =
        rules->program ? prover_find(job, rules, sought_winners(misere)).automaton : NULL;
    if (!losing)
        return false;
    tuple_of_piece(job, to);
    Foundry *foundry = foundry_create(job, automaton_numeration(losing), ANY_EFFORT);
    losing = between(foundry, losing, from, to);
    Int count;
    automaton_count(foundry, losing, &count);
    table_admit(job, count);
    visit_in_order(foundry, losing, piece_width(from), (size_t)count.word, sink);
    return true;
}

bool prover_tally(Job *job, const Rules *rules, Int from, Int to, size_t most, Buffer *counts) {
    Proved proved = rules->program ? prover_find(job, rules, SEEK_VALUES) : (Proved){0};
    if (!proved.automaton)
        return false;
    tuple_of_piece(job, piece_of(&to, 1));
    Foundry *foundry = foundry_create(job, automaton_numeration(proved.automaton), ANY_EFFORT);
    const Automaton *valued = between(foundry, proved.automaton, piece_of(&from, 1), piece_of(&to, 1));
    const Automaton *values = automaton_exists(foundry, TRACK(0), valued);
    Int kinds, tuple[2];
    automaton_count(foundry, values, &kinds);
    for (int64_t i = 0; int_below(kinds, most + 1) && i < kinds.word; i++) {
        automaton_nth(foundry, values, (TrackOrder){(unsigned[]){1}, 1}, int_of(i), tuple);
        ValueCount count = {proved_value(job, proved, tuple[1])};
        automaton_count(foundry, automaton_fix(foundry, valued, 1, tuple[1]), &count.heaps);
        *BUFFER_PUSH(counts, ValueCount) = count;
    }
    return int_below(kinds, most + 1);
}
