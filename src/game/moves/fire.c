/* The gun. It fires after the body has moved, so that a shot leaves from where the player is drawn.
 */
#include "game/moves/move.h"

static void react(Turn *turn) {
    Entity *self = turn->self;
    Belongings *has = &turn->player->belongings;
    if (turn->controls.pressed & BUTTON_SWAP && has->ammo > 0) {
        has->is_drawn = !has->is_drawn;
        world_emit(turn->world, "swapped", self);
    }
    if (!holds(turn, BUTTON_FIRE) || turn->clock.tick < turn->player->loaded_tick) return;
    const ShotKind *kind = projectiles_fire(
        turn->world, self, has->is_drawn ? has->weapon : turn->tuning->player.weapon,
        body_centre(&self->body), facing_vector(self->facing));
    if (!kind) return;
    turn->player->loaded_tick = turn->clock.tick + clock_ticks(turn->clock, kind->interval);
    if (has->is_drawn && --has->ammo == 0) has->is_drawn = false;
    world_emit(turn->world, "fired", self);
}

const Move FIRE_MOVE = {.name = "fire", .react = react};

bool player_has_ammunition(const World *world, const Entity *self, const char *kind) {
    const Player *player = entity_view(self);
    return text_is(kind, game_tuning(world)->player.weapon) ||
           (text_is(kind, player->belongings.weapon) && player->belongings.ammo > 0);
}
