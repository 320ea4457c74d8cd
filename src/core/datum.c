#include "grundy/datum.h"

#include "grundy/text.h"

#include <string.h>

enum { BRIEF_ITEMS = 8 };

Datum datum_list(Job *job, size_t count) {
    job_charge(job, count);
    return (Datum){.kind = DATUM_LIST, .count = (uint32_t)count, .items = JOB_ZEROS(job, Datum, count)};
}

Datum datum_ints(Job *job, const Int *numbers, size_t count) {
    Datum list = datum_list(job, count);
    for (size_t i = 0; i < count; i++)
        list.items[i] = datum_int(numbers[i]);
    return list;
}

Int *datum_as_ints(Job *job, Datum list) {
    job_charge(job, list.count);
    Int *numbers = JOB_ARRAY(job, Int, list.count);
    for (size_t i = 0; i < list.count; i++)
        numbers[i] = datum_as_int(list.items[i]);
    return numbers;
}

Datum datum_record(Job *job, const Member *members, size_t count) {
    return (Datum){.kind = DATUM_RECORD,
                   .count = (uint32_t)count,
                   .members = job_copy(job, members, count, sizeof(Member))};
}

Datum datum_join(Job *job, Datum first, Datum second) {
    uint32_t count = first.count + second.count;
    Member *members = JOB_ARRAY(job, Member, count);
    for (size_t i = 0; i < count; i++)
        members[i] = i < first.count ? first.members[i] : second.members[i - first.count];
    return (Datum){.kind = DATUM_RECORD, .count = count, .members = members};
}

Datum datum_get(Datum record, const char *name) {
    for (size_t i = 0; i < record.count; i++)
        if (record.members[i].name == name || strcmp(record.members[i].name, name) == 0)
            return record.members[i].value;
    return datum_null();
}

int datum_order(const void *a, const void *b) {
    const Datum *first = a, *second = b;
    if (datum_is_int(*first) && datum_is_int(*second))
        return int_compare(datum_as_int(*first), datum_as_int(*second));
    if (first->kind != second->kind)
        return datum_is_int(*first) ? -1 : 1;
    for (size_t i = 0; i < first->count && i < second->count; i++) {
        int order = datum_order(&first->items[i], &second->items[i]);
        if (order != 0)
            return order;
    }
    return (first->count > second->count) - (first->count < second->count);
}

const char *datum_name(Job *job, Datum datum) {
    return datum.kind == DATUM_TEXT ? text_canonical(job, datum.text) : int_text(job, datum_as_int(datum));
}

static const char *brief_contents(Job *job, Datum datum) {
    const char *text = "";
    for (size_t i = 0; i < datum.count && i < BRIEF_ITEMS; i++) {
        const char *item = datum.kind == DATUM_LIST
                               ? datum_brief(job, datum.items[i])
                               : text_format(job, "%s: %s", text_brief(job, datum.members[i].name),
                                             datum_brief(job, datum.members[i].value));
        text = text_format(job, "%s%s%s", text, i > 0 ? ", " : "", item);
    }
    return datum.count > BRIEF_ITEMS ? text_format(job, "%s, …", text) : text;
}

const char *datum_brief(Job *job, Datum datum) {
    switch (datum.kind) {
    case DATUM_FLAG:
        return datum.flag ? "true" : "false";
    case DATUM_WORD:
    case DATUM_BIG:
        return int_brief(job, datum_as_int(datum));
    case DATUM_TEXT:
        return text_format(job, "\"%s\"", text_brief(job, datum.text));
    case DATUM_LIST:
        return text_format(job, "[%s]", brief_contents(job, datum));
    case DATUM_RECORD:
        return text_format(job, "{%s}", brief_contents(job, datum));
    default:
        return "null";
    }
}

const char *datum_contrast(Job *job, Datum given, Datum known) {
    if (given.kind != DATUM_TEXT || known.kind != DATUM_TEXT)
        return "";
    return text_contrast(job, datum_name(job, given), datum_name(job, known));
}
