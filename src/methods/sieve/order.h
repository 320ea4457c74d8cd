// A wish for a sieve that reaches some corner, and how the cache meets it.
#pragma once

#include "sweep.h"

typedef struct {
    Workshop *workshop;
    Sought sought;
    Tuple corner;
    const Sieve *sieve; // once it is filled
} Order;

static inline Lease *workshop_sieve(Workshop *workshop, Sought sought) {
    return workshop_bind(workshop, &workshop->sieves[sought], TABLE_SIEVE, sought, NULL);
}

static inline Lease *order_lease(const Order *order) {
    return workshop_sieve(order->workshop, order->sought);
}

// The context is an Order.
void order_fill(Job *job, void *context);
// Fills it if that seems worth this effort.
WorkEnd order_take_turn(Job *job, Order *order, uint64_t effort);
