// What a client prefers, by its Accept and Prefer headers. Each may come on several lines, which are one
// list.
#pragma once

#include <stdbool.h>

typedef struct {
    int closeness; // of the range that gives the quality: 1 for */*, 2 for text/*, 3 for text/csv; 0 for none
    double quality;
} Acceptance;

// Start with zeros.
typedef struct {
    Acceptance csv, json;
    double wait; // in seconds; 0 if it is not given, or cannot be read
} Preferences;

void preferences_read_accept(Preferences *preferences, const char *list);
void preferences_read_prefer(Preferences *preferences, const char *list);
bool preferences_want_csv(const Preferences *preferences);
