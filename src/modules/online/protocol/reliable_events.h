/* Events that the server sends reliably: the launch of a shot, the end of a shot whose ShotKind is
 * `important` or `server_sided`, and the cancelling of all of one owner's shots. A message holds
 * the round number (see protocol.h), and then any number of these events. */
#pragma once

#include "online/protocol/protocol.h"

typedef enum {
    RELIABLE_LAUNCH,
    RELIABLE_STOP,
    RELIABLE_CANCEL,
    RELIABLE_KIND_COUNT
} ReliableEventKind;

typedef struct ReliableEvent {
    ReliableEventKind kind;
    int tick;
    int owner, shot_kind, team;
    /* An important shot's number. When sent to the shot's owner, it is instead which of that
     * owner's shots in its launch tick this was, like Claim.nth in protocol.h. */
    int number;
    Vec2 location, direction;
    bool is_stopped; /* for RELIABLE_STOP: a wall ended the shot */
} ReliableEvent;

/* Appends one event to a message. */
void reliable_event_write(Writer *writer, const ReliableEvent *event);

/* Reads one event. One that is impossible in this world marks the reader bad. */
ReliableEvent reliable_event_read(Reader *reader, const World *world);
