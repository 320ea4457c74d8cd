// A hash table of numbers, whose keys its owner stores.
//
// Effort decides answers, so the hash has no random key, unlike an Interner's. A request that makes keys
// collide gains nothing by it, because every probe is charged.
#pragma once

#include "nodes.h"

typedef struct {
    uint32_t hash, number; // 0 where the slot is free
} Slot;

typedef struct {
    Foundry *foundry;
    Buffer *table, *spare;
    size_t capacity, count;
} Slots;

static inline uint64_t slots_mix(uint64_t word) {
    word *= 0x9E3779B97F4A7C15;
    return (word ^ word >> 32) * 0xD6E8FEB86659FD93;
}

static inline Slots slots_create(Foundry *foundry) {
    return (Slots){foundry, buffer_create(foundry->job), buffer_create(foundry->job)};
}

void slots_grow(Slots *slots);

// The number whose key `matches`. If there is none, it stores and returns `fresh`, which is not 0.
ALWAYS_INLINE uint32_t slots_number(Slots *slots, uint64_t mixed, uint32_t fresh,
                                    bool (*matches)(void *context, uint32_t number), void *context) {
    if (2 * slots->count >= slots->capacity)
        slots_grow(slots);
    uint32_t hash = (uint32_t)(mixed >> 32);
    for (size_t i = hash;; i++) {
        foundry_charge(slots->foundry, 10);
        Slot *slot = BUFFER_ITEMS(slots->table, Slot) + (i & (slots->capacity - 1));
        if (slot->number == 0) {
            *slot = (Slot){hash, fresh};
            slots->count++;
            return fresh;
        }
        if (slot->hash == hash && matches(context, slot->number))
            return slot->number;
    }
}
