// A piece's value is the mex of a scan of its moves. On meeting an unknown option the search leaves a
// bookmark and follows it, and later goes on from there. A bookmark has room for the small values seen so
// far, so a piece whose value turns out to be larger is scanned once more.
//
// Only pieces that play can reach are visited, and only those from which no fault can be reached become
// known. The first fault that the search meets is therefore the same whatever the cache holds.
#include "search.h"

#include "path.h"

enum {
    SMALL_VALUES = 64,
    MAX_REPEATED_WORK = 100, // a scan that stopped this early is not worth going on from
};

typedef struct {
    CustomRules *custom;
    const Tuple *goal;
} Request;

size_t search_value_block(const Memo *memo, const Scan *scan, uint32_t *values, Tuple *unknown) {
    size_t count = scan->count;
    for (size_t i = 0; i < count; i++)
        values[i] = 0;
    for (size_t leaf = 0; leaf < scan->rule->leaf_count; leaf++) {
        size_t known = memo_gather(memo, scan->results + leaf * scan->program->width, count, values);
        if (known < count)
            *unknown = scan_leaf(scan, known, leaf);
        count = known;
    }
    return count;
}

// Room to note every value that an option can have, with none noted under the new stamp.
static uint32_t *begin_mex(CustomRules *custom, const Memo *memo) {
    Buffer *seen = custom->seen;
    size_t size = (memo_value_bound(memo) + 1) * sizeof(uint32_t);
    if (++custom->stamp == 0 || seen->size < size) {
        seen->size = 0;
        memset(buffer_extend(seen, size), 0, size);
        custom->stamp = 1;
    }
    return BUFFER_ITEMS(seen, uint32_t);
}

static uint64_t small_values_seen(const CustomRules *custom) {
    const uint32_t *seen = BUFFER_ITEMS(custom->seen, uint32_t);
    uint64_t bits = 0;
    for (size_t value = 0; value < SMALL_VALUES && value < BUFFER_COUNT(custom->seen, uint32_t); value++)
        bits |= (uint64_t)(seen[value] == custom->stamp) << value;
    return bits;
}

// The value of the piece at hand, from a scan that starts at the bookmark. It is MEMO_UNKNOWN if the piece at
// hand must now be scanned afresh: either it is an unknown option of the last, or its value is not small.
static uint32_t scan_from(CustomRules *custom, const Memo *memo, Scan *scan, Path *path,
                          const Bookmark *from) {
    uint32_t *seen = begin_mex(custom, memo), stamp = custom->stamp, values[LANES];
    for (uint64_t bits = from->small_values; bits != 0; bits &= bits - 1)
        seen[__builtin_ctzll(bits)] = stamp;
    while (scan_next(scan)) {
        Tuple unknown;
        size_t known = search_value_block(memo, scan, values, &unknown);
#pragma GCC unroll 4
        for (size_t i = 0; i < known; i++)
            seen[values[i]] = stamp;
        if (known < scan->count) {
            bool afresh = from->afresh && scan->work <= MAX_REPEATED_WORK;
            Bookmark bookmark = {scan_choice(scan, known), afresh, afresh ? 0 : small_values_seen(custom)};
            path_push(scan->job, path, &bookmark, &unknown);
            return MEMO_UNKNOWN;
        }
    }
    uint32_t least = 0;
    while (seen[least] == stamp)
        least++;
    return from->afresh || least < SMALL_VALUES ? least : MEMO_UNKNOWN;
}

static void search(Job *job, Lease *lease, const void *table, void *context) {
    (void)table;
    const Request *request = context;
    CustomRules *custom = request->custom;
    Memo *memo = memo_for_writing(job, lease, custom->program.width);
    Scan scan;
    scan_open(job, &scan, &custom->program, custom->rules.origin);
    Path path;
    path_start(job, &path, &custom->program, custom->rules.origin, request->goal);
    Bookmark bookmark = {.afresh = true};
    for (size_t last_length = 0;;) {
        if (bookmark.afresh)
            scan_start(&scan, &path.piece, 0);
        else
            scan_resume(&scan, &path.piece, &bookmark.choice, false);
        // On the way down, a piece's very first option is often unknown. Otherwise most are known.
        scan.stride = path.length > last_length ? 1 : LANES;
        last_length = path.length;
        uint32_t value = scan_from(custom, memo, &scan, &path, &bookmark);
        if (value == MEMO_UNKNOWN) {
            bookmark.afresh = true;
            bookmark.small_values = 0;
            continue;
        }
        memo = memo_add(job, lease, memo, &path.piece, value);
        if (path.length == 0)
            return;
        bookmark = path_pop(&path);
    }
}

static bool knows_goal(const void *table, void *context) {
    return memo_find(table, ((const Request *)context)->goal) != MEMO_UNKNOWN;
}

const Memo *search_require(Job *job, CustomRules *custom, const Tuple *piece) {
    return lease_require(job, custom->memo,
                         (Need){.covers = knows_goal, .grow = search, .context = &(Request){custom, piece}});
}
