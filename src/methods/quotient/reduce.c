// From a monoid that tells who wins to the least one that tells the same.
#include "study.h"

static const uint32_t NONE = UINT32_MAX;

// The states in classes. Each array has room for an entry a state.
typedef struct {
    size_t size, class_count;
    uint32_t *class_of, *next_class_of;
    uint32_t *first_member, *next_member;
    uint32_t *part_into; // by the class that a state is taken to: the latest new class of such states
} Partition;

// Parts the states of a class that `action` takes into different classes. False if there are none.
static bool split(Study *study, Partition *partition, const uint32_t *action) {
    study_charge(study, 6 * partition->size);
    uint32_t *class_of = partition->class_of;
    size_t old_count = partition->class_count;
    memset(partition->first_member, 0xFF, old_count * sizeof(uint32_t));
    memset(partition->part_into, 0, old_count * sizeof(uint32_t));
    for (uint32_t state = 0; state < partition->size; state++) {
        partition->next_member[state] = partition->first_member[class_of[state]];
        partition->first_member[class_of[state]] = state;
    }
    uint32_t count = 0;
    for (size_t old = 0; old < old_count; old++) {
        uint32_t count_before = count;
        for (uint32_t state = partition->first_member[old]; state != NONE;
             state = partition->next_member[state]) {
            uint32_t *part_plus_one = &partition->part_into[class_of[action[state]]];
            if (*part_plus_one <= count_before)
                *part_plus_one = ++count;
            partition->next_class_of[state] = *part_plus_one - 1;
        }
    }
    partition->class_of = partition->next_class_of;
    partition->next_class_of = class_of;
    partition->class_count = count;
    return count > old_count;
}

// Splits by adding 1, 2, 4, … copies of a heap, until no number of them splits a class.
static void split_by_copies(Study *study, Partition *partition, const uint32_t *action) {
    JobMark mark = job_mark(study->job);
    while (split(study, partition, action)) {
        uint32_t *twice = JOB_ARRAY(study->job, uint32_t, partition->size);
        for (size_t state = 0; state < partition->size; state++)
            twice[state] = action[action[state]];
        action = twice;
    }
    job_rewind(study->job, mark);
}

// Sums commute, so classes that one heap cannot split stay so when another splits them: each has one turn.
static Partition partition_of(Study *study, const Machine *machine) {
    Job *job = study->job;
    Partition partition = {.size = machine->size,
                           .class_count = 1,
                           .class_of = JOB_ARRAY(job, uint32_t, machine->size),
                           .next_class_of = JOB_ARRAY(job, uint32_t, machine->size),
                           .first_member = JOB_ARRAY(job, uint32_t, machine->size),
                           .next_member = JOB_ARRAY(job, uint32_t, machine->size),
                           .part_into = JOB_ARRAY(job, uint32_t, machine->size)};
    for (size_t state = 0; state < machine->size; state++) {
        partition.class_of[state] = machine->losing[state];
        if (machine->losing[state])
            partition.class_count = 2;
    }
    for (size_t heap = 0; heap < machine->heap_count; heap++)
        if (machine->actions[heap])
            split_by_copies(study, &partition, machine->actions[heap]);
    return partition;
}

// The row of a single heap comes from its action, and any other from two earlier rows.
static void fill_product(Study *study, const Machine *machine, const Element *element_of,
                         const uint32_t *first_states, Guess *guess) {
    size_t order = BUFFER_COUNT(guess->losing, bool);
    const Link *least = BUFFER_ITEMS(guess->least, Link);
    Element *product = buffer_refill(guess->product, order * order, sizeof(Element));
    for (size_t other = 0; other < order; other++)
        product[other] = (Element)other;
    for (size_t element = 1; element < order; element++) {
        study_charge(study, order);
        Link link = least[element];
        Element *row = product + element * order;
        const Element *by_rest = product + link.rest * order,
                      *by_heap = product + element_of[machine->states[link.heap]] * order;
        if (link.rest == 0)
            for (size_t other = 0; other < order; other++)
                row[other] = element_of[machine->actions[link.heap][first_states[other]]];
        else
            for (size_t other = 0; other < order; other++)
                row[other] = by_heap[by_rest[other]];
    }
}

size_t machine_order(Study *study, const Machine *machine) {
    return partition_of(study, machine).class_count;
}

void machine_reduce(Study *study, const Machine *machine, Guess *guess) {
    Job *job = study->job;
    Partition partition = partition_of(study, machine);
    size_t order = partition.class_count, count = 0;
    if (order > MAX_GUESS_ORDER)
        study_give_up(study);
    bool *losing = buffer_refill(guess->losing, order, sizeof(bool));
    Link *least = buffer_refill(guess->least, order, sizeof(Link));
    Element *element_of = JOB_ARRAY(job, Element, machine->size);
    uint32_t *first_states = JOB_ARRAY(job, uint32_t, order), *numbers = JOB_ZEROS(job, uint32_t, order);
    for (uint32_t state = 0; state < machine->size; state++) {
        uint32_t *element_plus_one = &numbers[partition.class_of[state]];
        if (*element_plus_one > 0) {
            element_of[state] = (Element)(*element_plus_one - 1);
            continue;
        }
        element_of[state] = (Element)count;
        first_states[count] = state;
        losing[count] = machine->losing[state];
        least[count] =
            (Link){.rest = element_of[machine->least[state].rest], .heap = machine->least[state].heap};
        *element_plus_one = (uint32_t)++count;
    }
    Element *elements = buffer_refill(guess->elements, machine->heap_count, sizeof(Element));
    for (size_t heap = 0; heap < machine->heap_count; heap++)
        elements[heap] = element_of[machine->states[heap]];
    fill_product(study, machine, element_of, first_states, guess);
}
