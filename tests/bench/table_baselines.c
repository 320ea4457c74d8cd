#include "table_baselines.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const double MOST_MARKS = 2e9;

// A value is marked when its entry is the current stamp.
static uint32_t marks[1 << 16], last_stamp;

double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void check_mex(uint32_t stamp, uint16_t value, size_t place) {
    size_t mex = 0;
    while (marks[mex] == stamp)
        mex++;
    if (mex != value) {
        fprintf(stderr, "The engine has %d at %zu, where the mex is %zu.\n", value, place, mex);
        exit(EXIT_FAILURE);
    }
}

// Odd, so that a sample has both parities.
static size_t sample_stride(double mark_count) {
    return (size_t)(mark_count / MOST_MARKS) | 1;
}

// For codes that leave at most two heaps.
double time_plain_octal(const OctalCode *code, const uint16_t *values, size_t count) {
    size_t stride = sample_stride((double)count * (double)count / 4);
    double start = cpu_seconds();
    for (size_t heap = stride / 2; heap < count; heap += stride) {
        uint32_t stamp = ++last_stamp;
        for (size_t take = 0; take < code->length && take <= heap; take++) {
            size_t rest = heap - take, parts = code->digits[take] & 4 ? (rest + 2 - code->unequal) / 2 : 0;
            if (code->digits[take] & (rest ? 2 : 1))
                marks[rest ? values[rest] : 0] = stamp;
            for (size_t part = 1; part < parts; part++)
                marks[values[part] ^ values[rest - part]] = stamp;
        }
        check_mex(stamp, values[heap], heap);
    }
    return (cpu_seconds() - start) * (double)stride;
}

double time_plain_subtraction(const uint32_t *members, size_t member_count, const uint16_t *values,
                              size_t count) {
    size_t stride = sample_stride((double)count * (double)member_count), run = 64, usable = 0;
    double start = cpu_seconds();
    // Neighbouring heaps share cache lines, so the sample is made of runs.
    for (size_t first = stride / 2 * run; first < count; first += stride * run)
        for (size_t heap = first; heap < first + run && heap < count; heap++) {
            uint32_t stamp = ++last_stamp;
            while (usable < member_count && members[usable] <= heap)
                usable++;
            for (size_t i = 0; i < usable; i++)
                marks[values[heap - members[i]]] = stamp;
            check_mex(stamp, values[heap], heap);
        }
    return (cpu_seconds() - start) * (double)stride;
}

// Over the whole square, whose rows are padded so that a column does not fall into one set of the cache.
double time_plain_wythoff(const uint16_t *triangle, size_t side) {
    size_t width = side + 32, stride = 255;
    uint16_t *square = malloc(side * width * sizeof *square);
    if (!square)
        abort();
    for (size_t y = 0; y < side; y++)
        for (size_t x = 0; x <= y; x++)
            square[y * width + x] = square[x * width + y] = triangle[wythoff_index(x, y)];
    double start = cpu_seconds();
    for (size_t y = stride / 2; y < side; y += stride)
        for (size_t x = 0; x < side; x++) {
            const uint16_t *pair = square + y * width + x;
            uint32_t stamp = ++last_stamp;
            for (size_t take = 1; take <= x; take++)
                marks[*(pair - take)] = stamp;
            for (size_t take = 1; take <= y; take++)
                marks[*(pair - take * width)] = stamp;
            for (size_t take = 1; take <= x && take <= y; take++)
                marks[*(pair - take * width - take)] = stamp;
            check_mex(stamp, *pair, y * side + x);
        }
    double seconds = (cpu_seconds() - start) * (double)stride;
    free(square);
    return seconds;
}

double time_peer(const char *command, const char *code, size_t count) {
    char count_text[24];
    snprintf(count_text, sizeof count_text, "%zu", count);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        int nowhere = open("/dev/null", O_WRONLY);
        if (nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0 && setenv("CODE", code, 1) == 0 &&
            setenv("COUNT", count_text, 1) == 0)
            execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        return -1;
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}
