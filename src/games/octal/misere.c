#include "misere.h"

#include "octal.h"

static const Octal *octal_of(const Rules *rules) {
    return (const Octal *)rules;
}

static bool is_nim(const Rules *rules) {
    return octal_of(rules)->kind == OCTAL_NIM;
}

// A code of 0s and 3s is a subtraction game.
static Tameness tameness(const Rules *rules) {
    const OctalCode *code = &octal_of(rules)->code;
    for (size_t take = 0; take < code->length; take++)
        if (code->digits[take] != 0 && code->digits[take] != (LEAVES_NONE | LEAVES_ONE))
            return NOT_TAME;
    return is_nim(rules) ? TAME_AS_NIM : TAME_BY_FERGUSON;
}

// In Lasker's Nim every larger heap can move to both 0 and 1, so it has the same mex under either convention.
static Temper temper(Job *job, const Rules *rules, Piece heap) {
    if (octal_of(rules)->kind != OCTAL_LASKER)
        return TEMPER_UNKNOWN;
    return int_below(heap.at[0], 2) ? TEMPER_FICKLE : TEMPER_FIRM;
}

static void passing_moves(Job *job, const Rules *rules, Piece heap, ElementTest test, Ranks *ranks) {
    Aim aim = {.table = test.elements, .accepts = test.accepts, .context = test.context};
    octal_add_hits(job, octal_of(rules), heap.at[0], aim, ranks);
}

static bool list_takes(Job *job, const Rules *rules, size_t bound, TakeLists takes) {
    const OctalCode *code = &octal_of(rules)->code;
    if (octal_bits_from(code, 0) & (LEAVES_TWO | LEAVES_THREE))
        return false;
    for (uint32_t take = 1; take <= bound && (take < code->length || code->cycle); take++) {
        job_charge(job, 10);
        if (octal_digit(code, take) & LEAVES_ONE)
            *BUFFER_PUSH(takes.partial, uint32_t) = take;
        if (octal_digit(code, take) & LEAVES_NONE)
            *BUFFER_PUSH(takes.whole, uint32_t) = take;
    }
    return true;
}

const MisereTheory octal_misere = {.tameness = tameness, .temper = temper, .passing_moves = passing_moves};
const DistanceTheory octal_distances = {.is_nim = is_nim, .takes = list_takes};
