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
    SAMPLED_BUCKETS = 1024,
    GROWTH_PERCENT = 40, // beyond this, many buckets overflow
    SPILLS_END_PERCENT = 66,
    FAST_GROWTH_ENDS = 1 << 20, // a smaller shelf grows fourfold, a larger one doubles
};

// The fields of a head, from its lowest bit. An empty slot's is 0.
enum { KNOWLEDGE_BITS = 24, LENGTH_BITS = SHELF_COUNT + 1, RANK_BITS = 6 };
enum { LENGTH_SHIFT = KNOWLEDGE_BITS, RANK_SHIFT = LENGTH_SHIFT + LENGTH_BITS };
static const uint64_t VERSION_ONE = (uint64_t)1 << (RANK_SHIFT + RANK_BITS);

typedef _Atomic uint64_t Word;

typedef struct {
    size_t bucket_count, slot_words;
    Word *slots;                          // in `room`, aligned to a cache line
    atomic_size_t filled, percent_filled; // of the sampled buckets
    char room[];
} Shelf;

struct Findings {
    Job *job;
    const char *name;
    const void *key;
    size_t key_size;
    Buffer *room;
    size_t budget; // for all the shelves together
    bool is_borrowed;
    Lease *leases[SHELF_COUNT];
    Shelf *shelves[SHELF_COUNT];
    bool is_full_grown[SHELF_COUNT];
};

static uint64_t field(uint64_t head, unsigned shift, unsigned bits) {
    return head >> shift & bits_mask(bits);
}

static uint64_t rank_of(uint64_t head) {
    return field(head, RANK_SHIFT, RANK_BITS);
}

static size_t shelf_index(Packed form) {
    return bits_highest(form.length | 1);
}

static size_t slot_words_for(Packed form) {
    return (size_t)2 << shelf_index(form);
}

// The hash needs no secret: forms that collide only displace one another, and no lookup gets long.
ALWAYS_INLINE uint64_t hash_of(Packed form) {
    return XXH3_64bits(form.words, form.length * sizeof *form.words);
}

uint64_t findings_hash(Packed form) {
    return hash_of(form);
}

// The high bits pick the bucket, so that a shelf can have any size, and is copied from one end to the other.
ALWAYS_INLINE Word *bucket_of(const Shelf *shelf, Packed form) {
    __extension__ unsigned __int128 hash = hash_of(form);
    return shelf->slots + (size_t)(hash * shelf->bucket_count >> 64) * WAYS * slot_words_for(form);
}

// The slot's head if it holds the form, else 0. For a form of one word it has no branch.
ALWAYS_INLINE uint64_t head_if_holding(const Word *slot, Packed form) {
    uint64_t head = atomic_load_explicit(slot, memory_order_acquire), differences = 0;
    for (size_t i = 0; i < form.length && !differences; i++)
        differences = atomic_load_explicit(slot + 1 + i, memory_order_acquire) ^ form.words[i];
    differences |= (atomic_load_explicit(slot, memory_order_relaxed) ^ head) | (head & VERSION_ONE);
    // A head's length is one more than its form's, so that a form of no words is not an empty slot.
    differences |= field(head, LENGTH_SHIFT, LENGTH_BITS) ^ (form.length + 1);
    return head & -(uint64_t)(differences == 0);
}

static size_t percent_filled(const Shelf *shelf) {
    return atomic_load_explicit(&shelf->percent_filled, memory_order_relaxed);
}

// Only the first buckets are counted, or threads would queue up at the count.
static void count_addition(Shelf *shelf, const Word *bucket) {
    size_t sampled = size_min(shelf->bucket_count, SAMPLED_BUCKETS) * WAYS;
    if ((size_t)(bucket - shelf->slots) < sampled * shelf->slot_words)
        shelf->percent_filled = ++shelf->filled * 100 / sampled;
}

// Where a form stands, with its head. If it is not there, the head is 0 and the bucket is the one to put it
// in.
typedef struct {
    Word *bucket, *slot;
    uint64_t head;
} Place;

ALWAYS_INLINE Place place_in(Word *bucket, Packed form) {
    Place place = {bucket, bucket};
    if (form.length != 1) {
        for (size_t way = 0; way < WAYS && !place.head; way++) {
            place.slot = bucket + way * slot_words_for(form);
            place.head = head_if_holding(place.slot, form);
        }
        return place;
    }
    // The word picks the slot without a branch, which would be hard to predict.
    uint64_t word = form.words[0], matches = 1;
#pragma GCC unroll 4
    for (size_t way = WAYS - 1; way > 0; way--)
        matches = 2 * matches + (atomic_load_explicit(bucket + 2 * way - 1, memory_order_relaxed) == word);
    place.slot = bucket + 2 * bits_lowest(matches);
    place.head = head_if_holding(place.slot, form);
    return place;
}

// A bucket's slots are filled in order. This is seldom true, so it is tested with one branch.
ALWAYS_INLINE bool may_have_spilled(Place place, Packed form) {
    uint64_t last =
        atomic_load_explicit(place.bucket + (WAYS - 1) * slot_words_for(form), memory_order_relaxed);
    return (last & -(uint64_t)(place.head == 0)) != 0;
}

static Place place_of_spilled(const Shelf *shelf, Place place, Packed form) {
    size_t size = WAYS * shelf->slot_words;
    for (size_t spills = 0; spills < MAX_SPILLS && may_have_spilled(place, form); spills++) {
        bool is_last = place.bucket + size == shelf->slots + shelf->bucket_count * size;
        place = place_in(is_last ? shelf->slots : place.bucket + size, form);
    }
    return place;
}

ALWAYS_INLINE Place place_from(const Shelf *shelf, Word *bucket, Packed form) {
    Place place = place_in(bucket, form);
    return percent_filled(shelf) < SPILLS_END_PERCENT && may_have_spilled(place, form)
               ? place_of_spilled(shelf, place, form)
               : place;
}

// Most forms have one word, and get code of their own.
ALWAYS_INLINE Word *bucket_for(const Shelf *shelf, Packed form) {
    return form.length == 1 ? bucket_of(shelf, (Packed){form.words, 1}) : bucket_of(shelf, form);
}

ALWAYS_INLINE Knowledge knowledge_from(const Shelf *shelf, Word *bucket, Packed form) {
    uint64_t head = form.length == 1 ? place_from(shelf, bucket, (Packed){form.words, 1}).head
                                     : place_from(shelf, bucket, form).head;
    return (Knowledge)field(head, 0, KNOWLEDGE_BITS);
}

ALWAYS_INLINE size_t cheapest_way(const Word *bucket, Packed form) {
    uint64_t least = UINT64_MAX;
    for (size_t way = 0; way < WAYS; way++) {
        uint64_t head = atomic_load_explicit(bucket + way * slot_words_for(form), memory_order_relaxed);
        least = size_min(least, rank_of(head) * WAYS + way);
    }
    return least % WAYS;
}

ALWAYS_INLINE bool put_in(Shelf *shelf, Packed form, Knowledge knowledge, uint64_t rank) {
    Place place = place_from(shelf, bucket_of(shelf, form), form);
    Word *bucket = place.bucket, *slot = place.slot;
    uint64_t old = place.head;
    if (old) {
        knowledge = knowledge_joined((Knowledge)field(old, 0, KNOWLEDGE_BITS), knowledge);
        rank = size_max(rank, rank_of(old));
    } else {
        slot = bucket + cheapest_way(bucket, form) * slot_words_for(form);
        old = atomic_load_explicit(slot, memory_order_relaxed);
    }
    if (old & VERSION_ONE || !atomic_compare_exchange_strong(slot, &old, old + VERSION_ONE))
        return false;
    for (size_t i = 0; i < form.length; i++)
        atomic_store_explicit(slot + 1 + i, form.words[i], memory_order_release);
    uint64_t version = old - old % VERSION_ONE + 2 * VERSION_ONE;
    atomic_store_explicit(slot, version | rank << RANK_SHIFT | (form.length + 1) << LENGTH_SHIFT | knowledge,
                          memory_order_release);
    if (old == 0)
        count_addition(shelf, bucket);
    return old == 0;
}

// Returns whether it filled an empty slot.
static bool shelf_put(Shelf *shelf, Packed form, Knowledge knowledge, uint64_t rank) {
    return form.length == 1 ? put_in(shelf, (Packed){form.words, 1}, knowledge, rank)
                            : put_in(shelf, form, knowledge, rank);
}

// ---- Growth

static size_t slots_size(size_t bucket_count, size_t slot_words) {
    return bucket_count * WAYS * slot_words * sizeof(Word);
}

static void copy_findings(Job *job, Shelf *shelf, const Shelf *old) {
    uint64_t *words = JOB_ARRAY(job, uint64_t, old->slot_words);
    for (size_t i = 0; i < old->bucket_count * WAYS; i++) {
        const Word *slot = old->slots + i * old->slot_words;
        size_t length_plus_one = field(atomic_load(slot), LENGTH_SHIFT, LENGTH_BITS);
        if (length_plus_one == 0)
            continue;
        Packed form = {words, length_plus_one - 1};
        for (size_t k = 0; k < form.length; k++)
            words[k] = atomic_load(slot + 1 + k);
        uint64_t head = head_if_holding(slot, form);
        if (head)
            shelf_put(shelf, form, (Knowledge)field(head, 0, KNOWLEDGE_BITS), rank_of(head));
    }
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
    if (old)
        copy_findings(job, shelf, old);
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
    job_join(job);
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
    size_t extra = size_min(size < FAST_GROWTH_ENDS ? 3 * size : size,
                            findings->budget - size_min(all, findings->budget));
    Growth growth = {findings, index, {(size + extra) / slots_size(1, shelf->slot_words), shelf->slot_words}};
    findings->is_full_grown[index] = extra < size / 4;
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

void findings_borrow(Findings *findings, const Findings *lender) {
    findings->is_borrowed = true;
    memcpy(findings->shelves, lender->shelves, sizeof findings->shelves);
}

// NULL for a form that is too long to keep, or whose shelf has not been opened.
static inline Shelf *shelf_for(Findings *findings, Packed form) {
    size_t index = shelf_index(form);
    return index < SHELF_COUNT ? findings->shelves[index] : NULL;
}

Knowledge findings_get(Findings *findings, Packed form) {
    if (shelf_index(form) < SHELF_COUNT && !shelf_for(findings, form) && !findings->is_borrowed)
        open_shelf(findings, shelf_index(form));
    const Shelf *shelf = shelf_for(findings, form);
    return shelf ? knowledge_from(shelf, bucket_for(shelf, form), form) : 0;
}

// The buckets are all found before any is read, so that their cache misses overlap. `length` is that of all
// the forms, or 0 if they differ.
ALWAYS_INLINE Knowledge *get_all(Findings *findings, const uint64_t *words, const Form *forms, size_t count,
                                 size_t length) {
    findings->room->size = 0;
    Word **buckets = buffer_extend(findings->room, count * (sizeof(Word *) + sizeof(Knowledge)));
    Knowledge *known = (Knowledge *)(buckets + count);
    for (size_t i = 0; i < count; i++) {
        Packed form = {words + forms[i].start, length ? length : forms[i].length};
        const Shelf *shelf = shelf_for(findings, form);
        buckets[i] = shelf ? bucket_of(shelf, form) : NULL;
        __builtin_prefetch(buckets[i]);
    }
    for (size_t i = 0; i < count; i++) {
        Packed form = {words + forms[i].start, length ? length : forms[i].length};
        known[i] = buckets[i] ? knowledge_from(findings->shelves[shelf_index(form)], buckets[i], form) : 0;
    }
    return known;
}

Knowledge *findings_get_all(Findings *findings, const Reduction *reduction, const Form *forms, size_t count) {
    uint32_t are_others = 0;
    for (size_t i = 0; i < count; i++)
        are_others |= forms[i].length ^ 1;
    const uint64_t *words = BUFFER_ITEMS(reduction->words, uint64_t);
    return are_others ? get_all(findings, words, forms, count, 0) : get_all(findings, words, forms, count, 1);
}

void findings_put(Findings *findings, Packed form, Knowledge knowledge, uint64_t effort) {
    Shelf *shelf = shelf_for(findings, form);
    uint64_t rank = size_min(bits_length(effort | 1), (1 << RANK_BITS) - 1);
    if (!shelf)
        return;
    // A finding that only displaces another is no progress: a search that has filled its shelves goes in
    // circles.
    bool is_added = shelf_put(shelf, form, knowledge, rank);
    if (findings->is_borrowed)
        return;
    if (is_added)
        lease_note_progress(findings->leases[shelf_index(form)]);
    if (percent_filled(shelf) >= GROWTH_PERCENT && !findings->is_full_grown[shelf_index(form)])
        grow_if_room(findings, shelf_index(form));
}
