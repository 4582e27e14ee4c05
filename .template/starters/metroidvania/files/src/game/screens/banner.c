#include "game/screens/banner.h"

/* A move with no row here has no banner. */
static const struct {
    const char *name, *use;
} WORDS[MOVE_COUNT] = {
    [MOVE_GROUND_POUND] = {N_("Diving Boots"),
                           N_("In mid-air, hold {down} and press {jump} to smash what is below.")},
    [MOVE_GLIDE] = {N_("Umbrella"), N_("Hold {jump} as you fall to glide.")},
    [MOVE_AIR_JUMP] = {N_("Storm Feather"), N_("Press {jump} in mid-air to jump again.")},
};

static const double SHOWN_SECONDS = 6;

enum { TOP = 28, WIDTH = 300, PADDING = 8, NAME_HEIGHT = 24 };

Banner banner_start(const World *world) {
    Banner banner = {0};
    banner_update(&banner, world, 0);
    banner.seconds_left = 0;
    return banner;
}

void banner_update(Banner *banner, const World *world, double seconds) {
    const Lasting *lasting = world_lasting(world);
    banner->seconds_left -= seconds;
    for (int move = 0; move < MOVE_COUNT; move++) {
        if (lasting->abilities[move] && !banner->known[move] && WORDS[move].name) {
            banner->move = move;
            banner->seconds_left = SHOWN_SECONDS;
        }
        banner->known[move] = lasting->abilities[move];
    }
}

void banner_draw(const Banner *banner, Shell *shell) {
    if (banner->seconds_left <= 0 || !banner->known[banner->move]) return;
    const char *use = WORDS[banner->move].use;
    Vec2 size = ui_text_size(shell, use, WIDTH);
    Box inside = {{SCREEN_CENTRE.x - WIDTH / 2.0, TOP},
                  {SCREEN_CENTRE.x + WIDTH / 2.0, TOP + NAME_HEIGHT + size.y}};
    ui_panel(shell, box_grow(inside, PADDING));
    ui_large_text(shell, WORDS[banner->move].name, vec(SCREEN_CENTRE.x, TOP + PADDING), 2,
                  THEME.accent);
    ui_paragraph(shell, use, vec(round(SCREEN_CENTRE.x - size.x / 2), TOP + NAME_HEIGHT), WIDTH,
                 THEME.text);
}
