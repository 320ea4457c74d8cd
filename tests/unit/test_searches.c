// The nimber search and the reductions of the searched games against plain search, on positions larger than
// the registry's samples, with tables of every size.
#include "plain_search.h"
#include "plain_value.h"
#include "samples.h"

#include "methods/whole/search.h"

#include "grundy/analysis.h"
#include "grundy/questions.h"
#include "grundy/text.h"

#include <pthread.h>

extern const Game game_halving;

// ---- Positions

static Part part_of(Job *job, const char *game, Datum fields) {
    return part_from_fields(job, game_named(game), fields);
}

static Part empty_board(Job *job, int64_t rows, int64_t columns) {
    return part_of(
        job, "cram",
        RECORD(job, {"board", RECORD(job, {"rows", datum_word(rows)}, {"columns", datum_word(columns)})}));
}

// The free cells grow as a random walk with jumps back, which gives dead ends, squares and holes.
static Part walked_board(Job *job, int64_t rows, int64_t columns, int64_t cells, uint64_t straightness) {
    char *text =
        memset(JOB_ZEROS(job, char, (size_t)(rows * (columns + 1) + 1)), '#', (size_t)(rows * (columns + 1)));
    for (int64_t row = 0; row < rows; row++)
        text[row * (columns + 1) + columns] = '\n';
    int64_t *visited = JOB_ARRAY(job, int64_t, (size_t)cells), count = 0, row = 0, column = 0;
    for (int64_t steps = 0; count < cells && steps < 20 * cells; steps++) {
        int64_t at = row * (columns + 1) + column;
        if (text[at] == '#')
            text[visited[count++] = at] = '.';
        if (random_below(straightness) == 0) {
            at = visited[random_below((uint64_t)count)];
            row = at / (columns + 1);
            column = at % (columns + 1);
        }
        int64_t step = random_below(straightness) ? 1 : -1;
        if (random_below(2))
            row = (row + rows + step) % rows;
        else
            column = (column + columns + step) % columns;
    }
    return part_of(job, "cram", RECORD(job, {"board", datum_text(text)}));
}

static Part random_cram(Job *job, int64_t size) {
    if (random_below(8) == 0) // a region that does not fit a word
        return walked_board(job, 14, 14, size + 2, 12);
    return walked_board(job, random_between(1, 7), random_between(2, 7), random_between(size / 2, size), 3);
}

static Part random_chomp(Job *job, int64_t size) {
    Datum rows = datum_list(job, (size_t)random_between(1, size / 3));
    for (int64_t i = 0, length = random_between(1, size / 3); i < rows.count;
         i++, length = random_between(length / 2, length))
        rows.items[i] = datum_word(length);
    return part_of(job, "chomp", RECORD(job, {"rows", rows}));
}

// Copying a node's edges makes twins. A clique that all other nodes touch makes a graph wider than a word.
static Part random_kayles(Job *job, int64_t size) {
    int64_t count = random_between(2, size * 2 / 3), clique = random_below(12) ? 0 : 70;
    uint64_t sparseness = (uint64_t)random_between(2, count);
    bool joined[32][32] = {0};
    Buffer *edges = buffer_create(job);
    for (int64_t a = 0; a < count + clique; a++) {
        int64_t model = a > 0 && a < count && random_below(4) == 0 ? random_between(0, a - 1) : a;
        for (int64_t b = 0; b <= a; b++) {
            bool is_edge = a >= count                 ? b >= count || random_below(4)
                           : model == a || b == model ? random_below(sparseness) == 0
                                                      : joined[model][b];
            if (a < count && a != b)
                joined[a][b] = joined[b][a] = is_edge;
            if (is_edge || a == b) {
                Datum edge = LIST(job, a, b);
                *BUFFER_PUSH(edges, Datum) = edge;
            }
        }
    }
    Datum list = {DATUM_LIST, (uint32_t)BUFFER_COUNT(edges, Datum), .items = BUFFER_ITEMS(edges, Datum)};
    return part_of(job, "node-kayles", RECORD(job, {"edges", list}));
}

static Part (*const makers[])(Job *job, int64_t size) = {random_cram, random_cram, random_chomp,
                                                         random_kayles};

static Part random_part(Job *job, int64_t size) {
    return makers[random_below(sizeof makers / sizeof *makers)](job, size);
}

// ---- Normal play

static void check_piece(Job *job, const Rules *rules, Piece piece) {
    PlainValues *plain = plain_values_create(job, rules);
    int64_t value = plain_value(job, plain, piece);
    bool is_option[64] = {false};
    for (Move move = {0}; piece_next(job, rules, piece, &move);)
        is_option[plain_value_after(job, plain, piece, &move) % 64] = true;
    // In any order, so that each question meets a table that knows something else.
    for (int round = 0; round < 4; round++) {
        int64_t target = random_below(3) ? random_between(0, 3) : random_between(0, value + 2);
        Value compared = piece_compare(job, rules, piece, int_of(target));
        assert_int_equal(compared.grundy.word, compared.kind == VALUE_FINITE ? value : target);
        assert_true(compared.kind == VALUE_FINITE || value != target);
        Move move;
        assert_int_equal(piece_find_move(job, rules, piece, int_of(target), &move), is_option[target]);
        if (is_option[target])
            assert_int_equal(plain_value_after(job, plain, piece, &move), target);
    }
    assert_int_equal(piece_value(job, rules, piece).grundy.word, value);
}

// Chomp is also searched without its table, as bars too large for one are.
static void check_random_pieces(Job *job, int rounds) {
    Game searched_chomp = *game_named("chomp");
    searched_chomp.normal = &(Theory){.outcome = searched_chomp.normal->outcome};
    for (int round = 0; round < rounds; round++) {
        JobMark mark = job_mark(job);
        Part part = random_part(job, 20);
        if (part.rules->game == game_named("chomp") && round % 2)
            part.rules = game_compile(job, &searched_chomp, datum_null(), "");
        check_piece(job, part.rules, pieces_get(part.pieces, 0));
        job_rewind(job, mark);
    }
}

JOB_TEST(searched_games_agree_with_plain_search) {
    check_random_pieces(job, 500);
}

static void with_cache_of(Job *job, size_t bytes, void (*body)(Job *job, void *context), void *context) {
    JobLimits limits = job->limits;
    limits.cache = cache_create(bytes, limits.memory);
    Job inner;
    job_start(&inner, limits);
    bool succeeded = job_try(&inner, body, context);
    job_finish(&inner);
    assert_true(cache_stats(limits.cache).bytes <= bytes);
    cache_destroy(limits.cache);
    assert_true(succeeded);
}

static void check_with_full_table(Job *job, void *unused) {
    check_random_pieces(job, 100);
    Part board = empty_board(job, 4, 6);
    assert_int_equal(piece_value(job, board.rules, pieces_get(board.pieces, 0)).grundy.word, 0);
    board = empty_board(job, 3, 9);
    assert_int_equal(piece_value(job, board.rules, pieces_get(board.pieces, 0)).grundy.word, 1);
    board = empty_board(job, 5, 5);
    assert_int_equal(piece_value(job, board.rules, pieces_get(board.pieces, 0)).grundy.word, 0);
}

JOB_TEST(a_tiny_table_changes_no_answer) {
    with_cache_of(job, 12 << 10, check_with_full_table, NULL);
    with_cache_of(job, 0, check_with_full_table, NULL);
}

JOB_TEST(thin_chomp_bars_follow_their_formulas) {
    const Rules *rules = game_compile(job, game_named("chomp"), datum_null(), "");
    PlainValues *plain = plain_values_create(job, rules);
    for (int64_t a = 1; a < 40; a++) {
        for (int64_t b = 0; b <= a; b++) {
            Piece bar = piece_of((Int[]){int_of(a), int_of(b)}, 2);
            assert_int_equal(piece_value(job, rules, bar).grundy.word, plain_value(job, plain, bar));
            bool is_option[64] = {false};
            for (Move move = {0}; piece_next(job, rules, bar, &move);)
                is_option[plain_value_after(job, plain, bar, &move)] = true;
            for (int64_t target = 0; target < 64; target++) {
                Move move;
                assert_int_equal(piece_find_move(job, rules, bar, int_of(target), &move), is_option[target]);
                assert_true(!is_option[target] || plain_value_after(job, plain, bar, &move) == target);
            }
        }
    }
}

// Its values pass those that the search rules out one by one: G(2q) = q, and G(2q + 1) = G(q).
JOB_TEST(a_game_with_only_its_rules_is_valued) {
    const Rules *rules = game_compile(job, &game_halving, datum_null(), "");
    for (int round = 0; round < 60; round++) {
        Int heap = int_of(random_between(0, 300));
        int64_t expected = heap.word;
        while (expected % 2 == 1)
            expected /= 2;
        assert_int_equal(piece_value(job, rules, piece_of(&heap, 1)).grundy.word, expected / 2);
    }
    for (Int heap = int_of(0); heap.word < 60; heap.word++)
        check_piece(job, rules, piece_of(&heap, 1));
}

// ---- What the table is for

typedef struct {
    int64_t rows, columns;
    JobLimits limits;
    ErrorCode code;
    int64_t value;
    Move move;
} Attempt;

static void solve_board(Job *job, void *context) {
    Attempt *attempt = context;
    Part board = empty_board(job, attempt->rows, attempt->columns);
    attempt->value = piece_value(job, board.rules, pieces_get(board.pieces, 0)).grundy.word;
    piece_find_move(job, board.rules, pieces_get(board.pieces, 0), int_of(attempt->value - 1),
                    &attempt->move);
}

static void *attempt_board(void *context) {
    Attempt *attempt = context;
    Job job;
    job_start(&job, attempt->limits);
    attempt->code = job_try(&job, solve_board, attempt) ? ERROR_NONE : job.error.code;
    job_finish(&job);
    return NULL;
}

// The values are Beling's.
JOB_TEST(a_search_that_is_stopped_goes_on_when_asked_again) {
    Attempt attempt = {5, 6, job->limits};
    attempt.limits.seconds = 0.002;
    int tries = 0;
    do
        attempt_board(&attempt);
    while (attempt.code == ERROR_TIME_LIMIT && ++tries < 20000);
    assert_int_equal(attempt.code, ERROR_NONE);
    assert_true(tries > 0);
    assert_int_equal(attempt.value, 2);
}

JOB_TEST(searches_that_share_a_table_get_the_values_and_moves_of_one_alone) {
    static const int64_t boards[][3] = {{5, 6, 2}, {4, 7, 3}, {5, 6, 2}, {3, 11, 0}};
    enum { COUNT = sizeof boards / sizeof *boards };
    for (size_t bytes = 256 << 10; bytes <= 64 << 20; bytes *= 256) {
        JobLimits limits = job->limits;
        limits.cache = cache_create(bytes, limits.memory);
        Attempt attempts[COUNT];
        pthread_t threads[COUNT];
        for (size_t i = 0; i < COUNT; i++) {
            attempts[i] = (Attempt){boards[i][0], boards[i][1], limits};
            assert_int_equal(pthread_create(&threads[i], NULL, attempt_board, &attempts[i]), 0);
        }
        for (size_t i = 0; i < COUNT; i++)
            pthread_join(threads[i], NULL);
        cache_destroy(limits.cache);
        for (size_t i = 0; i < COUNT; i++) {
            Attempt alone = {boards[i][0], boards[i][1], job->limits};
            attempt_board(&alone);
            assert_int_equal(attempts[i].code, ERROR_NONE);
            assert_int_equal(attempts[i].value, boards[i][2]);
            assert_int_equal(attempts[i].move.at[0].word, alone.move.at[0].word);
        }
    }
}

// ---- Whole positions

JOB_TEST(whole_positions_have_the_outcomes_and_distances_of_plain_search) {
    struct WholeSearch *shared = whole_search_create(job);
    int checked = 0;
    for (int round = 0; round < 400; round++) {
        JobMark mark = job_mark(job);
        const Game *other = random_game();
        Part parts[] = {random_part(job, round % 2 ? 9 : 15),
                        part_from_fields(job, other, sample_fields(job, other, (SampleLimits){3, 1, true}))};
        Objective objective = {.misere = round % 8 < 6, .distance = round % 16 >= 8};
        Position position = {parts, 1 + (size_t)round % 2, round % 2, objective.misere, shared};
        PlainSearch plain;
        if (plain_search(job, &position, 1500, &plain)) {
            WholeRoot *root = whole_search_begin(job, &position, objective);
            size_t count;
            const Play *plays = plain_plays(job, &position, &count);
            for (size_t i = 0; i <= count; i++, checked++) {
                Position after = i < count ? plain_after(job, &position, &plays[i]) : position;
                Outcome outcome = whole_search_outcome(job, root, i < count ? &plays[i] : NULL);
                assert_int_equal(outcome.verdict, plain_verdict(job, &plain, &after));
                if (objective.distance && outcome.verdict != VERDICT_DRAW)
                    assert_int_equal(outcome.distance, plain_distance(job, &plain, &after));
            }
        }
        job_rewind(job, mark);
    }
    assert_true(checked > 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(searched_games_agree_with_plain_search),
        cmocka_unit_test(a_tiny_table_changes_no_answer),
        cmocka_unit_test(thin_chomp_bars_follow_their_formulas),
        cmocka_unit_test(a_game_with_only_its_rules_is_valued),
        cmocka_unit_test(a_search_that_is_stopped_goes_on_when_asked_again),
        cmocka_unit_test(searches_that_share_a_table_get_the_values_and_moves_of_one_alone),
        cmocka_unit_test(whole_positions_have_the_outcomes_and_distances_of_plain_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
