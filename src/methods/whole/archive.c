#include "archive.h"

#include <stdlib.h>

enum { MAX_DISTANCE = KNOWN_EXACTLY / 2 - 1, MORE = 0x80, MAX_NUMBER_SIZE = 10, WORK_PER_GROUP = 40 };

typedef struct {
    Packed form; // with its slot
    uint32_t copies;
} NamedGroup;

static int group_order(const void *a, const void *b) {
    Packed first = ((const NamedGroup *)a)->form, second = ((const NamedGroup *)b)->form;
    if (first.length != second.length)
        return first.length < second.length ? -1 : 1;
    return memcmp(first.words, second.words, first.length * sizeof *first.words);
}

// Seven bits to a byte, since most numbers are small.
static void put_number(Buffer *bytes, uint64_t number) {
    buffer_reserve(bytes, MAX_NUMBER_SIZE);
    for (; number >= MORE; number /= MORE)
        bytes->data[bytes->size++] = (char)(number % MORE | MORE);
    bytes->data[bytes->size++] = (char)number;
}

static void open_archive(Job *job, Archive *archive) {
    struct {
        Digest rules;
        Objective objective;
    } key = {archive->catalog->digest, archive->objective};
    archive->findings = findings_open(job, "whole positions", job_copy(job, &key, 1, sizeof key), sizeof key);
    archive->groups = buffer_create(job);
    archive->words = buffer_create(job);
}

// No group has 0 copies, so the zeros that fill the last word add none.
static Packed pack_state(Job *job, Archive *archive, State state) {
    if (!archive->findings)
        open_archive(job, archive);
    archive->groups->size = archive->words->size = 0;
    NamedGroup *groups = buffer_extend(archive->groups, state.count * sizeof *groups);
    for (size_t i = 0; i < state.count; i++)
        groups[i] =
            (NamedGroup){catalog_words(archive->catalog, state.groups[i].form), state.groups[i].copies};
    qsort(groups, state.count, sizeof *groups, group_order);
    for (const NamedGroup *group = groups; group < groups + state.count; group++) {
        job_charge(job, WORK_PER_GROUP + 4 * group->form.length);
        put_number(archive->words, group->copies);
        put_number(archive->words, group->form.length);
        for (size_t i = 0; i < group->form.length; i++)
            put_number(archive->words, group->form.words[i]);
    }
    buffer_append(archive->words, &(uint64_t){0}, -archive->words->size % sizeof(uint64_t));
    return (Packed){BUFFER_ITEMS(archive->words, uint64_t), BUFFER_COUNT(archive->words, uint64_t)};
}

Outcome archive_find(Job *job, Archive *archive, State state) {
    Packed packed = pack_state(job, archive, state);
    Knowledge known = findings_get(archive->findings, packed);
    if (!knowledge_is_exact(known))
        return (Outcome){VERDICT_UNKNOWN};
    return (Outcome){knowledge_value(known) % 2 ? VERDICT_WIN : VERDICT_LOSE, knowledge_value(known) / 2};
}

void archive_add(Job *job, Archive *archive, State state, Outcome outcome, uint64_t effort) {
    if (outcome.distance > MAX_DISTANCE)
        return;
    Packed packed = pack_state(job, archive, state);
    findings_put(archive->findings, packed,
                 KNOWN_EXACTLY | outcome.distance * 2 | (outcome.verdict == VERDICT_WIN), effort);
}
