/* Shows how a level went. The time counts up, and then three trophies appear in turn. */
#include "game/screens/results.h"

#include "game/screens/cutscene.h"
#include "game/screens/level_select.h"
#include "game/screens/menu_styles.h"
#include "game/screens/widgets.h"

static const Box BANNER = {{122, 16}, {358, 166}};

/* In seconds from the screen's start: when each part appears, and how long a number counts up. */
static const double TIME_AT = 0.25, PAR_AT = 1.1, GEM_AT = 1.5, COINS_AT = 1.9, NEWS_AT = 2.5;
static const double COUNT_SECONDS = 0.6, TICK_SECONDS = 0.07;

enum { TROPHY_SPACING = 74, TROPHY_Y = 82 }; /* the second is below the banner's top */

static const Results *results_of(const Shell *shell) {
    return screen_state(shell, &RESULTS_SCREEN);
}

/* A side level opens with the last gem that it wants, or with the first finish of its parent. */
int results_opened_level(const Shell *shell) {
    const Campaign *campaign = campaign_of(shell);
    const Results *results = results_of(shell);
    int gained = greater_int(0, results->run.counts[GEMS] - results->before.counts[GEMS]);
    for (int i = 0; i < campaign->levels.count && results->is_in_campaign; i++) {
        int parent = campaign_parent(campaign, i);
        if (parent < 0 || !campaign_is_unlocked(shell, i) || campaign_record(shell, i).is_finished)
            continue;
        if (campaign_total(shell, GEMS) - gained < campaign->levels.items[i].gems_to_open ||
            (parent == campaign->last_played && !results->before.is_finished))
            return i;
    }
    return -1;
}

/* ---- Drawing ---- */

static double counted(const Shell *shell, double at, double value) {
    return value * eased("quad_out", screen_seconds(shell) - at, COUNT_SECONDS);
}

typedef struct Trophy {
    double at;
    const char *clip; /* of the sheet "trophies", which also has it with "_empty" */
    bool is_won;
    const char *label;
    ShortText value;
} Trophy;

/* A trophy that was won drops into its socket, and sparkles. */
static void draw_trophy(Shell *shell, Trophy trophy, Vec2 centre) {
    double age = screen_seconds(shell) - trophy.at;
    bool is_shown = trophy.is_won && age >= 0;
    ui_sprite(shell, "trophies", text_format("%s_empty", trophy.clip).text, centre);
    if (is_shown) {
        double drop = round(16 * (1 - eased("bounce_out", age, 0.4)));
        ui_sprite(shell, "trophies", trophy.clip, vec(centre.x, centre.y - drop));
        ui_draw_sprite(shell, (DrawItem){.position = centre,
                                         .centred = true,
                                         .sheet = "trophies",
                                         .clip = "burst",
                                         .seconds = age});
    }
    ui_text(shell, trophy.label, vec(centre.x, centre.y + 29), ALIGN_CENTRE, THEME.dim);
    ui_text(shell, trophy.value.text, vec(centre.x, centre.y + 40), ALIGN_CENTRE,
            is_shown ? THEME.accent : THEME.text);
}

static void draw_trophies(Shell *shell, Vec2 top) {
    const Results *results = results_of(shell);
    const LevelInfo *info = &results->info;
    bool has_gem = results->run.counts[GEMS] > 0;
    int coins = (int)round(counted(shell, COINS_AT - COUNT_SECONDS, results->run.counts[COINS]));
    const char *secret = screen_seconds(shell) < GEM_AT ? ""
                         : has_gem                      ? N_("Found!")
                         : results->before.counts[GEMS] ? N_("Found before")
                                                        : N_("Still out there");
    Trophy trophies[3];
    int count = 0;
    if (info->par > 0)
        trophies[count++] =
            (Trophy){PAR_AT, "medal", level_is_under_par(info, results->run.seconds), N_("Par"),
                     ui_format_time(info->par)};
    if (info->gems)
        trophies[count++] = (Trophy){GEM_AT, "gem", has_gem || results->before.counts[GEMS],
                                     N_("Secret"), text_format("%s", secret)};
    if (info->coins)
        trophies[count++] =
            (Trophy){COINS_AT, "coin", level_has_all_coins(&results->info, results->run),
                     N_("Coins"), text_format("%d / %d", coins, info->coins)};
    for (int i = 0; i < count; i++)
        draw_trophy(shell, trophies[i],
                    vec(top.x + (2 * i + 1 - count) * TROPHY_SPACING / 2.0, top.y + TROPHY_Y));
}

static void draw_time(Shell *shell, Vec2 top) {
    const Results *results = results_of(shell);
    bool is_counted = screen_seconds(shell) >= TIME_AT + COUNT_SECONDS;
    ShortText time = ui_format_time(counted(shell, TIME_AT, results->seconds));
    const char *against = results->against_ghost.text;
    ui_large_text(shell, time.text, vec(top.x, top.y + 39), 2,
                  is_counted && results->is_best ? THEME.accent : THEME.text);
    if (!is_counted) return;
    if (results->is_best)
        ui_paragraph(shell, N_("Best time!"),
                     vec(top.x + 44,
                         top.y + 38 - floor(ui_text_size(shell, N_("Best time!"), 68).y / 2) + 1),
                     68, THEME.accent);
    ui_text(shell, results->run.seconds > 0 ? against : N_("This time does not count as a record"),
            vec(top.x, top.y + 59), ALIGN_CENTRE, THEME.dim);
}

static void draw_news(Shell *shell) {
    int level = results_opened_level(shell);
    double age = screen_seconds(shell) - NEWS_AT;
    if (level < 0 || age < 0) return;
    const LevelInfo *info = &campaign_of(shell)->levels.items[level];
    const char *title = ui_translate(shell, info->title.text);
    ShortText news = info->gems_to_open ? ui_format(shell, "Your gems have opened {1}!", title)
                                        : ui_format(shell, "You have opened {1}!", title);
    double width = ui_text_width(shell, news.text) + 12;
    Vec2 left =
        vec(round(SCREEN_CENTRE.x - width / 2 + SCREEN_WIDTH * (1 - eased("back_out", age, 0.5))),
            BANNER.max.y + 16);
    ui_nine_slice(shell, "menus", "green_ribbon",
                  (Box){{left.x - 24, left.y - 12}, {left.x + width + 24, left.y + 16}});
    draw_labelled_icon(shell, info->gems_to_open ? "gem" : "medal", news.text, left, THEME.text);
}

/* The hero rises on a knoll, and cheers once there is something to cheer for. */
static void draw_hero(Shell *shell) {
    const Results *results = results_of(shell);
    double now = screen_seconds(shell), sunk = round(130 * (1 - eased("cubic_out", now, 0.5)));
    bool is_glad =
        now > TIME_AT + COUNT_SECONDS && (results->is_best || results->run.counts[GEMS] ||
                                          level_has_all_coins(&results->info, results->run));
    ui_sprite(shell, "knoll", is_glad ? "glad" : "calm", vec(80, SCREEN_HEIGHT - 65 + sunk));
}

static void draw(Shell *shell) {
    const Results *results = results_of(shell);
    double drop = round(BANNER.max.y * (1 - eased("back_out", screen_seconds(shell), 0.35)));
    Box banner = box_shift(BANNER, vec(0, -drop));
    Vec2 top = vec(SCREEN_CENTRE.x, banner.min.y);
    ui_fill(shell, SCREEN_BOX,
            colour_with_alpha(THEME.panel,
                              (uint8_t)(130 * eased("linear", screen_seconds(shell), 0.35))));
    ui_nine_slice(shell, "menus", "banner", banner);
    ui_nine_slice(shell, "menus", "ribbon",
                  (Box){{banner.min.x - 22, top.y - 8}, {banner.max.x + 22, top.y + 24}});
    draw_heading(shell, results->info.title.text, vec(top.x, top.y + 8), box_size(banner).x,
                 THEME.text);
    draw_time(shell, top);
    draw_trophies(shell, top);
    ShortText tumbles = ui_format(
        shell, ui_plural(shell, "{1} tumble", "{1} tumbles", results->deaths), results->deaths);
    const char *text = results->deaths ? tumbles.text : N_("Not one tumble!");
    draw_labelled_icon(shell, results->deaths ? "skull" : "heart", text,
                       vec(round(top.x - 6 - ui_text_width(shell, text) / 2), banner.max.y - 18),
                       results->deaths ? THEME.dim : THEME.accent);
    draw_hero(shell);
    draw_news(shell);
}

/* ---- Sounds ---- */

static void update(Shell *shell, double seconds) {
    const Results *results = results_of(shell);
    double now = screen_seconds(shell);
    const SoundCue won[] = {
        {PAR_AT, level_is_under_par(&results->info, results->run.seconds) ? "checkpoint" : NULL},
        {GEM_AT, results->run.counts[GEMS] ? "gem_taken" : NULL},
        {COINS_AT, level_has_all_coins(&results->info, results->run) ? "collected" : NULL},
        {NEWS_AT,
         now < NEWS_AT + seconds && results_opened_level(shell) >= 0 ? "door_opened" : NULL}};
    for (int i = 0; i < COUNT_OF(won); i++)
        cutscene_play_sounds(shell, (SoundCue[]){won[i], {0}}, seconds);
    if (now > TIME_AT && now < TIME_AT + COUNT_SECONDS && fmod(now, TICK_SECONDS) < seconds)
        shell_play_sound(shell, "menu_move");
}

static bool is_animated(const Shell *shell) { return screen_seconds(shell) < NEWS_AT + 10; }

/* ---- The menu ---- */

static void go_on(Shell *shell, int number, int step) {
    level_select_travel(shell, play_next_level(shell));
}

static void show_ending(Shell *shell) { screen_go(shell, &ENDING_SCREEN); }
static void end_game(Shell *shell, int number, int step) { screen_wipe(shell, show_ending); }

static void fill_menu(const Shell *shell, Menu *menu) {
    const Campaign *campaign = campaign_of(shell);
    MenuItem map = {N_("World map"), .act = campaign->levels.count ? level_select_open : NULL};
    menu->top = BANNER.max.y + 34;
    menu->width = 116;
    menu->row_gap = PLANK_GAP;
    if (*play_next_level(shell)) menu_add(menu, (MenuItem){N_("Next level"), .act = go_on});
    else if (campaign_is_main_level(campaign, play_level_address(shell)))
        menu_add(menu, (MenuItem){ENDING_LABEL, .act = end_game});
    bool is_dead_end = !menu->items.count && results_of(shell)->is_in_campaign;
    if (is_dead_end) menu_add(menu, map);
    menu_add(menu, (MenuItem){N_("Play again"), .act = menu_restart_level});
    if (!is_dead_end) menu_add(menu, map);
}

const Screen RESULTS_SCREEN = {
    .name = "results",
    .music = "title",
    .state_size = sizeof(Results),
    .is_overlay = true,
    .update = update,
    .draw = draw,
    .fill_menu = fill_menu,
    .is_animated = is_animated,
};
