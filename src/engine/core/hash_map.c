#include "core/hash_map.h"

#include <stdlib.h>

#include "core/arena.h"

enum { FIRST_CAPACITY = 256 };

/* Returns the slot that holds the key, or else the free slot where the key belongs. */
static HashMapSlot *find(const HashMap *map, uint64_t key) {
    for (uint64_t at = key;; at++) {
        HashMapSlot *slot = &map->slots[at & (map->capacity - 1)];
        if (!slot->is_used || slot->key == key) return slot;
    }
}

static void grow(HashMap *map) {
    HashMap larger = {.count = map->count,
                      .capacity = map->capacity ? 2 * map->capacity : FIRST_CAPACITY};
    larger.slots = memory_zeroed(hash_map_bytes(&larger));
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].is_used) *find(&larger, map->slots[i].key) = map->slots[i];
    free(map->slots);
    *map = larger;
}

int *hash_map_at(HashMap *map, uint64_t key) {
    if (4 * map->count >= 3 * map->capacity) grow(map);
    HashMapSlot *slot = find(map, key);
    map->count += !slot->is_used;
    slot->is_used = true;
    slot->key = key;
    return &slot->value;
}

int hash_map_get(const HashMap *map, uint64_t key) {
    return map->capacity ? find(map, key)->value : 0;
}

void hash_map_free(HashMap *map) {
    free(map->slots);
    *map = (HashMap){0};
}
