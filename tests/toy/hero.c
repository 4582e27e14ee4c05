/* The toy's player: the engine's run, jump and dash, with as few rules as can join them. */
#include "toy/toy.h"

static const Field FIELDS[] = {
    {FIELD_GROUP(Hero, run, RUN_FIELDS)},
    {FIELD_GROUP(Hero, jump, JUMP_FIELDS)},
    {FIELD_GROUP(Hero, dash, DASH_FIELDS)},
    {FIELD(Hero, checkpoint), .flags = FIELD_PROGRESS},
    {FIELD(Hero, died_tick)},
    {FIELD(Hero, coins)},
    {0},
};

static const AnimatorState STATES[] = {
    {.name = "walk", .min_move = ANIMATOR_IDLE_BELOW, .otherwise = {"run"}},
    {.name = "idle", .otherwise = {"stand"}},
};

static const AnimatorTable ANIMATOR = {STATES, .directions = 8};

static void spawn(Entity *self, World *world) {
    const PlayerTuning *tuning = &game_tuning(world)->player;
    Hero *hero = entity_state(self);
    hero->checkpoint = self->body.position;
    self->team = TEAM_PLAYERS;
    self->health = tuning->health;
    self->body.kind = BODY_CHARACTER;
    self->body.size = vec(tuning->width, tuning->height);
    self->body.always_in_space = true;
}

void hero_respawn(Entity *self, World *world) {
    Hero *hero = entity_state(self);
    *hero = (Hero){.checkpoint = hero->checkpoint, .coins = hero->coins};
    self->health = game_tuning(world)->player.health;
    self->body.kind = BODY_CHARACTER;
    entity_place(world, self, hero->checkpoint);
}

static void die(Entity *self, const World *world) {
    Hero *hero = entity_state(self);
    hero->died_tick = world->state.tick;
    self->body.kind = BODY_NONE;
    self->body.drive = vec(0, 0);
}

static DashPress dash_press(unsigned pressed) {
    if (pressed & BUTTON_DASH_LEFT) return DASH_PRESS_LEFT;
    if (pressed & BUTTON_DASH_RIGHT) return DASH_PRESS_RIGHT;
    return pressed & BUTTON_DASH ? DASH_PRESS : DASH_NO_PRESS;
}

/* Returns how far the hero goes to the right in this tick. */
static double run_or_dash(Entity *self, const World *world, Controls controls) {
    const GameTuning *tuning = game_tuning(world);
    const Contacts *contacts = &self->body.contacts;
    Hero *hero = entity_state(self);
    DashControls wishes = {.press = dash_press(controls.pressed),
                           .side = self->side,
                           .grounded = contacts->grounded,
                           .top_run_speed = tuning->run.speed};
    DashStep dash = dash_step(&hero->dash, &tuning->dash, &wishes, world_clock(world));
    if (dash.moving) return dash.distance.x;
    if (contacts->wall) run_meet_wall(&hero->run, contacts->wall, controls.stick);
    return run_step(&hero->run, &tuning->run, controls.stick, contacts->grounded,
                    clock_dt(world_clock(world)));
}

/* Returns how far the hero goes down in this tick. */
static double jump_or_fall(Entity *self, World *world, Controls controls) {
    const JumpTuning *tuning = &game_tuning(world)->jump;
    Jump *jump = &((Hero *)entity_state(self))->jump;
    Clock clock = world_clock(world);
    if (self->body.contacts.grounded && controls.pressed & BUTTON_JUMP) {
        jump_launch(jump, JUMP_GROUND, tuning->arc, 0, clock);
        world_emit(world, "jumped", self);
    }
    if (self->body.contacts.grounded && jump->velocity >= 0) return 0;
    if (!(controls.held & BUTTON_JUMP)) jump_cut(jump, tuning, clock);
    return jump_step(jump, tuning, tuning->max_fall_speed, clock_dt(clock));
}

static void think(Entity *self, World *world) {
    const Hero *hero = entity_state(self);
    Clock clock = world_clock(world);
    if (player_is_dead(self)) {
        if (clock_passed(clock, hero->died_tick, game_tuning(world)->player.respawn_time))
            hero_respawn(self, world);
        return;
    }
    Controls controls = world_controls(world, self);
    if (controls.stick != 0) self->facing = facing_of_side(self->side = sign_of(controls.stick));
    if (controls.pressed & BUTTON_FIRE)
        projectiles_fire(world, self, "toy", body_centre(&self->body), facing_vector(self->facing));
    self->intangible = game_tuning(world)->player.invulnerable;
    self->body.drive.x = clock.rate * run_or_dash(self, world, controls);
    self->body.drive.y = clock.rate * jump_or_fall(self, world, controls);
}

static void react(Entity *self, World *world) {
    Hero *hero = entity_state(self);
    const Contacts *contacts = &self->body.contacts;
    if (player_is_dead(self)) return;
    if (contacts->grounded || (contacts->ceiling && hero->jump.velocity < 0))
        jump_stop(&hero->jump);
    self->animator.move = hero->run.ratio;
    if (entity_is_lost(world, self)) die(self, world);
}

static void take_hit(Entity *self, World *world, const Hit *hit) {
    self->health -= hit->damage;
    if (self->health <= 0 && !player_is_dead(self)) die(self, world);
}

const EntityType HERO_TYPE = {
    .name = "player",
    STATE(Hero, FIELDS),
    .sheet = "hero",
    .animator = &ANIMATOR,
    .layer = 1,
    .spawn = spawn,
    .think = think,
    .react = react,
    .hit = take_hit,
};
