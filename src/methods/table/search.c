// Values a piece by scanning its moves and taking the mex of their values.
//
// When the scan meets an option whose value is unknown, the search notes where it was in a bookmark, values
// that option first, and then goes on from the bookmark. To stay small, a bookmark remembers only the values
// below 64 that the scan had seen. If the mex turns out to be 64 or more, the piece is scanned again from its
// first move, by which time all its options are known.
//
// Rules can have faults, such as a division by zero, and the request must report the same fault whatever the
// cache holds. It does: the search visits only pieces that play can reach, in an order that depends on
// nothing but the rules, and a piece from which a fault can be reached never gets a value, so the cache never
// hides one.
#include "search.h"

#include "horizon.h"
#include "trail.h"

#include "grundy/bits.h"

enum {
    SMALL_VALUES = 64,
    MAX_REPEATED_WORK = 100, // a scan that stopped this early is not worth going on from
    MAX_QUEUED = 1 << 17,
    MAX_KNOWN_IN_A_ROW = 64, // after these, a window finds the next unknown piece sooner
    LEAP_INTERVAL = 4096,    // in moves of the line of play
    WORK_PER_LEAP = 20000,
    WORK_PER_PIECE = 40,
    WORK_PER_LOOKUP = 8,
};

// Options that the piece at this depth values next, before its scan goes on. Without them, a scan would start
// again on a long stretch, or a move of many pieces, for each one that is unknown.
typedef struct {
    size_t depth;
    Stretch options;
    uint64_t taken;
} Queued;

typedef struct {
    const Search *search;
    const Tuple *goal;
    uint64_t work_left;
    SearchResult result;
    bool has_ended;
} Task;

typedef struct {
    Task *task;
    Workshop *workshop;
    Memo *memo;
    Scan scan;
    Trail trail;
    size_t base_depth; // of the trail's first piece
    Buffer *queue;     // Queued, as a stack
    Tuple next;        // the option to go on to,
    bool has_next;     // if the scan has named one
} Descent;

Workshop *workshop_create(Job *job, const Rules *rules, const Program *program) {
    Workshop workshop = {rules, program, lists_create(job, program),
                         program->has_straight_rule ? windows_create(job) : NULL, buffer_create(job)};
    return job_copy(job, &workshop, 1, sizeof workshop);
}

// ---- Options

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

static void queue_options(Descent *descent, Stretch options) {
    *BUFFER_PUSH(descent->queue, Queued) = (Queued){descent->trail.length, options};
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
            queue_options(descent, (Stretch){.start = scan_leaf(scan, move, leaf), .count = 1});
}

// Makes the first unknown option that the piece at hand has queued the next; false if there is none.
static bool take_queued(Job *job, Descent *descent) {
    while (descent->queue->size > 0) {
        Queued *top = BUFFER_ITEMS(descent->queue, Queued) + BUFFER_COUNT(descent->queue, Queued) - 1;
        if (top->depth != descent->trail.length)
            return false;
        bool is_unknown = false;
        for (size_t i = 0; i < MAX_KNOWN_IN_A_ROW && top->taken < top->options.count && !is_unknown; i++) {
            job_charge(job, WORK_PER_LOOKUP);
            descent->next = stretch_piece(&top->options, top->taken++);
            is_unknown = memo_find(descent->memo, &descent->next) == MEMO_UNKNOWN;
        }
        if (!is_unknown || top->taken == top->options.count)
            descent->queue->size -= sizeof *top;
        if (is_unknown)
            return true;
    }
    return false;
}

// ---- One piece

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

static void end_task(Descent *descent, SearchEnd end) {
    descent->task->result = (SearchResult){.end = end, .reached = descent->trail.piece};
    descent->task->has_ended = true;
}

// Takes in the scan's stretch; false if the scan cannot go past it yet.
static bool take_stretch(Descent *descent, bool *has_windows) {
    Scan *scan = &descent->scan;
    if (descent->task->search->wants_verdicts || scan->stretch.count >= memo_most_pieces()) {
        end_task(descent, descent->task->search->wants_verdicts ? SEARCH_MET_STRETCH : SEARCH_TOO_LARGE);
        return false;
    }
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
        queue_options(descent,
                      (Stretch){stretch_piece(&stretch, unknown), stretch.step, stretch.count - unknown});
    return result != WINDOW_UNKNOWN;
}

// Goes on with the scan of the piece at hand, and returns its value. MEMO_UNKNOWN means that it must be
// scanned again from the bookmark, once any options that it has queued are known.
static uint32_t finish_scan(Descent *descent, Bookmark *bookmark) {
    Workshop *workshop = descent->workshop;
    Scan *scan = &descent->scan;
    bool wants_verdict = descent->task->search->wants_verdicts, has_windows = false;
    uint32_t *seen = begin_mex(workshop, descent->memo, bookmark->small_values), values[LANES];
    for (uint32_t stamp = workshop->stamp; scan_next(scan);) {
        bool at_stretch = scan->count == 0;
        size_t known = at_stretch ? 0 : search_value_block(descent->memo, scan, values);
#pragma GCC unroll 4
        for (size_t i = 0; i < known; i++)
            seen[values[i]] = stamp;
        if (wants_verdict && seen[0] == stamp)
            return 1;
        if (at_stretch ? take_stretch(descent, &has_windows) : known == scan->count)
            continue;
        if (!at_stretch)
            queue_leaves(descent, known);
        scan_choice(scan, known, &bookmark->choice);
        bookmark->afresh &= scan->loops.work <= MAX_REPEATED_WORK;
        bookmark->at_stretch = at_stretch;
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

static uint32_t scan_piece(Descent *descent, Bookmark *bookmark) {
    Scan *scan = &descent->scan;
    bool is_descending = descent->has_next;
    descent->has_next = false;
    if (bookmark->afresh)
        scan_start(scan, &descent->trail.piece, 0);
    else
        scan_resume(scan, &descent->trail.piece, &bookmark->choice,
                    bookmark->at_stretch ? RESUME_AT_STRETCH : RESUME_AT_MOVE);
    // On the way down, a scan will likely stop at its first option, so a whole block would be wasted.
    scan->stride = is_descending ? 1 : LANES;
    uint32_t value = finish_scan(descent, bookmark);
    uint64_t work = WORK_PER_PIECE + scan->loops.work, *left = &descent->task->work_left;
    *left -= work < *left ? work : *left;
    return value;
}

// ---- The line of play

// Where the first move can plainly be made again and again, the search would walk to the end of that run and
// value its pieces on the way back. Queueing them from the far end gives the same order without the walk.
static void leap(Job *job, Descent *descent) {
    Scan *scan = &descent->scan;
    const Tuple *piece = &descent->trail.piece;
    scan_start(scan, piece, 0);
    if (!scan_next(scan) || scan->count == 0 || scan->loops.rule->leaf_count == 0)
        return;
    Stretch run = {.start = scan_leaf(scan, 0, 0)};
    for (size_t axis = 0; axis < MAX_WIDTH; axis++)
        run.step.at[axis] = run.start.at[axis] - piece->at[axis];
    if (memo_find(descent->memo, &run.start) != MEMO_UNKNOWN)
        return;
    job_charge(job, WORK_PER_LEAP);
    Choice first;
    scan_choice(scan, 0, &first);
    scan_resume(scan, piece, &first, RESUME_AT_MOVE);
    size_t repeats = horizon_count_repeats(&scan->loops, &run.step);
    if (repeats < LEAP_INTERVAL || repeats >= memo_most_pieces())
        return;
    // All that follows a known piece is known.
    for (size_t more = (size_t)1 << bits_highest(repeats); more > 0; more /= 2) {
        Tuple last = stretch_piece(&run, run.count + more - 1);
        if (run.count + more <= repeats && memo_find(descent->memo, &last) == MEMO_UNKNOWN)
            run.count += more;
    }
    queue_options(descent, stretch_reversed(&run));
    descent->has_next = false;
    descent->trail.has_leapt = true;
}

// Values the trail's first piece, unless the task ends first.
static void descend(Job *job, Descent *descent) {
    Trail *trail = &descent->trail;
    Bookmark bookmark = {.afresh = true};
    descent->has_next = false;
    for (bool is_new = false; !descent->task->has_ended;) {
        uint32_t value = scan_piece(descent, &bookmark);
        if (is_new && descent->has_next && trail->length % LEAP_INTERVAL == 0)
            leap(job, descent);
        if (value != MEMO_UNKNOWN && memo_is_full(descent->memo)) {
            end_task(descent, SEARCH_TOO_LARGE);
            return;
        }
        if (value != MEMO_UNKNOWN) {
            descent->memo = memo_add(job, descent->task->search->memo, descent->memo, &trail->piece, value);
            if (trail->length == 0)
                return;
            trail_pop(trail, &bookmark);
        }
        is_new = descent->has_next || take_queued(job, descent);
        if (is_new) {
            trail_push(job, trail, &bookmark, &descent->next);
            bookmark.afresh = true;
            bookmark.small_values = 0;
        }
        if (descent->base_depth + trail->length >= memo_most_pieces())
            end_task(descent, SEARCH_TOO_LARGE);
        else if (descent->task->work_left == 0 && !descent->task->has_ended)
            end_task(descent, SEARCH_PAUSED);
    }
}

// Works back through the waypoints to the goal.
static void reach_goal(Job *job, void *context) {
    Descent *descent = context;
    const Task *task = descent->task;
    size_t width = descent->workshop->program->width;
    while (!task->has_ended && memo_find(descent->memo, task->goal) == MEMO_UNKNOWN) {
        Waypoints *waypoints = memo_aim(descent->memo, task->goal);
        Waypoint next = waypoints->size > 0 ? waypoints_top(waypoints, width) : (Waypoint){0, *task->goal};
        descent->base_depth = next.depth;
        trail_start(&descent->trail, &next.piece);
        if (memo_find(descent->memo, &next.piece) == MEMO_UNKNOWN)
            descend(job, descent);
        else
            waypoints_pop(waypoints, width);
    }
}

// The way back down from one waypoint to the next is walked again, so the last milestones are left too.
static void leave_waypoints(const Descent *descent) {
    const Trail *trail = &descent->trail;
    if (trail->length == 0)
        return;
    Waypoints *waypoints = memo_aim(descent->memo, descent->task->goal);
    size_t width = trail->program->width, last = bits_length(trail->length - 1);
    for (size_t i = last > 1 ? last - 1 : 1; i <= last; i++)
        waypoints_push(waypoints, width, descent->base_depth + ((size_t)1 << i) / 2, &trail->milestones[i]);
    waypoints_push(waypoints, width, descent->base_depth + trail->length, &trail->piece);
    lease_note_progress(descent->task->search->memo);
}

static void search_in_turn(Job *job, Lease *lease, const void *table, void *context) {
    Descent descent; // not cleared, since a table asks for its pieces one by one
    descent.task = context;
    Workshop *workshop = descent.workshop = descent.task->search->workshop;
    descent.memo = table ? (Memo *)table : memo_create(job, lease, workshop->program->width);
    descent.queue = buffer_create_sized(job, 4 * sizeof(Queued));
    scan_open(job, &descent.scan, workshop->program, workshop->rules->origin, workshop->lists);
    descent.scan.least_stretch = LONG_STRETCH;
    trail_open(job, &descent.trail, workshop->program, workshop->rules->origin);
    bool failed = !job_try(job, reach_goal, &descent);

    // Pieces that others left must not make this one too large, so it starts again without them.
    bool is_crowded_out = failed ? job->error.code == ERROR_TOO_LARGE && job->error.scope == SCOPE_MEMORY
                                 : memo_is_full(descent.memo) && descent.task->has_ended;
    if (is_crowded_out && memo_is_mixed(descent.memo)) {
        buffer_release(descent.trail.moves);
        memo_create(job, lease, workshop->program->width);
        descent.task->has_ended = false;
        return;
    }
    if (failed ? job->error.code == job->stopped
               : descent.task->has_ended && descent.task->result.end == SEARCH_PAUSED)
        leave_waypoints(&descent);
    if (failed)
        job_fail_again(job);
}

static bool settles_task(const void *table, void *context) {
    const Task *task = context;
    return task->has_ended || memo_find(table, task->goal) != MEMO_UNKNOWN;
}

SearchResult search_run(Job *job, const Search *search, const Tuple *piece, uint64_t work) {
    Task task = {search, piece, work};
    uint32_t value =
        memo_find(lease_require(job, search->memo, (Need){settles_task, search_in_turn, &task}), piece);
    return value != MEMO_UNKNOWN ? (SearchResult){SEARCH_DONE, value} : task.result;
}

uint32_t search_recall(const Search *search, const Tuple *piece) {
    const Memo *memo = lease_table(search->memo);
    return memo ? memo_find(memo, piece) : MEMO_UNKNOWN;
}

bool search_rules_out(const Search *search, const Scan *scan, const Tuple *piece, uint32_t value) {
    // Another job may be adding to the table, but not to the options of a piece that is known.
    if (search_recall(search, piece) == MEMO_UNKNOWN)
        return false;
    Windows *windows = search->workshop->windows;
    windows_begin(windows, lease_table(search->memo));
    Stretch stretch = search_stretch(scan, piece);
    return windows_add(windows, scan->loops.rule->index, &stretch, &(uint64_t){0}) == WINDOW_ADDED &&
           windows_next_absent(windows, value) == value;
}
