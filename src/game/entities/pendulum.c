/* An iron weight on a chain. It is too heavy to push far, but it takes the whole speed of a roll or
 * of another weight that strikes it, so it swings as high as that would have climbed. */
#include "game/entities/pendulum.h"

#include "game/entities/player_state.h"

typedef struct Pendulum {
    double mass, length, sway, drag, launch;
    bool driven, shows_arc;
    int damage, power;
    Vec2 hook;
} Pendulum;

static const Field FIELDS[] = {
    {FIELD(Pendulum, mass), SETTING("20", 0.1, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Pendulum, length), SETTING("80", 8, 10000, "px"),
     .meaning = "From its hook to its middle"},
    {FIELD(Pendulum, sway), SETTING("0", -90, 90, "degrees"),
     .meaning = "How far to the right it starts"},
    {FIELD(Pendulum, drag), SETTING("1", 0, 100, "1/s"),
     .meaning = "The part of its speed that it loses in a second, unless it is driven"},
    {FIELD(Pendulum, driven), .initial = "false", .meaning = "It goes on swinging by its sway"},
    {FIELD(Pendulum, damage), SETTING("0", 0, 1000000, ""),
     .meaning = "With any it has spikes, which hurt as a saw does, and it does not block the way"},
    {FIELD(Pendulum, launch), SETTING("0", 0, 2000, "px/s"), .flags = FIELD_OMIT_ZERO,
     .meaning = "The speed that any roll or dash gives it; 0 is a ball's own"},
    {FIELD(Pendulum, shows_arc), .initial = "false", .flags = FIELD_COSMETIC,
     .meaning = "Dots mark its swing"},
    {FIELD(Pendulum, power), SETTING("0", 0, INT32_MAX, ""),
     .flags = FIELD_OBJECT | FIELD_ENTITY | FIELD_OMIT_ZERO,
     .meaning = "It is winched up out of reach while this switch or the like is off"},
    {FIELD(Pendulum, hook)},
    {0},
};

static const double PUSH = 0.06;                       /* as a fraction of gravity */
static const double SPIKE_TIPS = 2;                    /* px of them that do not hurt */
static const double LINK = 8;                          /* px of chain in one sprite */
static const double MOST_LINKS = 64;                   /* a longer chain has gaps */
static const double LARGE_FROM = 40;                   /* px across */
static const double DASH_REACH = 2;                    /* px */
static const double WINCH_SPEED = 110;                 /* px/s */
static const double DOT_SPACING = 12, WIDEST_ARC = 70; /* px and degrees */
static const Colour DOT_COLOUR = {138, 232, 228, 200};

/* ---- Swinging ---- */

Vec2 pendulum_draw_aside(Body *body, double length, double degrees) {
    Vec2 down = vec(0, length), hook = vec_sub(body_centre(body), down);
    body->position = vec_add(vec_sub(body->position, down),
                             vec_unrotate(down, vec_rotation(radians_of(degrees))));
    return hook;
}

/* It speeds the body up while that has too little energy to swing so far, and otherwise slows it.
 */
void pendulum_keep_going(Body *body, const World *world, Vec2 hook, double length, double degrees) {
    double gravity = game_tuning(world)->world.gravity;
    double depth = body_centre(body).y - hook.y;
    double wanted = 2 * gravity * (depth - length * maths_cos(radians_of(degrees)));
    double lack = sqrt(greater(0, wanted)) - vec_length(body->velocity);
    double most = PUSH * gravity * clock_dt(world_clock(world));
    body->velocity = vec_along(body->velocity, vec_unit(body->velocity), clamp(lack, -most, most));
}

static void spawn(Entity *self, World *world) {
    Pendulum *pendulum = entity_state(self);
    Body *body = &self->body;
    double diameter = lesser(body->size.x, body->size.y);
    body->kind = BODY_LOOSE;
    body->outline = (Outline){.is_round = true};
    body->size = vec(diameter, diameter);
    body->mass = pendulum->mass;
    body->drag = pendulum->driven ? 0 : pendulum->drag;
    body->friction = 0;
    body->one_way = pendulum->damage > 0;
    pendulum->hook = pendulum_draw_aside(body, pendulum->length, pendulum->sway);
    physics_join(&world->physics, (Joint){JOINT_ROD, body->id, NO_BODY, vec(0, 0), pendulum->hook,
                                          pendulum->length});
    if (!pendulum->power) return;
    self->intangible = true;
    body->kind = BODY_NONE;
    body->position = vec_add(pendulum->hook, vec(0, diameter));
}

/* Moves it towards its hook, or with power towards the end of its chain. Until it gets there it has
 * no body, so it crushes nobody. */
static void winch(Entity *self, const World *world) {
    const Pendulum *pendulum = entity_view(self);
    Body *body = &self->body;
    bool has_power = world_signal(world, pendulum->power);
    if (has_power && !self->intangible) return;
    Vec2 goal = vec_add(pendulum->hook, vec(0, has_power ? pendulum->length : body->size.y / 2));
    Vec2 way = vec_sub(goal, body_centre(body));
    double step = WINCH_SPEED * clock_dt(world_clock(world));
    bool arrives = vec_length(way) <= step;
    body->velocity = vec(0, 0);
    body->moved = arrives ? way : vec_scale(vec_unit(way), step);
    body->position = vec_add(body->position, body->moved);
    self->intangible = !(has_power && arrives);
    body->kind = self->intangible ? BODY_NONE : BODY_LOOSE;
}

static void think(Entity *self, World *world) {
    const Pendulum *pendulum = entity_state(self);
    if (pendulum->driven && !self->intangible)
        pendulum_keep_going(&self->body, world, pendulum->hook, pendulum->length, pendulum->sway);
}

/* ---- Striking and being struck ---- */

/* A dash that is held becomes a roll too late to strike what it runs into, so it counts as one. */
static void launch_if_dashed_into(Entity *self, World *world) {
    const Pendulum *pendulum = entity_view(self);
    Vec2 centre = body_centre(&self->body), chain = vec_unit(vec_sub(centre, pendulum->hook));
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player || player_is_dead(player)) continue;
        int side = sign_of(player_dash_velocity(player).x);
        if (side * (centre.x - player->body.position.x) <= 0 ||
            side * self->body.velocity.x > pendulum->launch / 2 ||
            box_distance(body_box(&player->body), centre) > self->body.size.x / 2 + DASH_REACH)
            continue;
        self->body.velocity = vec_scale(vec(chain.y, -chain.x), side * pendulum->launch);
        world_emit(world, "clanged", self);
    }
}

/* This is not a `touch`, since a player who lands on the spikes does not overlap them. */
static void react(Entity *self, World *world) {
    const Pendulum *pendulum = entity_state(self);
    if (pendulum->power) winch(self, world);
    if (pendulum->launch > 0 && !self->intangible) launch_if_dashed_into(self, world);
    Vec2 centre = body_centre(&self->body);
    for (int slot = 0; slot < MAX_PLAYERS && pendulum->damage && !self->intangible; slot++) {
        const Entity *player = world_player(world, slot);
        if (!player || player_is_dead(player)) continue;
        Box box = body_box(&player->body);
        if (box_distance(box, centre) > self->body.size.x / 2 - SPIKE_TIPS &&
            player->body.contacts.ground != self->body.id)
            continue;
        hit_apply(world, &(Hit){.shot.owner = self->handle,
                                .target = player->handle,
                                .point = box_nearest(box, centre),
                                .direction = vec_unit(vec_sub(box_centre(box), centre)),
                                .damage = pendulum->damage,
                                .knockback = 1});
    }
}

static void hit(Entity *self, World *world, const Hit *hit) {
    const Pendulum *pendulum = entity_state(self);
    Entity *striker = world_entity(world, hit->shot.owner);
    if (!hit->is_impact || !striker || pendulum->damage || pendulum->driven) return;
    Vec2 chain = vec_unit(vec_sub(body_centre(&self->body), pendulum->hook));
    Vec2 way = vec(chain.y, -chain.x);
    double speed = vec_dot(self->body.velocity, way);
    if (entity_type(world, striker) == &PENDULUM_TYPE) {
        /* Chipmunk has shared the speed between the two, so the striker hands over its share. */
        speed += vec_dot(striker->body.velocity, way);
        striker->body.velocity = vec(0, 0);
    } else if (entity_type(world, striker) == &PLAYER_TYPE) {
        /* This is the ball's own speed, which it has even if it has just curled up against the
         * weight. The hit comes a little early, so the ball rolls on underneath. */
        double rolling = ((const Player *)entity_view(striker))->run.carried * way.x;
        if (rolling * (rolling - speed) <= 0) return;
        speed = pendulum->launch > 0 ? sign_of(rolling) * pendulum->launch : rolling;
    } else {
        return;
    }
    self->body.velocity = vec_scale(way, speed);
    world_emit(world, "clanged", self);
}

static void draw_arc(const Pendulum *pendulum, const World *world, DrawList *list) {
    double turn = greater(DOT_SPACING / pendulum->length, radians_of(1));
    for (int side = -1; side <= 1; side += 2) {
        for (int dot = 2; dot * turn < radians_of(WIDEST_ARC); dot++) {
            Vec2 chain = vec_rotate(vec(0, pendulum->length), vec_rotation(side * dot * turn));
            Vec2 point = vec_add(pendulum->hook, chain),
                 near_hook = vec_along(pendulum->hook, chain, 0.1);
            if (!flight_is_clear(&world->physics.scene, near_hook, point)) break;
            draw_add(list, (DrawItem){DRAW_BOX, .position = vec_sub(point, vec(1, 1)),
                                      .end = vec_add(point, vec(1, 1)), .colour = DOT_COLOUR});
        }
    }
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Pendulum *pendulum = entity_view(self);
    Vec2 centre = draw_point_on(self, list->blend, vec(0, 0));
    Vec2 chain = vec_sub(centre, pendulum->hook);
    if (pendulum->shows_arc && !self->intangible) draw_arc(pendulum, world, list);
    DrawItem piece = {.centred = true, .sheet = "chain", .clip = "link"};
    piece.angle = -maths_atan2(chain.x, chain.y);
    int links = (int)clamp(ceil((self->intangible ? vec_length(chain) : pendulum->length) / LINK),
                           1, MOST_LINKS);
    for (int i = 0; i < links; i++) {
        piece.position = vec_along(pendulum->hook, chain, (i + 0.5) / links);
        draw_add(list, piece);
    }
    draw_add(
        list,
        (DrawItem){.position = pendulum->hook, .centred = true, .sheet = "chain", .clip = "hook"});

    /* The weight is drawn upright, so that its light stays where the rest of the level's is. */
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.position = centre;
    sprite.centred = true;
    sprite.angle = 0;
    sprite.stretch = self->body.size;
    if (self->body.size.x >= LARGE_FROM) sprite.sheet = "pendulum_large";
    if (pendulum->damage) sprite.preferred_clip = "spiked";
    draw_add(list, sprite);
}

const EntityType PENDULUM_TYPE = {
    .name = "pendulum",
    STATE(Pendulum, FIELDS),
    .size = {24, 24},
    .flies = true,
    .sheet = "pendulum",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .think = think,
    .react = react,
    .hit = hit,
    .draw = draw,
};
