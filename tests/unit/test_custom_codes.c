// Rules that are a subtraction set or an octal code in other words, against the same rules taken move by
// move.
#include "custom_support.h"
#include "plain_rules.h"
#include "plain_search.h"
#include "plain_value.h"

#include "rules/program.h"

#include "grundy/analysis.h"

enum { ROUNDS = 600 };

// Many are just short of being a code.
static const char *random_rule(Job *job) {
    const char *takes = PICK("1..1", "1..2", "2..3", "[3, 1]", "takes", "[2]", "2..5");
    const char *whole =
        PICK("", "", "", " if n > t", " if n == t", " if n > 4", " if n != 2", " if n >= t", " if t % 2");
    const char *parts = PICK("", "", "", " if a > 0", " if a <= n-t-a", " if a > 0 && n-t-a > 0", " if a > 1",
                             " if a != n-t-a", " if a == 0 || a == n-t", " if a % 2 == 0");
    const char *rules[] = {
        text_format(job, "(n) -> (n-t) for t in %s%s", takes, whole),
        text_format(job, "(n) -> (n-t) for t in %s%s",
                    PICK("1..n", "3..70", "1..min(n, 60)", "2..n", "1..n/2"), whole),
        text_format(job, "(n) -> (r) for r in %s", PICK("n-90..n-7", "0..n-1", "max(n-3, 0)..n-1", "1..n-1")),
        text_format(job, "(n) -> (n-t) for t in 1..20 if %s",
                    PICK("is_prime(t)", "t*t < 30", "t % 3 == 1", "t & n")),
        text_format(job, "(n) -> () for t in %s if n %s t", takes, PICK("==", "<=")),
        text_format(job, "(n) -> (a)+(n-t-a) for t in %s%s for a in 0..n-t%s", takes, whole, parts),
        text_format(job, "(n) -> (n-t-a)+(a) for a in 0..n for t in %s%s%s", takes, whole, parts),
        text_format(job, "(n) -> (a)+(b) for t in %s for a in 0..(n-t)/2 let b = n-t-a%s", takes, parts),
        text_format(job, "(n) -> (a)+(n-a) for a in %s", PICK("1..n-1", "1..n/2", "2..n-2")),
        text_format(job, "(n) -> (max(a-%s, 0))+(max(n-a-1, 0)) for a in 1..n", PICK("1", "2")),
        text_format(job, "(n) -> (a)+(b)+(n-t-a-b) for t in [%s] for a in %s..n for b in %s..n-t-a%s",
                    PICK("1", "2"), PICK("0", "1"), PICK("0", "1", "a"), PICK("", " if n-t-a-b > 0")),
    };
    return rules[random_below(COUNT(rules))];
}

typedef struct {
    const char *text;
    const Rules *rules, *plain;
} Twin;

static Twin random_twin(Job *job) {
    for (;;) {
        Datum texts = datum_list(job, 1 + random_below(2));
        for (size_t i = 0; i < texts.count; i++)
            texts.items[i] = datum_text(random_rule(job));
        Datum takes = datum_ints(job, (Int[]){int_of(4), int_of(1), int_of(3)}, 3);
        Datum fields = RECORD(job, {"rules", texts}, {"constants", RECORD(job, {"takes", takes})});
        const Rules *rules = game_compile(job, game_named("custom"), fields, "");
        if (rules->standard != rules)
            return (Twin){text_format(job, "%s; %s", texts.items[0].text, texts.items[texts.count - 1].text),
                          rules, plain_rules(job, rules->game, fields)};
    }
}

static void check(bool holds, const Twin *twin, const char *what, int64_t heap) {
    if (!holds)
        fail_msg("%s: %s at %lld", twin->text, what, (long long)heap);
}

static bool is_same_move(const Move *a, const Move *b) {
    for (size_t i = 0; i < MOVE_WIDTH; i++)
        if (i != 1 && !int_equal(a->at[i], b->at[i])) // the second only notes how the move was reached
            return false;
    return true;
}

static void check_reaching(Job *job, const Twin *twin, PlainValues *known, int64_t heap, int64_t target) {
    Ranks ranks = {0};
    Move found;
    assert_true(piece_reaching(job, twin->rules, HEAP(heap), int_of(target), &ranks));
    bool is_found = piece_find_move(job, twin->rules, HEAP(heap), int_of(target), &found);
    int64_t hits = 0, rank = 0;
    for (Move move = {0}; piece_next(job, twin->plain, HEAP(heap), &move); rank++) {
        if (plain_value_after(job, known, HEAP(heap), &move) != target)
            continue;
        check(hits > 0 || (is_found && is_same_move(&found, &move)), twin, "the first move", heap);
        check(int_less(int_of(hits), ranks.count) && int_is(ranks_member(job, &ranks, int_of(hits)), rank),
              twin, "a rank", heap);
        hits++;
    }
    check(int_is(ranks.count, hits) && is_found == (hits > 0), twin, "the count", heap);
}

JOB_TEST(values_and_the_moves_to_them_are_those_of_plain_search) {
    for (int round = 0; round < ROUNDS / 3; round++) {
        JobMark mark = job_mark(job);
        Twin twin = random_twin(job);
        PlainValues *known = plain_values_create(job, twin.plain);
        int64_t most = twin.rules->program->result_rows == 3 ? 30 : round % 4 ? 100 : 300;
        for (int64_t heap = 0; heap <= most; heap++)
            check(grundy_of(job, twin.rules->standard, HEAP(heap)) == plain_value(job, known, HEAP(heap)),
                  &twin, "the value", heap);
        for (int i = 0; i < 6; i++) {
            int64_t heap = random_between(i < 2 ? 0 : most / 2, most);
            check_reaching(job, &twin, known, heap,
                           random_between(0, plain_value(job, known, HEAP(heap)) + 2));
        }
        job_rewind(job, mark);
    }
}

static void check_position(Job *job, const Twin *twin, Pieces heaps, bool misere, bool with_distance) {
    Position position = {&(Part){twin->rules, heaps, .origin = ""}, 1, .misere = misere};
    Position plain = {&(Part){twin->plain, heaps, .origin = ""}, 1, .misere = misere};
    PlainSearch search;
    assert_true(plain_search(job, &plain, 1 << 20, &search));
    int64_t heap = heaps.numbers[0].word;
    Analysis analysis =
        analysis_create_with(job, &position, (Omit){random_below(2)}, (Extras){with_distance});
    check(analysis.verdict == plain_verdict(job, &search, &plain), twin, "the verdict", heap);
    check(!with_distance ||
              analysis_distance(job, &analysis, NULL).word == plain_distance(job, &search, &plain),
          twin, "the distance", heap);
    size_t count;
    const Play *plays = plain_plays(job, &plain, &count);
    Play best;
    bool has_best = strategy_winning_move(job, &analysis, &best);
    for (const Play *play = plays; play < plays + count; play++) {
        Position after = plain_after(job, &plain, play);
        bool wins = plain_verdict(job, &search, &after) == VERDICT_LOSE;
        check(wins == (analysis_score(job, &analysis, play).for_mover == VERDICT_WIN), twin, "a score", heap);
        if (!wins || (with_distance &&
                      plain_distance(job, &search, &after) + 1 != plain_distance(job, &search, &plain)))
            continue;
        check(has_best && place_equal(best.place, play->place) && is_same_move(&best.move, &play->move), twin,
              with_distance ? "the quickest win" : "the winning move", heap);
        break;
    }
}

JOB_TEST(positions_are_decided_as_by_plain_search) {
    for (int round = 0; round < ROUNDS; round++) {
        JobMark mark = job_mark(job);
        Twin twin = random_twin(job);
        Pieces heaps = pieces_create(job, 1 + random_below(2), 1);
        for (size_t i = 0; i < heaps.count; i++)
            heaps.numbers[i] =
                int_of(random_between(0, (twin.rules->program->splits ? 13 : 120) / (int64_t)(i * 3 + 1)));
        check_position(job, &twin, heaps, random_below(2), random_below(3) == 0);
        job_rewind(job, mark);
    }
}

JOB_TEST(usual_spellings_are_recognised) {
    static const char *const spellings[][2] = {
        {"(n) -> (k) for k in 0..n-1", "nim"},
        {"(n) -> (n-k) for k in takes if k <= n", "subtraction"},
        {"(n) -> (n-k) for k in 1..100 if is_prime(k)", "subtraction"},
        {"(n) -> (n-k) for k in 1..3 if n > k", "octal"},
        {"(n) -> (a)+(b) for a in 0..n for b in 0..a if a + b == n - 2", "octal"},
        {"(n) -> (max(i-2,0))+(max(n-i-1,0)) for i in 1..n", "octal"},
        {"(n) -> (a)+(b)+(n-a-b) for a in 1..n for b in a..n-a-1", "octal"},
        {"(n) -> (a)+(n-a) for a in 1..n-1 if 2*a != n", "custom"},
        {"(n) -> (n-1) if 1/(n-9) < 2", "custom"},
    };
    for (size_t i = 0; i < COUNT(spellings); i++)
        assert_string_equal(compile_lines(job, spellings[i][0])->standard->game->name, spellings[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_and_the_moves_to_them_are_those_of_plain_search),
        cmocka_unit_test(positions_are_decided_as_by_plain_search),
        cmocka_unit_test(usual_spellings_are_recognised),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
