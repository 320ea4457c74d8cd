// Proved automata against plain search, and what the prover must refuse.
#include "linear_rules.h"
#include "plain_value.h"

#include "methods/prover/discovery.h"
#include "methods/prover/ending.h"
#include "methods/prover/hits.h"
#include "methods/prover/induction.h"
#include "methods/prover/ranges.h"

#include "games/custom/custom.h"

#define WYTHOFF                                                                                    \
    "(a,b) -> (a-k,b) for k in 1..a\n(a,b) -> (a,b-k) for k in 1..b\n(a,b) -> (a-k,b-k) for k in " \
    "1..min(a,b)"
#define LASKER "(n) -> (n-k) for k in 1..n\n(n) -> (i) + (n-i) for i in 1..n-1"

// As the search's table has it, from the moves alone.
static int64_t plain_cell(Job *job, PlainValues *known, Sought sought, Piece piece) {
    if (sought != SEEK_MISERE_WINNERS)
        return sought == SEEK_VALUES ? plain_value(job, known, piece) : plain_value(job, known, piece) != 0;
    Tuple key = tuple_of_piece(job, piece);
    uint32_t number = interner_find(&known->pieces, &key, sizeof key);
    if (number < BUFFER_COUNT(known->values, int64_t))
        return BUFFER_ITEMS(known->values, int64_t)[number];
    const Rules *rules = known->rules;
    bool wins = !piece_has_move(job, rules, piece);
    for (Move move = {0}; !wins && piece_next(job, rules, piece, &move);)
        wins = !plain_cell(job, known, sought, pieces_get(rules->game->leaves(job, rules, piece, &move), 0));
    interner_add(&known->pieces, &key, sizeof key);
    return *BUFFER_PUSH(known->values, int64_t) = wins;
}

static void assert_first_hit(Job *job, PlainValues *known, Sought sought, Piece piece) {
    const Rules *rules = known->rules;
    Int target = int_of(sought == SEEK_VALUES ? random_between(0, 3) : 0);
    Question question = {rules, piece, &target, sought == SEEK_MISERE_WINNERS};
    const MoveSet *set = hits_obtain(job, &question, ANY_EFFORT);
    assert_true(set->exists);
    PieceMoves *hits = hits_of_piece(job, &question, set);
    int64_t count = 0;
    for (Move move = {0}; piece_next(job, rules, piece, &move);) {
        int64_t after = sought == SEEK_VALUES
                            ? plain_value_after(job, known, piece, &move)
                            : plain_cell(job, known, sought,
                                         pieces_get(rules->game->leaves(job, rules, piece, &move), 0));
        Offsets first;
        if (after == target.word && count++ == 0) {
            assert_true(piece_moves_first_from(hits, 0, &first));
            Move found = custom_move_at(job, rules, piece, &first);
            assert_string_equal(datum_brief(job, custom_describe(job, rules, piece, &found)),
                                datum_brief(job, custom_describe(job, rules, piece, &move)));
        }
    }
    assert_int_equal(piece_moves_count(hits).word, count);
}

static bool assert_true_if_proved(Job *job, const char *lines, Sought sought) {
    const Rules *rules = compile_lines(job, lines);
    size_t width = rules->program->width;
    const ProofTable *proof = proofs_seek_for(job, workshop_of(job, rules), sought, HEAP(1), 1 << 24);
    if (!proof_automaton(proof))
        return false;
    PlainValues *known = plain_values_create(job, rules);
    for (size_t i = 0; i < 40; i++) {
        Piece piece = piece_of(
            (Int[]){int_of(random_between(0, width == 1 ? 330 : 26)), int_of(random_between(0, 26))}, width);
        if (proof_cell(job, proof, piece).word != plain_cell(job, known, sought, piece))
            fail_msg("%s is misjudged under %s", datum_brief(job, piece_show(job, rules, piece)), lines);
        if (i % 10 == 0)
            assert_first_hit(job, known, sought, piece);
    }
    return true;
}

JOB_TEST(proofs_of_random_rules_agree_with_plain_search) {
    size_t proved[SOUGHT_KINDS] = {0};
    for (size_t trial = 0; trial < 90; trial++) {
        JobMark mark = job_mark(job);
        Sought sought = (Sought)(trial % SOUGHT_KINDS);
        size_t width = 1 + random_below(2);
        proved[sought] += assert_true_if_proved(
            job, tame_linear_rules(job, width, sought == SEEK_VALUES && width == 1 && trial % 2), sought);
        job_rewind(job, mark);
    }
    for (size_t sought = 0; sought < SOUGHT_KINDS; sought++)
        assert_in_range(proved[sought], 5, 30);
}

JOB_TEST(values_may_be_written_as_zeros_or_added_by_a_table) {
    const char *halving = "(n) -> (n-k) for k in (n+1)/2..n if k > 0";
    assert_true(assert_true_if_proved(job, halving, SEEK_VALUES));
    assert_int_equal(prover_find(job, compile_lines(job, halving), SEEK_VALUES).writing, WRITES_ZEROS);
    const Rules *rules = compile_lines(job, "(n) -> (n-k) for k in 1..2\n(n) -> (n-2) + (1) + (2) if n > 2");
    Proved proved = prover_find_in(job, rules, SEEK_VALUES, (Numeration){3});
    PlainValues *known = plain_values_create(job, rules);
    for (uint64_t heap = 0; heap < 300; heap++)
        assert_true(automaton_accepts(
            proved.automaton, (uint64_t[]){heap, (uint64_t)plain_value(job, known, HEAP((int64_t)heap))}));
}

// ---- Broken automata

typedef struct {
    size_t tracks, letters, radix;
    uint32_t *next;
} Table;

static void note_transition(void *context, uint32_t from, const uint8_t *digits, uint32_t to) {
    const Table *table = context;
    size_t letter = 0;
    for (size_t track = 0; track < table->tracks; track++)
        letter = letter * table->radix + digits[track];
    table->next[from * table->letters + letter] = to;
}

// False if the change has made no difference to the tuples.
static bool assert_refused(Foundry *foundry, Conjecture truth, Relations relations, TransitionTable changed) {
    JobMark mark = job_mark(foundry->job);
    Conjecture guess = {automaton_of_table(foundry, changed), truth.sought, truth.writing};
    bool differs = !automaton_equal(foundry, guess.automaton, truth.automaton);
    assert_int_equal(automaton_is_empty(conjecture_breaches(foundry, guess, relations)), !differs);
    job_rewind(foundry->job, mark);
    return differs;
}

static void assert_every_break_refused(Job *job, const char *lines, Sought sought) {
    const Rules *rules = compile_lines(job, lines);
    Proved proved = prover_find(job, rules, sought);
    Conjecture truth = {proved.automaton, sought, proved.writing};
    Foundry *foundry = foundry_create(job, automaton_numeration(proved.automaton), ANY_EFFORT);
    Relations relations = relations_of(foundry, rules->program, KEEP_LEAVES, NULL);
    uint32_t states = automaton_states(proved.automaton);
    Table table = {rules->program->width + (sought == SEEK_VALUES), 1, numeration_radix(foundry->numeration)};
    for (size_t track = 0; track < table.tracks; track++)
        table.letters *= table.radix;
    table.next = memset(JOB_ARRAY(job, uint32_t, states * table.letters), 0xFF,
                        states * table.letters * sizeof(uint32_t));
    automaton_transitions(foundry, proved.automaton, note_transition, &table);
    bool *accepts = JOB_ARRAY(job, bool, states);
    for (uint32_t state = 0; state < states; state++)
        accepts[state] = automaton_state_accepts(proved.automaton, state);
    TransitionTable changed = {TRACKS_BELOW(table.tracks), table.next, accepts};
    assert_false(assert_refused(foundry, truth, relations, changed));
    for (uint32_t state = 0; state < states; state++) {
        accepts[state] = !accepts[state];
        assert_true(assert_refused(foundry, truth, relations, changed));
        accepts[state] = !accepts[state];
    }
    size_t refused = 0;
    for (uint32_t *edge = table.next; edge < table.next + states * table.letters; edge++) {
        uint32_t own = *edge;
        *edge = own == AUTOMATON_REJECT ? (uint32_t)random_below(states)
                : random_below(2)       ? (own + 1) % states
                                        : AUTOMATON_REJECT;
        refused += assert_refused(foundry, truth, relations, changed);
        *edge = own;
    }
    assert_in_range(refused, states, SIZE_MAX);
}

JOB_TEST(a_true_automaton_is_refused_once_any_part_is_broken) {
    assert_every_break_refused(job, WYTHOFF, SEEK_WINNERS);
    assert_every_break_refused(job, WYTHOFF, SEEK_MISERE_WINNERS);
    assert_every_break_refused(job, "(n) -> (n-k) for k in 1..2*n/3", SEEK_WINNERS);
    assert_every_break_refused(job, "(n) -> (n-k) for k in (n+1)/2..n if k > 0", SEEK_VALUES);
    assert_every_break_refused(job, LASKER, SEEK_VALUES);
}

// ---- Rules that small pieces say nothing about

static void assert_not_proved(Job *job, const char *lines, const char *words) {
    for (Sought sought = 0; sought < SOUGHT_KINDS; sought++) {
        Proved proved = prover_find(job, compile_lines(job, lines), sought);
        assert_null(proved.automaton);
        if (!strstr(proved.note, words))
            fail_msg("\"%s\" is not in: %s", words, proved.note);
    }
}

JOB_TEST(what_happens_only_far_out_is_not_overlooked) {
    assert_not_proved(job, "(n) -> (n-1)\n(n) -> (n-2) if n > 1e12", "no automaton");
    assert_not_proved(job, "(n) -> (n-k) for k in 1..n if n != 1e12 || k < n - 1", "no automaton");
    assert_not_proved(job, "(n) -> (n-1)\n(n) -> (n+2) if n == 1e12", "that play ends");
    assert_not_proved(job, "(n) -> (n-1)\n(n) -> (n+1) if n > 1e15", "that play ends");
    assert_not_proved(job, "(n) -> (n-1) if 5 / (n - 1e12) < 9", "Rule 0 is not linear: at column 19");
    assert_not_proved(job, "(n) -> (n-1)\n(n) -> (n-1) if n > 1e12 && n / 0 == 1", "Rule 1 is not linear");
    assert_not_proved(job, "(n) -> (n-1) if n < 1e12 || takes[n]", "a variable index");
}

JOB_TEST(play_is_shown_to_end_only_if_it_does) {
    static const char *const ending[] = {
        "(a,b) -> (a-1,k) for k in 0..2*b+100\n(a,b) -> (a,b-1)",
        "(a,b) -> (a-1,b+2)\n(a,b) -> (a+1,b-3)",
        "(n) -> (n*k) for k in 2..9 if n > 0 && n < 1e18",
        "(n,m) -> (n+k,m) for k in 1..3 if n < m",
        "(n) -> (n+1) if n % 2 == 1 && n > 1\n(n) -> (n/2) if n % 2 == 0 && n > 0",
        ("(a,b,c) -> (a-k,b+k,c) for k in 1..a-b-1\n(a,b,c) -> (a,b-k,c+k) for k in 1..b-c-1\n(a,b,c) -> "
         "(a+k,b,c-k) for k in 1..c-a-1"),
        "(a,b) -> (b,a-1) + (a/2,b/2) if a > 0"};
    static const char *const endless[] = {"(n) -> (n)",
                                          "(n) -> (n+1)",
                                          "(a,b) -> (b,a)",
                                          "(a,b) -> (a-1,b+1)\n(a,b) -> (a+1,b-1)",
                                          "(n) -> (n+1) if n % 2 == 1\n(n) -> (n/2) if n % 2 == 0 && n > 0",
                                          "(a,b) -> (a+1,b+1) if a < b",
                                          "(n) -> (n-1) + (n) if n == 77",
                                          "(a,b) -> (a-1,b+3)\n(a,b) -> (a+1,b-2)",
                                          "(n) -> (n - (n-9) / 4 - 1) if n < 6"};
    for (size_t i = 0; i < COUNT(ending); i++)
        if (!play_ends(job, compile_lines(job, ending[i])->program))
            fail_msg("not shown to end: %s", ending[i]);
    for (size_t i = 0; i < COUNT(endless); i++)
        if (play_ends(job, compile_lines(job, endless[i])->program))
            fail_msg("shown to end: %s", endless[i]);
}

typedef struct {
    const Rules *rules;
    bool ends;
} Attempt;

static void try_to_end(Job *job, void *context) {
    Attempt *attempt = context;
    attempt->ends = play_ends(job, attempt->rules->program);
}

// The search itself would raise a recurrence, or go on for ever.
JOB_TEST(random_rules_that_are_shown_to_end_have_values) {
    size_t shown = 0, tried = 120;
    for (size_t trial = 0; trial < tried; trial++) {
        JobMark mark = job_mark(job);
        Attempt attempt = {compile_lines(job, wild_linear_rules(job, 1, trial % 2))};
        job_within(job, 1 << 22, try_to_end, &attempt);
        for (int64_t heap = 0; attempt.ends && heap < 40; heap++)
            assert_int_equal(piece_value(job, attempt.rules, HEAP(heap)).kind, VALUE_FINITE);
        shown += attempt.ends;
        job_rewind(job, mark);
    }
    assert_in_range(shown, 15, tried - 15);
}

JOB_TEST(the_work_of_a_search_does_not_depend_on_the_cache) {
    const Rules *rules = compile_lines(job, WYTHOFF);
    int64_t work[2];
    for (size_t run = 0; run < 2; run++) {
        int64_t start = job_work(job);
        assert_non_null(discover(job, rules, SEEK_WINNERS, NULL).automaton);
        work[run] = job_work(job) - start;
        piece_compare(job, rules, PAIR(200, 200), int_of(0));
    }
    assert_int_equal(work[0], work[1]);
}

static void collect(Job *job, void *buffer, Piece piece) {
    *BUFFER_PUSH((Buffer *)buffer, Tuple) = tuple_of_piece(job, piece);
}

JOB_TEST(ranges_are_listed_and_tallied_as_by_plain_search) {
    const Rules *wythoff = compile_lines(job, WYTHOFF),
                *halving = compile_lines(job, "(n) -> (n-1)\n(n) -> (n/2) if n > 0 && n % 2 == 0");
    Buffer *listed = buffer_create(job), *counts = buffer_create(job);
    assert_true(
        prover_list_losing(job, wythoff, false, PAIR(3, 0), PAIR(30, 41), (PieceSink){collect, listed}));
    PlainValues *known = plain_values_create(job, wythoff);
    const Tuple *next = BUFFER_ITEMS(listed, Tuple);
    for (int64_t a = 3; a <= 30; a++)
        for (int64_t b = 0; b <= 41; b++)
            if (plain_value(job, known, PAIR(a, b)) == 0)
                assert_true(tuple_equal(next++, &(Tuple){{a, b}}));
    assert_int_equal(next - BUFFER_ITEMS(listed, Tuple), BUFFER_COUNT(listed, Tuple));

    assert_true(prover_tally(job, halving, int_of(7), int_of(500), 3, counts));
    known = plain_values_create(job, halving);
    for (int64_t heap = 7; heap <= 500; heap++)
        BUFFER_ITEMS(counts, ValueCount)[plain_value(job, known, HEAP(heap))].heaps.word--;
    for (size_t value = 0; value < 3; value++)
        assert_int_equal(BUFFER_ITEMS(counts, ValueCount)[value].heaps.word, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(proofs_of_random_rules_agree_with_plain_search),
        cmocka_unit_test(values_may_be_written_as_zeros_or_added_by_a_table),
        cmocka_unit_test(a_true_automaton_is_refused_once_any_part_is_broken),
        cmocka_unit_test(what_happens_only_far_out_is_not_overlooked),
        cmocka_unit_test(play_is_shown_to_end_only_if_it_does),
        cmocka_unit_test(random_rules_that_are_shown_to_end_have_values),
        cmocka_unit_test(the_work_of_a_search_does_not_depend_on_the_cache),
        cmocka_unit_test(ranges_are_listed_and_tallied_as_by_plain_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
