// The JSON API, without HTTP: routes, and the answer to a body sent to one.
#pragma once

#include "grundy/job.h"

enum { MAX_BODY_SIZE = 32 << 20, MAX_ANSWER_SIZE = 128 << 20 };

typedef struct {
    const char *method; // "GET" or "POST"
    const char *path;
    const struct Operation *operation;
    const struct Game *game; // the game that the route implies, or NULL
} ApiRoute;

// Call once, before any other thread exists.
void api_init(void);

// Every operation and every game's own route. The list ends with a NULL path.
const ApiRoute *api_routes(void);

// The top-level fields of all games and operations, some more than once, and then NULL.
const struct Field *api_field_at(size_t index);

typedef struct {
    const ApiRoute *route;
    const char *body; // need not end in NUL, and is not changed, so the request can be tried again
    size_t body_size;
    bool wants_csv; // honoured where the operation has a CSV form
} ApiRequest;

typedef struct {
    const char *content_type;
    char *body;      // the caller frees it, and then
    size_t reserved; // passes this to memory_release
    size_t size;
} ApiAnswer;

// Answers with status 200, or returns false with the cause in job->error. The answer outlives the job.
bool api_answer(Job *job, const ApiRequest *request, ApiAnswer *answer);

// ---- Errors as RFC 9457 problems. These allocate nothing, so they work when memory has run out.

#define PROBLEM_CONTENT_TYPE "application/problem+json"
enum { MAX_PROBLEM_SIZE = 6 * sizeof(Error) + 512 }; // JSON may escape a byte as six

// Sets the error for a body past MAX_BODY_SIZE, and returns false.
bool api_refuse_body_size(Error *error);

unsigned problem_status(ErrorCode code);
// Writes the problem's JSON, without a final NUL, and returns its size.
size_t problem_write(const Error *error, char text[MAX_PROBLEM_SIZE]);
