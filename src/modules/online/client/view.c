/* The world that is drawn: interpolation, and the smoothing of corrections. See client_world.h. */
#include <string.h>

#include "online/client/client_world.h"

static const double SMOOTHING_HALF_LIFE = 0.05; /* s */
static const double TELEPORT_SPEED =
    1500; /* px/s; a character that went faster is not drawn on its way */
enum { SPARE_SNAPSHOTS = 2, SLACK_TICKS = 3, TICKS_BETWEEN_SKIPS = 20 };

/* Other characters are shown far enough in the past that, if one snapshot is lost, there is
 * still a later one to interpolate towards. */
void view_advance_seen_tick(ClientWorld *client_world) {
    int tick = client_world->prediction->state.tick + 1,
        interval = net_snapshot_interval(client_world->view), age = 0;
    for (int i = 0; i < lesser_int(client_world->age_count, KEPT_AGES); i++)
        age = greater_int(age, client_world->ages[i]);
    int wanted = client_world->age_count ? tick - age - SPARE_SNAPSHOTS * interval
                                         : client_world->snapshot_tick - interval;
    int behind = wanted - client_world->seen_tick;
    if (behind > 4 * SLACK_TICKS) client_world->seen_tick = wanted;
    else if (behind > SLACK_TICKS && tick % TICKS_BETWEEN_SKIPS == 0) client_world->seen_tick += 2;
    else if (behind > 0 || tick % 2) client_world->seen_tick++;
    client_world->seen_tick = lesser_int(client_world->seen_tick, client_world->snapshot_tick);
}

static Interpolation find_interpolation(const ClientWorld *client_world, int tick) {
    const NetSnapshot *from = NULL, *to = client_world_latest(client_world);
    for (const NetSnapshot *each = client_world->snapshots;
         each < client_world->snapshots + KEPT_SNAPSHOTS; each++) {
        if (each->tick >= tick && each->tick && each->tick < to->tick) to = each;
        if (each->tick < tick && each->tick && (!from || each->tick > from->tick)) from = each;
    }
    if (!from) return (Interpolation){to, to, 1};
    return (Interpolation){from, to, (double)(tick - from->tick) / (to->tick - from->tick)};
}

static const Entity *interpolated_entity(const ClientWorld *client_world,
                                         Interpolation interpolation, int index) {
    return net_snapshot_entity(interpolation.part < 1 ? interpolation.from : interpolation.to,
                               client_world->view, index);
}

static Vec2 interpolated_position(const ClientWorld *client_world, Interpolation interpolation,
                                  int index) {
    const World *view = client_world->view;
    const Entity *from = net_snapshot_entity(interpolation.from, view, index),
                 *to = net_snapshot_entity(interpolation.to, view, index);
    Vec2 way = vec_sub(to->body.position, from->body.position);
    double seconds =
        (interpolation.to->tick - interpolation.from->tick) * clock_dt(world_clock(view));
    bool is_smooth = from->alive && to->alive && from->handle.generation == to->handle.generation &&
                     vec_length(way) <= TELEPORT_SPEED * seconds;
    return is_smooth ? vec_along(from->body.position, way, interpolation.part)
                     : interpolated_entity(client_world, interpolation, index)->body.position;
}

/* How far an entity moved in one tick, or zero if it went so far that it must have teleported. */
static Vec2 move_in_tick(const World *world, Vec2 from, Vec2 to) {
    Vec2 moved = vec_sub(to, from);
    return vec_length(moved) <= TELEPORT_SPEED * clock_dt(world_clock(world)) ? moved : vec(0, 0);
}

void view_give_seen_poses(ClientWorld *client_world, int seen_tick) {
    World *world = client_world->prediction;
    Interpolation now = find_interpolation(client_world, seen_tick),
                  before = find_interpolation(client_world, seen_tick - 1);
    for (int i = 0; i < world->awake_count; i++) {
        const Entity *entity = world->awake[i];
        int index = (int)(entity - world->entities);
        if (!entity->alive || !entity_type(world, entity)->touch ||
            !client_world_is_remote(client_world, index, entity) ||
            interpolated_entity(client_world, now, index)->handle.generation !=
                entity->handle.generation)
            continue;
        SeenPose pose = {index, interpolated_position(client_world, now, index)};
        pose.moved =
            move_in_tick(world, interpolated_position(client_world, before, index), pose.position);
        if (seen_pose_matters(world, &world->entities[client_world->slot], &pose))
            world_command(world, (Command){COMMAND_SEEN, client_world->slot, .seen = &pose});
    }
}

/* How far to shift another player so that they stay on the platform that they stand on.
 * Platforms are predicted ahead in time, while other players are shown in the past. */
static Vec2 rider_offset(const ClientWorld *client_world, Interpolation interpolation,
                         const Entity *player) {
    int ground = player->body.contacts.ground;
    if (!player->alive || ground == NO_BODY) return vec(0, 0);
    Vec2 shown = vec_add(client_world->prediction->entities[ground].body.position,
                         client_world->smoothing_offsets[ground]);
    return vec_sub(shown, interpolated_position(client_world, interpolation, ground));
}

/* Copies an entity into the view. It is marked as posed, so that no shot in the view calls its
 * `hit`, even while its zone is asleep. */
static void show(World *view, int index, Entity *entity) {
    entity->body.posed = true;
    world_pose(view, index, entity);
}

static void show_remote(ClientWorld *client_world, Interpolation interpolation, int index,
                        double kept) {
    World *view = client_world->view;
    Entity entity = *interpolated_entity(client_world, interpolation, index);
    entity.body.position = interpolated_position(client_world, interpolation, index);
    const Entity *before = &view->entities[index];
    if (index < MAX_PLAYERS) {
        Vec2 ride = rider_offset(client_world, interpolation, &entity),
             *eased = &client_world->rider_offsets[index];
        *eased = vec_along(ride, vec_sub(*eased, ride), kept);
        entity.body.position = vec_add(entity.body.position, *eased);
    }
    entity.body.moved =
        before->alive ? move_in_tick(view, before->body.position, entity.body.position) : vec(0, 0);
    entity.animator.since = lesser_int(
        view->state.tick, entity.animator.since + (view->state.tick + 1 - client_world->seen_tick));
    show(view, index, &entity);
}

static void show_predicted(ClientWorld *client_world, int index, double kept) {
    Entity entity = client_world->prediction->entities[index];
    Vec2 before = client_world->smoothing_offsets[index],
         *easing = &client_world->smoothing_offsets[index];
    *easing = vec_length(before) > SKIN ? vec_scale(before, kept) : vec(0, 0);
    entity.body.position = vec_add(entity.body.position, *easing);
    entity.body.moved = vec_add(entity.body.moved, vec_sub(*easing, before));
    show(client_world->view, index, &entity);
}

void view_add_event(ClientWorld *client_world, Event event, int seen_tick) {
    if (client_world->pending_events.count < MOST_PENDING)
        *LIST_PUSH(&client_world->arena, &client_world->pending_events) =
            (PendingEvent){event, seen_tick};
}

/* Emits the pending events whose time has come, each at the place where its source is now shown. */
static void show_events(ClientWorld *client_world) {
    int kept = 0;
    for (int i = 0; i < client_world->pending_events.count; i++) {
        PendingEvent due = client_world->pending_events.items[i];
        if (due.seen_tick > client_world->seen_tick)
            client_world->pending_events.items[kept++] = due;
        else
            world_emit_strength(client_world->view, due.event.name,
                                &client_world->view->entities[due.event.source.index],
                                due.event.strength);
    }
    client_world->pending_events.count = kept;
}

void view_update(ClientWorld *client_world) {
    World *view = client_world->view;
    const World *prediction = client_world->prediction;
    view->state = prediction->state;
    memcpy(view->lasting, prediction->lasting, view->game->lasting_size);
    view->state.tick--; /* the tick that is being run */
    view->event_count = 0;
    Interpolation interpolation = find_interpolation(client_world, client_world->seen_tick);
    double kept = maths_exp2(-clock_dt(world_clock(view)) / SMOOTHING_HALF_LIFE);
    for (int i = 0; i < view->capacity; i++) {
        if (!bitset_has(&prediction->changed, i) && !bitset_has(&view->changed, i) &&
            !interpolation.from->copies[i])
            continue;
        const Entity *past = net_snapshot_entity(interpolation.from, view, i);
        if (client_world_is_remote(client_world, i, past->alive ? past : &prediction->entities[i]))
            show_remote(client_world, interpolation, i, kept);
        else show_predicted(client_world, i, kept);
    }
    world_rebuild_collision(view);
    show_events(client_world);
    client_projectiles_advance(client_world, interpolation);
    view->state.tick++;
}
