// The moves of written rules that leave a value, a block of them at a time.
#pragma once

#include "methods/method.h"

// The plan has just answered the question, or found the piece's value.
void written_reaching(Job *job, const Question *question, Ranks *ranks);
