// From pieces and their moves to questions about forms.
#include "nimbers.h"

#include "methods/forms/reducing.h"
#include "methods/method.h"
#include "search.h"

#include "grundy/hash.h"

#include <stdlib.h>

static FormSum reduce(NimberSearch *search, Pieces pieces) {
    Reduction *stack = &search->stack;
    JobMark mark = job_mark(search->job);
    reduce_pieces(search->job, search->rules, pieces, stack);
    job_rewind(search->job, mark);
    FormSum sum = stack->open;
    stack->open = (FormSum){.first = sum.first + sum.count};
    sum_tidy(search, &sum);
    return sum;
}

static NimberSearch search_from(Job *job, const Rules *rules, Piece piece) {
    search_admit(job, rules, piece);
    return nimber_search_create(job, rules);
}

// Written rules have many cheap pieces, and heaps a table of their own.
static bool applies(Job *job, const void *subject) {
    const Question *question = subject;
    return !question->misere && !question->rules->program && !question->rules->facts.values;
}

// A value is at most the number of moves. A small one is quicker to ask about than the moves are to count.
static bool has_too_few_moves(Job *job, const Question *question) {
    const Rules *rules = question->rules;
    return question->target && !int_below(*question->target, SMALL_NIMBERS) && rules->game->count &&
           !rules->facts.may_fault && int_less(piece_count(job, rules, question->piece), *question->target);
}

// No value that a search can find is as large as UINT32_MAX, so that stands for any larger target.
static Value search_piece(Job *job, const Question *question) {
    const Int *target = question->target;
    NimberSearch search = search_from(job, question->rules, question->piece);
    FormSum sum = reduce(&search, piece_alone(question->piece));
    if (!target)
        return value_finite(int_of(sum_value(&search, sum)));
    uint32_t asked = int_below(*target, UINT32_MAX) ? (uint32_t)target->word : UINT32_MAX;
    return sum_has_value(&search, sum, asked) ? value_finite(*target) : value_other_than(*target);
}

static WorkEnd work(Job *job, void *subject, uint64_t effort) {
    Question *question = subject;
    JobMark mark = job_mark(job);
    question->answer =
        has_too_few_moves(job, question) ? value_other_than(*question->target) : search_piece(job, question);
    job_rewind(job, mark);
    return WORK_DONE;
}

const Method method_nimbers = {"nimbers", applies, .work = work};

// ---- Regions

typedef struct {
    FormSum sum;
    uint64_t difficulty;
    size_t index; // of the region, or of the move
} Ranked;

static Ranked rank(NimberSearch *search, Pieces pieces, size_t index) {
    FormSum sum = reduce(search, pieces);
    return (Ranked){.sum = sum, .difficulty = sum_difficulty(search, sum), .index = index};
}

// The easiest first, by what the pieces are and not by what the table knows of them.
static int ranked_order(const void *a, const void *b) {
    const Ranked *first = a, *second = b;
    if (first->difficulty != second->difficulty)
        return first->difficulty < second->difficulty ? -1 : 1;
    return (first->index > second->index) - (first->index < second->index);
}

// Equal sums are equal games, so each region is paired with the last unpaired one that reduces to the same.
static void pair_up(NimberSearch *search, const Ranked *regions, size_t count, size_t *twins) {
    Job *job = search->job;
    JobMark mark = job_mark(job);
    Interner sums = interner_create(job);
    Buffer *key = buffer_create(job);
    size_t *waiting = JOB_ARRAY(job, size_t, count);
    for (size_t i = 0; i < count; i++) {
        FormSum sum = regions[i].sum;
        key->size = 0;
        *BUFFER_PUSH(key, uint64_t) = sum.nimber;
        for (size_t k = sum.first; k < sum.first + sum.count; k++) {
            Packed form = reduction_words(&search->stack, BUFFER_ITEMS(search->stack.forms, Form)[k]);
            *BUFFER_PUSH(key, uint64_t) = form.length;
            buffer_append(key, form.words, form.length * sizeof *form.words);
        }
        job_charge(job, 60 + key->size);
        uint32_t known = sums.count, number = interner_add(&sums, key->data, key->size);
        twins[i] = number < known && sum.count > 0 ? waiting[number] : NO_TWIN;
        waiting[number] = twins[i] == NO_TWIN ? i : NO_TWIN;
        if (twins[i] != NO_TWIN)
            twins[twins[i]] = i;
    }
    job_rewind(job, mark);
}

static Ranked *rank_regions(NimberSearch *search, const Piece *regions, size_t count, size_t *twins) {
    Ranked *ranked = JOB_ARRAY(search->job, Ranked, count);
    for (size_t i = 0; i < count; i++)
        ranked[i] = rank(search, piece_alone(regions[i]), i);
    pair_up(search, ranked, count, twins);
    qsort(ranked, count, sizeof *ranked, ranked_order);
    return ranked;
}

size_t nimber_pair_regions(Job *job, const Rules *rules, const Piece *regions, size_t count, size_t *twins) {
    JobMark mark = job_mark(job);
    NimberSearch search = nimber_search_create(job, rules);
    const Ranked *ranked = rank_regions(&search, regions, count, twins);
    size_t hardest = NO_TWIN;
    for (size_t i = 0; i < count; i++)
        hardest = twins[ranked[i].index] == NO_TWIN ? ranked[i].index : hardest;
    job_rewind(job, mark);
    return hardest;
}

static bool find_in_region(NimberSearch *search, Piece region, uint32_t target, Move *found) {
    Job *job = search->job;
    const Rules *rules = search->rules;
    Buffer *options = buffer_create(job), *moves = buffer_create(job);
    for (Move move = {0}; piece_next(job, rules, region, &move);) {
        JobMark mark = job_mark(job);
        Pieces leaves = rules->game->leaves(job, rules, region, &move);
        Ranked option = rank(search, leaves, BUFFER_COUNT(moves, Move));
        job_rewind(job, mark);
        if (option.sum.count == 0 && option.sum.nimber == target) {
            *found = move;
            return true;
        }
        if (option.sum.count > 0) {
            *BUFFER_PUSH(options, Ranked) = option;
            *BUFFER_PUSH(moves, Move) = move;
        }
    }
    size_t count = BUFFER_COUNT(options, Ranked);
    if (count > 0)
        qsort(options->data, count, sizeof(Ranked), ranked_order);
    for (size_t i = 0; i < count; i++) {
        Ranked option = BUFFER_ITEMS(options, Ranked)[i];
        if (sum_has_value(search, option.sum, target)) {
            *found = BUFFER_ITEMS(moves, Move)[option.index];
            return true;
        }
    }
    return false;
}

// The value if it is at most `bound`, else bound + 1.
static uint32_t value_up_to(NimberSearch *search, FormSum sum, uint32_t bound) {
    if (bound >= SMALL_NIMBERS) {
        uint32_t value = sum_value(search, sum);
        return value <= bound ? value : bound + 1;
    }
    uint32_t value = 0;
    while (value <= bound && !sum_has_value(search, sum, value))
        value++;
    return value;
}

// A region has a move to every value below its own, and such a move is quickly found, while showing that none
// leads to a higher value may cost more than all the rest. So the hardest region is valued only as far as
// shows whether it can go down to what is needed, and moves that raise a value are tried last.
static bool find_among_regions(NimberSearch *search, const Piece *regions, size_t count, uint32_t target,
                               Move *move) {
    size_t *twins = JOB_ARRAY(search->job, size_t, count);
    const Ranked *ranked = rank_regions(search, regions, count, twins), *end = ranked + count,
                 *hardest = NULL;
    uint32_t change = target; // which a move must XOR into the value of its region
    for (const Ranked *region = ranked; region < end; region++) {
        if (twins[region->index] == NO_TWIN) {
            change ^= hardest ? sum_value(search, hardest->sum) : 0;
            hardest = region;
        }
    }
    if (hardest) {
        uint32_t value = value_up_to(search, hardest->sum, change);
        if (value > change)
            return find_in_region(search, regions[hardest->index], change, move);
        change ^= value;
    }
    for (int lowering = 1; lowering >= 0 && change != 0; lowering--) {
        for (const Ranked *region = ranked; region < end; region++) {
            if (lowering && twins[region->index] != NO_TWIN)
                continue;
            uint32_t value = sum_value(search, region->sum);
            if ((!lowering || (value ^ change) < value) &&
                find_in_region(search, regions[region->index], value ^ change, move))
                return true;
        }
    }
    return false;
}

bool nimber_find_move(Job *job, const Rules *rules, Piece piece, Int target, Move *move) {
    Buffer *room = buffer_create(job);
    JobMark mark = job_mark(job);
    NimberSearch search = search_from(job, rules, piece);
    Buffer *regions = buffer_create(job);
    rules->game->search->regions(job, rules, piece, regions);
    // A piece with regions has far fewer moves than that, and so has what it leaves.
    bool found = regions->size > 0 && int_below(target, KNOWN_EXACTLY) &&
                 find_among_regions(&search, BUFFER_ITEMS(regions, Piece), BUFFER_COUNT(regions, Piece),
                                    (uint32_t)target.word, move);
    move_rewind_keeping(job, mark, room, move);
    return found;
}
