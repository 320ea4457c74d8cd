// A code with repeating digits, as rules in the notation. A finite code that has an automaton has a period.
#include "octal.h"

#include "rules/program.h"

Wording octal_wording(Job *job, const Rules *rules, bool misere) {
    // Every larger heap can become a heap of 1, which loses.
    if (misere && rules->normal == &lasker_normal)
        return (Wording){.losing = "n == 1"};
    static const char *const ways[][2] = {
        {"()", "if k == n"},
        {"(n-k)", "if k < n"},
        {"(i) + (n-k-i)", "for i in 1..n-k-1"},
        {"(i) + (j) + (n-k-i-j)", "for i in 1..n-k-2 for j in 1..n-k-i-1"},
    };
    const OctalCode *code = &((const Octal *)rules)->code;
    Datum texts = datum_list(job, (OCTAL_MAX_PARTS + 1) * code->length);
    texts.count = 0;
    for (size_t take = 0; code->cycle && take < code->length; take++) {
        const char *takes = take < octal_cycle_start(code) ? text_format(job, "let k = %zu", take)
                            : code->cycle == 1             ? text_format(job, "for k in %zu..n", take)
                                               : text_format(job, "for k in %zu..n if k %% %zu == %zu", take,
                                                             code->cycle, take % code->cycle);
        for (size_t parts = 0; parts <= OCTAL_MAX_PARTS; parts++)
            if (code->digits[take] >> parts & 1)
                texts.items[texts.count++] =
                    datum_text(text_format(job, "(n) -> %s %s %s", ways[parts][0], takes, ways[parts][1]));
    }
    return (Wording){texts.count <= MAX_RULES ? texts : datum_null()};
}
