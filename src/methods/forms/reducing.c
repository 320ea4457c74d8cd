#include "reducing.h"

enum { DRAINED_WORDS = 1 << 12 };

void search_refuse(Job *job, const char *what, uint64_t limit) {
    job_fail(
        job, (Fault){.code = ERROR_TOO_LARGE, .reason = "search_size", .limit = limit},
        "No formula gives this answer, and a search would need more than %llu %s. Try a smaller position.",
        (unsigned long long)limit, what);
}

void search_admit(Job *job, const Rules *rules, Piece piece) {
    const SearchHints *hints = rules->game->search;
    JobMark mark = job_mark(job);
    if (hints && hints->shortest_play &&
        !int_below(hints->shortest_play(job, rules, piece), MAX_SEARCH_MOVES))
        search_refuse(job, "moves in a row", MAX_SEARCH_MOVES);
    job_rewind(job, mark);
}

void reduce_pieces(Job *job, const Rules *rules, Pieces pieces, Reduction *reduction) {
    const Game *game = rules->game;
    for (size_t i = 0; i < pieces.count; i++) {
        Piece piece = pieces_get(pieces, i);
        if (game->search && game->search->reduce)
            game->search->reduce(job, rules, piece, reduction);
        else
            reduction_add_form(reduction, piece_pack(reduction->words, game->piece_kind, piece));
    }
}

static Piece unpack_to_search(Job *job, const Rules *rules, Packed form) {
    Piece piece = piece_unpack(job, rules->game->piece_kind, form);
    if (rules->game->count && !int_below(piece_count(job, rules, piece), MAX_SEARCH_MOVES))
        search_refuse(job, "moves of one piece", MAX_SEARCH_MOVES);
    return piece;
}

static void reduce_by_moves(Job *job, const Rules *rules, Piece piece, Reduction *reduction, Drain drain) {
    for (Move move = {0}; piece_next(job, rules, piece, &move);) {
        JobMark mark = job_mark(job);
        reduce_pieces(job, rules, rules->game->leaves(job, rules, piece, &move), reduction);
        reduction_end_sum(reduction);
        if (drain.empty && BUFFER_COUNT(reduction->words, uint64_t) >= DRAINED_WORDS)
            drain.empty(job, drain.context);
        job_rewind(job, mark);
    }
}

void reduce_options_draining(Job *job, const Rules *rules, Packed form, Reduction *reduction, Drain drain) {
    JobMark mark = job_mark(job);
    if (rules_have_own_forms(rules)) {
        form.words = job_copy(job, form.words, form.length, sizeof *form.words);
        rules->game->search->expand(job, rules, form, reduction);
    } else {
        reduce_by_moves(job, rules, unpack_to_search(job, rules, form), reduction, drain);
    }
    job_rewind(job, mark);
    if (BUFFER_COUNT(reduction->words, uint64_t) > INT32_MAX)
        search_refuse(job, "words of options", INT32_MAX);
    if (drain.empty)
        drain.empty(job, drain.context);
}

void reduce_options(Job *job, const Rules *rules, Packed form, Reduction *reduction) {
    reduce_options_draining(job, rules, form, reduction, (Drain){0});
}

uint32_t form_weight(const Rules *rules, Packed form) {
    const SearchHints *hints = rules->game->search;
    return hints && hints->weigh         ? hints->weigh(form)
           : rules_have_own_forms(rules) ? (uint32_t)form.length
                                         : 0;
}

void reduction_cut(Reduction *reduction, size_t sum_count, size_t form_count, size_t word_count) {
    reduction->sums->size = sum_count * sizeof(FormSum);
    reduction->forms->size = form_count * sizeof(Form);
    reduction->words->size = word_count * sizeof(uint64_t);
    reduction->open = (FormSum){.first = (uint32_t)form_count};
}

static FormLength length_by_moves(Job *job, const Rules *rules, Piece piece) {
    FormLength length = FORM_ENDED;
    for (Move move = {0}; piece_next(job, rules, piece, &move); length = FORM_STAR) {
        Pieces leaves = rules->game->leaves(job, rules, piece, &move);
        for (size_t i = 0; i < leaves.count; i++)
            if (piece_has_move(job, rules, pieces_get(leaves, i)))
                return FORM_LONGER;
    }
    return length;
}

static bool has_form(void *reduction) {
    return ((const Reduction *)reduction)->forms->size > 0;
}

// A game that weighs its forms drops what has no move and merges equal moves, so only the lightest can be *.
static FormLength length_by_options(Job *job, const Rules *rules, Packed words) {
    if (rules->game->search->weigh && form_weight(rules, words) > 1)
        return FORM_LONGER;
    Reduction options = reduction_create(job, false);
    options.has_enough = has_form;
    options.context = &options;
    reduce_options(job, rules, words, &options);
    return options.sums->size == 0 ? FORM_ENDED : options.forms->size == 0 ? FORM_STAR : FORM_LONGER;
}

FormLength form_length(Job *job, const Rules *rules, Packed words) {
    JobMark mark = job_mark(job);
    FormLength length = rules_have_own_forms(rules)
                            ? length_by_options(job, rules, words)
                            : length_by_moves(job, rules, unpack_to_search(job, rules, words));
    job_rewind(job, mark);
    return length;
}
