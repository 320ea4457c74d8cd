// Play ends if every leaf is shorter than its piece, or as long and with a smaller sum. That is seen where a
// leaf has each of the piece's runs at most once. The numbers are surveyed as spans.
#include "list_safety.h"

#include "survey.h"

enum { SURVEY_EFFORT = 1 << 20 };

typedef struct {
    Survey survey;
    const Rule *rule;
    Variables runs;
    bool is_safe;
} Inspection;

// What a leaf has of the piece, and its other items.
typedef struct {
    Variables kept; // runs and names, each once
    size_t count;   // of the items outside runs
    Span added;     // the sum of those that are not kept
} Contents;

static bool is_slot(const Rule *rule, const Expression *item) {
    for (const Slot *slot = rule->slots; slot < rule->slots + rule->slot_count; slot++)
        if (slot->kind == SLOT_NAME && item->op == OP_VARIABLE && slot->number == item->number)
            return true;
    return false;
}

static bool read_contents(Inspection *inspection, const Expression *item, Contents *contents) {
    Variables own = item->variables | item->lists;
    if (item->op == OP_SORTED || item->op == OP_REVERSED)
        return read_contents(inspection, item->operands[0], contents);
    if (item->op == OP_LIST) {
        for (const Expression *const *part = item->arguments; *part; part++)
            if (!read_contents(inspection, *part, contents))
                return false;
        return true;
    }
    if (item->op == OP_LEAST) {
        Contents other = *contents;
        if (!read_contents(inspection, item->operands[0], contents) ||
            !read_contents(inspection, item->operands[1], &other))
            return false;
        Span a = contents->added, b = other.added;
        contents->added = (Span){a.slope, wide_min(a.least, b.least), wide_max(a.most, b.most)};
        return contents->kept == other.kept && contents->count == other.count && a.slope == b.slope;
    }
    bool is_run = item->op == OP_LIST_VARIABLE && own & inspection->runs;
    contents->count += !is_run;
    if ((is_run || is_slot(inspection->rule, item)) && !(contents->kept & own)) {
        contents->kept |= own;
        return true;
    }
    Span span;
    if (!survey_read(&inspection->survey, item, false, &span))
        return false;
    contents->added = span_minus(contents->added, span_minus(span_line(0, 0), span));
    return true;
}

static bool is_smaller(Inspection *inspection, const Expression *leaf) {
    Contents contents = {0};
    if (!read_contents(inspection, leaf, &contents))
        return false;
    const Rule *rule = inspection->rule;
    const SpanScope *scope = &inspection->survey.scope;
    size_t count = 0;
    Span gain = contents.added;
    for (const Slot *slot = rule->slots; slot < rule->slots + rule->slot_count; slot++) {
        count += slot->kind != SLOT_RUN;
        if (slot->kind == SLOT_NUMBER)
            gain = span_minus(gain, span_line(0, slot->number));
        else if (slot->kind == SLOT_NAME && !(contents.kept & variable_bit((size_t)slot->number)))
            gain = span_minus(gain, scope->spans[slot->number]);
    }
    return contents.count < count || (contents.count == count && gain.slope == (int64_t)gain.slope &&
                                      span_bounds(scope, gain).most < 0);
}

static void arrive(Survey *survey, const Rule *rule) {
    Inspection *inspection = (Inspection *)survey;
    for (size_t i = 0; i < rule->leaf_count; i++)
        inspection->is_safe &= is_smaller(inspection, rule->result[i]);
}

// A span follows one number through sums, so each name in turn is that number.
static bool is_safe_by(Job *job, const Rule *rule, const Slot *followed, bool follows_last) {
    Inspection inspection = {{.arrive = arrive, .follows_last = follows_last}, rule, .is_safe = true};
    Survey *survey = &inspection.survey;
    survey_open(job, survey);
    span_begin(&survey->scope, 0, INT64_MAX);
    for (const Slot *slot = rule->slots; slot < rule->slots + rule->slot_count; slot++) {
        if (slot->kind == SLOT_RUN)
            inspection.runs |= variable_bit((size_t)slot->number);
        if (slot->kind == SLOT_NAME)
            span_assign(&survey->scope, (size_t)slot->number,
                        slot == followed ? span_line(1, 0) : (Span){0, 0, INT64_MAX});
    }
    survey_walk(survey, rule);
    return inspection.is_safe && !survey->met_trouble;
}

// Braces may leave too many pieces.
static bool is_safe(Job *job, const Rule *rule) {
    for (const Slot *slot = rule->slots; slot < rule->slots + rule->slot_count && rule->term_count == 0;
         slot++)
        if ((slot->kind == SLOT_NAME || slot == rule->slots) &&
            (is_safe_by(job, rule, slot, false) || is_safe_by(job, rule, slot, true)))
            return true;
    return false;
}

typedef struct {
    const Program *program;
    size_t safe_rules;
} Inquiry;

static void inspect(Job *job, void *context) {
    Inquiry *inquiry = context;
    const Program *program = inquiry->program;
    while (inquiry->safe_rules < program->rule_count && is_safe(job, &program->rules[inquiry->safe_rules]))
        inquiry->safe_rules++;
}

bool lists_are_safe(Job *job, const Program *program) {
    Inquiry inquiry = {program};
    JobMark mark = job_mark(job);
    job_within(job, SURVEY_EFFORT, inspect, &inquiry);
    job_rewind(job, mark);
    return inquiry.safe_rules == program->rule_count;
}
