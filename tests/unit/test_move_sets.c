// The moves that automata give, against those that a scan of the rules does.
#include "linear_rules.h"

#include "games/custom/custom.h"

static Piece small_piece(Job *job, size_t width) {
    return piece_of(
        job_copy(job, (Int[]){int_of(random_between(0, 13)), int_of(random_between(0, 9))}, 2, sizeof(Int)),
        width);
}

static void assert_same_move(Job *job, const Rules *rules, Piece piece, const Offsets *offsets,
                             const Move *scanned) {
    Move move = custom_move_at(job, rules, piece, offsets);
    assert_string_equal(datum_brief(job, custom_describe(job, rules, piece, &move)),
                        datum_brief(job, custom_describe(job, rules, piece, scanned)));
}

static int64_t assert_moves_as_by_scan(Job *job, const Rules *rules, const MoveSet *set, Piece piece) {
    PieceMoves *moves = piece_moves_open(job, rules->program, set, piece);
    Int count = piece_moves_count(moves);
    Offsets first;
    assert_int_equal(piece_moves_first_from(moves, 0, &first), count.word > 0);
    int64_t rank = 0;
    for (Move move = {0}; custom_next(job, rules, piece, &move); rank++) {
        assert_true(rank < count.word);
        Offsets nth = rank == 0 ? first : piece_moves_nth(moves, int_of(rank));
        assert_same_move(job, rules, piece, &nth, &move);
        assert_int_equal(piece_moves_rank(moves, &nth).word, rank);
    }
    assert_int_equal(rank, count.word);
    return rank;
}

JOB_TEST(legal_moves_are_those_of_a_scan_in_every_numeration) {
    static const Numeration numerations[] = {{2}, {2}, {2}, {2}, {3}, {1, true}};
    int64_t seen = 0;
    for (size_t trial = 0; trial < 180; trial++) {
        JobMark mark = job_mark(job);
        size_t width = 1 + trial % 4 / 3, kind = trial % COUNT(numerations);
        const Rules *rules = compile_lines(job, wild_linear_rules(job, width, kind < 2));
        const MoveSet *set = move_set_make(job, &(MoveRecipe){rules->program, numerations[kind]});
        for (size_t i = 0; i < 5 && set->exists; i++)
            seen += assert_moves_as_by_scan(job, rules, set, small_piece(job, width));
        job_rewind(job, mark);
    }
    assert_in_range(seen, 1000, INT32_MAX);
}

static size_t leaves_of(Job *job, const Rules *rules, Piece piece, const Move *move, Tuple leaves[2]) {
    Pieces pieces = custom_leaves(job, rules, piece, move);
    for (size_t i = 0; i < pieces.count; i++)
        leaves[i] = tuple_of_piece(job, pieces_get(pieces, i));
    return pieces.count;
}

JOB_TEST(moves_leave_what_a_scan_says) {
    int64_t seen = 0;
    for (size_t trial = 0; trial < 150; trial++) {
        JobMark mark = job_mark(job);
        size_t width = 1 + trial % 2;
        const Rules *rules = compile_lines(job, wild_linear_rules(job, width, true));
        Piece piece = small_piece(job, width);
        Move move = {0};
        Tuple wanted[2] = {0};
        size_t count =
            custom_next(job, rules, piece, &move) ? leaves_of(job, rules, piece, &move, wanted) : 1;
        int64_t fitting = 0;
        for (move = (Move){0}; custom_next(job, rules, piece, &move);) {
            Tuple leaves[2] = {0};
            fitting += leaves_of(job, rules, piece, &move, leaves) == count &&
                       memcmp(leaves, wanted, sizeof leaves) == 0;
        }
        const MoveSet *set = far_moves_fitting(job, rules->program, NULL, wanted, count);
        if (set->exists)
            assert_int_equal(piece_moves_count(piece_moves_open(job, rules->program, set, piece)).word,
                             fitting);
        seen += set->exists && fitting > 0;
        job_rewind(job, mark);
    }
    assert_in_range(seen, 50, INT32_MAX);
}

// The added loop has one turn that counts, but a scan cannot tell, so automata must answer for the slow
// rules.
JOB_TEST(hooks_agree_whether_or_not_a_scan_can_end) {
    for (size_t trial = 0; trial < 25; trial++) {
        JobMark mark = job_mark(job);
        const char *rule = wild_linear_rules(job, 1, false);
        rule = text_format(job, "%.*s", (int)strcspn(rule, "\n"), rule);
        const Rules *quick = compile_lines(job, text_format(job, "%s for z in 3..3", rule));
        const Rules *slow =
            compile_lines(job, text_format(job, "%s for z in 0..4e18 if z == 3 || z < 0", rule));
        Piece piece = small_piece(job, 1);
        Move a = {0}, b = {0};
        int64_t rank = 0;
        for (; custom_next(job, quick, piece, &a); rank++) {
            assert_true(custom_next(job, slow, piece, &b));
            assert_memory_equal(a.at + 2, b.at + 2, sizeof a.at - 2 * sizeof *a.at);
        }
        assert_false(custom_next(job, slow, piece, &b));
        assert_int_equal(custom_count(job, slow, piece).word, rank);
        if (rank > 0) {
            custom_seek(job, quick, piece, int_of(rank / 2), &a);
            custom_seek(job, slow, piece, int_of(rank / 2), &b);
            assert_memory_equal(a.at, b.at, sizeof a.at);
            SlowMove first = custom_slowest(job, quick, piece), second = custom_slowest(job, slow, piece);
            assert_memory_equal(first.move.at, second.move.at, sizeof a.at);
            assert_int_equal(first.haste.word, second.haste.word);
        }
        job_rewind(job, mark);
    }
}

JOB_TEST(arithmetic_is_exact_where_a_scan_overflows) {
    const Rules *rules = compile_lines(
        job, "(n) -> ((4*n - w*0 - 4*k) / 4) let w = 3*n for k in w/3 - n + 5..2*n/3 if -w % 2 == -1");
    Move move = {0};
    assert_true(custom_next(job, rules, HEAP(INT64_MAX), &move));
    assert_int_equal(custom_leaves(job, rules, HEAP(INT64_MAX), &move).numbers->word, INT64_MAX - 5);
    assert_int_equal(custom_count(job, rules, HEAP(INT64_MAX)).word, INT64_MAX / 3 * 2 - 4);
    assert_int_equal(custom_count(job, rules, HEAP(INT64_MAX - 1)).word, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(legal_moves_are_those_of_a_scan_in_every_numeration),
        cmocka_unit_test(moves_leave_what_a_scan_says),
        cmocka_unit_test(hooks_agree_whether_or_not_a_scan_can_end),
        cmocka_unit_test(arithmetic_is_exact_where_a_scan_overflows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
