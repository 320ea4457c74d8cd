// What the tests of custom rules share.
#pragma once

#include "support.h"

#include "grundy/questions.h"
#include "grundy/text.h"

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define PICK(...) \
    ((const char *const[]){__VA_ARGS__}[random_below(COUNT(((const char *const[]){__VA_ARGS__})))])

// Compiles rules that stand one on each line. They may name the constants `takes`, `none` and `most`.
static inline const Rules *compile_lines(Job *job, const char *lines) {
    Datum texts = datum_list(job, strlen(lines) + 1);
    texts.count = 0;
    do {
        int size = (int)strcspn(lines, "\n");
        texts.items[texts.count++] = datum_text(text_format(job, "%.*s", size, lines));
        lines += size;
    } while (*lines++);
    Datum takes = datum_ints(job, (Int[]){int_of(4), int_of(1), int_of(4), int_of(3)}, 4);
    Datum constants = RECORD(job, {"takes", takes}, {"none", datum_list(job, 0)}, {"most", datum_word(-2)});
    return game_compile(job, game_named("custom"), RECORD(job, {"rules", texts}, {"constants", constants}),
                        "");
}

#define HEAP(n) (piece_of((const Int[]){int_of(n)}, 1))
#define PAIR(a, b) (piece_of((const Int[]){int_of(a), int_of(b)}, 2))

static inline int64_t grundy_of(Job *job, const Rules *rules, Piece piece) {
    return piece_value(job, rules, piece).grundy.word;
}

static inline void assert_detail_has(const Job *job, const char *words) {
    if (!strstr(job->error.detail, words))
        fail_msg("\"%s\" is not in: %s", words, job->error.detail);
}

typedef struct {
    const char *lines;
    int64_t heap;
} HeapQuestion;

static inline void ask(Job *job, void *context) {
    const HeapQuestion *question = context;
    grundy_of(job, compile_lines(job, question->lines), HEAP(question->heap));
}

// Runs `body` in a job of its own, which shares the cache and stops after this much work. Returns its error.
static inline ErrorCode run_briefly(const Job *job, int64_t allowance, void (*body)(Job *, void *),
                                    void *context) {
    Job brief;
    job_start(&brief,
              (JobLimits){.memory = job->limits.memory, .cache = job->limits.cache, .allowance = allowance});
    ErrorCode code = job_try(&brief, body, context) ? ERROR_NONE : brief.error.code;
    job_finish(&brief);
    return code;
}
