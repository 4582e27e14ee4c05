/* Choosing a run: the dungeon's menu, typing a seed, and what to do with a seed that has saves. */
#include <inttypes.h>

#include "dungeon/level/load.h"
#include "dungeon/play/screens.h"

enum { SEED_DIGITS = 9, DIGIT_WIDTH = 20 };

typedef struct RunMenu {
    Plans plans;
    bool has_latest;
    uint64_t latest, today;
    uint64_t chosen; /* the seed to start, once the wipe has closed */
    int digits[SEED_DIGITS], cursor;
} RunMenu;

static RunMenu *menu_of(const Shell *shell) { return screen_state(shell, &RUN_MENU_SCREEN); }

ShortText seed_text(uint64_t seed) { return text_format("%" PRIu64, seed); }

/* ---- A seed that has been played ---- */

static void open_chosen(Shell *shell) {
    uint64_t seed = menu_of(shell)->chosen;
    screen_pop_to_first(shell);
    dungeon_open_run(shell, seed);
}

static void open_chosen_afresh(Shell *shell) {
    run_back_up(shell->user_folder.text, menu_of(shell)->chosen);
    open_chosen(shell);
}

static void go_on(Shell *shell, int number, int step) { screen_wipe(shell, open_chosen); }
static void start_again(Shell *shell, int number, int step) {
    screen_wipe(shell, open_chosen_afresh);
}

static ShortText describe_best(const Shell *shell, const uint64_t *seed) {
    double best = dungeon_best_time(shell, &menu_of(shell)->plans, seed);
    return best > 0 ? ui_format(shell, "Best run: {1}", ui_format_time(best)) : (ShortText){""};
}

static void fill_played(const Shell *shell, Menu *menu) {
    uint64_t seed = menu_of(shell)->chosen;
    ShortText best = describe_best(shell, &seed);
    menu->title = menu_text(menu, ui_format(shell, "Seed {1}", seed_text(seed)));
    menu->footer = *best.text ? menu_text(menu, best) : NULL;
    menu_add(menu, (MenuItem){N_("Go on with its run"), .act = go_on});
    menu_add(menu, (MenuItem){N_("Start it again"), .act = start_again});
    menu_add(menu, (MenuItem){N_("Back"), .act = menu_go_back});
}

static const Screen PLAYED_SEED_SCREEN = {"played seed", .is_overlay = true,
                                          .fill_menu = fill_played, .back = screen_pop};

static void choose(Shell *shell, uint64_t seed) {
    DungeonRun run = run_read(shell->user_folder.text, seed);
    menu_of(shell)->chosen = seed;
    if (run.is_begun) screen_push(shell, &PLAYED_SEED_SCREEN);
    else screen_wipe(shell, open_chosen);
    run_free(&run);
}

/* ---- Typing a seed ---- */

static uint64_t typed_seed(const RunMenu *state) {
    uint64_t seed = 0;
    for (int i = 0; i < SEED_DIGITS; i++) seed = 10 * seed + (uint64_t)state->digits[i];
    return seed;
}

static void set_typed_seed(RunMenu *state, uint64_t seed) {
    for (int i = SEED_DIGITS - 1; i >= 0; i--, seed /= 10) state->digits[i] = (int)(seed % 10);
}

/* A digit goes in at the right and pushes the others along, as on a calculator. It is read by its
 * place on the keyboard, since some layouts need Shift to type one. */
static bool type_digit(Shell *shell, const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN) return false;
    RunMenu *state = menu_of(shell);
    int key = (int)event->key.keysym.scancode;
    int first = key >= SDL_SCANCODE_KP_1 ? SDL_SCANCODE_KP_1 : SDL_SCANCODE_1;
    if (key == SDL_SCANCODE_BACKSPACE) set_typed_seed(state, typed_seed(state) / 10);
    else if (key >= first && key < first + 10)
        set_typed_seed(state, 10 * typed_seed(state) + (uint64_t)(key - first + 1) % 10);
    else return false;
    state->cursor = SEED_DIGITS - 1;
    return true;
}

static void press(Shell *shell, MenuKey key) {
    RunMenu *state = menu_of(shell);
    int *digit = &state->digits[state->cursor];
    *digit = (*digit + 10 + (key == MENU_UP) - (key == MENU_DOWN)) % 10;
    state->cursor =
        (state->cursor + SEED_DIGITS + (key == MENU_RIGHT) - (key == MENU_LEFT)) % SEED_DIGITS;
    if (key == MENU_CHOOSE) choose(shell, typed_seed(state));
    else if (key == MENU_BACK) screen_pop(shell);
    else shell_play_sound(shell, "menu_move");
}

static void draw_seed(Shell *shell) {
    const RunMenu *state = menu_of(shell);
    const Theme *theme = shell_theme(shell);
    menu_draw_panel(shell, &(Menu){.title = N_("Type a seed")},
                    box_around(SCREEN_CENTRE, vec(120, 55)));
    for (int i = 0; i < SEED_DIGITS; i++) {
        Vec2 centre =
            vec_add(SCREEN_CENTRE, vec((2 * i - (SEED_DIGITS - 1)) * DIGIT_WIDTH / 2.0, -6));
        bool is_selected = i == state->cursor;
        ui_large_text(shell, text_format("%d", state->digits[i]).text, centre, 2,
                      is_selected ? theme->accent : COLOUR_WHITE);
        ui_fill(shell, box_around(vec_add(centre, vec(0, 14)), vec(DIGIT_WIDTH / 2.0 - 2, 1)),
                is_selected ? theme->accent : theme->dim);
    }
    ui_text(shell, N_("Up and down change a digit"), vec_add(SCREEN_CENTRE, vec(0, 30)),
            ALIGN_CENTRE, theme->dim);
    ui_text(shell,
            ui_format(shell, "{1} Start   {2} Back", ui_menu_prompt(shell, MENU_CHOOSE),
                      ui_menu_prompt(shell, MENU_BACK))
                .text,
            vec_add(SCREEN_CENTRE, vec(0, 46)), ALIGN_CENTRE, COLOUR_WHITE);
}

static const Screen TYPED_SEED_SCREEN = {
    "typed seed",   .is_overlay = true, .handle_event = type_digit,
    .press = press, .draw = draw_seed,  .back = screen_pop};

/* ---- The dungeon's menu ---- */

static void enter(Shell *shell) {
    RunMenu *state = menu_of(shell);
    plans_read(&state->plans, dungeon_path(shell->app, PLANS_FILE).text, &shell->app->problems);
    state->has_latest = run_find_latest(shell->user_folder.text, &state->latest);
    DungeonRun latest = run_read(shell->user_folder.text, state->latest);
    state->has_latest &= run_totals(&latest).wins < SIDE_COUNT;
    run_free(&latest);
    state->today = run_seed_of_the_day();
    state->cursor = SEED_DIGITS - 1;
}

static void continue_latest(Shell *shell, int number, int step) {
    menu_of(shell)->chosen = menu_of(shell)->latest;
    screen_wipe(shell, open_chosen);
}

static void choose_at_random(Shell *shell, int number, int step) {
    choose(shell, run_random_seed());
}
static void choose_today(Shell *shell, int number, int step) {
    choose(shell, menu_of(shell)->today);
}

static void fill_menu(const Shell *shell, Menu *menu) {
    const RunMenu *state = menu_of(shell);
    ShortText best = describe_best(shell, NULL);
    menu->title = N_("Dungeon");
    menu->width = 220;
    menu->footer = *best.text ? menu_text(menu, best) : NULL;
    if (state->has_latest)
        menu_add(menu, (MenuItem){N_("Continue"), menu_text(menu, seed_text(state->latest)),
                                  .act = continue_latest});
    menu_add(menu, (MenuItem){N_("New run"), .act = choose_at_random});
    menu_add(menu, (MenuItem){N_("Seed of the day"), menu_text(menu, seed_text(state->today)),
                              .act = choose_today});
    menu_add(menu, (MenuItem){N_("Type a seed"), .opens = &TYPED_SEED_SCREEN});
    menu_add(menu, (MenuItem){N_("Back"), .act = menu_go_back});
}

const Screen RUN_MENU_SCREEN = {
    .name = "dungeon menu",
    .music = "title",
    .state_size = sizeof(RunMenu),
    .is_overlay = true,
    .enter = enter,
    .fill_menu = fill_menu,
    .back = screen_pop,
};
