#include "choice.h"

Move move_of_choice(Job *job, const Program *program, const Choice *choice) {
    size_t count = program->rules[choice->rule].loop_count;
    Move move = {{int_of((int64_t)choice->rule + 1)}};
    Int *more = count > INLINE_TURNS ? JOB_ARRAY(job, Int, count - INLINE_TURNS) : NULL;
    for (size_t i = 0; i < count; i++)
        *(i < INLINE_TURNS ? &move.at[MOVE_TURNS + i] : &more[i - INLINE_TURNS]) = int_of(choice->turns[i]);
    move.payload = piece_of(more, more ? count - INLINE_TURNS : 0);
    return move;
}

Choice choice_of(const Move *move) {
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
