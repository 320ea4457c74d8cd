#include "repeats.h"

enum { FEW_PIECES = 16, WORK_PER_LOOK = 150 };

Repeats repeats_create(Job *job, size_t count) {
    if (count <= FEW_PIECES)
        return (Repeats){0};
    return (Repeats){
        .in_use = true, .seen = interner_create(job), .key = buffer_create(job), .worth_at = job_work(job)};
}

// Pieces are compared only once they have taken more work on average than comparing does.
uint32_t repeats_number(Job *job, Repeats *repeats, const Position *position, Place place) {
    repeats->worth_at += repeats->seen.count > 0 ? 0 : WORK_PER_LOOK;
    if (!repeats->in_use || job_work(job) < repeats->worth_at)
        return INTERNER_ABSENT;
    repeats->key->size = 0;
    *BUFFER_PUSH(repeats->key, uint64_t) = place.part;
    piece_pack(repeats->key, position_rules(position, place)->game->piece_kind,
               position_piece(position, place));
    return interner_add(&repeats->seen, repeats->key->data, repeats->key->size);
}

bool is_repeat(Job *job, Repeats *repeats, const Position *position, Place place) {
    uint32_t known = repeats->seen.count;
    return repeats_number(job, repeats, position, place) < known;
}
