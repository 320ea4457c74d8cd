// The openings that fit a word are listed in the cache. Larger ones would take too much room, so a window of
// them is walked up to the number and then down again.
#include "terms.h"

#include "grundy/bits.h"
#include "grundy/text.h"

enum { MAX_WALK_WORK = 1000000000, WORK_PER_STEP = 30 };

void openings_open(Job *job, Openings *openings, uint32_t factor) {
    *openings = (Openings){.kind = "fibonacci-nim terms", .factor = factor};
    openings->list = lease_open(job, openings, offsetof(Openings, list));
}

// ---- Words

typedef struct {
    size_t count;
    uint64_t terms[]; // the last is above the number that it was made for
} List;

typedef struct {
    uint64_t factor, number;
} Demand;

static bool covers(const void *table, void *demand) {
    const List *list = table;
    return list->terms[list->count - 1] > ((const Demand *)demand)->number;
}

// It goes as far as the square of the number, so that ever larger ones remake it only a few times.
static void make_list(Job *job, Lease *lease, const void *shorter, void *context) {
    const Demand *demand = context;
    uint64_t bound = demand->number < INT32_MAX ? demand->number * demand->number + 1 : INT64_MAX;
    size_t capacity = (demand->factor + 1) * bits_length(bound) + 2; // it doubles within factor + 1 terms
    List *list = lease_draft(job, lease, sizeof(List) + capacity * sizeof(uint64_t));
    size_t count = 1;
    list->terms[0] = 1;
    for (size_t added = 0; list->terms[count - 1] <= bound; count++) {
        job_charge(job, 5);
        while (list->terms[added] < (list->terms[count - 1] - 1) / demand->factor + 1)
            added++;
        list->terms[count] = list->terms[count - 1] + list->terms[added];
    }
    list->count = count;
    lease_publish(lease, sizeof(List) + count * sizeof(uint64_t), count);
}

static void visit_word(Job *job, const Openings *openings, uint64_t n, void (*visit)(Job *, void *, Int, Int),
                       void *context) {
    const List *list =
        lease_require(job, openings->list,
                      (Need){.covers = covers, .grow = make_list, .context = &(Demand){openings->factor, n}});
    for (size_t high = list->count - 1; n > 0;) {
        size_t low = 0;
        while (high - low > 1)
            *(list->terms[(low + high) / 2] <= n ? &low : &high) = (low + high) / 2;
        job_charge(job, 50);
        n -= list->terms[low];
        visit(job, context, int_of((int64_t)list->terms[low]), int_of((int64_t)n));
    }
}

// ---- Larger numbers

// A ring of the openings from index `first` to `last`, each of `size` limbs.
typedef struct {
    mp_limb_t *ring;
    size_t capacity, first, last;
    mp_size_t size;
} Window;

static mp_limb_t *opening(const Window *window, size_t index) {
    return window->ring + index % window->capacity * (size_t)window->size;
}

// Afterwards the last is above n, and the first is the one that was added to make it.
static void walk_up(Job *job, Window *window, uint32_t factor, const mp_limb_t *n) {
    mp_limb_t *multiple = JOB_ARRAY(job, mp_limb_t, (size_t)window->size);
    opening(window, 0)[0] = 1;
    // Only the limbs in use are worked on. The higher ones of every slot are still 0.
    for (mp_size_t used = 2; mpn_cmp(opening(window, window->last), n, window->size) <= 0; window->last++) {
        const mp_limb_t *last = opening(window, window->last);
        used += used < window->size && last[used - 1] != 0;
        job_charge(job, WORK_PER_STEP + 2 * (uint64_t)used);
        mpn_mul_1(multiple, opening(window, window->first), used, factor);
        window->first += mpn_cmp(multiple, last, used) < 0;
        mpn_add_n(opening(window, window->last + 1), last, opening(window, window->first), used);
    }
}

// The difference of the last two is the one that was added, which is the first or the one before it.
static void step_down(Job *job, Window *window, mp_size_t used) {
    job_charge(job, WORK_PER_STEP + (uint64_t)used);
    if (window->first + 1 == window->last) {
        mpn_rshift(opening(window, --window->first), opening(window, window->last - 1), used,
                   1); // the factor is 1
        window->last--;
        return;
    }
    window->last--;
    mp_limb_t *before_first = opening(window, window->first - 1);
    mpn_sub_n(before_first, opening(window, window->last), opening(window, window->last - 1), used);
    window->first -= mpn_cmp(before_first, opening(window, window->first), used) < 0;
}

// Returns what is left once it fits a word.
static uint64_t visit_large(Job *job, uint32_t factor, Int n, void (*visit)(Job *, void *, Int, Int),
                            void *context) {
    size_t bits = int_bit_length(n), size = bits / 64 + 2;
    if (factor * bits * (size + WORK_PER_STEP) > MAX_WALK_WORK)
        job_fail(job, (Fault){.code = ERROR_TOO_LARGE, .reason = "heap"},
                 "A heap of %s is too large for the factor %u. Every factor takes heaps of 80 digits, and "
                 "factors up to 50 take any.",
                 int_brief(job, n), factor);
    Window window = {.capacity = (size_t)factor * (bits_length(factor) + 1) + 4, .size = (mp_size_t)size};
    window.ring = JOB_ZEROS(job, mp_limb_t, window.capacity * size);
    mp_limb_t *rest = JOB_ARRAY(job, mp_limb_t, size);
    for (size_t i = 0; i < size; i++)
        rest[i] = int_limb(n, i);
    walk_up(job, &window, factor, rest);
    for (mp_size_t used = window.size; rest[0] > INT64_MAX || !mpn_zero_p(rest + 1, used - 1);) {
        used -= used > 2 && opening(&window, window.last)[used - 1] == 0;
        step_down(job, &window, used);
        const mp_limb_t *term = opening(&window, window.last);
        if (mpn_cmp(term, rest, used) > 0)
            continue;
        mpn_sub_n(rest, rest, term, used);
        JobMark mark = job_mark(job);
        visit(job, context, int_from_limbs(job, term, (size_t)used), int_from_limbs(job, rest, (size_t)used));
        job_rewind(job, mark);
    }
    return rest[0];
}

void terms_visit(Job *job, const Openings *openings, Int n,
                 void (*visit)(Job *job, void *context, Int term, Int rest), void *context) {
    JobMark mark = job_mark(job);
    uint64_t rest = n.big ? visit_large(job, openings->factor, n, visit, context) : (uint64_t)n.word;
    job_rewind(job, mark);
    visit_word(job, openings, rest, visit, context);
}
