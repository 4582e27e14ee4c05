/* Events that are sent once and must arrive: the launch of a shot, the stop of an important or
 * server-sided shot, and the cancelling of all of one owner's shots. A message holds the round
 * number, and then any number of these events. */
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
    /* An important shot's number; or, when sent to the shot's owner, the `nth` of a Claim. */
    int number;
    Vec2 location, direction;
    bool is_stopped; /* for RELIABLE_STOP: a wall ended the shot */
} ReliableEvent;

/* Appends one event to a message. */
void reliable_event_write(Writer *writer, const ReliableEvent *event);

/* Reads one event. One that is impossible in this world marks the reader bad. */
ReliableEvent reliable_event_read(Reader *reader, const World *world);
