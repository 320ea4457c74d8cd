#include "table_csv.h"

#include "../writer.h"

#include "grundy/game.h"
#include "grundy/text.h"

#include <utf8proc.h>

enum { SPREADSHEET_DIGITS = 15, SHORTEST_MONTH = 3 };

#define DIGITS "0123456789"
// A spreadsheet that expects another separator than the comma may end a cell at these, quotes or not.
#define SEPARATORS ",;\t\r\n"

typedef struct {
    Buffer *text;
    TableRange range;
    bool has_names; // the pieces are nodes
} Sheet;

static void append_text(Buffer *text, const char *string) {
    buffer_append(text, string, strlen(string));
}

// A mark counts too, so that one which is part of a name can be told from one that was added.
static bool starts_formula(const char *text) {
    int32_t first;
    text_read_character(text + strspn(text, " \""), &first);
    first -= first >= 0xFF01 && first <= 0xFF5E ? 0xFEE0 : 0; // the full-width forms of ASCII
    return first > 0 && first < 0x80 && strchr("=+-@'", first);
}

static bool formula_follows(const char *at) {
    return strchr(SEPARATORS, *at) && starts_formula(at + 1);
}

// Such as "mar1", "sept-2" or "june 5, 2020".
static bool is_date(const char *plain) {
    static const char *const months[] = {"january",   "february", "march",    "april",
                                         "may",       "june",     "july",     "august",
                                         "september", "october",  "november", "december"};
    size_t letters = strspn(plain, "abcdefghijklmnopqrstuvwxyz");
    if (letters < SHORTEST_MONTH || !text_is_digit(plain[letters + strspn(plain + letters, " -/.,")]))
        return false;
    for (size_t i = 0; i < sizeof months / sizeof *months; i++)
        if (strncmp(months[i], plain, letters) == 0)
            return true;
    return false;
}

// Whether a spreadsheet would find a formula in the name, or turn it into a number, sum of money, date, truth
// value or error that reads differently.
static bool needs_text_mark(Job *job, const char *name) {
    size_t digits = strspn(name, DIGITS);
    if (!name[digits])
        return digits > SPREADSHEET_DIGITS || (digits > 1 && name[0] == '0');
    for (const char *at = name; *at; at++)
        if (formula_follows(at))
            return true;
    const char *plain = text_keyword(job, name);
    int32_t first;
    text_read_character(plain, &first);
    return (unsigned char)name[0] < ' ' || starts_formula(plain) || strspn(plain, ".,(%#" DIGITS) > 0 ||
           utf8proc_category(first) == UTF8PROC_CATEGORY_SC || is_date(plain) || strcmp(plain, "true") == 0 ||
           strcmp(plain, "false") == 0;
}

static void append_name(Job *job, Buffer *text, Datum node) {
    const char *name = node.kind == DATUM_TEXT ? node.text : int_text(job, datum_as_int(node));
    job_charge(job, 30 * strlen(name));
    bool quoted = strpbrk(name, SEPARATORS "\" ") != NULL;
    append_text(text, quoted ? "\"" : "");
    append_text(text, needs_text_mark(job, name) ? "'" : "");
    for (; *name; name++) {
        buffer_append(text, *name == '"' ? "\"\"" : name, *name == '"' ? 2 : 1);
        append_text(text, formula_follows(name) ? "'" : "");
    }
    append_text(text, quoted ? "\"" : "");
}

static void append_row(Job *job, void *context, const TableCell *cell) {
    const Sheet *sheet = context;
    if (sheet->has_names)
        append_name(job, sheet->text, piece_show(job, sheet->range.rules, cell->piece));
    for (size_t i = 0; !sheet->has_names && i < piece_width(cell->piece); i++) {
        append_text(sheet->text, i > 0 ? "," : "");
        append_int(sheet->text, cell->piece.at[i]);
    }
    if (!sheet->range.misere)
        append_text(sheet->text, ",");
    if (cell->grundy.kind != DATUM_NULL)
        append_int(sheet->text, datum_as_int(cell->grundy));
    if (sheet->has_names || sheet->range.misere) {
        append_text(sheet->text, ",");
        append_text(sheet->text, verdict_name(cell->verdict));
    }
    append_text(sheet->text, "\n");
    writer_admit(job, sheet->text->size);
}

static void append_losing_row(Job *job, void *context, Piece piece) {
    Datum grundy = ((const Sheet *)context)->range.misere ? datum_null() : datum_word(0);
    append_row(job, context, &(TableCell){.piece = piece, .verdict = VERDICT_LOSE, .grundy = grundy});
}

static const char *coordinate_names(Job *job, size_t count) {
    static const char *const usual[] = {"", "heap", "x,y", "x,y,z", "x1,x2,x3,x4"};
    return count < sizeof usual / sizeof *usual
               ? usual[count]
               : text_format(job, "%s,x%zu", coordinate_names(job, count - 1), count);
}

void table_csv_write(Job *job, Buffer *text, TableRange range, bool only_losing) {
    Sheet sheet = {.text = text, .range = range, .has_names = range.rules->table_axes == 0};
    append_text(text, sheet.has_names ? "node" : coordinate_names(job, piece_width(range.from)));
    append_text(text, range.misere ? "" : ",grundy");
    append_text(text, sheet.has_names || range.misere ? ",verdict\n" : "\n");
    if (only_losing)
        table_visit_losing(job, range, (PieceSink){.accept = append_losing_row, .context = &sheet});
    else
        table_visit(job, range, append_row, &sheet);
}
