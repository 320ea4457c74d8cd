#include "clauses.h"

#include "constants.h"

#include "grundy/bits.h"
#include "grundy/text.h"

// ---- Names

// The name at hand must differ from those of the variables `taken`.
static void name_variable(Parser *parser, size_t variable, Variables taken) {
    Lexer *lexer = &parser->lexer;
    if (lexer->token->kind != TOKEN_NAME || parser_at_reserved_word(parser))
        lexer_fail_expecting(lexer, "a name");
    if (parser_variable_among(parser, taken) != NO_VARIABLE)
        lexer_fail(lexer, (Fault){.reason = "repeated_name"},
                   "the name \"%s\" is already in use. Each coordinate, loop and let needs its own.",
                   text_brief(lexer->job, lexer->token->text));
    parser->names[variable] = lexer->token++->text;
}

void parser_declare(Parser *parser) {
    name_variable(parser, parser->name_count, variable_bit(parser->name_count) - 1);
    parser->name_count++;
}

void clauses_check_counts(Parser ahead) {
    const char *noun = lexer_noun(&ahead.lexer);
    for (size_t loops = 0, lets = 0; ahead.lexer.token->kind != TOKEN_END; ahead.lexer.token++) {
        if (lexer_at(&ahead.lexer, "for") && loops++ == MAX_LOOPS)
            lexer_fail(&ahead.lexer, (Fault){ERROR_TOO_LARGE, "loops", .limit = MAX_LOOPS},
                       "a %s may have at most %d loops.", noun, MAX_LOOPS);
        if (parser_at_let(&ahead) && lets++ == MAX_LETS)
            lexer_fail(&ahead.lexer, (Fault){ERROR_TOO_LARGE, "lets", .limit = MAX_LETS},
                       "a %s may have at most %d let clauses.", noun, MAX_LETS);
    }
}

static void pass_body(Lexer *lexer) {
    lexer->token += 2;
    for (int depth = 1; depth > 0 && lexer->token->kind != TOKEN_END; lexer->token++)
        depth += lexer_at(lexer, "(") - lexer_at(lexer, ")");
}

// Goes to the next name that a clause declares, outside further brackets of this kind and outside bodies.
// False at the end of the text or of the brackets at hand.
static bool find_declared_name(Parser *parser, const char *opening, const char *closing) {
    Lexer *lexer = &parser->lexer;
    for (int depth = 0; lexer->token->kind != TOKEN_END && depth >= 0;) {
        if (parser_at_body(parser)) {
            pass_body(lexer);
            continue;
        }
        bool declares = depth == 0 && (lexer_at(lexer, "for") || parser_at_let(parser));
        depth += lexer_at(lexer, opening) - lexer_at(lexer, closing);
        lexer->token++;
        if (declares)
            return true;
    }
    return false;
}

void clauses_foresee(Parser *parser) {
    const Token *start = parser->lexer.token;
    while (find_declared_name(parser, "{", "}"))
        parser_declare(parser);
    parser->lexer.token = start;
}

// ---- Clauses

// The names that have been foreseen, and are not yet in scope.
typedef struct {
    Parser *parser;
    Rule *rule;
    Buffer *clauses;
    Variables pending; // in a body
} Reading;

// The clause's name comes into scope at its end.
static size_t reveal_name(Reading *reading) {
    if (!reading->pending)
        return reading->parser->name_count++;
    size_t variable = bits_highest(reading->pending);
    reading->pending &= ~variable_bit(variable);
    reading->parser->inner |= variable_bit(variable);
    return variable;
}

static void add_clause(Buffer *clauses, Clause clause, const Expression *const *operands, size_t count) {
    clause.operands = job_copy(clauses->job, operands, count, sizeof *operands);
    clause.operand_count = count;
    for (size_t i = 0; i < count; i++)
        clause.cost += operands[i]->cost;
    *BUFFER_PUSH(clauses, Clause) = clause;
}

// `if a && b` becomes `if a if b`, so that b is evaluated only for the turns of a loop that pass a.
static void add_conditions(Buffer *clauses, const Expression *condition, uint32_t column) {
    if (condition->op == OP_AND) {
        add_conditions(clauses, condition->operands[0], column);
        add_conditions(clauses, condition->operands[1], column);
    } else {
        add_clause(clauses, (Clause){CLAUSE_IF, column}, &condition, 1);
    }
}

// What a loop runs over.
static void parse_domain(Parser *parser, Clause *loop, Buffer *operands) {
    Lexer *lexer = &parser->lexer;
    Constant *constant = parser_constant_at(parser);
    if (lexer_at_call(lexer, "range"))
        lexer_fail_expecting(lexer, "a range such as 1..n, which includes both ends");
    if (lexer_accept(lexer, "[")) {
        loop->kind = CLAUSE_ITEMS;
        do
            *BUFFER_PUSH(operands, const Expression *) = expression_parse(parser);
        while (lexer_accept(lexer, ","));
        lexer_expect(lexer, "]",
                     lexer_at(lexer, "..") ? "a list such as [1, 3, 4], or a range without square brackets"
                                           : "an operator, \",\" or \"]\"");
    } else if (lexer_at_call(lexer, "divisors")) {
        loop->kind = CLAUSE_DIVISORS;
        lexer->token += 2;
        *BUFFER_PUSH(operands, const Expression *) = expression_parse(parser);
        lexer_expect(lexer, ")", "\")\", as divisors has one argument");
    } else if (constant && constant->is_list && strcmp(lexer->token[1].text, "[") != 0) {
        constant_prepare_loop(lexer->job, constant);
        loop->kind = CLAUSE_CONSTANT;
        loop->list = constant;
        lexer->token++;
    } else {
        loop->kind = CLAUSE_RANGE;
        *BUFFER_PUSH(operands, const Expression *) = expression_parse(parser);
        lexer_expect(lexer, "..", "an operator or \"..\"");
        *BUFFER_PUSH(operands, const Expression *) = expression_parse(parser);
    }
}

// The name that follows "for" or "let" was checked when it was foreseen.
static void parse_loop(Reading *reading) {
    Parser *parser = reading->parser;
    Clause loop = {.column = parser->lexer.token++->column,
                   .loop = reading->rule->loop_count++,
                   .slot = parser->loops_met++};
    lexer_expect(&parser->lexer, "in", "\"in\"");
    Buffer *operands = buffer_create_sized(parser->lexer.job, 4 * sizeof(Expression *));
    parse_domain(parser, &loop, operands);
    loop.variable = reveal_name(reading);
    parser->computes_lists |= loop.kind == CLAUSE_ITEMS || loop.kind == CLAUSE_DIVISORS;
    reading->rule->inner = BUFFER_COUNT(reading->clauses, Clause);
    add_clause(reading->clauses, loop, BUFFER_ITEMS(operands, const Expression *),
               BUFFER_COUNT(operands, const Expression *));
}

static void parse_let(Reading *reading) {
    Parser *parser = reading->parser;
    Clause let = {CLAUSE_LET, parser->lexer.token[1].column};
    parser->lexer.token += 3;
    const Expression *value = expression_parse(parser);
    let.variable = reveal_name(reading);
    add_clause(reading->clauses, let, &value, 1);
}

static void parse_until(Reading reading, const char *end, const char *expected) {
    Parser *parser = reading.parser;
    Lexer *lexer = &parser->lexer;
    Rule *rule = reading.rule;
    Buffer *clauses = reading.clauses = buffer_create_sized(lexer->job, 4 * sizeof(Clause));
    const Expression *zero = expression_number(lexer->job, 0);
    add_clause(clauses, (Clause){CLAUSE_RANGE, .variable = UNNAMED_LOOP}, (const Expression *[]){zero, zero},
               2);
    for (bool is_first = true; !lexer_at(lexer, end); is_first = false) {
        uint32_t column = lexer->token->column;
        if (lexer_accept(lexer, "for"))
            parse_loop(&reading);
        else if (parser_at_let(parser))
            parse_let(&reading);
        else if (lexer_accept(lexer, "if"))
            add_conditions(clauses, expression_parse(parser), column);
        else
            lexer_fail_expecting(
                lexer, is_first ? expected
                                : text_format(lexer->job, "an operator, \"for\", \"if\", \"let\" or %s%s%s",
                                              *end ? "\"" : "the end of the ", *end ? end : lexer_noun(lexer),
                                              *end ? "\"" : ""));
    }
    size_t unneeded = rule->loop_count > 0;
    rule->clauses = BUFFER_ITEMS(clauses, Clause) + unneeded;
    rule->clause_count = BUFFER_COUNT(clauses, Clause) - unneeded;
    rule->inner -= unneeded;
}

void clauses_parse(Parser *parser, Rule *rule, size_t outer_names, const char *end, const char *expected) {
    parser->name_count = outer_names;
    parse_until((Reading){parser, rule}, end, expected);
    rule->names = job_copy(parser->lexer.job, parser->names,
                           parser->has_bodies ? MAX_VARIABLES : parser->name_count, sizeof *parser->names);
}

// ---- Bodies

// Its names may hide outer ones, as in Python.
static Variables foresee_body(Parser *parser) {
    const Token *start = parser->lexer.token;
    Variables own = 0;
    while (find_declared_name(parser, "(", ")")) {
        size_t variable = UNNAMED_LOOP - ++parser->inner_count;
        name_variable(parser, variable, own);
        own |= variable_bit(variable);
    }
    parser->lexer.token = start;
    return own;
}

const Rule *body_parse(Parser *parser, Variables *own) {
    Lexer *lexer = &parser->lexer;
    const char *expected = text_format(lexer->job, "an operator or a clause, as in %s(k > 2 for k in 1..n)",
                                       lexer->token->keyword);
    lexer->token += 2;
    parser->has_bodies = true;
    *own = foresee_body(parser);
    parser->inner |= *own;
    const Expression *result = expression_parse(parser);
    parser->inner &= ~*own;
    if (lexer_at(lexer, ")"))
        lexer_fail_expecting(lexer, expected);
    Rule *body = JOB_NEW(lexer->job, Rule);
    *body = (Rule){.result = job_copy(lexer->job, &result, 1, sizeof(Expression *)),
                   .leaf_count = 1,
                   .takes_repeats = true};
    parse_until((Reading){parser, body, .pending = *own}, ")", expected);
    lexer->token++;
    parser->inner &= ~*own;
    return body;
}
