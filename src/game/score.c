/* What the results screen and the list of levels count. */
#include "game/entities/player.h"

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
