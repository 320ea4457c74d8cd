// The moves of a custom piece, as the solver asks for them. A stretch is counted or skipped whole.
#include "custom.h"

#include "rules/span.h"

// A Move holds its rule plus 1, its rank plus 1 if it was reached by counting, and then the turns of its
// loops. Those that do not fit are its payload.
enum { MOVE_RULE, MOVE_PASSED, MOVE_TURNS, INLINE_TURNS = MOVE_WIDTH - MOVE_TURNS };

Move move_of_choice(Job *job, const Rules *rules, const Choice *choice) {
    size_t count = custom_of(rules)->program.rules[choice->rule].loop_count;
    Move move = {{int_of((int64_t)choice->rule + 1)}};
    Int *more = count > INLINE_TURNS ? JOB_ARRAY(job, Int, count - INLINE_TURNS) : NULL;
    for (size_t i = 0; i < count; i++)
        *(i < INLINE_TURNS ? &move.at[MOVE_TURNS + i] : &more[i - INLINE_TURNS]) = int_of(choice->turns[i]);
    move.payload = piece_of(more, more ? count - INLINE_TURNS : 0);
    return move;
}

static Choice choice_of(const Move *move) {
    Choice choice = {.rule = (size_t)move->at[MOVE_RULE].word - 1};
    for (size_t i = 0; i < INLINE_TURNS + piece_width(move->payload); i++)
        choice.turns[i] =
            (i < INLINE_TURNS ? move->at[MOVE_TURNS + i] : move->payload.at[i - INLINE_TURNS]).word;
    return choice;
}

bool choice_precedes(const Program *program, const Choice *first, const Choice *second) {
    for (size_t i = 0; first->rule == second->rule && i < program->rules[first->rule].loop_count; i++)
        if (first->turns[i] != second->turns[i])
            return first->turns[i] < second->turns[i];
    return first->rule < second->rule;
}

JobMark custom_scan(Job *job, const Rules *rules, const Tuple *piece, Scan *scan) {
    JobMark mark = job_mark(job);
    scan_open(job, scan, &custom_of(rules)->program, rules->origin, custom_of(rules)->lists);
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

// ---- Stepping

// Steps over `skipped` moves to the one after them; false if there is none.
static bool skip(Job *job, const Rules *rules, Piece piece, uint64_t skipped, Move *move) {
    Tuple tuple = tuple_of_piece(job, piece);
    Scan scan;
    JobMark mark = custom_scan(job, rules, &tuple, &scan);
    scan.least_stretch = skipped > 0 ? scan.least_stretch : 0;
    Choice choice = choice_of(move);
    if (move->at[MOVE_RULE].word > 0)
        scan_resume(&scan, &tuple, &choice, RESUME_AFTER_MOVE);
    uint64_t passed = (uint64_t)move->at[MOVE_PASSED].word + skipped + 1;
    bool found;
    while ((found = scan_next(&scan)) && skipped >= scan_size(&scan))
        skipped -= scan_size(&scan);
    if (found)
        scan_choice(&scan, skipped, &choice);
    job_rewind(job, mark);
    if (found) {
        *move = move_of_choice(job, rules, &choice);
        move->at[MOVE_PASSED] = int_of(passed <= INT64_MAX ? (int64_t)passed : 0);
    }
    return found;
}

bool custom_next(Job *job, const Rules *rules, Piece piece, Move *move) {
    return skip(job, rules, piece, 0, move);
}

void custom_seek(Job *job, const Rules *rules, Piece piece, Int rank, Move *move) {
    if (rank.big)
        moves_past_counting(job);
    if (move->at[MOVE_PASSED].word == 0 || move->at[MOVE_PASSED].word > rank.word)
        *move = (Move){0};
    skip(job, rules, piece, (uint64_t)(rank.word - move->at[MOVE_PASSED].word), move);
}

Int custom_count(Job *job, const Rules *rules, Piece piece) {
    Tuple tuple = tuple_of_piece(job, piece);
    Scan scan;
    JobMark mark = custom_scan(job, rules, &tuple, &scan);
    int64_t total = 0;
    while (scan_next(&scan))
        if (__builtin_add_overflow(total, scan_size(&scan), &total) || scan_is_endless(&scan))
            moves_past_counting(job);
    job_rewind(job, mark);
    return int_of(total);
}

// ---- One move

static void restore_move(Job *job, const Rules *rules, Piece piece, const Move *move, Loops *loops) {
    Tuple tuple = tuple_of_piece(job, piece);
    Choice choice = choice_of(move);
    loops_open(job, loops, &custom_of(rules)->program, rules->origin, custom_of(rules)->lists);
    loops_place(loops, &tuple);
    loops_restore(loops, &choice);
}

// The scan's room is given back before the pieces take theirs.
static Pieces leaves_of_terms(Job *job, const Rules *rules, Piece piece, const Move *move) {
    Tuple tuple = tuple_of_piece(job, piece);
    Choice choice = choice_of(move);
    Buffer *room = custom_of(rules)->leaves;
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
    Loops loops;
    restore_move(job, rules, piece, move, &loops);
    const Rule *rule = loops.rule;
    if (rule->term_count > 0)
        return leaves_of_terms(job, rules, piece, move);
    job_charge(job, rule->inner_cost);
    Pieces pieces = pieces_create(job, rule->leaf_count, piece_width(piece));
    for (size_t i = 0; i < rule->leaf_count * piece_width(piece); i++)
        pieces.numbers[i] = int_of(evaluate(rule->result[i], &loops.scope));
    return pieces;
}

Datum custom_describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    Loops loops;
    restore_move(job, rules, piece, move, &loops);
    const Rule *rule = loops.rule;
    Member with[MAX_LOOPS];
    for (const Clause *clause = rule->clauses; rule->loop_count > 0 && clause <= rule_inner(rule); clause++)
        if (clause_is_loop(clause))
            with[clause->loop] =
                (Member){rule->names[clause->variable], datum_word(loops.scope.variables[clause->variable])};
    return RECORD(job, {"rule", datum_size(rule->index)}, {"with", datum_record(job, with, rule->loop_count)},
                  {"leaves", pieces_show(job, rules, custom_leaves(job, rules, piece, move))});
}

// ---- The slowest move

static Wide sum_of(const Tuple *piece) {
    Wide sum = 0;
    for (size_t axis = 0; axis < MAX_WIDTH; axis++)
        sum += piece->at[axis];
    return sum;
}

static Int int_of_wide(Job *job, Wide natural) {
    return int_from_limbs(job, (uint64_t[]){(uint64_t)natural, (uint64_t)(natural >> 64)}, 2);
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

// The first move that keeps the largest sum of coordinates. Only a single coordinate is a number of stones.
SlowMove custom_slowest(Job *job, const Rules *rules, Piece piece) {
    Tuple tuple = tuple_of_piece(job, piece);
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
        for (uint64_t move = 0; move<scan_size(&scan); move += scan.count> 0 ? 1 : scan.stretch.count - 1)
            try_holding_out(&scan, move, &best);
    job_rewind(job, mark);
    Int haste = int_sub(job, int_of_wide(job, sum_of(&tuple)), int_of_wide(job, best.kept));
    return (SlowMove){move_of_choice(job, rules, &best.choice), piece_width(piece) == 1 ? haste : int_of(1),
                      haste};
}
