#include "game/campaign.h"

#include <string.h>

LevelInfo level_info_of(const Level *level, LevelId id, Problems *problems) {
    LevelInfo info = {id, level_title(level), os_real_path(level->path)};
    const Property *par = property_find(&level->properties, "par_time");
    if (par && !text_read_number(par->value, &info.par, "par_time", par->location, problems))
        info.par = 0;
    for (int i = 0; i < level->objects.count; i++) {
        info.coins += text_is(level->objects.items[i]->class, "coin");
        info.gems += text_is(level->objects.items[i]->class, "gem");
    }
    return info;
}

void campaign_check_level(const Level *level, Problems *problems) {
    level_info_of(level, (LevelId){0}, problems);
}

int campaign_find(const Campaign *campaign, const char *path) {
    Path real = os_real_path(path);
    for (int i = 0; i < campaign->levels.count; i++)
        if (strcmp(campaign->levels.items[i].path.text, real.text) == 0) return i;
    return -1;
}

/* Adds the level unless it is there already. Returns its index, or -1 if it cannot be read. */
static int add_level(Shell *shell, const char *path) {
    Campaign *campaign = campaign_of(shell);
    int index = campaign_find(campaign, path);
    Level *level = index < 0 ? shell_load_level(shell, path) : NULL;
    if (!level) return index;
    index = campaign->levels.count;
    *LIST_PUSH(&campaign->arena, &campaign->levels) =
        level_info_of(level, records_level_id(shell, level), shell_problems(shell));
    for (int i = 0; i < level->objects.count; i++) {
        const Property *next = game_exit_next(&GAME, level->objects.items[i]);
        if (!next) continue;
        Path found = shell_find_level(shell, next->value, level->path);
        CampaignExit exit = {index, .path = arena_text(&campaign->arena, found.text)};
        *LIST_PUSH(&campaign->arena, &campaign->exits) = exit;
    }
    level_free(level);
    return index;
}

/* Follows the exits breadth first: the list of exits grows while it is walked. */
void campaign_open(Shell *shell) {
    Campaign *campaign = campaign_of(shell);
    campaign->last_played = -1;
    add_level(shell, shell_find_level(shell, GAME.first_level, NULL).text);
    for (int i = 0; i < campaign->exits.count; i++) {
        int to = add_level(shell, campaign->exits.items[i].path);
        campaign->exits.items[i].to = to;
    }
}

void campaign_close(Shell *shell) { arena_free(&campaign_of(shell)->arena); }

LevelRecord campaign_record(const Shell *shell, int level) {
    return records_get(shell, &campaign_of(shell)->levels.items[level].id);
}

int campaign_first_unfinished(const Shell *shell) {
    int level = 0, count = campaign_of(shell)->levels.count;
    while (level < count && campaign_record(shell, level).is_finished) level++;
    return level;
}

bool campaign_is_unlocked(const Shell *shell, int level) {
    const Campaign *campaign = campaign_of(shell);
    for (int i = 0; i < campaign->exits.count; i++)
        if (campaign->exits.items[i].to == level &&
            campaign_record(shell, campaign->exits.items[i].from).is_finished)
            return true;
    return level == 0 || campaign_record(shell, level).is_finished;
}

bool campaign_unlocked_level(const Shell *shell, int index, LevelChoice *choice) {
    const Campaign *campaign = campaign_of(shell);
    if (index >= campaign->levels.count || index > campaign_first_unfinished(shell)) return false;
    *choice =
        (LevelChoice){campaign->levels.items[index].title, campaign->levels.items[index].path};
    return true;
}
