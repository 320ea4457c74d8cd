// Games for the tests of claims, queries and theorems.
#pragma once

#include "custom_support.h"

#include "grundy/proofs.h"

// `field` may be NULL.
static inline Subject subject_of(Job *job, const char *game, const char *field, Datum value) {
    Datum fields = field ? RECORD(job, {field, value}) : datum_null();
    return (Subject){game_compile(job, game_named(game), fields, ""), fields};
}

#define CUSTOM_SUBJECT(job, ...) \
    subject_of(job, "custom", "rules", rule_texts(job, (const char *[]){__VA_ARGS__, NULL}))
#define OCTAL_SUBJECT(job, code) subject_of(job, "octal", "code", datum_text(code))

// Its values grow with the number of digits, so they are written as zeros.
static inline Subject subject_of_zeros(Job *job) {
    return CUSTOM_SUBJECT(job, "(a,b) -> (i,a-i) for i in 1..a-1", "(a,b) -> (i,b-i) for i in 1..b-1");
}
