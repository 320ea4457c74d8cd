// The files built into the program. embed.c writes their definitions.
#pragma once

#include <stddef.h>

typedef struct {
    const char *path; // the route
    const char *content_type;
    const char *etag; // with its quotes
    const unsigned char *bytes;
    size_t size;
} Asset;

extern const Asset ASSETS[];
extern const size_t ASSET_COUNT;
