// Distances, and the moves chosen by them, against plain search: by formula, by table and by search.
#include "plain_search.h"
#include "samples.h"

#include "methods/takes/table.h"

#include "grundy/analysis.h"
#include "grundy/kernels.h"

enum { MAX_POSITIONS = 800 };

static Analysis analysis_with_distance(Job *job, const Position *position) {
    return analysis_create_with(job, position, (Omit){.values = random_below(2)}, (Extras){.distance = true});
}

static Datum plain_distance_datum(Job *job, const PlainSearch *plain, const Position *position) {
    return plain_verdict(job, plain, position) == VERDICT_DRAW
               ? datum_null()
               : datum_size(plain_distance(job, plain, position));
}

// False if the position is too large for plain search.
static bool agrees(Job *job, Position position) {
    PlainSearch plain;
    if (!plain_search(job, &position, MAX_POSITIONS, &plain))
        return false;
    Analysis analysis = analysis_with_distance(job, &position);
    assert_int_equal(analysis.verdict, plain_verdict(job, &plain, &position));
    assert_data_equal(job, analysis_distance(job, &analysis, NULL),
                      plain_distance_datum(job, &plain, &position));
    size_t count;
    const Play *plays = plain_plays(job, &position, &count), *best = NULL;
    int64_t best_merit = INT64_MIN;
    for (const Play *play = plays; play < plays + count; play++) {
        Position after = plain_after(job, &position, play);
        Datum distance = plain_distance_datum(job, &plain, &after);
        assert_data_equal(job, analysis_distance(job, &analysis, play), distance);
        int64_t merit = analysis.verdict == VERDICT_WIN ? -distance.word : distance.word;
        if (verdict_opposite(plain_verdict(job, &plain, &after)) == analysis.verdict && merit > best_merit) {
            best = play;
            best_merit = merit;
        }
    }
    if (best) {
        Play chosen = strategy_best_move(job, &analysis);
        assert_data_equal(job, play_describe(job, &position, &chosen, NULL),
                          play_describe(job, &position, best, NULL));
    }
    return true;
}

// One memory for all the searches, as in a batch. `make` fills in up to three parts and returns their count.
static void check_cases(Job *job, int rounds, size_t (*make)(Job *job, Part *parts)) {
    struct WholeSearch *shared = whole_search_create(job);
    int checked = 0;
    for (int round = 0; round < rounds; round++) {
        JobMark mark = job_mark(job);
        Part parts[3];
        size_t count = make(job, parts);
        checked += agrees(job, (Position){parts, count, count > 1, .misere = round / 4 % 2,
                                          .search = round % 2 ? shared : NULL});
        job_rewind(job, mark);
    }
    assert_true(checked > rounds / 2);
}

static Part sample_part(Job *job, const Game *game, SampleLimits limits) {
    return part_from_fields(job, game, sample_fields(job, game, limits));
}

static size_t any_games(Job *job, Part *parts) {
    size_t count = 1 + random_below(2);
    for (size_t i = 0; i < count; i++)
        parts[i] = sample_part(job, random_below(4) ? random_game() : game_named("graph"),
                               (SampleLimits){.size = count == 1 ? 7 : 4, .pieces = 2, .cycles = true});
    return count;
}

JOB_TEST(every_game_and_sum_has_the_distances_of_plain_search) {
    check_cases(job, 500, any_games);
}

// A third of them are made to lose.
static size_t nim_heaps(Job *job, Part *parts) {
    int64_t a = random_between(0, 12), b = random_between(0, 7),
            c = random_below(3) ? random_between(0, 3) : a ^ b;
    parts[0] = part_from_fields(job, game_named("nim"), RECORD(job, {"heaps", LIST(job, a, b)}));
    parts[1] = part_from_fields(job, game_named("euclid"), RECORD(job, {"heaps", LIST(job, 0, 5)}));
    parts[2] = part_from_fields(job, game_named("octal"),
                                RECORD(job, {"code", datum_text("0.[3]")}, {"heaps", LIST(job, c)}));
    return 3;
}

JOB_TEST(nim_has_the_distances_of_plain_search) {
    check_cases(job, 120, nim_heaps);
}

static size_t one_heap(Job *job, Part *parts) {
    static const char *const codes[] = {"0.123", "0.31", "0.2012", "0.1", "0.02", "0.1[2]", "0.[102]"};
    static const char *const rules[] = {"(n) -> (n-k) for k in 1..3 if k != n % 4",
                                        "(n) -> (n/k) for k in 2..5 if n > 0",
                                        "(n) -> (n+k) for k in 2..4 if n < 40",
                                        "(n) -> (k) + (0) for k in n/2..n-1", "(n) -> (n-3) + (n/30)"};
    Datum heaps = LIST(job, 0, random_between(0, 45));
    const Game *game =
        game_named((const char *[]){"subtraction", "subtraction", "octal", "custom", "nim"}[random_below(5)]);
    Datum rule = datum_text(rules[random_below(sizeof rules / sizeof *rules)]);
    Datum fields =
        RECORD(job, {"heaps", heaps}, {"pieces", LIST(job, heaps.items[1].word)},
               {"code", datum_text(codes[random_below(sizeof codes / sizeof *codes)])},
               {"rules", {.kind = DATUM_LIST, .count = 1, .items = job_copy(job, &rule, 1, sizeof rule)}});
    parts[0] = part_from_fields(
        job, game,
        datum_join(job, fields, sample_fields(job, game, (SampleLimits){.size = 12, .pieces = 1})));
    return 1;
}

JOB_TEST(one_heap_has_the_distances_of_plain_search) {
    check_cases(job, 500, one_heap);
}

static Int distance_of(Job *job, const char *game, Datum fields, bool misere) {
    Part part = part_from_fields(job, game_named(game), fields);
    Position position = {.parts = &part, .part_count = 1, .misere = misere};
    Analysis analysis = analysis_with_distance(job, &position);
    return datum_as_int(analysis_distance(job, &analysis, NULL));
}

// The table of takes grows in many stages here, and the same game as custom rules is measured from its moves.
JOB_TEST(a_table_that_grows_agrees_with_the_moves) {
    Datum squares = datum_text("(n) -> (n-k*k) for k in 1..isqrt(n)"),
          list = datum_text("(n) -> (n-k*k*k-1) for k in 0..12");
    Datum sets[] = {datum_text("squares"),
                    LIST(job, 1, 2, 9, 28, 65, 126, 217, 344, 513, 730, 1001, 1332, 1729)};
    for (int round = 0; round < 16; round++) {
        JobMark mark = job_mark(job);
        Datum heaps = LIST(job, 300 * round + random_between(0, 300));
        Datum rules = {.kind = DATUM_LIST, .count = 1, .items = round % 2 ? &list : &squares};
        bool misere = round / 2 % 2;
        assert_ints_equal(
            job,
            distance_of(job, "subtraction", RECORD(job, {"set", sets[round % 2]}, {"heaps", heaps}), misere),
            distance_of(job, "custom", RECORD(job, {"rules", rules}, {"pieces", heaps}), misere));
        job_rewind(job, mark);
    }
}

// Past a few thousand, the table of the primes is filled by levels.
JOB_TEST(the_table_of_the_primes_agrees_with_the_definition) {
    enum { HEAPS = 30000 };
    size_t prime_count;
    const uint32_t *primes = primes_below(job, HEAPS, &prime_count);
    Part part = part_from_fields(job, game_named("subtraction"),
                                 RECORD(job, {"set", datum_text("primes")}, {"heaps", LIST(job, 0)}));
    for (uint32_t misere = 0; misere < 2; misere++) {
        const uint32_t *distances = take_table_require(job, part.rules, misere, HEAPS);
        for (size_t heap = 0; heap < HEAPS; heap++) {
            uint32_t quickest_win = UINT32_MAX, longest = 0;
            for (size_t i = 0; i < prime_count && primes[i] <= heap; i++) {
                uint32_t after = distances[heap - primes[i]];
                quickest_win = after % 2 == misere && after + 1 < quickest_win ? after + 1 : quickest_win;
                longest = after + 1 > longest ? after + 1 : longest;
            }
            assert_int_equal(distances[heap], quickest_win < UINT32_MAX ? quickest_win : longest);
        }
    }
}

JOB_TEST(each_best_move_in_huge_nim_shortens_the_distance_by_one) {
    for (int round = 0; round < 30; round++) {
        Int heaps[] = {int_shift_left(job, random_int(job, 200), random_below(80)), random_int(job, 200),
                       random_int(job, 40), random_int(job, 64)};
        Part part =
            part_from_fields(job, game_named("nim"), RECORD(job, {"heaps", datum_ints(job, heaps, 4)}));
        Position position = {.parts = &part, .part_count = 1};
        for (int turn = 0; turn < 5; turn++) {
            Analysis analysis = analysis_with_distance(job, &position);
            Play play = strategy_best_move(job, &analysis);
            Position after = plain_after(job, &position, &play);
            Analysis next = analysis_with_distance(job, &after);
            Int expected = int_plus(job, datum_as_int(analysis_distance(job, &analysis, NULL)), -1);
            assert_ints_equal(job, datum_as_int(analysis_distance(job, &next, NULL)), expected);
            assert_ints_equal(job, datum_as_int(analysis_distance(job, &analysis, &play)), expected);
            position = after;
        }
    }
}

typedef struct {
    const char *code;
    Datum sizes;
} Heaps;

static void measure_heaps(Job *job, void *context) {
    const Heaps *heaps = context;
    distance_of(job, "octal", RECORD(job, {"code", datum_text(heaps->code)}, {"heaps", heaps->sizes}), false);
}

JOB_TEST(a_distance_out_of_reach_is_refused_before_the_search) {
    Heaps cases[] = {{"0.33", LIST(job, 1000000000)},       {"0.33", LIST(job, 5000, 5000)},
                     {"0.33", LIST(job, 400, 3, 400, 400)}, {"kayles", LIST(job, 300)},
                     {"dawsons-kayles", LIST(job, 100000)}, {"0.300000003", LIST(job, 35000000)}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_job_fails(job, ERROR_TOO_LARGE, measure_heaps, &cases[i]);
        assert_string_equal(job->error.reason, "search_size");
        assert_non_null(strstr(job->error.detail, "\"distance\""));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_and_sum_has_the_distances_of_plain_search),
        cmocka_unit_test(nim_has_the_distances_of_plain_search),
        cmocka_unit_test(one_heap_has_the_distances_of_plain_search),
        cmocka_unit_test(a_table_that_grows_agrees_with_the_moves),
        cmocka_unit_test(the_table_of_the_primes_agrees_with_the_definition),
        cmocka_unit_test(each_best_move_in_huge_nim_shortens_the_distance_by_one),
        cmocka_unit_test(a_distance_out_of_reach_is_refused_before_the_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
