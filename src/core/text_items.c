// Strings as lists of numbers.
#include "grundy/text.h"

#include <string.h>
#include <utf8proc.h>

enum { DIGITS = 10, MAX_CODE_POINT = 0x10FFFF, MAX_CHARACTER_SIZE = 4 };
enum { FIRST_VARIATION_SELECTOR = 0xFE00, LAST_VARIATION_SELECTOR = 0xFE0F };

// The code points of some control characters are the numbers of digits, so those are given as negative.
static int32_t item_of(int32_t character) {
    int32_t plain = character < 0x80 ? character : text_narrow_character(character);
    return text_is_digit(plain) ? plain - '0' : character < DIGITS ? -character : character;
}

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

size_t text_items(Job *job, const char *text, int32_t **items) {
    text = is_ascii(text) ? text : text_composed(job, text);
    size_t count = 0, size = strlen(text);
    job_charge(job, 4 * size);
    for (*items = JOB_ARRAY(job, int32_t, size); *text; count++) {
        int32_t character;
        text += text_read_character(text, &character);
        (*items)[count] = item_of(character);
    }
    return count;
}

bool text_allows_item(int64_t item) {
    if (item < 0x7F || item > MAX_CODE_POINT)
        return (item >= 0 && item < DIGITS) || (item >= ' ' && item < 0x7F);
    utf8proc_category_t category = utf8proc_category((int32_t)item);
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF &&
           category != UTF8PROC_CATEGORY_CS &&
           (item < FIRST_VARIATION_SELECTOR || item > LAST_VARIATION_SELECTOR);
}

// Reading it back shows whether an item is a digit's code point, or composes with the one before it.
const char *text_of_items(Job *job, const int32_t *items, size_t count) {
    char *text = job_alloc(job, count + 1, MAX_CHARACTER_SIZE), *end = text;
    for (size_t i = 0; i < count; i++) {
        if (!text_allows_item(items[i]))
            return NULL;
        end += utf8proc_encode_char(items[i] + (items[i] < DIGITS ? '0' : 0), (utf8proc_uint8_t *)end);
    }
    *end = '\0';
    int32_t *again;
    return text_can_be_composed(text) && text_items(job, text, &again) == count &&
                   memcmp(again, items, count * sizeof *items) == 0
               ? text
               : NULL;
}
