#include "query.h"

#include "grundy/game.h"

#include <strings.h>

static const char *find_field(const Field *fields, const char *name) {
    for (const Field *field = fields; field && field->name; field++)
        if (strcasecmp(field->name, name) == 0)
            return field->name;
    return NULL;
}

static enum MHD_Result match_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                       const char *value) {
    const char *found = strcasecmp(name, "misere") == 0 ? "misere" : NULL;
    for (const Game *const *game = games; *game && !found; game++) {
        found = find_field((*game)->rule_fields, name);
        found = found ? found : find_field((*game)->position_fields, name);
    }
    *(const char **)context = found;
    return found ? MHD_NO : MHD_YES;
}

bool query_is_harmless(struct MHD_Connection *connection, Error *error) {
    const char *field = NULL;
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, match_parameter, (void *)&field);
    if (field)
        error_set(error, (Fault){.code = ERROR_BAD_FIELD, .reason = "query_string"},
                  "\"%s\" is in the query string, which is not read. Put it in the JSON body.", field);
    return !field;
}
