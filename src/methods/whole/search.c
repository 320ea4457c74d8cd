// Turns a position into a state, and hands it to the forward search or, if play can cycle, the backward one.
// The distance of one heap alone comes from a table.
// What they find is kept for the next position, since those of a batch or a table have much in common. The
// forward search also has an archive in the cache.
#include "search.h"

#include "methods/forms/reducing.h"
#include "methods/takes/table.h"

#include "grundy/sequence.h"

typedef struct WholeSearch {
    Catalog catalog;
    Forward forward; // its objective is that of the whole search
    Backward backward;
    LoneHeaps lone_heaps;
    bool is_paused;          // the last failure was only for want of effort
    Buffer *removed, *added; // uint32_t: the forms that a move changes
    Buffer *state;
} WholeSearch;

struct WholeRoot {
    WholeSearch *search;
    const Position *position;
    uint32_t *slots; // by part
    State state;
    bool has_cycles, is_cold;
    // For one heap in a table: the table of its takes, or else NULL for the search's lone heaps.
    bool is_tabled;
    Place lone;
    const uint32_t *take_table;
};

WholeSearch *whole_search_create(Job *job) {
    WholeSearch *search = JOB_NEW(job, WholeSearch);
    *search = (WholeSearch){.catalog = catalog_create(job),
                            .forward = forward_create(job),
                            .backward = backward_create(job),
                            .lone_heaps = lone_heaps_create(job),
                            .removed = buffer_create(job),
                            .added = buffer_create(job),
                            .state = buffer_create(job)};
    return search;
}

static void forget_all(WholeSearch *search) {
    catalog_clear(&search->catalog);
    forward_clear(&search->forward);
    backward_clear(&search->backward);
    lone_heaps_clear(&search->lone_heaps);
}

// Earlier findings are dropped if they answer another question, or would use up this position's limits.
static void aim(WholeSearch *search, Objective objective) {
    Objective last = search->forward.objective;
    if (last.misere != objective.misere || last.distance != objective.distance ||
        search->forward.states.count > MAX_SEARCH_POSITIONS / 2 ||
        search->catalog.forms.count > MAX_SEARCH_FORMS / 2)
        forget_all(search);
    search->forward.objective = objective;
}

// A step that fails leaves the search half done, and perhaps holding all the memory, so it is forgotten.
static void run_step(Job *job, WholeSearch *search, void (*step)(Job *, void *), void *context) {
    if (job_try(job, step, context))
        return;
    forget_all(search);
    Error error = job->error;
    bool out_of_memory = error.code == ERROR_TOO_LARGE && error.scope == SCOPE_MEMORY;
    Fault fault = {.code = error.code, .reason = error.reason, .limit = error.limit, .scope = error.scope};
    const char *passed = out_of_memory ? "memory budget" : "time limit";
    bool for_distance = search->forward.objective.distance;
    if ((error.code == ERROR_TIME_LIMIT && !error.resumable) || out_of_memory)
        job_fail(
            job, fault, "No formula %s, and the search for it passed the server's %s. Try a smaller one%s.",
            for_distance ? "gives the distance of this position" : "decides this position under misère play",
            passed, for_distance ? ", or leave out \"distance\"" : "");
    if (for_distance && error.code == ERROR_TOO_LARGE && error.scope == SCOPE_WORK)
        job_fail(job, fault,
                 "The distance is out of reach; the rest may be answered without \"distance\". %s",
                 error.detail);
    job_fail_again(job);
}

// Adds the numbers of the forms of pieces from which a search starts to `search->added`.
static void admit_pieces(Job *job, WholeSearch *search, const Rules *rules, uint32_t slot, Pieces pieces) {
    for (size_t i = 0; i < pieces.count; i++) {
        search_admit(job, rules->standard, pieces_get(pieces, i));
        catalog_number_pieces(job, &search->catalog, rules, slot, piece_alone(pieces_get(pieces, i)),
                              search->added);
    }
}

static State state_of_added(Job *job, WholeSearch *search) {
    return state_after((State){.groups = &(Group){0}}, (FormList){0}, form_list_sort(job, search->added, 0),
                       search->state);
}

static uint32_t find_solved(const Backward *backward, State state) {
    return interner_find(&backward->states, state.groups, state.count * sizeof(Group));
}

static void solve_single_pieces(Job *job, WholeSearch *search, const Rules *rules) {
    Pieces pieces = rules->game->tables->nodes(job, rules);
    uint32_t slot = catalog_slot(job, &search->catalog, rules);
    backward_clear(&search->backward);
    for (size_t i = 0; i < pieces.count; i++) {
        if (!piece_can_cycle(job, rules, pieces_get(pieces, i)))
            continue;
        search->added->size = 0;
        admit_pieces(job, search, rules, slot, piece_alone(pieces_get(pieces, i)));
        state_intern(job, &search->backward.states, state_of_added(job, search));
    }
    backward_solve(job, &search->backward, &search->catalog, search->forward.objective.misere);
}

static void solve_backward(Job *job, const WholeRoot *root) {
    WholeSearch *search = root->search;
    // A backward search from one token covers much of its graph. So when a second position of one token
    // follows, as in a batch, all such positions are solved together.
    bool is_single = root->position->part_count == 1 && position_size(root->position) == 1;
    if (is_single && search->backward.states.count > 0) {
        solve_single_pieces(job, search, root->position->parts[0].rules);
        return;
    }
    backward_clear(&search->backward);
    state_intern(job, &search->backward.states, root->state);
    backward_solve(job, &search->backward, &search->catalog, search->forward.objective.misere);
}

// Whether the position is one heap that a table can hold.
static bool find_lone_heap(Job *job, WholeRoot *root) {
    if (!position_find_lone(job, root->position, &root->lone))
        return false;
    const Rules *rules = position_rules(root->position, root->lone);
    Piece piece = position_piece(root->position, root->lone);
    return rules->game->piece_kind == PIECE_TUPLE && piece_width(piece) == 1 &&
           int_below(piece.at[0], table_limit_in_32_bits() + 1) && !piece_can_cycle(job, rules, piece);
}

static size_t lone_heap_of(const WholeRoot *root) {
    return (size_t)position_piece(root->position, root->lone).at[0].word;
}

static void tabulate_moves(Job *job, void *context) {
    WholeRoot *root = context;
    const Rules *rules = position_rules(root->position, root->lone)->standard;
    root->is_tabled = lone_heaps_solve(job, &root->search->lone_heaps, rules,
                                       root->search->forward.objective.misere, lone_heap_of(root));
}

// A table of takes is cached as far as it gets, so it is no step of the search, and its failures are its own.
static void tabulate(Job *job, WholeRoot *root, bool misere) {
    const Rules *rules = position_rules(root->position, root->lone)->standard;
    if (rules->facts.takes) {
        root->take_table = take_table_require(job, rules, misere, lone_heap_of(root));
        root->is_tabled = true;
    } else {
        run_step(job, root->search, tabulate_moves, root);
    }
}

static Outcome tabled_outcome(Job *job, const WholeRoot *root, const Play *play) {
    int64_t heap = play ? lone_heap_left(job, position_rules(root->position, root->lone),
                                         play_leaves(job, root->position, play))
                        : (int64_t)lone_heap_of(root);
    uint32_t distance = heap == NO_HEAP_LEFT ? 0
                        : root->take_table   ? root->take_table[heap]
                                             : lone_heaps_distance(&root->search->lone_heaps, (size_t)heap);
    return (Outcome){verdict_at_distance(distance, root->search->forward.objective.misere), distance};
}

static void begin(Job *job, void *context) {
    WholeRoot *root = context;
    const Position *position = root->position;
    WholeSearch *search = root->search;
    root->slots = JOB_ARRAY(job, uint32_t, position->part_count);
    search->added->size = 0;
    for (size_t i = 0; i < position->part_count; i++) {
        const Part *part = &position->parts[i];
        root->slots[i] = catalog_slot(job, &search->catalog, part->rules);
        admit_pieces(job, search, part->rules, root->slots[i], part->pieces);
    }
    root->state = state_of_added(job, search);
    root->state.groups = job_copy(job, root->state.groups, root->state.count, sizeof(Group));
    root->has_cycles = position_can_cycle(job, position);
    if (root->has_cycles && find_solved(&search->backward, root->state) == INTERNER_ABSENT)
        solve_backward(job, root);
    // A verdict may need only a few of the positions, but a distance needs all.
    if (!root->has_cycles && search->forward.objective.distance &&
        !forward_has_solved(&search->forward, root->state))
        extent_admit(job, position);
}

WholeRoot *whole_search_begin(Job *job, const Position *position, Objective objective) {
    WholeRoot *root = JOB_NEW(job, WholeRoot);
    *root = (WholeRoot){.search = position->search ? position->search : whole_search_create(job),
                        .position = position};
    aim(root->search, objective);
    if (objective.distance && find_lone_heap(job, root))
        tabulate(job, root, objective.misere);
    if (!root->is_tabled)
        run_step(job, root->search, begin, root);
    return root;
}

bool whole_search_has_cycles(const WholeRoot *root) {
    return root->has_cycles;
}

typedef struct {
    const WholeRoot *root;
    const Play *play;
    Outcome outcome;
} Asking;

static State state_after_play(Job *job, const WholeRoot *root, const Play *play) {
    WholeSearch *search = root->search;
    search->removed->size = search->added->size = 0;
    if (play) {
        const Rules *rules = position_rules(root->position, play->place);
        uint32_t slot = root->slots[play->place.part];
        catalog_number_pieces(job, &search->catalog, rules, slot,
                              piece_alone(position_piece(root->position, play->place)), search->removed);
        catalog_number_pieces(job, &search->catalog, rules, slot, play_leaves(job, root->position, play),
                              search->added);
    }
    job_charge(job, 4 * root->state.count);
    return state_after(root->state, form_list_sort(job, search->removed, 0),
                       form_list_sort(job, search->added, 0), search->state);
}

static void answer(Job *job, void *context) {
    Asking *question = context;
    WholeSearch *search = question->root->search;
    State state = state_after_play(job, question->root, question->play);
    if (!question->root->has_cycles) {
        question->outcome =
            forward_solve(job, &search->forward, &search->catalog, state, !question->root->is_cold);
        return;
    }
    // Equal games do not always get equal forms, so the user's move may lead to a state not met before.
    if (find_solved(&search->backward, state) == INTERNER_ABSENT) {
        state_intern(job, &search->backward.states, state);
        backward_solve(job, &search->backward, &search->catalog, search->forward.objective.misere);
    }
    question->outcome =
        BUFFER_ITEMS(search->backward.outcomes, Outcome)[find_solved(&search->backward, state)];
}

Outcome whole_search_outcome(Job *job, WholeRoot *root, const Play *play) {
    if (root->is_tabled)
        return tabled_outcome(job, root, play);
    Asking question = {.root = root, .play = play};
    run_step(job, root->search, answer, &question);
    root->search->is_paused = question.outcome.verdict == VERDICT_UNKNOWN;
    if (root->search->is_paused)
        job_fail(job, (Fault){.code = ERROR_INTERNAL, .reason = "paused"}, "The search ran out of effort.");
    return question.outcome;
}

bool whole_search_within(Job *job, WholeRoot *root, int64_t effort, bool starts_cold,
                         void (*body)(Job *, void *), void *context) {
    WholeSearch *search = root->search;
    search->forward.effort_left = effort;
    search->is_paused = false;
    root->is_cold = starts_cold;
    bool finished = job_try(job, body, context);
    root->is_cold = false;
    search->forward.effort_left = INT64_MAX;
    if (!finished && !search->is_paused)
        job_fail_again(job);
    return finished;
}

typedef struct {
    WholeSearch *search;
    const Rules *rules;
} Preparation;

static void prepare(Job *job, void *context) {
    const Preparation *preparation = context;
    solve_single_pieces(job, preparation->search, preparation->rules);
}

void whole_search_prepare(Job *job, WholeSearch *search, const Rules *rules, Objective objective) {
    aim(search, objective);
    if (rules->game->cycles)
        run_step(job, search, prepare, &(Preparation){.search = search, .rules = rules});
}
