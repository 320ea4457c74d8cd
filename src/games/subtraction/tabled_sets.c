// Sets whose values come from a table: lists, and the named sets.
#include "set.h"

#include "grundy/kernels.h"
#include "grundy/order.h"

#include <stdlib.h>
#include <string.h>

enum { NAMED_MEMBERS = 12, LONGEST_TABLED_RUN = 10000, FIRST_PRIME_BOUND = 1 << 12 };

// ---- What they share

static Int tabled_value(Job *job, const Set *set, Int heap) {
    const SequenceTable *table = sequence_require(job, set->sequence, heap);
    return int_of(table->values[sequence_reduce(job, table, heap)]);
}

typedef struct {
    const uint32_t *members;
    size_t count;
} Takes;

// The members up to `bound`, or up to the table limit if that is lower.
static Takes takes_within(Job *job, const Set *set, size_t bound) {
    Buffer *known = set->small_members;
    bound = size_min(bound, table_limit_in_32_bits());
    size_t count = (size_t)set->form->count(job, set, int_of((int64_t)bound)).word;
    for (size_t rank = BUFFER_COUNT(known, uint32_t); rank < count; rank++) {
        job_charge(job, 10);
        Int member;
        set->form->member(job, set, int_of((int64_t)rank), &member);
        *BUFFER_PUSH(known, uint32_t) = (uint32_t)member.word;
    }
    return (Takes){.members = BUFFER_ITEMS(known, uint32_t), .count = count};
}

static void add_reaching(Job *job, const Set *set, const SequenceTable *table, size_t heap, Int target,
                         Ranks *ranks) {
    if (!sequence_may_make(table, target))
        return;
    Takes takes = takes_within(job, set, heap);
    job_charge(job, 2 * takes.count);
    for (size_t rank = 0; rank < takes.count; rank++) {
        if (sequence_at(table, heap - takes.members[rank]) != target.word)
            continue;
        ranks_add(job, ranks, int_of((int64_t)rank));
        if (ranks_satisfied(ranks))
            return;
    }
}

static void tabled_reaching(Job *job, const Set *set, Int heap, Int target, Ranks *ranks) {
    add_reaching(job, set, sequence_require(job, set->sequence, heap), (size_t)heap.word, target, ranks);
}

static size_t extend_by_members(Job *job, const void *set, uint16_t *values, size_t from, size_t to) {
    Takes takes = takes_within(job, (const Set *)set, to - 1);
    return subtraction_extend(job, takes.members, takes.count, values, from, to);
}

// ---- Lists

static bool list_member(Job *job, const Set *set, Int rank, Int *member) {
    if (!int_below(rank, set->list.count))
        return false;
    *member = set->list.members[rank.word];
    return true;
}

// The sequence knows nothing of members past the table limit, so it holds only for heaps below them.
static void check_within_small_members(Job *job, const Set *set, Int heap) {
    size_t limit = table_limit_in_32_bits();
    if (set->list.small_count < set->list.count && !int_less(heap, set->list.members[set->list.small_count]))
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "heap", .limit = limit},
                 "A heap of %s needs a proved period, and the member %s puts any proof past the table limit "
                 "of %zu. "
                 "A set given as {\"min\", \"max\"} or {\"powers_of\"} has no such limit.%s",
                 int_brief(job, heap), int_brief(job, set->list.members[set->list.small_count]), limit,
                 table_limit_advice(limit));
}

static Int list_value(Job *job, const Set *set, Int heap) {
    check_within_small_members(job, set, heap);
    return tabled_value(job, set, heap);
}

static size_t list_reach(const Set *set) {
    return set->list.small_count > 0 ? (size_t)set->list.members[set->list.small_count - 1].word : 0;
}

static void list_reaching(Job *job, const Set *set, Int heap, Int target, Ranks *ranks) {
    check_within_small_members(job, set, heap);
    const SequenceTable *table = sequence_require(job, set->sequence, heap);
    size_t reach = list_reach(set), size = (size_t)heap.word;
    if (heap.big) // a smaller heap whose options have the same values
        size = sequence_reduce(job, table, int_plus(job, heap, -(int64_t)reach)) + reach;
    add_reaching(job, set, table, size, target, ranks);
}

static const char *list_name(Job *job, const Set *set) {
    const char *members = "";
    for (size_t i = 0; i < set->list.count && i < NAMED_MEMBERS; i++)
        members =
            text_format(job, "%s%s%s", members, i > 0 ? ", " : "", int_brief(job, set->list.members[i]));
    return text_format(job, "the set {%s%s}", members, set->list.count > NAMED_MEMBERS ? ", …" : "");
}

static SequenceSource list_source(Job *job, const Set *set) {
    static const char prefix[] = "subtraction list";
    size_t size = sizeof prefix + set->list.small_count * sizeof(uint32_t);
    char *key = memcpy(job_alloc(job, size, 1), prefix, sizeof prefix);
    for (size_t i = 0; i < set->list.small_count; i++)
        memcpy(key + sizeof prefix + i * sizeof(uint32_t), &(uint32_t){(uint32_t)set->list.members[i].word},
               sizeof(uint32_t));
    return (SequenceSource){.key = key,
                            .key_size = size,
                            .extend = extend_by_members,
                            .rules = set,
                            .proof = PROOF_WINDOW,
                            .reach = list_reach(set)};
}

void set_from_list(Job *job, Set *set, Datum members) {
    static const SetForm form = {
        .member = list_member,
        .count = set_count_by_search,
        .value = list_value,
        .reaching = list_reaching,
        .name = list_name,
    };
    job_charge(job, 100 * (size_t)members.count);
    Int *sorted = datum_as_ints(job, members);
    qsort(sorted, members.count, sizeof(Int), int_order);
    size_t count = 0, small_count = 0;
    for (size_t i = 0; i < members.count; i++) {
        if (i > 0 && int_equal(sorted[i], sorted[count - 1]))
            continue;
        small_count += int_below(sorted[i], table_limit_in_32_bits() + 1);
        sorted[count++] = sorted[i];
    }
    // A long run has values that are slow to tabulate, or too large to.
    if (count > LONGEST_TABLED_RUN &&
        int_is(int_sub(job, sorted[count - 1], sorted[0]), (int64_t)count - 1)) {
        set_from_range(job, set, sorted[0], sorted[count - 1]);
        return;
    }
    set->form = &form;
    set->small_members = buffer_create_sized(job, (members.count + 1) * sizeof(uint32_t));
    set->list.members = sorted;
    set->list.count = count;
    set->list.small_count = small_count;
    SequenceSource source = list_source(job, set);
    set->sequence = sequence_open(job, source);
    if (small_count == count) {
        set->base = (Rules){.key = source.key, .key_size = source.key_size, .facts.values = set->sequence};
        heaps_open_winners(job, &set->base, source.reach);
    }
    set->base.facts.largest_number = source.reach;
}

// ---- Named sets

static bool fibonacci_member(Job *job, const Set *set, Int rank, Int *member) {
    enum { RANKS_IN_A_WORD = 90 };
    if (rank.word >= RANKS_IN_A_WORD) {
        job_charge(job, (uint64_t)rank.word);
        mpz_ptr number = int_scratch(job, int_of(0));
        mpz_fib_ui(number, (unsigned long)rank.word + 2);
        *member = int_from_mpz(job, number);
        return true;
    }
    int64_t previous = 1, current = 1;
    for (int64_t i = 0; i < rank.word; i++) {
        current += previous;
        previous = current - previous;
    }
    *member = int_of(current);
    return true;
}

static const char *fibonacci_name(Job *job, const Set *set) {
    return "the Fibonacci numbers";
}

static bool squares_member(Job *job, const Set *set, Int rank, Int *member) {
    Int root = int_plus(job, rank, 1);
    *member = int_mul(job, root, root);
    return true;
}

static Int squares_count(Job *job, const Set *set, Int bound) {
    return int_sqrt(job, bound);
}

static const char *squares_name(Job *job, const Set *set) {
    return "the squares";
}

typedef struct {
    size_t bound, count;
    uint32_t primes[];
} PrimeList;

static bool primes_cover(const void *list, void *rank) {
    return *(size_t *)rank < ((const PrimeList *)list)->count;
}

// The list goes up to four times this, for the first prime past the largest heap and for a search that
// overshoots it.
static size_t primes_limit(void) {
    return size_min(table_limit(), HIGHEST_TABLE_LIMIT / 4);
}

static void primes_double(Job *job, Lease *lease, const void *shorter, void *rank) {
    size_t count, bound = shorter ? 2 * ((const PrimeList *)shorter)->bound : FIRST_PRIME_BOUND;
    if (shorter && bound / 2 >= 4 * primes_limit())
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "heap", .limit = primes_limit()},
                 "With the primes as the set, heaps and takes are limited to %zu.%s", primes_limit(),
                 table_limit_advice(primes_limit()));
    const uint32_t *primes = primes_below(job, bound, &count);
    size_t size = sizeof(PrimeList) + count * sizeof *primes;
    PrimeList *list = lease_draft(job, lease, size);
    *list = (PrimeList){.bound = bound, .count = count};
    memcpy(list->primes, primes, count * sizeof *primes);
    lease_publish(lease, size, bound);
}

static bool primes_member(Job *job, const Set *set, Int rank, Int *member) {
    size_t index = (size_t)rank.word;
    const PrimeList *list = lease_require(
        job, set->primes, (Need){.covers = primes_cover, .grow = primes_double, .context = &index});
    *member = int_of(list->primes[index]);
    return true;
}

static const char *primes_name(Job *job, const Set *set) {
    return "the primes";
}

static size_t extend_by_primes(Job *job, const void *rules, uint16_t *values, size_t from, size_t to) {
    return primes_extend(job, values, from, to);
}

enum { FIBONACCI, SQUARES, PRIMES };

const char *const set_names[] = {[FIBONACCI] = "fibonacci", [SQUARES] = "squares", [PRIMES] = "primes", NULL};

void set_from_name(Job *job, Set *set, const char *name) {
    static const SetForm forms[] = {
        [FIBONACCI] = {fibonacci_member, set_count_by_search, tabled_value, tabled_reaching,
                       .name = fibonacci_name},
        [SQUARES] = {squares_member, squares_count, tabled_value, tabled_reaching, .name = squares_name},
        [PRIMES] = {primes_member, set_count_by_search, tabled_value, tabled_reaching, .name = primes_name},
    };
    static const char prime_list_key[] = "prime numbers";
    size_t which = FIBONACCI;
    while (which < PRIMES && strcmp(set_names[which], name) != 0)
        which++;
    set->form = &forms[which];
    set->small_members = buffer_create(job);
    if (which == PRIMES)
        set->primes = lease_open(job, prime_list_key, sizeof prime_list_key);
    set->base.key = text_format(job, "subtraction %s", name);
    set->base.key_size = strlen(set->base.key);
    set->sequence = sequence_open(
        job, (SequenceSource){.key = set->base.key,
                              .key_size = set->base.key_size,
                              .extend = which == PRIMES ? extend_by_primes : extend_by_members,
                              .rules = set,
                              .last_heap = which == PRIMES ? primes_limit() : table_limit_in_32_bits()});
    set->base.facts.values = set->sequence;
}
