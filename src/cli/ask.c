#include "ask.h"

#include "input.h"
#include "meter.h"

#include "grundy/api.h"
#include "grundy/cache.h"
#include "grundy/text.h"
#include "report.h"
#include "system.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const Settings *settings;
    const ApiRoute *route;
    MemoryPool memory;
    Cache *cache;
    Cores cores;
    Meter *meter;
} Asking;

// There is nothing to save. A container's first process is immune to the default action, hence the exit.
static void end_at_once(int signal_number) {
    raise(signal_number);
    _exit(128 + signal_number);
}

static void obey_signals(void) {
    struct sigaction action = {.sa_handler = end_at_once, .sa_flags = (int)(SA_RESETHAND | SA_NODEFER)};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

// The first slash may be left out.
static const ApiRoute *find_route(const char *path, Error *error) {
    Spelling spelling = {.text = path + (*path == '/')};
    for (const ApiRoute *route = api_routes(); route->path; route++) {
        if (strcmp(route->path + 1, spelling.text) == 0)
            return route;
        spelling_offer(&spelling, route->path + 1);
    }
    const char *nearest = spelling.nearest - 1; // with its slash
    error_set(error, (Fault){.code = ERROR_NOT_FOUND, .reason = "unknown_route", .suggestion = nearest},
              "There is no such route to ask. The nearest is %s; grundyd ask --help lists them all.",
              nearest);
    return NULL;
}

static void write_problem(FILE *out, const char *before, const Error *error, const char *after) {
    char text[MAX_PROBLEM_SIZE];
    fprintf(out, "%s%.*s%s\n", before, (int)problem_write(error, text), text, after);
}

static bool compute(Asking *asking, Body body, ApiAnswer *answer, Error *error) {
    if (body.size > MAX_BODY_SIZE) {
        api_refuse_body_size(error);
        return false;
    }
    const Settings *settings = asking->settings;
    Job job;
    job_start(&job, (JobLimits){.memory = &asking->memory,
                                .cache = asking->cache,
                                .held_elsewhere = body.size,
                                .seconds = settings->time_limit,
                                .cores = &asking->cores,
                                .is_alone = true,
                                .is_last = !settings->lines});
    meter_watch(asking->meter, &job);
    bool answered = api_answer(
        &job,
        &(ApiRequest){
            .route = asking->route, .body = body.bytes, .body_size = body.size, .wants_csv = settings->csv},
        answer);
    meter_watch(asking->meter, NULL);
    job_finish(&job);
    if (!answered)
        *error = job.error;
    return answered;
}

static bool respond(Asking *asking, Body body) {
    ApiAnswer answer = {0};
    Error error;
    if (!compute(asking, body, &answer, &error)) {
        if (!asking->settings->lines && error.code == ERROR_BAD_JSON &&
            strcmp(error.reason, "trailing_text") == 0)
            error_set(&error, (Fault){error.code, error.reason, .line = error.line, .column = error.column},
                      "At line %u, column %u, there is more text after the object. For a request on each "
                      "line, add --lines.",
                      error.line, error.column);
        if (asking->settings->lines)
            write_problem(stdout, "{\"error\":", &error, "}");
        else
            write_problem(stderr, "", &error, "");
        return false;
    }
    if (asking->settings->csv && !strstr(answer.content_type, "csv"))
        report_failure("%s has no CSV form, so the answer is JSON", asking->route->path);
    fwrite(answer.body, 1, answer.size, stdout);
    free(answer.body);
    memory_release(&asking->memory, answer.reserved);
    return true;
}

// Each answer goes out before the next request is read, so that a program can converse through two pipes.
static ExitStatus respond_to_all(Asking *asking, Input *input) {
    ExitStatus status = EXIT_OK;
    for (Body body; input_next(input, &body);) {
        if (!respond(asking, body))
            status = EXIT_FAILED;
        if (fflush(stdout) != 0 || ferror(stdout)) {
            report_failure("cannot write the answer: %s", strerror(errno));
            return EXIT_FAILED;
        }
    }
    return input->has_failed ? EXIT_BAD_USAGE : status;
}

static ExitStatus ask_route(const Settings *settings, const ApiRoute *route, Input *input) {
    memory_tune_heap();
    Asking asking = {.settings = settings,
                     .route = route,
                     .memory.limit = (size_t)settings->memory_mb << 20,
                     .cores = {system_cores(settings->workers) - 1, system_start_thread}};
    asking.cache = cache_create((size_t)settings->cache_mb << 20, &asking.memory);
    if (!asking.cache) {
        report_failure("out of memory");
        return EXIT_FAILED;
    }
    asking.meter = isatty(STDERR_FILENO) ? meter_start() : NULL;
    ExitStatus status = respond_to_all(&asking, input);
    meter_stop(asking.meter);
    cache_destroy(asking.cache);
    return status;
}

void ask_print_routes(void) {
    enum { WIDTH = 80 };
    api_init();
    int column = printf("\nRoutes:");
    for (const ApiRoute *route = api_routes(); route->path; route++) {
        if (column + (int)strlen(route->path) >= WIDTH)
            column = printf("\n ");
        column += printf(" %s", route->path);
    }
    putchar('\n');
}

ExitStatus ask_run(const Settings *settings) {
    obey_signals();
    api_init();
    Error error;
    const ApiRoute *route = find_route(settings->route, &error);
    if (!route) {
        write_problem(stderr, "", &error, "");
        return EXIT_FAILED;
    }
    bool needs_body = settings->lines || strcmp(route->method, "POST") == 0;
    Input input;
    if (!input_open(&input, needs_body ? settings->body : "{}", settings->lines))
        return EXIT_BAD_USAGE;
    ExitStatus status = ask_route(settings, route, &input);
    input_close(&input);
    return status;
}
