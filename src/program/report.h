// Messages for the operator.
#pragma once

#include <stdbool.h>

typedef enum { EXIT_OK, EXIT_FAILED, EXIT_BAD_USAGE } ExitStatus;

// Writes "grundyd: MESSAGE" to standard error, as one line whatever it quotes. Returns false.
__attribute__((format(printf, 1, 2))) bool report_failure(const char *format, ...);
