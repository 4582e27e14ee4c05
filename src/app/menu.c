#include "app/shell.h"

enum { ROW = 13, PADDING = 8, HEADING = 20, MOST_ROWS = 14, ICON = 12 };

static Menu current_menu(const Shell *shell) {
    Menu menu = {.width = 150};
    shell->screen->fill_menu(shell, &menu);
    return menu;
}

void menu_press(Shell *shell, MenuKey key) {
    Menu menu = current_menu(shell);
    int count = menu.items.count, way = (key == MENU_RIGHT) - (key == MENU_LEFT);
    MenuItem item = count ? menu.items.items[lesser_int(shell->choice, count - 1)] : (MenuItem){0};
    arena_free(&menu.arena);
    if (count && (key == MENU_UP || key == MENU_DOWN)) {
        shell->choice = (shell->choice + (key == MENU_UP ? count - 1 : 1)) % count;
        audio_play(&shell->audio, "menu_move", 0);
    } else if ((key == MENU_BACK || key == MENU_PAUSE) && shell->screen->back) {
        shell->screen->back(shell);
        audio_play(&shell->audio, "menu_back", 0);
    } else if (count && (key == MENU_CHOOSE || (way && item.has_steps))) {
        if (item.act) item.act(shell, item.number, way);
        audio_play(&shell->audio, !item.act ? "menu_refuse" : way ? "menu_move" : "menu_choose", 0);
    }
}

/* ---- Drawing ---- */

void menu_draw_panel(Shell *shell, Box box) {
    Canvas screen = stage_screen(&shell->stage);
    canvas_fill(&screen, box, PALETTE_DARK(225));
    /* Without its corners, the edge looks rounded. */
    canvas_fill(&screen, (Box){{box.min.x, box.min.y - 1}, {box.max.x, box.min.y}}, PALETTE_EDGE);
    canvas_fill(&screen, (Box){{box.min.x, box.max.y}, {box.max.x, box.max.y + 1}}, PALETTE_EDGE);
    canvas_fill(&screen, (Box){{box.min.x - 1, box.min.y}, {box.min.x, box.max.y}}, PALETTE_EDGE);
    canvas_fill(&screen, (Box){{box.max.x, box.min.y}, {box.max.x + 1, box.max.y}}, PALETTE_EDGE);
}

void menu_draw_text(Shell *shell, const char *text, Vec2 baseline, int side, Colour colour) {
    Canvas screen = stage_screen(&shell->stage);
    baseline.x -= floor(font_measure(&shell->stage.font, text).x * (side + 1) / 2);
    font_draw(&shell->stage.font, &screen, text, baseline, colour);
}

void menu_draw_sprite(Shell *shell, const char *sheet, const char *clip, Vec2 centre) {
    Canvas screen = stage_screen(&shell->stage);
    sprites_draw(&shell->stage.sprites, &screen,
                 &(DrawItem){.position = centre,
                             .centred = true,
                             .sheet = sheet,
                             .clip = clip,
                             .seconds = shell->seconds});
}

Words menu_time(double seconds) {
    int hundredths = (int)lesser(seconds * 100 + 0.5, INT32_MAX);
    return words("%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

static void draw_item(Shell *shell, const MenuItem *item, Box row, bool is_chosen) {
    Canvas screen = stage_screen(&shell->stage);
    double middle = box_centre(row).y, baseline = row.max.y - 1, right = row.max.x - 4;
    if (is_chosen) canvas_fill(&screen, row, PALETTE_HIGHLIGHT);
    if (is_chosen) menu_draw_sprite(shell, "hud", "arrow", vec(row.min.x + 6.5, middle));
    menu_draw_text(shell, item->label, vec(row.min.x + 15, baseline), -1,
                   !item->act  ? PALETTE_DISABLED
                   : is_chosen ? PALETTE_GOLD
                               : PALETTE_TEXT);
    for (int i = COUNT_OF(item->icons) - 1; i >= 0; i--) {
        if (!item->icons[i]) continue;
        menu_draw_sprite(shell, "hud", item->icons[i], vec(right - 4.5, middle));
        right -= ICON;
    }
    if (item->value)
        menu_draw_text(shell,
                       words(is_chosen && item->has_steps ? "< %s >" : "%s", item->value).text,
                       vec(right, baseline), 1, is_chosen ? PALETTE_TEXT : PALETTE_DIM);
}

void menu_draw(Shell *shell) {
    Menu menu = current_menu(shell);
    int rows = lesser_int(menu.items.count, MOST_ROWS);
    int first = (int)clamp(shell->choice - MOST_ROWS / 2.0, 0, menu.items.count - rows);
    double height =
        rows * ROW + 2 * PADDING + (menu.title ? HEADING : 0) + (menu.footer ? HEADING : 0);
    Vec2 corner = vec(menu.left > 0 ? menu.left : floor((SCREEN_WIDTH - menu.width) / 2),
                      menu.top > 0 ? menu.top : floor((SCREEN_HEIGHT - height) / 2));
    Box panel = {corner, vec_add(corner, vec(menu.width, height))}, row = box_grow(panel, -PADDING);
    if (rows) menu_draw_panel(shell, panel);
    if (menu.title)
        menu_draw_text(shell, menu.title, vec(box_centre(panel).x, row.min.y + ROW - 1), 0,
                       PALETTE_GOLD);
    if (menu.footer)
        menu_draw_text(shell, menu.footer, vec(box_centre(panel).x, row.max.y), 0, PALETTE_DIM);
    row.min.y += menu.title ? HEADING : 0;
    row.max.y = row.min.y + ROW;
    for (int i = 0; i < rows; i++)
        draw_item(shell, &menu.items.items[first + i], box_shift(row, vec(0, i * ROW)),
                  first + i == shell->choice);
    arena_free(&menu.arena);
}
