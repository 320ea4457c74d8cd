#include "layout.h"

#include "rules/facts.h"

#include "grundy/bits.h"
#include "grundy/order.h"

// How many pieces a box may have for each heap of the table limit.
enum { PIECES_PER_HEAP = 8, LINED_PIECES_PER_HEAP = 32 };
enum { MOST_GROWTH = 4 }; // of a box beyond what is asked for

const SieveLayout *layout_create(Job *job, const Workshop *workshop, const Tuple *corner) {
    const Program *program = workshop->program;
    SieveLayout *layout = JOB_NEW(job, SieveLayout);
    layout->box = box_of_corner(corner, program->width);
    if (!program_is_safe(job, program, corner) || !program_descends(job, program))
        return layout;
    layout->lines = lines_find(job, program, &layout->box);
    layout->rays = rays_find(job, workshop, &layout->box, layout->lines);
    layout->is_lined = rays_count(layout->rays) == 0 && layout->lines.count > 0;
    // While it grows there are two copies, of a bit for each piece.
    size_t lined_pieces = size_min(LINED_PIECES_PER_HEAP * table_limit(), job->limits.memory->limit / 3 * 8);
    if (layout->is_lined || rays_count(layout->rays) > 0)
        layout->most_pieces = size_max(PIECES_PER_HEAP * table_limit(), layout->is_lined ? lined_pieces : 0);
    return layout;
}

bool layout_is_beyond_all(const Tuple *corner, size_t width) {
    return box_size(corner, width) > LINED_PIECES_PER_HEAP * table_limit();
}

bool layout_is_filled(const SieveLayout *layout) {
    unsigned axes = rays_long_axes(layout->rays);
    for (const Line *line = layout->lines.at; line < layout->lines.at + layout->lines.count; line++)
        axes |= 1U << stretch_lead(&(Stretch){.step = line->step});
    return axes + 1 == 1U << layout->box.width;
}

// Rounds the sides that grow up to so many binary digits, but not past what the job is expected to ask for.
static Tuple corner_around(const Box *last, const Tuple *corner, const Tuple *forecast, unsigned digits) {
    Tuple both = last->corner;
    for (size_t axis = 0; axis < last->width; axis++) {
        int64_t asked = corner->at[axis], expected = forecast->at[axis];
        unsigned length = bits_length((uint64_t)asked);
        int64_t rounded = asked | (((int64_t)1 << (length > digits ? length - digits : 0)) - 1);
        if (asked > both.at[axis])
            both.at[axis] = asked <= expected && expected < rounded ? expected : rounded;
    }
    return both;
}

// A lined sieve is so cheap that its sides may double, and that the last is worth keeping even for a far
// smaller piece.
const SieveLayout *layout_after(Job *job, const Workshop *workshop, const Box *last, const Tuple *corner) {
    if (last && tuple_is_within(corner, &last->corner))
        return layout_create(job, workshop, &last->corner);
    const SieveLayout *own = layout_create(job, workshop, corner);
    if (!last || !layout_is_admitted(own))
        return own;
    size_t most =
        size_min(own->most_pieces, MOST_GROWTH * size_max(own->box.size, own->is_lined ? last->size : 0));
    Tuple tried = {0};
    for (unsigned digits = own->is_lined ? 0 : 3; digits < bits_length(own->box.size); digits++) {
        Tuple both = corner_around(last, corner, &workshop->expected, digits);
        if (box_size(&both, own->box.width) > most || tuple_equal(&both, &tried))
            continue;
        tried = both;
        const SieveLayout *larger = layout_create(job, workshop, &both);
        if (layout_is_admitted(larger) && (larger->is_lined || !own->is_lined))
            return larger;
    }
    return own;
}
