/* A float that waits at its mooring until a player boards it, and then goes with the current. It
 * comes back once it has left every player behind, so that a ride can always be tried again. */
#include "game/entities.h"

typedef struct Raft {
    double mass;
    bool drifts, is_adrift;
    double mooring_x;
    int stretch;        /* how far it has carried a player, in steps of PROGRESS_STEP */
    int stranded_ticks; /* for which it has lain still, with every player left behind */
} Raft;

static const Field FIELDS[] = {
    {FIELD(Raft, mass), SETTING("3", 0.05, 1000, ""), .meaning = "A player's is 1"},
    {FIELD(Raft, drifts), .initial = "true", .meaning = "Otherwise it only bobs at its mooring"},
    {FIELD(Raft, is_adrift)},
    {FIELD(Raft, mooring_x)},
    {FIELD(Raft, stretch), .flags = FIELD_PROGRESS},
    {FIELD(Raft, stranded_ticks), .flags = FIELD_OMIT_ZERO},
    {0},
};

static const double FRICTION = 0.02; /* it is wet, or it would stick on the lip of a waterfall */
/* In px. The solver takes each such step of a ride for progress, and so it stays aboard. */
static const double PROGRESS_STEP = 128;
static const double RETURN_DISTANCE = 240; /* px; nearer to its mooring, it could be seen to go */
static const double STRANDED_SPEED = 8, STRANDED_SECONDS = 1.5;

static void spawn(Entity *self, World *world) {
    Raft *raft = entity_state(self);
    self->body.kind = BODY_LOOSE;
    self->body.mass = raft->mass;
    self->body.friction = FRICTION;
    raft->mooring_x = self->body.position.x;
}

static bool is_boarded(const Entity *self, const World *world) {
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (player && !player_is_dead(player) && player->body.contacts.ground == self->body.id)
            return true;
    }
    return false;
}

/* A dead player counts until the respawn, so that the raft does not vanish in view. */
static bool has_left_everyone(const Entity *self, const World *world) {
    const Raft *raft = entity_view(self);
    double drift = self->body.position.x - raft->mooring_x;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        if (player &&
            sign_of(drift) * (player->body.position.x - raft->mooring_x) > self->body.size.x / 2)
            return false;
    }
    return true;
}

/* Whether the ride is over: it is far from its mooring, or lost, or has run aground. */
static bool is_due_back(Entity *self, const World *world) {
    Raft *raft = entity_state(self);
    bool is_abandoned = has_left_everyone(self, world),
         is_still = fabs(self->body.velocity.x) < STRANDED_SPEED && !is_boarded(self, world);
    raft->stranded_ticks = is_abandoned && is_still ? raft->stranded_ticks + 1 : 0;
    return is_abandoned &&
           (fabs(self->body.position.x - raft->mooring_x) >= RETURN_DISTANCE ||
            self->body.kind == BODY_NONE ||
            raft->stranded_ticks > clock_ticks(world_clock(world), STRANDED_SECONDS));
}

static void react(Entity *self, World *world) {
    Raft *raft = entity_state(self);
    if (raft->is_adrift) {
        if (is_boarded(self, world))
            raft->stretch = (int)(fabs(self->body.position.x - raft->mooring_x) / PROGRESS_STEP);
        if (entity_is_lost(world, self)) self->body.kind = BODY_NONE;
        if (is_due_back(self, world)) entity_restore(world, self);
    } else if (raft->drifts && is_boarded(self, world)) {
        raft->is_adrift = true;
        entity_leave_zone(world, self);
    } else {
        self->body.position.x = raft->mooring_x;
        self->body.velocity.x = 0;
    }
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    draw_pieces(list, draw_sprite_of(self, world, list), self->body.size);
}

const EntityType RAFT_TYPE = {
    .name = "raft",
    STATE(Raft, FIELDS),
    .size = {80, 12},
    .sheet = "raft",
    .layer = LAYER_PROPS,
    .spawn = spawn,
    .react = react,
    .draw = draw,
};
