// Codes with splits in three or repeating digits: their tables, and their moves at every size.
#include "plain_tables.h"
#include "samples.h"

#include "grundy/questions.h"
#include "grundy/text.h"

static const Rules *compile(Job *job, const char *code) {
    return game_compile(job, game_named("octal"), RECORD(job, {"code", datum_text(code)}), "");
}

static const char *random_digits(Job *job, int64_t count, unsigned allowed) {
    const char *digits = "";
    while (count-- > 0)
        digits = text_format(job, "%s%X", digits, random_below(4) ? (unsigned)random_below(16) & allowed : 0);
    return digits;
}

// The digits before the cycle, and those in it, have only the bits that are allowed them.
static const char *random_repeating_code(Job *job, unsigned early, unsigned repeating) {
    const char *first = random_digits(job, 1, early & 12),
               *head = random_digits(job, random_between(0, 4), early);
    return text_format(job, "%s.%s[%s]", first, head, random_digits(job, random_between(1, 4), repeating));
}

static const char *any_repeating_code(Job *job) {
    static const unsigned bits[] = {1, 3, 3, 7, 15};
    unsigned early = bits[random_between(1, 4)];
    return random_repeating_code(job, early, bits[random_below(5)]);
}

static Int value_of(Job *job, const Rules *rules, Int heap) {
    return piece_value(job, rules, piece_of(&heap, 1)).grundy;
}

// Ascending heaps make the table stop and go on many times.
static void check_table(Job *job, const char *text, size_t count) {
    JobMark mark = job_mark(job);
    OctalCode code = code_of(text);
    const uint16_t *plain = plain_octal_table(job, &code, count);
    const Rules *rules = compile(job, text);
    for (size_t heap = 0; heap < count; heap++)
        if (!int_is(value_of(job, rules, int_of((int64_t)heap)), plain[heap]))
            fail_msg("%s is wrong at %zu", text, heap);
    job_rewind(job, mark);
}

JOB_TEST(repeating_codes_have_the_values_of_the_mex_rule) {
    for (int round = 0; round < 300; round++)
        check_table(job, any_repeating_code(job), 70);
    for (int round = 0; round < 40; round++) {
        check_table(job, random_repeating_code(job, 3, 3), 1000);
        check_table(job, random_repeating_code(job, 7, 7), 300);
    }
    check_table(job, "8.[0A]", 200);
    check_table(job, text_format(job, "0.%s[%s]", random_digits(job, 130, 3), random_digits(job, 125, 3)),
                900);
    check_table(job, text_format(job, "4.%s[6]", random_digits(job, 254, 7)), 400);
}

// Taking anything but 2 or 3 pairs the heaps off as 0 1 0 1 2 3 2 3 and so on.
JOB_TEST(values_of_a_code_that_never_splits_pass_16_bits) {
    const Rules *rules = compile(job, "0.300[3]");
    for (int64_t heap = 300000; heap < 300008; heap++)
        assert_int_equal(value_of(job, rules, int_of(heap)).word, heap / 4 * 2 + heap % 2);
}

JOB_TEST(two_ways_to_write_a_code_are_one_code) {
    static const char *const pairs[][2] = {{"0.[3]", ".33[333]"},   {"lasker", "4.3[33]"},
                                           {"kayles", "0.770[00]"}, {"0.[37]", "0.3[7373]"},
                                           {"0.1[03]", "0.10[30]"}, {"0", "0.[0]"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        const Rules *one = compile(job, pairs[i][0]), *other = compile(job, pairs[i][1]);
        assert_int_equal(one->key_size, other->key_size);
        assert_memory_equal(one->key, other->key, one->key_size);
    }
    const Rules *finite = compile(job, "0.37"), *repeating = compile(job, "0.[37]");
    assert_memory_not_equal(finite->key, repeating->key, finite->key_size);
}

static Datum describe(Job *job, const Rules *rules, Piece heap, const Move *move) {
    return rules->game->describe(job, rules, heap, move);
}

static Move move_at(Job *job, const Rules *rules, Piece heap, Int rank) {
    Move move = {0};
    rules->game->seek(job, rules, heap, rank, &move);
    return move;
}

static void check_moves_by_scan(Job *job, const char *code, int64_t size) {
    JobMark mark = job_mark(job);
    const Rules *rules = compile(job, code);
    Piece heap = piece_of(&(Int){.word = size}, 1);
    int64_t rank = 0;
    for (Move move = {0}; piece_next(job, rules, heap, &move); rank++) {
        if (rank > 100 && random_below(50))
            continue;
        Move sought = move_at(job, rules, heap, int_of(rank));
        assert_int_equal(ints_compare(sought.at, move.at, MOVE_WIDTH), 0);
    }
    assert_int_equal(piece_count(job, rules, heap).word, rank);
    for (int round = 0; round < 3; round++)
        assert_reaching_as_by_scan(job, rules, heap,
                                   random_between(0, value_of(job, rules, heap.at[0]).word + 2));
    job_rewind(job, mark);
}

JOB_TEST(repeating_codes_count_seek_and_reach_as_a_scan_does) {
    for (int round = 0; round < 150; round++)
        check_moves_by_scan(job, any_repeating_code(job), random_between(0, 60));
    check_moves_by_scan(job, "0.[08]", 90);
    check_moves_by_scan(job, "0.3[504]", 200);
}

// Their periods are 2 to 62, and their preperiods 0 to several hundred.
static const char *const PERIODIC_IN_THREE[] = {"0.B",   "0.85",  "0.F1",  "0.A7",
                                                "0.32E", "0.77A", "0.B14", "0.33E"};

JOB_TEST(periodic_splits_in_three_reach_as_a_scan_does) {
    for (int round = 0; round < 60; round++)
        check_moves_by_scan(job, PERIODIC_IN_THREE[round % 5], random_between(0, 150));
    check_moves_by_scan(job, "0.33E", 2200);
}

// The rank after a move's is that of the next move, and the last rank has none after it.
static void check_rank(Job *job, const Rules *rules, Piece heap, Int rank) {
    Move move = move_at(job, rules, heap, rank);
    Int next = int_plus(job, rank, 1);
    bool is_last = int_equal(next, piece_count(job, rules, heap));
    assert_int_equal(piece_next(job, rules, heap, &move), !is_last);
    if (is_last)
        return;
    Move sought = move_at(job, rules, heap, next);
    assert_data_equal(job, describe(job, rules, heap, &move), describe(job, rules, heap, &sought));
}

JOB_TEST(moves_of_huge_heaps_are_sought_in_order) {
    for (int round = 0; round < 150; round++) {
        JobMark mark = job_mark(job);
        const Rules *rules = compile(job, round % 5 ? any_repeating_code(job) : "8.0C");
        Int size = random_int(job, 100);
        Piece heap = piece_of(&size, 1);
        Int count = piece_count(job, rules, heap);
        for (int64_t back = 1; back < 4 && int_less(int_of(back), count); back++) {
            check_rank(job, rules, heap, int_plus(job, count, -back));
            check_rank(job, rules, heap, int_mod(job, random_int(job, 320), count));
        }
        job_rewind(job, mark);
    }
}

static bool leaves_value(Job *job, const Rules *rules, Piece heap, Int rank, Int target) {
    Move move = move_at(job, rules, heap, rank);
    return int_equal(piece_value_after(job, rules, heap, value_opaque(), &move).grundy, target);
}

// Every move leaves some value, so the counts add up to all the moves.
JOB_TEST(splits_in_three_of_huge_heaps_are_sorted_by_value) {
    for (size_t i = 0; i < sizeof PERIODIC_IN_THREE / sizeof *PERIODIC_IN_THREE; i++) {
        const Rules *rules = compile(job, PERIODIC_IN_THREE[i]);
        Int size = random_int(job, 90), total = int_of(0);
        Piece heap = piece_of(&size, 1);
        for (Int target = int_of(0); target.word < 128; target.word++) {
            Ranks ranks = {0}, first = {.first_only = true};
            assert_true(piece_reaching(job, rules, heap, target, &ranks) &&
                        piece_reaching(job, rules, heap, target, &first));
            total = int_add(job, total, ranks.count);
            assert_int_equal(int_sign(first.count), int_sign(ranks.count));
            if (int_below(ranks.count, 2))
                continue;
            assert_ints_equal(job, ranks_member(job, &first, int_of(0)),
                              ranks_member(job, &ranks, int_of(0)));
            Int index = int_mod(job, random_int(job, 200), int_plus(job, ranks.count, -1));
            Int rank = ranks_member(job, &ranks, index),
                next = ranks_member(job, &ranks, int_plus(job, index, 1));
            assert_true(leaves_value(job, rules, heap, rank, target) && int_less(rank, next));
            assert_int_equal(leaves_value(job, rules, heap, int_plus(job, rank, 1), target),
                             int_equal(int_plus(job, rank, 1), next));
        }
        assert_ints_equal(job, total, piece_count(job, rules, heap));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repeating_codes_have_the_values_of_the_mex_rule),
        cmocka_unit_test(values_of_a_code_that_never_splits_pass_16_bits),
        cmocka_unit_test(two_ways_to_write_a_code_are_one_code),
        cmocka_unit_test(repeating_codes_count_seek_and_reach_as_a_scan_does),
        cmocka_unit_test(periodic_splits_in_three_reach_as_a_scan_does),
        cmocka_unit_test(moves_of_huge_heaps_are_sought_in_order),
        cmocka_unit_test(splits_in_three_of_huge_heaps_are_sorted_by_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
