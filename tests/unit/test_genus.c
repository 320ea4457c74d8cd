// The genus against its definition, by a search that knows only each game's moves.
#include "plain_search.h"
#include "samples.h"

#include "grundy/analysis.h"
#include "grundy/genus.h"
#include "grundy/text.h"

#include <stdlib.h>

enum { EXPONENTS = 12, MOST_POSITIONS = 1500 };

typedef struct {
    uint8_t grundy, exponents[EXPONENTS];
} PlainGenus;

typedef struct {
    Interner pieces, positions;
    Buffer *key, *genera;
} Known;

static int number_order(const void *a, const void *b) {
    return memcmp(a, b, sizeof(uint32_t));
}

// The order of a part's pieces does not matter.
static uint32_t number_position(Job *job, Known *known, const Position *position) {
    uint32_t *numbers = JOB_ARRAY(job, uint32_t, position_size(position)), count = 0;
    FOR_EACH_PLACE (place, position) {
        const Rules *rules = position_rules(position, place);
        if (!rules->game->next(job, rules, position_piece(position, place), &(Move){0}))
            continue;
        known->key->size = 0;
        *BUFFER_PUSH(known->key, uint64_t) = place.part;
        piece_pack(known->key, rules->game->piece_kind, position_piece(position, place));
        numbers[count++] = interner_add(&known->pieces, known->key->data, known->key->size);
    }
    qsort(numbers, count, sizeof *numbers, number_order);
    return interner_add(&known->positions, numbers, count * sizeof *numbers);
}

static uint8_t least_unseen(const bool *seen) {
    return (uint8_t)((const bool *)memchr(seen, false, 256) - seen);
}

// False if too many positions can follow. Beside heaps of 2, a heap of 1 swaps the misère values 2n and 2n +
// 1; the last test does without that fact.
static bool plain_genus(Job *job, Known *known, const Position *position, PlainGenus *genus) {
    uint32_t number = number_position(job, known, position);
    if (number < BUFFER_COUNT(known->genera, PlainGenus)) {
        *genus = BUFFER_ITEMS(known->genera, PlainGenus)[number];
        return true;
    }
    if (number > MOST_POSITIONS)
        return false;
    buffer_extend(known->genera, sizeof *genus);
    bool seen[1 + EXPONENTS][256] = {0};
    size_t count;
    const Play *plays = plain_plays(job, position, &count);
    for (size_t i = 0; i < count; i++) {
        JobMark mark = job_mark(job);
        Position after = plain_after(job, position, &plays[i]);
        if (!plain_genus(job, known, &after, genus))
            return false;
        seen[EXPONENTS][genus->grundy] = true;
        for (size_t twos = 0; twos < EXPONENTS; twos++)
            seen[twos][genus->exponents[twos]] = true;
        job_rewind(job, mark);
    }
    genus->grundy = least_unseen(seen[EXPONENTS]);
    genus->exponents[0] = count == 0 ? 1 : least_unseen(seen[0]);
    for (size_t twos = 1; twos < EXPONENTS; twos++) {
        seen[twos][genus->exponents[twos - 1]] = seen[twos][genus->exponents[twos - 1] ^ 1] = true;
        genus->exponents[twos] = least_unseen(seen[twos]);
    }
    BUFFER_ITEMS(known->genera, PlainGenus)[number] = *genus;
    return true;
}

static Int exponent(Genus genus, size_t i) {
    while (i >= genus.count)
        i -= 2;
    return genus.exponents[i];
}

// Returns the number of exponents, or 0 if the position is too large to check.
static size_t check_parts(Job *job, Part *parts, size_t part_count) {
    Position position = {.parts = parts, .part_count = part_count, .is_sum = part_count > 1};
    Known known = {interner_create(job), interner_create(job), buffer_create(job), buffer_create(job)};
    PlainGenus plain;
    if (!plain_genus(job, &known, &position, &plain))
        return 0;
    Genus genus = position_genus(job, &position);
    assert_int_equal(genus.grundy.word, plain.grundy);
    for (size_t i = 0; i < EXPONENTS; i++)
        assert_int_equal(exponent(genus, i).word, plain.exponents[i]);
    assert_in_range(genus.count, 2, EXPONENTS - 2);
    assert_true(genus.count == 2 || plain.exponents[genus.count - 1] != plain.exponents[genus.count - 3]);
    return genus.count;
}

static Part random_part(Job *job, const Game *game, int64_t size) {
    return part_from_fields(
        job, game, sample_fields(job, game, (SampleLimits){.size = random_between(1, size), .pieces = 2}));
}

static Part octal_part(Job *job, const char *code, Datum heaps) {
    return part_from_fields(job, game_named("octal"),
                            RECORD(job, {"code", datum_text(code)}, {"heaps", heaps}));
}

JOB_TEST(every_game_has_the_genus_of_the_definition) {
    for (const Game *const *game = games; *game; game++) {
        size_t checked = 0;
        for (int round = 0; round < 25; round++) {
            JobMark mark = job_mark(job);
            Part parts[] = {random_part(job, *game, round % 3 ? 9 : 4), random_part(job, random_game(), 4)};
            checked += check_parts(job, parts, round % 3 ? 1 : 2) > 0;
            job_rewind(job, mark);
        }
        assert_true(checked >= 10);
    }
}

static void check_fields(Job *job, const char *game, Datum fields) {
    JobMark mark = job_mark(job);
    Part part = part_from_fields(job, game_named(game), fields);
    assert_true(check_parts(job, &part, 1) > 0);
    job_rewind(job, mark);
}

// Fickle pieces are few, and random ones would miss them.
JOB_TEST(small_pieces_of_tame_games_have_their_tempers) {
    for (int64_t a = 0; a < 14; a++) {
        for (int64_t b = 0; b <= a; b++) {
            check_fields(job, "wythoff", RECORD(job, {"heaps", LIST(job, a, b)}));
            check_fields(job, "euclid", RECORD(job, {"heaps", LIST(job, a + 1, b + 1)}));
            check_fields(job, "euclid",
                         RECORD(job, {"ends_at", datum_text("equal")}, {"heaps", LIST(job, a + 1, b + 1)}));
            check_fields(job, "octal",
                         RECORD(job, {"code", datum_text("lasker")}, {"heaps", LIST(job, a - b, b)}));
            check_fields(job, "moore",
                         RECORD(job, {"k", datum_word(1 + b % 3)},
                                {"heaps", LIST(job, a % 4, a / 4, b / 3, b % 2, 1)}));
        }
    }
}

JOB_TEST(wild_heaps_have_the_genus_of_the_definition) {
    size_t long_ones = 0;
    for (int round = 0; round < 200; round++) {
        JobMark mark = job_mark(job);
        const char *code = text_format(job, "0.%o", (unsigned)random_below(512));
        Part part = octal_part(job, code, LIST(job, random_between(8, 22), random_between(0, 8)));
        long_ones += check_parts(job, &part, 1) > 3;
        job_rewind(job, mark);
    }
    assert_true(long_ones >= 5);
}

// A position has the misère value n exactly when it loses beside a Nim heap of n.
JOB_TEST(exponents_are_the_nim_heaps_that_make_a_loss) {
    for (int round = 0; round < 40; round++) {
        JobMark mark = job_mark(job);
        Part parts[2] = {octal_part(job, round % 2 ? "kayles" : "0.123",
                                    LIST(job, random_between(0, 9), random_between(0, 5)))};
        Genus genus = position_genus(job, &(Position){.parts = parts, .part_count = 1});
        size_t twos = random_below(4);
        Datum heaps = LIST(job, exponent(genus, twos).word, 2, 2, 2);
        heaps.count = 1 + (uint32_t)twos;
        parts[1] = part_from_fields(job, game_named("nim"), RECORD(job, {"heaps", heaps}));
        Position sum = {.parts = parts, .part_count = 2, .is_sum = true, .misere = true};
        assert_int_equal(analysis_create(job, &sum, (Omit){0}).verdict, VERDICT_LOSE);
        job_rewind(job, mark);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_the_genus_of_the_definition),
        cmocka_unit_test(small_pieces_of_tame_games_have_their_tempers),
        cmocka_unit_test(wild_heaps_have_the_genus_of_the_definition),
        cmocka_unit_test(exponents_are_the_nim_heaps_that_make_a_loss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
