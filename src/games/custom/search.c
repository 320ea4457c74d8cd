// Values a piece by scanning its moves and taking the mex of their values.
//
// When the scan meets an option whose value is unknown, the search notes where it was in a bookmark, values
// that option first, and then goes on from the bookmark. To stay small, a bookmark remembers only the values
// below 64 that the scan had seen. If the mex turns out to be 64 or more, the piece is scanned again from its
// first move, by which time all its options are known.
//
// Rules can have faults, such as a division by zero, and the request must report the same fault whatever the
// cache holds. It does: the search visits only pieces that play can reach, in the order of moves, and a piece
// from which a fault can be reached never gets a value, so the cache never hides one.
#include "search.h"

#include "line.h"

enum {
    SMALL_VALUES = 64,
    MAX_REPEATED_WORK = 100, // a scan that stopped this early is not worth going on from
};

typedef struct {
    const CustomRules *custom;
    const Tuple *piece;
} Goal;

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

// Starts an empty set of seen values, with room for any value that an option can have.
static uint32_t *begin_mex(const CustomRules *custom, const Memo *memo) {
    Buffer *seen = custom->seen->stamps;
    size_t size = (memo_value_bound(memo) + 1) * sizeof(uint32_t);
    if (++custom->seen->stamp == 0 || seen->size < size) {
        seen->size = 0;
        memset(buffer_extend(seen, size), 0, size);
        custom->seen->stamp = 1;
    }
    return BUFFER_ITEMS(seen, uint32_t);
}

static uint64_t small_values_seen(const CustomRules *custom) {
    const uint32_t *seen = BUFFER_ITEMS(custom->seen->stamps, uint32_t);
    uint64_t bits = 0;
    for (size_t value = 0; value < SMALL_VALUES && value < BUFFER_COUNT(custom->seen->stamps, uint32_t);
         value++)
        bits |= (uint64_t)(seen[value] == custom->seen->stamp) << value;
    return bits;
}

// Finishes the scan of the line's last piece, and returns its value. MEMO_UNKNOWN means that the line's last
// piece must now be scanned from its first move. Either an unknown option has been added to the line, or the
// mex is too large for what the bookmark remembered.
static uint32_t scan_from(const CustomRules *custom, const Memo *memo, Scan *scan, Line *line,
                          const Bookmark *from) {
    uint32_t *seen = begin_mex(custom, memo), stamp = custom->seen->stamp, values[LANES];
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
            line_push(scan->job, line, &bookmark, &unknown);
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
    const Goal *goal = context;
    const CustomRules *custom = goal->custom;
    Memo *memo = memo_for_writing(job, lease, custom->program.width);
    Scan scan;
    scan_open(job, &scan, &custom->program, custom->rules.origin);
    Line line;
    line_start(job, &line, &custom->program, custom->rules.origin, goal->piece);
    Bookmark bookmark = {.afresh = true};
    for (size_t last_length = 0;;) {
        if (bookmark.afresh)
            scan_start(&scan, &line.piece, 0);
        else
            scan_resume(&scan, &line.piece, &bookmark.choice, false);
        // A piece just added to the line will likely stop at its first option, so a whole block would be
        // wasted.
        scan.stride = line.length > last_length ? 1 : LANES;
        last_length = line.length;
        uint32_t value = scan_from(custom, memo, &scan, &line, &bookmark);
        if (value == MEMO_UNKNOWN) {
            bookmark.afresh = true;
            bookmark.small_values = 0;
            continue;
        }
        memo = memo_add(job, lease, memo, &line.piece, value);
        if (line.length == 0)
            return;
        bookmark = line_pop(&line);
    }
}

static bool knows_goal(const void *table, void *context) {
    return memo_find(table, ((const Goal *)context)->piece) != MEMO_UNKNOWN;
}

const Memo *search_require(Job *job, const CustomRules *custom, const Tuple *piece) {
    return lease_require(job, custom->memo,
                         (Need){.covers = knows_goal, .grow = search, .context = &(Goal){custom, piece}});
}
