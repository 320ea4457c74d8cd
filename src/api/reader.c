#include "reader.h"

#include <stdlib.h>

enum { MAX_MAP_MEMBERS = 32 };

static const char *escape_for_pointer(Job *job, const char *name) {
    name = text_cut(job, name);
    char *escaped = job_alloc(job, 2 * strlen(name) + 1, 1), *end = escaped;
    for (; *name; name++) {
        if (*name == '~' || *name == '/')
            *end++ = '~';
        *end++ = (char)(*name == '~' ? '0' : *name == '/' ? '1' : *name);
    }
    *end = '\0';
    return escaped;
}

const char *path_pointer(Job *job, const Path *path) {
    if (!path)
        return "";
    const char *parent = path_pointer(job, path->parent);
    return path->name ? text_format(job, "%s/%s", parent, escape_for_pointer(job, path->name))
                      : text_format(job, "%s/%zu", parent, path->index);
}

// As a program would write it: parts[0].heaps[2].
static const char *path_name(Job *job, const Path *path) {
    if (!path->name)
        return text_format(job, "%s[%zu]", path_name(job, path->parent), path->index);
    return text_format(job, "%s%s%s", path->parent ? path_name(job, path->parent) : "",
                       path->parent ? "." : "", text_brief(job, path->name));
}

void reader_refuse(Reader *reader, const Path *path, Fault fault, const char *complaint) {
    fault.code = fault.code ? fault.code : ERROR_BAD_FIELD;
    fault.pointer = path_pointer(reader->job, path);
    job_fail(reader->job, fault, "\"%s\" %s.", path_name(reader->job, path), complaint);
}

static _Noreturn void refuse_found(Reader *reader, const char *found, const char *expected,
                                   const Path *path) {
    reader_refuse(reader, path, (Fault){.reason = "wrong_type"},
                  text_format(reader->job, "is %s, but must be %s", found, expected));
}

void refuse_number(Reader *reader, const char *expected, const Path *path) {
    refuse_found(reader, "a number", expected, path);
}

void refuse_type(Reader *reader, const cJSON *json, const char *expected, const Path *path) {
    const char *found = cJSON_IsString(json)   ? text_format(reader->job, "the string \"%s\"",
                                                             text_brief(reader->job, json->valuestring))
                        : json_is_number(json) ? "a number"
                        : json_is_list(json)   ? "a list"
                        : cJSON_IsObject(json) ? "an object"
                        : cJSON_IsNull(json)   ? "null"
                        : cJSON_IsTrue(json)   ? "true"
                                               : "false";
    refuse_found(reader, found, expected, path);
}

size_t read_length(Reader *reader, const cJSON *json, size_t limit, const char *expected, const Path *path) {
    if (!json_is_list(json))
        refuse_type(reader, json, expected, path);
    size_t count = json_length(json);
    if (limit > 0 && count > limit)
        reader_refuse(reader, path, (Fault){.code = ERROR_TOO_LARGE, .reason = "items", .limit = limit},
                      text_format(reader->job, "has %zu items, and the limit is %zu", count, limit));
    return count;
}

// Moves `text` past the number.
static Datum read_number(Reader *reader, const char **text, const Shape *shape, const Path *path) {
    job_charge(reader->job, 20);
    if (!(shape->forms & SHAPE_INTEGER))
        refuse_number(reader, shape->expected, path);
    return datum_int(read_integer(reader, text, shape, path));
}

static void check_length(Reader *reader, size_t count, const Shape *shape, const Path *path) {
    if (count < shape->min_items || (shape->max_items > 0 && count > shape->max_items))
        reader_refuse(reader, path, (Fault){.reason = "wrong_length"},
                      text_format(reader->job, "has %zu %s, but must be %s", count,
                                  count == 1 ? "item" : "items", shape->expected));
}

Datum read_items_again(Reader *reader, Datum list, const Shape *item, const Path *path) {
    job_charge(reader->job, 2 * (uint64_t)list.count);
    const Datum *given = list.items;
    for (Path at = {.parent = path}; at.index < list.count; at.index++) {
        Datum value = given[at.index];
        if (value.kind == DATUM_LIST)
            check_length(reader, value.count, item, &at);
        if (datum_is_int(value) && !(item->forms & SHAPE_INTEGER))
            refuse_number(reader, item->expected, &at);
        if (value.kind != DATUM_TEXT || item->forms & SHAPE_TEXT)
            continue;
        // Other rules may read the same list.
        list.items =
            list.items == given ? job_copy(reader->job, given, list.count, sizeof *given) : list.items;
        list.items[at.index] = datum_int(read_quoted_integer(reader, value.text, item, &at));
    }
    return list;
}

static Datum read_list(Reader *reader, const cJSON *json, const Shape *shape, const Path *path) {
    size_t count = read_length(reader, json, shape->limit, shape->expected, path);
    check_length(reader, count, shape, path);
    Datum list = datum_list(reader->job, count);
    Path item_path = {.parent = path};
    if (json_is_numbers(json)) {
        for (const char *at = json->valuestring; *at++ != ']'; item_path.index++)
            list.items[item_path.index] = read_number(reader, &at, shape->item, &item_path);
    } else {
        for (const cJSON *item = json->child; item; item = item->next, item_path.index++)
            list.items[item_path.index] = read_value(reader, item, shape->item, &item_path);
    }
    if (shape->is_unordered) {
        job_charge(reader->job, 100 * count);
        qsort(list.items, count, sizeof(Datum), datum_order);
    }
    return list;
}

static Datum read_keyword(Reader *reader, const cJSON *json, const Shape *shape, const Path *path) {
    Spelling spelling = {.text = text_keyword(reader->job, json->valuestring),
                         .nearest = shape->keywords[0],
                         .distance = SIZE_MAX};
    for (const char *const *keyword = shape->keywords; *keyword; keyword++)
        if (strcmp(*keyword, spelling.text) == 0)
            return datum_text(*keyword);
    for (const char *const *keyword = shape->keywords; *keyword; keyword++)
        spelling_offer(&spelling, *keyword);
    const char *hint = spelling.distance <= NEAR_SPELLING ? text_format(reader->job, "; the nearest is %s",
                                                                        spelling_quote(reader->job, spelling))
                                                          : "";
    reader_refuse(reader, path, (Fault){.reason = "unknown_keyword", .suggestion = spelling.nearest},
                  text_format(reader->job, "is \"%s\", but must be %s%s",
                              text_brief(reader->job, json->valuestring), shape->expected, hint));
}

static void refuse_if_repeated(Reader *reader, Datum record, const Path *path) {
    for (size_t i = 0; i < record.count; i++)
        if (strcmp(record.members[i].name, path->name) == 0)
            reader_refuse(reader, path, (Fault){.reason = "repeated_field"},
                          "is given twice, perhaps in another letter case; give it once");
}

static Datum read_map(Reader *reader, const cJSON *json, const Shape *shape, const Path *path) {
    size_t count = json_length(json);
    if (shape->limit > 0 && count > shape->limit)
        reader_refuse(reader, path,
                      (Fault){.code = ERROR_TOO_LARGE, .reason = "items", .limit = shape->limit},
                      text_format(reader->job, "has %zu members, and the limit is %zu", count, shape->limit));
    if (shape->limit == 0 && count > MAX_MAP_MEMBERS)
        reader_refuse(reader, path, (Fault){.reason = "wrong_length"},
                      text_format(reader->job, "has %zu members, but must be %s", count, shape->expected));
    Datum record = {.kind = DATUM_RECORD, .members = JOB_ARRAY(reader->job, Member, count)};
    for (const cJSON *item = json->child; item; item = item->next) {
        Path member_path = {.parent = path,
                            .name = text_format(reader->job, "%s", text_trim(reader->job, item->string))};
        refuse_if_repeated(reader, record, &member_path);
        if (!cJSON_IsNull(item))
            record.members[record.count++] =
                (Member){member_path.name, read_value(reader, item, shape->item, &member_path)};
    }
    return record;
}

static Datum read_record(Reader *reader, const cJSON *json, const Shape *shape, const Path *path) {
    Datum record = read_object(reader, json, (FieldSet){{shape->fields}}, path);
    require_fields(reader, record, shape->fields, path);
    return record;
}

Datum read_value(Reader *reader, const cJSON *json, const Shape *shape, const Path *path) {
    job_charge(reader->job, 20);
    unsigned forms = shape->forms;
    bool is_string = json->type == cJSON_String;
    if (is_string && forms & SHAPE_TEXT)
        return datum_text(job_copy(reader->job, json->valuestring, strlen(json->valuestring) + 1, 1));
    if (is_string && forms & SHAPE_KEYWORD)
        return read_keyword(reader, json, shape, path);
    if (is_string && forms & SHAPE_INTEGER)
        return datum_int(read_quoted_integer(reader, json->valuestring, shape, path));
    if (json_is_number(json))
        return read_number(reader, &(const char *){json->valuestring}, shape, path);
    if (json_is_list(json) && forms & SHAPE_LIST)
        return read_list(reader, json, shape, path);
    if (json->type == cJSON_Object && forms & SHAPE_RECORD)
        return read_record(reader, json, shape, path);
    if (json->type == cJSON_Object && forms & SHAPE_MAP)
        return read_map(reader, json, shape, path);
    if (cJSON_IsBool(json) && forms & SHAPE_FLAG)
        return datum_flag(cJSON_IsTrue(json));
    refuse_type(reader, json, shape->expected, path);
}

enum { LISTS_IN_SET = sizeof(FieldSet) / sizeof(Field *) };

static const Field *find_field(FieldSet known, const char *name) {
    for (size_t i = 0; i < LISTS_IN_SET; i++)
        for (const Field *field = known.lists[i]; field && field->name; field++)
            if (field->name[0] == name[0] && strcmp(field->name, name) == 0)
                return field;
    return NULL;
}

// For names that are no misspelling, but belong somewhere else.
static const char *advice_for(FieldSet known, Spelling spelling) {
    const char *name = spelling.text;
    if (strcmp(name, "positions") == 0)
        return " Many positions go to /batch.";
    if (strcmp(name, "convention") == 0 && find_field(known, "misere"))
        return " For misère play, give \"misere\": true.";
    if (find_field(known, "part") && spelling.distance > 1)
        return " The part's own move goes inside \"move\".";
    return NULL;
}

static _Noreturn void refuse_unknown_field(Reader *reader, FieldSet known, const Path *path) {
    Spelling spelling = {.text = text_keyword(reader->job, path->name)};
    const char *names = "";
    for (size_t i = 0; i < LISTS_IN_SET; i++) {
        for (const Field *field = known.lists[i]; field && field->name; field++) {
            spelling_offer(&spelling, field->name);
            names = text_format(reader->job, "%s%s%s", names, *names ? ", " : "", field->name);
        }
    }
    const char *hint = advice_for(known, spelling);
    const char *suggestion = hint ? NULL : spelling.nearest;
    if (!hint)
        hint = spelling.distance <= NEAR_SPELLING
                   ? text_format(reader->job, " Did you mean %s?", spelling_quote(reader->job, spelling))
                   : "";
    reader_refuse(reader, path, (Fault){.reason = "unknown_field", .suggestion = suggestion},
                  text_format(reader->job, "is not a field here.%s The fields are: %s", hint, names));
}

static Datum without_nulls(Datum record) {
    uint32_t kept = 0;
    for (size_t i = 0; i < record.count; i++)
        if (record.members[i].value.kind != DATUM_NULL)
            record.members[kept++] = record.members[i];
    record.count = kept;
    return record;
}

Datum read_object(Reader *reader, const cJSON *json, FieldSet known, const Path *path) {
    if (!cJSON_IsObject(json))
        refuse_type(reader, json, "an object", path);
    Datum record = {.kind = DATUM_RECORD, .members = JOB_ARRAY(reader->job, Member, json_length(json))};
    for (const cJSON *item = json->child; item; item = item->next) {
        const Field *field = find_field(known, item->string);
        field = field ? field : find_field(known, text_keyword(reader->job, item->string));
        if (!field)
            refuse_unknown_field(reader, known, &(Path){.parent = path, .name = item->string});
        Path field_path = {.parent = path, .name = field->name};
        refuse_if_repeated(reader, record, &field_path);
        Datum value = cJSON_IsNull(item) ? datum_null()
                      : field->shape     ? read_value(reader, item, field->shape, &field_path)
                                         : datum_flag(true);
        record.members[record.count++] = (Member){field->name, value};
    }
    return without_nulls(record);
}

const Field *missing_field(Datum record, const Field *fields) {
    for (const Field *field = fields; field && field->name; field++)
        if (field->required && datum_get(record, field->name).kind == DATUM_NULL)
            return field;
    return NULL;
}

void refuse_missing(Reader *reader, const Field *field, const Path *path) {
    reader_refuse(reader, &(Path){.parent = path, .name = field->name}, (Fault){.reason = "missing_field"},
                  text_format(reader->job, "is missing; it must be %s",
                              field->shape ? field->shape->expected : field->summary));
}

void require_fields(Reader *reader, Datum record, const Field *fields, const Path *path) {
    const Field *field = missing_field(record, fields);
    if (field)
        refuse_missing(reader, field, path);
}

const cJSON *json_member(Job *job, const cJSON *object, const char *name) {
    for (const cJSON *item = object->child; item; item = item->next)
        if (strcmp(text_keyword(job, item->string), name) == 0)
            return cJSON_IsNull(item) ? NULL : item;
    return NULL;
}
