// Enumerates expressions by size, and keeps one for each list of values on some sample pieces. One that fits
// them all is checked. If it is wrong, its counterexample joins the samples and the search starts again, so
// an expression that was dropped as its twin gets its turn.
#include "formula.h"

#include "rules/expression.h"

#include "grundy/hash.h"
#include "grundy/text.h"

enum {
    MAX_KEPT_SIZE = 5, // an operator and a second operand make it seven
    SAMPLES_PER_BOX = 8,
    MAX_SAMPLES = 64,
    MAX_CHECKS = 100,
    SEARCH_EFFORT = 1 << 30,
};

typedef struct Item {
    Operator op; // OP_NUMBER for a name too
    bool varies, compares;
    const char *leaf;
    const struct Item *left, *right;
    const int64_t *values; // on the samples
} Item;

typedef struct {
    Target *target;
    const int64_t *numbers;
    size_t number_count, most_symbols;
    bool has_bits;
    bool
        nests_comparison; // it may be an operand, as in (a < b) * 2. Few like to read that, so it comes last.
    Tuple samples[MAX_SAMPLES];
    int64_t wanted[MAX_SAMPLES];
    size_t sample_count, checks;
    Buffer *kept[MAX_KEPT_SIZE + 1]; // const Item *, by size
    Interner known;
    bool has_new_sample;
    const char *found;
} Search;

static bool is_comparison(Operator op) {
    return op >= OP_LESS && op <= OP_NOT_EQUAL;
}

// ---- Text

static bool is_function(Operator op) {
    return op == OP_ABS || op == OP_MIN || op == OP_MAX || op == OP_BIT_XOR;
}

// 0 where few readers would know, so that it always gets brackets.
static int tightness(Operator op) {
    return op == OP_MULTIPLY || op == OP_REMAINDER ? 3
           : op == OP_ADD || op == OP_SUBTRACT     ? 2
                                                   : is_comparison(op);
}

static const char *item_text(Job *job, const Item *item);

static const char *operand_text(Job *job, Operator outer, const Item *operand, bool is_left) {
    const char *text = item_text(job, operand);
    bool is_bare = operand->leaf || is_function(operand->op) ||
                   (tightness(outer) > 0 && tightness(operand->op) + is_left > tightness(outer));
    return is_bare ? text : text_format(job, "(%s)", text);
}

static const char *arguments_text(Job *job, const Item *item) {
    const char *left =
        item->left->op == item->op ? arguments_text(job, item->left) : item_text(job, item->left);
    return item->right ? text_format(job, "%s, %s", left, item_text(job, item->right)) : left;
}

static const char *item_text(Job *job, const Item *item) {
    if (item->leaf)
        return item->leaf;
    if (is_function(item->op))
        return text_format(job, "%s(%s)", item->op == OP_BIT_XOR ? "xor" : operator_spelling(item->op),
                           arguments_text(job, item));
    return text_format(job, "%s %s %s", operand_text(job, item->op, item->left, true),
                       operator_spelling(item->op), operand_text(job, item->op, item->right, false));
}

// ---- Samples

static void add_sample(Search *search, Foundry *foundry, const Tuple *piece) {
    search->samples[search->sample_count] = *piece;
    search->wanted[search->sample_count++] = target_at(search->target, foundry, piece);
}

// The same on every run, and unrelated to any pattern of the game.
static uint64_t scattered(uint64_t n) {
    n = (n + 1) * 0x9E3779B97F4A7C15;
    return (n ^ n >> 29) * 0xBF58476D1CE4E5B9 >> 2;
}

static void draw_sample(Search *search, Foundry *foundry, const Automaton *pieces) {
    static const unsigned tracks[MAX_WIDTH] = {0, 1, 2, 3, 4, 5, 6, 7};
    size_t width = search->target->width;
    Int count, tuple[AUTOMATON_TRACKS];
    if (!automaton_count(foundry, pieces, &count) || int_is(count, 0))
        return;
    Int rank = int_mod(foundry->job, int_of((int64_t)scattered(search->sample_count)), count);
    automaton_nth(foundry, pieces, (TrackOrder){tracks, width}, rank, tuple);
    Tuple piece = {0};
    for (size_t axis = 0; axis < width; axis++)
        piece.at[axis] = tuple[axis].word;
    add_sample(search, foundry, &piece);
}

// Losing and winning pieces alternate, so that most expressions fail on the first two.
static void draw_samples(Search *search, Foundry *foundry) {
    static const size_t digits[] = {7, 4, 2};
    const Target *target = search->target;
    const Automaton *losing = proved_losing(foundry, target->proved, target->width);
    const Int *sides = numeration_places(foundry->job, foundry->numeration, 1 + digits[0]);
    for (size_t i = 0; i < sizeof digits / sizeof *digits; i++) {
        const Automaton *box = automaton_all(foundry, 0);
        for (size_t axis = 0; axis < target->width; axis++) {
            TrackSum excess = {.constant = int_of(1 - sides[digits[i]].word)};
            excess.times[axis] = 1;
            box = automaton_and(foundry, box, automaton_at_most_zero(foundry, &excess));
        }
        const Automaton *kinds[] = {automaton_and(foundry, box, losing),
                                    automaton_combine(foundry, LOGIC_AND_NOT, box, losing)};
        for (size_t drawn = 0; drawn < SAMPLES_PER_BOX; drawn++)
            draw_sample(search, foundry, kinds[drawn % 2]);
    }
}

// ---- Items

static bool value_at(const Item *item, size_t sample, int64_t *value) {
    if (item->leaf)
        *value = item->values[sample];
    return item->leaf || evaluate_operator(item->op, item->left->values[sample],
                                           item->right ? item->right->values[sample] : 0, value);
}

// The visitors of items return whether to go on.
typedef bool ItemVisitor(Search *search, Item item, size_t size);

static bool keep(Search *search, Item item, size_t size) {
    Job *job = search->target->job;
    int64_t values[MAX_SAMPLES + 1];
    size_t count = search->sample_count;
    if (item.compares && !search->nests_comparison)
        return true;
    job_charge(job, 50 + 5 * count);
    for (size_t sample = 0; sample < count; sample++)
        if (!value_at(&item, sample, &values[sample]))
            return true;
    values[count] = item.compares + 2 * item.varies;
    uint32_t known = search->known.count;
    uint64_t hash = hash_bytes(values, (count + 1) * sizeof *values);
    if (interner_add(&search->known, &hash, sizeof hash) == known) {
        item.values = job_copy(job, values, count, sizeof *values);
        const Item *stored = job_copy(job, &item, 1, sizeof item);
        *BUFFER_PUSH(search->kept[size], const Item *) = stored;
    }
    return true;
}

static bool try_item(Search *search, Item item, size_t size) {
    Target *target = search->target;
    bool is_value = target_has_values(target);
    job_charge(target->job, 10);
    if (!is_value && !item.compares)
        return true;
    for (size_t sample = 0; sample < search->sample_count; sample++) {
        int64_t value;
        if (!value_at(&item, sample, &value) || (is_value ? value : value != 0) != search->wanted[sample])
            return true;
    }
    const char *text = item_text(target->job, &item);
    if (!is_value && !is_comparison(item.op))
        text = item_text(target->job, &(Item){OP_NOT_EQUAL, .left = &item, .right = &(Item){.leaf = "0"}});
    Tuple counterexample = {0};
    Check check = target_check(target, text, &counterexample);
    search->found = check == FORMULA_PROVED ? text : NULL;
    search->has_new_sample = check == FORMULA_REFUTED && search->sample_count < MAX_SAMPLES;
    if (search->has_new_sample)
        add_sample(search,
                   foundry_create(target->job, automaton_numeration(target->proved.automaton), ANY_EFFORT),
                   &counterexample);
    return !search->found && !search->has_new_sample && ++search->checks < MAX_CHECKS;
}

static bool visit_leaves(Search *search, ItemVisitor *visit) {
    const Target *target = search->target;
    for (size_t i = 0; i < target->width + search->number_count; i++) {
        bool is_name = i < target->width;
        int64_t number = is_name ? 0 : search->numbers[i - target->width], values[MAX_SAMPLES];
        for (size_t sample = 0; sample < search->sample_count; sample++)
            values[sample] = is_name ? search->samples[sample].at[i] : number;
        const char *text = is_name ? target->names[i] : int_text(target->job, int_of(number));
        if (!visit(search, (Item){.varies = is_name, .leaf = text, .values = values}, 1))
            return false;
    }
    return true;
}

// Those that have no mirror image come first. Any other takes the larger operand first.
typedef struct {
    const Operator *at;
    size_t count, unmirrored;
} Operators;

static const Operator arithmetic[] = {OP_SUBTRACT, OP_REMAINDER,  OP_EQUAL,   OP_NOT_EQUAL,
                                      OP_LESS,     OP_LESS_EQUAL, OP_GREATER, OP_GREATER_EQUAL,
                                      OP_ADD,      OP_MULTIPLY,   OP_MIN,     OP_MAX},
                      bitwise[] = {OP_BIT_XOR, OP_BIT_AND, OP_BIT_OR};

// Only what is linear can be proved.
static bool visit_pair(Search *search, Operators operators, const Item *left, const Item *right, size_t size,
                       ItemVisitor *visit) {
    bool varies = left->varies || right->varies, compares = left->compares || right->compares;
    for (size_t i = 0; i < operators.count && !(left->compares && right->compares); i++) {
        Operator op = operators.at[i];
        if ((op == OP_REMAINDER && right->varies) || (op == OP_MULTIPLY && left->varies && right->varies) ||
            (is_comparison(op) && compares))
            continue;
        if (!visit(search, (Item){op, varies, compares || is_comparison(op), NULL, left, right}, size))
            return false;
    }
    return true;
}

static const Item *kept_at(const Search *search, size_t size, size_t index) {
    return size <= MAX_KEPT_SIZE && index < BUFFER_COUNT(search->kept[size], const Item *)
               ? BUFFER_ITEMS(search->kept[size], const Item *)[index]
               : NULL;
}

static bool visit_pairs(Search *search, Operators operators, size_t size, ItemVisitor *visit) {
    const Item *left, *right;
    for (size_t right_size = 1; right_size + 1 < size; right_size++) {
        operators.count = 2 * right_size >= size ? operators.unmirrored : operators.count;
        for (size_t i = 0; (left = kept_at(search, size - 1 - right_size, i)); i++)
            for (size_t k = 0; (right = kept_at(search, right_size, k)); k++)
                if (!visit_pair(search, operators, left, right, size, visit))
                    return false;
    }
    return true;
}

// Bits come last, since `a % 2 == 0` reads better than `xor(a, 1) > a`.
static bool visit_size(Search *search, size_t size, ItemVisitor *visit) {
    if (size == 1)
        return visit_leaves(search, visit);
    const Item *left;
    for (size_t i = 0; (left = kept_at(search, size - 1, i)); i++)
        if (!visit(search, (Item){OP_ABS, left->varies, left->compares, NULL, left}, size))
            return false;
    return visit_pairs(search, (Operators){arithmetic, sizeof arithmetic / sizeof *arithmetic, 2}, size,
                       visit) &&
           (!search->has_bits ||
            visit_pairs(search, (Operators){bitwise, sizeof bitwise / sizeof *bitwise}, size, visit));
}

// The largest items are by far the most, so they wait until two more symbols are tried.
static void search_once(Job *job, Search *search) {
    search->known = interner_create(job);
    search->has_new_sample = false;
    for (size_t size = 0; size <= MAX_KEPT_SIZE; size++)
        search->kept[size] = buffer_create(job);
    for (size_t size = 1; visit_size(search, size, try_item) && size < search->most_symbols; size++)
        if (size != MAX_KEPT_SIZE)
            visit_size(search, size < MAX_KEPT_SIZE ? size : MAX_KEPT_SIZE, keep);
}

static void run_search(Job *job, void *context) {
    Search *search = context;
    draw_samples(search,
                 foundry_create(job, automaton_numeration(search->target->proved.automaton), ANY_EFFORT));
    JobMark mark = job_mark(job);
    for (int round = 0; round < 2 && !search->found; round += !search->has_new_sample) {
        job_rewind(job, mark);
        search->nests_comparison = round > 0;
        search_once(job, search);
    }
}

static void search_within_effort(Job *job, void *search) {
    job_within(job, SEARCH_EFFORT, run_search, search);
}

const char *formula_search(Target *target, const int64_t *numbers, size_t number_count, size_t most_symbols) {
    Numeration numeration = automaton_numeration(target->proved.automaton);
    Search search = {target, numbers, number_count, most_symbols,
                     numeration.times == 2 && !numeration.is_ostrowski};
    try_within_limits(target->job, search_within_effort, &search);
    return search.found;
}
