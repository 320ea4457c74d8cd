// The default Grundy value: mex over a piece's options, remembered for the request. The game must end.
// A new game starts with this, and the tests hold every game's own `value` to it.
#include "grundy/hash.h"
#include "grundy/piece.h"

typedef struct PieceMemo {
    Interner pieces;
    Buffer *values;  // int64_t, by number in `pieces`
    Buffer *options; // Int: the option values that the open frames have found, stacked
} PieceMemo;

PieceMemo *piece_memo_create(Job *job) {
    PieceMemo *memo = JOB_NEW(job, PieceMemo);
    *memo = (PieceMemo){
        .pieces = interner_create(job), .values = buffer_create(job), .options = buffer_create(job)};
    return memo;
}

// The piece's value, or -1 if it is not known yet.
static int64_t recall(Job *job, const PieceMemo *memo, Piece piece) {
    JobMark mark = job_mark(job);
    size_t size;
    const void *key = piece_pack(job, piece, 0, &size);
    uint32_t number = interner_find(&memo->pieces, key, size);
    job_rewind(job, mark);
    return number == INTERNER_ABSENT ? -1 : BUFFER_ITEMS(memo->values, int64_t)[number];
}

static void remember(Job *job, PieceMemo *memo, Piece piece, int64_t value) {
    size_t size;
    const void *key = piece_pack(job, piece, 0, &size);
    buffer_reserve(memo->values, sizeof value);
    interner_add(&memo->pieces, key, size);
    *BUFFER_PUSH(memo->values, int64_t) = value;
}

typedef struct Frame {
    struct Frame *parent;
    JobMark start;
    Piece piece;
    Move move;
    bool has_move;
    size_t first_option;
} Frame;

static Frame *open_frame(Job *job, Rules *rules, Frame *parent, Piece piece, JobMark start) {
    Frame *frame = JOB_ARRAY(job, Frame, 1);
    *frame = (Frame){.parent = parent,
                     .start = start,
                     .piece = piece,
                     .first_option = BUFFER_COUNT(rules->memo->options, Int)};
    frame->has_move = rules->game->next(job, rules, piece, &frame->move);
    return frame;
}

// Values the frame's current move and steps past it, or opens a frame for a piece that must come first.
static Frame *advance(Job *job, Rules *rules, Frame *frame) {
    JobMark mark = job_mark(job);
    Pieces leaves = rules->game->leaves(job, rules, frame->piece, &frame->move);
    int64_t sum = 0;
    for (size_t i = 0; i < leaves.count; i++) {
        int64_t value = recall(job, rules->memo, pieces_get(leaves, i));
        if (value < 0)
            return open_frame(job, rules, frame, pieces_get(leaves, i), mark);
        sum ^= value;
    }
    job_rewind(job, mark);
    *BUFFER_PUSH(rules->memo->options, Int) = int_of(sum);
    frame->has_move = rules->game->next(job, rules, frame->piece, &frame->move);
    return frame;
}

static Frame *close_frame(Job *job, PieceMemo *memo, Frame *frame) {
    size_t count = BUFFER_COUNT(memo->options, Int) - frame->first_option;
    size_t value = count > 0 ? mex(job, BUFFER_ITEMS(memo->options, Int) + frame->first_option, count) : 0;
    remember(job, memo, frame->piece, (int64_t)value);
    memo->options->size = frame->first_option * sizeof(Int);
    Frame *parent = frame->parent;
    job_rewind(job, frame->start);
    return parent;
}

Value piece_value_by_search(Job *job, Rules *rules, Piece piece) {
    Frame *frame =
        recall(job, rules->memo, piece) < 0 ? open_frame(job, rules, NULL, piece, job_mark(job)) : NULL;
    while (frame) {
        job_charge(job, 60);
        frame = frame->has_move ? advance(job, rules, frame) : close_frame(job, rules->memo, frame);
    }
    return value_finite(int_of(recall(job, rules->memo, piece)));
}
