#include "workshop.h"

static void open_bindings(Job *job, Binding *bindings, size_t count) {
    for (size_t i = 0; i < count; i++)
        bindings[i].lease = lease_open(job, &bindings[i].key, 0);
}

static void *create(Job *job, const void *context) {
    const Rules *rules = context;
    const Program *program = rules->program;
    Workshop *workshop = JOB_NEW(job, Workshop);
    workshop->rules = rules;
    workshop->program = program;
    for (size_t i = 0; i < 2; i++)
        workshop->lists[i] = lists_create(job, program);
    workshop->windows = program->has_straight_rule ? windows_create(job) : NULL;
    workshop->streaks = program->has_straight_rule ? streaks_create(job) : NULL;
    workshop->stamps = buffer_create(job);
    open_bindings(job, workshop->memos, SOUGHT_KINDS);
    open_bindings(job, workshop->sieves, SOUGHT_KINDS);
    open_bindings(job, workshop->periods, PERIOD_BINDINGS);
    open_bindings(job, workshop->proofs, SOUGHT_KINDS);
    open_bindings(job, workshop->hits, SOUGHT_KINDS);
    workshop->last_period = workshop->periods;
    return workshop;
}

Workshop *workshop_of(Job *job, const Rules *rules) {
    Workshop *kept = job_kept(job, rules->id);
    return kept ? kept : job_keep(job, rules->id, create, rules);
}

typedef struct {
    const Rules *rules;
    Workshop *workshop;
} Opening;

static void open_apart(Job *job, void *context) {
    Opening *opening = context;
    opening->workshop = create(job, opening->rules);
}

Workshop *workshop_apart(Job *job, const Rules *rules) {
    Opening opening = {rules};
    bool was_apart = job->is_apart;
    job->is_apart = true;
    bool is_open = job_try(job, open_apart, &opening);
    job->is_apart = was_apart;
    if (!is_open)
        job_fail_again(job);
    return opening.workshop;
}

Lease *workshop_bind(const Workshop *workshop, Binding *binding, TableKind kind, Sought sought,
                     const Tuple *state) {
    if (binding->key.name[0] &&
        (!state || (binding->key.sought == sought && tuple_equal(state, &binding->key.state))))
        return binding->lease;
    memcpy(binding->key.name, "written", sizeof binding->key.name);
    binding->key.rules = workshop->program->digest;
    binding->key.kind = kind;
    binding->key.sought = sought;
    binding->key.state = state ? *state : (Tuple){0};
    size_t unused = (MAX_WIDTH - workshop->program->width) * sizeof *state->at;
    lease_rekey(binding->lease, &binding->key, sizeof binding->key - unused);
    lease_peek(binding->lease);
    return binding->lease;
}

void workshop_scan(Job *job, const Workshop *workshop, Sought sought, Scan *scan) {
    scan_open(job, scan, workshop->program, workshop->rules->origin, workshop->lists[sought != SEEK_VALUES]);
}
