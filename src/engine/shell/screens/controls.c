#include "shell/screens/controls.h"

#include <ctype.h>

#include "app/shown_texts.h"

/* Waiting for a press times out, so that someone with only a pad is not stuck when a key is asked
 * for. */
static const double LISTENING_SECONDS = 5;

enum { FIRST_BUTTON_ROW = 1 };

static const char *const COLUMN_NAMES[] = {[BIND_KEY] = N_("Keyboard"),
                                           [BIND_OTHER_KEY] = N_("Keyboard, second keys"),
                                           [BIND_PAD] = N_("Pad"),
                                           [BIND_OTHER_PAD] = N_("Pad, second buttons"),
                                           [BIND_LEFT_HALF] = N_("Shared keyboard, player 1"),
                                           [BIND_RIGHT_HALF] = N_("Shared keyboard, player 2")};

static Rebinding *state_of(const Shell *shell) { return screen_state(shell, &CONTROLS_SCREEN); }

static double seconds_left(const Shell *shell) {
    return state_of(shell)->listen_until - screen_seconds(shell);
}

static void save(Shell *shell) {
    shell_apply_settings(shell);
    settings_save(&shell->settings, &shell->app->problems);
}

static void enter(Shell *shell) {
    state_of(shell)->column = shell->window.devices.last_pad ? BIND_PAD : BIND_KEY;
}

/* Escape and Start pause, and the function keys are the developer tools. */
static bool is_reserved(const char *name) {
    return text_is(name, "Escape") || text_is(name, "start") || text_is(name, "guide") ||
           (name[0] == 'F' && isdigit((unsigned char)name[1]));
}

static bool handle_event(Shell *shell, const SDL_Event *event) {
    const char *key = binding_pressed(event, BIND_KEY), *control = binding_pressed(event, BIND_PAD);
    if (seconds_left(shell) <= 0) return false;
    if (!key && !control) /* nothing may move the selection meanwhile */
        return event->type == SDL_KEYDOWN || event->type == SDL_CONTROLLERAXISMOTION ||
               event->type == SDL_MOUSEMOTION;
    const char *name = column_is_pad(state_of(shell)->column) ? control : key;
    if (key && text_is(key, "Delete")) name = "";
    state_of(shell)->listen_until = 0;
    if (!name || is_reserved(name)) return true;
    bindings_change(&shell->settings.bindings, menu_selected(shell) - FIRST_BUTTON_ROW,
                    state_of(shell)->column, name);
    save(shell);
    shell_play_sound(shell, "menu_choose");
    return true;
}

static void listen_for(Shell *shell, int bit, int step) {
    state_of(shell)->listen_until = screen_seconds(shell) + LISTENING_SECONDS;
}

static void change_column(Shell *shell, int number, int step) {
    state_of(shell)->column =
        (state_of(shell)->column + (step < 0 ? BIND_COLUMNS - 1 : 1)) % BIND_COLUMNS;
}

static void reset(Shell *shell, int number, int step) {
    shell->settings.bindings = bindings_default(shell->app->game);
    save(shell);
}

static ShortText describe_binding(const Shell *shell, int bit) {
    BindColumn column = state_of(shell)->column;
    const Devices *devices = &shell->window.devices;
    SDL_GameController *pad = devices->last_pad ? devices->last_pad : devices->pads[0];
    DeviceKind device =
        column_is_pad(column) ? device_kind_of(SDL_GameControllerGetType(pad)) : DEVICE_KEYBOARD;
    Prompt prompt = prompt_for(device, shell->settings.bindings.of[bit].names[column]);
    return *prompt.control ? renderer_prompt_text(&shell->renderer, &prompt) : text_format("-");
}

static void fill_menu(const Shell *shell, Menu *menu) {
    bool is_listening = seconds_left(shell) > 0;
    menu->title = N_("Controls");
    menu->footer = is_listening ? N_("Esc or Start cancels, Delete clears") : "";
    menu->width = 250;
    menu_add(menu, (MenuItem){N_("For"), COLUMN_NAMES[state_of(shell)->column],
                              .act = change_column, .has_steps = true});
    for (int bit = 0; game_button(shell->app->game, bit); bit++) {
        ShortText value =
            is_listening && menu_selected(shell) == FIRST_BUTTON_ROW + bit
                ? ui_format(shell, "Press it now ({1})", (int)ceil(seconds_left(shell)))
                : describe_binding(shell, bit);
        menu_add(menu, (MenuItem){menu_text(menu, button_label(game_button(shell->app->game, bit))),
                                  menu_text(menu, value), .act = listen_for});
    }
    menu_add(menu, (MenuItem){N_("Reset all"), .act = reset});
    menu_add(menu, (MenuItem){N_("Back"), .act = menu_go_back});
}

const Screen CONTROLS_SCREEN = {
    .name = "controls",
    .state_size = sizeof(Rebinding),
    .is_overlay = true,
    .enter = enter,
    .handle_event = handle_event,
    .fill_menu = fill_menu,
    .back = screen_pop,
};
