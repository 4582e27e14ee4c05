#include "solver/search/heap.h"

#include <stdbool.h>
#include <stdlib.h>

#include "core/arena.h"

static bool is_before(HeapEntry a, HeapEntry b) {
    return a.cost != b.cost ? a.cost < b.cost : a.item < b.item;
}

void heap_push(Heap *heap, HeapEntry entry) {
    if (heap->count == heap->capacity) {
        heap->capacity = 2 * heap->capacity + 64;
        heap->items = memory_resize(heap->items, (size_t)heap->capacity * sizeof(HeapEntry));
    }
    int at = heap->count++;
    for (; at > 0 && is_before(entry, heap->items[(at - 1) / 2]); at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = entry;
}

HeapEntry heap_pop(Heap *heap) {
    HeapEntry *items = heap->items, first = items[0], last = items[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && is_before(items[child + 1], items[child]);
        if (!is_before(items[child], last)) break;
        items[at] = items[child];
        at = child;
    }
    items[at] = last;
    return first;
}

void heap_free(Heap *heap) {
    free(heap->items);
    *heap = (Heap){0};
}
