#include "memo.h"

#include "grundy/bits.h"
#include "grundy/hash.h"

enum {
    FIRST_BOX_BITS = 8,
    FREE_CELLS = 1 << 13, // a box this small need not be well filled
    MAX_CELLS = 40 << 20,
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

struct Memo {
    size_t width;
    Layout layout;
    size_t known, slots_used, value_bound; // only for the job that has the turn
    SlotWord slots[];                      // and after them the cells of the box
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

// ---- Writing

static void store(Memo *memo, const Tuple *piece, uint32_t value) {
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
    while (memo->value_bound <= value)
        memo->value_bound *= 2;
}

static void copy_box(const Memo *from, Memo *to) {
    for (size_t index = 0; index < from->layout.cell_count; index++) {
        uint32_t cell = atomic_load_explicit(box_of(from) + index, memory_order_relaxed);
        if (!cell)
            continue;
        Tuple piece = {0};
        for (size_t axis = from->width, rest = index; axis-- > 0; rest /= from->layout.sides[axis])
            piece.at[axis] = (int64_t)(rest % from->layout.sides[axis]);
        store(to, &piece, cell - 1);
    }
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
    *memo = (Memo){.width = width, .layout = layout, .value_bound = 1};
    if (old) {
        job_charge(job, WORK_PER_MOVED_PIECE * old->known);
        copy_box(old, memo);
        copy_slots(old, memo);
    }
    lease_publish(lease, size, memo->known);
    return (Memo *)lease_table(lease);
}

Memo *memo_for_writing(Job *job, Lease *lease, size_t width) {
    if (lease_table(lease))
        return (Memo *)lease_table(lease);
    Layout layout = {.cell_count = 1, .slot_count = MIN_SLOTS};
    for (size_t axis = 0; axis < width; axis++)
        layout.cell_count *= layout.sides[axis] = (size_t)1 << FIRST_BOX_BITS / width;
    return rebuild(job, lease, NULL, width, layout);
}

size_t memo_value_bound(const Memo *memo) {
    return memo->value_bound;
}

static size_t side_above(int64_t coordinate) {
    size_t side = (size_t)2 << bits_highest((uint64_t)coordinate);
    return side < LONG_SIDE ? side : side + PADDING;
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
    if (cells > MAX_CELLS || (cells > FREE_CELLS && cells > CELLS_PER_PIECE * memo->known))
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
    return memo;
}
