// Misère quotients against plain search, against their definition, and against an empty cache.
#include "support.h"

#include "grundy/hash.h"
#include "grundy/questions.h"
#include "grundy/quotient.h"
#include "grundy/text.h"

// Enough for any quotient of order 100 or so, and a bound on the time that infinite ones take.
static const uint64_t SMALL_EFFORT = 1 << 21;

static const Rules *octal(Job *job, const char *code) {
    return game_compile(job, game_named("octal"), RECORD(job, {"code", datum_text(code)}), "");
}

static const Rules *subtraction(Job *job, Datum set) {
    return game_compile(job, game_named("subtraction"), RECORD(job, {"set", set}), "");
}

static const Rules *random_octal(Job *job) {
    const char *code = random_below(4) ? "0." : random_below(4) ? "4." : "C.";
    for (int64_t digits = random_between(1, 4); digits > 0; digits--)
        code = text_format(job, "%s%X", code, (unsigned)random_below(random_below(8) ? 8 : 16));
    return octal(job,
                 random_below(8) ? code : text_format(job, "%s[%u]", code, (unsigned)random_between(1, 7)));
}

static const Rules *random_subtraction(Job *job) {
    Int least = int_of(random_between(1, 4));
    switch (random_below(8)) {
    case 0:
        return subtraction(job, RECORD(job, {"min", datum_int(least)},
                                       {"max", datum_word(least.word + random_between(0, 8))}));
    case 1:
        return subtraction(job, RECORD(job, {"powers_of", datum_word(least.word + 1)}));
    case 2:
        return subtraction(job,
                           datum_text((const char *[]){"squares", "primes", "fibonacci"}[random_below(3)]));
    default: {
        Datum members = datum_list(job, random_below(5));
        for (size_t i = 0; i < members.count; i++)
            members.items[i] = datum_word(random_between(1, 9));
        return subtraction(job, members);
    }
    }
}

static const Rules *random_rules(Job *job) {
    return random_below(4) ? random_octal(job) : random_subtraction(job);
}

static Quotient quotient_to(Job *job, const Rules *rules, size_t max_heap, uint64_t effort) {
    return quotient_find(job, rules, int_of((int64_t)max_heap), effort);
}

// ---- Plain search

enum { MAX_HEAPS = 64 };

typedef struct {
    uint16_t heaps[MAX_HEAPS]; // descending, and then zeros
    size_t count;
} Heaps;

static void add_heap(Heaps *position, size_t heap) {
    if (heap == 0)
        return;
    assert_true(position->count < MAX_HEAPS);
    size_t at = position->count++;
    for (; at > 0 && position->heaps[at - 1] < heap; at--)
        position->heaps[at] = position->heaps[at - 1];
    position->heaps[at] = (uint16_t)heap;
}

typedef struct {
    const Rules *rules;
    Quotient quotient;
    Interner seen;
    Buffer *losing;
} Search;

static Search search_create(Job *job, const Rules *rules, Quotient quotient) {
    return (Search){rules, quotient, interner_create(job), buffer_create(job)};
}

// Who wins by the rules alone. The quotient must agree on every position met.
static bool loses(Job *job, Search *search, const Heaps *position) {
    uint32_t number = interner_add(&search->seen, position->heaps, position->count * sizeof *position->heaps);
    if (number < search->losing->size)
        return search->losing->data[number];
    buffer_extend(search->losing, 1);
    bool has_move = false, wins = false;
    Element product = 0;
    for (size_t moved = 0; moved < position->count; moved++) {
        Int size = int_of(position->heaps[moved]);
        Piece heap = piece_of(&size, 1);
        product = quotient_times(&search->quotient, product, quotient_element(job, &search->quotient, size));
        if (moved > 0 && position->heaps[moved - 1] == size.word)
            continue;
        Heaps others = {0};
        for (size_t i = 0; i < position->count; i++)
            add_heap(&others, i == moved ? 0 : position->heaps[i]);
        JobMark mark = job_mark(job);
        for (Move move = {0}; piece_next(job, search->rules, heap, &move); job_rewind(job, mark)) {
            Heaps option = others;
            Pieces left = search->rules->game->leaves(job, search->rules, heap, &move);
            for (size_t i = 0; i < left.count; i++)
                add_heap(&option, (size_t)left.numbers[i].word);
            has_move = true;
            wins |= loses(job, search, &option);
        }
    }
    assert_int_equal(search->quotient.losing[product], has_move && !wins);
    return (search->losing->data[number] = (char)(has_move && !wins));
}

// Checks every position that adds up to `stones` more, in heaps of at most `largest`.
static void check_all(Job *job, Search *search, Heaps position, size_t largest, size_t stones) {
    loses(job, search, &position);
    for (size_t heap = 1; heap <= largest && heap <= stones; heap++) {
        Heaps more = position;
        add_heap(&more, heap);
        check_all(job, search, more, heap, stones - heap);
    }
}

// ---- The definition

static void assert_monoid(const Quotient *quotient) {
    for (Element a = 0; a < (Element)quotient->order; a++) {
        assert_int_equal(quotient_times(quotient, 0, a), a);
        for (Element b = 0; b < (Element)quotient->order; b++) {
            Element c = (Element)random_below(quotient->order), product = quotient_times(quotient, a, b);
            if (product != quotient_times(quotient, b, a) ||
                quotient_times(quotient, product, c) !=
                    quotient_times(quotient, a, quotient_times(quotient, b, c)))
                fail_msg("%d, %d and %d break a law", a, b, c);
        }
    }
}

static void assert_reduced(Job *job, const Quotient *quotient) {
    Interner rows = interner_create(job);
    bool *row = JOB_ARRAY(job, bool, quotient->order);
    for (Element a = 0; a < (Element)quotient->order; a++) {
        for (Element b = 0; b < (Element)quotient->order; b++)
            row[b] = quotient->losing[quotient_times(quotient, a, b)];
        assert_int_equal(interner_add(&rows, row, quotient->order), a);
    }
}

// The heaps make every element, and in the order of their numbers.
static void assert_generated_in_order(const Quotient *quotient) {
    size_t made = 1;
    for (size_t heap = 0; heap < quotient->heap_count; heap++) {
        for (Element rest = 0; rest < (Element)made; rest++) {
            Element product = quotient_times(quotient, rest, quotient->elements[heap]);
            assert_true(product <= made);
            made += product == made;
        }
    }
    assert_int_equal(made, quotient->order);
}

static bool repeats(const Quotient *quotient, size_t from, size_t period) {
    for (size_t heap = from; heap + period < quotient->heap_count; heap++)
        if (quotient->elements[heap] != quotient->elements[heap + period])
            return false;
    return true;
}

static void assert_least_period(const Quotient *quotient) {
    assert_true(quotient->preperiod + quotient->period <= quotient->heap_count);
    assert_true(repeats(quotient, quotient->preperiod, quotient->period));
    assert_true(quotient->preperiod == 0 || !repeats(quotient, quotient->preperiod - 1, quotient->period));
    for (size_t period = 1; period < quotient->period; period++)
        assert_true(quotient->period % period != 0 || !repeats(quotient, quotient->preperiod, period));
}

static void assert_same(Quotient a, Quotient b) {
    assert_int_equal(a.order, b.order);
    assert_int_equal(a.heap_count, b.heap_count);
    assert_int_equal(a.preperiod, b.preperiod);
    assert_int_equal(a.period, b.period);
    assert_memory_equal(a.product, b.product, a.order * a.order * sizeof(Element));
    assert_memory_equal(a.losing, b.losing, a.order * sizeof(bool));
    assert_memory_equal(a.elements, b.elements, a.heap_count * sizeof(Element));
}

// ---- Tests

JOB_TEST(random_games_meet_the_definition) {
    size_t proved = 0, large = 0;
    for (int round = 0; round < 150; round++) {
        JobMark mark = job_mark(job);
        const Rules *rules = random_rules(job);
        Quotient quotient = quotient_to(job, rules, 60, SMALL_EFFORT);
        assert_monoid(&quotient);
        assert_reduced(job, &quotient);
        assert_generated_in_order(&quotient);
        if (quotient.period)
            assert_least_period(&quotient);
        Search search = search_create(job, rules, quotient);
        check_all(job, &search, (Heaps){0}, quotient.period ? SIZE_MAX : quotient.heap_count - 1, 18);
        proved += quotient.period > 0;
        large += quotient.order > 30;
        job_rewind(job, mark);
    }
    assert_in_range(proved, 30, 120);
    assert_in_range(large, 15, 120);
}

// In these, many copies of a heap differ from fewer, or repeat with a longer period than 2.
JOB_TEST(many_copies_of_a_heap) {
    static const struct {
        const char *code;
        size_t heap, copies, beside;
    } cases[] = {{"0.774", 10, 4, 3}, {"0.26", 3, 14, 21}, {"4.7", 2, 13, 15}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const Rules *rules = octal(job, cases[i].code);
        size_t largest = cases[i].heap > cases[i].beside ? cases[i].heap : cases[i].beside;
        Search search = search_create(job, rules, quotient_to(job, rules, largest, ANY_EFFORT));
        assert_int_equal(search.quotient.heap_count, largest + 1);
        Heaps position = {0};
        add_heap(&position, cases[i].beside);
        while (position.count <= cases[i].copies)
            add_heap(&position, cases[i].heap);
        loses(job, &search, &position);
    }
}

// The same rules, but with no theorem to prove a period or to call them tame, and with tables of their own.
static const Rules *without_theory(Job *job, const Rules *rules, Game *game) {
    *game = *rules->game;
    game->name = "plain";
    ((Rules *)rules)->facts = (Facts){0};
    ((Rules *)rules)->game = game;
    return rules;
}

JOB_TEST(theorems_agree_with_working_on) {
    size_t proved = 0;
    for (int round = 0; round < 150; round++) {
        JobMark mark = job_mark(job);
        const Rules *rules = round % 2 ? random_octal(job) : random_subtraction(job);
        Quotient quotient = quotient_to(job, rules, 60, SMALL_EFFORT);
        if (quotient.period || rules->facts.tameness != NOT_TAME) {
            size_t last = quotient.period ? 2 * quotient.heap_count + 10 : quotient.heap_count - 1;
            Game game;
            Quotient plain = quotient_to(job, without_theory(job, rules, &game), last, ANY_EFFORT);
            proved += quotient.period > 0;
            Element *elements = JOB_ARRAY(job, Element, last + 1);
            for (size_t heap = 0; heap <= last; heap++)
                elements[heap] = quotient_element(job, &quotient, int_of((int64_t)heap));
            assert_same(plain, (Quotient){.order = quotient.order,
                                          .product = quotient.product,
                                          .losing = quotient.losing,
                                          .elements = elements,
                                          .heap_count = last + 1});
        }
        job_rewind(job, mark);
    }
    assert_in_range(proved, 50, 140);
}

// MisereSolver gives these.
JOB_TEST(known_quotients) {
    static const struct {
        const char *code;
        size_t max_heap, order, preperiod, period;
    } known[] = {{"0.75", 300, 8, 8, 2},    {"0.123", 300, 20, 5, 5}, {"kayles", 300, 40, 71, 12},
                 {"0.15", 300, 42, 66, 10}, {"0.07", 33, 638},        {"0.07", 29, 176},
                 {"0.07", 31, 520},         {"0.264", 13, 176},       {"4.7", 22, 154}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        Quotient quotient = quotient_to(job, octal(job, known[i].code), known[i].max_heap, ANY_EFFORT);
        assert_true(quotient_covers(&quotient, int_of((int64_t)known[i].max_heap)));
        assert_int_equal(quotient.order, known[i].order);
        assert_int_equal(quotient.preperiod, known[i].preperiod);
        assert_int_equal(quotient.period, known[i].period);
    }
}

JOB_TEST(a_period_serves_any_heap) {
    Int huge = power_of_ten(job, 1000); // 4 more than a multiple of 12
    Quotient kayles = quotient_find(job, octal(job, "kayles"), huge, ANY_EFFORT);
    assert_true(quotient_covers(&kayles, huge));
    for (int64_t more = 0; more < 12; more++)
        assert_int_equal(quotient_element(job, &kayles, int_plus(job, huge, more)),
                         kayles.elements[100 + more]);
}

typedef struct {
    const Rules *rules;
    size_t max_heap;
    uint64_t effort;
    Quotient quotient;
} Asking;

static void ask(Job *job, void *context) {
    Asking *asking = context;
    asking->quotient = quotient_to(job, asking->rules, asking->max_heap, asking->effort);
}

// Whatever was asked before, and wherever that was stopped.
JOB_TEST(the_cache_changes_no_answer) {
    Cache *warm = job->limits.cache;
    size_t stopped = 0, fell_short = 0;
    for (int round = 0; round < 40; round++) {
        JobMark mark = job_mark(job);
        const Rules *rules = random_rules(job);
        for (int turn = 0; turn < 8; turn++) {
            Asking asking = {rules, random_below(1 << random_between(2, 7)),
                             random_below(SMALL_EFFORT >> random_below(10))};
            job->limits.allowance = job->credit = random_between(1, (int64_t)asking.effort + 1);
            stopped += !job_try(job, ask, &asking);
            job->limits.allowance = 0;
            ask(job, &asking);

            Cache *cold = job->limits.cache = cache_create(1 << 24, job->limits.memory);
            JobMark before_cold = job_mark(job);
            assert_same(asking.quotient, quotient_to(job, rules, asking.max_heap, asking.effort));
            job_rewind(job, before_cold);
            cache_destroy(cold);
            job->limits.cache = warm;
            fell_short += !quotient_covers(&asking.quotient, int_of((int64_t)asking.max_heap));
        }
        job_rewind(job, mark);
    }
    assert_in_range(stopped, 40, 280);
    assert_in_range(fell_short, 40, 280);
}

// Finished heaps, an effort that was not enough, and a quotient out of reach.
JOB_TEST(no_work_is_done_twice) {
    Asking askings[] = {{octal(job, "0.07"), 29, ANY_EFFORT},
                        {octal(job, "0.07"), 20, ANY_EFFORT},
                        {octal(job, "0.26"), 200, SMALL_EFFORT},
                        {octal(job, "0.6"), 200, ANY_EFFORT}};
    assert_false(quotient_is_cached(job, askings[0].rules, int_of(29)));
    for (size_t i = 0; i < sizeof askings / sizeof *askings; i++) {
        ask(job, &askings[i]);
        Quotient first = askings[i].quotient;
        job->limits.allowance = job->credit = 20000;
        ask(job, &askings[i]);
        job->limits.allowance = 0;
        assert_same(askings[i].quotient, first);
        assert_true(quotient_is_cached(job, askings[i].rules, int_of((int64_t)first.heap_count - 1)));
        assert_false(quotient_is_cached(job, askings[i].rules, int_of(200)));
    }
}

JOB_TEST(a_limit_of_the_job_gives_the_last_finished) {
    const Rules *rules = octal(job, "0.07");
    size_t memory_limit = job->limits.memory->limit;
    job->limits.memory->limit = job->held + (1 << 20);
    assert_job_fails(job, ERROR_TOO_LARGE, ask, &(Asking){rules, 33, ANY_EFFORT});
    Quotient cramped = quotient_attempt(job, rules, int_of(33));
    job->limits.memory->limit = memory_limit;
    assert_in_range(cramped.heap_count, 10, 33);
    assert_same(cramped, quotient_to(job, rules, cramped.heap_count - 1, ANY_EFFORT));

    const Rules *others[] = {rules, octal(job, "0.26"), subtraction(job, datum_text("squares"))};
    for (size_t i = 0; i < sizeof others / sizeof(Rules *); i++) {
        job->deadline = job_clock() - 1;
        Quotient late = quotient_attempt(job, others[i], int_of(100000));
        assert_in_range(late.heap_count, 1, 10000);
        assert_same(late, quotient_to(job, others[i], late.heap_count - 1, ANY_EFFORT));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_meet_the_definition),
        cmocka_unit_test(many_copies_of_a_heap),
        cmocka_unit_test(theorems_agree_with_working_on),
        cmocka_unit_test(known_quotients),
        cmocka_unit_test(a_period_serves_any_heap),
        cmocka_unit_test(the_cache_changes_no_answer),
        cmocka_unit_test(no_work_is_done_twice),
        cmocka_unit_test(a_limit_of_the_job_gives_the_last_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
