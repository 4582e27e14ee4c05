#include "online/protocol/reliable_events.h"

enum { DIRECTIONS = 1 << 14 }; /* angles fit in two bytes, and are right to 0.1 px after 500 px */

/* The kind of event and the kind of shot share one number, which for most games fits in a byte. */
void reliable_event_write(Writer *writer, const ReliableEvent *event) {
    put_count(writer, (uint64_t)event->shot_kind * RELIABLE_KIND_COUNT + event->kind);
    put_count(writer, (uint64_t)event->number);
    put_count(writer, (uint64_t)event->tick);
    put_count(writer, (uint64_t)event->owner);
    put_point(writer, event->location);
    if (event->kind == RELIABLE_STOP) {
        put_count(writer, event->is_stopped);
        return;
    }
    put_int(writer, event->team);
    if (event->kind == RELIABLE_CANCEL) return;
    put_count(writer, (uint64_t)llround(maths_atan2(event->direction.y, event->direction.x) /
                                        (2 * PI) * DIRECTIONS) %
                          DIRECTIONS);
}

ReliableEvent reliable_event_read(Reader *reader, const World *world) {
    int start = take_count(reader, MAX_SHOT_KINDS * RELIABLE_KIND_COUNT - 1);
    ReliableEvent event = {(ReliableEventKind)(start % RELIABLE_KIND_COUNT),
                           .shot_kind = start / RELIABLE_KIND_COUNT};
    event.number = take_count(reader, MAX_TICKS);
    if (!reader_require(reader, event.shot_kind < world->tuning.kind_count)) return event;
    event.tick = take_count(reader, MAX_TICKS);
    event.owner = take_count(reader, world->capacity - 1);
    event.location = take_point(reader);
    if (event.kind == RELIABLE_STOP) {
        event.is_stopped = take_count(reader, 1);
        return event;
    }
    event.team = (int)take_int(reader, INT32_MAX);
    if (event.kind == RELIABLE_CANCEL) return event;
    event.direction = vec_rotation(2 * PI * take_count(reader, DIRECTIONS - 1) / DIRECTIONS);
    reader_require(reader, shot_kind_authority(shot_kind_at(&world->tuning, event.shot_kind)) !=
                               SERVER_SIDED);
    return event;
}
