// A position's analysis: made by the plan, and shown in an answer.
#include "grundy/analysis.h"

#include "distance.h"
#include "plan.h"

Analysis analysis_create_with(Job *job, const Position *position, Omit omit, Extras extras) {
    Analysis analysis = {.position = position,
                         .omit = omit,
                         .extras = extras,
                         .first_of_part = JOB_ARRAY(job, size_t, position->part_count)};
    for (size_t i = 0, count = 0; i < position->part_count; count += position->parts[i++].pieces.count)
        analysis.first_of_part[i] = count;
    plan_decide(job, &analysis);
    bool may_be_over = analysis.verdict == (position->misere ? VERDICT_WIN : VERDICT_LOSE);
    analysis.game_over = may_be_over && !position_has_move(job, position);
    if (extras.distance)
        analysis.distances = distances_create(job, &analysis);
    return analysis;
}

Datum analysis_grundy(const Analysis *analysis) {
    return analysis->basis == BASIS_VALUES && !analysis->omit.values ? value_datum(analysis->total)
                                                                     : datum_null();
}

const char *analysis_grundy_note(const Analysis *analysis) {
    if (analysis->position->misere)
        return "Grundy values do not decide misère play.";
    if (analysis->omit.values)
        return "The request omits the values.";
    if (analysis->total.kind == VALUE_INFINITE)
        return "Play can go on for ever, so the value is infinite.";
    return "The value is beyond the table and no formula gives it; the verdict and the move are still exact.";
}

static Datum part_grundy(Job *job, const Analysis *analysis, size_t part) {
    IntTotal total = int_total_create(job);
    for (size_t i = 0; i < analysis->position->parts[part].pieces.count; i++) {
        Value value = analysis_value(analysis, (Place){part, i});
        if (value.kind != VALUE_FINITE)
            return datum_null();
        int_total_xor(&total, value.grundy);
    }
    return datum_int(int_total_nim_sum(job, &total));
}

Datum analysis_grundy_values(Job *job, const Analysis *analysis) {
    const Position *position = analysis->position;
    if (analysis->basis != BASIS_VALUES || analysis->omit.values)
        return datum_null();
    if (position->is_sum) {
        Datum list = datum_list(job, position->part_count);
        for (size_t i = 0; i < list.count; i++)
            list.items[i] = part_grundy(job, analysis, i);
        return list;
    }
    const Part *part = position->parts;
    if (part->rules->game->value_terms)
        return part->rules->game->value_terms(job, part->rules, pieces_get(part->pieces, 0));
    Datum list = datum_list(job, part->pieces.count);
    for (size_t i = 0; i < list.count; i++)
        list.items[i] = value_datum(analysis->values[i]);
    return list;
}
