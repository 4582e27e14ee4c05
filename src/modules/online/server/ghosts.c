#include "online/server/ghosts.h"

#include <string.h>

const char *const VERDICT_NAMES[] = {"accepted", "too far off", "through a wall", "repeated",
                                     "too old",  "never fired", "another's",      "no such target"};

/* A client goes on showing a target that has gone until its next snapshot, which may be lost. */
static const double LINGER_SECONDS = 0.25;

/* Over RATE_SECONDS, a client may claim SPARE_FIRINGS more firings than its fire rate allows. */
static const double RATE_SECONDS = 2, SPARE_FIRINGS = 1.5;

enum { NEVER_IN_FLIGHT = INT32_MAX }; /* the number of a shot that only the client fired */

void ghosts_open(Ghosts *ghosts, World *world) {
    memset(ghosts, 0, sizeof *ghosts);
    ghosts->world = world;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        ghosts->rings[slot] = ARENA_NEW(&ghosts->arena, Ghost, MAX_GHOSTS);
    ghosts->scratch = targets_new(&ghosts->arena, world->capacity);
}

void ghosts_observe(Ghosts *ghosts) {
    TargetPoses *poses = &ghosts->history[ghosts->world->state.tick % COUNT_OF(ghosts->history)];
    ghosts->scratch.count = poses->count = 0;
    targets_record(&ghosts->scratch, ghosts->world);
    for (int i = 0; i < ghosts->scratch.count; i++)
        *LIST_PUSH(&ghosts->arena, poses) = ghosts->scratch.poses[i];
}

static Ghost *ghost_at(const Ghosts *ghosts, int slot, int index) {
    return &ghosts->rings[slot][index % MAX_GHOSTS];
}
static int oldest_ghost(const Ghosts *ghosts, int slot) {
    return greater_int(0, ghosts->counts[slot] - MAX_GHOSTS);
}

int ghosts_add(Ghosts *ghosts, const Projectile *shot, Vec2 direction) {
    int slot = shot->id.owner.index, count = ghosts->counts[slot]++;
    const Ghost *last = count ? ghost_at(ghosts, slot, count - 1) : NULL;
    int nth = last && last->shot.launch_tick == shot->launch_tick ? last->nth + 1 : 0;
    *ghost_at(ghosts, slot, count) = (Ghost){*shot, direction, nth};
    return nth;
}

/* ---- Which shot ---- */

static Ghost *find_ghost(const Ghosts *ghosts, const Claim *claim) {
    for (int i = ghosts->counts[claim->shooter] - 1; i >= oldest_ghost(ghosts, claim->shooter);
         i--) {
        Ghost *ghost = ghost_at(ghosts, claim->shooter, i);
        if (ghost->shot.launch_tick == claim->launch_tick && ghost->nth == claim->nth) return ghost;
    }
    return NULL;
}

/* Whether a shot that only the client fired respects the fire rate. It must come a whole
 * interval after the previous firing, and must not make the recent firings too many in all. */
static bool keeps_fire_rate(const Ghosts *ghosts, const Claim *claim, const ShotKind *kind) {
    Clock clock = world_clock(ghosts->world);
    double busy = kind->interval;
    for (int i = ghosts->counts[claim->shooter] - 1; i >= oldest_ghost(ghosts, claim->shooter);
         i--) {
        const Projectile *other = &ghost_at(ghosts, claim->shooter, i)->shot;
        const ShotKind *other_kind = shot_kind_at(&ghosts->world->tuning, other->kind);
        int since = claim->launch_tick - other->launch_tick;
        if (since == 0 ? other->kind != claim->kind
                       : since > 0 && since < clock_ticks(clock, other_kind->interval))
            return false;
        if (since != 0 && clock_within(clock, other->launch_tick, RATE_SECONDS))
            busy += other_kind->interval / other_kind->count;
    }
    return claim->nth < kind->count && busy <= RATE_SECONDS + SPARE_FIRINGS * kind->interval;
}

/* Makes a ghost for a shot that the server did not fire, if the lag tolerance allows that.
 * Otherwise returns NULL. */
static Ghost *accept_client_shot(Ghosts *ghosts, const Claim *claim) {
    World *world = ghosts->world;
    const Entity *player = &world->entities[claim->shooter];
    if (claim->kind >= world->tuning.kind_count || claim->launch_tick >= world->state.tick)
        return NULL;
    const ShotKind *kind = shot_kind_at(&world->tuning, claim->kind);
    if (shot_kind_authority(kind) != CLIENT_ORIGIN ||
        !lag_tolerance_allows_shot(&ghosts->tolerances[claim->shooter], world, claim) ||
        !keeps_fire_rate(ghosts, claim, kind))
        return NULL;
    Ghost *ghost = ghost_at(ghosts, claim->shooter, ghosts->counts[claim->shooter]++);
    *ghost = (Ghost){{.flight_tick = claim->launch_tick,
                      .kind = claim->kind,
                      .id = {player->handle, NEVER_IN_FLIGHT},
                      .team = player->team,
                      .launch_tick = claim->launch_tick},
                     claim->direction,
                     claim->nth};
    projectiles_aim(world, &ghost->shot, claim->origin, claim->direction);
    return ghost;
}

/* Moves a ghost onto the path that the client reports, if the lag tolerance allows that. A ghost
 * that has already hit something keeps its path. */
static void accept_client_aim(const Ghosts *ghosts, Ghost *ghost, const Claim *claim) {
    bool is_same = vec_length(vec_sub(claim->origin, ghost->shot.flight.origin)) < 0.1 &&
                   vec_length(vec_sub(claim->direction, ghost->direction)) < 0.001;
    if (is_same || ghost->struck_count ||
        shot_kind_at(&ghosts->world->tuning, ghost->shot.kind)->network != CLIENT_ORIGIN ||
        !lag_tolerance_allows_aim(&ghosts->tolerances[claim->shooter], ghosts->world, claim))
        return;
    ghost->direction = claim->direction;
    projectiles_aim(ghosts->world, &ghost->shot, claim->origin, claim->direction);
}

/* ---- Whether it hit ---- */

static const TargetPose *target_pose_at(const Ghosts *ghosts, Handle target, int tick) {
    const TargetPoses *poses = &ghosts->history[tick % COUNT_OF(ghosts->history)];
    for (int i = 0; i < poses->count; i++)
        if (poses->items[i].tick == tick && poses->items[i].target.generation == target.generation)
            return &poses->items[i];
    return NULL;
}

static const TargetPose *find_target(const Ghosts *ghosts, const Claim *claim) {
    int earliest =
        greater_int(0, claim->seen_tick - clock_ticks(world_clock(ghosts->world), LINGER_SECONDS));
    const TargetPose *seen = NULL;
    for (int tick = claim->seen_tick; tick >= earliest && !seen; tick--)
        seen = target_pose_at(ghosts, claim->target, tick);
    return seen;
}

/* Whether a solid entity, such as a shut door, blocks the flight. Only entities that have not
 * moved since the launch count, because a client sees moving platforms at a different time. */
static bool meets_shut_door(const Ghosts *ghosts, const Ghost *ghost, const Claim *claim,
                            const Flight *flight, double span) {
    const TargetPoses *poses = &ghosts->history[claim->tick % COUNT_OF(ghosts->history)];
    int launch = greater_int(ghost->shot.launch_tick + 1,
                             ghosts->world->state.tick - COUNT_OF(ghosts->history) + 1);
    for (int i = 0; i < poses->count; i++) {
        const TargetPose *door = &poses->items[i];
        if (!door->blocks || door->is_loose ||
            door->target.generation == claim->target.generation || !vec_is_zero(door->moved))
            continue;
        const TargetPose *then = target_pose_at(ghosts, door->target, launch);
        Corner corners[MAX_BODY_CORNERS];
        Solid solid = target_pose_solid(door, corners);
        if (then && vec_is_zero(vec_sub(then->position, door->position)) &&
            flight_meets_solid(flight, SKIN, &solid, span) < span)
            return true;
    }
    return false;
}

static bool is_too_old(const Ghosts *ghosts, const Claim *claim) {
    Clock clock = world_clock(ghosts->world);
    double oldest = lesser(claim->seen_tick, claim->launch_tick + claim->time * clock.rate);
    return clock.tick - oldest > HISTORY_SECONDS * clock.rate;
}

static bool is_repeated(const Ghost *ghost, const Claim *claim) {
    for (int i = 0; i < ghost->struck_count; i++)
        if (ghost->struck[i] == claim->target.generation) return true;
    return ghost->struck_count == MOST_STRUCK || (ghost->is_spent && !claim->is_burst);
}

/* Checks the claimed time of the hit. It cannot be after the flight's end or after the claim's
 * own tick, and splash damage must come at the flight's end. */
static Verdict judge_time(const Ghosts *ghosts, const Ghost *ghost, const Claim *claim) {
    const Projectile *shot = &ghost->shot;
    const ShotKind *kind = shot_kind_at(&ghosts->world->tuning, shot->kind);
    double elapsed = projectile_time_at(shot, claim->tick, clock_dt(world_clock(ghosts->world)));
    double beyond =
        (claim->time - shot->end_time) * vec_length(flight_velocity(&shot->flight, shot->end_time));
    if (claim->time < 0 || claim->time > elapsed + SKIN) return CLAIM_TOO_FAR;
    if (beyond > CLAIM_TOLERANCE) return shot->ends_on_level ? CLAIM_THROUGH_WALL : CLAIM_TOO_FAR;
    return claim->is_burst && (kind->splash == 0 || beyond < -CLAIM_TOLERANCE) ? CLAIM_TOO_FAR
                                                                               : CLAIM_ACCEPTED;
}

static Verdict judge_place(const Ghosts *ghosts, const Ghost *ghost, const Claim *claim,
                           const TargetPose *seen, ClaimedHit *hit) {
    const Projectile *shot = &ghost->shot;
    const ShotKind *kind = shot_kind_at(&ghosts->world->tuning, shot->kind);
    double time = claim->is_burst ? shot->end_time : lesser(claim->time, shot->end_time);
    Vec2 point = flight_position(&shot->flight, time),
         nearest = box_nearest(box_grow(seen->reach, -SKIN), point);
    if (box_distance(seen->reach, point) >
        CLAIM_TOLERANCE + (claim->is_burst ? kind->splash : shot_kind_reach(kind)))
        return CLAIM_TOO_FAR;
    /* The tolerance must not reach through a thin wall. */
    if (!flight_is_clear(&ghosts->world->physics.scene, point, nearest) ||
        meets_shut_door(ghosts, ghost, claim, &shot->flight, time) ||
        meets_shut_door(ghosts, ghost, claim, &(Flight){point, vec_sub(nearest, point)}, 1))
        return CLAIM_THROUGH_WALL;
    Vec2 way = claim->is_burst ? vec_sub(box_centre(target_pose_box(seen)), point)
                               : flight_velocity(&shot->flight, time);
    *hit = (ClaimedHit){shot->id.number, shot->kind, seen->target.index,
                        claim->is_burst ? nearest : point, vec_unit(way)};
    return CLAIM_ACCEPTED;
}

static void note_hit(const Ghosts *ghosts, Ghost *ghost, const Claim *claim,
                     const TargetPose *seen) {
    int pierce = shot_kind_at(&ghosts->world->tuning, ghost->shot.kind)->pierce;
    ghost->struck[ghost->struck_count++] = claim->target.generation;
    ghost->is_spent = claim->is_burst || seen->blocks || ghost->struck_count > pierce;
    if (ghost->is_spent && !claim->is_burst)
        ghost->shot.end_time = lesser(ghost->shot.end_time, claim->time);
}

Verdict ghosts_judge(Ghosts *ghosts, int claimant, const Claim *claim, ClaimedHit *hit) {
    if (claim->shooter != claimant) return CLAIM_ANOTHERS;
    if (is_too_old(ghosts, claim)) return CLAIM_TOO_OLD;
    if (claim->tick > ghosts->world->state.tick) return CLAIM_NEVER_FIRED;
    Ghost *ghost = find_ghost(ghosts, claim);
    if (!ghost) ghost = accept_client_shot(ghosts, claim);
    if (!ghost) return CLAIM_NEVER_FIRED;
    if (!world_entity(ghosts->world, ghost->shot.id.owner))
        return CLAIM_ANOTHERS; /* it was fired by an earlier player in the same slot */
    if (is_repeated(ghost, claim)) return CLAIM_REPEATED;
    accept_client_aim(ghosts, ghost, claim);
    Verdict verdict = judge_time(ghosts, ghost, claim);
    if (verdict != CLAIM_ACCEPTED) return verdict;

    const TargetPose *seen = claim->seen_tick <= claim->tick ? find_target(ghosts, claim) : NULL;
    if (!seen || !(seen->blocks || shot_may_hurt(&ghost->shot, seen))) return CLAIM_NO_TARGET;
    verdict = judge_place(ghosts, ghost, claim, seen, hit);
    if (verdict == CLAIM_ACCEPTED) note_hit(ghosts, ghost, claim, seen);
    return verdict;
}
