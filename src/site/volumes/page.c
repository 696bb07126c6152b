/* Gathers the data of a volume's page. It says nothing of how a slot chooses its spell, since that
 * may name secrets. */
#include "site/volumes/page.h"

#include "base/unicode.h"
#include "site/volumes/load.h"
#include "site/web/lists.h"
#include "text/html.h"

static Json *slot_of(const PfRoll *roll, const PfPick *pick, const Labels *labels,
                     EvalContext *eval)
{
    Arena *arena = eval->arena;
    Json *slot = json_object(arena);
    const Record *spell = pick->spell;
    json_set_bool(arena, slot, "filled", spell != NULL);
    if (!spell) {
        json_set_bool(arena, slot, "open", pick->slot->method == METHOD_EMPTY);
        json_set_str(arena, slot, "reason",
                     unicode_capitalize(arena, pf_reason_text(arena, labels, pick->reason)));
        return slot;
    }

    json_set_str(arena, slot, "name", spell->name);
    json_set_str(arena, slot, "url", html_url(arena, STR(""), record_page(arena, spell)));
    json_set_str(arena, slot, "category", unicode_slug(arena, spell->category));
    json_set_str(arena, slot, "subtitle", spell->subtitle);
    json_set_str(arena, slot, "summary", spell->summary);
    json_set_int(arena, slot, "spell_level", pick->spell_level);
    json_set_bool(arena, slot, "lower", pick->spell_level < pick->slot->level);
    json_set(slot, "metamagic", json_strings(arena, pf_pick_feat_names(arena, labels, pick)));

    ListEntry entry = pf_pick_entry(arena, roll->volume, pick);
    EvalContext of_entry = *eval;
    of_entry.entry = &entry;
    lists_add_cast(slot, spell, &of_entry);
    return slot;
}

/* Returns how many levels there are. */
static size_t add_levels(Json *levels, const PfRoll *roll, const Labels *labels, EvalContext *eval)
{
    Arena *arena = eval->arena;
    size_t count = 0;
    for (int number = 0; number < SPELL_LEVELS; number++) {
        PfPicks picks = pf_roll_level(arena, roll, number);
        if (picks.len == 0) {
            continue;
        }

        Json *level = json_push(levels, json_object(arena));
        json_set_int(arena, level, "level", number);
        json_set_int(arena, level, "count", (long long)picks.len);

        Json *slots = json_set(level, "slots", json_array(arena));
        for (size_t i = 0; i < picks.len; i++) {
            json_push(slots, slot_of(roll, &picks.items[i], labels, eval));
        }
        count++;
    }
    return count;
}

static void describe_volume(Json *view, const Page *page, EvalContext *eval)
{
    Arena *arena = eval->arena;
    const SiteVolume *shown = page->subject;
    const Labels *labels = page->context;
    const PfRoll *roll = &shown->roll;
    Caster named = {.class_key = roll->volume->class_key, .class_level = roll->volume->class_level};
    eval->caster = roll->volume->caster;

    json_set_str(arena, view, "description", roll->volume->description);
    json_set_str(arena, view, "caster", caster_title(arena, labels, &named));
    json_set_bool(arena, view, "secret", roll->volume->secret);
    json_set_int(arena, view, "seed", roll->seed);
    json_set_int(arena, view, "count", (long long)roll->picks.len);
    json_set_bool(arena, view, "single", roll->picks.len == 1);
    lists_add_files(arena, view, &shown->selection);

    Json *levels = json_set(view, "levels", json_array(arena));
    json_set_bool(arena, view, "grouped", add_levels(levels, roll, labels, eval) > 1);
}

void volume_pages_plan(Web *web)
{
    for (size_t i = 0; i < web->site->volumes.len; i++) {
        const SiteVolume *shown = web->site->volumes.items[i];
        page_add(web, (Page){
                          .path = shown->path,
                          .template = "volume",
                          .title = shown->roll.volume->name,
                          .describe = describe_volume,
                          .subject = shown,
                          .context = web->site->labels,
                      });
    }
}
