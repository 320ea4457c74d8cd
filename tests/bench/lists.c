// Rules on lists against plain solvers in C, each written for its one game: recursion, the mex rule and a
// hash table. They make only legal moves, and use a single word as the key where a position fits one.
#include "game_job.h"

#include "grundy/questions.h"

#include <string.h>

enum { MAX_VALUE = 1024, MAX_ROW = 512, MAX_HEAPS = 8, RUNS = 3 };

static int least_unseen(const bool *seen) {
    int least = 0;
    while (seen[least])
        least++;
    return least;
}

// ---- A hash table, whose key is a word. A row's word is its hash, and the row is compared as well.

typedef struct {
    uint64_t key; // not 0
    char *row;
    int value;
} Entry;

static Entry *entries;
static size_t capacity, filled;

static Entry *find(uint64_t key, const char *row, size_t length) {
    size_t at = (key * 0x9E3779B97F4A7C15 >> 32) & (capacity - 1);
    while (entries[at].key && (entries[at].key != key || (row && memcmp(entries[at].row, row, length) != 0)))
        at = (at + 1) & (capacity - 1);
    return &entries[at];
}

static void place_entry(Entry entry) {
    size_t at = (entry.key * 0x9E3779B97F4A7C15 >> 32) & (capacity - 1);
    while (entries[at].key)
        at = (at + 1) & (capacity - 1);
    entries[at] = entry;
}

static void resize(size_t new_capacity) {
    Entry *old = entries;
    size_t old_capacity = capacity;
    entries = calloc(capacity = new_capacity, sizeof *entries);
    if (!entries)
        exit(EXIT_FAILURE);
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].key)
            place_entry(old[i]);
    free(old);
}

static int store(uint64_t key, char *row, int value) {
    if (2 * ++filled > capacity)
        resize(2 * capacity);
    place_entry((Entry){key, row, value});
    return value;
}

static void forget(void) {
    for (size_t i = 0; i < capacity; i++)
        free(entries[i].row);
    capacity = filled = 0;
    resize(1024);
}

// ---- The games

static uint64_t hash_row(const char *row, size_t length) {
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, row + i, length - i < sizeof word ? length - i : sizeof word);
        hash = (hash ^ hash >> 29 ^ word) * 0xBF58476D1CE4E5B9;
    }
    return hash - hash % MAX_ROW + length;
}

static int clobber(const char *row, size_t length) {
    if (length < 2)
        return 0;
    uint64_t key = hash_row(row, length);
    const Entry *known = find(key, row, length);
    if (known->key)
        return known->value;
    bool seen[MAX_VALUE] = {0};
    char after[MAX_ROW];
    memcpy(after, row, length);
    for (size_t i = 0; i + 1 < length; i++) {
        if (row[i] == row[i + 1])
            continue;
        after[i + 1] = row[i];
        seen[clobber(row, i) ^ clobber(after + i + 1, length - i - 1)] = true;
        after[i + 1] = after[i] = row[i + 1];
        seen[clobber(after, i + 1) ^ clobber(row + i + 2, length - i - 2)] = true;
        after[i] = row[i];
    }
    return store(key, strndup(row, length), least_unseen(seen));
}

// The numbers that are left decide the total.
static int can_i_win(uint32_t left, int total) {
    if (total <= 0 || left == 0)
        return 0;
    const Entry *known = find(left, NULL, 0);
    if (known->key)
        return known->value;
    bool seen[32] = {0};
    for (uint32_t rest = left; rest; rest &= rest - 1)
        seen[can_i_win(left & ~(rest & -rest), total - __builtin_ctz(rest) - 1)] = true;
    return store(left, NULL, least_unseen(seen));
}

static int thanos(const uint8_t *heaps, size_t count);

static void lower_heaps(uint8_t *heaps, size_t count, size_t from, size_t to_lower, bool *seen) {
    if (to_lower == 0) {
        seen[thanos(heaps, count)] = true;
        return;
    }
    for (size_t i = from; i + to_lower <= count; i++) {
        uint8_t before = heaps[i];
        for (heaps[i] = 0; heaps[i] < before; heaps[i]++)
            lower_heaps(heaps, count, i + 1, to_lower - 1, seen);
    }
}

static int thanos(const uint8_t *heaps, size_t count) {
    uint8_t sorted[MAX_HEAPS] = {0};
    for (size_t i = 0; i < count; i++) {
        size_t at = i;
        for (; at > 0 && sorted[at - 1] > heaps[i]; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = heaps[i];
    }
    uint64_t key;
    memcpy(&key, sorted, sizeof key);
    const Entry *known = find(++key, NULL, 0);
    if (known->key)
        return known->value;
    bool seen[MAX_VALUE] = {0};
    lower_heaps(sorted, count, 0, count / 2, seen);
    return store(key, NULL, least_unseen(seen));
}

// ---- Side by side

typedef enum { CLOBBER, CAN_I_WIN, THANOS } Kind;

static const char *const rules_of[][3] = {
    [CLOBBER] = {"(...l, a, b, ...r) -> (...l) + (a, ...r) if a != b",
                 "(...l, a, b, ...r) -> (...l, b) + (...r) if a != b"},
    [CAN_I_WIN] = {"(t, ...l, a, ...r) -> (max(t-a,0), ...l, ...r) if t > 0"},
    [THANOS] = {"(...h) -> (...sorted(g)) for g in each(0..x for x in h) "
                "if 2 * sum(g[i] < h[i] for i in 0..len(h)-1) == len(h)"},
};

typedef struct {
    const char *name;
    Kind kind;
    const char *stones; // that a row repeats
    size_t count;       // of stones, numbers or heaps
    int number;         // the total, or the largest heap
    uint8_t items[MAX_ROW];
    int value;
} Example;

static void solve_in_c(Job *job, void *context) {
    Example *example = context;
    example->value = example->kind == CLOBBER     ? clobber((const char *)example->items, example->count)
                     : example->kind == CAN_I_WIN ? can_i_win((1U << example->count) - 1, example->number)
                                                  : thanos(example->items, example->count);
}

static void solve_by_rules(Job *job, void *context) {
    const Example *example = context;
    const Rules *rules = game_compile(job, game_named("custom"),
                                      RECORD(job, {"rules", rule_texts(job, rules_of[example->kind])}), "");
    Datum piece = datum_list(job, example->count + (example->kind == CAN_I_WIN));
    for (size_t i = 0; i < piece.count; i++)
        piece.items[i] = datum_word(example->items[i]);
    Pieces pieces = rules->game->place(job, rules, RECORD(job, {"pieces", {DATUM_LIST, 1, .items = &piece}}));
    if (!int_is(piece_value(job, rules, pieces_get(pieces, 0)).grundy, example->value))
        job_fail(job, (Fault){.code = ERROR_INTERNAL}, "the two values differ");
}

static void lay_out(Example *example) {
    for (size_t i = 0; i <= example->count; i++)
        example->items[i] =
            (uint8_t)(example->kind == CLOBBER     ? (size_t)example->stones[i % strlen(example->stones)]
                      : example->kind == CAN_I_WIN ? (i == 0 ? (size_t)example->number : i)
                                                   : (size_t)example->number + 1 + i - example->count);
}

int main(int argc, char **argv) {
    static Example examples[] = {
        {"Clobber, 200 times XO", CLOBBER, "XO", 400},
        {"Clobber, 102 times XXO", CLOBBER, "XXO", 306},
        {"Can I Win, 20 numbers to 150", CAN_I_WIN, .count = 20, .number = 150},
        {"Can I Win, 20 numbers to 210", CAN_I_WIN, .count = 20, .number = 210},
        {"Thanos Nim, 4 heaps to 24", THANOS, .count = 4, .number = 24},
        {"Thanos Nim, 6 heaps to 11", THANOS, .count = 6, .number = 11},
    };
    printf("%-30s %6s %10s %10s\n", "CPU time", "value", "C", "rules");
    for (Example *example = examples; example < examples + sizeof examples / sizeof *examples; example++) {
        if (argc > 1 && !strstr(example->name, argv[1]))
            continue;
        lay_out(example);
        double in_c = 0, by_rules = 0;
        for (int run = 0; run < RUNS; run++) {
            forget();
            double c = cold_job_seconds(solve_in_c, example),
                   rules = cold_job_seconds(solve_by_rules, example);
            in_c = run == 0 || c < in_c ? c : in_c;
            by_rules = run == 0 || rules < by_rules ? rules : by_rules;
        }
        printf("%-30s %6d %7.0f ms %7.0f ms %5.1f times\n", example->name, example->value, in_c * 1e3,
               by_rules * 1e3, by_rules / in_c);
    }
    return 0;
}
