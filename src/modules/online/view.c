/* The world that is drawn. mirror.h tells the story. */
#include "online/mirror.h"

static const double EASING_HALF_LIFE = 0.05; /* s */
static const double TELEPORT_SPEED =
    1500; /* px/s; a character that went faster is not drawn on its way */
enum { SPARE_SNAPSHOTS = 2, SLACK_TICKS = 3, TICKS_BETWEEN_SKIPS = 20 };

/* Far enough back that one lost snapshot leaves another to move towards. */
void view_advance_seen_tick(Mirror *mirror) {
    int tick = mirror->prediction->state.tick + 1, interval = snapshot_interval(mirror->view),
        age = 0;
    for (int i = 0; i < lesser_int(mirror->age_count, KEPT_AGES); i++)
        age = greater_int(age, mirror->ages[i]);
    int wanted =
        mirror->age_count ? tick - age - SPARE_SNAPSHOTS * interval : mirror->heard_tick - interval;
    int behind = wanted - mirror->seen_tick;
    if (behind > 4 * SLACK_TICKS) mirror->seen_tick = wanted;
    else if (behind > SLACK_TICKS && tick % TICKS_BETWEEN_SKIPS == 0) mirror->seen_tick += 2;
    else if (behind > 0 || tick % 2) mirror->seen_tick++;
    mirror->seen_tick = lesser_int(mirror->seen_tick, mirror->heard_tick);
}

static Between find_between(const Mirror *mirror, int tick) {
    const Tableau *from = NULL, *to = mirror_latest(mirror);
    for (const Tableau *each = mirror->tableaux; each < mirror->tableaux + KEPT_TABLEAUX; each++) {
        if (each->tick >= tick && each->tick && each->tick < to->tick) to = each;
        if (each->tick < tick && each->tick && (!from || each->tick > from->tick)) from = each;
    }
    if (!from) return (Between){to, to, 1};
    return (Between){from, to, (double)(tick - from->tick) / (to->tick - from->tick)};
}

static const Entity *entity_between(const Mirror *mirror, Between between, int index) {
    return tableau_entity(between.part < 1 ? between.from : between.to, mirror->view, index);
}

static Vec2 position_between(const Mirror *mirror, Between between, int index) {
    const World *view = mirror->view;
    const Entity *from = tableau_entity(between.from, view, index),
                 *to = tableau_entity(between.to, view, index);
    Vec2 way = vec_sub(to->body.position, from->body.position);
    double seconds = (between.to->tick - between.from->tick) * clock_dt(world_clock(view));
    bool is_smooth = from->alive && to->alive && from->handle.generation == to->handle.generation &&
                     vec_length(way) <= TELEPORT_SPEED * seconds;
    return is_smooth ? vec_along(from->body.position, way, between.part)
                     : entity_between(mirror, between, index)->body.position;
}

/* No move at all, if it was a teleport. */
static Vec2 move_in_tick(const World *world, Vec2 from, Vec2 to) {
    Vec2 moved = vec_sub(to, from);
    return vec_length(moved) <= TELEPORT_SPEED * clock_dt(world_clock(world)) ? moved : vec(0, 0);
}

void view_give_seen_poses(Mirror *mirror, int seen_tick) {
    World *world = mirror->prediction;
    Between now = find_between(mirror, seen_tick), before = find_between(mirror, seen_tick - 1);
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        int index = (int)(entity - world->entities);
        if (!entity->alive || !entity_type(world, entity)->touch ||
            !mirror_is_remote(mirror, index, entity) ||
            entity_between(mirror, now, index)->handle.generation != entity->handle.generation)
            continue;
        SeenPose pose = {index, position_between(mirror, now, index)};
        pose.moved = move_in_tick(world, position_between(mirror, before, index), pose.position);
        if (seen_pose_matters(world, &world->entities[mirror->slot], &pose))
            world_command(world, (Command){COMMAND_SEEN, mirror->slot, .seen = &pose});
    }
}

/* Lifts are shown ahead of time and players behind it, so a rider is moved along with its ground.
 */
static Vec2 ride_of(const Mirror *mirror, Between between, const Entity *player) {
    int ground = player->body.contacts.ground;
    if (!player->alive || ground == NO_BODY) return vec(0, 0);
    Vec2 shown =
        vec_add(mirror->prediction->entities[ground].body.position, mirror->easings[ground]);
    return vec_sub(shown, position_between(mirror, between, ground));
}

/* As posed, so that no shot in the view runs the entity's `hit`, even while its zone sleeps. */
static void show(World *view, int index, Entity *entity) {
    entity->body.posed = true;
    world_pose(view, index, entity);
}

static void show_remote(Mirror *mirror, Between between, int index, double kept) {
    World *view = mirror->view;
    Entity entity = *entity_between(mirror, between, index);
    entity.body.position = position_between(mirror, between, index);
    const Entity *before = &view->entities[index];
    if (index < MAX_PLAYERS) {
        Vec2 ride = ride_of(mirror, between, &entity), *eased = &mirror->rides[index];
        *eased = vec_along(ride, vec_sub(*eased, ride), kept);
        entity.body.position = vec_add(entity.body.position, *eased);
    }
    entity.body.moved =
        before->alive ? move_in_tick(view, before->body.position, entity.body.position) : vec(0, 0);
    entity.animator.since = lesser_int(
        view->state.tick, entity.animator.since + (view->state.tick + 1 - mirror->seen_tick));
    show(view, index, &entity);
}

static void show_predicted(Mirror *mirror, int index, double kept) {
    Entity entity = mirror->prediction->entities[index];
    Vec2 before = mirror->easings[index], *easing = &mirror->easings[index];
    *easing = vec_length(before) > SKIN ? vec_scale(before, kept) : vec(0, 0);
    entity.body.position = vec_add(entity.body.position, *easing);
    entity.body.moved = vec_add(entity.body.moved, vec_sub(*easing, before));
    show(mirror->view, index, &entity);
}

void view_add_event(Mirror *mirror, Event event, int seen_tick) {
    if (mirror->due_events.count < MOST_DUE)
        *LIST_PUSH(&mirror->arena, &mirror->due_events) = (DueEvent){event, seen_tick};
}

/* Each happens now, wherever its source is shown. */
static void show_events(Mirror *mirror) {
    int kept = 0;
    for (int i = 0; i < mirror->due_events.count; i++) {
        DueEvent due = mirror->due_events.items[i];
        if (due.seen_tick > mirror->seen_tick) mirror->due_events.items[kept++] = due;
        else
            world_emit(mirror->view, due.event.name,
                       &mirror->view->entities[due.event.source.index]);
    }
    mirror->due_events.count = kept;
}

void view_update(Mirror *mirror) {
    World *view = mirror->view;
    const World *prediction = mirror->prediction;
    view->state = prediction->state;
    view->state.tick--; /* the tick that is being run */
    view->event_count = 0;
    Between between = find_between(mirror, mirror->seen_tick);
    double kept = maths_exp2(-clock_dt(world_clock(view)) / EASING_HALF_LIFE);
    for (int i = 0; i < view->capacity; i++) {
        if (!bitset_has(&prediction->changed, i) && !bitset_has(&view->changed, i) &&
            !between.from->copies[i])
            continue;
        const Entity *past = tableau_entity(between.from, view, i);
        if (mirror_is_remote(mirror, i, past->alive ? past : &prediction->entities[i]))
            show_remote(mirror, between, i, kept);
        else show_predicted(mirror, i, kept);
    }
    world_rebuild_collision(view);
    show_events(mirror);
    volley_advance(mirror, between);
    view->state.tick++;
}
