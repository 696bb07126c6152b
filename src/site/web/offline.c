/* Plans the files for offline use. versions.c writes the list that the service worker goes by. */
#include "site/web/offline.h"

static void add_icon(Arena *arena, Json *icons, int pixels)
{
    Json *icon = json_push(icons, json_object(arena));
    json_set_str(arena, icon, "src", str_format(arena, "assets/icon-%d.png", pixels));
    json_set_str(arena, icon, "sizes", str_format(arena, "%dx%d", pixels, pixels));
    json_set_str(arena, icon, "type", STR("image/png"));
    json_set_str(arena, icon, "purpose", STR("any maskable"));
}

static Str manifest_of(const Site *site)
{
    Arena *arena = site->arena;
    Json *manifest = json_object(arena);
    json_set_str(arena, manifest, "name", site->settings->title);
    json_set_nonempty(arena, manifest, "description", site->settings->description.value);
    json_set_str(arena, manifest, "lang", site->settings->language.value);
    json_set_str(arena, manifest, "start_url", STR("index.html"));
    json_set_str(arena, manifest, "scope", STR("./"));

    /* It keeps the browser's Back button, which the pages count on. */
    json_set_str(arena, manifest, "display", STR("minimal-ui"));

    Json *icons = json_set(manifest, "icons", json_array(arena));
    add_icon(arena, icons, 192);
    add_icon(arena, icons, 512);

    Buf bytes = buf_new(arena);
    json_write_indented(&bytes, manifest);
    return buf_str(&bytes);
}

void offline_plan(Web *web)
{
    const Site *site = web->site;
    plan_add_bytes(site->arena, web->plan, STR("app-manifest.json"), OUTPUT_HTML,
                   manifest_of(site));

    /* A service worker serves only the folder that it is in, so it cannot be among the assets. */
    const Source *worker = inputs_find(site->inputs, STR("templates/offline-worker.js"));
    plan_add_bytes(site->arena, web->plan, STR("offline-worker.js"), OUTPUT_HTML, worker->text);

    page_add(web, (Page){
                      .path = STR("offline.html"),
                      .template = "offline",
                      .title = labels_text(site->labels, "offline.title"),
                      .unlisted = true,
                  });
}
