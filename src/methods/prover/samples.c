#include "samples.h"

#include "methods/table/search.h"

enum { WORK_PER_SAMPLE = 30 };

Samples samples_open(Job *job, const Rules *rules, Sought sought) {
    return (Samples){workshop_apart(job, rules), sought, buffer_create(job)};
}

uint32_t samples_cell(Job *job, Samples *samples, const Tuple *piece) {
    job_charge(job, WORK_PER_SAMPLE);
    uint32_t cell = search_recall(samples->workshop, samples->sought, piece);
    cell = cell != MEMO_UNKNOWN ? cell : search_run(job, samples->workshop, samples->sought, piece);
    if (cell == MEMO_UNKNOWN)
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "play_length"},
                 "A piece is too large to learn from.");
    return cell;
}

// Counts through the cube whose side is the largest coordinate, but only on its far faces.
static void step(Tuple *piece, size_t width) {
    int64_t side = 0;
    for (size_t axis = 0; axis < width; axis++)
        side = piece->at[axis] > side ? piece->at[axis] : side;
    size_t axis = 0;
    while (axis < width && piece->at[axis] == side)
        piece->at[axis++] = 0;
    bool is_on_face = false;
    if (axis < width)
        piece->at[axis]++;
    for (size_t other = axis; other < width; other++)
        is_on_face |= piece->at[other] == side;
    if (!is_on_face)
        piece->at[0] = side + (axis == width);
}

void samples_extend(Job *job, Samples *samples, size_t count) {
    while (BUFFER_COUNT(samples->list, Sample) < count) {
        Sample sample = {samples->next, samples_cell(job, samples, &samples->next)};
        *BUFFER_PUSH(samples->list, Sample) = sample;
        step(&samples->next, samples->workshop->program->width);
    }
}

bool samples_add_around(Job *job, Samples *samples, const Tuple *piece,
                        bool (*is_news)(Job *job, const Sample *sample, void *context), void *context) {
    Sample sample = {*piece, samples_cell(job, samples, piece)};
    bool is_found = is_news(job, &sample, context);
    Scan scan;
    workshop_scan(job, samples->workshop, samples->sought, &scan);
    for (scan_start(&scan, piece, 0); !is_found && scan_next(&scan);) {
        for (size_t i = 0, leaves = scan_leaf_count(&scan); i < scan.count * leaves && !is_found; i++) {
            job_charge(job, WORK_PER_SAMPLE);
            sample.piece = scan_leaf(&scan, i / leaves, i % leaves);
            sample.cell = search_recall(samples->workshop, samples->sought, &sample.piece);
            is_found = sample.cell != MEMO_UNKNOWN && is_news(job, &sample, context);
        }
    }
    if (is_found)
        *BUFFER_PUSH(samples->list, Sample) = sample;
    return is_found;
}
