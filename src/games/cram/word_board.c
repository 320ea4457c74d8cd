#define TARGET
#define VECTOR_WORDS 1
#include "word_board_generic.h"

const WordBoards word_boards_portable = {reduce, expand, weigh};
