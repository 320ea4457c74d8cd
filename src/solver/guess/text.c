#include "grundy/guess.h"

#include "grundy/text.h"

#include <inttypes.h>

// factor·name + addend, without the parts that change nothing.
static const char *linear_text(Job *job, int64_t factor, const char *name, int64_t addend) {
    if (factor == 0)
        return text_format(job, "%" PRId64, addend);
    const char *product = factor == 1 ? name : text_format(job, "%" PRId64 "*%s", factor, name);
    return addend == 0
               ? product
               : text_format(job, "%s %c %" PRIdMAX, product, addend < 0 ? '-' : '+', imaxabs(addend));
}

const char *case_text(Job *job, Case formula) {
    const char *term = linear_text(job, formula.slope, "q", formula.offset);
    return formula.factor ? linear_text(job, formula.factor, text_format(job, "G(%s)", term), formula.addend)
                          : term;
}
