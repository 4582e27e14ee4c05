#include "solver/state/stages.h"

#include <stdlib.h>

#include "content/placing.h"
#include "sim/journey/remember.h"

enum { MOST_TARGETS = 6 };

/* A waypoint that is a point is passed within this many times the player's height. */
static const double WAYPOINT_REACH = 1;

static bool is_progress(const FieldLeaf *leaf) { return leaf->flags & FIELD_PROGRESS; }

static double order_of(const Object *waypoint) {
    const Property *property = object_property(waypoint, WAYPOINT_ORDER);
    double order;
    return property && text_to_number(property->value, &order) ? order : 0;
}

static int by_order(const void *first, const void *second) {
    const Object *a = *(const Object *const *)first, *b = *(const Object *const *)second;
    return order_of(a) != order_of(b) ? sign_of(order_of(a) - order_of(b))
           : a->id != b->id           ? a->id - b->id
                                      : a->order - b->order;
}

static Waypoint waypoint_of(const World *world, const Object *object) {
    const CollisionWorld *scene = &world->physics.scene;
    Box box = object_bounds(world->level, object);
    if (!vec_is_zero(box_size(box))) return (Waypoint){box};
    double reach = WAYPOINT_REACH * world_player(world, 0)->body.size.y;
    Waypoint waypoint = {box_grow(box, reach)};
    Box below = box_swept(box_grow(box, 1), vec(0, reach));
    for (int i = geometry_find(&scene->geometry, below, scene->found) - 1; i >= 0; i--) {
        const Solid *solid = &scene->geometry.solids.items[scene->found[i]];
        waypoint.is_on_floor |= solid->kind != SOLID_HAZARD && solid_overlaps(solid, below);
    }
    for (int i = MAX_PLAYERS; i < world->first_spare; i++) {
        const Body *body = &world->as_placed[i].body;
        waypoint.is_on_floor |= (body->kind == BODY_PLATFORM || body->kind == BODY_LOOSE) &&
                                box_meets(body_box(body), below);
    }
    return waypoint;
}

static void find_waypoints(ProgressStages *stages, const World *world) {
    const Level *level = world->level;
    LIST(const Object *) found = {0};
    for (int i = 0; i < level->objects.count; i++)
        if (text_is(level->objects.items[i]->class, WAYPOINT_CLASS))
            *LIST_PUSH(&stages->arena, &found) = level->objects.items[i];
    if (found.count) qsort(found.items, (size_t)found.count, sizeof(Object *), by_order);
    for (int i = 0; i < found.count; i++)
        *LIST_PUSH(&stages->arena, &stages->waypoints) = waypoint_of(world, found.items[i]);
}

static void find_guards(ProgressStages *stages, const World *world, const Entity *entity) {
    for (FieldWalk walk = field_walk(entity_type(world, entity)->fields); field_next(&walk);) {
        if (!(walk.leaf.flags & FIELD_ENTITY)) continue;
        const Entity *named = world_placed(world, (int)field_number(&walk.leaf, entity->state));
        if (!named) continue;
        stages->is_guard[named - world->entities] = true;
        stages->names_another[entity - world->as_placed] = true;
    }
}

/* What lasts and is no mere collectable, such as an ability, is taken to matter. */
static bool is_lasting_progress(const World *world, const Entity *entity) {
    return entity_lasts(world, entity) && !entity_type(world, entity)->is_collectable;
}

ProgressStages stages_new(const World *world) {
    ProgressStages stages = {0};
    int type_count = 0;
    while (world->game->types[type_count]) type_count++;
    stages.of_world = field_subset_of(&stages.arena, WORLD_FIELDS, is_progress);
    stages.of_lasting = field_subset_of(&stages.arena, world->game->lasting_fields, is_progress);
    stages.of_types = ARENA_NEW(&stages.arena, FieldSubset, type_count);
    for (int type = 0; type < type_count; type++)
        stages.of_types[type] =
            field_subset_of(&stages.arena, world->game->types[type]->fields, is_progress);

    stages.has_changed = ARENA_NEW(&stages.arena, bool, world->capacity);
    stages.names_another = ARENA_NEW(&stages.arena, bool, world->capacity);
    stages.is_guard = ARENA_NEW(&stages.arena, bool, world->capacity);
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        if (stages.of_types[world->as_placed[i].type].count)
            find_guards(&stages, world, &world->as_placed[i]);
    for (int i = MAX_PLAYERS; i < world->first_spare; i++)
        if (stages.of_types[world->as_placed[i].type].count || stages.is_guard[i] ||
            is_lasting_progress(world, &world->as_placed[i]))
            *LIST_PUSH(&stages.arena, &stages.watched) = i;
    find_waypoints(&stages, world);
    return stages;
}

void stages_free(ProgressStages *stages) {
    hash_map_free(&stages->index_of);
    arena_free(&stages->arena);
}

static uint64_t progress_of(const ProgressStages *stages, const Entity *entity) {
    if (!entity->alive) return 0;
    return field_subset_hash(
        hash_int(1, stages->is_guard[entity->handle.index] ? entity->health : 0),
        &stages->of_types[entity->type], entity->state);
}

uint64_t stages_abilities(const ProgressStages *stages, const World *world) {
    return field_subset_hash(progress_of(stages, &world->entities[0]), &stages->of_lasting,
                             world->lasting);
}

uint64_t stages_progress(const ProgressStages *stages, const World *world, int waypoints) {
    uint64_t hash = field_subset_hash(hash_int(0, waypoints), &stages->of_world, &world->state);
    hash = hash_bits(hash, stages_abilities(stages, world));
    for (int i = 0; i < stages->watched.count; i++)
        hash = hash_bits(hash, progress_of(stages, &world->entities[stages->watched.items[i]]));
    for (int i = world->first_spare; i < world->capacity; i++) {
        const Entity *spawned = &world->entities[i];
        if (spawned->alive && stages->of_types[spawned->type].count)
            hash = hash_bits(hash, progress_of(stages, spawned));
    }
    return hash;
}

/* How far a target counts as being. A guard must be beaten, so it seems nearer. A logic gate or an
 * open door only follows the entities that it names, and there is nothing to do at it. */
static double remoteness_of(const ProgressStages *stages, const World *world,
                            const Entity *entity) {
    double distance = box_distance(body_box(&entity->body), world->entities[0].body.position);
    if (stages->is_guard[entity->handle.index] && entity_takes_hits(world, entity))
        return distance / 4;
    const EntityType *type = entity_type(world, entity);
    bool only_follows = stages->names_another[entity->handle.index] &&
                        entity->body.kind == BODY_NONE && !type->touch && !type->hit;
    return only_follows ? distance + MAX_COORDINATE : distance;
}

/* Inserts a target in order of remoteness, keeping only the first MOST_TARGETS. */
static void add_target(Arena *arena, Boxes *targets, double *remoteness, Box box, double own) {
    int at = targets->count;
    if (at < MOST_TARGETS) (void)LIST_PUSH(arena, targets);
    for (; at > 0 && remoteness[at - 1] > own; at--) {
        if (at == MOST_TARGETS) continue;
        targets->items[at] = targets->items[at - 1];
        remoteness[at] = remoteness[at - 1];
    }
    if (at == MOST_TARGETS) return;
    targets->items[at] = box;
    remoteness[at] = own;
}

static void find_targets_and_doors(ProgressStages *stages, const World *world,
                                   ProgressStage *stage) {
    double remoteness[MOST_TARGETS] = {0};
    for (int i = 0; i < stages->watched.count; i++) {
        const Entity *entity = &world->entities[stages->watched.items[i]];
        bool is_untouched = progress_of(stages, entity) ==
                            progress_of(stages, &world->as_placed[stages->watched.items[i]]);
        stages->has_changed[stages->watched.items[i]] |= !is_untouched;
        if (!entity->alive) continue;
        Box box = body_box(&entity->body);
        if (entity->body.kind == BODY_PLATFORM && !entity->body.one_way)
            *LIST_PUSH(&stages->arena, &stage->doors) = box;
        if (is_untouched || entity_takes_hits(world, entity))
            add_target(&stages->arena, &stage->targets, remoteness, box,
                       remoteness_of(stages, world, entity));
    }
}

int stages_find(ProgressStages *stages, const World *world, int waypoints, int from) {
    int *number = hash_map_at(&stages->index_of, stages_progress(stages, world, waypoints));
    if (*number) return *number - 1;
    ProgressStage stage = {.depth = from < 0 ? 0 : stages->list.items[from].depth + 1,
                           .waypoints = waypoints};
    find_targets_and_doors(stages, world, &stage);
    *LIST_PUSH(&stages->arena, &stages->list) = stage;
    return (*number = stages->list.count) - 1;
}

int stages_hurt_guard(const ProgressStages *stages, const World *world) {
    for (int i = 0; i < stages->watched.count; i++) {
        int index = stages->watched.items[i];
        const Entity *entity = &world->entities[index];
        if (stages->is_guard[index] && entity->alive && entity->health > 0 &&
            entity->health < world->as_placed[index].health)
            return index;
    }
    return 0;
}

int stages_pass_waypoint(const ProgressStages *stages, const World *world, int passed) {
    if (passed == stages->waypoints.count) return passed;
    const Waypoint *next = &stages->waypoints.items[passed];
    const Body *body = &world->entities[0].body;
    return passed + (box_meets(next->area, body_box(body)) &&
                     (body->contacts.grounded || !next->is_on_floor));
}
