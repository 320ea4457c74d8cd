// POST /genus: how a position behaves under misère play beside Nim heaps of 2.
#include "../operations.h"

#include "grundy/genus.h"

static void find_genus(Call *call) {
    Job *job = call->job;
    Request request = call_read(call, NULL, true);
    call_release_body(call);
    Position position = request_position(&call->reader, &request);
    Genus genus = position_genus(job, &position);
    Writer *writer = &call->writer;
    write_open(writer, '{');
    write_field(writer, "game", datum_text(request.game->name));
    write_field(writer, "grundy", datum_int(genus.grundy));
    write_field(writer, "exponents", datum_ints(job, genus.exponents, genus.count));
    write_field(writer, "genus", datum_text(genus_text(job, genus)));
    write_close(writer, '}');
}

static const Field answer_fields[] = {
    GAME_FIELD,
    {"grundy", &shape_natural, true, "The Grundy value under normal play."},
    {"exponents", &shape_naturals, true,
     "Entry i is the misère Grundy value of the position plus i Nim heaps of 2. The list is the shortest, of "
     "two or more, whose last two entries then alternate for ever."},
    {"genus", &shape_text, true, "The same as text. An exponent above 9 is in round brackets."},
    {0},
};

const Operation operation_genus = {
    "/genus",
    find_genus,
    .id = "findGenus",
    .title = "Find the genus of a position",
    .summary = "For a position of any game, or a sum, from which play cannot cycle.",
    .example = "{\"game\":\"octal\",\"code\":\"kayles\",\"heaps\":[5]}",
    .takes = TAKES_POSITION,
    .misere = "It makes no difference to a genus.",
    .answer = answer_fields,
};
