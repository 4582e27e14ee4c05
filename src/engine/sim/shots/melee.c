#include "sim/shots/melee.h"

#include "sim/queries.h"

static const char *const PHASE_NAMES[] = {"none", "wind_up", "strike", "recover", NULL};

const Field MELEE_FIELDS[] = {
    {FIELD_AS("phase", Melee, timer.phase), .choices = PHASE_NAMES, .flags = FIELD_ATTACK},
    {FIELD_AS("since", Melee, timer.since)},
    {FIELD(Melee, kind), .flags = FIELD_IDENTITY},
    {FIELD(Melee, side)},
    {FIELD(Melee, aim)},
    {FIELD(Melee, queued_kind), .flags = FIELD_IDENTITY | FIELD_UNSEEN},
    {FIELD(Melee, queued_aim), .flags = FIELD_UNSEEN},
    {FIELD(Melee, hit_count), .flags = FIELD_UNSEEN},
    {FIELD_ARRAY(Melee, hits), .flags = FIELD_IDENTITY | FIELD_UNSEEN},
    {0},
};

/* NULL if it is no swing, as after a change of tuning. */
static const ShotKind *kind_at(const World *world, int number) {
    if (number < 1 || number > world->tuning.kind_count) return NULL;
    const ShotKind *kind = shot_kind_at(&world->tuning, number - 1);
    return kind->detect == DETECT_SWING ? kind : NULL;
}

/* 0 if no swing has this name. */
static int number_of(const World *world, const char *name) {
    int number = tuning_kind_named(&world->tuning, name) + 1;
    return kind_at(world, number) ? number : 0;
}

static double phase_seconds(const ShotKind *kind, int phase, Clock clock) {
    switch (phase) {
    case MELEE_WIND_UP: return kind->wind_up;
    case MELEE_STRIKE: return greater(kind->active_time, clock_dt(clock));
    case MELEE_RECOVER: return kind->recovery;
    default: return kind->combo_time;
    }
}

static void begin(Melee *melee, const World *world, const Entity *owner, int kind, int aim) {
    *melee = (Melee){{MELEE_WIND_UP, world->state.tick}, kind, owner->side, aim};
}

bool melee_start(Melee *melee, const World *world, const Entity *owner, const char *name, int aim) {
    const ShotKind *last = kind_at(world, melee->kind);
    int kind = aim ? number_of(world, text_format("%s_%s", name, aim < 0 ? "up" : "down").text) : 0;
    if (!kind) aim = 0;
    if (!kind && last && !melee->aim) kind = number_of(world, last->next);
    if (!kind) kind = number_of(world, name);
    if (!kind) return false;
    if (melee->timer.phase == MELEE_NONE) {
        begin(melee, world, owner, kind, aim);
    } else {
        melee->queued_kind = kind;
        melee->queued_aim = aim;
    }
    return true;
}

Box melee_box(const Melee *melee, const World *world, const Entity *owner) {
    const ShotKind *kind = kind_at(world, melee->kind);
    Vec2 centre = body_centre(&owner->body), half = vec_scale(owner->body.size, 0.5);
    if (!kind) return (Box){centre, centre};
    /* It begins at the owner's middle, so that it hits what is already touching. */
    Vec2 along = melee->aim ? vec(0, melee->aim * (half.y + kind->reach))
                            : vec(melee->side * (half.x + kind->reach), 0);
    Vec2 across = melee->aim ? vec(kind->width / 2, 0) : vec(0, kind->width / 2);
    return box_swept(box_around(centre, across), along);
}

static bool has_hit(const Melee *melee, const Entity *target) {
    for (int i = 0; i < lesser_int(melee->hit_count, MAX_SWING_TARGETS); i++)
        if (melee->hits[i] == target->handle.generation) return true;
    return false;
}

/* Whether a door, a block or a lift is in the way. */
static bool is_shielded(const World *world, const Entity *owner, const Entity *target) {
    Vec2 from = body_centre(&owner->body);
    RayHit hit;
    return world_raycast(world, from, box_nearest(body_box(&target->body), from), &hit) &&
           hit.entity && hit.entity != target && hit.entity->body.kind == BODY_PLATFORM &&
           !hit.entity->body.one_way && hit.fraction < 1 - 1e-3;
}

static bool is_target(const World *world, const Entity *owner, const Entity *target, Box box) {
    if (target == owner || !target->alive || target->doomed ||
        (target->team && target->team == owner->team) ||
        !(entity_takes_hits(world, target) || target->body.kind == BODY_LOOSE))
        return false;
    Corner corners[MAX_BODY_CORNERS];
    Solid solid = body_solid(&target->body, corners);
    return solid_overlaps(&solid, box) && entity_can_reach(world, owner, target) &&
           !is_shielded(world, owner, target);
}

static bool meets_hazard(World *world, const Entity *owner, Box box) {
    CollisionWorld *scene = &world->physics.scene;
    Vec2 centre = body_centre(&owner->body);
    collision_query(scene, box);
    for (int i = 0; i < scene->near_count; i++) {
        const Solid *solid = scene->near[i];
        if (solid->kind != SOLID_HAZARD || !solid_overlaps(solid, box)) continue;
        Vec2 above = vec_sub(box_nearest(solid->bounds, centre), vec(0, 0.5));
        return flight_is_clear(scene, centre, above);
    }
    return false;
}

/* Returns whether it met something to bounce off. */
static bool strike(Melee *melee, World *world, Entity *owner, const ShotKind *kind) {
    Box box = melee_box(melee, world, owner);
    bool is_first = melee->hit_count == 0;
    for (int i = 0; i < world->awake_count; i++) {
        Entity *target = world->awake[i];
        if (melee->hit_count < 0 || melee->hit_count >= MAX_SWING_TARGETS ||
            !is_target(world, owner, target, box) || has_hit(melee, target))
            continue;
        melee->hits[melee->hit_count++] = target->handle.generation;
        world_emit(world, "struck", target);
        hit_apply(world, &(Hit){.shot.owner = owner->handle,
                                .target = target->handle,
                                .point = box_nearest(body_box(&target->body), box_centre(box)),
                                .direction = melee->aim ? vec(0, melee->aim) : vec(melee->side, 0),
                                .damage = kind->damage,
                                .knockback = kind->knockback,
                                .impulse = kind->impulse});
    }
    if (melee->hit_count == 0 && melee->aim > 0 && meets_hazard(world, owner, box)) {
        melee->hits[melee->hit_count++] = 0; /* no entity's generation */
        world_emit(world, "struck", owner);
    }
    return is_first && melee->hit_count > 0 && melee->aim > 0;
}

static void advance(Melee *melee, World *world, const Entity *owner) {
    Clock clock = world_clock(world);
    for (Timer *timer = &melee->timer; melee->kind;) {
        const ShotKind *kind = kind_at(world, melee->kind);
        if (kind && !clock_passed(clock, timer->since, phase_seconds(kind, timer->phase, clock)))
            return;
        if (!kind || timer->phase == MELEE_NONE) *melee = (Melee){0};
        else if (timer->phase != MELEE_RECOVER) timer_enter(timer, timer->phase + 1, clock);
        else if (!melee->queued_kind) timer_enter(timer, MELEE_NONE, clock);
        else begin(melee, world, owner, melee->queued_kind, melee->queued_aim);
        if (timer->phase == MELEE_STRIKE) world_emit(world, "swung", owner);
    }
}

double melee_step(Melee *melee, World *world, Entity *owner) {
    advance(melee, world, owner);
    const ShotKind *kind = kind_at(world, melee->kind);
    if (!kind || melee->timer.phase != MELEE_STRIKE) return 0;
    /* Online, a player hits the targets where they were on that player's screen. */
    int slot = owner->handle.index;
    SeenPoses real;
    if (slot < MAX_PLAYERS) seen_poses_apply(world, slot, &real);
    bool bounces = strike(melee, world, owner, kind);
    if (slot < MAX_PLAYERS) seen_poses_undo(world, slot, &real);
    return bounces ? kind->bounce_height : 0;
}

void melee_draw(const Melee *melee, const World *world, const Entity *owner, DrawItem *sprite,
                DrawList *list) {
    const ShotKind *kind = kind_at(world, melee->kind);
    int phase = melee->timer.phase;
    if (!kind || phase == MELEE_NONE) return;
    const char *name = world->tuning.kinds[melee->kind - 1].name;
    sprite->preferred_clip = draw_keep(list, text_format("%s_%s", name, PHASE_NAMES[phase]).text);
    sprite->seconds = draw_seconds_since(world, list->blend, melee->timer.since);
    sprite->duration = phase_seconds(kind, phase, world_clock(world));
    sprite->mirrored = melee->side < 0;
    if (phase != MELEE_STRIKE) return;
    Vec2 lag = vec_sub(draw_position(owner, list->blend), owner->body.position);
    draw_add(list, (DrawItem){.layer = sprite->layer + 1,
                              .position = vec_add(box_centre(melee_box(melee, world, owner)), lag),
                              .sheet = world->game->shot_sheet,
                              .clip = *kind->sprite ? kind->sprite : name,
                              .seconds = sprite->seconds,
                              .duration = sprite->duration,
                              .mirrored = sprite->mirrored,
                              .centred = true});
}
