#include "http/address.h"
#include "http/routes.h"
#include "http/server.h"
#include "report.h"

enum { EXIT_OK, EXIT_FAILED, EXIT_BAD_SETTING };

static bool load_routes(void) {
    api_init();
    return routes_init() || report_failure("out of memory");
}

static bool print_routes(void) {
    for (const Route *route = routes_all(); route < routes_all() + routes_count(); route++)
        printf("%s %s\n", route->method, route->path);
    return true;
}

static bool act(const Settings *settings) {
    switch (settings->action) {
    case ACTION_SERVE:
        return load_routes() && server_run(settings);
    case ACTION_HEALTHCHECK:
        return address_is_healthy(settings->host, settings->port);
    case ACTION_ROUTES:
        return load_routes() && print_routes();
    case ACTION_VERSION:
        puts("grundyd " GRUNDYD_VERSION);
        return true;
    case ACTION_HELP:
        settings_print_help(stdout);
        return true;
    }
    return false;
}

int main(int count, char **arguments) {
    Settings settings;
    if (!settings_read(&settings, count, arguments))
        return EXIT_BAD_SETTING;
    return act(&settings) ? EXIT_OK : EXIT_FAILED;
}
