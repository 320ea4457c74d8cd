#include "statement.h"

#include "clauses.h"

#include "grundy/text.h"

_Static_assert(MAX_FREE_NAMES + MAX_LOOPS + MAX_LETS <= UNNAMED_LOOP, "every name needs a variable");

// The constants are copied, since a loop over one adds to it.
static Parser open_parser(Job *job, const char *field, const char *text, Topic topic) {
    Parser parser = {lexer_open_field(job, field, text), .names = JOB_ZEROS(job, const char *, MAX_VARIABLES),
                     .calls = buffer_create(job), .call_width = topic.width, .has_no_values = topic.misere};
    if (topic.program) {
        parser.constant_count = topic.program->constant_count;
        parser.constants = job_copy(job, topic.program->constants, parser.constant_count, sizeof(Constant));
    }
    clauses_check_counts(parser);
    return parser;
}

static Rule parse_result(Parser *parser) {
    const Expression *result = expression_parse(parser);
    return (Rule){.names = parser->names,
                  .result = job_copy(parser->lexer.job, &result, 1, sizeof(Expression *)),
                  .leaf_count = 1,
                  .inner_cost = result->cost};
}

static Statement parse_claim(Parser *parser) {
    Rule rule = parse_result(parser);
    if (lexer_at(&parser->lexer, "for") || lexer_at(&parser->lexer, "if") || parser_at_let(parser))
        lexer_fail(&parser->lexer, (Fault){.reason = "syntax"},
                   "a claim has no clauses of its own, as its names stand for all whole numbers. Put it in "
                   "all(…), as in all(lose(4*k) for k in 0..9).");
    clauses_parse(parser, &rule, parser->name_count, "", "an operator or the end of the claim");
    return (Statement){"claim", rule, parser->name_count, parser->calls};
}

Statement claim_parse(Job *job, const char *text, Topic topic) {
    Parser parser = open_parser(job, "claim", text, topic);
    parser.has_free_names = true;
    return parse_claim(&parser);
}

Statement formula_parse(Job *job, const char *text, Topic topic, const char *const *names, size_t count) {
    Parser parser = open_parser(job, "claim", text, topic);
    memcpy(parser.names, names, count * sizeof *names);
    parser.name_count = count;
    return parse_claim(&parser);
}

Statement query_parse(Job *job, const char *text, Topic topic) {
    Parser parser = open_parser(job, "query", text, topic);
    parser.allows_lists = true;
    clauses_foresee(&parser);
    Rule rule = parse_result(&parser);
    if (!lexer_at(&parser.lexer, "for"))
        lexer_fail_expecting(&parser.lexer, "an operator or \"for\", as in n for n in 1..100 if lose(n)");
    clauses_parse(&parser, &rule, 0, "", NULL);
    return (Statement){"query", rule, 0, parser.calls, parser.has_lists};
}

static _Noreturn void fail_at(Job *job, const Statement *statement, Fault fault, const char *what,
                              const char *where) {
    lexer_fail(&(Lexer){job, .field = statement->field}, fault, "%s%s. %s", what, where,
               "A condition before it, with &&, || or an earlier \"if\", can rule this case out.");
}

void statement_fail(Job *job, const Statement *statement, const Scope *scope) {
    Fault fault = {.column = scope->failed->column};
    const char *what = failure_text(job, scope, &fault);
    fail_at(job, statement, fault, what, failure_names(job, scope, statement->rule.names, ~(Variables)0));
}

void statement_fail_negative(Job *job, const Statement *statement, const Expression *call,
                             const char *where) {
    fail_at(job, statement, (Fault){.reason = "negative", .column = call->column},
            text_format(job, "%s(…) has a negative coordinate", operator_spelling(call->op)), where);
}
