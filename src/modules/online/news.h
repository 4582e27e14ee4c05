/* What crosses the wire once, and must arrive: a shot's launch, an important one's stop, and the
 * cancelling of all of one owner's shots. A message is a round and then any number of items. */
#pragma once

#include "online/protocol.h"

typedef enum { NEWS_LAUNCH, NEWS_STOP, NEWS_CANCEL, NEWS_KIND_COUNT } NewsKind;

typedef struct News {
    NewsKind kind;
    int tick;
    int owner, shot_kind, team;
    int number; /* of an important shot; or, for the owner of a shot, its `nth` */
    Vec2 location, direction;
    bool is_stopped; /* by a wall */
} News;

void news_write(Writer *writer, const News *news);
News news_read(Reader *reader, const World *world);
