#include "json_text.h"

// The memory of the tree being parsed. cJSON's hooks take no context.
static _Thread_local Buffer *tree_memory;

static void *allocate_in_tree(size_t size) {
    size = (size + alignof(cJSON) - 1) / alignof(cJSON) * alignof(cJSON);
    if (tree_memory->capacity - tree_memory->size < size)
        return NULL; // the block must not move, and the scan has made it large enough
    tree_memory->size += size;
    return tree_memory->data + tree_memory->size - size;
}

static void leave_in_tree(void *block) {}

void json_init(void) {
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = allocate_in_tree, .free_fn = leave_in_tree});
}

static const Literal *restore_literals(cJSON *container, const char *text, const Literal *literal) {
    for (cJSON *item = container->child; item; item = item->next) {
        if (item->child) {
            literal = restore_literals(item, text, literal);
        } else if (item->type == cJSON_NULL) {
            const char *start = text + literal->offset;
            item->type = *start == '[' ? cJSON_Array : *start == 'n' ? cJSON_NULL : cJSON_Number;
            item->valuestring = (char *)start;
            item->valueint = (int)literal++->length;
        }
    }
    return literal;
}

JsonTree json_parse(Job *job, const char *body, size_t size) {
    Span text = json_decode(job, body, size);
    Outline outline = json_scan(job, text);
    Buffer *memory = tree_memory = buffer_create_sized(job, outline.tree_size);
    cJSON *object = cJSON_ParseWithLength(outline.text->data, outline.text->size);
    tree_memory = NULL;
    if (!object)
        job_fail(job, (Fault){.code = ERROR_INTERNAL, .reason = "parser"},
                 "The JSON parser refused a valid body.");
    restore_literals(object, text.start, BUFFER_ITEMS(outline.literals, Literal));
    buffer_release(outline.text);
    buffer_release(outline.literals);
    return (JsonTree){.object = object, .memory = memory};
}

size_t json_length(const cJSON *container) {
    if (container->valuestring)
        return (size_t)container->valueint;
    size_t length = 0;
    for (const cJSON *child = container->child; child; child = child->next)
        length++;
    return length;
}

JsonItems json_items(const cJSON *list) {
    return (JsonItems){.next = list->child, .next_number = list->valuestring, .number.type = cJSON_Number};
}

const cJSON *json_items_next(JsonItems *items) {
    const char *at = items->next_number;
    if (!at) {
        const cJSON *item = items->next;
        items->next = item ? item->next : NULL;
        return item;
    }
    while (*at != ']' && !json_in_number(*at))
        at++;
    if (*at == ']')
        return NULL;
    items->number.valuestring = (char *)at;
    while (json_in_number(*at))
        at++;
    items->next_number = at;
    return &items->number;
}
