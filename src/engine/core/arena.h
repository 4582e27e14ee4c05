/* An arena hands out zeroed memory and frees it all at once. A level, a sprite sheet and a world
 * each own one, so no error path has pieces to free. A zeroed Arena is ready to use.
 *
 * Allocation never returns NULL. Sizes that come from a file are checked against core/limits.h
 * first, so it can fail only when the machine is out of memory, and then the program aborts. */
#pragma once

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct Arena {
    ArenaBlock *shared; /* small things, packed together */
    ArenaBlock *single; /* large things, a block each, so that they can grow in place */
} Arena;

/* Returns zeroed memory for `count` items of `size` bytes. It lasts until arena_free. */
void *arena_alloc(Arena *arena, size_t count, size_t size);

/* Frees everything that the arena has handed out, and leaves it ready to use again. */
void arena_free(Arena *arena);

/* Copies a string into the arena. */
char *arena_text(Arena *arena, const char *text);

/* Copies the first `length` bytes of a string into the arena, and ends them with a 0. */
char *arena_text_part(Arena *arena, const char *text, size_t length);

/* Allocates a zeroed array: `Vec2 *points = ARENA_NEW(arena, Vec2, 10);` */
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

/* The type of a growing array, such as LIST(Vec2). A zeroed list is empty. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

/* Adds a zeroed item to a list and returns its address. Earlier items may move in memory. */
#define LIST_PUSH(arena, list)                                                                     \
    ((list)->items = arena_make_room(arena, (list)->items, (list)->count, &(list)->capacity,       \
                                     sizeof *(list)->items),                                       \
     &(list)->items[(list)->count++])

/* Adds bytes to a LIST(char). */
#define LIST_APPEND(arena, list, bytes, length)                                                    \
    ((list)->items =                                                                               \
         arena_append(arena, (list)->items, &(list)->count, &(list)->capacity, bytes, length))

/* Used by LIST_APPEND: adds `length` bytes to an array, and returns its new address. */
char *arena_append(Arena *arena, char *items, int *count, int *capacity, const char *bytes,
                   size_t length);

/* Used by LIST_PUSH: makes room for one more item, and returns the array's new address. */
void *arena_make_room(Arena *arena, void *items, int count, int *capacity, size_t size);

/* Like calloc, but aborts if there is no memory. Release the result with free. */
void *memory_zeroed(size_t bytes);

/* Like realloc, but aborts if there is no memory. */
void *memory_resize(void *memory, size_t bytes);
