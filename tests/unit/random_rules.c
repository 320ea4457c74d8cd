#include "random_rules.h"

#include "rules/program.h"
#include "solver/plan.h"

static int number(int least, int most) {
    return (int)random_between(least, most);
}

static const char *random_heap_rule(Job *job) {
    int a = number(1, 4), b = number(5, 30), c = number(31, 120);
    const char *rules[] = {
        text_format(job, "(n) -> (n-k) for k in [%d, %d, %d]", a, b, c),
        text_format(job, "(n) -> (n-k) for k in %d..%d", a, c),
        text_format(job, "(n) -> (n-%d)", b),
        text_format(job, "(n) -> (n-k) for k in [%d, %d] if n > %d", a, b, c),
        text_format(job, "(n) -> (n-k) for k in 1..%d if (n + k) %% %d > 0", b, a + 1),
        text_format(job, "(n) -> (n-k) for k in 1..n/%d", a + 1),
        text_format(job, "(n) -> (k) for k in n/%d..n-%d", a + 1, b),
        text_format(job, "(n) -> (n/%d) if n > 0", a + 1),
        text_format(job, "(n) -> (n-k*k) for k in %d..isqrt(n)", a),
        text_format(job, "(n) -> (n-%d) if popcount(n) != %d", a, b % 8),
        text_format(job, "(n) -> (a)+(n-%d-a) for a in %d..n-%d", a, b % 2, a + b % 2),
        text_format(job, "(n) -> (n-%d)+(%d) if n > %d", a, b, c),
        text_format(job, "(n) -> () if n == %d", b),
    };
    return rules[random_below(COUNT(rules))];
}

static const char *random_pair_rule(Job *job) {
    int a = number(1, 3), b = number(4, 60);
    const char *rules[] = {
        text_format(job, "(n,m) -> (n-k,m) for k in %d..n", a),
        text_format(job, "(n,m) -> (n,m-k) for k in %d..m", a),
        text_format(job, "(n,m) -> (k,m) for k in 0..n-%d", a),
        text_format(job, "(n,m) -> (n,k) for k in 0..m-%d", a),
        text_format(job, "(n,m) -> (n-k,m-%d*k) for k in 1..min(n,m)", a),
        text_format(job, "(n,m) -> (n-k,m) for k in 1..n if m > %d", b),
        text_format(job, "(n,m) -> (n,m-k) for k in 1..%d", b),
        text_format(job, "(n,m) -> (n-k,m) for k in %d..m", a),
        text_format(job, "(n,m) -> (n-k,k) for k in 1..min(m+%d,%d)", a - 1, b),
        text_format(job, "(n,m) -> (n-%d,(m+1) %% %d)", a, b),
        text_format(job, "(n,m) -> (n-k*m,m) for k in 1..n/max(m,1) if m > 0"),
    };
    return rules[random_below(COUNT(rules))];
}

const char *random_rules_of(Job *job, size_t width) {
    const char *lines = NULL;
    for (int count = number(1, 2 + (int)width); count > 0; count--) {
        const char *rule = width == 1 ? random_heap_rule(job) : random_pair_rule(job);
        lines = lines ? text_format(job, "%s\n%s", lines, rule) : rule;
    }
    return lines;
}

const char *random_faulty_rule(Job *job, size_t width) {
    const char *head = width == 1 ? "(n)" : "(n,m)", *rest = width == 1 ? "" : ",m";
    const char *place = text_format(job, "n %s %d%s", PICK("==", "==", "% 101 =="), number(0, 100),
                                    width == 1 ? "" : PICK("", " && m == 3", " && m > 40"));
    return random_below(2) ? text_format(job, "%s -> (n%s) if %s", head, rest, place)
                           : text_format(job, "%s -> (n-1%s) if 1/!(%s) > 1", head, rest, place);
}

// ---- Trials

typedef struct {
    Trial *trial;
    Question question;
} Asking;

static void answer(Job *job, void *context) {
    Asking *asking = context;
    Trial *trial = asking->trial;
    Question *question = &asking->question;
    const Method *method = trial->method;
    if (!method)
        plan_answer(job, question);
    else if (!(method->recall && method->recall(job, question)) &&
             method->work(job, question, ANY_EFFORT) != WORK_DONE)
        return;
    trial->answer = trial->asked == ASK_VALUE ? question->answer.grundy.word
                                              : value_verdict(question->answer) == VERDICT_WIN;
}

static void answer_within_effort(Job *job, void *asking) {
    job_within(job, ((Asking *)asking)->trial->effort, answer, asking);
}

void trial_run(Job *job, void *context) {
    static const Int zero;
    Trial *trial = context;
    const Rules *rules = compile_lines(job, trial->lines);
    Int at[] = {int_of(trial->at[0]), int_of(trial->at[1])};
    Asking asking = {trial,
                     {rules, piece_of(at, rules->table_axes), trial->asked == ASK_VALUE ? NULL : &zero,
                      trial->asked == ASK_MISERE_WINNER, .needs_value = true}};
    trial->answer = NOT_APPLICABLE;
    if ((asking.question.misere && rules->program->splits) ||
        (trial->method && !trial->method->applies(job, &asking.question)))
        return;
    trial->answer = NOT_ANSWERED;
    if (!job_try(job, answer_within_effort, &asking) && job->error.code != ERROR_TOO_LARGE)
        job_fail_again(job);
}
