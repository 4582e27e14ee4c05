/* The authoritative server. It runs the same world_tick as offline play. It reads no clock, so
 * the caller gives the time:
 *
 *     for (;;) {
 *         server_update(server, now, most_ticks);
 *         link_wait(link, server_time_to_spare(server, now));
 *     }
 *
 *   server.c          who is connected
 *   match.c           the levels, each tick's input, and the recording
 *   broadcast.c       what is sent to each client
 *   ghosts.c          checks the hits that clients claim
 *   lag_tolerance.c   when a client's own account of a shot is accepted
 *   pose_history.c    where characters were, to judge touches by what a lagging player saw */
#pragma once

#include "online/protocol/net_snapshot.h"
#include "online/protocol/net_snapshot_header.h"
#include "online/protocol/reliable_events.h"
#include "online/server/ghosts.h"
#include "online/server/pose_history.h"
#include "online/transport/link.h"
#include "replay/recorder.h"
#include "sim/journey/journey.h"

/* Counts of one player's network trouble and hit claims, which are logged when the player
 * leaves. */
typedef struct PeerStats {
    int late_inputs;  /* ticks that were run without this player's input */
    int early_inputs; /* messages whose input was too far in the future, and was dropped */
    int disputes; /* times that the client's predicted position began to differ from the server's */
    int bad_messages;
    int verdicts[VERDICT_COUNT];
} PeerStats;

typedef enum {
    PEER_ABSENT,
    PEER_CONNECTED,
    PEER_LOADING, /* has a slot, and has been sent the level handshake */
    PEER_PLAYING,
} PeerState;

/* One connected client. It lasts from level to level. */
typedef struct Peer {
    PeerState state;
    int slot;
    double connected_at, received_at;
    /* How many more messages it may send at once; refills at MAX_MESSAGES_PER_SECOND. */
    double allowance;
    PeerStats stats;
} Peer;

/* A client's input that is waiting for its tick. */
typedef struct PendingInput {
    int until; /* the input's tick plus 1, so that a zeroed entry matches no tick */
    Input input;
    bool has_position;
    Vec2 position; /* where the client predicts its player to be after this tick */
    int lag;       /* how many ticks in the past the client was showing other characters */
} PendingInput;

enum { MOST_WAITING_CLAIMS = 256 };

/* What the server keeps for one player slot. It is cleared for each level. */
typedef struct ClientSlot {
    Peer *peer; /* NULL until the client has accepted this level's handshake */
    PendingInput pending[TICK_RING];
    int inputs_until, last_input_tick;
    int lag, seen_tick; /* how far behind, and at which tick, the client shows other characters */
    bool has_begun, is_disputing;
    double late_share; /* the fraction of recent ticks that were run without its input */
    int late_until;    /* up to this tick, snapshots tell the client that it is too late */
    Claim claims[MOST_WAITING_CLAIMS];
    int claim_count, claims_until;

    NetSnapshotHeader header;                        /* being filled in for the next snapshot */
    unsigned char reliable_bytes[MAX_MESSAGE_BYTES]; /* the next message of reliable events */
    int reliable_size, names_known;
    /* A ring buffer of what the client was sent, to make deltas from. */
    NetSnapshot sent[KEPT_SNAPSHOTS];
    int snapshot_tick; /* of the newest snapshot that the client has acknowledged */
    int next_entity; /* where the next snapshot starts, if the last had no room for every change */
} ClientSlot;

typedef struct ServerSetup {
    const Game *game;
    const Tuning *tuning;
    Link *link;

    FILE *recording; /* may be NULL; the caller closes it */
    const Tuning *default_tuning;

    /* Reports who joins and leaves; may be NULL. */
    void (*log_line)(void *context, const char *text);
    /* Called once the players have reached a save point; may be NULL. */
    void (*saved)(void *context, const World *world);
    void *context;

    RoomSource rooms; /* may be left out if no level has a passage or a neighbour */
} ServerSetup;

typedef struct Server {
    ServerSetup setup;
    Tuning tuning;
    Peer peers[MAX_PEERS];
    double now;
    int ticks; /* over all levels */
    Recorder recorder;
    const char *event_names[MOST_EVENT_NAMES];
    int name_count;
    Problems problems; /* of rooms that it has loaded; after an error it runs no more ticks */

    /* The rest belongs to the current level. */
    Level *level;
    World *world;
    int round;
    double began_at;
    int finished_tick;
    const char *next_level; /* NULL until the level is complete; then its exit's `next`, or "" */
    Schema schema;
    NetSnapshot latest;
    Ghosts ghosts;
    PoseHistory poses;
    ClientSlot client_slots[MAX_PLAYERS];
} Server;

/* ---- server.c ---- */

/* Makes a server with no level. Call server_start_level before server_update. */
Server *server_new(ServerSetup setup);

/* Disconnects every client with this reason, ends the recording, and frees the server. The
 * caller still has to close the link. */
void server_free(Server *server, DisconnectReason why);

/* Receives the clients' messages, runs the ticks that are due, up to `most_ticks`, and sends the
 * results. */
void server_update(Server *server, double now, int most_ticks);

/* The seconds until the next tick is due. Negative if the server is behind. */
double server_time_to_spare(const Server *server, double now);

/* Handles one event from the link. server_update calls this, and tests may call it directly. */
void server_handle_event(Server *server, LinkEvent event);

/* ---- match.c ---- */

/* Starts `level` with the players who are connected, and takes ownership of it. `name` is what
 * the recording calls the level. Returns false, and goes on with the current level, if `level`
 * is NULL or cannot be played. */
bool server_start_level(Server *server, Level *level, const char *name, double now,
                        Problems *problems);

/* The same, but from a saved game's state, and not from what the last level carried over. */
bool server_start_from(Server *server, Level *level, const LastingState *lasting, const char *name,
                       double now, Problems *problems);

/* Whether the level was completed long enough ago for the next one to start. */
bool server_is_level_over(const Server *server);
