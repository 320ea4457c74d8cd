// Parses whole rules:
//   rule  = "(" name {"," name} ")" "->" piece {"+" piece} {"for" name "in" expr ".." expr | "if" expr}
//   piece = "(" expr {"," expr} ")"
#include "expression.h"

#include "grundy/buffer.h"
#include "grundy/text.h"

const char *tuple_text(Job *job, const Tuple *tuple, size_t width) {
    const char *text = int_text(job, int_of(tuple->at[0]));
    for (size_t axis = 1; axis < width; axis++)
        text = text_format(job, "%s, %s", text, int_text(job, int_of(tuple->at[axis])));
    return text_format(job, "(%s)", text);
}

static const char *parse_new_name(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    if (lexer->token->kind != TOKEN_NAME || parser_at_reserved_word(parser))
        lexer_fail_expecting(lexer, "a name");
    for (size_t i = 0; i < parser->name_count; i++)
        if (strcmp(parser->names[i], lexer->token->text) == 0)
            lexer_fail(lexer, (Fault){.reason = "repeated_name"},
                       "the name \"%s\" is already in use. Each coordinate and each loop needs its own.",
                       text_brief(lexer->job, lexer->token->text));
    return lexer->token++->text;
}

static void parse_head(Parser *parser, Rule *rule, Program *program) {
    Lexer *lexer = &parser->lexer;
    uint32_t column = lexer->token->column;
    lexer_expect(lexer, "(", "\"(\" to begin a rule such as (n) -> (n-k) for k in 1..3");
    do {
        if (parser->name_count == MAX_WIDTH)
            lexer_fail(lexer, (Fault){.reason = "coordinates", .limit = MAX_WIDTH},
                       "a piece may have at most %d coordinates.", MAX_WIDTH);
        rule->names[parser->name_count] = parse_new_name(parser);
        parser->name_count++;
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

// The result uses the names of loops that come after it, so they are gathered first. Whatever is wrong with
// the loops is found when they are parsed.
static void foresee_loops(Parser *parser, Rule *rule) {
    size_t loop_count = 0;
    for (Parser ahead = *parser; ahead.lexer.token->kind != TOKEN_END;) {
        if (!lexer_accept(&ahead.lexer, "for")) {
            ahead.lexer.token++;
            continue;
        }
        if (loop_count++ == MAX_LOOPS)
            lexer_fail(&ahead.lexer, (Fault){ERROR_TOO_LARGE, "loops", .limit = MAX_LOOPS},
                       "a rule may have at most %d loops.", MAX_LOOPS);
        rule->names[parser->name_count] = parse_new_name(&ahead);
        ahead.name_count = ++parser->name_count;
    }
}

static void parse_piece(Parser *parser, size_t width, const Expression **coordinates) {
    Lexer *lexer = &parser->lexer;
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
}

static void parse_result(Parser *parser, Rule *rule, size_t width) {
    const Expression *result[MAX_LEAVES * MAX_WIDTH];
    do {
        if (rule->leaf_count == MAX_LEAVES)
            lexer_fail(&parser->lexer, (Fault){ERROR_TOO_LARGE, "leaves", .limit = MAX_LEAVES},
                       "a move may leave at most %d pieces.", MAX_LEAVES);
        parse_piece(parser, width, result + rule->leaf_count++ * width);
    } while (lexer_accept(&parser->lexer, "+"));
    rule->result = job_copy(parser->lexer.job, result, rule->leaf_count * width, sizeof(const Expression *));
}

// `if a && b` becomes `if a if b`, so that b is evaluated only for the turns of a loop that pass a.
static void add_conditions(Buffer *clauses, const Expression *condition, uint32_t column) {
    if (condition->op == OP_AND) {
        add_conditions(clauses, condition->operands[0], column);
        add_conditions(clauses, condition->operands[1], column);
    } else {
        *BUFFER_PUSH(clauses, Clause) = (Clause){.condition = condition, .column = column};
    }
}

static Clause parse_loop(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    Clause loop = {.variable = parser->name_count, .column = lexer->token->column};
    lexer->token++; // the name, which foresee_loops has checked
    lexer_expect(lexer, "in", "\"in\"");
    if (lexer_at(lexer, "range") && strcmp(lexer->token[1].text, "(") == 0)
        lexer_fail_expecting(lexer, "a range such as 1..n, which includes both ends");
    loop.first = expression_parse(parser);
    lexer_expect(lexer, "..", "an operator or \"..\"");
    loop.last = expression_parse(parser);
    parser->name_count++;
    return loop;
}

static void parse_clauses(Parser *parser, Rule *rule, size_t width, Buffer *clauses) {
    Lexer *lexer = &parser->lexer;
    clauses->size = 0;
    rule->loop_count = parser->name_count - width;
    parser->name_count = width;
    if (rule->loop_count == 0) {
        const Expression *zero = expression_number(lexer->job, 0);
        *BUFFER_PUSH(clauses, Clause) = (Clause){.first = zero, .last = zero, .variable = width};
    }
    const char *expected = "\"+\", \"for\", \"if\" or the end of the rule";
    while (lexer->token->kind != TOKEN_END) {
        uint32_t column = lexer->token->column;
        if (lexer_accept(lexer, "for")) {
            rule->inner = BUFFER_COUNT(clauses, Clause);
            Clause loop = parse_loop(parser);
            *BUFFER_PUSH(clauses, Clause) = loop;
        } else {
            lexer_expect(lexer, "if", expected);
            add_conditions(clauses, expression_parse(parser), column);
        }
        expected = "an operator, \"for\", \"if\" or the end of the rule";
    }
    rule->clause_count = BUFFER_COUNT(clauses, Clause);
    rule->clauses = job_copy(lexer->job, clauses->data, rule->clause_count, sizeof(Clause));
}

static void account_for(const Expression *expression, Rule *rule, Program *program) {
    rule->inner_cost += expression->cost;
    program->spares = expression->spares > program->spares ? expression->spares : program->spares;
}

// What the inner loop of the rule takes in time and room.
static void measure(Rule *rule, Program *program) {
    size_t rows = rule->leaf_count * program->width;
    program->result_rows = rows > program->result_rows ? rows : program->result_rows;
    for (size_t i = 0; i < rows; i++)
        account_for(rule->result[i], rule, program);
    for (size_t i = rule->inner + 1; i < rule->clause_count; i++)
        account_for(rule->clauses[i].condition, rule, program);
}

Program program_parse(Job *job, Datum texts) {
    Rule *rules = JOB_ZEROS(job, Rule, texts.count);
    Program program = {.rules = rules, .rule_count = texts.count};
    Buffer *clauses = buffer_create(job);
    for (size_t i = 0; i < texts.count; i++) {
        Parser parser = {.lexer = lexer_open(job, i, texts.items[i].text), .names = rules[i].names};
        parse_head(&parser, &rules[i], &program);
        foresee_loops(&parser, &rules[i]);
        parse_result(&parser, &rules[i], program.width);
        parse_clauses(&parser, &rules[i], program.width, clauses);
        measure(&rules[i], &program);
    }
    buffer_release(clauses);
    return program;
}
