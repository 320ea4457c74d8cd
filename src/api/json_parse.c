#include "json_text.h"

// cJSON's hooks take no context.
static _Thread_local Job *parsing_job;

// On failure this jumps out of cJSON, which holds nothing but the job's own memory.
static void *allocate_in_job(size_t size) {
    return job_alloc(parsing_job, 1, size);
}

static void leave_to_job(void *block) {}

void json_init(void) {
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = allocate_in_job, .free_fn = leave_to_job});
}

// cJSON refuses long literals and rounds the others, so it sees each as a 0.
static void blank_numbers(char *text, const uint32_t *offsets, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char *literal = text + offsets[i];
        for (*literal++ = '0'; json_in_number(*literal); literal++)
            *literal = ' ';
    }
}

static const uint32_t *attach_numbers(cJSON *container, const char *text, const uint32_t *offset) {
    for (cJSON *item = container->child; item; item = item->next) {
        if (item->type == cJSON_Number)
            item->valuestring = (char *)text + *offset++;
        else if (item->child)
            offset = attach_numbers(item, text, offset);
    }
    return offset;
}

const cJSON *json_parse(Job *job, const char *body, size_t size) {
    enum { SMALL_TEXT = 2048 };
    Span text = json_decode(job, body, size);
    size = (size_t)(text.end - text.start);
    Buffer *numbers = buffer_create(job), *large_copy = buffer_create(job);
    json_scan(job, text, numbers);

    char *copy = memcpy(size <= SMALL_TEXT ? job_alloc(job, size, 1) : buffer_extend(large_copy, size),
                        text.start, size);
    blank_numbers(copy, BUFFER_ITEMS(numbers, uint32_t), BUFFER_COUNT(numbers, uint32_t));
    parsing_job = job;
    cJSON *object = cJSON_ParseWithLength(copy, size);
    parsing_job = NULL;
    if (!object)
        job_fail(job, (Fault){.code = ERROR_INTERNAL, .reason = "parser"},
                 "The JSON parser refused a valid body.");
    attach_numbers(object, text.start, BUFFER_ITEMS(numbers, uint32_t));
    buffer_release(numbers);
    buffer_release(large_copy);
    return object;
}
