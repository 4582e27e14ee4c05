/* The dash. Its timer and its curve are in the engine's motion/dash.c. */
#include "game/moves/move.h"

static DashPress press_of(unsigned pressed) {
    if (pressed & BUTTON_DASH_LEFT) return DASH_PRESS_LEFT;
    if (pressed & BUTTON_DASH_RIGHT) return DASH_PRESS_RIGHT;
    return pressed & BUTTON_DASH ? DASH_PRESS : DASH_NO_PRESS;
}

static void think(Turn *turn) {
    Player *player = turn->player;
    const RunTuning *run = &turn->tuning->run;
    player->dodging = false;
    if (turn->is_knocked_back) return;
    DashControls controls = {
        .press = press_of(turn->controls.pressed),
        .left = holds(turn, BUTTON_LEFT),
        .right = holds(turn, BUTTON_RIGHT),
        .up = holds(turn, BUTTON_UP),
        .down = holds(turn, BUTTON_DOWN),
        .side = turn->self->side,
        .grounded = is_standing(turn),
        .velocity = {run_velocity(&player->run, run), player->jump.velocity},
        .run_speed = run->speed * fabs(turn->controls.stick),
        .top_run_speed = run->speed,
    };
    turn->dash = dash_step(&player->dash, &turn->tuning->dash, &controls, turn->clock);
    player->dodging = turn->dash.moving;
    if (turn->dash.began) world_emit(turn->world, "dashed", turn->self);
    if (turn->dash.moving && player->dash.direction.y < 0) player->grounded_tick = NEVER;
}

/* The run is kept ready to take over at the speed that the dash ends with. */
static bool drive_x(Turn *turn, double *velocity) {
    if (!turn->dash.moving) return false;
    Player *player = turn->player;
    int wall = turn->self->body.contacts.wall;
    double exit_speed = turn->dash.finished ? player->dash.burst.exit_speed : 0;
    if (wall) run_meet_wall(&player->run, wall, turn->controls.stick);
    run_resume(&player->run, &turn->tuning->run, exit_speed * player->dash.direction.x,
               turn->controls.stick);
    *velocity = turn->clock.rate * turn->dash.distance.x;
    return true;
}

static bool drive_y(Turn *turn, double *velocity) {
    if (!turn->dash.moving || !turn->player->dash.hovers) return false;
    jump_stop(&turn->player->jump);
    *velocity = turn->clock.rate * turn->dash.distance.y;
    return true;
}

const Move DASH_MOVE = {.name = "dash", .think = think, .drive_x = drive_x, .drive_y = drive_y};

Vec2 player_dash_velocity(const Entity *self) {
    const Player *player = entity_view(self);
    const Vec2 way = player->dash.direction;
    return vec_scale(way,
                     player->dodging && !player_is_dead(self) ? vec_dot(way, self->body.drive) : 0);
}
