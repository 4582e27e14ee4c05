#include "solver/audit/findings.h"

#include "content/placing.h"

/* In units: how near two findings are to be one, and how far a marker that is a point reaches. */
static const double SAME_PLACE = 8, REACH_OF_A_POINT = 4;

bool findings_has_near(const Roadmap *map, FaultKind kind, AuditPlace place) {
    for (int i = 0; i < map->audit->findings.count; i++) {
        const AuditFinding *other = &map->audit->findings.items[i];
        if (other->kind == kind && other->place.room == place.room &&
            vec_length(vec_sub(other->place.point, place.point)) < SAME_PLACE * map->setup.unit)
            return true;
    }
    return false;
}

bool findings_is_intended(const Roadmap *map, FaultKind kind, AuditPlace place) {
    const Level *level = map->audit->rooms.items[place.room].level;
    for (int i = 0; i < level->objects.count; i++) {
        const Object *object = level->objects.items[i];
        if (!text_is(object->class, INTENDED_CLASS)) continue;
        const Property *named = object_property(object, INTENDED_KIND);
        int number = named && *named->value ? text_index(named->value, INTENDED_KINDS) : 0;
        Box area = object_bounds(level, object);
        double reach = (vec_is_zero(box_size(area)) ? REACH_OF_A_POINT : 1) * map->setup.unit;
        if ((number == 0 || number == 1 + (int)kind) && box_distance(area, place.point) <= reach)
            return true;
    }
    return false;
}

AuditFinding *findings_add(Roadmap *map, FaultKind kind, AuditPlace place, int node,
                           ShortText sentence) {
    Audit *audit = map->audit;
    AuditFinding finding = {kind, place, arena_text(&audit->arena, sentence.text),
                            .is_intended = findings_is_intended(map, kind, place)};
    roadmap_append_route(map, node, &audit->arena, &finding.route);
    *LIST_PUSH(&audit->arena, &audit->findings) = finding;
    return &audit->findings.items[audit->findings.count - 1];
}
