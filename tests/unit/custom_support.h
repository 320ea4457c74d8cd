// What the tests of custom rules share.
#pragma once

#include "support.h"

#include "grundy/shortcuts.h"
#include "grundy/text.h"

#include <string.h>

// Compiles rules that stand one on each line.
static inline const Rules *compile_lines(Job *job, const char *lines) {
    Datum texts = datum_list(job, strlen(lines) + 1);
    texts.count = 0;
    do {
        int size = (int)strcspn(lines, "\n");
        texts.items[texts.count++] = datum_text(text_format(job, "%.*s", size, lines));
        lines += size;
    } while (*lines++);
    return game_compile(job, game_named("custom"), RECORD(job, {"rules", texts}), "");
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
