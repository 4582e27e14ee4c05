#include "app/campaign.h"

#include <string.h>

#include "content/tiled.h"
#include "game/game.h"

Billing billing_of(const App *app, const Level *level, Problems *problems) {
    Billing billing = {words("%.500s", app_level_name(app, level).text),
                       words("%s", level_text(level, "title", path_stem(level->path).text)),
                       words("%s", level_text(level, "music", "")),
                       .path = os_real_path(level->path)};
    const Property *par = property_find(&level->properties, "par_time");
    if (par && !text_read_number(par->value, &billing.par, "par_time", par->place, problems))
        billing.par = 0;
    Score offer = score_on_offer(level);
    billing.coins = offer.coins;
    billing.gems = offer.gems;
    return billing;
}

static Path next_of(const App *app, const Level *level) {
    for (int i = 0; i < level->objects.count; i++) {
        const Property *next = game_exit_next(&GAME, level->objects.items[i]);
        if (next) return app_find_level(app, next->value, level->path);
    }
    return (Path){""};
}

Campaign campaign_load(const App *app, Problems *problems) {
    Campaign campaign = {0};
    Path path = app_first_level(app);
    while (*path.text && campaign_find(&campaign, path.text) < 0) {
        Level *level = tiled_load(path.text, NO_PLACE, problems);
        if (!level) break;
        *LIST_PUSH(&campaign.arena, &campaign.levels) = billing_of(app, level, problems);
        path = next_of(app, level);
        level_free(level);
    }
    return campaign;
}

int campaign_find(const Campaign *campaign, const char *path) {
    Path real = os_real_path(path);
    for (int i = 0; i < campaign->levels.count; i++)
        if (strcmp(campaign->levels.items[i].path.text, real.text) == 0) return i;
    return -1;
}
