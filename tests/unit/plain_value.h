// Grundy values by the mex rule over every option. It shares nothing with the solver but each game's `next`
// and `leaves`.
#pragma once

#include "grundy/game.h"
#include "grundy/hash.h"

// It lives as a Buffer does.
typedef struct {
    const Rules *rules;
    Interner pieces;
    Buffer *values; // int64_t, by number in `pieces`
} PlainValues;

PlainValues *plain_values_create(Job *job, const Rules *rules);
int64_t plain_value(Job *job, PlainValues *known, Piece piece);
int64_t plain_value_after(Job *job, PlainValues *known, Piece piece, const Move *move);
