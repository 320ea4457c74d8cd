#include "translation.h"

#include "grundy/bits.h"

Translation translation_open(Foundry *foundry, const Unknown *unknowns, size_t count, unsigned spare) {
    Job *job = foundry->job;
    foundry_track(foundry, spare);
    return (Translation){foundry, unknowns, JOB_ZEROS(job, unsigned, count), spare,
                         job_alloc_zeroed(job, count, 2 * sizeof(const Automaton *))};
}

const Automaton *tracks_at_most(Foundry *foundry, unsigned a, unsigned b, int64_t slack) {
    TrackSum sum = {.constant = int_of(-slack)};
    sum.times[a] = 1;
    sum.times[b] = -1;
    return automaton_at_most_zero(foundry, &sum);
}

const Automaton *tracks_equal(Foundry *foundry, unsigned a, unsigned b) {
    TrackSum sum = {0};
    sum.times[a] = 1;
    sum.times[b] = -1;
    return automaton_zero(foundry, &sum);
}

const Automaton *track_moved(Foundry *foundry, const Automaton *a, unsigned from, unsigned to) {
    unsigned places[AUTOMATON_TRACKS];
    for (unsigned track = 0; track < AUTOMATON_TRACKS; track++)
        places[track] = track == from ? to : track;
    return automaton_rename(foundry, a, places);
}

// ---- Comparisons

// While an unknown's definition is translated, it stands on the spare track with one sign.
typedef struct {
    size_t unknown; // SIZE_MAX outside a definition
    bool is_negative;
} Defining;

static const Automaton *definition_of(Translation *translation, size_t unknown, bool is_negative);

typedef struct {
    Translation *translation;
    Defining defining;
    bool is_equation;
    TrackSum sum; // which is at most 0, or 0
} Comparison;

// Adds times·t, or times·(−1 − t), for the track's number t.
static void add_term(Comparison *comparison, int64_t times, unsigned track, bool is_negative) {
    TrackSum *sum = &comparison->sum;
    sum->times[track] += is_negative ? -times : times;
    if (is_negative)
        sum->constant = int_sub(comparison->translation->foundry->job, sum->constant, int_of(times));
}

// Adds `rest` from its last unknown down, since a loop's first value brings in earlier ones.
static const Automaton *compare(Comparison comparison, Sum rest, unsigned free_track) {
    Translation *translation = comparison.translation;
    Foundry *foundry = translation->foundry;
    Job *job = foundry->job;
    while (rest.count > 0) {
        Term term = rest.terms[--rest.count];
        const Unknown *unknown = &translation->unknowns[term.unknown];
        if (term.unknown == comparison.defining.unknown) {
            add_term(&comparison, term.times, translation->spare, comparison.defining.is_negative);
        } else if (unknown->kind == UNKNOWN_COORDINATE || unknown->kind == UNKNOWN_LOOP) {
            add_term(&comparison, term.times, translation->tracks[term.unknown], false);
            if (unknown->kind == UNKNOWN_LOOP &&
                !sum_combine(job, rest, term.times, unknown->operands[0], &rest))
                job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "automaton_states"},
                         "A number in the rules is too large for an automaton.");
        } else {
            Tracks track = foundry_track(foundry, free_track);
            const Automaton *result = automaton_none(foundry, 0);
            for (int is_negative = 0; is_negative < 2; is_negative++) {
                const Automaton *definition = definition_of(translation, term.unknown, is_negative);
                if (automaton_is_empty(definition))
                    continue;
                Comparison signed_case = comparison;
                add_term(&signed_case, term.times, free_track, is_negative);
                const Automaton *both =
                    automaton_and(foundry, track_moved(foundry, definition, translation->spare, free_track),
                                  compare(signed_case, rest, free_track + 1));
                result = automaton_or(foundry, result, automaton_exists(foundry, track, both));
            }
            return result;
        }
    }
    comparison.sum.constant = int_add(job, comparison.sum.constant, int_of_wide(job, rest.constant));
    return (comparison.is_equation ? automaton_zero : automaton_at_most_zero)(foundry, &comparison.sum);
}

// The sum is t, or −1 − t, for the track's number t. Tracks from `free_track` on are not in use.
static const Automaton *equate(Translation *translation, Sum sum, unsigned track, bool is_negative,
                               unsigned free_track) {
    Comparison comparison = {translation, {SIZE_MAX}, .is_equation = true};
    add_term(&comparison, -1, track, is_negative);
    return compare(comparison, sum, free_track);
}

const Automaton *translate_value(Translation *translation, Sum sum, unsigned track) {
    return equate(translation, sum, track, false, translation->spare + 1);
}

static const Automaton *translate(Translation *translation, Defining defining, const Guard *guard) {
    Foundry *foundry = translation->foundry;
    if (guard->kind == GUARD_TRUE || guard->kind == GUARD_FALSE)
        return (guard->kind == GUARD_TRUE ? automaton_all : automaton_none)(foundry, 0);
    if (guard->kind == GUARD_ZERO || guard->kind == GUARD_NATURAL) {
        // A sum is natural unless 1 more than it is at most 0.
        bool is_equation = guard->kind == GUARD_ZERO;
        const Automaton *a =
            compare((Comparison){translation, defining, is_equation, {.constant = int_of(!is_equation)}},
                    guard->sum, translation->spare + 1);
        return is_equation ? a : automaton_not(foundry, a);
    }
    const Automaton *first = translate(translation, defining, guard->operands[0]);
    if (guard->kind == GUARD_NOT)
        return automaton_not(foundry, first);
    if (guard->kind == GUARD_AND && automaton_is_empty(first))
        return first;
    return automaton_combine(foundry, guard->kind == GUARD_AND ? LOGIC_AND : LOGIC_OR, first,
                             translate(translation, defining, guard->operands[1]));
}

const Automaton *translate_guard(Translation *translation, const Guard *guard) {
    return translate(translation, (Defining){SIZE_MAX}, guard);
}

// ---- Definitions

// In two's complement −1 − t is t with every bit flipped, so each pair of signs has a truth table of its own.
static const Automaton *define_bits(Translation *translation, const Unknown *unknown, bool is_negative) {
    Foundry *foundry = translation->foundry;
    unsigned logic = unknown->op == OP_BIT_AND ? LOGIC_AND : unknown->op == OP_BIT_OR ? LOGIC_OR : LOGIC_XOR;
    unsigned left = translation->spare + 1, right = left + 1;
    foundry_track(foundry, right);
    const Automaton *result = automaton_none(foundry, 0);
    for (unsigned signs = 0; signs < 4; signs++) {
        if ((logic >> signs & 1) != is_negative)
            continue;
        unsigned table = 0;
        for (unsigned bits = 0; bits < 4; bits++)
            table |= ((logic >> (bits ^ signs) & 1) ^ is_negative) << bits;
        const Automaton *a = automaton_bitwise(foundry, (Logic)table, left, right, translation->spare);
        for (unsigned side = 0; side < 2 && !automaton_is_empty(a); side++) {
            const Automaton *operand =
                equate(translation, unknown->operands[side], left + side, signs >> (1 - side) & 1, right + 1);
            a = automaton_exists(foundry, TRACK(left + side), automaton_and(foundry, a, operand));
        }
        result = automaton_is_empty(a) ? result : automaton_or(foundry, result, a);
    }
    return result;
}

static const Automaton *definition_of(Translation *translation, size_t unknown, bool is_negative) {
    const Automaton **definition = &translation->definitions[unknown][is_negative];
    const Unknown *defined = &translation->unknowns[unknown];
    if (!*definition)
        *definition = defined->kind == UNKNOWN_BITS
                          ? define_bits(translation, defined, is_negative)
                          : translate(translation, (Defining){unknown, is_negative}, defined->definition);
    return *definition;
}

// ---- Conjunctions

void translate_conjuncts(Translation *translation, const Guard *guard, Buffer *conjuncts) {
    if (guard->kind == GUARD_AND) {
        translate_conjuncts(translation, guard->operands[0], conjuncts);
        translate_conjuncts(translation, guard->operands[1], conjuncts);
    } else {
        const Automaton *conjunct = translate_guard(translation, guard);
        *BUFFER_PUSH(conjuncts, const Automaton *) = conjunct;
    }
}

// Takes those that have one of the tracks out of the buffer, or all for no tracks, and gives their product.
static const Automaton *take_product(Foundry *foundry, Buffer *conjuncts, Tracks tracks) {
    const Automaton **items = BUFFER_ITEMS(conjuncts, const Automaton *), *product = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < BUFFER_COUNT(conjuncts, const Automaton *); i++) {
        if (tracks && !(automaton_tracks(items[i]) & tracks))
            items[kept++] = items[i];
        else
            product = product ? automaton_and(foundry, product, items[i]) : items[i];
    }
    conjuncts->size = kept * sizeof(const Automaton *);
    return product ? product : automaton_all(foundry, 0);
}

const Automaton *conjuncts_exist(Foundry *foundry, Buffer *conjuncts, Tracks tracks) {
    for (; tracks != 0; tracks &= ~TRACK(bits_highest(tracks))) {
        Tracks track = TRACK(bits_highest(tracks));
        const Automaton *product = take_product(foundry, conjuncts, track);
        product = automaton_exists(foundry, track & automaton_tracks(product), product);
        *BUFFER_PUSH(conjuncts, const Automaton *) = product;
    }
    return take_product(foundry, conjuncts, 0);
}
