#include "harness.h"

#include "grundy/cache.h"
#include "grundy/questions.h"
#include "grundy/text.h"

#include "../unit/plain_rules.h"
#include "api/json_text.h"
#include "rules/program.h"
#include "solver/claims/query.h"

#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

// Work is bounded by an allowance, not by the clock, so that a finding can be repeated. A loop that fails to
// charge its job shows as a timeout.
enum {
    ALLOWANCE = 2000000,
    MEMORY_LIMIT = 64 << 20,
    CACHE_LIMIT = 1 << 20,
    SMALL_HEAPS = 14,
    LARGEST_HEAP = 448
};

static MemoryPool memory = {.limit = MEMORY_LIMIT};
static const char *seed_directory;

static void require(bool condition, const char *promise) {
    if (!condition) {
        fprintf(stderr, "Broken: %s\n", promise);
        abort();
    }
}

static void write_seed_file(const char *text) {
    static int count;
    char path[4096];
    snprintf(path, sizeof path, "%s/seed-%d", seed_directory, count++);
    FILE *file = fopen(path, "w");
    require(file && fputs(text, file) >= 0 && fclose(file) == 0, "the seed directory is writable");
}

int LLVMFuzzerInitialize(int *argument_count, char ***arguments) {
    api_init();
    seed_directory = getenv("FUZZ_SEED_DIRECTORY");
    if (seed_directory)
        write_seeds(write_seed_file);
    return 0;
}

static JobLimits open_limits(void) {
    return (JobLimits){
        .memory = &memory, .cache = cache_create(CACHE_LIMIT, &memory), .allowance = ALLOWANCE};
}

static void close_limits(JobLimits limits) {
    cache_destroy(limits.cache);
    require(atomic_load(&memory.used) == 0, "all counted memory is released");
}

static void scan_reply(Job *job, void *text) {
    json_scan(job, (Span){text, (char *)text + strlen(text)});
}

static void check_reply(const Reply *reply) {
    require(reply->code != ERROR_INTERNAL, "no internal error");
    Job job;
    job_start(&job, (JobLimits){.memory = &memory});
    require(job_try(&job, scan_reply, reply->text), "the reply is JSON");
    job_finish(&job);
}

void fuzz_request(const char *path, const char *body, size_t size) {
    JobLimits limits = open_limits();
    Reply cold = request_reply(limits, path, body, size, false);
    check_reply(&cold);
    if (cold.code != ERROR_NEEDS_WORKER && cold.code != ERROR_BAD_JSON) {
        Reply warm = request_reply(limits, path, body, size, false);
        require(warm.code == ERROR_NEEDS_WORKER || strcmp(warm.text, cold.text) == 0,
                "the cache changes no answer");
        free(warm.text);
    }
    if (cold.code == ERROR_NONE && strcmp(path, "/table") == 0)
        free(request_reply(limits, path, body, size, true).text);
    free(cold.text);
    close_limits(limits);
}

typedef struct {
    const Game *game;
    const char *text;
    bool misere;
} Trial;

static Datum lines_of(Job *job, const char *text) {
    Datum lines = datum_list(job, strlen(text) + 1);
    lines.count = 0;
    for (const char *line = text; *line; line += *line == '\n') {
        int length = (int)strcspn(line, "\n");
        lines.items[lines.count++] = datum_text(text_format(job, "%.*s", length, line));
        line += length;
    }
    return lines;
}

// The plain rules step through the moves as users see them, and cannot see a recurrence: so they come second.
static void compare_lists(Job *job, const Rules *fast, const Rules *plain) {
    static const char *const texts[] = {"1", "02", "x+x", "3121", "++0++1", "2é1301"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        Datum fields = RECORD(job, {"pieces", rule_texts(job, (const char *[]){texts[i], NULL})});
        Piece piece = pieces_get(fast->game->place(job, fast, fields), 0);
        Verdict verdict = value_verdict(piece_compare(job, fast, piece, int_of(0)));
        Int value = piece_value(job, fast, piece).grundy;
        require((verdict == VERDICT_LOSE) == int_is(value, 0), "who wins a list agrees with its value");
        require(int_equal(value, piece_value(job, plain, piece).grundy),
                "values of lists agree with their moves");
        for (Move move = {0}; piece_next(job, fast, piece, &move);)
            require(
                fast->game->propose(job, fast, piece, fast->game->describe(job, fast, piece, &move)).count ==
                    1,
                "a move's fields single it out");
    }
}

static void compare_with_plain_search(Job *job, void *context) {
    const Trial *trial = context;
    const Game *game = trial->game;
    const Field *field = game->rule_fields;
    Datum rules = field->shape->forms & SHAPE_LIST ? lines_of(job, trial->text) : datum_text(trial->text);
    Datum list = datum_ints(job, (Int[]){int_of(3), int_of(1), int_of(3), int_of(-2)}, 4);
    Datum fields = RECORD(job, {field->name, rules},
                          {"constants", RECORD(job, {"a", list}, {"c", datum_word(2)})}); // for custom rules
    const Rules *fast = game_compile(job, game, fields, ""), *plain = plain_rules(job, game, fields);
    if (fast->list_program) {
        compare_lists(job, fast, plain);
        return;
    }
    // The large heaps have loops that are long enough for windows, and may lie past a proved period.
    for (int64_t heap = 0; heap <= LARGEST_HEAP; heap += heap < SMALL_HEAPS ? 1 : heap) {
        Int numbers[MAX_WIDTH] = {int_of(heap), int_of(heap / 2), int_of(1), int_of(2)};
        Piece piece = piece_of(numbers, fast->table_axes);
        Verdict verdict = value_verdict(piece_compare(job, fast, piece, int_of(0)));
        Int value = piece_value(job, fast, piece).grundy;
        require((verdict == VERDICT_LOSE) == int_is(value, 0), "who wins agrees with the value");
        require(int_equal(value, piece_value(job, plain, piece).grundy),
                "values agree with the search that needs only the rules");
        require(int_equal(piece_count(job, fast, piece), piece_count(job, plain, piece)),
                "counts agree with a scan");
    }
}

static bool is_utf8_text(const uint8_t *data, size_t size) {
    utf8proc_int32_t character;
    for (size_t at = 0; at < size;) {
        utf8proc_ssize_t length = utf8proc_iterate(data + at, (utf8proc_ssize_t)(size - at), &character);
        if (length < 0 || character == 0)
            return false;
        at += (size_t)length;
    }
    return true;
}

static void run_trial(void (*check)(Job *job, void *trial), Trial trial, const uint8_t *data, size_t size) {
    if (size == 0 || !is_utf8_text(data, size)) // the JSON layer passes on nothing else
        return;
    char *text = strndup((const char *)data, size);
    trial.text = text;
    JobLimits limits = open_limits();
    Job job;
    job_start(&job, limits);
    require(job_try(&job, check, &trial) || job.error.code != ERROR_INTERNAL, "no internal error");
    job_finish(&job);
    close_limits(limits);
    free(text);
}

void fuzz_rules(const char *game, const uint8_t *data, size_t size) {
    run_trial(compare_with_plain_search, (Trial){game_named(game)}, data, size);
}

// Their automata come from periods, which leaves most of the allowance for the statement.
static Subject subject_of(Job *job, const Trial *trial) {
    Datum takes = datum_ints(job, (Int[]){int_of(1), int_of(3), int_of(4)}, 3);
    Datum fields = RECORD(job, {"set", takes}, {"code", datum_text("lasker")});
    return (Subject){game_compile(job, trial->game, fields, ""), fields, trial->misere};
}

static void check_query(Job *job, void *context) {
    const Trial *trial = context;
    Subject subject = subject_of(job, trial);
    Statement query = query_parse(job, trial->text, subject_topic(subject));
    Totals counted;
    bool is_counted = !query.has_lists && !query_by_automata(job, subject, &query, &counted);
    Totals evaluated = query_by_turns(job, subject, &query);
    if (!is_counted)
        return;
    bool agree = int_equal(counted.count, evaluated.count) && int_equal(counted.sum, evaluated.sum);
    for (size_t i = 0; agree && i < evaluated.first.count; i++)
        agree = datum_order(&counted.first.members[i].value, &evaluated.first.members[i].value) == 0;
    require(agree, "a query's two ways agree");
}

static void check_claim(Job *job, void *context) {
    const Trial *trial = context;
    Subject subject = subject_of(job, trial);
    Judgement judgement = claim_judge(job, subject, trial->text);
    Statement claim = claim_parse(job, trial->text, subject_topic(subject));
    Scope scope = {job, oracle_open(job, subject.rules, subject.misere)};
    for (int64_t n = 0; judgement.status == CLAIM_PROVED && n < SMALL_HEAPS; n++, scope.failed = NULL) {
        for (size_t i = 0; i < claim.free_count; i++)
            scope.variables[i] = n >> i;
        require(evaluate(claim.rule.result[0], &scope) || scope.failed, "a proved claim holds");
    }
    for (size_t i = 0; i < judgement.counterexample.count; i++) {
        if (judgement.counterexample.members[i].value.kind != DATUM_WORD)
            return;
        scope.variables[i] = judgement.counterexample.members[i].value.word;
    }
    require(judgement.status != CLAIM_REFUTED || !evaluate(claim.rule.result[0], &scope) || scope.failed,
            "a claim fails at its counterexample");
}

void fuzz_statement(const uint8_t *data, size_t size) {
    static const char *const names[] = {"nim", "subtraction", "octal"};
    if (size == 0)
        return;
    Trial trial = {game_named(names[data[0] % 3]), .misere = data[0] % 6 >= 3};
    run_trial(check_claim, trial, data + 1, size - 1);
    run_trial(check_query, trial, data + 1, size - 1);
}
