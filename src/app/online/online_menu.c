/* Hosting or joining from the title. The address and the code are typed, or pasted. */
#include <string.h>

#include "app/online/online.h"

enum { HOST_ROW, LEVEL_ROW, ADDRESS_ROW, CODE_ROW };
enum { LONGEST_TYPED = 60, LONGEST_SHOWN = 26 };

static Words *typed_in_row(Shell *shell) {
    return shell->choice == ADDRESS_ROW ? &shell->invitation.address
           : shell->choice == CODE_ROW  ? &shell->invitation.code
                                        : NULL;
}

static void type(Words *typed, const char *text) {
    size_t length = strlen(typed->text);
    for (; *text && length < LONGEST_TYPED; text++)
        if (*text > ' ' && *text <= '~') typed->text[length++] = *text;
    typed->text[length] = '\0';
}

/* On a row for typing, only these keys work the menu. */
static bool is_for_menu(SDL_Scancode key) {
    return key == SDL_SCANCODE_UP || key == SDL_SCANCODE_DOWN || key == SDL_SCANCODE_RETURN ||
           key == SDL_SCANCODE_KP_ENTER || key == SDL_SCANCODE_ESCAPE;
}

static bool notice(Shell *shell, const SDL_Event *event) {
    Words *typed = typed_in_row(shell);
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

static void host(Shell *shell, int level, int way) {
    if (party_host(shell,
                   &(HostOptions){shell->campaign.levels.items[level].path, .port = USUAL_PORT}))
        SDL_StopTextInput();
}

static void join(Shell *shell, int number, int way) {
    if (party_join(shell, shell->invitation.address.text, shell->invitation.code.text))
        SDL_StopTextInput();
}

static int open_level_count(const Shell *shell) {
    return lesser_int(levels_first_unfinished(shell) + 1, shell->campaign.levels.count);
}

static void change_level(Shell *shell, int count, int way) {
    shell->invitation.level = (shell->invitation.level + (way < 0 ? count - 1 : 1)) % count;
}

static void next_row(Shell *shell, int number, int way) { shell->choice++; }

static void back(Shell *shell) {
    SDL_StopTextInput();
    shell_go(shell, &TITLE_SCREEN);
}

static MenuItem row_for_typing(const Shell *shell, Menu *menu, const char *label,
                               const char *text) {
    const char *end = text + greater_int(0, (int)strlen(text) - LONGEST_SHOWN);
    return (MenuItem){
        label, menu_text(menu, words("%s%s", end, shell->choice == menu->items.count ? "_" : "")),
        .act = next_row};
}

static void fill_menu(const Shell *shell, Menu *menu) {
    const Invitation *invitation = &shell->invitation;
    int count = open_level_count(shell);
    menu->title = "Online";
    menu->width = 260;
    menu->footer = shell->choice == ADDRESS_ROW ? "Such as 192.168.1.20, or name:port"
                                                : "Only those with the code get in";
    menu_add(menu,
             (MenuItem){"Host a game", .act = count ? host : NULL, .number = invitation->level});
    menu_add(menu,
             (MenuItem){"   from",
                        count ? shell->campaign.levels.items[invitation->level].title.text : "",
                        .act = count ? change_level : NULL, .number = count, .has_steps = true});
    menu_add(menu, row_for_typing(shell, menu, "Host's address", invitation->address.text));
    menu_add(menu, row_for_typing(shell, menu, "Host's code", invitation->code.text));
    menu_add(menu,
             (MenuItem){"Join",
                        .act = *invitation->address.text && *invitation->code.text ? join : NULL});
    menu_add(menu, (MenuItem){"Back", .act = menu_go_back});
}

static const Screen ONLINE_SCREEN = {
    "online", "title", notice, .draw = title_draw_scene, .fill_menu = fill_menu, .back = back};

void online_open(Shell *shell, int number, int way) {
    SDL_StartTextInput();
    shell_go(shell, &ONLINE_SCREEN);
}
