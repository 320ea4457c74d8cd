// Lists of integers, as rules see them and as pieces store them.
#pragma once

#include "grundy/datum.h"
#include "grundy/piece.h"

typedef struct {
    const void *items;
    uint32_t count;
    uint32_t shift; // an item has 1 << shift bytes. Only those of eight can be negative.
} List;

enum { WIDE_ITEMS = 3 };

static inline List list_of(const int64_t *items, size_t count) {
    return (List){items, (uint32_t)count, WIDE_ITEMS};
}

// Items are little-endian, so a small one is its own first byte.
static inline List list_of_one(const int64_t *item) {
    return (List){item, 1, (uint64_t)*item <= UINT8_MAX ? 0 : WIDE_ITEMS};
}

static inline int64_t list_item(List list, size_t index) {
    const char *item = (const char *)list.items + (index << list.shift);
    uint16_t two;
    uint32_t four;
    int64_t eight;
    return list.shift == 0   ? (uint8_t)*item
           : list.shift == 1 ? (memcpy(&two, item, sizeof two), two)
           : list.shift == 2 ? (memcpy(&four, item, sizeof four), four)
                             : (memcpy(&eight, item, sizeof eight), eight);
}

static inline List list_slice(List list, size_t start, size_t end) {
    return (List){(const char *)list.items + (start << list.shift), (uint32_t)(end - start), list.shift};
}

// A packed list is its items, in as few bytes each as the largest needs, and zeros up to the last byte of a
// word. That byte has the shift, the count of those zeros, and a flag that is the owner's.
enum { LIST_FLAG = 0x80 };

static inline List list_unpack(Packed packed) {
    size_t size = packed.length * sizeof *packed.words - 1;
    uint8_t tag = ((const uint8_t *)packed.words)[size];
    return (List){packed.words, (uint32_t)((size - (tag >> 2 & 7)) >> (tag & 3)), tag & 3};
}

// Appends the packed list of all the parts' items, and returns its length; or 0 if an item is negative.
size_t list_pack(Buffer *words, const List *parts, size_t count);

// As a list of numbers.
Datum list_show(Job *job, List list);
// As a string if it can be one, and else as a list.
Datum list_show_as_text(Job *job, List list);
// The items of a string, or of a list whose numbers fit 64 bits.
List list_read(Job *job, Datum given);
