// Regions that fit one word, where nearly all of a search's time goes. A form has the width of its grid in
// the top three bits and its cells below them. The regions that come from it stay on that grid, since
// repacking costs more than it saves. Each is the least of its turned and flipped images that fit the grid.
#pragma once

#include "grundy/forms.h"

enum { WORD_CELLS = 61 };

// The work on such forms, compiled for one kind of processor. All kinds give the same results.
typedef struct {
    // `board` is laid out as a form, but may be any cells. Adds them to the open sum.
    void (*reduce)(uint64_t board, Reduction *reduction);
    void (*expand)(uint64_t form, Reduction *reduction);
    uint32_t (*weigh)(uint64_t form);
} WordBoards;

extern const WordBoards word_boards_portable, word_boards_avx2, word_boards_avx512; // the last two on x86-64

// Those that this processor can run, the fastest first; NULL past the last.
static inline const WordBoards *word_boards(unsigned rank) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512vl") && rank-- == 0)
        return &word_boards_avx512;
    if (__builtin_cpu_supports("avx2") && rank-- == 0)
        return &word_boards_avx2;
#endif
    return rank == 0 ? &word_boards_portable : NULL;
}
