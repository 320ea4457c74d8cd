// Rules with nothing but their moves, to hold the shortcuts and the methods to.
#pragma once

#include "grundy/game.h"

// They get a key of their own, since the game's would share findings with the shortcuts under test.
static inline const Rules *plain_rules(Job *job, const Game *game, Datum fields) {
    static const Theory none;
    Rules *rules = (Rules *)game_compile(job, game, fields, "");
    game = rules->game;
    Game *plain = JOB_NEW(job, Game);
    *plain = (Game){.name = game->name,
                    .index_field = game->index_field,
                    .leaves_field = game->leaves_field,
                    .piece_kind = game->piece_kind,
                    .compile = game->compile,
                    .place = game->place,
                    .show = game->show,
                    .next = game->next,
                    .leaves = game->leaves,
                    .describe = game->describe,
                    .show_piece = game->show_piece};
    rules->game = plain;
    rules->key = &rules->id;
    rules->key_size = sizeof rules->id;
    rules->facts = (Facts){0};
    rules->normal = rules->misere = &none;
    rules->standard = rules;
    rules->program = NULL;
    return rules;
}
