/* Plays one attempt at a level, and saves how it went. */
#include "game/entities/player.h"
#include "game/screens/screens.h"

static Results *results_of(const Shell *shell) { return screen_state(shell, &LEVEL_SCREEN); }

/* The level's file may have been edited since the campaign was read. */
static void read_level_info(Shell *shell) {
    Campaign *campaign = campaign_of(shell);
    Results *results = results_of(shell);
    const World *world = play_world(shell);
    campaign->last_played = campaign_find(campaign, play_level_address(shell));
    results->is_in_campaign = campaign->last_played >= 0;
    if (play_has_rooms(shell) && !world->state.complete) return;
    results->info = play_has_rooms(shell)
                        ? campaign_read_rooms(shell, play_level_address(shell))
                        : level_info_of(world->level, play_level_id(shell), shell_problems(shell));
    if (results->is_in_campaign) campaign->levels.items[campaign->last_played] = results->info;
}

static void enter(Shell *shell) {
    read_level_info(shell);
    if (results_of(shell)->is_in_campaign) records_race_best_run(shell);
}

static void count_score(Results *results, const World *world) {
    int coins = 0, gems = 0;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Entity *player = world_player(world, slot);
        if (!player) continue;
        coins += player_belongings(player)->coins;
        gems += player_belongings(player)->gems;
        results->deaths += player_deaths(player);
    }
    /* Reloading an edited level brings back what had been collected. */
    results->run.counts[COINS] = lesser_int(coins, results->info.coins);
    results->run.counts[GEMS] = lesser_int(gems, results->info.gems);
}

/* The record is saved in the tick that reaches the exit, so that quitting then loses nothing. */
static void after_tick(Shell *shell) {
    if (!world_event(play_world(shell), EVENT_LEVEL_COMPLETE)) return;
    Results *results = results_of(shell);
    read_level_info(shell);
    count_score(results, play_world(shell));
    results->run.is_finished = true;
    results->seconds = play_seconds(shell);
    results->against_ghost = play_describe_race(shell);
    if (play_time_counts(shell)) results->run.seconds = results->seconds;
    results->before = records_get(shell, &results->info.id);
    results->is_best = results->is_in_campaign && records_save(shell, results->run);
}

static void update(Shell *shell, double seconds) {
    if (!play_update(shell, seconds, after_tick)) return;
    Results *shown = screen_push(shell, &RESULTS_SCREEN);
    *shown = *results_of(shell);
}

static void pause_game(Shell *shell) {
    if (!play_world(shell)->state.complete) screen_push(shell, &PAUSE_SCREEN);
}

const Screen LEVEL_SCREEN = {
    .name = "level",
    .state_size = sizeof(Results),
    .plays_level = true,
    .enter = enter,
    .update = update,
    .draw = play_draw,
    .back = pause_game,
    .draw_backdrop = play_draw_dimmed,
};
