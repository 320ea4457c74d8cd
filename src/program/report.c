#include "report.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

bool report_failure(const char *format, ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    for (char *at = message; *at; at++)
        if (iscntrl((unsigned char)*at))
            *at = '?';
    fprintf(stderr, "grundyd: %s\n", message);
    return false;
}
