/* The player's best times, and the recordings of them that are raced as ghosts. */
#include "app/shell.h"

static bool is_in_campaign(const Shell *shell) {
    return campaign_find(&shell->campaign, shell->billing.path.text) >= 0 &&
           !text_starts_with(shell->billing.name.text, "..");
}

LevelRecord shell_record_of(const Shell *shell, const Billing *billing) {
    return progress_of(&shell->progress, billing->name.text, campaign_rules(shell->app, billing));
}

/* ---- Best runs ---- */

/* The run under a level's first rules has the plain name. */
static Stored best_run(const Shell *shell, Rules rules) {
    const char *level = shell->billing.name.text;
    LevelRecord first = progress_first(&shell->progress, level);
    Words name = first.seconds == 0 || first.rules == rules
                     ? words("best/%.460s.replay", level)
                     : words("best/%.460s.%s.replay", level, rules_text(rules).text);
    return stored_in(is_in_campaign(shell) ? shell->user_folder.text : "", name.text);
}

/* A run that has drifted is no fault of the player's, so it is just not raced. */
void shell_race_best_run(Shell *shell) {
    Stored best = best_run(shell, shell_record_of(shell, &shell->billing).rules);
    Problems flaws = {0};
    race_close(&shell->race);
    if (!shell->settings.options.ghost || shell->players > 1 || !stored_exists(&best)) return;
    if (!race_open(&shell->race, shell->app, best.path.text, &flaws))
        stored_keep_aside(&best, &flaws, &shell->app->problems);
    else if (shell->race.tape.failed_tick >= 0) race_close(&shell->race);
    problems_clear(&flaws);
}

typedef struct OldRun {
    bool has_other_rules; /* by its own account of the level and the tuning */
    int finish; /* the tick at which it still finishes; 0 if it does not, or is not there */
} OldRun;

static OldRun examine(Shell *shell, Stored *stored) {
    if (!stored_exists(stored)) return (OldRun){0};
    Problems flaws = {0};
    Tape tape;
    bool is_whole = app_load_tape(shell->app, &tape, stored->path.text, &flaws);
    OldRun old = {is_whole && tape.has_changed_origin,
                  is_whole && tape.failed_tick < 0 ? tape.chapters.items[0].finish : 0};
    tape_free(&tape);
    if (!is_whole && flaws.errors) stored_keep_aside(stored, &flaws, &shell->app->problems);
    problems_clear(&flaws);
    return old;
}

/* The progress may have been lost, so the old run itself is asked whether it is the faster. */
static bool make_room(Shell *shell, Stored *best) {
    OldRun old = examine(shell, best);
    if (old.has_other_rules) return *os_keep_aside(best->path.text).text;
    return old.finish == 0 || shell->session.finished_tick < old.finish;
}

static void save_best_run(Shell *shell, Rules rules) {
    Recorder *attempt = &shell->session.attempt;
    Stored best = best_run(shell, rules);
    AtomicFile atomic;
    recorder_check(attempt, shell->session.world);
    if (ferror(attempt->file) || !make_room(shell, &best) ||
        !stored_begin(&best, &atomic, &shell->app->problems))
        return;
    char block[BUFSIZ];
    rewind(attempt->file);
    for (size_t size; (size = fread(block, 1, sizeof block, attempt->file));)
        fwrite(block, 1, size, atomic.file);
    stored_finish(&best, &atomic, &shell->app->problems);
}

/* ---- Finishing ---- */

/* A time of unknown rules is taken to be of today's, unless its recording says otherwise. */
static void identify_old_time(Shell *shell, Rules rules) {
    LevelRecord first = progress_first(&shell->progress, shell->billing.name.text);
    if (first.seconds == 0 || first.rules != UNKNOWN_RULES) return;
    Stored best = best_run(shell, UNKNOWN_RULES);
    if (!examine(shell, &best).has_other_rules)
        progress_identify(&shell->progress, shell->billing.name.text, rules);
}

bool shell_keep_record(Shell *shell, LevelRecord run) {
    if (!is_in_campaign(shell)) return false;
    Progress *progress = &shell->progress;
    Problems *problems = &shell->app->problems;
    run.rules = campaign_rules(shell->app, &shell->billing);
    int lock = stored_lock(&progress->file);
    progress_refresh(progress, problems);
    if (run.seconds > 0) identify_old_time(shell, run.rules);

    LevelRecord old = shell_record_of(shell, &shell->billing);
    bool is_best = run.seconds > 0 &&
                   (old.rules != run.rules || old.seconds == 0 || run.seconds < old.seconds);
    progress_add(progress, shell->billing.name.text, run);
    progress_save(progress, problems);
    if (is_best && shell->session.attempt.file) save_best_run(shell, run.rules);
    os_unlock(lock);
    return is_best;
}
