// What a person can check of a value that a search found: the piece's regions with their values, or else a
// move to each smaller value.
#include "steps.h"

#include "methods/nimbers/nimbers.h"

enum {
    SHOWN_REGIONS = 16,
    SHOWN_MOVES = 8,
    FEW_MOVES = 24, // a larger region that cancels with its twin is not valued just for the explanation
};

static const char *region_clause(Job *job, size_t index, Datum value, size_t twin) {
    if (value.kind != DATUM_NULL)
        return text_format(job, "region %zu has the value %s", index, datum_brief(job, value));
    return twin != NO_TWIN
               ? text_format(job, "region %zu is the same game as region %zu, so the two cancel", index, twin)
               : text_format(job, "region %zu was only compared with the rest", index);
}

static void explain_regions(Job *job, Explanation *explanation, Place place, const Rules *rules,
                            const Piece *regions, size_t count) {
    Value whole = analysis_value(explanation->analysis, place);
    size_t *twins = JOB_ARRAY(job, size_t, count),
           hardest = nimber_pair_regions(job, rules, regions, count, twins);
    Datum shown = datum_list(job, count < SHOWN_REGIONS ? count : SHOWN_REGIONS);
    const char *text = text_format(job, "Play in %s falls into %zu separate regions, whose values add by XOR",
                                   place_name(job, explanation->position, place), count);
    for (size_t i = 0; i < shown.count; i++) {
        bool is_valued = twins[i] == NO_TWIN ? i != hardest || whole.kind == VALUE_FINITE
                                             : int_below(piece_count(job, rules, regions[i]), FEW_MOVES + 1);
        Datum value = is_valued ? value_datum(piece_value(job, rules, regions[i])) : datum_null();
        shown.items[i] =
            RECORD(job, {"region", rules->game->search->show_region(job, rules, regions[i])},
                   {"value", value}, {"twin", twins[i] == NO_TWIN ? datum_null() : datum_size(twins[i])});
        text = text_format(job, "%s%s %s", text, i > 0 ? ";" : ":", region_clause(job, i, value, twins[i]));
    }
    if (count > shown.count)
        text = text_format(job, "%s; %zu more are left out", text, count - shown.count);
    text = text_format(job, "%s. Together they %s the value %s.", text,
                       whole.kind == VALUE_FINITE ? "have" : "do not have", int_brief(job, whole.grundy));
    explanation_add(
        job, explanation, "regions", text,
        datum_join(job, piece_subject(job, explanation, place, position_piece(explanation->position, place)),
                   RECORD(job, {"regions", shown}, {"regions_omitted", datum_size(count - shown.count)})));
}

// The moves are left out with the values, since finding them is as hard.
static void explain_witnesses(Job *job, Explanation *explanation, Place place) {
    const Position *position = explanation->position;
    const Rules *rules = position_rules(position, place);
    Piece piece = position_piece(position, place);
    Value value = analysis_value(explanation->analysis, place);
    const char *where = place_name(job, position, place), *number = int_brief(job, value.grundy);
    size_t wanted = explanation->analysis->omit.values || value.kind != VALUE_FINITE ? 0
                    : int_below(value.grundy, SHOWN_MOVES) ? (size_t)value.grundy.word
                                                           : SHOWN_MOVES;
    Datum moves = datum_list(job, wanted);
    const char *list = "";
    for (size_t i = 0; i < wanted; i++) {
        Play play = {.place = place};
        piece_find_move(job, rules, piece, int_of((int64_t)i), &play.move);
        Datum move = play_describe(job, position, &play, NULL);
        moves.items[i] = RECORD(job, {"move", move}, {"value", datum_size(i)});
        list = text_format(job, "%s %s leaves %zu%s", list, datum_brief(job, move), i,
                           i + 1 < wanted ? ";" : ".");
    }
    const char *text =
        value.kind != VALUE_FINITE
            ? text_format(job, "A search shows that the value of %s is not %s.", where, number)
        : int_is(value.grundy, 0)
            ? text_format(job, "A search shows that no move in %s leaves the value 0, so its own value is 0.",
                          where)
            : text_format(job,
                          "A search shows that %s has a move to every value below %s and none to %s, so that "
                          "is its value.%s",
                          where, number, number, list);
    explanation_add(job, explanation, "searched", text,
                    datum_join(job, piece_subject(job, explanation, place, piece),
                               RECORD(job, {"moves", moves},
                                      {"ruled_out", value.kind == VALUE_FINITE ? datum_null()
                                                                               : datum_int(value.grundy)})));
}

void explain_by_search(Job *job, Explanation *explanation, Place place) {
    const Rules *rules = position_rules(explanation->position, place);
    Buffer *regions = buffer_create(job);
    const SearchHints *hints = rules->game->search;
    if (hints && hints->regions)
        hints->regions(job, rules, position_piece(explanation->position, place), regions);
    if (hints && BUFFER_COUNT(regions, Piece) > 1)
        explain_regions(job, explanation, place, rules, BUFFER_ITEMS(regions, Piece),
                        BUFFER_COUNT(regions, Piece));
    else
        explain_witnesses(job, explanation, place);
}
