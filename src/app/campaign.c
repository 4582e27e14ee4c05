#include "app/campaign.h"

#include <string.h>

#include "content/tiled.h"
#include "game/game.h"
#include "replay/level_digest.h"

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

/* ---- Rules ---- */

uint64_t campaign_hash_level(const World *world) {
    Digest digest = level_digest(world);
    uint64_t sum = 0;
    for (int i = 0; i < digest.count; i++)
        sum += hash_text(digest.parts[i].hash, digest.parts[i].name);
    return sum;
}

/* Only values that differ from their table's own count, so a release that adds a key, or a maker
 * who reorders the file, keeps the players' records. */
static uint64_t hash_tuning(const Tuning *tuning) {
    Tuning initial = {0};
    fields_reset(GAME.tuning.fields, &initial);
    uint64_t sum = fields_hash_changes(GAME.tuning.fields, tuning, &initial, FIELD_COSMETIC);
    for (int i = 0; i < tuning->kind_count; i++) {
        const Field *fields = GAME.tuning.kinds->fields;
        TuningKind plain = {0};
        fields_reset(fields, plain.bytes);
        sum += hash_text(
            fields_hash_changes(fields, tuning->kinds[i].bytes, plain.bytes, FIELD_COSMETIC),
            tuning->kinds[i].name);
    }
    return sum;
}

Rules campaign_rules(const App *app, const Billing *billing) {
    return hash_bits(billing->level_hash, hash_tuning(&app->usual_tuning));
}

/* A level that cannot be played is reported when it is chosen. */
static uint64_t hash_level(const App *app, const Level *level) {
    Problems unheard = {0};
    World *world = world_new(
        (WorldSetup){&GAME, level, &app->usual_tuning, .projectile_capacity = 1}, &unheard);
    uint64_t hash = world ? campaign_hash_level(world) : 0;
    world_free(world);
    problems_clear(&unheard);
    return hash;
}

/* ---- The list ---- */

/* Adds the level unless it is there already. Returns its place, or -1 if it cannot be read. */
static int add_level(Campaign *campaign, const App *app, const char *path, Problems *problems) {
    int place = campaign_find(campaign, path);
    Level *level = place < 0 ? tiled_load(path, NO_PLACE, problems) : NULL;
    if (!level) return place;
    Billing billing = billing_of(app, level, problems);
    billing.level_hash = hash_level(app, level);
    place = campaign->levels.count;
    *LIST_PUSH(&campaign->arena, &campaign->levels) = billing;
    for (int i = 0; i < level->objects.count; i++) {
        const Property *next = game_exit_next(&GAME, level->objects.items[i]);
        if (!next) continue;
        Path found = app_find_level(app, next->value, level->path);
        CampaignExit exit = {place, .path = arena_text(&campaign->arena, found.text)};
        *LIST_PUSH(&campaign->arena, &campaign->exits) = exit;
    }
    level_free(level);
    return place;
}

/* Breadth first: the list of exits grows while it is walked. */
Campaign campaign_load(const App *app, Problems *problems) {
    Campaign campaign = {0};
    add_level(&campaign, app, app_first_level(app).text, problems);
    for (int i = 0; i < campaign.exits.count; i++) {
        int to = add_level(&campaign, app, campaign.exits.items[i].path, problems);
        campaign.exits.items[i].to = to;
    }
    return campaign;
}

int campaign_find(const Campaign *campaign, const char *path) {
    Path real = os_real_path(path);
    for (int i = 0; i < campaign->levels.count; i++)
        if (strcmp(campaign->levels.items[i].path.text, real.text) == 0) return i;
    return -1;
}
