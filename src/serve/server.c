/* Serves the preview with libmicrohttpd, on one thread that answers every request. */
#include "serve/server.h"

#include "base/json.h"
#include "base/os/file.h"
#include "serve/files.h"

#include <errno.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <pthread.h>
#include <time.h>

#define STATE_PATH "/.spellpress/state"
#define SCRIPT_PATH "/.spellpress/preview.js"

struct Server {
    struct MHD_Daemon *daemon;
    Str folder;
    Str script;

    pthread_mutex_t lock; /* guards what follows */
    Arena *state_arena;
    Str problems;
    Str warnings;
    long long build; /* changes with each good build, and from one run to the next */
};

typedef struct {
    unsigned status;
    ServedFile file;
} Reply;

static Reply refusal(unsigned status, const char *why)
{
    return (Reply){status, {str_from(why), "text/plain"}};
}

static Str state_json(Arena *arena, Server *server)
{
    Json *state = json_object(arena);
    pthread_mutex_lock(&server->lock);
    json_set_int(arena, state, "build", server->build);
    json_set_str(arena, state, "problems", server->problems);
    json_set_str(arena, state, "warnings", server->warnings);
    pthread_mutex_unlock(&server->lock);

    Buf out = buf_new(arena);
    json_write(&out, state);
    return buf_str(&out);
}

static Reply reply_with_file(Arena *arena, Server *server, Str path)
{
    /* Read before the file, so a page that a build overtakes is reloaded. */
    pthread_mutex_lock(&server->lock);
    long long build = server->build;
    pthread_mutex_unlock(&server->lock);

    Reply reply = {MHD_HTTP_OK, files_find(arena, server->folder, path)};
    if (!reply.file.type) {
        reply = (Reply){MHD_HTTP_NOT_FOUND, files_find(arena, server->folder, STR("404.html"))};
    }
    if (!reply.file.type) {
        reply.file = (ServedFile){STR("<!doctype html><title>Not built yet</title>\n"), TYPE_HTML};
    }

    if (strcmp(reply.file.type, TYPE_HTML) == 0) {
        reply.file.bytes = str_format(
            arena, STR_FMT "<script src=\"" SCRIPT_PATH "\" data-build=\"%lld\"></script>\n",
            STR_ARG(reply.file.bytes), build);
    }
    return reply;
}

/* A web page could point its own host name at 127.0.0.1, and so read the game master's secrets. */
static bool is_local_host(struct MHD_Connection *connection)
{
    Str host;
    Str port;
    str_cut(
        str_from(MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_HOST)),
        ':', &host, &port);
    return host.len == 0 || str_is(host, "127.0.0.1") || str_eq_nocase(host, STR("localhost"));
}

static Reply reply_to(Arena *arena, Server *server, struct MHD_Connection *connection, Str method,
                      Str path)
{
    if (!is_local_host(connection)) {
        return refusal(MHD_HTTP_FORBIDDEN,
                       "The preview answers only to 127.0.0.1 and localhost.\n");
    }
    if (!str_is(method, MHD_HTTP_METHOD_GET) && !str_is(method, MHD_HTTP_METHOD_HEAD)) {
        return refusal(MHD_HTTP_METHOD_NOT_ALLOWED, "The preview is read-only.\n");
    }
    if (str_is(path, STATE_PATH)) {
        return (Reply){MHD_HTTP_OK, {state_json(arena, server), TYPE_JSON}};
    }
    if (str_is(path, SCRIPT_PATH)) {
        return (Reply){MHD_HTTP_OK, {server->script, TYPE_SCRIPT}};
    }
    return reply_with_file(arena, server, path);
}

static enum MHD_Result answer(void *server, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **request)
{
    (void)version;
    (void)upload;
    (void)upload_size;
    (void)request;

    Arena *arena = arena_new();
    Reply reply = reply_to(arena, server, connection, str_from(method), str_from(url));
    struct MHD_Response *response = must_allocate(MHD_create_response_from_buffer(
        reply.file.bytes.len, (void *)reply.file.bytes.data, MHD_RESPMEM_MUST_COPY));
    arena_free(arena);

    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, reply.file.type);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-store");
    MHD_add_response_header(response, "Cross-Origin-Resource-Policy", "same-origin");
    enum MHD_Result result = MHD_queue_response(connection, reply.status, response);
    MHD_destroy_response(response);
    return result;
}

static void stop(void *handle)
{
    Server *server = handle;
    if (server->daemon) {
        MHD_stop_daemon(server->daemon);
    }
    pthread_mutex_destroy(&server->lock);
}

Server *server_start(Arena *arena, Str folder, int port, Str script, Diags *diags)
{
    Server *server = NEW(arena, Server);
    *server = (Server){.folder = folder, .script = script, .state_arena = arena_child(arena)};
    server->build = (long long)time(NULL) * 1000;
    pthread_mutex_init(&server->lock, NULL);
    arena_defer(arena, stop, server);

    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    server->daemon =
        MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, (uint16_t)port, NULL, NULL, answer, server,
                         MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END);
    if (!server->daemon) {
        int error = errno;
        Diag *diag = file_report(diags, str_format(arena, "127.0.0.1:%d", port), "listen", error);
        diag_hint(diag, "pick another port with --port");
        return NULL;
    }
    return server;
}

int server_port(const Server *server)
{
    return MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}

void server_announce(Server *server, Str problems, Str warnings)
{
    pthread_mutex_lock(&server->lock);
    arena_reset(server->state_arena);
    server->problems = str_copy(server->state_arena, problems);
    server->warnings = str_copy(server->state_arena, warnings);
    server->build += problems.len == 0;
    pthread_mutex_unlock(&server->lock);
}
