// Finding the legal moves that fit a person's description of a move, which may leave fields out.
#include "grundy/moves.h"

#include "repeats.h"

#include "rules/list.h"

#include "grundy/questions.h"
#include "grundy/text.h"

#include <stdio.h>
#include <stdlib.h>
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

typedef struct {
    Datum numbers;
    size_t index;
} Leaf;

static int leaf_order(const void *a, const void *b) {
    const Leaf *first = a, *second = b;
    int order = datum_order(&first->numbers, &second->numbers);
    return order != 0 ? order : (first->index > second->index) - (first->index < second->index);
}

// Each piece as a list of numbers. An empty one is left out.
static Buffer *sorted_leaves(Job *job, Datum pieces) {
    Buffer *leaves = buffer_create_sized(job, (pieces.count + 1) * sizeof(Leaf));
    for (Datum *piece = pieces.items; piece < pieces.items + pieces.count; piece++) {
        Leaf leaf = {datum_is_int(*piece)        ? (Datum){DATUM_LIST, 1, .items = piece}
                     : piece->kind == DATUM_TEXT ? list_show(job, list_read(job, *piece))
                                                 : *piece,
                     BUFFER_COUNT(leaves, Leaf)};
        job_charge(job, 100 + 10 * (uint64_t)leaf.numbers.count);
        if (leaf.numbers.count > 0)
            *BUFFER_PUSH(leaves, Leaf) = leaf;
    }
    qsort(leaves->data, BUFFER_COUNT(leaves, Leaf), sizeof(Leaf), leaf_order);
    return leaves;
}

typedef enum { OTHER_LEAVES, IN_ANY_ORDER, IN_CLAIMED_ORDER } Likeness;

// If they are the claimed pieces, this puts `leaves` in the claimed order.
static Likeness arrange_leaves(Job *job, const Rules *rules, Datum claimed, Pieces leaves) {
    if (claimed.count < leaves.count)
        return OTHER_LEAVES;
    const Buffer *wanted = sorted_leaves(job, claimed),
                 *left = sorted_leaves(job, pieces_show(job, rules, leaves));
    if (wanted->size != left->size)
        return OTHER_LEAVES;
    const Leaf *to = BUFFER_ITEMS(wanted, Leaf), *from = BUFFER_ITEMS(left, Leaf);
    for (size_t i = 0; i < leaves.count; i++)
        if (datum_order(&to[i].numbers, &from[i].numbers) != 0)
            return OTHER_LEAVES;
    size_t size = leaves.size == RAGGED_SIZE ? sizeof(Piece) : leaves.size;
    const char *before = job_copy(job, leaves.bytes, leaves.count, size);
    for (size_t i = 0; i < leaves.count; i++)
        memcpy((char *)leaves.bytes + to[i].index * size, before + from[i].index * size, size);
    for (size_t i = 0; i < leaves.count; i++)
        if (to[i].index != from[i].index)
            return IN_ANY_ORDER;
    return IN_CLAIMED_ORDER;
}

// A claim that gives no leaves has them in order.
static Likeness compare_leaves(Job *job, const Rules *rules, Piece piece, const Move *move, Datum claim) {
    const Game *game = rules->game;
    Datum claimed = game->leaves_field ? datum_get(claim, game->leaves_field) : datum_null();
    return claimed.kind == DATUM_NULL
               ? IN_CLAIMED_ORDER
               : arrange_leaves(job, rules, claimed, game->leaves(job, rules, piece, move));
}

// The first claimed field that the move contradicts, or NULL.
static const Member *contradiction(Job *job, const Rules *rules, Piece piece, const Move *move, Datum claim) {
    Datum actual = rules->game->describe(job, rules, piece, move);
    for (const Member *member = claim.members; member < claim.members + claim.count; member++) {
        bool agrees = rules->game->leaves_field && strcmp(member->name, rules->game->leaves_field) == 0
                          ? compare_leaves(job, rules, piece, move, claim) != OTHER_LEAVES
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
        Likeness likeness = compare_leaves(job, rules, piece, &move, claim);
        if (likeness != OTHER_LEAVES && !contradiction(job, rules, piece, &move, claim))
            proposals_add(likeness == IN_CLAIMED_ORDER ? &in_order : &others, move);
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
    bool first = compare_leaves(job, rules, piece, &proposals->moves[0], claim) == IN_CLAIMED_ORDER;
    bool second = compare_leaves(job, rules, piece, &proposals->moves[1], claim) == IN_CLAIMED_ORDER;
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
            arrange_leaves(job, rules, claimed_leaves, matches->leaves);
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
