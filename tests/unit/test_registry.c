// Every shortcut of every game, against the same game with its shortcuts taken away.
#include "samples.h"

#include "grundy/buffer.h"
#include "grundy/moves.h"
#include "grundy/piece.h"
#include "grundy/table.h"

#include <string.h>

enum { ROUNDS = 60 };

static Game without_shortcuts(const Game *game) {
    return (Game){.name = game->name,
                  .index_field = game->index_field,
                  .table_axes = game->table_axes,
                  .compile = game->compile,
                  .place = game->place,
                  .show = game->show,
                  .next = game->next,
                  .leaves = game->leaves,
                  .describe = game->describe,
                  .show_piece = game->show_piece};
}

typedef struct {
    Rules *fast, *plain;
    Piece piece;
    const Move *moves;
    size_t move_count;
} Subject;

static void check_pieces(Job *job, int64_t size, void (*check)(Job *job, const Subject *subject)) {
    for (const Game *const *game = games; *game; game++) {
        Game plain = without_shortcuts(*game);
        for (int round = 0; round < ROUNDS; round++) {
            JobMark mark = job_mark(job);
            Datum fields =
                sample_fields(job, *game, (SampleLimits){.size = round % 4 ? size / 8 : size, .pieces = 2});
            Part part = part_from_fields(job, *game, fields);
            Subject subject = {.fast = part.rules, .plain = game_compile(job, &plain, fields)};
            for (size_t i = 0; i < part.pieces.count; i++) {
                subject.piece = pieces_get(part.pieces, i);
                Buffer *moves = buffer_create(job);
                for (Move move = {0}; plain.next(job, subject.plain, subject.piece, &move);)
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

static void check_values(Job *job, const Subject *subject) {
    Value value = piece_value(job, subject->fast, subject->piece);
    assert_int_equal(value.kind, VALUE_FINITE);
    assert_ints_equal(job, value.grundy, piece_value(job, subject->plain, subject->piece).grundy);
    for (size_t i = 0; i < subject->move_count; i++)
        assert_ints_equal(
            job, piece_value_after(job, subject->fast, subject->piece, value, &subject->moves[i]).grundy,
            piece_value_after(job, subject->plain, subject->piece, value, &subject->moves[i]).grundy);
}

JOB_TEST(values_are_the_mex_of_the_options) {
    check_pieces(job, 200, check_values);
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
    Ranks fast = {0}, first = {.first_only = true}, plain = {0};
    assert_true(piece_reaching(job, subject->fast, subject->piece, target, &fast));
    assert_true(piece_reaching(job, subject->fast, subject->piece, target, &first));
    assert_true(piece_reaching(job, subject->plain, subject->piece, target, &plain));
    assert_ints_equal(job, fast.count, plain.count);
    for (Int index = int_of(0); int_less(index, plain.count); index.word++)
        assert_int_equal(ranks_member(job, &fast, index).word, ranks_member(job, &plain, index).word);
    assert_int_equal(int_is(first.count, 0), int_is(plain.count, 0));
    if (!int_is(plain.count, 0))
        assert_int_equal(ranks_member(job, &first, int_of(0)).word,
                         ranks_member(job, &plain, int_of(0)).word);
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
    Game plain = without_shortcuts(game);
    Datum fields = RECORD(job, {"code", datum_text("lasker")});
    Int heap = int_of(0);
    Subject subject = {.fast = game_compile(job, game, fields),
                       .plain = game_compile(job, &plain, fields),
                       .piece = {.at = &heap, .width = 1}};
    for (; heap.word < 70; heap.word++)
        for (int64_t target = 0; target < heap.word + 4; target++)
            check_target(job, &subject, int_of(target));
}

static void check_slowest(Job *job, const Subject *subject) {
    if (subject->move_count == 0)
        return;
    Move slowest;
    piece_slowest(job, subject->fast, subject->piece, &slowest);
    Datum chosen = describe(job, subject, &slowest);
    bool is_legal = false;
    for (size_t i = 0; i < subject->move_count; i++) {
        Datum other = describe(job, subject, &subject->moves[i]);
        is_legal |= strcmp(datum_text_in_full(job, other), datum_text_in_full(job, chosen)) == 0;
        assert_true(datum_get(chosen, "take").word <= datum_get(other, "take").word);
    }
    assert_true(is_legal);
}

JOB_TEST(the_slowest_move_is_legal_and_takes_least) {
    check_pieces(job, 40, check_slowest);
}

// Some of a move's fields, perhaps with one number changed so that it may no longer be a move.
static Datum vary_claim(Job *job, Datum move) {
    Datum claim = {.kind = DATUM_RECORD, .members = JOB_ARRAY(job, Member, move.count)};
    for (size_t i = 0; i < move.count; i++) {
        if (random_below(3) == 0)
            continue;
        Datum *number = &claim.members[claim.count].value;
        claim.members[claim.count++] = move.members[i];
        while (number->kind == DATUM_LIST)
            number = &number->items[random_below(number->count)];
        if (number->kind == DATUM_WORD && random_below(4) == 0)
            number->word = random_between(0, number->word + 2);
    }
    return claim;
}

static Matches matches_under(Job *job, Rules *rules, Piece piece, Datum claim) {
    Part part = {.rules = rules, .pieces = {.numbers = (Int *)piece.at, .count = 1, .width = piece.width}};
    Matches matches = {0};
    matches_gather(job, &(Position){.parts = &part, .part_count = 1}, 0, claim, &matches);
    return matches;
}

static void check_proposals(Job *job, const Subject *subject) {
    for (size_t attempt = 0; attempt < 20 && subject->move_count > 0; attempt++) {
        const Move *move = &subject->moves[random_below(subject->move_count)];
        assert_int_equal(
            matches_under(job, subject->fast, subject->piece, describe(job, subject, move)).count, 1);
        Datum claim = vary_claim(job, describe(job, subject, move));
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

static int64_t plain_heap_value(Job *job, const Subject *subject, int64_t heap) {
    return piece_value(job, subject->plain, (Piece){.at = &(Int){.word = heap}, .width = 1}).grundy.word;
}

static bool repeats_from(Job *job, const Subject *subject, int64_t start, int64_t period, int64_t saltus) {
    for (int64_t heap = start; heap < start + 2 * period + 30; heap++)
        if (plain_heap_value(job, subject, heap + period) != plain_heap_value(job, subject, heap) + saltus)
            return false;
    return true;
}

static void check_period(Job *job, const Subject *subject) {
    if (subject->fast->table_axes != 1)
        return;
    PeriodReport report = period_report(job, subject->fast, int_of(100));
    if (report.status != PERIOD_PROVED)
        return;
    int64_t preperiod = report.period.preperiod.word, period = report.period.period.word,
            saltus = report.period.saltus.word;
    assert_true(repeats_from(job, subject, preperiod, period, saltus));
    assert_true(repeats_from(job, subject, 110, period, saltus));
    assert_false(preperiod > 0 && repeats_from(job, subject, preperiod - 1, period, saltus));
    for (int64_t shorter = 1; shorter < period; shorter++)
        assert_false(period % shorter == 0 &&
                     repeats_from(job, subject, preperiod, shorter, saltus * shorter / period));
}

JOB_TEST(proved_periods_hold_and_are_least) {
    check_pieces(job, 8, check_period);
}

static void collect_piece(Job *job, void *buffer, Piece piece) {
    for (size_t i = 0; i < piece.width; i++)
        *BUFFER_PUSH((Buffer *)buffer, int64_t) = piece.at[i].word;
}

static void check_losing(Job *job, const Subject *subject) {
    size_t axes = subject->fast->table_axes;
    if (axes == 0 || axes > 2)
        return;
    Int from[2] = {0};
    for (size_t i = 0; i < axes; i++)
        from[i] = int_of(random_below(2) ? random_between(0, subject->piece.at[i].word) : 0);
    Datum lists[2];
    for (size_t i = 0; i < 2; i++) {
        Buffer *numbers = buffer_create(job);
        TableRange range = {
            .rules = i ? subject->fast : subject->plain, .from = {from, axes}, .to = subject->piece};
        table_visit_losing(job, range, (PieceSink){.accept = collect_piece, .context = numbers});
        lists[i] = list_of_words(job, BUFFER_ITEMS(numbers, int64_t), BUFFER_COUNT(numbers, int64_t));
    }
    assert_data_equal(job, lists[0], lists[1]);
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
