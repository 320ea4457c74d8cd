// Joins positions to the two searches, and keeps what they find between positions.
#include "search.h"

#include "grundy/analysis.h"
#include "grundy/piece.h"

typedef struct Search {
    Catalog catalog;
    Forward forward;
    Backward backward;
    Buffer *option, *state;
} Search;

struct SearchRoot {
    Search *search;
    const Position *position;
    uint32_t *slots; // by part
    State state;
    bool has_cycles;
};

Search *search_create(Job *job) {
    Search *search = JOB_NEW(job, Search);
    *search = (Search){.catalog = catalog_create(job),
                       .forward = forward_create(job),
                       .backward = backward_create(job),
                       .option = buffer_create(job),
                       .state = buffer_create(job)};
    return search;
}

static void search_clear(Search *search) {
    catalog_clear(&search->catalog);
    forward_clear(&search->forward);
    backward_clear(&search->backward);
}

// A step that fails leaves the search half done, and perhaps holding all the memory, so it is forgotten.
static void run_step(Job *job, Search *search, void (*step)(Job *, void *), void *context) {
    if (job_try(job, step, context))
        return;
    search_clear(search);
    Error error = job->error;
    bool out_of_memory = error.code == ERROR_TOO_LARGE && strcmp(error.reason, "memory") == 0;
    if (error.code == ERROR_TIME_LIMIT || out_of_memory)
        job_fail(job, (Fault){.code = error.code, .reason = error.reason, .limit = error.limit},
                 "Misère play has a formula only for Nim. The search for this position passed the server's "
                 "%s; try a smaller one.",
                 out_of_memory ? "memory budget" : "time limit");
    job_fail_again(job);
}

// In a game on heaps, even the move that takes most may leave too long a way down.
static void refuse_if_too_deep(Job *job, Rules *rules, Piece piece) {
    if (!rules->game->sequence || int_below(piece.at[0], MAX_SEARCH_PIECES) ||
        !piece_has_move(job, rules, piece))
        return;
    Walk walk = {.rules = rules, .piece = piece};
    walk_to(job, &walk, int_plus(job, piece_count(job, rules, piece), -1));
    Int taken = int_sub(job, piece.at[0], rules->game->leaves(job, rules, piece, &walk.move).numbers[0]);
    if (!int_below(int_div(job, piece.at[0], taken), MAX_SEARCH_PIECES))
        catalog_refuse(job, "different components", MAX_SEARCH_PIECES);
}

static uint32_t vetted_piece(Job *job, Catalog *catalog, Rules *rules, uint32_t slot, Piece piece) {
    if (rules->game->vet)
        rules->game->vet(job, rules, piece);
    uint32_t number = catalog_piece(job, catalog, slot, piece);
    refuse_if_too_deep(job, rules, piece);
    return number;
}

static uint32_t find_solved(const Backward *backward, State state) {
    return interner_find(&backward->states, state.groups, state.count * sizeof(Group));
}

static void solve_all_pieces(Job *job, Search *search, Rules *rules) {
    Pieces pieces = rules->game->all_pieces(job, rules);
    uint32_t slot = catalog_slot(job, &search->catalog, rules);
    backward_clear(&search->backward);
    for (size_t i = 0; i < pieces.count; i++) {
        if (!piece_can_cycle(job, rules, pieces_get(pieces, i)))
            continue;
        Group alone = {.piece = vetted_piece(job, &search->catalog, rules, slot, pieces_get(pieces, i)),
                       .copies = 1};
        state_intern(job, &search->backward.states, (State){.groups = &alone, .count = 1});
    }
    backward_solve(job, &search->backward, &search->catalog);
}

static void solve_backward(Job *job, const SearchRoot *root) {
    Search *search = root->search;
    Rules *rules = root->position->parts[0].rules;
    // A second single piece suggests many more, and all of them together cost about as much as one.
    bool is_single = root->position->part_count == 1 && position_size(root->position) == 1;
    if (is_single && search->backward.states.count > 0 && rules->game->all_pieces) {
        solve_all_pieces(job, search, rules);
        return;
    }
    backward_clear(&search->backward);
    state_intern(job, &search->backward.states, root->state);
    backward_solve(job, &search->backward, &search->catalog);
}

static void begin(Job *job, void *context) {
    SearchRoot *root = context;
    const Position *position = root->position;
    Search *search = root->search;
    root->slots = JOB_ARRAY(job, uint32_t, position->part_count);
    for (size_t i = 0; i < position->part_count; i++)
        root->slots[i] = catalog_slot(job, &search->catalog, position->parts[i].rules);
    uint32_t *pieces = JOB_ARRAY(job, uint32_t, position_size(position));
    size_t count = 0;
    FOR_EACH_PLACE (place, position) {
        pieces[count++] = vetted_piece(job, &search->catalog, position_rules(position, place),
                                       root->slots[place.part], position_piece(position, place));
    }
    root->state = state_create(job, pieces, count);
    root->has_cycles = position_can_cycle(job, position);
    if (root->has_cycles && find_solved(&search->backward, root->state) == INTERNER_ABSENT)
        solve_backward(job, root);
}

SearchRoot *search_begin(Job *job, const Position *position) {
    SearchRoot *root = JOB_NEW(job, SearchRoot);
    *root = (SearchRoot){.search = position->search ? position->search : search_create(job),
                         .position = position};
    // What earlier positions left must not use up this one's limits.
    if (root->search->forward.states.count > MAX_SEARCH_POSITIONS / 2 ||
        root->search->catalog.pieces.count > MAX_SEARCH_PIECES / 2)
        search_clear(root->search);
    run_step(job, root->search, begin, root);
    return root;
}

bool search_has_cycles(const SearchRoot *root) {
    return root->has_cycles;
}

typedef struct {
    const SearchRoot *root;
    const Play *play;
    Outcome outcome;
} Question;

static void answer(Job *job, void *context) {
    Question *question = context;
    const SearchRoot *root = question->root;
    Search *search = root->search;
    uint32_t moved = PIECE_ENDED;
    Option option = {0};
    if (question->play) {
        uint32_t slot = root->slots[question->play->place.part];
        moved =
            catalog_piece(job, &search->catalog, slot, position_piece(root->position, question->play->place));
        search->option->size = 0;
        catalog_append_option(job, &search->catalog, slot, play_leaves(job, root->position, question->play),
                              search->option);
        option = options_pop(
            &(Options){.buffer = search->option, .end = (uint32_t)BUFFER_COUNT(search->option, uint32_t)});
    }
    job_charge(job, 4 * root->state.count);
    State state = state_after(root->state, moved, option, search->state);
    if (root->has_cycles)
        question->outcome =
            BUFFER_ITEMS(search->backward.outcomes, Outcome)[find_solved(&search->backward, state)];
    else
        question->outcome.verdict = forward_verdict(job, &search->forward, &search->catalog, state);
}

Outcome search_outcome(Job *job, SearchRoot *root, const Play *play) {
    Question question = {.root = root, .play = play};
    run_step(job, root->search, answer, &question);
    return question.outcome;
}

typedef struct {
    Search *search;
    Rules *rules;
} Preparation;

static void prepare(Job *job, void *context) {
    const Preparation *preparation = context;
    solve_all_pieces(job, preparation->search, preparation->rules);
}

void search_prepare_all_pieces(Job *job, Search *search, Rules *rules) {
    run_step(job, search, prepare, &(Preparation){.search = search, .rules = rules});
}
