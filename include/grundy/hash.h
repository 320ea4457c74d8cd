// Hashing, and a table that numbers distinct keys.
#pragma once

#include "grundy/buffer.h"

// Keyed with a secret drawn at start, so that a request cannot choose keys that collide.
extern uint64_t hash_secret[2];

uint64_t hash_bytes(const void *bytes, size_t size);

static inline uint64_t hash_fold(uint64_t a, uint64_t b) {
    __extension__ unsigned __int128 product = (unsigned __int128)a * b;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static inline uint64_t hash_words(const uint64_t *words, size_t count) {
    uint64_t hash = hash_secret[0];
    for (size_t i = 0; i < count; i++)
        hash = hash_fold(words[i] ^ hash, hash_secret[1] | 1);
    return hash_fold(hash, 0x9E3779B97F4A7C15);
}

// Gives byte strings the numbers 0, 1, 2, … in order of first appearance. It lives as a Buffer does.
typedef struct {
    Buffer *slots, *keys, *ends;
    uint32_t count;
} Interner;

#define INTERNER_ABSENT UINT32_MAX

Interner interner_create(Job *job);
// Forgets every key and returns the memory. Never fails.
void interner_clear(Interner *interner);
uint32_t interner_find(const Interner *interner, const void *key, size_t size);
// The key's number, which is the former count if the key is new. `key` must not point into the interner.
uint32_t interner_add(Interner *interner, const void *key, size_t size);
// Valid until the next interner_add. Keys are packed, so they are aligned as far as all their sizes are.
const void *interner_key(const Interner *interner, uint32_t number, size_t *size);
