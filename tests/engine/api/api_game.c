#include "api_game.h"

#include "sim/drawing/draw_list.h"

enum { AS_NONE, AS_CHARACTER, AS_PLATFORM, AS_ONE_WAY, AS_LOOSE };
static const char *const BODY_NAMES[] = {"none", "character", "platform", "one_way", "loose", NULL};

static const Field PROBE_FIELDS[] = {
    {FIELD(Probe, body), .initial = "none", .choices = BODY_NAMES},
    {FIELD(Probe, speed), SETTING("0", -100000, 100000, "px/s")},
    {FIELD(Probe, eats), .initial = "false"},
    {FIELD(Probe, hits)},
    {FIELD(Probe, overlaps)},
    {FIELD(Probe, last_other)},
    {FIELD(Probe, out_of_order)},
    {0},
};

static void spawn_probe(Entity *self, World *world) {
    static const BodyKind KINDS[] = {BODY_NONE, BODY_CHARACTER, BODY_PLATFORM, BODY_PLATFORM,
                                     BODY_LOOSE};
    const Probe *probe = entity_view(self);
    self->body.kind = KINDS[probe->body];
    self->body.one_way = probe->body == AS_ONE_WAY;
}

static void move_probe(Entity *self, World *world) {
    const Probe *probe = entity_view(self);
    self->body.drive.x = probe->speed;
    self->body.goal.x += probe->speed * clock_dt(world_clock(world));
}

static void count_hit(Entity *self, World *world, const Hit *hit) {
    Probe *probe = entity_state(self);
    probe->hits++;
}

static void count_overlap(Entity *self, World *world, Entity *other) {
    Probe *probe = entity_state(self);
    probe->overlaps++;
    probe->out_of_order += other->handle.index < probe->last_other;
    probe->last_other = other->handle.index;
    if (probe->eats) entity_remove(other);
}

const EntityType PROBE_TYPE = {
    .name = "probe",
    STATE(Probe, PROBE_FIELDS),
    .size = {16, 16},
    .spawn = spawn_probe,
    .think = move_probe,
    .hit = count_hit,
};

const EntityType SENSOR_TYPE = {
    .name = "sensor",
    STATE(Probe, PROBE_FIELDS),
    .size = {16, 16},
    .spawn = spawn_probe,
    .think = move_probe,
    .overlap = count_overlap,
};

static const char *colour_name(int index) {
    static const char *const NAMES[] = {"red", "green", "blue", NULL};
    return NAMES[index];
}

static const Field SLOT_FIELDS[] = {
    {FIELD(ChestSlot, count), SETTING("5", 0, 99, "")},
    {FIELD(ChestSlot, is_locked), .flags = FIELD_OMIT_ZERO},
    {0},
};

const Field CHEST_FIELDS[] = {
    {FIELD_ARRAY(Chest, keys), SETTING("1", 0, 1000, "")},
    {FIELD_ARRAY(Chest, labels), .initial = "empty"},
    {FIELD_GROUP_ARRAY(Chest, slots, SLOT_FIELDS)},
    {FIELD_ARRAY(Chest, spots)},
    {FIELD(Chest, colours), .initial = "red", .item_name = colour_name},
    {0},
};

static void add_key(Entity *self, World *world) {
    Chest *chest = entity_state(self);
    chest->keys[2]++;
}

static void draw_sign(const Entity *self, const World *world, DrawList *list) {
    draw_add(list, (DrawItem){.kind = DRAW_TEXT,
                              .position = self->body.position,
                              .text = draw_keep(list, entity_text(world, self, "text")),
                              .colour = COLOUR_WHITE});
}

static void spawn_player(Entity *self, World *world) { self->body.kind = BODY_CHARACTER; }

static const char *const SIGN_TEXTS[] = {"text", NULL};
static const EntityType PLAYER_TYPE = {.name = "player", .size = {12, 14}, .spawn = spawn_player};
static const EntityType CHEST_TYPE = {
    .name = "chest", STATE(Chest, CHEST_FIELDS), .think = add_key};
static const EntityType SIGN_TYPE = {.name = "sign", .texts = SIGN_TEXTS, .draw = draw_sign};

static const EntityType *const TYPES[] = {&PLAYER_TYPE, &PROBE_TYPE, &SENSOR_TYPE,
                                          &CHEST_TYPE,  &SIGN_TYPE,  NULL};
static const Button BUTTONS[] = {{"left"}, {"right"}, {"up"}, {"down"}, {"jump", {"Space"}}, {0}};
static const Field SHOP_FIELDS[] = {{FIELD_ARRAY(ApiTuning, prices), SETTING("10", 0, 100, "")},
                                    {0}};
static const Field TUNING_FIELDS[] = {
    {FIELD_GROUP(ApiTuning, world, WORLD_TUNING_FIELDS)},
    {.name = "shop", .type = FIELD_STRUCT, .size = sizeof(ApiTuning), .members = SHOP_FIELDS},
    {0},
};

const Game API_GAME = {
    .types = TYPES,
    .buttons = BUTTONS,
    .tuning = {TUNING_FIELDS, sizeof(ApiTuning), .kinds = &SHOT_KINDS},
};

Level *api_level(void) {
    Level *level = level_new("api", 16, 16);
    level->extent = (CellRange){0, 0, 100, 20};
    level_add_layer(level, LAYER_OBJECTS, "objects");
    api_add(level, "player", api_box(2, 286, 12, 14), "");
    return level;
}

void api_add(Level *level, const char *class, Box box, const char *properties) {
    Layer *layer = level->layers.items[0];
    Object *object = level_add_object(level, layer, layer->objects.count + 1, class);
    object->shape = SHAPE_RECTANGLE;
    object->position = box.min;
    object->size = box_size(box);
    for (char *rest = arena_text(&level->arena, properties), *word;
         (word = text_next_word(&rest));) {
        char *sign = strchr(word, '=');
        *sign = '\0';
        level_add_property(level, &object->properties, word, sign + 1);
    }
}

World *api_start(Level *level, const char *settings) {
    Problems problems = {0};
    TuningDraft draft;
    tuning_begin(&draft, &API_GAME.tuning);
    ShortText copy = text_format("%s", settings);
    for (char *rest = copy.text, *word; (word = text_next_word(&rest));)
        tuning_pin(&draft, word, location_in("test", 0), &problems);
    level_finish(level);
    World *world =
        world_new((WorldSetup){&API_GAME, level, &draft.values, .players = 1}, &problems);
    assert_no_problems(&problems);
    return world;
}

void api_free(World *world) {
    Level *level = (Level *)world->level;
    world_free(world);
    level_free(level);
}

void api_run(World *world, int ticks) {
    for (int i = 0; i < ticks; i++) world_tick(world, (Input[MAX_PLAYERS]){{0}}, NULL);
}

Probe *api_probe(const World *world, int object_id) {
    return entity_state(world_placed(world, object_id));
}
