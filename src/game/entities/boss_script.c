#include "game/entities/boss_script.h"

#define LINK(Struct, member)                                                                       \
    FIELD(Struct, member), SETTING("0", 0, INT32_MAX, ""), .flags = FIELD_OBJECT | FIELD_ENTITY

Entity *boss_script_find(const World *world, int object_id, const EntityType *type) {
    Entity *entity = object_id ? world_placed(world, object_id) : NULL;
    return entity && entity->alive && entity_type(world, entity) == type ? entity : NULL;
}

/* ---- Stages ---- */

static const Field STAGE_FIELDS[] = {
    {LINK(BossStage, first_attack), .meaning = "A boss_attack"},
    {LINK(BossStage, next), .meaning = "The boss_stage that follows; with none, this is the last"},
    {FIELD(BossStage, health), SETTING("24", 1, 10000, ""), .meaning = "The damage that ends it"},
    {FIELD(BossStage, opening_damage), SETTING("12", 1, 10000, ""),
     .meaning = "The armour shuts early once the boss has taken this much"},
    {FIELD(BossStage, open_time), SETTING("4", 1, 60, "s"), .meaning = "Before the armour shuts"},
    {FIELD(BossStage, speed), SETTING("180", 10, 2000, "px/s"),
     .meaning = "Of the flight from one attack to the next"},
    {FIELD(BossStage, darkness), SETTING("0", 0, 1, ""), .meaning = "How far it dims the room"},
    {FIELD_AS("on", BossStage, fought.phase)},
    {FIELD_AS("since", BossStage, fought.since), .flags = FIELD_COSMETIC},
    {0},
};

static const char *const STAGE_TEXTS[] = {"armour_text", "open_text", NULL};

static const double DIMMING_SECONDS = 1;
static const Colour DARK = {26, 8, 30, 255};

/* Whether the attacks that the stage ends up going round include a rest. After as many steps as the
 * world has entities, the walk is in that round. A broken link is its attack's to report. */
static bool keeps_resting(const BossStage *stage, const World *world) {
    int object_id = stage->first_attack;
    for (int step = 0; step < 2 * world->capacity; step++) {
        const Entity *entity = boss_script_find(world, object_id, &BOSS_ATTACK_TYPE);
        if (!entity) return true;
        const BossAttack *attack = entity_view(entity);
        if (step >= world->capacity && attack->rest > 0) return true;
        object_id = attack->next ? attack->next : stage->first_attack;
    }
    return false;
}

static const char *connect_stage(Entity *self, World *world) {
    BossStage *stage = entity_state(self);
    stage->fought.since = NEVER;
    if (!boss_script_find(world, stage->first_attack, &BOSS_ATTACK_TYPE))
        return "set its 'first_attack' to a boss_attack";
    if (!keeps_resting(stage, world))
        return "give one of the attacks that it repeats a 'rest', or the boss can never be hurt";
    bool has_bad_next = stage->next && !boss_script_find(world, stage->next, &BOSS_STAGE_TYPE);
    return has_bad_next ? "its 'next' must be a boss_stage" : NULL;
}

static bool is_fought(const Entity *self) {
    const BossStage *stage = entity_view(self);
    return stage->fought.phase;
}

/* The darkness is behind the entities and the shots, so that they stand out the more. */
static void draw_stage(const Entity *self, const World *world, DrawList *list) {
    const BossStage *stage = entity_view(self);
    double part =
        clamp(draw_seconds_since(world, list->blend, stage->fought.since) / DIMMING_SECONDS, 0, 1);
    Colour colour = DARK;
    colour.alpha = (uint8_t)(255 * stage->darkness * (is_fought(self) ? part : 1 - part));
    Box view = box_grow(list->view, 1);
    if (colour.alpha)
        draw_add(list, (DrawItem){DRAW_BOX, LAYER_SCENERY - 1, .position = view.min,
                                  .end = view.max, .colour = colour});
}

const EntityType BOSS_STAGE_TYPE = {
    .name = "boss_stage",
    STATE(BossStage, STAGE_FIELDS),
    .texts = STAGE_TEXTS,
    .size = {352, 160},
    .flies = true,
    .connect = connect_stage,
    .is_on = is_fought,
    .draw = draw_stage,
};

/* ---- Attacks ---- */

static const char *const KIND_NAMES[] = {"volley", "dive", "swoop", "rain", NULL};

static const Field ATTACK_FIELDS[] = {
    {FIELD(BossAttack, kind), .initial = "volley", .choices = KIND_NAMES,
     .meaning = "What the boss does here"},
    {LINK(BossAttack, next), .meaning = "The boss_attack that follows; with none, the first"},
    {FIELD(BossAttack, shot), .initial = "", .flags = FIELD_KIND,
     .meaning = "What a volley fires, a rain drops, or a dive sends along the floor"},
    {FIELD(BossAttack, count), SETTING("1", 1, 1000, ""), .meaning = "How many times in a row"},
    {FIELD(BossAttack, twist), SETTING("0", -180, 180, "degrees"),
     .meaning = "From one volley to the next; 0 aims each at a player"},
    {FIELD(BossAttack, speed), SETTING("360", 10, 2000, "px/s"), .meaning = "Of a dive or a swoop"},
    {FIELD(BossAttack, spacing), SETTING("56", 16, 10000, "px"),
     .meaning = "Between the shots of a rain"},
    {FIELD(BossAttack, wind_up), SETTING("0.9", 0.1, 60, "s"), .meaning = "The warning"},
    {FIELD(BossAttack, rest), SETTING("0", 0, 60, "s"),
     .meaning = "How long the boss then rests, which is when its armour can be opened"},
    {0},
};

static const char *connect_attack(Entity *self, World *world) {
    const BossAttack *attack = entity_state(self);
    if (attack->next && !boss_script_find(world, attack->next, &BOSS_ATTACK_TYPE))
        return "its 'next' must be a boss_attack";
    bool needs_shot = attack->kind == ATTACK_VOLLEY || attack->kind == ATTACK_RAIN;
    return needs_shot && !*attack->shot ? "a volley or a rain needs a 'shot'" : NULL;
}

const EntityType BOSS_ATTACK_TYPE = {
    .name = "boss_attack",
    STATE(BossAttack, ATTACK_FIELDS),
    .size = {8, 8},
    .flies = true,
    .connect = connect_attack,
};
