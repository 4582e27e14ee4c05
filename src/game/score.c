#include "game/entities/player.h"

/* On one screen, in pixels. The camera keeps a margin round the first player. */
static const double TETHER = 400;

Score score_of(const World *world) {
    Score score = {0};
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Entity *player = world_player(world, slot);
        if (!player) continue;
        score.coins += player_belongings(player)->coins;
        score.gems += player_belongings(player)->gems;
        score.deaths += player_deaths(player);
    }
    return score;
}

Score score_on_offer(const Level *level) {
    Score score = {0};
    for (int i = 0; i < level->objects.count; i++) {
        score.coins += text_is(level->objects.items[i]->class, "coin");
        score.gems += text_is(level->objects.items[i]->class, "gem");
    }
    return score;
}

void game_adapt(Tuning *tuning, bool is_invulnerable, int players) {
    PlayerTuning *player = &((GameTuning *)(void *)tuning)->player;
    player->invulnerable |= is_invulnerable;
    if (players > 1 && player->tether == 0) player->tether = TETHER;
}
