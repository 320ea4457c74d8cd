// Every way in which a request can end. Each frees the request's body, and counts and logs the request.
// Those that return bool return false if the connection must be closed instead.
#pragma once

#include "connection.h"

// Takes the answer over.
bool reply_answer(Connection *connection, ApiAnswer answer);
bool reply_asset(Connection *connection, const Asset *asset);
bool reply_ok(Connection *connection);
bool reply_options(Connection *connection);
bool reply_problem(Connection *connection, const Error *error);
// For where the library takes no response, as in the middle of a body. The connection must then be closed.
void reply_problem_at_once(Connection *connection, const Error *error);
// For a request whose connection was lost first.
void reply_nothing(Connection *connection);

// These write a whole response straight to a socket, which must then be closed.
void write_ok(const Service *service, int socket, bool with_body);
// Returns the body's size.
size_t write_problem(const Service *service, int socket, const Error *error, bool with_body);
