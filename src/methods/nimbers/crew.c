// Several threads on one question. Helpers ask the same question as the job that they help, and all that
// passes between them is findings, so no answer depends on them.
//
// They keep out of one another's way much as in Weill's ABDADA. Each marks the forms that it is busy with. A
// trial that has got through its first options will probably need them all, so it puts a marked one off until
// the end. Earlier than that, the marked option may well end the trial, and the thread joins in there.
#include "frames.h"

enum {
    MARK_BITS = 10,
    SHARED_FRAMES = 64, // those nearest the question; play may go on for millions more
    OPTIONS_BEFORE_PARTING = 3,
    WORK_BETWEEN_MEETINGS = 100000,
    WORK_BETWEEN_FORKS = 1000000, // a thread costs a few hundredths of this to start
};

struct Crew {
    const Rules *rules;
    const Findings *findings;
    Buffer *words; // of the form that the question is about
    uint32_t asked;
    _Atomic uint64_t marks[1 << MARK_BITS]; // hashes of forms; a wrong or a lost one only costs time
};

// ---- Marks

static _Atomic uint64_t *place_of_mark(const NimberSearch *search, uint64_t hash) {
    return &search->crew->marks[hash >> (64 - MARK_BITS)];
}

static uint64_t hash_of(const NimberSearch *search, Form form) {
    return findings_hash(reduction_words(&search->stack, form));
}

static bool is_marked(const NimberSearch *search, uint64_t hash) {
    return atomic_load_explicit(place_of_mark(search, hash), memory_order_relaxed) == hash;
}

void crew_mark(NimberSearch *search, Frame *frame, bool is_busy) {
    uint64_t hash = hash_of(search, frame->form);
    frame->is_marked = is_busy;
    if (is_marked(search, hash) != is_busy)
        atomic_store_explicit(place_of_mark(search, hash), is_busy ? hash : 0, memory_order_relaxed);
}

bool crew_puts_off(NimberSearch *search, Frame *frame, Form form) {
    Option *option = BUFFER_ITEMS(search->options, Option) + frame->option;
    size_t later = BUFFER_COUNT(search->options, Option) - frame->option - 1;
    bool needs_all =
        frame->option - frame->first_option >= OPTIONS_BEFORE_PARTING || frame->trial == SMALL_NIMBERS;
    if (!needs_all || later <= frame->put_off || !is_marked(search, hash_of(search, form)))
        return false;
    Option taken = *option;
    memmove(option, option + 1, later * sizeof *option);
    option[later] = taken;
    frame->put_off++;
    return true;
}

// ---- Helpers

static void unmark_all(void *context) {
    NimberSearch *search = context;
    for (size_t depth = 0; depth < BUFFER_COUNT(search->frames, Frame); depth++)
        if (frame_at(search, depth)->is_marked)
            crew_mark(search, frame_at(search, depth), false);
}

static void help(Job *job, void *context) {
    Crew *crew = context;
    NimberSearch *search = JOB_NEW(job, NimberSearch);
    const Game *game = crew->rules->game;
    *search = nimber_search_create(job, game->compile ? game->search->lend(job, crew->rules) : crew->rules);
    findings_borrow(search->findings, crew->findings);
    search->crew = crew;
    search->is_in_crew = true;
    job_defer(job, unmark_all, search);
    buffer_append(search->stack.words, crew->words->data, crew->words->size);
    search_ask(search, (Form){.length = (uint32_t)BUFFER_COUNT(crew->words, uint64_t)}, crew->asked);
}

static void post_question(Job *job, void *context) {
    NimberSearch *search = context;
    if (!search->crew) {
        Crew *crew = JOB_NEW(job, Crew);
        crew->rules = search->rules;
        crew->findings = search->findings;
        crew->words = buffer_create(job);
        search->crew = crew;
    }
    Packed form = reduction_words(&search->stack, frame_at(search, 0)->form);
    search->crew->words->size = 0;
    buffer_append(search->crew->words, form.words, form.length * sizeof *form.words);
    search->crew->asked = frame_at(search, 0)->asked;
}

// ---- Meetings

// Swaps what is known of the open forms with the table. Returns how many frames are still of use.
static size_t compare_notes(NimberSearch *search) {
    size_t count = BUFFER_COUNT(search->frames, Frame);
    for (size_t depth = 0; depth < count && depth < SHARED_FRAMES; depth++) {
        Frame *frame = frame_at(search, depth);
        Packed form = reduction_words(&search->stack, frame->form);
        Knowledge stored = findings_get(search->findings, form);
        frame->knowledge = knowledge_joined(frame->knowledge, stored);
        if (frame->knowledge != stored)
            findings_put(search->findings, form, frame->knowledge, search->effort - frame->effort);
        if (knowledge_decides(frame->knowledge, frame->asked) ||
            knowledge_decides(frame->knowledge, frame->trial))
            return depth + 1;
        crew_mark(search, frame, true);
        frame->has_lasted = true;
        search->next_meeting += WORK_PER_LOOKUP * (int64_t)form.length; // long forms make meetings dear
    }
    return count;
}

// Which fault is met first must depend on the rules alone. And compiled rules may hold their job's leases.
static bool can_have_helpers(const Rules *rules) {
    const Game *game = rules->game;
    return !rules->facts.may_fault && (!game->compile || (game->search && game->search->lend));
}

void crew_begin(NimberSearch *search) {
    int64_t work = job_work(search->job);
    search->next_fork = work + WORK_BETWEEN_FORKS;
    search->next_meeting = can_have_helpers(search->rules) ? work + WORK_BETWEEN_MEETINGS : INT64_MAX;
}

size_t crew_meet(NimberSearch *search) {
    Job *job = search->job;
    search->next_meeting = job_work(job) + WORK_BETWEEN_MEETINGS;
    if (job_work(job) >= search->next_fork && job_can_fork(job)) {
        search->next_fork = job_work(job) + WORK_BETWEEN_FORKS;
        // Without the memory for a crew, the search goes on alone.
        search->is_in_crew = search->is_in_crew || job_try(job, post_question, search);
        if (search->is_in_crew)
            job_fork(job, help, search->crew);
    }
    return search->is_in_crew ? compare_notes(search) : BUFFER_COUNT(search->frames, Frame);
}

void crew_end(NimberSearch *search) {
    if (search->is_in_crew)
        job_join(search->job);
    search->is_in_crew = false;
}
