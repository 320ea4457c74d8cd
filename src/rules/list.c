#include "list.h"

#include "grundy/text.h"

// The OR of the items, or of enough of them to show that they need all their bytes.
static uint64_t bits_of(List list) {
    uint64_t bits = 0;
    if (list.shift == WIDE_ITEMS)
        for (size_t i = 0; i < list.count; i++)
            bits |= ((const uint64_t *)list.items)[i];
    else if (list.shift > 0)
        for (size_t i = 0; i < list.count && bits >> (4 << list.shift) == 0; i++)
            bits |= (uint64_t)list_item(list, i);
    return bits;
}

// Items are little-endian, and each overwrites the spare bytes of the one before.
static char *write_items(char *at, List list, uint32_t shift) {
    if (list.shift == shift && list.count > 1)
        return mempcpy(at, list.items, (size_t)list.count << shift);
    for (size_t i = 0; i < list.count; i++, at += 1 << shift)
        memcpy(at, &(int64_t){list_item(list, i)}, sizeof(int64_t));
    return at;
}

size_t list_pack(Buffer *words, const List *parts, size_t count) {
    uint64_t bits = 0;
    size_t items = 0;
    for (const List *part = parts; part < parts + count; part++) {
        bits |= bits_of(*part);
        items += part->count;
    }
    if (bits > INT64_MAX)
        return 0;
    uint32_t shift = bits > UINT32_MAX ? WIDE_ITEMS : bits > UINT16_MAX ? 2 : bits > UINT8_MAX;
    size_t size = items << shift, length = size / sizeof(uint64_t) + 1;
    uint64_t tag = shift | (7 - size % 8) << 2;
    char *start = buffer_extend(words, (length + 1) * sizeof(uint64_t)), *at = start;
    words->size -= sizeof(uint64_t);
    if (length == 1) {
        uint64_t word = tag << 56, place = 0;
        for (const List *part = parts; part < parts + count; part++)
            for (size_t i = 0; i < part->count; i++, place += 8U << shift)
                word |= (uint64_t)list_item(*part, i) << place;
        memcpy(start, &word, sizeof word);
        return 1;
    }
    for (const List *part = parts; part < parts + count; part++)
        at = write_items(at, *part, shift);
    memset(at, 0, sizeof(uint64_t));
    start[length * sizeof(uint64_t) - 1] = (char)tag;
    return length;
}

Datum list_show(Job *job, List list) {
    Datum shown = datum_list(job, list.count);
    for (size_t i = 0; i < list.count; i++)
        shown.items[i] = datum_word(list_item(list, i));
    return shown;
}

Datum list_show_as_text(Job *job, List list) {
    int32_t *items = JOB_ARRAY(job, int32_t, list.count);
    for (size_t i = 0; i < list.count; i++)
        items[i] = list_item(list, i) <= INT32_MAX ? (int32_t)list_item(list, i) : -1;
    const char *text = text_of_items(job, items, list.count);
    return text ? datum_text(text) : list_show(job, list);
}

List list_read(Job *job, Datum given) {
    int32_t *characters = NULL;
    size_t count = given.kind == DATUM_TEXT ? text_items(job, given.text, &characters) : given.count;
    job_charge(job, count);
    int64_t *items = JOB_ARRAY(job, int64_t, count);
    for (size_t i = 0; i < count; i++)
        items[i] = characters ? characters[i] : given.items[i].word;
    return list_of(items, count);
}
