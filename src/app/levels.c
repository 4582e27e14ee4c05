/* The shell's part in starting a level, in any mode but online. */
#include "app/screens/screens.h"
#include "content/tiled.h"
#include "game/game.h"

Tuning shell_tuning(const Shell *shell) {
    Tuning tuning = shell->app->tuning.values;
    game_adapt(&tuning, shell->settings.options.invulnerable, shell->players);
    return tuning;
}

bool shell_start_level(Shell *shell, Level *level) {
    Tuning tuning = shell_tuning(shell);
    return session_start(&shell->session, level, &tuning, (1U << shell->players) - 1);
}

bool shell_load_level(Shell *shell, const char *path) {
    return shell_start_level(shell, tiled_load(path, NO_PLACE, &shell->app->problems));
}

void shell_bill_level(Shell *shell) {
    Billing *billing = &shell->billing;
    *billing = billing_of(shell->app, shell->session.level, &shell->app->problems);
    int place = campaign_find(&shell->campaign, billing->path.text);
    if (place < 0) return;
    billing->level_hash = campaign_hash_level(shell->session.world);
    shell->campaign.levels.items[place] = *billing;
}

void shell_show_level(Shell *shell) {
    const Session *session = &shell->session;
    shell_bill_level(shell);
    if (!shell->is_race_given) shell_race_best_run(shell);
    race_start_level(&shell->race, session->level);
    stage_show(&shell->stage, session->world);
    devices_seat(&shell->window.devices, shell->players);
    workbench_start_level(shell);
    shell->clock = (FrameClock){0};
    shell->frozen_seconds = 0;
    shell_go(shell, &PLAY_SCREEN);
}
