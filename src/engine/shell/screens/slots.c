/* The menus of saved games: to continue one, to begin one, or to make room for one. */
#include "shell/shell.h"

enum { LONGEST_TITLE = 32 }; /* letters */

static const Screen ERASE_SLOT_SCREEN;

static void add_slots(const Shell *shell, Menu *menu, void (*act)(Shell *, int, int),
                      const char *empty) {
    menu->width = 240;
    for (int index = 0; index < SAVE_SLOTS; index++) {
        const Slot *slot = &shell->slots.items[index];
        const char *title = ui_translate(shell, slot->is_used ? slot->title.text
                                                : empty       ? empty
                                                              : N_("Empty"));
        menu_add(
            menu,
            (MenuItem){menu_text(menu, text_format("%d  %.*s", index + 1,
                                                   utf8_prefix_bytes(title, LONGEST_TITLE), title)),
                       slot->is_used ? menu_text(menu, ui_format_time(slot->seconds)) : NULL,
                       .act = slot->is_used || empty ? act : NULL, .number = index});
    }
}

/* ---- Continuing, or beginning ---- */

static void start_chosen(Shell *shell) {
    if (slots_start(shell, shell->play.next_slot)) play_show_level_screen(shell);
}

static void choose(Shell *shell, int slot, int step) {
    shell->play.next_slot = slot;
    screen_wipe(shell, start_chosen);
}

static void fill_slots_menu(const Shell *shell, Menu *menu) {
    menu->title = N_("Saved games");
    add_slots(shell, menu, choose, N_("New game"));
    menu_add(menu, (MenuItem){N_("Erase one"), .opens = save_slots_latest(&shell->slots) == NO_SLOT
                                                            ? NULL
                                                            : &ERASE_SLOT_SCREEN});
    menu_add(menu, (MenuItem){N_("Back"), .act = menu_go_back});
}

static void refresh(Shell *shell) { save_slots_refresh(&shell->slots); }

const Screen SLOTS_SCREEN = {"saved games", .is_overlay = true, .enter = refresh,
                             .fill_menu = fill_slots_menu, .back = screen_pop};

bool menu_add_save_items(const Shell *shell, Menu *menu) {
    int latest = save_slots_latest(&shell->slots);
    if (latest == NO_SLOT) return false;
    menu_add(menu, (MenuItem){N_("Continue"), .act = choose, .number = latest});
    menu_add(menu, (MenuItem){N_("Saved games"), .opens = &SLOTS_SCREEN});
    return true;
}

/* ---- Erasing and replacing. Each opens on its last row, which does no harm. ---- */

static void select_last_row(Shell *shell) { menu_select(shell, SAVE_SLOTS); }

static void erase(Shell *shell, int slot, int step) {
    save_slots_erase(&shell->slots, slot);
    screen_pop(shell);
}

static void fill_erase_menu(const Shell *shell, Menu *menu) {
    menu->title = N_("Erase which game?");
    add_slots(shell, menu, erase, NULL);
    menu_add(menu, (MenuItem){N_("None"), .act = menu_go_back});
}

static const Screen ERASE_SLOT_SCREEN = {"erase a game", .is_overlay = true,
                                         .enter = select_last_row, .fill_menu = fill_erase_menu,
                                         .back = screen_pop};

static void replace(Shell *shell, int slot, int step) {
    erase(shell, slot, step);
    save_slots_write(&shell->slots);
}

static void fill_replace_menu(const Shell *shell, Menu *menu) {
    menu->title = N_("Save in place of which game?");
    add_slots(shell, menu, replace, NULL);
    menu_add(menu, (MenuItem){N_("Do not save"), .act = menu_go_back});
}

const Screen REPLACE_SLOT_SCREEN = {"replace a game", .is_overlay = true, .enter = select_last_row,
                                    .fill_menu = fill_replace_menu, .back = screen_pop};
