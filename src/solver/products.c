// A position in the misère quotient of its game. Elements have no inverses, so the product of all the pieces
// but one is made from those before it and those after it.
#include "misere.h"

static bool are_same_rules(const Rules *a, const Rules *b) {
    return a->game == b->game && a->key_size == b->key_size && memcmp(a->key, b->key, a->key_size) == 0;
}

const Rules *products_rules(Job *job, const Position *position) {
    const Rules *rules = NULL;
    for (const Part *part = position->parts; part < position->parts + position->part_count; part++) {
        const Rules *own = part->rules->standard;
        if (!part_has_move(job, part))
            continue;
        if (!game_has_quotients(own->game) || own->table_axes != 1 || (rules && !are_same_rules(rules, own)))
            return NULL;
        rules = own;
        // The empty heap is the identity.
        for (size_t i = 0; own->program && i < part->pieces.count; i++)
            if (int_is(part->pieces.numbers[i], 0) && piece_has_move(job, own, pieces_get(part->pieces, i)))
                return NULL;
    }
    return rules;
}

Int products_largest(Job *job, const Position *position) {
    Int largest = int_of(0);
    for (const Part *part = position->parts; part < position->parts + position->part_count; part++) {
        job_charge(job, 2 * part->pieces.count);
        for (size_t i = 0;
             part->rules->table_axes == 1 && game_has_quotients(part->rules->game) && i < part->pieces.count;
             i++)
            if (int_less(largest, part->pieces.numbers[i]) &&
                piece_has_move(job, part->rules, pieces_get(part->pieces, i)))
                largest = part->pieces.numbers[i];
    }
    return largest;
}

static const SequenceTable *table_of_elements(Job *job, const Quotient *quotient) {
    size_t count = quotient->period ? quotient->preperiod + quotient->period : quotient->heap_count;
    SequenceTable *table = job_alloc(job, 1, sizeof(SequenceTable) + count * sizeof(Element));
    *table = (SequenceTable){.count = count, .preperiod = quotient->preperiod, .period = quotient->period};
    job_charge(job, count / 4);
    memcpy(table->values, quotient->elements, count * sizeof(Element));
    return table;
}

void products_decide(Job *job, Analysis *analysis, const Rules *rules, Quotient quotient) {
    const Position *position = analysis->position;
    size_t count = position_size(position);
    Products *products = JOB_ZEROS(job, Products, count), *next = products;
    Element total = 0;
    for (const Part *part = position->parts; part < position->parts + position->part_count; part++) {
        bool is_of_rules = are_same_rules(rules, part->rules->standard);
        for (size_t i = 0; i < part->pieces.count; i++, next++) {
            job_charge(job, 20);
            // Any other piece has no move, and is the identity.
            if (is_of_rules && quotient_covers(&quotient, part->pieces.numbers[i]))
                next->own = quotient_element(job, &quotient, part->pieces.numbers[i]);
            next->rest = total;
            total = quotient_times(&quotient, total, next->own);
        }
    }
    for (Element later = 0; count-- > 0; later = quotient_times(&quotient, later, products[count].own))
        products[count].rest = quotient_times(&quotient, products[count].rest, later);
    analysis->basis = BASIS_QUOTIENT;
    analysis->quotient = quotient;
    analysis->elements = table_of_elements(job, &quotient);
    analysis->products = products;
    analysis->verdict = quotient.losing[total] ? VERDICT_LOSE : VERDICT_WIN;
}

Element products_after(Job *job, const Analysis *analysis, const Play *play) {
    const Quotient *quotient = &analysis->quotient;
    Element total = analysis->products[analysis_index(analysis, play->place)].rest;
    Pieces leaves = play_leaves(job, analysis->position, play);
    for (size_t i = 0; i < leaves.count; i++)
        total = quotient_times(quotient, total, quotient_element(job, quotient, leaves.numbers[i]));
    return total;
}

typedef struct {
    const Quotient *quotient;
    Element rest;
} Beside;

static bool leaves_a_loss(const void *context, Element first, Element second, Element third) {
    const Beside *beside = context;
    const Quotient *quotient = beside->quotient;
    return quotient->losing[quotient_times(quotient, quotient_times(quotient, beside->rest, first),
                                           quotient_times(quotient, second, third))];
}

void products_list_winning(Job *job, const Analysis *analysis, Place place, Ranks *ranks) {
    const Rules *rules = position_rules(analysis->position, place);
    Piece heap = position_piece(analysis->position, place);
    if (!piece_has_move(job, rules, heap))
        return;
    Beside *beside = JOB_NEW(job, Beside);
    *beside = (Beside){&analysis->quotient, analysis->products[analysis_index(analysis, place)].rest};
    rules->misere->hits(job, rules, heap,
                        (Aim){analysis->elements, .accepts = leaves_a_loss, .context = beside}, ranks);
}
