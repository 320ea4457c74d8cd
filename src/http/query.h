// The API reads no query string. It ignores one, unless that would ignore a part of the request.
#pragma once

#include "grundy/error.h"
#include "grundy/memory.h"

#include <microhttpd.h>

// False if the query names a field of any request, as "/nim?misere=true" does.
bool query_is_harmless(struct MHD_Connection *connection, MemoryPool *memory, Error *error);
