/* The game's own rows in the settings menu, and what they do to the tuning. */
#include "game/game.h"

/* In pixels: how far apart players on one screen may get. */
static const double TETHER = 400;

const Field SETTINGS_FIELDS[] = {
    {FIELD_AS("assist.invulnerable", GameSettings, invulnerable), .initial = "false",
     .meaning = "Assist: invulnerable"},
    {0},
};

void settings_adapt_tuning(Tuning *tuning, const void *game_settings, int players) {
    const GameSettings *settings = game_settings;
    PlayerTuning *player = &((GameTuning *)(void *)tuning)->player;
    player->invulnerable |= settings->invulnerable;
    if (players > 1 && player->tether == 0) player->tether = TETHER;
}
