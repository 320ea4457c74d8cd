#include "grundy/kernels.h"

void walsh_transform(Job *job, int32_t *tallies, size_t count) {
    for (size_t bit = 1; bit < count; bit *= 2) {
        job_charge(job, count / 2);
        for (size_t block = 0; block < count; block += 2 * bit)
            for (size_t key = block; key < block + bit; key++) {
                int32_t without = tallies[key], with = tallies[key + bit];
                tallies[key] = without + with;
                tallies[key + bit] = without - with;
            }
    }
}
