// A losing heap offers its distance to the heaps one take above it, and these keep the least offer. A heap
// that has had no offer when its turn comes loses, and holds out as long as any move lets it. So only the
// losing heaps go through the takes, and where the takes are many those are mostly few.
#include "stage.h"

#include "grundy/order.h"

#define NO_OFFER UINT32_MAX

enum { WORK_PER_TAKE = 2 };

// Returns how many offers the losing heap made.
static size_t make_offers(const Stage *stage, size_t heap) {
    Takes takes = heap == 0 ? stage->whole : stage->partial;
    uint32_t offer = stage->distances[heap] + 1, *above = stage->distances + heap;
    size_t first = heap < stage->from ? takes_below(takes, stage->from - heap) : 0, i = first;
    for (; i < takes.count && takes.at[i] < stage->to - heap; i++)
        above[takes.at[i]] = offer < above[takes.at[i]] ? offer : above[takes.at[i]];
    return i - first;
}

// One more than the greatest distance of an option; 0 without a move. Adds its work to `visited`.
static uint32_t longest_play(const Stage *stage, size_t heap, size_t *visited) {
    uint32_t longest = takes_have(stage->whole, heap);
    size_t i = 0;
    for (; i < stage->partial.count && stage->partial.at[i] < heap; i++) {
        uint32_t length = stage->distances[heap - stage->partial.at[i]] + 1;
        longest = length > longest ? length : longest;
    }
    *visited += i;
    return longest;
}

static size_t reach_of(Takes takes) {
    return takes.count > 0 ? takes.at[takes.count - 1] : 0;
}

size_t stage_sieve(Job *job, const Stage *stage) {
    memset(stage->distances + stage->from, 0xFF, (stage->to - stage->from) * sizeof(uint32_t));
    size_t reach = size_max(reach_of(stage->partial), reach_of(stage->whole));
    for (size_t heap = stage->from - size_min(stage->from, reach); heap < stage->from; heap++)
        if (!job_spend(job, 1 + (stage_loses(stage, heap) ? WORK_PER_TAKE * make_offers(stage, heap) : 0)))
            return stage->from;
    for (size_t heap = stage->from; heap < stage->to; heap++) {
        size_t visited = 1;
        if (stage->distances[heap] == NO_OFFER) {
            stage->distances[heap] = longest_play(stage, heap, &visited);
            visited += stage_loses(stage, heap) ? make_offers(stage, heap) : 0;
        }
        if (!job_spend(job, WORK_PER_TAKE * visited))
            return heap + 1;
    }
    return stage->to;
}
