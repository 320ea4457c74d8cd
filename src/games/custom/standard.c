// Finds the built-in game that some rules are in other words.
#include "custom.h"

#include "grundy/cache.h"
#include "grundy/kernels.h"

#include <stdlib.h>

enum { MAX_LISTED_TAKES = 100000, ANY_REST = LEAVES_NONE | LEAVES_ONE };

static int run_order(const void *a, const void *b) {
    int64_t first = ((const TakeRun *)a)->first, second = ((const TakeRun *)b)->first;
    return (first > second) - (first < second);
}

// Joins the runs that touch, and returns how many are left; SIZE_MAX unless they are a subtraction set.
static size_t join_runs(TakeRun *runs, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (runs[i].digit != ANY_REST)
            return SIZE_MAX;
    if (count > 1)
        qsort(runs, count, sizeof *runs, run_order);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || runs[i].first - 1 > runs[kept - 1].last)
            runs[kept++] = runs[i];
        else if (runs[i].last > runs[kept - 1].last)
            runs[kept - 1].last = runs[i].last;
    }
    return kept;
}

static const Rules *compile_standard(Job *job, const char *game, const char *field, Datum value) {
    return game_compile(job, game_named(game), field ? RECORD(job, {field, value}) : datum_null(), "");
}

static const Rules *as_range(Job *job, CustomRules *custom, TakeRun range) {
    custom->range = range;
    if (range.last == INT64_MAX)
        return range.first == 1 ? compile_standard(job, "nim", NULL, datum_null()) : NULL;
    return compile_standard(job, "subtraction", "set",
                            RECORD(job, {"min", datum_word(range.first)}, {"max", datum_word(range.last)}));
}

static const Rules *as_list(Job *job, const TakeRun *runs, size_t count) {
    Buffer *takes = buffer_create(job);
    for (const TakeRun *run = runs; run < runs + count; run++) {
        if ((size_t)run->last > table_limit_in_32_bits() ||
            BUFFER_COUNT(takes, Datum) + (size_t)(run->last - run->first) >= MAX_LISTED_TAKES)
            return NULL;
        for (int64_t take = run->first; take <= run->last; take++)
            *BUFFER_PUSH(takes, Datum) = datum_word(take);
    }
    return compile_standard(
        job, "subtraction", "set",
        (Datum){DATUM_LIST, (uint32_t)BUFFER_COUNT(takes, Datum), .items = BUFFER_ITEMS(takes, Datum)});
}

const Rules *custom_code_rules(Job *job, const TakeRun *runs, size_t count) {
    char text[2 + MAX_CODE_DIGITS + 1] = {0};
    size_t length = 0;
    for (const TakeRun *run = runs; run < runs + count; run++) {
        if (run->last > MAX_CODE_DIGITS)
            return NULL;
        for (size_t take = (size_t)run->first; take <= (size_t)run->last; take++) {
            text[take + (take > 0)] = (char)(text[take + (take > 0)] | (char)run->digit);
            length = take + 2 > length ? take + 2 : length;
        }
    }
    for (size_t i = 0; i < length; i++)
        text[i] = (char)(i == 1 ? '.' : "0123456789ABCDEF"[(size_t)text[i]]);
    return compile_standard(job, "octal", "code", datum_text(text));
}

// ---- Reading the rules can take far longer than a small request, so the result is cached.

typedef struct {
    bool is_code;
    size_t runs_size, ways_size;
    char bytes[];
} Reading;

static void read_in_turn(Job *job, Lease *lease, const void *table, void *program) {
    Code code;
    Reading header = {code_read(job, program, &code)};
    if (header.is_code)
        header = (Reading){true, code.runs->size, code.ways->size};
    size_t size = sizeof header + header.runs_size + header.ways_size;
    Reading *reading = lease_draft(job, lease, size);
    *reading = header;
    if (header.runs_size > 0)
        memcpy(reading->bytes, code.runs->data, header.runs_size);
    if (header.ways_size > 0)
        memcpy(reading->bytes + header.runs_size, code.ways->data, header.ways_size);
    lease_publish(lease, size, 1);
}

static bool recall_code(Job *job, CustomRules *custom, Code *code) {
    if (!code_is_possible(&custom->program))
        return false;
    *code = (Code){buffer_create_sized(job, sizeof(TakeRun)), buffer_create_sized(job, 1)};
    struct {
        char name[8];
        Digest rules;
    } key = {"code", custom->program.digest};
    JobMark mark = job_mark(job);
    const Reading *reading = lease_require(job, lease_open(job, &key, sizeof key),
                                           (Need){.grow = read_in_turn, .context = &custom->program});
    bool is_code = reading->is_code;
    buffer_append(code->runs, reading->bytes, reading->runs_size);
    buffer_append(code->ways, reading->bytes + reading->runs_size, reading->ways_size);
    job_rewind(job, mark);
    return is_code;
}

void custom_find_standard(Job *job, CustomRules *custom) {
    Code code;
    if (!recall_code(job, custom, &code))
        return;
    TakeRun *runs = BUFFER_ITEMS(code.runs, TakeRun);
    size_t count = BUFFER_COUNT(code.runs, TakeRun), joined = join_runs(runs, count);
    const Rules *standard = joined == SIZE_MAX ? custom_code_rules(job, runs, count)
                            : joined == 1      ? as_range(job, custom, *runs)
                                               : as_list(job, runs, joined);
    if (!standard)
        return;
    custom->rules.standard = standard;
    custom->rules.misere = standard->misere->hits ? &standard_misere : NULL;
    custom->ways = code.ways->size > 0 ? code.ways : NULL;
    custom->rules.normal =
        custom->ways && standard->facts.values ? &standard_normal_by_ways : &standard_normal;
}
