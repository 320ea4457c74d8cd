#include "options.h"

#include "grundy/table_limit.h"

#include <ctype.h>
#include <string.h>

const Option OPTIONS[] = {
    {"--host", KIND_HOST, AT(host), "127.0.0.1", 0, 0, "address to listen on; 0.0.0.0 or :: for all"},
    {"--port", KIND_COUNT, AT(port), "8080", 0, 65535, "port to listen on; 0 takes a free one"},
    {"--threads", KIND_COUNT, AT(threads), NULL, 1, 1024, "threads that serve connections (one per CPU)"},
    {"--workers", KIND_COUNT, AT(workers), NULL, 1, 1024, "threads for long work (one per CPU, at least 2)",
     FOR_BOTH},
    {"--queue", KIND_COUNT, AT(queue), "256", 0, 65536, "requests that may wait for a worker"},
    {"--max-connections", KIND_COUNT, AT(max_connections), "8192", 1, 1000000, "connections open at once"},
    {"--cache-mb", KIND_COUNT, AT(cache_mb), "256", 0, 1 << 20, "MiB for cached tables", FOR_BOTH},
    {"--memory-mb", KIND_COUNT, AT(memory_mb), "512", 1, 1 << 20, "MiB for all requests in flight", FOR_BOTH},
    {"--max-heap", KIND_HEAP, AT(max_heap), "2^25", 1, HIGHEST_TABLE_LIMIT,
     "largest heap in a table, up to 2^32", FOR_BOTH},
    {"--time-limit", KIND_SECONDS, AT(time_limit), "10", 0.001, 86400, "time by the clock for one request",
     FOR_BOTH},
    {"--idle-timeout", KIND_SECONDS, AT(idle_timeout), "30", 0.1, 86400, "longest wait for a slow client"},
    {"--drain-delay", KIND_SECONDS, AT(drain_delay), "0", 0, 3600, "time to go on serving after SIGTERM"},
    {"--cors-origin", KIND_ORIGIN, AT(cors_origin), "*", 0, 0, "origin whose pages may call, or 'none'"},
    {"--access-log", KIND_SWITCH, AT(access_log), NULL, 0, 0,
     "write each request as JSON to standard output"},
    {"--csv", KIND_SWITCH, AT(csv), NULL, 0, 0, "give a table as CSV", FOR_ASK},
    {"--lines", KIND_SWITCH, AT(lines), NULL, 0, 0, "answer each line of the input on a line", FOR_ASK},
    {"--healthcheck", KIND_ACTION, ACTION_HEALTHCHECK, NULL, 0, 0, "exit 0 if a server answers on this port"},
    {"--routes", KIND_ACTION, ACTION_ROUTES, NULL, 0, 0, "list the routes"},
    {"--version", KIND_ACTION, ACTION_VERSION, NULL, 0, 0, "show the version", FOR_BOTH},
    {"--help", KIND_ACTION, ACTION_HELP, NULL, 0, 0, "show this text", FOR_BOTH},
};

_Static_assert(sizeof OPTIONS / sizeof *OPTIONS == OPTION_COUNT, "the count is the table's");

bool option_takes_value(const Option *option) {
    return option->kind != KIND_SWITCH && option->kind != KIND_ACTION;
}

const char *option_value_name(const Option *option) {
    static const char *const NAMES[] = {[KIND_HOST] = "ADDRESS",
                                        [KIND_ORIGIN] = "ORIGIN",
                                        [KIND_COUNT] = "N",
                                        [KIND_HEAP] = "N",
                                        [KIND_SECONDS] = "SECONDS"};
    return option_takes_value(option) ? NAMES[option->kind] : "";
}

bool option_is_for(const Option *option, Command command) {
    return option->users != (command == COMMAND_ASK ? FOR_SERVER : FOR_ASK);
}

// A person who asks can press Ctrl-C, and needs no time limit.
const char *option_fallback(const Option *option, Command command) {
    return command == COMMAND_ASK && option->target == AT(time_limit) ? NULL : option->fallback;
}

bool option_is_in_environment(const Option *option) {
    return option->kind != KIND_ACTION && option->users != FOR_ASK;
}

void option_variable(const Option *option, char name[MAX_OPTION_NAME]) {
    snprintf(name, MAX_OPTION_NAME, "GRUNDYD_%s", option->flag + strlen("--"));
    for (char *at = name; *at; at++)
        *at = (char)(*at == '-' ? '_' : toupper(*at));
}

void options_print_help(Command command, FILE *out) {
    static const struct {
        const char *opening, *ending;
    } TEXTS[] = {[COMMAND_SERVE] =
                     {"Usage: grundyd [OPTION]...\n"
                      "   or: grundyd ask [OPTION]... ROUTE [BODY]\n"
                      "An HTTP service that says who wins an impartial game, and how.\n"
                      "'ask' needs no server; see grundyd ask --help.\n",
                      "Each setting can also come from the environment, as GRUNDYD_CACHE_MB for --cache-mb,\n"
                      "and the port from PORT. Flags come first.\n\n"
                      "Try: curl localhost:8080/nim -d '{\"heaps\":[3,6,9]}'\n"},
                 [COMMAND_ASK] = {
                     "Usage: grundyd ask [OPTION]... ROUTE [BODY]\n"
                     "Prints the answer that the server would give. BODY is JSON or @FILE; without it,\n"
                     "standard input is read. There is no time limit unless you set one.\n",
                     "The exit status is 0 for an answer, 1 for a problem and 2 for a bad command line.\n\n"
                     "Try: grundyd ask /nim '{\"heaps\":[3,6,9]}'\n"}};
    fprintf(out, "%s\n", TEXTS[command].opening);
    for (const Option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        if (!option_is_for(option, command))
            continue;
        char usage[MAX_OPTION_NAME];
        snprintf(usage, sizeof usage, "%s %s", option->flag, option_value_name(option));
        fprintf(out, "  %-24s%s", usage, option->help);
        if (option_fallback(option, command))
            fprintf(out, " (%s)", option->fallback);
        fputc('\n', out);
    }
    fprintf(out, "\n%s", TEXTS[command].ending);
}
