// Pieces and moves, as the bytes and numbers of a game's choosing.
#pragma once

#include "grundy/int.h"

// What a game's pieces are made of.
typedef enum {
    PIECE_TUPLE, // a few natural numbers: a heap, a pair, a token's node
    PIECE_LIST,  // any number of them: a staircase
    PIECE_BYTES, // bytes without pointers or stray padding, so that equal pieces have equal bytes
} PieceKind;

typedef struct {
    union {
        const void *bytes;
        const Int *at; // of a tuple or list
    };
    size_t size; // in bytes
} Piece;

static inline Piece piece_of(const Int *numbers, size_t width) {
    return (Piece){.at = numbers, .size = width * sizeof(Int)};
}

// How many numbers a tuple or list has.
static inline size_t piece_width(Piece piece) {
    return piece.size / sizeof(Int);
}

// Pieces of one size, end to end, of which only one that stands alone may change its size in a move. Or else
// `ragged` ones, each of its own size.
typedef struct {
    union {
        void *bytes;
        Int *numbers;
        Piece *ragged;
    };
    size_t count, size;
} Pieces;

#define RAGGED_SIZE SIZE_MAX

static inline Pieces pieces_ragged(Piece *pieces, size_t count) {
    return (Pieces){.ragged = pieces, .count = count, .size = RAGGED_SIZE};
}

static inline Pieces pieces_of(Int *numbers, size_t count, size_t width) {
    return (Pieces){.numbers = numbers, .count = count, .size = width * sizeof(Int)};
}

// Room for `count` tuples.
static inline Pieces pieces_create(Job *job, size_t count, size_t width) {
    return pieces_of(JOB_ARRAY(job, Int, count * width), count, width);
}

static inline Pieces piece_alone(Piece piece) {
    return (Pieces){.bytes = (void *)piece.bytes, .count = 1, .size = piece.size};
}

static inline Piece pieces_get(Pieces pieces, size_t index) {
    if (pieces.size == RAGGED_SIZE)
        return pieces.ragged[index];
    return (Piece){.bytes = (const char *)pieces.bytes + index * pieces.size, .size = pieces.size};
}

// Words that stand for a piece wherever they are stored, and are equal exactly when the pieces are.
typedef struct {
    const uint64_t *words;
    size_t length;
} Packed;

// Appends the words to `words`, and returns how many there are.
size_t piece_pack(Buffer *words, PieceKind kind, Piece piece);
// The piece does not point into `packed`.
Piece piece_unpack(Job *job, PieceKind kind, Packed packed);
bool piece_equal(PieceKind kind, Piece a, Piece b);

enum { MOVE_WIDTH = 8 };

// A move in one piece. It is also the cursor over the piece's moves: all zeros stands before the first.
typedef struct {
    Int at[MOVE_WIDTH];
    Piece
        payload; // a list, for moves that need more numbers; copies of the move share it, so it never changes
} Move;

// Rewinds to `mark` but keeps the move. `room` must be older than the mark.
void move_rewind_keeping(Job *job, JobMark mark, Buffer *room, Move *move);
