// A mask gives a heap the sign - if its value has an odd number of 1 bits within the mask. Averaged over all
// masks, the product of a position's signs is 1 if its values XOR to 0, and otherwise 0. So the count of
// losing positions is the average of the masks' signed sums.
#include "signed_sums.h"
#include "tally.h"

#include "grundy/hash.h"
#include "grundy/kernels.h"

// Masks whose layers have the same balances, or just the opposite ones.
typedef struct {
    Interner balances; // int32_t, by layer
    Buffer *masks;     // int64_t: how many, by number in `balances`
} Classes;

// Turning all the signs over negates a sum over an odd number of heaps, so such a mask counts as -1.
static Classes classify_masks(Job *job, const HeapTally *tally, bool is_odd) {
    Classes classes = {interner_create(job), buffer_create(job)};
    for (size_t i = 0; i < tally->layer_count; i++)
        walsh_transform(job, BUFFER_ITEMS(tally->layers[i].entries, int32_t), tally->width);
    for (size_t mask = 0; mask < tally->width; mask++) {
        job_charge(job, 30);
        int32_t balances[MAX_TALLY_LAYERS], sign = 0;
        for (size_t i = 0; i < tally->layer_count; i++) {
            int32_t balance = BUFFER_ITEMS(tally->layers[i].entries, int32_t)[mask];
            sign = sign ? sign : (balance > 0) - (balance < 0);
            balances[i] = sign * balance;
        }
        uint32_t number = interner_add(&classes.balances, balances, tally->layer_count * sizeof *balances);
        if (number == BUFFER_COUNT(classes.masks, int64_t))
            *BUFFER_PUSH(classes.masks, int64_t) = 0;
        BUFFER_ITEMS(classes.masks, int64_t)[number] += sign < 0 && is_odd ? -1 : 1;
    }
    return classes;
}

// Of the sums of all the masks of a class.
static Int class_total(Job *job, const SignedSums *sums, const HeapTally *tally, const Classes *classes,
                       uint32_t number) {
    const int32_t *balances = interner_key(&classes->balances, number, &(size_t){0});
    int64_t masks = BUFFER_ITEMS(classes->masks, int64_t)[number];
    Int balance = int_of(0);
    for (size_t i = 0; i < tally->layer_count; i++)
        balance = int_add(job, balance, int_mul(job, tally->layers[i].weight, int_of(balances[i])));
    if (int_sign(balance) < 0) {
        balance = int_sub(job, int_of(0), balance);
        masks = int_bit(sums->query.heap_count, 0) ? -masks : masks;
    }
    return masks ? int_mul(job, signed_sum(job, sums, balance), int_of(masks)) : int_of(0);
}

Counts count_positions(Job *job, CountQuery query) {
    SignedSums sums = signed_sums_create(job, query, MAX_TALLY_WIDTH);
    HeapTally tally = tally_heaps(job, query.rules, query.from, query.to);
    Classes classes = classify_masks(job, &tally, int_bit(query.heap_count, 0));
    // The first class is that of the mask 0, which gives every heap a +, and so has all the positions for its
    // sum.
    Int all = signed_sum(job, &sums, sums.heaps);
    Int total = int_mul(job, all, int_of(BUFFER_ITEMS(classes.masks, int64_t)[0]));
    Buffer *room = buffer_create(job);
    JobMark mark = job_mark(job);
    for (uint32_t number = 1; number < classes.balances.count; number++) {
        total = int_add(job, total, class_total(job, &sums, &tally, &classes, number));
        int_rewind_keeping(job, mark, room, &total, 1);
    }
    return (Counts){.losing = signed_sums_average(job, &sums, total, tally.width),
                    .total = signed_sums_average(job, &sums, all, 1)};
}
