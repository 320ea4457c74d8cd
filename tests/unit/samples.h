// Random positions of every game in the registry. They come from the shapes of a game's fields, unless it
// has a sampler here that reaches further.
#pragma once

#include "support.h"

#include "grundy/position.h"

typedef struct {
    int64_t size;  // about the largest number in a piece
    size_t pieces; // at most this many
    bool cycles;   // whether graphs may have them
} SampleLimits;

// A record of the game's rule and position fields.
Datum sample_fields(Job *job, const Game *game, SampleLimits limits);
Part part_from_fields(Job *job, const Game *game, Datum fields);
const Game *random_game(void);

// Holds the moves that the game lists as leaving a value to a scan of its moves, and returns their count.
int64_t assert_reaching_as_by_scan(Job *job, const Rules *rules, Piece piece, int64_t target);

// LIST(job, 2, 5) is the list [2, 5].
Datum list_of_words(Job *job, const int64_t *words, size_t count);
#define LIST(job, ...) \
    list_of_words(job, (const int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

// All of the datum as text, for comparing.
const char *datum_text_in_full(Job *job, Datum datum);
#define assert_data_equal(job, a, b) \
    assert_string_equal(datum_text_in_full(job, a), datum_text_in_full(job, b))
