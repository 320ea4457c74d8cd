// Parses the expressions within a rule.
#pragma once

#include "lexer.h"
#include "program.h"

typedef struct {
    Lexer lexer;
    const char *const *names; // of the variables in scope
    size_t name_count;
    size_t nesting;
} Parser;

const Expression *expression_parse(Parser *parser);
const Expression *expression_number(Job *job, int64_t number);

// Whether the token at hand is one of the words for, in and if, which cannot be names.
bool parser_at_reserved_word(const Parser *parser);
// As it is written in a rule: "+", "gcd".
const char *operator_spelling(Operator op);
