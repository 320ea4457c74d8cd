// What the engine is measured against: the mex rule in plain C, and other programs. Times are CPU seconds.
#pragma once

#include "grundy/kernels.h"

double cpu_seconds(void);

// Each of these computes values by marking every option in an array, and exits if one differs from `values`.
// Where the whole table would take minutes it times an even sample of the heaps or rows, and scales up.
double time_plain_octal(const OctalCode *code, const uint16_t *values, size_t count);
double time_plain_subtraction(const uint32_t *members, size_t member_count, const uint16_t *values,
                              size_t count);
double time_plain_wythoff(const uint16_t *triangle, size_t side);

// Runs a shell command with $CODE and $COUNT set. Negative if it fails, as on a game that it does not know.
double time_peer(const char *command, const char *code, size_t count);
