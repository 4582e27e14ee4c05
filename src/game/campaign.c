#include "game/campaign.h"

#include <string.h>

static void count_collectables(LevelInfo *info, const Level *level) {
    for (int i = 0; i < level->objects.count; i++) {
        info->coins += text_is(level->objects.items[i]->class, "coin");
        info->gems += text_is(level->objects.items[i]->class, "gem");
    }
}

LevelInfo level_info_of(const Level *level, LevelId id, Problems *problems) {
    LevelInfo info = {id, level_title(level), os_real_path(level->address)};
    const Property *par = property_find(&level->properties, "par_time");
    if (par && !text_read_number(par->value, &info.par, "par_time", par->location, problems))
        info.par = 0;
    const Property *gems = property_find(&level->properties, "gems_to_open");
    if (gems)
        text_read_count(gems->value, &info.gems_to_open, 0, INT32_MAX, "gems_to_open",
                        gems->location, problems);
    count_collectables(&info, level);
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

typedef struct LevelReader {
    Shell *shell;
    LevelInfo info;
    int index, rooms;
} LevelReader;

static void add_exit(const LevelReader *reader, const Level *room, const char *name, bool is_side) {
    Campaign *campaign = campaign_of(reader->shell);
    if (!*name || reader->index < 0) return;
    Path found = shell_find_level(reader->shell, name, room->path);
    CampaignExit exit = {reader->index, -1, arena_text(&campaign->arena, found.text), is_side};
    *LIST_PUSH(&campaign->arena, &campaign->exits) = exit;
}

static void read_room(void *context, const Level *room) {
    LevelReader *reader = context;
    Shell *shell = reader->shell;
    if (reader->rooms++) count_collectables(&reader->info, room);
    else reader->info = level_info_of(room, records_level_id(shell, room), shell_problems(shell));
    add_exit(reader, room, level_text(room, "side_level", ""), true);
    for (int i = 0; i < room->objects.count; i++) {
        const Property *next = game_exit_next(&GAME, room->objects.items[i]);
        if (next) add_exit(reader, room, next->value, false);
    }
}

/* Adds the level unless it is there already. Returns its index, or -1 if it cannot be read. Until
 * it has been finished only its first room is read, so that a large world starts quickly. */
static int add_level(Shell *shell, const char *path) {
    Campaign *campaign = campaign_of(shell);
    int index = campaign_find(campaign, path);
    Level *level = index < 0 ? shell_load_level(shell, path) : NULL;
    if (!level) return index;
    LevelReader reader = {shell, .index = campaign->levels.count};
    read_room(&reader, level);
    if (game_level_leads_on(&GAME, level) && records_get(shell, &reader.info.id).is_finished) {
        reader.info.coins = reader.info.gems = 0; /* the first room is read again */
        shell_each_room(shell, path, read_room, &reader);
    }
    level_free(level);
    *LIST_PUSH(&campaign->arena, &campaign->levels) = reader.info;
    return reader.index;
}

/* The index of the exit to follow next, or -1. Those of side levels wait until last, since they may
 * lead back to the main way, whose order they must not change. */
static int next_exit(const Campaign *campaign) {
    int waiting = -1;
    for (int i = 0; i < campaign->exits.count; i++) {
        const CampaignExit *exit = &campaign->exits.items[i];
        if (exit->is_main || (exit->is_followed && exit->is_side)) continue;
        if (campaign_parent(campaign, exit->from) < 0) return i;
        if (!exit->is_followed && waiting < 0) waiting = i;
    }
    return waiting;
}

/* Follows the exits breadth first: the list of exits grows while it is walked. */
static void follow_exits(Shell *shell) {
    Campaign *campaign = campaign_of(shell);
    for (int i = next_exit(campaign); i >= 0; i = next_exit(campaign)) {
        int to = add_level(shell, campaign->exits.items[i].path);
        CampaignExit *exit = &campaign->exits.items[i];
        exit->is_main = !exit->is_side && campaign_parent(campaign, exit->from) < 0;
        exit->is_followed = true;
        exit->to = to;
    }
}

void campaign_open(Shell *shell) {
    campaign_of(shell)->last_played = -1;
    add_level(shell, shell_find_level(shell, GAME.first_level, NULL).text);
    follow_exits(shell);
}

LevelInfo campaign_read_rooms(Shell *shell, const char *path) {
    LevelReader reader = {shell, .index = campaign_find(campaign_of(shell), path)};
    shell_each_room(shell, path, read_room, &reader);
    follow_exits(shell);
    return reader.info;
}

void campaign_close(Shell *shell) { arena_free(&campaign_of(shell)->arena); }

LevelRecord campaign_record(const Shell *shell, int level) {
    return records_get(shell, &campaign_of(shell)->levels.items[level].id);
}

/* The first exit in the list that leads to a level is from an earlier level. */
int campaign_parent(const Campaign *campaign, int level) {
    int parent = -1;
    for (int i = 0; i < campaign->exits.count && level > 0; i++) {
        const CampaignExit *exit = &campaign->exits.items[i];
        if (exit->to == level && exit->is_main) return -1;
        if (exit->to == level && parent < 0) parent = exit->from;
    }
    return parent;
}

bool campaign_is_main_level(const Campaign *campaign, const char *path) {
    int level = campaign_find(campaign, path);
    return level >= 0 && campaign_parent(campaign, level) < 0;
}

int campaign_total(const Shell *shell, int count) {
    double total = 0;
    for (int i = 0; i < campaign_of(shell)->levels.count; i++)
        total += campaign_record(shell, i).counts[count];
    return (int)lesser(total, INT32_MAX);
}

int campaign_first_unfinished(const Shell *shell) {
    const Campaign *campaign = campaign_of(shell);
    for (int i = 0; i < campaign->levels.count; i++)
        if (campaign_parent(campaign, i) < 0 && !campaign_record(shell, i).is_finished) return i;
    return campaign->levels.count;
}

bool campaign_lacks_gems(const Shell *shell, int level) {
    int gems = level > 0 ? campaign_of(shell)->levels.items[level].gems_to_open : 0;
    return gems && campaign_total(shell, GEMS) < gems && !campaign_record(shell, level).is_finished;
}

bool campaign_is_unlocked(const Shell *shell, int level) {
    const Campaign *campaign = campaign_of(shell);
    for (int i = 0; i < campaign->exits.count; i++)
        if (campaign->exits.items[i].to == level &&
            campaign_record(shell, campaign->exits.items[i].from).is_finished)
            return !campaign_lacks_gems(shell, level);
    return level == 0 || campaign_record(shell, level).is_finished;
}

bool campaign_unlocked_level(const Shell *shell, int index, LevelChoice *choice) {
    for (int i = 0; i < campaign_of(shell)->levels.count; i++) {
        const LevelInfo *info = &campaign_of(shell)->levels.items[i];
        if (!campaign_is_unlocked(shell, i) || index-- > 0) continue;
        *choice = (LevelChoice){info->title, info->path};
        return true;
    }
    return false;
}
