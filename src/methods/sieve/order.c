#include "order.h"

enum { FILLED_SHARE = 8 }; // how many times its effort a sieve takes where play seems to fill its box

static bool is_filled(const void *sieve, void *order) {
    return sieve_locate(sieve, &((const Order *)order)->corner) != SIZE_MAX;
}

static const SieveLayout *layout_for(Job *job, const Order *order, const Sieve *last) {
    return layout_after(job, order->workshop, last ? &last->box : NULL, &order->corner);
}

static void sieve_in_turn(Job *job, Lease *lease, const void *last, void *context) {
    const Order *order = context;
    sweep_publish(job, lease, last, layout_for(job, order, last), order->workshop, order->sought);
}

void order_fill(Job *job, void *context) {
    Order *order = context;
    order->sieve = lease_require(job, order_lease(order),
                                 (Need){is_filled, sieve_in_turn, order, tuple_aim(&order->corner)});
}

// Its cost is at least the size of its box, of which play may reach only a thin part. So it does not start
// with much less effort than that, unless a lined one has been worth making and is now outgrown. A lined one
// goes on to its end, since going on later costs a copy.
WorkEnd order_take_turn(Job *job, Order *order, uint64_t effort) {
    size_t width = order->workshop->program->width;
    uint64_t size = box_size(&order->corner, width);
    if (layout_is_beyond_all(&order->corner, width))
        return WORK_DECLINED;
    const Sieve *last = lease_table(order_lease(order));
    uint64_t credit = last && last->is_lined ? last->box.size / 2 : 0;
    if (effort + credit / FILLED_SHARE < size / 64)
        return WORK_PAUSED;
    JobMark mark = job_mark(job);
    const SieveLayout *layout = layout_for(job, order, last);
    bool is_possible = layout_is_admitted(layout);
    effort *=
        is_possible && layout_is_filled(layout) && effort < ANY_EFFORT / FILLED_SHARE ? FILLED_SHARE : 1;
    bool is_due = layout->is_lined ? effort + credit >= layout->box.size / 4 : effort >= size / 4;
    effort = layout->is_lined ? size_max(effort, (2 + layout->lines.count / 2) * layout->box.size) : effort;
    job_rewind(job, mark);
    if (!is_possible)
        return WORK_DECLINED;
    return is_due && job_within(job, effort, order_fill, order) ? WORK_DONE : WORK_PAUSED;
}
