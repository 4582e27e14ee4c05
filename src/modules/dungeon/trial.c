#include "dungeon/trial.h"

#include "content/placing.h"

/* In blocks. Play starts and ends in the far one, so a shaft has to be climbed. */
enum { TRIAL_HALLWAY = 2 };

static void add_crossing(Crossings *list, Arena *arena, Door from, Door to) {
    *LIST_PUSH(arena, list) = (Crossing){from, to, false};
    *LIST_PUSH(arena, list) = (Crossing){from, to, true};
}

Crossings trial_list(const Room *room, Arena *arena) {
    Crossings list = {0};
    for (Door door = 0; door < DOOR_COUNT; door++) {
        if (!doors_have(room->doors, door)) continue;
        if (room->role == ROLE_START) add_crossing(&list, arena, NO_DOOR, door);
        if (room->role == ROLE_BOSS) add_crossing(&list, arena, door, NO_DOOR);
        for (Door to = 0; to < DOOR_COUNT; to++)
            if (to != door && doors_have(room->doors, to)) add_crossing(&list, arena, door, to);
    }
    return list;
}

static ShortText describe_end(const Room *room, Door door, const char *otherwise) {
    if (door == NO_DOOR) return text_format("%s", otherwise);
    return text_format("%s door (object %d)", SIDE_NAMES[door_side(door)],
                       room->doorways[door]->id);
}

ShortText trial_describe(const Room *room, Crossing crossing) {
    return text_format("from the %s to the %s%s", describe_end(room, crossing.from, "start").text,
                       describe_end(room, crossing.to, "exit").text,
                       crossing.is_emptied ? ", once the room is emptied and all its doors are open"
                                           : "");
}

static Box far_end(const Room *room, Door door) {
    Blocks inside = door_block((Plot){.size = room->name.size}, door);
    return build_box(room->map,
                     (Plot){blocks_along(inside, door_side(door), TRIAL_HALLWAY), {1, 1}});
}

static Vec2 start_of(const Room *room, Door door, const Game *game) {
    if (door != NO_DOOR) return box_centre(far_end(room, door));
    const Object *const *object = room->map->objects.items;
    while (game_type_named(game, (*object)->class) != 0) object++;
    return object_feet(room->map, *object);
}

static Wing wing_for(const Room *room, Crossing crossing) {
    Wing wing = {0};
    WingRoom *placed = LIST_PUSH(&wing.arena, &wing.rooms);
    placed->name = room->name;
    for (Door door = 0; door < DOOR_COUNT; door++) {
        if (!doors_have(room->doors, door) ||
            (!crossing.is_emptied && door != crossing.from && door != crossing.to))
            continue;
        placed->open |= doors_of(door);
        *LIST_PUSH(&wing.arena, &wing.hallways) = (Hallway){0, door, TRIAL_HALLWAY};
    }
    return wing;
}

bool trial_open(Trial *trial, const Room *room, Crossing crossing, const Library *library,
                const Tuning *tuning, Problems *problems) {
    *trial = (Trial){0};
    Wing wing = wing_for(room, crossing);
    /* What there is to empty is found from a first build. */
    for (int builds = 1 + crossing.is_emptied; builds > 0; builds--) {
        trial_close(trial);
        trial->level = build_trial(&wing, room, library,
                                   start_of(room, crossing.from, library->game), problems);
        if (trial->level)
            trial->world = world_new(
                (WorldSetup){library->game, trial->level, tuning, .players = 1}, problems);
        if (!trial->world) break;
        wing_empty_room(&wing, trial->world, 0);
    }
    if (crossing.to != NO_DOOR) trial->goal = far_end(room, crossing.to);
    wing_free(&wing);
    return trial->world != NULL;
}

void trial_close(Trial *trial) {
    world_free(trial->world);
    level_free(trial->level);
    *trial = (Trial){0};
}
