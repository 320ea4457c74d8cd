#include "cli/ask.h"
#include "grundy/table_limit.h"
#include "http/address.h"
#include "http/routes.h"
#include "http/server.h"
#include "options.h"
#include "report.h"

static bool load_routes(void) {
    api_init();
    return routes_init() || report_failure("out of memory");
}

static bool print_routes(void) {
    for (const Route *route = routes_all(); route < routes_all() + routes_count(); route++)
        printf("%s %s\n", route->method, route->path);
    return true;
}

static ExitStatus status_of(bool succeeded) {
    return succeeded ? EXIT_OK : EXIT_FAILED;
}

static ExitStatus act(const Settings *settings) {
    switch (settings->action) {
    case ACTION_RUN:
        table_limit_set(settings->max_heap);
        return settings->command == COMMAND_ASK ? ask_run(settings)
                                                : status_of(load_routes() && server_run(settings));
    case ACTION_HEALTHCHECK:
        return status_of(address_is_healthy(settings->host, settings->port));
    case ACTION_ROUTES:
        return status_of(load_routes() && print_routes());
    case ACTION_VERSION:
        puts("grundyd " GRUNDYD_VERSION);
        return EXIT_OK;
    case ACTION_HELP:
        options_print_help(settings->command, stdout);
        if (settings->command == COMMAND_ASK)
            ask_print_routes();
        return EXIT_OK;
    }
    return EXIT_FAILED;
}

int main(int count, char **arguments) {
    Settings settings;
    return (int)(settings_read(&settings, count, arguments) ? act(&settings) : EXIT_BAD_USAGE);
}
