// Positions beyond any search. Formulas are held to the tables where those reach, and to each other beyond.
#include "samples.h"

#include "grundy/kernels.h"
#include "grundy/moves.h"
#include "grundy/questions.h"

static Position position_of(Job *job, const char *game, Datum fields) {
    Part part = part_from_fields(job, game_named(game), fields);
    return (Position){.parts = job_copy(job, &part, 1, sizeof part), .part_count = 1};
}

static Datum huge_numbers(Job *job, size_t count) {
    Datum list = datum_list(job, count);
    for (size_t i = 0; i < count; i++)
        list.items[i] = datum_int(random_int(job, (size_t)random_between(60, random_below(2) ? 66 : 200)));
    return list;
}

static Position random_huge_position(Job *job) {
    Datum heaps = RECORD(job, {"heaps", huge_numbers(job, 3)});
    Int bound = random_int(job, 70);
    const struct {
        const char *game;
        Datum fields;
    } choices[] = {
        {"nim", heaps},
        {"split", heaps},
        {"staircase", RECORD(job, {"steps", huge_numbers(job, 5)})},
        {"wythoff", RECORD(job, {"heaps", huge_numbers(job, 2)})},
        {"fibonacci-nim", RECORD(job, {"heap", huge_numbers(job, 1).items[0]})},
        {"subtraction", RECORD(job, {"set", LIST(job, 2, 4, 7)})},
        {"subtraction", RECORD(job, {"set", RECORD(job, {"powers_of", datum_word(random_between(2, 5))})})},
        {"subtraction", RECORD(job, {"set", RECORD(job, {"min", datum_int(bound)},
                                                   {"max", datum_int(int_mul(job, bound, int_of(5)))})})},
        {"octal", RECORD(job, {"code", datum_text("kayles")})},
        {"octal", RECORD(job, {"code", datum_text("dawsons-chess")})},
        {"octal", RECORD(job, {"code", datum_text("lasker")})},
    };
    size_t choice = random_below(sizeof choices / sizeof *choices);
    return position_of(job, choices[choice].game, datum_join(job, choices[choice].fields, heaps));
}

static MovePage page_of(Job *job, const Analysis *analysis, MoveFilter only, Int offset) {
    return moves_list(job, analysis->position, analysis,
                      (MoveQuery){.only = only, .end.part = 1, .offset = offset, .limit = 3});
}

// The move is legal as described, and solving what it leaves afresh gives the verdict that it was listed
// with.
static void check_listed_move(Job *job, const Position *position, Datum entry, Verdict expected) {
    Matches matches = {0};
    matches_gather(job, position, 0, datum_get(entry, "move"), &matches);
    assert_int_equal(matches.count, 1);
    Position after = position_after(job, position, matches.plays[0].place, matches.leaves);
    assert_int_equal(verdict_opposite(analysis_create(job, &after, (Omit){0}).verdict), expected);
    assert_string_equal(datum_get(entry, "for_mover").text, verdict_name(expected));
}

JOB_TEST(deep_pages_of_huge_positions_hold_what_they_say) {
    for (int round = 0; round < 300; round++) {
        JobMark mark = job_mark(job);
        Position position = random_huge_position(job);
        Analysis analysis = analysis_create(job, &position, (Omit){0});
        Int total = int_of(0);
        for (MoveFilter only = MOVES_WINNING; only <= MOVES_LOSING; only++) {
            Int count = datum_as_int(page_of(job, &analysis, only, int_of(0)).count);
            total = int_add(job, total, count);
            if (only == MOVES_WINNING)
                assert_int_equal(int_sign(count) > 0, analysis.verdict == VERDICT_WIN);
            if (int_is(count, 0))
                continue;
            Int offset =
                random_below(4) ? int_mod(job, random_int(job, 500), count) : int_plus(job, count, -1);
            MovePage page = page_of(job, &analysis, only, offset);
            assert_true(page.moves.count > 0);
            for (size_t i = 0; i < page.moves.count; i++)
                check_listed_move(job, &position, page.moves.items[i],
                                  only == MOVES_WINNING ? VERDICT_WIN : VERDICT_LOSE);
        }
        assert_data_equal(job, datum_int(total), page_of(job, &analysis, MOVES_ALL, int_of(0)).count);
        job_rewind(job, mark);
    }
}

// `reaching` finds the moves to 0 by formula, and a scan of the table by value.
static void check_formula_against_table(Job *job, const char *game, int64_t first, int64_t second) {
    const Rules *rules = game_compile(job, game_named(game), datum_null(), "");
    Piece piece = piece_of((Int[]){int_of(first), int_of(second)}, 2);
    int64_t count = assert_reaching_as_by_scan(job, rules, piece, 0);
    assert_int_equal(value_verdict(piece_value(job, rules, piece)) == VERDICT_WIN, count > 0);
}

// The range runs past the tables, where a scan still knows each option's outcome.
JOB_TEST(outcome_formulas_agree_with_the_tables_and_across_their_edge) {
    for (int round = 0; round < 60; round++) {
        JobMark mark = job_mark(job);
        check_formula_against_table(job, "wythoff", random_between(0, 5000), random_between(0, 5000));
        check_formula_against_table(job, "fibonacci-nim", random_between(0, 5000),
                                    random_between(0, round % 2 ? 8 : 2000));
        job_rewind(job, mark);
    }
}

static void analyse(Job *job, void *position) {
    analysis_create(job, position, (Omit){0});
}

JOB_TEST(a_part_of_unknown_value_decides_only_beside_zero) {
    Part parts[] = {part_from_fields(job, game_named("nim"), RECORD(job, {"heaps", LIST(job, 3, 3)})),
                    part_from_fields(job, game_named("wythoff"),
                                     RECORD(job, {"heaps", LIST(job, 10 * WYTHOFF_TABLE_SIDE, 1)}))};
    Position sum = {.parts = parts, .part_count = 2, .is_sum = true};
    Analysis analysis = analysis_create(job, &sum, (Omit){0});
    Play play;
    assert_true(strategy_winning_move(job, &analysis, &play));
    assert_int_equal(play.place.part, 1);
    assert_data_equal(job, pieces_show(job, parts[1].rules, play_leaves(job, &sum, &play)).items[0],
                      LIST(job, 2, 1));

    parts[0].pieces.count = 1;
    assert_job_fails(job, ERROR_TOO_LARGE, analyse, &sum);
    parts[0] = parts[1];
    assert_job_fails(job, ERROR_TOO_LARGE, analyse, &sum);
}

JOB_TEST(a_winning_move_passes_over_options_that_cannot_be_valued) {
    Part parts[] = {
        part_from_fields(job, game_named("wythoff"), RECORD(job, {"heaps", LIST(job, 165580140, 267914295)})),
        part_from_fields(job, game_named("nim"), RECORD(job, {"heaps", LIST(job, 5)}))};
    Analysis analysis =
        analysis_create(job, &(Position){.parts = parts, .part_count = 2, .is_sum = true}, (Omit){0});
    Play play;
    assert_true(strategy_winning_move(job, &analysis, &play));
    assert_int_equal(play.place.part, 1);
}

JOB_TEST(members_past_the_table_limit_matter_only_to_heaps_that_reach_them) {
    Datum set = datum_ints(job, (Int[]){int_of(1), int_of(2), power_of_ten(job, 50)}, 3);
    Position below =
        position_of(job, "subtraction",
                    RECORD(job, {"set", set}, {"heaps", datum_ints(job, (Int[]){power_of_ten(job, 49)}, 1)}));
    assert_int_equal(analysis_create(job, &below, (Omit){0}).total.grundy.word, 1);
    below.parts[0].pieces.numbers[0] = power_of_ten(job, 50);
    assert_job_fails(job, ERROR_TOO_LARGE, analyse, &below);
    assert_string_equal(job->error.pointer, "/heaps/0");
}

JOB_TEST(a_move_that_fits_two_equal_heaps_among_many_is_ambiguous) {
    Datum heaps = datum_list(job, 100);
    for (size_t i = 0; i < heaps.count; i++)
        heaps.items[i] = datum_word(i == 40 ? 9 : 3);
    Datum claim = RECORD(job, {"take", datum_word(5)});
    for (size_t expected = 1; expected <= 2; expected++, heaps.items[70] = heaps.items[40]) {
        Position position =
            position_of(job, "subtraction", RECORD(job, {"set", LIST(job, 2, 5)}, {"heaps", heaps}));
        Matches matches = {0};
        matches_gather(job, &position, 0, claim, &matches);
        assert_int_equal(matches.count, expected);
    }
}

JOB_TEST(moves_too_many_to_count_are_listed_without_a_count) {
    Datum rules = datum_list(job, 1);
    rules.items[0] = datum_text("(n) -> (n-k) for k in 1..n/2 if popcount(k) % 2 == 1");
    Position position =
        position_of(job, "custom", RECORD(job, {"rules", rules}, {"pieces", LIST(job, INT64_MAX)}));
    job->deadline = job_clock() + 2;
    MovePage page = moves_list(job, &position, NULL, (MoveQuery){.end.part = 1, .limit = 3});
    assert_int_equal(page.moves.count, 3);
    assert_true(page.more);
    assert_int_equal(page.count.kind, DATUM_NULL);
}

// The token's value is infinite, with the exits 0 and 1.
static Part cycle_with_two_exits(Job *job) {
    Datum edges = datum_list(job, 4);
    const int64_t ends[][2] = {{2, 2}, {2, 0}, {2, 1}, {1, 0}};
    for (size_t i = 0; i < edges.count; i++)
        edges.items[i] = list_of_words(job, ends[i], 2);
    return part_from_fields(job, game_named("graph"),
                            RECORD(job, {"edges", edges}, {"tokens", LIST(job, 2)}));
}

JOB_TEST(two_infinite_parts_draw_wherever_an_unknown_one_stands) {
    for (size_t unknown = 0; unknown < 3; unknown++) {
        Part parts[] = {cycle_with_two_exits(job), cycle_with_two_exits(job), cycle_with_two_exits(job)};
        parts[unknown] =
            part_from_fields(job, game_named("wythoff"), RECORD(job, {"heaps", LIST(job, 16181, 26180)}));
        assert_int_equal(
            analysis_create(job, &(Position){.parts = parts, .part_count = 3, .is_sum = true}, (Omit){0})
                .verdict,
            VERDICT_DRAW);
    }
}

JOB_TEST(the_losing_moves_of_a_huge_heap_beside_a_cycle_are_paged) {
    Datum heaps = datum_ints(job, (Int[]){power_of_ten(job, 30)}, 1);
    Part parts[] = {part_from_fields(job, game_named("octal"),
                                     RECORD(job, {"code", datum_text("kayles")}, {"heaps", heaps})),
                    cycle_with_two_exits(job)};
    Position sum = {.parts = parts, .part_count = 2, .is_sum = true};
    Analysis analysis = analysis_create(job, &sum, (Omit){0});
    MovePage page = page_of(job, &analysis, MOVES_LOSING, power_of_ten(job, 25));
    assert_int_equal(page.moves.count, 3);
    for (size_t i = 0; i < page.moves.count; i++)
        assert_string_equal(datum_get(page.moves.items[i], "for_mover").text, "lose");
}

JOB_TEST(valuing_many_heaps_keeps_no_temporaries) {
    Datum heaps = datum_list(job, 2000),
          set = RECORD(job, {"min", datum_word(1)}, {"max", datum_int(power_of_ten(job, 9999))});
    for (size_t i = 0; i < heaps.count; i++)
        heaps.items[i] = datum_int(int_plus(job, power_of_ten(job, 30), (int64_t)i));
    Position position = position_of(job, "subtraction", RECORD(job, {"set", set}, {"heaps", heaps}));
    Analysis analysis = analysis_create(job, &position, (Omit){0});
    for (size_t i = 0; i < heaps.count; i++)
        assert_true(int_equal(analysis.values[i].grundy, datum_as_int(heaps.items[i])));
    assert_true(job->held < 4 << 20); // a period for each heap would be 8 MiB
}

JOB_TEST(equal_heaps_among_many_have_equal_counts) {
    Datum heaps = datum_list(job, 101);
    for (size_t i = 0; i < heaps.count; i++)
        heaps.items[i] = datum_word(i % 2 ? 3 : 1); // take 1 from a 1, or 1 or 3 from a 3
    Position position =
        position_of(job, "subtraction", RECORD(job, {"set", LIST(job, 1, 3)}, {"heaps", heaps}));
    Analysis analysis = analysis_create(job, &position, (Omit){0});
    MovePage page = page_of(job, &analysis, MOVES_WINNING, int_of(150));
    assert_int_equal(page.count.word, 51 + 2 * 50);
    assert_int_equal(datum_get(datum_get(page.moves.items[0], "move"), "heap").word, 100);
}

JOB_TEST(misere_search_refuses_a_huge_heap_at_once) {
    Position position = position_of(job, "split", RECORD(job, {"heaps", huge_numbers(job, 1)}));
    position.misere = true;
    assert_job_fails(job, ERROR_TOO_LARGE, analyse, &position);
    assert_string_equal(job->error.reason, "search_size");
    position = position_of(job, "staircase", RECORD(job, {"steps", huge_numbers(job, 1)}));
    position.misere = true;
    assert_job_fails(job, ERROR_TOO_LARGE, analyse, &position);
    assert_true(job->held < 1 << 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deep_pages_of_huge_positions_hold_what_they_say),
        cmocka_unit_test(outcome_formulas_agree_with_the_tables_and_across_their_edge),
        cmocka_unit_test(a_part_of_unknown_value_decides_only_beside_zero),
        cmocka_unit_test(a_winning_move_passes_over_options_that_cannot_be_valued),
        cmocka_unit_test(members_past_the_table_limit_matter_only_to_heaps_that_reach_them),
        cmocka_unit_test(a_move_that_fits_two_equal_heaps_among_many_is_ambiguous),
        cmocka_unit_test(moves_too_many_to_count_are_listed_without_a_count),
        cmocka_unit_test(two_infinite_parts_draw_wherever_an_unknown_one_stands),
        cmocka_unit_test(the_losing_moves_of_a_huge_heap_beside_a_cycle_are_paged),
        cmocka_unit_test(valuing_many_heaps_keeps_no_temporaries),
        cmocka_unit_test(equal_heaps_among_many_have_equal_counts),
        cmocka_unit_test(misere_search_refuses_a_huge_heap_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
