#include "replay/hit_line.h"

#include <string.h>

#define BY_OBJECT "@"
#define BY_INDEX "entity:"

static bool parse_way(HitLine *line, char **text, Place place, Problems *problems) {
    double *numbers[] = {&line->point.x, &line->point.y, &line->direction.x, &line->direction.y};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        const char *word = text_next_word(text);
        if (!word || !text_to_number(word, numbers[i]) ||
            fabs(*numbers[i]) > (i < 2 ? MAX_COORDINATE : 1.001))
            return fail(problems, place,
                        "expected X Y DX DY after the kind, where DX and DY are from -1 to 1");
    }
    return true;
}

bool hit_line_parse(HitLine *line, char *text, Place place, Problems *problems) {
    char *shot = text_next_word(&text), *colon = shot ? strchr(shot, ':') : NULL;
    *line = (HitLine){.target = text_next_word(&text)};
    line->kind = text_next_word(&text);
    if (line->kind && !parse_way(line, &text, place, problems)) return false;
    if (!colon || !line->target || text_next_word(&text))
        return fail(problems, place, "expected 'hit PLAYER:SHOT TARGET [KIND X Y DX DY]'");
    *colon = '\0';
    if (!text_read_count(shot, &line->slot, 1, MAX_PLAYERS, "the player", place, problems))
        return false;
    line->slot--;
    return text_read_count(colon + 1, &line->number, 0, INT32_MAX, "the shot", place, problems);
}

/* -1 if the text is not the prefix and a number. */
static int number_after(const char *text, const char *prefix) {
    double number;
    return text_starts_with(text, prefix) && text_to_number(text + strlen(prefix), &number)
               ? (int)clamp(number, -1, INT32_MAX)
               : -1;
}

static int find_target(const World *world, const char *name) {
    int index = number_after(name, BY_INDEX);
    const Entity *placed = world_placed(world, greater_int(0, number_after(name, BY_OBJECT)));
    if (placed) return (int)(placed - world->entities);
    for (int i = MAX_PLAYERS; i < world->first_spare && index < 0; i++)
        if (text_is(world->objects[i]->name, name)) index = i;
    return index < world->capacity ? index : -1;
}

const char *hit_line_obey(const HitLine *line, World *world) {
    ClaimedHit hit = {line->number, NO_KIND, find_target(world, line->target), line->point,
                      line->direction};
    if (hit.target < 0) return "the level has no such target";
    const Projectile *shot =
        projectiles_find(world, (ShotId){world->entities[line->slot].handle, line->number});
    if (line->kind) {
        hit.kind = tuning_kind_named(&world->tuning, line->kind);
    } else if (shot) {
        double time = projectile_time_at(shot, world->state.tick, clock_dt(world_clock(world)));
        hit.kind = shot->kind;
        hit.point = flight_position(&shot->flight, time);
        hit.direction = vec_unit(flight_velocity(&shot->flight, time));
    }
    if (hit.kind == NO_KIND)
        return line->kind ? "there is no such kind of shot" : "that shot is not in flight";
    return world_command(world, (Command){COMMAND_HIT, line->slot, .hit = &hit});
}

Words hit_line_text(const World *world, int slot, const ClaimedHit *hit) {
    const Object *object = world->objects[hit->target];
    bool has_id = object && world_placed(world, object->id) == &world->entities[hit->target];
    return words("hit %d:%d %s%d %s %s %s %s %s", slot + 1, hit->number,
                 has_id ? BY_OBJECT : BY_INDEX, has_id ? object->id : hit->target,
                 world->tuning.kinds[hit->kind].name, text_from_number(hit->point.x).text,
                 text_from_number(hit->point.y).text, text_from_number(hit->direction.x).text,
                 text_from_number(hit->direction.y).text);
}
