// How far a query will ask who wins.
#pragma once

#include "rules/program.h"

// The largest arguments that its calls of lose can have, but for those inside a body or with open-ended
// arguments. The query has no lists.
Tuple forecast_corner(Job *job, const Rule *query);
