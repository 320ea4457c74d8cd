#include "grundy/hash.h"

#include <sodium.h>
#include <stdlib.h>

static unsigned char secret[crypto_shorthash_KEYBYTES];

__attribute__((constructor)) static void draw_secret(void) {
    if (sodium_init() < 0)
        abort();
    crypto_shorthash_keygen(secret);
}

uint64_t hash_bytes(const void *bytes, size_t size) {
    uint64_t hash;
    _Static_assert(sizeof hash == crypto_shorthash_BYTES, "the hash fills a word");
    crypto_shorthash((unsigned char *)&hash, bytes, size, secret);
    return hash;
}

Digest hash_digest(const void *bytes, size_t size) {
    Digest digest;
    crypto_generichash(digest.bytes, sizeof digest.bytes, bytes, size, NULL, 0);
    return digest;
}

// Open addressing. A slot keeps its key's hash, so probes and growth seldom touch the keys.
typedef struct {
    uint32_t hash;
    uint32_t number_plus_one; // 0 in an empty slot
} Slot;

enum { MIN_SLOTS = 8 };

Interner interner_create(Job *job) {
    return (Interner){.slots = buffer_create(job), .keys = buffer_create(job), .ends = buffer_create(job)};
}

void interner_clear(Interner *interner) {
    buffer_release(interner->slots);
    buffer_release(interner->keys);
    buffer_release(interner->ends);
    interner->count = 0;
}

const void *interner_key(const Interner *interner, uint32_t number, size_t *size) {
    const size_t *ends = BUFFER_ITEMS(interner->ends, size_t);
    size_t start = number > 0 ? ends[number - 1] : 0;
    *size = ends[number] - start;
    return interner->keys->data + start;
}

// The slot that holds the key, or the empty one where it belongs.
static Slot *probe(const Interner *interner, uint32_t hash, const void *key, size_t size) {
    Slot *slots = BUFFER_ITEMS(interner->slots, Slot);
    size_t mask = BUFFER_COUNT(interner->slots, Slot) - 1;
    for (size_t i = hash & mask;; i = (i + 1) & mask) {
        if (!slots[i].number_plus_one)
            return &slots[i];
        if (slots[i].hash != hash)
            continue;
        size_t known_size;
        const void *known = interner_key(interner, slots[i].number_plus_one - 1, &known_size);
        if (known_size == size && (size == 0 || memcmp(known, key, size) == 0))
            return &slots[i];
    }
}

static void double_slots(Interner *interner) {
    Job *job = interner->slots->job;
    size_t old_count = BUFFER_COUNT(interner->slots, Slot), count = old_count ? 2 * old_count : MIN_SLOTS;
    size_t size = count * sizeof(Slot);
    Slot *slots = memset(job_resize_block(job, NULL, 0, size), 0, size);
    const Slot *old = BUFFER_ITEMS(interner->slots, Slot);
    for (size_t i = 0; i < old_count; i++) {
        if (!old[i].number_plus_one)
            continue;
        size_t at = old[i].hash & (count - 1);
        while (slots[at].number_plus_one)
            at = (at + 1) & (count - 1);
        slots[at] = old[i];
    }
    buffer_release(interner->slots);
    *interner->slots = (Buffer){.job = job, .data = (char *)slots, .size = size, .capacity = size};
}

uint32_t interner_find(const Interner *interner, const void *key, size_t size) {
    if (interner->count == 0)
        return INTERNER_ABSENT;
    return probe(interner, (uint32_t)hash_bytes(key, size), key, size)->number_plus_one - 1;
}

uint32_t interner_add(Interner *interner, const void *key, size_t size) {
    if (interner->count >= BUFFER_COUNT(interner->slots, Slot) / 3 * 2)
        double_slots(interner);
    uint32_t hash = (uint32_t)hash_bytes(key, size);
    Slot *slot = probe(interner, hash, key, size);
    if (!slot->number_plus_one) {
        // Room first, so that a failure leaves the interner whole.
        buffer_reserve(interner->ends, sizeof(size_t));
        buffer_reserve(interner->keys, size);
        buffer_append(interner->keys, key, size);
        *BUFFER_PUSH(interner->ends, size_t) = interner->keys->size;
        *slot = (Slot){.hash = hash, .number_plus_one = ++interner->count};
    }
    return slot->number_plus_one - 1;
}
