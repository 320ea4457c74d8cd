// Custom rules whose pieces are lists or strings: their pieces, and what the searches need.
#include "lists.h"

#include "grundy/text.h"

Piece piece_of_form(Job *job, Packed form, bool is_text) {
    size_t size = form.length * sizeof *form.words;
    uint8_t *bytes = job_copy(job, form.words, size, 1);
    bytes[size - 1] |= is_text ? LIST_FLAG : 0;
    return (Piece){.bytes = bytes, .size = size};
}

static Pieces place(Job *job, const Rules *rules, Datum fields) {
    Datum given = datum_get(fields, "pieces");
    bool are_texts = true;
    for (size_t i = 0; i < given.count; i++)
        are_texts &= given.items[i].kind == DATUM_TEXT;
    Pieces pieces = pieces_ragged(JOB_ARRAY(job, Piece, given.count), given.count);
    Buffer *words = custom_of(rules)->lists_left->words;
    for (size_t i = 0; i < given.count; i++) {
        JobMark mark = job_mark(job);
        List list = list_read(job, given.items[i]);
        if (list.count > MAX_ITEMS)
            job_fail(job,
                     (Fault){ERROR_TOO_LARGE, "items", .pointer = text_format(job, "/pieces/%zu", i),
                             .limit = MAX_ITEMS},
                     "Piece %zu has %u items, and the limit is %d.", i, list.count, MAX_ITEMS);
        const char *doubt =
            given.items[i].kind == DATUM_TEXT ? string_doubt(job, rules->list_program, list) : NULL;
        if (doubt)
            job_fail(
                job,
                (Fault){ERROR_BAD_FIELD, "string_character", .pointer = text_format(job, "/pieces/%zu", i)},
                "Piece %zu %s", i, doubt);
        words->size = 0;
        size_t length = list_pack(words, &list, 1);
        job_rewind(job, mark);
        pieces.ragged[i] =
            list.count > 0 ? piece_of_form(job, (Packed){BUFFER_ITEMS(words, uint64_t), length}, are_texts)
                           : (Piece){.bytes = ""};
    }
    return pieces;
}

static Datum show_piece(Job *job, const Rules *rules, Piece piece) {
    List list = list_of_piece(piece);
    return piece_is_text(piece) && !string_doubt(job, rules->list_program, list)
               ? list_show_as_text(job, list)
               : list_show(job, list);
}

// ---- Searches

static void reduce(Job *job, const Rules *rules, Piece piece, Reduction *reduction) {
    if (piece.size == 0)
        return;
    buffer_append(reduction->words, piece.bytes, piece.size);
    ((uint8_t *)reduction->words->data)[reduction->words->size - 1] &= LIST_FLAG - 1;
    reduction_add_form(reduction, piece.size / sizeof(uint64_t));
}

// Enough options at a time for their lookups to overlap.
enum { OPTIONS_AT_ONCE = 32, WORDS_AT_ONCE = 256 };

typedef struct {
    size_t options, words; // since the search was last asked
} Batch;

static bool end_option(ListScan *scan) {
    Reduction *reduction = scan->leaves;
    Batch *batch = scan->context;
    reduction_end_sum(reduction);
    if (++batch->options < OPTIONS_AT_ONCE &&
        BUFFER_COUNT(reduction->words, uint64_t) < batch->words + WORDS_AT_ONCE)
        return true;
    bool has_enough = reduction_has_enough(reduction);
    *batch = (Batch){.words = BUFFER_COUNT(reduction->words, uint64_t)};
    return !has_enough;
}

static void expand(Job *job, const Rules *rules, Packed form, Reduction *reduction) {
    ListScan scan;
    list_scan_open(job, &scan, rules->list_program, rules->origin, list_unpack(form));
    scan.is_unordered = true;
    scan.visit = end_option;
    scan.context = &(Batch){.words = BUFFER_COUNT(reduction->words, uint64_t)};
    scan.leaves = reduction;
    list_scan_from(&scan, 0);
}

// `expand` reads only the program, which is constant.
static const Rules *lend(Job *helper, const Rules *rules) {
    return rules;
}

static bool misses_form(ListScan *scan) {
    const Reduction *leaves = scan->leaves;
    Packed wanted = *(const Packed *)scan->context;
    for (size_t i = 0; i < leaves->open.count; i++) {
        Packed leaf = reduction_words(leaves, BUFFER_ITEMS(leaves->forms, Form)[i]);
        if (leaf.length == wanted.length &&
            memcmp(leaf.words, wanted.words, leaf.length * sizeof *leaf.words) == 0)
            return false;
    }
    reduction_drop_sum(scan->leaves);
    return true;
}

static void refuse_circle(Job *job, const Rules *rules, Packed form, Packed next, size_t moves) {
    Reduction leaves = reduction_create(job, false);
    ListScan scan;
    list_scan_open(job, &scan, rules->list_program, rules->origin, list_unpack(form));
    scan.is_unordered = true;
    scan.visit = misses_form;
    scan.context = &next;
    scan.leaves = &leaves;
    list_scan_from(&scan, 0);
    fail_recurrence(job, rules->origin, list_text(job, scan.piece), scan.rule->index, moves);
}

const Game game_custom_lists = {
    CUSTOM_DESCRIPTION,
    .limits = "A list has up to 10,000 items, and a search visits as many lists as time and memory allow.",
    .piece_kind = PIECE_BYTES,
    .place = place,
    .next = lists_next,
    .leaves = lists_leaves,
    .describe = lists_describe,
    .show_piece = show_piece,
    .propose = lists_propose,
    .slowest = lists_slowest,
    .search = &(
        const SearchHints){.reduce = reduce, .expand = expand, .refuse_circle = refuse_circle, .lend = lend},
};
