// What is known about one set of rules, beyond their moves: facts, and a theory for each convention.
//
// `compile` settles both. What does not hold for these rules is absent: a hook declines only single pieces.
#pragma once

#include "grundy/period.h"
#include "grundy/piece.h"
#include "grundy/ranks.h"
#include "grundy/sequence.h"
#include "grundy/value.h"

typedef struct Rules Rules;

// ---- Facts

// G(n + period) = G(n) + saltus for all n >= preperiod.
typedef struct {
    Int preperiod, period, saltus;
} Period;

static inline Period period_of(Repetition repetition) {
    return (Period){int_of((int64_t)repetition.preperiod), int_of((int64_t)repetition.period),
                    int_of(repetition.saltus)};
}

// By which theorem, if any, misère play follows the rule of misère Nim with Grundy values for heaps.
typedef enum {
    NOT_TAME,
    TAME_BY_FERGUSON, // no piece splits, and each of value 0 that has a move has one to the value 1
    TAME_AS_NIM,      // the pieces are Nim heaps
} Tameness;

// Each is an ascending uint32_t.
typedef struct {
    Buffer *partial; // the takes that may leave some of the heap
    Buffer *whole;   // those that may take all of it
} TakeLists;

typedef struct {
    Tameness tameness;
    Period closed_period; // of single heaps, by a formula, and the least; all zeros if there is none
    Sequence *values;     // of single heaps, if they come from a table
    // Where no move splits a heap, and what may be taken does not depend on it: appends the takes up to
    // `bound`.
    void (*takes)(Job *job, const Rules *rules, size_t bound, TakeLists takes);
    // If those are finitely many: 1 for each heap that wins alone, under normal and under misère play.
    Sequence *winners[2];
    // The largest number in the rules that a table can reach. Values may change their pattern there.
    size_t largest_number;
    // Listing a piece's moves may fail, or a piece may come back. A search for a value must then meet every
    // piece that play can reach, so that it fails in the same way whatever the cache holds.
    bool may_fault;
} Facts;

// ---- Theories

// How a hook answers. Where it declines, the solver works from the moves.
typedef enum { FIND_FOUND, FIND_NONE, FIND_DECLINED } Finding;
typedef enum { REACH_LISTED, REACH_UNKNOWN, REACH_DECLINED } Reach;

// Of a piece that has the genus of some Nim position, as has all that can follow it. It is fickle if that is
// a heap of 0 or 1. This is weaker than a Tameness: it says nothing of which moves win.
typedef enum { TEMPER_FICKLE, TEMPER_FIRM } Temper;

// Receives the losing pieces of a table, in order.
typedef struct {
    void (*accept)(Job *job, void *context, Piece piece);
    void *context;
} PieceSink;

// What a move must leave: up to three heaps, by their labels. A heap that is missing or empty has the label
// 0.
typedef struct {
    const SequenceTable
        *table;      // of labels: values, or elements of a quotient. It covers the heap that moves.
    uint16_t target; // for the XOR of the labels
    // Optional: decides in place of the XOR, whatever the order of the three.
    bool (*accepts)(const void *context, uint16_t first, uint16_t second, uint16_t third);
    const void *context; // it outlives the ranks
} Aim;

static inline bool aim_is_hit(const Aim *aim, uint16_t first, uint16_t second, uint16_t third) {
    return aim->accepts ? aim->accepts(aim->context, first, second, third)
                        : (first ^ second ^ third) == aim->target;
}

// Each of the values from `first` to before `end` is that of so many heaps.
typedef struct {
    Int first, end, heaps;
} ValueSpan;

enum { MAX_VALUE_SPANS = 3 };

// What holds under one convention. Every hook is optional. Under misère play they speak of a piece that
// stands alone, the only target is 0, which stands for a loss, and moves are sought only in a piece that
// wins.
typedef struct {
    // Who wins the piece alone, where that is easier to tell than its value. Under normal play it may decline
    // with VERDICT_UNKNOWN. Under misère play it needs `explain`.
    Verdict (*outcome)(Job *job, const Rules *rules, Piece piece);
    // It declines with value_opaque(), and the piece is then searched. If it is too large for that, the hook
    // gives what it knows, such as value_other_than(0).
    Value (*value)(Job *job, const Rules *rules, Piece piece);
    // The value of what the move leaves, given the piece's own. It declines with value_opaque().
    Value (*value_after)(Job *job, const Rules *rules, Piece piece, Value before, const Move *move);
    // A move that leaves the value `target`: the first one, in a game that promises the first winning move,
    // and always the same one.
    Finding (*find_move)(Job *job, const Rules *rules, Piece piece, Int target, Move *move);
    // Adds the ranks of all the moves that leave the value `target`, unless the options' values are unknown.
    Reach (*reaching)(Job *job, const Rules *rules, Piece piece, Int target, Ranks *ranks);
    // The losing pieces between two corners.
    void (*losing)(Job *job, const Rules *rules, Piece from, Piece to, PieceSink sink);
    // Why the piece has its value: a step record {kind, text, …}, or null to leave it to the solver.
    Datum (*explain)(Job *job, const Rules *rules, Piece piece, Value value);
    // How long one heap lasts alone when the winner hurries and the loser delays. Every winning move must be
    // a quickest, and from a loss every move a slowest.
    Int (*distance)(Job *job, const Rules *rules, Piece heap);

    // Under normal play, for a closed period that starts at 0 and may be too long to look through: the values
    // of the heaps below `end`, which is at most the period. Spans start as zeros.
    void (*tally)(Job *job, const Rules *rules, Int end, ValueSpan spans[MAX_VALUE_SPANS]);
    // Under misère play, for the genus. Rules that have a tameness do not need it.
    Temper (*temper)(Job *job, const Rules *rules, Piece piece);
    // Under misère play, for quotients: adds the ranks of the heap's moves that hit the aim.
    void (*hits)(Job *job, const Rules *rules, Piece heap, Aim aim, Ranks *ranks);
} Theory;
