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

const Operation operation_genus = {"POST", "/genus", find_genus};
