// A piece gets its value from one scan of its moves in which every option is known. On meeting an unknown
// option the search leaves a bookmark and follows it, and later goes on from the bookmark, now only looking
// for more such options. So nothing but bookmarks is kept for the pieces on the way.
//
// Only pieces that play can reach are visited, and only those from which no fault can be reached become
// known. The first fault that the search meets is therefore the same whatever the cache holds.
#include "search.h"

#include "path.h"

// A scan that stopped this early is cheaper to repeat than to finish and then repeat.
enum { MAX_REPEATED_WORK = 200 };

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

// Scans on to the first unknown option and follows it. If there is none, returns the mex of the moves
// scanned, else MEMO_UNKNOWN.
static uint32_t scan_or_follow(CustomRules *custom, const Memo *memo, Scan *scan, Path *path, bool afresh) {
    uint32_t *seen = begin_mex(custom, memo), stamp = custom->stamp, values[LANES];
    while (scan_next(scan)) {
        Tuple unknown;
        size_t known = search_value_block(memo, scan, values, &unknown);
        if (known < scan->count) {
            Bookmark bookmark = {scan_place(scan, known), afresh && scan->work <= MAX_REPEATED_WORK};
            path_push(scan->job, path, &bookmark, &unknown);
            return MEMO_UNKNOWN;
        }
        for (size_t i = 0; i < known; i++)
            seen[values[i]] = stamp;
    }
    uint32_t least = 0;
    while (seen[least] == stamp)
        least++;
    return least;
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
    for (Bookmark bookmark = {.afresh = true};;) {
        if (bookmark.afresh)
            scan_start(&scan, &path.piece, 0);
        else
            scan_resume(&scan, &path.piece, &bookmark.place, false);
        uint32_t value = scan_or_follow(custom, memo, &scan, &path, bookmark.afresh);
        if (value == MEMO_UNKNOWN || !bookmark.afresh) {
            bookmark.afresh = true;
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
