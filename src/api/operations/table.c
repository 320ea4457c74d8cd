// POST /table: the values of single pieces over a range, or those that lose.
#include "../operations.h"
#include "table_csv.h"

#include "grundy/game.h"

enum { MAX_AXES = 8 };

static const char *const filters[] = {"all", "losing", NULL};
static const Shape filter_shape = {
    .forms = SHAPE_KEYWORD, .expected = "\"all\" or \"losing\"", .keywords = filters};
static const Shape corner_shape = {.name = "Corner",
                                   .forms = SHAPE_INTEGER | SHAPE_LIST,
                                   .expected =
                                       "a heap, or a list such as [10, 20] for a game of several numbers",
                                   .min_items = 1,
                                   .max_items = MAX_AXES,
                                   .item = &shape_natural};

static const Field fields[] = {
    {"to", &corner_shape, false,
     "The last heap, or a number for each axis. Required, except that a graph takes none."},
    {"from", &corner_shape, false, "The first likewise, by default 0 on every axis."},
    {"only", &filter_shape, false,
     "Whether to list all values (the default) or the losing positions. Pieces of 3 to 8 coordinates need "
     "`losing`."},
    {0},
};

static const Field *const fields_without_range = fields + 2;

static bool has_table(const Game *game) {
    return game->tables != NULL;
}

// A number, or a list of several.
static Datum corner_show(Job *job, Piece corner) {
    return piece_width(corner) == 1 ? datum_int(corner.at[0])
                                    : datum_ints(job, corner.at, piece_width(corner));
}

static Piece read_corner(Call *call, const Request *request, const char *name, size_t axes) {
    Datum given = datum_get(request->fields, name);
    if (given.kind == DATUM_NULL)
        return piece_of(JOB_ZEROS(call->job, Int, axes), axes);
    Datum list = given.kind == DATUM_LIST ? given : (Datum){.kind = DATUM_LIST, .count = 1, .items = &given};
    if (list.count != axes)
        reader_refuse(&call->reader, &(Path){.name = name}, (Fault){.reason = "wrong_type"},
                      text_format(call->job, "is %s, but for this game it must be %s",
                                  datum_brief(call->job, given),
                                  axes == 1   ? "one heap, such as 20"
                                  : axes == 2 ? "a pair, such as [10, 20]"
                                              : text_format(call->job, "a list of %zu numbers", axes)));
    return piece_of(datum_as_ints(call->job, list), axes);
}

static void read_range(Call *call, const Request *request, TableRange *range) {
    size_t axes = range->rules->table_axes;
    if (axes > 2 && !request_says(request, "only", "losing"))
        reader_refuse(&call->reader, &(Path){.name = request->game->rule_fields[0].name},
                      (Fault){.reason = "no_table"},
                      text_format(call->job,
                                  "has pieces of %zu numbers, and a table of values has one or two; "
                                  "\"only\": \"losing\" takes any number, and /batch any list of pieces",
                                  axes));
    if (datum_get(request->fields, "to").kind == DATUM_NULL)
        refuse_missing(&call->reader, &fields[0], NULL);
    range->from = read_corner(call, request, "from", axes);
    range->to = read_corner(call, request, "to", axes);
    for (size_t i = 0; i < axes; i++)
        if (int_less(range->to.at[i], range->from.at[i]))
            reader_refuse(&call->reader, &(Path){.name = "to"}, (Fault){.reason = "out_of_range"},
                          text_format(call->job, "is %s, which is below \"from\", %s",
                                      datum_brief(call->job, corner_show(call->job, range->to)),
                                      datum_brief(call->job, corner_show(call->job, range->from))));
}

typedef struct {
    TableRange range;
    Writer *writer;
    Writer values, verdicts; // for a table of nodes, whose three lists fill side by side
} Output;

static void write_losing_piece(Job *job, void *context, Piece piece) {
    const Output *output = context;
    const Rules *rules = output->range.rules;
    write_datum(output->writer,
                rules->table_axes == 0 ? piece_show(job, rules, piece) : corner_show(job, piece));
}

static void write_losing(Job *job, Output *output) {
    write_name(output->writer, "losing");
    write_open(output->writer, '[');
    table_visit_losing(job, output->range, (PieceSink){.accept = write_losing_piece, .context = output});
    write_close(output->writer, ']');
}

static void write_node(Job *job, void *context, const TableCell *cell) {
    Output *output = context;
    write_datum(output->writer, piece_show(job, output->range.rules, cell->piece));
    write_datum(&output->values, cell->grundy);
    write_datum(&output->verdicts, datum_text(verdict_name(cell->verdict)));
}

static void write_nodes(Job *job, Output *output) {
    output->values = writer_create(job);
    output->verdicts = writer_create(job);
    Writer *lists[] = {output->writer, &output->values, &output->verdicts};
    write_name(output->writer, "nodes");
    for (size_t i = 0; i < 3; i++)
        write_open(lists[i], '[');
    table_visit(job, output->range, write_node, output);
    for (size_t i = 0; i < 3; i++)
        write_close(lists[i], ']');
    write_name(output->writer, "values");
    if (output->range.misere)
        write_datum(output->writer, datum_null());
    else
        write_json(output->writer, output->values.text->data, output->values.text->size);
    write_name(output->writer, "verdicts");
    write_json(output->writer, output->verdicts.text->data, output->verdicts.text->size);
}

static void write_cell(Job *job, void *context, const TableCell *cell) {
    const Output *output = context;
    bool in_grid = piece_width(cell->piece) == 2;
    if (in_grid && int_equal(cell->piece.at[1], output->range.from.at[1]))
        write_open(output->writer, '[');
    write_datum(output->writer,
                output->range.misere ? datum_text(verdict_name(cell->verdict)) : cell->grundy);
    if (in_grid && int_equal(cell->piece.at[1], output->range.to.at[1]))
        write_close(output->writer, ']');
}

static void write_cells(Job *job, Output *output) {
    write_name(output->writer, piece_width(output->range.from) == 1 ? "values" : "grid");
    if (output->range.misere) {
        write_datum(output->writer, datum_null());
        write_name(output->writer, "verdicts");
    }
    write_open(output->writer, '[');
    table_visit(job, output->range, write_cell, output);
    write_close(output->writer, ']');
}

static void tabulate(Call *call) {
    Job *job = call->job;
    const Game *game = require_game(&call->reader, call->body, NULL, NULL);
    bool has_range = game->tables->axes > 0;
    Request request = call_read(call, has_range ? fields : fields_without_range, false);
    call_release_body(call);
    TableRange range = {.rules = call_rules(call, &request),
                        .misere = request_flag(&request, "misere", false)};
    if (has_range)
        read_range(call, &request, &range);
    bool only_losing = request_says(&request, "only", "losing");
    call->is_csv = call->wants_csv;
    if (call->is_csv) {
        table_csv_write(job, call->writer.text, range, only_losing);
        return;
    }

    Output output = {.range = range, .writer = &call->writer};
    answer_open(output.writer, game, range.misere);
    if (has_range) {
        write_field(output.writer, "from", corner_show(job, range.from));
        write_field(output.writer, "to", corner_show(job, range.to));
    }
    if (only_losing)
        write_losing(job, &output);
    else if (!has_range)
        write_nodes(job, &output);
    else
        write_cells(job, &output);
    write_close(output.writer, '}');
}

static const Field answer_fields[] = {
    OPENING_FIELDS,
    {"from", &corner_shape},
    {"to", &corner_shape},
    {"nodes", SHAPE_LIST_OF(SHAPE_NAMED("Node")), false, "In order of first appearance."},
    {"values", SHAPE_LIST_OR_NULL(&shape_natural_or_null), false,
     "The value of each heap or node, null if infinite. The list is null under misère play."},
    {"grid", SHAPE_LIST_OR_NULL(&shape_naturals), false,
     "`grid[i][j]` is the value of `[from[0] + i, from[1] + j]`. Null under misère play."},
    {"verdicts", SHAPE_LIST_OF(SHAPE_NAMED("VerdictOrRow")), false,
     "For a graph, and under misère play. It has the shape of `values` or `grid`."},
    {"losing", SHAPE_LIST_OF(SHAPE_NAMED("Piece")), false,
     "The heaps, tuples or nodes that lose for the player to move, in order."},
    {0},
};

const Operation operation_table = {
    "/table",
    tabulate,
    .id = "tabulate",
    .title = "Tabulate Grundy values or losing positions",
    .summary =
        "The answer has `values` for heaps, `grid` for pairs or `nodes` for a graph; or else only `losing`.",
    .example = "{\"game\":\"octal\",\"code\":\"kayles\",\"to\":4}",
    .takes = TAKES_RULES,
    .applies = has_table,
    .reason = "no_table",
    .needs = "its positions do not form a table; /batch takes any list of positions",
    .misere = MISERE_SUMMARY,
    .fields = fields,
    .answer = answer_fields,
    .csv = "A header and a row for each entry: `heap,grundy`, `x,y,grundy` or `node,grundy,verdict`. Three "
           "coordinates are headed `x,y,z`, and more `x1,x2,…`. Under misère play there is a `verdict` "
           "column and no `grundy`. An infinite value is an empty cell. A node name that a spreadsheet would "
           "take for a formula, date or other number gets a `'` in front.",
};
