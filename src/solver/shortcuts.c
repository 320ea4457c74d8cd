#include "grundy/shortcuts.h"

#include "methods/nimbers/nimbers.h"

#include "grundy/sequence.h"

enum { WORK_PER_MOVE = 30, MAX_STEPPED_RANK = 1 << 24 };

// ---- Moves

bool piece_next(Job *job, const Rules *rules, Piece piece, Move *move) {
    job_charge(job, WORK_PER_MOVE);
    return rules->game->next(job, rules, piece, move);
}

bool piece_has_move(Job *job, const Rules *rules, Piece piece) {
    JobMark mark = job_mark(job);
    bool has_move = piece_next(job, rules, piece, &(Move){0});
    job_rewind(job, mark);
    return has_move;
}

bool piece_can_cycle(Job *job, const Rules *rules, Piece piece) {
    return rules->game->cycles && rules->game->cycles->can_cycle(job, rules, piece);
}

Int piece_count(Job *job, const Rules *rules, Piece piece) {
    job_charge(job, WORK_PER_MOVE);
    if (rules->game->count)
        return rules->game->count(job, rules, piece);
    JobMark mark = job_mark(job);
    int64_t count = 0;
    for (Move move = {0}; piece_next(job, rules, piece, &move);)
        count++;
    job_rewind(job, mark);
    return int_of(count);
}

SlowMove piece_slowest(Job *job, const Rules *rules, Piece piece) {
    job_charge(job, WORK_PER_MOVE);
    if (rules->game->slowest)
        return rules->game->slowest(job, rules, piece);
    SlowMove first = {.stones = int_of(1)};
    piece_next(job, rules, piece, &first.move);
    return first;
}

void walk_to(Job *job, Walk *walk, Int rank) {
    const Game *game = walk->rules->game;
    if (game->seek) {
        job_charge(job, WORK_PER_MOVE);
        game->seek(job, walk->rules, walk->piece, rank, &walk->move);
        return;
    }
    if (!int_below(rank, MAX_STEPPED_RANK))
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "search_size", .limit = MAX_STEPPED_RANK},
                 "This game's moves can only be listed one after another, so \"offset\" must be below %d.",
                 MAX_STEPPED_RANK);
    for (; walk->steps <= rank.word; walk->steps++)
        piece_next(job, walk->rules, walk->piece, &walk->move);
}

// ---- Values. A NULL target asks for the value itself.

static Verdict outcome_of(Job *job, const Rules *rules, Piece piece, const Int *target) {
    const Game *game = rules->game;
    bool is_worth_asking = !game->outcome_is_searched || (target && int_is(*target, 0));
    return game->outcome && is_worth_asking ? game->outcome(job, rules, piece) : VERDICT_UNKNOWN;
}

static Value evaluate(Job *job, const Rules *rules, Piece piece, const Int *target) {
    const Game *game = rules->game;
    job_charge(job, WORK_PER_MOVE);
    Verdict outcome = outcome_of(job, rules, piece, target);
    if (outcome == VERDICT_LOSE)
        return value_finite(int_of(0));
    if (outcome == VERDICT_WIN && target && int_is(*target, 0))
        return value_other_than(*target);
    Value value = game->value ? game->value(job, rules, piece) : value_opaque();
    if (value.kind != VALUE_OPAQUE)
        return value;
    if (game->search && game->search->is_small && !game->search->is_small(job, rules, piece))
        return value_other_than(int_of(0));
    if (!target)
        return value_finite(nimber_value(job, rules, piece));
    return nimber_is(job, rules, piece, *target) ? value_finite(*target) : value_other_than(*target);
}

static Value evaluate_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move,
                            const Int *target) {
    const Game *game = rules->game;
    Value sum = game->value_after ? game->value_after(job, rules, piece, before, move) : value_opaque();
    if (sum.kind != VALUE_OPAQUE)
        return sum;
    Pieces leaves = game->leaves(job, rules, piece, move);
    sum = value_finite(int_of(0));
    for (size_t i = leaves.count; i-- > 0;) {
        bool compares = i == 0 && target && sum.kind == VALUE_FINITE;
        Int wanted = compares ? int_xor(job, *target, sum.grundy) : int_of(0);
        sum = value_add(job, sum, evaluate(job, rules, pieces_get(leaves, i), compares ? &wanted : NULL));
    }
    return sum;
}

Value piece_value(Job *job, const Rules *rules, Piece piece) {
    return evaluate(job, rules, piece, NULL);
}

Value piece_value_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move) {
    return evaluate_after(job, rules, piece, before, move, NULL);
}

bool game_prefers_comparing(const Game *game, bool is_alone) {
    return (game->outcome && (is_alone || !game->outcome_is_searched)) || !game->value;
}

Value piece_compare(Job *job, const Rules *rules, Piece piece, Int target) {
    return evaluate(job, rules, piece, &target);
}

Value piece_compare_after(Job *job, const Rules *rules, Piece piece, Value before, const Move *move,
                          Int target) {
    return evaluate_after(job, rules, piece, before, move, &target);
}

// ---- The moves that leave a value

enum { FIRST_SCANNED_MOVES = 1 << 16 };
#define MAX_SCANNED_MOVES ((int64_t)1 << 36)

static bool reaching_by_scan(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    Value before = rules->game->value_after ? piece_compare(job, rules, piece, target) : value_opaque();
    Move move = {0};
    for (int64_t rank = 0; !ranks_satisfied(ranks) && piece_next(job, rules, piece, &move); rank++) {
        // Not at once, since an unknown value among the first moves is the truer cause.
        if (rank == FIRST_SCANNED_MOVES && !ranks->first_only && rules->game->count &&
            !int_below(rules->game->count(job, rules, piece), MAX_SCANNED_MOVES))
            moves_past_counting(job);
        JobMark mark = job_mark(job);
        Value after = piece_compare_after(job, rules, piece, before, &move, target);
        bool equal = int_equal(after.grundy, target);
        job_rewind(job, mark);
        if (after.kind == VALUE_OPAQUE || (after.kind == VALUE_UNKNOWN && !equal))
            return false;
        if (after.kind == VALUE_FINITE && equal)
            ranks_add(job, ranks, int_of(rank));
    }
    return true;
}

bool piece_reaching(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks) {
    const Game *game = rules->game;
    job_charge(job, WORK_PER_MOVE);
    Reach reach = game->reaching ? game->reaching(job, rules, piece, target, ranks) : REACH_DECLINED;
    return reach == REACH_DECLINED ? reaching_by_scan(job, rules, piece, target, ranks)
                                   : reach == REACH_LISTED;
}

bool piece_find_move(Job *job, const Rules *rules, Piece piece, Int target, Move *move) {
    const Game *game = rules->game;
    job_charge(job, WORK_PER_MOVE);
    *move = (Move){0};
    Finding finding = game->find_move ? game->find_move(job, rules, piece, target, move) : FIND_DECLINED;
    if (finding != FIND_DECLINED)
        return finding == FIND_FOUND;
    if (game->search && game->search->regions)
        return nimber_find_move(job, rules, piece, target, move);
    Ranks first = {.first_only = true};
    if (!piece_reaching(job, rules, piece, target, &first) || int_is(first.count, 0))
        return false;
    Walk walk = {.rules = rules, .piece = piece};
    walk_to(job, &walk, ranks_member(job, &first, int_of(0)));
    *move = walk.move;
    return true;
}

// ---- Heaps

struct Sequence *rules_sequence(const Rules *rules) {
    const HeapTheory *heaps = rules->game->heaps;
    return heaps && heaps->sequence ? heaps->sequence(rules) : NULL;
}

bool rules_prove_period(Job *job, const Rules *rules, Piece last, bool sparingly, PeriodProof *proof) {
    const HeapTheory *heaps = rules->game->heaps;
    return heaps && heaps->prove_period && heaps->prove_period(job, rules, last, sparingly, proof);
}

bool rules_period_up_to(Job *job, const Rules *rules, Int heap, Period *period) {
    Sequence *sequence = rules_sequence(rules);
    if (sequence) {
        const SequenceTable *table = sequence_require(job, sequence, heap);
        *period = (Period){int_of((int64_t)table->preperiod), int_of((int64_t)table->period), int_of(0)};
        return table->period > 0;
    }
    PeriodProof proof;
    if (!rules_prove_period(job, rules, piece_of(&heap, 1), int_below(heap, table_limit() + 1), &proof))
        return rules_closed_period(job, rules, period);
    *period = proof.period;
    return true;
}

bool rules_closed_period(Job *job, const Rules *rules, Period *period) {
    const HeapTheory *heaps = rules->game->heaps;
    return heaps && heaps->closed_period && heaps->closed_period(job, rules, period);
}
