/* The classes' tables of spells per day and spells known. */
#include "systems/pathfinder/generator/casters.h"

#include "base/unicode.h"
#include "systems/pathfinder/generator/volume.h"
#include "text/html.h"

/* A row for each spell level from 0, and in it a character for each class level from 1.
 * '-' or a missing row is no access; '0' is bonus slots only. */
struct PfProgression {
    const char *rows[SPELL_LEVELS];
};

static const PfProgression like_sorcerer = {{
    [0] = "45566778899999999999",
    [1] = "22334455555555555555",
    [2] = "---12233445555555555",
    [3] = "-----122334444444444",
    [4] = "-------1223344444444",
    [5] = "---------12233444444",
    [6] = "-----------122333333",
    [7] = "-------------1223333",
    [8] = "---------------12233",
    [9] = "-----------------123",
}};

static const PfProgression like_wizard = {{
    [0] = "34444444444444444444",
    [1] = "12233344444444444444",
    [2] = "--122333444444444444",
    [3] = "----1223334444444444",
    [4] = "------12233344444444",
    [5] = "--------122333444444",
    [6] = "----------1223334444",
    [7] = "------------12233344",
    [8] = "--------------122334",
    [9] = "----------------1234",
}};

static const PfProgression like_ranger = {{
    [1] = "---01111222233334444",
    [2] = "------01111222233334",
    [3] = "---------01111222233",
    [4] = "------------01111223",
}};

static const PfProgression like_bard = {{
    [0] = "45666666666666666666",
    [1] = "23444455556666666666",
    [2] = "---23444455556666666",
    [3] = "------23444455556666",
    [4] = "---------23444455556",
    [5] = "------------23444455",
    [6] = "---------------23445",
}};

static const PfProgression like_alchemist = {{
    [1] = "12334444555555555555",
    [2] = "---12334444555555555",
    [3] = "------12334444555555",
    [4] = "---------12334444555",
    [5] = "------------12334455",
    [6] = "---------------12345",
}};

static const PfProgression like_magus = {{
    [0] = "34444555555555555555",
    [1] = "12334444555555555555",
    [2] = "---12334444555555555",
    [3] = "------12334444555555",
    [4] = "---------12334444555",
    [5] = "------------12334455",
    [6] = "---------------12345",
}};

static const PfProgression like_adept = {{
    [0] = "33333333333333333333",
    [1] = "11222233333333333333",
    [2] = "---01122223333333333",
    [3] = "-------0112222333333",
    [4] = "-----------011222233",
    [5] = "---------------01122",
}};

static const PfProgression like_bloodrager = {{
    [1] = "---23444555666666666",
    [2] = "------23444555666666",
    [3] = "---------23444555666",
    [4] = "------------23444555",
}};

static const PfProgression like_medium = {{
    [0] = "23445566666666666666",
    [1] = "---23444555666666666",
    [2] = "------23444555666666",
    [3] = "---------23444555666",
    [4] = "------------23444555",
}};

static const PfProgression like_occultist = {{
    [0] = "23333444455556666777",
    [1] = "23333444455556666777",
    [2] = "---33444455556666777",
    [3] = "------44455556666777",
    [4] = "---------55556666777",
    [5] = "------------56666777",
    [6] = "---------------66777",
}};

static const PfProgression sorcerer_day = {{
    [1] = "34566666666666666666",
    [2] = "---34566666666666666",
    [3] = "-----345666666666666",
    [4] = "-------3456666666666",
    [5] = "---------34566666666",
    [6] = "-----------345666666",
    [7] = "-------------3456666",
    [8] = "---------------34566",
    [9] = "-----------------346",
}};

static const PfProgression arcanist_day = {{
    [1] = "23444444444444444444",
    [2] = "---23444444444444444",
    [3] = "-----234444444444444",
    [4] = "-------2344444444444",
    [5] = "---------23444444444",
    [6] = "-----------234444444",
    [7] = "-------------2344444",
    [8] = "---------------23444",
    [9] = "-----------------234",
}};

static const PfProgression bloodrager_day = {{
    [1] = "---11111222233334444",
    [2] = "------11111222233334",
    [3] = "---------11111222233",
    [4] = "------------11111222",
}};

/* An arcanist prepares as many spells as a sorcerer knows, and casts them as freely. */
const PfCasterClass pf_casters[] = {
    {"sorcerer", &like_sorcerer, .spontaneous = true, .per_day = &sorcerer_day},
    {"wizard", &like_wizard, .spontaneous = false},
    {"cleric", &like_wizard, .spontaneous = false},
    {"druid", &like_wizard, .spontaneous = false},
    {"ranger", &like_ranger, .levels_behind = 3},
    {"bard", &like_bard, .spontaneous = true, .per_day = &like_alchemist},
    {"paladin", &like_ranger, .levels_behind = 3},
    {"alchemist", &like_alchemist, .spontaneous = false},
    {"summoner", &like_bard, .spontaneous = true, .per_day = &like_alchemist},
    {"witch", &like_wizard, .spontaneous = false},
    {"inquisitor", &like_bard, .spontaneous = true, .per_day = &like_alchemist},
    {"oracle", &like_sorcerer, .spontaneous = true, .per_day = &sorcerer_day},
    {"antipaladin", &like_ranger, .levels_behind = 3},
    {"magus", &like_magus, .spontaneous = false},
    {"adept", &like_adept, .spontaneous = false},
    {"bloodrager", &like_bloodrager, .spontaneous = true, .per_day = &bloodrager_day},
    {"shaman", &like_wizard, .spontaneous = false},
    {"psychic", &like_sorcerer, .spontaneous = true, .per_day = &sorcerer_day},
    {"medium", &like_medium, .spontaneous = true, .per_day = &bloodrager_day},
    {"mesmerist", &like_bard, .spontaneous = true, .per_day = &like_alchemist},
    {"occultist", &like_occultist, .spontaneous = true, .per_day = &like_alchemist},
    {"spiritualist", &like_bard, .spontaneous = true, .per_day = &like_alchemist},
    {"arcanist", &like_sorcerer, .spontaneous = true, .per_day = &arcanist_day},
    {"hunter", &like_bard, .spontaneous = true, .per_day = &like_alchemist},
    {"skald", &like_bard, .spontaneous = true, .per_day = &like_alchemist},
    {"investigator", &like_alchemist, .spontaneous = false},
    {"warpriest", &like_magus, .spontaneous = false},
    {"unchained summoner", &like_bard, .spontaneous = true, .per_day = &like_alchemist},
    {0},
};

const PfCasterClass *pf_caster_find(Str key)
{
    for (const PfCasterClass *caster = pf_casters; caster->key; caster++) {
        if (str_is(key, caster->key)) {
            return caster;
        }
    }
    return NULL;
}

static int bonus_slots(int spell_level, int stat)
{
    int modifier = stat / 2 - 5;
    return spell_level > 0 && modifier >= spell_level ? (modifier - spell_level) / 4 + 1 : 0;
}

int pf_caster_slots(const PfCasterClass *caster, int class_level, int spell_level, int stat)
{
    const char *row = caster->progression->rows[spell_level];
    if (!row || row[class_level - 1] == '-') {
        return NO_ACCESS;
    }
    return row[class_level - 1] - '0' + (caster->spontaneous ? 0 : bonus_slots(spell_level, stat));
}

int pf_caster_per_day(const PfCasterClass *caster, int class_level, int spell_level, int stat)
{
    const char *row = (caster->per_day ? caster->per_day : caster->progression)->rows[spell_level];
    return row ? row[class_level - 1] - '0' + bonus_slots(spell_level, stat) : 0;
}

int pf_caster_level(const Caster *caster)
{
    if (caster->caster_level) {
        return caster->caster_level;
    }

    const PfCasterClass *table = pf_caster_find(caster->class_key);
    int level = caster->class_level - (table ? table->levels_behind : 0);
    return level > 1 ? level : 1;
}

static void write_attribute(Buf *out, const char *name, Str value)
{
    if (value.len) {
        buf_format(out, " %s=\"", name);
        html_escape(out, value);
        buf_add_char(out, '"');
    }
}

/* Returns how many there are. */
static int write_slots(Buf *out, const PfNewVolume *volume, int level)
{
    const PfCasterClass *caster = volume->caster;
    int count = pf_caster_slots(caster, volume->class_level, level, volume->stat);
    if (count <= 0) {
        return 0;
    }

    buf_format(out, "  <level n=\"%d\">\n", level);
    buf_format(out, "    <slot method=\"class\" value=\"%s\" count=\"%d\"/>\n", caster->key, count);
    if (level > 0 && volume->domains.len) {
        buf_add(out, STR("    <slot method=\"domain\"/>\n"));
        count++;
    }
    if (level > 0 && volume->school.len) {
        buf_format(out, "    <slot method=\"query\" value=\"school is " STR_FMT "\"/>\n",
                   STR_ARG(volume->school));
        count++;
    }
    buf_add(out, STR("  </level>\n"));
    return count;
}

int pf_caster_write_volume(Buf *out, const PfNewVolume *volume)
{
    const PfCasterClass *caster = volume->caster;
    Buf levels = buf_new(out->arena);
    int total = 0;
    for (int level = 0; level < SPELL_LEVELS; level++) {
        total += write_slots(&levels, volume, level);
    }

    Str title = unicode_capitalize(out->arena, str_from(caster->key));
    buf_add(out, STR("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"));
    buf_format(out, "<volume version=\"%d\" name=\"" STR_FMT " %d\" class=\"%s\" level=\"%d\"",
               VOLUME_VERSION, STR_ARG(title), volume->class_level, caster->key,
               volume->class_level);

    /* A volume refuses a score with which its caster could cast nothing. */
    if (total > 0 && volume->stat > 10) {
        buf_format(out, " stat=\"%d\"", volume->stat);
    }
    write_attribute(out, "domains", volume->domains);
    write_attribute(out, "school", volume->school);
    write_attribute(out, "opposition", volume->opposition);
    buf_format(out, " duplicates=\"%s\">\n",
               volume->duplicates && !caster->spontaneous ? "yes" : "no");

    buf_add(out, buf_str(&levels));
    buf_add(out, STR("</volume>\n"));
    return total;
}
