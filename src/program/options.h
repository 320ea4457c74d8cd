// The one table of flags, from which come the settings, --help, the man page and the shell's completion.
#pragma once

#include "settings.h"

#include <stdio.h>

typedef enum { KIND_HOST, KIND_ORIGIN, KIND_COUNT, KIND_HEAP, KIND_SECONDS, KIND_SWITCH, KIND_ACTION } Kind;

typedef struct {
    const char *flag;
    Kind kind;
    size_t target;        // an offset in Settings, or an Action
    const char *fallback; // NULL if the default depends on the machine, or there is none
    double least, most;
    const char *help;
    enum { FOR_SERVER, FOR_BOTH, FOR_ASK } users;
} Option;

#define AT(field) offsetof(Settings, field)

enum { OPTION_COUNT = 20, MAX_OPTION_NAME = 40 };

extern const Option OPTIONS[];

bool option_takes_value(const Option *option);
// What help calls its value; empty if it takes none.
const char *option_value_name(const Option *option);
bool option_is_for(const Option *option, Command command);
const char *option_fallback(const Option *option, Command command);
bool option_is_in_environment(const Option *option);
void option_variable(const Option *option, char name[MAX_OPTION_NAME]);

void options_print_help(Command command, FILE *out);
