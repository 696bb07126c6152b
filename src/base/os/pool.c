/* Threads that take the next task from a shared counter. */
#include "base/os/pool.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

/* The same on every platform, so that the nesting limits are safe everywhere. */
enum { STACK_SIZE = 8 * 1024 * 1024 };

typedef struct {
    Worker worker;
    const Tasks *tasks;
    atomic_size_t *next;
    pthread_t thread;
    bool started;
} Thread;

size_t pool_default_threads(void)
{
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (size_t)online : 1;
}

static void *work(void *argument)
{
    Thread *thread = argument;
    const Tasks *tasks = thread->tasks;

    thread->worker.scratch = arena_new();
    for (size_t index = (*thread->next)++; index < tasks->count; index = (*thread->next)++) {
        tasks->run(tasks->context, index, &thread->worker);
        arena_reset(thread->worker.scratch);
    }
    arena_free(thread->worker.scratch);
    return NULL;
}

void pool_run(Arena *arena, size_t threads, Tasks tasks, Diags *diags)
{
    size_t count = threads < tasks.count ? threads : tasks.count;
    count = count ? count : 1;

    atomic_size_t next = 0;
    Thread *crew = NEW_ARRAY(arena, Thread, count);
    for (size_t i = 0; i < count; i++) {
        Arena *lasting = arena_child(arena);
        crew[i].worker = (Worker){.number = i, .arena = lasting, .diags = diags_new(lasting)};
        crew[i].tasks = &tasks;
        crew[i].next = &next;
    }

    /* If a thread cannot start, the others take its share. */
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    for (size_t i = 1; i < count; i++) {
        crew[i].started = pthread_create(&crew[i].thread, &attributes, work, &crew[i]) == 0;
    }
    pthread_attr_destroy(&attributes);
    work(&crew[0]);

    for (size_t i = 0; i < count; i++) {
        if (crew[i].started) {
            pthread_join(crew[i].thread, NULL);
        }
        diags_merge(diags, crew[i].worker.diags);
    }
}
