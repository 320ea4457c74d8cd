// What a code's digits say about misère play and about distances.
#pragma once

#include "grundy/game.h"

extern const MisereTheory octal_misere;
extern const DistanceTheory octal_distances;
