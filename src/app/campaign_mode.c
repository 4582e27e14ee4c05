/* The shell's mode for ordinary levels: their progress, and the best runs that are raced. */
#include "app/screens/screens.h"
#include "game/game.h"

static bool is_in_campaign(const Shell *shell) {
    return campaign_find(&shell->campaign, shell->billing.path.text) >= 0 &&
           !text_starts_with(shell->billing.name.text, "..");
}

static Stored best_run(const Shell *shell) {
    return stored_in(is_in_campaign(shell) ? shell->user_folder.text : "",
                     words("best/%.480s.replay", shell->billing.name.text).text);
}

/* A run that has drifted is no fault of the player's, so it is just not raced. */
void shell_race_best_run(Shell *shell) {
    Stored best = best_run(shell);
    Problems flaws = {0};
    race_close(&shell->race);
    if (!shell->settings.options.ghost || shell->players > 1 || !stored_exists(&best)) return;
    if (!race_open(&shell->race, shell->app, best.path.text, &flaws))
        stored_keep_aside(&best, &flaws, &shell->app->problems);
    else if (shell->race.tape.failed_tick >= 0) race_close(&shell->race);
    problems_clear(&flaws);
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
