#include "clauses.h"

#include "constants.h"
#include "list_syntax.h"

#include "grundy/bits.h"
#include "grundy/text.h"

// ---- Names

// Whether the name at hand follows "for" or "let", and is to hold a list.
static bool declares_list(Parser ahead) {
    const char *link = ahead.lexer.token[1].keyword;
    bool is_loop = strcmp(link, "in") == 0;
    if (!ahead.allows_lists || !(is_loop || strcmp(link, "=") == 0))
        return false;
    ahead.lexer.token += 2;
    return is_loop ? lexer_at_call(&ahead.lexer, "each") : list_is_at(&ahead);
}

// The name at hand must differ from those of the variables `taken`.
static void name_variable(Parser *parser, size_t variable, Variables taken) {
    Lexer *lexer = &parser->lexer;
    if (lexer->token->kind != TOKEN_NAME || parser_at_reserved_word(parser))
        lexer_fail_expecting(lexer, "a name");
    if (parser_variable_among(parser, taken) != NO_VARIABLE)
        lexer_fail(lexer, (Fault){.reason = "repeated_name"},
                   "the name \"%s\" is already in use. Each coordinate, loop and let needs its own.",
                   text_brief(lexer->job, lexer->token->text));
    Variables list = declares_list(*parser) ? variable_bit(variable) : 0;
    parser->lists = (parser->lists & ~variable_bit(variable)) | list;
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
        if (ahead.name_count + loops + lets > UNNAMED_LOOP)
            lexer_fail(&ahead.lexer, (Fault){ERROR_TOO_LARGE, "names", .limit = UNNAMED_LOOP},
                       "a %s may have at most %d names.", noun, UNNAMED_LOOP);
    }
}

static void pass_body(Lexer *lexer) {
    lexer->token += 2;
    for (int depth = 1; depth > 0 && lexer->token->kind != TOKEN_END; lexer->token++)
        depth += lexer_at(lexer, "(") - lexer_at(lexer, ")");
}

// Goes to the next name that a clause declares, outside further brackets of this kind, bodies and lists.
// False at the end of the text or of the brackets at hand.
static bool find_declared_name(Parser *parser, const char *opening, const char *closing) {
    Lexer *lexer = &parser->lexer;
    for (int depth = 0; lexer->token->kind != TOKEN_END && depth >= 0;) {
        if (parser_at_body(parser) || lexer_at_call(lexer, "each")) {
            pass_body(lexer);
            continue;
        }
        if (lexer_at(lexer, "[") && token_after_brackets(lexer->token)) {
            lexer->token = token_after_brackets(lexer->token);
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

static size_t coming_name(const Reading *reading) {
    return reading->pending ? bits_highest(reading->pending) : reading->parser->name_count;
}

// The clause's name comes into scope at its end.
static size_t reveal_name(Reading *reading) {
    if (!reading->pending)
        return reading->parser->name_count++;
    size_t variable = coming_name(reading);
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

// The plainest lists have kinds of their own, which more of the methods can read.
static void run_over_list(Parser *parser, Clause *loop, Buffer *operands) {
    Constant *constant = parser_constant_at(parser);
    const Expression *list = list_parse(parser);
    if (list->op == OP_LIST_CONSTANT) {
        constant_prepare_loop(parser->lexer.job, constant);
        loop->kind = CLAUSE_CONSTANT;
        loop->list = constant;
    } else if (list->op == OP_LIST && list->arguments[0] && !list_has_runs(list)) {
        loop->kind = CLAUSE_ITEMS;
        for (const Expression *const *item = list->arguments; *item; item++)
            *BUFFER_PUSH(operands, const Expression *) = *item;
    } else {
        loop->kind = list->op == OP_DIVISORS ? CLAUSE_DIVISORS : CLAUSE_LIST;
        *BUFFER_PUSH(operands, const Expression *) = list->op == OP_DIVISORS ? list->operands[0] : list;
    }
}

// What a loop runs over.
static void parse_domain(Parser *parser, Clause *loop, Buffer *operands) {
    Lexer *lexer = &parser->lexer;
    uint32_t column = lexer->token->column;
    if (lexer_at_call(lexer, "range"))
        lexer_fail_expecting(lexer, "a range such as 1..n, which includes both ends");
    if (lexer_at_call(lexer, "each")) {
        list_require(parser);
        lexer->token += 2;
        loop->kind = CLAUSE_LIST;
        *BUFFER_PUSH(operands, const Expression *) =
            body_parse(parser, OP_EACH, column, "each(0..x for x in h)");
    } else if (list_is_at(parser)) {
        run_over_list(parser, loop, operands);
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
    bool is_list = parser->lists & variable_bit(coming_name(reading));
    if (is_list)
        list_require(parser);
    const Expression *value = is_list ? list_parse(parser) : expression_parse(parser);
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

// Brings its names into scope, where they may hide outer ones, as in Python.
static Variables foresee_body(Parser *parser, const char *opening, const char *closing) {
    const Token *start = parser->lexer.token;
    Variables own = 0;
    while (find_declared_name(parser, opening, closing)) {
        size_t variable = UNNAMED_LOOP - ++parser->inner_count;
        name_variable(parser, variable, own);
        own |= variable_bit(variable);
        parser->inner |= own;
    }
    parser->lexer.token = start;
    return own;
}

static const Expression *enclose_body(Job *job, Expression whole, Variables own) {
    const Rule *body = whole.body;
    for (size_t i = 0; i < body->leaf_count; i++)
        expression_absorb(&whole, body->result[i]);
    for (const Clause *clause = body->clauses; clause < body->clauses + body->clause_count; clause++)
        for (size_t i = 0; i < clause->operand_count; i++)
            expression_absorb(&whole, clause->operands[i]);
    whole.variables &= ~own;
    whole.lists &= ~own;
    whole.ordered &= ~own;
    return expression_build(job, whole);
}

const Expression *body_parse(Parser *parser, Operator op, uint32_t column, const char *example) {
    Lexer *lexer = &parser->lexer;
    const char *closing = op == OP_COLLECT ? "]" : ")";
    const char *expected = text_format(lexer->job, "an operator or a clause, as in %s", example);
    parser->has_bodies = true;
    Variables own = foresee_body(parser, op == OP_COLLECT ? "[" : "(", closing);
    const Expression **results = JOB_ARRAY(lexer->job, const Expression *, 2);
    results[0] = expression_parse(parser);
    if (op == OP_EACH) {
        lexer_expect(lexer, "..", text_format(lexer->job, "an operator or \"..\", as in %s", example));
        results[1] = expression_parse(parser);
    }
    parser->inner &= ~own;
    if (lexer_at(lexer, closing))
        lexer_fail_expecting(lexer, expected);
    Rule *body = JOB_NEW(lexer->job, Rule);
    *body = (Rule){.result = results, .leaf_count = op == OP_EACH ? 2 : 1, .takes_repeats = true};
    body->inner_cost = results[0]->cost;
    parse_until((Reading){parser, body, .pending = own}, closing, expected);
    lexer->token++;
    parser->inner &= ~own;
    return enclose_body(lexer->job, (Expression){op, column, .is_open_ended = true, .body = body}, own);
}
