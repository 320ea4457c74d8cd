// `grundyd ask`: requests from the command line, answered by the same layer as the server's.
#pragma once

#include "report.h"
#include "settings.h"

ExitStatus ask_run(const Settings *settings);
// For the end of the help.
void ask_print_routes(void);
