/* An unseen area around an obstacle. Once a player has been held up in it for a while, its `text`
 * is shown at its top, and stays until they have left. One who knows the way never sees it. */
#include "game/entities.h"

typedef struct Hint {
    double delay;
    int until;
    Timer stay; /* its phase is whether a player is in it */
} Hint;

static const char *const TEXTS[] = {"text", NULL};

static const Field FIELDS[] = {
    {FIELD(Hint, delay), SETTING("2.5", 0, 600, "s"), .meaning = "How long a player must be in it"},
    {FIELD(Hint, until), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT | FIELD_ENTITY,
     .meaning = "It is not shown while this is on, or once it has gone"},
    {FIELD_AS("has_player", Hint, stay.phase), .flags = FIELD_COSMETIC},
    {FIELD_AS("since", Hint, stay.since), .flags = FIELD_COSMETIC},
    {0},
};

static const double FADING_SECONDS = 0.3;

/* A dead player counts, so that one who dies here again and again gets the hint. */
static void react(Entity *self, World *world) {
    Hint *hint = entity_state(self);
    bool has_player = false;
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        const Entity *player = world_player(world, slot);
        has_player |= player && (player_is_dead(player)
                                     ? hint->stay.phase
                                     : box_meets(body_box(&self->body), body_box(&player->body)));
    }
    has_player &= !(hint->until && world_signal(world, hint->until));
    if (has_player != hint->stay.phase) timer_enter(&hint->stay, has_player, world_clock(world));
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Hint *hint = entity_view(self);
    double shown =
        (draw_seconds_since(world, list->blend, hint->stay.since) - hint->delay) / FADING_SECONDS;
    Colour colour = COLOUR_WHITE;
    colour.alpha = (uint8_t)(255 * clamp(shown, 0, 1));
    if (hint->stay.phase && colour.alpha)
        draw_add(list,
                 (DrawItem){.kind = DRAW_TEXT,
                            .position = vec(self->body.position.x, body_box(&self->body).min.y),
                            .text = entity_text(world, self, "text"),
                            .colour = colour});
}

const EntityType HINT_TYPE = {
    .name = "hint",
    STATE(Hint, FIELDS),
    .texts = TEXTS,
    .size = {96, 64},
    .layer = LAYER_SCENERY,
    .react = react,
    .draw = draw,
};
