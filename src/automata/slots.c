#include "slots.h"

enum { FIRST_CAPACITY = 256 };

void slots_grow(Slots *slots) {
    size_t capacity = slots->capacity ? 2 * slots->capacity : FIRST_CAPACITY;
    Buffer *old = slots->table;
    Slot *table = memset(buffer_extend(slots->spare, capacity * sizeof(Slot)), 0, capacity * sizeof(Slot));
    for (size_t from = 0; from < slots->capacity; from++) {
        Slot slot = BUFFER_ITEMS(old, Slot)[from];
        if (slot.number == 0)
            continue;
        size_t to = slot.hash;
        while (table[to & (capacity - 1)].number != 0)
            to++;
        table[to & (capacity - 1)] = slot;
        foundry_charge(slots->foundry, 8 + to - slot.hash);
    }
    buffer_release(old);
    *slots = (Slots){slots->foundry, slots->spare, old, capacity, slots->count};
}
