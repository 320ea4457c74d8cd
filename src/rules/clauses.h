// Parses the clauses of a rule, a term, a query or a body:
//   clause = "for" name "in" (expr ".." expr | list | each) | "if" expr | "let" name "=" (expr | list)
//   each   = "each" "(" expr ".." expr clause {clause} ")"
//   body   = ("any" | "all" | "sum") "(" expr clause {clause} ")"
#pragma once

#include "expression.h"

// Makes the name at hand the next variable.
void parser_declare(Parser *parser);

// Fails if the rest of the text has too many loops or lets, or too many with the names that there are.
void clauses_check_counts(Parser ahead);
// A result uses the names of clauses that come after it, so they are declared first, up to the end of the
// text or of the braces at hand. Whatever else is wrong with the clauses is found when they are parsed.
void clauses_foresee(Parser *parser);
// Reads clauses up to the token `end`. The first `outer_names` are in scope before them. `expected` is what
// may stand in place of the first.
void clauses_parse(Parser *parser, Rule *rule, size_t outer_names, const char *end, const char *expected);

// Reads the body of this operator, from after its opening bracket. `example` is for errors.
const Expression *body_parse(Parser *parser, Operator op, uint32_t column, const char *example);
