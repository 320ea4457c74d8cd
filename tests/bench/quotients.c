// CPU seconds for the misère quotient of an octal game from a cold cache, beside those of a peer.
//
// usage: bench_quotients [-p 'COMMAND $CODE $HEAP'] [CODE HEAP]...
// A peer prints the order of the quotient of the heaps up to HEAP.
#include "game_job.h"
#include "peer.h"

#include "grundy/quotient.h"

#include <math.h>

enum { ROUNDS = 3 };

typedef struct {
    const char *code;
    int64_t heap;
    size_t order;
} Work;

static void find_order(Job *job, void *context) {
    Work *work = context;
    const Rules *rules =
        game_compile(job, game_named("octal"), RECORD(job, {"code", datum_text(work->code)}), "");
    Quotient quotient = quotient_find(job, rules, int_of(work->heap), ANY_EFFORT);
    if (!quotient_covers(&quotient, int_of(work->heap)))
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE}, "%s reaches only heap %zu.", work->code,
                 quotient.heap_count - 1);
    work->order = quotient.order;
}

static void measure(Work work, const char *peer) {
    char settings[320];
    snprintf(settings, sizeof settings, "CODE='%s' HEAP=%ld", work.code, work.heap);
    double own = INFINITY, other = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        own = fmin(own, cold_job_seconds(find_order, &work));
        if (peer)
            other = fmin(other, peer_seconds(settings, peer, (int64_t)work.order));
    }
    printf("| %s to heap %ld | %zu | %.4f |", work.code, work.heap, work.order, own);
    if (peer)
        printf(" %.2f | %.0f |", other, other / own);
    puts("");
}

int main(int argc, char **argv) {
    static const char *const usual[] = {"0.07", "31", "0.07", "33", "0.77", "167", "0.26", "34", NULL};
    const char *peer = argc > 2 && strcmp(argv[1], "-p") == 0 ? argv[2] : NULL;
    int skipped = peer ? 3 : 1;
    for (const char *const *words = argc > skipped ? (const char *const *)argv + skipped : usual;
         words[0] && words[1]; words += 2)
        measure((Work){words[0], strtol(words[1], NULL, 10)}, peer);
    return 0;
}
