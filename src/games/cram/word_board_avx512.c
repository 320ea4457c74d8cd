// Only the functions marked TARGET use these instructions, so the program runs on any processor.
#include "word_board.h"

#ifdef __x86_64__

#define TARGET __attribute__((target("avx512vl")))
#define VECTOR_WORDS 8
#include "word_board_generic.h"

const WordBoards word_boards_avx512 = {reduce, expand, weigh};

#endif
