/* Rebinding, one column of the bindings at a time. */
#include <ctype.h>

#include "app/screens/screens.h"
#include "game/game.h"

/* So that someone with only a pad is not stuck at a key's row. */
static const double LISTENING_SECONDS = 5;

enum { FIRST_BUTTON_ROW = 1 };

static const char *const COLUMN_NAMES[] = {[BIND_KEY] = "Keyboard",
                                           [BIND_OTHER_KEY] = "Keyboard, second keys",
                                           [BIND_PAD] = "Pad",
                                           [BIND_OTHER_PAD] = "Pad, second buttons",
                                           [BIND_LEFT_HALF] = "Shared keyboard, player 1",
                                           [BIND_RIGHT_HALF] = "Shared keyboard, player 2"};

/* Escape and Start pause, and the function keys are the maker's tools. */
static bool is_reserved(const char *name) {
    return text_is(name, "Escape") || text_is(name, "start") || text_is(name, "guide") ||
           (name[0] == 'F' && isdigit((unsigned char)name[1]));
}

static bool notice(Shell *shell, const SDL_Event *event) {
    const char *key = binding_pressed(event, BIND_KEY), *control = binding_pressed(event, BIND_PAD);
    if (shell->listening_seconds <= 0) return false;
    if (!key && !control)
        return event->type == SDL_KEYDOWN || event->type == SDL_CONTROLLERAXISMOTION;
    const char *name = column_is_pad(shell->column) ? control : key;
    if (key && text_is(key, "Delete")) name = "";
    shell->listening_seconds = 0;
    if (!name || is_reserved(name)) return true;
    bindings_change(&shell->settings.bindings, shell->choice - FIRST_BUTTON_ROW, shell->column,
                    name);
    settings_keep(shell);
    audio_play(&shell->audio, "menu_choose", 0);
    return true;
}

static void listen_for(Shell *shell, int bit, int way) {
    shell->listening_seconds = LISTENING_SECONDS;
}

static void change_column(Shell *shell, int number, int way) {
    shell->column = (shell->column + (way < 0 ? BIND_COLUMNS - 1 : 1)) % BIND_COLUMNS;
}

static void reset(Shell *shell, int number, int way) {
    shell->settings.bindings = bindings_usual(GAME.buttons);
    settings_keep(shell);
}

static void back(Shell *shell) { shell_go(shell, &SETTINGS_SCREEN); }
/* "dash_left" gives "Dash left". */
static Words label_of(const Button *button) {
    Words label = words("%c%s", toupper((unsigned char)button->name[0]), button->name + 1);
    for (char *gap = strchr(label.text, '_'); gap; gap = strchr(gap, '_')) *gap = ' ';
    return label;
}

static void fill_menu(const Shell *shell, Menu *menu) {
    bool is_listening = shell->listening_seconds > 0;
    menu->title = "Controls";
    menu->footer = is_listening ? "Esc or Start cancels, Delete clears" : "";
    menu->width = 250;
    menu_add(menu, (MenuItem){"For", COLUMN_NAMES[shell->column], .act = change_column,
                              .has_steps = true});
    for (int bit = 0; GAME.buttons[bit].name; bit++) {
        Words value = is_listening && shell->choice == FIRST_BUTTON_ROW + bit
                          ? words("Press it now (%.0f)", ceil(shell->listening_seconds))
                          : binding_label(shell->settings.bindings.of[bit].names[shell->column],
                                          shell->column, shell->window.devices.last_pad);
        menu_add(menu, (MenuItem){menu_text(menu, label_of(&GAME.buttons[bit])),
                                  menu_text(menu, value), .act = listen_for});
    }
    menu_add(menu, (MenuItem){"Reset all", .act = reset});
    menu_add(menu, (MenuItem){"Back", .act = menu_go_back});
}

const Screen CONTROLS_SCREEN = {"controls", .notice = notice, .draw = settings_draw_backdrop,
                                .fill_menu = fill_menu, .back = back};
