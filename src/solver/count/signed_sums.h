// Give each heap of a range the sign + or -, and each position the product of its heaps' signs. The sum of
// those over all positions depends only on the balance: how many more heaps have + than -.
#pragma once

#include "grundy/count.h"

typedef struct {
    CountQuery query;
    Int heaps; // in the range
    // With a modulus, sums are kept modulo `precision`, multiplied by `divisor` and by a number that has an
    // inverse modulo the query's modulus.
    Int precision, divisor, inverse;
    Int argument_period; // for unordered heaps: the sum depends on `heaps` and the balance only modulo this
} SignedSums;

// Fails if the query is past a limit. Sums will be averaged over at most `most_averaged`, a power of two.
SignedSums signed_sums_create(Job *job, CountQuery query, size_t most_averaged);
// The sum for a balance of 0 or more, in the form that signed_sums_average takes.
Int signed_sum(Job *job, const SignedSums *sums, Int balance);
// The average of `count` sums, given their total. It must be a whole number.
Int signed_sums_average(Job *job, const SignedSums *sums, Int total, size_t count);
