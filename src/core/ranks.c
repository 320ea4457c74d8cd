#include "grundy/ranks.h"

#include <string.h>

typedef struct Run {
    Int before; // how many members the earlier runs have
    Int base;
    RunMember member; // NULL for consecutive ranks
    const void *data;
} Run;

// Whether consecutive ranks from `base` would continue the last run.
static bool continues_last(const Ranks *ranks, Int base) {
    if (ranks->run_count == 0 || base.big || ranks->count.big)
        return false;
    const Run *last = &ranks->runs[ranks->run_count - 1];
    return !last->member && base.word - last->base.word == ranks->count.word - last->before.word;
}

void ranks_add_run(Job *job, Ranks *ranks, Int base, Int count, RunMember member, const void *data) {
    if (int_sign(count) <= 0)
        return;
    if (!ranks->count_only && (member || !continues_last(ranks, base))) {
        if (ranks->run_count == ranks->capacity) {
            ranks->capacity = 2 * ranks->capacity + 1;
            Run *runs = JOB_ARRAY(job, Run, ranks->capacity);
            if (ranks->run_count > 0)
                memcpy(runs, ranks->runs, ranks->run_count * sizeof(Run));
            ranks->runs = runs;
        }
        ranks->runs[ranks->run_count++] =
            (Run){.before = ranks->count, .base = base, .member = member, .data = data};
    }
    ranks->count = int_add(job, ranks->count, count);
}

void ranks_add_span(Job *job, Ranks *ranks, Int first, Int count) {
    ranks_add_run(job, ranks, first, count, NULL, NULL);
}

void ranks_add(Job *job, Ranks *ranks, Int rank) {
    if (ranks->count_only)
        ranks->count = int_plus(job, ranks->count, 1);
    else
        ranks_add_span(job, ranks, rank, int_of(1));
}

typedef struct {
    Int period, offset_count;
    const uint32_t *offsets;
} Pattern;

static Int pattern_member(Job *job, const void *data, Int index) {
    const Pattern *pattern = data;
    Int start = int_mul(job, int_div(job, index, pattern->offset_count), pattern->period);
    return int_plus(job, start, pattern->offsets[int_mod(job, index, pattern->offset_count).word]);
}

void ranks_add_pattern(Job *job, Ranks *ranks, Int base, Int length, size_t period, const uint32_t *offsets,
                       size_t offset_count) {
    Pattern *pattern = JOB_NEW(job, Pattern);
    *pattern = (Pattern){int_of((int64_t)period), int_of((int64_t)offset_count), offsets};
    int64_t remainder = int_mod(job, length, pattern->period).word, in_remainder = 0;
    while (in_remainder < pattern->offset_count.word && offsets[in_remainder] < remainder)
        in_remainder++;
    Int in_whole_periods = int_mul(job, int_div(job, length, pattern->period), pattern->offset_count);
    ranks_add_run(job, ranks, base, int_plus(job, in_whole_periods, in_remainder), pattern_member, pattern);
}

Int ranks_member(Job *job, const Ranks *ranks, Int index) {
    size_t low = 0, high = ranks->run_count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (int_less(index, ranks->runs[middle].before))
            high = middle;
        else
            low = middle;
    }
    const Run *run = &ranks->runs[low];
    Int offset = int_sub(job, index, run->before);
    return int_add(job, run->base, run->member ? run->member(job, run->data, offset) : offset);
}

// A statement about numbers that holds from 1 up to some point, and for none beyond.
typedef struct {
    bool (*holds)(Job *job, const void *subject, Int bound, Int n);
    const void *subject;
    Int bound;
} Statement;

static bool holds_with_bit(Job *job, Statement statement, mpz_ptr n, size_t bit) {
    JobMark mark = job_mark(job);
    job_charge(job, 20);
    mpz_setbit(n, bit);
    bool holds = statement.holds(job, statement.subject, statement.bound, int_from_mpz(job, n));
    mpz_clrbit(n, bit);
    job_rewind(job, mark);
    return holds;
}

// The last number for which it holds, or 0: its length first, and then bit by bit.
static Int last_holding(Job *job, Statement statement) {
    mpz_ptr n = int_scratch(job, int_of(0));
    size_t length = 0;
    while (holds_with_bit(job, statement, n, length))
        length++;
    while (length-- > 0)
        if (holds_with_bit(job, statement, n, length))
            mpz_setbit(n, length);
    return int_from_mpz(job, n);
}

static bool members_precede_gap(Job *job, const void *ranks, Int gap_index, Int members) {
    if (int_less(((const Ranks *)ranks)->count, members))
        return false;
    Int last = int_plus(job, members, -1);
    return !int_less(gap_index, int_sub(job, ranks_member(job, ranks, last), last));
}

Int ranks_gap(Job *job, const Ranks *ranks, Int index) {
    return int_add(job, index, last_holding(job, (Statement){members_precede_gap, ranks, index}));
}

typedef struct {
    const Ranks *sets;
    size_t count;
} Union;

static bool members_precede_rank(Job *job, const void *ranks, Int rank, Int members) {
    return !int_less(((const Ranks *)ranks)->count, members) &&
           int_less(ranks_member(job, ranks, int_plus(job, members, -1)), rank);
}

static bool few_precede_rank(Job *job, const void *subject, Int most, Int rank) {
    const Union *all = subject;
    Int members = int_of(0);
    for (size_t i = 0; i < all->count; i++)
        members =
            int_add(job, members, last_holding(job, (Statement){members_precede_rank, &all->sets[i], rank}));
    return !int_less(most, members);
}

static Int union_member(Job *job, const void *all, Int index) {
    return last_holding(job, (Statement){few_precede_rank, all, index});
}

void ranks_add_union(Job *job, Ranks *ranks, const Ranks *sets, size_t set_count) {
    Union *all = JOB_NEW(job, Union);
    *all = (Union){.sets = sets, .count = set_count};
    Int count = int_of(0);
    for (size_t i = 0; i < set_count; i++)
        count = int_add(job, count, sets[i].count);
    ranks_add_run(job, ranks, int_of(0), count, union_member, all);
}
