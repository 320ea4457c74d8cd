// A table as CSV, for spreadsheets.
#pragma once

#include "grundy/buffer.h"
#include "grundy/table.h"

void table_csv_write(Job *job, Buffer *text, TableRange range, bool only_losing);
