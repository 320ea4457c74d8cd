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
    size_t nesting;
    Buffer *calls;       // receives each call of lose or grundy; NULL where they cannot stand
    size_t call_width;   // how many coordinates they take
    bool has_no_values;  // grundy cannot stand, since play is misère
    bool has_free_names; // an unknown name becomes a variable

    // What the text has had so far.
    size_t loops_met, inner_count;
    bool computes_lists, has_bodies;
} Parser;

enum { MAX_FREE_NAMES = 10, NO_VARIABLE = MAX_VARIABLES };

const Expression *expression_parse(Parser *parser);
const Expression *expression_number(Job *job, int64_t number);

// Whether the token at hand is one of the words for, in and if, which cannot be names.
bool parser_at_reserved_word(const Parser *parser);
// Whether `let name =` is at hand. Anywhere else, let is a name like any other.
bool parser_at_let(const Parser *parser);
// Whether `any(`, `all(` or `sum(` is at hand.
bool parser_at_body(const Parser *parser);
// The one among these variables that the token at hand names, or NO_VARIABLE.
size_t parser_variable_among(const Parser *parser, Variables variables);
// The constant that the token at hand names, unless a variable hides it; else NULL.
Constant *parser_constant_at(const Parser *parser);
// As it is written in a rule: "+", "gcd".
const char *operator_spelling(Operator op);
