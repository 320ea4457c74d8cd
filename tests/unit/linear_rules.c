#include "linear_rules.h"

typedef struct {
    Job *job;
    const char *names; // a letter each
    bool has_bits;
} Writing;

static const char *number(const Writing *writing, int depth);

static const char *condition(const Writing *writing, int depth) {
    if (depth > 0 && random_below(3) == 0)
        return text_format(writing->job, "(%s %s %s%s)", condition(writing, depth - 1), PICK("&&", "||"),
                           PICK("", "!"), condition(writing, depth - 1));
    return text_format(writing->job, "(%s %s %s)", number(writing, depth),
                       PICK("<", "<=", ">", ">=", "==", "!="), number(writing, 0));
}

static const char *number(const Writing *writing, int depth) {
    Job *job = writing->job;
    if (depth == 0)
        return random_below(3) ? text_format(job, "%c", writing->names[random_below(strlen(writing->names))])
                               : text_format(job, "(%d)", (int)random_between(-2, 4));
    const char *a = number(writing, depth - 1), *b = number(writing, (int)random_below((uint64_t)depth));
    switch (random_below(writing->has_bits ? 9 : 7)) {
    case 0:
    case 1:
        return text_format(job, "(%s %s %s)", a, PICK("+", "-", "-"), b);
    case 2:
    case 3:
        return text_format(job, "((%s - %s) %s)", a, b,
                           PICK("* 2", "/ 2", "/ -3", "% 2", "% 3", "% -2", ">> 1", "<< 1", "& 3"));
    case 4:
        return text_format(job, "%s(%s, %s)", PICK("min", "max"), a, b);
    case 5:
        return text_format(job, "%s(%s - %s)", PICK("abs", "-", "~"), a, b);
    case 6:
        return text_format(job, "(%s ? %s : %s)", condition(writing, 0), a, b);
    case 7:
        return text_format(job, "xor(%s - 2, %s)", a, b);
    default:
        return text_format(job, "(%s %s (%s - 3))", a, PICK("&", "|"), b);
    }
}

static const char *wild_rule(Job *job, size_t width, bool has_bits) {
    Writing outer = {job, width == 1 ? "a" : "ab", has_bits},
            inner = {job, width == 1 ? "ak" : "abk", has_bits};
    const char *loop =
        random_below(4) ? text_format(job, "%s..%s", number(&outer, (int)random_below(2)), number(&outer, 1))
                        : text_format(job, "[%s, 1, %s]", number(&outer, 0), number(&outer, 1));
    const char *piece = width == 1 ? number(&inner, 2)
                                   : text_format(job, "%s, %s", number(&inner, 1), PICK("b", "k", "a - k"));
    return text_format(job, "(%s) -> (%s)%s for k in %s if %s%s", width == 1 ? "a" : "a, b", piece,
                       random_below(4) ? ""
                       : width == 1    ? " + (k)"
                                       : " + (k, 1)",
                       loop, condition(&inner, 1),
                       PICK("", "", " for j in takes if j != k", " let d = k - a for j in d..d + 1"));
}

const char *wild_linear_rules(Job *job, size_t width, bool has_bits) {
    const char *first = wild_rule(job, width, has_bits);
    return random_below(2) ? first : text_format(job, "%s\n%s", first, wild_rule(job, width, has_bits));
}

static const char *tame_rule(Job *job, size_t width) {
    const char *range = PICK("1..a", "1..a/2", "1..3", "2..a", "(a+1)/2..a", "[1, 4]", "1..2*a/3");
    const char *guard =
        PICK("1", "1", "k % 2 == 1", "a % 3 != 0", "(k - a) % 2 != -1", "(k - 5) / 2 != 0", "a > 4");
    return text_format(
        job, "%s for k in %s if k > 0 && %s",
        width == 1
            ? PICK("(a) -> (a - k)", "(a) -> (a - k)", "(a) -> (a - 2*k)", "(a) -> ((a - k) / 2) if a > 0")
            : PICK("(a, b) -> (a - k, b)", "(b, a) -> (b, a - k)", "(a, b) -> (a - k, b - k)",
                   "(a, b) -> (a - 2*k, b + k)", "(a, b) -> (b, a - k)", "(a, b) -> (a - k, b % 2)"),
        range, guard);
}

const char *tame_linear_rules(Job *job, size_t width, bool splits) {
    const char *second = splits ? PICK("(a) -> (i) + (a - i) for i in 1..a-1", "(a) -> () if a == 2",
                                       "(a) -> (a/2) + (1) if a > 3")
                                : tame_rule(job, width);
    return text_format(job, "%s\n%s", tame_rule(job, width), second);
}
