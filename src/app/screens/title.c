/* The title screen and its menu. */
#include "app/screens/screens.h"
#include "config.h"

#ifdef HAVE_DUNGEON
#include "app/dungeon/dungeon.h"
#endif
#ifdef HAVE_NET
#include "app/online/online.h"
#endif

void title_draw_scene(Shell *shell) {
    canvas_clear(&shell->window.canvas, (Colour){0, 0, 0, 255});
    menu_draw_sprite(shell, "scenes", "title", SCREEN_CENTRE);
}

/* Until the game has a logo, its title is written large. */
static void draw(Shell *shell) {
    const Font *font = &shell->stage.font;
    Canvas screen = stage_screen(&shell->stage);
    title_draw_scene(shell);
    if (os_is_file(path_join(shell->stage.sprites.folder.text, "logo.json").text))
        menu_draw_sprite(shell, "logo", "idle", vec(SCREEN_CENTRE.x, 60));
    else
        font_draw_large(font, &screen, GAME_TITLE, vec(SCREEN_CENTRE.x, 70),
                        (int)clamp((SCREEN_WIDTH - 20) / font_measure(font, GAME_TITLE).x, 1, 4),
                        PALETTE_GOLD);
}

static void change_players(Shell *shell, int number, int way) {
    shell->players = (shell->players - 1 + (way < 0 ? MAX_SEATS - 1 : 1)) % MAX_SEATS + 1;
    devices_seat(&shell->window.devices, shell->players);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    int count = shell->campaign.levels.count, next = levels_first_unfinished(shell);
    menu->top = 128;
    menu->width = 132;
    menu_add(menu,
             (MenuItem){next > 0 && next < count ? "Continue" : "Play",
                        .act = count ? levels_start : NULL, .number = next < count ? next : 0});
    menu_add(menu, (MenuItem){"Levels", .act = count ? levels_open : NULL});
#ifdef HAVE_DUNGEON
    if (os_is_file(dungeon_path(shell->app, HUB_FILE).text))
        menu_add(menu, (MenuItem){"Dungeon", .act = dungeon_open});
#endif
#ifdef HAVE_NET
    menu_add(menu, (MenuItem){"Online", .act = online_open});
#endif
    menu_add(menu, (MenuItem){"Players", menu_text(menu, words("%d", shell->players)),
                              .act = change_players, .has_steps = true});
    menu_add(menu, (MenuItem){"Settings", .act = settings_open});
    menu_add(menu, (MenuItem){"Quit", .act = menu_quit});
    if (!devices_serve_seat(&shell->window.devices, shell->players - 1))
        menu->footer = "Plug in a pad";
    else if (shell->window.devices.is_keyboard_shared) menu->footer = "Sharing the keyboard";
}

const Screen TITLE_SCREEN = {"title", "title", .draw = draw, .fill_menu = fill_menu};
