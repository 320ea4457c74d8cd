#include "list_syntax.h"

#include "clauses.h"
#include "constants.h"
#include "evaluate.h"

typedef struct {
    const char *name;
    Operator op;
} Function;

static const Function makers[] = {
    {"divisors", OP_DIVISORS}, {"sorted", OP_SORTED}, {"reversed", OP_REVERSED}, {"least", OP_LEAST}, {0}};
static const Function measures[] = {
    {"len", OP_LENGTH}, {"sum", OP_TOTAL}, {"min", OP_SMALLEST}, {"max", OP_LARGEST}, {0}};

static const Function *function_at(const Parser *parser, const Function *functions) {
    while (functions->name && !lexer_at_call(&parser->lexer, functions->name))
        functions++;
    return functions->name ? functions : NULL;
}

static _Noreturn void fail_without_lists(const Parser *parser) {
    const Lexer *lexer = &parser->lexer;
    lexer_fail(lexer, (Fault){.reason = "syntax"}, "\"%s\" works on lists here, and %s", lexer->token->text,
               lexer->field
                   ? "a claim is about numbers. A query may use lists."
                   : "these rules are for tuples. Rules are for lists if one of them has \"...\", as in "
                     "(a, ...r) -> (...r).");
}

void list_require(Parser *parser) {
    if (!parser->allows_lists)
        fail_without_lists(parser);
    parser->has_lists = true;
}

void list_offer_functions(const Parser *parser, Spelling *spelling) {
    if (lexer_at(&parser->lexer, "each") && parser->allows_lists)
        lexer_fail(&parser->lexer, (Fault){.reason = "syntax"},
                   "each gives many lists, so it stands only in a loop: for g in each(0..x for x in h).");
    for (const Function *maker = makers + 1; maker->name; maker++) {
        if (lexer_at(&parser->lexer, maker->name))
            fail_without_lists(parser);
        if (parser->allows_lists)
            spelling_offer(spelling, maker->name);
    }
}

// ---- Looking ahead

static int depth_change(const Token *token) {
    return token->kind != TOKEN_SYMBOL ? 0 : !!strchr("([", token->text[0]) - !!strchr(")]", token->text[0]);
}

const Token *token_after_brackets(const Token *opening) {
    int depth = 0;
    for (const Token *token = opening; token->kind != TOKEN_END; token++)
        if ((depth += depth_change(token)) == 0)
            return token + 1;
    return NULL;
}

static bool names_list_variable(const Parser *parser) {
    size_t variable = parser->lexer.token->kind == TOKEN_NAME ? parser_variable_at(parser) : NO_VARIABLE;
    return variable != NO_VARIABLE && parser->lists & variable_bit(variable);
}

// Whether a list starts here that is no constant. A call comes before a variable of the same name.
static bool starts_list(const Parser *parser) {
    const Token *token = parser->lexer.token;
    return lexer_at(&parser->lexer, "[") || function_at(parser, makers) ||
           (names_list_variable(parser) && strcmp(token[1].text, "(") != 0);
}

bool list_is_at(const Parser *parser) {
    const Token *token = parser->lexer.token;
    const Constant *constant = parser_constant_at(parser);
    if (!starts_list(parser) && !(constant && constant->is_list && strcmp(token[1].text, "(") != 0))
        return false;
    const Token *after = function_at(parser, makers) ? token_after_brackets(token + 1)
                         : token->kind == TOKEN_NAME ? token + 1
                                                     : token_after_brackets(token);
    return !after || strcmp(after->text, "[") != 0;
}

// Whether the brackets that open here hold a token of their own that passes the test. Unclosed ones do not.
static bool brackets_hold(Parser ahead, const Token *opening, bool (*test)(const Parser *parser)) {
    const Token *end = token_after_brackets(opening), **token = &ahead.lexer.token;
    int depth = 0;
    for (*token = opening + 1; end && *token < end && (depth != 0 || !test(&ahead)); ++*token)
        depth += depth_change(*token);
    return end && *token < end;
}

static bool is_at_clause(const Parser *parser) {
    return lexer_at(&parser->lexer, "for") || lexer_at(&parser->lexer, "if") || parser_at_let(parser);
}

static bool is_at_comma(const Parser *parser) {
    return lexer_at(&parser->lexer, ",");
}

// ---- Lists

size_t list_parse_items(Parser *parser, Expression *whole, const char *end) {
    Lexer *lexer = &parser->lexer;
    Buffer *items = buffer_create_sized(lexer->job, 4 * sizeof(Expression *));
    do {
        bool is_run = lexer_at(lexer, "...");
        if (is_run && lexer->token[1].kind == TOKEN_SYMBOL && strcmp(lexer->token[1].text, "[") != 0)
            lexer_fail_expecting(lexer, "a number, since a list is written out in full");
        if (is_run)
            list_require(parser);
        lexer->token += is_run;
        const Expression *item = is_run ? list_parse(parser) : expression_parse(parser);
        if (is_run && lexer_at(lexer, "["))
            lexer_fail(lexer, (Fault){.reason = "syntax"},
                       "lists have no slices. Name the part in a slot, as in (a, ...r) -> (...r).");
        expression_absorb(whole, item);
        *BUFFER_PUSH(items, const Expression *) = item;
    } while (lexer_accept(lexer, ","));
    lexer_expect(lexer, end,
                 *end == ']' && lexer_at(lexer, "..")
                     ? "a list such as [1, 3, 4], or a range without square brackets"
                     : text_format(lexer->job, "an operator, \",\" or \"%s\"", end));
    *BUFFER_PUSH(items, const Expression *) = NULL;
    whole->arguments = BUFFER_ITEMS(items, const Expression *);
    return BUFFER_COUNT(items, const Expression *) - 1;
}

bool list_has_runs(const Expression *whole) {
    const Expression *const *item = whole->arguments;
    while (*item && !operator_gives_list((*item)->op))
        item++;
    return *item != NULL;
}

static const Expression *parse_brackets(Parser *parser) {
    static const Expression *const no_items[] = {NULL};
    Lexer *lexer = &parser->lexer;
    Expression list = {OP_LIST, lexer->token->column, .arguments = no_items};
    bool collects = brackets_hold(*parser, lexer->token, is_at_clause),
         is_empty = parser->allows_lists && strcmp(lexer->token[1].text, "]") == 0;
    if (collects || is_empty)
        list_require(parser);
    lexer->token += 1 + is_empty;
    if (collects)
        return body_parse(parser, OP_COLLECT, list.column, "[x - 1 for x in h]");
    if (!is_empty)
        list_parse_items(parser, &list, "]");
    return expression_build(lexer->job, list);
}

static const Expression *parse_made(Parser *parser, const Function *maker) {
    Lexer *lexer = &parser->lexer;
    Expression made = {maker->op, lexer->token->column};
    if (maker->op != OP_DIVISORS)
        list_require(parser);
    lexer->token += 2;
    made.operands[0] = maker->op == OP_DIVISORS ? expression_parse(parser) : list_parse(parser);
    while (maker->op == OP_LEAST && lexer_accept(lexer, ",")) {
        made.operands[1] = list_parse(parser);
        made.operands[0] = expression_build(lexer->job, made);
    }
    lexer_expect(lexer, ")",
                 maker->op == OP_LEAST
                     ? "\",\" or \")\""
                     : text_format(lexer->job, "\")\", as %s has one argument", maker->name));
    return maker->op == OP_LEAST ? made.operands[0] : expression_build(lexer->job, made);
}

static const Expression *parse_named(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    Expression list = {OP_LIST_CONSTANT, lexer->token->column, .list = parser_constant_at(parser)};
    if (names_list_variable(parser)) {
        size_t variable = parser_variable_at(parser);
        list = (Expression){OP_LIST_VARIABLE, list.column, .lists = variable_bit(variable),
                            .number = (int64_t)variable};
    } else if (!list.list || !list.list->is_list) {
        // An unknown name has the better message.
        Parser ahead = *parser;
        if (parser->allows_lists && lexer->token->kind == TOKEN_NAME)
            expression_parse(&ahead);
        lexer_fail_expecting(lexer, parser->allows_lists ? "a list, such as the name of a run, or [1, 2]"
                                                         : "the name of a list in \"constants\"");
    }
    lexer->token++;
    return expression_build(lexer->job, list);
}

const Expression *list_parse(Parser *parser) {
    parser_descend(parser);
    const Function *maker = function_at(parser, makers);
    const Expression *list = lexer_at(&parser->lexer, "[") ? parse_brackets(parser)
                             : maker                       ? parse_made(parser, maker)
                                                           : parse_named(parser);
    parser->nesting--;
    return list;
}

// ---- Numbers

// What is measured of a constant is a number like any other, unless it has no result.
static const Expression *parse_measure(Parser *parser, const Function *measure) {
    Lexer *lexer = &parser->lexer;
    Parser start = *parser;
    lexer->token += 2;
    const Expression *list = parser->allows_lists ? list_parse(parser) : parse_named(parser);
    lexer_expect(lexer, ")",
                 text_format(lexer->job, "\")\", as %s of a list has one argument", measure->name));
    const Expression *measured = expression_build(
        lexer->job, (Expression){measure->op, start.lexer.token->column, .operands = {list}});
    if (list->op != OP_LIST_CONSTANT) {
        list_require(parser);
        return measured;
    }
    Scope scope = {lexer->job};
    int64_t number = evaluate(measured, &scope);
    if (scope.failed && !parser->allows_lists) {
        Fault fault = {0};
        const char *failure = failure_text(lexer->job, &scope, &fault);
        lexer_fail(&start.lexer, fault, "%s.", failure);
    }
    parser->has_lists |= scope.failed != NULL;
    return scope.failed ? measured : expression_number(lexer->job, number);
}

static const Expression *parse_item(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    const Token *start = lexer->token;
    list_require(parser);
    const Expression *list = list_parse(parser);
    const char *name = text_format(lexer->job, "%s%s", text_brief(lexer->job, start->text),
                                   list->op == OP_LIST_VARIABLE ? ""
                                   : start->kind == TOKEN_NAME  ? "(…)"
                                                                : "…]");
    if (!lexer_accept(lexer, "["))
        lexer_fail(lexer, (Fault){.reason = "syntax", .column = start->column},
                   "%s is a list, and a number is needed here. Write ...%s for its items, %s[i] for one, or "
                   "len(%s).",
                   name, name, name, name);
    const Expression *index = expression_parse(parser);
    lexer_expect(lexer, "]", "an operator or \"]\"");
    return expression_build(lexer->job, (Expression){OP_INDEX, start->column, .operands = {list, index}});
}

const Expression *list_parse_number(Parser *parser) {
    const Function *measure = function_at(parser, measures);
    const Token *opening = parser->lexer.token + 1;
    if (measure && measure->op != OP_TOTAL && brackets_hold(*parser, opening, is_at_clause))
        lexer_fail(
            &parser->lexer, (Fault){.reason = "syntax"},
            "%s takes no clauses of its own. In a query or in rules on lists, write %s([x for x in l]).",
            measure->name, measure->name);
    // A body's own names may hide those of lists.
    if (measure && !brackets_hold(*parser, opening, is_at_clause)) {
        Parser inside = *parser;
        inside.lexer.token = opening + 1;
        if (measure->op == OP_LENGTH ||
            (list_is_at(&inside) && !brackets_hold(*parser, opening, is_at_comma)))
            return parse_measure(parser, measure);
    }
    return parser->allows_lists && starts_list(parser) ? parse_item(parser) : NULL;
}
