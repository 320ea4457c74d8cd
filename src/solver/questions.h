// What the search for moves shares with the other questions about a piece.
#pragma once

#include "methods/method.h"

#include "grundy/questions.h"

enum { WORK_PER_QUESTION = 30 };

// Asks the same about what the move leaves. The question's answer so far is the piece's own value.
Value question_after(Job *job, const Question *question, const Move *move);
