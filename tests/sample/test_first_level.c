/* The first level forgives a player who only holds right, and presses jump and dash at random. */
#include "game/entities/player.h"
#include "support/console.h"

enum { SEEDS = 40, LEAST_FINISHES = 28, MOST_SECONDS = 300 };

/* Each seed has habits of its own: the mean seconds for which it holds a button, and leaves it. */
typedef struct Habit {
    unsigned button;
    double held, left;
} Habit;

static unsigned press_at_random(Random *random, unsigned buttons, Habit habit, Clock clock) {
    double seconds = buttons & habit.button ? habit.held : habit.left;
    return random_between(random, 0, seconds) < clock_dt(clock) ? buttons ^ habit.button : buttons;
}

static bool finishes(WorldSetup setup, int seed) {
    Problems problems = {0};
    World *world = world_new(setup, &problems);
    assert_no_problems(&problems);
    Random random = random_stream(seed, 0);
    Habit jump = {BUTTON_JUMP}, dash = {BUTTON_DASH};
    jump.held = random_between(&random, 0.1, 0.4);
    jump.left = random_between(&random, 0.2, 1.5);
    dash.held = random_between(&random, 0.1, 1.5);
    dash.left = random_between(&random, 0.3, 2);
    unsigned buttons = BUTTON_RIGHT;
    while (!world->state.complete && !clock_passed(world_clock(world), 0, MOST_SECONDS)) {
        buttons = press_at_random(&random, buttons, jump, world_clock(world));
        buttons = press_at_random(&random, buttons, dash, world_clock(world));
        world_tick(world, (Input[MAX_PLAYERS]){{.buttons = (uint16_t)buttons}}, NULL);
    }
    const Entity *player = world_player(world, 0);
    bool is_complete = world->state.complete;
    printf("# seed %d: at %.0f, %.0f after %.0f s and %d deaths\n", seed, player->body.position.x,
           player->body.position.y, world->state.tick * clock_dt(world_clock(world)),
           player_deaths(player));
    world_free(world);
    return is_complete;
}

TEST(most_players_who_press_at_random_get_through_it) {
    Console *console = console_open("first level");
    assert_true(console_start_level(console, app_first_level(&console->app).text));
    const World *world = console->shell->play.session.world;
    WorldSetup setup = {world->game, world->level, &world->tuning, .players = 1};
    int finished = 0;
    for (int seed = 0; seed < SEEDS; seed++) finished += finishes(setup, seed);
    assert_that(finished >= LEAST_FINISHES, "only %d of %d finished", finished, SEEDS);
    console_close(console);
}
