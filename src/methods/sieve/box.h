// The pieces between the origin and a corner, numbered in order with the last coordinate changing fastest.
#pragma once

#include "rules/program.h"

typedef struct {
    Tuple corner;
    size_t width, size;
} Box;

// Up to UINT64_MAX.
static inline uint64_t box_size(const Tuple *corner, size_t width) {
    uint64_t size = 1;
    for (size_t axis = 0; axis < width; axis++)
        if (__builtin_mul_overflow(size, (uint64_t)corner->at[axis] + 1, &size))
            return UINT64_MAX;
    return size;
}

static inline Box box_of_corner(const Tuple *corner, size_t width) {
    return (Box){*corner, width, box_size(corner, width)};
}

// For a step between pieces it gives the step between their numbers, which wraps if it is negative.
static inline size_t box_index(const Box *box, const Tuple *piece) {
    size_t index = 0;
    for (size_t axis = 0; axis < box->width; axis++)
        index = index * ((size_t)box->corner.at[axis] + 1) + (size_t)piece->at[axis];
    return index;
}

static inline Tuple box_piece(const Box *box, size_t index) {
    Tuple piece = {0};
    for (size_t axis = box->width; axis-- > 0; index /= (size_t)box->corner.at[axis] + 1)
        piece.at[axis] = (int64_t)(index % ((size_t)box->corner.at[axis] + 1));
    return piece;
}
