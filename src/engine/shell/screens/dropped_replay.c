#include "shell/screens/dropped_replay.h"

#include "shell/screens/viewer.h"

enum { LONGEST_NAME = 28 }; /* letters of the file's name that are shown */

typedef struct DroppedReplay {
    Path path;
    Timeline timeline;
} DroppedReplay;

static const Screen DROPPED_REPLAY_SCREEN;

static DroppedReplay *replay_of(const Shell *shell) {
    return screen_state(shell, &DROPPED_REPLAY_SCREEN);
}

static void watch(Shell *shell, int number, int step) {
    viewer_open(shell, (ViewerSetup){&replay_of(shell)->timeline});
}

static void start_race(Shell *shell) {
    Play *play = &shell->play;
    play->is_race_given = play->is_race_dropped =
        race_open(&play->race, shell->app, replay_of(shell)->path.text, &shell->app->problems);
    if (play->is_race_given && play_start(shell, race_load_first_level(&play->race, shell->app)))
        play_show_level_screen(shell);
}

static void race(Shell *shell, int number, int step) { screen_wipe(shell, start_race); }

static void fill_menu(const Shell *shell, Menu *menu) {
    const Timeline *timeline = &replay_of(shell)->timeline;
    const Chapter *first = timeline->chapters.items;
    double rate = world_tuning_of(&first->tuning)->tick_rate;
    Path name = path_stem(timeline->path);
    menu->width = 200;
    menu->title =
        menu_text(menu, text_format("%.*s", utf8_prefix_bytes(name.text, LONGEST_NAME), name.text));
    menu->footer = first->finish ? menu_text(menu, ui_format(shell, "Finished in {1}",
                                                             ui_format_time(first->finish / rate)))
                                 : N_("It does not finish the level");
    menu_add(menu, (MenuItem){N_("Watch"), .act = watch});
    menu_add(menu, (MenuItem){N_("Race it"), .act = race});
    menu_add(menu, (MenuItem){N_("Back"), .act = menu_go_back});
}

static void leave(Shell *shell) { timeline_free(&replay_of(shell)->timeline); }

static const Screen DROPPED_REPLAY_SCREEN = {
    .name = "dropped_replay",
    .state_size = sizeof(DroppedReplay),
    .is_overlay = true,
    .leave = leave,
    .fill_menu = fill_menu,
    .back = screen_pop,
};

void dropped_replay_open(Shell *shell, const char *path) {
    App *app = shell->app;
    if (!wipe_is_closing(shell)) screen_pop_through(shell, &DROPPED_REPLAY_SCREEN);
    if (wipe_is_closing(shell) || screens_cannot_pause(shell) || viewer_is_open(shell)) {
        fail(&app->problems, location_in(path, 0), "a replay cannot be opened just now");
        return;
    }
    if (screen_top(shell)->plays_level) play_pause(shell);
    DroppedReplay *replay = screen_push(shell, &DROPPED_REPLAY_SCREEN);
    replay->path = path_join("", path);
    if (!app_load_timeline(app, &replay->timeline, replay->path.text, &app->problems))
        screen_pop(shell);
}
