#include "constants.h"

#include "grundy/buffer.h"
#include "grundy/hash.h"
#include "grundy/text.h"

enum { FEW_NUMBERS = 16, WORK_PER_NUMBER = 40 };

static Constant read_constant(Job *job, const Member *given) {
    bool is_list = given->value.kind == DATUM_LIST;
    const Datum *numbers = is_list ? given->value.items : &given->value;
    size_t count = is_list ? given->value.count : 1;
    int64_t *items = JOB_ARRAY(job, int64_t, count);
    // A rule reads full-width forms as plain ones, so it could not name the constant otherwise.
    Constant constant = {text_narrow(job, text_canonical(job, given->name)),
                         is_list,
                         items,
                         count,
                         .least = INT64_MAX,
                         .most = INT64_MIN};
    for (size_t i = 0; i < count; i++) {
        items[i] = numbers[i].word;
        constant.least = items[i] < constant.least ? items[i] : constant.least;
        constant.most = items[i] > constant.most ? items[i] : constant.most;
    }
    return constant;
}

Constant *constants_read(Job *job, Datum record) {
    Constant *constants = JOB_ARRAY(job, Constant, record.count);
    for (size_t i = 0; i < record.count; i++) {
        constants[i] = read_constant(job, &record.members[i]);
        job_charge(job, constants[i].count + 4 * i);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (strcmp(constants[earlier].name, constants[i].name) == 0)
                job_fail(job, (Fault){ERROR_BAD_FIELD, "repeated_field", .pointer = "/constants"},
                         "The constant \"%s\" is given twice, in two Unicode spellings, such as plain and "
                         "full-width. Give it once.",
                         text_brief(job, constants[i].name));
    }
    return constants;
}

static bool is_word(const Token *token, const char *keyword) {
    return strcmp(token->keyword, keyword) == 0;
}

// Whether a name stands where a value does. Other names, such as "and", are left for the parser to advise on.
static bool is_operand(const Token *name) {
    const Token *before = name - 1, *after = name + 1;
    bool is_due = before->kind == TOKEN_SYMBOL ? !strchr(")]}", before->text[0])
                                               : is_word(before, "in") || is_word(before, "if");
    bool precedes_clause = is_word(after, "for") || is_word(after, "if") || is_word(after, "let");
    bool is_prefix = after->kind == TOKEN_NUMBER || (after->kind == TOKEN_NAME && !precedes_clause);
    return is_due && !is_word(after, "(") && !(is_prefix && is_word(name, "not"));
}

static bool is_used_as_list(const Token *name) {
    bool ends_clause = name[1].kind != TOKEN_SYMBOL || is_word(name + 1, "}");
    bool is_measured = is_word(name - 2, "len") ||
                       (is_word(name + 1, ")") &&
                        (is_word(name - 2, "sum") || is_word(name - 2, "min") || is_word(name - 2, "max")));
    return is_word(name + 1, "[") || (is_word(name - 1, "in") && ends_clause) ||
           (is_word(name - 1, "(") && is_measured);
}

Constant *constants_assume(Lexer rule, size_t *count) {
    enum { FIRST_OPERAND = 5 }; // after "(n) -> ("
    static const int64_t one = 1;
    Buffer *assumed = buffer_create(rule.job);
    // Lists come first, so that they prevail where a variable has the same name.
    for (int is_list = 1; is_list >= 0; is_list--)
        for (const Token *token = rule.token; token->kind != TOKEN_END; token++)
            if (token - rule.token >= FIRST_OPERAND && token->kind == TOKEN_NAME && is_operand(token) &&
                is_used_as_list(token) == is_list)
                *BUFFER_PUSH(assumed, Constant) = (Constant){token->text, is_list, &one, 1};
    *count = BUFFER_COUNT(assumed, Constant);
    return BUFFER_ITEMS(assumed, Constant);
}

static size_t drop_repeats_of_few(int64_t *numbers, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        size_t first = 0;
        while (first < kept && numbers[first] != numbers[i])
            first++;
        numbers[kept] = numbers[i];
        kept += first == kept;
    }
    return kept;
}

size_t numbers_drop_repeats(Job *job, int64_t *numbers, size_t count) {
    if (count <= FEW_NUMBERS)
        return drop_repeats_of_few(numbers, count);
    JobMark mark = job_mark(job);
    Interner met = interner_create(job);
    for (size_t i = 0; i < count; i++) {
        job_charge(job, WORK_PER_NUMBER);
        numbers[interner_add(&met, &numbers[i], sizeof *numbers)] = numbers[i];
    }
    job_rewind(job, mark);
    return met.count;
}

void constant_prepare_loop(Job *job, Constant *list) {
    if (list->distinct)
        return;
    int64_t *numbers = job_copy(job, list->items, list->count, sizeof *numbers);
    list->distinct_count = numbers_drop_repeats(job, numbers, list->count);
    list->distinct = numbers;
}
