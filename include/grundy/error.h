// The one error type. Only the API layer knows how it maps to HTTP.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef enum {
    ERROR_NONE,
    ERROR_BAD_JSON,
    ERROR_BAD_REQUEST, // HTTP that cannot be read safely
    ERROR_NOT_FOUND,
    ERROR_METHOD_NOT_ALLOWED,
    ERROR_BODY_TOO_LARGE,
    ERROR_BAD_FIELD,
    ERROR_BAD_RULE,
    ERROR_ILLEGAL_MOVE,
    ERROR_TOO_LARGE,
    ERROR_TIME_LIMIT,
    ERROR_INTERNAL,
    ERROR_BUSY,
    ERROR_CANCELLED,    // nobody is waiting for the answer
    ERROR_PAUSED,       // never gets past job_attempt
    ERROR_NEEDS_WORKER, // too costly for an event loop: start again on a worker
} ErrorCode;

// What an error is about, for those who catch one on its way out.
typedef enum {
    SCOPE_WORK,    // the work at hand: one piece, position or field
    SCOPE_MEMORY,  // the budget of memory, which all the job's work shares
    SCOPE_REQUEST, // a limit on the request as a whole
} ErrorScope;

// What the raiser of an error knows about it. Zero and NULL mean "does not apply".
typedef struct {
    ErrorCode code;
    const char *reason;     // a static token, finer than the code
    const char *within;     // JSON Pointer to the object that `pointer` is relative to
    const char *pointer;    // JSON Pointer to the field at fault
    const char *suggestion; // a spelling that would work
    uint64_t limit;
    uint32_t line, column; // from 1
    ErrorScope scope;
    bool resumable; // of a time limit: asking again goes on from there
    bool has_limit; // needed only where that may be 0
} Fault;

// A fault and its sentence, holding its own text so that it outlives the job that raised it.
// Text that does not fit is cut at a character boundary.
typedef struct {
    ErrorCode code;
    const char *reason;
    uint64_t limit;
    uint32_t line, column;
    ErrorScope scope;
    bool resumable, has_limit;
    char detail[640];
    char pointer[256];
    char suggestion[128];
} Error;

// An exact method may answer where another has met this.
static inline bool error_is_overflow(const Error *error) {
    return error->code == ERROR_BAD_RULE && strcmp(error->reason, "overflow") == 0;
}

__attribute__((format(printf, 3, 4))) void error_set(Error *error, Fault fault, const char *format, ...);
__attribute__((format(printf, 3, 0))) void error_set_va(Error *error, Fault fault, const char *format,
                                                        va_list arguments);

// Puts `prefix` in front of the error's pointer, if it has one.
void error_nest(Error *error, const char *prefix);
