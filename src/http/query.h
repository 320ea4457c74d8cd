// The API reads no query string, and ignores one unless that could give a wrong verdict.
#pragma once

#include "grundy/error.h"

#include <microhttpd.h>
#include <stdbool.h>

// False if the query names a field that defines the game, as "/nim?misere=true" does.
bool query_is_harmless(struct MHD_Connection *connection, Error *error);
