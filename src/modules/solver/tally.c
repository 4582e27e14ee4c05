#include "solver/tally.h"

#include <stdlib.h>
#include <string.h>

#include "core/arena.h"

static TallySlot *find(const Tally *tally, uint64_t key) {
    for (uint64_t at = key >> 1;; at++) {
        TallySlot *slot = &tally->slots[at & (tally->capacity - 1)];
        if (!slot->key || slot->key == key) return slot;
    }
}

static void grow(Tally *tally) {
    Tally larger = {.count = tally->count, .capacity = tally->capacity ? 2 * tally->capacity : 256};
    larger.slots = memory_zeroed(tally_bytes(&larger));
    for (size_t i = 0; i < tally->capacity; i++)
        if (tally->slots[i].key) *find(&larger, tally->slots[i].key) = tally->slots[i];
    free(tally->slots);
    *tally = larger;
}

int *tally_at(Tally *tally, uint64_t key) {
    if (4 * tally->count >= 3 * tally->capacity) grow(tally);
    TallySlot *slot = find(tally, key | 1);
    tally->count += !slot->key;
    slot->key = key | 1;
    return &slot->value;
}

void tally_free(Tally *tally) {
    free(tally->slots);
    *tally = (Tally){0};
}
