// The packed words are the form's length, and then stretches. A stretch is a head with two counts, that many
// words as they are, and then the difference by which a run of the second count goes on from the last of
// them.
#include "runs.h"

enum { MIN_RUN = 3 }; // a shorter one saves nothing

// How many words from `start` on each differ from the one before by the same amount.
static size_t run_from(Packed form, size_t start) {
    size_t end = start + 1;
    while (end < form.length &&
           form.words[end] - form.words[end - 1] == form.words[start] - form.words[start - 1])
        end++;
    return end - start;
}

void runs_pack(Buffer *out, Packed form) {
    *BUFFER_PUSH(out, uint64_t) = form.length;
    for (size_t start = 0; start < form.length;) {
        size_t end = start + 1, run = 0;
        while (end < form.length && (run = run_from(form, end)) < MIN_RUN)
            end++;
        run = end < form.length ? run : 0;
        *BUFFER_PUSH(out, uint64_t) = (uint64_t)(end - start) << 32 | run;
        buffer_append(out, form.words + start, (end - start) * sizeof(uint64_t));
        if (run > 0)
            *BUFFER_PUSH(out, uint64_t) = form.words[end] - form.words[end - 1];
        start = end + run;
    }
}

Packed runs_unpack(Job *job, Packed packed) {
    const uint64_t *next = packed.words;
    size_t length = *next++;
    job_charge(job, length);
    uint64_t *words = JOB_ARRAY(job, uint64_t, length);
    for (size_t done = 0; done < length;) {
        size_t plain = *next >> 32, run = (uint32_t)*next;
        memcpy(words + done, next + 1, plain * sizeof(uint64_t));
        next += 1 + plain;
        done += plain;
        for (uint64_t difference = run > 0 ? *next++ : 0; run > 0; run--, done++)
            words[done] = words[done - 1] + difference;
    }
    return (Packed){words, length};
}
