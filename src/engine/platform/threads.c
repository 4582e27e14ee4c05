#include "platform/threads.h"

#include <SDL.h>
#include <stdlib.h>

#include "core/arena.h"

/* As much as a main thread has. Some systems give other threads far less. */
enum { STACK_BYTES = 8 << 20 };

typedef struct Worker {
    void (*work)(void *context, int thread);
    void *context;
    int number;
    SDL_Thread *thread;
} Worker;

int threads_core_count(void) { return SDL_GetCPUCount(); }

static int run_worker(void *data) {
    const Worker *worker = data;
    worker->work(worker->context, worker->number);
    return 0;
}

void threads_run(int count, void (*work)(void *context, int thread), void *context) {
    Worker *workers = memory_zeroed((size_t)count * sizeof(Worker));
    for (int i = 1; i < count; i++) {
        workers[i] = (Worker){work, context, i};
        workers[i].thread =
            SDL_CreateThreadWithStackSize(run_worker, "worker", STACK_BYTES, &workers[i]);
    }
    work(context, 0);
    for (int i = 1; i < count; i++) SDL_WaitThread(workers[i].thread, NULL);
    free(workers);
}

Mutex *mutex_new(void) { return SDL_CreateMutex(); }

void mutex_lock(Mutex *mutex) { SDL_LockMutex(mutex); }

void mutex_unlock(Mutex *mutex) { SDL_UnlockMutex(mutex); }

void mutex_free(Mutex *mutex) { SDL_DestroyMutex(mutex); }
