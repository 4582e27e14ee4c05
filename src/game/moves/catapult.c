/* Being thrown by a loose body that rises fast and then stops, as the end of a see-saw does.
 * Without this, a character keeps to its ground whatever that does. */
#include "game/moves/move.h"

typedef struct Catapult {
    double lift; /* the upward speed of the loose ground in the last tick */
} Catapult;

typedef struct CatapultTuning {
    bool enabled;
    double least_height, most_height;
} CatapultTuning;

static const Field STATE_FIELDS[] = {{FIELD(Catapult, lift), .flags = FIELD_UNSEEN}, {0}};

static const Field TUNING_FIELDS[] = {
    {FIELD(CatapultTuning, enabled), .initial = "false",
     .meaning = "A see-saw or the like can throw the player"},
    {FIELD(CatapultTuning, least_height), SETTING("16", 1, 10000, "px"),
     .meaning = "A throw that would be lower does not happen"},
    {FIELD(CatapultTuning, most_height), SETTING("192", 1, 10000, "px"),
     .meaning = "No throw is higher"},
    {0},
};

/* A loose body that strikes a player in the air hands over its speed, which at the long end of a
 * lever is far more than any level allows for. A ball has a top speed of its own. */
static void limit_blow_from_below(const Turn *turn, double most_height) {
    const Body *body = &turn->self->body;
    Jump *jump = &turn->player->jump;
    double height = jump_distance_to_apex(jump, &turn->tuning->jump);
    if (body->contacts.shove.y >= 0 || body->rolling.gravity || height <= most_height) return;
    Query query = {box_grow(body_box(body), vec_length(body->moved) + body->size.y)};
    for (const Entity *other; (other = world_query_next(turn->world, &query));) {
        if (other->body.kind != BODY_LOOSE) continue;
        jump->velocity *= sqrt(most_height / height);
        return;
    }
}

static void react(Turn *turn) {
    Catapult *catapult = move_state(turn);
    const CatapultTuning *tuning = move_tuning(turn);
    const Contacts *contacts = &turn->self->body.contacts;
    const JumpTuning *jump = &turn->tuning->jump;
    if (!tuning->enabled) return;
    limit_blow_from_below(turn, tuning->most_height);
    bool is_on_loose = contacts->ground != NO_BODY &&
                       turn->world->entities[contacts->ground].body.kind == BODY_LOOSE;
    double lift = is_on_loose ? -contacts->ground_velocity.y : 0;
    double height = jump_distance_to_apex(&(Jump){.velocity = -catapult->lift}, jump);
    if (lift < catapult->lift && height >= tuning->least_height) {
        /* A jump at the right moment is not added to it, but must not spoil it. */
        if (height > jump_distance_to_apex(&turn->player->jump, jump))
            player_throw(turn->self, turn->world, lesser(height, tuning->most_height));
        lift = 0;
    }
    bool is_fast = jump_distance_to_apex(&(Jump){.velocity = -lift}, jump) >= tuning->least_height;
    catapult->lift = is_fast ? lift : 0;
}

const Move CATAPULT_MOVE = {
    .name = "catapult",
    MOVE_STATE("catapult", Catapult, STATE_FIELDS),
    MOVE_TUNING("catapult", CatapultTuning, TUNING_FIELDS),
    .ignores_locks = true,
    .react = react,
};
