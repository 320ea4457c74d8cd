// A piece wins as soon as one of its moves leaves a loss. The moves after that one are left alone.
#include "descent.h"

enum { WORK_PER_LEAF = 10 };

// A move that leaves several pieces wins if their values cancel. Returns 0 if one in the block does.
static uint32_t judge_splits(Job *job, Descent *descent) {
    const Scan *scan = &descent->scan;
    uint32_t values[LANES];
    const Memo *memo = search_table(descent->workshop, SEEK_VALUES);
    for (size_t move = 0, known = memo ? search_value_block(memo, scan, values) : 0; move < scan->count;
         move++) {
        uint32_t sum = move < known ? values[move] : 0;
        for (size_t leaf = 0; move >= known && leaf < scan_leaf_count(scan); leaf++) {
            job_charge(job, WORK_PER_LEAF);
            Tuple piece = scan_leaf(scan, move, leaf);
            uint32_t value = search_recall(descent->workshop, SEEK_VALUES, &piece);
            value = value != MEMO_UNKNOWN ? value : search_run(job, descent->workshop, SEEK_VALUES, &piece);
            descent->is_too_large = value == MEMO_UNKNOWN;
            if (descent->is_too_large)
                return MEMO_UNKNOWN;
            sum ^= value;
        }
        if (sum == 0)
            return 0;
    }
    return 1;
}

// What the table has for the first option in the block or stretch that is not known to win; 1 if all are.
static uint32_t judge_options(Job *job, Descent *descent, Bookmark *bookmark) {
    const Scan *scan = &descent->scan;
    uint64_t wins = 0;
    if (scan->count == 0) {
        wins = streaks_count_wins(job, descent->workshop->streaks, descent->memo, descent->sought,
                                  &scan->stretch);
    } else {
        uint32_t winners[LANES];
        for (size_t known = search_value_block(descent->memo, scan, winners); wins < known; wins++)
            if (!winners[wins])
                return 0;
    }
    if (wins == scan_size(scan))
        return 1;
    descent->next = scan_leaf(scan, wins, 0);
    if (memo_find(descent->memo, &descent->next) == 0)
        return 0;
    descent->has_next = true;
    descent_mark(descent, wins, bookmark);
    return MEMO_UNKNOWN;
}

uint32_t judge_winner(Job *job, Descent *descent, Bookmark *bookmark) {
    bool misere = descent->sought == SEEK_MISERE_WINNERS, has_move = false;
    for (; scan_next(&descent->scan); has_move = true) {
        const Rule *rule = descent->scan.loops.rule;
        uint32_t least = rule->leaf_count == 1 ? judge_options(job, descent, bookmark)
                         : misere              ? 1 // it leaves nothing, since such rules do not split
                                               : judge_splits(job, descent);
        if (least != 1)
            return least == 0 ? 1 : MEMO_UNKNOWN;
    }
    return misere && !has_move;
}
