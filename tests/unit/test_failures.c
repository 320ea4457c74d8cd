// Each sample request with each of its allocations failing in turn, and stopped at many points of its work:
// there must be an error, no leak, and no harm to the next request on the same cache.
#include "requests.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

static long allocations_left = -1; // until one fails; negative for never

// The linker sends the program's own calls here.
void *__real_malloc(size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
    return allocations_left-- == 0 ? NULL : __real_malloc(size);
}

void *__wrap_realloc(void *block, size_t size) {
    return allocations_left-- == 0 ? NULL : __real_realloc(block, size);
}

typedef struct {
    long failing_allocation;
    int64_t allowance;
    ErrorCode expected;
} Mishap;

// On a new cache, asks with the mishap and then without. False if the request ended before the mishap.
static bool survives(const SampleRequest *request, const char *right_answer, Mishap mishap) {
    MemoryPool memory = {.limit = 1 << 30};
    JobLimits limits = {.memory = &memory,
                        .cache = cache_create(1 << 26, &memory),
                        .allowance = mishap.allowance,
                        .unbatched_allocation = true};
    allocations_left = mishap.failing_allocation;
    Reply first = request_reply(limits, request->path, request->body, strlen(request->body), false);
    bool struck = mishap.allowance ? first.code != ERROR_NONE : allocations_left < 0;
    allocations_left = -1;
    // Failing to shrink a block is no error.
    if (first.code == ERROR_NONE)
        assert_string_equal(first.text, right_answer);
    else if (first.code != mishap.expected)
        fail_msg("%s: %s", request->body, first.text);
    assert_int_equal(atomic_load(&memory.used), 0);

    limits.allowance = 0;
    limits.unbatched_allocation = false;
    Reply second = request_reply(limits, request->path, request->body, strlen(request->body), false);
    assert_string_equal(second.text, right_answer);
    free(first.text);
    free(second.text);
    cache_destroy(limits.cache);
    return struck;
}

static char *right_answer_to(const SampleRequest *request) {
    MemoryPool memory = {.limit = 1 << 30};
    JobLimits limits = {.memory = &memory, .cache = cache_create(1 << 26, &memory)};
    Reply reply = request_reply(limits, request->path, request->body, strlen(request->body), false);
    cache_destroy(limits.cache);
    if (reply.code != ERROR_NONE)
        fail_msg("%s: %s", request->body, reply.text);
    return reply.text;
}

static void every_allocation_may_fail(void **state) {
    for (const SampleRequest *request = sample_requests; request->path; request++) {
        char *right_answer = right_answer_to(request);
        Mishap mishap = {.expected = ERROR_BUSY};
        while (survives(request, right_answer, mishap))
            mishap.failing_allocation++;
        assert_true(mishap.failing_allocation > 2);
        free(right_answer);
    }
}

static void work_may_stop_anywhere(void **state) {
    for (const SampleRequest *request = sample_requests; request->path; request++) {
        char *right_answer = right_answer_to(request);
        Mishap mishap = {.failing_allocation = -1, .allowance = 1, .expected = ERROR_NEEDS_WORKER};
        while (survives(request, right_answer, mishap))
            mishap.allowance += 50 + mishap.allowance / 20;
        assert_true(mishap.allowance > 1);
        free(right_answer);
    }
}

int main(void) {
    api_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_allocation_may_fail),
        cmocka_unit_test(work_may_stop_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
