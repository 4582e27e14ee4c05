/* The solver on a hero whose only jump is hard to find, and has no field flagged for it. */
#include "solver/solver.h"
#include "support/rig.h"
#include "support/toy_game.h"

enum { DELAY = 35 };

typedef struct Leaper {
    int wound; /* ticks */
    double fall;
} Leaper;

static const Field FIELDS[] = {{FIELD(Leaper, wound)}, {FIELD(Leaper, fall)}, {0}};

static void spawn(Entity *self, World *world) { self->body.kind = BODY_CHARACTER; }

static void move(Entity *self, World *world, bool leaps) {
    Leaper *leaper = entity_state(self);
    leaper->fall = leaps ? -330 : self->body.contacts.grounded ? 0 : leaper->fall + 15;
    self->body.drive = vec(100 * world_controls(world, self).stick, leaper->fall);
}

/* A press starts a wind-up, and the leap follows by itself. */
static void wind_up(Entity *self, World *world) {
    Leaper *leaper = entity_state(self);
    bool is_pressed =
        world_controls(world, self).pressed & TOY_JUMP && self->body.contacts.grounded;
    if (leaper->wound || is_pressed) leaper->wound = (leaper->wound + 1) % DELAY;
    move(self, world, leaper->wound == DELAY - 1);
}

/* It leaps when the button is let go after being held for long enough. */
static void charge(Entity *self, World *world) {
    Leaper *leaper = entity_state(self);
    bool is_held = world_controls(world, self).held & TOY_JUMP && self->body.contacts.grounded;
    move(self, world, !is_held && leaper->wound >= DELAY);
    leaper->wound = is_held ? leaper->wound + 1 : 0;
}

/* Neither up nor jump does anything without the other. */
static void chord(Entity *self, World *world) {
    Controls controls = world_controls(world, self);
    move(self, world,
         controls.held & BUTTON_UP && controls.pressed & TOY_JUMP && self->body.contacts.grounded);
}

static bool is_on_top(const void *area, const World *world) {
    return box_holds(*(const Box *)area, world->entities[0].body.position);
}

static void assert_climbs(void (*think)(Entity *, World *)) {
    const EntityType leaper = {"player", STATE(Leaper, FIELDS), .size = {12, 14}, .spawn = spawn,
                               .think = think};
    Game game = TOY_GAME;
    game.types = (const EntityType *const[]){&leaper, NULL};
    Rig rig = rig_start(
        &game,
        SKETCH("", "", "          #####", "          #####", "P         #####", "###############"),
        "");
    const Box top = {{200, 0}, {240, 32}};
    Solution solution = solver_run(
        (SolverRequest){rig.world, is_on_top, &top, &top, 1, .budget = 50000, .megabytes = 64});
    assert_true(solution.is_solved);
    for (int tick = 0; tick < solution.route.count; tick++)
        rig_run(&rig, 1, solution.route.items[tick].buttons);
    assert_true(is_on_top(&top, rig.world));
    solution_free(&solution);
    rig_free(&rig);
}

TEST(it_finds_a_move_with_a_wind_up) { assert_climbs(wind_up); }

TEST(it_finds_a_move_that_is_charged_and_let_go) { assert_climbs(charge); }

TEST(it_finds_a_move_that_needs_two_buttons_together) { assert_climbs(chord); }
