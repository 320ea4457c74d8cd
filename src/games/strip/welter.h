// Welter's function: the value of coins on different squares that may jump over one another.
#pragma once

#include "grundy/int.h"

Int welter_value(Job *job, const Int *squares, size_t count);
// What the coin's standing on `square` adds, by XOR, to the value of the other coins.
Int welter_share(Job *job, const Int *squares, size_t count, size_t coin, Int square);
// The one square on which the coin would have this share; negative if there is none below it.
Int welter_square(Job *job, const Int *squares, size_t count, size_t coin, Int share);
