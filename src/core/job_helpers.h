#pragma once

#include "grundy/job.h"

// For a helper's job: whether it has just given up its core, because other work needs one.
bool job_gives_way(Job *job);
