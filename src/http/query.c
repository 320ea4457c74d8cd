#include "query.h"

#include "grundy/api.h"
#include "grundy/shape.h"
#include "grundy/text.h"

#include <string.h>

enum { SHORTEST_MISSPELLING = 5 };

typedef struct {
    const char **names;
    size_t count;
} Names;

static enum MHD_Result collect_name(void *context, enum MHD_ValueKind kind, const char *name,
                                    const char *value) {
    Names *names = context;
    names->names[names->count++] = name;
    return MHD_YES;
}

// Letter case, punctuation and an index, as in "Heaps[0]", make no difference. Only misère play counts when
// misspelt: other near misses, such as "t" for "to", are what clients add to get past a cache.
static const char *field_meant_by(Job *job, const char *name) {
    name = text_keyword(job, text_format(job, "%.*s", (int)strcspn(name, "["), name));
    Spelling field = {.text = name}, misere = {.text = name};
    for (size_t i = 0; api_field_at(i); i++)
        spelling_offer(&field, api_field_at(i)->name);
    if (field.distance == 0)
        return field.nearest;
    spelling_offer(&misere, "misere");
    spelling_offer(&misere, "convention");
    return misere.distance <= NEAR_SPELLING && strlen(name) >= SHORTEST_MISSPELLING ? "misere" : NULL;
}

static void check_names(Job *job, void *connection) {
    int count = MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, NULL, NULL);
    Names names = {.names = JOB_ARRAY(job, const char *, (size_t)count)};
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, collect_name, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *field = field_meant_by(job, names.names[i]);
        if (field)
            job_fail(job, (Fault){.code = ERROR_BAD_FIELD, .reason = "query_string", .suggestion = field},
                     "\"%s\" is in the query string, which is not read. Put it in the JSON body.", field);
    }
}

bool query_is_harmless(struct MHD_Connection *connection, MemoryPool *memory, Error *error) {
    if (MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, NULL, NULL) == 0)
        return true;
    Job job;
    job_start(&job, (JobLimits){.memory = memory});
    bool is_harmless = job_try(&job, check_names, connection);
    if (!is_harmless)
        *error = job.error;
    job_finish(&job);
    return is_harmless;
}
