/* Handles keys and clicks in the top screen's menu, and draws it. */
#include "shell/shell.h"

enum { ROW = 13, PADDING = 8, HEADING = 20, MOST_ROWS = 14, ICON = 12 };

void menu_add(Menu *menu, MenuItem item) {
    if (IN_BROWSER && item.act == menu_quit) return; /* a page cannot close itself */
    *LIST_PUSH(&menu->arena, &menu->items) = item;
}

const char *menu_text(Menu *menu, ShortText text) { return arena_text(&menu->arena, text.text); }

int menu_selected(const Shell *shell) { return shell->screens.selected; }

void menu_select(Shell *shell, int row) { shell->screens.selected = greater_int(0, row); }

static bool is_enabled(const MenuItem *item) { return item->act || item->opens; }

static Menu current_menu(const Shell *shell) {
    Menu menu = {.width = 150};
    screen_top(shell)->fill_menu(shell, &menu);
    return menu;
}

/* Where a menu is on the screen. A long one shows only the rows around the selected one. */
typedef struct MenuLayout {
    Box panel, top_row;
    int first, rows;
} MenuLayout;

static MenuLayout lay_out(const Shell *shell, const Menu *menu) {
    int rows = lesser_int(menu->items.count, MOST_ROWS);
    int first = (int)clamp(menu_selected(shell) - MOST_ROWS / 2.0, 0, menu->items.count - rows);
    double height =
        rows * ROW + 2 * PADDING + (menu->title ? HEADING : 0) + (menu->footer ? HEADING : 0);
    Vec2 corner = vec(menu->left > 0 ? menu->left : floor((SCREEN_WIDTH - menu->width) / 2),
                      menu->top > 0 ? menu->top : floor((SCREEN_HEIGHT - height) / 2));
    Box panel = {corner, vec_add(corner, vec(menu->width, height))},
        row = box_grow(panel, -PADDING);
    row.min.y += menu->title ? HEADING : 0;
    row.max.y = row.min.y + ROW;
    return (MenuLayout){panel, row, first, rows};
}

static Box row_box(const MenuLayout *layout, int row) {
    return box_shift(layout->top_row, vec(0, row * ROW));
}

/* The index of the item at a point of the picture, or -1. */
static int item_at(const Shell *shell, Vec2 point) {
    Menu menu = current_menu(shell);
    MenuLayout layout = lay_out(shell, &menu);
    arena_free(&menu.arena);
    for (int i = 0; i < layout.rows; i++)
        if (box_holds(row_box(&layout, i), point)) return layout.first + i;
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

static void draw_item(Shell *shell, const MenuItem *item, Box row, bool is_selected) {
    const Theme *theme = shell_theme(shell);
    double middle = box_centre(row).y, baseline = row.max.y - 1, right = row.max.x - 4;
    if (is_selected) ui_fill(shell, row, theme->highlight);
    if (is_selected) ui_sprite(shell, theme->menu_sheet, "arrow", vec(row.min.x + 6.5, middle));
    ui_text(shell, item->label, vec(row.min.x + 15, baseline), ALIGN_LEFT,
            !is_enabled(item) ? theme->disabled
            : is_selected     ? theme->accent
                              : theme->text);
    for (int i = COUNT_OF(item->icons) - 1; i >= 0; i--) {
        if (!item->icons[i]) continue;
        ui_sprite(shell, theme->menu_sheet, item->icons[i], vec(right - 4.5, middle));
        right -= ICON;
    }
    if (item->value)
        ui_text(shell,
                text_format(is_selected && item->has_steps ? "< %s >" : "%s", item->value).text,
                vec(right, baseline), ALIGN_RIGHT, is_selected ? theme->text : theme->dim);
}

void menu_draw(Shell *shell) {
    Menu menu = current_menu(shell);
    MenuLayout layout = lay_out(shell, &menu);
    Box inside = box_grow(layout.panel, -PADDING);
    double middle = box_centre(inside).x;
    if (layout.rows) ui_panel(shell, layout.panel);
    if (menu.title)
        ui_text(shell, menu.title, vec(middle, inside.min.y + ROW - 1), ALIGN_CENTRE,
                shell_theme(shell)->accent);
    if (menu.footer)
        ui_text(shell, menu.footer, vec(middle, inside.max.y), ALIGN_CENTRE,
                shell_theme(shell)->dim);
    for (int i = 0; i < layout.rows; i++)
        draw_item(shell, &menu.items.items[layout.first + i], row_box(&layout, i),
                  layout.first + i == menu_selected(shell));
    arena_free(&menu.arena);
}
