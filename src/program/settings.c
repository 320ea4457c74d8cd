#include "settings.h"

#include "grundy/text.h"
#include "report.h"
#include "system.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef enum { KIND_HOST, KIND_ORIGIN, KIND_COUNT, KIND_SECONDS, KIND_SWITCH, KIND_ACTION } Kind;

typedef struct {
    const char *flag;
    Kind kind;
    size_t target;        // an offset in Settings, or an Action
    const char *fallback; // NULL if the default depends on the machine, or there is none
    double least, most;
    const char *help;
} Option;

#define AT(field) offsetof(Settings, field)

static const Option OPTIONS[] = {
    {"--host", KIND_HOST, AT(host), "127.0.0.1", 0, 0, "address to listen on; 0.0.0.0 or :: for all"},
    {"--port", KIND_COUNT, AT(port), "8080", 0, 65535, "port to listen on; 0 takes a free one"},
    {"--threads", KIND_COUNT, AT(threads), NULL, 1, 1024, "threads that serve connections (one per CPU)"},
    {"--workers", KIND_COUNT, AT(workers), NULL, 1, 1024, "threads for long work (one per CPU, at least 2)"},
    {"--queue", KIND_COUNT, AT(queue), "256", 0, 65536, "requests that may wait for a worker"},
    {"--max-connections", KIND_COUNT, AT(max_connections), "8192", 1, 1000000, "connections open at once"},
    {"--cache-mb", KIND_COUNT, AT(cache_mb), "256", 0, 1 << 20, "MiB for cached tables"},
    {"--memory-mb", KIND_COUNT, AT(memory_mb), "512", 1, 1 << 20, "MiB for all requests in flight"},
    {"--time-limit", KIND_SECONDS, AT(time_limit), "10", 0.001, 86400, "longest work on one request"},
    {"--idle-timeout", KIND_SECONDS, AT(idle_timeout), "30", 0.1, 86400, "longest wait for a slow client"},
    {"--drain-delay", KIND_SECONDS, AT(drain_delay), "0", 0, 3600, "time to go on serving after SIGTERM"},
    {"--cors-origin", KIND_ORIGIN, AT(cors_origin), "*", 0, 0, "origin whose pages may call, or 'none'"},
    {"--access-log", KIND_SWITCH, AT(access_log), NULL, 0, 0,
     "write each request as JSON to standard output"},
    {"--healthcheck", KIND_ACTION, ACTION_HEALTHCHECK, NULL, 0, 0, "exit 0 if a server answers on this port"},
    {"--routes", KIND_ACTION, ACTION_ROUTES, NULL, 0, 0, "list the routes"},
    {"--version", KIND_ACTION, ACTION_VERSION, NULL, 0, 0, "show the version"},
    {"--help", KIND_ACTION, ACTION_HELP, NULL, 0, 0, "show this text"},
};

enum { OPTION_COUNT = sizeof OPTIONS / sizeof *OPTIONS, MAX_NAME = 40, MAX_ORIGIN = 300 };

static bool takes_value(const Option *option) {
    return option->kind != KIND_SWITCH && option->kind != KIND_ACTION;
}

static bool set_number(void *field, const Option *option, const char *source, const char *text) {
    bool whole = option->kind == KIND_COUNT;
    char *end = NULL;
    double number = strtod(text, &end);
    bool plain = end != text && !*end && !text[strspn(text, whole ? "0123456789" : "0123456789.")];
    if (!plain || number < option->least || number > option->most)
        return report_failure("%s must be a %s from %.7g to %.7g, not '%s'", source,
                              whole ? "whole number" : "number of seconds", option->least, option->most,
                              text);
    if (whole)
        *(unsigned *)field = (unsigned)number;
    else
        *(double *)field = number;
    return true;
}

static bool set_switch(bool *field, const char *source, const char *text) {
    *field = strcmp(text, "1") == 0 || strcasecmp(text, "true") == 0;
    if (*field || strcmp(text, "0") == 0 || strcasecmp(text, "false") == 0)
        return true;
    return report_failure("%s must be true, false, 1 or 0, not '%s'", source, text);
}

// Browsers compare origins as text, so one with a path or a final slash would silently match nothing.
static bool is_origin(const char *text) {
    const char *scheme_end = strstr(text, "://");
    for (const char *at = text; *at; at++)
        if (!isgraph((unsigned char)*at) || *at == ',')
            return false;
    return scheme_end && scheme_end[3] && !strchr(scheme_end + 3, '/') && strlen(text) <= MAX_ORIGIN;
}

static bool set_origin(const char **field, const char *source, const char *text) {
    *field = !*text || strcmp(text, "none") == 0 ? NULL : text;
    if (!*field || strcmp(text, "*") == 0 || is_origin(text))
        return true;
    return report_failure("%s must be '*', 'none' or one origin such as https://example.org, not '%s'",
                          source, text);
}

// `source` names the flag or variable that gave the text.
static bool set(Settings *settings, const Option *option, const char *source, const char *text) {
    void *field = (char *)settings + option->target;
    switch (option->kind) {
    case KIND_HOST:
        *(const char **)field = text;
        return *text || report_failure("%s must be an address such as 127.0.0.1, not empty", source);
    case KIND_ORIGIN:
        return set_origin(field, source, text);
    case KIND_SWITCH:
        return set_switch(field, source, text);
    case KIND_ACTION:
        settings->action = (Action)option->target;
        return true;
    default:
        return set_number(field, option, source, text);
    }
}

static const Option *find_option(const char *argument) {
    char flag[MAX_NAME];
    snprintf(flag, sizeof flag, "%.*s", (int)strcspn(argument, "="), argument);
    Spelling spelling = {.text = strcmp(flag, "-h") == 0 ? "--help" : flag};
    for (const Option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        if (strcmp(option->flag, spelling.text) == 0)
            return option;
        spelling_offer(&spelling, option->flag);
    }
    report_failure("unknown option '%s'; the nearest is %s, and --help lists them all", argument,
                   spelling.nearest);
    return NULL;
}

static bool read_flags(Settings *settings, int count, char **arguments, bool given[OPTION_COUNT]) {
    for (int i = 1; i < count; i++) {
        const Option *option = find_option(arguments[i]);
        if (!option)
            return false;
        const char *equals = strchr(arguments[i], '=');
        if (!equals && takes_value(option) && i + 1 == count)
            return report_failure("%s needs a value", option->flag);
        const char *text = equals ? equals + 1 : takes_value(option) ? arguments[++i] : "true";
        if (!set(settings, option, option->flag, text))
            return false;
        given[option - OPTIONS] = true;
    }
    return true;
}

static const char *read_variable(const char *name) {
    const char *text = getenv(name);
    // Kubernetes sets GRUNDYD_PORT=tcp://… in every pod beside a Service named grundyd.
    return text && *text && strncmp(text, "tcp://", strlen("tcp://")) != 0 ? text : NULL;
}

static bool read_environment(Settings *settings, const Option *option) {
    char name[MAX_NAME];
    snprintf(name, sizeof name, "GRUNDYD_%s", option->flag + strlen("--"));
    for (char *at = name; *at; at++)
        *at = (char)(*at == '-' ? '_' : toupper(*at));
    if (option->target == AT(port) && !read_variable(name))
        snprintf(name, sizeof name, "PORT");
    const char *text = read_variable(name);
    text = text ? text : option->fallback;
    return !text || set(settings, option, name, text);
}

bool settings_read(Settings *settings, int count, char **arguments) {
    unsigned cpus = system_cpus();
    *settings = (Settings){.action = ACTION_SERVE, .threads = cpus, .workers = cpus < 2 ? 2 : cpus};
    bool given[OPTION_COUNT] = {false};
    if (!read_flags(settings, count, arguments, given))
        return false;
    if (settings->action != ACTION_SERVE && settings->action != ACTION_HEALTHCHECK)
        return true;
    for (size_t i = 0; i < OPTION_COUNT; i++)
        if (!given[i] && OPTIONS[i].kind != KIND_ACTION && !read_environment(settings, &OPTIONS[i]))
            return false;
    return true;
}

void settings_print_help(FILE *out) {
    static const char *const VALUE_NAMES[] = {
        [KIND_HOST] = "ADDRESS", [KIND_ORIGIN] = "ORIGIN", [KIND_COUNT] = "N", [KIND_SECONDS] = "SECONDS"};
    fputs("Usage: grundyd [OPTION]...\n"
          "An HTTP service that says who wins an impartial game, and how.\n\n",
          out);
    for (const Option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        char usage[MAX_NAME];
        snprintf(usage, sizeof usage, "%s %s", option->flag,
                 takes_value(option) ? VALUE_NAMES[option->kind] : "");
        fprintf(out, "  %-24s%s", usage, option->help);
        if (option->fallback)
            fprintf(out, " (%s)", option->fallback);
        fputc('\n', out);
    }
    fputs("\nEach setting can also come from the environment, as GRUNDYD_CACHE_MB for --cache-mb,\n"
          "and the port from PORT. Flags come first.\n\n"
          "Try: curl localhost:8080/nim -d '{\"heaps\":[3,6,9]}'\n",
          out);
}
