/* Handles keys and clicks in the top screen's menu. */
#include "shell/menu_layout.h"
#include "shell/shell.h"

void menu_add(Menu *menu, MenuItem item) {
    if (IN_BROWSER && item.act == menu_quit) return; /* a page cannot close itself */
    *LIST_PUSH(&menu->arena, &menu->items) = item;
}

const char *menu_text(Menu *menu, ShortText text) { return arena_text(&menu->arena, text.text); }

int menu_selected(const Shell *shell) { return shell->screens.selected; }

void menu_select(Shell *shell, int row) { shell->screens.selected = greater_int(0, row); }

static void translate(const Shell *shell, const char **text) {
    if (*text) *text = ui_translate(shell, *text);
}

Menu menu_current(const Shell *shell) {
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

/* The index of the item under the mouse, or -1. */
static int item_at(const Shell *shell, int x, int y, bool *scrolls) {
    Vec2 point = window_to_picture(&shell->window, x, y);
    Menu menu = menu_current(shell);
    MenuLayout layout = menu_lay_out(&menu, &shell->renderer.font, menu_selected(shell));
    *scrolls = layout.rows < menu.items.count;
    arena_free(&menu.arena);
    for (int i = 0; i < layout.rows; i++)
        if (box_holds(menu_row_box(&layout, i), point)) return layout.first + i;
    return -1;
}

static void move_cursor(Shell *shell, int row) {
    shell->screens.cursor_lag += menu_selected(shell) - row;
    menu_select(shell, row);
    shell_play_sound(shell, "menu_move");
}

static void press(Shell *shell, MenuKey key) {
    Menu menu = menu_current(shell);
    int count = menu.items.count, step = (key == MENU_RIGHT) - (key == MENU_LEFT);
    int selected = menu_selected(shell);
    MenuItem item = count ? menu.items.items[lesser_int(selected, count - 1)] : (MenuItem){0};
    arena_free(&menu.arena);
    if (count && (key == MENU_UP || key == MENU_DOWN)) {
        move_cursor(shell, (selected + (key == MENU_UP ? count - 1 : 1)) % count);
    } else if ((key == MENU_BACK || key == MENU_PAUSE) && screen_top(shell)->back) {
        screen_top(shell)->back(shell);
        shell_play_sound(shell, "menu_back");
    } else if (count && (key == MENU_CHOOSE || (step && item.has_steps))) {
        if (item.act) item.act(shell, item.number, step);
        if (item.opens && !step) screen_push(shell, item.opens);
        shell_play_sound(shell, !menu_item_is_enabled(&item) ? "menu_refuse"
                                : step                       ? "menu_move"
                                                             : "menu_choose");
    }
}

/* A menu that scrolls would move under the mouse, so it is left alone. */
static void hover(Shell *shell, const SDL_MouseMotionEvent *motion) {
    bool scrolls;
    int item = item_at(shell, motion->x, motion->y, &scrolls);
    if (item >= 0 && item != menu_selected(shell) && !scrolls && (motion->xrel || motion->yrel))
        move_cursor(shell, item);
}

static void click(Shell *shell, const SDL_MouseButtonEvent *button) {
    bool scrolls;
    int item = item_at(shell, button->x, button->y, &scrolls);
    if (item < 0 || button->button != SDL_BUTTON_LEFT) return;
    menu_select(shell, item);
    press(shell, MENU_CHOOSE);
}

void menu_handle_event(Shell *shell, const SDL_Event *event, MenuKey key) {
    if (key != MENU_NOTHING) press(shell, key);
    if (event->type == SDL_MOUSEMOTION) hover(shell, &event->motion);
    if (event->type == SDL_MOUSEBUTTONDOWN) click(shell, &event->button);
}
