// A job is one request's work: its budget of time and memory, its allocations, and its failure.
//
// Everything a job acquires is recorded in it, so failing is a jump to the nearest job_try and no
// caller has anything to check or undo. Any function that takes a Job may fail unless it says
// otherwise. Hence one rule: across such a call, hold no lock and no malloc'd block that has not
// been given to job_defer.
#pragma once

#include "grundy/error.h"
#include "grundy/memory.h"
#include "grundy/progress.h"

#include <pthread.h>
#include <setjmp.h>
#include <stdalign.h>

typedef struct Cache Cache;

struct Job;

// Lets other work have a job's place while it only waits for a table. Neither call may fail.
typedef struct {
    void (*leave)(struct Job *job);
    void (*retake)(struct Job *job); // may block, until the job is stopped at the latest
    void *context;
} JobSeat;

// The cores that jobs share for their helpers. Whoever starts other work takes 1 from `idle` until it ends.
typedef struct {
    atomic_int idle; // while it is below 0, helpers give way
    bool (*start_thread)(pthread_t *thread, const char *name, void *(*run)(void *), void *context);
} Cores;

typedef struct {
    MemoryPool *memory;
    Cache *cache;
    size_t held_elsewhere;        // what the request already has of the pool, such as its body
    double seconds;               // the time limit, by the clock from job_start; 0 for none
    int64_t allowance;            // if not 0, the job must not block and ends in ERROR_NEEDS_WORKER
                                  // after this much work
    const atomic_bool *cancelled; // optional; another thread sets it to stop the job
    JobSeat seat;                 // optional
    Cores *cores;                 // optional; without them the job has no helpers
    bool unbatched_allocation;    // one malloc for each job_alloc, so that tests can fail each in turn
    bool is_alone;                // no other job shares the memory, so waiting for some is no use
    bool is_last;                 // the cache ends with this job, so asking again is no use
} JobLimits;

// A point in a job's history of allocations, to return to with job_rewind.
typedef struct {
    struct Chunk *chunk;
    char *free, *end;
    struct Cleanup *cleanups;
} JobMark;

enum { JOB_FIRST_CHUNK_SIZE = 8192 };

typedef struct Job {
    JobLimits limits;
    Error error;     // valid once job_try has returned false
    double deadline; // on job_clock, 0 for none; may be brought forward for a part of the work

    bool is_apart; // leases that are opened meanwhile share nothing, and so start as from an empty cache

    int64_t credit;    // work left until the next look at the clock
    int64_t granted;   // all the work so far, and the credit
    int64_t pause_at;  // the work after which job_attempt ends its body
    ErrorCode stopped; // why job_spend last returned false
    size_t held;       // bytes counted against the pool
    Progress progress;
    JobMark top, kept_top;
    uint64_t keeper; // of `kept`, or 0
    void *kept;
    struct Chunk *spare;
    struct Helper *helpers, *as_helper; // those that it has, and the one that it is
    jmp_buf *rescue;
    alignas(max_align_t) char first_chunk[JOB_FIRST_CHUNK_SIZE]; // small requests never call malloc
} Job;

// A started job must stay at its address until job_finish, which releases all it holds.
void job_start(Job *job, JobLimits limits);
void job_finish(Job *job);

// ---- Failure

// Runs `body`; false if it failed, with the cause in job->error. What it allocated stays until a rewind.
bool job_try(Job *job, void (*body)(Job *job, void *context), void *context);
__attribute__((format(printf, 3, 4))) _Noreturn void job_fail(Job *job, Fault fault, const char *format, ...);
// Passes job->error on to the next job_try out.
_Noreturn void job_fail_again(Job *job);

// ---- Time. A unit of work is about a nanosecond; an estimate within a factor of ten is enough.

double job_clock(void); // monotonic seconds
bool job_renew_credit(Job *job);
// Fails with the reason for which job_spend returned false.
_Noreturn void job_fail_stopped(Job *job);

// For loops that save their progress before they stop: never fails, and returns false when it is time to.
static inline bool job_spend(Job *job, uint64_t work) {
    job->credit -= (int64_t)work;
    return job->credit >= 0 || job_renew_credit(job);
}

// For all other loops.
static inline void job_charge(Job *job, uint64_t work) {
    if (!job_spend(job, work))
        job_fail_stopped(job);
}

static inline int64_t job_work(const Job *job) {
    return job->granted - job->credit;
}

// Sets the work that is left until the next look at the clock.
static inline void job_grant(Job *job, int64_t credit) {
    job->granted = job_work(job) + credit;
    job->credit = credit;
}

#define ANY_EFFORT ((uint64_t)1 << 62)

typedef enum {
    WORK_DONE,
    WORK_PAUSED,   // more effort may do it
    WORK_DECLINED, // none will
} WorkEnd;

// The failures that only end an attempt.
enum {
    DECLINE_AT_LIMIT = 1,    // too large, but not for lack of memory, which depends on the job's other work
    DECLINE_AT_MEMORY = 2,   // too large for that
    DECLINE_AT_OVERFLOW = 4, // a rule's arithmetic passes 64 bits
    DECLINE_AT_BAD_STEP = 8, // a rule has any other fault
    DECLINE_TOO_LARGE = DECLINE_AT_LIMIT | DECLINE_AT_MEMORY,
    DECLINE_BAD_RULE = DECLINE_AT_OVERFLOW | DECLINE_AT_BAD_STEP,
};

// Runs `body`, and stops it as a time limit would once it has done this much work. A failure of the kinds in
// `declined` stays in job->error, and any other passes through. What it allocated stays until a rewind.
WorkEnd job_attempt(Job *job, uint64_t effort, unsigned declined, void (*body)(Job *job, void *context),
                    void *context);

// False if the effort ran out. Every failure passes through.
static inline bool job_within(Job *job, uint64_t effort, void (*body)(Job *job, void *context),
                              void *context) {
    return job_attempt(job, effort, 0, body, context) == WORK_DONE;
}

// ---- Helpers: other threads, for work that speeds the job up and that it can do without

// Whether a core is idle. A helper has no helpers.
bool job_can_fork(const Job *job);
// Starts `body` on each idle core, in a job with the same deadline and a small part of the same memory. It is
// stopped as soon as other work needs the core, and its failure goes no further. Call again to take up cores
// that have fallen idle; that does nothing once a helper has returned or failed by itself. Never fails.
void job_fork(Job *job, void (*body)(Job *job, void *context), void *context);
// Stops the helpers and waits for them, so call it before what they read changes or goes. Any failure of the
// job does this, cancellation included, and so does a lack of memory. Never fails.
void job_join(Job *job);

// ---- Memory

// Room for `count` items until the job rewinds past this call. Aligned to 16 bytes; never NULL.
__attribute__((returns_nonnull)) void *job_alloc(Job *job, size_t count, size_t size);
__attribute__((returns_nonnull)) void *job_alloc_zeroed(Job *job, size_t count, size_t size);
__attribute__((returns_nonnull)) void *job_copy(Job *job, const void *items, size_t count, size_t size);
#define JOB_NEW(job, Type) ((Type *)job_alloc_zeroed(job, 1, sizeof(Type)))
#define JOB_ARRAY(job, Type, count) ((Type *)job_alloc(job, count, sizeof(Type)))
#define JOB_ZEROS(job, Type, count) ((Type *)job_alloc_zeroed(job, count, sizeof(Type)))

// Has `cleanup(data)` run when the job rewinds past this call. Defer first, then acquire.
void job_defer(Job *job, void (*cleanup)(void *data), void *data);

static inline JobMark job_mark(const Job *job) {
    return job->top;
}
// Releases all that was allocated or deferred since the mark. Never fails.
void job_rewind(Job *job, JobMark mark);

// Makes something that no rewind releases, with all that `create` takes from the job. It lasts until the job
// ends or keeps something else. `keeper` is not 0, and is for job_kept.
void *job_keep(Job *job, uint64_t keeper, void *(*create)(Job *job, const void *context),
               const void *context);

static inline void *job_kept(const Job *job, uint64_t keeper) {
    return job->keeper == keeper ? job->kept : NULL;
}

// Enlarges a block, or makes one from NULL, within the budget. For owners of blocks that outlive rewinds.
__attribute__((returns_nonnull)) void *job_resize_block(Job *job, void *block, size_t old_size,
                                                        size_t new_size);
void job_free_block(Job *job, void *block, size_t size);
// The block's new owner frees it and calls memory_release.
void job_disown_block(Job *job, size_t size);
