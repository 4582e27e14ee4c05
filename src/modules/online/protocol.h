/* Online play. docs/network.md is the manual.
 *
 * The server:
 *   listener.c, gate.c   the handshake, and the slowing of wrong guesses
 *   server.c             who is connected
 *   match.c              the tick, and its recording
 *   ghosts.c, leeway.c   hits that clients claim
 *   pose_history.c       where a lagging player saw the characters that it touches
 *   broadcast.c          snapshots and news
 *
 * A client:
 *   connector.c          the handshake
 *   client.c, pace.c     the connection, and when to tick
 *   quality.c            whether it is good enough to play on
 *   validate.c           the rules that a server's entities must keep
 *   prediction.c         its own player, ahead of the server
 *   view.c               what is shown: the others, behind the server
 *   volley.c             the shots in that view, and their claims
 *   mirror.c, echoes.c   those three together, with no effect played twice
 *
 * Both:
 *   link.c, wire.c       ENet, and values as bytes
 *   handshake.c          the packets that agree on keys
 *   join_code.c          the code, and the keys that come from it
 *   cipher.c             the encryption of each datagram
 *   terms.c              the level and the tuning that the two must share
 *   tableau.c, delta.c   a rounded copy of the world, and the difference of two
 *   bulletin.c, news.c   the server's messages
 *
 * This file has the messages. Each begins with its kind. */
#pragma once

#include "core/byte_codec.h"
#include "sim/world.h"

/* The handshake compares versions, before any of these messages is sent. */
enum { PROTOCOL_VERSION = 2, USUAL_PORT = 7450 };

typedef enum {
    MESSAGE_FAREWELL, /* server: why it is hanging up */
    MESSAGE_TERMS,    /* server: a level begins; see terms.h */
    MESSAGE_INPUTS,   /* client, after each tick; the first accepts the terms */
    MESSAGE_SNAPSHOT, /* server, unreliable; see bulletin.h and tableau.h */
    MESSAGE_NEWS,     /* server, reliable; see news.h */
    MESSAGE_KIND_COUNT,
} MessageKind;

typedef enum {
    FAREWELL_CLOSED,
    FAREWELL_FULL,
    FAREWELL_FINISHED, /* the last level has been won */
    FAREWELL_FLOOD,
    FAREWELL_SILENT,
} Farewell;

/* A peer that has not been heard for this long is gone. */
#define SILENCE_SECONDS 4.0

/* The most that each step of getting in may take. It covers the longest wait after wrong guesses at
 * the code, and loading a level. */
#define ADMISSION_SECONDS 16.0

/* How far back the server remembers where targets were, and how far ahead it takes input. */
#define HISTORY_SECONDS 1.0
enum { TICK_RING = 512 }; /* holds twice that, at the highest tick rate */

/* Messages of one level carry its round, so that a late one does no harm in the next. */
enum { ROUND_COUNT = 128 };

/* In ticks: about 20 a second. */
static inline int snapshot_interval(const World *world) {
    return clock_ticks(world_clock(world), 0.05);
}

/* "My shot met that target." */
typedef struct Claim {
    /* Not by the shot's number, which a wrong prediction would pass on to another shot. */
    int shooter, launch_tick, nth; /* of that player's in that tick */
    Handle target;
    double time;   /* along the shot's flight */
    int tick;      /* the client's, just afterwards */
    int seen_tick; /* at which it was showing the target */
    bool is_burst;

    /* The shot as that client fired it. */
    int kind;
    Vec2 origin, direction;
} Claim;

enum { MOST_INPUTS = 64, MOST_CLAIMS = 12 };

/* Inputs and claims are repeated until a snapshot says that they have come. */
typedef struct InputsMessage {
    int round;
    int stamp;      /* milliseconds on the client's clock */
    int heard_tick; /* of its newest snapshot; 0 for none */
    int name_count; /* of events, that it knows */
    int first_tick, input_count;
    Input inputs[MOST_INPUTS];
    Vec2 position; /* where it expects the last of them to leave its player */
    int first_claim, claim_count;
    Claim claims[MOST_CLAIMS];
    int lags[MOST_INPUTS]; /* for each input: how many ticks in the past others were shown */
} InputsMessage;

void put_input(Writer *writer, Input input);
Input take_input(Reader *reader, const Game *game);

/* The readers are given what follows the kind. */
void inputs_write(Writer *writer, const InputsMessage *message);
bool inputs_read(Reader *reader, InputsMessage *message, const Game *game);
