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
    if (!player_near(self, world, npc->listener, LISTENING_DISTANCE))
        *npc = (Npc){.talk.has_set = npc->talk.has_set};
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

/* ---- Drawing ---- */

/* In the screen's pixels. */
static const double PANEL_WIDTH = 320, PANEL_MARGIN = 28, PADDING = 7, LINE_GAP = 3, INDENT = 10;

enum { LAYER_PANEL = 100 };
enum { SPEAKER_ROW = -2, TEXT_ROW }; /* the choices' rows follow, from 0 */

static void add_text(DrawList *list, const char *text, Vec2 corner, double right, Colour colour) {
    draw_add(list, (DrawItem){DRAW_PARAGRAPH, LAYER_PANEL + 1, true, corner, .end = {right},
                              .text = draw_keep(list, text), .colour = colour});
}

/* Lays a page out from the top left of `area`, and returns its height. With `is_drawn` false it
 * only measures. */
static double lay_out(const ConversationPage *page, int choice, Box area, bool is_drawn,
                      DrawList *list) {
    double y = area.min.y;
    for (int row = *page->speaker ? SPEAKER_ROW : TEXT_ROW; row < page->choice_count; row++) {
        const char *text = row == SPEAKER_ROW ? page->speaker
                           : row == TEXT_ROW  ? page->text
                                              : page->choices[row];
        Vec2 corner = vec(area.min.x + (row < 0 ? 0 : INDENT), y);
        Colour colour = row == SPEAKER_ROW || row == choice ? THEME.accent
                        : row < 0                           ? THEME.text
                                                            : THEME.dim;
        if (is_drawn) add_text(list, text, corner, area.max.x, colour);
        if (is_drawn && row == choice) add_text(list, ">", vec(area.min.x, y), area.max.x, colour);
        y += draw_text_size(list, text, area.max.x - corner.x).y + LINE_GAP;
    }
    const char *hint = page->choice_count ? N_("{down} Choose   {up} Answer") : N_("{up} Next");
    Vec2 size = draw_text_size(list, hint, 0);
    if (is_drawn) add_text(list, hint, vec(area.max.x - size.x, y), SCREEN_WIDTH, THEME.dim);
    return y + size.y - area.min.y;
}

/* The panel is in the half of the screen that the speaker is not. A tall one is made wider. */
static void draw_page(const Entity *self, const ConversationPage *page, int choice,
                      DrawList *list) {
    double left = greater(2 * PADDING, round((SCREEN_WIDTH - PANEL_WIDTH) / 2));
    Box area = {{left, 0}, {SCREEN_WIDTH - left, 0}};
    if (lay_out(page, choice, area, false, list) > SCREEN_HEIGHT / 3.0)
        area = (Box){{2 * PADDING, 0}, {SCREEN_WIDTH - 2 * PADDING, 0}};
    area.max.y = lay_out(page, choice, area, false, list);
    bool is_on_top = body_centre(&self->body).y > box_centre(list->view).y;
    double lowest = SCREEN_HEIGHT - 2 * PADDING - area.max.y;
    area = box_shift(area, vec(0, is_on_top ? lesser(PANEL_MARGIN, lowest) : lowest));
    for (int edge = 1; edge >= 0; edge--) {
        Box panel = box_grow(area, PADDING + edge);
        draw_add(list, (DrawItem){DRAW_BOX, LAYER_PANEL, true, panel.min, .end = panel.max,
                                  .colour = edge ? THEME.edge : THEME.panel});
    }
    lay_out(page, choice, area, true, list);
}

static void draw(const Entity *self, const World *world, DrawList *list) {
    const Npc *npc = entity_view(self);
    const Entity *listener = player_near(self, world, npc->listener, LISTENING_DISTANCE);
    ConversationPage page;
    bool is_talking = listener && conversation_page(&npc->talk, world, self, listener, &page);
    DrawItem sprite = draw_sprite_of(self, world, list);
    sprite.clip = is_talking ? "talk" : "idle";
    draw_add(list, sprite);
    if (is_talking) draw_page(self, &page, npc->talk.choice, list);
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
