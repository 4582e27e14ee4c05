/* The shell's mode for ordinary levels. */
#include "app/screens/screens.h"
#include "game/game.h"

/* A time counts only for one player, with the game's own tuning and no help. */
static bool is_fair(const Shell *shell) {
    const Session *session = &shell->session;
    return !session->is_aided && shell->players == 1 &&
           tuning_is_same(&GAME.tuning, &session->world->tuning, &shell->app->usual_tuning);
}

/* Fills in the outcome, and saves the progress and a best run. */
static void keep_outcome(Shell *shell) {
    const World *world = shell->session.world;
    Outcome *outcome = &shell->outcome;
    *outcome = (Outcome){{true}, (double)shell->session.finished_tick / world_clock(world).rate};
    Score score = score_of(world);
    outcome->deaths = score.deaths;
    /* Reloading a level brings back what had been collected. */
    outcome->run.coins = lesser_int(score.coins, shell->billing.coins);
    outcome->run.gems = lesser_int(score.gems, shell->billing.gems);
    outcome->against_ghost = race_result(&shell->race, outcome->seconds);
    if (is_fair(shell)) outcome->run.seconds = outcome->seconds;
    outcome->is_best = shell_keep_record(shell, outcome->run);
}

static void after_tick(Shell *shell) {
    if (world_event(shell->session.world, EVENT_LEVEL_COMPLETE)) keep_outcome(shell);
}

static void show_results(Shell *shell) { shell_go(shell, &RESULTS_SCREEN); }

const Mode CAMPAIGN_MODE = {&PLAY_SCREEN, &PAUSE_SCREEN, play_draw_level, .after_tick = after_tick,
                            .finish = show_results};
