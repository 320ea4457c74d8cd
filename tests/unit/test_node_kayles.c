// Pairings and long thin graphs against plain search, under any names.
#include "graphs.h"
#include "plain_value.h"
#include "samples.h"

#include "games/node_kayles/pairing.h"

#include "grundy/bits.h"
#include "grundy/questions.h"

typedef struct {
    const Rules *rules;
    Piece piece;
} Board;

static Board board_of(Job *job, const Buffer *edges) {
    Part part = part_from_fields(job, game_named("node-kayles"),
                                 RECORD(job, {"edges", edges_datum(job, edges_shuffled(job, edges))}));
    return (Board){part.rules, pieces_get(part.pieces, 0)};
}

static int64_t value_of(Job *job, Board board) {
    return piece_value(job, board.rules, board.piece).grundy.word;
}

// A graph with a pairing. Now and then a node is joined to its image, or a few more nodes come, which spoils
// it.
static Buffer *nearly_paired_graph(Job *job, uint32_t pairs) {
    Buffer *edges = buffer_create(job);
    uint64_t sparseness = (uint64_t)random_between(2, pairs < 8 ? pairs + 2 : 6);
    for (uint32_t a = 0; a < 2 * pairs; a += 2) {
        for (uint32_t b = 0; b <= a + 1; b++) {
            if (b == a || random_below(b > a ? 4 * pairs : sparseness) == 0) {
                edges_add(edges, a, b);
                edges_add(edges, a ^ 1, b ^ 1);
            }
        }
    }
    for (uint32_t hub = 2 * pairs, end = hub + (uint32_t)random_below(3), node = hub; node < end; node++) {
        edges_add(edges, hub, node);
        for (uint32_t other = 0; node > hub && other < hub; other++)
            if (random_below(sparseness) == 0)
                edges_add(edges, node, other);
    }
    return edges;
}

// ---- The search for a pairing

// Tries every image for the first node of `unpaired`. `images` has those of the nodes in `paired`.
static bool can_pair(const uint32_t *rows, uint32_t unpaired, uint32_t paired, uint32_t *images) {
    if (!unpaired)
        return true;
    uint32_t a = bits_lowest(unpaired);
    for (uint32_t others = unpaired & (unpaired - 1) & ~rows[a]; others; others &= others - 1) {
        uint32_t b = images[a] = bits_lowest(others), both = 1U << a | 1U << b;
        images[b] = a;
        bool fits = true;
        for (uint32_t rest = paired; rest; rest &= rest - 1)
            fits &= (rows[a] >> bits_lowest(rest) & 1) == (rows[b] >> images[bits_lowest(rest)] & 1);
        if (fits && can_pair(rows, unpaired ^ both, paired | both, images))
            return true;
    }
    return false;
}

JOB_TEST(a_small_graph_gets_a_pairing_exactly_if_it_has_one) {
    size_t paired = 0, paired_later = 0;
    for (int round = 0; round < 3000; round++) {
        JobMark mark = job_mark(job);
        Digraph graph = edges_digraph(
            job, edges_shuffled(job, round % 3 ? nearly_paired_graph(job, (uint32_t)random_between(1, 6))
                                               : random_graph(job, (uint32_t)random_between(1, 10), 3)));
        uint32_t rows[16] = {0}, images[16], all = (1U << graph.node_count) - 1, good_moves = 0;
        for (uint32_t node = 0; node < graph.node_count; node++)
            for (uint32_t i = 0; i < digraph_degree(graph, node); i++)
                rows[node] |= 1U << digraph_followers(graph, node)[i];
        for (uint32_t node = 0; node < graph.node_count; node++)
            good_moves |= (uint32_t)can_pair(rows, all & ~rows[node] & ~(1U << node), 0, images) << node;
        Pairing whole = pairing_find(job, graph), later = pairing_find_after_move(job, graph);
        assert_int_equal(whole.images != NULL, can_pair(rows, all, 0, images));
        assert_true(later.images ? good_moves >> later.taken & 1 : good_moves == 0);
        paired += whole.images != NULL;
        paired_later += later.images != NULL;
        job_rewind(job, mark);
    }
    assert_in_range(paired, 400, 2000);
    assert_in_range(paired_later, 400, 2600);
}

// ---- Play

JOB_TEST(graphs_at_or_near_a_pairing_have_the_values_and_moves_of_plain_search) {
    for (int round = 0; round < 100; round++) {
        JobMark mark = job_mark(job);
        Board board = board_of(job, nearly_paired_graph(job, (uint32_t)random_between(8, 10)));
        PlainValues *plain = plain_values_create(job, board.rules);
        int64_t value = plain_value(job, plain, board.piece);
        assert_int_equal(value_verdict(piece_compare(job, board.rules, board.piece, int_of(0))),
                         value == 0 ? VERDICT_LOSE : VERDICT_WIN);
        for (int64_t target = 0; target <= value; target++) {
            Move move;
            assert_int_equal(piece_find_move(job, board.rules, board.piece, int_of(target), &move),
                             target < value);
            assert_true(target == value || plain_value_after(job, plain, board.piece, &move) == target);
        }
        assert_int_equal(value_of(job, board), value);
        job_rewind(job, mark);
    }
}

static void play(Job *job, Board *board, const Move *move) {
    board->piece = pieces_get(board->rules->game->leaves(job, board->rules, board->piece, move), 0);
}

static void play_to_win(Job *job, Board *board) {
    Move move;
    assert_int_equal(value_verdict(piece_compare(job, board->rules, board->piece, int_of(0))), VERDICT_WIN);
    assert_true(piece_find_move(job, board->rules, board->piece, int_of(0), &move));
    play(job, board, &move);
}

// Against random moves.
static void win_as_second(Job *job, void *context) {
    Board *board = context;
    while (piece_has_move(job, board->rules, board->piece)) {
        assert_int_equal(value_of(job, *board), 0);
        Walk walk = {board->rules, board->piece};
        walk_to(job, &walk, int_of(random_between(0, piece_count(job, board->rules, board->piece).word - 1)));
        play(job, board, &walk.move);
        play_to_win(job, board);
    }
}

static void win_as_first(Job *job, void *board) {
    play_to_win(job, board);
    win_as_second(job, board);
}

JOB_TEST(a_pairing_wins_a_whole_match_on_a_graph_too_large_to_search) {
    for (int round = 0; round < 10; round++) {
        Board grid = board_of(job, grid_graph(job, 4, 20)), rings = board_of(job, petersen_graph(job, 40)),
              odd_grid = board_of(job, grid_graph(job, 9, 11));
        assert_true(job_within(job, 1 << 25, win_as_second, &grid));
        assert_true(job_within(job, 1 << 25, win_as_second, &rings));
        assert_true(job_within(job, 1 << 25, win_as_first, &odd_grid));
    }
}

JOB_TEST(a_paired_part_of_any_size_adds_nothing) {
    for (uint32_t side = 8; side <= 40; side += 32) {
        Buffer *edges = grid_graph(job, side, side);
        for (uint32_t node = side * side; node < side * side + 4; node++)
            edges_add(edges, node, node + 1);
        assert_int_equal(value_of(job, board_of(job, edges)), 3);
    }
}

// ---- Long thin graphs

enum { LONGEST = 140 };

// Points on a line are joined if they are near, so a move leaves two stretches of it.
JOB_TEST(thin_graphs_wider_than_a_word_have_the_values_of_their_stretches) {
    for (int round = 0; round < 4; round++) {
        JobMark mark = job_mark(job);
        uint32_t count = (uint32_t)random_between(70, LONGEST), places[LONGEST], period = 3 + (uint32_t)round;
        for (uint32_t i = 0; i < count; i++)
            places[i] = i > period ? places[i - period] + places[period]
                        : i > 0    ? places[i - 1] + 1 + (uint32_t)random_below(5)
                                   : 0;
        Buffer *edges = buffer_create(job);
        uint32_t near_from[LONGEST] = {0}, near_end[LONGEST] = {0};
        for (uint32_t a = 0; a < count; a++) {
            for (uint32_t b = 0; b < count; b++) {
                near_from[a] += places[b] + 7 < places[a];
                near_end[a] += places[b] <= places[a] + 7;
            }
            for (uint32_t b = a; b < near_end[a]; b++)
                edges_add(edges, a, b);
        }
        uint8_t values[LONGEST + 1][LONGEST + 1] = {0};
        for (uint32_t from = count; from-- > 0;) {
            for (uint32_t end = from + 1; end <= count; end++) {
                bool seen[UINT8_MAX + 1] = {false};
                for (uint32_t node = from; node < end; node++)
                    seen[values[from][near_from[node]] ^ values[near_end[node]][end]] = true;
                while (seen[values[from][end]])
                    values[from][end]++;
            }
        }
        assert_int_equal(value_of(job, board_of(job, edges)), values[0][count]);
        job_rewind(job, mark);
    }
}

static void value_linked_squares(Job *job, void *unused) {
    assert_int_equal(value_of(job, board_of(job, linked_squares(job, 33))), 11); // OEIS A316629
}

JOB_TEST(a_chain_has_few_forms_however_it_is_named) {
    assert_true(job_within(job, 1 << 26, value_linked_squares, NULL));
    for (int round = 0; round < 10; round++)
        assert_true(job_within(job, 1 << 22, value_linked_squares, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_graph_gets_a_pairing_exactly_if_it_has_one),
        cmocka_unit_test(graphs_at_or_near_a_pairing_have_the_values_and_moves_of_plain_search),
        cmocka_unit_test(a_pairing_wins_a_whole_match_on_a_graph_too_large_to_search),
        cmocka_unit_test(a_paired_part_of_any_size_adds_nothing),
        cmocka_unit_test(thin_graphs_wider_than_a_word_have_the_values_of_their_stretches),
        cmocka_unit_test(a_chain_has_few_forms_however_it_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
