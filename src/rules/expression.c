// Precedence climbing. It recurses only on brackets and operators, whose nesting is limited.
#include "expression.h"

#include "clauses.h"
#include "list_syntax.h"

#include "grundy/bits.h"
#include "grundy/text.h"

#include <string.h>

// C's order, except that comparisons bind more loosely than & ^ |.
typedef enum { OR = 1, AND, EQUALITY, ORDER, BIT_OR, BIT_XOR, BIT_AND, SHIFT, SUM, PRODUCT } Level;

typedef enum { PREFIX = 1, INFIX, FUNCTION_OF_ONE, FUNCTION_OF_TWO, FUNCTION_OF_MANY, BODY, CALL } Form;

static const struct {
    const char *spelling;
    Form form;
    Level level;
    uint32_t cost; // beyond that of an addition
} operators[] = {
    [OP_NEGATE] = {"-", PREFIX, 0, 0},
    [OP_NOT] = {"!", PREFIX, 0, 0},
    [OP_COMPLEMENT] = {"~", PREFIX, 0, 0},
    [OP_ABS] = {"abs", FUNCTION_OF_ONE, 0, 0},
    [OP_ISQRT] = {"isqrt", FUNCTION_OF_ONE, 0, 10},
    [OP_POPCOUNT] = {"popcount", FUNCTION_OF_ONE, 0, 2},
    [OP_IS_PRIME] = {"is_prime", FUNCTION_OF_ONE, 0, 200},
    [OP_ADD] = {"+", INFIX, SUM, 0},
    [OP_SUBTRACT] = {"-", INFIX, SUM, 0},
    [OP_MULTIPLY] = {"*", INFIX, PRODUCT, 0},
    [OP_DIVIDE] = {"/", INFIX, PRODUCT, 5},
    [OP_REMAINDER] = {"%", INFIX, PRODUCT, 5},
    [OP_SHIFT_LEFT] = {"<<", INFIX, SHIFT, 0},
    [OP_SHIFT_RIGHT] = {">>", INFIX, SHIFT, 0},
    [OP_BIT_AND] = {"&", INFIX, BIT_AND, 0},
    [OP_BIT_XOR] = {"^", INFIX, BIT_XOR, 0},
    [OP_BIT_OR] = {"|", INFIX, BIT_OR, 0},
    [OP_LESS] = {"<", INFIX, ORDER, 0},
    [OP_LESS_EQUAL] = {"<=", INFIX, ORDER, 0},
    [OP_GREATER] = {">", INFIX, ORDER, 0},
    [OP_GREATER_EQUAL] = {">=", INFIX, ORDER, 0},
    [OP_EQUAL] = {"==", INFIX, EQUALITY, 0},
    [OP_NOT_EQUAL] = {"!=", INFIX, EQUALITY, 0},
    [OP_AND] = {"&&", INFIX, AND, 0},
    [OP_OR] = {"||", INFIX, OR, 0},
    [OP_MIN] = {"min", FUNCTION_OF_MANY, 0, 0},
    [OP_MAX] = {"max", FUNCTION_OF_MANY, 0, 0},
    [OP_GCD] = {"gcd", FUNCTION_OF_MANY, 0, 60},
    [OP_POW] = {"pow", FUNCTION_OF_TWO, 0, 10},
    [OP_ANY] = {"any", BODY, 0, 50},
    [OP_ALL] = {"all", BODY, 0, 50},
    [OP_SUM] = {"sum", BODY, 0, 50},
    [OP_LOSE] = {"lose", CALL, 0, 50},
    [OP_GRUNDY] = {"grundy", CALL, 0, 50},
};

enum { OPERATOR_COUNT = sizeof operators / sizeof *operators, MAX_SPELLING_EDITS = 2, MAX_LISTED_NAMES = 32 };

#define NO_OPERATOR OP_NUMBER

const char *operator_spelling(Operator op) {
    return operators[op].spelling;
}

static Operator operator_at(const Parser *parser, Form form) {
    for (size_t op = 0; op < OPERATOR_COUNT; op++)
        if (operators[op].form == form && lexer_at(&parser->lexer, operators[op].spelling))
            return (Operator)op;
    return NO_OPERATOR;
}

// NULL if the operator cannot be written as a function. Exclusive or alone has both spellings.
static const char *function_name(Operator op) {
    return op == OP_BIT_XOR ? "xor" : operators[op].form >= FUNCTION_OF_ONE ? operators[op].spelling : NULL;
}

static Operator function_at(const Parser *parser) {
    for (Operator op = 0; (size_t)op < OPERATOR_COUNT; op++)
        if (function_name(op) && lexer_at(&parser->lexer, function_name(op)))
            return op;
    return NO_OPERATOR;
}

bool parser_at_reserved_word(const Parser *parser) {
    return lexer_at(&parser->lexer, "for") || lexer_at(&parser->lexer, "in") ||
           lexer_at(&parser->lexer, "if");
}

bool parser_at_let(const Parser *parser) {
    const Token *token = parser->lexer.token;
    return lexer_at(&parser->lexer, "let") && token[1].kind == TOKEN_NAME && strcmp(token[2].text, "=") == 0;
}

bool parser_at_body(const Parser *parser) {
    const Token *token = parser->lexer.token;
    return token->kind == TOKEN_NAME && strcmp(token[1].text, "(") == 0 &&
           operator_at(parser, BODY) != NO_OPERATOR;
}

size_t parser_variable_among(const Parser *parser, Variables variables) {
    for (; variables; variables &= variables - 1)
        if (strcmp(parser->names[bits_lowest(variables)], parser->lexer.token->text) == 0)
            return bits_lowest(variables);
    return NO_VARIABLE;
}

// The innermost body has the lowest of the inner variables.
size_t parser_variable_at(const Parser *parser) {
    size_t inner = parser_variable_among(parser, parser->inner);
    return inner != NO_VARIABLE ? inner : parser_variable_among(parser, variable_bit(parser->name_count) - 1);
}

Constant *parser_constant_at(const Parser *parser) {
    const Token *token = parser->lexer.token;
    if (token->kind != TOKEN_NAME || parser_at_reserved_word(parser) ||
        parser_variable_at(parser) != NO_VARIABLE)
        return NULL;
    job_charge(parser->lexer.job, 4 * parser->constant_count);
    for (size_t i = 0; i < parser->constant_count; i++)
        if (strcmp(parser->constants[i].name, token->text) == 0)
            return &parser->constants[i];
    return NULL;
}

void expression_absorb(Expression *whole, const Expression *part) {
    whole->variables |= part->variables;
    whole->lists |= part->lists;
    bool ignores_order = whole->op == OP_SORTED || (whole->op >= OP_LENGTH && whole->op <= OP_LARGEST);
    whole->ordered |= part->op != OP_LIST_VARIABLE ? part->ordered : ignores_order ? 0 : part->lists;
    whole->cost += part->cost;
    whole->is_open_ended |= part->is_open_ended;
}

const Expression *expression_build(Job *job, Expression expression) {
    expression.cost += 1 + ((size_t)expression.op < OPERATOR_COUNT ? operators[expression.op].cost : 0);
    expression.is_open_ended |= expression.op >= OP_LENGTH;
    for (uint32_t i = 0; i < 3 && expression.operands[i]; i++) {
        const Expression *operand = expression.operands[i];
        expression_absorb(&expression, operand);
        expression.spares = i + operand->spares > expression.spares ? i + operand->spares : expression.spares;
    }
    return job_copy(job, &expression, 1, sizeof expression);
}

const Expression *expression_number(Job *job, int64_t number) {
    return expression_build(job, (Expression){.op = OP_NUMBER, .number = number});
}

void parser_descend(Parser *parser) {
    if (parser->nesting++ > MAX_NESTING)
        lexer_fail(&parser->lexer, (Fault){ERROR_TOO_LARGE, "rule_nesting", .limit = MAX_NESTING},
                   "brackets and operators may be nested at most %d deep.", MAX_NESTING);
}

// ---- Names

static const char *close_spelling(Spelling spelling) {
    return spelling.nearest && spelling.distance <= MAX_SPELLING_EDITS ? spelling.nearest : NULL;
}

static _Noreturn void fail_unknown_function(const Parser *parser) {
    const Token *token = parser->lexer.token;
    Spelling spelling = {.text = token->keyword};
    for (Operator op = 0; (size_t)op < OPERATOR_COUNT; op++)
        if (function_name(op) && (parser->calls || !operator_is_call(op)))
            spelling_offer(&spelling, function_name(op));
    spelling_offer(&spelling, "len");
    list_offer_functions(parser, &spelling);
    if (lexer_at(&parser->lexer, "divisors"))
        lexer_fail(&parser->lexer, (Fault){.reason = "syntax"},
                   "divisors gives a list, so it stands only in a loop: for d in divisors(n).");
    lexer_fail(
        &parser->lexer, (Fault){.reason = "unknown_function", .suggestion = close_spelling(spelling)},
        "there is no function \"%s\". The functions are min, max, abs, gcd, pow, xor, isqrt, popcount, "
        "is_prime, len, %sany, all%s.",
        text_brief(parser->lexer.job, token->text), parser->allows_lists ? "sorted, reversed, least, " : "",
        parser->calls ? ", sum, lose and grundy" : " and sum");
}

static _Noreturn void fail_unknown_name(const Parser *parser) {
    Job *job = parser->lexer.job;
    const Token *token = parser->lexer.token;
    if (function_at(parser) != NO_OPERATOR && operators[function_at(parser)].form < BODY)
        lexer_fail(&parser->lexer, (Fault){.reason = "syntax"},
                   "%s is a function, and its arguments go in brackets: %s(…).", token->keyword,
                   token->keyword);
    // Among names that are equally near, the latest loop's is the likeliest.
    Spelling spelling = {.text = token->text};
    const char *known = NULL, *same_letters = NULL;
    Variables in_scope = parser->inner | (variable_bit(parser->name_count) - 1);
    for (size_t i = parser->constant_count + MAX_VARIABLES, listed = 0; i-- > 0;) {
        if (i >= parser->constant_count && !(in_scope & variable_bit(i - parser->constant_count)))
            continue;
        const char *name = i < parser->constant_count ? parser->constants[i].name
                                                      : parser->names[i - parser->constant_count];
        spelling_offer(&spelling, name);
        same_letters = strcmp(text_caseless(job, name), token->keyword) == 0 ? name : same_letters;
        if (listed++ < MAX_LISTED_NAMES)
            known = known ? text_format(job, "%s, %s", text_brief(job, name), known) : text_brief(job, name);
    }
    lexer_fail(&parser->lexer,
               (Fault){.reason = "unknown_name",
                       .suggestion = same_letters ? same_letters : close_spelling(spelling)},
               "the name \"%s\" is unknown. A name comes from %sa \"for\", a \"let\" or "
               "\"constants\", and a clause sees only earlier ones. Known here: %s.",
               text_brief(job, token->text), parser->lexer.field ? "" : "the piece, ",
               known ? known : "none");
}

static const Expression *parse_question(Parser *parser, Operator op) {
    Lexer *lexer = &parser->lexer;
    size_t width = parser->call_width;
    if (!parser->calls)
        lexer_fail(lexer, (Fault){.reason = "unknown_function"},
                   "%s stands only in a claim or a query. A rule says what the moves are.",
                   function_name(op));
    if (op == OP_GRUNDY && parser->has_no_values)
        lexer_fail(lexer, (Fault){.reason = "no_values"},
                   "misère play has no Grundy values. Ask with lose(…) who wins.");
    Expression call = {op, lexer->token->column, .is_open_ended = true};
    lexer->token += 2;
    size_t count = list_parse_items(parser, &call, ")");
    if (width > 0 && count != width && !list_has_runs(&call))
        lexer_fail(lexer, (Fault){.reason = "coordinates", .column = call.column},
                   "%s takes the coordinates of one piece, which in this game has %zu, but found %zu.%s",
                   function_name(op), width, count,
                   count > width ? " Several pieces lose together if xor(grundy(…), grundy(…)) == 0." : "");
    const Expression *built = expression_build(lexer->job, call);
    *BUFFER_PUSH(parser->calls, const Expression *) = built;
    return built;
}

static const Expression *parse_call(Parser *parser, Operator op) {
    Lexer *lexer = &parser->lexer;
    if (operators[op].form == CALL)
        return parse_question(parser, op);
    uint32_t column = lexer->token->column;
    if (operators[op].form == BODY) {
        const char *example = text_format(lexer->job, "%s(k > 2 for k in 1..n)", function_name(op));
        lexer->token += 2;
        return body_parse(parser, op, column, example);
    }
    lexer->token += 2;
    const Expression *result = expression_parse(parser);
    if (operators[op].form == FUNCTION_OF_ONE) {
        lexer_expect(lexer, ")", text_format(lexer->job, "\")\", as %s has one argument", function_name(op)));
        return expression_build(lexer->job, (Expression){op, column, .operands = {result}});
    }
    bool has_two = operators[op].form == FUNCTION_OF_TWO;
    const char *arity =
        text_format(lexer->job, "as %s has two arguments%s", function_name(op), has_two ? "" : " or more");
    lexer_expect(lexer, ",", text_format(lexer->job, "\",\", %s", arity));
    do {
        result = expression_build(lexer->job,
                                  (Expression){op, column, .operands = {result, expression_parse(parser)}});
    } while (!has_two && lexer_accept(lexer, ","));
    lexer_expect(lexer, ")",
                 has_two ? text_format(lexer->job, "\")\", %s", arity) : "an operator, \",\" or \")\"");
    return result;
}

static const Expression *parse_constant(Parser *parser, const Constant *constant) {
    Lexer *lexer = &parser->lexer;
    uint32_t column = lexer->token++->column;
    const char *name = text_brief(lexer->job, constant->name);
    if (!constant->is_list && lexer_at(lexer, "["))
        lexer_fail(lexer, (Fault){.reason = "syntax", .column = column},
                   "%s is a number, not a list, so it has no items.", name);
    if (!constant->is_list)
        return expression_number(lexer->job, constant->items[0]);
    if (!lexer_accept(lexer, "["))
        lexer_fail(lexer, (Fault){.reason = "syntax", .column = column},
                   "%s is a list, and a number is needed here. Write %s[i] for an item, or len(%s).", name,
                   name, name);
    const Expression *index = expression_parse(parser);
    lexer_expect(lexer, "]", "an operator or \"]\"");
    return expression_build(lexer->job, (Expression){OP_ITEM, column, .list = constant, .operands = {index}});
}

static const Expression *parse_variable(Parser *parser, size_t variable) {
    parser->lexer.token++;
    return expression_build(
        parser->lexer.job,
        (Expression){.op = OP_VARIABLE, .variables = variable_bit(variable), .number = (int64_t)variable});
}

static const Expression *parse_free_name(Parser *parser) {
    if (parser->name_count == MAX_FREE_NAMES)
        lexer_fail(&parser->lexer, (Fault){ERROR_TOO_LARGE, "names", .limit = MAX_FREE_NAMES},
                   "a claim may be about at most %d numbers.", MAX_FREE_NAMES);
    parser->names[parser->name_count] = parser->lexer.token->text;
    return parse_variable(parser, parser->name_count++);
}

static const Expression *parse_name(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    bool is_call = strcmp(lexer->token[1].text, "(") == 0;
    if (is_call && function_at(parser) != NO_OPERATOR)
        return parse_call(parser, function_at(parser));
    size_t variable = parser_variable_at(parser);
    if (variable != NO_VARIABLE)
        return parse_variable(parser, variable);
    const Constant *constant = parser_constant_at(parser);
    if (constant && !(is_call && constant->is_list))
        return parse_constant(parser, constant);
    if (constant)
        lexer_fail(lexer, (Fault){.reason = "syntax"},
                   "an item of a list is written with square brackets: %s[i].",
                   text_brief(lexer->job, constant->name));
    if (parser_at_reserved_word(parser) || parser_at_let(parser) || lexer_at(lexer, "not"))
        lexer_fail_expecting(lexer, "a number, a name or \"(\"");
    if (is_call)
        fail_unknown_function(parser);
    if (!parser->has_free_names)
        fail_unknown_name(parser);
    return parse_free_name(parser);
}

// ---- Operators

static const Expression *parse_atom(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    const Expression *from_list = list_parse_number(parser);
    if (from_list)
        return from_list;
    if (lexer->token->kind == TOKEN_NAME)
        return parse_name(parser);
    if (lexer->token->kind == TOKEN_NUMBER)
        return expression_number(lexer->job, lexer->token++->number);
    lexer_expect(lexer, "(", "a number, a name or \"(\"");
    const Expression *inside = expression_parse(parser);
    lexer_expect(lexer, ")", "an operator or \")\"");
    return inside;
}

// 2k and 2(n-1), as mathematics writes products.
static void refuse_bare_product(const Parser *parser) {
    const Token *token = parser->lexer.token;
    bool is_name = parser_variable_at(parser) != NO_VARIABLE || parser_constant_at(parser);
    if (lexer_at(&parser->lexer, "(") || (is_name && !parser_at_let(parser)))
        lexer_fail(&parser->lexer, (Fault){.reason = "syntax"},
                   "expected an operator before \"%s\". A product is written with *, as in 2*k.",
                   text_brief(parser->lexer.job, token->text));
}

static const Expression *parse_operand(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    Operator op = operator_at(parser, PREFIX);
    if (op == NO_OPERATOR && !lexer_at(lexer, "+")) {
        const Expression *atom = parse_atom(parser);
        refuse_bare_product(parser);
        return atom;
    }
    parser_descend(parser);
    uint32_t column = lexer->token++->column;
    const Expression *operand = parse_operand(parser);
    parser->nesting--;
    return op == NO_OPERATOR ? operand
                             : expression_build(lexer->job, (Expression){op, column, .operands = {operand}});
}

static _Noreturn void fail_possible_power(const Parser *parser, const Token *caret) {
    lexer_fail(&parser->lexer, (Fault){.reason = "ambiguous_power", .column = caret->column},
               "^ could mean a power or exclusive or here. Write pow(a, b) for a power, or xor(a, b, …) for "
               "exclusive or.");
}

// As in 10^k and k^2. Nobody raises to the power 0 or 1, but n^1 is a common way to flip a bit.
static bool has_numbers_of_a_power(const Token *caret) {
    return token_is_decimal(caret - 1) || (token_is_decimal(caret + 1) && caret[1].number > 1);
}

// An expression, with the level of its loosest infix operator outside brackets; 0 if it has none.
typedef struct {
    const Expression *expression;
    Level level;
} Side;

static Side parse_infix(Parser *parser, Level least) {
    Lexer *lexer = &parser->lexer;
    for (Side left = {parse_operand(parser)};;) {
        Operator op = operator_at(parser, INFIX);
        Level level = operators[op].level;
        if (level < least)
            return left;
        // C and Python both accept a < b < c, and mean different things by it.
        if (level == left.level && (level == ORDER || level == EQUALITY))
            lexer_fail(lexer, (Fault){.reason = "chained_comparison"},
                       "comparisons do not chain. Write a < b && b < c, or (a < b) < c for C's meaning.");
        const Token *sign = lexer->token++;
        // A power would bind more tightly than the arithmetic beside it, and exclusive or binds more loosely.
        if (op == OP_BIT_XOR && (left.level >= SUM || has_numbers_of_a_power(sign)))
            fail_possible_power(parser, sign);
        Side right = parse_infix(parser, level + 1);
        if (op == OP_BIT_XOR && right.level >= SUM)
            fail_possible_power(parser, sign);
        Expression joined = {op, sign->column, .operands = {left.expression, right.expression}};
        left = (Side){expression_build(lexer->job, joined), level};
    }
}

const Expression *expression_parse(Parser *parser) {
    parser_descend(parser);
    const Expression *result = parse_infix(parser, OR).expression;
    if (lexer_accept(&parser->lexer, "?")) {
        const Expression *if_true = expression_parse(parser);
        lexer_expect(&parser->lexer, ":", "\":\" to go with the \"?\"");
        const Expression *if_false = expression_parse(parser);
        result = expression_build(parser->lexer.job,
                                  (Expression){.op = OP_CHOOSE, .operands = {result, if_true, if_false}});
    }
    parser->nesting--;
    return result;
}
