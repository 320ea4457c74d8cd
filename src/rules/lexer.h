// Cuts the text of one rule, claim or query into tokens.
#pragma once

#include "grundy/job.h"

typedef enum { TOKEN_END, TOKEN_NUMBER, TOKEN_NAME, TOKEN_SYMBOL } TokenKind;

typedef struct {
    TokenKind kind;
    uint32_t column;     // in characters, from 1
    const char *text;    // with look-alike characters made plain
    const char *keyword; // the text without regard to letter case
    int64_t number;
} Token;

// Whether it is a number that is not written in hexadecimal, nor as a character.
bool token_is_decimal(const Token *token);

typedef struct {
    Job *job;
    size_t rule;
    const char *field;  // "claim" or "query", if the text is that and no rule
    const Token *token; // the one at hand; the last is a TOKEN_END
} Lexer;

Lexer lexer_open(Job *job, size_t rule, const char *text);
Lexer lexer_open_field(Job *job, const char *field, const char *text);

// What the text is, for sentences.
static inline const char *lexer_noun(const Lexer *lexer) {
    return lexer->field ? lexer->field : "rule";
}

// Whether the token at hand is this symbol or keyword.
bool lexer_at(const Lexer *lexer, const char *keyword);
// The same, and if so passes it.
bool lexer_accept(Lexer *lexer, const char *keyword);
// Whether this keyword is at hand, with "(" after it.
bool lexer_at_call(const Lexer *lexer, const char *keyword);
// Passes this symbol or keyword, or fails as lexer_fail_expecting does.
void lexer_expect(Lexer *lexer, const char *keyword, const char *expected);

// A bad rule, unless `fault` has another code. Adds the pointer, and the place in front of the sentence.
__attribute__((format(printf, 3, 4))) _Noreturn void lexer_fail(const Lexer *lexer, Fault fault,
                                                                const char *format, ...);
// Says what is at hand in place of `expected`, and how that is written here if another language has it.
_Noreturn void lexer_fail_expecting(const Lexer *lexer, const char *expected);
