// The distances of single heaps in any game that does not split them, depth first from the moves. A heap is
// its own index, so it takes four bytes where the search of whole positions takes about a hundred. Only the
// heaps that play can reach are looked at, and the table has only the pages that they lie in.
#include "search.h"

#include "methods/takes/table.h"

#include "grundy/sequence.h"

enum { PAGE_HEAPS = 256 };

LoneHeaps lone_heaps_create(Job *job) {
    return (LoneHeaps){.pages = buffer_create(job), .cells = buffer_create(job), .stack = buffer_create(job)};
}

void lone_heaps_clear(LoneHeaps *heaps) {
    buffer_release(heaps->pages);
    buffer_release(heaps->cells);
    buffer_release(heaps->stack);
}

// One more than the heap's distance; 0 if that is not known. A page's entry is where its cells end, or 0.
static uint32_t cell_of(const LoneHeaps *heaps, size_t heap) {
    size_t page = heap / PAGE_HEAPS;
    uint32_t end =
        page < BUFFER_COUNT(heaps->pages, uint32_t) ? BUFFER_ITEMS(heaps->pages, uint32_t)[page] : 0;
    return end ? BUFFER_ITEMS(heaps->cells, uint32_t)[end - PAGE_HEAPS + heap % PAGE_HEAPS] : 0;
}

static void append_zeros(Buffer *buffer, size_t count) {
    memset(buffer_extend(buffer, count * sizeof(uint32_t)), 0, count * sizeof(uint32_t));
}

static void record(LoneHeaps *heaps, size_t heap, uint32_t distance) {
    size_t page = heap / PAGE_HEAPS, page_count = BUFFER_COUNT(heaps->pages, uint32_t);
    if (page >= page_count)
        append_zeros(heaps->pages, page + 1 - page_count);
    uint32_t *end = BUFFER_ITEMS(heaps->pages, uint32_t) + page;
    if (!*end) {
        append_zeros(heaps->cells, PAGE_HEAPS);
        *end = (uint32_t)BUFFER_COUNT(heaps->cells, uint32_t);
    }
    BUFFER_ITEMS(heaps->cells, uint32_t)[*end - PAGE_HEAPS + heap % PAGE_HEAPS] = distance + 1;
}

uint32_t lone_heaps_distance(const LoneHeaps *heaps, size_t heap) {
    return cell_of(heaps, heap) - 1;
}

int64_t lone_heap_left(Job *job, const Rules *rules, Pieces leaves) {
    int64_t heap = NO_HEAP_LEFT;
    for (size_t i = 0; i < leaves.count; i++) {
        if (leaves.count > 1 && !piece_has_move(job, rules, pieces_get(leaves, i)))
            continue;
        if (heap != NO_HEAP_LEFT || !int_below(leaves.numbers[i], table_limit_in_32_bits() + 1))
            return NOT_A_LONE_HEAP;
        heap = leaves.numbers[i].word;
    }
    return heap;
}

// With the smallest option on top, its own options are mostly not on the stack yet, which keeps that short.
static void put_smallest_last(uint32_t *first, uint32_t *last) {
    for (bool ascends = first < last && *first < *last; ascends && first < last; first++, last--) {
        uint32_t heap = *first;
        *first = *last;
        *last = heap;
    }
}

// Records the heap's distance, or else stacks the options that it needs first. False as for lone_heaps_solve.
static bool measure(Job *job, LoneHeaps *heaps, const Rules *rules, bool misere, uint32_t heap) {
    Int size = int_of(heap);
    size_t stacked = BUFFER_COUNT(heaps->stack, uint32_t);
    uint32_t quickest_win = UINT32_MAX, longest = 0;
    for (Move move = {0}; piece_next(job, rules, piece_of(&size, 1), &move);) {
        JobMark mark = job_mark(job);
        int64_t option =
            lone_heap_left(job, rules, rules->game->leaves(job, rules, piece_of(&size, 1), &move));
        job_rewind(job, mark);
        if (option == NOT_A_LONE_HEAP)
            return false;
        uint32_t length = option == NO_HEAP_LEFT ? 1 : cell_of(heaps, (size_t)option);
        if (length == 0)
            *BUFFER_PUSH(heaps->stack, uint32_t) = (uint32_t)option;
        else if (verdict_at_distance(length, misere) == VERDICT_WIN && length < quickest_win)
            quickest_win = length;
        longest = length > longest ? length : longest;
    }
    uint32_t *stack = BUFFER_ITEMS(heaps->stack, uint32_t);
    if (BUFFER_COUNT(heaps->stack, uint32_t) > stacked)
        put_smallest_last(stack + stacked, stack + BUFFER_COUNT(heaps->stack, uint32_t) - 1);
    else
        record(heaps, heap, quickest_win < UINT32_MAX ? quickest_win : longest);
    return true;
}

bool lone_heaps_solve(Job *job, LoneHeaps *heaps, const Rules *rules, bool misere, size_t heap) {
    if (heaps->rules_id != rules->id)
        lone_heaps_clear(heaps);
    heaps->rules_id = rules->id;
    *BUFFER_PUSH(heaps->stack, uint32_t) = (uint32_t)heap;
    bool is_lone = true;
    while (is_lone && heaps->stack->size > 0) {
        uint32_t top = BUFFER_ITEMS(heaps->stack, uint32_t)[BUFFER_COUNT(heaps->stack, uint32_t) - 1];
        JobMark mark = job_mark(job);
        if (cell_of(heaps, top))
            heaps->stack->size -= sizeof(uint32_t);
        else
            is_lone = measure(job, heaps, rules, misere, top);
        job_rewind(job, mark);
    }
    buffer_release(heaps->stack);
    return is_lone;
}
