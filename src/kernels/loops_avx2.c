// Only the functions marked AVX2 use its instructions, so the program runs on any processor.
#include "loops.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define AVX2_INLINE __attribute__((target("avx2"), always_inline)) static inline

#define LOOP AVX2 static
#include "loops_generic.h"

AVX2_INLINE __m256i load(const void *bytes) {
    return _mm256_loadu_si256(bytes);
}

// Compares the 16 splits from `part` on.
AVX2_INLINE __m256i match_splits(const uint16_t *values, size_t total, size_t part, __m256i wanted) {
    const __m256i reverse =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1));
    const uint16_t *large = values + total - part;
    __m256i halves = _mm256_loadu2_m128i((const void *)(large - 15), (const void *)(large - 7));
    return _mm256_cmpeq_epi16(_mm256_shuffle_epi8(halves, reverse),
                              _mm256_xor_si256(load(values + part), wanted));
}

AVX2 static size_t find_split(const uint16_t *values, size_t total, size_t first, size_t end,
                              uint16_t wanted) {
    __m256i each_wanted = _mm256_set1_epi16((short)wanted);
    for (; first + 64 <= end; first += 64) {
        __m256i matches = match_splits(values, total, first, each_wanted);
        for (size_t i = 16; i < 64; i += 16)
            matches = _mm256_or_si256(matches, match_splits(values, total, first + i, each_wanted));
        if (_mm256_movemask_epi8(matches))
            break;
    }
    for (; first + 16 <= end; first += 16) {
        unsigned matches = (unsigned)_mm256_movemask_epi8(match_splits(values, total, first, each_wanted));
        if (matches)
            return first + (size_t)__builtin_ctz(matches) / 2;
    }
    while (first < end && (values[first] ^ values[total - first]) != wanted)
        first++;
    return first;
}

// `words` is a constant at each call, so that the sets stay in registers.
AVX2_INLINE void collect_options(const uint16_t *heaps, const uint32_t *members, size_t count, size_t least,
                                 size_t words, uint32_t (*sets)[OPTION_LANES]) {
    const __m256i one = _mm256_set1_epi32(1), word_bits = _mm256_set1_epi32(32);
    const __m256i each_least = _mm256_set1_epi16((short)least), zero = _mm256_setzero_si256();
    __m256i seen[OPTION_WORDS][2];
    for (size_t word = 0; word < words; word++) {
        seen[word][0] = _mm256_loadu2_m128i((const void *)&sets[word][8], (const void *)&sets[word][0]);
        seen[word][1] = _mm256_loadu2_m128i((const void *)&sets[word][12], (const void *)&sets[word][4]);
    }
    for (size_t i = 0; i < count; i++) {
        __m256i options = _mm256_sub_epi16(load(heaps - members[i]), each_least);
        __m256i bit[2] = {_mm256_unpacklo_epi16(options, zero), _mm256_unpackhi_epi16(options, zero)};
        for (size_t word = 0; word < words; word++)
            for (size_t half = 0; half < 2; half++) {
                seen[word][half] = _mm256_or_si256(seen[word][half], _mm256_sllv_epi32(one, bit[half]));
                bit[half] = _mm256_sub_epi32(bit[half], word_bits);
            }
    }
    for (size_t word = 0; word < words; word++) {
        _mm256_storeu2_m128i((void *)&sets[word][8], (void *)&sets[word][0], seen[word][0]);
        _mm256_storeu2_m128i((void *)&sets[word][12], (void *)&sets[word][4], seen[word][1]);
    }
}

AVX2 static void option_sets(const uint16_t *heaps, const uint32_t *members, size_t count, size_t least,
                             size_t words, uint32_t (*sets)[OPTION_LANES]) {
    if (words == 1)
        collect_options(heaps, members, count, least, 1, sets);
    else if (words == 2)
        collect_options(heaps, members, count, least, 2, sets);
    else if (words == 3)
        collect_options(heaps, members, count, least, 3, sets);
    else
        collect_options(heaps, members, count, least, OPTION_WORDS, sets);
}

const Loops *loops_fastest(void) {
    static const Loops avx2 = {
        .sweep = sweep_row, .transpose = transpose, .find_split = find_split, .option_sets = option_sets};
    return __builtin_cpu_supports("avx2") ? &avx2 : &PORTABLE_LOOPS;
}

#else

const Loops *loops_fastest(void) {
    return &PORTABLE_LOOPS;
}

#endif
