// RFC 9110 for Accept, and RFC 7240 for Prefer.
#include "preferences.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t"

// The next of the separators that is not in a quoted string, or the end.
static const char *find_separator(const char *at, const char *separators) {
    for (bool is_quoted = false; *at && (is_quoted || !strchr(separators, *at)); at++) {
        is_quoted ^= *at == '"';
        at += is_quoted && *at == '\\' && at[1];
    }
    return at;
}

static const char *skip_to_item(const char *at) {
    return at + strspn(at, "," SPACES);
}

// What follows the word and its spaces, if the text starts with that word; else NULL.
static const char *after_word(const char *at, const char *word) {
    at += strspn(at, SPACES);
    if (strncasecmp(at, word, strlen(word)) != 0)
        return NULL;
    at += strlen(word);
    at += strspn(at, SPACES);
    return strchr(",;=", *at) ? at : NULL;
}

// The number of `name=1` or `name = "1"`; negative if the text is anything else.
static double number_named(const char *at, const char *name) {
    at = after_word(at, name);
    if (!at || *at != '=')
        return -1;
    at += 1 + strspn(at + 1, SPACES);
    at += *at == '"';
    return isdigit((unsigned char)*at) || *at == '.' ? strtod(at, NULL) : -1;
}

static void accept_by(Acceptance *acceptance, const char *item, const char *type, const char *family) {
    int closeness = after_word(item, type)     ? 3
                    : after_word(item, family) ? 2
                                               : after_word(item, "*/*") != NULL;
    if (closeness <= acceptance->closeness)
        return;
    *acceptance = (Acceptance){closeness, 1};
    for (const char *at = find_separator(item, ",;"); *at == ';'; at = find_separator(at + 1, ",;"))
        if (number_named(at + 1, "q") >= 0)
            acceptance->quality = number_named(at + 1, "q");
}

void preferences_read_accept(Preferences *preferences, const char *list) {
    for (const char *item = skip_to_item(list); *item; item = skip_to_item(find_separator(item, ","))) {
        accept_by(&preferences->csv, item, "text/csv", "text/*");
        accept_by(&preferences->json, item, "application/json", "application/*");
    }
}

void preferences_read_prefer(Preferences *preferences, const char *list) {
    for (const char *item = skip_to_item(list); *item; item = skip_to_item(find_separator(item, ",")))
        if (preferences->wait == 0 && number_named(item, "wait") > 0)
            preferences->wait = number_named(item, "wait");
}

// At equal quality, CSV must have been named.
bool preferences_want_csv(const Preferences *preferences) {
    Acceptance csv = preferences->csv, json = preferences->json;
    return csv.quality > json.quality || (csv.quality > 0 && csv.quality == json.quality &&
                                          csv.closeness > 1 && csv.closeness >= json.closeness);
}
