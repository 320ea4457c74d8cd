#include "plain_search.h"

#include "grundy/questions.h"

#include <stdlib.h>

const Play *plain_plays(Job *job, const Position *position, size_t *count) {
    Buffer *plays = buffer_create(job);
    FOR_EACH_PLACE (place, position) {
        const Rules *rules = position_rules(position, place);
        for (Play play = {.place = place};
             rules->game->next(job, rules, position_piece(position, place), &play.move);)
            *BUFFER_PUSH(plays, Play) = play;
    }
    *count = BUFFER_COUNT(plays, Play);
    return BUFFER_ITEMS(plays, Play);
}

Position plain_after(Job *job, const Position *position, const Play *play) {
    return position_after(job, position, play->place, play_leaves(job, position, play));
}

// The pieces that can still move, each by its number among those met so far, in ascending order.
static const Int *name_of(Job *job, PlainSearch *search, const Position *position, size_t *size) {
    Int *numbers = JOB_ZEROS(job, Int, position_size(position));
    size_t count = 0;
    FOR_EACH_PLACE (place, position) {
        const Rules *rules = position_rules(position, place);
        if (!piece_has_move(job, rules, position_piece(position, place)))
            continue;
        search->key->size = 0;
        *BUFFER_PUSH(search->key, uint64_t) = place.part;
        piece_pack(search->key, rules->game->piece_kind, position_piece(position, place));
        numbers[count++].word = interner_add(&search->pieces, search->key->data, search->key->size);
    }
    qsort(numbers, count, sizeof *numbers, int_order);
    *size = count * sizeof *numbers;
    return numbers;
}

typedef struct {
    Position position;
    uint32_t *options;
    size_t option_count;
} Node;

static void add_node(Job *job, PlainSearch *search, Buffer *nodes, Position position, uint32_t *number) {
    size_t size;
    const Int *name = name_of(job, search, &position, &size);
    *number = interner_add(&search->names, name, size);
    if (*number == BUFFER_COUNT(nodes, Node))
        *BUFFER_PUSH(nodes, Node) = (Node){.position = position};
}

static Verdict verdict_from_options(const Node *node, const Verdict *verdicts) {
    if (node->option_count == 0)
        return node->position.misere ? VERDICT_WIN : VERDICT_LOSE;
    Verdict best = VERDICT_LOSE;
    for (size_t i = 0; i < node->option_count; i++) {
        if (verdicts[node->options[i]] == VERDICT_LOSE)
            return VERDICT_WIN;
        best = verdicts[node->options[i]] == VERDICT_DRAW ? VERDICT_DRAW : best;
    }
    return best;
}

bool plain_search(Job *job, const Position *start, size_t limit, PlainSearch *search) {
    *search = (PlainSearch){
        .names = interner_create(job), .pieces = interner_create(job), .key = buffer_create(job)};
    Buffer *nodes = buffer_create(job);
    add_node(job, search, nodes, *start, &(uint32_t){0});
    for (size_t number = 0; number < search->names.count; number++) {
        if (search->names.count > limit)
            return false;
        Node node = BUFFER_ITEMS(nodes, Node)[number];
        const Play *plays = plain_plays(job, &node.position, &node.option_count);
        node.options = JOB_ARRAY(job, uint32_t, node.option_count);
        for (size_t i = 0; i < node.option_count; i++)
            add_node(job, search, nodes, plain_after(job, &node.position, &plays[i]), &node.options[i]);
        BUFFER_ITEMS(nodes, Node)[number] = node;
    }
    Verdict *verdicts = JOB_ARRAY(job, Verdict, search->names.count);
    for (size_t i = 0; i < search->names.count; i++)
        verdicts[i] = VERDICT_DRAW;
    uint32_t *distances = JOB_ZEROS(job, uint32_t, search->names.count);
    // Each round sees only the verdicts of the last, so a position is decided in the round of its distance.
    for (uint32_t round = 0, changes = 1; changes > 0; round++) {
        const Verdict *last = job_copy(job, verdicts, search->names.count, sizeof *verdicts);
        changes = 0;
        for (size_t i = 0; i < search->names.count; i++) {
            verdicts[i] = verdict_from_options(BUFFER_ITEMS(nodes, Node) + i, last);
            distances[i] = verdicts[i] != last[i] ? round : distances[i];
            changes += verdicts[i] != last[i];
        }
    }
    search->verdicts = verdicts;
    search->distances = distances;
    return true;
}

static uint32_t number_of(Job *job, const PlainSearch *search, const Position *position) {
    size_t size;
    PlainSearch same = *search;
    const Int *name = name_of(job, &same, position, &size);
    return interner_find(&search->names, name, size);
}

Verdict plain_verdict(Job *job, const PlainSearch *search, const Position *position) {
    return search->verdicts[number_of(job, search, position)];
}

uint32_t plain_distance(Job *job, const PlainSearch *search, const Position *position) {
    return search->distances[number_of(job, search, position)];
}
