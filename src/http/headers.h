// What a request's headers say, and whether its body can be read safely.
#pragma once

#include "grundy/error.h"

#include <microhttpd.h>
#include <stdbool.h>

typedef struct {
    size_t body_limit; // the declared length, or the most that a chunked body may be
    bool wants_csv;
    const char *if_none_match; // or NULL
} Headers;

// False if the request must be refused before its body is read.
bool headers_read(Headers *headers, struct MHD_Connection *connection, const char *version, Error *error);
