/* Runs the player's moves, in the order of the list in game/moves.h. */
#include "game/moves/move.h"

#define ADDRESS_OF_MOVE(name) &name##_MOVE,
static const Move *const MOVE_LIST[] = {MOVES(ADDRESS_OF_MOVE)};

const char *player_move_name(int index) {
    return index < MOVE_COUNT ? MOVE_LIST[index]->name : NULL;
}

bool player_lock_move(Entity *self, const char *name, bool is_locked) {
    Player *player = entity_state(self);
    for (int i = 0; i < MOVE_COUNT; i++) {
        if (!text_is(MOVE_LIST[i]->name, name)) continue;
        player->locks.of[i] = is_locked;
        return true;
    }
    return false;
}

static inline bool is_locked(const Turn *turn, int index) {
    const char *without = turn->tuning->world.without;
    const Move *move = MOVE_LIST[index];
    return (turn->player->locks.of[index] || (*without && text_lists(without, move->name))) &&
           !move->ignores_locks;
}

/* Returns the Turn to call that move with. For a locked move, that is `copy`, with no input. */
static inline Turn *turn_for(Turn *turn, int index, Turn *copy) {
    const char *button = MOVE_LIST[index]->button.name;
    turn->move = index;
    turn->button = button ? 1U << game_button_named(turn->world->game, button) : 0;
    if (!is_locked(turn, index)) return turn;
    *copy = *turn;
    copy->controls = (Controls){0};
    return copy;
}

static void face(const Turn *turn) {
    Entity *self = turn->self;
    if (holds(turn, BUTTON_STRAFE)) return;
    Vec2 aim =
        vec(sign_of(turn->controls.stick), holds(turn, BUTTON_DOWN) - holds(turn, BUTTON_UP));
    if (aim.x != 0) self->side = (int)aim.x;
    static const int COUNTS[] = {
        [AIM_2_WAYS] = 2, [AIM_4_WAYS] = 4, [AIM_6_WAYS] = 6, [AIM_8_WAYS] = 8};
    int directions = COUNTS[turn->tuning->player.directions];
    self->facing =
        aim.y == 0 ? facing_of_side(self->side) : facing_closest(aim, directions, self->facing);
}

static void start_and_think(Turn *turn, int index) {
    const Move *move = MOVE_LIST[index];
    Turn copy, *own = turn_for(turn, index, &copy);
    if (move->start && !is_locked(turn, index)) move->start(own);
    if (move->think) move->think(own);
    if (own == turn) return;
    copy.controls = turn->controls;
    *turn = copy; /* later moves need what this one has noted */
}

/* The velocity from the first move that wants to drive this axis; 0 if none does. */
static double find_drive(Turn *turn, bool is_vertical) {
    for (int i = 0; i < MOVE_COUNT; i++) {
        bool (*drive)(Turn *, double *) =
            is_vertical ? MOVE_LIST[i]->drive_y : MOVE_LIST[i]->drive_x;
        Turn copy;
        double velocity = 0;
        if (drive && drive(turn_for(turn, i, &copy), &velocity)) return velocity;
    }
    return 0;
}

void player_move(Turn *turn) {
    Player *player = turn->player;
    if (turn->controls.pressed & BUTTON_JUMP) player->jump_press_tick = turn->clock.tick;
    if (is_standing(turn)) {
        player->grounded_tick = turn->clock.tick;
        player->air_jumps_used = 0;
    }
    turn->run = turn->tuning->run;
    wall_jump_hold_steering(turn);
    face(turn);
    for (int i = 0; i < MOVE_COUNT; i++) start_and_think(turn, i);
    player->sliding = false;
    turn->self->body.drive.x = find_drive(turn, false);
    turn->self->body.drive.y = find_drive(turn, true);
}

/* Adds the push of a loose body or a joint to the player's carried speed. During a knockback the
 * carried speed does not move the player clear, so the same push comes in every tick and would pile
 * up. The limit is the player's speed plus a full run, which a single push can just reach. */
static void take_shove(Turn *turn) {
    const double slack = 1; /* px/s, so that rounding never cuts such a push short */
    const Body *body = &turn->self->body;
    double *carried = &turn->player->run.carried, way = sign_of(body->contacts.shove.x);
    double most = greater(way * *carried, way * body->drive.x + turn->tuning->run.speed + slack);
    *carried += body->contacts.shove.x;
    if (way * *carried > most) *carried = way * most;
}

void player_feel_contacts(Turn *turn) {
    Player *player = turn->player;
    const Body *body = &turn->self->body;
    const Contacts *contacts = &body->contacts;
    double *carried = &player->run.carried, lift = contacts->ground_velocity.x;
    take_shove(turn);
    player->jump.velocity += contacts->shove.y;

    bool was_standing = player->grounded_tick == turn->clock.tick || body->drops;
    if (was_standing && !contacts->grounded) *carried += lift;
    if (contacts->landing_speed > 0) {
        *carried -= between_zero_and(*carried, lift); /* the platform now supplies this speed */
        world_emit(turn->world, "landed", turn->self);
    }
    if (contacts->grounded || (contacts->ceiling && player->jump.velocity < 0))
        jump_stop(&player->jump);

    for (int i = 0; i < MOVE_COUNT; i++) {
        Turn copy;
        if (MOVE_LIST[i]->react) MOVE_LIST[i]->react(turn_for(turn, i, &copy));
    }
}

void player_spawn_moves(Entity *self, const World *world) {
    for (int i = 0; i < MOVE_COUNT; i++)
        if (MOVE_LIST[i]->spawn) MOVE_LIST[i]->spawn(self, world);
}

void player_draw_moves(const Entity *self, const World *world, DrawItem *sprite, DrawList *list) {
    for (int i = 0; i < MOVE_COUNT && !player_is_dead(self); i++)
        if (MOVE_LIST[i]->draw) MOVE_LIST[i]->draw(self, world, sprite, list);
}

void player_measure_moves(const Tuning *tuning, Measurements *results) {
    Tuning unlocked = *tuning;
    *((GameTuning *)(void *)&unlocked)->player.locked = '\0';
    for (int i = 0; i < MOVE_COUNT; i++)
        if (MOVE_LIST[i]->measure) MOVE_LIST[i]->measure(&unlocked, results);
}
