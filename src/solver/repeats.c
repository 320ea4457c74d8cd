#include "repeats.h"

#include "grundy/piece.h"

enum { FEW_PIECES = 16 };

Repeats repeats_create(Job *job, size_t count) {
    if (count <= FEW_PIECES)
        return (Repeats){0};
    return (Repeats){.in_use = true, .seen = interner_create(job)};
}

uint32_t repeats_number(Job *job, Repeats *repeats, const Position *position, Place place) {
    if (!repeats->in_use || position_rules(position, place)->game->is_nim)
        return INTERNER_ABSENT;
    JobMark mark = job_mark(job);
    size_t size;
    const void *key = piece_pack(job, position_piece(position, place), (int64_t)place.part, &size);
    uint32_t number = interner_add(&repeats->seen, key, size);
    job_rewind(job, mark);
    return number;
}

bool is_repeat(Job *job, Repeats *repeats, const Position *position, Place place) {
    uint32_t known = repeats->seen.count;
    return repeats_number(job, repeats, position, place) < known;
}
