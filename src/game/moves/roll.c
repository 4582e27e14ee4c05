/* The roll: a dash that is held to its end goes on as a ball, until the button is let go and there
 * is room to stand. The engine's physics/rolling.h moves the ball.
 *
 * Its velocity is kept in the player's Run and Jump, so that curling and uncurling lose nothing,
 * and so that the jumps, springs and lifts work on a ball with no word about it. */
#include "game/moves/roll.h"

#include "game/impact.h"

typedef struct Roll {
    bool is_curled;
    bool follows_dash; /* a dash ended in the last tick */
    bool can_cut;      /* letting go of jump may still shorten the rise */
    int hit, hit_tick; /* the index of the entity that it last hit, and when */
    double rise;       /* its own upward speed, on the ground too */
} Roll;

static const Field STATE_FIELDS[] = {
    {FIELD(Roll, is_curled), .flags = FIELD_MOVES_LEFT},
    {FIELD(Roll, follows_dash), .flags = FIELD_UNSEEN},
    {FIELD(Roll, can_cut), .flags = FIELD_UNSEEN},
    {FIELD(Roll, hit), .flags = FIELD_UNSEEN | FIELD_IDENTITY},
    {FIELD(Roll, hit_tick), .flags = FIELD_UNSEEN},
    {FIELD(Roll, rise), .flags = FIELD_UNSEEN},
    {0},
};

static const Field TUNING_FIELDS[] = {
    {FIELD(RollTuning, enabled), .initial = "false", .meaning = "Holding dash goes on as a roll"},
    {FIELD(RollTuning, speed), SETTING("240", 1, 2000, "px/s"),
     .meaning = "As the dash ends; steering goes no faster"},
    {FIELD(RollTuning, climb), SETTING("32", 1, 10000, "px"),
     .meaning = "How high a ramp that speed climbs; sets the ball's gravity"},
    {FIELD(RollTuning, top_speed), SETTING("600", 1, 10000, "px/s"),
     .meaning = "No hill or fall makes it faster"},
    {FIELD(RollTuning, accel_time), SETTING("0.8", 0.01, 100, "s"),
     .meaning = "From rest to `speed`, by steering"},
    {FIELD(RollTuning, brake_time), SETTING("0.3", 0.01, 100, "s"),
     .meaning = "From `speed` to rest, by steering against it"},
    {FIELD(RollTuning, bounce), SETTING("0.25", 0, 0.95, ""),
     .meaning = "The part of a drop's height that it bounces back"},
    {FIELD(RollTuning, height), SETTING("10", 1, 1024, "px"), .meaning = "Of the collision box"},
    {FIELD(RollTuning, mass), SETTING("3", 0.05, 1000, ""),
     .meaning = "How heavy it is to a loose body; a crate's is 1"},
    {FIELD(RollTuning, hit_speed), SETTING("150", 1, 10000, "px/s"),
     .meaning = "At this speed it bowls enemies over and breaks things"},
    {FIELD(RollTuning, damage), SETTING("2", 0, 1000000, ""), .meaning = "Of such a hit"},
    {0},
};

enum { DASH_BUTTONS = BUTTON_DASH | BUTTON_DASH_LEFT | BUTTON_DASH_RIGHT };

static const double SAME_HIT_SECONDS = 0.3;
static const double BOWLING_POWER = 4;     /* the knockback of a hit at `speed` */
static const double RUMBLE_SECONDS = 0.05; /* between the events that keep its sound going */
static const double QUIETEST_SPEED = 20, QUIETEST_BOUNCE = 80; /* px/s */

static double gravity_of(const RollTuning *tuning) {
    return tuning->speed * tuning->speed / (2 * tuning->climb);
}

static Vec2 velocity_of(const Turn *turn) {
    return vec(turn->player->run.carried, turn->player->jump.velocity);
}

/* ---- Curling up, and standing again ---- */

static void start(Turn *turn) {
    Roll *roll = move_state(turn);
    const RollTuning *tuning = move_tuning(turn);
    const Body *body = &turn->self->body;
    int way = sign_of(turn->player->dash.direction.x);
    if (!tuning->enabled || !roll->follows_dash || !holds(turn, DASH_BUTTONS) || !way) return;
    double level_part =
        is_standing(turn) ? greater(-body->contacts.ground_normal.y, STEEPEST_GROUND_COSINE) : 1;
    *roll = (Roll){.is_curled = true, .rise = greater(0, -turn->player->jump.velocity)};
    turn->player->run = (Run){.carried = way * tuning->speed * level_part};
    turn->player->jump = (Jump){.velocity = turn->player->jump.velocity};
    world_emit(turn->world, "curled", turn->self);
}

/* A ladder, a liquid or another dash ends it too. */
static bool wants_to_stand(const Turn *turn) {
    const Body *body = &turn->self->body;
    const RollTuning *tuning = move_tuning(turn);
    return !tuning->enabled || !holds(turn, DASH_BUTTONS) || turn->dash.moving ||
           body->ignores_one_ways || body->ignores_volumes;
}

/* The player's box is given its full height before the moves in each tick. */
static void think(Turn *turn) {
    Roll *roll = move_state(turn);
    const RollTuning *tuning = move_tuning(turn);
    Body *body = &turn->self->body;
    Run *run = &turn->player->run;
    roll->follows_dash = tuning->enabled && turn->dash.finished && holds(turn, DASH_BUTTONS);
    if (tuning->enabled || roll->is_curled) body->mass = 1;
    if (!roll->is_curled) return;
    double full_height = body->size.y;
    body->size.y = lesser(tuning->height, full_height);
    if (wants_to_stand(turn) &&
        character_has_headroom(&turn->world->physics.scene, body, full_height)) {
        *roll = (Roll){0};
        body->size.y = full_height;
        double speed = run->carried, own = turn->controls.stick * speed > 0
                                               ? clamp(speed, -turn->run.speed, turn->run.speed)
                                               : 0;
        run_resume(run, &turn->run, own, turn->controls.stick);
        run->carried = speed - run_velocity(run, &turn->run);
        world_emit(turn->world, "uncurled", turn->self);
        return;
    }
    body->mass = tuning->mass;
    *run = (Run){.carried = run_velocity(run, &turn->run)};
    if (fabs(run->carried) > tuning->hit_speed) turn->self->side = sign_of(run->carried);
}

/* ---- Hitting things ---- */

/* It bounces back off whatever stands up to the hit. */
static void hit_entity(Turn *turn, Entity *target, Vec2 velocity) {
    Roll *roll = move_state(turn);
    const RollTuning *tuning = move_tuning(turn);
    roll->hit = target->handle.index;
    roll->hit_tick = turn->clock.tick;
    impact_hit(turn->world, turn->self, target, velocity, tuning->damage,
               BOWLING_POWER * fabs(velocity.x) / tuning->speed);
    if (target->team != TEAM_ENEMIES) return;
    world_emit_strength(turn->world, "bowled", target, vec_length(velocity) / tuning->top_speed);
    if (target->health > 0) turn->player->run.carried *= -sqrt(tuning->bounce);
}

/* It looks a little ahead, so that what it breaks is gone before it gets there. */
static void hit_what_is_ahead(Turn *turn) {
    const Roll *roll = move_state(turn);
    const RollTuning *tuning = move_tuning(turn);
    Vec2 velocity = vec(turn->player->run.carried,
                        is_standing(turn) ? -roll->rise : turn->player->jump.velocity);
    if (vec_length(velocity) < tuning->hit_speed) return;
    Box path = box_swept(body_box(&turn->self->body), impact_look_ahead(turn->world, velocity));
    Query query = {box_grow(path, -SKIN * 2)};
    for (Entity *target; (target = impact_next_target(turn->world, turn->self, &query));) {
        bool was_just_hit = target->handle.index == roll->hit &&
                            clock_within(turn->clock, roll->hit_tick, SAME_HIT_SECONDS);
        if (target->team != turn->self->team && !was_just_hit &&
            entity_can_reach(turn->world, turn->self, target))
            hit_entity(turn, target, velocity);
    }
}

/* ---- Moving ---- */

static bool drive_x(Turn *turn, double *velocity) {
    const Roll *roll = move_state(turn);
    const RollTuning *tuning = move_tuning(turn);
    if (!roll->is_curled) return false;
    hit_what_is_ahead(turn);
    /* A loop turns the ball against the direction that is held, which must not brake it. */
    bool is_overhead = turn->self->body.contacts.wall_normal.y > 0;
    double stick = is_overhead ? 0 : turn->controls.stick;
    double speed = turn->player->run.carried * sign_of(stick);
    double gain = tuning->speed / (speed < 0 ? tuning->brake_time : tuning->accel_time) *
                  clock_dt(turn->clock);
    double most = tuning->speed * fabs(stick);
    *velocity = turn->player->run.carried + sign_of(stick) * clamp(most - speed, 0, gain);
    return true;
}

/* A jump or a throw adds its height to that which the ball would have reached anyway. */
static double take_jump(Turn *turn, double gravity) {
    Roll *roll = move_state(turn);
    const Jump *jump = &turn->player->jump;
    const JumpTuning *tuning = &turn->tuning->jump;
    double height = jump->velocity * jump->velocity / (2 * gravity);
    if (jump->kind != JUMP_NONE) {
        roll->can_cut = jump->can_cut;
        return jump->boost - sqrt(roll->rise * roll->rise + 2 * gravity * jump->height);
    }
    if (!roll->can_cut || holds(turn, BUTTON_JUMP) || jump->velocity >= 0) return jump->velocity;
    roll->can_cut = false;
    double spared = tuning->arc.height - tuning->min_height;
    return -sqrt(2 * gravity * (height - spared * lesser(1, height / tuning->arc.height)));
}

static bool drive_y(Turn *turn, double *velocity) {
    const Roll *roll = move_state(turn);
    const RollTuning *tuning = move_tuning(turn);
    Body *body = &turn->self->body;
    if (!roll->is_curled || turn->dash.moving || turn->is_knocked_back) return false;
    double gravity = gravity_of(tuning);
    *velocity = take_jump(turn, gravity);
    body->rolling =
        (Rolling){gravity, greater(tuning->top_speed, tuning->speed), sqrt(tuning->bounce),
                  sqrt(2 * gravity * BOUNCING_DROP * turn->tuning->jump.arc.height)};
    body->ignores_volumes = true;
    body->resistance = 0;
    return true;
}

static void make_noise(const Turn *turn, Vec2 before) {
    const Body *body = &turn->self->body;
    const Contacts *contacts = &body->contacts;
    const RollTuning *tuning = move_tuning(turn);
    double jolt = vec_length(vec_sub(body->drive, before));
    if ((contacts->wall || contacts->ceiling ||
         (contacts->landing_speed > 0 && !contacts->grounded)) &&
        jolt > QUIETEST_BOUNCE)
        world_emit_strength(turn->world, "bounced", turn->self, jolt / tuning->top_speed);
    double speed = vec_length(
        contacts->grounded ? vec_sub(body->velocity, contacts->ground_velocity) : body->velocity);
    if ((contacts->grounded || !vec_is_zero(contacts->wall_normal)) && speed > QUIETEST_SPEED &&
        turn->clock.tick % greater_int(1, clock_ticks(turn->clock, RUMBLE_SECONDS)) == 0)
        world_emit_strength(turn->world, "rolled", turn->self, speed / tuning->top_speed);
}

/* On the ground the velocity is relative to the ground, and in the air to the map. */
static void react(Turn *turn) {
    Roll *roll = move_state(turn);
    Player *player = turn->player;
    const Body *body = &turn->self->body;
    const Contacts *contacts = &body->contacts;
    if (!body->rolling.gravity) return;
    make_noise(turn, velocity_of(turn));
    bool was_standing = player->grounded_tick == turn->clock.tick;
    double ground_share = contacts->grounded ? -(contacts->landing_speed > 0) : was_standing;
    player->run.carried = body->drive.x + ground_share * contacts->ground_velocity.x;
    player->jump = (Jump){.velocity = body->drive.y};
    Vec2 normal = contacts->ground_normal;
    roll->rise =
        greater(0, normal_is_ground(normal) ? body->drive.x * normal.x / normal.y : -body->drive.y);
    roll->can_cut &= !contacts->grounded;
}

/* The clip is one turn to the right. The ball turns by the way that it has gone. */
static void draw(const Entity *self, const World *world, DrawItem *sprite, DrawList *list) {
    const Roll *roll = move_view(self, MOVE_ROLL);
    if (!roll->is_curled) return;
    double turns =
        (sprite->position.x - self->side * sprite->position.y) / (2 * PI * self->body.size.y);
    sprite->preferred_clip = "ball";
    sprite->duration = 1;
    sprite->seconds = turns - floor(turns);
}

const Move ROLL_MOVE = {
    .name = "roll",
    MOVE_STATE("roll", Roll, STATE_FIELDS),
    MOVE_TUNING("roll", RollTuning, TUNING_FIELDS),
    .start = start,
    .think = think,
    .drive_x = drive_x,
    .drive_y = drive_y,
    .react = react,
    .draw = draw,
    .measure = roll_measure,
};
