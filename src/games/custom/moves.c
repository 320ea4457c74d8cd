// The moves of a custom piece, as the solver asks for them. A stretch is counted or skipped whole, and where
// a scan takes long all the same, automata answer.
#include "custom.h"

#include "rules/turns.h"

JobMark custom_scan(Job *job, const Rules *rules, const Tuple *piece, Scan *scan) {
    JobMark mark = job_mark(job);
    scan_open(job, scan, program_of(rules), rules->origin, custom_of(rules)->lists);
    scan->least_stretch = LONG_STRETCH;
    scan->takes_splits = true;
    scan_start(scan, piece, 0);
    return mark;
}

void custom_scan_way(Scan *scan, const Tuple *piece, const Way *way) {
    scan->loops.pins = &way->pins;
    scan->rule_end = way->rule + 1;
    scan_start(scan, piece, way->rule);
}

static Offsets restore_move(Job *job, const Rules *rules, Piece piece, const Move *move, ExactMove *exact) {
    Choice choice = choice_of(move);
    exact_open(job, exact, program_of(rules), rules->origin, custom_of(rules)->lists, piece);
    return exact_from_choice(exact, &choice);
}

// ---- Stepping

enum { FIRST_SCAN_EFFORT = 1 << 13 };

// What is asked about the moves of a piece, and the answer.
typedef struct {
    const Rules *rules;
    Piece piece;
    SetKind kind;
    Int number; // a rank that is asked, or a count that is found
    Move move;
    bool is_found;
} Stepping;

static const MoveSet *obtain(Job *job, void *context, uint64_t effort) {
    const Stepping *stepping = context;
    return far_moves_obtain(job, program_of(stepping->rules), stepping->kind, effort);
}

static PieceMoves *open_moves(Job *job, const Stepping *stepping, const MoveSet *set) {
    return piece_moves_open(job, program_of(stepping->rules), set, stepping->piece);
}

// Steps over `skipped` moves to the one after them; false if there is none.
static bool skip(Job *job, const Rules *rules, Piece piece, uint64_t skipped, Move *move) {
    Tuple tuple = tuple_of_piece(job, piece);
    Scan scan;
    JobMark mark = custom_scan(job, rules, &tuple, &scan);
    scan.least_stretch = skipped > 0 ? scan.least_stretch : 0;
    Choice choice = choice_of(move);
    bool is_first = move->at[MOVE_RULE].word == 0, is_ranked = is_first || move->at[MOVE_PASSED].word > 0;
    if (!is_first)
        scan_resume(&scan, &tuple, &choice, RESUME_AFTER_MOVE);
    uint64_t passed = (uint64_t)move->at[MOVE_PASSED].word + skipped + 1;
    bool found;
    while ((found = scan_next(&scan)) && skipped >= scan_size(&scan))
        skipped -= scan_size(&scan);
    if (found)
        scan_choice(&scan, skipped, &choice);
    job_rewind(job, mark);
    if (found) {
        *move = move_of_choice(job, program_of(rules), &choice);
        move->at[MOVE_PASSED] = int_of(is_ranked && passed <= INT64_MAX ? (int64_t)passed : 0);
    }
    return found;
}

static void next_by_scan(Job *job, void *context) {
    Stepping *stepping = context;
    stepping->is_found = skip(job, stepping->rules, stepping->piece, 0, &stepping->move);
}

static void next_by_set(Job *job, void *context, const MoveSet *set) {
    Stepping *stepping = context;
    Offsets next;
    size_t rule = 0;
    if (stepping->kind == SET_LATER) {
        ExactMove exact;
        Offsets last = restore_move(job, stepping->rules, stepping->piece, &stepping->move, &exact);
        PieceMoves *later = open_moves(job, stepping, set);
        for (size_t loop = 0; loop < exact.loops.rule->loop_count; loop++)
            piece_moves_give(later, track_of_turn(set->layout, loop) + 1, last.at[loop]);
        stepping->is_found = piece_moves_first_of(later, last.rule, &next);
        rule = last.rule + 1;
        set = far_moves_obtain(job, program_of(stepping->rules), SET_LEGAL, ANY_EFFORT);
    }
    stepping->is_found =
        stepping->is_found || piece_moves_first_from(open_moves(job, stepping, set), rule, &next);
    if (stepping->is_found)
        stepping->move = custom_move_at(job, stepping->rules, stepping->piece, &next);
}

// What the ways leave in the job is released, so that stepping takes no memory.
static void step(Job *job, const MoveWays *ways, Stepping *stepping) {
    JobMark mark = job_mark(job);
    moves_by_either(job, ways, stepping, FIRST_SCAN_EFFORT);
    if (piece_width(stepping->move.payload) == 0 && !stepping->number.big)
        job_rewind(job, mark);
}

bool custom_next(Job *job, const Rules *rules, Piece piece, Move *move) {
    Stepping stepping = {rules, piece, move->at[MOVE_RULE].word > 0 ? SET_LATER : SET_LEGAL, .move = *move};
    step(job, &(MoveWays){next_by_scan, obtain, next_by_set}, &stepping);
    *move = stepping.move;
    return stepping.is_found;
}

static void seek_by_scan(Job *job, void *context) {
    Stepping *stepping = context;
    Move *move = &stepping->move;
    if (stepping->number.big)
        moves_past_counting(job);
    if (move->at[MOVE_PASSED].word == 0 || move->at[MOVE_PASSED].word > stepping->number.word)
        *move = (Move){0};
    skip(job, stepping->rules, stepping->piece,
         (uint64_t)(stepping->number.word - move->at[MOVE_PASSED].word), move);
}

static void seek_by_set(Job *job, void *context, const MoveSet *set) {
    Stepping *stepping = context;
    PieceMoves *moves = open_moves(job, stepping, set);
    piece_moves_count(moves);
    Offsets offsets = piece_moves_nth(moves, stepping->number);
    stepping->move = custom_move_at(job, stepping->rules, stepping->piece, &offsets);
    stepping->move.at[MOVE_PASSED] =
        int_of(int_below(stepping->number, INT64_MAX) ? stepping->number.word + 1 : 0);
}

// A set takes milliseconds to rank moves.
void custom_seek(Job *job, const Rules *rules, Piece piece, Int rank, Move *move) {
    Stepping stepping = {rules, piece, SET_LEGAL, rank, *move};
    moves_by_either(job, &(MoveWays){seek_by_scan, obtain, seek_by_set}, &stepping, MOVE_SET_LEAST_EFFORT);
    *move = stepping.move;
}

static void count_by_scan(Job *job, void *context) {
    Stepping *stepping = context;
    Tuple tuple = tuple_of_piece(job, stepping->piece);
    Scan scan;
    JobMark mark = custom_scan(job, stepping->rules, &tuple, &scan);
    int64_t total = 0;
    while (scan_next(&scan))
        if (__builtin_add_overflow(total, scan_size(&scan), &total) || scan_is_endless(&scan))
            moves_past_counting(job);
    job_rewind(job, mark);
    stepping->number = int_of(total);
}

static void count_by_set(Job *job, void *context, const MoveSet *set) {
    Stepping *stepping = context;
    stepping->number = piece_moves_count(open_moves(job, stepping, set));
}

Int custom_count(Job *job, const Rules *rules, Piece piece) {
    Stepping stepping = {rules, piece, SET_LEGAL};
    moves_by_either(job, &(MoveWays){count_by_scan, obtain, count_by_set}, &stepping, MOVE_SET_LEAST_EFFORT);
    return stepping.number;
}

// ---- One move

// The scan's room is given back before the pieces take theirs.
static Pieces leaves_of_terms(Job *job, const Rules *rules, Piece piece, const Move *move) {
    Tuple tuple = tuple_of_piece(job, piece);
    Choice choice = choice_of(move);
    Buffer *room = custom_of(rules)->numbers;
    Scan scan;
    JobMark mark = custom_scan(job, rules, &tuple, &scan);
    scan_resume(&scan, &tuple, &choice, RESUME_AT_MOVE);
    scan_next(&scan);
    room->size = 0;
    buffer_append(room, scan.spread->data, scan.spread->size);
    job_rewind(job, mark);
    Pieces pieces = pieces_create(job, BUFFER_COUNT(room, int64_t) / piece_width(piece), piece_width(piece));
    for (size_t i = 0; i < BUFFER_COUNT(room, int64_t); i++)
        pieces.numbers[i] = int_of(BUFFER_ITEMS(room, int64_t)[i]);
    return pieces;
}

Pieces custom_leaves(Job *job, const Rules *rules, Piece piece, const Move *move) {
    ExactMove exact;
    const Rule *rule = &program_of(rules)->rules[restore_move(job, rules, piece, move, &exact).rule];
    if (rule->term_count > 0)
        return leaves_of_terms(job, rules, piece, move);
    Pieces pieces = pieces_create(job, rule->leaf_count, piece_width(piece));
    for (size_t i = 0; i < rule->leaf_count * piece_width(piece); i++)
        pieces.numbers[i] = int_of_wide(job, exact_evaluate(&exact, rule->result[i]));
    return pieces;
}

Datum custom_describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    ExactMove exact;
    const Rule *rule = &program_of(rules)->rules[restore_move(job, rules, piece, move, &exact).rule];
    return RECORD(job, {"rule", datum_size(rule->index)}, {"with", turns_show(job, rule, &exact.loops.scope)},
                  {"leaves", pieces_show(job, rules, custom_leaves(job, rules, piece, move))});
}

// ---- The slowest move

static Wide sum_of(const Tuple *piece) {
    Wide sum = 0;
    for (size_t axis = 0; axis < MAX_WIDTH; axis++)
        sum += piece->at[axis];
    return sum;
}

typedef struct {
    Wide kept; // the sum of coordinates; negative before any move
    Choice choice;
} Holdout;

static void try_holding_out(const Scan *scan, uint64_t move, Holdout *best) {
    Holdout tried = {0};
    for (size_t leaf = 0; leaf < scan_leaf_count(scan); leaf++) {
        Tuple left = scan_leaf(scan, move, leaf);
        tried.kept += sum_of(&left);
    }
    if (tried.kept < best->kept)
        return;
    scan_choice(scan, move, &tried.choice);
    if (tried.kept > best->kept || choice_precedes(scan->loops.program, &tried.choice, &best->choice))
        *best = tried;
}

static void slowest_by_scan(Job *job, void *context) {
    Stepping *stepping = context;
    const Rules *rules = stepping->rules;
    Tuple tuple = tuple_of_piece(job, stepping->piece);
    Scan scan;
    JobMark mark = custom_scan(job, rules, &tuple, &scan);
    Holdout best = {.kept = -1};
    const Buffer *ways = custom_of(rules)->ways;
    for (size_t i = 0; ways && i < BUFFER_COUNT(ways, Way); i++) {
        custom_scan_way(&scan, &tuple, BUFFER_ITEMS(ways, Way) + i);
        if (scan_next(&scan))
            try_holding_out(&scan, 0, &best);
    }
    // Along a stretch the sum only rises or only falls.
    while (!ways && scan_next(&scan))
        for (uint64_t move = 0; move < scan_size(&scan); move += scan.count ? 1 : scan.stretch.count - 1)
            try_holding_out(&scan, move, &best);
    job_rewind(job, mark);
    stepping->move = move_of_choice(job, program_of(rules), &best.choice);
    stepping->number = int_of_wide(job, best.kept);
}

static void slowest_by_set(Job *job, void *context, const MoveSet *set) {
    Stepping *stepping = context;
    PieceMoves *moves = open_moves(job, stepping, set);
    stepping->number = int_of(-1);
    for (Offsets first = {0}; piece_moves_first_from(moves, first.rule, &first); first.rule++) {
        Move move = custom_move_at(job, stepping->rules, stepping->piece, &first);
        Pieces leaves = custom_leaves(job, stepping->rules, stepping->piece, &move);
        Int kept = int_of(0);
        for (size_t i = 0; i < leaves.count * piece_width(stepping->piece); i++)
            kept = int_add(job, kept, leaves.numbers[i]);
        if (int_less(stepping->number, kept)) {
            stepping->number = kept;
            stepping->move = move;
        }
    }
}

// The first move that keeps the largest sum of coordinates. Only a single coordinate is a number of stones.
SlowMove custom_slowest(Job *job, const Rules *rules, Piece piece) {
    Stepping stepping = {rules, piece, SET_SLOWEST};
    step(job, &(MoveWays){slowest_by_scan, obtain, slowest_by_set}, &stepping);
    Tuple tuple = tuple_of_piece(job, piece);
    Int haste = int_sub(job, int_of_wide(job, sum_of(&tuple)), stepping.number);
    return (SlowMove){stepping.move, piece_width(piece) == 1 ? haste : int_of(1), haste};
}
