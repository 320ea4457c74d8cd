#include "settings.h"

#include "grundy/table_limit.h"
#include "grundy/text.h"
#include "options.h"
#include "report.h"
#include "system.h"

#include <ctype.h>
#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

// Such sizes are usually written as 2^29 or 5e8.
static bool set_heap(size_t *field, const Option *option, const char *source, const char *text) {
    bool is_power = strncmp(text, "2^", 2) == 0;
    const char *digits = is_power ? text + 2 : text;
    char *end = NULL;
    double number = strtod(digits, &end);
    bool plain = isdigit((unsigned char)*digits) && !*end && !digits[strspn(digits, "0123456789eE")];
    number = is_power ? exp2(number) : number;
    if (!plain || number < option->least || number > option->most)
        return report_failure(
            "%s must be a whole number from 1 to 2^32, as in 500000000, 5e8 or 2^29, not '%s'", source, text);
    *field = (size_t)number;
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

// Browsers send an origin in lower case, and without its scheme's usual port.
static void write_as_browsers_do(char *origin) {
    for (char *at = origin; *at; at++)
        *at = (char)tolower(*at);
    const char *usual = strncmp(origin, "https:", strlen("https:")) == 0 ? ":443"
                        : strncmp(origin, "http:", strlen("http:")) == 0 ? ":80"
                                                                         : ":";
    char *port = strrchr(origin, ':');
    if (strcmp(port, usual) == 0 || strcmp(port, ":") == 0)
        *port = '\0';
}

static bool set_origin(char field[MAX_ORIGIN + 1], const char *source, const char *text) {
    bool is_none = !*text || strcmp(text, "none") == 0;
    if (!is_none && strcmp(text, "*") != 0 && !is_origin(text))
        return report_failure("%s must be '*', 'none' or one origin such as https://example.org, not '%s'",
                              source, text);
    snprintf(field, MAX_ORIGIN + 1, "%s", is_none ? "" : text);
    if (!is_origin(field))
        return true;
    write_as_browsers_do(field);
    if (strpbrk(field, "*@?#\\"))
        report_failure("warning: no browser sends the origin '%s', so no other page can call; %s takes one "
                       "exact origin, or '*' for all",
                       text, source);
    return true;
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
    case KIND_HEAP:
        return set_heap(field, option, source, text);
    case KIND_SWITCH:
        return set_switch(field, source, text);
    case KIND_ACTION:
        settings->action = (Action)option->target;
        return true;
    default:
        return set_number(field, option, source, text);
    }
}

static bool refuse_unknown(const char *argument) {
    char flag[MAX_OPTION_NAME];
    snprintf(flag, sizeof flag, "%.*s", (int)strcspn(argument, "="), argument);
    Spelling spelling = {.text = flag};
    char meanings[OPTION_COUNT * MAX_OPTION_NAME] = "", *end = meanings;
    for (const Option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        spelling_offer(&spelling, option->flag);
        if (strlen(flag) > strlen("--") && strncmp(option->flag, flag, strlen(flag)) == 0)
            end = stpcpy(stpcpy(end, end == meanings ? "" : ", "), option->flag);
    }
    if (strchr(meanings, ','))
        return report_failure("option '%s' is ambiguous; write one of %s", flag, meanings);
    return report_failure("unknown option '%s'; the nearest is %s, and --help lists them all", argument,
                          spelling.nearest);
}

static bool take_operand(Settings *settings, const char *text) {
    if (settings->command == COMMAND_SERVE) {
        settings->command = COMMAND_ASK;
        return strcmp(text, "ask") == 0 ||
               report_failure("unknown command '%s'; the only one is 'ask', and --help says more", text);
    }
    if (settings->body)
        return report_failure("'%s' is one argument too many; put the whole body in single quotes", text);
    *(settings->route ? &settings->body : &settings->route) = text;
    return true;
}

static bool read_arguments(Settings *settings, int count, char **arguments, bool given[OPTION_COUNT]) {
    enum { OPERAND = 1, FIRST_CODE = 256 };
    struct option known[OPTION_COUNT + 1] = {0};
    for (int i = 0; i < OPTION_COUNT; i++)
        known[i] = (struct option){.name = OPTIONS[i].flag + strlen("--"),
                                   .has_arg = option_takes_value(&OPTIONS[i]) ? required_argument
                                                                              : optional_argument,
                                   .val = FIRST_CODE + i};
    // "-" gives the operands in order, and ":" leaves the messages to us.
    for (int at = optind, code; (code = getopt_long(count, arguments, "-:h", known, NULL)) != -1;
         at = optind) {
        if (code == '?')
            return refuse_unknown(arguments[at]);
        if (code == ':')
            return report_failure("%s needs a value", arguments[at]);
        if (code == 'h')
            settings->action = ACTION_HELP;
        if (code == OPERAND && !take_operand(settings, optarg))
            return false;
        if (code < FIRST_CODE)
            continue;
        const Option *option = &OPTIONS[code - FIRST_CODE];
        if (!set(settings, option, option->flag, optarg ? optarg : "true"))
            return false;
        given[option - OPTIONS] = true;
    }
    while (optind < count) // after "--"
        if (!take_operand(settings, arguments[optind++]))
            return false;
    return true;
}

static bool check_command(const Settings *settings, const bool given[OPTION_COUNT]) {
    bool asks = settings->command == COMMAND_ASK;
    for (size_t i = 0; i < OPTION_COUNT; i++)
        if (given[i] && !option_is_for(&OPTIONS[i], settings->command))
            return report_failure("%s is only for %s", OPTIONS[i].flag, asks ? "the server" : "grundyd ask");
    if (asks && settings->action == ACTION_RUN && !settings->route)
        return report_failure("ask needs a route, as in: grundyd ask /nim '{\"heaps\":[3,6,9]}'");
    return !(settings->csv && settings->lines) ||
           report_failure("--csv cannot go with --lines, which gives each answer one line");
}

static const char *read_variable(const char *name) {
    const char *text = getenv(name);
    // Kubernetes sets GRUNDYD_PORT=tcp://… in every pod beside a Service named grundyd.
    return text && *text && strncmp(text, "tcp://", strlen("tcp://")) != 0 ? text : NULL;
}

static bool read_environment(Settings *settings, const Option *option) {
    char name[MAX_OPTION_NAME];
    option_variable(option, name);
    if (option->target == AT(port) && !read_variable(name))
        snprintf(name, sizeof name, "PORT");
    const char *text = read_variable(name);
    text = text ? text : option_fallback(option, settings->command);
    return !text || set(settings, option, name, text);
}

bool settings_read(Settings *settings, int count, char **arguments) {
    unsigned cpus = system_cpus();
    *settings = (Settings){.threads = cpus, .workers = cpus < 2 ? 2 : cpus};
    bool given[OPTION_COUNT] = {false};
    if (!read_arguments(settings, count, arguments, given) || !check_command(settings, given))
        return false;
    if (settings->action != ACTION_RUN && settings->action != ACTION_HEALTHCHECK)
        return true;
    for (const Option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        if (option_is_in_environment(option) && option_is_for(option, settings->command) &&
            !given[option - OPTIONS] && !read_environment(settings, option))
            return false;
    }
    return true;
}
