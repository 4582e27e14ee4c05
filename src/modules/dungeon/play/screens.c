#include "dungeon/play/screens.h"

#include <inttypes.h>
#include <stdlib.h>

#include "dungeon/level/load.h"
#include "dungeon/play/hub.h"
#include "dungeon/play/minimap.h"
#include "dungeon/play/run_panel.h"
#include "platform/text/wrap.h"

static const Box MAP_PANEL = {{16, 24}, {308, 246}};

/* ---- Changing level: actions for screen_wipe ---- */

static void enter_wing(Shell *shell) {
    bool is_loaded = dungeon_mode_load_wing(dungeon_mode_of(shell), shell);
    screen_go(shell, &DUNGEON_SCREEN);
    if (is_loaded) return;
    dungeon_mode_of(shell)->load_error = app_first_error(shell->app);
    app_report(shell->app);
    screen_push(shell, &WING_ERROR_SCREEN);
}

static void start_wing_over(Shell *shell) {
    dungeon_mode_back_up_save(dungeon_mode_of(shell), shell);
    enter_wing(shell);
}

static void enter_hub(Shell *shell) {
    if (dungeon_mode_load_hub(dungeon_mode_of(shell), shell)) screen_go(shell, &DUNGEON_SCREEN);
    else screen_pop_to_first(shell);
}

/* ---- Shared by the menus ---- */

static void go_to_hub(Shell *shell, int number, int step) { screen_wipe(shell, enter_hub); }

/* Draws the wing's whole map at the left of the screen, beside the menu; or in the hub, how the run
 * stands. */
static void draw_full_map(Shell *shell) {
    const DungeonMode *mode = dungeon_mode_of(shell);
    if (!dungeon_mode_is_in_wing(mode)) {
        run_panel_draw(shell, mode, MAP_PANEL);
        return;
    }
    minimap_draw_all(mode, shell, MAP_PANEL);
    run_panel_draw_heading(shell, mode, MAP_PANEL);
    minimap_draw_legend(shell, vec(MAP_PANEL.min.x + 6, MAP_PANEL.max.y - 4));
    run_panel_draw_upgrades(
        shell, (Box){{MAP_PANEL.min.x, MAP_PANEL.max.y + 4}, {SCREEN_WIDTH, SCREEN_HEIGHT}}, false);
}

static void place_beside_map(const Shell *shell, Menu *menu) {
    WingSummary summary = wing_summary(&dungeon_mode_of(shell)->wing);
    menu->left = MAP_PANEL.max.x + 8;
    menu->width = SCREEN_WIDTH - MAP_PANEL.min.x - menu->left;
    if (!summary.rooms) return;
    const char *found =
        ui_plural(shell, "{1} of {2} room found", "{1} of {2} rooms found", summary.rooms);
    menu->footer = menu_text(menu, ui_format(shell, found, summary.visited, summary.rooms));
}

/* ---- Paused ---- */

static void fill_pause(const Shell *shell, Menu *menu) {
    bool is_in_wing = dungeon_mode_is_in_wing(dungeon_mode_of(shell));
    place_beside_map(shell, menu);
    menu_fill_pause(shell, menu,
                    is_in_wing ? (MenuItem){N_("Back to the hub"), .act = go_to_hub}
                               : (MenuItem){0});
}

const Screen DUNGEON_PAUSE_SCREEN = {"dungeon pause", .is_overlay = true, .draw = draw_full_map,
                                     .fill_menu = fill_pause, .back = screen_pop};

/* ---- After a win or a death ---- */

static void go_again(Shell *shell, int number, int step) { screen_wipe(shell, enter_wing); }

static void fill_end(const Shell *shell, Menu *menu) {
    MenuItem again = {N_("Enter the new wing"), .act = go_again},
             hub = {N_("Back to the hub"), .act = go_to_hub};
    bool is_won = shell->play.session.world->state.complete;
    place_beside_map(shell, menu);
    menu->title = is_won ? N_("The wing is won!") : N_("A tumble! The wing shifts.");
    menu_add(menu, is_won ? hub : again);
    menu_add(menu, is_won ? again : hub);
}

const Screen WING_END_SCREEN = {"wing end", .music = "title", .is_overlay = true,
                                .draw = draw_full_map, .fill_menu = fill_end};

/* ---- A wing that cannot be entered ---- */

static void draw_error(Shell *shell) {
    Arena arena = {0};
    const char *error = dungeon_mode_of(shell)->load_error.text;
    ui_caption(shell, font_wrap(&shell->renderer.font, error, SCREEN_WIDTH - 80, &arena),
               vec(SCREEN_CENTRE.x, 90));
    arena_free(&arena);
}

static void start_over(Shell *shell, int number, int step) { screen_wipe(shell, start_wing_over); }

static void fill_error(const Shell *shell, Menu *menu) {
    menu->title = N_("This wing cannot be entered");
    menu->width = 250;
    menu_add(menu, (MenuItem){N_("Back to the hub"), .act = go_to_hub});
    menu_add(menu, (MenuItem){N_("Keep its save aside, and grow a new one"), .act = start_over});
}

const Screen WING_ERROR_SCREEN = {"wing error", .is_overlay = true, .draw = draw_error,
                                  .fill_menu = fill_error};

/* ---- A run with a damaged save ---- */

static void draw_damage(Shell *shell) {
    ui_caption(shell,
               N_("It may have held the latest coins and upgrades.\nIf you have a copy of it, put "
                  "that back before you go on."),
               vec(SCREEN_CENTRE.x, 70));
}

static void fill_damage(const Shell *shell, Menu *menu) {
    menu->title = N_("A wing's save is damaged");
    menu->width = 250;
    menu_add(menu, (MenuItem){N_("Back to the title"), .act = menu_go_to_first_screen});
    menu_add(menu, (MenuItem){N_("Go on with the other saves"), .act = menu_go_back});
}

const Screen DAMAGED_RUN_SCREEN = {"damaged run", .is_overlay = true, .draw = draw_damage,
                                   .fill_menu = fill_damage};

/* ---- Playing the hub or a wing ---- */

static void after_tick(Shell *shell) {
    DungeonMode *mode = dungeon_mode_of(shell);
    const World *world = play_world(shell);
    if (dungeon_mode_is_in_wing(mode)) {
        if (dungeon_mode_track_wing(mode, shell, world)) screen_push(shell, &WING_END_SCREEN);
    } else if (dungeon_mode_track_hub(mode, world)) {
        screen_wipe(shell, enter_wing);
    }
}

static void update(Shell *shell, double seconds) {
    if (!play_update(shell, seconds, after_tick)) return;
    const DungeonMode *mode = dungeon_mode_of(shell);
    if (dungeon_mode_is_in_wing(mode))
        screen_push(shell, mode->has_won_run ? &RUN_RESULTS_SCREEN : &WING_END_SCREEN);
    else screen_wipe(shell, enter_hub);
}

static void end(Shell *shell) {
    dungeon_mode_save(dungeon_mode_of(shell), shell);
    dungeon_mode_free(dungeon_mode_of(shell));
}

static void draw(Shell *shell) {
    play_draw(shell);
    const DungeonMode *mode = dungeon_mode_of(shell);
    if (dungeon_mode_is_in_wing(mode)) minimap_draw_over_level(mode, shell);
    else hub_draw_captions(mode, shell);
}

/* A page that is closed pauses, and never leaves its screens. */
static void pause_game(Shell *shell) {
    if (play_world(shell)->state.complete) return;
    dungeon_mode_save(dungeon_mode_of(shell), shell);
    screen_push(shell, &DUNGEON_PAUSE_SCREEN);
}

const Screen DUNGEON_SCREEN = {
    .name = "dungeon",
    .state_size = sizeof(DungeonMode),
    .plays_level = true,
    .leave = end,
    .update = update,
    .draw = draw,
    .back = pause_game,
    .draw_backdrop = play_draw_dimmed,
};

/* ---- Starting the dungeon ---- */

static bool begin(Shell *shell, uint64_t seed, Side side) {
    DungeonMode mode = {.run.seed = seed, .side = side};
    Path path = dungeon_path(shell->app, PLANS_FILE);
    if (!plans_read(&mode.plans, path.text, &shell->app->problems) ||
        !plans_check_losses(&mode.plans, shell->app->game, path.text, &shell->app->problems))
        return false;
    *(DungeonMode *)screen_push(shell, &DUNGEON_SCREEN) = mode;
    return true;
}

/* The next save would make older coins and upgrades the latest, so the player is asked first. */
static void ask_if_damaged(Shell *shell) {
    const DungeonMode *mode = dungeon_mode_of(shell);
    if (mode && run_totals(&mode->run).is_unreadable) screen_push(shell, &DAMAGED_RUN_SCREEN);
}

void dungeon_open_run(Shell *shell, uint64_t seed) {
    if (!begin(shell, seed, DEFAULT_WING)) return;
    enter_hub(shell);
    ask_if_damaged(shell);
}

bool dungeon_load_wing(Shell *shell, WingRequest request) {
    if (!begin(shell, request.seed, request.side)) return false;
    bool is_loaded = dungeon_mode_load_wing(dungeon_mode_of(shell), shell);
    if (is_loaded) ask_if_damaged(shell);
    else screen_pop(shell);
    return is_loaded;
}

ShortText dungeon_describe_position(const Shell *shell) {
    const DungeonMode *mode = dungeon_mode_of(shell);
    if (!mode) return (ShortText){""};
    return text_format("%" PRIu64 " %s", mode->run.seed,
                       dungeon_mode_is_in_wing(mode) ? SIDE_NAMES[mode->side] : "hub");
}

bool dungeon_has_ended_level(const Shell *shell) {
    const DungeonMode *mode = dungeon_mode_of(shell);
    return play_world(shell)->state.complete ||
           (dungeon_mode_is_in_wing(mode) && mode->ended_tick != NEVER);
}

bool dungeon_resume(Shell *shell, const char *position) {
    char *rest;
    uint64_t seed = strtoull(position, &rest, 10);
    int side = text_index(rest + (*rest == ' '), SIDE_NAMES);
    if (side >= 0) return dungeon_load_wing(shell, (WingRequest){.seed = seed, .side = (Side)side});
    dungeon_open_run(shell, seed);
    return dungeon_mode_of(shell) != NULL;
}
