/* Looks a few ticks ahead, so that a jump pressed just before landing waits for the ground and does
 * not spend the air jump. */
#include "game/entities/player_state.h"

static bool has_enemy_in(const World *world, Box area) {
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *other = world->awake[i];
        if (other->team == TEAM_ENEMIES && !other->intangible &&
            box_meets(area, body_box(&other->body)))
            return true;
    }
    return false;
}

/* A copy of the body is moved as the real one would be, so slopes, one-way floors and ledge
 * correction all count. With a hazard or an enemy on the way down the answer is no, because the
 * press is then meant to escape it. */
bool player_lands_within_buffer(const Turn *turn) {
    const Player *player = turn->player;
    const JumpTuning *tuning = &turn->tuning->jump;
    Physics *physics = &turn->world->physics;
    const Body *start = &turn->self->body;
    int ticks_left =
        player->jump_press_tick + clock_ticks(turn->clock, tuning->buffer_time) - turn->clock.tick;
    if (dash_is_moving(&player->dash) && player->dash.hovers) return false;

    double dt = clock_dt(turn->clock), top_speed = tuning->max_fall_speed;
    if (player->sliding) top_speed = lesser(top_speed, turn->tuning->wall.slide_speed);
    Jump fall = player->jump;
    Body body = *start;
    body.drops = false;
    for (int ticks = 1; ticks <= ticks_left; ticks++) {
        body.drive = vec(start->velocity.x, jump_step(&fall, tuning, top_speed, dt) / dt);
        character_move(&physics->scene, &body, dt, physics->scratch);
        if (body.contacts.hazard) return false;
        Vec2 way = vec_sub(body.position, start->position);
        if (body.contacts.grounded ||
            character_meets_rising_ground(&physics->scene, start, way, ticks))
            return !has_enemy_in(turn->world, box_swept(body_box(start), way));
    }
    return false;
}
