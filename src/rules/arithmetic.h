// The functions of the notation that C lacks.
#pragma once

#include "grundy/buffer.h"

uint64_t word_gcd(uint64_t a, uint64_t b);
bool word_is_prime(uint64_t n);
// Fills the buffer with the divisors of n, ascending, as int64_t. Below 1 there are none.
void word_divisors(int64_t n, Buffer *divisors);
