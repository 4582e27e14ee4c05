/* The dungeon's pause menu, the end of a wing, and a save that cannot be used. */
#include <inttypes.h>

#include "dungeon/play/expedition.h"

static const Box MAP_PANEL = {{16, 24}, {308, 246}};

static void go_to_hub(Shell *shell, int number, int way) {
    screen_wipe(shell, expedition_enter_hub);
}

/* In a wing, the map is at the left and the menu beside it. */
static void draw(Shell *shell) {
    const Expedition *expedition = expedition_of(shell);

    if (!expedition_is_in_wing(expedition)) return;
    minimap_draw_all(shell, MAP_PANEL);
    ui_text(shell, shell->play.title.text, vec(MAP_PANEL.min.x + 6, MAP_PANEL.min.y + 15),
            ALIGN_LEFT, shell_theme(shell)->accent);
    ui_text(shell, text_format("Seed %" PRIu64, expedition->wing.seed).text,
            vec(MAP_PANEL.min.x + 6, MAP_PANEL.max.y - 4), ALIGN_LEFT, shell_theme(shell)->dim);
}

static void place_beside_map(const Shell *shell, Menu *menu) {
    Standing standing = expedition_standing(&expedition_of(shell)->wing);
    menu->left = MAP_PANEL.max.x + 8;
    menu->width = SCREEN_WIDTH - MAP_PANEL.min.x - menu->left;
    menu->footer =
        menu_text(menu, text_format("%d of %d rooms found", standing.visited, standing.rooms));
}

/* ---- Paused ---- */

static void fill_pause(const Shell *shell, Menu *menu) {
    bool is_in_wing = expedition_is_in_wing(expedition_of(shell));
    if (is_in_wing) place_beside_map(shell, menu);
    menu_fill_pause(shell, menu,
                    is_in_wing ? (MenuItem){"Back to the hub", .act = go_to_hub} : (MenuItem){0});
}

const Screen DUNGEON_PAUSE_SCREEN = {"dungeon pause", .is_overlay = true, .draw = draw,
                                     .fill_menu = fill_pause, .back = screen_pop};

/* ---- After a win or a death ---- */

static void go_again(Shell *shell, int number, int way) {
    screen_wipe(shell, expedition_enter_wing);
}

static void fill_end(const Shell *shell, Menu *menu) {
    MenuItem again = {"Enter the new wing", .act = go_again},
             hub = {"Back to the hub", .act = go_to_hub};
    bool is_won = shell->play.session.world->state.complete;
    place_beside_map(shell, menu);
    menu->title = is_won ? "The wing is won!" : "A tumble! The wing shifts.";
    menu_add(menu, is_won ? hub : again);
    menu_add(menu, is_won ? again : hub);
}

const Screen WING_END_SCREEN = {"wing end", .music = "title", .is_overlay = true, .draw = draw,
                                .fill_menu = fill_end};

/* ---- A wing that cannot be entered ---- */

static void draw_trouble(Shell *shell) {

    ShortText text = expedition_of(shell)->trouble;
    font_wrap(&shell->renderer.font, text.text, SCREEN_WIDTH - 80);
    ui_caption(shell, text.text, vec(SCREEN_CENTRE.x, 90));
}

static void start_over(Shell *shell, int number, int way) {
    screen_wipe(shell, expedition_start_wing_over);
}

static void fill_trouble(const Shell *shell, Menu *menu) {
    menu->title = "This wing cannot be entered";
    menu->width = 250;
    menu_add(menu, (MenuItem){"Back to the hub", .act = go_to_hub});
    menu_add(menu, (MenuItem){"Keep its save aside, and grow a new one", .act = start_over});
}

const Screen WING_TROUBLE_SCREEN = {"wing trouble", .is_overlay = true, .draw = draw_trouble,
                                    .fill_menu = fill_trouble};
