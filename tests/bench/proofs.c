// How long it takes to find and prove an automaton, from a cold cache.
//
//   bench_proofs < games.tsv
//
// Each line is a name and then rules, with tabs between them. A name that starts with "values " or "misere "
// asks for that theorem, and any other for who wins.
#include "game_job.h"

#include "methods/prover/prover.h"

#include <stdlib.h>

typedef struct {
    char *line;
    uint32_t states;
    bool is_proved;
    int64_t work;
    char note[256];
} Trial;

static void prove(Job *job, void *context) {
    Trial *trial = context;
    Datum texts = datum_list(job, strlen(trial->line));
    texts.count = 0;
    const char *name = strtok(trial->line, "\t\n");
    for (const char *rule; (rule = strtok(NULL, "\t\n"));)
        texts.items[texts.count++] = datum_text(rule);
    Sought sought = strstr(name, "values ") == name   ? SEEK_VALUES
                    : strstr(name, "misere ") == name ? SEEK_MISERE_WINNERS
                                                      : SEEK_WINNERS;
    Proved proved =
        prover_find(job, game_compile(job, game_named("custom"), RECORD(job, {"rules", texts}), ""), sought);
    trial->is_proved = proved.automaton != NULL;
    trial->states = proved.automaton ? automaton_states(proved.automaton) : 0;
    trial->work = job_work(job);
    snprintf(trial->note, sizeof trial->note, "%s", proved.note);
}

static int seconds_order(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(void) {
    enum { MAX_GAMES = 1 << 14 };
    static double seconds[MAX_GAMES];
    size_t count = 0, proved = 0, size = 0;
    char *line = NULL;
    for (; count < MAX_GAMES && getline(&line, &size, stdin) > 0; count++) {
        Trial trial = {line};
        seconds[count] = cold_job_seconds(prove, &trial);
        proved += trial.is_proved;
        printf("| %s | %.4f | %.0f | %u | %s |\n", line, seconds[count], (double)trial.work / 1e6,
               trial.states, trial.is_proved ? "proved" : trial.note);
        fflush(stdout);
    }
    free(line);
    qsort(seconds, count, sizeof *seconds, seconds_order);
    printf("%zu of %zu proved. The median time is %.4f s, and the longest %.2f s.\n", proved, count,
           seconds[count / 2], seconds[count - (count > 0)]);
    return 0;
}
