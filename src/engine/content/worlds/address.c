#include "content/worlds/address.h"

#include <string.h>

#include "core/os.h"

static bool follows(const char *address, const char *at, const char *ending) {
    return at >= address + strlen(ending) && text_starts_with(at - strlen(ending), ending);
}

const char *address_suffix(const char *address) {
    const char *colon = strchr(address, ':');
    while (colon && !follows(address, colon, WORLD_ENDING) && !follows(address, colon, LDTK_ENDING))
        colon = strchr(colon + 1, ':');
    return colon ? colon : address + strlen(address);
}

bool address_is_in_ldtk(const char *address) {
    return follows(address, address_suffix(address), LDTK_ENDING);
}

bool address_is_in_world(const char *address) {
    return follows(address, address_suffix(address), WORLD_ENDING) || address_is_in_ldtk(address);
}

Path address_file(const char *address) {
    Path file;
    snprintf(file.text, sizeof file.text, "%.*s", (int)(address_suffix(address) - address),
             address);
    return file;
}

Path address_with_file(const char *address, const char *file) {
    Path joined;
    snprintf(joined.text, sizeof joined.text, "%s%s", file, address_suffix(address));
    return joined;
}

Path address_real(const char *address) {
    return address_with_file(address, os_real_path(address_file(address).text).text);
}

Path address_in(const char *world, const char *room) {
    Path address;
    snprintf(address.text, sizeof address.text, "%s:%.*s", world, MAX_PATH_BYTES / 2, room);
    return address;
}

bool address_has_name(const char *address, const char *name) {
    const char *suffix = address_suffix(address);
    return os_is_same_name(path_name(name), path_name(address)) ||
           (*suffix && address_is_in_ldtk(address) && text_is(name, suffix + 1));
}

Path address_name_in(const char *world, const Level *level) {
    return path_between(os_real_path(world).text, os_real_path(level->path).text);
}

Path address_of_room(const Level *level) {
    if (level->is_from_ldtk) return path_join("", level->path);
    return level->world && !*address_suffix(level->address)
               ? address_in(level->world, address_name_in(level->world, level).text)
               : path_join("", level->address);
}
