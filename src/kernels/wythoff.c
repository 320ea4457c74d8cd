// Wythoff's game. The options of a pair are the earlier pairs of its row, its column and its diagonal, so a
// bit set of the values seen in each makes the mex a scan over three sets, 64 values at a time. The table is
// symmetric, so the set of row x is that of column x, and one triangle is enough.
#include "grundy/kernels.h"

void wythoff_fill(Job *job, uint16_t *triangle, size_t side) {
    JobMark mark = job_mark(job);
    size_t words = 2 * side / 64 + 1; // G(x, y) <= x + y
    uint64_t *lines = JOB_ZEROS(job, uint64_t, side * words);
    uint64_t *diagonals = JOB_ZEROS(job, uint64_t, side * words);
    for (size_t large = 0; large < side; large++) {
        job_charge(job, large * words / 4);
        uint64_t *row = lines + large * words;
        for (size_t small = 0; small <= large; small++) {
            uint64_t *column = lines + small * words, *diagonal = diagonals + (large - small) * words;
            size_t word = 0;
            while (!~(row[word] | column[word] | diagonal[word]))
                word++;
            int bit = __builtin_ctzll(~(row[word] | column[word] | diagonal[word]));
            row[word] |= (uint64_t)1 << bit;
            column[word] |= (uint64_t)1 << bit;
            diagonal[word] |= (uint64_t)1 << bit;
            triangle[wythoff_index(small, large)] = (uint16_t)(64 * word + (size_t)bit);
        }
    }
    job_rewind(job, mark);
}
