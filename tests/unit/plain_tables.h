// Tables by the mex rule as it stands, and random rules to compare them on.
#pragma once

#include "grundy/kernels.h"
#include "support.h"

// From text such as "0.137" or "4.0[37]".
OctalCode code_of(const char *text);
// Up to `most_digits` after the point, each with only bits of `allowed`, and the last not 0.
OctalCode random_code(size_t most_digits, uint8_t allowed);
// Up to `most` members, ascending, none above `largest`.
uint32_t *random_set(Job *job, size_t most, size_t largest, size_t *count);

// The value of `heap`, given those of the smaller heaps.
uint16_t plain_octal_value(const OctalCode *code, const uint16_t *values, size_t heap);
uint16_t *plain_octal_table(Job *job, const OctalCode *code, size_t count);
uint16_t *plain_subtraction_table(Job *job, const uint32_t *members, size_t member_count, size_t count);
