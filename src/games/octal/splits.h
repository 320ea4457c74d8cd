// Finding the splits of a total whose parts have the right labels, at any size where the labels repeat.
#pragma once

#include "grundy/theory.h"

// Each adds the ranks of the hits among the splits of `total`, of which the first has the rank `first_rank`.

// Looks at the first `count` splits in two, and stores each hit up to the end of the first period.
void splits_list_pairs(Job *job, const Aim *aim, Int total, Int count, Int first_rank, Ranks *ranks);
// These two only count the hits, and find each again when it is asked for. So the aim, with all that it
// points to, must outlive the ranks.
void splits_add_pairs(Job *job, const Aim *aim, Int total, Int first_rank, Ranks *ranks);
void splits_add_triples(Job *job, const Aim *aim, Int total, Int first_rank, Ranks *ranks);
