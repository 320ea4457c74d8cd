#include "grundy/position.h"

#include "grundy/piece.h"

#include <string.h>

size_t position_size(const Position *position) {
    size_t size = 0;
    for (size_t i = 0; i < position->part_count; i++)
        size += position->parts[i].pieces.count;
    return size;
}

static bool any_piece(Job *job, const Position *position, bool (*test)(Job *, Rules *, Piece)) {
    FOR_EACH_PLACE (place, position) {
        if (test(job, position_rules(position, place), position_piece(position, place)))
            return true;
    }
    return false;
}

bool position_has_move(Job *job, const Position *position) {
    return any_piece(job, position, piece_has_move);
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
    Rules *rules = position_rules(position, play->place);
    return rules->game->leaves(job, rules, position_piece(position, play->place), &play->move);
}

Position position_after(Job *job, const Position *position, Place place, Pieces leaves) {
    Pieces old = position->parts[place.part].pieces;
    Pieces pieces = pieces_create(job, old.count - 1 + leaves.count, old.width);
    size_t before = place.index * old.width, added = leaves.count * old.width;
    size_t behind = (old.count - place.index - 1) * old.width;
    memcpy(pieces.numbers, old.numbers, before * sizeof(Int));
    memcpy(pieces.numbers + before, leaves.numbers, added * sizeof(Int));
    memcpy(pieces.numbers + before + added, old.numbers + before + old.width, behind * sizeof(Int));

    Position after = *position;
    after.parts = job_copy(job, position->parts, position->part_count, sizeof(Part));
    after.parts[place.part].pieces = pieces;
    return after;
}

Datum play_describe(Job *job, const Position *position, const Play *play, const Pieces *leaves) {
    Rules *rules = position_rules(position, play->place);
    const Game *game = rules->game;
    Datum move = game->describe(job, rules, position_piece(position, play->place), &play->move);
    for (size_t i = 0; leaves && i < move.count; i++)
        if (strcmp(move.members[i].name, "leaves") == 0)
            move.members[i].value = pieces_show(job, rules, *leaves);
    if (game->index_field)
        move = datum_join(job, RECORD(job, {game->index_field, datum_size(play->place.index)}), move);
    if (!position->is_sum)
        return move;
    return RECORD(job, {"part", datum_size(play->place.part)}, {"game", datum_text(game->name)},
                  {"move", move});
}
