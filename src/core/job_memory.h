#pragma once

#include "grundy/job.h"

void job_memory_start(Job *job);
void job_memory_finish(Job *job);
