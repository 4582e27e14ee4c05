/* Someone to talk to. Up begins and turns the page, and down picks among choices. The player stays
 * free, and walking away ends it, so a conversation holds up neither other players nor the solver.
 */
#include "game/entities/ability.h"

typedef struct Npc {
    Conversation talk;
    int listener; /* the slot of the player whom it is talking to */
} Npc;

static const Field FIELDS[] = {
    {FIELD_GROUP_AS("", Npc, talk, CONVERSATION_FIELDS)}, {FIELD(Npc, listener)}, {0}};

static const char *const TEXTS[] = {"text", DIALOGUE_PROPERTY, NULL};

/* In pixels. */
static const double TALKING_DISTANCE = 20, LISTENING_DISTANCE = 40;

static const char *connect(Entity *self, World *world) { return conversation_check(world, self); }

/* The player in this slot, if alive and within `distance`. */
static Entity *player_near(const Entity *self, const World *world, int slot, double distance) {
    Entity *player = slot >= 0 && slot < MAX_PLAYERS ? world_player(world, slot) : NULL;
    return player && !player_is_dead(player) &&
                   box_meets(box_grow(body_box(&self->body), distance), body_box(&player->body)) &&
                   entity_can_reach(world, player, self)
               ? player
               : NULL;
}

static void advance(Entity *self, World *world, Entity *player) {
    Npc *npc = entity_state(self);
    npc->listener = player->handle.index;
    conversation_advance(&npc->talk, world, self, player);
    ability_unlock_found(world); /* in case the dialogue has set an `ability` */
    if (player->body.position.x != self->body.position.x)
        self->side = sign_of(player->body.position.x - self->body.position.x);
    world_emit(world, "talked", self);
}

static void react(Entity *self, World *world) {
    Npc *npc = entity_state(self);
    if (!player_near(self, world, npc->listener, LISTENING_DISTANCE)) *npc = (Npc){0};
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        bool is_listening = npc->talk.page && slot == npc->listener;
        Entity *player =
            player_near(self, world, slot, is_listening ? LISTENING_DISTANCE : TALKING_DISTANCE);
        if (!player || (npc->talk.page && !is_listening)) continue;
        unsigned pressed = world_controls(world, player).pressed;
        if (pressed & BUTTON_UP) advance(self, world, player);
        else if (pressed & BUTTON_DOWN && conversation_select_next(&npc->talk, world, self, player))
            world_emit(world, "talked", self);
    }
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Npc *npc = entity_view(self);
    const Entity *listener = player_near(self, world, npc->listener, LISTENING_DISTANCE);
    ConversationPage page;
    bool is_talking = listener && conversation_page(&npc->talk, world, self, listener, &page);
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.clip = is_talking ? "talk" : "idle";
    draw_add(list, sprite);
    /* PANEL */
    bool is_in_reach = false;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        is_in_reach |= player_near(self, world, slot, TALKING_DISTANCE) != NULL;
    if (is_in_reach && !is_talking)
        draw_add(list, (DrawItem){DRAW_TEXT,
                                  .position =
                                      vec_sub(self->body.position, vec(0, self->body.size.y + 10)),
                                  .text = N_("{up} Talk"), .colour = COLOUR_WHITE});
}

const EntityType NPC_TYPE = {
    .name = "npc",
    STATE(Npc, FIELDS),
    .texts = TEXTS,
    .size = {16, 24},
    .sheet = "npc",
    .layer = LAYER_SCENERY,
    .connect = connect,
    .react = react,
    .draw = draw,
};
