// Reading JSON values into data, by the shapes that games and operations declare.
#pragma once

#include "json_text.h"

#include "grundy/datum.h"
#include "grundy/shape.h"
#include "grundy/text.h"

enum { MAX_DIGITS = 10000, MAX_REQUEST_DIGITS = 32000000 };

typedef struct {
    Job *job;
    size_t digits; // of all the integers read so far
} Reader;

// Where a value stands in the request; NULL for the request itself. It becomes text only for an error.
typedef struct Path {
    const struct Path *parent;
    const char *name; // NULL for an item of a list
    size_t index;
} Path;

const char *path_pointer(Job *job, const Path *path);
// Fails as a bad field. The sentence starts with the field's name: "heaps[2] ", and `complaint` goes on.
_Noreturn void reader_refuse(Reader *reader, const Path *path, Fault fault, const char *complaint);

Datum read_value(Reader *reader, const cJSON *json, const Shape *shape, const Path *path);
// Reads each item of a list again, by a narrower shape. A text becomes a number where only that may stand.
Datum read_items_again(Reader *reader, Datum list, const Shape *item, const Path *path);
// From the JSON number that starts at `text`, which is moved past it.
Int read_integer(Reader *reader, const char **text, const Shape *shape, const Path *path);
// From a string that holds one.
Int read_quoted_integer(Reader *reader, const char *string, const Shape *shape, const Path *path);

// Lists of fields that one object may hold. A list may be NULL.
typedef struct {
    const Field *lists[4];
} FieldSet;

// The object's fields as a record, without those that are null. Unknown and repeated ones are refused. A
// field with no shape is for the caller to read, and stands as a flag. Data never points into the JSON tree.
Datum read_object(Reader *reader, const cJSON *json, FieldSet known, const Path *path);
// The first required field that the record lacks, or NULL.
const Field *missing_field(Datum record, const Field *fields);
_Noreturn void refuse_missing(Reader *reader, const Field *field, const Path *path);
void require_fields(Reader *reader, Datum record, const Field *fields, const Path *path);

// The object's member of this name in any letter case; NULL if it is absent or null.
const cJSON *json_member(Job *job, const cJSON *object, const char *name);
// Checks that the value is a list of at most `limit` items, and counts them.
size_t read_length(Reader *reader, const cJSON *json, size_t limit, const char *expected, const Path *path);
_Noreturn void refuse_type(Reader *reader, const cJSON *json, const char *expected, const Path *path);
// The same for an item of a list of numbers, which has no node.
_Noreturn void refuse_number(Reader *reader, const char *expected, const Path *path);
