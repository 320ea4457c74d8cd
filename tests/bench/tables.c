// Times the filling of tables from a cold cache, on one thread, beside other programs or the plain mex rule.
#include "grundy/cache.h"
#include "grundy/sequence.h"
#include "table_baselines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static const char USAGE[] =
    "usage: bench_tables [-p NAME=COMMAND]... [-s SCALE] [ROW]...\n"
    "  -p  a peer for the octal rows: a shell command that computes the first $COUNT values of $CODE\n"
    "      (such as 0.6, or grundy), and fails if it cannot. The fastest peer is shown.\n"
    "  -s  multiplies the sizes of the tables that have no known period, Wythoff's aside\n"
    "  ROW is a name from the first column, or one of the longer rows primes, 0.376 and 0.354\n";

enum { MAX_PEERS = 16, QUICK_ROW_RUNS = 3, RANDOM_MEMBERS = 100, RANDOM_MEMBER_BOUND = 10000 };

typedef enum { OCTAL, RANDOM_SET, SQUARES, PRIMES, WYTHOFF } Family;

typedef struct {
    const char *name;
    Family family;
    size_t count;             // of heaps; 0 to go on until the period is proved
    size_t preperiod, period; // as published
    double target;            // the ratio to reach, against the peers for octal rows; 0 if run only by name
} Row;

static const Row ROWS[] = {
    {"grundy", OCTAL, .count = 1 << 20, .target = 4},
    {"0.6", OCTAL, .count = 1 << 20, .target = 3},
    {"0.014", OCTAL, .count = 1 << 20, .target = 3},
    {"0.007", OCTAL, .count = 1 << 18, .target = 2},
    {"0.16", OCTAL, .preperiod = 105351, .period = 149459, .target = 1},
    {"0.56", OCTAL, .preperiod = 326640, .period = 144, .target = 1},
    {"0.127", OCTAL, .preperiod = 46578, .period = 4, .target = 1},
    {"random-set", RANDOM_SET, .count = 1000000, .target = 3},
    {"squares", SQUARES, .count = 1000000, .target = 3},
    {"wythoff", WYTHOFF, .count = WYTHOFF_TABLE_SIDE, .target = 500},
    {"primes", PRIMES, .count = 1000000},
    {"0.376", OCTAL, .preperiod = 2268248, .period = 4},
    {"0.354", OCTAL, .preperiod = 10061916, .period = 1180},
};

typedef struct {
    struct {
        const char *name, *command;
    } peers[MAX_PEERS];
    size_t peer_count, scale;
} Options;

typedef struct {
    const Options *options;
    const Row *row;
    OctalCode code;
    uint32_t *members;
    size_t member_count;

    size_t count, bytes;
    double seconds, other_seconds;
    const char *other;
    long peak_kib; // of the whole process so far, so a row's own only when it runs alone
} Run;

static size_t extend(Job *job, const void *rules, uint16_t *values, size_t from, size_t to) {
    const Run *run = rules;
    if (run->row->family == OCTAL)
        return octal_extend(job, &run->code, values, from, to);
    if (run->row->family == PRIMES)
        return primes_extend(job, values, from, to);
    return subtraction_extend(job, run->members, run->member_count, values, from, to);
}

static void choose_members(Job *job, Run *run) {
    if (run->row->family == PRIMES) {
        run->members = primes_below(job, run->count, &run->member_count);
        return;
    }
    run->members = JOB_ARRAY(job, uint32_t, RANDOM_MEMBER_BOUND);
    uint64_t random = 1;
    for (uint32_t n = 1; n < RANDOM_MEMBER_BOUND; n++) {
        random = random * 6364136223846793005 + 1442695040888963407;
        if (run->row->family == SQUARES && n * n < run->count)
            run->members[run->member_count++] = n * n;
        if (run->row->family == RANDOM_SET &&
            (random >> 33) % (RANDOM_MEMBER_BOUND - n) < RANDOM_MEMBERS - run->member_count)
            run->members[run->member_count++] = n;
    }
}

static SequenceSource prepare_rules(Job *job, Run *run) {
    const Row *row = run->row;
    SequenceSource source = {.key = row->name, .key_size = strlen(row->name), .extend = extend, .rules = run};
    if (row->family != OCTAL) {
        choose_members(job, run);
        source.proof = row->family == RANDOM_SET ? PROOF_WINDOW : PROOF_NONE;
        source.reach = run->members[run->member_count - 1];
    } else if (strcmp(row->name, "grundy") == 0) {
        run->code = (OctalCode){.digits = {4}, .length = 1, .unequal = true};
    } else {
        for (const char *digit = row->name; *digit; digit++)
            if (*digit != '.')
                run->code.digits[run->code.length++] = (uint8_t)(*digit - '0');
        source.proof = PROOF_SPLITS;
        source.reach = run->code.length - 1;
    }
    return source;
}

static void stop_clock(Run *run, double start) {
    run->seconds = cpu_seconds() - start;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    run->peak_kib = usage.ru_maxrss;
}

static void run_wythoff(Job *job, void *context) {
    Run *run = context;
    run->count = wythoff_index(0, run->row->count);
    run->bytes = run->count * sizeof(uint16_t);
    double start = cpu_seconds();
    uint16_t *triangle = job_alloc(job, run->bytes, 1);
    wythoff_fill(job, triangle, run->row->count);
    stop_clock(run, start);
    run->other_seconds = time_plain_wythoff(triangle, run->row->count);
}

// A peer that proves a period is told how many values that needs, which the engine has to find out.
static void time_peers(Run *run) {
    double best = 0;
    for (size_t i = 0; i < run->options->peer_count; i++) {
        double seconds = time_peer(run->options->peers[i].command, run->row->name, run->count);
        if (seconds > 0 && (best == 0 || seconds < best)) {
            best = run->other_seconds = seconds;
            run->other = run->options->peers[i].name;
        }
    }
}

static void run_sequence(Job *job, void *context) {
    Run *run = context;
    const Row *row = run->row;
    run->count = row->count * run->options->scale;
    Sequence *sequence = sequence_open(job, prepare_rules(job, run));
    double start = cpu_seconds();
    const SequenceTable *table =
        sequence_require(job, sequence, int_of(row->count ? (int64_t)run->count - 1 : INT64_MAX));
    stop_clock(run, start);
    if (table->preperiod != row->preperiod || table->period != row->period)
        job_fail(job, (Fault){.code = ERROR_INTERNAL}, "Found period %zu from %zu.", table->period,
                 table->preperiod);
    run->count = row->count ? run->count : table->proof_count;
    run->bytes = cache_stats(job->limits.cache).bytes;

    uint16_t *values = JOB_ARRAY(job, uint16_t, run->count);
    for (size_t heap = 0; heap < run->count; heap++)
        values[heap] = sequence_at(table, heap);
    if (row->family == OCTAL) {
        run->other_seconds = time_plain_octal(&run->code, values, run->count);
        time_peers(run);
    } else {
        run->other_seconds = time_plain_subtraction(run->members, run->member_count, values, run->count);
    }
}

static void print_row(const Run *run) {
    const Row *row = run->row;
    double ratio = run->other_seconds / run->seconds;
    printf("%-10s %9zu %9.3f  %-9s %9.3f %8.1f %10.2f %8ld", row->name, run->count, run->seconds,
           run->other ? run->other : "plain", run->other_seconds, ratio,
           (double)run->bytes / (double)run->count, run->peak_kib >> 10);
    if (row->target > 0 && run->options->scale == 1 && (row->family != OCTAL || run->other))
        printf("  %g: %s", row->target, ratio >= row->target ? "met" : "MISSED");
    printf("\n");
}

static bool run_cold(Run *run) {
    MemoryPool memory = {.limit = (size_t)1 << 30};
    Cache *cache = cache_create((size_t)256 << 20, &memory);
    if (!cache)
        return false;
    Job job;
    job_start(&job, (JobLimits){.memory = &memory, .cache = cache});
    bool succeeded = job_try(&job, run->row->family == WYTHOFF ? run_wythoff : run_sequence, run);
    if (!succeeded)
        fprintf(stderr, "%s: %s\n", run->row->name, job.error.detail);
    job_finish(&job);
    cache_destroy(cache);
    return succeeded;
}

// A quick row is at the mercy of whatever else the machine does, so each side shows its best of a few runs.
static bool measure(const Options *options, const Row *row) {
    Run best = {.options = options, .row = row};
    if (!run_cold(&best))
        return false;
    for (int repeat = 1; repeat < QUICK_ROW_RUNS && best.other_seconds < 2; repeat++) {
        Run run = {.options = options, .row = row};
        if (!run_cold(&run))
            return false;
        best.seconds = run.seconds < best.seconds ? run.seconds : best.seconds;
        if (run.other_seconds < best.other_seconds) {
            best.other_seconds = run.other_seconds;
            best.other = run.other;
        }
    }
    print_row(&best);
    return true;
}

static bool read_options(int argc, char **argv, Options *options) {
    for (int option; (option = getopt(argc, argv, "p:s:")) != -1;) {
        char *end = NULL;
        if (option == 'p' && (end = strchr(optarg, '=')) && options->peer_count < MAX_PEERS) {
            *end = '\0';
            options->peers[options->peer_count].name = optarg;
            options->peers[options->peer_count++].command = end + 1;
            continue;
        }
        options->scale = option == 's' ? strtoul(optarg, &end, 10) : 0;
        if (options->scale < 1 || options->scale > DEFAULT_TABLE_LIMIT >> 20 || *end)
            return false;
    }
    return true;
}

int main(int argc, char **argv) {
    enum { ROW_COUNT = sizeof ROWS / sizeof *ROWS };
    Options options = {.scale = 1};
    bool succeeded = read_options(argc, argv, &options), named[ROW_COUNT] = {0};
    for (int i = optind; i < argc && succeeded; i++) {
        succeeded = false;
        for (size_t row = 0; row < ROW_COUNT; row++)
            if (strcmp(argv[i], ROWS[row].name) == 0)
                succeeded = named[row] = true;
    }
    if (!succeeded) {
        fputs(USAGE, stderr);
        return 2;
    }
    printf("%-10s %9s %9s  %-9s %9s %8s %10s %8s  %s\n", "row", "values", "seconds", "against", "seconds",
           "ratio", "bytes each", "peak MiB", "target");
    for (size_t row = 0; row < ROW_COUNT; row++)
        if (optind == argc ? ROWS[row].target > 0 : named[row])
            succeeded &= measure(&options, &ROWS[row]);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
