// Forms for any game: by its SearchHints where it has them, else packed pieces.
#pragma once

#include "grundy/game.h"

// A piece with more moves, or from which play must last longer, is refused as too large to search.
enum { MAX_SEARCH_MOVES = 1 << 22 };

// Fails as too large: the search needs more than `limit` of `what`.
_Noreturn void search_refuse(Job *job, const char *what, uint64_t limit);
// For a piece from which a search starts: refuses it if it is hopeless.
void search_admit(Job *job, const Rules *rules, Piece piece);

static inline bool rules_have_own_forms(const Rules *rules) {
    return rules->game->search && rules->game->search->expand;
}

// Adds the pieces to the open sum.
void reduce_pieces(Job *job, const Rules *rules, Pieces pieces, Reduction *reduction);
// Adds a sum for each option of the form, which may lie in the reduction itself.
void reduce_options(Job *job, const Rules *rules, Packed form, Reduction *reduction);

// Takes the sums out of a reduction.
typedef struct {
    void (*empty)(Job *job, void *context);
    void *context;
} Drain;

// The same, but it drains the reduction now and then and at the end, so that the options of a long form need
// not all be held at once.
void reduce_options_draining(Job *job, const Rules *rules, Packed form, Reduction *reduction, Drain drain);
uint32_t form_weight(const Rules *rules, Packed form);
// Drops the sums from this one on, and the open one.
void reduction_cut(Reduction *reduction, size_t sum_count, size_t form_count, size_t word_count);

typedef enum { FORM_ENDED, FORM_STAR, FORM_LONGER } FormLength;

// Whether the form has no move, or only moves that end it, or (as far as a quick look tells) others.
FormLength form_length(Job *job, const Rules *rules, Packed words);
