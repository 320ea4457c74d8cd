// The genus of a whole position, from those of all its options.
#pragma once

#include "methods/whole/catalog.h"

#include "grundy/genus.h"

typedef struct {
    Catalog catalog;
    Interner states, genera;
    Buffer *by_form, *by_state; // uint32_t: what has been found
    Buffer *frames, *options, *child, *core;
    Buffer *found;     // uint32_t: for the options of the frames, as far as they have been looked at
    Buffer *last_seen; // uint32_t, by finding: the last state to have it among its options
    Buffer *draft, *marks;
} GenusSearch;

GenusSearch genus_search_create(Job *job);
// Sets `is_tame` if the position and all that can follow it have the genus of some Nim position.
Genus genus_search(Job *job, GenusSearch *search, State state, bool *is_tame);
