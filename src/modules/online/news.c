#include "online/news.h"

enum { DIRECTIONS = 1 << 14 }; /* two bytes; 0.1 px in 500 */

/* One byte says what it is and, for most games, the kind of shot too. */
void news_write(Writer *writer, const News *news) {
    put_count(writer, (uint64_t)news->shot_kind * NEWS_KIND_COUNT + news->kind);
    put_count(writer, (uint64_t)news->number);
    put_count(writer, (uint64_t)news->tick);
    put_count(writer, (uint64_t)news->owner);
    put_point(writer, news->location);
    if (news->kind == NEWS_STOP) {
        put_count(writer, news->is_stopped);
        return;
    }
    put_int(writer, news->team);
    if (news->kind == NEWS_CANCEL) return;
    put_count(writer, (uint64_t)llround(maths_atan2(news->direction.y, news->direction.x) /
                                        (2 * PI) * DIRECTIONS) %
                          DIRECTIONS);
}

News news_read(Reader *reader, const World *world) {
    int start = take_count(reader, MAX_SHOT_KINDS * NEWS_KIND_COUNT - 1);
    News news = {(NewsKind)(start % NEWS_KIND_COUNT), .shot_kind = start / NEWS_KIND_COUNT};
    news.number = take_count(reader, MAX_TICKS);
    if (!reader_require(reader, news.shot_kind < world->tuning.kind_count)) return news;
    news.tick = take_count(reader, MAX_TICKS);
    news.owner = take_count(reader, world->capacity - 1);
    news.location = take_point(reader);
    if (news.kind == NEWS_STOP) {
        news.is_stopped = take_count(reader, 1);
        return news;
    }
    news.team = (int)take_int(reader, INT32_MAX);
    if (news.kind == NEWS_CANCEL) return news;
    news.direction = vec_rotation(2 * PI * take_count(reader, DIRECTIONS - 1) / DIRECTIONS);
    reader_require(reader, shot_kind_authority(shot_kind_at(&world->tuning, news.shot_kind)) !=
                               SERVER_SIDED);
    return news;
}
