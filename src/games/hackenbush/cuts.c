// Bridges part a picture into knots: single nodes, or nodes that cycles hold together. The value that the
// whole needs is passed up from the ground, which tells each bridge at once whether to cut it. An edge within
// a knot is tried by valuing that knot again without it.
#include "picture.h"

#include "grundy/order.h"
#include "grundy/text.h"

enum { UNREACHABLE = INT32_MAX, LARGE_KNOT_WORK = 4000000, SHOWN_ITEMS = 16, SHOWN_EDGES = 32 };

// A knot is named by its foot: the node at which the walk from the ground enters it.
typedef struct {
    const Picture *picture;
    Survey survey;
    uint32_t *foot;       // by node
    uint32_t *first_edge; // by foot, or NO_EDGE; and `next_edge` goes on through the knot's edges in order
    uint32_t *next_edge;
    uint32_t *edge_count; // by foot
} Knots;

static uint32_t node_below(const Knots *knots, uint32_t node) {
    return edge_other_end(knots->picture->edges[knots->survey.nodes[node].edge], node);
}

static Knots knots_of(Job *job, const Surveyed *whole) {
    const Picture *picture = &whole->picture;
    size_t count = picture->node_count;
    Knots knots = {picture,
                   whole->survey,
                   JOB_ZEROS(job, uint32_t, count),
                   JOB_ARRAY(job, uint32_t, count),
                   JOB_ARRAY(job, uint32_t, picture->edge_count),
                   JOB_ZEROS(job, uint32_t, count)};
    job_charge(job, 10 * ((uint64_t)count + picture->edge_count));
    memset(knots.first_edge, UINT8_MAX, count * sizeof *knots.first_edge);
    for (size_t i = 1; i < knots.survey.count; i++) {
        uint32_t node = knots.survey.order[i];
        knots.foot[node] =
            stands_on_bridge(&knots.survey.nodes[node]) ? node : knots.foot[node_below(&knots, node)];
    }
    for (uint32_t edge = picture->edge_count; edge-- > 0;) {
        uint32_t foot = knots.foot[picture->edges[edge].from];
        if (foot == knots.foot[picture->edges[edge].to]) {
            knots.next_edge[edge] = knots.first_edge[foot];
            knots.first_edge[foot] = edge;
            knots.edge_count[foot]++;
        }
    }
    return knots;
}

typedef struct {
    Knots knots;
    uint32_t *needs;    // by foot: the value that the knot and all above it must get
    uint32_t *loads;    // by node: the XOR of the bridges that stand on it
    uint32_t *local;    // by node: its number within its knot, plus 1, once that has been given
    bool *lowers_above; // by foot: a knot on one of its bridges needs less than it has
    bool one_is_enough, is_complete;
    bool *marks;
} Hunt;

static bool needs_less(const Hunt *hunt, uint32_t foot) {
    return hunt->needs[foot] < hunt->knots.survey.nodes[foot].value;
}

static bool try_bridges(Hunt *hunt) {
    const Knots *knots = &hunt->knots;
    bool found = false;
    for (size_t i = 1; i < knots->survey.count; i++) {
        uint32_t node = knots->survey.order[i], below = node_below(knots, node), foot = knots->foot[below];
        const Reached *reached = &knots->survey.nodes[node];
        if (!stands_on_bridge(reached))
            continue;
        hunt->loads[below] ^= reached->value + 1;
        uint32_t wanted = (reached->value + 1) ^ knots->survey.nodes[foot].value ^ hunt->needs[foot];
        bool is_reachable = hunt->needs[foot] != UNREACHABLE;
        found |= hunt->marks[reached->edge] = is_reachable && wanted == 0;
        hunt->needs[node] =
            is_reachable && wanted > 0 && wanted <= knots->picture->edge_count ? wanted - 1 : UNREACHABLE;
        hunt->lowers_above[foot] |= needs_less(hunt, node);
    }
    return found;
}

static uint32_t number_locally(Hunt *hunt, uint32_t node, uint32_t *loads, uint32_t *count) {
    if (!hunt->local[node]) {
        loads[*count] = hunt->loads[node];
        hunt->local[node] = ++*count;
    }
    return hunt->local[node] - 1;
}

static bool try_knot(Job *job, Hunt *hunt, uint32_t foot) {
    const Knots *knots = &hunt->knots;
    JobMark mark = job_mark(job);
    uint32_t size = knots->edge_count[foot], node_count = 0, *loads = JOB_ARRAY(job, uint32_t, size + 1);
    Edge *edges = JOB_ARRAY(job, Edge, size);
    number_locally(hunt, foot, loads, &node_count);
    for (uint32_t i = 0, edge = knots->first_edge[foot]; i < size; i++, edge = knots->next_edge[edge]) {
        edges[i].from = number_locally(hunt, knots->picture->edges[edge].from, loads, &node_count);
        edges[i].to = number_locally(hunt, knots->picture->edges[edge].to, loads, &node_count);
    }
    Picture knot = picture_create(job, node_count, edges, size);
    Survey survey = survey_create(job, node_count);
    // The tries in a large knot are spread over it, since its first edges are often alike.
    size_t stride = size <= MAX_KNOT_EDGES ? 1 : size / (3 + LARGE_KNOT_WORK / size) | 1;
    bool found = false;
    for (uint32_t i = 0, edge = knots->first_edge[foot]; i < size && !(found && hunt->one_is_enough);
         i++, edge = knots->next_edge[edge])
        if (i % stride == 0)
            found |= hunt->marks[edge] = picture_survey(job, &knot, i, loads, &survey) == hunt->needs[foot];
    hunt->is_complete &= stride == 1;
    job_rewind(job, mark);
    return found;
}

// A knot that needs less than it has, and can get it from no knot above, surely has such a cut of its own.
// Where one cut is enough, the other knots are tried only if the whole must rise in value.
static bool try_knots(Job *job, Hunt *hunt) {
    const Knots *knots = &hunt->knots;
    bool only_sure = hunt->one_is_enough && needs_less(hunt, 0);
    for (size_t i = 0; i < knots->survey.count; i++) {
        uint32_t foot = knots->survey.order[i];
        if (knots->edge_count[foot] == 0 || hunt->needs[foot] == UNREACHABLE ||
            hunt->needs[foot] == knots->survey.nodes[foot].value ||
            (only_sure && (!needs_less(hunt, foot) || hunt->lowers_above[foot])))
            continue;
        if (try_knot(job, hunt, foot) && hunt->one_is_enough)
            return true;
    }
    return hunt->is_complete;
}

bool picture_find_cuts(Job *job, const Surveyed *whole, uint32_t target, bool one_is_enough, bool *marks) {
    size_t count = whole->picture.node_count;
    Hunt hunt = {knots_of(job, whole),
                 JOB_ARRAY(job, uint32_t, count),
                 JOB_ZEROS(job, uint32_t, count),
                 JOB_ZEROS(job, uint32_t, count),
                 JOB_ZEROS(job, bool, count),
                 one_is_enough,
                 true,
                 marks};
    hunt.needs[0] = target;
    return (try_bridges(&hunt) && one_is_enough) || try_knots(job, &hunt);
}

// ---- The same parts, as an explanation

static Datum knot_show(Job *job, const Knots *knots, uint32_t foot) {
    Datum edges = datum_list(job, size_min(knots->edge_count[foot], SHOWN_EDGES));
    for (uint32_t i = 0, edge = knots->first_edge[foot]; i < edges.count; i++, edge = knots->next_edge[edge])
        edges.items[i] = datum_size(edge);
    return RECORD(job, {"edges", edges}, {"edges_omitted", datum_size(knots->edge_count[foot] - edges.count)},
                  {"value", datum_size(knots->edge_count[foot] % 2)},
                  {"on", foot == 0 ? datum_null() : datum_size(knots->survey.nodes[foot].edge)});
}

Datum picture_explain(Job *job, const Surveyed *whole, const char **text) {
    Knots knots = knots_of(job, whole);
    Datum branches = datum_list(job, SHOWN_ITEMS), cycles = datum_list(job, SHOWN_ITEMS);
    size_t branch_count = 0, cycle_count = 0, grounded = 0;
    const char *terms =
        knots.edge_count[0] ? text_format(job, "%u (fused edges)", knots.edge_count[0] % 2) : "";
    // The branches on the ground's own knot come first, since they give the value.
    for (int on_ground = 1; on_ground >= 0; on_ground--) {
        for (size_t i = 0; i < knots.survey.count; i++) {
            uint32_t node = knots.survey.order[i];
            const Reached *reached = &knots.survey.nodes[node];
            if (on_ground && knots.edge_count[node] > 0 && cycle_count++ < SHOWN_ITEMS)
                cycles.items[cycle_count - 1] = knot_show(job, &knots, node);
            uint32_t foot = stands_on_bridge(reached) ? knots.foot[node_below(&knots, node)] : 0;
            if (!stands_on_bridge(reached) || (foot == 0) != on_ground)
                continue;
            grounded += (size_t)on_ground;
            if (branch_count++ >= SHOWN_ITEMS)
                continue;
            branches.items[branch_count - 1] =
                RECORD(job, {"edge", datum_size(reached->edge)}, {"value", datum_size(reached->value + 1)},
                       {"on", on_ground ? datum_null() : datum_size(knots.survey.nodes[foot].edge)});
            if (on_ground)
                terms = text_format(job, "%s%s%u (edge %u)", terms, *terms ? " xor " : "", reached->value + 1,
                                    reached->edge);
        }
    }
    branches.count = (uint32_t)size_min(branch_count, SHOWN_ITEMS);
    cycles.count = (uint32_t)size_min(cycle_count, SHOWN_ITEMS);
    *text = text_format(
        job,
        "The nodes of each cycle are fused, which makes each of its edges worth 1. Any other edge is worth "
        "one more than the XOR of what it carries. On the ground, %s%s gives %u.",
        *terms ? terms : "nothing",
        grounded > SHOWN_ITEMS ? text_format(job, " xor %zu more branches", grounded - SHOWN_ITEMS) : "",
        knots.survey.nodes[0].value);
    return RECORD(job, {"branches", branches},
                  {"branches_omitted", datum_size(branch_count - branches.count)}, {"cycles", cycles},
                  {"cycles_omitted", datum_size(cycle_count - cycles.count)});
}
