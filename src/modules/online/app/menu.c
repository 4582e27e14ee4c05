/* The menu for hosting or joining a game. The address and the code are typed or pasted. */
#include <string.h>

#include "online/app/online.h"

enum { HOST_ROW, LEVEL_ROW, ADDRESS_ROW, CODE_ROW };
enum { LONGEST_TYPED = 60, LONGEST_SHOWN = 26 };

static OnlineMenu *state_of(const Shell *shell) { return screen_state(shell, &ONLINE_SCREEN); }

static ShortText *typed_in_row(Shell *shell) {
    return menu_selected(shell) == ADDRESS_ROW ? &state_of(shell)->address
           : menu_selected(shell) == CODE_ROW  ? &state_of(shell)->code
                                               : NULL;
}

static void type(ShortText *typed, const char *text) {
    size_t length = strlen(typed->text);
    for (; *text && length < LONGEST_TYPED; text++)
        if (*text > ' ' && *text <= '~') typed->text[length++] = *text;
    typed->text[length] = '\0';
}

/* Whether a key still works the menu while a text row is selected. All other keys type. */
static bool is_for_menu(SDL_Scancode key) {
    return key == SDL_SCANCODE_UP || key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_RETURN ||
           key == SDL_SCANCODE_KP_ENTER || key == SDL_SCANCODE_ESCAPE;
}

static bool handle_event(Shell *shell, const SDL_Event *event) {
    ShortText *typed = typed_in_row(shell);
    if (typed && event->type == SDL_TEXTINPUT) type(typed, event->text.text);
    if (!typed || event->type != SDL_KEYDOWN) return false;
    const SDL_Keysym *key = &event->key.keysym;
    if (key->scancode == SDL_SCANCODE_BACKSPACE && *typed->text)
        typed->text[strlen(typed->text) - 1] = '\0';
    if (key->sym == SDLK_v && key->mod & (KMOD_CTRL | KMOD_GUI)) {
        char *pasted = SDL_GetClipboardText();
        type(typed, pasted);
        SDL_free(pasted);
    }
    return !is_for_menu(key->scancode);
}

static bool find_level(const Shell *shell, int index, LevelChoice *choice) {
    const GameApp *game_app = shell->app->game_app;
    if (game_app->unlocked_level) return game_app->unlocked_level(shell, index, choice);
    Path first = app_first_level(shell->app);
    *choice = (LevelChoice){text_format("%.200s", path_stem(first.text).text), first};
    return index == 0;
}

/* Hosts a saved game. `slot` counts from 0. */
static void host_saved(Shell *shell, int slot, int way) {
    HostOptions options = {app_first_level(shell->app), .port = DEFAULT_PORT, .slot = slot + 1};
    if (online_session_host(shell, &options)) SDL_StopTextInput();
}

static void host(Shell *shell, int index, int way) {
    LevelChoice level;
    if (find_level(shell, index, &level) &&
        online_session_host(shell, &(HostOptions){level.path, .port = DEFAULT_PORT}))
        SDL_StopTextInput();
}

static void join(Shell *shell, int number, int way) {
    int row = menu_selected(shell);
    if (online_session_join(shell, state_of(shell)->address.text, state_of(shell)->code.text))
        SDL_StopTextInput();
    else menu_select(shell, row);
}

static int open_level_count(const Shell *shell) {
    int count = 0;
    for (LevelChoice level; find_level(shell, count, &level);) count++;
    return count;
}

static void change_choice(Shell *shell, int count, int way) {
    state_of(shell)->choice = (state_of(shell)->choice + (way < 0 ? count - 1 : 1)) % count;
}

static void next_row(Shell *shell, int number, int way) {
    menu_select(shell, menu_selected(shell) + 1);
}

/* The choice starts afresh, since games may have been saved or erased since the last visit. */
static void enter(Shell *shell) {
    state_of(shell)->choice = 0;
    state_of(shell)->own_addresses = own_addresses(MOST_ADDRESSES_SHOWN);
    SDL_StartTextInput();
}

static void leave(Shell *shell) { SDL_StopTextInput(); }

static MenuItem row_for_typing(const Shell *shell, Menu *menu, const char *label,
                               const char *text) {
    const char *end = text + greater_int(0, (int)strlen(text) - LONGEST_SHOWN);
    return (MenuItem){
        label,
        menu_text(menu,
                  text_format("%s%s", end, menu_selected(shell) == menu->items.count ? "_" : "")),
        .act = next_row};
}

/* The row of choices below "Host a game" steps through the saved games, from the latest, and then
 * the open levels. */
static void add_host_rows(const Shell *shell, Menu *menu) {
    const SaveSlots *slots = &shell->slots;
    int saves[SAVE_SLOTS], save_count = 0, latest = greater_int(0, save_slots_latest(slots));
    for (int i = 0; i < SAVE_SLOTS; i++)
        if (slots->items[(latest + i) % SAVE_SLOTS].is_used)
            saves[save_count++] = (latest + i) % SAVE_SLOTS;
    int count = save_count + open_level_count(shell), choice = state_of(shell)->choice;
    MenuItem item = {N_("Host a game"), .act = count ? host : NULL, .number = choice - save_count};
    LevelChoice level = {0};
    if (choice < save_count) {
        item.act = host_saved;
        item.number = saves[choice];
        level.title = ui_format(shell, "Saved game {1}", saves[choice] + 1);
    } else {
        find_level(shell, item.number, &level);
    }
    menu_add(menu, item);
    /* TRANSLATORS: Below "Host a game", and followed by the title of the first level. */
    const char *from = menu_text(menu, text_format("   %s", ui_translate(shell, N_("from"))));
    menu_add(menu,
             (MenuItem){from, menu_text(menu, level.title), .act = count ? change_choice : NULL,
                        .number = count, .has_steps = true});
}

static ShortText describe_row(const Shell *shell) {
    ShortText own = state_of(shell)->own_addresses;
    if (menu_selected(shell) == ADDRESS_ROW)
        return ui_format(shell, "Such as 192.168.1.20, or name:port");
    if (menu_selected(shell) > ADDRESS_ROW)
        return ui_format(shell, "Only those with the code get in");
    return *own.text ? ui_format(shell, "Your address: {1}", own)
                     : ui_format(shell, "This machine is on no network");
}

static void fill_menu(const Shell *shell, Menu *menu) {
    const OnlineMenu *state = state_of(shell);
    menu->title = N_("Online");
    menu->width = 260;
    menu->footer = menu_text(menu, describe_row(shell));
    add_host_rows(shell, menu);
    menu_add(menu, row_for_typing(shell, menu, N_("Host's address"), state->address.text));
    menu_add(menu, row_for_typing(shell, menu, N_("Host's code"), state->code.text));
    menu_add(menu, (MenuItem){N_("Join"),
                              .act = *state->address.text && *state->code.text ? join : NULL});
    menu_add(menu, (MenuItem){N_("Back"), .act = menu_go_back});
}

const Screen ONLINE_SCREEN = {
    .name = "online",
    .music = "title",
    .state_size = sizeof(OnlineMenu),
    .keeps_state = true,
    .is_overlay = true,
    .enter = enter,
    .leave = leave,
    .handle_event = handle_event,
    .fill_menu = fill_menu,
    .back = screen_pop,
};
