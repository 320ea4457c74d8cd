// Nim multiplication, which makes the natural numbers a field under XOR.
#pragma once

#include "grundy/int.h"

Int nim_product(Job *job, Int a, Int b);
// For 0 < n < 2^63.
Int nim_inverse(Job *job, Int n);
