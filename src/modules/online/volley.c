/* The shots in a client's view. Each is launched there once, and then flies by its formula.
 *
 * Its own leave at once, or when the server says. Its allies' leave when the view shows them
 * firing. Those that can hurt it are where they will be when its input arrives, so that a dodge
 * that looks good is good. Shots that the server steers are only drawn. */
#include "online/mirror.h"

/* In place of a tick, in news that the prediction made and whose shot has a serial number already.
 */
enum { OWN_LAUNCH = -1 };

static ShotId id_of(const Mirror *mirror, int owner, int number) {
    return (ShotId){{owner, mirror->prediction->entities[owner].handle.generation}, number};
}

/* NULL if the list is full. */
static Projectile *launch(Mirror *mirror, const News *news) {
    Projectiles *list = &mirror->view->projectiles;
    Entity owner = {id_of(mirror, news->owner, 0).owner, .team = news->team,
                    .shots_fired = news->number};
    bool is_launched =
        projectiles_launch(mirror->view, &owner, news->shot_kind, news->location, news->direction);
    return is_launched ? &list->items[list->count - 1] : NULL;
}

static void remove_steered(Mirror *mirror) {
    mirror->view->projectiles.count -= mirror->steered_count;
    mirror->steered_count = 0;
}

/* Without any effect. */
static void remove_shot(Mirror *mirror, ShotId id) {
    remove_steered(mirror);
    Projectiles *list = &mirror->view->projectiles;
    Projectile *shot = projectiles_find(mirror->view, id);
    if (!shot) return;
    *shot = list->items[--list->count];
    projectiles_recount(mirror->view);
}

/* ---- The client's own ---- */

static OwnShot *own_shot(Mirror *mirror, int serial) {
    return &mirror->own_shots[serial % MAX_GHOSTS];
}
static int oldest_own(const Mirror *mirror) {
    return greater_int(0, mirror->own_shot_count - MAX_GHOSTS);
}

/* Returns its serial number. */
static int add_own(Mirror *mirror, OwnShot shot) {
    *own_shot(mirror, mirror->own_shot_count) = shot;
    return mirror->own_shot_count++;
}

/* If it was fired before the correction too, it goes on from the same age along the corrected path.
 */
static bool refire(Mirror *mirror, const Projectile *shot, int nth, Vec2 direction) {
    for (int serial = mirror->own_shot_count - 1; serial >= oldest_own(mirror); serial--) {
        OwnShot *own = own_shot(mirror, serial);
        if (!own->is_undone || own->launch_tick != shot->launch_tick || own->nth != nth) continue;
        *own = (OwnShot){shot->launch_tick, nth, shot->id.number, direction};
        Projectile *shown = projectiles_find(mirror->view, id_of(mirror, mirror->slot, serial));
        if (shown && shown->kind == shot->kind) {
            shown->flight = shot->flight;
            shown->end_time = shot->end_time;
            shown->ends_on_level = shot->ends_on_level;
        }
        return true;
    }
    return false;
}

static void notice_launch(void *context, const Projectile *shot, Vec2 direction) {
    Mirror *mirror = context;
    if (!shot->is_ghost || shot->id.owner.index != mirror->slot) return;
    if (shot->launch_tick != mirror->launch_tick) mirror->launch_count = 0;
    mirror->launch_tick = shot->launch_tick;
    int nth = mirror->launch_count++;
    if (shot_kind_at(&mirror->view->tuning, shot->kind)->network != CLIENT_ORIGIN ||
        refire(mirror, shot, nth, direction))
        return;
    int serial = add_own(mirror, (OwnShot){shot->launch_tick, nth, shot->id.number, direction});
    *LIST_PUSH(&mirror->arena, &mirror->due_news) =
        (News){NEWS_LAUNCH, OWN_LAUNCH, mirror->slot,        shot->kind,
               shot->team,  serial,     shot->flight.origin, direction};
}

void volley_undo(Mirror *mirror) {
    const World *world = mirror->prediction;
    remove_steered(mirror);
    mirror->launch_count = 0;
    for (int serial = oldest_own(mirror); serial < mirror->own_shot_count; serial++) {
        OwnShot *own = own_shot(mirror, serial);
        own->is_undone =
            own->number >= 0 && (own->launch_tick >= world->state.tick ||
                                 own->number >= world->entities[mirror->slot].shots_fired);
    }
}

void volley_settle(Mirror *mirror) {
    for (int serial = oldest_own(mirror); serial < mirror->own_shot_count; serial++) {
        OwnShot *own = own_shot(mirror, serial);
        if (!own->is_undone) continue;
        *own = (OwnShot){.number = -1};
        remove_shot(mirror, id_of(mirror, mirror->slot, serial));
    }
    projectiles_recount(mirror->view);
}

static void notice_strike(void *context, const Projectile *shot, Impact impact) {
    Mirror *mirror = context;
    const World *view = mirror->view;
    if (shot->id.owner.index != mirror->slot || mirror->claims.count == MOST_DUE) return;
    const OwnShot *own = own_shot(mirror, shot->id.number);
    bool is_remote =
        mirror_is_remote(mirror, impact.target.index, &view->entities[impact.target.index]);
    int seen_tick =
        is_remote ? mirror->seen_tick - (view->state.tick - impact.tick) : impact.tick + 1;
    *LIST_PUSH(&mirror->arena, &mirror->claims) = (Claim){mirror->slot,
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
    mirror->tallies->claims++;
}

void volley_watch(Mirror *mirror) {
    mirror->prediction->projectiles.watcher =
        (ShotWatcher){.launched = notice_launch, .context = mirror};
    mirror->view->projectiles.watcher = (ShotWatcher){.struck = notice_strike, .context = mirror};
}

/* ---- News ---- */

static bool is_hostile(const Mirror *mirror, const News *news) {
    return !news->team || news->team != mirror->view->entities[mirror->slot].team;
}

static void launch_told(Mirror *mirror, News news) {
    World *view = mirror->view;
    const ShotKind *kind = shot_kind_at(&view->tuning, news.shot_kind);
    bool is_own = news.owner == mirror->slot;
    if (news.tick == OWN_LAUNCH && own_shot(mirror, news.number)->number < 0)
        return; /* taken back */
    if (is_own && news.tick != OWN_LAUNCH)
        news.number = add_own(mirror, (OwnShot){news.tick, news.number, -1, news.direction});
    Projectile *shot = launch(mirror, &news);
    if (!shot || is_own) return;
    shot->is_ghost = kind->important; /* it waits to be told where it stopped */
    if (!is_hostile(mirror, &news) || kind->detect == DETECT_HITSCAN) return;
    /* One that is over already is shown for its last tick. */
    int life = (int)(shot->end_time * world_clock(view).rate);
    shot->launch_tick = shot->flight_tick -= (int)clamp(view->state.tick - news.tick, 0, life);
    projectiles_refresh(view, shot);
}

/* A shot that the view has ended by itself, at a wall, is not ended again. */
static void stop_told(Mirror *mirror, const News *news) {
    const ShotKind *kind = shot_kind_at(&mirror->view->tuning, news->shot_kind);
    ShotId id = id_of(mirror, news->owner, news->number);
    if (shot_kind_authority(kind) != SERVER_SIDED) {
        if (!projectiles_find(mirror->view, id)) return;
        remove_shot(mirror, id);
    }
    Vec2 from = body_centre(&mirror->view->entities[news->owner].body);
    projectiles_show_end(mirror->view, kind, id.owner, from, news->location, news->is_stopped);
}

/* The client's own player is ahead of the server, and keeps what it has fired since. */
static void cancel_told(Mirror *mirror, const News *news) {
    Projectiles *list = &mirror->view->projectiles;
    for (int i = list->count - 1; i >= 0; i--) {
        const Projectile *shot = &list->items[i];
        if (shot->id.owner.index == news->owner &&
            (news->owner != mirror->slot || shot->launch_tick <= news->tick))
            list->items[i] = list->items[--list->count];
    }
    projectiles_recount(mirror->view);
}

static void take_news(Mirror *mirror) {
    int kept = 0;
    for (int i = 0; i < mirror->due_news.count; i++) {
        const News *news = &mirror->due_news.items[i];
        bool is_urgent =
            news->kind != NEWS_STOP && (news->owner == mirror->slot || is_hostile(mirror, news));
        if (!is_urgent && news->tick >= mirror->seen_tick) mirror->due_news.items[kept++] = *news;
        else if (news->kind == NEWS_LAUNCH) launch_told(mirror, *news);
        else if (news->kind == NEWS_CANCEL) cancel_told(mirror, news);
        else stop_told(mirror, news);
    }
    mirror->due_news.count = kept;
}

/* ---- Steered shots ---- */

static const Steered *find_steered(const Bulletin *bulletin, const Steered *shot) {
    for (const Steered *each = bulletin->steered;
         each < bulletin->steered + bulletin->steered_count; each++)
        if (each->owner == shot->owner && each->number == shot->number) return each;
    return NULL;
}

/* Each is a straight flight through where it is at the tick that is being shown. */
static void add_steered(Mirror *mirror, Between between) {
    Projectiles *list = &mirror->view->projectiles;
    Clock clock = world_clock(mirror->view);
    const Bulletin *from = mirror_bulletin(mirror, between.from),
                   *to = mirror_bulletin(mirror, between.to);
    for (const Steered *shot = to->steered;
         shot < to->steered + to->steered_count && list->count < list->capacity; shot++) {
        if (shot->launch_tick >= mirror->seen_tick) continue;
        const Steered *before = from != to ? find_steered(from, shot) : NULL;
        Vec2 velocity = before ? vec_scale(vec_sub(shot->position, before->position),
                                           (double)clock.rate / (to->tick - from->tick))
                               : shot->velocity;
        Vec2 origin = vec_along(shot->position, velocity,
                                (mirror->seen_tick - 1 - to->tick) * clock_dt(clock));
        list->items[list->count++] =
            (Projectile){{origin, velocity},
                         clock.tick,
                         shot->kind,
                         INFINITY,
                         id_of(mirror, shot->owner, -1),
                         .launch_tick = shot->launch_tick + (clock.tick + 1 - mirror->seen_tick)};
        mirror->steered_count++;
    }
}

void volley_advance(Mirror *mirror, Between between) {
    remove_steered(mirror);
    take_news(mirror);
    projectiles_advance(mirror->view);
    add_steered(mirror, between);
}
