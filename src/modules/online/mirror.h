/* A client's copy of one level. It has two worlds.
 *
 * The prediction is ahead of the server. At each snapshot it is put back to that, and the input
 * since is played again. It runs the client's own player and what that can stand on, push or take;
 * other characters just coast, and are touched where the view showed them in that tick.
 *
 * The view is what is drawn, and is never ticked. It has the prediction's entities, with
 * corrections eased over, but other characters a little in the past, between two snapshots. Shots
 * fly in the view, so the hits that are claimed are those that the player saw. */
#pragma once

#include "online/bulletin.h"
#include "online/echoes.h"
#include "online/news.h"
#include "online/tableau.h"

/* What the client has counted, over all levels. */
typedef struct Tallies {
    int corrections; /* snapshots in which its player was not as predicted */
    int claims;
    int launches, launch_bytes; /* that it was sent */
} Tallies;

/* Bounds the work of one frame. A server can send states that keep every rule and are still very
 * slow to run, such as hundreds of crates in one spot. */
typedef struct Deadline {
    double (*real_time)(void); /* in seconds; NULL for no deadline */
    double at;
} Deadline;

static inline bool deadline_has_passed(const Deadline *deadline) {
    return deadline->real_time && deadline->real_time() > deadline->at;
}

typedef struct Step {
    Input input;
    int seen_tick; /* at which other characters were shown */
    int until;     /* its tick plus 1, if the hash is known */
    uint64_t hash; /* of the player, afterwards */
} Step;

/* A shot of the client's own. Its place in the ring is its number in the view. */
typedef struct OwnShot {
    int launch_tick, nth;
    int number; /* as its player counted; -1 for one that the server launched */
    Vec2 direction;
    bool is_undone;
} OwnShot;

/* An event that waits for the view to show its moment. */
typedef struct DueEvent {
    Event event;
    int seen_tick;
} DueEvent;

enum { KEPT_AGES = 40, MOST_DUE = 4096 };

typedef struct Mirror {
    Level *level;
    int slot, round;
    Tallies *tallies;
    const Deadline *deadline; /* once it has passed, ticks are skipped instead of run */
    Arena arena;
    Schema schema;

    /* What the server has said. */
    Tableau tableaux[KEPT_TABLEAUX], incoming;
    Bulletin bulletins[KEPT_TABLEAUX];
    int heard_tick;   /* of the newest; 0 before the first */
    bool was_refused; /* the last snapshot was malformed, or broke the rules of validate.h */
    char event_names[MOST_EVENT_NAMES][EVENT_NAME_BYTES];
    int name_count;

    World *prediction;
    bool has_begun;
    Bitset simulated;
    Step steps[TICK_RING];
    int events_until; /* the server's events of earlier ticks have been heard */
    Echoes echoes;

    World *view;
    Vec2 *easings;                  /* by entity: how far from the prediction it is shown */
    Vec2 rides[MAX_PLAYERS];        /* how far other players are moved along with their ground */
    int ages[KEPT_AGES], age_count; /* how far behind the prediction the latest snapshots came */
    int seen_tick;                  /* at which other characters are shown */
    LIST(DueEvent) due_events;
    LIST(News) due_news;

    OwnShot own_shots[MAX_GHOSTS];
    int own_shot_count;
    int launch_tick, launch_count; /* the prediction's latest */
    int steered_count;             /* at the end of the view's list, only to be drawn */
    LIST(Claim) claims;            /* that the server has not yet had */
    int first_claim;
} Mirror;

static inline const Tableau *mirror_latest(const Mirror *mirror) {
    return &mirror->tableaux[tableau_place(mirror->view, mirror->heard_tick)];
}

static inline const Bulletin *mirror_bulletin(const Mirror *mirror, const Tableau *tableau) {
    return &mirror->bulletins[tableau - mirror->tableaux];
}

/* Whether the client leaves this entity to the server, and shows it in the past. */
static inline bool mirror_is_remote(const Mirror *mirror, int index, const Entity *entity) {
    return index != mirror->slot && schema_is_remote(&mirror->schema, index, entity);
}

/* ---- mirror.c ---- */

/* Takes over the level. NULL after an error. */
Mirror *mirror_new(WorldSetup setup, Level *level, int slot, int round, Problems *problems);
void mirror_free(Mirror *mirror);

/* A message that makes no sense, or is out of date, is passed over. The first gives its bulletin,
 * or NULL. */
const Bulletin *mirror_hear_snapshot(Mirror *mirror, Reader *reader);
void mirror_hear_news(Mirror *mirror, Reader *reader);

/* Runs the prediction's next tick, and brings the view up to it. */
void mirror_tick(Mirror *mirror, Input input);

/* ---- prediction.c ---- */

/* Goes back to the latest snapshot, and on again to this tick. */
void prediction_rebuild(Mirror *mirror, int tick);
void prediction_tick(Mirror *mirror);

/* ---- view.c ---- */

/* The two snapshots round the tick that is being shown. With no later one, they are the same. */
typedef struct Between {
    const Tableau *from, *to;
    double part;
} Between;

/* Moves `seen_tick` on, for the tick that the prediction is about to run. */
void view_advance_seen_tick(Mirror *mirror);

/* Gives the prediction, for its next tick, the poses that nearby characters had at `seen_tick`. The
 * server does the same, so the two agree on stomps and touches. */
void view_give_seen_poses(Mirror *mirror, int seen_tick);

void view_update(Mirror *mirror);
void view_add_event(Mirror *mirror, Event event, int seen_tick);

/* ---- volley.c ---- */

void volley_watch(Mirror *mirror);

/* Call round a rebuilding of the prediction. Own shots that it does not fire again are taken back.
 */
void volley_undo(Mirror *mirror);
void volley_settle(Mirror *mirror);

/* Takes the view's shots through its tick, and claims the hits of the client's own. */
void volley_advance(Mirror *mirror, Between between);
