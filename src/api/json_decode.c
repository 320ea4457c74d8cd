// The encodings in which editors and shells save a body.
#include "json_text.h"

#include <utf8proc.h>

static bool starts_with(const char *body, size_t size, const char *mark, size_t mark_size) {
    return size >= mark_size && memcmp(body, mark, mark_size) == 0;
}

static Span from_utf16(Job *job, const unsigned char *bytes, size_t size, size_t high_byte) {
    job_charge(job, 2 * size);
    size_t count = size / 2;
    char *start = job_alloc(job, count, 3), *end = start;
    for (size_t i = 0; i < count; i++) {
        int32_t character = bytes[2 * i + high_byte] << 8 | bytes[2 * i + 1 - high_byte];
        if (character >= 0xD800 && character < 0xDC00 && i + 1 < count &&
            (bytes[2 * i + 2 + high_byte] & 0xFC) == 0xDC) {
            i++;
            character = 0x10000 + ((character & 0x3FF) << 10 | (bytes[2 * i + high_byte] & 3) << 8 |
                                   bytes[2 * i + 1 - high_byte]);
        }
        if (!utf8proc_codepoint_valid(character))
            json_refuse(job, (Span){start, end}, end, "bad_encoding",
                        "the UTF-16 text has half of a surrogate pair");
        end += utf8proc_encode_char(character, (utf8proc_uint8_t *)end);
    }
    if (size % 2 != 0)
        json_refuse(job, (Span){start, end}, end, "bad_encoding",
                    "the UTF-16 text ends in the middle of a character");
    return (Span){start, end};
}

Span json_decode(Job *job, const char *body, size_t size) {
    body = size > 0 ? body : "";
    Span text = {body, body + size};
    if (starts_with(body, size, "\xEF\xBB\xBF", 3))
        return (Span){body + 3, text.end};
    if (starts_with(body, size, "\xFF\xFE\0\0", 4) || starts_with(body, size, "\0\0\xFE\xFF", 4))
        json_refuse(job, text, body, "bad_encoding", "the body is UTF-32; save it as UTF-8");
    if (starts_with(body, size, "\xFF\xFE", 2) || starts_with(body, size, "\xFE\xFF", 2))
        return from_utf16(job, (const unsigned char *)body + 2, size - 2, body[0] == '\xFF');
    if (size >= 2 && (body[0] == '\0') != (body[1] == '\0'))
        json_refuse(
            job, text, body, "bad_encoding",
            "the body looks like UTF-16 without a byte-order mark; save it as UTF-8, or with the mark");
    return text;
}
