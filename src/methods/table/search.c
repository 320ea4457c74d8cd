// When a piece's scan meets an option that is unknown, the search notes where it was in a bookmark, takes up
// that option first, and then goes on from the bookmark.
//
// The cache never hides a fault: the order of the search depends on nothing but the rules, and a piece whose
// search meets a fault never gets into the table.
#include "descent.h"
#include "expanse.h"
#include "horizon.h"

#include "grundy/bits.h"
#include "grundy/text.h"

enum {
    MAX_KNOWN_IN_A_ROW = 64, // after these, a window finds the next unknown piece sooner
    HORIZON_WORK = 1 << 15,  // a search that takes less need not ask whether it is hopeless
    EXPANSE_WORK = 1 << 25,  // the same, for the dearer way to ask
    WORK_PER_SEARCH = 200,
    WORK_PER_PIECE = 40,
    WORK_PER_LOOKUP = 8,
};

typedef struct {
    Descent descent;
    Lease *lease;
    const Tuple *goal;
    size_t base_depth;              // of the trail's first piece
    int64_t horizon_at, expanse_at; // the job's work at which to look whether the goal is hopeless
} Search;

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

static uint32_t scan_piece(Job *job, Descent *descent, Bookmark *bookmark) {
    Scan *scan = &descent->scan;
    bool is_descending = descent->has_next;
    descent->has_next = false;
    job_charge(job, WORK_PER_PIECE);
    if (bookmark->afresh)
        scan_start(scan, &descent->trail.piece, 0);
    else
        scan_resume(scan, &descent->trail.piece, &bookmark->choice,
                    bookmark->at_stretch ? RESUME_AT_STRETCH : RESUME_AT_MOVE);
    // On the way down, a scan will likely stop at its first option, so a whole block would be wasted.
    scan->stride = is_descending ? 1 : descent->sought == SEEK_VALUES ? LANES : LONG_STRETCH;
    return descent->sought == SEEK_VALUES ? judge_value(descent, bookmark)
                                          : judge_winner(job, descent, bookmark);
}

// Where the first move can plainly be made again and again, the search would walk to the end of that run and
// judge its pieces on the way back. Queueing them from the far end gives the same order without the walk.
static void leap(Job *job, Descent *descent) {
    Stretch run = horizon_first_moves(job, descent->workshop, descent->sought, &descent->trail.piece);
    size_t repeats = run.count;
    if (repeats < LEAP_INTERVAL || !tuple_equal(&run.start, &descent->next))
        return;
    descent->is_too_large = repeats >= memo_most_pieces();
    // All that follows a known piece is known.
    run.count = 0;
    for (size_t more = (size_t)1 << bits_highest(repeats); more > 0 && !descent->is_too_large; more /= 2) {
        Tuple last = stretch_piece(&run, run.count + more - 1);
        if (run.count + more <= repeats && memo_find(descent->memo, &last) == MEMO_UNKNOWN)
            run.count += more;
    }
    if (run.count == 0)
        return;
    descent_queue(descent, stretch_reversed(&run));
    descent->has_next = false;
    descent->trail.leapt_to = descent->trail.length + 1;
}

// Judges the trail's first piece, unless that is too large.
static void descend(Job *job, Search *search) {
    Descent *descent = &search->descent;
    Trail *trail = &descent->trail;
    Bookmark bookmark = {.afresh = true};
    descent->has_next = false;
    for (bool is_new = false; !descent->is_too_large;) {
        uint32_t value = scan_piece(job, descent, &bookmark);
        if (is_new && descent->has_next && trail->length % LEAP_INTERVAL == 0)
            leap(job, descent);
        descent->is_too_large |= value != MEMO_UNKNOWN && memo_is_full(descent->memo);
        if (descent->is_too_large)
            return;
        if (value != MEMO_UNKNOWN) {
            descent->memo = memo_add(job, search->lease, descent->memo, &trail->piece, value);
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
        descent->is_too_large = search->base_depth + trail->length >= memo_most_pieces();
        if (job_work(job) > search->horizon_at) {
            search->horizon_at = INT64_MAX;
            descent->is_too_large |= horizon_is_too_far(job, descent->workshop, search->goal);
        }
        if (job_work(job) > search->expanse_at) {
            search->expanse_at = INT64_MAX;
            descent->is_too_large |= expanse_is_too_large(job, descent->workshop->program, search->goal);
        }
    }
}

// Works back through the waypoints to the goal.
static void reach_goal(Job *job, void *context) {
    Search *search = context;
    Descent *descent = &search->descent;
    size_t width = descent->workshop->program->width;
    while (!descent->is_too_large && memo_find(descent->memo, search->goal) == MEMO_UNKNOWN) {
        Waypoints *waypoints = memo_aim(descent->memo, search->goal);
        Waypoint next = waypoints->size > 0 ? waypoints_top(waypoints, width) : (Waypoint){0, *search->goal};
        search->base_depth = next.depth;
        trail_start(&descent->trail, &next.piece);
        if (memo_find(descent->memo, &next.piece) == MEMO_UNKNOWN)
            descend(job, search);
        else
            waypoints_pop(waypoints, width);
    }
}

// The way back down from one waypoint to the next is walked again, so the last milestones are left too.
static void leave_waypoints(const Search *search) {
    const Trail *trail = &search->descent.trail;
    if (trail->length == 0)
        return;
    Waypoints *waypoints = memo_aim(search->descent.memo, search->goal);
    size_t width = trail->program->width, last = bits_length(trail->length - 1);
    for (size_t i = last > 1 ? last - 1 : 1; i <= last; i++)
        waypoints_push(waypoints, width, search->base_depth + ((size_t)1 << i) / 2, &trail->milestones[i]);
    waypoints_push(waypoints, width, search->base_depth + trail->length, &trail->piece);
    lease_note_progress(search->lease);
}

static void search_in_turn(Job *job, Lease *lease, const void *table, void *context) {
    Search *search = context;
    Descent *descent = &search->descent;
    const Program *program = descent->workshop->program;
    descent->memo = table ? (Memo *)table : memo_create(job, lease, program->width);
    descent->queue = buffer_create_sized(job, 4 * sizeof(Queued));
    workshop_scan(job, descent->workshop, descent->sought, &descent->scan);
    descent->scan.least_stretch = LONG_STRETCH;
    trail_open(job, &descent->trail, program, descent->workshop->rules->origin);
    // A search for the winner need not follow the line that is too long.
    search->horizon_at = descent->sought == SEEK_VALUES ? job_work(job) + HORIZON_WORK : INT64_MAX;
    search->expanse_at = descent->sought == SEEK_VALUES ? job_work(job) + EXPANSE_WORK : INT64_MAX;
    bool failed = !job_try(job, reach_goal, search);

    // Pieces that others left must not make this one too large, so it starts again without them.
    bool is_crowded_out = failed ? job->error.code == ERROR_TOO_LARGE && job->error.scope == SCOPE_MEMORY
                                 : memo_is_full(descent->memo) && descent->is_too_large;
    if (is_crowded_out && memo_is_mixed(descent->memo)) {
        buffer_release(descent->trail.moves);
        memo_create(job, lease, program->width);
        descent->is_too_large = false;
        return;
    }
    if (failed && job->error.code == job->stopped)
        leave_waypoints(search);
    // With more in the cache, the fault is met before the horizon is looked at. The answer must not change.
    if (failed && job->error.code == ERROR_BAD_RULE && descent->sought == SEEK_VALUES) {
        Error fault = job->error;
        descent->is_too_large = horizon_is_too_far(job, descent->workshop, search->goal) ||
                                expanse_is_too_large(job, program, search->goal);
        failed = !descent->is_too_large;
        job->error = fault;
    }
    if (failed)
        job_fail_again(job);
}

static bool is_settled(const void *table, void *context) {
    const Search *search = context;
    return search->descent.is_too_large || memo_find(table, search->goal) != MEMO_UNKNOWN;
}

uint32_t search_run(Job *job, Workshop *workshop, Sought sought, const Tuple *piece) {
    Search search; // not cleared, since a table asks for its pieces one by one
    job_charge(job, WORK_PER_SEARCH);
    search.descent.workshop = workshop;
    search.descent.sought = sought;
    search.descent.is_too_large = false;
    search.lease = workshop_bind(workshop, &workshop->memos[sought], TABLE_MEMO, sought, NULL);
    search.goal = piece;
    return memo_find(
        lease_require(job, search.lease, (Need){is_settled, search_in_turn, &search, tuple_aim(piece)}),
        piece);
}

// ---- The method

static bool applies(Job *job, const void *question) {
    return workshop_serves(question);
}

// A piece that has a value meets no fault, so the value tells the winner too.
static bool recall(Job *job, void *subject) {
    Question *question = subject;
    Workshop *workshop = workshop_of(job, question->rules);
    Tuple piece = tuple_of_piece(job, question->piece);
    Sought sought = sought_by(question);
    return question_take(question, sought, search_recall(workshop, sought, &piece)) ||
           (sought == SEEK_WINNERS &&
            question_take(question, sought, search_recall(workshop, SEEK_VALUES, &piece)));
}

static WorkEnd work(Job *job, void *subject, uint64_t effort) {
    Question *question = subject;
    Tuple piece = tuple_of_piece(job, question->piece);
    Sought sought = sought_by(question);
    if (question_take(question, sought, search_run(job, workshop_of(job, question->rules), sought, &piece)))
        return WORK_DONE;
    size_t width = question->rules->program->width, limit = table_limit_in_32_bits();
    job_fail(
        job, (Fault){.code = ERROR_TOO_LARGE, .reason = "play_length", .limit = limit},
        "Play from the piece %s reaches more than %zu others, and no period is proved for these rules. Try a "
        "smaller piece, and check that the rules cannot go on for ever. %s%s",
        tuple_text(job, &piece, width), limit,
        width == 1 ? "/guess looks for a pattern in the smaller heaps."
                   : "/guess looks for a pattern under rules of one coordinate.",
        table_limit_advice(limit));
}

const Method method_table = {"table", applies, recall, work};
