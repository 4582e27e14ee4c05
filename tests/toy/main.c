/* Hands the toy to the engine, with every module that the build has. */
#include "toy/toy.h"
#include "toy_modules.h" /* MODULES, which meson.build writes */

#define DECLARE_MODULE(name) extern const Module name##_MODULE;
#define ADDRESS_OF_MODULE(name) &name##_MODULE,
MODULES(DECLARE_MODULE)

const Theme THEME = {
    .text = {255, 255, 255, 255},
    .caption = {255, 236, 200, 255},
    .dim = {180, 180, 180, 255},
    .disabled = {120, 120, 120, 255},
    .accent = {255, 201, 79, 255},
    .panel = {20, 20, 20, 255},
    .edge = {100, 100, 100, 255},
    .highlight = {70, 70, 70, 255},
    .font = "font.png",
    .menu_sheet = "hud",
    .camera = {.lead = 28,
               .raise = 28,
               .across_time = 0.07,
               .down_time = 0.16,
               .lead_time = 0.4,
               .edge_margin = 48},
};

static const char *const HAT_NAMES[] = {"none", "cap", "crown", NULL};

static const Field SETTINGS_FIELDS[] = {
    {FIELD_AS("assist.invulnerable", GameSettings, invulnerable), .initial = "false",
     .meaning = "Assist: invulnerable"},
    {FIELD_AS("toy.hat", GameSettings, hat), .initial = "cap", .choices = HAT_NAMES,
     .meaning = "Hat"},
    {FIELD_AS("toy.zoom", GameSettings, zoom), SETTING("1", 0.5, 2, "x"), .precision = 0.5,
     .meaning = "Zoom"},
    {0},
};

static void adapt_tuning(Tuning *tuning, const void *game_settings, int players) {
    const GameSettings *settings = game_settings;
    ((GameTuning *)(void *)tuning)->player.invulnerable |= settings->invulnerable;
}

const GameApp APP = {
    .game = &GAME,
    .theme = &THEME,
    .first_screen = &TITLE_SCREEN,
    .level_screen = &LEVEL_SCREEN,
    .modules = (const Module *const[]){MODULES(ADDRESS_OF_MODULE) NULL},
    .settings = SETTINGS_FIELDS,
    .adapt_tuning = adapt_tuning,
    .record_counts = (const char *const[]){[COINS] = "coins", NULL},
    .sheets = (const char *const[]){"scenes", NULL},
    .measure_moves = measure_moves,
};

int main(int argc, char **argv) { return rollick_main(&APP, argc, argv); }
