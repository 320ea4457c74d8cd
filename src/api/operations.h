// The operations, one file each.
#pragma once

#include "request.h"
#include "writer.h"

#include "grundy/analysis.h"

// One request being answered.
typedef struct {
    Job *job;
    Reader reader;
    Buffer *body_memory;
    const cJSON *body;      // NULL for a GET
    const Game *route_game; // the game that the route implies, or NULL
    bool wants_csv, is_csv;
    Writer writer;
} Call;

typedef struct Operation {
    const char *method, *path;
    void (*run)(Call *call);
    const Field *fields; // its own, beside a game's; NULL if it has none
} Operation;

extern const Operation operation_solve, operation_batch, operation_moves, operation_play, operation_table,
    operation_period, operation_count, operation_genus, operation_guess, operation_quotient, operation_mex,
    operation_games;

// Reads the body as a request for the game that it or the route names, with an operation's `further` fields.
Request call_read(Call *call, const Field *further, bool with_position);
// Frees the JSON tree, which a request that has been read needs no more.
void call_release_body(Call *call);
// Opens the answer's object, and writes `game` and `convention`.
void answer_open(Writer *writer, const Game *game, bool misere);
// The verdict, values and winning move of a position, as one object, as the request's ANSWER_FIELDS say.
void answer_write(Job *job, Writer *writer, const Request *request, const Position *position);

extern const Shape shape_omit;
#define OMIT_FIELD \
    { "omit", &shape_omit, false, "What to leave out of the answer, and not to work out." }
#define DISTANCE_FIELD \
    { "distance", &shape_flag, false, "Whether to say how many moves are left, and to choose moves by that." }
#define ANSWER_FIELDS \
    {"explain", &shape_flag, false, "Whether to add the reasoning."}, OMIT_FIELD, DISTANCE_FIELD

Omit request_omit(const Request *request);

bool game_has_table(const Game *game);
bool game_has_period(const Game *game);
bool game_has_one_heap(const Game *game);
