#include "plain_expressions.h"

#include "custom_support.h"

#include <stdlib.h>

// Clauses are expressions too, whose last operand is what follows them.
struct PlainExpression {
    const char *text;
    const char *op;
    int64_t number; // a literal, or a name
    const PlainExpression *operands[4];
};

typedef const PlainExpression Node;

const char *plain_text(Node *expression) {
    return expression->text;
}

static bool is(Node *node, const char *op) {
    return strcmp(node->op, op) == 0;
}

static Node *store(const Grammar *grammar, PlainExpression node) {
    return job_copy(grammar->job, &node, 1, sizeof node);
}

static Node *literal(const Grammar *grammar, int64_t number) {
    return store(grammar, (Node){text_format(grammar->job, "(%d)", (int)number), "number", number});
}

static Node *atom(const Grammar *grammar, size_t names) {
    if (names == 0 || random_below(3) == 0)
        return literal(grammar, random_between(-1, 6));
    int64_t name = (int64_t)(random_below(2) ? names - 1 : random_below(names));
    return store(grammar, (Node){text_format(grammar->job, "x%d", (int)name), "name", name});
}

static Node *binary(const Grammar *grammar, const char *op, Node *a, Node *b) {
    const char *text = *op >= 'a' && *op <= 'z'
                           ? text_format(grammar->job, "%s(%s, %s)", op, a->text, b->text)
                           : text_format(grammar->job, "(%s %s %s)", a->text, op, b->text);
    return store(grammar, (Node){text, op, 0, {a, b}});
}

// For the ends of ranges and for coordinates, which must stay small.
static Node *small(const Grammar *grammar, size_t names) {
    Node *a = atom(grammar, names);
    return random_below(2) ? a : binary(grammar, PICK("+", "-", "min", "max"), a, atom(grammar, names));
}

// `left` more clauses, and then the result. `*result` is its text, which stands before them.
static Node *clauses(const Grammar *grammar, size_t names, int depth, int left, bool must_loop,
                     const char **result) {
    Job *job = grammar->job;
    if (left == 0) {
        Node *last = plain_random(grammar, names, depth);
        *result = last->text;
        return store(grammar, (Node){"", "result", 0, {last}});
    }
    uint64_t kind = random_below(must_loop ? 4 : 7);
    Node *a = kind >= 5 ? plain_random(grammar, names, depth) : small(grammar, names),
         *b = small(grammar, names);
    Node *rest = clauses(grammar, names + (kind < 5), depth, left - 1, false, result);
    const char *own = kind < 3    ? text_format(job, "for x%zu in %s..%s", names, a->text, b->text)
                      : kind == 3 ? text_format(job, "for x%zu in [%s, %s]", names, a->text, b->text)
                      : kind == 4 ? text_format(job, "let x%zu = %s", names, a->text)
                                  : text_format(job, "if %s", a->text);
    const char *op = kind < 3 ? "range" : kind == 3 ? "list" : kind == 4 ? "let" : "if";
    return store(grammar,
                 (Node){text_format(job, " %s%s", own, rest->text), op, (int64_t)names, {a, b, rest}});
}

static Node *call(const Grammar *grammar, size_t names) {
    PlainExpression node = {"", grammar->has_values && random_below(2) ? "grundy" : "lose"};
    for (size_t axis = 0; axis < grammar->width; axis++) {
        Node *argument = small(grammar, names);
        node.operands[axis] =
            random_below(4) ? binary(grammar, "max", argument, literal(grammar, 0)) : argument;
        node.text =
            text_format(grammar->job, "%s%s%s", node.text, axis ? ", " : "", node.operands[axis]->text);
    }
    node.text = text_format(grammar->job, "%s(%s)", node.op, node.text);
    return store(grammar, node);
}

Node *plain_random(const Grammar *grammar, size_t names, int depth) {
    Job *job = grammar->job;
    uint64_t kind = random_below(12);
    if (depth == 0 || kind == 0)
        return grammar->width > 0 && random_below(2) ? call(grammar, names) : atom(grammar, names);
    if (kind < 4 && names + 2 <= PLAIN_NAMES) {
        const char *op = PICK("any", "all", "any", "all", "sum"), *result;
        Node *body =
            clauses(grammar, names, depth - 1, (int)random_between(1, 2), random_below(8) > 0, &result);
        return store(grammar, (Node){text_format(job, "%s(%s%s)", op, result, body->text), op, 0, {body}});
    }
    Node *a = plain_random(grammar, names, depth - 1), *b = plain_random(grammar, names, depth - 1);
    if (kind == 4) {
        Node *c = plain_random(grammar, names, depth - 1);
        return store(
            grammar,
            (Node){text_format(job, "(%s ? %s : %s)", a->text, b->text, c->text), "?", 0, {a, b, c}});
    }
    if (kind == 5)
        return binary(grammar, PICK("*", "/", "%"), a,
                      grammar->is_unruly ? atom(grammar, names) : literal(grammar, random_below(4) ? 3 : -2));
    if (kind == 6 && grammar->has_bits)
        return binary(grammar, PICK("&", "|", "xor"), a, b);
    return binary(grammar, PICK("+", "-", "min", "max", "<", "<=", "==", "!=", "&&", "||"), a, b);
}

Node *plain_random_query(const Grammar *grammar, int depth) {
    const char *result;
    Node *first = literal(grammar, random_between(-2, 2)), *last = literal(grammar, random_between(4, 9));
    Node *rest = clauses(grammar, 1, depth, (int)random_between(1, 3), false, &result);
    Node *loop = store(grammar, (Node){"", "range", 0, {first, last, rest}});
    return store(grammar, (Node){text_format(grammar->job, "%s for x0 in %s..%s%s", result, first->text,
                                             last->text, rest->text),
                                 "query",
                                 0,
                                 {loop}});
}

// ---- Evaluation

// Adds the turns to `*total`. For any and all it counts those that decide, and stops at the first.
static void take_turns(Node *whole, Node *clause, PlainScope *scope, int64_t *total) {
    if (scope->has_failed || (*total > 0 && (is(whole, "any") || is(whole, "all"))))
        return;
    int64_t a = plain_evaluate(clause->operands[0], scope), *name = &scope->names[clause->number];
    if (is(clause, "result")) {
        *total += is(whole, "any") ? a != 0 : is(whole, "all") ? a == 0 : a;
        if (is(whole, "query") && scope->count++ == 0)
            memcpy(scope->first, scope->names, sizeof scope->names);
        return;
    }
    if (is(clause, "if")) {
        if (a)
            take_turns(whole, clause->operands[2], scope, total);
        return;
    }
    int64_t b = is(clause, "let") ? a : plain_evaluate(clause->operands[1], scope);
    int64_t turns = !is(clause, "list") ? b - a + 1 : is(whole, "query") && a == b ? 1 : 2;
    for (int64_t turn = 0; turn < turns; turn++) {
        *name = is(clause, "list") && turn == 1 ? b : a + turn;
        take_turns(whole, clause->operands[2], scope, total);
    }
}

static int64_t ask_game(Node *node, PlainScope *scope) {
    Int numbers[4];
    size_t width = 0;
    for (; width < 4 && node->operands[width]; width++) {
        numbers[width] = int_of(plain_evaluate(node->operands[width], scope));
        scope->has_failed |= numbers[width].word < 0;
    }
    int64_t value = scope->has_failed ? 0 : plain_value(scope->job, scope->game, piece_of(numbers, width));
    return is(node, "lose") ? value == 0 : value;
}

int64_t plain_evaluate(Node *node, PlainScope *scope) {
    if (is(node, "number") || is(node, "name"))
        return is(node, "name") ? scope->names[node->number] : node->number;
    if (is(node, "lose") || is(node, "grundy"))
        return ask_game(node, scope);
    if (is(node, "any") || is(node, "all") || is(node, "sum") || is(node, "query")) {
        int64_t total = 0;
        take_turns(node, node->operands[0], scope, &total);
        return is(node, "all") ? !total : total;
    }
    int64_t a = plain_evaluate(node->operands[0], scope);
    if (is(node, "?"))
        return plain_evaluate(node->operands[a ? 1 : 2], scope);
    if (is(node, a ? "||" : "&&"))
        return a != 0;
    int64_t b = plain_evaluate(node->operands[1], scope);
    scope->has_failed |= b == 0 && (is(node, "/") || is(node, "%"));
    static const char *const ops[] = {"+",  "-",  "*",  "/",  "%",  "min", "max", "<",
                                      "<=", "==", "!=", "&&", "||", "&",   "|",   "xor"};
    const int64_t results[COUNT(ops)] = {
        a + b,  a - b,  a * b,  b ? a / b : 0, b ? a % b : 0, a < b ? a : b, a > b ? a : b, (a < b),
        a <= b, a == b, a != b, b != 0,        b != 0,        a & b,         a | b,         a ^ b};
    size_t op = 0;
    while (!is(node, ops[op]))
        op++;
    return results[op];
}
