// Formulas with unbounded quantifiers in base 2, against MONA, which shares no code with this library and
// reads the lowest bit first. A number is written there as the finite set of its bits.
//
// MONA must confirm what is found here: the formula's truth at random tuples and under random quantifiers,
// and the least tuples that make it true and false.
#include "formulas.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SKIPPED = 77, SAMPLES = 6 };

static const char PRELUDE[] = "ws1s;\n"
                              "pred plus(var2 A, var2 B, var2 S) = ex2 C: 0 notin C & all1 p:\n"
                              "  (p + 1 in C <=> ((p in A & p in B) | (p in C & (p in A | p in B)))) &\n"
                              "  (p in S <=> ((p in A <=> p in B) <=> p in C));\n"
                              "pred atmost(var2 A, var2 B) = ex2 D: plus(A, D, B);\n";

static void write_set(FILE *file, uint64_t n) {
    fputs("(empty", file);
    for (unsigned bit = 0; bit < 64; bit++)
        if (n >> bit & 1)
            fprintf(file, " union {%u}", bit);
    fputs(")", file);
}

// Says that `name` is the sum of the terms of that sign.
static void write_side(FILE *file, const TrackSum *sum, int64_t sign, char name, const unsigned *names) {
    unsigned count = 0;
    fprintf(file, "(ex2 T0: T0 = ");
    write_set(file, sign * sum->constant.word > 0 ? (uint64_t)(sign * sum->constant.word) : 0);
    for (unsigned track = 0; track < FORMULA_TRACKS; track++)
        for (int64_t i = 0; i < sign * sum->times[track]; i++, count++)
            fprintf(file, " & (ex2 T%u: plus(T%u, X%u, T%u)", count + 1, count, names[track], count + 1);
    fprintf(file, " & %c = T%u", name, count);
    for (unsigned i = 0; i <= count; i++)
        fputs(")", file);
}

static void write_comparison(FILE *file, const Formula *f, const unsigned *names) {
    fputs("ex2 L, R: ", file);
    write_side(file, &f->sum, 1, 'L', names);
    fputs(" & ", file);
    write_side(file, &f->sum, -1, 'R', names);
    if (f->kind != FORMULA_MULTIPLE) {
        fputs(f->kind == FORMULA_ZERO ? " & L = R" : " & atmost(L, R)", file);
        return;
    }
    fputs(" & ex2 Q, M0: M0 = empty", file);
    for (int i = 0; i < f->number; i++)
        fprintf(file, " & ex2 M%d: plus(M%d, Q, M%d)", i + 1, i, i + 1);
    fprintf(file, " & (plus(L, M%d, R) | plus(R, M%d, L))", (int)f->number, (int)f->number);
}

// Track t is the variable X<names[t]>, and names from `fresh` on are not in use.
static void write_formula(FILE *file, const Formula *f, const unsigned *names, unsigned fresh) {
    static const char *const LOGICS[] = {
        [LOGIC_AND] = "&", [LOGIC_OR] = "|", [LOGIC_XOR] = "<=> ~", [LOGIC_AND_NOT] = "& ~"};
    unsigned inner[FORMULA_TRACKS], x = names[f->tracks[0]], y = names[f->tracks[1]], z = names[f->tracks[2]];
    for (unsigned track = 0; track < FORMULA_TRACKS; track++)
        inner[track] = names[f->kind == FORMULA_RENAME ? f->tracks[track] : track];
    fputs("(", file);
    if (f->kind <= FORMULA_MULTIPLE) {
        write_comparison(file, f, names);
    } else if (f->kind == FORMULA_PLACE_VALUE) {
        fprintf(file, "ex1 p: X%u = {p}", x);
    } else if (f->kind == FORMULA_BITWISE) {
        // Bit by bit, because MONA 1.4 misjudges its own difference of sets in A = B \ A.
        fprintf(file, "all1 p: p in X%u <=> (p in X%u %s (p in X%u))", z, x, LOGICS[f->logic], y);
    } else if (f->kind == FORMULA_NOT) {
        fputs("~", file);
    } else if (f->kind == FORMULA_FIX) {
        fprintf(file, "ex2 X%u: X%u = ", fresh, fresh);
        write_set(file, (uint64_t)f->number);
        fputs(" & ", file);
        inner[f->tracks[0]] = fresh++;
    } else if (f->kind >= FORMULA_EXISTS) {
        for (unsigned track = 0; track < FORMULA_TRACKS; track++)
            if (f->bound & TRACK(track))
                fprintf(file, "%s X%u: ", f->kind == FORMULA_EXISTS ? "ex2" : "all2", inner[track] = fresh++);
    }
    if (f->left)
        write_formula(file, f->left, inner, fresh);
    if (f->right) {
        fprintf(file, " %s ", LOGICS[f->logic]);
        write_formula(file, f->right, inner, fresh);
    }
    fputs(")", file);
}

static void write_call(FILE *file, const uint64_t *tuple) {
    for (unsigned track = 0; track < FORMULA_TRACKS; track++) {
        fputs(track == 0 ? "f(" : ", ", file);
        write_set(file, tuple[track]);
    }
    fputs(")", file);
}

static void claim_samples(FILE *file, const Automaton *a) {
    for (unsigned sample = 0; sample < SAMPLES; sample++) {
        uint64_t tuple[FORMULA_TRACKS];
        for (unsigned track = 0; track < FORMULA_TRACKS; track++)
            tuple[track] = random_below(sample % 2 ? 8 : 200);
        fputs(automaton_accepts(a, tuple) ? "" : "~", file);
        write_call(file, tuple);
        fputs(";\n", file);
    }
}

static void claim_sentence(FILE *file, Foundry *foundry, const Automaton *a) {
    bool is_universal[FORMULA_TRACKS];
    for (unsigned track = FORMULA_TRACKS; track-- > 0;) {
        is_universal[track] = random_below(2);
        a = (is_universal[track] ? automaton_for_all : automaton_exists)(foundry, TRACK(track), a);
    }
    fputs(automaton_is_empty(a) ? "~(" : "(", file);
    for (unsigned track = 0; track < FORMULA_TRACKS; track++)
        fprintf(file, "%s X%u: ", is_universal[track] ? "all2" : "ex2", track);
    fputs("f(X0, X1, X2, X3, X4));\n", file);
}

// `a` is the set where the formula holds, or with the prefix "~" where it does not.
static void claim_least(FILE *file, Foundry *foundry, const Automaton *a, const char *prefix) {
    Int least[FORMULA_TRACKS];
    if (!automaton_least(foundry, a, 0, (TrackOrder){(unsigned[]){0, 1, 2, 3, 4}, FORMULA_TRACKS}, least)) {
        fprintf(file, "~(ex2 X0, X1, X2, X3, X4: %sf(X0, X1, X2, X3, X4));\n", prefix);
        return;
    }
    uint64_t tuple[FORMULA_TRACKS];
    fprintf(file, "all2 X0, X1, X2, X3, X4: %sf(X0, X1, X2, X3, X4) => ", prefix);
    for (unsigned track = 0; track < FORMULA_TRACKS; track++) {
        tuple[track] = (uint64_t)least[track].word;
        fputs("(atmost(", file);
        write_set(file, tuple[track]);
        fprintf(file, ", X%u) & (X%u = ", track, track);
        write_set(file, tuple[track]);
        fputs(" => ", file);
    }
    fprintf(file, "true))))))))));\n%s", prefix);
    write_call(file, tuple);
    fputs(";\n", file);
}

// NULL if MONA cannot be run.
static const char *ask_mona(const char *arguments) {
    static char answer[4096];
    char command[64];
    snprintf(command, sizeof command, "mona -q %s 2>&1", arguments);
    FILE *output = popen(command, "r"); // NOLINT(cert-env33-c): nothing in the command comes from outside
    if (!output)
        return NULL;
    answer[fread(answer, 1, sizeof answer - 1, output)] = '\0';
    return WEXITSTATUS(pclose(output)) == 127 ? NULL : answer;
}

JOB_TEST(mona_confirms_random_formulas) {
    for (unsigned turn = 0; turn < 250; turn++) {
        JobMark mark = job_mark(job);
        Foundry *foundry = foundry_create(job, (Numeration){2}, UINT64_MAX);
        const Formula *f = formula_random(foundry, (unsigned)random_between(2, 5), false);
        const Automaton *a = formula_automaton(foundry, f);

        char path[] = "/tmp/grundyd-mona-XXXXXX";
        FILE *file = fdopen(mkstemp(path), "w");
        assert_non_null(file);
        fprintf(file, "%spred f(var2 X0, var2 X1, var2 X2, var2 X3, var2 X4) = ", PRELUDE);
        write_formula(file, f, (unsigned[]){0, 1, 2, 3, 4}, FORMULA_TRACKS);
        fputs(";\n", file);
        claim_samples(file, a);
        claim_sentence(file, foundry, a);
        claim_least(file, foundry, a, "");
        claim_least(file, foundry, automaton_not(foundry, a), "~");
        assert_int_equal(fclose(file), 0);

        const char *answer = ask_mona(path);
        if (!answer || !strstr(answer, "Formula is valid"))
            fail_msg("MONA does not confirm %s: %s", path, answer ? answer : "it did not run");
        unlink(path);
        job_rewind(job, mark);
    }
}

int main(void) {
    if (!ask_mona("/dev/null"))
        return SKIPPED;
    const struct CMUnitTest tests[] = {cmocka_unit_test(mona_confirms_random_formulas)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
