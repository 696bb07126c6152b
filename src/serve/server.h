/* The preview server: one folder's files on 127.0.0.1, with a script in each page that reloads it
 * after a build and shows the build's errors. */
#pragma once

#include "base/diag.h"

typedef struct Server Server;

/* Serves on its own thread until the arena is freed. `folder` is absolute and without links, and
 * need not exist yet. Port 0 takes any free one. NULL after an error. */
Server *server_start(Arena *arena, Str folder, int port, Str script, Diags *diags);

int server_port(const Server *server);

/* Tells open pages of a build: to show its `problems`, or to reload if that is empty. They show the
 * `warnings` either way. */
void server_announce(Server *server, Str problems, Str warnings);
