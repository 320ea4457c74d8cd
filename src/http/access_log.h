// The access log: one JSON object a line, on standard output.
#pragma once

#include "connection.h"

// `size` is that of the answer's body.
void access_log_write(const Connection *connection, unsigned status, size_t size, double seconds);
