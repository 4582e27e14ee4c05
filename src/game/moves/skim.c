/* Skimming: a fast ball that meets a liquid at a low angle skips off it, as a thrown stone does.
 * Each skip costs speed, so the hill before a lake decides how far across it the ball gets. */
#include "game/moves/move.h"

typedef struct SkimTuning {
    bool enabled;
    double least_speed, loss, height;
} SkimTuning;

static const Field TUNING_FIELDS[] = {
    {FIELD(SkimTuning, enabled), .initial = "false", .meaning = "A fast ball skips over water"},
    {FIELD(SkimTuning, least_speed), SETTING("260", 1, 10000, "px/s"),
     .meaning = "A ball that goes sideways more slowly sinks"},
    {FIELD(SkimTuning, loss), SETTING("0.1", 0, 1, ""),
     .meaning = "The part of that speed that each skip costs"},
    {FIELD(SkimTuning, height), SETTING("14", 1, 10000, "px"), .meaning = "Of each skip"},
    {0},
};

static bool is_liquid_at(const World *world, Vec2 point) {
    return world_volume(world, box_around(point, vec(0.01, 0.01)), SURFACE_LIQUID, NULL);
}

/* It looks one tick ahead, since the player starts to swim as soon as its middle is under. */
static void react(Turn *turn) {
    const SkimTuning *tuning = move_tuning(turn);
    const Body *body = &turn->self->body;
    Player *player = turn->player;
    Vec2 velocity = vec(player->run.carried, player->jump.velocity);
    if (!tuning->enabled || !body->rolling.gravity || body->contacts.grounded) return;
    if (fabs(velocity.x) < tuning->least_speed || velocity.y <= 0 || velocity.y > fabs(velocity.x))
        return;
    if (is_liquid_at(turn->world, body_centre(body)) ||
        !is_liquid_at(turn->world, vec_along(body->position, velocity, clock_dt(turn->clock))))
        return;
    player->run.carried *= 1 - tuning->loss;
    player->jump.velocity = -sqrt(2 * body->rolling.gravity * tuning->height);
    player_refresh(turn->self);
    world_emit(turn->world, "splashed", turn->self);
}

const Move SKIM_MOVE = {
    .name = "skim",
    MOVE_TUNING("skim", SkimTuning, TUNING_FIELDS),
    .react = react,
};
