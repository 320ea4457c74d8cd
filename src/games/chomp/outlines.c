#include "outlines.h"

#include "grundy/cache.h"

#include <string.h>

enum { KEPT_WORDS = 1 << 13 }; // some hundreds of outlines

typedef struct {
    uint64_t additions;
    size_t length;
    uint32_t words[];
} List;

static Lease *open_list(Job *job) {
    return lease_open(job, "outlines", sizeof "outlines");
}

Outlines outlines_open(Job *job) {
    Lease *lease = open_list(job);
    lease_peek(lease);
    const List *list = lease_table(lease);
    return list ? (Outlines){list->words, list->words + list->length} : (Outlines){0};
}

static bool lies_within(const uint32_t *inner, const uint32_t *outer) {
    size_t row = 0;
    while (inner[row] > 0 && inner[row] <= outer[row])
        row++;
    return inner[row] == 0;
}

const uint32_t *outlines_next_around(Job *job, Outlines *outlines, const uint32_t *inner) {
    while (outlines->next != outlines->end) {
        const uint32_t *outline = outlines->next;
        outlines->next += outline_height(outline) + 1;
        job_charge(job, (uint64_t)(outlines->next - outline));
        if (lies_within(inner, outline))
            return outline;
    }
    return NULL;
}

static bool starts_with(const void *table, void *outline) {
    const List *list = table;
    return lies_within(outline, list->words) && lies_within(list->words, outline);
}

// Those within the new one are dropped, and so are the oldest.
static void put_first(Job *job, Lease *lease, const void *table, void *outline) {
    const List *old = table;
    size_t length = outline_height(outline) + 1;
    List *list =
        lease_draft(job, lease, sizeof(List) + (length + (old ? old->length : 0)) * sizeof(uint32_t));
    memcpy(list->words, outline, length * sizeof(uint32_t));
    for (size_t at = 0, words; old && at < old->length && length < KEPT_WORDS; at += words) {
        words = outline_height(old->words + at) + 1;
        if (!lies_within(old->words + at, outline)) {
            memcpy(list->words + length, old->words + at, words * sizeof(uint32_t));
            length += words;
        }
    }
    *list = (List){old ? old->additions + 1 : 0, length};
    lease_publish(lease, sizeof(List) + length * sizeof(uint32_t), list->additions);
}

void outlines_add(Job *job, const uint32_t *outline) {
    lease_require(job, open_list(job), (Need){starts_with, put_first, (void *)outline});
}
