#include "replay/format/hit_line.h"

#include <string.h>

#include "replay/format/target_name.h"

static bool parse_way(HitLine *line, char **text, FileLocation location, Problems *problems) {
    double *numbers[] = {&line->point.x, &line->point.y, &line->direction.x, &line->direction.y};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        const char *word = text_next_word(text);
        if (!word || !text_to_number(word, numbers[i]) ||
            fabs(*numbers[i]) > (i < 2 ? MAX_COORDINATE : 1.001))
            return fail(problems, location,
                        "expected X Y DX DY after the kind, where DX and DY are from -1 to 1");
    }
    return true;
}

bool hit_line_parse(HitLine *line, char *text, FileLocation location, Problems *problems) {
    char *shot = text_next_word(&text), *colon = shot ? strchr(shot, ':') : NULL;
    *line = (HitLine){.target = text_next_word(&text)};
    line->kind = text_next_word(&text);
    if (line->kind && !parse_way(line, &text, location, problems)) return false;
    if (!colon || !line->target || text_next_word(&text))
        return fail(problems, location, "expected 'hit PLAYER:SHOT TARGET [KIND X Y DX DY]'");
    *colon = '\0';
    if (!text_read_count(shot, &line->slot, 1, MAX_PLAYERS, "the player", location, problems))
        return false;
    line->slot--;
    return text_read_count(colon + 1, &line->number, 0, INT32_MAX, "the shot", location, problems);
}

const char *hit_line_run(const HitLine *line, World *world) {
    ClaimedHit hit = {line->number, NO_KIND, target_find(world, line->target), line->point,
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

ShortText hit_line_text(const World *world, int slot, const ClaimedHit *hit) {
    return text_format("hit %d:%d %s %s %s %s %s %s", slot + 1, hit->number,
                       target_name(world, hit->target).text, world->tuning.kinds[hit->kind].name,
                       text_from_number(hit->point.x).text, text_from_number(hit->point.y).text,
                       text_from_number(hit->direction.x).text,
                       text_from_number(hit->direction.y).text);
}
