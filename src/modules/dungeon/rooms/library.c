#include "dungeon/rooms/library.h"

#include <stdlib.h>
#include <string.h>

#include "content/tiled/tiled.h"

typedef struct LibraryLoader {
    RoomLibrary *library;
    Problems *problems;
} LibraryLoader;

/* Tiled saves both maps and tilesets as .json. */
static bool is_map_file(const char *path, Problems *problems) {
    if (!text_ends_with(path, ".json"))
        return text_ends_with(path, ".tmx") || text_ends_with(path, ".tmj");
    Arena arena = {0};
    Bytes bytes = os_read(&arena, path, NO_LOCATION, problems);
    bool is_map =
        bytes.data && strstr(bytes.data, "\"layers\"") && !strstr(bytes.data, "\"frames\"");
    arena_free(&arena);
    return is_map;
}

static void load_file(void *context, const char *path) {
    RoomLibrary *library = ((LibraryLoader *)context)->library;
    Problems *problems = ((LibraryLoader *)context)->problems;
    if (text_is(path_name(path), HUB_FILE) || !is_map_file(path, problems)) return;
    Level *map = tiled_load(path, NO_LOCATION, problems);
    if (!map) return;
    *LIST_PUSH(&library->arena, &library->maps) = map;
    Kit kit;
    Room room;
    if (tiled_is_automapping_rules(map)) return;
    if (map_is_kit(map)) {
        if (kit_read(&kit, map, problems)) *LIST_PUSH(&library->arena, &library->kits) = kit;
    } else if (room_read(&room, map, library->game, problems)) {
        *LIST_PUSH(&library->arena, &library->rooms) = room;
    }
}

static int by_name(const void *a, const void *b) {
    return room_compare(((const Room *)a)->name, ((const Room *)b)->name);
}

static int by_name_then_path(const void *a, const void *b) {
    int order = by_name(a, b);
    return order ? order : strcmp(((const Room *)a)->map->path, ((const Room *)b)->map->path);
}

void library_report_duplicate(const RoomLibrary *library, const Room *room, const Room *other,
                              Problems *problems) {
    RoomName free_name = room->name;
    while (library_find(library, free_name)) free_name.id++;
    fail(problems, location_in(room->map->path, 0),
         "this and '%s' are both %s; give the newer one the room_id %d", other->map->path,
         room_describe(room->name).text, free_name.id);
}

static void sort_rooms(RoomLibrary *library) {
    if (library->rooms.count)
        qsort(library->rooms.items, (size_t)library->rooms.count, sizeof(Room), by_name_then_path);
}

bool library_load(RoomLibrary *library, const char *folder, const Game *game, Problems *problems) {
    int errors = problems->errors;
    *library = (RoomLibrary){.game = game};
    library->folder = arena_text(&library->arena, folder);
    os_each_file(folder, load_file, &(LibraryLoader){library, problems}, problems);
    sort_rooms(library);
    const Room *rooms = library->rooms.items;
    for (int i = 1; i < library->rooms.count; i++)
        if (by_name(&rooms[i - 1], &rooms[i]) == 0)
            library_report_duplicate(library, &rooms[i], &rooms[i - 1], problems);
    if (library->kits.count == 0 && problems->errors == errors)
        fail(problems, location_in(folder, 0), "there is no kit.tmx in this folder, or below it");
    return problems->errors == errors;
}

void library_free(RoomLibrary *library) {
    for (int i = 0; i < library->maps.count; i++) level_free(library->maps.items[i]);
    arena_free(&library->arena);
    *library = (RoomLibrary){0};
}

void library_give_maps_to(RoomLibrary *library, Level *level) {
    for (int i = 0; i < library->maps.count; i++)
        *LIST_PUSH(&level->arena, &level->parts) = library->maps.items[i];
    library->maps.count = 0;
    library_free(library);
}

RoomLibrary library_rooms_of(const Level *level, const char *folder, const Game *game) {
    RoomLibrary library = {.game = game};
    library.folder = arena_text(&library.arena, folder);
    for (int i = 0; i < level->parts.count; i++)
        if (!map_is_kit(level->parts.items[i]) &&
            !tiled_is_automapping_rules(level->parts.items[i]))
            room_read(LIST_PUSH(&library.arena, &library.rooms), level->parts.items[i], game,
                      &(Problems){0}); /* it has been read before, with no error */
    sort_rooms(&library);
    return library;
}

const Room *library_find(const RoomLibrary *library, RoomName name) {
    if (library->rooms.count == 0) return NULL;
    return bsearch(&(Room){.name = name}, library->rooms.items, (size_t)library->rooms.count,
                   sizeof(Room), by_name);
}

static Path folder_of(const Level *map) {
    return path_join(os_real_path(path_beside(map->path, ".").text).text, "");
}

const Kit *library_kit_for(const RoomLibrary *library, const Room *room) {
    const Kit *nearest = library->kits.items;
    Path own = folder_of(room->map);
    size_t longest = 0;
    for (int i = 0; i < library->kits.count; i++) {
        Path folder = folder_of(library->kits.items[i].map);
        if (!text_starts_with(own.text, folder.text) || strlen(folder.text) <= longest) continue;
        longest = strlen(folder.text);
        nearest = &library->kits.items[i];
    }
    return nearest;
}
