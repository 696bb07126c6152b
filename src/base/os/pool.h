/* Running numbered tasks on several threads. */
#pragma once

#include "base/diag.h"

/* What one thread brings to its tasks. */
typedef struct {
    size_t number;  /* from 0, and below the number of threads */
    Arena *arena;   /* lasts as long as the arena given to pool_run */
    Arena *scratch; /* emptied after each task */
    Diags *diags;   /* merged into the caller's at the end */
} Worker;

typedef struct {
    void (*run)(void *context, size_t index, Worker *worker);
    void *context;
    size_t count;
} Tasks;

/* The number of processors online. */
size_t pool_default_threads(void);

/* Runs each index once, in no fixed order, and waits. The caller's thread is worker 0. */
void pool_run(Arena *arena, size_t threads, Tasks tasks, Diags *diags);
