// The access log: one JSON object a line, on standard output. A thread of its own does the writing, so that
// a reader that stops costs lines of the log and holds up nothing else.
#pragma once

#include "connection.h"

// False without resources.
bool access_log_start(void);
// Gives the reader a moment to take the last lines. Does nothing unless the log has started.
void access_log_stop(void);

// Never blocks. `size` is that of the answer's body.
void access_log_write(const Connection *connection, unsigned status, size_t size, double seconds);
uint64_t access_log_dropped_lines(void);
