/* The hero's looks beyond the animator's states: skidding, pushing, shooting, winning, a fast ball,
 * and each player's colour. It is listed last among the moves, so that it sees the clip that they
 * chose. It never moves the player, and its state is cosmetic, so no replay depends on it. */
#include "game/moves/move.h"
#include "game/moves/roll.h"

/* When each last happened, as its tick plus 1, so that a zeroed Pose means that none has. */
typedef struct Pose {
    int skidded, pushed, fired, won;
    int skid_side; /* the way that it was sliding */
} Pose;

static const Field STATE_FIELDS[] = {{FIELD(Pose, skidded), .flags = FIELD_COSMETIC},
                                     {FIELD(Pose, pushed), .flags = FIELD_COSMETIC},
                                     {FIELD(Pose, fired), .flags = FIELD_COSMETIC},
                                     {FIELD(Pose, won), .flags = FIELD_COSMETIC},
                                     {FIELD(Pose, skid_side), .flags = FIELD_COSMETIC},
                                     {0}};

/* How long each pose outlasts its cause. A turn takes only a few ticks, and a crate gives way in
 * jerks, so without this they would flicker. */
static const double SKID_SECONDS = 0.07, PUSH_SECONDS = 0.1, AIM_SECONDS = 0.4;

static const double SKIDDING_SPEED = 0.5, SLIDING_SPEED = 0.2; /* as parts of `run.speed` */
static const double BLURRED_SPEED = 1.1;                       /* as a part of `roll.speed` */
enum { AFTERIMAGES = 3 };

/* ---- Noticing ---- */

/* Steering against its speed, or on ice not steering at all. */
static bool is_skidding(const Turn *turn, double speed) {
    const Surface *ground = world_surface_under(turn->world, &turn->self->body);
    double part = fabs(speed) / turn->tuning->run.speed, steering = turn->controls.stick * speed;
    if (ground && ground->stopping_distance > 0) return steering <= 0 && part > SLIDING_SPEED;
    return steering < 0 && part > SKIDDING_SPEED;
}

static bool has_just_fired(const Turn *turn) {
    for (int i = 0; i < turn->world->event_count; i++) {
        const Event *event = &turn->world->events[i];
        if (event->source.index == turn->self->handle.index && text_is(event->name, "fired"))
            return true;
    }
    return false;
}

static void react(Turn *turn) {
    Pose *pose = move_state(turn);
    const Body *body = &turn->self->body;
    int now = turn->clock.tick + 1, way = sign_of(turn->controls.stick);
    if (has_just_fired(turn)) pose->fired = now;
    if (!is_standing(turn)) return;
    if (turn->world->state.complete && !pose->won) pose->won = now;
    if (way && (body->contacts.wall == way || body->resistance * way < 0)) pose->pushed = now;
    if (is_skidding(turn, body->drive.x)) {
        pose->skidded = now;
        pose->skid_side = sign_of(body->drive.x);
    }
}

/* ---- Drawing ---- */

static double seconds_since(const World *world, const DrawList *list, int stamp) {
    return stamp ? draw_seconds_since(world, list->blend, stamp - 1) : INFINITY;
}

static bool is_in_state(const DrawItem *sprite, const char *name) {
    return text_is(sprite->table->states[sprite->animator.state].name, name);
}

/* A fast ball blurs, and leaves afterimages that spread out with its speed. */
static void draw_speed(const Entity *self, const World *world, DrawItem *sprite, DrawList *list) {
    const RollTuning *tuning = move_tuning_in(&world->tuning, MOVE_ROLL);
    double speed = vec_length(self->body.moved) / clock_dt(world_clock(world)) / tuning->speed;
    if (speed < BLURRED_SPEED) return;
    sprite->preferred_clip = "ball_fast";
    sprite->second_choice = "ball";
    for (int i = AFTERIMAGES; i > 0; i--) {
        DrawItem echo = *sprite;
        echo.owner = (Handle){0};
        echo.position = vec_along(sprite->position, self->body.moved, -0.8 * i);
        echo.colour.alpha = (uint8_t)(1 + lesser(speed - BLURRED_SPEED + 0.3, 1) * 150 / i);
        draw_add(list, echo);
    }
}

/* The tags are drawn facing east, as "shoot_walk_north_east". A run keeps its stride, and the other
 * clips start again with each shot. */
static void draw_shooting(const Entity *self, DrawItem *sprite, DrawList *list, double seconds) {
    const char *legs = is_in_state(sprite, "walk")   ? "walk"
                       : is_in_state(sprite, "idle") ? "idle"
                                                     : "jump";
    Facing aim = self->side < 0 ? facing_mirrored(self->facing) : self->facing;
    sprite->preferred_clip =
        draw_keep(list, text_format("shoot_%s_%s", legs, FACING_NAMES[aim]).text);
    if (!is_in_state(sprite, "walk")) sprite->seconds = seconds;
}

static void draw(const Entity *self, const World *world, DrawItem *sprite, DrawList *list) {
    const Pose *pose = move_view(self, MOVE_POSE);
    sprite->dye = player_colour(self->handle.index);
    if (sprite->preferred_clip) {
        if (text_is(sprite->preferred_clip, "ball")) draw_speed(self, world, sprite, list);
        return;
    }
    bool is_afoot = is_in_state(sprite, "idle") || is_in_state(sprite, "walk");
    bool is_airborne = is_in_state(sprite, "jump") || is_in_state(sprite, "fall");
    double since_shot = seconds_since(world, list, pose->fired);
    if (is_afoot && pose->won) {
        sprite->preferred_clip = "victory";
        sprite->seconds = seconds_since(world, list, pose->won);
    } else if ((is_afoot || is_airborne) && since_shot < AIM_SECONDS) {
        draw_shooting(self, sprite, list, since_shot);
    } else if (is_afoot && seconds_since(world, list, pose->skidded) < SKID_SECONDS) {
        sprite->preferred_clip = "skid";
        sprite->mirrored = pose->skid_side < 0;
    } else if (is_afoot && seconds_since(world, list, pose->pushed) < PUSH_SECONDS) {
        sprite->preferred_clip = "push";
    }
}

const Move POSE_MOVE = {.name = "pose",
                        .ignores_locks = true,
                        MOVE_STATE("pose", Pose, STATE_FIELDS),
                        .react = react,
                        .draw = draw};
