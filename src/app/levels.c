/* The shell's part in starting and finishing a level: ghosts, progress and best runs. */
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
    return shell_start_level(shell, tiled_load(path, place_in(NULL, 0), &shell->app->problems));
}

static bool is_in_campaign(const Shell *shell) {
    return campaign_find(&shell->campaign, shell->billing.path.text) >= 0 &&
           !text_starts_with(shell->billing.name.text, "..");
}

static Stored best_run(const Shell *shell) {
    return stored_in(is_in_campaign(shell) ? shell->user_folder.text : "",
                     words("best/%.480s.replay", shell->billing.name.text).text);
}

/* A run that has drifted is no fault of the player's, so it is just not raced. */
static void race_best_run(Shell *shell) {
    Stored best = best_run(shell);
    Problems flaws = {0};
    race_close(&shell->race);
    if (!shell->settings.options.ghost || shell->players > 1 || !stored_exists(&best)) return;
    if (!race_open(&shell->race, shell->app, best.path.text, &flaws))
        stored_keep_aside(&best, &flaws, &shell->app->problems);
    else if (shell->race.tape.failed_tick >= 0) race_close(&shell->race);
    problems_clear(&flaws);
}

void shell_show_level(Shell *shell) {
    const Session *session = &shell->session;
    shell->billing = billing_of(shell->app, session->level, &shell->app->problems);
    if (!shell->is_race_given) race_best_run(shell);
    race_start_level(&shell->race, session->level);
    stage_show(&shell->stage, session->world);
    devices_seat(&shell->window.devices, shell->players);
    workbench_start_level(shell);
    shell->clock = (FrameClock){0};
    shell->frozen_seconds = 0;
    shell_go(shell, &PLAY_SCREEN);
}

/* ---- Finishing ---- */

/* The progress may have been lost, so the old run itself is asked whether it is the faster. */
static bool may_write_over(Shell *shell, Stored *best) {
    if (!stored_exists(best)) return true;
    Problems flaws = {0};
    Tape tape;
    bool is_whole = app_load_tape(shell->app, &tape, best->path.text, &flaws);
    int finish = is_whole && tape.failed_tick < 0 ? tape.chapters.items[0].finish : 0;
    tape_free(&tape);
    if (!is_whole && flaws.errors) stored_keep_aside(best, &flaws, &shell->app->problems);
    problems_clear(&flaws);
    return finish == 0 || shell->session.finished_tick < finish;
}

static void save_best_run(Shell *shell) {
    Recorder *attempt = &shell->session.attempt;
    Stored best = best_run(shell);
    recorder_check(attempt, shell->session.world);
    FILE *file = !ferror(attempt->file) && may_write_over(shell, &best)
                     ? stored_begin(&best, &shell->app->problems)
                     : NULL;
    if (!file) return;
    char block[BUFSIZ];
    rewind(attempt->file);
    for (size_t size; (size = fread(block, 1, sizeof block, attempt->file));)
        fwrite(block, 1, size, file);
    stored_finish(&best, file, &shell->app->problems);
}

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
    if (!is_in_campaign(shell)) return;

    double best = progress_of(&shell->progress, shell->billing.name.text).seconds;
    outcome->is_best = is_fair(shell) && (best == 0 || outcome->seconds < best);
    progress_add(&shell->progress, shell->billing.name.text, outcome->run);
    progress_save(&shell->progress, &shell->app->problems);
    if (outcome->is_best && shell->session.attempt.file) save_best_run(shell);
}

static void after_tick(Shell *shell) {
    if (world_event(shell->session.world, EVENT_LEVEL_COMPLETE)) keep_outcome(shell);
}

static void show_results(Shell *shell) { shell_go(shell, &RESULTS_SCREEN); }

const Mode CAMPAIGN_MODE = {&PLAY_SCREEN, &PAUSE_SCREEN, play_draw_level, .after_tick = after_tick,
                            .finish = show_results};
