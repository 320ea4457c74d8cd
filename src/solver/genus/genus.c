// The genus of a position: from the values of the pieces that are known to be tame, and a search of the
// others.
#include "search.h"

#include "../misere.h"

#include "methods/forms/reducing.h"

#include "grundy/questions.h"
#include "grundy/text.h"

static void refuse_cycles(Job *job, const Position *position) {
    FOR_EACH_PLACE (place, position) {
        const Part *part = &position->parts[place.part];
        if (!piece_can_cycle(job, part->rules, position_piece(position, place)))
            continue;
        const char *pointer =
            text_format(job, "/%s/%zu", part->rules->game->position_fields[0].name, place.index);
        job_fail(
            job,
            (Fault){
                .code = ERROR_BAD_FIELD, .reason = "no_genus", .within = part->origin, .pointer = pointer},
            "Play from this position can go round a cycle, and only a game that must end has a genus. /solve "
            "with "
            "\"misere\": true says who wins.");
    }
}

// The pieces whose game has a theorem that says they are tame.
typedef struct {
    IntTotal grundy;
    bool any, any_firm;
    bool *by_part;
} TamePieces;

static bool has_temper(const Rules *rules) {
    return rules->facts.tameness != NOT_TAME || rules->misere->temper;
}

static TamePieces value_tame_pieces(Job *job, const Position *position) {
    TamePieces tame = {.grundy = int_total_create(job),
                       .by_part = JOB_ZEROS(job, bool, position->part_count)};
    FOR_EACH_PLACE (place, position) {
        const Rules *rules = position_rules(position, place), *standard = rules->standard;
        Piece piece = position_piece(position, place);
        JobMark mark = job_mark(job);
        if (!has_temper(standard))
            continue;
        Value value = piece_value(job, rules, piece);
        if (value.kind != VALUE_FINITE)
            job_fail(job,
                     (Fault){.code = ERROR_TOO_LARGE,
                             .reason = "unknown_value",
                             .pointer = position->parts[place.part].origin},
                     "The genus needs a Grundy value that is out of reach. The limits of %s: %s",
                     rules->game->name, table_limit_fill_in(job, rules->game->limits));
        int_total_xor(&tame.grundy, value.grundy);
        tame.any = tame.by_part[place.part] = true;
        tame.any_firm |= standard->misere->temper
                             ? standard->misere->temper(job, standard, piece) == TEMPER_FIRM
                             : !int_below(value.grundy, 2);
        job_rewind(job, mark);
    }
    return tame;
}

typedef struct {
    const Position *position;
    const bool *is_tame_part;
    GenusSearch search;
    Buffer *forms; // uint32_t, of the parts that have been added
    bool adds_tame_parts;
    Genus genus;
    bool is_tame;
} Searching;

static void add_parts_and_search(Job *job, void *context) {
    Searching *searching = context;
    const Position *position = searching->position;
    Catalog *catalog = &searching->search.catalog;
    for (const Part *part = position->parts; part < position->parts + position->part_count; part++) {
        if (searching->is_tame_part[part - position->parts] != searching->adds_tame_parts)
            continue;
        part_raise_faults(job, part);
        for (size_t i = 0; i < part->pieces.count; i++)
            search_admit(job, part->rules->standard, pieces_get(part->pieces, i));
        catalog_number_pieces(job, catalog, part->rules, catalog_slot(job, catalog, part->rules),
                              part->pieces, searching->forms);
    }
    State state = state_after((State){.groups = &(Group){0}}, (FormList){0},
                              form_list_sort(job, searching->forms, 0), buffer_create(job));
    searching->genus = genus_search(job, &searching->search, state, &searching->is_tame);
}

static void search_parts(Job *job, Searching *searching, bool tame_parts) {
    searching->adds_tame_parts = tame_parts;
    if (job_try(job, add_parts_and_search, searching))
        return;
    Error error = job->error;
    bool out_of_memory = error.code == ERROR_TOO_LARGE && error.scope == SCOPE_MEMORY;
    if (error.code != ERROR_TIME_LIMIT && !out_of_memory)
        job_fail_again(job);
    job_fail(job,
             (Fault){.code = error.code, .reason = error.reason, .limit = error.limit, .scope = error.scope},
             "No formula gives this position's genus, and the search for it passed the server's %s. It would "
             "start "
             "afresh if asked again, so try a smaller position.",
             out_of_memory ? "memory budget" : "time limit");
}

Genus position_genus(Job *job, const Position *position) {
    refuse_cycles(job, position);
    TamePieces tame = value_tame_pieces(job, position);
    Searching searching = {.position = position,
                           .is_tame_part = tame.by_part,
                           .search = genus_search_create(job),
                           .forms = buffer_create(job)};
    search_parts(job, &searching, false);
    // Beside a wild game, tame ones of one genus need not act alike.
    if (!searching.is_tame && tame.any)
        search_parts(job, &searching, true);
    if (!searching.is_tame)
        return searching.genus;

    Int grundy = int_xor(job, searching.genus.grundy, int_total_nim_sum(job, &tame.grundy));
    bool is_firm = tame.any_firm || int_equal(searching.genus.grundy, searching.genus.exponents[0]);
    Int exponents[] = {int_xor(job, grundy, int_of(!is_firm)), int_xor(job, grundy, int_of(2)), grundy};
    return (Genus){grundy, job_copy(job, exponents, 3, sizeof(Int)), is_firm ? 2 : 3};
}

const char *genus_text(Job *job, Genus genus) {
    const char *text = text_format(job, "%s^", int_text(job, genus.grundy));
    for (const Int *exponent = genus.exponents; exponent < genus.exponents + genus.count; exponent++)
        text = text_format(job, int_below(*exponent, 10) ? "%s%s" : "%s(%s)", text, int_text(job, *exponent));
    return text;
}
