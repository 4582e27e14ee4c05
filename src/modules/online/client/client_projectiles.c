/* The shots in a client's view. Each is launched there once, and then flies by its formula.
 *
 * The local player's shots appear at once, or, if client-sided, when the server sends their
 * launch. Allies' shots appear when the view shows the ally firing. Hostile shots are moved
 * ahead to where they will be when this client's input reaches the server, so a dodge that looks
 * good is good. Server-sided shots are only drawn, from the snapshots. */
#include "online/client/client_world.h"

/* The `tick` of a launch event that came from the prediction and not from the server. Such an
 * event's `number` is already the shot's serial number. */
enum { OWN_LAUNCH = -1 };

static ShotId id_of(const ClientWorld *client_world, int owner, int number) {
    return (ShotId){{owner, client_world->prediction->entities[owner].handle.generation}, number};
}

/* Adds a launch event's shot to the view. Returns NULL if the view has no room for it. */
static Projectile *launch(ClientWorld *client_world, const ReliableEvent *event) {
    Projectiles *list = &client_world->view->projectiles;
    Entity owner = {id_of(client_world, event->owner, 0).owner, .team = event->team,
                    .shots_fired = event->number};
    bool is_launched = projectiles_launch(client_world->view, &owner, event->shot_kind,
                                          event->location, event->direction);
    return is_launched ? &list->items[list->count - 1] : NULL;
}

static void remove_server_shots(ClientWorld *client_world) {
    client_world->view->projectiles.count -= client_world->server_shot_count;
    client_world->server_shot_count = 0;
}

/* Removes a shot from the view, with no sound or particles. */
static void remove_shot(ClientWorld *client_world, ShotId id) {
    remove_server_shots(client_world);
    Projectiles *list = &client_world->view->projectiles;
    Projectile *shot = projectiles_find(client_world->view, id);
    if (!shot) return;
    *shot = list->items[--list->count];
    projectiles_recount(client_world->view);
}

/* ---- The local player's shots ---- */

static OwnShot *own_shot(ClientWorld *client_world, int serial) {
    return &client_world->own_shots[serial % MAX_GHOSTS];
}
static int oldest_own(const ClientWorld *client_world) {
    return greater_int(0, client_world->own_shot_count - MAX_GHOSTS);
}

/* Remembers a shot of the local player's, and returns its serial number. */
static int add_own(ClientWorld *client_world, OwnShot shot) {
    *own_shot(client_world, client_world->own_shot_count) = shot;
    return client_world->own_shot_count++;
}

/* Matches a shot that a replay has fired with one that the rollback undid, and returns whether
 * there was one. The shot in the view then keeps its age, and follows the corrected path. */
static bool refire(ClientWorld *client_world, const Projectile *shot, int nth, Vec2 direction) {
    for (int serial = client_world->own_shot_count - 1; serial >= oldest_own(client_world);
         serial--) {
        OwnShot *own = own_shot(client_world, serial);
        if (!own->is_undone || own->launch_tick != shot->launch_tick || own->nth != nth) continue;
        *own = (OwnShot){shot->launch_tick, nth, shot->id.number, direction};
        Projectile *shown =
            projectiles_find(client_world->view, id_of(client_world, client_world->slot, serial));
        if (shown && shown->kind == shot->kind) {
            shown->flight = shot->flight;
            shown->end_time = shot->end_time;
            shown->ends_on_level = shot->ends_on_level;
        }
        return true;
    }
    return false;
}

static void on_launch(void *context, const Projectile *shot, Vec2 direction) {
    ClientWorld *client_world = context;
    if (!shot->is_ghost || shot->id.owner.index != client_world->slot) return;
    if (shot->launch_tick != client_world->launch_tick) client_world->launch_count = 0;
    client_world->launch_tick = shot->launch_tick;
    int nth = client_world->launch_count++;
    if (shot_kind_at(&client_world->view->tuning, shot->kind)->network != CLIENT_ORIGIN ||
        refire(client_world, shot, nth, direction))
        return;
    int serial =
        add_own(client_world, (OwnShot){shot->launch_tick, nth, shot->id.number, direction});
    *LIST_PUSH(&client_world->arena, &client_world->pending_reliable) =
        (ReliableEvent){RELIABLE_LAUNCH, OWN_LAUNCH, client_world->slot,  shot->kind,
                        shot->team,      serial,     shot->flight.origin, direction};
}

void client_projectiles_begin_rollback(ClientWorld *client_world) {
    const World *world = client_world->prediction;
    remove_server_shots(client_world);
    client_world->launch_count = 0;
    for (int serial = oldest_own(client_world); serial < client_world->own_shot_count; serial++) {
        OwnShot *own = own_shot(client_world, serial);
        own->is_undone =
            own->number >= 0 && (own->launch_tick >= world->state.tick ||
                                 own->number >= world->entities[client_world->slot].shots_fired);
    }
}

void client_projectiles_end_rollback(ClientWorld *client_world) {
    for (int serial = oldest_own(client_world); serial < client_world->own_shot_count; serial++) {
        OwnShot *own = own_shot(client_world, serial);
        if (!own->is_undone) continue;
        *own = (OwnShot){.number = -1};
        remove_shot(client_world, id_of(client_world, client_world->slot, serial));
    }
    projectiles_recount(client_world->view);
}

static void on_hit(void *context, const Projectile *shot, Impact impact) {
    ClientWorld *client_world = context;
    const World *view = client_world->view;
    if (shot->id.owner.index != client_world->slot || client_world->claims.count == MOST_PENDING)
        return;
    const OwnShot *own = own_shot(client_world, shot->id.number);
    bool is_remote = client_world_is_remote(client_world, impact.target.index,
                                            &view->entities[impact.target.index]);
    int seen_tick =
        is_remote ? client_world->seen_tick - (view->state.tick - impact.tick) : impact.tick + 1;
    *LIST_PUSH(&client_world->arena, &client_world->claims) = (Claim){client_world->slot,
                                                                      own->launch_tick,
                                                                      own->nth,
                                                                      impact.target,
                                                                      impact.time,
                                                                      view->state.tick + 1,
                                                                      greater_int(0, seen_tick),
                                                                      impact.is_burst,
                                                                      shot->kind,
                                                                      shot->flight.origin,
                                                                      own->direction};
    client_world->stats->claims++;
}

void client_projectiles_watch(ClientWorld *client_world) {
    client_world->prediction->projectiles.watcher =
        (ShotWatcher){.launched = on_launch, .context = client_world};
    client_world->view->projectiles.watcher =
        (ShotWatcher){.struck = on_hit, .context = client_world};
}

/* ---- Reliable events ---- */

static bool is_hostile(const ClientWorld *client_world, const ReliableEvent *event) {
    return !event->team || event->team != client_world->view->entities[client_world->slot].team;
}

static void apply_launch(ClientWorld *client_world, ReliableEvent event) {
    World *view = client_world->view;
    const ShotKind *kind = shot_kind_at(&view->tuning, event.shot_kind);
    bool is_own = event.owner == client_world->slot;
    if (event.tick == OWN_LAUNCH && own_shot(client_world, event.number)->number < 0)
        return; /* a rollback has cancelled this shot */
    if (is_own && event.tick != OWN_LAUNCH)
        event.number =
            add_own(client_world, (OwnShot){event.tick, event.number, -1, event.direction});
    Projectile *shot = launch(client_world, &event);
    if (!shot || is_own) return;
    /* An important shot hits nothing here; the server says where it stops. */
    shot->is_ghost = kind->important;
    if (!is_hostile(client_world, &event) || kind->detect == DETECT_HITSCAN) return;
    /* Move a hostile shot ahead to the present. If its flight is over by now, show its last
     * tick. */
    int life = (int)(shot->end_time * world_clock(view).rate);
    shot->launch_tick = shot->flight_tick -= (int)clamp(view->state.tick - event.tick, 0, life);
    projectiles_refresh(view, shot);
}

/* Ends a shot where the server says. If the view has already ended it, at a wall for example,
 * the effect is not shown again. */
static void apply_stop(ClientWorld *client_world, const ReliableEvent *event) {
    const ShotKind *kind = shot_kind_at(&client_world->view->tuning, event->shot_kind);
    ShotId id = id_of(client_world, event->owner, event->number);
    if (shot_kind_authority(kind) != SERVER_SIDED) {
        if (!projectiles_find(client_world->view, id)) return;
        remove_shot(client_world, id);
    }
    Vec2 from = body_centre(&client_world->view->entities[event->owner].body);
    projectiles_show_end(client_world->view, kind, id.owner, from, event->location,
                         event->is_stopped);
}

/* Removes all of one owner's shots. The local player is ahead of the server, and so keeps the
 * shots that were fired after the cancellation's tick. */
static void apply_cancel(ClientWorld *client_world, const ReliableEvent *event) {
    Projectiles *list = &client_world->view->projectiles;
    for (int i = list->count - 1; i >= 0; i--) {
        const Projectile *shot = &list->items[i];
        if (shot->id.owner.index == event->owner &&
            (event->owner != client_world->slot || shot->launch_tick <= event->tick))
            list->items[i] = list->items[--list->count];
    }
    projectiles_recount(client_world->view);
}

static void apply_reliable_events(ClientWorld *client_world) {
    int kept = 0;
    for (int i = 0; i < client_world->pending_reliable.count; i++) {
        const ReliableEvent *event = &client_world->pending_reliable.items[i];
        bool is_urgent = event->kind != RELIABLE_STOP &&
                         (event->owner == client_world->slot || is_hostile(client_world, event));
        if (!is_urgent && event->tick >= client_world->seen_tick)
            client_world->pending_reliable.items[kept++] = *event;
        else if (event->kind == RELIABLE_LAUNCH) apply_launch(client_world, *event);
        else if (event->kind == RELIABLE_CANCEL) apply_cancel(client_world, event);
        else apply_stop(client_world, event);
    }
    client_world->pending_reliable.count = kept;
}

/* ---- Server-sided shots ---- */

static const ServerShot *find_server_shot(const NetSnapshotHeader *header, const ServerShot *shot) {
    for (const ServerShot *each = header->server_shots;
         each < header->server_shots + header->server_shot_count; each++)
        if (each->owner == shot->owner && each->number == shot->number) return each;
    return NULL;
}

/* Adds the server-sided shots to the view for this tick only, each as a straight flight through
 * its interpolated position. */
static void add_server_shots(ClientWorld *client_world, Interpolation interpolation) {
    Projectiles *list = &client_world->view->projectiles;
    Clock clock = world_clock(client_world->view);
    const NetSnapshotHeader *from = client_world_header(client_world, interpolation.from),
                            *to = client_world_header(client_world, interpolation.to);
    for (const ServerShot *shot = to->server_shots;
         shot < to->server_shots + to->server_shot_count && list->count < list->capacity; shot++) {
        if (shot->launch_tick >= client_world->seen_tick) continue;
        const ServerShot *before = from != to ? find_server_shot(from, shot) : NULL;
        Vec2 velocity = before ? vec_scale(vec_sub(shot->position, before->position),
                                           (double)clock.rate / (to->tick - from->tick))
                               : shot->velocity;
        Vec2 origin = vec_along(shot->position, velocity,
                                (client_world->seen_tick - 1 - to->tick) * clock_dt(clock));
        list->items[list->count++] = (Projectile){
            {origin, velocity},
            clock.tick,
            shot->kind,
            INFINITY,
            id_of(client_world, shot->owner, -1),
            .launch_tick = shot->launch_tick + (clock.tick + 1 - client_world->seen_tick)};
        client_world->server_shot_count++;
    }
}

void client_projectiles_advance(ClientWorld *client_world, Interpolation interpolation) {
    remove_server_shots(client_world);
    apply_reliable_events(client_world);
    projectiles_advance(client_world->view);
    add_server_shots(client_world, interpolation);
}
