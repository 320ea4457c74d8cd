// One of the piece's first moves shifts it by some step. The pieces that lie x such steps further on are then
// surveyed, for every x that the line could need. If a move is legal for all of them, and takes each further
// along, the line is at least as long as the range of x allows.
#include "horizon.h"

#include "rules/survey.h"

#include "grundy/bits.h"

enum {
    MOVES_TRIED = 4,  // of each rule
    TURNS_TRIED = 64, // of each loop
    MAX_WOBBLE = 256, // how far a move of varying length, such as n - popcount(n), may go
    MAX_WORK = 1 << 16,
    BOX_EFFORT = 1 << 18,
    BOX_MARGIN = 16,
};

typedef struct {
    Tuple step;
    int64_t most_steps; // that one move may take
} Course;

typedef struct {
    const Workshop *workshop;
    const Tuple *piece;
    Sought sought;
    const Rule *rule; // in which any move will do; NULL if it must be each piece's first move
} Lookout;

typedef struct {
    Survey survey;
    const Lookout *lookout;
    const Course *course;
    bool goes_on;
} Voyage;

static bool keeps_course(const Voyage *voyage, size_t axis, Span coordinate) {
    const Survey *survey = &voyage->survey;
    Span shift = span_bounds(&survey->scope, span_minus(coordinate, survey->spans[axis]));
    Wide one = voyage->course->step.at[axis], most = one * voyage->course->most_steps;
    return shift.least >= wide_min(one, most) && shift.most <= wide_max(one, most);
}

static bool read_within_work(Survey *survey, const Expression *expression, bool is_condition, Span *span) {
    survey->is_over |= survey->work > MAX_WORK;
    return !survey->is_over && survey_read(survey, expression, is_condition, span);
}

// A search goes on with a move's first piece, and a search for winners only if there is no other.
static void arrive(Survey *survey, const Rule *rule) {
    Voyage *voyage = (Voyage *)survey;
    const Lookout *lookout = voyage->lookout;
    size_t width = lookout->workshop->program->width;
    bool is_move = survey->doubts == 0, is_none = false, has_course = false, is_on_course = true;
    for (size_t row = 0; row < rule->leaf_count * width; row++) {
        Span coordinate = {0};
        is_move &= read_within_work(survey, rule->result[row], false, &coordinate);
        Span bounds = span_bounds(&survey->scope, coordinate);
        is_move &= bounds.least >= 0;
        is_none |= bounds.most < 0;
        is_on_course = (is_on_course || row % width == 0) && keeps_course(voyage, row % width, coordinate);
        has_course |= row % width == width - 1 && is_on_course && (lookout->rule || row < width);
    }
    bool is_followed =
        lookout->rule || (!survey->met_trouble && (rule->leaf_count == 1 || lookout->sought == SEEK_VALUES));
    voyage->goes_on = is_move && has_course && is_followed;
    survey->is_over |= voyage->goes_on || rule->term_count > 0 || !(lookout->rule || is_none);
}

// Whether the piece can go on along the course until this many moves have been made.
static bool goes_on(Job *job, const Lookout *lookout, const Course *course, size_t moves) {
    const Program *program = lookout->workshop->program;
    Voyage voyage = {{TURNS_TRIED, TURNS_TRIED, read_within_work, arrive}, lookout, course};
    Survey *survey = &voyage.survey;
    survey_open(job, survey);
    span_begin(&survey->scope, 0, (int64_t)(moves - 1) * course->most_steps);
    for (size_t axis = 0; axis < program->width; axis++) {
        Span coordinate = span_line(course->step.at[axis], lookout->piece->at[axis]);
        Span bounds = span_bounds(&survey->scope, coordinate);
        if (bounds.least < 0 || bounds.most > INT64_MAX)
            return false;
        span_assign(&survey->scope, axis, coordinate);
    }
    for (const Rule *rule = program->rules; rule < program->rules + program->rule_count; rule++)
        if (!lookout->rule || rule == lookout->rule)
            survey_walk(survey, rule);
    return voyage.goes_on;
}

static Tuple step_to(const Tuple *option, const Tuple *piece) {
    Tuple step;
    for (size_t axis = 0; axis < MAX_WIDTH; axis++)
        step.at[axis] = option->at[axis] - piece->at[axis];
    return step;
}

static bool never_ends(Job *job, const Lookout *lookout, const Tuple *step) {
    size_t moving_axes = 0;
    Course wobbly = {.most_steps = MAX_WOBBLE};
    for (size_t axis = 0; axis < MAX_WIDTH; axis++) {
        wobbly.step.at[axis] = (step->at[axis] > 0) - (step->at[axis] < 0);
        moving_axes += step->at[axis] != 0;
    }
    return moving_axes > 0 && (goes_on(job, lookout, &(Course){*step, 1}, memo_most_pieces()) ||
                               (moving_axes == 1 && goes_on(job, lookout, &wobbly, memo_most_pieces())));
}

typedef struct {
    Lookout lookout;
    bool is_too_far, recurs, has_option;
    Tuple option; // the first
} Sighting;

static void try_rules(Job *job, void *context) {
    Sighting *sighting = context;
    Lookout *lookout = &sighting->lookout;
    const Program *program = lookout->workshop->program;
    Scan scan;
    workshop_scan(job, lookout->workshop, SEEK_VALUES, &scan);
    scan.work_limit = MAX_WORK;
    for (lookout->rule = program->rules; lookout->rule < program->rules + program->rule_count;
         lookout->rule++) {
        scan.rule_end = lookout->rule->index + 1;
        scan_start(&scan, lookout->piece, lookout->rule->index);
        for (size_t tried = 0; tried < MOVES_TRIED && lookout->rule->leaf_count > 0 && scan_next(&scan);) {
            for (size_t move = 0; move < scan.count && tried < MOVES_TRIED; move++, tried++) {
                for (size_t leaf = 0; leaf < lookout->rule->leaf_count; leaf++) {
                    Tuple option = scan_leaf(&scan, move, leaf), step = step_to(&option, lookout->piece);
                    sighting->option = sighting->has_option ? sighting->option : option;
                    sighting->has_option = true;
                    sighting->recurs |= tuple_equal(&option, lookout->piece);
                    sighting->is_too_far = sighting->is_too_far || never_ends(job, lookout, &step);
                }
            }
        }
    }
}

// No line need be long where play fills a box: it steps down one axis, from each of those pieces down the
// next, and so on. The box stays clear of 0, where rules often make exceptions.
static void try_box(Job *job, void *context) {
    Sighting *sighting = context;
    const Program *program = sighting->lookout.workshop->program;
    const Tuple *piece = sighting->lookout.piece;
    Tuple low = *piece;
    double whole = 1, filled = 1;
    for (size_t axis = 0; axis < program->width; axis++)
        whole *= (double)piece->at[axis] + 1;
    for (size_t axis = 0; axis < program->width && whole > (double)memo_most_pieces(); axis++) {
        low.at[axis] = piece->at[axis] / BOX_MARGIN + 1;
        if (low.at[axis] > piece->at[axis] || !program_steps_down(job, program, &low, piece, axis))
            low.at[axis] = piece->at[axis];
        filled *= (double)(piece->at[axis] - low.at[axis]) + 1;
    }
    sighting->is_too_far = filled > (double)memo_most_pieces();
}

// A fault among the first moves says more than a refusal would, so it is left for the search to report.
static bool look_out(Job *job, Sighting *sighting) {
    return job_attempt(job, ANY_EFFORT, DECLINE_BAD_RULE, try_rules, sighting) == WORK_DONE &&
           !sighting->recurs;
}

// The first move may lead to a state from which the line starts.
bool horizon_is_too_far(Job *job, const Workshop *workshop, const Tuple *piece) {
    Sighting sighting = {{workshop, piece}}, next = {{workshop, &sighting.option}};
    JobMark mark = job_mark(job);
    bool is_sound = look_out(job, &sighting);
    if (is_sound && !sighting.is_too_far && workshop->program->width > 1) {
        sighting.is_too_far = sighting.has_option && look_out(job, &next) && next.is_too_far;
        if (!sighting.is_too_far)
            job_within(job, BOX_EFFORT, try_box, &sighting);
    }
    job_rewind(job, mark);
    return is_sound && sighting.is_too_far;
}

Stretch horizon_first_moves(Job *job, const Workshop *workshop, Sought sought, const Tuple *piece) {
    JobMark mark = job_mark(job);
    Scan scan;
    workshop_scan(job, workshop, sought, &scan);
    scan_start(&scan, piece, 0);
    Stretch run = {.start = scan_next(&scan) && scan_leaf_count(&scan) > 0 ? scan_leaf(&scan, 0, 0) : *piece};
    job_rewind(job, mark);
    run.step = step_to(&run.start, piece);
    Lookout lookout = {workshop, piece, sought};
    if (never_ends(job, &lookout, &run.step))
        run.count = memo_most_pieces();
    else if (!tuple_equal(&run.start, piece))
        for (size_t more = (size_t)1 << bits_highest(memo_most_pieces()); more > 0; more /= 2)
            run.count += goes_on(job, &lookout, &(Course){run.step, 1}, run.count + more) ? more : 0;
    return run;
}
