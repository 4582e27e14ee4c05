/* Handles keys and clicks in the top screen's menu, and draws it. */
#include "platform/text/wrap.h"
#include "shell/menu_layout.h"
#include "shell/shell.h"

enum { TITLE_BASELINE = 12 }; /* below the top of the padding */

void menu_add(Menu *menu, MenuItem item) {
    if (IN_BROWSER && item.act == menu_quit) return; /* a page cannot close itself */
    *LIST_PUSH(&menu->arena, &menu->items) = item;
}

const char *menu_text(Menu *menu, ShortText text) { return arena_text(&menu->arena, text.text); }

int menu_selected(const Shell *shell) { return shell->screens.selected; }

void menu_select(Shell *shell, int row) { shell->screens.selected = greater_int(0, row); }

static bool is_enabled(const MenuItem *item) { return item->act || item->opens; }

static void translate(const Shell *shell, const char **text) {
    if (*text) *text = ui_translate(shell, *text);
}

/* The top screen's menu, translated. */
static Menu current_menu(const Shell *shell) {
    Menu menu = {.width = 150};
    screen_top(shell)->fill_menu(shell, &menu);
    translate(shell, &menu.title);
    translate(shell, &menu.footer);
    for (int i = 0; i < menu.items.count; i++) {
        translate(shell, &menu.items.items[i].label);
        translate(shell, &menu.items.items[i].value);
    }
    return menu;
}

static MenuLayout lay_out(const Shell *shell, const Menu *menu) {
    return menu_lay_out(menu, &shell->renderer.font, menu_selected(shell));
}

/* The index of the item at a point of the picture, or -1. */
static int item_at(const Shell *shell, Vec2 point) {
    Menu menu = current_menu(shell);
    MenuLayout layout = lay_out(shell, &menu);
    arena_free(&menu.arena);
    for (int i = 0; i < layout.rows; i++)
        if (box_holds(menu_row_box(&layout, i), point)) return layout.first + i;
    return -1;
}

static void press(Shell *shell, MenuKey key) {
    Menu menu = current_menu(shell);
    int count = menu.items.count, step = (key == MENU_RIGHT) - (key == MENU_LEFT);
    int selected = menu_selected(shell);
    MenuItem item = count ? menu.items.items[lesser_int(selected, count - 1)] : (MenuItem){0};
    arena_free(&menu.arena);
    if (count && (key == MENU_UP || key == MENU_DOWN)) {
        menu_select(shell, (selected + (key == MENU_UP ? count - 1 : 1)) % count);
        shell_play_sound(shell, "menu_move");
    } else if ((key == MENU_BACK || key == MENU_PAUSE) && screen_top(shell)->back) {
        screen_top(shell)->back(shell);
        shell_play_sound(shell, "menu_back");
    } else if (count && (key == MENU_CHOOSE || (step && item.has_steps))) {
        if (item.act) item.act(shell, item.number, step);
        if (item.opens && !step) screen_push(shell, item.opens);
        shell_play_sound(shell, !is_enabled(&item) ? "menu_refuse"
                                : step             ? "menu_move"
                                                   : "menu_choose");
    }
}

void menu_handle_event(Shell *shell, const SDL_Event *event, MenuKey key) {
    if (key != MENU_NOTHING) press(shell, key);
    if (event->type != SDL_MOUSEBUTTONDOWN || event->button.button != SDL_BUTTON_LEFT) return;
    int item = item_at(shell, window_to_picture(&shell->window, event->button.x, event->button.y));
    if (item < 0) return;
    menu_select(shell, item);
    press(shell, MENU_CHOOSE);
}

/* Draws a text between `left` and `right`, cut short if it does not fit. Returns its width. */
static double draw_text(Shell *shell, const char *text, double left, double right, double baseline,
                        Alignment alignment, Colour colour) {
    const Font *font = &shell->renderer.font;
    Canvas screen = renderer_screen_canvas(&shell->renderer);
    ShortText shown = font_shorten(font, text, right - left);
    double width = font_measure(font, shown.text).x;
    double x = left + (right - left) * alignment / 2 - floor(width * alignment / 2);
    font_draw(font, &screen, shown.text, vec(x, baseline), colour);
    return width;
}

static void draw_item(Shell *shell, const MenuItem *item, Box row, bool is_selected) {
    const Theme *theme = shell_theme(shell);
    double middle = box_centre(row).y, baseline = row.max.y - 1;
    double left = row.min.x + MENU_LEFT_INDENT, right = row.max.x - MENU_RIGHT_INDENT;
    if (is_selected) ui_fill(shell, row, theme->highlight);
    if (is_selected) ui_sprite(shell, theme->menu_sheet, "arrow", vec(row.min.x + 6.5, middle));
    for (int i = COUNT_OF(item->icons) - 1; i >= 0; i--) {
        if (!item->icons[i]) continue;
        ui_sprite(shell, theme->menu_sheet, item->icons[i], vec(right - 4.5, middle));
        right -= MENU_ICON;
    }
    if (item->value) {
        /* If the two do not both fit, the label keeps up to half of the row. */
        double label =
            lesser(font_measure(&shell->renderer.font, item->label).x, (right - left) / 2);
        right -= MENU_GAP + draw_text(shell, menu_value_text(item, is_selected).text,
                                      left + label + MENU_GAP, right, baseline, ALIGN_RIGHT,
                                      is_selected ? theme->text : theme->dim);
    }
    draw_text(shell, item->label, left, right, baseline, ALIGN_LEFT,
              !is_enabled(item) ? theme->disabled
              : is_selected     ? theme->accent
                                : theme->text);
}

void menu_draw(Shell *shell) {
    Menu menu = current_menu(shell);
    MenuLayout layout = lay_out(shell, &menu);
    Box inside = box_grow(layout.panel, -MENU_PADDING);
    if (layout.rows) ui_panel(shell, layout.panel);
    if (menu.title)
        draw_text(shell, menu.title, inside.min.x, inside.max.x, inside.min.y + TITLE_BASELINE,
                  ALIGN_CENTRE, shell_theme(shell)->accent);
    if (menu.footer)
        draw_text(shell, menu.footer, inside.min.x, inside.max.x, inside.max.y, ALIGN_CENTRE,
                  shell_theme(shell)->dim);
    for (int i = 0; i < layout.rows; i++)
        draw_item(shell, &menu.items.items[layout.first + i], menu_row_box(&layout, i),
                  layout.first + i == menu_selected(shell));
    arena_free(&menu.arena);
}
