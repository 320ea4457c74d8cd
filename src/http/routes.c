#include "routes.h"

#include "grundy/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Route OPERATOR_ROUTES[] = {
    {.path = "/healthz", .method = "GET", .kind = ROUTE_HEALTH},
    {.path = "/readyz", .method = "GET", .kind = ROUTE_READINESS},
    {.path = "/metrics", .method = "GET", .kind = ROUTE_METRICS},
};

static Route *routes;
static size_t route_count;

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const Route *)a)->path, ((const Route *)b)->path);
}

bool routes_init(void) {
    size_t api_count = 0;
    while (api_routes()[api_count].path)
        api_count++;
    route_count = sizeof OPERATOR_ROUTES / sizeof *OPERATOR_ROUTES;
    routes = calloc(route_count + api_count + ASSET_COUNT, sizeof *routes);
    if (!routes)
        return false;
    memcpy(routes, OPERATOR_ROUTES, sizeof OPERATOR_ROUTES);
    for (const ApiRoute *api = api_routes(); api->path; api++)
        routes[route_count++] = (Route){api->path, api->method, ROUTE_API, .api = api};
    for (const Asset *asset = ASSETS; asset < ASSETS + ASSET_COUNT; asset++)
        routes[route_count++] = (Route){asset->path, "GET", ROUTE_ASSET, .asset = asset,
                                        .is_page_file = strstr(asset->path, "/web/") == asset->path};
    qsort(routes, route_count, sizeof *routes, compare_paths);
    return true;
}

const Route *routes_all(void) {
    return routes;
}

size_t routes_count(void) {
    return route_count;
}

const Route *route_find(const char *path) {
    if (path[0] != '/') { // HTTP/1.1 lets a client send the whole URL
        const char *scheme_end = strstr(path, "://");
        if (!scheme_end)
            return NULL;
        path = strchr(scheme_end + strlen("://"), '/');
    }
    return bsearch(&(Route){.path = path ? path : "/"}, routes, route_count, sizeof *routes, compare_paths);
}

static bool is_get(const Route *route) {
    return strcmp(route->method, "GET") == 0;
}

bool route_accepts(const Route *route, const char *method) {
    return strcmp(method, route->method) == 0 || (is_get(route) && strcmp(method, "HEAD") == 0);
}

const char *route_methods(const Route *route) {
    return is_get(route) ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
}

void quote_target(const char *text, char quoted[QUOTED_SIZE]) {
    size_t size = 0;
    for (; *text && size + sizeof "%XX" <= QUOTED_SIZE; text++) {
        unsigned char byte = (unsigned char)*text;
        if (isgraph(byte) && !strchr("\"\\<>", byte))
            quoted[size++] = *text;
        else
            size += (size_t)snprintf(quoted + size, sizeof "%XX", "%%%02X", byte);
    }
    quoted[size] = '\0';
}

static const Route *nearest_route(const char *path) {
    char lower[QUOTED_SIZE];
    snprintf(lower, sizeof lower, "%s", path);
    for (char *at = lower; *at; at++)
        *at = (char)tolower(*at);
    Spelling spelling = {.text = lower, .nearest = "/", .distance = SIZE_MAX};
    const char *last_part = strrchr(lower, '/');
    for (const Route *route = routes; route < routes + route_count; route++) {
        if (route->is_page_file)
            continue;
        if (last_part && last_part[1] && strcmp(last_part, strrchr(route->path, '/')) == 0)
            return route; // only the prefix is wrong, as in /sum or /api/nim
        spelling_offer(&spelling, route->path);
    }
    return route_find(spelling.nearest);
}

void route_explain_miss(const Route *route, const char *method, const char *path, Error *error) {
    if (route) {
        error_set(error,
                  (Fault){.code = ERROR_METHOD_NOT_ALLOWED, .reason = "method", .suggestion = route->method},
                  "%s takes %s%s, not %s.", route->path, route->method,
                  is_get(route) ? "" : " with a JSON body", method);
        return;
    }
    const Route *nearest = nearest_route(path);
    error_set(error, (Fault){.code = ERROR_NOT_FOUND, .reason = "unknown_route", .suggestion = nearest->path},
              "There is no route %s. The nearest is %s %s; GET /openapi.yaml describes them all.", path,
              nearest->method, nearest->path);
}
