// Finding the legal moves that fit a person's description of a move, which may leave fields out.
#include "grundy/moves.h"

#include "repeats.h"

#include "grundy/shortcuts.h"
#include "grundy/text.h"

#include <stdio.h>
#include <string.h>

void move_refuse(Job *job, const char *reason, const char *format, ...) {
    char why[sizeof job->error.detail];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(why, sizeof why, format, arguments);
    va_end(arguments);
    job_fail(job, (Fault){.code = ERROR_ILLEGAL_MOVE, .reason = reason, .pointer = "/move"},
             "Illegal move: %s.", why);
}

// A claimed record may leave out members, and a bare number stands for a list of one.
static bool fits(Job *job, Datum claimed, Datum actual) {
    if (claimed.kind == DATUM_RECORD) {
        for (size_t i = 0; i < claimed.count; i++)
            if (actual.kind != DATUM_RECORD ||
                !fits(job, claimed.members[i].value, datum_get(actual, claimed.members[i].name)))
                return false;
        return true;
    }
    if (actual.kind == DATUM_LIST) {
        if (claimed.kind != DATUM_LIST)
            return actual.count == 1 && fits(job, claimed, actual.items[0]);
        for (size_t i = 0; i < claimed.count && claimed.count == actual.count; i++)
            if (!fits(job, claimed.items[i], actual.items[i]))
                return false;
        return claimed.count == actual.count;
    }
    if (datum_is_int(claimed) && datum_is_int(actual))
        return int_equal(datum_as_int(claimed), datum_as_int(actual));
    bool both_names = (datum_is_int(claimed) || claimed.kind == DATUM_TEXT) &&
                      (datum_is_int(actual) || actual.kind == DATUM_TEXT);
    return both_names && strcmp(datum_name(job, claimed), datum_name(job, actual)) == 0;
}

static const Int *sorted_copy(Job *job, const Int *numbers, size_t count, size_t width) {
    Int *sorted = job_copy(job, numbers, count * width, sizeof *numbers);
    ints_sort(job, sorted, count, width);
    return sorted;
}

// Puts `leaves`, which are tuples, in the claimed order; false if they are not the claimed pieces.
static bool arrange_leaves(Job *job, Datum claimed, Pieces leaves) {
    if (claimed.count != leaves.count)
        return false;
    size_t width = leaves.size / sizeof(Int);
    Int *wanted = JOB_ARRAY(job, Int, leaves.count * width);
    for (size_t i = 0; i < leaves.count; i++) {
        const Datum *piece = &claimed.items[i];
        if ((piece->kind == DATUM_LIST ? piece->count : 1) != width)
            return false;
        for (size_t axis = 0; axis < width; axis++)
            wanted[i * width + axis] = datum_as_int(piece->kind == DATUM_LIST ? piece->items[axis] : *piece);
    }
    if (ints_compare(sorted_copy(job, wanted, leaves.count, width),
                     sorted_copy(job, leaves.numbers, leaves.count, width), leaves.count * width) != 0)
        return false;
    memcpy(leaves.numbers, wanted, leaves.count * leaves.size);
    return true;
}

// The first claimed field that the move contradicts, or NULL.
static const Member *contradiction(Job *job, const Rules *rules, Piece piece, const Move *move, Datum claim) {
    Datum actual = rules->game->describe(job, rules, piece, move);
    for (const Member *member = claim.members; member < claim.members + claim.count; member++) {
        bool agrees = rules->game->leaves_field && strcmp(member->name, rules->game->leaves_field) == 0
                          ? arrange_leaves(job, member->value, rules->game->leaves(job, rules, piece, move))
                          : fits(job, member->value, datum_get(actual, member->name));
        if (!agrees)
            return member;
    }
    return NULL;
}

// Moves whose leaves are in the claimed order come before those that fit in another.
static Proposals propose_by_scan(Job *job, const Rules *rules, Piece piece, Datum claim) {
    Proposals in_order = {0},
              others = {.objection = claim.count > 0 ? "no legal move fits it" : "there is no move there"};
    for (Move move = {0}; in_order.count < 2 && rules->game->next(job, rules, piece, &move);) {
        JobMark mark = job_mark(job);
        job_charge(job, 200);
        if (!contradiction(job, rules, piece, &move, claim)) {
            bool is_in_order = !rules->game->leaves_field ||
                               fits(job, claim, rules->game->describe(job, rules, piece, &move));
            proposals_add(is_in_order ? &in_order : &others, move);
        }
        job_rewind(job, mark);
    }
    return in_order.count > 0 ? in_order : others;
}

static Proposals fitting_moves(Job *job, const Rules *rules, Piece piece, Datum claim) {
    Proposals proposed = claim.count > 0 && rules->game->propose
                             ? rules->game->propose(job, rules, piece, claim)
                             : (Proposals){.declined = true};
    if (proposed.declined)
        return propose_by_scan(job, rules, piece, claim);
    Proposals fitting = {.objection = proposed.objection};
    for (size_t i = 0; i < proposed.count; i++) {
        const Member *wrong = contradiction(job, rules, piece, &proposed.moves[i], claim);
        if (!wrong) {
            proposals_add(&fitting, proposed.moves[i]);
            continue;
        }
        Datum actual = datum_get(rules->game->describe(job, rules, piece, &proposed.moves[i]), wrong->name);
        fitting.objection = text_format(job, "its other fields mean that \"%s\" is %s, not %s%s", wrong->name,
                                        datum_brief(job, actual), datum_brief(job, wrong->value),
                                        datum_contrast(job, wrong->value, actual));
    }
    return fitting;
}

// Where two moves leave the same pieces in different orders, the claimed order tells them apart.
static void prefer_claimed_order(Job *job, const Rules *rules, Piece piece, Datum claim,
                                 Proposals *proposals) {
    bool first = fits(job, claim, rules->game->describe(job, rules, piece, &proposals->moves[0]));
    bool second = fits(job, claim, rules->game->describe(job, rules, piece, &proposals->moves[1]));
    if (first != second)
        *proposals = (Proposals){.moves = {proposals->moves[second]}, .count = 1};
}

static void match_piece(Job *job, const Position *position, Place place, Datum claim, Matches *matches) {
    const Rules *rules = position_rules(position, place);
    Piece piece = position_piece(position, place);
    JobMark mark = job_mark(job);
    job_charge(job, 300);
    Proposals proposals = fitting_moves(job, rules, piece, claim);
    if (proposals.count == 2)
        prefer_claimed_order(job, rules, piece, claim, &proposals);
    if (matches->pieces_tried++ == 0)
        matches->objection = proposals.objection;
    else if (proposals.count == 0)
        job_rewind(job, mark);

    for (size_t i = 0; i < proposals.count && matches->count < 2; i++) {
        Play *play = &matches->plays[matches->count++];
        *play = (Play){.place = place, .move = proposals.moves[i]};
        if (matches->count > 1)
            break;
        const char *leaves_field = rules->game->leaves_field;
        Datum claimed_leaves = leaves_field ? datum_get(claim, leaves_field) : datum_null();
        matches->leaves = play_leaves(job, position, play);
        if (claimed_leaves.kind != DATUM_NULL)
            arrange_leaves(job, claimed_leaves, matches->leaves);
    }
}

static bool equals_match(const Position *position, Place place, const Matches *matches) {
    if (matches->count == 0 || matches->plays[0].place.part != place.part)
        return false;
    return piece_equal(position_rules(position, place)->game->piece_kind, position_piece(position, place),
                       position_piece(position, matches->plays[0].place));
}

static void match_every_piece(Job *job, const Position *position, size_t part, Datum claim,
                              Matches *matches) {
    size_t count = position->parts[part].pieces.count;
    Repeats repeats = repeats_create(job, count);
    for (Place place = {.part = part}; place.index < count && matches->count < 2; place.index++)
        if (!is_repeat(job, &repeats, position, place) || equals_match(position, place, matches))
            match_piece(job, position, place, claim, matches);
}

static Datum without_member(Job *job, Datum record, const char *name) {
    Datum rest = {.kind = DATUM_RECORD, .members = JOB_ARRAY(job, Member, record.count)};
    for (size_t i = 0; i < record.count; i++)
        if (strcmp(record.members[i].name, name) != 0)
            rest.members[rest.count++] = record.members[i];
    return rest;
}

void matches_gather(Job *job, const Position *position, size_t part, Datum claim, Matches *matches) {
    const char *index_field = position->parts[part].rules->game->index_field;
    size_t count = position->parts[part].pieces.count;
    Datum index = index_field ? datum_get(claim, index_field) : datum_null();
    if (index.kind == DATUM_NULL) {
        match_every_piece(job, position, part, claim, matches);
    } else if (int_below(datum_as_int(index), count)) {
        match_piece(job, position, (Place){part, (size_t)index.word}, without_member(job, claim, index_field),
                    matches);
    } else if (matches->pieces_tried++ == 0) {
        matches->objection = text_format(job, "there is no %s %s: there are %zu, counted from 0", index_field,
                                         datum_brief(job, index), count);
    }
}

void matches_require_one(Job *job, const Position *position, const Matches *matches) {
    if (matches->count == 0 && matches->pieces_tried == 1 && matches->objection)
        move_refuse(job, "not_a_move", "%s", matches->objection);
    if (matches->count == 0 && matches->objection)
        move_refuse(job, "not_a_move", "it fits no move in any piece; in the first, %s", matches->objection);
    if (matches->count == 0)
        move_refuse(job, "not_a_move", "it fits no move in any piece");
    if (matches->count > 1)
        move_refuse(job, "ambiguous", "it fits several moves, such as %s and %s; give more of its fields",
                    datum_brief(job, play_describe(job, position, &matches->plays[0], NULL)),
                    datum_brief(job, play_describe(job, position, &matches->plays[1], NULL)));
}
