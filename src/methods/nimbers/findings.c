// Forms differ in length, so the findings stand on shelves: one for forms of 1 word, one for up to 3, then 7,
// and so on. Each shelf is a hash table of its own in the cache, with a few places for a form. While a shelf
// has room, a full bucket spills into the next few: forgetting even one form in a hundred sets off a chain
// reaction where forms have hundreds of options.
//
// A slot is a head and the form's words. A writer makes the head's version odd, writes, and makes it even
// again. A reader who sees the same even head before and after the words has seen one whole finding. Nobody
// waits: a slot that is being written counts as another form's.
#include "findings.h"

#include "grundy/bits.h"
#include "grundy/order.h"

#define XXH_INLINE_ALL
#include <sys/mman.h>
#include <xxhash.h>

enum {
    SHELF_COUNT = 14,
    WAYS = 4, // slots that a form may stand in; on the first shelf they fill one cache line
    MAX_SPILLS = 6,
    CACHE_LINE = 64,
    FIRST_SHELF_SIZE = 4 << 10,
    FAST_GROWTH_ENDS = 1 << 20, // a smaller shelf grows fourfold, a larger one doubles
};

// The fields of a head, from its lowest bit. An empty slot's is 0.
enum { KNOWLEDGE_BITS = 24, LENGTH_BITS = SHELF_COUNT + 1, RANK_BITS = 6 };
enum { LENGTH_SHIFT = KNOWLEDGE_BITS, RANK_SHIFT = LENGTH_SHIFT + LENGTH_BITS };
static const uint64_t VERSION_ONE = (uint64_t)1 << (RANK_SHIFT + RANK_BITS);

typedef _Atomic uint64_t Word;

typedef struct {
    size_t bucket_count; // a power of two
    size_t slot_words;
    Word *slots; // in `room`, aligned to a cache line
    char apart[CACHE_LINE];
    atomic_size_t filled;
    char room[];
} Shelf;

struct Findings {
    Job *job;
    const char *name;
    const void *key;
    size_t key_size;
    Buffer *room;
    size_t budget; // for all the shelves together
    Lease *leases[SHELF_COUNT];
    Shelf *shelves[SHELF_COUNT];
    bool is_full_grown[SHELF_COUNT];
};

static uint64_t field(uint64_t head, unsigned shift, unsigned bits) {
    return head >> shift & (((uint64_t)1 << bits) - 1);
}

// A head's length is one more than its form's, so that a form of no words is not an empty slot.
static bool has_length(uint64_t head, size_t length) {
    return field(head, LENGTH_SHIFT, LENGTH_BITS) == length + 1;
}

static uint64_t rank_of(uint64_t head) {
    return field(head, RANK_SHIFT, RANK_BITS);
}

// The hash needs no secret: forms that collide only displace one another, and no lookup gets long.
static Word *bucket_of(const Shelf *shelf, Packed form) {
    size_t bucket = XXH3_64bits(form.words, form.length * sizeof *form.words) & (shelf->bucket_count - 1);
    return shelf->slots + bucket * WAYS * shelf->slot_words;
}

// The slot's head if it holds the form, else 0.
static uint64_t head_if_holding(const Word *slot, Packed form) {
    uint64_t head = atomic_load_explicit(slot, memory_order_acquire);
    if (!has_length(head, form.length))
        return 0;
    for (size_t i = 0; i < form.length; i++)
        if (atomic_load_explicit(slot + 1 + i, memory_order_acquire) != form.words[i])
            return 0;
    bool is_whole = !(head & VERSION_ONE) && atomic_load_explicit(slot, memory_order_relaxed) == head;
    return is_whole ? head : 0;
}

static inline uint64_t head_in(const Word *bucket, size_t slot_words, Packed form) {
    // The first word picks the slot without a branch that would be hard to predict.
    const Word *slot = bucket;
    for (size_t way = 1; way < WAYS && form.length == 1; way++)
        slot = atomic_load_explicit(bucket + 2 * way + 1, memory_order_relaxed) == form.words[0]
                   ? bucket + 2 * way
                   : slot;
    uint64_t head = form.length == 1 ? head_if_holding(slot, (Packed){form.words, 1}) : 0;
    for (size_t way = 0; form.length != 1 && way < WAYS && !head; way++)
        head = head_if_holding(bucket + way * slot_words, form);
    return head;
}

// A bucket's slots are filled in order.
static inline bool spills_over(const Shelf *shelf, const Word *bucket) {
    return atomic_load_explicit(bucket + (WAYS - 1) * shelf->slot_words, memory_order_relaxed) != 0 &&
           atomic_load_explicit(&shelf->filled, memory_order_relaxed) < shelf->bucket_count * WAYS / 3 * 2;
}

static Word *next_bucket(const Shelf *shelf, const Word *bucket) {
    size_t size = WAYS * shelf->slot_words, next = (size_t)(bucket - shelf->slots) + size;
    return shelf->slots + (next & (shelf->bucket_count * size - 1));
}

// Returns whether it filled an empty slot.
static bool shelf_put(Shelf *shelf, Packed form, Knowledge knowledge, uint64_t rank) {
    Word *slot = bucket_of(shelf, form);
    for (size_t spills = 0;
         spills < MAX_SPILLS && spills_over(shelf, slot) && !head_in(slot, shelf->slot_words, form); spills++)
        slot = next_bucket(shelf, slot);
    Word *chosen = slot;
    uint64_t old = atomic_load_explicit(slot, memory_order_relaxed);
    for (size_t way = 0; way < WAYS; way++, slot += shelf->slot_words) {
        uint64_t own = head_if_holding(slot, form), head = own ? own : atomic_load(slot);
        if (own || rank_of(head) < rank_of(old)) {
            chosen = slot;
            old = head;
        }
        if (own) {
            Knowledge known = (Knowledge)field(own, 0, KNOWLEDGE_BITS);
            knowledge =
                knowledge_is_exact(known) ? known : knowledge | (knowledge_is_exact(knowledge) ? 0 : known);
            rank = size_max(rank, rank_of(own));
            break;
        }
    }
    if (old & VERSION_ONE || !atomic_compare_exchange_strong(chosen, &old, old + VERSION_ONE))
        return false;
    for (size_t i = 0; i < form.length; i++)
        atomic_store_explicit(chosen + 1 + i, form.words[i], memory_order_release);
    uint64_t version = old - old % VERSION_ONE + 2 * VERSION_ONE;
    atomic_store_explicit(chosen,
                          version | rank << RANK_SHIFT | (form.length + 1) << LENGTH_SHIFT | knowledge,
                          memory_order_release);
    return old == 0;
}

// ---- Growth

static size_t slots_size(size_t bucket_count, size_t slot_words) {
    return bucket_count * WAYS * slot_words * sizeof(Word);
}

static size_t copy_findings(Job *job, Shelf *shelf, const Shelf *old) {
    uint64_t *words = JOB_ARRAY(job, uint64_t, old->slot_words);
    size_t filled = 0;
    for (size_t i = 0; i < old->bucket_count * WAYS; i++) {
        const Word *slot = old->slots + i * old->slot_words;
        size_t length_plus_one = field(atomic_load(slot), LENGTH_SHIFT, LENGTH_BITS);
        if (length_plus_one == 0)
            continue;
        Packed form = {words, length_plus_one - 1};
        for (size_t k = 0; k < form.length; k++)
            words[k] = atomic_load(slot + 1 + k);
        uint64_t head = head_if_holding(slot, form);
        filled += head && shelf_put(shelf, form, (Knowledge)field(head, 0, KNOWLEDGE_BITS), rank_of(head));
    }
    return filled;
}

typedef struct {
    size_t bucket_count, slot_words;
} Demand;

static bool meets_demand(const void *shelf, void *demand) {
    return ((const Shelf *)shelf)->bucket_count >= ((const Demand *)demand)->bucket_count;
}

// Lookups land anywhere, so with small pages most of them would also miss the cache of addresses.
static void prefer_huge_pages(void *block, size_t size) {
    enum { HUGE_PAGE = 2 << 20 };
    size_t skipped = -(uintptr_t)block % HUGE_PAGE;
    if (size >= skipped + HUGE_PAGE)
        madvise((char *)block + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
}

// It is not stopped halfway, or a job with a short time limit could never get past a large shelf's growth.
static void grow_shelf(Job *job, Lease *lease, const void *old, void *context) {
    const Demand *demand = context;
    size_t size = sizeof(Shelf) + CACHE_LINE + slots_size(demand->bucket_count, demand->slot_words);
    Shelf *shelf = lease_draft(job, lease, size);
    prefer_huge_pages(shelf, size);
    memset(shelf, 0, size);
    shelf->bucket_count = demand->bucket_count;
    shelf->slot_words = demand->slot_words;
    shelf->slots = (Word *)(void *)(shelf->room + -(uintptr_t)shelf->room % CACHE_LINE);
    atomic_init(&shelf->filled, old ? copy_findings(job, shelf, old) : 0);
    lease_publish(lease, size, demand->bucket_count);
}

typedef struct {
    Findings *findings;
    size_t index;
    Demand demand;
} Growth;

static void require_shelf(Job *job, void *context) {
    Growth *growth = context;
    Need need = {.covers = meets_demand, .grow = grow_shelf, .context = &growth->demand};
    lease_require(job, growth->findings->leases[growth->index], need);
}

static void open_shelf(Findings *findings, size_t index) {
    Job *job = findings->job;
    Buffer *key =
        buffer_create_sized(job, sizeof "findings" + strlen(findings->name) + findings->key_size + 3);
    buffer_append(key, "findings", sizeof "findings");
    buffer_append(key, findings->name, strlen(findings->name) + 1);
    *BUFFER_PUSH(key, uint8_t) = (uint8_t)index;
    buffer_append(key, findings->key, findings->key_size);
    findings->leases[index] = lease_open(job, key->data, key->size);
    size_t slot_words = (size_t)2 << index;
    require_shelf(
        job,
        &(Growth){findings, index, {size_max(FIRST_SHELF_SIZE / slots_size(1, slot_words), 1), slot_words}});
    findings->shelves[index] = (Shelf *)lease_table(findings->leases[index]);
}

static void grow_if_room(Findings *findings, size_t index) {
    Job *job = findings->job;
    const Shelf *shelf = findings->shelves[index];
    size_t size = slots_size(shelf->bucket_count, shelf->slot_words), all = 0;
    for (size_t i = 0; i < SHELF_COUNT; i++)
        if (findings->shelves[i])
            all += slots_size(findings->shelves[i]->bucket_count, findings->shelves[i]->slot_words);
    size_t factor = size < FAST_GROWTH_ENDS && all + 3 * size <= findings->budget ? 4 : 2;
    Growth growth = {findings, index, {factor * shelf->bucket_count, shelf->slot_words}};
    findings->is_full_grown[index] = all + size > findings->budget;
    if (!findings->is_full_grown[index] && !job_try(job, require_shelf, &growth)) {
        // Without memory the search goes on with the shelf that it has.
        if (job->error.scope != SCOPE_MEMORY)
            job_fail_again(job);
        findings->is_full_grown[index] = true;
    }
    findings->shelves[index] = (Shelf *)lease_table(findings->leases[index]);
}

// ---- Use

Findings *findings_open(Job *job, const char *name, const void *key, size_t key_size) {
    Findings *findings = JOB_NEW(job, Findings);
    findings->job = job;
    findings->name = name;
    findings->key = key;
    findings->key_size = key_size;
    findings->room = buffer_create(job);
    // The rest of the cache is for other tables, and the rest of the memory for a shelf while it grows.
    findings->budget = size_min(cache_byte_limit(job->limits.cache) / 4 * 3, job->limits.memory->limit / 2);
    return findings;
}

static size_t shelf_index(Packed form) {
    return bits_highest(form.length | 1);
}

// NULL for a form that is too long to keep, or whose shelf has not been opened.
static inline Shelf *shelf_for(Findings *findings, Packed form) {
    size_t index = shelf_index(form);
    return index < SHELF_COUNT ? findings->shelves[index] : NULL;
}

static inline Knowledge knowledge_from(const Shelf *shelf, const Word *bucket, Packed form) {
    uint64_t head = head_in(bucket, shelf->slot_words, form);
    for (size_t spills = 0; !head && spills < MAX_SPILLS && spills_over(shelf, bucket); spills++)
        head = head_in(bucket = next_bucket(shelf, bucket), shelf->slot_words, form);
    return (Knowledge)field(head, 0, KNOWLEDGE_BITS);
}

Knowledge findings_get(Findings *findings, Packed form) {
    if (shelf_index(form) < SHELF_COUNT && !shelf_for(findings, form))
        open_shelf(findings, shelf_index(form));
    const Shelf *shelf = shelf_for(findings, form);
    return shelf ? knowledge_from(shelf, bucket_of(shelf, form), form) : 0;
}

// The buckets are all found before any is read, so that their cache misses overlap.
Knowledge *findings_get_all(Findings *findings, const Reduction *reduction, const Form *forms, size_t count) {
    findings->room->size = 0;
    const Word **buckets = buffer_extend(findings->room, count * (sizeof(Word *) + sizeof(Knowledge)));
    Knowledge *known = (Knowledge *)(buckets + count);
    for (size_t i = 0; i < count; i++) {
        Packed form = reduction_words(reduction, forms[i]);
        const Shelf *shelf = shelf_for(findings, form);
        buckets[i] = shelf ? bucket_of(shelf, form) : NULL;
        __builtin_prefetch(buckets[i]);
    }
    for (size_t i = 0; i < count; i++) {
        Packed form = reduction_words(reduction, forms[i]);
        known[i] = buckets[i] ? knowledge_from(findings->shelves[shelf_index(form)], buckets[i], form) : 0;
    }
    return known;
}

void findings_put(Findings *findings, Packed form, Knowledge knowledge, uint64_t effort) {
    Shelf *shelf = shelf_for(findings, form);
    uint64_t rank = size_min(bits_length(effort | 1), (1 << RANK_BITS) - 1);
    if (!shelf)
        return;
    // A finding that only displaces another is no progress: a search that has filled its shelves goes in
    // circles.
    bool is_added = shelf_put(shelf, form, knowledge, rank);
    if (is_added)
        lease_note_progress(findings->leases[shelf_index(form)]);
    size_t filled = is_added ? atomic_fetch_add(&shelf->filled, 1) : atomic_load(&shelf->filled);
    // Beyond this, many buckets overflow.
    if (filled > shelf->bucket_count * WAYS / 5 * 2 && !findings->is_full_grown[shelf_index(form)])
        grow_if_room(findings, shelf_index(form));
}
