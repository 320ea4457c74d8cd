#include "grundy/value.h"

static bool is_exitless(Value value) {
    return value.kind == VALUE_INFINITE && value.exit_count == 0;
}

Value value_add(Job *job, Value a, Value b) {
    if (a.kind == VALUE_FINITE || b.kind == VALUE_FINITE) {
        Value sum = a.kind == VALUE_FINITE ? b : a;
        sum.grundy = int_xor(job, a.grundy, b.grundy);
        return sum;
    }
    // No single move makes such a sum finite, whatever else is in it.
    if ((a.kind == VALUE_INFINITE && b.kind == VALUE_INFINITE) || is_exitless(a) || is_exitless(b))
        return (Value){.kind = VALUE_INFINITE};
    return (Value){.kind = VALUE_OPAQUE};
}

static bool has_exit(Value value, Int exit) {
    size_t low = 0, high = value.exit_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (int_less(int_of(value.exits[middle]), exit))
            low = middle + 1;
        else
            high = middle;
    }
    return low < value.exit_count && int_is(exit, value.exits[low]);
}

Verdict value_verdict(Value value) {
    switch (value.kind) {
    case VALUE_FINITE:
        return int_is(value.grundy, 0) ? VERDICT_LOSE : VERDICT_WIN;
    case VALUE_INFINITE:
        return has_exit(value, value.grundy) ? VERDICT_WIN : VERDICT_DRAW;
    case VALUE_UNKNOWN:
        return int_is(value.grundy, 0) ? VERDICT_WIN : VERDICT_UNKNOWN;
    default:
        return VERDICT_UNKNOWN;
    }
}

Datum value_datum(Value value) {
    return value.kind == VALUE_FINITE ? datum_int(value.grundy) : datum_null();
}

Verdict verdict_opposite(Verdict verdict) {
    return verdict == VERDICT_WIN ? VERDICT_LOSE : verdict == VERDICT_LOSE ? VERDICT_WIN : verdict;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"lose", "win", "draw", "unknown"};
    return names[verdict];
}

size_t mex(Job *job, const Int *values, size_t count) {
    JobMark mark = job_mark(job);
    bool *seen = JOB_ZEROS(job, bool, count + 1);
    for (size_t i = 0; i < count; i++)
        if (int_below(values[i], count))
            seen[values[i].word] = true;
    size_t least = 0;
    while (seen[least])
        least++;
    job_rewind(job, mark);
    return least;
}
