/* A heavy round rock. With no `power` it is only a loose body. With one it chases the players: it
 * breaks what is in its way, and flattens whoever it catches. */
#include "game/entities/player.h"
#include "game/impact.h"

typedef struct RollingRock {
    double mass, speed, distance;
    int power;
    double start_x;
} RollingRock;

static const Field FIELDS[] = {
    {FIELD(RollingRock, mass), SETTING("40", 0.05, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(RollingRock, power), SETTING("0", 0, INT32_MAX, ""),
     .flags = FIELD_OBJECT | FIELD_ENTITY, .meaning = "It chases while this trigger is on"},
    {FIELD(RollingRock, speed), SETTING("130", -1000, 1000, "px/s"),
     .meaning = "Of the chase at its slowest; positive is east"},
    {FIELD(RollingRock, distance), SETTING("1000", 0, 1000000, "px"),
     .meaning = "The chase ends this far from its place"},
    {FIELD(RollingRock, start_x)},
    {0},
};

/* It keeps on the heels of a fast player, and so in view: it matches that player's speed, plus
 * CATCHING_UP px/s for each pixel by which the player's lead is over USUAL_LEAD. */
static const double USUAL_LEAD = 52, CATCHING_UP = 3, TOP_SPEED = 640;
static const double ACCELERATION = 1100; /* px/s^2; more than a slope of 45 degrees takes away */
static const double DEADLY_SPEED = 60, TOUCH_MARGIN = 1;
static const double PIXELS_FOR_A_SOUND = 64;

enum { DAMAGE = 100 };

static void spawn(Entity *self, World *world) {
    RollingRock *rock = entity_state(self);
    Body *body = &self->body;
    body_make_round(body);
    body->mass = rock->mass;
    body->friction = 1;
    body->drag = 0.25;
    rock->start_x = body->position.x;
}

static bool is_chasing(const Entity *self, const World *world) {
    const RollingRock *rock = entity_view(self);
    return rock->power && world_signal(world, rock->power) &&
           fabs(self->body.position.x - rock->start_x) < rock->distance;
}

/* The speed that keeps it behind the hindmost player who is ahead of it; 0 if nobody is. */
static double pace_of_players(const Entity *self, const World *world, int way) {
    double least_lead = INFINITY, pace = 0;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player || player_is_dead(player)) continue;
        double lead =
            way * (player->body.position.x - self->body.position.x) - self->body.size.x / 2;
        if (lead < 0 || lead >= least_lead) continue;
        least_lead = lead;
        pace = way * player->body.velocity.x + CATCHING_UP * (lead - USUAL_LEAD);
    }
    return pace;
}

static bool touches(const Body *rock, Vec2 centre, const Body *other) {
    return box_distance(body_box(other), centre) < rock->size.x / 2 + TOUCH_MARGIN;
}

static void break_what_is_ahead(Entity *self, World *world) {
    const Body *body = &self->body;
    Vec2 centre = vec_add(body_centre(body), impact_look_ahead(world, body->velocity));
    Query query = {box_around(centre, body->size)};
    for (Entity *target; (target = impact_next_target(world, self, &query));)
        if (target->team != TEAM_PLAYERS && touches(body, centre, &target->body))
            impact_hit(world, self, target, body->velocity, DAMAGE, 1);
}

static void think(Entity *self, World *world) {
    const RollingRock *rock = entity_view(self);
    Body *body = &self->body;
    if (!is_chasing(self, world)) return;
    int way = sign_of(rock->speed);
    double wanted = way * greater(fabs(rock->speed),
                                  lesser(pace_of_players(self, world, way), TOP_SPEED)),
           most = ACCELERATION * clock_dt(world_clock(world));
    body->velocity.x += clamp(wanted - body->velocity.x, -most, most);
    body->spin = body->velocity.x / (body->size.x / 2);
    break_what_is_ahead(self, world);
}

static void react(Entity *self, World *world) {
    const Body *body = &self->body;
    if (entity_has_fallen_out(world, self)) entity_remove(self);
    if (!is_chasing(self, world) || vec_length(body->velocity) < DEADLY_SPEED) return;
    if (floor(body->position.x / PIXELS_FOR_A_SOUND) !=
        floor((body->position.x - body->moved.x) / PIXELS_FOR_A_SOUND))
        world_emit(world, "rumbled", self);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        Entity *player = world_player(world, slot);
        if (!player || player_is_dead(player) || game_tuning(world)->player.invulnerable) continue;
        Vec2 to_player = vec_sub(body_centre(&player->body), body_centre(body));
        if (vec_dot(to_player, body->velocity) > 0 &&
            touches(body, body_centre(body), &player->body))
            player_kill(player, world);
    }
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.stretch = self->body.size;
    if (self->body.size.x < ROLLING_ROCK_TYPE.size.x / 2) sprite.sheet = "rolling_rock_small";
    draw_add(list, sprite);
}

const EntityType ROLLING_ROCK_TYPE = {
    .name = "rolling_rock",
    STATE(RollingRock, FIELDS),
    .size = {64, 64},
    .takes_shape = true,
    .sheet = "rolling_rock",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .think = think,
    .react = react,
    .draw = draw,
};
