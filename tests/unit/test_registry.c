// Every shortcut of every game, against plain search or the same game with its shortcuts taken away.
#include "plain_rules.h"
#include "plain_value.h"
#include "samples.h"

#include "grundy/buffer.h"
#include "grundy/moves.h"
#include "grundy/questions.h"
#include "grundy/table.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 60 };

typedef struct {
    const Rules *fast, *plain;
    PlainValues *values;
    Piece piece;
    const Move *moves;
    size_t move_count;
} Subject;

static void check_pieces(Job *job, int64_t size, void (*check)(Job *job, const Subject *subject)) {
    for (const Game *const *game = games; *game; game++) {
        for (int round = 0; round < ROUNDS; round++) {
            JobMark mark = job_mark(job);
            Datum fields =
                sample_fields(job, *game, (SampleLimits){.size = round % 4 ? size / 8 : size, .pieces = 2});
            Part part = part_from_fields(job, *game, fields);
            Subject subject = {.fast = part.rules, .plain = plain_rules(job, *game, fields)};
            subject.values = plain_values_create(job, subject.plain);
            for (size_t i = 0; i < part.pieces.count; i++) {
                subject.piece = pieces_get(part.pieces, i);
                Buffer *moves = buffer_create(job);
                for (Move move = {0}; (*game)->next(job, subject.plain, subject.piece, &move);)
                    *BUFFER_PUSH(moves, Move) = move;
                subject.moves = BUFFER_ITEMS(moves, Move);
                subject.move_count = BUFFER_COUNT(moves, Move);
                check(job, &subject);
            }
            job_rewind(job, mark);
        }
    }
}

static Datum describe(Job *job, const Subject *subject, const Move *move) {
    return subject->fast->game->describe(job, subject->fast, subject->piece, move);
}

static bool data_equal(Datum a, Datum b) {
    if (a.kind != b.kind || a.count != b.count)
        return false;
    if (a.kind != DATUM_LIST && a.kind != DATUM_RECORD)
        return a.kind == DATUM_TEXT ? strcmp(a.text, b.text) == 0 : a.word == b.word;
    for (size_t i = 0; i < a.count; i++)
        if (a.kind == DATUM_LIST ? !data_equal(a.items[i], b.items[i])
                                 : !data_equal(a.members[i].value, b.members[i].value))
            return false;
    return true;
}

static bool is_legal(Job *job, const Subject *subject, const Move *move) {
    Datum wanted = describe(job, subject, move);
    for (Move other = {0}; piece_next(job, subject->plain, subject->piece, &other);) {
        JobMark mark = job_mark(job);
        bool is_same = data_equal(describe(job, subject, &other), wanted);
        job_rewind(job, mark);
        if (is_same)
            return true;
    }
    return false;
}

static void check_values(Job *job, const Subject *subject) {
    int64_t expected = plain_value(job, subject->values, subject->piece);
    // This comes first, so that no table of values is at hand to answer it.
    assert_int_equal(value_verdict(piece_compare(job, subject->fast, subject->piece, int_of(0))),
                     expected == 0 ? VERDICT_LOSE : VERDICT_WIN);
    Value value = piece_value(job, subject->fast, subject->piece);
    assert_int_equal(value.kind, VALUE_FINITE);
    assert_ints_equal(job, value.grundy, int_of(expected));
    for (size_t i = 0; i < subject->move_count; i++)
        assert_ints_equal(
            job, piece_value_after(job, subject->fast, subject->piece, value, &subject->moves[i]).grundy,
            int_of(plain_value_after(job, subject->values, subject->piece, &subject->moves[i])));
}

// The search that values a game without shortcuts.
static void check_default_value(Job *job, const Subject *subject) {
    assert_ints_equal(job, piece_value(job, subject->plain, subject->piece).grundy,
                      int_of(plain_value(job, subject->values, subject->piece)));
}

JOB_TEST(values_are_the_mex_of_the_options) {
    check_pieces(job, 200, check_values);
    check_pieces(job, 40, check_default_value);
}

static void check_ranks(Job *job, const Subject *subject) {
    assert_ints_equal(job, piece_count(job, subject->fast, subject->piece),
                      int_of((int64_t)subject->move_count));
    Walk walk = {.rules = subject->fast, .piece = subject->piece};
    for (size_t rank = random_below(3); rank < subject->move_count; rank += 1 + random_below(5)) {
        walk_to(job, &walk, int_of((int64_t)rank));
        assert_data_equal(job, describe(job, subject, &walk.move),
                          describe(job, subject, &subject->moves[rank]));
    }
}

JOB_TEST(counting_and_seeking_agree_with_stepping) {
    check_pieces(job, 200, check_ranks);
}

static void check_target(Job *job, const Subject *subject, Int target) {
    Ranks all = {0}, first = {.first_only = true};
    assert_true(piece_reaching(job, subject->fast, subject->piece, target, &all));
    assert_true(piece_reaching(job, subject->fast, subject->piece, target, &first));
    Move found, move = {0};
    bool is_found = piece_find_move(job, subject->fast, subject->piece, target, &found);
    int64_t count = 0;
    for (int64_t rank = 0; piece_next(job, subject->plain, subject->piece, &move); rank++) {
        if (!int_is(target, plain_value_after(job, subject->values, subject->piece, &move)))
            continue;
        assert_true(is_found && count < all.count.word && first.count.word > 0);
        assert_int_equal(ranks_member(job, &all, int_of(count)).word, rank);
        if (count++ == 0)
            assert_int_equal(ranks_member(job, &first, int_of(0)).word, rank);
    }
    assert_ints_equal(job, all.count, int_of(count));
    assert_int_equal(int_is(first.count, 0), count == 0);
    assert_int_equal(is_found, count > 0);
    if (is_found) {
        assert_true(is_legal(job, subject, &found));
        assert_true(int_is(target, plain_value_after(job, subject->values, subject->piece, &found)));
    }
}

static void check_reaching(Job *job, const Subject *subject) {
    int64_t value = piece_value(job, subject->fast, subject->piece).grundy.word;
    for (int64_t target = 0; target < 2 * value + 6; target += target < 12 ? 1 : random_between(1, 9)) {
        JobMark mark = job_mark(job);
        check_target(job, subject, int_of(target));
        job_rewind(job, mark);
    }
    check_target(job, subject, power_of_ten(job, 30));
}

// Heaps this large are well past the proofs of many codes' periods.
JOB_TEST(the_moves_that_reach_a_value_are_those_a_scan_finds) {
    check_pieces(job, 360, check_reaching);
}

// Its splits change order only at a few heaps and values, which random ones seldom meet.
JOB_TEST(laskers_nim_reaches_every_value_from_every_small_heap) {
    const Game *game = game_named("octal");
    Datum fields = RECORD(job, {"code", datum_text("lasker")});
    Int heap = int_of(0);
    Subject subject = {.fast = game_compile(job, game, fields, ""),
                       .plain = plain_rules(job, game, fields),
                       .piece = piece_of(&heap, 1)};
    subject.values = plain_values_create(job, subject.plain);
    for (; heap.word < 70; heap.word++)
        for (int64_t target = 0; target < heap.word + 4; target++)
            check_target(job, &subject, int_of(target));
}

// What the move's own description says that it takes, or else what the single heap loses.
static bool stones_taken(Job *job, const Subject *subject, const Move *move, int64_t *stones) {
    Datum described = describe(job, subject, move), take = datum_get(described, "take"),
          takes = datum_get(described, "takes");
    *stones = take.word;
    for (size_t i = 0; i < takes.count; i++)
        *stones += takes.items[i].word;
    if (take.kind != DATUM_NULL || takes.kind != DATUM_NULL)
        return true;
    if (!subject->fast->game->leaves_field || piece_width(subject->piece) != 1)
        return false;
    Pieces leaves = subject->fast->game->leaves(job, subject->fast, subject->piece, move);
    *stones = subject->piece.at[0].word;
    for (size_t i = 0; i < leaves.count; i++)
        *stones -= leaves.numbers[i].word;
    return true;
}

// Games without stones have their own measures, which the oracle's modules state and check.
static void check_slowest(Job *job, const Subject *subject) {
    if (subject->move_count == 0)
        return;
    SlowMove slowest = piece_slowest(job, subject->fast, subject->piece);
    assert_true(is_legal(job, subject, &slowest.move));
    int64_t least, other;
    if (!subject->fast->game->slowest || !stones_taken(job, subject, &slowest.move, &least)) {
        assert_int_equal(slowest.stones.word, 1);
        return;
    }
    assert_int_equal(slowest.stones.word, least);
    for (size_t i = 0; i < subject->move_count; i++)
        assert_true(stones_taken(job, subject, &subject->moves[i], &other) && least <= other);
}

JOB_TEST(the_slowest_move_is_legal_and_takes_least) {
    check_pieces(job, 40, check_slowest);
}

// Some of a move's fields, perhaps with one number changed so that it may no longer be a move.
static Datum vary_claim(Job *job, const Field *fields, Datum move) {
    Datum claim = {.kind = DATUM_RECORD, .members = JOB_ARRAY(job, Member, move.count)};
    for (size_t i = 0; i < move.count; i++) {
        if (random_below(3) == 0)
            continue;
        Datum *number = &claim.members[claim.count].value;
        claim.members[claim.count++] = move.members[i];
        while (number->kind == DATUM_LIST && number->count > 0)
            number = &number->items[random_below(number->count)];
        if (number->kind == DATUM_WORD && random_below(4) == 0)
            number->word = random_between(0, number->word + 2);
        Datum value = move.members[i].value;
        for (const Field *field = fields; field->name; field++)
            if (strcmp(field->name, move.members[i].name) == 0 && field->shape->is_unordered)
                qsort(value.items, value.count, sizeof(Datum), datum_order); // as the reader would
    }
    return claim;
}

static Matches matches_under(Job *job, const Rules *rules, Piece piece, Datum claim) {
    Part part = {.rules = rules, .pieces = piece_alone(piece)};
    Matches matches = {0};
    matches_gather(job, &(Position){.parts = &part, .part_count = 1}, 0, claim, &matches);
    return matches;
}

static void check_proposals(Job *job, const Subject *subject) {
    for (size_t attempt = 0; attempt < 20 && subject->move_count > 0; attempt++) {
        const Move *move = &subject->moves[random_below(subject->move_count)];
        assert_int_equal(
            matches_under(job, subject->fast, subject->piece, describe(job, subject, move)).count, 1);
        Datum claim = vary_claim(job, subject->fast->game->move_fields, describe(job, subject, move));
        Matches fast = matches_under(job, subject->fast, subject->piece, claim);
        Matches plain = matches_under(job, subject->plain, subject->piece, claim);
        if (fast.count != plain.count)
            fail_msg("%s: %s fits %zu moves, not %zu", subject->fast->game->name, datum_brief(job, claim),
                     plain.count, fast.count);
        if (fast.count == 1)
            assert_data_equal(job, describe(job, subject, &fast.plays[0].move),
                              describe(job, subject, &plain.plays[0].move));
        if (fast.count == 0)
            assert_non_null(fast.objection);
    }
}

JOB_TEST(a_described_move_fits_what_a_scan_says_it_fits) {
    check_pieces(job, 40, check_proposals);
}

typedef struct {
    const Subject *subject;
    bool only_losing;
    PeriodReport report;
} PeriodAttempt;

static int64_t plain_heap_value(Job *job, const PeriodAttempt *attempt, int64_t heap) {
    int64_t value = plain_value(job, attempt->subject->values, piece_of(&(Int){.word = heap}, 1));
    return attempt->only_losing ? value != 0 : value;
}

static bool repeats_from(Job *job, const PeriodAttempt *attempt, int64_t start, int64_t period,
                         int64_t saltus) {
    for (int64_t heap = start; heap < start + 2 * period + 30; heap++)
        if (plain_heap_value(job, attempt, heap + period) != plain_heap_value(job, attempt, heap) + saltus)
            return false;
    return true;
}

static void attempt_period(Job *job, void *context) {
    PeriodAttempt *attempt = context;
    attempt->report = period_report(job, attempt->subject->fast, piece_of((const Int[]){int_of(100)}, 1),
                                    attempt->only_losing);
}

static const char *const games_with_periods[] = {"nim", "subtraction", "octal", "custom", "coins"};
static size_t periods_proved[sizeof games_with_periods / sizeof *games_with_periods][2];

static void check_period(Job *job, const Subject *subject) {
    if (subject->fast->table_axes != 1)
        return;
    PeriodAttempt attempt = {subject, random_below(2)};
    if (!job_try(job, attempt_period, &attempt)) {
        assert_string_equal(job->error.reason, "value"); // some rules for coins double the value at each head
        return;
    }
    PeriodReport report = attempt.report;
    if (report.status != PERIOD_PROVED)
        return;
    for (size_t i = 0; i < sizeof periods_proved / sizeof *periods_proved; i++)
        periods_proved[i][attempt.only_losing] += subject->fast->game == game_named(games_with_periods[i]);
    int64_t preperiod = report.period.preperiod.word, period = report.period.period.word,
            saltus = report.period.saltus.word;
    assert_true(repeats_from(job, &attempt, preperiod, period, saltus));
    assert_true(repeats_from(job, &attempt, 110, period, saltus));
    assert_false(preperiod > 0 && repeats_from(job, &attempt, preperiod - 1, period, saltus));
    for (int64_t shorter = 1; shorter < period; shorter++)
        assert_false(period % shorter == 0 &&
                     repeats_from(job, &attempt, preperiod, shorter, saltus * shorter / period));
}

JOB_TEST(proved_periods_hold_and_are_least) {
    check_pieces(job, 30, check_period);
    for (size_t i = 0; i < sizeof periods_proved / sizeof *periods_proved; i++)
        if (!periods_proved[i][false] || !periods_proved[i][true])
            fail_msg("no period was proved for %s", games_with_periods[i]);
}

static void collect_piece(Job *job, void *buffer, Piece piece) {
    for (size_t i = 0; i < piece_width(piece); i++)
        *BUFFER_PUSH((Buffer *)buffer, int64_t) = piece.at[i].word;
}

static void check_losing(Job *job, const Subject *subject) {
    size_t axes = subject->fast->table_axes;
    if (axes == 0 || axes > 2 || piece_width(subject->piece) != axes)
        return;
    Int from[2] = {0};
    for (size_t i = 0; i < axes; i++)
        from[i] = int_of(random_below(2) ? random_between(0, subject->piece.at[i].word) : 0);
    Buffer *listed = buffer_create(job), *expected = buffer_create(job);
    TableRange range = {.rules = subject->fast, .from = piece_of(from, axes), .to = subject->piece};
    table_visit_losing(job, range, (PieceSink){.accept = collect_piece, .context = listed});
    for (Int cell[2] = {from[0]}; !int_less(range.to.at[0], cell[0]); cell[0].word++)
        for (cell[1] = from[1]; cell[1].word <= (axes == 2 ? range.to.at[1].word : 0); cell[1].word++)
            if (plain_value(job, subject->values, piece_of(cell, axes)) == 0)
                collect_piece(job, expected, piece_of(cell, axes));
    assert_data_equal(job, list_of_words(job, BUFFER_ITEMS(listed, int64_t), BUFFER_COUNT(listed, int64_t)),
                      list_of_words(job, BUFFER_ITEMS(expected, int64_t), BUFFER_COUNT(expected, int64_t)));
}

JOB_TEST(lists_of_losing_pieces_are_those_a_scan_finds) {
    check_pieces(job, 200, check_losing);
}

JOB_TEST(a_shown_position_is_placed_again_unchanged) {
    for (int round = 0; round < 10 * ROUNDS; round++) {
        const Game *game = random_game();
        Datum fields = sample_fields(job, game, (SampleLimits){.size = 20, .pieces = 3, .cycles = true});
        Part part = part_from_fields(job, game, fields);
        Pieces again =
            game->place(job, part.rules, datum_join(job, game->show(job, part.rules, part.pieces), fields));
        assert_data_equal(job, pieces_show(job, part.rules, again),
                          pieces_show(job, part.rules, part.pieces));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_the_mex_of_the_options),
        cmocka_unit_test(counting_and_seeking_agree_with_stepping),
        cmocka_unit_test(the_moves_that_reach_a_value_are_those_a_scan_finds),
        cmocka_unit_test(laskers_nim_reaches_every_value_from_every_small_heap),
        cmocka_unit_test(the_slowest_move_is_legal_and_takes_least),
        cmocka_unit_test(a_described_move_fits_what_a_scan_says_it_fits),
        cmocka_unit_test(proved_periods_hold_and_are_least),
        cmocka_unit_test(lists_of_losing_pieces_are_those_a_scan_finds),
        cmocka_unit_test(a_shown_position_is_placed_again_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
