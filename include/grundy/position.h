// A whole position: one game's pieces, or a sum of such parts.
#pragma once

#include "grundy/game.h"

typedef struct {
    const Rules *rules;
    Pieces pieces;
    Datum rule_fields;  // as given, to show the part again
    const char *origin; // JSON Pointer to the object that holds its position fields
} Part;

typedef struct {
    Part *parts;
    size_t part_count; // 1 unless it is a sum
    bool is_sum, misere;
    struct WholeSearch *search; // optional: what searches of earlier positions found
} Position;

// A memory for searches, to share between positions. It lives as a Buffer does.
struct WholeSearch *whole_search_create(Job *job);

// Where a piece stands in a position.
typedef struct {
    size_t part, index;
} Place;

static inline bool place_equal(Place a, Place b) {
    return a.part == b.part && a.index == b.index;
}

// A move in a position.
typedef struct {
    Place place;
    Move move;
} Play;

static inline const Rules *position_rules(const Position *position, Place place) {
    return position->parts[place.part].rules;
}

static inline Piece position_piece(const Position *position, Place place) {
    return pieces_get(position->parts[place.part].pieces, place.index);
}

// Moves `place` on to the first piece at or after it; false if there is none.
static inline bool position_find(const Position *position, Place *place) {
    while (place->part < position->part_count && place->index >= position->parts[place->part].pieces.count)
        *place = (Place){.part = place->part + 1};
    return place->part < position->part_count;
}

#define FOR_EACH_PLACE(place, position) \
    for (Place place = {0}; position_find(position, &(place)); (place).index++)

size_t position_size(const Position *position);
bool position_has_move(Job *job, const Position *position);
bool part_has_move(Job *job, const Part *part);
// Whether exactly one piece has a move, and which.
bool position_find_lone(Job *job, const Position *position, Place *lone);
bool position_can_cycle(Job *job, const Position *position);
// The position fields: laid over the request, they describe this position.
Datum position_show(Job *job, const Position *position);

Pieces play_leaves(Job *job, const Position *position, const Play *play);
// The position with `leaves` in the place of one piece.
Position position_after(Job *job, const Position *position, Place place, Pieces leaves);
// The move in full. `leaves`, if given, are the move's own in another order.
Datum play_describe(Job *job, const Position *position, const Play *play, const Pieces *leaves);
