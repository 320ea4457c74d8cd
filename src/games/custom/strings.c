// Every character of a string is an item, so a slip would quietly make another game of it.
#include "lists.h"

#include "grundy/text.h"

#include <utf8proc.h>

enum { DIGITS = 10, MINUS_SIGN = 0x2212 };

static int64_t plain_form(int64_t item) {
    if (item < 0x80 || !text_allows_item(item))
        return item;
    return item == MINUS_SIGN || utf8proc_category((int32_t)item) == UTF8PROC_CATEGORY_PD
               ? '-'
               : text_narrow_character((int32_t)item);
}

static bool is_named(Job *job, const Program *program, int64_t item) {
    job_charge(job, program->number_count);
    for (size_t i = 0; i < program->number_count; i++)
        if (program->numbers[i] == item)
            return true;
    return false;
}

// A character of the rules that only looks like this one; or -1.
static int64_t look_alike(Job *job, const Program *program, int64_t item) {
    job_charge(job, 4 * program->number_count);
    int64_t plain = plain_form(item);
    for (const int64_t *named = program->numbers; named < program->numbers + program->number_count; named++)
        if (*named != item && plain_form(*named) == plain)
            return is_named(job, program, item) ? -1 : *named;
    return -1;
}

// As in "3, 4" and "[1 1 0]", where the rules make nothing of the separators.
static bool is_list_of_numbers(Job *job, const Program *program, List string) {
    size_t digits = 0;
    for (size_t i = 0; i < string.count; i++) {
        int64_t item = list_item(string, i), plain = plain_form(item);
        digits += item < DIGITS;
        if (item >= DIGITS && (plain >= 0x80 || !strchr(", []", (int)plain) || is_named(job, program, item)))
            return false;
    }
    return digits > 0 && digits < string.count;
}

const char *string_doubt(Job *job, const Program *program, List string) {
    for (size_t i = 0; i < string.count; i++) {
        int64_t item = list_item(string, i);
        if (!text_allows_item(item))
            return text_format(
                job,
                "has U+%04llX as character %zu, which is a control character or an invisible one. Every "
                "character of a string is an item, so take it out.",
                (long long)(item < 0 ? -item : item), i + 1);
        int64_t other = item < DIGITS ? -1 : look_alike(job, program, item);
        if (other >= 0)
            return text_format(
                job,
                "has U+%04llX as character %zu, and the rules have U+%04llX, which only looks like it. "
                "Write the same in both.",
                (long long)item, i + 1, (long long)other);
    }
    return is_list_of_numbers(job, program, string)
               ? "looks like a list of numbers, but in a string each digit, comma and space is an item. "
                 "Write it as a list, "
                 "such as [3, 4], or as digits alone."
               : NULL;
}
