#include "content/camera_settings.h"

#include "content/placing.h"

/* 0 if the property is missing or is no valid zoom. */
static double zoom_in(const Property *property) {
    double zoom;
    bool is_number = property && text_to_number(property->value, &zoom);
    return is_number && zoom >= LEAST_ZOOM && zoom <= MOST_ZOOM ? zoom : 0;
}

double level_zoom(const Level *level, double otherwise) {
    double zoom = zoom_in(property_find(&level->properties, ZOOM_PROPERTY));
    return zoom > 0 ? zoom : otherwise;
}

double camera_zone_zoom(const Object *zone, double otherwise) {
    double zoom = zoom_in(object_property(zone, ZOOM_PROPERTY));
    return zoom > 0 ? zoom : otherwise;
}

static void check_zoom(const Property *property, bool may_be_zero, Problems *problems) {
    double number;
    if (!property || zoom_in(property) > 0) return;
    if (may_be_zero && text_to_number(property->value, &number) && number == 0) return;
    fail(problems, property->location, "zoom must be a number from %g to %g%s, not '%s'",
         LEAST_ZOOM, MOST_ZOOM, may_be_zero ? ", or 0 for the map's" : "", property->value);
}

void camera_settings_check(const Level *level, Problems *problems) {
    check_zoom(property_find(&level->properties, ZOOM_PROPERTY), false, problems);
    for (int i = 0; i < level->camera_zones.count; i++) {
        const Object *zone = level->camera_zones.items[i];
        check_zoom(object_property(zone, ZOOM_PROPERTY), true, problems);
        Vec2 size = box_size(object_bounds(level, zone));
        if (size.x <= 0 || size.y <= 0)
            fail(problems, zone->location,
                 "this " CAMERA_ZONE_CLASS " has no area; draw it as a rectangle");
    }
}
