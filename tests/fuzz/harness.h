// What the fuzz targets share. Any broken promise aborts, which the fuzzer reports with its input.
#pragma once

#include "../unit/requests.h"

#include <stdint.h>

int LLVMFuzzerInitialize(int *argument_count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Each target supplies this, to give the fuzzer inputs to start from.
void write_seeds(void (*write_seed)(const char *text));

// Sends a body twice, to a cold cache and to a warm one. There must be no internal error and no leak, the
// reply must be JSON, and the cache must not change it.
void fuzz_request(const char *path, const char *body, size_t size);

// Takes the input as a game's one rule field (a line for each item, if that is a list). Unless the rules are
// refused, the values and move counts of small pieces must equal those of plain search.
void fuzz_rules(const char *game, const uint8_t *data, size_t size);

// Takes the input's first byte to choose a game, and the rest as a claim and as a query about it. A query's
// two ways must agree, and what is said of a claim must agree with its evaluation.
void fuzz_statement(const uint8_t *data, size_t size);
