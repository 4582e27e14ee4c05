/* Catching the top of a wall or a lift, by pushing at it in a fall. From there, up climbs onto it,
 * jump jumps, and down or away lets go. */
#include "game/moves/move.h"

typedef enum { GRAB_NONE, GRAB_HANGING, GRAB_CLIMBING } GrabPhase;

typedef struct LedgeGrab {
    Timer timer;
    int side;
    int platform; /* the id of the ledge's body, or 0 if it is the level's own */
} LedgeGrab;

typedef struct LedgeGrabTuning {
    bool enabled;
    double reach, climb_time;
} LedgeGrabTuning;

static const char *const PHASE_NAMES[] = {"none", "hanging", "climbing", NULL};

static const Field STATE_FIELDS[] = {
    {FIELD_AS("phase", LedgeGrab, timer.phase), .choices = PHASE_NAMES, .flags = FIELD_MOVES_LEFT},
    {FIELD_AS("since", LedgeGrab, timer.since)},
    {FIELD(LedgeGrab, side)},
    {FIELD(LedgeGrab, platform), .flags = FIELD_IDENTITY},
    {0},
};

static const Field TUNING_FIELDS[] = {
    {FIELD(LedgeGrabTuning, enabled), .initial = "false",
     .meaning = "Pushing at a ledge in a fall catches it"},
    {FIELD(LedgeGrabTuning, reach), SETTING("4", 1, 64, "px"),
     .meaning = "A ledge this far above the head is still caught"},
    {FIELD(LedgeGrabTuning, climb_time), SETTING("0.2", 0.01, 10, "s"),
     .meaning = "From hanging to having the feet above the ledge"},
    {0},
};

static const double CLEARANCE = 1; /* px by which the feet pass the ledge */

/* `fallen` is how much further above the head than usual it may be. */
static bool find_ledge(const Turn *turn, int side, double fallen, Ledge *ledge) {
    const LedgeGrabTuning *tuning = move_tuning(turn);
    return character_find_ledge(&turn->world->physics.scene, &turn->self->body, side,
                                tuning->reach + fallen, tuning->reach, ledge);
}

static void start(Turn *turn) {
    const LedgeGrabTuning *tuning = move_tuning(turn);
    LedgeGrab *grab = move_state(turn);
    int side = sign_of(turn->controls.stick);
    Ledge ledge;
    if (!tuning->enabled || grab->timer.phase != GRAB_NONE || !side || is_standing(turn) ||
        player_is_rising(turn->self) || holds(turn, BUTTON_DOWN) ||
        !find_ledge(turn, side, greater(0, turn->self->body.moved.y), &ledge))
        return;
    *grab = (LedgeGrab){{GRAB_HANGING, turn->clock.tick}, side};
    world_emit(turn->world, "grabbed", turn->self);
}

/* Returns whether the player goes on holding the ledge. */
static bool hang(Turn *turn, LedgeGrab *grab) {
    const LedgeGrabTuning *tuning = move_tuning(turn);
    Player *player = turn->player;
    const Body *body = &turn->self->body;
    Ledge ledge;
    if (holds(turn, BUTTON_DOWN) || !find_ledge(turn, grab->side, body->size.y, &ledge))
        return false;
    grab->platform = ledge.body == NO_BODY ? 0 : ledge.body;
    player->run = (Run){0};
    player_refresh(turn->self);
    player->grounded_tick = turn->clock.tick; /* so that a jump just after letting go counts */
    player->jump = (Jump){.velocity = (ledge.y - body_box(body).min.y) * turn->clock.rate};
    if (jump_is_wanted(turn) || turn->controls.stick * grab->side < 0) {
        jump_stop(&player->jump);
        if (jump_is_wanted(turn))
            jump_take_off_in_air(turn, JUMP_GROUND, turn->tuning->jump.arc, "jumped");
        return false;
    }
    if (!holds(turn, BUTTON_UP)) return true;
    Arc arc = {body->position.y - ledge.y + CLEARANCE, tuning->climb_time};
    jump_launch(&player->jump, JUMP_THROWN, arc, 0, turn->clock);
    timer_enter(&grab->timer, GRAB_CLIMBING, turn->clock);
    return true;
}

static void think(Turn *turn) {
    const LedgeGrabTuning *tuning = move_tuning(turn);
    LedgeGrab *grab = move_state(turn);
    Body *body = &turn->self->body;
    if (grab->timer.phase == GRAB_NONE) return;
    bool goes_on = !body->contacts.grounded && !turn->player->dodging && !is_stunned(turn) &&
                   !turn->is_knocked_back &&
                   (grab->timer.phase == GRAB_HANGING
                        ? hang(turn, grab)
                        : clock_within(turn->clock, grab->timer.since, 2 * tuning->climb_time));
    if (!goes_on) *grab = (LedgeGrab){0};
    if (grab->timer.phase == GRAB_HANGING) turn->self->side = grab->side;
    body->holds = grab->platform;
    body->ignores_volumes |= goes_on;
}

static bool drive_x(Turn *turn, double *velocity) {
    const LedgeGrab *grab = move_state(turn);
    *velocity = grab->side * turn->tuning->run.speed / 2;
    return grab->timer.phase != GRAB_NONE;
}

/* `hang` has left the speed that brings the head level with the ledge in the player's Jump. */
static bool drive_y(Turn *turn, double *velocity) {
    const LedgeGrab *grab = move_state(turn);
    if (grab->timer.phase != GRAB_HANGING) return false;
    *velocity = turn->player->jump.velocity;
    jump_stop(&turn->player->jump);
    return true;
}

static void draw(const Entity *self, const World *world, DrawItem *sprite, DrawList *list) {
    const LedgeGrab *grab = move_view(self, MOVE_LEDGE_GRAB);
    if (grab->timer.phase == GRAB_HANGING) {
        sprite->preferred_clip = "hang";
        sprite->seconds = draw_seconds_since(world, list->blend, grab->timer.since);
    }
}

static void measure(const Tuning *tuning, Measurements *results) {
    const LedgeGrabTuning *asked = move_tuning_in(tuning, MOVE_LEDGE_GRAB);
    const PlayerTuning *player = &game_tuning_in(tuning)->player;
    if (!asked->enabled) return;
    Box wall = {{player->width / 2, -player->height}, {COURSE_REACH, COURSE_REACH}};
    TestCourse course = course_open(&GAME, tuning, &wall, 1);
    course_hold(&course, BUTTON_RIGHT, 1);
    measurements_add(results, "ledge_grab.climb_time", "s", asked->climb_time,
                     course_measure_rise(&course, BUTTON_UP, 0).time_to_apex);
    course_close(&course);
}

const Move LEDGE_GRAB_MOVE = {
    .name = "ledge_grab",
    MOVE_STATE("ledge_grab", LedgeGrab, STATE_FIELDS),
    MOVE_TUNING("ledge_grab", LedgeGrabTuning, TUNING_FIELDS),
    .start = start,
    .think = think,
    .drive_x = drive_x,
    .drive_y = drive_y,
    .draw = draw,
    .measure = measure,
};
