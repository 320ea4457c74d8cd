#include "sieve.h"

#include "order.h"

enum {
    WORK_PER_LOSS = 100,
    SMALL_BOX = 1 << 12,  // a search of this costs little more
    LEAST_SHARE = 1 << 6, // of its box, that a range must be
};

size_t sieve_most_pieces(Job *job, const Rules *rules, Piece corner) {
    if (!has_sieve_shape(rules->program))
        return 0;
    Tuple tuple = tuple_of_piece(job, corner);
    JobMark mark = job_mark(job);
    size_t most = layout_create(job, workshop_of(job, rules), &tuple)->most_pieces;
    job_rewind(job, mark);
    return most;
}

bool sieve_list_losing(Job *job, const Rules *rules, bool misere, Piece from, Piece to, PieceSink sink) {
    if (!has_sieve_shape(rules->program))
        return false;
    Order order = {workshop_of(job, rules), sought_winners(misere), tuple_of_piece(job, to)};
    Tuple first = tuple_of_piece(job, from), sides = order.corner;
    for (size_t axis = 0; axis < MAX_WIDTH; axis++)
        sides.at[axis] -= first.at[axis];
    uint64_t size = box_size(&order.corner, rules->program->width);
    if (layout_is_beyond_all(&order.corner, rules->program->width) ||
        box_size(&sides, rules->program->width) < size / LEAST_SHARE ||
        size > sieve_most_pieces(job, rules, to))
        return false;
    order_fill(job, &order);
    const Box *box = &order.sieve->box;
    int64_t found = 0;
    for (size_t index = box_index(box, &first), last = box_index(box, &order.corner);
         (index = sieve_next_unmarked(order.sieve, index, last + 1)) <= last; index++) {
        job_charge(job, WORK_PER_LOSS);
        Tuple piece = box_piece(box, index);
        if (!tuple_is_within(&first, &piece) || !tuple_is_within(&piece, &order.corner))
            continue;
        table_admit(job, int_of(++found));
        JobMark mark = job_mark(job);
        Int numbers[MAX_WIDTH];
        for (size_t axis = 0; axis < box->width; axis++)
            numbers[axis] = int_of(piece.at[axis]);
        sink.accept(job, sink.context, piece_of(numbers, box->width));
        job_rewind(job, mark);
    }
    return true;
}

// ---- The method

static Order order_for(Job *job, const Question *question) {
    return (Order){workshop_of(job, question->rules), sought_by(question),
                   tuple_of_piece(job, question->piece)};
}

static bool applies(Job *job, const void *subject) {
    const Question *question = subject;
    return question_is_who_wins(question) && has_sieve_shape(question->rules->program);
}

static bool recall(Job *job, void *subject) {
    Order order = order_for(job, subject);
    const Sieve *sieve = lease_table(order_lease(&order));
    size_t index = sieve_locate(sieve, &order.corner);
    if (index == SIZE_MAX)
        return false;
    question_settle(subject, sieve_is_marked(sieve, index));
    return true;
}

// Its limit is higher than that of a search, and so is the one to name.
static void refuse_if_too_large(Job *job, const Question *question, const Order *order) {
    size_t width = question->rules->program->width,
           most = sieve_most_pieces(job, question->rules, question->piece);
    if (most > 0 && box_size(&order->corner, width) > most)
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "play_length", .limit = most},
                 "There are more than %zu pieces from 0 to %s, and nothing is proved for these rules. Try a "
                 "smaller piece.%s",
                 most, tuple_text(job, &order->corner, width), table_limit_advice(table_limit()));
}

static WorkEnd work(Job *job, void *subject, uint64_t effort) {
    Order order = order_for(job, subject);
    if (box_size(&order.corner, order.workshop->program->width) < SMALL_BOX)
        return WORK_DECLINED;
    WorkEnd end = order_take_turn(job, &order, effort);
    if (end == WORK_DECLINED)
        refuse_if_too_large(job, subject, &order);
    return end == WORK_DONE && !recall(job, subject) ? WORK_PAUSED : end;
}

const Method method_sieve = {"sieve", applies, recall, work, .paces_itself = true};
