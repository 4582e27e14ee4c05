#include "platform/rendering/camera_zones.h"

#include "content/camera_settings.h"
#include "content/placing.h"

/* A picture of 480 x 270 is then 1920 x 1080. More would be slow, and few displays could show it.
 */
enum { MOST_DETAIL = 4 };

static Framing frame_one(const Level *level, Vec2 player, double usual_zoom) {
    Framing framing = {.zoom = usual_zoom};
    double smallest = INFINITY;
    for (int i = 0; i < level->camera_zones.count; i++) {
        const Object *zone = level->camera_zones.items[i];
        Box box = object_bounds(level, zone);
        double area = box_size(box).x * box_size(box).y;
        if (!box_holds(box, player) || area > smallest) continue;
        smallest = area;
        framing = (Framing){true, box, camera_zone_zoom(zone, usual_zoom)};
    }
    return framing;
}

Framing camera_zones_frame(const Level *level, const Vec2 *players, int count, double usual_zoom) {
    Framing all = frame_one(level, players[0], usual_zoom);
    for (int i = 1; i < count; i++) {
        Framing one = frame_one(level, players[i], usual_zoom);
        all = (Framing){all.is_confined && one.is_confined, box_union(all.area, one.area),
                        lesser(all.zoom, one.zoom)};
    }
    return all;
}

bool framing_is_same(Framing a, Framing b) {
    if (a.zoom != b.zoom || a.is_confined != b.is_confined) return false;
    return !a.is_confined ||
           (vec_is_same(a.area.min, b.area.min) && vec_is_same(a.area.max, b.area.max));
}

int camera_zones_detail(const Level *level, double usual_zoom) {
    double lowest = usual_zoom, highest = usual_zoom;
    for (int i = 0; i < level->camera_zones.count; i++) {
        double zoom = camera_zone_zoom(level->camera_zones.items[i], usual_zoom);
        lowest = lesser(lowest, zoom);
        highest = greater(highest, zoom);
    }
    bool is_plain = lowest == 1 && highest == 1 && level->scale <= 1;
    return is_plain ? 0 : (int)lesser(ceil(level->scale / lowest), MOST_DETAIL);
}
