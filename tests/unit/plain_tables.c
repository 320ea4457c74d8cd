#include "plain_tables.h"

OctalCode code_of(const char *text) {
    OctalCode code = {0};
    for (; *text && *text != ']'; text++) {
        if (*text == '[')
            code.cycle = strlen(text) - 2;
        else if (*text != '.')
            code.digits[code.length++] = (uint8_t)(*text >= 'A' ? *text - 'A' + 10 : *text - '0');
    }
    return code;
}

OctalCode random_code(size_t most_digits, uint8_t allowed) {
    OctalCode code = {.length = 2 + random_below(most_digits)};
    code.digits[0] = random_below(4) ? 0 : (uint8_t)(random_below(16) & allowed & 12);
    for (size_t take = 1; take < code.length; take++)
        code.digits[take] = random_below(code.length) < 6 ? (uint8_t)(random_below(16) & allowed) : 0;
    while (!code.digits[code.length - 1])
        code.digits[code.length - 1] = (uint8_t)(random_below(16) & allowed);
    return code;
}

uint32_t *random_set(Job *job, size_t most, size_t largest, size_t *count) {
    uint32_t *members = JOB_ARRAY(job, uint32_t, most);
    size_t wanted = 1 + random_below(most);
    *count = 0;
    for (uint32_t member = 1; member <= largest; member++)
        if (random_below(largest + 1 - member) < wanted - *count)
            members[(*count)++] = member;
    return members;
}

// A value is marked when its entry is the current stamp.
static uint32_t marks[1 << 16], stamp = 1;

static uint16_t take_mex(void) {
    uint16_t mex = 0;
    while (marks[mex] == stamp)
        mex++;
    stamp++;
    return mex;
}

uint16_t plain_octal_value(const OctalCode *code, const uint16_t *values, size_t heap) {
    for (size_t take = 0, place = 0; place < code->length && take <= heap; take++) {
        size_t rest = heap - take;
        uint8_t digit = code->digits[place++];
        if (place == code->length)
            place -= code->cycle;
        if (digit & 1 && rest == 0)
            marks[0] = stamp;
        if (digit & 2 && rest > 0)
            marks[values[rest]] = stamp;
        for (size_t a = 1; digit & 4 && 2 * a <= rest; a++)
            if (!code->unequal || 2 * a != rest)
                marks[values[a] ^ values[rest - a]] = stamp;
        for (size_t a = 1; digit & 8 && 3 * a <= rest; a++)
            for (size_t b = a; a + 2 * b <= rest; b++)
                marks[values[a] ^ values[b] ^ values[rest - a - b]] = stamp;
    }
    return take_mex();
}

uint16_t *plain_octal_table(Job *job, const OctalCode *code, size_t count) {
    uint16_t *values = JOB_ARRAY(job, uint16_t, count);
    for (size_t heap = 0; heap < count; heap++)
        values[heap] = plain_octal_value(code, values, heap);
    return values;
}

uint16_t *plain_subtraction_table(Job *job, const uint32_t *members, size_t member_count, size_t count) {
    uint16_t *values = JOB_ARRAY(job, uint16_t, count);
    for (size_t heap = 0; heap < count; heap++) {
        for (size_t i = 0; i < member_count && members[i] <= heap; i++)
            marks[values[heap - members[i]]] = stamp;
        values[heap] = take_mex();
    }
    return values;
}
