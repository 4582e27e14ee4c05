/* What follows the exit: the words in story.c, and how much of the world was found. */
#include "game/entities/player.h"
#include "game/screens/screens.h"

typedef struct Totals {
    int coins, gems; /* that the players hold */
    int all_gems;
} Totals;

static const double LINE_SECONDS = 1.6;

enum { MIDDLE = 290, TOP = 30, ROW = 14 };

static void count_gems(void *context, const Level *room) {
    Totals *totals = context;
    for (int i = 0; i < room->objects.count; i++)
        totals->all_gems += text_is(room->objects.items[i]->class, GEM_TYPE.name);
}

static void enter(Shell *shell) {
    Totals *totals = screen_state(shell, &ENDING_SCREEN);
    shell_each_room(shell, play_level_address(shell), count_gems, totals);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Entity *player = world_player(play_world(shell), slot);
        if (!player) continue;
        totals->coins += player_belongings(player)->coins;
        totals->gems += player_belongings(player)->gems;
    }
}

static int count_lines(void) {
    int count = 0;
    while (ENDING_LINES[count]) count++;
    return count;
}

static bool has_shown_all_lines(const Shell *shell) {
    return screen_seconds(shell) > (count_lines() + 1) * LINE_SECONDS;
}

static void draw_line(Shell *shell, int row, const char *text, Colour colour) {
    ui_text(shell, text, vec(MIDDLE, TOP + row * ROW), ALIGN_CENTRE, colour);
}

static void draw(Shell *shell) {
    const Totals *totals = screen_state(shell, &ENDING_SCREEN);
    ui_sprite(shell, "scenes", "ending", SCREEN_CENTRE);
    for (int i = 0; i < count_lines() && screen_seconds(shell) > (i + 0.5) * LINE_SECONDS; i++)
        draw_line(shell, i, ENDING_LINES[i], THEME.text);
    if (!has_shown_all_lines(shell)) return;
    ShortText found = ui_format(shell, "Secrets {1} / {2}      Pearls {3}", totals->gems,
                                totals->all_gems, totals->coins);
    draw_line(shell, count_lines() + 1, N_("Thank you for playing!"), THEME.accent);
    draw_line(shell, count_lines() + 2, found.text, THEME.dim);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    menu->width = 84;
    menu->left = SCREEN_WIDTH - menu->width - 8;
    menu->top = SCREEN_HEIGHT - 38;
    if (has_shown_all_lines(shell))
        menu_add(menu, (MenuItem){ENDING_LABEL, .act = menu_go_to_first_screen});
}

const Screen ENDING_SCREEN = {"ending",       .music = "ending", .state_size = sizeof(Totals),
                              .enter = enter, .draw = draw,      .fill_menu = fill_menu};
