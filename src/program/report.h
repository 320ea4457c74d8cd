// Messages for the operator.
#pragma once

#include <stdbool.h>

// Writes "grundyd: MESSAGE" to standard error, as one line whatever it quotes. Returns false.
__attribute__((format(printf, 1, 2))) bool report_failure(const char *format, ...);
