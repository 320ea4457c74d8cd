// Parses the expressions within a rule, a claim or a query.
#pragma once

#include "lexer.h"
#include "program.h"

#include "grundy/buffer.h"

typedef struct {
    Lexer lexer;
    Constant *constants;
    size_t constant_count;
    const char **names; // by variable, with room for all that can be
    size_t name_count;  // the variables below this are in scope,
    Variables inner;    // and so are these, which belong to bodies
    Variables lists;    // those that hold a list
    size_t nesting;
    bool allows_lists;
    Buffer *calls;       // receives each call of lose or grundy; NULL where they cannot stand
    size_t call_width;   // how many coordinates they take; 0 for any number
    bool has_no_values;  // grundy cannot stand, since play is misère
    bool has_free_names; // an unknown name becomes a variable

    // What the text has had so far.
    size_t loops_met, inner_count;
    bool computes_lists, has_bodies;
    bool has_lists; // anything that needs `allows_lists`
} Parser;

enum { MAX_FREE_NAMES = 10, NO_VARIABLE = MAX_VARIABLES };

const Expression *expression_parse(Parser *parser);
const Expression *expression_number(Job *job, int64_t number);
// Stores an expression, with what follows from its operands.
const Expression *expression_build(Job *job, Expression expression);
// Adds what follows from a part that is no operand.
void expression_absorb(Expression *whole, const Expression *part);

// Counts one more level of nesting, which the caller takes back.
void parser_descend(Parser *parser);

// Whether the token at hand is one of the words for, in and if, which cannot be names.
bool parser_at_reserved_word(const Parser *parser);
// Whether `let name =` is at hand. Anywhere else, let is a name like any other.
bool parser_at_let(const Parser *parser);
// Whether `any(`, `all(` or `sum(` is at hand.
bool parser_at_body(const Parser *parser);
// The one among these variables that the token at hand names, or NO_VARIABLE.
size_t parser_variable_among(const Parser *parser, Variables variables);
// The same among those in scope.
size_t parser_variable_at(const Parser *parser);
// The constant that the token at hand names, unless a variable hides it; else NULL.
Constant *parser_constant_at(const Parser *parser);
// As it is written in a rule: "+", "gcd".
const char *operator_spelling(Operator op);
