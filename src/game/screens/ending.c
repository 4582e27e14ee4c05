/* What follows the last level. The hero rolls up to his door on the clock tower, and then the
 * burrow is cut away to show the family asleep. Its words are in story.c. */
#include "game/screens/cutscene.h"
#include "game/screens/menu_styles.h"
#include "game/screens/screens.h"
#include "game/screens/widgets.h"

static const double PAN_END = 2, CUT = 6.4, LINE_SECONDS = 1.6; /* seconds */

enum { TOP = 24, ROW = 13, MOST_GEMS_SHOWN = 7 };

static const SpriteCue HOMECOMING[] = {
    {0, 0, "cast", "owl", {338, 170}},
    {0, 2.9, "cast", "mother_sad", {284, HOME_LAWN - 2}, .mirrored = true},
    {2.9, 0, "cast", "mother_glad", {284, HOME_LAWN - 2}, .mirrored = true},
    {1.8, 2.7, "cast", "rolling", {10, 310}, {80, -64}, 130},
    {2.7, 3.2, "cast", "rolling", {90, HOME_LAWN}, {70, 0}, 0, "quad_out"},
    {3.2, 3.8, "cast", "hero", {160, HOME_LAWN}},
    {3.8, 0, "cast", "hero_glad", {160, HOME_LAWN}},
    {0, 2.9, "cast", "pup_sad", {222, HOME_LAWN + 1}, .mirrored = true},
    {2.9, 3.8, "cast", "pup_running", {222, HOME_LAWN + 1}, {-30, 0}, .mirrored = true},
    {3.8, 0, "cast", "pup_glad", {192, HOME_LAWN + 1}, .mirrored = true},
    {0, 3.2, "cast", "baby_sad", {322, HOME_LAWN + 1}, .mirrored = true},
    {3.2, 3.9, "cast", "baby_glad", {322, HOME_LAWN + 1}, {-106, 0}, 6, NULL, true},
    {3.9, 4.4, "cast", "baby_glad", {216, HOME_LAWN + 1}, {-88, 0}, 48, NULL, true},
    {4.4, 0, "cast", "baby_glad", {128, HOME_LAWN + 1}},
    {3.9, 5.1, "cast", "heart", {180, 210}, {0, -18}},
    {4.5, 5.7, "cast", "heart", {138, 214}, {-4, -18}},
    {5, 6.2, "cast", "heart", {262, 204}, {4, -18}},
    {0},
};

static const SoundCue SOUNDS[] = {{2.7, "landed"}, {3.9, "healed"}, {4.5, "healed"}, {0}};

/* ---- What the player has brought home ---- */

typedef struct Totals {
    int gems, all_gems, coins, all_coins, medals, pars;
} Totals;

/* A record may be from a version of a level that had more to find. */
static Totals count_totals(const Shell *shell) {
    Totals totals = {0};
    for (int i = 0; i < campaign_of(shell)->levels.count; i++) {
        const LevelInfo *info = &campaign_of(shell)->levels.items[i];
        LevelRecord record = campaign_record(shell, i);
        if (campaign_parent(campaign_of(shell), i) >= 0) continue;
        totals.gems += lesser_int(record.counts[GEMS], info->gems);
        totals.all_gems += info->gems;
        totals.coins += lesser_int(record.counts[COINS], info->coins);
        totals.all_coins += info->coins;
        totals.medals += level_is_under_par(info, record.seconds);
        totals.pars += info->par > 0;
    }
    return totals;
}

/* What the coins buy, from the least to the most. `heap` is a tag of the sheet "cast". */
typedef struct Treat {
    double share; /* of all the coins, that it takes */
    const char *heap, *line;
} Treat;

static const Treat TREATS[] = {
    {0, "few_coins", N_("The coins will buy a bun to share.")},
    {0.4, "some_coins", N_("The coins will buy new scarves for everyone.")},
    {0.75, "many_coins", N_("The coins will buy a feast, and oil for the owl.")},
    {1, "all_coins", N_("Every last coin! They will buy a slide, all the way down.")},
};

static const Treat *treat_for(Totals totals) {
    int best = COUNT_OF(TREATS) - 1;
    while (best > 0 && totals.coins < TREATS[best].share * totals.all_coins) best--;
    return &TREATS[best];
}

/* ---- The burrow ---- */

static int count_lines(void) {
    int count = 0;
    while (ENDING_LINES[count]) count++;
    return count;
}

/* The seconds since a row of text was due. */
static double age_of_row(const Shell *shell, int row) {
    return screen_seconds(shell) - CUT - (row + 0.5) * LINE_SECONDS;
}

static void draw_line(Shell *shell, int row, const char *text, Colour colour) {
    double shown = eased("sine_out", age_of_row(shell, row), 0.6);
    ui_text(shell, text, vec(SCREEN_CENTRE.x, TOP + row * ROW), ALIGN_CENTRE,
            colour_with_alpha(colour, (uint8_t)(255 * shown)));
}

static void draw_totals(Shell *shell, Totals totals) {
    const struct {
        const char *icon;
        int count, all;
    } rows[] = {{"gem", totals.gems, totals.all_gems},
                {"medal", totals.medals, totals.pars},
                {"coin", totals.coins, totals.all_coins}};
    ui_nine_slice(shell, "menus", "board", (Box){{8, 206}, {102, 264}});
    for (int i = 0; i < COUNT_OF(rows); i++)
        draw_labelled_icon(
            shell, rows[i].icon, text_format("%d / %d", rows[i].count, rows[i].all).text,
            vec(20, 221 + i * ROW), rows[i].count == rows[i].all ? THEME.accent : THEME.text);
}

static void draw_burrow(Shell *shell) {
    const Vec2 shelf = {278.5, 194.5 - HOME_VIEW}, heap = {326, 256 - HOME_VIEW};
    Totals totals = count_totals(shell);
    int lines = count_lines();
    ui_sprite(shell, "home", "burrow", vec(SCREEN_CENTRE.x, SCREEN_CENTRE.y - HOME_VIEW));
    ui_draw_sprite(shell, (DrawItem){.position = {338, 170 - HOME_VIEW},
                                     .sheet = "cast",
                                     .clip = "owl",
                                     .seconds = screen_seconds(shell)});
    for (int i = 0; i < lesser_int(totals.gems, MOST_GEMS_SHOWN); i++)
        ui_sprite(shell, "hud", "gem", vec(shelf.x + 8 * i - 8, shelf.y));
    ui_draw_sprite(shell,
                   (DrawItem){.position = heap, .sheet = "cast", .clip = treat_for(totals)->heap});
    for (int i = 0; i < lines; i++) draw_line(shell, i, ENDING_LINES[i], THEME.text);
    if (totals.coins) draw_line(shell, lines, treat_for(totals)->line, THEME.text);
    draw_line(shell, lines + 1, N_("Thank you for playing!"), THEME.accent);
    if (age_of_row(shell, lines + 1) > 0) draw_totals(shell, totals);
}

/* ---- The screen ---- */

static void update(Shell *shell, double seconds) { cutscene_play_sounds(shell, SOUNDS, seconds); }

static void draw(Shell *shell) {
    double now = screen_seconds(shell);
    double below = (SCREEN_HEIGHT - 20 - HOME_VIEW) * (1 - eased("sine_in_out", now, PAN_END));
    Vec2 camera = vec(0, round(HOME_VIEW + below));
    cutscene_draw_home(shell, true, camera);
    if (now < CUT) cutscene_draw(shell, HOMECOMING, camera);
    else draw_burrow(shell);
    cutscene_fade(shell, CUT);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    menu->width = 84;
    menu->left = SCREEN_WIDTH - menu->width - 16;
    menu->top = SCREEN_HEIGHT - 46;
    menu->row_gap = PLANK_GAP;
    if (age_of_row(shell, count_lines() + 1) > 0)
        menu_add(menu, (MenuItem){N_("The end"), .act = menu_go_to_first_screen});
}

static void leave_early(Shell *shell) { menu_go_to_first_screen(shell, 0, 0); }

void ending_show_if_earned(Shell *shell, const char *level_path) {
    if (campaign_is_main_level(campaign_of(shell), level_path)) screen_go(shell, &ENDING_SCREEN);
}

const Screen ENDING_SCREEN = {
    .name = "ending",
    .music = "ending",
    .update = update,
    .draw = draw,
    .fill_menu = fill_menu,
    .back = leave_early,
    .is_animated = screen_always_animated,
};
