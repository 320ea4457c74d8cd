// The functions of the notation that C lacks.
#pragma once

#include <stdbool.h>
#include <stdint.h>

uint64_t word_gcd(uint64_t a, uint64_t b);
bool word_is_prime(uint64_t n);
