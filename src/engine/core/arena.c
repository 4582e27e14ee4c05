#include "core/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SHARED_BLOCK_BYTES = 64 * 1024, LARGE_BYTES = 16 * 1024 };

struct ArenaBlock {
    ArenaBlock *next;
    size_t used;
    _Alignas(max_align_t) unsigned char bytes[];
};

static ArenaBlock *add_block(ArenaBlock **chain, ArenaBlock *block) {
    if (!block) abort();
    *block = (ArenaBlock){.next = *chain};
    return *chain = block;
}

/* A shared block is cleared as it is handed out, so that its unused pages are never touched. */
void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size) abort();
    if (count * size > LARGE_BYTES)
        return add_block(&arena->single, calloc(1, sizeof(ArenaBlock) + count * size))->bytes;

    size_t align = _Alignof(max_align_t);
    size_t bytes = (count * size + align - 1) / align * align;
    ArenaBlock *block = arena->shared;
    if (!block || block->used + bytes > SHARED_BLOCK_BYTES)
        block = add_block(&arena->shared, malloc(sizeof(ArenaBlock) + SHARED_BLOCK_BYTES));
    block->used += bytes;
    return memset(block->bytes + block->used - bytes, 0, bytes);
}

static void free_chain(ArenaBlock *block) {
    while (block) {
        ArenaBlock *next = block->next;
        free(block);
        block = next;
    }
}

void arena_free(Arena *arena) {
    /* A copy, since the Arena itself may be stored in one of its own blocks. */
    Arena doomed = *arena;
    *arena = (Arena){0};
    free_chain(doomed.shared);
    free_chain(doomed.single);
}

char *arena_text_part(Arena *arena, const char *text, size_t length) {
    return memcpy(arena_alloc(arena, length + 1, 1), text, length);
}

char *arena_text(Arena *arena, const char *text) {
    return arena_text_part(arena, text, strlen(text));
}

static void *grow(Arena *arena, void *items, size_t old_bytes, size_t new_bytes) {
    if (old_bytes <= LARGE_BYTES) {
        void *larger = arena_alloc(arena, new_bytes, 1);
        return old_bytes ? memcpy(larger, items, old_bytes) : larger;
    }
    ArenaBlock **link = &arena->single;
    while ((*link)->bytes != items) link = &(*link)->next;
    *link = memory_resize(*link, sizeof(ArenaBlock) + new_bytes);
    return (*link)->bytes;
}

static void *reserve(Arena *arena, void *items, int wanted, int *capacity, size_t size) {
    if (wanted <= *capacity) return items;
    size_t old_bytes = (size_t)*capacity * size;
    *capacity = wanted > 2 * *capacity ? wanted : 2 * *capacity;
    return grow(arena, items, old_bytes, (size_t)*capacity * size);
}

void *arena_make_room(Arena *arena, void *items, int count, int *capacity, size_t size) {
    items = reserve(arena, items, count + 1, capacity, size);
    memset((unsigned char *)items + (size_t)count * size, 0, size);
    return items;
}

char *arena_append(Arena *arena, char *items, int *count, int *capacity, const char *bytes,
                   size_t length) {
    items = reserve(arena, items, *count + (int)length + 1, capacity, 1);
    memcpy(items + *count, bytes, length);
    *count += (int)length;
    return items;
}

void *memory_resize(void *memory, size_t bytes) {
    memory = realloc(memory, bytes);
    if (!memory) abort();
    return memory;
}

void *memory_zeroed(size_t bytes) {
    void *memory = calloc(1, bytes);
    if (!memory) abort();
    return memory;
}
