// Every way in which a request can end. Each frees the request's body, and counts and logs the request.
// Those that return bool return false if the connection must be closed instead.
#pragma once

#include "connection.h"

// The request keeps the answer until it ends.
bool reply_answer(Connection *connection, ApiAnswer answer);
bool reply_asset(Connection *connection, const Asset *asset);
bool reply_ok(Connection *connection);
bool reply_options(Connection *connection);
bool reply_problem(Connection *connection, const Error *error);
// For the middle of a body, where the library takes no response. The connection must then be closed.
void reply_problem_at_once(Connection *connection, const Error *error);
// For a request whose connection was lost first.
void reply_nothing(Connection *connection);

// Writes a whole response straight to a socket, which must then be closed. Returns its body's size.
size_t write_problem(const Service *service, int socket, const Error *error);
