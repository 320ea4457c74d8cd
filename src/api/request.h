// From a request's object to its game, rules and position.
#pragma once

#include "reader.h"

#include "grundy/position.h"

// Stands where a game does in requests and in /games. It has a description and no behaviour.
extern const Game game_sum;

// Every game that a request may name: the registry, and then the sum. NULL past the end.
const Game *request_game_at(size_t index);

// The game that an object names; else `fallback`; else NULL.
const Game *read_game(Reader *reader, const cJSON *object, const Game *fallback, const Path *path);
// The same, but there must be one.
const Game *require_game(Reader *reader, const cJSON *object, const Game *fallback, const Path *path);

// `game` and `misere`, which nearly every operation takes.
extern const Field game_fields[];

// The list's field at `index`. Past its end: NULL, and `index` is lowered by the list's length.
const Field *field_at(const Field *fields, size_t *index);
// `game_fields`, and then every game's rule and position fields. NULL past the end.
const Field *request_field_at(size_t index);

// A part of a sum, as it was read.
typedef struct {
    const Game *game;
    Datum fields;
} Summand;

// An object that gives a game's fields, possibly laid over the fields of another.
typedef struct Request {
    const Game *game;
    const Path *path;
    Datum own;                   // the object's fields
    Datum fields;                // those, and the ones under them
    const struct Request *under; // or NULL
    Summand *summands;           // of a sum
    size_t summand_count;
    // What request_prepare has made, for the requests laid over this one.
    Part prepared;
    Position prepared_position;
} Request;

// Reads the game's fields and `further`. Position fields are unknown unless `with_position`. The result does
// not point into the JSON tree.
Request request_read(Reader *reader, const cJSON *object, const Game *game, const Field *further,
                     bool with_position, const Path *path);
void request_lay_over(Job *job, Request *request, const Request *under);
// Compiles the rules, and places the position, as far as the request has the fields for them.
// `entries` is the list of objects that will be laid over it, or NULL.
void request_prepare(Reader *reader, Request *request, const cJSON *entries);

const Rules *request_rules(Reader *reader, const Request *request);
// The record, with its list of pieces read as these rules have them.
Datum request_narrow(Job *job, const Rules *rules, Datum record, const Path *pieces);
Position request_position(Reader *reader, const Request *request);

static inline bool request_flag(const Request *request, const char *name, bool otherwise) {
    Datum flag = datum_get(request->fields, name);
    return flag.kind == DATUM_NULL ? otherwise : flag.flag;
}

static inline Int request_int(const Request *request, const char *name, int64_t otherwise) {
    Datum number = datum_get(request->fields, name);
    return number.kind == DATUM_NULL ? int_of(otherwise) : datum_as_int(number);
}

// Whether the keyword field `name` is given as `keyword`.
static inline bool request_says(const Request *request, const char *name, const char *keyword) {
    Datum given = datum_get(request->fields, name);
    return given.kind == DATUM_TEXT && strcmp(given.text, keyword) == 0;
}
