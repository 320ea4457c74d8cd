#include "memo.h"

#include "grundy/bits.h"

enum {
    FIRST_BOX_BITS = 8,
    FREE_CELLS = 1 << 13, // a box this small need not be well filled
    CELLS_PER_PIECE = 16, // up to this, the box takes no more memory than slots would
    // A long side is a power of two and a cache line, or a column's cells would compete for a few lines.
    LONG_SIDE = 64,
    PADDING = 16,
    MIN_SLOTS = 16,
    CELLS_PER_SLOT = 256, // slots in proportion to the box, since more of them means copying it
    WORK_PER_MOVED_PIECE = 20,
};

// The box holds every piece whose coordinates are below its sides.
typedef struct {
    size_t sides[MAX_WIDTH];
    size_t cell_count;
    size_t slot_count; // a power of two
} Layout;

// A value plus 1, or 0 while it is unknown.
typedef _Atomic uint32_t Cell;
// A slot is such a cell followed by the piece. The cell is written last, and makes the piece visible.
typedef _Atomic uint64_t SlotWord;

// Only for the job that has the turn.
typedef struct {
    Tuple goal;
    bool is_mixed;
    Waypoints waypoints;
} Aim;

struct Memo {
    size_t width;
    uint64_t id;
    Layout layout;
    atomic_size_t value_bound;
    size_t known, slots_used; // only for the job that has the turn
    Aim aim;
    SlotWord slots[]; // and after them the cells of the box
};

static SlotWord *slot_at(const Memo *memo, size_t index) {
    return (SlotWord *)memo->slots + index * (1 + memo->width);
}

static Cell *box_of(const Memo *memo) {
    return (Cell *)slot_at(memo, memo->layout.slot_count);
}

// NULL for a piece outside the box.
static Cell *cell_of(const Memo *memo, const Tuple *piece) {
    size_t index = 0;
    for (size_t axis = 0; axis < memo->width; axis++) {
        if ((uint64_t)piece->at[axis] >= memo->layout.sides[axis])
            return NULL;
        index = index * memo->layout.sides[axis] + (size_t)piece->at[axis];
    }
    return box_of(memo) + index;
}

// The piece's slot, or the empty one where it belongs, and what that slot's cell held.
static SlotWord *probe(const Memo *memo, const Tuple *piece, uint32_t *cell) {
    size_t mask = memo->layout.slot_count - 1;
    for (size_t index = hash_bytes(piece->at, memo->width * sizeof *piece->at);; index++) {
        SlotWord *slot = slot_at(memo, index & mask);
        *cell = (uint32_t)atomic_load_explicit(slot, memory_order_acquire);
        size_t axis = 0;
        while (*cell && axis < memo->width &&
               atomic_load_explicit(slot + 1 + axis, memory_order_relaxed) == (uint64_t)piece->at[axis])
            axis++;
        if (!*cell || axis == memo->width)
            return slot;
    }
}

uint32_t memo_find(const Memo *memo, const Tuple *piece) {
    const Cell *boxed = cell_of(memo, piece);
    if (boxed)
        return atomic_load_explicit(boxed, memory_order_acquire) - 1;
    uint32_t cell;
    probe(memo, piece, &cell);
    return cell - 1;
}

// Goes on while the pieces are in the box and known. It is compiled once for each width.
static inline __attribute__((always_inline)) size_t gather_in_box(const Memo *memo, size_t width, Row *rows,
                                                                  size_t from, size_t count, uint32_t *sums) {
    const Cell *box = box_of(memo);
    const Layout layout = memo->layout;
#pragma GCC unroll 4
    for (size_t i = from; i < count; i++) {
        size_t index = 0;
        for (size_t axis = 0; axis < width; axis++) {
            if ((uint64_t)rows[axis][i] >= layout.sides[axis])
                return i;
            index = index * layout.sides[axis] + (size_t)rows[axis][i];
        }
        uint32_t cell = atomic_load_explicit(&box[index], memory_order_relaxed);
        if (!cell)
            return i;
        sums[i] ^= cell - 1;
    }
    return count;
}

size_t memo_gather(const Memo *memo, Row *rows, size_t count, uint32_t *sums) {
    for (size_t i = 0;; i++) {
        i = memo->width == 1   ? gather_in_box(memo, 1, rows, i, count, sums)
            : memo->width == 2 ? gather_in_box(memo, 2, rows, i, count, sums)
                               : gather_in_box(memo, memo->width, rows, i, count, sums);
        if (i == count)
            return count;
        Tuple piece = {0};
        for (size_t axis = 0; axis < memo->width; axis++)
            piece.at[axis] = rows[axis][i];
        uint32_t value = memo_find(memo, &piece);
        if (value == MEMO_UNKNOWN)
            return i;
        sums[i] ^= value;
    }
}

size_t memo_read(const Memo *memo, const Stretch *stretch, uint64_t first, size_t count, uint32_t *values) {
    // The box is convex, so it holds all of the pieces if it holds both ends.
    uint64_t index = 0, stride = 0;
    bool is_boxed = true;
    for (size_t axis = 0; axis < memo->width; axis++) {
        uint64_t side = memo->layout.sides[axis], step = (uint64_t)stretch->step.at[axis];
        uint64_t start = (uint64_t)stretch->start.at[axis] + first * step;
        is_boxed &= start < side && start + (count - 1) * step < side;
        index = index * side + start;
        stride = stride * side + step;
    }
    const Cell *box = box_of(memo);
    for (size_t i = 0; i < count; i++, index += stride) {
        if (is_boxed) {
            values[i] = atomic_load_explicit(&box[index], memory_order_relaxed) - 1;
        } else {
            Tuple piece = stretch_piece(stretch, first + i);
            values[i] = memo_find(memo, &piece);
        }
        if (values[i] == MEMO_UNKNOWN)
            return i;
    }
    return count;
}

size_t memo_value_bound(const Memo *memo) {
    return atomic_load_explicit(&memo->value_bound, memory_order_relaxed);
}

size_t memo_width(const Memo *memo) {
    return memo->width;
}

uint64_t memo_id(const Memo *memo) {
    return memo->id;
}

// ---- Writing

static void store(Memo *memo, const Tuple *piece, uint32_t value) {
    if (value >= memo_value_bound(memo))
        atomic_store_explicit(&memo->value_bound, (size_t)2 << bits_highest(value), memory_order_relaxed);
    Cell *boxed = cell_of(memo, piece);
    if (boxed) {
        // Released, so that a reader who finds a piece known finds its options known too.
        atomic_store_explicit(boxed, value + 1, memory_order_release);
    } else {
        uint32_t empty;
        SlotWord *slot = probe(memo, piece, &empty);
        for (size_t axis = 0; axis < memo->width; axis++)
            atomic_store_explicit(slot + 1 + axis, (uint64_t)piece->at[axis], memory_order_relaxed);
        atomic_store_explicit(slot, value + 1, memory_order_release);
        memo->slots_used++;
    }
    memo->known++;
}

// The new box is no smaller on any axis, so rows along the last go over whole.
static void copy_box(const Memo *from, Memo *to) {
    size_t length = from->layout.sides[from->width - 1];
    for (size_t row = 0; row < from->layout.cell_count / length; row++) {
        Tuple piece = {0};
        for (size_t axis = from->width - 1, rest = row; axis-- > 0; rest /= from->layout.sides[axis])
            piece.at[axis] = (int64_t)(rest % from->layout.sides[axis]);
        const Cell *source = box_of(from) + row * length;
        Cell *target = cell_of(to, &piece);
        for (size_t i = 0; i < length; i++)
            atomic_init(target + i, atomic_load_explicit(source + i, memory_order_relaxed));
    }
    to->known = from->known - from->slots_used;
}

static void copy_slots(const Memo *from, Memo *to) {
    for (size_t index = 0; index < from->layout.slot_count; index++) {
        const SlotWord *slot = slot_at(from, index);
        uint32_t cell = (uint32_t)atomic_load_explicit(slot, memory_order_relaxed);
        if (!cell)
            continue;
        Tuple piece = {0};
        for (size_t axis = 0; axis < from->width; axis++)
            piece.at[axis] = (int64_t)atomic_load_explicit(slot + 1 + axis, memory_order_relaxed);
        store(to, &piece, cell - 1);
    }
}

// Publishes a table of this layout with all that `old`, which may be NULL, knows.
static Memo *rebuild(Job *job, Lease *lease, const Memo *old, size_t width, Layout layout) {
    size_t size =
        sizeof(Memo) + layout.slot_count * (1 + width) * sizeof(SlotWord) + layout.cell_count * sizeof(Cell);
    Memo *memo = memset(lease_draft(job, lease, size), 0, size);
    static atomic_uint_fast64_t last_id;
    *memo = (Memo){width, atomic_fetch_add(&last_id, 1) + 1, layout, old ? memo_value_bound(old) : 1};
    if (old) {
        memo->aim = old->aim;
        copy_box(old, memo);
        copy_slots(old, memo);
        // The work is not given up half done, or a short time limit might never see the end of it.
        job_spend(job, old->layout.cell_count + WORK_PER_MOVED_PIECE * old->slots_used);
    }
    lease_publish(lease, size, memo->known);
    return (Memo *)lease_table(lease);
}

Memo *memo_create(Job *job, Lease *lease, size_t width) {
    Layout layout = {.cell_count = 1, .slot_count = MIN_SLOTS};
    for (size_t axis = 0; axis < width; axis++)
        layout.cell_count *= layout.sides[axis] = (size_t)1 << FIRST_BOX_BITS / width;
    return rebuild(job, lease, NULL, width, layout);
}

Waypoints *memo_aim(Memo *memo, const Tuple *goal) {
    if (!tuple_equal(goal, &memo->aim.goal)) {
        memo->aim.goal = *goal;
        memo->aim.is_mixed = memo->known > 0;
        memo->aim.waypoints.size = 0;
    }
    return &memo->aim.waypoints;
}

bool memo_is_mixed(const Memo *memo) {
    return memo->aim.is_mixed;
}

bool memo_is_full(const Memo *memo) {
    return memo->known == memo_most_pieces();
}

static size_t side_above(int64_t coordinate) {
    size_t side = (size_t)2 << bits_highest((uint64_t)coordinate);
    return side < LONG_SIDE ? side : side + PADDING;
}

// Room for the power of two that covers the table limit, and for the padding of several sides.
static size_t most_cells(void) {
    return ((size_t)1 << bits_length(table_limit() - 1)) / 4 * 5 + FREE_CELLS;
}

// Widens the box to take the piece in, unless too much of it would then be empty.
static bool widen(const Memo *memo, const Tuple *piece, Layout *layout) {
    size_t cells = 1;
    for (size_t axis = 0; axis < memo->width; axis++) {
        if ((uint64_t)piece->at[axis] >= layout->sides[axis])
            layout->sides[axis] = side_above(piece->at[axis]);
        if (__builtin_mul_overflow(cells, layout->sides[axis], &cells))
            return false;
    }
    if (cells > most_cells() || (cells > FREE_CELLS && cells > CELLS_PER_PIECE * memo->known))
        return false;
    layout->cell_count = cells;
    while (layout->slot_count < cells / CELLS_PER_SLOT)
        layout->slot_count *= 2;
    return true;
}

Memo *memo_add(Job *job, Lease *lease, Memo *memo, const Tuple *piece, uint32_t value) {
    if (!cell_of(memo, piece)) {
        Layout wider = memo->layout, roomier = memo->layout;
        roomier.slot_count *= 2;
        if (widen(memo, piece, &wider))
            memo = rebuild(job, lease, memo, memo->width, wider);
        else if (memo->slots_used >= memo->layout.slot_count / 8 * 5)
            memo = rebuild(job, lease, memo, memo->width, roomier);
    }
    store(memo, piece, value);
    lease_note_progress(lease);
    return memo;
}
