// The operations, one file each.
#pragma once

#include "request.h"
#include "writer.h"

#include "grundy/analysis.h"

// One request being answered.
typedef struct {
    Job *job;
    const struct Operation *operation;
    Reader reader;
    Buffer *body_memory;
    const cJSON *body;      // NULL for a GET
    const Game *route_game; // the game that the route implies, or NULL
    bool wants_csv, is_csv;
    Writer writer;
} Call;

// What a request holds of a game, beside the operation's own fields.
typedef enum { TAKES_NO_GAME, TAKES_RULES, TAKES_POSITION } Takes;

// /games lists what this declares, and openapi.yaml is made from that.
typedef struct Operation {
    const char *path;
    void (*run)(Call *call);
    bool is_get;    // it takes no body, and is written in openapi.yaml by hand
    const char *id; // its name in generated clients
    const char *title, *summary;
    const char *example; // a body
    Takes takes;
    // The games that it takes; NULL for all. Any other is refused with `reason`, and `needs` ends "…, but".
    bool (*applies)(const Game *game);
    const char *reason, *needs;
    bool takes_lists;    // with TAKES_RULES: their pieces may be lists
    const char *misere;  // what that field means here; NULL if the operation is for normal play alone
    const Field *fields; // its own; NULL if it has none
    const Field *answer; // one without a shape has the type that each game gives it
    const char *csv;     // what the answer is as CSV, if it can be that
} Operation;

// Those that meson.build lists. It ends with NULL.
extern const Operation *const operations[];

// Fails with the operation's reason: "field" `found`, but `objection`.
_Noreturn void call_refuse(Call *call, const char *field, const char *found, const char *objection);
// Reads the body as a request for the game that it or the route names, with an operation's `further` fields.
Request call_read(Call *call, const Field *further, bool with_position);
// For an operation that takes rules.
const Rules *call_rules(Call *call, const Request *request);
// Frees the JSON tree, which a request that has been read needs no more.
void call_release_body(Call *call);
// Opens the answer's object, and writes `game` and `convention`.
void answer_open(Writer *writer, const Game *game, bool misere);
extern const Shape shape_game_name, shape_convention;
#define GAME_FIELD \
    { "game", &shape_game_name, true, "The game's name." }
#define OPENING_FIELDS                                                                            \
    GAME_FIELD, {                                                                                 \
        "convention", &shape_convention, true,                                                    \
            "Under `normal` play the player who cannot move loses, and under `misere` play wins." \
    }
// The verdict, values and winning move of a position, as one object, as the request's ANSWER_FIELDS say.
void answer_write(Job *job, Writer *writer, const Request *request, const Position *position);

extern const Shape shape_omit, shape_distance;
#define MISERE_SUMMARY "Whether the player who cannot move wins."
#define OMIT_FIELD                                                                                           \
    {                                                                                                        \
        "omit", &shape_omit, false,                                                                          \
            "What to leave out, with the work that only it needs. `values` makes `grundy`, `grundy_values` " \
            "and `grundy_after` null, and `move` makes `winning_move` and `after` null."                     \
    }
#define DISTANCE_FIELD                                                                                       \
    {                                                                                                        \
        "distance", &shape_distance, false,                                                                  \
            "Whether to say how many moves are left, and to choose the quickest win or the longest defence." \
    }
#define ANSWER_FIELDS \
    {"explain", &shape_flag, false, "Whether to add the reasoning."}, OMIT_FIELD, DISTANCE_FIELD

Omit request_omit(const Request *request);
