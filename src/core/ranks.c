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

// Whether at least `members` members, 1 or more, lie below the index-th gap.
static bool precede_gap(Job *job, const Ranks *ranks, Int members, Int index) {
    if (int_less(ranks->count, members))
        return false;
    Int last = int_plus(job, members, -1);
    Int gaps_below = int_sub(job, ranks_member(job, ranks, last), last);
    return !int_less(index, gaps_below);
}

static bool precede_gap_with_bit(Job *job, const Ranks *ranks, mpz_ptr members, size_t bit, Int index) {
    JobMark mark = job_mark(job);
    job_charge(job, 20);
    mpz_setbit(members, bit);
    bool precede = precede_gap(job, ranks, int_from_mpz(job, members), index);
    mpz_clrbit(members, bit);
    job_rewind(job, mark);
    return precede;
}

Int ranks_gap(Job *job, const Ranks *ranks, Int index) {
    // Finds the number of members below the gap, its length first and then bit by bit.
    mpz_ptr members = int_scratch(job, int_of(0));
    size_t length = 0;
    while (precede_gap_with_bit(job, ranks, members, length, index))
        length++;
    while (length-- > 0)
        if (precede_gap_with_bit(job, ranks, members, length, index))
            mpz_setbit(members, length);
    return int_add(job, index, int_from_mpz(job, members));
}
