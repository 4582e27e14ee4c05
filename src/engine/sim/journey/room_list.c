#include "sim/journey/room_list.h"

#include <string.h>

#include "content/worlds/address.h"
#include "core/hash.h"
#include "core/os.h"

/* A way into a room that has yet to be followed. */
typedef struct Link {
    const char *name;  /* as a passage or an exit gives it, or a full path */
    const char *world; /* that the room is to be part of, or NULL */
    FileLocation named_at;
} Link;

typedef LIST(Link) Links;

static uint64_t key_of(const char *path) { return hash_text(0, address_real(path).text); }

bool room_walk_has_seen(const RoomWalk *walk, const char *path) {
    return hash_map_get(&walk->seen, key_of(path));
}

static void add_link(RoomWalk *walk, Links *links, const Level *from, const Property *to,
                     bool stays_in_world) {
    const char *name = to->value;
    bool is_in_map = to->location.file && strcmp(to->location.file, from->path) == 0;
    Arena *arena = &walk->arena;
    if (room_walk_has_seen(walk, path_beside(from->path, name).text)) return;
    Link link = {arena_text(arena, name),
                 stays_in_world && from->world ? arena_text(arena, from->world) : NULL,
                 location_in(arena_text(arena, from->path), is_in_map ? to->location.line : 0)};
    *LIST_PUSH(arena, links) = link;
}

static void add_links(RoomWalk *walk, Links *links, const Level *level) {
    for (int i = 0; i < level->neighbours.count; i++) {
        const Neighbour *neighbour = &level->neighbours.items[i];
        if (!room_walk_has_seen(walk, neighbour->level->path) &&
            (!walk->can_cross || walk->can_cross(walk->context, level, neighbour)))
            add_link(walk, links, level,
                     &(Property){.value = address_real(neighbour->level->path).text}, true);
    }
    for (int i = 0; i < level->objects.count; i++) {
        const Property *to = game_passage_to(walk->game, level->objects.items[i]),
                       *next = game_exit_next(walk->game, level->objects.items[i]);
        if (to) add_link(walk, links, level, to, true);
        if (next && walk->follows_exits) add_link(walk, links, level, next, false);
    }
}

void room_walk_from(RoomWalk *walk, const char *address, Problems *problems) {
    Links links = {0};
    *LIST_PUSH(&walk->arena, &links) = (Link){address};
    for (int i = 0; i < links.count && !walk->is_stopped; i++) {
        Link link = links.items[i];
        if (path_is_absolute(link.name) && room_walk_has_seen(walk, link.name)) continue;
        Level *level = walk->source.load(
            walk->source.context, (LevelRequest){link.name, link.named_at, .world = link.world},
            problems);
        bool is_new = level && !(*hash_map_at(&walk->seen, key_of(level->path)))++;
        if (is_new) {
            if (walk->visit) walk->visit(walk->context, level);
            add_links(walk, &links, level);
        }
        level_free(level);
    }
}

void room_walk_free(RoomWalk *walk) {
    hash_map_free(&walk->seen);
    arena_free(&walk->arena);
}
