// The plan against the best single method, on random rules and sizes. With an argument, lists every case.
#include "game_job.h"
#include "random_rules.h"

#include "solver/plan.h"

#include <math.h>

enum { CASES = 300, PLAN_EFFORT = 1 << 29 };
static const double FLOOR_SECONDS = 0.05;

static int64_t random_size(int least_bits, int most_bits) {
    int64_t power = (int64_t)1 << random_between(least_bits, most_bits - 1);
    return random_between(power, 2 * power);
}

static Trial random_trial(Job *job) {
    size_t width = 1 + random_below(2);
    Trial trial = {random_rules_of(job, width), .asked = (Asked)random_below(ASK_KINDS),
                   .effort = PLAN_EFFORT};
    bool is_square = width == 2 && random_below(3) > 0;
    trial.at[0] = is_square              ? random_size(8, 12)
                  : random_below(5) == 0 ? random_size(40, 60)
                                         : random_size(14, 23);
    trial.at[1] = is_square ? random_size(8, 12) : width == 2 ? random_size(1, 7) : 0;
    return trial;
}

// Infinite without an answer.
static double seconds_for(Trial trial) {
    double seconds = cold_job_seconds(trial_run, &trial);
    return trial.answer < 0 ? INFINITY : seconds;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// How many times as long as the value it took to find only the winner; 0 if the value is out of reach.
static double cost_of_asking_less(Trial trial, double seconds) {
    trial.asked = ASK_VALUE;
    trial.effort = PLAN_EFFORT;
    double for_value = seconds_for(trial);
    return seconds / (for_value > FLOOR_SECONDS ? for_value : FLOOR_SECONDS);
}

static void compare(Job *job, void *lists_all) {
    double ratios[CASES], worst_for_less = 0;
    size_t answered = 0, slow = 0;
    while (answered < CASES) {
        Trial trial = random_trial(job);
        double best = INFINITY;
        const char *winner = NULL;
        for (const PlanStep *step = piece_plan; (trial.method = step->method); step++) {
            double seconds = seconds_for(trial);
            winner = seconds < best ? step->method->name : winner;
            best = seconds < best ? seconds : best;
        }
        if (!winner)
            continue;
        answered++;
        trial.effort = 32 * (uint64_t)PLAN_EFFORT;
        double planned = seconds_for(trial), ratio = planned / (best > FLOOR_SECONDS ? best : FLOOR_SECONDS);
        if (planned > FLOOR_SECONDS)
            ratios[slow++] = ratio;
        double for_less =
            planned > FLOOR_SECONDS && trial.asked == ASK_WINNER ? cost_of_asking_less(trial, planned) : 0;
        worst_for_less = for_less > worst_for_less ? for_less : worst_for_less;
        if (planned > FLOOR_SECONDS && lists_all)
            printf("%.1f times: %.0f ms, %s %.0f ms, question %d on (%lld, %lld)\n%s\n\n", ratio,
                   planned * 1e3, winner, best * 1e3, trial.asked, (long long)trial.at[0],
                   (long long)trial.at[1], trial.lines);
    }
    qsort(ratios, slow, sizeof *ratios, ascending);
    printf("Of %d questions that some method answers, the plan took over %.0f ms for %zu.\n", CASES,
           FLOOR_SECONDS * 1e3, slow);
    if (slow > 0)
        printf("Against the best method or that floor: median %.2f times, 90th percentile %.2f, worst %.2f\n",
               ratios[slow / 2], ratios[slow * 9 / 10], ratios[slow - 1]);
    printf("The winner alone against the value or that floor: worst %.2f times\n", worst_for_less);
}

int main(int argc, char **argv) {
    cold_job_seconds(compare, argc > 1 ? argv[1] : NULL);
    return 0;
}
