/* What the server tells each client: a snapshot every few ticks, and with it the news. */
#include <string.h>

#include "online/serving.h"

/* What is this far from a player is out of its sight, and this is faster than it can come closer.
 */
static const double SIGHT = 420, APPROACH_SPEED = 400;

static bool is_near(const Server *server, int slot, Box area, double seconds) {
    return box_distance(area, server->world->entities[slot].body.position) <=
           SIGHT + APPROACH_SPEED * seconds;
}

/* ---- News ---- */

static void send_news(Server *server, Station *station) {
    Writer message = {station->news, sizeof station->news, station->news_size};
    if (message.size)
        link_send(server->setup.link, server_peer_of(server, station->guest), &message, true);
    station->news_size = 0;
}

static void add_news(Server *server, Station *station, const News *news) {
    Writer item = WRITER(64);
    news_write(&item, news);
    if (station->news_size + item.size > (int)sizeof station->news) send_news(server, station);
    Writer message = {station->news, sizeof station->news, station->news_size};
    if (message.size == 0) {
        put_count(&message, MESSAGE_NEWS);
        put_count(&message, (uint64_t)server->round);
    }
    put_all(&message, &item);
    station->news_size = message.size;
}

static bool is_shown_to(const Server *server, int slot, const Projectile *shot,
                        const ShotKind *kind) {
    if (shot->id.owner.index == slot) return kind->network == CLIENT_SIDED;
    bool is_harmless = shot->team && shot->team == server->world->entities[slot].team;
    if (is_harmless && !kind->important && shot->id.number % kind->show_every != 0) return false;
    return is_near(server, slot,
                   box_grow(flight_bounds(&shot->flight, 0, shot->end_time), kind->splash),
                   shot->end_time);
}

static void notice_launch(void *context, const Projectile *shot, Vec2 direction) {
    Server *server = context;
    const ShotKind *kind = shot_kind_at(&server->tuning, shot->kind);
    if (shot_kind_authority(kind) == SERVER_SIDED) return;
    int nth = shot->is_ghost ? ghosts_add(&server->ghosts, shot, direction) : 0;
    News news = {NEWS_LAUNCH,
                 shot->launch_tick,
                 shot->id.owner.index,
                 shot->kind,
                 shot->team,
                 .location = shot->flight.origin,
                 .direction = direction};
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        if (!server->stations[slot].guest || !is_shown_to(server, slot, shot, kind)) continue;
        news.number = slot == news.owner ? nth : kind->important ? shot->id.number : 0;
        add_news(server, &server->stations[slot], &news);
    }
}

/* A shooter has stopped its own ghosts already. */
static void notice_end(void *context, const Projectile *shot, Vec2 location, bool is_stopped) {
    Server *server = context;
    const ShotKind *kind = shot_kind_at(&server->tuning, shot->kind);
    if (!kind->important && shot_kind_authority(kind) != SERVER_SIDED) return;
    News news = {NEWS_STOP,
                 server->world->state.tick,
                 shot->id.owner.index,
                 shot->kind,
                 .number = shot->id.number,
                 .location = location,
                 .is_stopped = is_stopped};
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (server->stations[slot].guest && !(shot->is_ghost && slot == news.owner) &&
            is_near(server, slot, box_around(location, vec(kind->splash, kind->splash)),
                    kind->lifetime))
            add_news(server, &server->stations[slot], &news);
}

static void notice_cancel(void *context, const Entity *owner) {
    Server *server = context;
    News news = {NEWS_CANCEL, server->world->state.tick, owner->handle.index, .team = owner->team};
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        if (server->stations[slot].guest) add_news(server, &server->stations[slot], &news);
}

void broadcast_watch_shots(Server *server) {
    server->world->projectiles.watcher =
        (ShotWatcher){notice_launch, NULL, notice_end, notice_cancel, server};
}

/* ---- Events ---- */

/* -1 if there are too many names. */
static int number_of(Server *server, const char *name) {
    for (int i = 0; i < server->name_count; i++)
        if (strcmp(server->event_names[i], name) == 0) return i;
    if (server->name_count == MOST_EVENT_NAMES) return -1;
    server->event_names[server->name_count] = name;
    return server->name_count++;
}

static void gather_names(const Server *server, int known, Bulletin *bulletin) {
    bulletin->first_name = known;
    bulletin->name_count = (int)clamp(server->name_count - known, 0, MOST_NEW_NAMES);
    for (int i = 0; i < bulletin->name_count; i++)
        snprintf(bulletin->names[i], EVENT_NAME_BYTES, "%s", server->event_names[known + i]);
}

/* The minor events are those of shots, which each client makes for itself. */
static void gather_events(Server *server) {
    const World *world = server->world;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        int name = event->is_minor ? -1 : number_of(server, event->name);
        for (int slot = 0; slot < MAX_PLAYERS && name >= 0; slot++) {
            Bulletin *bulletin = &server->stations[slot].bulletin;
            if (server->stations[slot].guest && bulletin->event_count < MOST_TOLD_EVENTS &&
                is_near(server, slot, (Box){event->position, event->position}, 0))
                bulletin->events[bulletin->event_count++] =
                    (ToldEvent){name, event->tick, event->source.index};
        }
    }
}

/* A snapshot may be lost or overtaken, so its events go in the next ones too. */
enum { EVENT_REPEATS = 2 };

static void begin_next_bulletin(Bulletin *bulletin, int oldest_tick) {
    Bulletin next = {0};
    for (int i = greater_int(0, bulletin->event_count - MOST_TOLD_EVENTS / 2);
         i < bulletin->event_count; i++)
        if (bulletin->events[i].tick >= oldest_tick)
            next.events[next.event_count++] = bulletin->events[i];
    *bulletin = next;
}

/* ---- Snapshots ---- */

static void gather_steered(const Server *server, int slot, Bulletin *bulletin) {
    const Projectiles *list = &server->world->projectiles;
    Clock clock = world_clock(server->world);
    for (const Projectile *shot = list->items;
         shot < list->items + list->count && bulletin->steered_count < MOST_STEERED; shot++) {
        if (shot_kind_authority(shot_kind_at(&server->tuning, shot->kind)) != SERVER_SIDED)
            continue;
        double time = projectile_time_at(shot, clock.tick, clock_dt(clock));
        Vec2 position = flight_position(&shot->flight, time);
        if (is_near(server, slot, (Box){position, position}, 0))
            bulletin->steered[bulletin->steered_count++] = (Steered){
                shot->id.owner.index, shot->id.number, shot->kind,
                shot->launch_tick,    position,        flight_velocity(&shot->flight, time)};
    }
}

static void fill_bulletin(const Server *server, int slot, Station *station) {
    const World *world = server->world;
    const Constraints *links = &world->physics.links;
    Bulletin *bulletin = &station->bulletin;
    bulletin->round = server->round;
    bulletin->tick = world->state.tick;
    bulletin->is_complete = world->state.complete;
    bulletin->is_client_late = world->state.tick < station->late_until;
    bulletin->inputs_until = station->inputs_until;
    bulletin->claims_until = station->claims_until;
    bulletin->input = world->state.inputs[slot];
    for (int i = 0; i < links->joint_count && bulletin->joint_count < MOST_OWN_JOINTS; i++)
        if (links->joints[i].body == slot || links->joints[i].other == slot)
            bulletin->joints[bulletin->joint_count++] = links->joints[i];
    gather_names(server, station->names_known, bulletin);
    gather_steered(server, slot, bulletin);
}

static void send_snapshot(Server *server, int slot) {
    const World *world = server->world;
    Station *station = &server->stations[slot];
    Bulletin *bulletin = &station->bulletin;
    Tableau *sent = &station->sent[tableau_place(world, world->state.tick)];
    const Tableau *heard = &station->sent[tableau_place(world, station->heard_tick)];
    tableau_assign(
        sent, heard->tick == station->heard_tick && heard != sent ? heard : &(Tableau){0}, world);
    bulletin->base_tick = sent->tick;
    sent->tick = world->state.tick;
    fill_bulletin(server, slot, station);

    Writer message = WRITER(MAX_MESSAGE_BYTES);
    bulletin_write_heading(&message, bulletin);
    tableau_write_own(&message, &server->schema, sent, &server->latest, slot);
    Writer without_lists = message;
    bulletin_write_lists(&message, bulletin);
    if (message.is_full) {
        message = without_lists;
        bulletin_write_lists(&message, &(Bulletin){0});
    }
    tableau_write_others(&message, &server->schema, sent, &server->latest, slot, &station->turn);
    link_send(server->setup.link, server_peer_of(server, station->guest), &message, false);
    begin_next_bulletin(bulletin, world->state.tick - EVENT_REPEATS * snapshot_interval(world));
}

void broadcast(Server *server) {
    gather_events(server);
    if (server->world->state.tick % snapshot_interval(server->world) != 0) return;
    tableau_follow(&server->latest, server->world);
    for (int slot = 0; slot < MAX_PLAYERS; slot++) {
        if (!server->stations[slot].guest) continue;
        send_news(server, &server->stations[slot]);
        send_snapshot(server, slot);
    }
}
