// Colour refinement, as in Valmari's minimisation of automata. The smaller part of a cell that splits becomes
// the newest cell, and each cell splits others just once, so a point is handled only log n times.
//
// Exchanging the two copies keeps the refined partition, since nodes are always paired both ways. So once
// every cell is two points, the map from left to right is its own inverse.
#include "partition.h"

enum { WORK_PER_POINT = 4, WORK_PER_CELL = 20 };

Partition partition_create(Job *job, Digraph graph) {
    size_t count = 2 * (size_t)graph.node_count;
    return (Partition){job,
                       graph,
                       .points = JOB_ARRAY(job, uint32_t, count),
                       .places = JOB_ARRAY(job, uint32_t, count),
                       .cell_of = JOB_ARRAY(job, uint32_t, count),
                       .cells = JOB_ARRAY(job, Cell, count + 1),
                       .hits = JOB_ZEROS(job, uint32_t, count),
                       .hit_points = JOB_ARRAY(job, uint32_t, count),
                       .marked_cells = JOB_ARRAY(job, uint32_t, count)};
}

// ---- Splitting

static bool may_be_paired(Partition *partition, uint32_t a, uint32_t b) {
    uint32_t degree = digraph_degree(partition->graph, a);
    partition_charge(partition, degree);
    for (uint32_t i = 0; i < degree; i++)
        if (digraph_followers(partition->graph, a)[i] == b)
            return false;
    return a != b;
}

static void check_if_pair(Partition *partition, const Cell *cell) {
    const uint32_t *points = partition->points + cell->start;
    partition->is_hopeless |= cell_size(cell) == 2 && !may_be_paired(partition, points[0] / 2, points[1] / 2);
}

// A cell needs as many left points as right ones. If they are the same nodes, it needs an even number.
static void add_cell(Partition *partition, Cell cell) {
    uint32_t index = partition->cell_count++, right = 0, doubled = 0;
    partition->cells[index] = cell;
    partition_charge(partition, WORK_PER_CELL + WORK_PER_POINT * (uint64_t)cell_size(&cell));
    for (const uint32_t *point = partition->points + cell.start; point < partition->points + cell.end;
         point++) {
        partition->cell_of[*point] = index;
        right += *point % 2;
        doubled += partition->cell_of[*point ^ 1] == index;
    }
    partition->is_hopeless |= 2 * right != cell_size(&cell) || (doubled == right && right % 2 == 1);
    check_if_pair(partition, &cell);
}

static void mark(Partition *partition, uint32_t point) {
    Cell *cell = &partition->cells[partition->cell_of[point]];
    if (cell->marked == 0)
        partition->marked_cells[partition->marked_count++] = partition->cell_of[point];
    uint32_t place = cell->start + cell->marked++, displaced = partition->points[place];
    partition->points[partition->places[displaced] = partition->places[point]] = displaced;
    partition->points[partition->places[point] = place] = point;
}

static void split_marked(Partition *partition) {
    while (partition->marked_count > 0) {
        uint32_t index = partition->marked_cells[--partition->marked_count];
        Cell *cell = &partition->cells[index], smaller = {cell->start, cell->end, .parent = index};
        uint32_t middle = cell->start + cell->marked;
        cell->marked = 0;
        if (middle == cell->end)
            continue;
        if (middle - cell->start <= cell->end - middle)
            smaller.end = cell->start = middle;
        else
            smaller.start = cell->end = middle;
        add_cell(partition, smaller);
        check_if_pair(partition, cell);
    }
}

// Splits off the points with a neighbour in the next cell, then those with two, and so on.
static void settle_next_cell(Partition *partition) {
    Cell cell = partition->cells[partition->settled_cells++];
    uint32_t *hits = partition->hits, *hit_points = partition->hit_points, count = 0;
    uint64_t edges = 0;
    for (const uint32_t *point = partition->points + cell.start; point < partition->points + cell.end;
         point++) {
        const uint32_t *neighbours = digraph_followers(partition->graph, *point / 2);
        uint32_t degree = digraph_degree(partition->graph, *point / 2);
        for (uint32_t i = 0; i < degree; i++) {
            uint32_t other = 2 * neighbours[i] + *point % 2;
            if (partition->cell_of[other] != NO_NODE && hits[other]++ == 0)
                hit_points[count++] = other;
        }
        edges += degree;
    }
    partition_charge(partition, WORK_PER_CELL + WORK_PER_POINT * (cell_size(&cell) + edges));
    while (count > 0) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < count; i++) {
            mark(partition, hit_points[i]);
            if (--hits[hit_points[i]] > 0)
                hit_points[kept++] = hit_points[i];
        }
        count = kept;
        split_marked(partition);
    }
}

// ---- Use

void partition_reset(Partition *partition, uint32_t taken) {
    Digraph graph = partition->graph;
    uint32_t *cell_of = partition->cell_of, count = 0;
    for (uint32_t point = 0; point < 2 * graph.node_count; point++)
        cell_of[point] = 0;
    for (uint32_t i = 0; taken != NO_NODE && i <= digraph_degree(graph, taken); i++) {
        uint32_t node = i == 0 ? taken : digraph_followers(graph, taken)[i - 1];
        cell_of[left_point(node)] = cell_of[right_point(node)] = NO_NODE;
    }
    for (uint32_t point = 0; point < 2 * graph.node_count; point++)
        if (cell_of[point] == 0)
            partition->points[partition->places[point] = count++] = point;
    partition_charge(partition, WORK_PER_POINT * (uint64_t)graph.node_count);
    partition->cells[0] = (Cell){0, count};
    partition->cell_count = 1;
    partition->settled_cells = 0;
    partition->is_hopeless = count / 2 % 2 == 1;
}

void partition_refine(Partition *partition) {
    while (!partition->is_hopeless && partition->settled_cells < partition->cell_count)
        settle_next_cell(partition);
}

void partition_refine_fully(Partition *partition) {
    while (partition->settled_cells < partition->cell_count)
        settle_next_cell(partition);
}

void partition_pair(Partition *partition, uint32_t a, uint32_t b) {
    mark(partition, left_point(a));
    mark(partition, right_point(b));
    split_marked(partition);
    mark(partition, left_point(b));
    mark(partition, right_point(a));
    split_marked(partition);
}

void partition_undo(Partition *partition, uint32_t cell_count) {
    while (partition->cell_count > cell_count) {
        const Cell *cell = &partition->cells[--partition->cell_count];
        Cell *parent = &partition->cells[cell->parent];
        for (uint32_t place = cell->start; place < cell->end; place++)
            partition->cell_of[partition->points[place]] = cell->parent;
        if (cell->end == parent->start)
            parent->start = cell->start;
        else
            parent->end = cell->end;
    }
    partition->settled_cells = cell_count;
    partition->is_hopeless = false;
}
