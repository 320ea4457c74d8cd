#include "plain_value.h"

PlainValues *plain_values_create(Job *job, const Rules *rules) {
    PlainValues *known = JOB_NEW(job, PlainValues);
    *known = (PlainValues){.rules = rules, .pieces = interner_create(job), .values = buffer_create(job)};
    return known;
}

int64_t plain_value_after(Job *job, PlainValues *known, Piece piece, const Move *move) {
    JobMark mark = job_mark(job);
    Pieces leaves = known->rules->game->leaves(job, known->rules, piece, move);
    int64_t sum = 0;
    for (size_t i = 0; i < leaves.count; i++)
        sum ^= plain_value(job, known, pieces_get(leaves, i));
    job_rewind(job, mark);
    return sum;
}

int64_t plain_value(Job *job, PlainValues *known, Piece piece) {
    JobMark mark = job_mark(job);
    const Rules *rules = known->rules;
    Buffer *key = buffer_create_sized(job, 64);
    piece_pack(key, rules->game->piece_kind, piece);
    uint32_t number = interner_find(&known->pieces, key->data, key->size);
    if (number == INTERNER_ABSENT) {
        Buffer *options = buffer_create(job);
        for (Move move = {0}; rules->game->next(job, rules, piece, &move);) {
            int64_t value = plain_value_after(job, known, piece, &move);
            *BUFFER_PUSH(options, Int) = int_of(value);
        }
        int64_t value = (int64_t)mex(job, BUFFER_ITEMS(options, Int), BUFFER_COUNT(options, Int));
        number = interner_add(&known->pieces, key->data, key->size);
        *BUFFER_PUSH(known->values, int64_t) = value;
    }
    job_rewind(job, mark);
    return BUFFER_ITEMS(known->values, int64_t)[number];
}
