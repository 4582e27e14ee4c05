/* The `play` command. */
#include <string.h>

#include "app/module.h"
#include "cli/commands.h"
#include "shell/shell.h"

static bool open_race(Shell *shell) {
    App *app = shell->app;
    Play *play = &shell->play;
    const char *raced = app_option(app, "race"), *recording = play->session.recording_path;
    if (!raced) return true;
    if (recording && strcmp(os_real_path(raced).text, os_real_path(recording).text) == 0)
        return fail(&app->problems, location_in(raced, 0),
                    "this is the recording to race, and would be overwritten; name another");
    play->is_race_given = race_open(&play->race, app, raced, &app->problems);
    app_report(app);
    return play->is_race_given;
}

/* Loads the level to start in. Returns NULL, with no error, if the game should start at its first
 * screen. With --record or --race, the game skips the menus and starts in a level. */
static Level *load_level(Shell *shell) {
    App *app = shell->app;
    const Play *play = &shell->play;
    if (app->operand_count)
        return shell_load_level(shell, app_find_level(app, app->operands[0], NULL).text);
    if (play->is_race_given) return race_load_first_level(&play->race, app);
    return play->session.recording_path ? shell_load_level(shell, app_first_level(app).text) : NULL;
}

static bool start(Shell *shell) {
    for (EACH_MODULE(shell->app, module)) {
        ModuleStart result =
            (*module)->start_play ? (*module)->start_play(shell) : MODULE_NOT_ASKED;
        if (result != MODULE_NOT_ASKED) return result == MODULE_STARTED;
    }
    int slot = 0;
    if (!app_read_count(shell->app, "slot", 1, SAVE_SLOTS, &slot)) return false;
    if (slot && (shell->app->operand_count || shell->play.is_race_given))
        return fail(&shell->app->problems, NO_LOCATION, "--slot takes no level and no --race");
    if (slot ? slots_start(shell, slot - 1) : play_start(shell, load_level(shell)))
        play_show_level_screen(shell);
    return play_world(shell) || !shell->app->problems.errors;
}

static bool check_race(Shell *shell) {
    const Play *play = &shell->play;
    return !play->is_race_given || play->race.chapter >= 0 ||
           fail(&shell->app->problems, location_in(play->race.path.text, 0),
                "it is not a recording of '%s'", play->session.level->path);
}

static bool begin(Shell *shell) {
    App *app = shell->app;
    Play *play = &shell->play;
    play->session.recording_path = app_option(app, "record");
    if (!tuning_check(&app->tuning, &app->problems) ||
        !app_read_count(app, "players", 1, MAX_LOCAL_PLAYERS, &play->players) || !open_race(shell))
        return false;
    /* After a restart with new code, an error is shown on the screen and the maker plays on. */
    if (app->tools && app->tools->resume(shell)) return shell_open(shell);
    if (!start(shell) || !check_race(shell) || !shell_open(shell)) return false;
    if (!play->session.level) return true;
    shell_draw(shell); /* drawing loads the level's pictures, and so finds missing ones */
    return !app->problems.errors && session_begin_recording(&play->session);
}

static Status run(App *app) {
    Shell *shell = shell_new(app);
    bool has_begun = begin(shell);
    if (has_begun) shell_run(shell);
    bool is_fine = shell_free(shell) && has_begun;
    if (is_fine && app->tools) app->tools->restart(app);
    return is_fine && !app->problems.errors ? STATUS_OK : STATUS_BAD_INPUT;
}

const CliCommand PLAY_COMMAND = {
    .name = "play",
    .operands = "[LEVEL] ",
    .help = "Play in a window.",
    .most_operands = 1,
    .options = {{"record", "FILE", "write a replay of the play", 0},
                {"race", "FILE", "race the ghost of a replay", 0},
                {"slot", "N", "continue the game that is saved in slot 1, 2 or 3", 0},
                {"players", "N", "1 to 4 players on one screen", 0}},
    .run = run,
};
