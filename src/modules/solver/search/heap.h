/* A priority queue: a binary min-heap ordered by cost, with ties going to the lowest item. */
#pragma once

typedef struct HeapEntry {
    float cost;
    int item;
} HeapEntry;

/* A zeroed Heap is empty and ready to use. */
typedef struct Heap {
    HeapEntry *items;
    int count, capacity;
} Heap;

/* Adds an entry. */
void heap_push(Heap *heap, HeapEntry entry);

/* Removes and returns the cheapest entry. The heap must not be empty. */
HeapEntry heap_pop(Heap *heap);

/* Frees the heap's memory, and leaves the heap empty. */
void heap_free(Heap *heap);
