// Cram's forms of one word against plain play, for each kind of processor that can run here.
#include "support.h"

#include "games/cram/word_board.h"

#include "grundy/bits.h"
#include "grundy/hash.h"

#include <stdlib.h>

enum { MAX_OPTIONS = 2 * WORD_CELLS, MAX_FORMS = WORD_CELLS };

static const uint64_t ALL_CELLS = ((uint64_t)1 << WORD_CELLS) - 1;

// Numbers trees of play, so that two games have one number exactly if they have one tree.
typedef struct {
    Job *job;
    const WordBoards *boards;
    Interner trees, positions;
    Buffer *values;             // of the trees
    Buffer *trees_of_positions; // a position is a plain board, or 0 and then a sum of forms
} Forest;

static int word_order(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

static uint32_t value_of_tree(const Forest *forest, uint64_t tree) {
    return BUFFER_ITEMS(forest->values, uint32_t)[tree];
}

static uint64_t plant(Forest *forest, const uint64_t *position, size_t length, uint64_t *options,
                      size_t count) {
    qsort(options, count, sizeof *options, word_order);
    size_t distinct = 0;
    uint64_t seen = 0;
    for (size_t i = 0; i < count; i++) {
        seen |= (uint64_t)1 << value_of_tree(forest, options[i]);
        if (distinct == 0 || options[i] != options[distinct - 1])
            options[distinct++] = options[i];
    }
    uint64_t tree = interner_add(&forest->trees, options, distinct * sizeof *options);
    if (tree == BUFFER_COUNT(forest->values, uint32_t))
        *BUFFER_PUSH(forest->values, uint32_t) = bits_lowest(~seen);
    interner_add(&forest->positions, position, length * sizeof *position);
    *BUFFER_PUSH(forest->trees_of_positions, uint64_t) = tree;
    return tree;
}

static const uint64_t *recall(const Forest *forest, const uint64_t *position, size_t length) {
    uint32_t number = interner_find(&forest->positions, position, length * sizeof *position);
    return number == INTERNER_ABSENT ? NULL : BUFFER_ITEMS(forest->trees_of_positions, uint64_t) + number;
}

static uint64_t plain_tree(Forest *forest, uint64_t board) {
    if (recall(forest, &board, 1))
        return *recall(forest, &board, 1);
    uint64_t options[MAX_OPTIONS], width = board >> WORD_CELLS, cells = board & ALL_CELLS;
    size_t count = 0;
    for (uint64_t firsts = cells; firsts; firsts &= firsts - 1) {
        for (uint64_t seconds = firsts; seconds; seconds &= seconds - 1) {
            uint64_t first = bits_lowest(firsts), second = bits_lowest(seconds);
            if (second == first + width || (second == first + 1 && second % width > 0))
                options[count++] = plain_tree(forest, board ^ (firsts & -firsts) ^ (seconds & -seconds));
        }
    }
    return plant(forest, &board, 1, options, count);
}

static const uint64_t *forms_in(const Reduction *reduction, FormSum sum) {
    return BUFFER_ITEMS(reduction->words, uint64_t) + sum.first;
}

// Plays the sum in `position`, which begins with 0, by the forms' own options.
static uint64_t tree_of_forms(Forest *forest, uint64_t *position, size_t length) {
    qsort(position, length, sizeof *position, word_order);
    if (recall(forest, position, length))
        return *recall(forest, position, length);
    JobMark mark = job_mark(forest->job);
    uint64_t options[MAX_OPTIONS];
    size_t count = 0;
    for (size_t moved = 1; moved < length; moved++) {
        Reduction reduction = reduction_create(forest->job, false);
        forest->boards->expand(position[moved], &reduction);
        for (size_t i = 0; i < BUFFER_COUNT(reduction.sums, FormSum); i++) {
            FormSum sum = BUFFER_ITEMS(reduction.sums, FormSum)[i];
            assert_int_equal(sum.nimber, 0);
            uint64_t after[MAX_FORMS];
            memcpy(after, position, length * sizeof *after);
            after[moved] = after[length - 1];
            memcpy(after + length - 1, forms_in(&reduction, sum), sum.count * sizeof *after);
            options[count++] = tree_of_forms(forest, after, length - 1 + sum.count);
        }
    }
    job_rewind(forest->job, mark);
    return plant(forest, position, length, options, count);
}

// Forms are laid out as boards, so plain play can value them.
static uint32_t plain_value_of_sum(Forest *forest, const Reduction *reduction, FormSum sum) {
    for (size_t i = 0; i < sum.count; i++)
        sum.nimber ^= value_of_tree(forest, plain_tree(forest, forms_in(reduction, sum)[i]));
    return sum.nimber;
}

// Clumps of cells anywhere on the grid, and now and then their image under a half turn.
static uint64_t random_board(int64_t most_cells) {
    int64_t width = random_between(1, 7), size = WORD_CELLS / width * width, at = random_between(0, size - 1);
    bool is_mirrored = random_below(4) == 0;
    int64_t twice_centre = 2 * at + random_between(0, 1) + width * random_between(0, 1);
    uint64_t cells = 0;
    for (int steps = 0; steps < 200 && bits_count(cells) < most_cells; steps++) {
        cells |= (uint64_t)1 << at;
        if (is_mirrored && twice_centre >= at && twice_centre - at < size)
            cells |= (uint64_t)1 << (twice_centre - at);
        int64_t step = random_below(30) == 0 ? random_between(0, size) : random_below(2) ? 1 : width;
        at = (random_below(2) ? at + step : at + size - step) % size;
    }
    return (uint64_t)width << WORD_CELLS | cells;
}

static void check_random_boards(Job *job, void (*check)(Forest *forest, uint64_t board)) {
    for (int round = 0; round < 1500; round++) {
        JobMark mark = job_mark(job);
        Forest forest = {job,
                         word_boards(0),
                         interner_create(job),
                         interner_create(job),
                         buffer_create(job),
                         buffer_create(job)};
        check(&forest, random_board(random_between(2, 16)));
        job_rewind(job, mark);
    }
}

static void check_tree(Forest *forest, uint64_t board) {
    Reduction reduction = reduction_create(forest->job, false);
    forest->boards->reduce(board, &reduction);
    assert_int_equal(reduction.open.nimber, 0);
    uint64_t position[MAX_FORMS] = {0};
    memcpy(position + 1, reduction.words->data, reduction.words->size);
    assert_int_equal(tree_of_forms(forest, position, 1 + reduction.open.count), plain_tree(forest, board));
    for (size_t i = 1; i <= reduction.open.count; i++)
        assert_int_equal(forest->boards->weigh(position[i]) <= 1, bits_count(position[i] & ALL_CELLS) == 2);
}

JOB_TEST(forms_keep_the_whole_tree_of_play) {
    check_random_boards(job, check_tree);
}

static void check_values(Forest *forest, uint64_t board) {
    Reduction reduction = reduction_create(forest->job, true);
    forest->boards->reduce(board, &reduction);
    uint32_t value = value_of_tree(forest, plain_tree(forest, board));
    assert_int_equal(plain_value_of_sum(forest, &reduction, reduction.open), value);
    for (size_t i = 0; i < reduction.open.count; i++) {
        uint64_t form = forms_in(&reduction, reduction.open)[i], seen = 0;
        Reduction options = reduction_create(forest->job, true);
        forest->boards->expand(form, &options);
        for (size_t k = 0; k < BUFFER_COUNT(options.sums, FormSum); k++)
            seen |=
                (uint64_t)1 << plain_value_of_sum(forest, &options, BUFFER_ITEMS(options.sums, FormSum)[k]);
        assert_int_equal(bits_lowest(~seen), value_of_tree(forest, plain_tree(forest, form)));
    }
}

JOB_TEST(forms_for_values_keep_the_values) {
    check_random_boards(job, check_values);
}

static Reduction work_on(Job *job, const WordBoards *boards, uint64_t board, bool by_value) {
    Reduction reduction = reduction_create(job, by_value);
    boards->reduce(board, &reduction);
    size_t count = reduction.open.count;
    reduction_end_sum(&reduction);
    for (size_t i = 0; i < count; i++) {
        uint64_t form = BUFFER_ITEMS(reduction.words, uint64_t)[i];
        boards->expand(form, &reduction);
        reduction.open.nimber = boards->weigh(form);
        reduction_end_sum(&reduction);
    }
    return reduction;
}

static void assert_buffers_equal(const Buffer *a, const Buffer *b) {
    assert_int_equal(a->size, b->size);
    assert_memory_equal(a->data, b->data, a->size);
}

JOB_TEST(every_processor_gives_the_same_forms_and_weights) {
    for (int round = 0; round < 3000; round++) {
        JobMark mark = job_mark(job);
        uint64_t board = random_board(random_between(2, WORD_CELLS));
        Reduction expected = work_on(job, &word_boards_portable, board, round % 2);
        for (unsigned rank = 0; word_boards(rank); rank++) {
            Reduction found = work_on(job, word_boards(rank), board, round % 2);
            assert_buffers_equal(found.words, expected.words);
            assert_buffers_equal(found.sums, expected.sums);
        }
        job_rewind(job, mark);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forms_keep_the_whole_tree_of_play),
        cmocka_unit_test(forms_for_values_keep_the_values),
        cmocka_unit_test(every_processor_gives_the_same_forms_and_weights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
