// What /prove and /query share: the games whose pieces a claim can speak of.
#pragma once

#include "../operations.h"

#include "grundy/proofs.h"

#define SUBJECT_NEEDS \
    "only games on one heap or on a pair of numbers, and custom rules, have claims and queries"

bool is_subject(const Game *game);
Subject subject_read(Call *call, Request *request);
