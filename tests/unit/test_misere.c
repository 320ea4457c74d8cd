// Misère play by theorem and by quotient, against plain search; and the search itself on long pieces.
#include "plain_search.h"
#include "samples.h"

#include "grundy/moves.h"
#include "grundy/table.h"

#include "methods/whole/runs.h"
#include "methods/whole/search.h"

enum { MAX_POSITIONS = 1500 };

static Datum random_heaps(Job *job, size_t most_heaps, int64_t largest) {
    Datum heaps = datum_list(job, 1 + random_below(most_heaps));
    for (size_t i = 0; i < heaps.count; i++)
        heaps.items[i] = datum_word(random_between(0, largest));
    return heaps;
}

static Part part_of(Job *job, const char *game, Datum fields) {
    return part_from_fields(job, game_named(game), fields);
}

static Part octal_part(Job *job, const char *code, Datum heaps) {
    return part_of(job, "octal", RECORD(job, {"code", datum_text(code)}, {"heaps", heaps}));
}

static Position misere_sum(Job *job, const Part *parts, size_t count) {
    return (Position){.parts = job_copy(job, parts, count, sizeof(Part)),
                      .part_count = count,
                      .is_sum = count > 1,
                      .misere = true};
}

static Position misere_alone(Job *job, Part part) {
    return misere_sum(job, &part, 1);
}

// `wins` has an entry for each of the position's moves, in order.
static void assert_moves(Job *job, const Analysis *analysis, const bool *wins) {
    const Position *position = analysis->position;
    size_t count, first = 0;
    const Play *plays = plain_plays(job, position, &count);
    for (MoveFilter only = MOVES_WINNING; only <= MOVES_LOSING; only++) {
        MovePage page =
            moves_list(job, position, analysis,
                       (MoveQuery){.only = only, .end.part = position->part_count, .limit = count});
        size_t listed = 0;
        for (size_t i = 0; i < count; i++) {
            if (wins[i] != (only == MOVES_WINNING))
                continue;
            assert_true(listed < page.moves.count);
            Datum entry = page.moves.items[listed++];
            assert_data_equal(job, datum_get(entry, "move"), play_describe(job, position, &plays[i], NULL));
            assert_string_equal(datum_get(entry, "for_mover").text, wins[i] ? "win" : "lose");
        }
        assert_data_equal(job, page.count, datum_size(listed));
    }
    while (first < count && !wins[first])
        first++;
    Play winning;
    assert_int_equal(strategy_winning_move(job, analysis, &winning), first < count);
    if (first < count)
        assert_data_equal(job, play_describe(job, position, &winning, NULL),
                          play_describe(job, position, &plays[first], NULL));
}

// False if the position is too large for plain search, or if its verdict rests on something else.
static bool agrees_by(Job *job, Position position, Basis basis) {
    JobMark mark = job_mark(job);
    PlainSearch plain;
    bool is_checked = plain_search(job, &position, MAX_POSITIONS, &plain);
    if (is_checked) {
        Analysis analysis = analysis_create(job, &position, (Omit){0});
        assert_int_equal(analysis.verdict, plain_verdict(job, &plain, &position));
        size_t count;
        const Play *plays = plain_plays(job, &position, &count);
        bool *wins = JOB_ARRAY(job, bool, count);
        for (size_t i = 0; i < count; i++) {
            Position after = plain_after(job, &position, &plays[i]);
            wins[i] = plain_verdict(job, &plain, &after) == VERDICT_LOSE;
        }
        assert_moves(job, &analysis, wins);
        is_checked = analysis.basis == basis;
    }
    job_rewind(job, mark);
    return is_checked;
}

static Part random_tame_part(Job *job, int64_t largest) {
    static const char *const codes[] = {"0.303", "0.0033", "0.[3]", "0.300[3]", "0.[03]"};
    const Game *game = game_named(random_below(4) ? "subtraction" : "nim");
    if (random_below(5) == 0)
        return octal_part(job, codes[random_below(sizeof codes / sizeof *codes)],
                          random_heaps(job, 2, largest));
    Datum rules = sample_fields(job, game, (SampleLimits){.size = 7, .pieces = 1});
    return part_from_fields(job, game,
                            datum_join(job, RECORD(job, {"heaps", random_heaps(job, 2, largest)}), rules));
}

JOB_TEST(subtraction_games_and_their_sums_follow_fergusons_theorem) {
    size_t checked = 0;
    for (int round = 0; round < 300; round++) {
        size_t count = 1 + (size_t)round % 3;
        int64_t largest = count == 1 ? 24 : 8;
        Part finished = part_of(job, "wythoff", RECORD(job, {"heaps", LIST(job, 0, 0)}));
        Part parts[] = {random_tame_part(job, largest), random_tame_part(job, largest), finished};
        checked += agrees_by(job, misere_sum(job, parts, count), BASIS_MISERE_NIM);
    }
    assert_true(checked >= 250);
}

JOB_TEST(a_heap_past_the_table_is_searched_if_it_is_near_the_end) {
    int64_t take = (int64_t)1 << 40;
    Part part = part_of(
        job, "subtraction",
        RECORD(job, {"set", LIST(job, take, 3 * take + 1)}, {"heaps", LIST(job, 9 * take, 4 * take)}));
    assert_true(agrees_by(job, misere_alone(job, part), BASIS_SEARCH));
}

JOB_TEST(wythoffs_game_follows_its_theorem) {
    for (int64_t a = 0; a <= 11; a++)
        for (int64_t b = a == 0; b <= 11; b++) {
            Datum fields = RECORD(job, {"heaps", LIST(job, a, b)}, {"slack", datum_word(1)});
            assert_true(a + b > 8 ||
                        agrees_by(job, misere_alone(job, part_of(job, "wythoff", fields)), BASIS_SEARCH));
            fields.count = 1;
            assert_true(agrees_by(job, misere_alone(job, part_of(job, "wythoff", fields)), BASIS_LONE_PIECE));
        }
}

JOB_TEST(fibonacci_nim_follows_its_theorem_with_any_factor) {
    for (int round = 0; round < 200; round++) {
        int64_t heap = random_between(1, round < 60 ? 5 : 24), max_take = random_between(0, heap + 1);
        Part part = part_of(job, "fibonacci-nim",
                            RECORD(job, {"heap", datum_word(heap)}, {"max_take", datum_word(max_take)},
                                   {"factor", datum_word(round % 2 ? 2 : random_between(1, 4))}));
        assert_true(agrees_by(job, misere_alone(job, part), max_take > 0 ? BASIS_LONE_PIECE : BASIS_SEARCH));
    }
}

static const char *const proved_codes[] = {"kayles", "0.123", "0.15", "0.75", "0.B", "0.1"};
enum { PROVED_CODES = sizeof proved_codes / sizeof *proved_codes };

JOB_TEST(octal_games_follow_their_quotients) {
    static const char *const others[] = {"0.07", "grundy", "0.6", "0.3F", "4.7", "0.[12]", "lasker"};
    size_t checked = 0;
    for (int round = 0; round < 200; round++) {
        const char *code = round % 2 ? proved_codes[random_below(PROVED_CODES)]
                                     : others[random_below(sizeof others / sizeof *others)];
        Part parts[] = {octal_part(job, code, random_heaps(job, 2, round % 3 ? 9 : 5)),
                        octal_part(job, code, random_heaps(job, 1, 5)),
                        part_of(job, "nim", RECORD(job, {"heaps", LIST(job, 0)}))};
        checked += agrees_by(job, misere_sum(job, parts, round % 3 ? 1 : 3), BASIS_QUOTIENT);
    }
    assert_true(checked >= 140);
}

JOB_TEST(heaps_of_two_octal_games_are_searched) {
    Part parts[] = {octal_part(job, "kayles", LIST(job, 5)), octal_part(job, "0.15", LIST(job, 7))};
    assert_true(agrees_by(job, misere_sum(job, parts, 2), BASIS_SEARCH));
}

// These heaps are past the proof, so their moves are listed by the period and scored one by one.
JOB_TEST(moves_listed_by_a_period_are_those_that_score) {
    for (size_t round = 0; round < 5 * PROVED_CODES; round++) {
        JobMark mark = job_mark(job);
        const char *code = proved_codes[round % PROVED_CODES];
        int64_t heap = strcmp(code, "0.B") == 0 ? random_between(40, 90) : random_between(300, 500);
        Position position = misere_alone(job, octal_part(job, code, LIST(job, heap, random_between(1, 12))));
        Analysis analysis = analysis_create(job, &position, (Omit){0});
        size_t count;
        const Play *plays = plain_plays(job, &position, &count);
        bool *wins = JOB_ARRAY(job, bool, count);
        for (size_t i = 0; i < count; i++) {
            Position after = plain_after(job, &position, &plays[i]);
            wins[i] = analysis_create(job, &after, (Omit){.move = true}).verdict == VERDICT_LOSE;
        }
        assert_moves(job, &analysis, wins);
        job_rewind(job, mark);
    }
}

JOB_TEST(the_winner_of_huge_heaps_always_leaves_a_loss) {
    for (size_t round = 0; round < 8 * PROVED_CODES; round++) {
        Int heaps[] = {random_int(job, 33000), random_int(job, 70), int_of(random_between(0, 9))};
        Position position =
            misere_alone(job, octal_part(job, proved_codes[round % PROVED_CODES], datum_ints(job, heaps, 3)));
        for (int turn = 0; turn < 4 && position_has_move(job, &position); turn++) {
            Analysis analysis = analysis_create(job, &position, (Omit){0});
            assert_int_equal(analysis.basis, BASIS_QUOTIENT);
            Play play = strategy_best_move(job, &analysis);
            Position after = plain_after(job, &position, &play);
            assert_int_equal(analysis_create(job, &after, (Omit){0}).verdict,
                             verdict_opposite(analysis.verdict));
            position = after;
        }
    }
}

// ---- Tables

static void collect(Job *job, void *words, Piece piece) {
    piece_pack(words, PIECE_TUPLE, piece);
}

static void collect_if_lost(Job *job, void *context, const TableCell *cell) {
    const Rules *rules = ((void **)context)[0];
    Part part = {.rules = rules, .pieces = piece_alone(cell->piece)};
    Position position = misere_alone(job, part);
    assert_int_equal(cell->verdict, analysis_create(job, &position, (Omit){0}).verdict);
    if (cell->verdict == VERDICT_LOSE)
        collect(job, ((void **)context)[1], cell->piece);
}

static void assert_losing_as_by_scan(Job *job, const Rules *rules, Piece from, Piece to) {
    TableRange range = {rules, from, to, .misere = true};
    Buffer *listed = buffer_create(job), *scanned = buffer_create(job);
    table_visit_losing(job, range, (PieceSink){collect, listed});
    table_visit(job, range, collect_if_lost, (void *[]){(void *)rules, scanned});
    assert_int_equal(listed->size, scanned->size);
    assert_memory_equal(listed->data, scanned->data, listed->size);
}

JOB_TEST(tables_list_the_pieces_that_lose) {
    const Rules *wythoff = part_of(job, "wythoff", RECORD(job, {"heaps", LIST(job, 0, 0)})).rules;
    for (int round = 0; round < 120; round++) {
        JobMark mark = job_mark(job);
        Int from[2], to[2];
        for (size_t axis = 0; axis < 2; axis++) {
            from[axis] = int_of(random_between(0, 4));
            to[axis] = int_plus(job, from[axis], random_between(0, 9));
        }
        assert_losing_as_by_scan(job, wythoff, piece_of(from, 2), piece_of(to, 2));
        to[0] = int_plus(job, to[0], round % 4 < 2 ? 0 : 300);
        Part part = round % 2 ? random_tame_part(job, 1)
                              : octal_part(job, proved_codes[random_below(PROVED_CODES)], LIST(job, 0));
        assert_losing_as_by_scan(job, part.rules, piece_of(from, 1), piece_of(to, 1));
        job_rewind(job, mark);
    }
}

// ---- The search

typedef struct {
    WholeRoot *root;
    Verdict verdict;
} Asking;

static void ask_root(Job *job, void *context) {
    Asking *asking = context;
    asking->verdict = whole_search_outcome(job, asking->root, NULL).verdict;
}

JOB_TEST(a_search_in_short_turns_ends_with_the_same_verdict) {
    size_t pauses = 0;
    for (int round = 0; round < 40; round++) {
        JobMark mark = job_mark(job);
        Position position = misere_alone(job, octal_part(job, "0.6", random_heaps(job, 2, 14)));
        Asking asking = {.root = whole_search_begin(job, &position, (Objective){.misere = true})};
        for (int64_t effort = 1; !whole_search_within(job, asking.root, effort, true, ask_root, &asking);
             effort += 500)
            pauses++;
        PlainSearch plain;
        assert_true(plain_search(job, &position, SIZE_MAX, &plain));
        assert_int_equal(asking.verdict, plain_verdict(job, &plain, &position));
        job_rewind(job, mark);
    }
    assert_true(pauses > 100);
}

// Each try is a new search, as a new request's would be, and has far less effort than one needs.
JOB_TEST(a_search_goes_on_from_what_earlier_ones_have_archived) {
    enum { EFFORT = 100000 };
    size_t tries = 0;
    for (int64_t heap = 20; heap < 28; heap++) {
        JobMark mark = job_mark(job);
        Position position = misere_alone(job, octal_part(job, "0.6", LIST(job, heap, 5)));
        Asking asking;
        do {
            assert_true(++tries < 1000);
            asking.root = whole_search_begin(job, &position, (Objective){.misere = true});
        } while (!whole_search_within(job, asking.root, EFFORT, false, ask_root, &asking));
        PlainSearch plain;
        assert_true(plain_search(job, &position, SIZE_MAX, &plain));
        assert_int_equal(asking.verdict, plain_verdict(job, &plain, &position));
        asking.root = whole_search_begin(job, &position, (Objective){.misere = true});
        assert_true(whole_search_within(job, asking.root, EFFORT / 10, false, ask_root, &asking));
        asking.root = whole_search_begin(job, &position, (Objective){.misere = true});
        assert_false(whole_search_within(job, asking.root, EFFORT / 10, true, ask_root, &asking));
        job_rewind(job, mark);
    }
    assert_true(tries > 12);
}

JOB_TEST(runs_give_back_the_form) {
    for (int round = 0; round < 300; round++) {
        uint64_t words[40] = {random_below(3)}, step = 0;
        Packed form = {words, 1 + random_below(40)};
        for (size_t i = 1; i < form.length; i++) {
            step = random_below(4) ? step : random_below(3) - 1;
            words[i] = words[i - 1] + step;
        }
        Buffer *out = buffer_create(job);
        runs_pack(out, form);
        Packed again = runs_unpack(job, (Packed){BUFFER_ITEMS(out, uint64_t), BUFFER_COUNT(out, uint64_t)});
        assert_int_equal(again.length, form.length);
        assert_memory_equal(again.words, words, form.length * sizeof *words);
    }
}

// Each position lasts as many moves as it is long, and is stored in a few words whatever its length.
JOB_TEST(a_long_piece_takes_memory_in_proportion_to_its_play) {
    for (size_t length = 1500; length <= 1501; length++) {
        Datum steps = datum_list(job, length), coins = datum_list(job, length);
        for (size_t i = 0; i < length; i++) {
            steps.items[i] = datum_word(i + 1 == length);
            coins.items[i] = datum_size(i + 1);
        }
        Part parts[] = {part_of(job, "staircase", RECORD(job, {"steps", steps})),
                        part_of(job, "strip", RECORD(job, {"coins", coins}))};
        for (size_t i = 0; i < 2; i++) {
            size_t held = job->held;
            Position position = misere_alone(job, parts[i]);
            assert_int_equal(analysis_create(job, &position, (Omit){0}).verdict,
                             length % 2 ? VERDICT_LOSE : VERDICT_WIN);
            assert_true(job->held - held < 1500 * length);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(subtraction_games_and_their_sums_follow_fergusons_theorem),
        cmocka_unit_test(a_heap_past_the_table_is_searched_if_it_is_near_the_end),
        cmocka_unit_test(wythoffs_game_follows_its_theorem),
        cmocka_unit_test(fibonacci_nim_follows_its_theorem_with_any_factor),
        cmocka_unit_test(octal_games_follow_their_quotients),
        cmocka_unit_test(heaps_of_two_octal_games_are_searched),
        cmocka_unit_test(moves_listed_by_a_period_are_those_that_score),
        cmocka_unit_test(the_winner_of_huge_heaps_always_leaves_a_loss),
        cmocka_unit_test(tables_list_the_pieces_that_lose),
        cmocka_unit_test(a_search_goes_on_from_what_earlier_ones_have_archived),
        cmocka_unit_test(a_search_in_short_turns_ends_with_the_same_verdict),
        cmocka_unit_test(runs_give_back_the_form),
        cmocka_unit_test(a_long_piece_takes_memory_in_proportion_to_its_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
