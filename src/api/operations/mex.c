// POST /mex: the least natural number missing from a list.
#include "../operations.h"

static const Shape values_shape = {
    .forms = SHAPE_LIST, .expected = "a list of whole numbers, such as [0, 1, 3]", .item = &shape_natural};

static const Field fields[] = {
    {"values", &values_shape, true, "The numbers, in any order."},
    {0},
};

static void find_mex(Call *call) {
    Datum given = read_object(&call->reader, call->body, (FieldSet){{fields}}, NULL);
    require_fields(&call->reader, given, fields, NULL);
    Datum values = datum_get(given, "values");
    size_t least = mex(call->job, datum_as_ints(call->job, values), values.count);
    write_datum(&call->writer, RECORD(call->job, {"mex", datum_size(least)}));
}

const Operation operation_mex = {
    "/mex",
    find_mex,
    .id = "mex",
    .title = "Find the least missing number",
    .summary = "The least of 0, 1, 2, … that is not among `values`.",
    .example = "{\"values\":[0,1,3]}",
    .fields = fields,
    .answer = (const Field[]){{"mex", &shape_count, true}, {0}},
};
