/* Private to the server's three files. */
#pragma once

#include "online/server.h"

static inline int server_peer_of(const Server *server, const Guest *guest) {
    return (int)(guest - server->guests);
}

/* ---- server.c ---- */

void server_send_terms(Server *server, Guest *guest);

/* ---- match.c ---- */

void match_join(Server *server, Guest *guest);
void match_leave(Server *server, Guest *guest);
void match_take_inputs(Server *server, Guest *guest, const InputsMessage *message);
void match_tick(Server *server);
void match_close(Server *server);

/* ---- broadcast.c ---- */

/* Has the world report its shots. */
void broadcast_watch_shots(Server *server);

/* Call after each tick. */
void broadcast(Server *server);
