// The solver on random games and sums, normal and misère, with and without cycles, against plain search.
#include "plain_search.h"
#include "samples.h"

#include "grundy/moves.h"

#include <string.h>

enum { ROUNDS = 500, MAX_POSITIONS = 600, LONGEST_GAME = 400 };

typedef struct {
    Position position;
    PlainSearch search;
    Analysis analysis;
    const Play *plays;
    size_t play_count;
} Case;

static Position random_position(Job *job) {
    size_t count = 1 + random_below(3);
    Position position = {.parts = JOB_ARRAY(job, Part, count),
                         .part_count = count,
                         .is_sum = count > 1,
                         .misere = random_below(3) == 0};
    for (size_t i = 0; i < count; i++) {
        const Game *game = random_below(3) ? random_game() : game_named("graph");
        SampleLimits limits = {
            .size = count == 1 ? 8 : 4, .pieces = count == 1 ? 3 : 2, .cycles = random_below(3) > 0};
        position.parts[i] = part_from_fields(job, game, sample_fields(job, game, limits));
    }
    return position;
}

// One memory for all the misère searches, as in a batch: what earlier positions left must change nothing.
static void check_cases(Job *job, void (*check)(Job *job, const Case *sample)) {
    struct WholeSearch *shared = whole_search_create(job);
    size_t verdicts_seen[VERDICT_UNKNOWN] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        JobMark mark = job_mark(job);
        Case sample = {.position = random_position(job)};
        sample.position.search = round % 2 ? shared : NULL;
        if (plain_search(job, &sample.position, MAX_POSITIONS, &sample.search)) {
            sample.analysis = analysis_create(job, &sample.position, (Omit){.values = round % 3 == 0});
            sample.plays = plain_plays(job, &sample.position, &sample.play_count);
            verdicts_seen[sample.analysis.verdict]++;
            check(job, &sample);
        }
        job_rewind(job, mark);
    }
    for (size_t verdict = 0; verdict < VERDICT_UNKNOWN; verdict++)
        assert_true(verdicts_seen[verdict] >= 20);
}

static Verdict plain_score(Job *job, const Case *sample, const Play *play) {
    Position after = plain_after(job, &sample->position, play);
    return verdict_opposite(plain_verdict(job, &sample->search, &after));
}

static void check_verdict(Job *job, const Case *sample) {
    assert_int_equal(sample->analysis.verdict, plain_verdict(job, &sample->search, &sample->position));
    assert_int_equal(sample->analysis.game_over, sample->play_count == 0);
    size_t first = 0;
    while (first < sample->play_count && plain_score(job, sample, &sample->plays[first]) != VERDICT_WIN)
        first++;
    Play winning;
    assert_int_equal(strategy_winning_move(job, &sample->analysis, &winning), first < sample->play_count);
    if (first < sample->play_count && !position_can_cycle(job, &sample->position)) {
        assert_true(place_equal(winning.place, sample->plays[first].place));
        // A position of one piece may have any winning move. The oracle's modules say which games do.
        if (position_rules(&sample->position, winning.place)->game->index_field)
            assert_data_equal(job, play_describe(job, &sample->position, &winning, NULL),
                              play_describe(job, &sample->position, &sample->plays[first], NULL));
    }
    if (sample->play_count > 0) {
        Play best = strategy_best_move(job, &sample->analysis);
        assert_int_equal(plain_score(job, sample, &best), sample->analysis.verdict);
    }
}

JOB_TEST(verdicts_and_chosen_moves_are_right) {
    check_cases(job, check_verdict);
}

static void check_page(Job *job, const Case *sample, MoveQuery query) {
    MovePage page = moves_list(job, &sample->position, &sample->analysis, query);
    size_t passing = 0, listed = 0, offset = (size_t)query.offset.word;
    for (size_t i = 0; i < sample->play_count; i++) {
        Verdict score = plain_score(job, sample, &sample->plays[i]);
        if (query.only != MOVES_ALL && score != (query.only == MOVES_WINNING ? VERDICT_WIN : VERDICT_LOSE))
            continue;
        if (passing++ < offset || listed == query.limit)
            continue;
        assert_true(listed < page.moves.count);
        Datum entry = page.moves.items[listed++];
        assert_data_equal(job, datum_get(entry, "move"),
                          play_describe(job, &sample->position, &sample->plays[i], NULL));
        assert_string_equal(datum_get(entry, "for_mover").text, verdict_name(score));
        Position after = plain_after(job, &sample->position, &sample->plays[i]);
        after.search = NULL;
        Analysis next = analysis_create(job, &after, sample->analysis.omit);
        assert_data_equal(job, datum_get(entry, "grundy_after"), analysis_grundy(&next));
    }
    assert_int_equal(page.moves.count, listed);
    assert_data_equal(job, page.count, datum_size(passing));
    assert_int_equal(page.more, passing > offset + query.limit);
}

static void check_unscored_page(Job *job, const Case *sample, MoveQuery query) {
    MovePage scored = moves_list(job, &sample->position, &sample->analysis, query);
    MovePage unscored = moves_list(job, &sample->position, NULL, query);
    assert_data_equal(job, unscored.count, scored.count);
    assert_int_equal(unscored.more, scored.more);
    assert_int_equal(unscored.moves.count, scored.moves.count);
    for (size_t i = 0; i < scored.moves.count; i++)
        assert_data_equal(job, datum_get(unscored.moves.items[i], "move"),
                          datum_get(scored.moves.items[i], "move"));
}

static void check_pages(Job *job, const Case *sample) {
    for (MoveFilter only = MOVES_ALL; only <= MOVES_LOSING; only++) {
        MoveQuery query = {.only = only, .end.part = sample->position.part_count, .limit = 1000};
        check_page(job, sample, query);
        query.offset = int_of(random_between(0, 6));
        query.limit = random_below(4);
        check_page(job, sample, query);
        if (only == MOVES_ALL)
            check_unscored_page(job, sample, query);
    }
}

JOB_TEST(pages_of_moves_equal_plain_enumeration) {
    check_cases(job, check_pages);
}

// Node 3 can stay where it is, or go to the values 0 and 2. Random graphs seldom have two such exits.
JOB_TEST(moves_beside_an_infinite_value_lose_at_each_of_its_exits) {
    Datum edges = datum_list(job, 6);
    const int64_t ends[][2] = {{1, 0}, {2, 0}, {2, 1}, {3, 3}, {3, 0}, {3, 2}};
    for (size_t i = 0; i < edges.count; i++)
        edges.items[i] = list_of_words(job, ends[i], 2);
    Part parts[] = {
        part_from_fields(job, game_named("split"), RECORD(job, {"heaps", LIST(job, 4)})),
        part_from_fields(job, game_named("graph"), RECORD(job, {"edges", edges}, {"tokens", LIST(job, 3)}))};
    Case sample = {.position = {.parts = parts, .part_count = 2, .is_sum = true}};
    assert_true(plain_search(job, &sample.position, MAX_POSITIONS, &sample.search));
    sample.analysis = analysis_create(job, &sample.position, (Omit){0});
    assert_int_equal(sample.analysis.total.exit_count, 2);
    sample.plays = plain_plays(job, &sample.position, &sample.play_count);
    check_verdict(job, &sample);
    check_pages(job, &sample);
}

// The loser plays at random, or as stubbornly as the server does.
static void check_play_out(Job *job, const Case *sample) {
    if (sample->analysis.verdict != VERDICT_WIN)
        return;
    Position position = sample->position;
    bool stubborn = random_below(2);
    int turn = 0;
    for (size_t count; position_has_move(job, &position); turn++) {
        assert_true(turn < LONGEST_GAME);
        Analysis analysis = analysis_create(job, &position, (Omit){0});
        const Play *plays = plain_plays(job, &position, &count);
        Play play =
            turn % 2 == 0 || stubborn ? strategy_best_move(job, &analysis) : plays[random_below(count)];
        position = plain_after(job, &position, &play);
    }
    assert_int_equal(turn % 2, position.misere ? 0 : 1);
}

JOB_TEST(a_won_position_is_won_against_any_opponent) {
    check_cases(job, check_play_out);
}

static void check_step(Job *job, const Case *sample, Datum step) {
    const char *kind = datum_get(step, "kind").text;
    Place place = {(size_t)datum_get(step, "part").word, (size_t)datum_get(step, "component").word};
    if (datum_get(step, "value").kind != DATUM_NULL)
        assert_data_equal(job, datum_get(step, "value"),
                          value_datum(analysis_value(&sample->analysis, place)));
    if (strcmp(kind, "mex") == 0) {
        Datum values = datum_get(step, "option_values");
        assert_int_equal(mex(job, datum_as_ints(job, values), values.count), datum_get(step, "value").word);
    } else if (strcmp(kind, "xor") == 0) {
        Datum rows = datum_get(step, "rows");
        int64_t total = datum_get(step, "others").word;
        for (size_t i = 0; i < rows.count; i++)
            total ^= datum_get(rows.items[i], "value").word;
        assert_int_equal(total, datum_get(step, "total").word);
        assert_int_equal(total, sample->analysis.total.grundy.word);
    } else if (strcmp(kind, "move") == 0 && sample->analysis.basis == BASIS_VALUES &&
               sample->analysis.total.kind == VALUE_FINITE) {
        assert_int_equal(datum_get(step, "value_before").word ^ datum_get(step, "value_after").word,
                         sample->analysis.total.grundy.word);
    }
}

static void check_explanation(Job *job, const Case *sample) {
    Play play;
    Datum steps =
        explain(job, &sample->analysis, strategy_winning_move(job, &sample->analysis, &play) ? &play : NULL);
    for (size_t i = 0; i < steps.count; i++)
        check_step(job, sample, steps.items[i]);
    assert_string_equal(datum_get(steps.items[steps.count - 1], "verdict").text,
                        verdict_name(sample->analysis.verdict));
}

JOB_TEST(explanations_agree_with_their_answers) {
    check_cases(job, check_explanation);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_and_chosen_moves_are_right),
        cmocka_unit_test(pages_of_moves_equal_plain_enumeration),
        cmocka_unit_test(moves_beside_an_infinite_value_lose_at_each_of_its_exits),
        cmocka_unit_test(a_won_position_is_won_against_any_opponent),
        cmocka_unit_test(explanations_agree_with_their_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
