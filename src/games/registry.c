#include "grundy/piece.h"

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
    GAME(game_custom)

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

Rules *game_compile(Job *job, const Game *game, Datum fields) {
    Rules *rules = game->compile ? game->compile(job, fields) : JOB_NEW(job, Rules);
    rules->game = game;
    if (!game->compile)
        rules->key = "";
    if (!rules->table_axes)
        rules->table_axes = game->table_axes;
    if (!game->value)
        rules->memo = piece_memo_create(job);
    return rules;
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
