#include "query.h"

#include "grundy/api.h"

static enum MHD_Result match_parameter(void *field, enum MHD_ValueKind kind, const char *name,
                                       const char *value) {
    *(const char **)field = api_field_named(name);
    return *(const char **)field ? MHD_NO : MHD_YES;
}

bool query_is_harmless(struct MHD_Connection *connection, Error *error) {
    const char *field = NULL;
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, match_parameter, (void *)&field);
    if (field)
        error_set(error, (Fault){.code = ERROR_BAD_FIELD, .reason = "query_string"},
                  "\"%s\" is in the query string, which is not read. Put it in the JSON body.", field);
    return !field;
}
