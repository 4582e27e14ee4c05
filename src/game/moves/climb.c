/* Climbing a ladder. Up or down takes hold, and jump lets go. */
#include "game/moves/move.h"

typedef struct Climb {
    bool is_holding;
    int jumped_tick;
} Climb;

typedef struct ClimbTuning {
    double speed, reach;
} ClimbTuning;

static const Field STATE_FIELDS[] = {
    {FIELD(Climb, is_holding), .flags = FIELD_MOVES_LEFT}, {FIELD(Climb, jumped_tick)}, {0}};

/* After a jump off a ladder, a thumb that rolls onto up must not take hold again at once. */
static const double JUMPING_OFF_SECONDS = 0.35;

static const Field TUNING_FIELDS[] = {
    {FIELD(ClimbTuning, speed), SETTING("70", 1, 10000, "px/s"), .meaning = "On a ladder"},
    {FIELD(ClimbTuning, reach), SETTING("4", 0.01, 64, "px"),
     .meaning = "A ladder this far from the player's middle can be held"},
    {0},
};

/* Looks for a ladder from `above` pixels over the feet to `below` pixels under them. */
static bool find_ladder(const Turn *turn, double above, double below, Box *ladder) {
    const ClimbTuning *tuning = move_tuning(turn);
    Vec2 feet = turn->self->body.position;
    Box column = {{feet.x - tuning->reach, feet.y - above},
                  {feet.x + tuning->reach, feet.y + below}};
    return world_volume(turn->world, column, SURFACE_LADDER, ladder);
}

static bool has_ladder_below(const Turn *turn) { return find_ladder(turn, -0.25, 1, NULL); }

/* Whether a ladder leads down from the ground: through a one-way floor, or into a shaft on whose
 * edge the player stands. */
static bool has_way_down(const Turn *turn) {
    const Body *body = &turn->self->body;
    Box ladder;
    if (!find_ladder(turn, -0.25, 1, &ladder)) return false;
    Vec2 middle = {box_centre(ladder).x, body->position.y + 0.5};
    Vec2 half = {body->size.x / 2, 0.25};
    return body->contacts.on_one_way ||
           !world_box_is_blocked(turn->world, (Box){vec_sub(middle, half), vec_add(middle, half)});
}

static int way_of(const Turn *turn) { return holds(turn, BUTTON_DOWN) - holds(turn, BUTTON_UP); }

static void start(Turn *turn) {
    Climb *climb = move_state(turn);
    const Body *body = &turn->self->body;
    /* One who jumps off with up still held does not take hold again until the top of the jump. */
    bool is_asked = way_of(turn) && !jump_is_wanted(turn) &&
                    (!player_is_rising(turn->self) ||
                     (turn->controls.pressed & (BUTTON_UP | BUTTON_DOWN) &&
                      (!climb->jumped_tick ||
                       clock_passed(turn->clock, climb->jumped_tick, JUMPING_OFF_SECONDS))));
    bool can_descend =
        is_standing(turn) ? has_way_down(turn) : turn->controls.pressed & BUTTON_DOWN;
    if (is_asked && (way_of(turn) < 0 || can_descend) &&
        find_ladder(turn, body->size.y, way_of(turn) > 0, NULL))
        climb->is_holding = true;
}

static void think(Turn *turn) {
    Climb *climb = move_state(turn);
    Player *player = turn->player;
    Body *body = &turn->self->body;
    if (!climb->is_holding) return;
    bool descends = way_of(turn) > 0 && has_ladder_below(turn);
    bool has_arrived =
        body->contacts.grounded && way_of(turn) >= 0 && !(descends && has_way_down(turn));
    climb->is_holding = !has_arrived && !player->dodging && !is_stunned(turn) &&
                        !turn->is_knocked_back && find_ladder(turn, body->size.y, descends, NULL);
    if (!climb->is_holding) return;
    jump_stop(&player->jump);
    player->run = (Run){0};
    player_refresh(turn->self);
    if (jump_is_wanted(turn)) {
        *climb = (Climb){false, turn->clock.tick};
        if (way_of(turn) > 0) player->jump_press_tick = NEVER; /* it only lets go */
        else jump_take_off_in_air(turn, JUMP_GROUND, turn->tuning->jump.arc, "jumped");
        return;
    }
    player->grounded_tick = turn->clock.tick; /* so that a jump just after stepping off counts */
    body->ignores_one_ways = descends;
    body->ignores_volumes = true;
}

/* While going up or down, the player is drawn in from the ladder's sides. */
static bool drive_x(Turn *turn, double *velocity) {
    const Climb *climb = move_state(turn);
    const ClimbTuning *tuning = move_tuning(turn);
    const Body *body = &turn->self->body;
    Box ladder;
    if (!climb->is_holding || !find_ladder(turn, body->size.y, 1, &ladder)) return false;
    *velocity = turn->controls.stick * tuning->speed;
    double slack = greater(0, box_size(ladder).x / 2 - body->size.x);
    double offset = box_centre(ladder).x - body->position.x;
    if (way_of(turn))
        *velocity = clamp(clamp(*velocity, (offset - slack) * turn->clock.rate,
                                (offset + slack) * turn->clock.rate),
                          -tuning->speed, tuning->speed);
    return true;
}

/* The feet stop exactly at the top, where the ladder has a floor. */
static bool drive_y(Turn *turn, double *velocity) {
    const Climb *climb = move_state(turn);
    const ClimbTuning *tuning = move_tuning(turn);
    const Body *body = &turn->self->body;
    Box ladder;
    if (!climb->is_holding || !find_ladder(turn, body->size.y, 1, &ladder)) return false;
    *velocity =
        greater(way_of(turn) * tuning->speed, (ladder.min.y - body->position.y) * turn->clock.rate);
    return true;
}

static void draw(const Entity *self, const World *world, DrawItem *sprite, DrawList *list) {
    const Climb *climb = move_view(self, MOVE_CLIMB);
    if (!climb->is_holding) return;
    const double pixels_a_second = 60; /* the clip follows the height, so that it stops with it */
    sprite->preferred_clip = "climb";
    sprite->seconds = fabs(sprite->position.y) / pixels_a_second;
}

static void measure(const Tuning *tuning, Measurements *results) {
    const SurfaceType *ladder = course_find_surface(&GAME, SURFACE_LADDER);
    const ClimbTuning *asked = move_tuning_in(tuning, MOVE_CLIMB);
    if (!ladder) return;
    TestCourse course = course_open_on(&GAME, tuning, ladder, COURSE_ALL);
    measurements_add(results, "climb.speed", "px/s", asked->speed,
                     -course_measure_velocity(&course, BUTTON_UP, 0).y);
    course_close(&course);
}

const Move CLIMB_MOVE = {
    .name = "climb",
    MOVE_STATE("climb", Climb, STATE_FIELDS),
    MOVE_TUNING("climb", ClimbTuning, TUNING_FIELDS),
    .start = start,
    .think = think,
    .drive_x = drive_x,
    .drive_y = drive_y,
    .draw = draw,
    .measure = measure,
};
