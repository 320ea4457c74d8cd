// Wythoff's game. The options of a pair are the earlier pairs of its row, its column and its diagonal, so a
// bit set of the values seen in each makes the mex a scan over three sets, 64 values at a time. The scan
// starts past the words that any one of them has filled. The table is symmetric, so one set serves both row x
// and column x, and one triangle is enough.
//
// The triangle is filled in strips of rows, a column at a time. Each pair still comes after its options and
// before the pairs that it is an option of, and the sets in use stay in the first cache.
#include "grundy/kernels.h"

enum { STRIP_ROWS = 16 };

typedef struct {
    uint64_t *words;
    size_t full; // all words before this one are
} Seen;

static Seen *create_sets(Job *job, size_t side) {
    size_t words = 2 * side / 64 + 2; // G(x, y) <= x + y
    uint64_t *all = JOB_ZEROS(job, uint64_t, side * words);
    Seen *sets = JOB_ARRAY(job, Seen, side);
    for (size_t i = 0; i < side; i++)
        sets[i] = (Seen){.words = all + i * words};
    return sets;
}

static inline void add(Seen *set, size_t word, uint64_t bit) {
    set->words[word] |= bit;
    if (set->words[word] == UINT64_MAX)
        while (set->words[set->full] == UINT64_MAX)
            set->full++;
}

static inline uint16_t take_mex(Seen *row, Seen *column, Seen *diagonal) {
    size_t word = row->full > column->full ? row->full : column->full;
    word = diagonal->full > word ? diagonal->full : word;
    uint64_t unseen = 0;
    while (!(unseen = ~(row->words[word] | column->words[word] | diagonal->words[word])))
        word++;
    add(row, word, unseen & -unseen);
    add(column, word, unseen & -unseen);
    add(diagonal, word, unseen & -unseen);
    return (uint16_t)(64 * word + (size_t)__builtin_ctzll(unseen));
}

void wythoff_fill(Job *job, uint16_t *triangle, size_t side) {
    JobMark mark = job_mark(job);
    Seen *lines = create_sets(job, side), *diagonals = create_sets(job, side);
    for (size_t first = 0; first < side; first += STRIP_ROWS) {
        size_t end = first + STRIP_ROWS < side ? first + STRIP_ROWS : side;
        for (size_t small = 0; small < end; small++) {
            job_charge(job, STRIP_ROWS * (4 + end / 256));
            for (size_t large = small > first ? small : first; large < end; large++)
                triangle[wythoff_index(small, large)] =
                    take_mex(&lines[large], &lines[small], &diagonals[large - small]);
        }
    }
    job_rewind(job, mark);
}
