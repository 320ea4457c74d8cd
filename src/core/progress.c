#include "grundy/progress.h"

static const double NEGLIGIBLE_SHARE = 0.1;

void progress_end_slice(Progress *progress, double now) {
    double length = now - progress->slice_start;
    progress->tally.spent += length;
    if (progress->slice_is_kept) {
        progress->tally.kept += length;
        progress->kept_until = progress->tally.spent;
    }
    progress->slice_start = now;
    progress->slice_is_kept = false;
}

void progress_retract(Progress *progress, Tally since) {
    progress->tally.kept = since.kept;
    progress->slice_is_kept = false;
}

bool progress_settle(Progress *progress) {
    Tally now = progress->tally, start = progress->at_last_limit;
    progress->at_last_limit = now;
    // An entry of a batch is judged by its own work, unless those before it left it next to no time.
    if (now.spent - start.spent < NEGLIGIBLE_SHARE * now.spent)
        start = (Tally){0};
    double kept = now.kept - start.kept;
    // The work after the last that was kept must start afresh. That is promising if its time would double.
    return kept > NEGLIGIBLE_SHARE * (now.spent - start.spent) && kept >= now.spent - progress->kept_until;
}
