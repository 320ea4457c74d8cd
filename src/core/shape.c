#include "grundy/shape.h"

const Shape shape_flag = {.forms = SHAPE_FLAG, .expected = "true or false"};

const Shape shape_natural = {
    .name = "Natural", .forms = SHAPE_INTEGER, .expected = "a whole number, 0 or more"};

const Shape shape_positive = {.forms = SHAPE_INTEGER, .expected = "a whole number, 1 or more", .least = 1};

const Shape shape_naturals = {.forms = SHAPE_LIST,
                              .expected = "a list of whole numbers, such as [3, 6, 9]",
                              .limit = MAX_LIST_ITEMS,
                              .item = &shape_natural};

const Shape shape_pair = {.name = "Pair",
                          .forms = SHAPE_LIST,
                          .expected = "a list of two whole numbers, such as [3, 5]",
                          .min_items = 2,
                          .max_items = 2,
                          .item = &shape_natural};

const Shape shape_count = {.name = "Count", .forms = SHAPE_INTEGER};

const Shape shape_counts = {.forms = SHAPE_LIST, .item = &shape_count};

const Shape shape_natural_or_null = {.name = "NaturalOrNull", .forms = SHAPE_INTEGER | SHAPE_NULL};

const Shape shape_text = {.forms = SHAPE_TEXT};

const Shape shape_modulus = {.forms = SHAPE_INTEGER, .expected = "a whole number, 2 or more", .least = 2};
