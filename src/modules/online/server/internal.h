/* Functions that only the server's own files call. server.c calls match.c, and both call
 * broadcast.c. */
#pragma once

#include "online/server/server.h"

/* The number by which the link knows this peer. */
static inline int server_peer_index(const Server *server, const Peer *peer) {
    return (int)(peer - server->peers);
}

/* ---- match.c ---- */

/* Adds the peer's player to the world and the recording. */
void match_join(Server *server, Peer *peer);

/* Removes the peer's player, and clears its slot. */
void match_leave(Server *server, Peer *peer);

/* Stores a message's inputs and claims until their ticks are run. */
void match_take_inputs(Server *server, Peer *peer, const InputsMessage *message);

/* Judges the claims that are due, and runs one tick with each player's input. */
void match_tick(Server *server);

/* Frees the current level, its world, and all that the server kept about them. */
void match_close(Server *server);

/* ---- broadcast.c ---- */

/* Tells a client which level is being played, and which slot is its own. */
void send_level_handshake(Server *server, Peer *peer);

/* Has the world report launches and stops of shots, to be sent as reliable events. Call it once
 * for each level. */
void broadcast_watch_shots(Server *server);

/* Collects the last tick's events, and sends each client a snapshot if one is due. Call it after
 * each tick. */
void broadcast(Server *server);
