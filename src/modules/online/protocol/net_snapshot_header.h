/* Everything in a snapshot message but the entities: timing, acknowledgements, events, joints
 * and server-sided shots.
 *
 * The message has five parts: the header's fixed fields, the client's own player, the lasting
 * state, the header's lists, and the other entities. In that order, long lists can never crowd out
 * the player. */
#pragma once

#include "online/protocol/protocol.h"

enum { MOST_NET_EVENTS = 40, MOST_SERVER_SHOTS = 20, MOST_OWN_JOINTS = 4 };
enum { FULL_NET_STRENGTH = 100 };

/* Events are sent by number. The name for each number is repeated in every snapshot until the
 * client acknowledges it. */
enum { MOST_EVENT_NAMES = 127, MOST_NEW_NAMES = 12, EVENT_NAME_BYTES = 32 };

/* An event from world_emit: the number of its name, its tick, and its source's entity index. */
typedef struct NetEvent {
    int name, tick, source;
    int strength; /* from 0 to FULL_NET_STRENGTH */
} NetEvent;

/* A server-sided shot, such as a homing one. A client cannot work out its path, so each snapshot
 * says where it is. */
typedef struct ServerShot {
    int owner, number, kind, launch_tick;
    Vec2 position, velocity;
} ServerShot;

typedef struct NetSnapshotHeader {
    int round, tick;
    /* The earlier snapshot that this one is a delta from, or 0 for a full snapshot. */
    int base_tick;
    bool is_complete;

    /* For client/clock_sync.h: the server's level time when a client's message arrived, minus
     * the message's `stamp`, in milliseconds. It is the largest such value since the last
     * snapshot. */
    bool has_offset;
    int64_t offset;

    /* Much of the client's recent input came too late to be used, or a hit was too old to count. */
    bool is_client_late;

    int inputs_until, claims_until; /* the server has all inputs and claims before these */
    Input input; /* what the server used for the client's player in the last tick */

    int first_name, name_count;
    char names[MOST_NEW_NAMES][EVENT_NAME_BYTES];
    int joint_count, event_count, server_shot_count;
    Joint joints[MOST_OWN_JOINTS]; /* those attached to the client's player */
    NetEvent events[MOST_NET_EVENTS];
    ServerShot server_shots[MOST_SERVER_SHOTS];
} NetSnapshotHeader;

/* Writes MESSAGE_SNAPSHOT and the fixed fields. */
void net_snapshot_header_write(Writer *writer, const NetSnapshotHeader *header);

/* Writes the new event names, the joints, the events and the server-sided shots. */
void net_snapshot_header_write_lists(Writer *writer, const NetSnapshotHeader *header);

/* Reads the fixed fields. The caller has already taken the message's kind. */
void net_snapshot_header_read(Reader *reader, NetSnapshotHeader *header, const World *world);

/* Reads the lists, into a header whose fixed fields have been read. */
void net_snapshot_header_read_lists(Reader *reader, NetSnapshotHeader *header, const World *world);
