// The steps of an explanation. Each is a record {kind, text, …} whose fields hold all that its text says.
#pragma once

#include "methods/workshop.h"

#include "grundy/analysis.h"
#include "grundy/buffer.h"
#include "grundy/questions.h"
#include "grundy/text.h"

// Where numbers are longer than this, fewer pieces and rows are shown.
enum { HUGE_BITS = 1000 };

typedef struct {
    const Analysis *analysis;
    const Position *position;
    const Play *winning; // or NULL
    Buffer *steps;       // Datum
    bool has_misere_automaton;
} Explanation;

void explanation_add(Job *job, Explanation *explanation, const char *kind, const char *text, Datum details);

// {component, part}
Datum place_show(Job *job, const Position *position, Place place);
// For sentences: "heap 2", "token 0 of part 1".
const char *place_name(Job *job, const Position *position, Place place);
// Fills `places` with the pieces that tell most, in their order: the one that moves, some of each game, and
// emptied heaps only if there is room.
size_t places_to_show(Job *job, const Explanation *explanation, Place *places, size_t capacity);

// The fields that every step about a piece has.
Datum piece_subject(Job *job, const Explanation *explanation, Place place, Piece piece);
// Why a few pieces have their values, and how many more there are.
void explain_pieces(Job *job, Explanation *explanation);
// Why one piece has its value.
void explain_piece(Job *job, Explanation *explanation, Place place);
// That the piece is like a small one by a proved period, if there is one. Returns that piece, or else itself.
Piece explain_period(Job *job, Explanation *explanation, Place place, Sought sought);
// As explain_piece, for a piece whose options are too hard to value one by one.
// False unless the piece is too large for a quick search, and an automaton is proved for what is sought.
bool explain_automaton(Job *job, Explanation *explanation, Place place, Sought sought);
void explain_by_search(Job *job, Explanation *explanation, Place place);
// The sum of the values, which must all be finite, in binary.
void explain_xor(Job *job, Explanation *explanation);
// The theorem that says who wins a lone piece under misère play, or NULL.
const Theory *lone_theorem(const Analysis *analysis);
// The theorem, quotient or search that decided misère play.
void explain_misere(Job *job, Explanation *explanation);
