/* Replaces the running program with a newly built one, and puts the player back where it was.
 *
 * The old program writes a file and names it in an environment variable. The file has a line for
 * each of the window, the players, the tuner's unsaved edits and the level; then the world, as
 * devtools/handover.h writes it. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/module.h"
#include "devtools/devtools.h"
#include "devtools/handover.h"

#define RESUME_VARIABLE "ROLLICK_RESUME"

enum { JOURNEY_STATES = 4 };

static LastingState *journey_state(Journey *journey, int index) {
    LastingState *states[JOURNEY_STATES] = {&journey->began, &journey->entered, &journey->saved,
                                            &journey->fallback};
    return states[index];
}

/* Each state is its `lasting` lines, and then a line that says which it is. A completed level is
 * started as by Play again. */
static void write_journey(FILE *file, const Shell *shell) {
    World *world = play_world(shell);
    Journey *journey = &world->journey;
    bool goes_on = !world->state.complete;
    for (int i = 0; i < JOURNEY_STATES; i++) {
        const LastingState *state = goes_on ? journey_state(journey, i) : &journey->began;
        script_write_lasting(file, state);
        fprintf(file, "state %d %s\n", i, state->address ? state->address : "");
    }
    fprintf(file, "journey %d %d %d %d %d\n",
            goes_on || !journey->has_gone_on ? shell->slots.current : NO_SLOT,
            (int)shell->slots.earlier_levels, goes_on ? (int)shell->slots.before_save : 0,
            goes_on && journey->has_gone_on, goes_on && journey->has_saved_here);
}

/* Writes which level to start. Returns whether the world should be carried over into it: one that
 * has been completed is started afresh. */
static bool write_level(FILE *file, const Shell *shell) {
    int index = 0;
    for (EACH_MODULE(shell->app, module), index++) {
        ShortText position = {""};
        if ((*module)->describe_position) position = (*module)->describe_position(shell);
        if (!*position.text) continue;
        fprintf(file, "module %d %s\n", index, position.text);
        return !(*module)->has_ended_level || !(*module)->has_ended_level(shell);
    }
    const Level *level = shell->play.session.level;
    if (!screens_hold_a_level(shell) || level->recipe) return false;
    const World *world = play_world(shell);
    write_journey(file, shell);
    fprintf(file, "level %s\n", world->state.complete ? play_level_address(shell) : level->address);
    return !world->state.complete;
}

static void write_all(FILE *file, const Shell *shell) {
    const TuningDraft *draft = &shell->app->tuning;
    const DevTools *tools = devtools_of(shell);
    SDL_Rect area;
    SDL_GetWindowPosition(shell->window.window, &area.x, &area.y);
    SDL_GetWindowSize(shell->window.window, &area.w, &area.h);
    fprintf(file, "window %d %d %d %d\n", area.x, area.y, area.w, area.h);
    fprintf(file, "play %d %d %d\n", shell->play.players, tools->has_overlay, tools->is_paused);
    for (TuningWalk walk = tuning_walk(draft->rules, &draft->values); tuning_next(&walk);)
        if (tuner_has_changed(draft, &walk.leaf))
            fprintf(file, "set %s %s\n", walk.leaf.name,
                    field_text(&walk.leaf, &draft->values).text);
    if (write_level(file, shell)) handover_write(file, play_world(shell));
}

void restart_prepare(Shell *shell) {
    DevTools *tools = devtools_of(shell);
    Path path = path_join(tools->rebuild.build_folder.text,
                          text_format("resume-%d.txt", (int)getpid()).text);
    AtomicFile atomic;
    tools->rebuild.phase = REBUILD_WATCHING;
    if (!atomic_file_open(&atomic, path.text, &shell->app->problems)) return;
    write_all(atomic.file, shell);
    if (!atomic_file_commit(&atomic, &shell->app->problems)) return;
    setenv(RESUME_VARIABLE, path.text, 1);
    shell_quit(shell);
}

bool restart_is_prepared(void) { return getenv(RESUME_VARIABLE) != NULL; }

void restart_if_prepared(App *app) {
    const char *build_folder = getenv(BUILD_FOLDER_VARIABLE);
    if (!restart_is_prepared() || !build_folder) return;
    app_report(app);
    execv(path_join(build_folder, GAME_NAME).text, app->arguments);
    fail(&app->problems, NO_LOCATION, "cannot start the newly built program");
}

/* ---- In the new program ---- */

static int next_int(char **rest) { return (int)strtol(*rest, rest, 10); }

/* An edit in the tuner wins over --set. A key that the new code lacks is reported. */
static void resume_edit(App *app, const char *key, const char *value) {
    FieldLeaf leaf;
    if (tuning_find(app->tuning.rules, &app->tuning.values, key, &leaf))
        app->tuning.origins[leaf.index].pinned = false;
    tuning_set(&app->tuning, key, value, location_in(TUNER_LOCATION, 0), &app->problems);
}

static bool resume_module(Shell *shell, char *rest) {
    int index = next_int(&rest);
    for (EACH_MODULE(shell->app, module))
        if (index-- == 0 && (*module)->resume) return (*module)->resume(shell, text_trim(rest));
    return false;
}

/* What the lines before the level's say about the game that it is part of. */
typedef struct ResumedGame {
    LastingState lasting; /* the state that is being read */
    Journey journey;
    bool was_paused;
} ResumedGame;

static void read_lasting_line(Shell *shell, LastingState *lasting, char *text) {
    ScriptLine line;
    if (script_parse(shell->app->game, text, &line, NO_LOCATION, &shell->app->problems) &&
        line.name)
        lasting_set(lasting, line.name, line.value);
}

static void read_state_line(ResumedGame *game, char *rest) {
    int index = (int)clamp(next_int(&rest), 0, JOURNEY_STATES - 1);
    game->lasting.address = arena_text(&game->lasting.arena, text_trim(rest));
    lasting_replace(journey_state(&game->journey, index), game->lasting);
    game->lasting = (LastingState){0};
}

static void read_journey_line(Shell *shell, Journey *journey, char *rest) {
    shell->slots.current = (int)clamp(next_int(&rest), NO_SLOT, SAVE_SLOTS - 1);
    shell->slots.earlier_levels = next_int(&rest);
    shell->slots.before_save = next_int(&rest);
    journey->has_gone_on = next_int(&rest);
    journey->has_saved_here = next_int(&rest);
}

static bool resume_level(Shell *shell, const char *address, ResumedGame *game) {
    if (!play_start_from(shell, shell_load_level(shell, address), &game->journey.entered))
        return false;
    Journey fresh = play_world(shell)->journey; /* swapped, so that the caller frees it */
    play_world(shell)->journey = game->journey;
    game->journey = fresh;
    play_show_level_screen(shell);
    return true;
}

/* Reads the lines before the world. Returns whether a level has been started. */
static bool read_heading(Shell *shell, FILE *file, ResumedGame *game) {
    DevTools *tools = devtools_of(shell);
    for (char line[MAX_PATH_BYTES + 16]; fgets(line, sizeof line, file);) {
        char *rest = line;
        if (text_starts_with(line, "lasting ")) {
            read_lasting_line(shell, &game->lasting, text_trim(line));
            continue;
        }
        const char *word = text_next_word(&rest);
        if (!word) continue;
        if (text_is(word, "window")) {
            int *parts[] = {&tools->window_area.x, &tools->window_area.y, &tools->window_area.w,
                            &tools->window_area.h};
            for (int i = 0; i < COUNT_OF(parts); i++) *parts[i] = next_int(&rest);
        } else if (text_is(word, "play")) {
            shell->play.players = (int)clamp(next_int(&rest), 1, MAX_LOCAL_PLAYERS);
            tools->has_overlay = next_int(&rest);
            game->was_paused = next_int(&rest);
        } else if (text_is(word, "set")) {
            const char *key = text_next_word(&rest);
            if (key) resume_edit(shell->app, key, text_trim(rest));
        } else if (text_is(word, "module")) {
            return resume_module(shell, rest);
        } else if (text_is(word, "state")) {
            read_state_line(game, rest);
        } else if (text_is(word, "journey")) {
            read_journey_line(shell, &game->journey, rest);
        } else {
            return resume_level(shell, text_trim(rest), game);
        }
    }
    return false;
}

bool restart_resume(Shell *shell) {
    const char *path = getenv(RESUME_VARIABLE);
    if (!path) return false;
    FILE *file = os_open(path, NO_LOCATION, &shell->app->problems);
    ResumedGame game = {0};
    if (file && read_heading(shell, file, &game)) {
        handover_read(file, play_world(shell));
        session_drop_attempt(&shell->play.session);
        devtools_of(shell)->is_paused = game.was_paused;
    }
    lasting_free(&game.lasting);
    for (int i = 0; i < JOURNEY_STATES; i++) lasting_free(journey_state(&game.journey, i));
    if (file) fclose(file);
    remove(path);
    unsetenv(RESUME_VARIABLE);
    shell->screens.wipe.progress = 1;
    shell_report(shell); /* if the level no longer starts, the first screen shows why */
    return true;
}
