#include "grundy/game.h"

#include <string.h>

#define EACH_GAME(GAME)      \
    GAME(game_nim)           \
    GAME(game_staircase)     \
    GAME(game_wythoff)       \
    GAME(game_fibonacci_nim) \
    GAME(game_subtraction)   \
    GAME(game_split)         \
    GAME(game_octal)         \
    GAME(game_graph)         \
    GAME(game_custom)        \
    GAME(game_cram)          \
    GAME(game_chomp)         \
    GAME(game_node_kayles)   \
    GAME(game_hackenbush)    \
    GAME(game_coins)         \
    GAME(game_strip)         \
    GAME(game_moore)         \
    GAME(game_euclid)        \
    GAME(game_geography)

#define DECLARE(game) extern const Game game;
#define LIST(game) &(game),

EACH_GAME(DECLARE)

const Game *const games[] = {EACH_GAME(LIST) NULL};

const Game *game_named(const char *name) {
    for (const Game *const *game = games; *game; game++)
        if (strcmp((*game)->name, name) == 0)
            return *game;
    return NULL;
}

static const Rules *complete(Rules *rules, const Game *game, const char *origin) {
    static atomic_uint_fast64_t last_id;
    rules->game = game = rules->game ? rules->game : game;
    if (!rules->id)
        rules->id = atomic_fetch_add_explicit(&last_id, 1, memory_order_relaxed) + 1;
    rules->origin = origin;
    if (!rules->key) {
        rules->key = &rules->id;
        rules->key_size = game->compile ? sizeof rules->id : 0;
    }
    if (!rules->table_axes && game->tables)
        rules->table_axes = game->tables->axes;
    static const Theory none;
    rules->normal = rules->normal ? rules->normal : game->normal ? game->normal : &none;
    rules->misere = rules->misere ? rules->misere : game->misere ? game->misere : &none;
    rules->standard = rules->standard ? rules->standard : rules;
    return rules;
}

const Rules *game_compile(Job *job, const Game *game, Datum fields, const char *origin) {
    return complete(game->compile ? game->compile(job, fields) : JOB_NEW(job, Rules), game, origin);
}

const Rules *game_amend(Job *job, const Rules *base, Datum fields, const char *origin) {
    const Game *game = base->game;
    return game->amend ? complete(game->amend(job, base, fields), game, origin)
                       : game_compile(job, game, fields, origin);
}

void games_warm(Job *job, void *unused) {
    (void)unused;
    for (const Game *const *game = games; *game; game++) {
        JobMark mark = job_mark(job);
        if ((*game)->warm)
            (*game)->warm(job);
        job_rewind(job, mark);
    }
}
