// A piece's value is the mex of its moves' values.
//
// To stay small, a bookmark remembers only the values below 64 that the scan had seen. If the mex turns out
// to be 64 or more, the piece is scanned again from its first move, by which time all its options are known.
#include "descent.h"

#include "grundy/bits.h"

enum { SMALL_VALUES = 64, MAX_QUEUED = 1 << 17 };

size_t search_value_block(const Memo *memo, const Scan *scan, uint32_t *values) {
    size_t count = scan->count, leaf_count = scan_leaf_count(scan);
    for (size_t i = 0; i < count; i++)
        values[i] = 0;
    if (scan->loops.rule->term_count == 0) {
        for (size_t leaf = 0; leaf < leaf_count; leaf++)
            count = memo_gather(memo, scan->results + leaf * scan->loops.program->width, count, values);
        return count;
    }
    for (size_t leaf = 0; leaf < leaf_count; leaf++) {
        Tuple piece = scan_leaf(scan, 0, leaf);
        uint32_t value = memo_find(memo, &piece);
        if (value == MEMO_UNKNOWN)
            return 0;
        values[0] ^= value;
    }
    return 1;
}

// From the far end, each piece finds its own options known, and the line of play stays short.
Stretch search_stretch(const Scan *scan, const Tuple *piece) {
    const Stretch *stretch = &scan->stretch;
    size_t lead = stretch_lead(stretch);
    int64_t start = stretch->start.at[lead], step = stretch->step.at[lead];
    int64_t lowest = step > 0 ? start : start + step * (int64_t)(stretch->count - 1);
    return (lowest <= piece->at[lead]) == (step > 0) ? *stretch : stretch_reversed(stretch);
}

// Makes the move's first unknown piece the next. A rule with terms queues its others too, if there is room.
static void queue_leaves(Descent *descent, size_t move) {
    const Scan *scan = &descent->scan;
    size_t count = scan_leaf_count(scan), first = 0;
    descent->next = scan_leaf(scan, move, first);
    while (first + 1 < count && memo_find(descent->memo, &descent->next) != MEMO_UNKNOWN)
        descent->next = scan_leaf(scan, move, ++first);
    descent->has_next = true;
    if (scan->loops.rule->term_count > 0 && BUFFER_COUNT(descent->queue, Queued) < MAX_QUEUED)
        for (size_t leaf = count - 1; leaf > first; leaf--)
            descent_queue(descent, (Stretch){.start = scan_leaf(scan, move, leaf), .count = 1});
}

// Starts an empty set of seen values, with room for any value that an option can have.
static uint32_t *begin_mex(Workshop *workshop, const Memo *memo, uint64_t small_values) {
    Buffer *stamps = workshop->stamps;
    size_t size = (memo_value_bound(memo) + 1) * sizeof(uint32_t);
    if (++workshop->stamp == 0 || stamps->size < size) {
        buffer_release(stamps);
        memset(buffer_extend(stamps, size), 0, size);
        workshop->stamp = 1;
    }
    uint32_t *seen = BUFFER_ITEMS(stamps, uint32_t);
    for (; small_values != 0; small_values &= small_values - 1)
        seen[bits_lowest(small_values)] = workshop->stamp;
    return seen;
}

static uint64_t small_values_seen(const Workshop *workshop, bool has_windows) {
    const uint32_t *seen = BUFFER_ITEMS(workshop->stamps, uint32_t);
    uint64_t bits = has_windows ? windows_small_values(workshop->windows) : 0;
    for (size_t value = 0; value < SMALL_VALUES && value < BUFFER_COUNT(workshop->stamps, uint32_t); value++)
        bits |= (uint64_t)(seen[value] == workshop->stamp) << value;
    return bits;
}

static uint32_t close_mex(const Workshop *workshop, bool has_windows) {
    const uint32_t *seen = BUFFER_ITEMS(workshop->stamps, uint32_t);
    for (size_t least = 0;; least++) {
        least = has_windows ? windows_next_absent(workshop->windows, least) : least;
        if (seen[least] != workshop->stamp)
            return (uint32_t)least;
    }
}

// Takes in the scan's stretch; false if the scan cannot go past it yet.
static bool take_stretch(Descent *descent, bool *has_windows) {
    Scan *scan = &descent->scan;
    descent->is_too_large = scan->stretch.count >= memo_most_pieces();
    if (descent->is_too_large)
        return false;
    if (!*has_windows)
        windows_begin(descent->workshop->windows, descent->memo);
    *has_windows = true;
    Stretch stretch = search_stretch(scan, &descent->trail.piece);
    uint64_t unknown;
    WindowResult result =
        windows_add(descent->workshop->windows, scan->loops.rule->index, &stretch, &unknown);
    if (result == WINDOW_DECLINED)
        scan_unroll(scan);
    if (result == WINDOW_UNKNOWN)
        descent_queue(descent,
                      (Stretch){stretch_piece(&stretch, unknown), stretch.step, stretch.count - unknown});
    return result != WINDOW_UNKNOWN;
}

uint32_t judge_value(Descent *descent, Bookmark *bookmark) {
    Workshop *workshop = descent->workshop;
    Scan *scan = &descent->scan;
    bool has_windows = false;
    uint32_t *seen = begin_mex(workshop, descent->memo, bookmark->small_values), values[LANES];
    for (uint32_t stamp = workshop->stamp; scan_next(scan);) {
        bool at_stretch = scan->count == 0;
        size_t known = at_stretch ? 0 : search_value_block(descent->memo, scan, values);
#pragma GCC unroll 4
        for (size_t i = 0; i < known; i++)
            seen[values[i]] = stamp;
        if (at_stretch ? take_stretch(descent, &has_windows) : known == scan->count)
            continue;
        if (!at_stretch)
            queue_leaves(descent, known);
        descent_mark(descent, known, bookmark);
        bookmark->small_values = bookmark->afresh ? 0 : small_values_seen(workshop, has_windows);
        return MEMO_UNKNOWN;
    }
    uint32_t least = close_mex(workshop, has_windows);
    if (bookmark->afresh || least < SMALL_VALUES)
        return least;
    bookmark->afresh = true;
    bookmark->small_values = 0;
    return MEMO_UNKNOWN;
}

bool search_rules_out(Workshop *workshop, const Scan *scan, const Tuple *piece, uint32_t value) {
    // Another job may be adding to the table, but not to the options of a piece that is known.
    if (search_recall(workshop, SEEK_VALUES, piece) == MEMO_UNKNOWN)
        return false;
    Windows *windows = workshop->windows;
    windows_begin(windows, search_table(workshop, SEEK_VALUES));
    Stretch stretch = search_stretch(scan, piece);
    return windows_add(windows, scan->loops.rule->index, &stretch, &(uint64_t){0}) == WINDOW_ADDED &&
           windows_next_absent(windows, value) == value;
}
