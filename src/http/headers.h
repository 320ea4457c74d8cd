// What a request's headers say, and whether its body can be read safely.
#pragma once

#include "grundy/error.h"

#include <microhttpd.h>
#include <stdbool.h>

// The library's room for a connection. It holds the headers, a copy of the cookies and a record for each
// header, cookie and parameter, and a body may fill half of it. This is enough for 8 KiB of cookies in the
// 180 that a browser keeps. More would be slower, since the library clears it for every request.
enum { CONNECTION_MEMORY = 48 << 10 };

typedef struct {
    size_t body_limit; // the declared length, or the most that a chunked body may be
    bool is_http_1_0, wants_csv;
    double wait;               // the seconds that the client prefers to wait at most; 0 if it does not say
    const char *if_none_match; // or NULL
} Headers;

// False if the request must be refused before its body is read.
bool headers_read(Headers *headers, struct MHD_Connection *connection, const char *version, Error *error);
// False if the headers leave the library too little room to build an answer.
bool headers_leave_room(struct MHD_Connection *connection, Error *error);
