#include "translation.h"

#include "zeros.h"

#include "grundy/bits.h"

Translation translation_open(Foundry *foundry, const Unknown *unknowns, size_t count, unsigned spare) {
    Job *job = foundry->job;
    unsigned *tracks = JOB_ZEROS(job, unsigned, count), past_witnesses = spare;
    for (size_t u = 0; u < count; u++) {
        tracks[u] = unknowns[u].kind == UNKNOWN_WITNESS ? spare + (unsigned)unknowns[u].variable : 0;
        past_witnesses += unknowns[u].kind == UNKNOWN_WITNESS && tracks[u] == past_witnesses;
    }
    foundry_track(foundry, past_witnesses);
    return (Translation){foundry, unknowns, tracks, past_witnesses,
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
        bool is_loop = unknown->kind == UNKNOWN_LOOP || unknown->kind == UNKNOWN_WITNESS;
        if (term.unknown == comparison.defining.unknown) {
            add_term(&comparison, term.times, translation->spare, comparison.defining.is_negative);
        } else if (unknown->kind == UNKNOWN_COORDINATE || is_loop) {
            add_term(&comparison, term.times, translation->tracks[term.unknown], false);
            if (is_loop && !sum_combine(job, rest, term.times, unknown->operands[0], &rest))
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

// ---- Calls

// Puts the arguments in place of the game's coordinates. A value ends up on the spare track.
static const Automaton *apply(Translation *translation, const Automaton *game, const Sum *arguments) {
    Foundry *foundry = translation->foundry;
    unsigned first = translation->spare + 1, value = first + (unsigned)translation->callee->width;
    unsigned places[AUTOMATON_TRACKS];
    foundry_track(foundry, value);
    for (unsigned track = 0; track < AUTOMATON_TRACKS; track++)
        places[track] = first + track <= value ? first + track : 0;
    const Automaton *a = automaton_rename(foundry, game, places);
    for (unsigned track = first; track < value; track++) {
        const Automaton *argument = equate(translation, arguments[track - first], track, false, value + 1);
        a = automaton_and(foundry, a, argument);
        a = automaton_exists(foundry, TRACK(track) & automaton_tracks(a), a);
    }
    return track_moved(foundry, a, value, translation->spare);
}

static const Automaton *values_in_digits(Translation *translation) {
    Callee *callee = translation->callee;
    if (callee->writes_zeros && !callee->counted) {
        callee->has_counted_zeros = true;
        callee->counted =
            zeros_counted(translation->foundry, callee->values, (unsigned)callee->width, MAX_COUNTED_ZEROS);
    }
    return callee->writes_zeros ? callee->counted : callee->values;
}

const Automaton *translate_zeros(Translation *translation, size_t unknown, unsigned track) {
    Foundry *foundry = translation->foundry;
    const Automaton *value =
        apply(translation, translation->callee->values, translation->unknowns[unknown].arguments);
    const Automaton *below = automaton_and(foundry, automaton_place_value(foundry, track),
                                           tracks_at_most(foundry, track, translation->spare, -1));
    return automaton_exists(foundry, TRACK(translation->spare), automaton_and(foundry, value, below));
}

// A comparison of the form g + c, c − g or g − h + c, with values that are written as zeros; else NULL.
static const Automaton *compare_zeros(Translation *translation, const Guard *guard) {
    Foundry *foundry = translation->foundry;
    Sum sum = guard->sum;
    const Sum *sides[2] = {0};
    for (size_t i = 0; i < sum.count; i++) {
        const Term *term = &sum.terms[i];
        const Unknown *unknown = &translation->unknowns[term->unknown];
        if (unknown->kind != UNKNOWN_VALUE || (term->times != 1 && term->times != -1) ||
            sides[term->times < 0])
            return NULL;
        sides[term->times < 0] = unknown->arguments;
    }
    if (sum.count == 0 || !translation->callee->writes_zeros ||
        wide_max(sum.constant, -sum.constant) > MAX_ZEROS_LEAD)
        return NULL;
    unsigned left = translation->spare, right = left + 1;
    foundry_track(foundry, right);
    const Automaton *a = zeros_lead(foundry, left, right, -(int)sum.constant, guard->kind == GUARD_ZERO);
    for (unsigned side = 0; side < 2; side++) {
        const Automaton *value = sides[side] ? apply(translation, translation->callee->values, sides[side])
                                             : automaton_number(foundry, left, int_of(1));
        a = automaton_and(foundry, a, track_moved(foundry, value, left, left + side));
        a = automaton_exists(foundry, TRACK(left + side), a);
    }
    return a;
}

// ---- Guards

static const Automaton *translate(Translation *translation, Defining defining, const Guard *guard) {
    Foundry *foundry = translation->foundry;
    if (guard->kind == GUARD_TRUE || guard->kind == GUARD_FALSE)
        return (guard->kind == GUARD_TRUE ? automaton_all : automaton_none)(foundry, 0);
    if (guard->kind == GUARD_ZERO || guard->kind == GUARD_NATURAL) {
        const Automaton *of_zeros = compare_zeros(translation, guard);
        if (of_zeros)
            return of_zeros;
        // A sum is natural unless 1 more than it is at most 0.
        bool is_equation = guard->kind == GUARD_ZERO;
        const Automaton *a =
            compare((Comparison){translation, defining, is_equation, {.constant = int_of(!is_equation)}},
                    guard->sum, translation->spare + 1);
        return is_equation ? a : automaton_not(foundry, a);
    }
    if (guard->kind == GUARD_LOSES)
        return apply(translation, translation->callee->losing, guard->arguments);
    const Automaton *first = translate(translation, defining, guard->operands[0]);
    if (guard->kind == GUARD_SOME)
        return automaton_exists(foundry, TRACK(translation->tracks[guard->witness]) & automaton_tracks(first),
                                first);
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
    if (!*definition && defined->kind == UNKNOWN_VALUE)
        *definition = is_negative ? automaton_none(translation->foundry, 0)
                                  : apply(translation, values_in_digits(translation), defined->arguments);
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
