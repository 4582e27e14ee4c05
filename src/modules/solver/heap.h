/* Private to the solver: a queue that gives the item of least cost, and of those the lowest. */
#pragma once

typedef struct Queued {
    float cost;
    int item;
} Queued;

/* Zeroed, it is empty. */
typedef struct Heap {
    Queued *items;
    int count, capacity;
} Heap;

void heap_push(Heap *heap, Queued queued);
Queued heap_pop(Heap *heap);
void heap_free(Heap *heap);
