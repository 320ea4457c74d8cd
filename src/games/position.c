#include "grundy/position.h"

#include <string.h>

size_t position_size(const Position *position) {
    size_t size = 0;
    for (size_t i = 0; i < position->part_count; i++)
        size += position->parts[i].pieces.count;
    return size;
}

static bool any_piece(Job *job, const Position *position, bool (*test)(Job *, const Rules *, Piece)) {
    FOR_EACH_PLACE (place, position) {
        if (test(job, position_rules(position, place), position_piece(position, place)))
            return true;
    }
    return false;
}

bool position_has_move(Job *job, const Position *position) {
    return any_piece(job, position, piece_has_move);
}

bool part_has_move(Job *job, const Part *part) {
    return position_has_move(job, &(Position){.parts = (Part *)part, .part_count = 1});
}

bool position_find_lone(Job *job, const Position *position, Place *lone) {
    size_t count = 0;
    for (Place place = {0}; count < 2 && position_find(position, &place); place.index++) {
        if (piece_has_move(job, position_rules(position, place), position_piece(position, place))) {
            *lone = place;
            count++;
        }
    }
    return count == 1;
}

bool position_can_cycle(Job *job, const Position *position) {
    return any_piece(job, position, piece_can_cycle);
}

static Datum part_show(Job *job, const Part *part) {
    job_charge(job, 20 + part->pieces.count);
    return part->rules->game->show(job, part->rules, part->pieces);
}

Datum position_show(Job *job, const Position *position) {
    if (!position->is_sum)
        return part_show(job, position->parts);
    Datum parts = datum_list(job, position->part_count);
    for (size_t i = 0; i < position->part_count; i++) {
        const Part *part = &position->parts[i];
        Datum rules =
            datum_join(job, RECORD(job, {"game", datum_text(part->rules->game->name)}), part->rule_fields);
        parts.items[i] = datum_join(job, rules, part_show(job, part));
    }
    return RECORD(job, {"parts", parts});
}

Pieces play_leaves(Job *job, const Position *position, const Play *play) {
    const Rules *rules = position_rules(position, play->place);
    return rules->game->leaves(job, rules, position_piece(position, play->place), &play->move);
}

// A ragged piece of no bytes is nothing, and is left out.
static Pieces splice_ragged(Job *job, Pieces old, size_t index, Pieces leaves) {
    Pieces new = pieces_ragged(JOB_ARRAY(job, Piece, old.count + leaves.count), 0);
    for (size_t i = 0; i < old.count; i++) {
        for (size_t leaf = 0; i == index && leaf < leaves.count; leaf++)
            new.ragged[new.count++] = pieces_get(leaves, leaf);
        if (i != index && old.ragged[i].size > 0)
            new.ragged[new.count++] = old.ragged[i];
    }
    return new;
}

static Pieces splice(Job *job, Pieces old, size_t index, Pieces leaves) {
    if (old.count == 1)
        return leaves;
    if (old.size == RAGGED_SIZE)
        return splice_ragged(job, old, index, leaves);
    size_t count = old.count - 1 + leaves.count;
    char *bytes = job_alloc(job, count, old.size);
    char *end = mempcpy(mempcpy(bytes, old.bytes, index * old.size), leaves.bytes, leaves.count * old.size);
    memcpy(end, pieces_get(old, index + 1).bytes, (old.count - index - 1) * old.size);
    return (Pieces){.bytes = bytes, .count = count, .size = old.size};
}

Position position_after(Job *job, const Position *position, Place place, Pieces leaves) {
    Position after = *position;
    after.parts = job_copy(job, position->parts, position->part_count, sizeof(Part));
    after.parts[place.part].pieces = splice(job, position->parts[place.part].pieces, place.index, leaves);
    return after;
}

Datum play_describe(Job *job, const Position *position, const Play *play, const Pieces *leaves) {
    const Rules *rules = position_rules(position, play->place);
    const Game *game = rules->game;
    Datum move = game->describe(job, rules, position_piece(position, play->place), &play->move);
    for (size_t i = 0; leaves && game->leaves_field && i < move.count; i++)
        if (strcmp(move.members[i].name, game->leaves_field) == 0)
            move.members[i].value = pieces_show(job, rules, *leaves);
    if (game->index_field)
        move = datum_join(job, RECORD(job, {game->index_field, datum_size(play->place.index)}), move);
    if (!position->is_sum)
        return move;
    return RECORD(job, {"part", datum_size(play->place.part)}, {"game", datum_text(game->name)},
                  {"move", move});
}
