// Parses lists, and the numbers that come from them:
//   list = name | "[" [item {"," item}] "]" | "[" expr clause {clause} "]" | "divisors" "(" expr ")"
//        | "sorted" "(" list ")" | "reversed" "(" list ")" | "least" "(" list {"," list} ")"
//   item = expr | "..." list
//   expr = … | ("len" | "sum" | "min" | "max") "(" list ")" | list "[" expr "]"
// Where lists are not allowed, only the plainest are read: those of constants, and those that loops run over.
#pragma once

#include "expression.h"

#include "grundy/text.h"

// Whether a list is at hand, and not just one item of it.
bool list_is_at(const Parser *parser);
const Expression *list_parse(Parser *parser);
// NULL unless the atom at hand is a number that comes from a list. A constant's item is left to the caller.
const Expression *list_parse_number(Parser *parser);
// Reads items as the arguments of `whole`, up to and past the token `end`, and returns their count.
size_t list_parse_items(Parser *parser, Expression *whole, const char *end);
// Whether a list is among the arguments.
bool list_has_runs(const Expression *whole);

// Notes that the text at hand needs lists, and fails if they are not allowed.
void list_require(Parser *parser);
// For a function that is unknown. It fails if that is one for lists.
void list_offer_functions(const Parser *parser, Spelling *spelling);
// The token after the bracket that closes this one, or NULL.
const Token *token_after_brackets(const Token *opening);
