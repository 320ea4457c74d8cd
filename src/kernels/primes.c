// Subtract-a-prime, in about linear time.
//
// A heap has an option of value v when it lies a prime above some heap of value v, and but for the prime 2
// that heap has the other parity. So the heaps are listed by value and parity, and one word of the sieve,
// shifted by a listed heap, tests that heap against 64 heaps of the other parity at once. A list is followed
// only until it gives the heap at hand an option, which takes a few steps as primes are dense. The list that
// gives none, that of the mex, is followed to its end; it is short, since a long one would leave hardly a
// heap without a prime difference.
#include "fill.h"
#include "grundy/buffer.h"

enum {
    LANES = 56, // the bits that are left of a word after any shift within a byte
    BLOCK = 2 * LANES,
    LEAD_BYTES = 8,         // of zeros before the sieve: the differences from heaps within the block
    SEGMENT_BITS = 1 << 18, // sieved at a time, within the first cache
};

// Bit i after the lead says whether 2i + 1 is prime.
typedef struct {
    uint8_t *bytes;
    size_t bit_count;
} Sieve;

static bool is_odd_prime(Sieve sieve, size_t index) {
    return sieve.bytes[LEAD_BYTES + index / 8] >> index % 8 & 1;
}

static void sieve_segment(Sieve sieve, size_t start, size_t end) {
    uint8_t *bits = sieve.bytes + LEAD_BYTES;
    for (size_t prime = 3; prime * prime / 2 < end; prime += 2) {
        if (!is_odd_prime(sieve, prime / 2))
            continue;
        size_t index = prime * prime / 2;
        if (index < start)
            index += (start - index + prime - 1) / prime * prime;
        for (; index < end; index += prime)
            bits[index / 8] &= (uint8_t) ~(1 << index % 8);
    }
}

static Sieve sieve_below(Job *job, size_t bound) {
    Sieve sieve = {.bit_count = bound / 2};
    size_t size = sieve.bit_count / 8 + 1 + 2 * sizeof(uint64_t);
    sieve.bytes = JOB_ARRAY(job, uint8_t, LEAD_BYTES + size);
    memset(sieve.bytes, 0, LEAD_BYTES);
    memset(sieve.bytes + LEAD_BYTES, 0xFF, size);
    sieve.bytes[LEAD_BYTES] = 0xFE;
    for (size_t start = 0; start < sieve.bit_count; start += SEGMENT_BITS) {
        size_t end = size_min(start + SEGMENT_BITS, sieve.bit_count);
        job_charge(job, 2 * (end - start));
        sieve_segment(sieve, start, end);
    }
    return sieve;
}

uint32_t *primes_below(Job *job, size_t bound, size_t *count) {
    Sieve sieve = sieve_below(job, bound);
    Buffer *primes = buffer_create(job);
    buffer_reserve(primes, 2 * sizeof(uint32_t));
    if (bound > 2)
        *BUFFER_PUSH(primes, uint32_t) = 2;
    for (size_t index = 1; index < sieve.bit_count; index++) {
        job_charge(job, 2);
        if (is_odd_prime(sieve, index))
            *BUFFER_PUSH(primes, uint32_t) = (uint32_t)(2 * index + 1);
    }
    *count = BUFFER_COUNT(primes, uint32_t);
    return BUFFER_ITEMS(primes, uint32_t);
}

// The heaps of one value and parity. They are listed only as far as they are followed, which spares the long
// lists.
typedef struct {
    Buffer *heaps;   // uint32_t
    size_t searched; // the next heap of this parity that may have to be listed
    size_t used;     // by this block
    uint64_t hits;   // by lane: the block's heaps that lie an odd prime above a used heap
} Class;

static bool list_another(Job *job, const Fill *fill, Class *class, size_t value) {
    size_t heap = class->searched;
    while (heap < fill->count && fill->values[heap] != value) {
        job_charge(job, 1);
        heap += 2;
    }
    bool found = heap < fill->count;
    class->searched = found ? heap + 2 : heap;
    if (found)
        *BUFFER_PUSH(class->heaps, uint32_t) = (uint32_t)heap;
    return found;
}

// `first` is the block's first heap of the same parity as the one at hand.
static bool follow(Job *job, const Fill *fill, Sieve sieve, Class *class, size_t value, size_t first) {
    uint64_t lane = (uint64_t)1 << (fill->count - first) / 2;
    do {
        const uint32_t *heaps = BUFFER_ITEMS(class->heaps, uint32_t);
        size_t count = BUFFER_COUNT(class->heaps, uint32_t), used = class->used;
        uint64_t hits = class->hits;
        for (; used < count && !(hits & lane); used++) {
            size_t bit = (16 * (size_t)LEAD_BYTES + first - heaps[used]) / 2;
            uint64_t word;
            memcpy(&word, sieve.bytes + bit / 8, sizeof word);
            hits |= word >> bit % 8;
        }
        job_charge(job, 4 + used - class->used);
        class->used = used;
        class->hits = hits;
    } while (!(class->hits & lane) && list_another(job, fill, class, value));
    return class->hits & lane;
}

void primes_kernel(Job *job, const void *rules, Fill *fill) {
    (void)rules;
    Sieve sieve = sieve_below(job, fill->to);
    Buffer *all = buffer_create(job); // by value, then parity
    for (size_t block = fill->count; fill->count < fill->to; block += BLOCK) {
        for (size_t i = 0; i < BUFFER_COUNT(all, Class); i++)
            BUFFER_ITEMS(all, Class)[i].used = BUFFER_ITEMS(all, Class)[i].hits = 0;
        for (size_t heap = block; heap < size_min(block + BLOCK, fill->to); heap++) {
            size_t lane = (heap - block) / 2, two_below = heap >= 2 ? fill->values[heap - 2] : SIZE_MAX;
            size_t value = 0;
            for (;; value++) {
                for (size_t parity = 0; parity < 2 && BUFFER_COUNT(all, Class) < 2 * value + 2; parity++)
                    *BUFFER_PUSH(all, Class) = (Class){.heaps = buffer_create(job), .searched = parity};
                Class *class = BUFFER_ITEMS(all, Class) + 2 * value + (~heap & 1);
                if (!(class->hits >> lane & 1) && value != two_below &&
                    !follow(job, fill, sieve, class, value, heap - 2 * lane))
                    break;
            }
            fill_push(job, fill, value);
        }
    }
}

size_t primes_extend(Job *job, uint16_t *values, size_t from, size_t to) {
    return fill_run(job, primes_kernel, NULL, (Fill){.values = values, .count = from, .to = to});
}
