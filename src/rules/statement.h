// Claims and queries: expressions that may ask about a game's pieces, with lose and grundy.
#pragma once

#include "evaluate.h"

#include "grundy/buffer.h"

// What a statement is about.
typedef struct {
    size_t width; // 0 where pieces are lists
    bool misere;
    const Program *program; // whose constants it may name, or NULL
} Topic;

typedef struct {
    const char *field; // "claim" or "query"
    // Its result is the expression. A claim has no clauses, and its first variables are its free names.
    Rule rule;
    size_t free_count;
    const Buffer *calls; // const Expression *: each lose and grundy, the inner before the outer
    bool has_lists;      // only its turns can evaluate it
} Statement;

// Their faults point at /claim and /query, and give the column.
Statement claim_parse(Job *job, const char *text, Topic topic);
Statement query_parse(Job *job, const char *text, Topic topic);
// A claim whose free names are given.
Statement formula_parse(Job *job, const char *text, Topic topic, const char *const *names, size_t count);

// Fails as a bad rule, for what went wrong in scope->failed.
_Noreturn void statement_fail(Job *job, const Statement *statement, const Scope *scope);
// The same for a call that is evaluated with a negative coordinate. `where` is " with n = 0", or empty.
_Noreturn void statement_fail_negative(Job *job, const Statement *statement, const Expression *call,
                                       const char *where);
