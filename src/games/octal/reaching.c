// The moves of a heap that hit an aim, take by take.
#include "octal.h"

// A cached table may be replaced before the ranks that read it are done with.
static const Aim *lasting_aim(Job *job, Aim aim, Int heap) {
    bool is_cut = int_below(heap, aim.table->count);
    size_t count = is_cut ? (size_t)heap.word + 1 : aim.table->count;
    job_charge(job, count / 8);
    SequenceTable *copy = job_alloc(job, 1, sizeof *copy + count * sizeof *copy->values);
    *copy = is_cut ? (SequenceTable){.count = count, .value_bits = aim.table->value_bits} : *aim.table;
    memcpy(copy->values, aim.table->values, count * sizeof *copy->values);
    aim.table = copy;
    return job_copy(job, &aim, 1, sizeof aim);
}

// By total: whether some split in three has the target for its XOR. It takes quadratic time, where a look at
// all the splits of all the totals would take cubic time.
static const bool *totals_with_triples(Job *job, const Aim *aim, size_t heap) {
    const uint16_t *values = aim->table->values;
    bool *has_triple = JOB_ZEROS(job, bool, heap + 1);
    uint32_t *last_total = JOB_ZEROS(job, uint32_t, aim->table->value_bits + 1U); // by the XOR of a pair
    for (uint32_t total = 2; total < heap; total++) {
        job_charge(job, total);
        for (size_t part = 1; 2 * part <= total; part++)
            last_total[values[part] ^ values[total - part]] = total;
        for (size_t smallest = 1; 2 * smallest <= total && total + smallest <= heap; smallest++)
            has_triple[total + smallest] |= last_total[aim->target ^ values[smallest]] == total;
    }
    return has_triple;
}

void octal_hits(Job *job, const Rules *rules, Piece piece, Aim given, Ranks *ranks) {
    const Octal *octal = (const Octal *)rules;
    Int heap = piece.at[0];
    const OctalCode *code = &octal->code;
    const Aim *aim =
        code->cycle || octal_bits_from(code, 0) & LEAVES_THREE ? lasting_aim(job, given, heap) : &given;
    bool repeats_triples = octal_bits_from(code, octal_cycle_start(code)) & LEAVES_THREE;
    const bool *has_triple =
        repeats_triples && !aim->accepts ? totals_with_triples(job, aim, (size_t)heap.word) : NULL;
    Int rank = int_of(0);
    for (int64_t take = 0, last = code->cycle ? heap.word : (int64_t)code->length - 1; take <= last; take++) {
        for (int64_t parts = 0; parts <= OCTAL_MAX_PARTS; parts++) {
            Int size = octal_group_size(job, octal, heap, int_of(take), parts);
            if (int_is(size, 0))
                continue;
            Int total = int_plus(job, heap, -take);
            if (parts == 3 && (!has_triple || has_triple[total.word]))
                splits_add_triples(job, aim, total, rank, ranks);
            else if (parts == 2 && code->cycle)
                splits_add_pairs(job, aim, total, rank, ranks);
            else if (parts == 2)
                splits_list_pairs(job, aim, total, size, rank, ranks);
            else if (parts < 2 &&
                     aim_is_hit(aim, 0, 0, aim->table->values[sequence_reduce(job, aim->table, total)]))
                ranks_add(job, ranks, rank);
            if (ranks_satisfied(ranks))
                return;
            rank = int_add(job, rank, size);
        }
    }
}

static Int listed_member(Job *job, const void *hits, Int index) {
    return int_of(BUFFER_ITEMS((const Buffer *)hits, uint32_t)[index.word]);
}

void octal_add_wide_hits(Job *job, const Octal *octal, const uint32_t *values, size_t heap, Int target,
                         Ranks *ranks) {
    const OctalCode *code = &octal->code;
    if (!int_below(target, heap))
        return;
    Buffer *hits = buffer_create(job);
    uint32_t rank = 0;
    for (size_t take = 1, place = 1; take <= heap && !(ranks->first_only && hits->size > 0); take++) {
        job_charge(job, 2);
        if (code->digits[place] & (take < heap ? LEAVES_ONE : LEAVES_NONE)) {
            if (values[heap - take] == target.word)
                *BUFFER_PUSH(hits, uint32_t) = rank;
            rank++;
        }
        place = place + 1 < code->length ? place + 1 : octal_cycle_start(code);
    }
    ranks_add_run(job, ranks, int_of(0), int_of((int64_t)BUFFER_COUNT(hits, uint32_t)), listed_member, hits);
}
