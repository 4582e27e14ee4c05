/* Threads, for tools that have much to work out. A game's tick never uses them. */
#pragma once

typedef struct SDL_mutex Mutex;

int threads_core_count(void);

/* Calls `work` on `count` threads, numbered from 0, which is the calling one, and waits for them.
 * Where no thread can be made, as in a browser, only that first call happens. */
void threads_run(int count, void (*work)(void *context, int thread), void *context);

Mutex *mutex_new(void);

void mutex_lock(Mutex *mutex);

void mutex_unlock(Mutex *mutex);

void mutex_free(Mutex *mutex);
