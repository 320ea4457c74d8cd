// Run by the build: copies a template from standard input, and puts what the table of flags says in place of
// each line that is a mark, such as @MAN_SERVER@.
#include "options.h"

#include <stdlib.h>
#include <string.h>

static void print_for_man(const char *text) {
    for (; *text; text++)
        printf(*text == '-' ? "\\-" : *text == '\'' ? "\\(aq" : *text == '^' ? "\\(ha" : "%c", *text);
}

static void print_man_entry(const Option *option, Command command) {
    printf(".TP\n.BI \"");
    print_for_man(option->flag);
    printf(" \" \"%s\"\n", option_value_name(option));
    print_for_man(option->help);
    if (option_fallback(option, command)) {
        printf(" (");
        print_for_man(option->fallback);
        putchar(')');
    }
    char variable[MAX_OPTION_NAME];
    option_variable(option, variable);
    printf(option_is_in_environment(option) ? "\n.br\nEnvironment: \\fB%s\\fR\n" : "\n", variable);
}

static void print_flag(const Option *option, Command command) {
    printf("        %s\n", option->flag);
}

static void print_flag_with_value(const Option *option, Command command) {
    if (option_takes_value(option))
        print_flag(option, command);
}

static const struct {
    const char *mark;
    void (*print)(const Option *option, Command command);
    Command command;
} MARKS[] = {
    {"@MAN_SERVER@", print_man_entry, COMMAND_SERVE},
    {"@MAN_ASK@", print_man_entry, COMMAND_ASK},
    {"@FLAGS_SERVER@", print_flag, COMMAND_SERVE},
    {"@FLAGS_ASK@", print_flag, COMMAND_ASK},
    {"@FLAGS_WITH_VALUES@", print_flag_with_value, COMMAND_SERVE},
    {0},
};

int main(void) {
    for (char line[BUFSIZ]; fgets(line, sizeof line, stdin);) {
        size_t mark = 0;
        while (MARKS[mark].mark && !strstr(line, MARKS[mark].mark))
            mark++;
        if (!MARKS[mark].mark)
            fputs(line, stdout);
        for (const Option *option = OPTIONS; MARKS[mark].mark && option < OPTIONS + OPTION_COUNT; option++)
            if (option_is_for(option, MARKS[mark].command))
                MARKS[mark].print(option, MARKS[mark].command);
    }
    return ferror(stdin) || fflush(stdout) != 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
