// Parses whole rules:
//   rule   = "(" name {"," name} ")" "->" ("()" | term {"+" term}) {clause}
//   term   = piece | "{" piece clause {clause} "}"
//   piece  = "(" expr {"," expr} ")"
// In rules on lists, a piece has the items of list_syntax.h, and slots stand in place of the names:
//   slot   = name | "..." name | integer | character
// Only for, in and if are reserved. The other words are known by what follows them.
#include "clauses.h"
#include "constants.h"
#include "list_syntax.h"
#include "stretch.h"

#include "grundy/buffer.h"
#include "grundy/order.h"
#include "grundy/text.h"

enum { MAX_PLAIN_LEAVES = 16 }; // more than these are scanned as terms, since each takes rows of its own

_Static_assert(MAX_WIDTH + MAX_LOOPS + MAX_LETS <= UNNAMED_LOOP, "every name needs a variable");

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

// ---- Results

static const Expression **parse_piece(Parser *parser, size_t width) {
    Lexer *lexer = &parser->lexer;
    const Expression **coordinates = JOB_ARRAY(lexer->job, const Expression *, width);
    uint32_t column = lexer->token->column;
    lexer_expect(lexer, "(", "a piece in brackets, such as (n-1)");
    if (parser->allows_lists) {
        Expression list = {OP_LIST, column};
        list_parse_items(parser, &list, ")");
        coordinates[0] = expression_build(lexer->job, list);
        return coordinates;
    }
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

static Rule parse_term(Parser *parser, Program *program) {
    Lexer *lexer = &parser->lexer;
    size_t outer_names = parser->name_count;
    bool in_braces = lexer_accept(lexer, "{");
    if (in_braces)
        clauses_foresee(parser);
    Rule term = {.index = lexer->rule, .result = parse_piece(parser, program->width), .leaf_count = 1};
    const char *expected = "\"for\", \"if\" or \"let\", as in {(n-i) for i in 1..k}";
    if (in_braces && lexer_at(lexer, "}"))
        lexer_fail_expecting(lexer, expected);
    // A bare piece has no clauses: they end at the token at hand.
    clauses_parse(parser, &term, outer_names, in_braces ? "}" : lexer->token->keyword, expected);
    lexer->token += in_braces;
    parser->name_count = outer_names;
    measure(&term, program);
    return term;
}

static void parse_result(Parser *parser, Program *program, Rule *rule) {
    Lexer *lexer = &parser->lexer;
    if (lexer_at(lexer, "(") && strcmp(lexer->token[1].text, ")") == 0) {
        lexer->token += 2;
        return;
    }
    Buffer *terms = buffer_create_sized(lexer->job, 2 * sizeof(Rule));
    bool has_braces = false;
    do {
        has_braces |= lexer_at(lexer, "{");
        Rule term = parse_term(parser, program);
        *BUFFER_PUSH(terms, Rule) = term;
    } while (lexer_accept(lexer, "+"));
    size_t count = BUFFER_COUNT(terms, Rule), width = program->width;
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
        if (lexer->token->kind == TOKEN_NUMBER || lexer_at(lexer, "*") || lexer_at(lexer, ".."))
            lexer_fail_expecting(
                lexer,
                "a name (numbers, characters and runs stand here only if a rule has a run such as ...r)");
        parser_declare(parser);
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

static Slot parse_slot(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    if (lexer->token->kind == TOKEN_NUMBER)
        return (Slot){SLOT_NUMBER, lexer->token++->number};
    Slot slot = {lexer_accept(lexer, "...") ? SLOT_RUN : SLOT_NAME, (int64_t)parser->name_count};
    if (slot.kind == SLOT_NAME && lexer->token->kind != TOKEN_NAME)
        lexer_fail_expecting(lexer, "a name, a number, a character such as 'x', or a run such as ...r");
    clauses_check_counts(*parser);
    parser_declare(parser);
    parser->lists |= slot.kind == SLOT_RUN ? variable_bit((size_t)slot.number) : 0;
    return slot;
}

static void parse_slots(Parser *parser, Rule *rule) {
    Lexer *lexer = &parser->lexer;
    lexer_expect(lexer, "(", "\"(\" to begin a rule such as (a, ...r) -> (...r)");
    Buffer *room = buffer_create_sized(lexer->job, 4 * sizeof(Slot));
    do {
        Slot slot = parse_slot(parser);
        *BUFFER_PUSH(room, Slot) = slot;
    } while (lexer_accept(lexer, ","));
    lexer_expect(lexer, ")",
                 lexer_at(lexer, "...") ? "\",\" or \")\", as the dots of a run stand before its name"
                                        : "\",\" or \")\"");
    lexer_expect(lexer, "->", "\"->\"");
    Slot *slots = BUFFER_ITEMS(room, Slot);
    rule->slots = slots;
    rule->slot_count = BUFFER_COUNT(room, Slot);
    for (size_t i = rule->slot_count, items = 0; i-- > 0; items += slots[i].kind != SLOT_RUN) {
        slots[i].items_after = items;
        slots[i].is_last_run = items == rule->slot_count - 1 - i;
    }
}

static Rule parse_rule(Parser *parser, Program *program) {
    Rule rule = {.index = parser->lexer.rule};
    if (program->has_lists)
        parse_slots(parser, &rule);
    else
        parse_head(parser, program);
    size_t head_names = parser->name_count;
    clauses_check_counts(*parser);
    clauses_foresee(parser);
    parse_result(parser, program, &rule);
    clauses_parse(parser, &rule, head_names, "",
                  rule.leaf_count + rule.term_count > 0
                      ? "\"+\", \"for\", \"if\", \"let\" or the end of the rule"
                      : "\"for\", \"if\", \"let\" or the end of the rule, as () stands alone");
    measure(&rule, program);
    rule.is_straight = !program->has_lists && rule_is_straight(&rule, program->width);
    program->has_straight_rule |= rule.is_straight && rule.leaf_count == 1;
    program->computes_lists |= parser->computes_lists;
    program->has_bodies |= parser->has_bodies;
    program->has_terms |= rule.term_count > 0;
    program->splits |= rule.term_count > 0 || rule.leaf_count > 1;
    return rule;
}

// Opens each rule, and sees from their tokens whether they are rules on lists.
static Lexer *open_rules(Job *job, Datum texts, Program *program) {
    Lexer *lexers = JOB_ARRAY(job, Lexer, texts.count);
    for (size_t i = 0; i < texts.count; i++)
        for (Lexer ahead = lexers[i] = lexer_open(job, i, texts.items[i].text);
             ahead.token->kind != TOKEN_END; ahead.token++)
            program->has_lists |= lexer_at(&ahead, "...");
    program->width = program->has_lists;
    return lexers;
}

static void collect_numbers(Job *job, const Lexer *lexers, Program *program) {
    Buffer *numbers = buffer_create(job);
    for (size_t i = 0; i < program->rule_count; i++)
        for (const Token *token = lexers[i].token; token->kind != TOKEN_END; token++)
            if (token->kind == TOKEN_NUMBER)
                *BUFFER_PUSH(numbers, int64_t) = token->number;
    program->numbers = BUFFER_ITEMS(numbers, int64_t);
    program->number_count =
        numbers_drop_repeats(job, BUFFER_ITEMS(numbers, int64_t), BUFFER_COUNT(numbers, int64_t));
}

enum { USUAL_KEY_SIZE = 256 };

// The text that is digested says where each of its parts ends.
static Digest digest_of(Job *job, Datum texts, const Program *program) {
    JobMark mark = job_mark(job);
    Buffer *key = buffer_create_sized(job, USUAL_KEY_SIZE);
    buffer_append(key, (size_t[]){texts.count, program->constant_count}, 2 * sizeof(size_t));
    for (size_t i = 0; i < texts.count; i++)
        buffer_append(key, texts.items[i].text, strlen(texts.items[i].text) + 1);
    for (const Constant *constant = program->constants;
         constant < program->constants + program->constant_count; constant++) {
        buffer_append(key, constant->name, strlen(constant->name) + 1);
        buffer_append(key, (size_t[]){constant->is_list, constant->count}, 2 * sizeof(size_t));
        buffer_append(key, constant->items, constant->count * sizeof *constant->items);
    }
    job_charge(job, key->size);
    Digest digest = hash_digest(key->data, key->size);
    job_rewind(job, mark);
    return digest;
}

Program program_parse(Job *job, Datum texts, Datum constants) {
    Rule *rules = JOB_ARRAY(job, Rule, texts.count);
    Constant *named = constants_read(job, constants);
    Program program = {
        .rules = rules, .rule_count = texts.count, .constants = named, .constant_count = constants.count};
    const Lexer *lexers = open_rules(job, texts, &program);
    if (program.has_lists)
        collect_numbers(job, lexers, &program);
    for (size_t i = 0; i < texts.count; i++) {
        const char *names[MAX_VARIABLES] = {0};
        Parser parser = {lexers[i], named, constants.count, names, .allows_lists = program.has_lists};
        rules[i] = parse_rule(&parser, &program);
    }
    program.digest = digest_of(job, texts, &program);
    return program;
}

// In rules on lists, the way a name is used does not tell whether it is a list.
void program_check(Job *job, Datum texts) {
    Program program = {0};
    const Lexer *lexers = open_rules(job, texts, &program);
    for (size_t i = 0; i < texts.count && !program.has_lists; i++) {
        const char *names[MAX_VARIABLES] = {0};
        Parser parser = {lexers[i], .names = names};
        parser.constants = constants_assume(parser.lexer, &parser.constant_count);
        parse_rule(&parser, &program);
    }
}
