// Parses whole rules:
//   rule   = "(" name {"," name} ")" "->" ("()" | term {"+" term}) {clause}
//   term   = piece | "{" piece clause {clause} "}"
//   piece  = "(" expr {"," expr} ")"
//   clause = "for" name "in" (expr ".." expr | list) | "if" expr | "let" name "=" expr
//   list   = "[" expr {"," expr} "]" | "divisors" "(" expr ")" | name
// Only for, in and if are reserved. The other words are known by what follows them.
#include "constants.h"
#include "expression.h"
#include "stretch.h"

#include "grundy/buffer.h"
#include "grundy/order.h"
#include "grundy/text.h"

enum {
    MAX_PLAIN_LEAVES = 16, // more than these are scanned as terms, since each takes rows of its own
    UNNAMED_LOOP = MAX_VARIABLES - 1,
};

_Static_assert(MAX_WIDTH + MAX_LOOPS + MAX_LETS <= UNNAMED_LOOP, "every name needs a variable");

// The parser of one rule's text.
typedef struct {
    Parser parser;
    Program *program;
    size_t loops_met; // in the whole text
} Reading;

// Only a table's corner can be too large: a position has no such piece, and no rule makes one.
Tuple tuple_of_piece(Job *job, Piece piece) {
    Tuple tuple = {0};
    for (size_t axis = 0; axis < piece_width(piece); axis++) {
        if (piece.at[axis].big)
            job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "coordinate", .limit = INT64_MAX},
                     "A coordinate of a custom piece must be below 2^63, and %s is not.",
                     int_brief(job, piece.at[axis]));
        tuple.at[axis] = piece.at[axis].word;
    }
    return tuple;
}

const char *tuple_text(Job *job, const Tuple *tuple, size_t width) {
    const char *text = int_text(job, int_of(tuple->at[0]));
    for (size_t axis = 1; axis < width; axis++)
        text = text_format(job, "%s, %s", text, int_text(job, int_of(tuple->at[axis])));
    return text_format(job, "(%s)", text);
}

// ---- Names

static void declare_name(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    if (lexer->token->kind != TOKEN_NAME || parser_at_reserved_word(parser))
        lexer_fail_expecting(lexer, "a name");
    for (size_t i = 0; i < parser->name_count; i++)
        if (strcmp(parser->names[i], lexer->token->text) == 0)
            lexer_fail(lexer, (Fault){.reason = "repeated_name"},
                       "the name \"%s\" is already in use. Each coordinate, loop and let needs its own.",
                       text_brief(lexer->job, lexer->token->text));
    parser->names[parser->name_count++] = lexer->token++->text;
}

static void check_clause_counts(Parser ahead) {
    for (size_t loops = 0, lets = 0; ahead.lexer.token->kind != TOKEN_END; ahead.lexer.token++) {
        if (lexer_at(&ahead.lexer, "for") && loops++ == MAX_LOOPS)
            lexer_fail(&ahead.lexer, (Fault){ERROR_TOO_LARGE, "loops", .limit = MAX_LOOPS},
                       "a rule may have at most %d loops.", MAX_LOOPS);
        if (parser_at_let(&ahead) && lets++ == MAX_LETS)
            lexer_fail(&ahead.lexer, (Fault){ERROR_TOO_LARGE, "lets", .limit = MAX_LETS},
                       "a rule may have at most %d let clauses.", MAX_LETS);
    }
}

// A result uses the names of clauses that come after it, so they are gathered first, up to the end of the
// rule or of the braces at hand. Whatever else is wrong with the clauses is found when they are parsed.
static void foresee_names(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    const Token *start = lexer->token;
    for (int depth = 0; lexer->token->kind != TOKEN_END && depth >= 0;) {
        bool declares = depth == 0 && (lexer_at(lexer, "for") || parser_at_let(parser));
        depth += lexer_at(lexer, "{") - lexer_at(lexer, "}");
        lexer->token++;
        if (declares)
            declare_name(parser);
    }
    lexer->token = start;
}

// ---- Clauses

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

// The name that follows "for" or "let" has been checked by foresee_names, and comes into scope at the end.
static void parse_loop(Reading *reading, Rule *rule, Buffer *clauses) {
    Parser *parser = &reading->parser;
    Clause loop = {.column = parser->lexer.token++->column,
                   .variable = parser->name_count,
                   .loop = rule->loop_count++,
                   .slot = reading->loops_met++};
    lexer_expect(&parser->lexer, "in", "\"in\"");
    Buffer *operands = buffer_create_sized(clauses->job, 4 * sizeof(Expression *));
    parse_domain(parser, &loop, operands);
    parser->name_count++;
    reading->program->computes_lists |= loop.kind == CLAUSE_ITEMS || loop.kind == CLAUSE_DIVISORS;
    rule->inner = BUFFER_COUNT(clauses, Clause);
    add_clause(clauses, loop, BUFFER_ITEMS(operands, const Expression *),
               BUFFER_COUNT(operands, const Expression *));
}

static void parse_let(Parser *parser, Buffer *clauses) {
    Clause let = {CLAUSE_LET, parser->lexer.token[1].column, .variable = parser->name_count};
    parser->lexer.token += 3;
    const Expression *value = expression_parse(parser);
    parser->name_count++;
    add_clause(clauses, let, &value, 1);
}

// Reads clauses up to the token `end`. The first `outer_names` are in scope before them.
static void parse_clauses(Reading *reading, Rule *rule, size_t outer_names, const char *end,
                          const char *expected) {
    Parser *parser = &reading->parser;
    Lexer *lexer = &parser->lexer;
    Buffer *clauses = buffer_create_sized(lexer->job, 4 * sizeof(Clause));
    const Expression *zero = expression_number(lexer->job, 0);
    add_clause(clauses, (Clause){CLAUSE_RANGE, .variable = UNNAMED_LOOP}, (const Expression *[]){zero, zero},
               2);
    parser->name_count = outer_names;
    while (!lexer_at(lexer, end)) {
        uint32_t column = lexer->token->column;
        if (lexer_accept(lexer, "for")) {
            parse_loop(reading, rule, clauses);
        } else if (parser_at_let(parser)) {
            parse_let(parser, clauses);
        } else {
            lexer_expect(lexer, "if", expected);
            add_conditions(clauses, expression_parse(parser), column);
        }
        expected = *end ? "an operator, \"for\", \"if\", \"let\" or \"}\""
                        : "an operator, \"for\", \"if\", \"let\" or the end of the rule";
    }
    size_t unneeded = rule->loop_count > 0;
    rule->clauses = BUFFER_ITEMS(clauses, Clause) + unneeded;
    rule->clause_count = BUFFER_COUNT(clauses, Clause) - unneeded;
    rule->inner -= unneeded;
    rule->names = job_copy(lexer->job, parser->names, parser->name_count, sizeof *parser->names);
}

// ---- Results

static const Expression **parse_piece(Parser *parser, size_t width) {
    Lexer *lexer = &parser->lexer;
    const Expression **coordinates = JOB_ARRAY(lexer->job, const Expression *, width);
    uint32_t column = lexer->token->column;
    lexer_expect(lexer, "(", "a piece in brackets, such as (n-1)");
    size_t count = 0;
    do {
        coordinates[count < width ? count : 0] = expression_parse(parser);
        count++;
    } while (lexer_accept(lexer, ","));
    lexer_expect(lexer, ")", "an operator, \",\" or \")\"");
    if (count != width)
        lexer_fail(
            lexer, (Fault){.reason = "coordinates", .column = column},
            "expected a piece with as many coordinates as the one before the arrow, %zu, but found %zu. "
            "Several pieces are written (a) + (b).",
            width, count);
    return coordinates;
}

// What the rule takes in room, and its inner loop in time.
static void measure(Rule *rule, Program *program) {
    size_t rows = rule->leaf_count * program->width, lets = 0;
    for (size_t i = 0; i < rows; i++) {
        rule->inner_cost += rule->result[i]->cost;
        program->spares = size_max(program->spares, rule->result[i]->spares);
    }
    for (size_t i = 0; i < rule->clause_count; i++) {
        const Clause *clause = &rule->clauses[i];
        rule->inner_cost += i > rule->inner ? clause->cost : 0;
        lets += i > rule->inner && clause->kind == CLAUSE_LET;
        for (size_t operand = 0; operand < clause->operand_count; operand++)
            program->spares = size_max(program->spares, clause->operands[operand]->spares);
    }
    program->result_rows = size_max(program->result_rows, rows);
    program->let_rows = size_max(program->let_rows, lets);
}

static Rule parse_term(Reading *reading) {
    Parser *parser = &reading->parser;
    Lexer *lexer = &parser->lexer;
    size_t outer_names = parser->name_count;
    bool in_braces = lexer_accept(lexer, "{");
    if (in_braces)
        foresee_names(parser);
    Rule term = {
        .index = lexer->rule, .result = parse_piece(parser, reading->program->width), .leaf_count = 1};
    const char *expected = "\"for\", \"if\" or \"let\", as in {(n-i) for i in 1..k}";
    if (in_braces && lexer_at(lexer, "}"))
        lexer_fail_expecting(lexer, expected);
    // A bare piece has no clauses: they end at the token at hand.
    parse_clauses(reading, &term, outer_names, in_braces ? "}" : lexer->token->keyword, expected);
    lexer->token += in_braces;
    parser->name_count = outer_names;
    measure(&term, reading->program);
    return term;
}

static void parse_result(Reading *reading, Rule *rule) {
    Lexer *lexer = &reading->parser.lexer;
    if (lexer_at(lexer, "(") && strcmp(lexer->token[1].text, ")") == 0) {
        lexer->token += 2;
        return;
    }
    Buffer *terms = buffer_create_sized(lexer->job, 2 * sizeof(Rule));
    bool has_braces = false;
    do {
        has_braces |= lexer_at(lexer, "{");
        Rule term = parse_term(reading);
        *BUFFER_PUSH(terms, Rule) = term;
    } while (lexer_accept(lexer, "+"));
    size_t count = BUFFER_COUNT(terms, Rule), width = reading->program->width;
    if (has_braces || count > MAX_PLAIN_LEAVES) {
        rule->terms = BUFFER_ITEMS(terms, Rule);
        rule->term_count = count;
        return;
    }
    const Expression **result = JOB_ARRAY(lexer->job, const Expression *, count *width);
    for (size_t i = 0; i < count * width; i++)
        result[i] = BUFFER_ITEMS(terms, Rule)[i / width].result[i % width];
    rule->result = result;
    rule->leaf_count = count;
}

// ---- Rules

static void parse_head(Parser *parser, Program *program) {
    Lexer *lexer = &parser->lexer;
    uint32_t column = lexer->token->column;
    lexer_expect(lexer, "(", "\"(\" to begin a rule such as (n) -> (n-k) for k in 1..3");
    do {
        if (parser->name_count == MAX_WIDTH)
            lexer_fail(lexer, (Fault){.reason = "coordinates", .limit = MAX_WIDTH},
                       "a piece may have at most %d coordinates.", MAX_WIDTH);
        declare_name(parser);
    } while (lexer_accept(lexer, ","));
    lexer_expect(lexer, ")", "\",\" or \")\"");
    if (program->width && program->width != parser->name_count)
        lexer_fail(
            lexer, (Fault){.reason = "coordinates", .column = column},
            "this rule is for pieces of %zu coordinates, but rule 0 is for pieces of %zu. All rules must "
            "agree.",
            parser->name_count, program->width);
    program->width = parser->name_count;
    lexer_expect(lexer, "->", "\"->\"");
}

static Rule parse_rule(Reading *reading) {
    Parser *parser = &reading->parser;
    Program *program = reading->program;
    Rule rule = {.index = parser->lexer.rule};
    parse_head(parser, program);
    check_clause_counts(*parser);
    foresee_names(parser);
    parse_result(reading, &rule);
    parse_clauses(reading, &rule, program->width, "",
                  rule.leaf_count + rule.term_count > 0
                      ? "\"+\", \"for\", \"if\", \"let\" or the end of the rule"
                      : "\"for\", \"if\", \"let\" or the end of the rule, as () stands alone");
    measure(&rule, program);
    rule.is_straight = rule_is_straight(&rule, program->width);
    program->has_straight_rule |= rule.is_straight && rule.leaf_count == 1;
    program->has_terms |= rule.term_count > 0;
    program->splits |= rule.term_count > 0 || rule.leaf_count > 1;
    return rule;
}

Program program_parse(Job *job, Datum texts, Datum constants) {
    Rule *rules = JOB_ARRAY(job, Rule, texts.count);
    Constant *named = constants_read(job, constants);
    Program program = {
        .rules = rules, .rule_count = texts.count, .constants = named, .constant_count = constants.count};
    for (size_t i = 0; i < texts.count; i++) {
        const char *names[MAX_VARIABLES];
        Parser parser = {lexer_open(job, i, texts.items[i].text), named, constants.count, names};
        rules[i] = parse_rule(&(Reading){parser, &program});
    }
    return program;
}

void program_check(Job *job, Datum texts) {
    Program program = {0};
    for (size_t i = 0; i < texts.count; i++) {
        const char *names[MAX_VARIABLES];
        Parser parser = {lexer_open(job, i, texts.items[i].text), .names = names};
        parser.constants = constants_assume(parser.lexer, &parser.constant_count);
        parse_rule(&(Reading){parser, &program});
    }
}
