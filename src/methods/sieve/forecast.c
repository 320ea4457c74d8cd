#include "forecast.h"

#include "rules/survey.h"

typedef struct {
    Survey survey;
    Tuple corner;
} Forecast;

static void note_calls(Forecast *forecast, const Expression *expression) {
    for (size_t i = 0; i < 3 && expression->operands[i]; i++)
        note_calls(forecast, expression->operands[i]);
    for (size_t axis = 0; expression->op == OP_LOSE && axis < MAX_WIDTH && expression->arguments[axis];
         axis++) {
        Span span;
        if (!expression->arguments[axis]->is_open_ended &&
            survey_read(&forecast->survey, expression->arguments[axis], false, &span))
            forecast->corner.at[axis] = (int64_t)wide_max(forecast->corner.at[axis], span.most);
    }
}

static bool read_operand(Survey *survey, const Expression *expression, bool is_condition, Span *span) {
    note_calls((Forecast *)survey, expression);
    *span = (Span){0, INT64_MIN, INT64_MAX};
    return expression->is_open_ended || survey_read(survey, expression, is_condition, span);
}

static void read_result(Survey *survey, const Rule *query) {
    note_calls((Forecast *)survey, query->result[0]);
}

Tuple forecast_corner(Job *job, const Rule *query) {
    Forecast forecast = {{.read = read_operand, .arrive = read_result}};
    survey_open(job, &forecast.survey);
    survey_walk(&forecast.survey, query);
    return forecast.corner;
}
