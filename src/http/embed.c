// A build tool: `embed FILE...` writes the C source of assets.h's table to standard output.
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *content_type(const char *file) {
    static const char *const TYPES[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".yaml", "application/yaml"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
    };
    const char *extension = strrchr(file, '.');
    for (size_t i = 0; extension && i < sizeof TYPES / sizeof *TYPES; i++)
        if (strcmp(extension, TYPES[i][0]) == 0)
            return TYPES[i][1];
    return NULL;
}

// src/web/index.html is "/", the rest of src/web is under "/web/", and any other file is "/NAME".
static const char *route_path(const char *file) {
    const char *path = NULL;
    for (const char *at = strstr(file, "src/web/"); at; at = strstr(at + 1, "src/web/"))
        path = at + strlen("src");
    if (path)
        return strcmp(path, "/web/index.html") == 0 ? "/" : path;
    return strrchr(file, '/');
}

static bool write_asset(const char *file) {
    const char *type = content_type(file), *path = route_path(file);
    FILE *in = type && path ? fopen(file, "rb") : NULL;
    if (!in)
        return false;
    printf("{.path = \"%s\", .content_type = \"%s\", .bytes = (const unsigned char[]){", path, type);
    uint64_t hash = UINT64_C(0xcbf29ce484222325); // FNV-1a
    size_t size = 0;
    for (int byte = getc(in); byte != EOF; byte = getc(in)) {
        hash = (hash ^ (uint64_t)byte) * UINT64_C(0x100000001b3);
        printf("%s%d,", size++ % 32 == 0 ? "\n" : "", byte);
    }
    printf("0},\n.size = %zu, .etag = \"\\\"%016" PRIx64 "\\\"\"},\n", size, hash);
    bool complete = !ferror(in);
    fclose(in);
    return complete;
}

int main(int count, char **files) {
    printf("#include \"assets.h\"\n\nconst size_t ASSET_COUNT = %d;\nconst Asset ASSETS[] = {\n", count - 1);
    for (int i = 1; i < count; i++) {
        if (!write_asset(files[i])) {
            fprintf(stderr, "embed: %s cannot be read, or embed.c knows no content type for it\n", files[i]);
            return EXIT_FAILURE;
        }
    }
    puts("};");
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
