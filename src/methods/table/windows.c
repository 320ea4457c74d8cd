#include "windows.h"

#include "value_set.h"

#include "grundy/hash.h"
#include "grundy/order.h"

enum {
    SMALL_VALUES = 64,
    LEAST_BLOCK = 64,
    SHORT_SLIDE = 8,
    MAX_KEY_LENGTH = 1 + 2 * MAX_WIDTH,
    CREDIT_PER_STRETCH = 256, // about what blocks cost, in pieces read
    MEMORY_SHARE = 8,         // the sets, and the counts, may each take this part of the memory budget
    BYTES_PER_LINE = 200,
    BYTES_PER_BLOCK = 50,
    WORK_PER_STRETCH = 60,
    WORK_PER_PIECE = 3,
    WORK_PER_BLOCK = 30,
};

// The places on a line are numbered so that a stretch's are consecutive. This is from `from` to before `to`.
typedef struct {
    uint64_t from, to;
} Places;

typedef struct {
    Places held;
    uint64_t credit;  // how many pieces moving the window may read, and still be no worse than blocks
    size_t counts;    // 1 + where its counts start; 0 until it has had to drop a piece
    uint64_t used_in; // the last union that took it
} Window;

struct Windows {
    Job *job;
    const Memo *memo;
    uint64_t memo_id;
    size_t value_bound, words, set_size;
    Interner lines;
    uint32_t last_line; // that was looked up, since the next is mostly the same; or INTERNER_ABSENT
    uint64_t last_key[MAX_KEY_LENGTH];
    Buffer *windows, *sets; // Window and a value set, by line
    Buffer *counts;         // uint32_t: how often each value is in a window
    Interner blocks;
    Buffer *block_values; // uint64_t, by block

    uint64_t union_number;
    uint64_t small_values; // of the union
    Buffer *members;       // size_t: where the sets of its windows start
};

// A stretch, on its line.
typedef struct {
    const Stretch *stretch;
    uint32_t line;
    Places places;
} Located;

Windows *windows_create(Job *job) {
    Windows *windows = JOB_NEW(job, Windows);
    windows->job = job;
    windows->lines = interner_create(job);
    windows->last_line = INTERNER_ABSENT;
    windows->blocks = interner_create(job);
    Buffer **buffers[] = {&windows->windows, &windows->sets, &windows->counts, &windows->block_values,
                          &windows->members};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++)
        *buffers[i] = buffer_create(job);
    return windows;
}

// Forgets everything and returns the memory. Never fails.
static void windows_clear(Windows *windows) {
    interner_clear(&windows->lines);
    windows->last_line = INTERNER_ABSENT;
    interner_clear(&windows->blocks);
    buffer_release(windows->windows);
    buffer_release(windows->sets);
    buffer_release(windows->counts);
    buffer_release(windows->block_values);
}

static size_t memory_share(const Windows *windows) {
    return windows->job->limits.memory->limit / MEMORY_SHARE;
}

static bool is_crowded(const Windows *windows) {
    return windows->sets->size + (size_t)windows->lines.count * BYTES_PER_LINE +
               (size_t)windows->blocks.count * BYTES_PER_BLOCK >
           memory_share(windows);
}

void windows_begin(Windows *windows, const Memo *memo) {
    size_t value_bound = size_max(memo_value_bound(memo), SMALL_VALUES);
    if (memo_id(memo) != windows->memo_id || value_bound != windows->value_bound || is_crowded(windows)) {
        windows_clear(windows);
        windows->memo_id = memo_id(memo);
        windows->value_bound = value_bound;
        windows->words = value_set_words(value_bound);
        windows->set_size = value_set_size(windows->words);
    }
    windows->memo = memo;
    windows->union_number++;
    windows->small_values = windows->members->size = 0;
}

// ---- Lines

static void add_zeros(Buffer *buffer, size_t size) {
    memset(buffer_extend(buffer, size), 0, size);
}

// A line is named by its rule, its step and its piece at place 0. The arithmetic may wrap, which does no
// harm.
static Located locate(Windows *windows, size_t rule, const Stretch *stretch) {
    size_t lead = stretch_lead(stretch), length = 1;
    int64_t start = stretch->start.at[lead], step = stretch->step.at[lead];
    uint64_t place = (uint64_t)(step == 1 ? start : start / step + (step < 0 ? INT64_MAX : 0));
    uint64_t key[MAX_KEY_LENGTH];
    key[0] = rule;
    for (size_t axis = 0; axis < memo_width(windows->memo); axis++) {
        key[length++] = (uint64_t)stretch->step.at[axis];
        key[length++] = (uint64_t)stretch->start.at[axis] - place * (uint64_t)stretch->step.at[axis];
    }
    bool is_last = windows->last_line != INTERNER_ABSENT;
    for (size_t i = 0; i < length; i++)
        is_last &= key[i] == windows->last_key[i];
    if (is_last)
        return (Located){stretch, windows->last_line, {place, place + stretch->count}};
    uint32_t line = interner_find(&windows->lines, key, length * sizeof *key);
    if (line == INTERNER_ABSENT) {
        // The room comes first, so that a failure leaves no line without it.
        buffer_reserve(windows->windows, sizeof(Window) + 1);
        buffer_reserve(windows->sets, windows->set_size * sizeof(uint64_t) + 1);
        line = interner_add(&windows->lines, key, length * sizeof *key);
        add_zeros(windows->windows, sizeof(Window));
        add_zeros(windows->sets, windows->set_size * sizeof(uint64_t));
    }
    windows->last_line = line;
    memcpy(windows->last_key, key, length * sizeof *key);
    return (Located){stretch, line, {place, place + stretch->count}};
}

static uint64_t length_of(Places places) {
    return places.to > places.from ? places.to - places.from : 0;
}

// The parts of `places` before and after `other`.
static void subtract(Places places, Places other, Places parts[2]) {
    parts[0] = (Places){places.from, other.from < places.to ? other.from : places.to};
    parts[1] = (Places){other.to > places.from ? other.to : places.from, places.to};
}

// Reads the first few of the places, takes those off them, and returns how many they are: 0 at their end or
// at an unknown piece.
static size_t read_some(const Windows *windows, const Located *at, Places *places, uint32_t values[LANES]) {
    size_t count = size_min(length_of(*places), LANES);
    count =
        count > 0 ? memo_read(windows->memo, at->stretch, places->from - at->places.from, count, values) : 0;
    places->from += count;
    return count;
}

// Adds their values below 64 to `*small`. False at an unknown piece, whose place goes to `*unknown`.
static bool read_all(Windows *windows, const Located *at, Places places, uint64_t *small, uint64_t *unknown) {
    uint32_t values[LANES];
    for (size_t count; (count = read_some(windows, at, &places, values)) > 0;) {
        job_charge(windows->job, count);
        for (size_t i = 0; i < count; i++)
            *small |= (uint64_t)(values[i] < SMALL_VALUES) << values[i] % SMALL_VALUES;
    }
    *unknown = places.from;
    return length_of(places) == 0;
}

// ---- Blocks

// The length of `block` is a power of two that divides its start, so its middle names it.
static bool read_block(Windows *windows, const Located *at, Places block, uint64_t *small,
                       uint64_t *unknown) {
    job_charge(windows->job, WORK_PER_BLOCK);
    uint64_t middle = block.from + length_of(block) / 2, key[] = {at->line, middle}, values = 0;
    uint32_t number = interner_find(&windows->blocks, key, sizeof key);
    if (number == INTERNER_ABSENT) {
        if (length_of(block) == LEAST_BLOCK
                ? !read_all(windows, at, block, &values, unknown)
                : !read_block(windows, at, (Places){block.from, middle}, &values, unknown) ||
                      !read_block(windows, at, (Places){middle, block.to}, &values, unknown))
            return false;
        buffer_reserve(windows->block_values, sizeof values + 1);
        number = interner_add(&windows->blocks, key, sizeof key);
        *BUFFER_PUSH(windows->block_values, uint64_t) = values;
    }
    *small |= BUFFER_ITEMS(windows->block_values, uint64_t)[number];
    return true;
}

static bool add_by_blocks(Windows *windows, const Located *at, uint64_t *unknown) {
    uint64_t values = 0;
    for (Places rest = at->places; length_of(rest) > 0;) {
        uint64_t length = (uint64_t)1
                          << bits_lowest(rest.from | (uint64_t)1 << bits_highest(length_of(rest)));
        bool is_edge = length < LEAST_BLOCK;
        Places part = {rest.from,
                       rest.from + (is_edge ? size_min(LEAST_BLOCK - rest.from % LEAST_BLOCK, length_of(rest))
                                            : length)};
        if (!(is_edge ? read_all : read_block)(windows, at, part, &values, unknown))
            return false;
        rest.from = part.to;
    }
    windows->small_values |= values;
    return true;
}

// ---- Windows

static uint64_t *set_of(const Windows *windows, uint32_t line) {
    return BUFFER_ITEMS(windows->sets, uint64_t) + line * windows->set_size;
}

// Adds the values to the window, or drops them. Without counts, a value goes with the first piece that has
// it.
static inline void tally(const Windows *windows, const Located *at, const Window *window,
                         const uint32_t *values, size_t count, bool adds) {
    uint64_t *set = set_of(windows, at->line);
    uint32_t *counts = window->counts ? BUFFER_ITEMS(windows->counts, uint32_t) + window->counts - 1 : NULL;
    for (size_t i = 0; i < count; i++) {
        if (adds && (!counts || counts[values[i]]++ == 0))
            value_set_add(set, windows->words, values[i]);
        if (!adds && (!counts || --counts[values[i]] == 0))
            value_set_remove(set, windows->words, values[i]);
    }
}

// The same for the values of pieces that are known.
static void change(const Windows *windows, const Located *at, const Window *window, Places places,
                   bool adds) {
    uint32_t values[LANES];
    for (size_t count; (count = read_some(windows, at, &places, values)) > 0;)
        tally(windows, at, window, values, count, adds);
}

// The usual move of a window, a few places forward, in one reading. False, with nothing changed, for any
// other.
static bool slide(Windows *windows, const Located *at, Window *window) {
    Places dropped = {window->held.from, at->places.from}, added = {window->held.to, at->places.to};
    size_t drops = dropped.to - dropped.from, adds = added.to - added.from;
    if (drops > SHORT_SLIDE || adds > SHORT_SLIDE || dropped.to > added.from ||
        (drops > 0 && !window->counts) || window->used_in == windows->union_number)
        return false;
    uint32_t values[LANES];
    if (read_some(windows, at, &added, values) < adds)
        return false;
    tally(windows, at, window, values, adds, true);
    tally(windows, at, window, values, read_some(windows, at, &dropped, values), false);
    window->held = at->places;
    return true;
}

// Empties the window, and gives it counts if there is room for them. One line always has room.
static void start_counting(Windows *windows, const Located *at, Window *window) {
    change(windows, at, window, window->held, false);
    window->held = (Places){0};
    size_t start = BUFFER_COUNT(windows->counts, uint32_t), size = windows->value_bound * sizeof(uint32_t);
    if (start == 0 || windows->counts->size + size <= 2 * memory_share(windows)) {
        add_zeros(windows->counts, size);
        window->counts = 1 + start;
    }
}

static void move_window(Windows *windows, const Located *at, Window *window) {
    Places dropped[2], added[2];
    subtract(window->held, at->places, dropped);
    if (!window->counts && length_of(dropped[0]) + length_of(dropped[1]) > 0) {
        start_counting(windows, at, window);
        subtract(window->held, at->places, dropped);
    }
    subtract(at->places, window->held, added);
    for (size_t i = 0; i < 2; i++) {
        change(windows, at, window, added[i], true);
        change(windows, at, window, dropped[i], false);
    }
    window->held = at->places;
}

static WindowResult join_union(Windows *windows, const Located *at, Window *window) {
    window->used_in = windows->union_number;
    windows->small_values |= *set_of(windows, at->line);
    if (windows->value_bound > SMALL_VALUES)
        *BUFFER_PUSH(windows->members, size_t) = at->line * windows->set_size;
    return WINDOW_ADDED;
}

static WindowResult add_located(Windows *windows, const Located *at, uint64_t *unknown) {
    Window *window = &BUFFER_ITEMS(windows->windows, Window)[at->line];
    if (slide(windows, at, window))
        return join_union(windows, at, window);
    Places added[2];
    subtract(at->places, window->held, added);
    uint64_t new_pieces = length_of(added[0]) + length_of(added[1]), ignored = 0;
    uint64_t reads = 2 * new_pieces + length_of(window->held) - at->stretch->count;
    bool are_small = windows->value_bound == SMALL_VALUES;
    window->credit += CREDIT_PER_STRETCH;
    if (are_small && reads > window->credit)
        return add_by_blocks(windows, at, unknown) ? WINDOW_ADDED : WINDOW_UNKNOWN;
    if (!read_all(windows, at, added[0], &ignored, unknown) ||
        !read_all(windows, at, added[1], &ignored, unknown))
        return WINDOW_UNKNOWN;
    if (!are_small && window->used_in == windows->union_number)
        return WINDOW_DECLINED;
    job_charge(windows->job, WORK_PER_PIECE * reads);
    move_window(windows, at, window);
    window->credit -= are_small ? reads : 0;
    return join_union(windows, at, window);
}

WindowResult windows_add(Windows *windows, size_t rule, const Stretch *stretch, uint64_t *unknown) {
    job_charge(windows->job, WORK_PER_STRETCH);
    // A set that is longer than the stretch would take longer to look through.
    if (stretch->count < windows->words / 8 || is_crowded(windows)) {
        Located whole = {stretch, .places.to = stretch->count};
        return read_all(windows, &whole, whole.places, &(uint64_t){0}, unknown) ? WINDOW_DECLINED
                                                                                : WINDOW_UNKNOWN;
    }
    Located at = locate(windows, rule, stretch);
    WindowResult result = add_located(windows, &at, unknown);
    *unknown -= at.places.from;
    return result;
}

// ---- The union

uint64_t windows_small_values(const Windows *windows) {
    return windows->small_values;
}

size_t windows_next_absent(const Windows *windows, size_t from) {
    const size_t *members = BUFFER_ITEMS(windows->members, size_t);
    const uint64_t *sets = BUFFER_ITEMS(windows->sets, uint64_t);
    size_t count = BUFFER_COUNT(windows->members, size_t);
    if (count == 0)
        return value_set_next_absent(&windows->small_values, 1, from);
    for (size_t i = 0; i < count; i++)
        from = value_set_next_absent(sets + members[i], windows->words, from);
    while (count > 1 && from / 64 < windows->words) {
        uint64_t present = bits_mask(from % 64);
        for (size_t i = 0; i < count; i++)
            present |= sets[members[i] + from / 64];
        if (present != UINT64_MAX)
            return from / 64 * 64 + bits_lowest(~present);
        from = from / 64 * 64 + 64;
    }
    return from;
}
