// Parses the expressions within a rule.
#pragma once

#include "lexer.h"
#include "program.h"

typedef struct {
    Lexer lexer;
    Constant *constants;
    size_t constant_count;
    const char **names; // of the variables in scope, with room for all that can be
    size_t name_count;
    size_t nesting;
} Parser;

const Expression *expression_parse(Parser *parser);
const Expression *expression_number(Job *job, int64_t number);

// Whether the token at hand is one of the words for, in and if, which cannot be names.
bool parser_at_reserved_word(const Parser *parser);
// Whether `let name =` is at hand. Anywhere else, let is a name like any other.
bool parser_at_let(const Parser *parser);
// The constant that the token at hand names, unless a variable hides it; else NULL.
Constant *parser_constant_at(const Parser *parser);
// As it is written in a rule: "+", "gcd".
const char *operator_spelling(Operator op);
