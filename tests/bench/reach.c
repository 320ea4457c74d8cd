// CPU time, from a cold cache, of work that one idea brings within reach, each beside something to compare
// with.
#include "game_job.h"
#include "graphs.h"
#include "requests.h"
#include "samples.h"

#include "grundy/questions.h"
#include "grundy/text.h"

static void print_row(const char *work, double seconds, const char *other, double other_seconds) {
    printf("| %s | %.2f | %s | %.2f | %.2f |\n", work, 1e3 * seconds, other, 1e3 * other_seconds,
           seconds / other_seconds);
}

static void require(bool holds) {
    if (!holds) {
        fputs("An answer is wrong.\n", stderr);
        exit(EXIT_FAILURE);
    }
}

// ---- Node Kayles

typedef struct {
    Datum edges;
    int64_t value;
} Graph;

static void value_graph(Job *job, void *context) {
    const Graph *graph = context;
    Part part = part_from_fields(job, game_named("node-kayles"), RECORD(job, {"edges", graph->edges}));
    require(int_is(piece_value(job, part.rules, pieces_get(part.pieces, 0)).grundy, graph->value));
}

static void compare_names(Job *job, const char *name, const Buffer *edges, int64_t value) {
    print_row(text_format(job, "Node Kayles, %s, named at random", name),
              least_of_runs(3, value_graph, &(Graph){edges_datum(job, edges_shuffled(job, edges)), value}),
              "named in order", least_of_runs(3, value_graph, &(Graph){edges_datum(job, edges), value}));
}

// ---- Chomp

enum { BAR_SIDE = 12 };

// Each player eats one square, which makes the longest match.
static void play_chomp(Job *job, void *most_moves) {
    const Rules *rules = game_compile(job, game_named("chomp"), datum_null(), "");
    Int rows[BAR_SIDE];
    for (size_t row = 0; row < BAR_SIDE; row++)
        rows[row] = int_of(BAR_SIDE);
    for (int moves = 0; moves < *(int *)most_moves; rows[BAR_SIDE - 1 - moves++ / BAR_SIDE].word--) {
        Piece bar = piece_of(rows, BAR_SIDE);
        require(piece_find_move(job, rules, bar, int_of(0), &(Move){0}) !=
                int_is(piece_value(job, rules, bar).grundy, 0));
    }
}

// ---- Requests

typedef struct {
    const char *path, *body, *expected;
} Request;

static void answer(Job *job, void *context) {
    const Request *request = context;
    Reply reply = request_reply(job->limits, request->path, request->body, strlen(request->body), false);
    require(reply.code == ERROR_NONE && strstr(reply.text, request->expected) &&
            !strstr(reply.text, "\"error\""));
    free(reply.text);
}

// ---- Three heaps

enum { HEAPS = 1001 };

// Project Euler 260 by hand: ascending triples, and a flag for each line that has a losing one.
static void sum_losing_triples(Job *job, void *unused) {
    bool(*one)[HEAPS] = job_alloc_zeroed(job, HEAPS, HEAPS),
    (*two)[HEAPS] = job_alloc_zeroed(job, HEAPS, HEAPS), (*all)[HEAPS] = job_alloc_zeroed(job, HEAPS, HEAPS);
    int64_t sum = 0;
    for (int x = 0; x < HEAPS; x++) {
        for (int y = x; y < HEAPS; y++) {
            for (int z = y; z < HEAPS && !one[x][y]; z++) {
                if (one[x][z] || one[y][z] || two[y - x][z] || two[z - y][x] || two[z - x][y] ||
                    all[y - x][z - x])
                    continue;
                one[x][y] = one[x][z] = one[y][z] = all[y - x][z - x] = true;
                two[y - x][z] = two[z - y][x] = two[z - x][y] = true;
                sum += x + y + z;
            }
        }
    }
    require(sum == 167542057);
}

static void compare_three_heaps(Job *job) {
    const char *game =
        "\"game\":\"custom\",\"rules\":[\"(a,b,c) -> (a-k*x,b-k*y,c-k*z) for x in 0..1 for y in 0..1 "
        "for z in 0..1 if x+y+z > 0 for k in 1..max(a,b,c)\"]";
    Request sum = {
        "/query",
        text_format(
            job, "{%s,\"query\":\"x+y+z for x in 0..1000 for y in x..1000 for z in y..1000 if lose(x,y,z)\"}",
            game),
        "167542057"};
    Request table = {"/table", text_format(job, "{%s,\"to\":[1000,1000,1000],\"only\":\"losing\"}", game),
                     "[0,1,2]"};
    double by_hand = least_of_runs(3, sum_losing_triples, NULL);
    print_row("Project Euler 260, by `/query`", least_of_runs(3, answer, &sum), "C for sorted triples",
              by_hand);
    print_row("Its losing triples in any order, by `/table`", least_of_runs(3, answer, &table), "the same",
              by_hand);
}

// ---- Geography

enum { MAZE_SIDE = 100 };

static void append_item(Buffer *list, const char *item) {
    buffer_append(list, ",", list->size > 0);
    buffer_append(list, item, strlen(item));
}

// A tenth of the cells are walls.
static void compare_starts(Job *job) {
    Buffer *edges = buffer_create(job), *starts = buffer_create(job),
           *grid = grid_graph(job, MAZE_SIDE, MAZE_SIDE);
    bool is_wall[MAZE_SIDE * MAZE_SIDE] = {false};
    for (int node = 0; node < MAZE_SIDE * MAZE_SIDE; node++) {
        is_wall[node] = node > 0 && random_below(10) == 0;
        if (is_wall[node])
            continue;
        append_item(edges, text_format(job, "[%d,%d]", node, node));
        append_item(starts, text_format(job, "{\"token\":%d}", node));
    }
    for (size_t i = 0; i < BUFFER_COUNT(grid, Edge); i++) {
        Edge edge = BUFFER_ITEMS(grid, Edge)[i];
        if (!is_wall[edge.from] && !is_wall[edge.to])
            append_item(edges, text_format(job, "[%u,%u]", edge.from, edge.to));
    }
    const char *maze = text_format(job, "\"game\":\"geography\",\"omit\":[\"move\"],\"edges\":[%.*s]",
                                   (int)edges->size, edges->data);
    Request all = {"/batch",
                   text_format(job, "{%s,\"positions\":[%.*s]}", maze, (int)starts->size, starts->data),
                   "win"};
    Request one = {"/solve", text_format(job, "{%s,\"token\":0}", maze), "verdict"};
    print_row("Geography, all 9,000 starts of a maze", least_job_seconds(answer, &all), "one start",
              least_job_seconds(answer, &one));
}

static void compare(Job *job, void *unused) {
    compare_names(job, "a 4 by 20 grid", grid_graph(job, 4, 20), 0);
    compare_names(job, "P(40,2)", petersen_graph(job, 40), 0);
    compare_names(job, "a 200 by 200 grid", grid_graph(job, 200, 200), 0);
    compare_names(job, "89 linked 4-cycles", linked_squares(job, 89), 16);
    print_row("Chomp, 12 by 12, a match of 143 moves",
              least_of_runs(3, play_chomp, &(int){BAR_SIDE * BAR_SIDE - 1}), "its first move",
              least_of_runs(3, play_chomp, &(int){1}));
    compare_three_heaps(job);
    compare_starts(job);
}

int main(void) {
    api_init();
    puts("| Work | ms | Beside | ms | Ratio |\n| --- | --- | --- | --- | --- |");
    cold_job_seconds(compare, NULL);
    return 0;
}
