/* The player's entity type: its fields, its tick, its animator and its drawing. player_state.h
 * lists the player's other files. */
#include "game/moves/move.h"

static const char *const LIFE_NAMES[] = {"alive", "dead", NULL};

#define STATE_OF_MOVE(name)                                                                        \
    {FIELD_AS("locked." #name, Player, locks.of[MOVE_##name]),                                     \
     .flags = FIELD_PROGRESS | FIELD_OMIT_ZERO},                                                   \
        {FIELD_GROUP_AS("", Player, moves[MOVE_##name], name##_MOVE.state),                        \
         .flags = FIELD_OMIT_ZERO},

static const Field FIELDS[] = {
    {FIELD_AS("life", Player, life.phase), .choices = LIFE_NAMES},
    {FIELD_AS("life_since", Player, life.since)},
    {FIELD_GROUP(Player, run, RUN_FIELDS), .flags = FIELD_UNSEEN},
    {FIELD_GROUP(Player, jump, JUMP_FIELDS), .flags = FIELD_UNSEEN},
    {FIELD_GROUP(Player, dash, DASH_FIELDS), .flags = FIELD_UNSEEN},
    {FIELD_GROUP(Player, knockback, KNOCKBACK_FIELDS), .flags = FIELD_UNSEEN},
    {FIELD_GROUP(Player, melee, MELEE_FIELDS), .flags = FIELD_OMIT_ZERO},
    {FIELD(Player, grounded_tick), .flags = FIELD_UNSEEN},
    {FIELD(Player, jump_press_tick), .flags = FIELD_UNSEEN},
    {FIELD(Player, wall_jump_tick), .flags = FIELD_UNSEEN},
    {FIELD(Player, hurt_tick)},
    {FIELD(Player, wall_jump_side), .flags = FIELD_UNSEEN},
    {FIELD(Player, air_jumps_used), .flags = FIELD_MOVES_LEFT},
    {FIELD(Player, sliding)},
    {FIELD(Player, dodging)},
    {FIELD(Player, loaded_tick), .flags = FIELD_UNSEEN},
    {FIELD(Player, checkpoint)},
    {FIELD(Player, deaths), .flags = FIELD_LASTING | FIELD_PER_LEVEL},
    {FIELD_AS("coins", Player, belongings.coins), .flags = FIELD_LASTING},
    {FIELD_AS("gems", Player, belongings.gems), .flags = FIELD_LASTING},
    {FIELD_AS("weapon", Player, belongings.weapon), .flags = FIELD_KIND | FIELD_LASTING},
    {FIELD_AS("ammo", Player, belongings.ammo), .flags = FIELD_LASTING},
    {FIELD_AS("weapon_is_drawn", Player, belongings.is_drawn), .flags = FIELD_LASTING},
    MOVES(STATE_OF_MOVE) /* each move's lock, and its own state */
    {0},
};

enum { IS_DEAD = 1, IS_HURT = 2, IS_DODGING = 4, IS_SLIDING = 8, IS_RISING = 16, IS_AIRBORNE = 32 };

static const AnimatorState ANIMATOR_STATES[] = {
    {.name = "dead", .flags = IS_DEAD, .otherwise = {"death", "die", "hurt"}},
    {.name = "hurt", .flags = IS_HURT, .otherwise = {"hit", "fall", "jump"}},
    {.name = "dodge",
     .flags = IS_DODGING,
     .by_heading = true,
     .otherwise = {"dash", "roll", "run", "walk"}},
    {.name = "wall", .flags = IS_SLIDING, .otherwise = {"wall_slide", "fall", "jump"}},
    {.name = "jump", .flags = IS_RISING, .otherwise = {"fall", "run", "walk"}},
    {.name = "fall", .flags = IS_AIRBORNE, .otherwise = {"jump", "run", "walk"}},
    {.name = "walk", .min_move = ANIMATOR_IDLE_BELOW, .otherwise = {"run"}},
    {.name = "idle", .otherwise = {"stand"}},
};

static const AnimatorTable ANIMATOR = {ANIMATOR_STATES, .directions = 8};

static const double BLINKS_PER_SECOND = 8, STEP_SECONDS = 0.22, MARKER_HEIGHT = 10;

static void think(Entity *self, World *world) {
    Turn turn = turn_of(self, world);
    if (!player_live(&turn)) return;
    player_move(&turn);
    const PlayerTuning *tuning = &turn.tuning->player;
    self->intangible = tuning->invulnerable || world->state.complete ||
                       (tuning->safe_in_dash && turn.player->dodging) ||
                       player_is_recovering(self, world);
}

static void animate(const Turn *turn) {
    const Player *player = turn->player;
    Animator *animator = &turn->self->animator;
    animator->move =
        fabs(ease_value(turn->tuning->run.ease, player->run.ratio) * player->run.throttle);
    animator->heading = player->dash.direction;
    animator->flags = (player->life.phase == LIFE_DEAD ? IS_DEAD : 0U) |
                      (is_stunned(turn) ? IS_HURT : 0U) | (player->dodging ? IS_DODGING : 0U);
    if (turn->self->body.contacts.grounded) return;
    animator->flags |= IS_AIRBORNE | (player->sliding ? IS_SLIDING : 0U) |
                       (player->jump.velocity < 0 ? IS_RISING : 0U);
}

static void make_noise(const Turn *turn) {
    const Body *body = &turn->self->body;
    if (turn->clock.tick % clock_ticks(turn->clock, STEP_SECONDS) != 0) return;
    if (turn->player->sliding) world_emit(turn->world, "slid", turn->self);
    else if (body->contacts.grounded && turn->player->run.ratio == 1 && !body->contacts.wall)
        world_emit(turn->world, "step", turn->self);
}

static void react(Entity *self, World *world) {
    Turn turn = turn_of(self, world);
    if (turn.player->life.phase == LIFE_ALIVE) {
        player_feel_contacts(&turn);

        make_noise(&turn);
        if (turn.tuning->player.invulnerable) self->body.contacts.hazard = false;
        if (entity_is_lost(world, self)) player_kill(self, world);
    }
    animate(&turn);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    DrawItem sprite = draw_sprite_of(self, world, list);
    player_draw_moves(self, world, &sprite, list);
    double blinks = draw_seconds_since(world, list->blend, 0) * BLINKS_PER_SECOND;
    if (!player_is_dead(self) && player_is_recovering(self, world) &&
        (list->is_calm || fmod(blinks, 1) < 0.5))
        sprite.colour.alpha = list->is_calm ? 170 : 100;
    draw_add(list, sprite);
    if (world_players(world) != 1U << self->handle.index)
        draw_add(list, (DrawItem){.layer = LAYER_PLAYERS,
                                  .position = vec_sub(sprite.position,
                                                      vec(0, self->body.size.y + MARKER_HEIGHT)),
                                  .sheet = "hud",
                                  .clip = "marker",
                                  .colour = player_colour(self->handle.index)});
}

const EntityType PLAYER_TYPE = {
    .name = "player",
    STATE(Player, FIELDS),
    .sheet = "hero",
    .animator = &ANIMATOR,
    .layer = LAYER_PLAYERS,
    .spawn = player_spawn,
    .think = think,
    .react = react,
    .hit = player_hit,
    .draw = draw,
};
