/* An arena hands out zeroed memory and frees it all at once. A level, a sheet and a world each own
 * one, so no error path has pieces to free. A zeroed Arena is ready to use.
 *
 * Allocation does not fail. Sizes that come from a file are held against core/limits.h first, so
 * only a machine that has run out of memory can refuse one, and that aborts the program. */
#pragma once

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct Arena {
    ArenaBlock *shared; /* small things, packed together */
    ArenaBlock *single; /* large things, a block each, so that they can grow in place */
} Arena;

void *arena_alloc(Arena *arena, size_t count, size_t size);
void arena_free(Arena *arena);

char *arena_text(Arena *arena, const char *text);
char *arena_text_part(Arena *arena, const char *text, size_t length);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

/* A growing array. Pushing gives a zeroed item, and may move the earlier ones. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

#define LIST_PUSH(arena, list)                                                                     \
    ((list)->items = arena_make_room(arena, (list)->items, (list)->count, &(list)->capacity,       \
                                     sizeof *(list)->items),                                       \
     &(list)->items[(list)->count++])

/* Adds bytes to a LIST(char). */
#define LIST_APPEND(arena, list, bytes, length)                                                    \
    ((list)->items =                                                                               \
         arena_append(arena, (list)->items, &(list)->count, &(list)->capacity, bytes, length))

/* For those two macros. */
char *arena_append(Arena *arena, char *items, int *count, int *capacity, const char *bytes,
                   size_t length);
void *arena_make_room(Arena *arena, void *items, int count, int *capacity, size_t size);

/* realloc and calloc that do not fail, for memory that no arena owns. */
void *memory_zeroed(size_t bytes);
void *memory_resize(void *memory, size_t bytes);
