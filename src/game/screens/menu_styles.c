#include "game/screens/menu_styles.h"

#include "game/screens/widgets.h"

static const Colour BOARD_HIGHLIGHT = {26, 18, 40, 150}, PLATE_HIGHLIGHT = {35, 87, 79, 255};

enum { TITLE_MIDDLE = 14 }; /* pixels below the top of a panel */

static void draw_title(Shell *shell, const Menu *menu, Box panel) {
    Vec2 centre = vec(box_centre(panel).x, panel.min.y + TITLE_MIDDLE + 2);
    if (menu->title) draw_heading(shell, menu->title, centre, box_size(panel).x - 20, THEME.text);
}

/* The cursor is the hero's ball. It turns as it moves from row to row. */
static void draw_ball(Shell *shell, Box row) {
    const double seconds_per_pixel = 0.012;
    ui_draw_sprite(shell, (DrawItem){.position = vec(row.min.x + 5, floor(box_centre(row).y) + 7),
                                     .sheet = "hero",
                                     .clip = "ball",
                                     .seconds = row.min.y * seconds_per_pixel});
}

/* ---- A signpost, with a plank for each row ---- */

static void draw_post(Shell *shell, const Menu *menu, Box panel) {
    double middle = floor(box_centre(panel).x);
    ui_nine_slice(shell, "menus", "post",
                  (Box){{middle - 6, panel.min.y}, {middle + 6, SCREEN_HEIGHT + 16}});
    if (menu->footer && *menu->footer)
        ui_nine_slice(
            shell, "menus", "plank",
            (Box){{panel.min.x + 2, panel.max.y - 21}, {panel.max.x - 2, panel.max.y - 6}});
}

static void draw_plank(Shell *shell, Box row, int index) {
    double stagger = index * 5 % 7 - 3;
    ui_nine_slice(
        shell, "menus", "plank",
        (Box){{row.min.x + 3 + stagger, row.min.y}, {row.max.x + 7 + stagger, row.max.y - 1}});
}

static void draw_pointer(Shell *shell, Box row) {
    ui_nine_slice(shell, "menus", "pointer",
                  (Box){{row.min.x - 6, row.min.y}, {row.max.x + 18, row.max.y - 1}});
    draw_ball(shell, row);
}

/* ---- A wooden board ---- */

static void draw_board(Shell *shell, const Menu *menu, Box panel) {
    ui_nine_slice(shell, "menus", "board", box_grow(panel, 3));
    draw_title(shell, menu, panel);
}

/* It hangs from two ropes, and the hero naps on it. */
static void draw_hanging_board(Shell *shell, const Menu *menu, Box panel) {
    for (int side = 0; side < 2; side++) {
        double x = side ? panel.max.x - 20 : panel.min.x + 20;
        ui_nine_slice(shell, "menus", "rope",
                      (Box){{x - 4, panel.min.y - SCREEN_HEIGHT}, {x + 4, panel.min.y}});
    }
    draw_board(shell, menu, panel);
    ui_draw_sprite(shell, (DrawItem){.position = vec(floor(box_centre(panel).x), panel.min.y - 1),
                                     .sheet = "cast",
                                     .clip = "hero_asleep",
                                     .seconds = screen_seconds(shell)});
}

static void draw_board_cursor(Shell *shell, Box row) {
    ui_fill(shell, row, BOARD_HIGHLIGHT);
    draw_ball(shell, row);
}

/* ---- A clockwork plate ---- */

static void draw_cog(Shell *shell, const char *clip, Vec2 centre, bool turns_back) {
    ui_draw_sprite(shell, (DrawItem){.position = centre,
                                     .centred = true,
                                     .sheet = "menus",
                                     .clip = clip,
                                     .mirrored = turns_back,
                                     .seconds = screen_seconds(shell)});
}

static void draw_plate(Shell *shell, const Menu *menu, Box panel) {
    draw_cog(shell, "small_cog", vec(panel.min.x - 5, panel.min.y + 58), true);
    draw_cog(shell, "cog", vec(panel.min.x - 5, panel.min.y + 26), false);
    draw_cog(shell, "small_cog", vec(panel.max.x + 5, panel.max.y - 58), false);
    draw_cog(shell, "cog", vec(panel.max.x + 5, panel.max.y - 26), true);
    ui_nine_slice(shell, "menus", "plate", box_grow(panel, 2));
    draw_title(shell, menu, panel);
}

static void draw_plate_cursor(Shell *shell, Box row) {
    ui_fill(shell, row, PLATE_HIGHLIGHT);
    draw_ball(shell, row);
}

const MenuStyle MENU_STYLES[] = {
    {"title, results, ending", draw_post, draw_plank, draw_pointer, .slides_from = {0, 30}},
    {"pause, online pause", draw_hanging_board, NULL, draw_board_cursor, .slides_from = {0, -120}},
    {"settings, controls, online, dungeon menu, played seed, typed seed", draw_plate, NULL,
     draw_plate_cursor, .slides_from = {60, 0}},
    {NULL, draw_board, NULL, draw_board_cursor, .slides_from = {0, 12}},
};
