// GET /games: every game and operation with its fields, from the same declarations that read them.
#include "../operations.h"

#include "grundy/table_limit.h"

static const Field no_fields[] = {{0}};

static void write_schema(Writer *writer, const Shape *shape, const char *description);

static void write_object_schema(Writer *writer, const Shape *shape, unsigned form) {
    write_field(writer, "type", datum_text("object"));
    if (form == SHAPE_MAP) {
        write_name(writer, "additionalProperties");
        write_schema(writer, shape->item, NULL);
        return;
    }
    write_name(writer, "required");
    write_open(writer, '[');
    for (const Field *field = shape->fields; field->name; field++)
        if (field->required)
            write_datum(writer, datum_text(field->name));
    write_close(writer, ']');
    write_name(writer, "properties");
    write_open(writer, '{');
    for (const Field *field = shape->fields; field->name; field++) {
        write_name(writer, field->name);
        write_schema(writer, field->shape, field->summary);
    }
    write_close(writer, '}');
}

static void write_list_schema(Writer *writer, const Shape *shape) {
    write_field(writer, "type", datum_text("array"));
    if (shape->min_items > 0)
        write_field(writer, "minItems", datum_size(shape->min_items));
    if (shape->max_items > 0 || shape->limit > 0)
        write_field(writer, "maxItems", datum_size(shape->max_items > 0 ? shape->max_items : shape->limit));
    write_name(writer, "items");
    write_schema(writer, shape->item, NULL);
}

static void write_integer_schema(Writer *writer, const Shape *shape) {
    static const char types[] = "[\"integer\",\"string\"]";
    write_name(writer, "type");
    write_json(writer, types, sizeof types - 1);
    if (shape->least != INT64_MIN)
        write_field(writer, "minimum", datum_word(shape->least));
    if (shape->most > 0 && shape->most <= INT32_MAX) // a larger bound would be written as a string
        write_field(writer, "maximum", datum_word(shape->most));
}

static void write_form(Writer *writer, const Shape *shape, unsigned form) {
    if (form == SHAPE_INTEGER) {
        write_integer_schema(writer, shape);
    } else if (form == SHAPE_LIST) {
        write_list_schema(writer, shape);
    } else if (form == SHAPE_RECORD || form == SHAPE_MAP) {
        write_object_schema(writer, shape, form);
    } else if (form == SHAPE_KEYWORD) {
        write_name(writer, "enum");
        write_open(writer, '[');
        for (const char *const *keyword = shape->keywords; *keyword; keyword++)
            write_datum(writer, datum_text(*keyword));
        write_close(writer, ']');
    } else {
        write_field(writer, "type",
                    datum_text(form == SHAPE_FLAG   ? "boolean"
                               : form == SHAPE_NULL ? "null"
                                                    : "string"));
    }
}

// The shape as a JSON Schema. One that is NULL or has no forms allows anything.
static void write_schema(Writer *writer, const Shape *shape, const char *description) {
    write_open(writer, '{');
    unsigned forms = shape ? shape->forms : 0;
    if (shape && shape->name)
        write_field(writer, "title", datum_text(shape->name));
    if (description)
        write_field(writer, "description", datum_text(description));
    if (__builtin_popcount(forms) == 1) {
        write_form(writer, shape, forms);
    } else if (forms) {
        write_name(writer, "anyOf");
        write_open(writer, '[');
        for (unsigned rest = forms; rest; rest &= rest - 1) {
            write_open(writer, '{');
            write_form(writer, shape, rest & -rest);
            write_close(writer, '}');
        }
        write_close(writer, ']');
    }
    write_close(writer, '}');
}

static void write_fields(Writer *writer, const Field *fields, const char *role) {
    static const Shape any_object = {.forms = SHAPE_RECORD, .fields = no_fields};
    static const Shape parts = {.name = "Parts", .forms = SHAPE_LIST, .item = &any_object};
    for (const Field *field = fields; field && field->name; field++) {
        write_open(writer, '{');
        write_field(writer, "name", datum_text(field->name));
        write_field(writer, "summary", datum_text(field->summary));
        if (role) {
            write_field(writer, "role", datum_text(role));
            write_field(writer, "required", datum_flag(field->required));
        }
        if (field->shape || role) {
            write_name(writer, "schema");
            write_schema(writer, field->shape ? field->shape : &parts, NULL);
        }
        write_close(writer, '}');
    }
}

static void write_field_list(Writer *writer, const char *name, const Field *fields) {
    write_name(writer, name);
    write_open(writer, '[');
    write_fields(writer, fields, NULL);
    write_close(writer, ']');
}

static void write_formulas(Writer *writer, const Formula *formulas) {
    write_name(writer, "formulas");
    write_open(writer, '[');
    for (const Formula *formula = formulas; formula && formula->name; formula++) {
        write_open(writer, '{');
        write_field(writer, "name", datum_text(formula->name));
        write_field(writer, "summary", datum_text(formula->summary));
        write_field_list(writer, "fields", formula->fields);
        write_close(writer, '}');
    }
    write_close(writer, ']');
}

static void write_game(Writer *writer, const Game *game) {
    write_open(writer, '{');
    write_field(writer, "name", datum_text(game->name));
    write_field(writer, "route", datum_text(game->route));
    write_field(writer, "title", datum_text(game->title));
    write_field(writer, "summary", datum_text(game->summary));
    write_name(writer, "example");
    write_json(writer, game->example, strlen(game->example));
    write_field(writer, "limits", datum_text(table_limit_fill_in(writer->text->job, game->limits)));
    write_name(writer, "operations");
    write_open(writer, '[');
    for (const Operation *const *each = operations; *each; each++)
        if ((*each)->takes != TAKES_NO_GAME && (!(*each)->applies || (*each)->applies(game)))
            write_datum(writer, datum_text((*each)->path + 1));
    write_close(writer, ']');
    write_field(writer, "table_axes", datum_size(game->tables ? game->tables->axes : 0));
    write_name(writer, "fields");
    write_open(writer, '[');
    write_fields(writer, game->rule_fields, "rule");
    write_fields(writer, game->position_fields, "position");
    write_close(writer, ']');
    write_name(writer, "move_fields");
    write_open(writer, '[');
    write_fields(writer,
                 (const Field[]){{.name = game->index_field,
                                  .shape = &shape_natural,
                                  .summary = "The index of the piece that moves."},
                                 {0}},
                 NULL);
    write_fields(writer, game->move_fields, NULL);
    write_close(writer, ']');
    write_formulas(writer, game->formulas);
    write_field_list(writer, "region_fields", game->search ? game->search->region_fields : NULL);
    write_close(writer, '}');
}

static void write_record_schema(Writer *writer, const char *name, const Field *fields) {
    write_name(writer, name);
    write_schema(writer, &(Shape){.forms = SHAPE_RECORD, .fields = fields ? fields : no_fields}, NULL);
}

static Datum text_or_null(const char *text) {
    return text ? datum_text(text) : datum_null();
}

static void write_operation(Writer *writer, const Operation *operation) {
    static const char *const takes[] = {[TAKES_RULES] = "rules", [TAKES_POSITION] = "position"};
    write_open(writer, '{');
    write_field(writer, "name", datum_text(operation->path + 1));
    write_field(writer, "route", datum_text(operation->path));
    write_field(writer, "id", datum_text(operation->id));
    write_field(writer, "title", datum_text(operation->title));
    write_field(writer, "summary", datum_text(operation->summary));
    write_name(writer, "example");
    write_json(writer, operation->example, strlen(operation->example));
    write_field(writer, "takes", text_or_null(takes[operation->takes]));
    write_field(writer, "misere", text_or_null(operation->misere));
    write_field(writer, "csv", text_or_null(operation->csv));
    write_record_schema(writer, "request", operation->fields);
    write_record_schema(writer, "answer", operation->answer);
    write_close(writer, '}');
}

static void list_games(Call *call) {
    Writer *writer = &call->writer;
    write_open(writer, '{');
    write_name(writer, "games");
    write_open(writer, '[');
    for (size_t i = 0; request_game_at(i); i++)
        write_game(writer, request_game_at(i));
    write_close(writer, ']');
    write_name(writer, "operations");
    write_open(writer, '[');
    for (const Operation *const *each = operations; *each; each++)
        if (!(*each)->is_get)
            write_operation(writer, *each);
    write_close(writer, ']');
    write_close(writer, '}');
}

const Operation operation_games = {"/games", list_games, .is_get = true};
