#include "formulas.h"

static unsigned random_track(void) {
    return (unsigned)random_below(FORMULA_TRACKS);
}

const Formula *formula_random(Foundry *foundry, unsigned depth, bool is_bounded) {
    static const Logic LOGICS[] = {LOGIC_AND, LOGIC_OR, LOGIC_XOR, LOGIC_AND_NOT};
    bool is_binary = !foundry->numeration.is_ostrowski && foundry->numeration.times == 2;
    Formula *f = JOB_NEW(foundry->job, Formula);
    f->logic = LOGICS[random_below(4)];
    for (unsigned i = 0; i < FORMULA_TRACKS; i++)
        f->tracks[i] = random_track();
    if (depth == 0) {
        f->kind = (FormulaKind)random_between(0, is_binary ? FORMULA_BITWISE : FORMULA_PLACE_VALUE);
        for (int64_t terms = random_between(1, 3); terms > 0; terms--) {
            unsigned track = random_track();
            f->sum.times[track] = random_between(-2, 2);
        }
        int64_t reach = random_below(5) ? 4 : 60;
        f->sum.constant = int_of(random_between(-reach, reach));
        f->number = random_between(1, 4);
        return f;
    }
    f->kind =
        random_below(3) ? (FormulaKind)random_between(FORMULA_COMBINE, FORMULA_FOR_ALL) : FORMULA_COMBINE;
    f->number = is_bounded || f->kind == FORMULA_FIX ? random_between(1, 6) : 0;
    f->bound = TRACK(f->tracks[0]) | (random_below(3) ? 0 : TRACK(f->tracks[1]));
    f->left = formula_random(foundry, depth - 1, is_bounded);
    if (f->kind == FORMULA_COMBINE)
        f->right = formula_random(foundry, (unsigned)random_below(depth), is_bounded);
    return f;
}

const Automaton *at_most(Foundry *foundry, unsigned track, Int most) {
    TrackSum sum = {.constant = int_sub(foundry->job, int_of(0), most)};
    sum.times[track] = 1;
    return automaton_at_most_zero(foundry, &sum);
}

static const Automaton *quantify(Foundry *foundry, const Formula *f, const Automaton *body) {
    for (unsigned track = 0; track < FORMULA_TRACKS && f->number > 0; track++) {
        if (!(f->bound & TRACK(track)))
            continue;
        const Automaton *range = at_most(foundry, track, int_of(f->number));
        body = f->kind == FORMULA_EXISTS ? automaton_and(foundry, range, body)
                                         : automaton_or(foundry, automaton_not(foundry, range), body);
    }
    return (f->kind == FORMULA_EXISTS ? automaton_exists : automaton_for_all)(foundry, f->bound, body);
}

const Automaton *formula_automaton(Foundry *foundry, const Formula *f) {
    switch (f->kind) {
    case FORMULA_ZERO:
        return automaton_zero(foundry, &f->sum);
    case FORMULA_AT_MOST_ZERO:
        return automaton_at_most_zero(foundry, &f->sum);
    case FORMULA_MULTIPLE:
        return automaton_multiple(foundry, &f->sum, f->number);
    case FORMULA_PLACE_VALUE:
        return automaton_place_value(foundry, f->tracks[0]);
    case FORMULA_BITWISE:
        return automaton_bitwise(foundry, f->logic, f->tracks[0], f->tracks[1], f->tracks[2]);
    case FORMULA_COMBINE:
        return automaton_combine(foundry, f->logic, formula_automaton(foundry, f->left),
                                 formula_automaton(foundry, f->right));
    case FORMULA_NOT:
        return automaton_not(foundry, formula_automaton(foundry, f->left));
    case FORMULA_RENAME:
        return automaton_rename(foundry, formula_automaton(foundry, f->left), f->tracks);
    case FORMULA_FIX:
        return automaton_fix(foundry, formula_automaton(foundry, f->left), f->tracks[0], int_of(f->number));
    default:
        return quantify(foundry, f, formula_automaton(foundry, f->left));
    }
}

static uint64_t apply(Logic logic, uint64_t p, uint64_t q) {
    return logic == LOGIC_AND ? p & q : logic == LOGIC_OR ? p | q : logic == LOGIC_XOR ? p ^ q : p & ~q;
}

static bool is_place_value(Numeration numeration, uint64_t n) {
    uint64_t place = 1, next = numeration_radix(numeration);
    while (place < n) {
        uint64_t after = numeration.times * next + (numeration.is_ostrowski ? place : 0);
        place = next;
        next = after;
    }
    return place == n;
}

// Whether some numbers on the bound tracks from `track` on give the body that truth.
static bool can_be(Numeration numeration, const Formula *f, uint64_t *tuple, unsigned track, bool truth) {
    if (track == FORMULA_TRACKS)
        return formula_holds(numeration, f->left, tuple) == truth;
    if (!(f->bound & TRACK(track)))
        return can_be(numeration, f, tuple, track + 1, truth);
    for (tuple[track] = 0; tuple[track] <= (uint64_t)f->number; tuple[track]++)
        if (can_be(numeration, f, tuple, track + 1, truth))
            return true;
    return false;
}

bool formula_holds(Numeration numeration, const Formula *f, const uint64_t *tuple) {
    uint64_t inner[FORMULA_TRACKS];
    int64_t sum = f->sum.constant.word;
    for (unsigned track = 0; track < FORMULA_TRACKS; track++) {
        sum += f->sum.times[track] * (int64_t)tuple[track];
        inner[track] = tuple[f->kind == FORMULA_RENAME ? f->tracks[track] : track];
    }
    switch (f->kind) {
    case FORMULA_ZERO:
        return sum == 0;
    case FORMULA_AT_MOST_ZERO:
        return sum <= 0;
    case FORMULA_MULTIPLE:
        return sum % f->number == 0;
    case FORMULA_PLACE_VALUE:
        return is_place_value(numeration, tuple[f->tracks[0]]);
    case FORMULA_BITWISE:
        return apply(f->logic, tuple[f->tracks[0]], tuple[f->tracks[1]]) == tuple[f->tracks[2]];
    case FORMULA_COMBINE:
        return apply(f->logic, formula_holds(numeration, f->left, tuple),
                     formula_holds(numeration, f->right, tuple));
    case FORMULA_NOT:
        return !formula_holds(numeration, f->left, tuple);
    case FORMULA_RENAME:
        return formula_holds(numeration, f->left, inner);
    case FORMULA_FIX:
        inner[f->tracks[0]] = (uint64_t)f->number;
        return formula_holds(numeration, f->left, inner);
    case FORMULA_EXISTS:
        return can_be(numeration, f, inner, 0, true);
    default:
        return !can_be(numeration, f, inner, 0, false);
    }
}
