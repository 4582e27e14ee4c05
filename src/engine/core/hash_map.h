/* A hash map from 64-bit keys to ints, with open addressing. Entries cannot be removed.
 *
 * Keys are not hashed again, so make them with core/hash.h. To map to something larger than an int,
 * keep those things in a list and store the index plus 1, so that 0 can mean "not there yet". */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct HashMapSlot {
    uint64_t key;
    int value;
    bool is_used;
} HashMapSlot;

/* A zeroed HashMap is empty and ready to use. */
typedef struct HashMap {
    HashMapSlot *slots;
    size_t count, capacity; /* the capacity is 0 or a power of two */
} HashMap;

/* Returns the address of a key's value, first adding the key with the value 0 if it is new. The
 * address is valid until the next call of this function on the same map. */
int *hash_map_at(HashMap *map, uint64_t key);

/* Returns a key's value, or 0 if the key is not in the map. */
int hash_map_get(const HashMap *map, uint64_t key);

/* Returns how much memory the map has allocated. */
static inline size_t hash_map_bytes(const HashMap *map) {
    return map->capacity * sizeof(HashMapSlot);
}

/* Frees the map's memory, and leaves the map empty. */
void hash_map_free(HashMap *map);
