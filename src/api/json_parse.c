#include "json_text.h"

// The memory of the tree being parsed. cJSON's hooks take no context.
static _Thread_local Buffer *tree_memory;

static void *allocate_in_tree(size_t size) {
    size = json_block_size(size);
    if (tree_memory->capacity - tree_memory->size < size)
        return NULL; // the block must not move, and the scan has made it large enough
    tree_memory->size += size;
    return tree_memory->data + tree_memory->size - size;
}

static void leave_in_tree(void *block) {}

void json_init(void) {
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = allocate_in_tree, .free_fn = leave_in_tree});
}

// A string and a raw item differ only in their type. Returns the flags that are left.
static const bool *mark_raw_items(cJSON *container, const bool *is_raw) {
    for (cJSON *item = container->child; item; item = item->next) {
        if (item->child)
            is_raw = mark_raw_items(item, is_raw);
        else if (item->type == cJSON_String && *is_raw++)
            item->type = cJSON_Raw;
    }
    return is_raw;
}

JsonTree json_parse(Job *job, const char *body, size_t size) {
    Outline outline = json_scan(job, json_decode(job, body, size));
    Buffer *memory = tree_memory = buffer_create_sized(job, outline.tree_size);
    cJSON *object = cJSON_ParseWithLength(outline.text->data, outline.text->size);
    tree_memory = NULL;
    if (!object)
        job_fail(job, (Fault){.code = ERROR_INTERNAL, .reason = "parser"},
                 "The JSON parser refused a valid body.");
    mark_raw_items(object, BUFFER_ITEMS(outline.is_raw, bool));
    buffer_release(outline.text);
    buffer_release(outline.is_raw);
    return (JsonTree){.object = object, .memory = memory};
}

size_t json_length(const cJSON *container) {
    if (!json_is_numbers(container))
        return (size_t)cJSON_GetArraySize(container);
    size_t length = 1;
    for (const char *at = container->valuestring; *at; at++)
        length += *at == ',';
    return length;
}
