// And, or and not: two automata run side by side, and each reads only the digits of its own tracks.
#include "nodes.h"

typedef struct {
    Logic logic;
    const Automaton *a, *b;
    uint64_t a_levels, b_levels;
    bool can_accept[2][2]; // by whether each is still alive
} Product;

static bool logic_holds(Logic logic, bool p, bool q) {
    return (unsigned)logic >> (2 * p + q) & 1;
}

static bool step_both(void *context, Memo *memo, unsigned level, unsigned digit) {
    const Product *product = context;
    if (product->a_levels >> level & 1)
        memo->u = node_edges(product->a, (uint32_t)memo->u)[digit];
    if (product->b_levels >> level & 1)
        memo->v = node_edges(product->b, (uint32_t)memo->v)[digit];
    return product->can_accept[memo->u != DEAD][memo->v != DEAD];
}

static bool both_accept(void *context, Memo memo) {
    const Product *product = context;
    return logic_holds(product->logic, node_accepts(product->a, (uint32_t)memo.u),
                       node_accepts(product->b, (uint32_t)memo.v));
}

// An operand that accepts a word vouches that it is greedy on that operand's tracks, and no logic accepts
// unless one does. So a track needs checking only if an operand that lacks it can accept alone.
const Automaton *automaton_combine(Foundry *foundry, Logic logic, const Automaton *a, const Automaton *b) {
    Tracks tracks = a->tracks | b->tracks;
    bool a_is_enough = logic_holds(logic, true, false), b_is_enough = logic_holds(logic, false, true);
    Product product = {logic,
                       a,
                       b,
                       tracks_as_levels(tracks, a->tracks),
                       tracks_as_levels(tracks, b->tracks),
                       {{false, b_is_enough}, {a_is_enough, true}}};
    Tracks unchecked = (a_is_enough ? ~a->tracks : 0) | (b_is_enough ? ~b->tracks : 0);
    Memo start = {nodes_start(a), nodes_start(b)};
    return machine_build(foundry, (Machine){tracks, unchecked, start, step_both, both_accept, &product});
}

static bool step_if(void *truth, Memo *memo, unsigned level, unsigned digit) {
    return *(bool *)truth;
}

static bool accepts_if(void *truth, Memo memo) {
    return *(bool *)truth;
}

static const Automaton *constant(Foundry *foundry, Tracks tracks, bool truth) {
    if (tracks >> AUTOMATON_TRACKS)
        foundry_fail_tracks(foundry, AUTOMATON_TRACKS);
    return machine_build(foundry, (Machine){tracks, tracks, {0}, step_if, accepts_if, &truth});
}

const Automaton *automaton_all(Foundry *foundry, Tracks tracks) {
    return constant(foundry, tracks, true);
}

const Automaton *automaton_none(Foundry *foundry, Tracks tracks) {
    return constant(foundry, tracks, false);
}

const Automaton *automaton_not(Foundry *foundry, const Automaton *a) {
    JobMark mark = job_mark(foundry->job);
    return automaton_keep(foundry, mark,
                          automaton_combine(foundry, LOGIC_AND_NOT, automaton_all(foundry, 0), a));
}

bool automaton_equal(Foundry *foundry, const Automaton *a, const Automaton *b) {
    if (a->tracks == b->tracks) {
        foundry_charge(foundry, automaton_size(a) / 16);
        return a->count == b->count && memcmp(a, b, automaton_size(a)) == 0;
    }
    JobMark mark = job_mark(foundry->job);
    bool is_equal = automaton_is_empty(automaton_combine(foundry, LOGIC_XOR, a, b));
    job_rewind(foundry->job, mark);
    return is_equal;
}

// On tracks 0, 1 and 2, with a letter's bits so far in u.
static bool step_bits(void *logic, Memo *memo, unsigned level, unsigned digit) {
    int64_t bits = memo->u;
    memo->u = level < 2 ? 2 * bits + digit : 0;
    return level < 2 || logic_holds(*(Logic *)logic, bits & 2, bits & 1) == digit;
}

static bool accepts_always(void *context, Memo memo) {
    return true;
}

// Every logic makes 0 of two zeros, so leading zeros make no difference.
const Automaton *automaton_bitwise(Foundry *foundry, Logic logic, unsigned x, unsigned y, unsigned z) {
    if (foundry->numeration.is_ostrowski || foundry->numeration.times != 2)
        job_fail(foundry->job, (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_numeration"},
                 "Operations on bits have an automaton only in base 2.");
    JobMark mark = job_mark(foundry->job);
    Machine machine = {TRACKS_BELOW(3), TRACKS_BELOW(3), {0}, step_bits, accepts_always, &logic};
    return automaton_keep(foundry, mark,
                          automaton_rename(foundry, machine_build(foundry, machine), (unsigned[]){x, y, z}));
}
