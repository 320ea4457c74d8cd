// Layer j is the set of the XORs of j different coins' values, as bits. A new coin adds to each layer the one
// below it, with the coin's value XORed into every member.
#include "turn.h"

#include "grundy/bits.h"
#include "grundy/order.h"

struct Subsets {
    Job *job;
    size_t fewest, most;                   // coins below the top
    size_t coin_count, layer_count, words; // `words` to a layer
    Buffer *layers;
    Buffer *last_coins; // NULL, or for each member of each layer the coin that first made it one
};

static uint64_t *layer_of(const Subsets *subsets, size_t size) {
    return BUFFER_ITEMS(subsets->layers, uint64_t) + size * subsets->words;
}

static uint32_t *last_coins_of(const Subsets *subsets, size_t size) {
    return BUFFER_ITEMS(subsets->last_coins, uint32_t) + 64 * size * subsets->words;
}

// Gives a buffer of `old_count` rows of `old_size` bytes more rows, or longer ones, filled out with zeros.
static void widen(Buffer *rows, size_t old_count, size_t old_size, size_t count, size_t size) {
    size_t extra = count * size - rows->size;
    job_charge(rows->job, (size == old_size ? extra : count * size) / 4);
    memset(buffer_extend(rows, extra), 0, extra);
    for (size_t row = old_count; row-- > 0 && size != old_size;) {
        memmove(rows->data + row * size, rows->data + row * old_size, old_size);
        memset(rows->data + row * size + old_size, 0, size - old_size);
    }
}

static void resize(Subsets *subsets, size_t layer_count, size_t words) {
    widen(subsets->layers, subsets->layer_count, subsets->words * sizeof(uint64_t), layer_count,
          words * sizeof(uint64_t));
    if (subsets->last_coins)
        widen(subsets->last_coins, subsets->layer_count, 64 * subsets->words * sizeof(uint32_t), layer_count,
              64 * words * sizeof(uint32_t));
    subsets->layer_count = layer_count;
    subsets->words = words;
}

Subsets *subsets_create(Job *job, const Turn *turn, bool keeps_coins) {
    Subsets *subsets = JOB_NEW(job, Subsets);
    *subsets = (Subsets){job, (size_t)turn->min - 1, (size_t)turn->max - 1, .layers = buffer_create(job),
                         .last_coins = keeps_coins ? buffer_create(job) : NULL};
    resize(subsets, 1, 1);
    *layer_of(subsets, 0) = 1;
    return subsets;
}

// Moves each bit i of the word to i XOR `change`, which is below 64.
static uint64_t permuted(uint64_t word, uint32_t change) {
    static const uint64_t lower_halves[] = {0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F,
                                            0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
    for (unsigned bit = 0; bit < 6; bit++)
        if (change >> bit & 1)
            word = (word >> (1U << bit) & lower_halves[bit]) | (word & lower_halves[bit]) << (1U << bit);
    return word;
}

void subsets_add_coin(Subsets *subsets, uint32_t value) {
    size_t words = size_max(subsets->words, (size_t)1 << bits_length(value / 64));
    resize(subsets, size_min(subsets->coin_count + 1, subsets->most) + 1, words);
    job_charge(subsets->job, 10 + 3 * subsets->layer_count * words);
    for (size_t size = subsets->layer_count; size-- > 1;) {
        const uint64_t *below = layer_of(subsets, size - 1);
        uint64_t *layer = layer_of(subsets, size);
        for (size_t i = 0; i < words; i++) {
            uint64_t source = below[i ^ value / 64],
                     added = source ? permuted(source, value % 64) & ~layer[i] : 0;
            layer[i] |= added;
            for (; added && subsets->last_coins; added &= added - 1)
                last_coins_of(subsets, size)[64 * i + bits_lowest(added)] = (uint32_t)subsets->coin_count;
        }
    }
    subsets->coin_count++;
}

uint32_t subsets_mex(Subsets *subsets) {
    for (size_t i = 0; i < subsets->words; i++) {
        uint64_t made = 0;
        for (size_t size = subsets->fewest; size < subsets->layer_count; size++)
            made |= layer_of(subsets, size)[i];
        if (~made)
            return (uint32_t)(64 * i + bits_lowest(~made));
    }
    return (uint32_t)(64 * subsets->words);
}

// The rest of a set was a member of the layer below before its last coin came, so its coins are all earlier.
bool subsets_find(Subsets *subsets, const uint32_t *values, uint32_t wanted, Turning *turning) {
    size_t size = subsets->fewest;
    while (size < subsets->layer_count &&
           !(wanted / 64 < subsets->words && layer_of(subsets, size)[wanted / 64] >> wanted % 64 & 1))
        size++;
    if (size >= subsets->layer_count)
        return false;
    Int *coins = JOB_ARRAY(subsets->job, Int, size + 1);
    coins[size] = int_of((int64_t)subsets->coin_count);
    *turning = (Turning){.top = coins[size], .count = int_of((int64_t)size + 1), .coins = coins};
    for (; size > 0; size--) {
        uint32_t coin = last_coins_of(subsets, size)[wanted];
        coins[size - 1] = int_of(coin);
        wanted ^= values[coin];
    }
    return true;
}
