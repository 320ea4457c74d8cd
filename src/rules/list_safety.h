// Shows of some rules on lists that play must end, and that no operation can fail. A search may then pass
// over the moves that it does not need.
#pragma once

#include "program.h"

bool lists_are_safe(Job *job, const Program *program);
