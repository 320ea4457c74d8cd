// The moves of a heap that hit an aim, in the order of the written rules, from the labels of their standard
// game. Along a stretch the labels repeat, but for the ends, where a part is small.
#include "custom.h"

#include "rules/span.h"

enum { WORK_PER_MOVE = 6 };

// Of `length` moves from the one of this rank, all or those whose distance from it, modulo the labels'
// period, is one of some offsets.
typedef struct {
    int64_t rank, length;
    size_t first_offset, offset_count;
} Hits;

typedef struct {
    const Rules *rules;
    Aim aim;    // without a table, the standard rules are a range,
    Int target; // and this is the value wanted
    bool first_only;
    Buffer *hits, *offsets; // gathered aside, since ranks must outlive the scan's room
    Scan scan;
} Hunt;

static bool is_over(const Hunt *hunt) {
    return hunt->first_only && hunt->hits->size > 0;
}

// The values of a range rise by 1 every `first` heaps, and start again after this many. For Nim that is
// never.
static Wide period_of_range(TakeRun range) {
    return (Wide)range.first + range.last;
}

// Under a range at most one part is not empty.
static Wide heap_left(const Scan *scan, uint64_t move) {
    Wide heap = 0;
    for (size_t leaf = 0; leaf < scan_leaf_count(scan); leaf++)
        heap += scan_leaf(scan, move, leaf).at[0];
    return heap;
}

static bool is_hit(Job *job, const Hunt *hunt, uint64_t move) {
    const Scan *scan = &hunt->scan;
    TakeRun range = custom_of(hunt->rules)->range;
    job_charge(job, WORK_PER_MOVE);
    if (!hunt->aim.table)
        return heap_left(scan, move) % period_of_range(range) / range.first == hunt->target.word;
    uint16_t labels[MAX_LEGS] = {0};
    for (size_t leaf = 0; leaf < scan_leaf_count(scan); leaf++)
        labels[leaf] = sequence_at(
            hunt->aim.table, (size_t)(scan->count > 0 ? scan->results[leaf][move]
                                                      : scan->legs[leaf].start.at[0] +
                                                            (int64_t)move * scan->legs[leaf].step.at[0]));
    return aim_is_hit(&hunt->aim, labels[0], labels[1], labels[2]);
}

static void try_each(Job *job, Hunt *hunt, int64_t rank, uint64_t from, uint64_t to) {
    for (uint64_t move = from; move < to && !is_over(hunt); move++)
        if (is_hit(job, hunt, move))
            *BUFFER_PUSH(hunt->hits, Hits) = (Hits){rank + (int64_t)move, 1};
}

static void try_repeating(Job *job, Hunt *hunt, int64_t rank) {
    uint64_t count = scan_size(&hunt->scan), edge = hunt->aim.table->preperiod;
    try_each(job, hunt, rank, 0, edge);
    Hits middle = {rank + (int64_t)edge, (int64_t)(count - 2 * edge), BUFFER_COUNT(hunt->offsets, uint32_t)};
    for (uint32_t offset = 0; offset < hunt->aim.table->period && !is_over(hunt); offset++) {
        if (is_hit(job, hunt, edge + offset)) {
            *BUFFER_PUSH(hunt->offsets, uint32_t) = offset;
            middle.offset_count++;
        }
    }
    if (middle.offset_count > 0)
        *BUFFER_PUSH(hunt->hits, Hits) = middle;
    try_each(job, hunt, rank, count - edge, count);
}

// The stretch is shorter than a period, so it meets the heaps of one value at most twice.
static void try_range(Hunt *hunt, int64_t rank) {
    TakeRun range = custom_of(hunt->rules)->range;
    Wide period = period_of_range(range), start = heap_left(&hunt->scan, 0),
         step = heap_left(&hunt->scan, 1) - start;
    Wide low = (Wide)hunt->target.word * range.first, high = wide_min(low + range.first, period) - 1;
    for (Wide lap = 0, base = start / period * period; lap < 2 && low <= high;
         lap++, base += step > 0 ? period : -period) {
        Wide near = step > 0 ? base + low - start : start - base - high,
             size = wide_max(wide_max(step, -step), 1);
        Wide first = wide_max(-wide_floor_divide(-near, size), 0);
        Wide last = wide_min(wide_floor_divide(near + high - low, size), (Wide)scan_size(&hunt->scan) - 1);
        if (first <= last)
            *BUFFER_PUSH(hunt->hits, Hits) = (Hits){rank + (int64_t)first, (int64_t)(last - first + 1)};
    }
}

// Looks in the block or stretch at hand, whose first move has this rank.
static void try_moves(Job *job, Hunt *hunt, int64_t rank) {
    const SequenceTable *table = hunt->aim.table;
    uint64_t count = scan_size(&hunt->scan);
    if (hunt->scan.count == 0 && !table)
        try_range(hunt, rank);
    else if (hunt->scan.count == 0 && table->period && count > 2 * table->preperiod + table->period)
        try_repeating(job, hunt, rank);
    else
        try_each(job, hunt, rank, 0, count);
}

// The code's own moves tell at once what the written ones might take for ever to show.
static bool has_hit(Job *job, const Rules *code, Piece heap, Aim aim) {
    if (!code->misere->hits || !aim.table->period)
        return true;
    JobMark mark = job_mark(job);
    Ranks first = {.first_only = true};
    code->misere->hits(job, code, heap, aim, &first);
    job_rewind(job, mark);
    return !int_is(first.count, 0);
}

static void add_hits(Job *job, Hunt *hunt, Piece heap, Ranks *ranks) {
    if (hunt->aim.table && !has_hit(job, hunt->rules->standard, heap, hunt->aim))
        return;
    hunt->first_only = ranks->first_only;
    hunt->hits = buffer_create(job);
    hunt->offsets = buffer_create(job);
    Tuple tuple = tuple_of_piece(job, heap);
    JobMark mark = custom_scan(job, hunt->rules, &tuple, &hunt->scan);
    for (int64_t rank = 0, end; !is_over(hunt) && scan_next(&hunt->scan); rank = end) {
        if (__builtin_add_overflow(rank, scan_size(&hunt->scan), &end) ||
            (!hunt->first_only && scan_is_endless(&hunt->scan)))
            moves_past_counting(job);
        try_moves(job, hunt, rank);
    }
    job_rewind(job, mark);
    for (size_t i = 0; i < BUFFER_COUNT(hunt->hits, Hits); i++) {
        Hits hits = BUFFER_ITEMS(hunt->hits, Hits)[i];
        if (hits.offset_count == 0)
            ranks_add_span(job, ranks, int_of(hits.rank), int_of(hits.length));
        else
            ranks_add_pattern(job, ranks, int_of(hits.rank), int_of(hits.length), hunt->aim.table->period,
                              BUFFER_ITEMS(hunt->offsets, uint32_t) + hits.first_offset, hits.offset_count);
    }
}

// False if no move can leave the value.
static bool aim_at(Job *job, Hunt *hunt, const Rules *rules, Piece heap, Int target) {
    Sequence *values = rules_facts(rules)->values;
    hunt->rules = rules;
    hunt->target = target;
    hunt->aim = (Aim){values ? sequence_require(job, values, heap.at[0]) : NULL, (uint16_t)target.word};
    return values ? sequence_may_make(hunt->aim.table, target) : !target.big;
}

static Reach reaching(Job *job, const Rules *rules, Piece heap, Int target, Ranks *ranks) {
    Hunt hunt;
    if (aim_at(job, &hunt, rules, heap, target))
        add_hits(job, &hunt, heap, ranks);
    return REACH_LISTED;
}

// The first hit among the moves of one way.
static bool find_in_way(Job *job, Hunt *hunt, const Tuple *heap, const Way *way, Choice *choice) {
    hunt->hits->size = hunt->offsets->size = 0;
    for (custom_scan_way(&hunt->scan, heap, way); !is_over(hunt) && scan_next(&hunt->scan);)
        try_moves(job, hunt, 0);
    if (!is_over(hunt))
        return false;
    Hits first = *BUFFER_ITEMS(hunt->hits, Hits);
    scan_choice(&hunt->scan,
                (uint64_t)first.rank +
                    (first.offset_count ? BUFFER_ITEMS(hunt->offsets, uint32_t)[first.first_offset] : 0),
                choice);
    return true;
}

// Splits can be too many to go through or to rank, so each way is looked at only if it may have a hit.
static Finding find_move(Job *job, const Rules *rules, Piece heap, Int target, Move *move) {
    const Buffer *ways = custom_of(rules)->ways;
    Hunt hunt;
    if (!aim_at(job, &hunt, rules, heap, target))
        return FIND_NONE;
    Tuple tuple = tuple_of_piece(job, heap);
    JobMark mark = custom_scan(job, rules, &tuple, &hunt.scan);
    hunt.first_only = true;
    hunt.hits = buffer_create(job);
    hunt.offsets = buffer_create(job);
    Choice best = {.rule = SIZE_MAX}, choice;
    for (const Way *way = BUFFER_ITEMS(ways, Way);
         way < BUFFER_ITEMS(ways, Way) + BUFFER_COUNT(ways, Way) && way->rule <= best.rule; way++) {
        const Rules *code = custom_code_rules(job, &(TakeRun){way->take, way->take, way->digit}, 1);
        if ((!code || has_hit(job, code, heap, hunt.aim)) && find_in_way(job, &hunt, &tuple, way, &choice) &&
            choice_precedes(rules->program, &choice, &best))
            best = choice;
    }
    job_rewind(job, mark);
    if (best.rule == SIZE_MAX)
        return FIND_NONE;
    *move = move_of_choice(job, rules->program, &best);
    return FIND_FOUND;
}

static void hits(Job *job, const Rules *rules, Piece heap, Aim aim, Ranks *ranks) {
    add_hits(job, &(Hunt){rules, aim}, heap, ranks);
}

const Theory standard_normal = {.reaching = reaching},
             standard_normal_by_ways = {.find_move = find_move, .reaching = reaching},
             standard_misere = {.hits = hits};
