// The one table of routes: the API's, the embedded files and the operator's.
#pragma once

#include "assets.h"
#include "grundy/api.h"

typedef enum { ROUTE_API, ROUTE_ASSET, ROUTE_HEALTH, ROUTE_READINESS, ROUTE_METRICS } RouteKind;

typedef struct {
    const char *path;
    const char *method; // "GET" or "POST"; a path has only one
    RouteKind kind;
    const ApiRoute *api;
    const Asset *asset;
    bool is_page_file; // under /web/: fetched by the page, never typed, and named differently by each release
} Route;

// Call once, after api_init and before any other thread exists. False without memory.
bool routes_init(void);
// Sorted by path.
const Route *routes_all(void);
size_t routes_count(void);

// NULL if there is none.
const Route *route_find(const char *path);
bool route_accepts(const Route *route, const char *method);
// The value of the Allow header.
const char *route_methods(const Route *route);
// The error for a request whose route is NULL or does not accept its method. Quote both texts first.
void route_explain_miss(const Route *route, const char *method, const char *path, Error *error);

// Copies the start of a method or a path, with %XX for each byte that is unsafe in JSON or a terminal.
enum { QUOTED_SIZE = 200 };
void quote_target(const char *text, char quoted[QUOTED_SIZE]);
