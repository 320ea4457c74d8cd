// The moves of a list, as the solver asks for them.
#include "lists.h"

#include "rules/span.h"

#include "grundy/order.h"
#include "grundy/text.h"

// A Move is a row of numbers, of which those that do not fit are its payload: its rule plus 1; where each run
// but the last ends; and the value of each loop, which for each(…) is a length and the items.

static bool ends_freely(const Slot *slot) {
    return slot->kind == SLOT_RUN && !slot->is_last_run;
}

static void note_move(const ListScan *scan, Buffer *numbers) {
    const Rule *rule = scan->rule;
    numbers->size = 0;
    *BUFFER_PUSH(numbers, int64_t) = (int64_t)rule->index + 1;
    for (size_t i = 0; i < rule->slot_count; i++)
        if (ends_freely(&rule->slots[i]))
            *BUFFER_PUSH(numbers, int64_t) = scan->at[i + 1];
    for (const Clause *loop = rule_first_written(rule); loop <= rule_inner(rule); loop++) {
        List items = clause_is_each(loop) ? scan->lists[loop->variable] : (List){0};
        if (clause_is_loop(loop))
            *BUFFER_PUSH(numbers, int64_t) =
                clause_is_each(loop) ? items.count : scan->scope.variables[loop->variable];
        for (size_t i = 0; i < items.count; i++)
            *BUFFER_PUSH(numbers, int64_t) = list_item(items, i);
    }
}

static Move move_of_numbers(Job *job, const Buffer *numbers) {
    size_t count = BUFFER_COUNT(numbers, int64_t), more = count - size_min(count, MOVE_WIDTH);
    Int *payload = more > 0 ? JOB_ARRAY(job, Int, more) : NULL;
    Move move = {.payload = piece_of(payload, more)};
    for (size_t i = 0; i < count; i++)
        *(i < MOVE_WIDTH ? &move.at[i] : &payload[i - MOVE_WIDTH]) =
            int_of(BUFFER_ITEMS(numbers, int64_t)[i]);
    return move;
}

static int64_t take_number(const Move *move, size_t *taken) {
    size_t index = (*taken)++;
    return (index < MOVE_WIDTH ? move->at[index] : move->payload.at[index - MOVE_WIDTH]).word;
}

// Pins the scan to the move, and returns its rule.
static const Rule *pin_move(Job *job, ListScan *scan, const Move *move) {
    size_t taken = 0;
    const Rule *rule = &scan->program->rules[take_number(move, &taken) - 1];
    scan->pins_slots = true;
    scan->at[0] = 0;
    for (size_t i = 0; i < rule->slot_count; i++) {
        const Slot *slot = &rule->slots[i];
        scan->at[i + 1] = ends_freely(slot)        ? (uint32_t)take_number(move, &taken)
                          : slot->kind == SLOT_RUN ? scan->piece.count - (uint32_t)slot->items_after
                                                   : scan->at[i] + 1;
    }
    for (const Clause *loop = rule_first_written(rule); loop <= rule_inner(rule); loop++) {
        if (!clause_is_loop(loop))
            continue;
        scan->pinned |= variable_bit(loop->variable);
        int64_t number = scan->scope.variables[loop->variable] = take_number(move, &taken);
        size_t count = clause_is_each(loop) ? (size_t)number : 0;
        int64_t *items = JOB_ARRAY(job, int64_t, count);
        for (size_t i = 0; i < count; i++)
            items[i] = take_number(move, &taken);
        scan->lists[loop->variable] = list_of(items, count);
    }
    return rule;
}

// A scan whose leaves stand alone in the rules' room.
static void open_scan(Job *job, ListScan *scan, const Rules *rules, Piece piece, bool (*visit)(ListScan *),
                      void *context) {
    list_scan_open(job, scan, rules->list_program, rules->origin, list_of_piece(piece));
    scan->visit = visit;
    scan->context = context;
    scan->leaves = custom_of(rules)->lists_left;
    scan->leaves->words->size = scan->leaves->forms->size = 0;
    scan->leaves->open = (FormSum){0};
}

// ---- Stepping

typedef struct {
    Buffer *numbers;
    bool is_at_start; // the move at hand is the one that the step starts from
} Step;

static bool take_step(ListScan *scan) {
    Step *step = scan->context;
    reduction_drop_sum(scan->leaves);
    if (!step->is_at_start)
        note_move(scan, step->numbers);
    bool goes_on = step->is_at_start;
    step->is_at_start = false;
    return goes_on;
}

bool lists_next(Job *job, const Rules *rules, Piece piece, Move *move) {
    Step step = {custom_of(rules)->numbers, move->at[0].word > 0};
    JobMark mark = job_mark(job);
    ListScan scan;
    open_scan(job, &scan, rules, piece, take_step, &step);
    scan.goes_on = true;
    bool is_found = !list_scan_from(&scan, step.is_at_start ? pin_move(job, &scan, move)->index : 0);
    job_rewind(job, mark);
    if (is_found)
        *move = move_of_numbers(job, step.numbers);
    return is_found;
}

// ---- One move

static bool stop(ListScan *scan) {
    return false;
}

// The scan's names and leaves are then those of the move.
static Pieces make_move(Job *job, ListScan *scan, const Rules *rules, Piece piece, const Move *move) {
    open_scan(job, scan, rules, piece, stop, NULL);
    list_scan_rule(scan, pin_move(job, scan, move));
    const Reduction *left = scan->leaves;
    Pieces leaves = pieces_ragged(JOB_ARRAY(job, Piece, left->open.count), left->open.count);
    for (size_t i = 0; i < leaves.count; i++)
        leaves.ragged[i] = piece_of_form(job, reduction_words(left, BUFFER_ITEMS(left->forms, Form)[i]),
                                         piece_is_text(piece));
    return leaves;
}

Pieces lists_leaves(Job *job, const Rules *rules, Piece piece, const Move *move) {
    ListScan scan;
    return make_move(job, &scan, rules, piece, move);
}

Datum lists_describe(Job *job, const Rules *rules, Piece piece, const Move *move) {
    ListScan scan;
    Pieces leaves = make_move(job, &scan, rules, piece, move);
    Datum at = datum_list(job, scan.rule->slot_count);
    for (size_t i = 0; i < at.count; i++)
        at.items[i] = datum_size(scan.at[i]);
    return RECORD(job, {"rule", datum_size(scan.rule->index)}, {"at", at},
                  {"with", turns_show(job, scan.rule, &scan.scope)},
                  {"leaves", pieces_show(job, rules, leaves)});
}

// ---- The slowest move

static Wide sum_of(Job *job, List list) {
    job_charge(job, list.count);
    Wide sum = 0;
    for (size_t i = 0; i < list.count; i++)
        sum += list_item(list, i);
    return sum;
}

typedef struct {
    Buffer *numbers;
    Wide kept; // negative before any move
} Holdout;

static bool try_holding_out(ListScan *scan) {
    Holdout *best = scan->context;
    Wide kept = 0;
    for (size_t i = 0; i < scan->leaves->open.count; i++)
        kept +=
            sum_of(scan->scope.job,
                   list_unpack(reduction_words(scan->leaves, BUFFER_ITEMS(scan->leaves->forms, Form)[i])));
    if (kept > best->kept) {
        best->kept = kept;
        note_move(scan, best->numbers);
    }
    reduction_drop_sum(scan->leaves);
    return true;
}

// The first move that keeps the largest sum of items.
SlowMove lists_slowest(Job *job, const Rules *rules, Piece piece) {
    Holdout best = {custom_of(rules)->numbers, -1};
    ListScan scan;
    open_scan(job, &scan, rules, piece, try_holding_out, &best);
    list_scan_from(&scan, 0);
    return (SlowMove){move_of_numbers(job, best.numbers), int_of(1),
                      int_of_wide(job, sum_of(job, scan.piece) - best.kept)};
}

// ---- A person's move

typedef struct {
    Buffer *found[2];
    size_t count; // 3 stands for any more than 2
} Finds;

static bool note_find(ListScan *scan) {
    Finds *finds = scan->context;
    if (finds->count < 2)
        note_move(scan, finds->found[finds->count]);
    reduction_drop_sum(scan->leaves);
    return ++finds->count <= 2;
}

// Pins what the claim gives, or says why it cannot be for this rule.
static const char *pin_claim(Job *job, ListScan *scan, const Rule *rule, Datum claim) {
    Datum at = datum_get(claim, "at"), with = datum_get(claim, "with");
    scan->pins_slots = at.kind != DATUM_NULL;
    if (scan->pins_slots && at.count != rule->slot_count)
        return text_format(job, "rule %zu has %zu slots, and \"at\" gives the start of each", rule->index,
                           rule->slot_count);
    for (size_t i = 0; i < at.count; i++)
        scan->at[i] =
            int_below(datum_as_int(at.items[i]), MAX_ITEMS + 1) ? (uint32_t)at.items[i].word : UINT32_MAX;
    scan->pinned = 0;
    for (size_t i = 0; i < with.count; i++) {
        const Clause *loop;
        const char *objection = claim_find_loop(job, rule, &with.members[i], &loop);
        if (objection)
            return objection;
        scan->pinned |= variable_bit(loop->variable);
        if (clause_is_each(loop))
            scan->lists[loop->variable] = list_read(job, with.members[i].value);
        else
            scan->scope.variables[loop->variable] = with.members[i].value.word;
    }
    return NULL;
}

// Where the rule, the slots and the loops leave many moves, the caller tells them apart by their leaves.
Proposals lists_propose(Job *job, const Rules *rules, Piece piece, Datum claim) {
    const Program *program = rules->list_program;
    size_t first, end;
    const char *objection = claim_find_rules(job, program, claim, &first, &end);
    Finds finds = {{buffer_create(job), buffer_create(job)}};
    ListScan scan;
    open_scan(job, &scan, rules, piece, note_find, &finds);
    for (size_t rule = first; rule < end && finds.count <= 2; rule++)
        if (!(objection = pin_claim(job, &scan, &program->rules[rule], claim)))
            list_scan_rule(&scan, &program->rules[rule]);
    if (finds.count == 0 && objection && end - first <= 1)
        return proposals_refuse(job, "%s", objection);
    if (finds.count == 0)
        return proposals_refuse(job, "no move of the piece %s fits %s",
                                datum_brief(job, piece_show(job, rules, piece)), datum_brief(job, claim));
    Proposals proposals = {.declined = finds.count > 2 && datum_get(claim, "leaves").kind != DATUM_NULL};
    for (size_t i = 0; i < size_min(finds.count, 2); i++)
        proposals_add(&proposals, move_of_numbers(job, finds.found[i]));
    return proposals;
}
