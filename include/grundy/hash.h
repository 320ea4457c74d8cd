// Hashing, and a table that numbers distinct keys.
#pragma once

#include "grundy/buffer.h"

// libsodium's SipHash with a key drawn at start, so that a request cannot choose keys that collide.
uint64_t hash_bytes(const void *bytes, size_t size);

// Stands for a long text in a key. It is BLAKE2b, for which nobody can find two texts with one digest.
typedef struct {
    uint8_t bytes[32];
} Digest;

Digest hash_digest(const void *bytes, size_t size);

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
