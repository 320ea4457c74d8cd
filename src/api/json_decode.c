// The encodings in which editors and shells save a body. Only a byte-order mark tells them apart.
#include "json_text.h"

#include <iconv.h>

static bool starts_with(Span text, const char *mark) {
    return (size_t)(text.end - text.start) >= strlen(mark) && memcmp(text.start, mark, strlen(mark)) == 0;
}

static Span from_utf16(Job *job, const char *body, size_t size) {
    job_charge(job, 2 * size);
    size_t room = size / 2 * 3; // two bytes become at most three
    char *start = job_alloc(job, room, 1), *end = start, *rest = (char *)body;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (converter == (iconv_t)-1) // NOLINT(performance-no-int-to-ptr): as iconv_open defines failure
        job_fail(job, (Fault){.code = ERROR_INTERNAL, .reason = "parser"},
                 "The server's C library cannot convert UTF-16. Save the body as UTF-8.");
    bool is_whole = iconv(converter, &rest, &size, &end, &room) != (size_t)-1;
    iconv_close(converter);
    if (!is_whole)
        json_refuse(job, (Span){start, end}, end, "bad_encoding",
                    "the UTF-16 text has only half of a character here");
    return (Span){start, end};
}

Span json_decode(Job *job, const char *body, size_t size) {
    body = size > 0 ? body : "";
    Span text = {body, body + size};
    if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF"))
        return from_utf16(job, body, size);
    return starts_with(text, "\xEF\xBB\xBF") ? (Span){body + 3, text.end} : text;
}
