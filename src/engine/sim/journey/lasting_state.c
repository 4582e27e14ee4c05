#include "sim/journey/lasting_state.h"

#include <string.h>

#include "core/hash.h"

/* The name's hash, or the next number up if a different name has taken that. */
static uint64_t key_of(const LastingState *state, const char *name) {
    for (uint64_t key = hash_text(0, name);; key++) {
        int number = hash_map_get(&state->index_of, key);
        if (!number || strcmp(state->entries.items[number - 1].name, name) == 0) return key;
    }
}

int lasting_find(const LastingState *state, const char *name) {
    return hash_map_get(&state->index_of, key_of(state, name)) - 1;
}

const char *lasting_get(const LastingState *state, const char *name) {
    int index = lasting_find(state, name);
    return index < 0 ? NULL : state->entries.items[index].value;
}

void lasting_put(LastingState *state, LastingEntry entry) {
    int index = state->entries.items ? lasting_find(state, entry.name) : -1;
    if (index < 0 && !entry.value) return;
    if (index < 0) {
        const char *name = arena_text(&state->arena, entry.name);
        index = state->entries.count;
        LIST_PUSH(&state->arena, &state->entries)->name = name;
        *hash_map_at(&state->index_of, key_of(state, name)) = index + 1;
    }
    state->entries.items[index].value = entry.value ? arena_text(&state->arena, entry.value) : NULL;
    state->entries.items[index].is_progress = entry.is_progress;
}

LastingState lasting_copy_part(const LastingState *state, const char *prefix) {
    LastingState copy = {0};
    if (!state) return copy;
    if (state->address) copy.address = arena_text(&copy.arena, state->address);
    for (int i = 0; i < state->entries.count; i++)
        if (strncmp(state->entries.items[i].name, prefix, strlen(prefix)) == 0)
            lasting_put(&copy, state->entries.items[i]);
    return copy;
}

void lasting_free(LastingState *state) {
    hash_map_free(&state->index_of);
    arena_free(&state->arena);
    *state = (LastingState){0};
}

size_t lasting_bytes(const LastingState *state) {
    const size_t arena_block = 16384, usual_texts = 64;
    return arena_block + hash_map_bytes(&state->index_of) +
           (size_t)state->entries.capacity * (2 * sizeof(LastingEntry) + usual_texts);
}

uint64_t lasting_hash(const LastingState *state, bool only_progress) {
    uint64_t sum = 0;
    for (int i = 0; i < state->entries.count; i++) {
        const LastingEntry *entry = &state->entries.items[i];
        if (entry->value && (entry->is_progress || !only_progress))
            sum += hash_text(hash_text(0, entry->name), entry->value);
    }
    return sum;
}
