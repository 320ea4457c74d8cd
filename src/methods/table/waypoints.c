// A waypoint is stored as its depth and then its coordinates.
#include "waypoints.h"

static void thin_out(Waypoints *waypoints, size_t words) {
    size_t kept = 0;
    for (size_t at = words; at < waypoints->size; at += 2 * words, kept += words)
        memcpy(waypoints->words + kept, waypoints->words + at, words * sizeof(int64_t));
    waypoints->size = kept;
}

void waypoints_push(Waypoints *waypoints, size_t width, size_t depth, const Tuple *piece) {
    if (waypoints->size + 1 + width > WAYPOINT_WORDS)
        thin_out(waypoints, 1 + width);
    waypoints->words[waypoints->size] = (int64_t)depth;
    memcpy(waypoints->words + waypoints->size + 1, piece->at, width * sizeof *piece->at);
    waypoints->size += 1 + width;
}

Waypoint waypoints_top(const Waypoints *waypoints, size_t width) {
    const int64_t *words = waypoints->words + waypoints->size - (1 + width);
    Waypoint top = {.depth = (size_t)words[0]};
    memcpy(top.piece.at, words + 1, width * sizeof *words);
    return top;
}

void waypoints_pop(Waypoints *waypoints, size_t width) {
    waypoints->size -= 1 + width;
}
