#include "repeats.h"

#include "grundy/shortcuts.h"

enum { FEW_PIECES = 16 };

Repeats repeats_create(Job *job, size_t count) {
    if (count <= FEW_PIECES)
        return (Repeats){0};
    return (Repeats){.in_use = true, .seen = interner_create(job), .key = buffer_create(job)};
}

uint32_t repeats_number(Job *job, Repeats *repeats, const Position *position, Place place) {
    const Game *game = position_rules(position, place)->game;
    if (!repeats->in_use || game->shortcuts_are_instant)
        return INTERNER_ABSENT;
    repeats->key->size = 0;
    *BUFFER_PUSH(repeats->key, uint64_t) = place.part;
    piece_pack(repeats->key, game->piece_kind, position_piece(position, place));
    return interner_add(&repeats->seen, repeats->key->data, repeats->key->size);
}

bool is_repeat(Job *job, Repeats *repeats, const Position *position, Place place) {
    uint32_t known = repeats->seen.count;
    return repeats_number(job, repeats, position, place) < known;
}
