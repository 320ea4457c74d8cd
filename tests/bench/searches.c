// CPU seconds for the value of a searched position from a cold cache, beside those of a peer.
//
// usage: bench_searches [-p 'COMMAND $GAME $ROWS $COLUMNS'] [GAME ROWS COLUMNS]...
// A peer prints the value. It is run on the board and on its transpose, and the quicker counts. The game
// "queens" is Node Kayles on the queens' graph.
#include "game_job.h"

#include "grundy/questions.h"
#include "grundy/text.h"

#include <math.h>
#include <sys/resource.h>

enum { ROUNDS = 3, LONG_SECONDS = 5 };

typedef struct {
    const char *game;
    int64_t rows, columns;
    int64_t value;
} Work;

static Datum queens_edges(Job *job, int64_t rows, int64_t columns) {
    Datum edges = datum_list(job, (size_t)(2 * rows * columns * (rows + columns)));
    edges.count = 0;
    for (int64_t a = 0; a < rows * columns; a++) {
        for (int64_t b = a; b < rows * columns; b++) {
            int64_t down = b / columns - a / columns, across = llabs(b % columns - a % columns);
            if (down == 0 || across == 0 || down == across)
                edges.items[edges.count++] = datum_ints(job, (Int[]){int_of(a), int_of(b)}, 2);
        }
    }
    return edges;
}

static void find_value(Job *job, void *context) {
    Work *work = context;
    Datum rows = datum_list(job, (size_t)work->rows);
    for (size_t i = 0; i < rows.count; i++)
        rows.items[i] = datum_word(work->columns);
    bool is_queens = strcmp(work->game, "queens") == 0;
    Datum fields = is_queens ? RECORD(job, {"edges", queens_edges(job, work->rows, work->columns)})
                             : RECORD(job, {"rows", rows},
                                      {"board", RECORD(job, {"rows", datum_word(work->rows)},
                                                       {"columns", datum_word(work->columns)})});
    const Game *game = game_named(is_queens ? "node-kayles" : work->game);
    const Rules *rules = game_compile(job, game, fields, "");
    work->value = piece_value(job, rules, pieces_get(game->place(job, rules, fields), 0)).grundy.word;
}

static double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

static double peer_seconds(const char *command, const Work *work, bool transposed) {
    char line[1024];
    snprintf(line, sizeof line, "GAME=%s ROWS=%ld COLUMNS=%ld; %s", work->game,
             transposed ? work->columns : work->rows, transposed ? work->rows : work->columns, command);
    double start = children_seconds();
    FILE *output = popen(line, "r"); // NOLINT(cert-env33-c): the command is the user's own
    if (!output || !fgets(line, sizeof line, output) || pclose(output) != 0 ||
        strtol(line, NULL, 10) != work->value) {
        fputs("The peer failed, or gave another value.\n", stderr);
        exit(1);
    }
    return children_seconds() - start;
}

// Prints a row, and returns how many times faster than the peer this is.
static double measure(Work work, const char *peer) {
    double own = INFINITY, other = INFINITY;
    for (int round = 0; round < ROUNDS && (round == 0 || own < LONG_SECONDS); round++) {
        own = fmin(own, cold_job_seconds(find_value, &work));
        for (int transposed = 0; peer && transposed <= (work.rows != work.columns); transposed++)
            other = fmin(other, peer_seconds(peer, &work, transposed));
    }
    printf("| %s %ld by %ld | %ld | %.3f |", work.game, work.rows, work.columns, work.value, own);
    if (peer)
        printf(" %.3f | %.1f |", other, other / own);
    puts("");
    return other / own;
}

int main(int argc, char **argv) {
    static const char *const usual[] = {"cram", "4",    "9", "cram", "5",     "7",  "cram", "3",
                                        "15",   "cram", "5", "8",    "chomp", "12", "12"};
    const char *peer = argc > 2 && strcmp(argv[1], "-p") == 0 ? argv[2] : NULL;
    size_t skipped = peer ? 3 : 1,
           count = (size_t)argc > skipped ? ((size_t)argc - skipped) / 3 : sizeof usual / sizeof *usual / 3;
    const char *const *words = (size_t)argc > skipped ? (const char *const *)argv + skipped : usual;
    double log_sum = 0;
    for (size_t i = 0; i < count; i++, words += 3)
        log_sum +=
            log(measure((Work){words[0], strtol(words[1], NULL, 10), strtol(words[2], NULL, 10)}, peer));
    if (peer)
        printf("Geometric mean: %.1f times faster\n", exp(log_sum / (double)count));
    return 0;
}
