/* The kinds of message, the constants that both sides share, and the one message that a client
 * sends. Every message begins with its MessageKind. The rest of this folder is:
 *
 *   level_handshake.h       the check that both sides have the same game, tuning and level
 *   net_snapshot.h          all the entities at one tick, sent as changes from an earlier tick
 *   net_snapshot_header.h   the rest of a snapshot message
 *   reliable_events.h       the launches and stops of shots
 *   delta.h                 the changes to one entity
 *   schema.h                the fields of each entity type
 *   validate.h              the rules that a received entity must keep */
#pragma once

#include "core/byte_codec.h"
#include "sim/world.h"

/* The handshake compares versions, before any of these messages is sent. */
enum { PROTOCOL_VERSION = 3, DEFAULT_PORT = 7450 };

typedef enum {
    MESSAGE_DISCONNECT,      /* server: a DisconnectReason */
    MESSAGE_LEVEL_HANDSHAKE, /* server: a level begins; see level_handshake.h */
    MESSAGE_INPUTS,   /* client: an InputsMessage; the first also accepts the level handshake */
    MESSAGE_SNAPSHOT, /* server, unreliable: see net_snapshot_header.h and net_snapshot.h */
    MESSAGE_RELIABLE_EVENTS, /* server, reliable: see reliable_events.h */
    MESSAGE_KIND_COUNT,
} MessageKind;

typedef enum {
    DISCONNECT_CLOSED,
    DISCONNECT_FULL,
    DISCONNECT_FINISHED, /* the last level has been won */
    DISCONNECT_FLOOD,
    DISCONNECT_TIMEOUT,
} DisconnectReason;

/* A peer that has sent nothing for this long is disconnected. */
#define SILENCE_SECONDS 4.0

/* The longest that each stage of joining may take. It allows for the longest block after wrong
 * guesses at the join code, and for loading a level. */
#define JOIN_TIMEOUT_SECONDS 16.0

/* How far back the server remembers where targets were, and how far ahead it takes input. */
#define HISTORY_SECONDS 1.0
/* The size of per-tick ring buffers: twice HISTORY_SECONDS at the highest tick rate. */
enum { TICK_RING = 512 };

/* Each level that the server starts gets the next round number, modulo this. Messages carry
 * their round, so that a late message from one level is ignored in the next. */
enum { ROUND_COUNT = 128 };

/* The ticks from one snapshot to the next, for about 20 snapshots a second. */
static inline int net_snapshot_interval(const World *world) {
    return clock_ticks(world_clock(world), 0.05);
}

/* A client's report that one of its shots hit a target. server/ghosts.h checks it. */
typedef struct Claim {
    /* Which shot: its player, its launch tick, and which of that player's shots in that tick it
     * was, from 0. The shot's own number is not used, because a wrong prediction can give that
     * number to another shot. */
    int shooter, launch_tick, nth;
    Handle target;
    double time;   /* seconds from the launch to the hit */
    int tick;      /* the client's tick just after the hit */
    int seen_tick; /* the tick at which the client was showing the target */
    bool is_burst; /* the hit was by splash damage */

    /* The shot as that client fired it. */
    int kind;
    Vec2 origin, direction;
} Claim;

enum { MOST_INPUTS = 64, MOST_CLAIMS = 12 };

/* What a client sends after each tick. It is unreliable, so inputs and claims are repeated until
 * a snapshot acknowledges them. */
typedef struct InputsMessage {
    int round;
    int stamp;         /* milliseconds on the client's clock */
    int snapshot_tick; /* of the newest snapshot that the client has; 0 for none */
    int name_count;    /* how many event names the client has received */
    int first_tick, input_count;
    Input inputs[MOST_INPUTS];
    Vec2 position; /* where the client predicts its player to be after the last input */
    int first_claim, claim_count;
    Claim claims[MOST_CLAIMS];
    int lags[MOST_INPUTS]; /* for each input: how many ticks in the past others were shown */
} InputsMessage;

/* Writes one tick's input. */
void put_input(Writer *writer, Input input);

/* Reads one tick's input. A button that the game does not have makes the reader bad. */
Input take_input(Reader *reader, const Game *game);

/* Writes the whole message, starting with MESSAGE_INPUTS. */
void inputs_write(Writer *writer, const InputsMessage *message);

/* Reads the message, whose kind the caller has already taken. Returns false if it is malformed. */
bool inputs_read(Reader *reader, InputsMessage *message, const Game *game);
