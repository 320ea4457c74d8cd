// A page of a position's moves. Whole pieces are skipped and counted by the sizes of their selections, so
// only the moves on the page are ever made.
#include "grundy/moves.h"

#include "repeats.h"

#include "grundy/questions.h"
#include "grundy/text.h"

enum { MAX_STEPPED_OFFSET = 1000 };

// The page is worth having without the count, so counting gets only a share of the time that is left: a small
// one for a caller who has chosen not to wait for scores.
static const double COUNTING_SHARE = 0.75, UNSCORED_COUNTING_SHARE = 0.1;

typedef struct {
    const Position *position;
    const Analysis *analysis;
    MoveQuery query;
    Place place;    // the next piece
    IntTotal count; // of the moves in the pieces before it
    bool count_known;
    Repeats repeats;
    Buffer *counts; // int64_t, by distinct piece; negative for one that must be counted again
    MovePage page;
} Listing;

static bool has_piece_left(Listing *listing) {
    Place *place = &listing->place, end = listing->query.end;
    return position_find(listing->position, place) &&
           (place->part < end.part || (place->part == end.part && place->index < end.index));
}

// Whether `selection` is for a count alone is the caller's to set.
static bool select_moves(Job *job, const Listing *listing, Selection *selection, Int *count) {
    MoveFilter only = listing->query.only;
    selection->inverted = only == MOVES_ALL;
    if (only != MOVES_ALL && !analysis_select(job, listing->analysis, listing->place,
                                              only == MOVES_WINNING ? VERDICT_WIN : VERDICT_LOSE, selection))
        return false;
    *count = selection->ranks.count;
    if (selection->inverted) {
        Int all = piece_count(job, position_rules(listing->position, listing->place),
                              position_piece(listing->position, listing->place));
        *count = int_sub(job, all, *count);
    }
    return true;
}

static bool count_moves(Job *job, Listing *listing, Int *count) {
    uint32_t number = repeats_number(job, &listing->repeats, listing->position, listing->place);
    size_t known = BUFFER_COUNT(listing->counts, int64_t);
    *count = int_of(number < known ? BUFFER_ITEMS(listing->counts, int64_t)[number] : -1);
    if (count->word < 0 && !select_moves(job, listing, &(Selection){.ranks.count_only = true}, count))
        return false;
    if (number == known)
        *BUFFER_PUSH(listing->counts, int64_t) = count->big ? -1 : count->word;
    return true;
}

static _Noreturn void refuse_unscored(Job *job, const Listing *listing) {
    size_t component = listing->position->is_sum ? listing->place.part : listing->place.index;
    job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "unknown_value"},
             "The moves in component %zu cannot be scored, because they lead to sums whose Grundy values are "
             "out of reach. "
             "Ask for another \"component\", or for the moves unscored with \"solve\": false.",
             component);
}

static void add_to_page(Job *job, Listing *listing, const Play *play) {
    Datum for_mover = datum_null(), grundy_after = datum_null();
    if (listing->analysis) {
        Score score = analysis_score(job, listing->analysis, play);
        if (score.for_mover == VERDICT_UNKNOWN)
            refuse_unscored(job, listing);
        for_mover = datum_text(verdict_name(score.for_mover));
        grundy_after = score.grundy_after;
    }
    job_charge(job, 200);
    Datum entry = RECORD(job, {"move", play_describe(job, listing->position, play, NULL)},
                         {"for_mover", for_mover}, {"grundy_after", grundy_after});
    if (listing->query.with_distance) {
        Datum distance = listing->analysis ? analysis_distance(job, listing->analysis, play) : datum_null();
        entry = datum_join(job, entry, RECORD(job, {"distance_after", distance}));
    }
    listing->page.moves.items[listing->page.moves.count++] = entry;
}

// The index-th gap, given the one before it: usually just the next number.
static Int next_gap(Job *job, const Ranks *ranks, Int index, Int previous) {
    Int next = int_plus(job, previous, 1), members_below = int_sub(job, next, index);
    bool taken =
        int_less(members_below, ranks->count) && int_equal(ranks_member(job, ranks, members_below), next);
    return taken ? ranks_gap(job, ranks, index) : next;
}

static void page_piece(Job *job, Listing *listing, const Selection *selection, Int first, Int count) {
    Walk walk = {.rules = position_rules(listing->position, listing->place),
                 .piece = position_piece(listing->position, listing->place)};
    Int rank = int_of(0);
    for (Int index = first; int_less(index, count); index = int_plus(job, index, 1)) {
        if (listing->page.moves.count == listing->query.limit) {
            listing->page.more = true;
            return;
        }
        if (!selection->inverted)
            rank = ranks_member(job, &selection->ranks, index);
        else
            rank = int_equal(index, first) ? ranks_gap(job, &selection->ranks, index)
                                           : next_gap(job, &selection->ranks, index, rank);
        walk_to(job, &walk, rank);
        add_to_page(job, listing, &(Play){.place = listing->place, .move = walk.move});
    }
}

static void fill_page(Job *job, Listing *listing) {
    for (; !listing->page.more && has_piece_left(listing); listing->place.index++) {
        JobMark mark = job_mark(job);
        Int count;
        if (!count_moves(job, listing, &count))
            refuse_unscored(job, listing);
        Int first =
            int_max(int_of(0), int_sub(job, listing->query.offset, int_total_sum(job, &listing->count)));
        int_total_add(&listing->count, count);
        Selection selection = {0};
        if (int_less(first, count) && select_moves(job, listing, &selection, &count))
            page_piece(job, listing, &selection, first, count);
        else
            job_rewind(job, mark);
    }
}

// A piece can have more moves than can be counted, and the first of them are still worth listing.
static void fill_page_by_stepping(Job *job, Listing *listing) {
    int64_t to_skip = listing->query.offset.word;
    for (; !listing->page.more && has_piece_left(listing); listing->place.index++) {
        const Rules *rules = position_rules(listing->position, listing->place);
        Piece piece = position_piece(listing->position, listing->place);
        job_charge(job, 30);
        for (Play play = {.place = listing->place};
             !listing->page.more && rules->game->next(job, rules, piece, &play.move);) {
            listing->page.more = to_skip <= 0 && listing->page.moves.count == listing->query.limit;
            if (to_skip-- <= 0 && !listing->page.more)
                add_to_page(job, listing, &play);
        }
    }
    listing->place = listing->query.from;
}

static void count_the_rest(Job *job, void *context) {
    Listing *listing = context;
    for (; has_piece_left(listing); listing->place.index++) {
        JobMark mark = job_mark(job);
        Int count;
        if (!count_moves(job, listing, &count))
            return;
        int_total_add(&listing->count, count);
        job_rewind(job, mark);
    }
    listing->count_known = true;
}

MovePage moves_list(Job *job, const Position *position, const Analysis *analysis, MoveQuery query) {
    Listing listing = {.position = position,
                       .analysis = analysis,
                       .query = query,
                       .place = query.from,
                       .count = int_total_create(job),
                       .repeats = repeats_create(job, query.only == MOVES_ALL ? 0 : position_size(position)),
                       .counts = buffer_create(job)};
    listing.page.moves = (Datum){.kind = DATUM_LIST, .items = JOB_ARRAY(job, Datum, query.limit)};
    if (query.only == MOVES_ALL && int_below(query.offset, MAX_STEPPED_OFFSET))
        fill_page_by_stepping(job, &listing);
    else
        fill_page(job, &listing);

    JobMark mark = job_mark(job);
    double deadline = job->deadline;
    if (deadline > 0)
        job->deadline -=
            (deadline - job_clock()) * (1 - (analysis ? COUNTING_SHARE : UNSCORED_COUNTING_SHARE));
    bool finished = job_try(job, count_the_rest, &listing);
    job->deadline = deadline;
    if (!finished && job->error.code != ERROR_TIME_LIMIT && job->error.code != ERROR_TOO_LARGE)
        job_fail_again(job);
    job_rewind(job, mark);
    if (listing.count_known)
        listing.page.count = datum_int(int_total_sum(job, &listing.count));
    return listing.page;
}
