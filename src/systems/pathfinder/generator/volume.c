/* From the elements of a volume's file to its slots. */
#include "systems/pathfinder/generator/volume.h"

#include "base/os/path.h"
#include "library/casters/casters.h"
#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/generator/attributes.h"
#include "systems/pathfinder/generator/casters.h"
#include "systems/pathfinder/pathfinder.h"

#define VOLUME_ATTRIBUTES                                                                          \
    "version|name|description|class|level|stat|caster_level|domains|school|dc_bonus|"              \
    "opposition|duplicates|seed|secret|outputs"
#define SLOT_ATTRIBUTES "method|value|count|class|metamagic|chance"

static const struct {
    const char *name;
    const char *example; /* of its value; NULL if it takes none */
} methods[] = {
    [METHOD_EMPTY] = {"empty", NULL},     [METHOD_ANY] = {"any", NULL},
    [METHOD_CLASS] = {"class", "wizard"}, [METHOD_QUERY] = {"query", "descriptor is fire"},
    [METHOD_SPELL] = {"spell", "Haste"},  [METHOD_DOMAIN] = {"domain", NULL},
};

/* A volume being read. */
typedef struct {
    PfVolumeReader reader;
    PfVolume *volume;
    bool duplicates;
    size_t element_count; /* of <slot> */
    size_t slot_count;
    Span levels[SPELL_LEVELS]; /* where each was first given */
} SlotSettings;

static bool is_spontaneous(Str key)
{
    const PfCasterClass *caster = pf_caster_find(key);
    return caster && caster->spontaneous;
}

/* `expected` is NULL where no element belongs. */
static bool expect_element(Diags *diags, const PositionedElement *element, const char *expected)
{
    if (expected && str_is(element->name, expected)) {
        return true;
    }

    Diag *diag = diag_error(diags, element->span, "unexpected element <" STR_FMT ">",
                            STR_ARG(element->name));
    if (expected) {
        diag_hint(diag, "<%s> belongs here: a <volume> holds each <level>, and a level each <slot>",
                  expected);
    } else {
        diag_hint(diag, "a slot holds nothing, so end it with '/>'");
    }
    return false;
}

static bool read_method(const PfVolumeReader *reader, const PositionedElement *element,
                        PfSlotMethod *method)
{
    const PositionedAttribute *given = pf_attribute_given(element, "method");
    StrList names = {0};
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        if (given && str_eq_nocase(given->value, str_from(methods[i].name))) {
            *method = (PfSlotMethod)i;
            return true;
        }
        VEC_PUSH(reader->arena, &names, str_from(methods[i].name));
    }

    Diag *diag = given ? diag_error(reader->diags, given->span, "unknown method '" STR_FMT "'",
                                    STR_ARG(given->value))
                       : diag_error(reader->diags, element->span, "the slot has no 'method'");
    pf_attribute_hint_choices(diag, given ? given->value : STR(""), names);
    return false;
}

static void read_class_value(const PfVolumeReader *reader, const PositionedElement *element,
                             const PositionedAttribute *value, PfSlot *slot)
{
    const PositionedAttribute *own_class = pf_attribute_given(element, "class");
    Str key = pf_attribute_class(reader, value);

    if (own_class && key.len && slot->class_key.len && !str_eq(key, slot->class_key)) {
        Diag *diag = diag_error(reader->diags, own_class->span, "the slot names two classes");
        diag_hint(diag, "for spells that both have, use method=\"query\" value=\"is " STR_FMT "\"",
                  STR_ARG(key));
    }
    slot->class_key = key;
}

static void read_value(const PfVolumeReader *reader, const PositionedElement *element, PfSlot *slot)
{
    const PositionedAttribute *value = pf_attribute_given(element, "value");
    const char *method = methods[slot->method].name;
    const char *example = methods[slot->method].example;

    if (!value) {
        bool implied = slot->method == METHOD_CLASS && slot->class_key.len;
        if (example && !implied) {
            Diag *diag =
                diag_error(reader->diags, element->span, "the method '%s' needs a value", method);
            diag_hint(diag, "such as value=\"%s\"", example);
        }
    } else if (slot->method == METHOD_CLASS) {
        read_class_value(reader, element, value, slot);
    } else if (slot->method == METHOD_QUERY) {
        slot->query = query_parse(reader->arena, reader->library->scope, value->value, value->span,
                                  reader->diags);
    } else if (slot->method == METHOD_SPELL) {
        slot->spell = pf_attribute_spell(reader, value);
    } else {
        Diag *diag =
            diag_error(reader->diags, value->span, "the method '%s' takes no value", method);
        diag_hint(diag, "the methods that do are class, query and spell");
    }
}

static void read_metamagic(const PfVolumeReader *reader, const PositionedElement *element,
                           PfSlot *slot)
{
    const PositionedAttribute *names = pf_attribute_given(element, "metamagic");
    slot->feats = pf_attribute_feats(reader, names);
    slot->chance = slot->feats ? CERTAIN : 0;

    const PositionedAttribute *chance = positioned_xml_attribute(element, "chance");
    if (chance && !names) {
        Diag *diag = diag_error(reader->diags, chance->name_span, "a chance needs feats to use");
        diag_hint(diag, "such as metamagic=\"empower extend\"");
    } else if (chance) {
        PositionedAttribute number = *chance;
        number.value.len -= str_ends_with(number.value, STR("%"));
        number.value = str_trim(number.value);
        pf_attribute_int(reader, &number, 1, CERTAIN, &slot->chance);
    }
}

static void read_count(SlotSettings *draft, const PositionedElement *element, PfSlot *slot)
{
    const PfVolumeReader *reader = &draft->reader;
    pf_attribute_int(reader, positioned_xml_attribute(element, "count"), 0, LIMIT_VOLUME_SLOTS,
                     &slot->count);

    bool was_within = draft->slot_count <= LIMIT_VOLUME_SLOTS;
    draft->slot_count += (size_t)slot->count;
    if (was_within && draft->slot_count > LIMIT_VOLUME_SLOTS) {
        diag_error(reader->diags, element->span, "a volume may have at most %d slots",
                   LIMIT_VOLUME_SLOTS);
    }
}

/* False once there are too many. */
static bool count_element(SlotSettings *draft, const PositionedElement *element)
{
    draft->element_count++;
    if (draft->element_count == LIMIT_SLOT_ELEMENTS + 1) {
        Diag *diag =
            diag_error(draft->reader.diags, element->span,
                       "a volume may have at most %d <slot> elements", LIMIT_SLOT_ELEMENTS);
        diag_hint(diag, "write slots that are alike as one, with a count");
    }
    return draft->element_count <= LIMIT_SLOT_ELEMENTS;
}

static void read_domains(const SlotSettings *draft, const PositionedElement *element, PfSlot *slot)
{
    const Caster *caster = draft->volume->caster;
    slot->domains = caster ? caster->extra_lists : (StrList){0};

    if (slot->method == METHOD_DOMAIN && slot->domains.len == 0) {
        Diag *diag = diag_error(draft->reader.diags, element->span,
                                "a domain slot needs the caster's domains");
        diag_hint(diag, "such as <volume class=\"cleric\" domains=\"fire, healing\">");
    }
}

static void read_slot(SlotSettings *draft, const PositionedElement *element, int level)
{
    const PfVolumeReader *reader = &draft->reader;
    if (!count_element(draft, element)) {
        return;
    }

    pf_attributes_check(reader, element, SLOT_ATTRIBUTES);
    for (size_t i = 0; i < element->children.len; i++) {
        expect_element(reader->diags, element->children.items[i], NULL);
    }

    PfSlot slot = {.span = element->span, .level = level, .count = 1};
    const PositionedAttribute *own_class = pf_attribute_given(element, "class");
    slot.class_key = own_class ? pf_attribute_class(reader, own_class) : draft->volume->class_key;
    if (read_method(reader, element, &slot.method)) {
        read_value(reader, element, &slot);
    }
    read_domains(draft, element, &slot);
    read_metamagic(reader, element, &slot);
    read_count(draft, element, &slot);

    slot.unique = !draft->duplicates || is_spontaneous(slot.class_key);
    if (slot.count > 0) {
        VEC_PUSH(reader->arena, &draft->volume->slots, slot);
    }
}

static int read_level_number(SlotSettings *draft, const PositionedElement *element)
{
    const PfVolumeReader *reader = &draft->reader;
    const PositionedAttribute *number = positioned_xml_attribute(element, "n");
    if (!number) {
        Diag *diag = diag_error(reader->diags, element->span, "the level has no number");
        diag_hint(diag, "such as <level n=\"3\">");
    }

    int level = NO_LEVEL;
    pf_attribute_int(reader, number, 0, SPELL_LEVELS - 1, &level);
    if (level == NO_LEVEL) {
        return 0;
    }

    if (draft->levels[level].line) {
        Diag *diag = diag_warning(reader->diags, element->span, "level %d is already on line %u",
                                  level, draft->levels[level].line);
        diag_hint(diag, "the slots of both count; is the number right?");
    } else {
        draft->levels[level] = element->span;
    }
    return level;
}

static void read_level(SlotSettings *draft, const PositionedElement *element)
{
    pf_attributes_check(&draft->reader, element, "n");
    int level = read_level_number(draft, element);

    for (size_t i = 0; i < element->children.len; i++) {
        if (expect_element(draft->reader.diags, element->children.items[i], "slot")) {
            read_slot(draft, element->children.items[i], level);
        }
    }
}

/* False if the rest of the file may mean something else. */
static bool read_version(const PfVolumeReader *reader, const PositionedElement *root)
{
    const PositionedAttribute *given = positioned_xml_attribute(root, "version");
    int version = 0;
    bool is_number = given && str_to_int(given->value, &version);

    if (is_number && version > VOLUME_VERSION) {
        Diag *diag = diag_error(reader->diags, given->span,
                                "this volume is version %d, but Spellpress reads only version %d",
                                version, VOLUME_VERSION);
        diag_hint(diag, "it needs a newer Spellpress");
        return false;
    }
    if (version != VOLUME_VERSION) {
        Diag *diag = diag_error(reader->diags, given ? given->span : root->span,
                                given ? "unknown version" : "the volume has no version");
        diag_hint(diag, "write <volume version=\"%d\">", VOLUME_VERSION);
    }
    return true;
}

static void read_duplicates(SlotSettings *draft, const PositionedAttribute *attribute)
{
    pf_attribute_bool(&draft->reader, attribute, &draft->duplicates);
    if (draft->duplicates && is_spontaneous(draft->volume->class_key)) {
        Diag *diag = diag_warning(draft->reader.diags, attribute->span,
                                  "this is ignored, as the " STR_FMT " never repeats a spell",
                                  STR_ARG(draft->volume->class_key));
        diag_hint(diag, "write duplicates=\"no\"");
        draft->duplicates = false;
    }
}

static unsigned read_outputs(const PfVolumeReader *reader, const PositionedAttribute *outputs)
{
    if (!outputs) {
        return WANTS_PAGE;
    }
    unsigned wants = settings_parse_wants(outputs->value, outputs->span, reader->diags);
    return wants ? wants | WANTS_PAGE : 0;
}

/* The class and the level are read already. A volume may have those two without being a caster who
 * can cast, so what is wrong with them alone is only a warning. */
static void read_caster(const PfVolumeReader *reader, const PositionedElement *root,
                        PfVolume *volume)
{
    CasterFields fields = {0};
    bool has_more = false;
    for (CasterKey key = 0; key < CASTER_KEY_COUNT; key++) {
        const PositionedAttribute *given = pf_attribute_given(root, caster_keys[key]);
        if (given) {
            fields.of[key] = (ConfEntry){.value = given->value, .span = given->span};
            has_more = has_more || key > CASTER_CLASS_LEVEL;
        }
    }

    bool bad_level = fields.of[CASTER_CLASS_LEVEL].value.len && !volume->class_level;
    if (bad_level || (!volume->class_key.len && (!has_more || fields.of[CASTER_CLASS].value.len))) {
        return;
    }
    if (volume->class_key.len) {
        fields.of[CASTER_CLASS].value = volume->class_key;
        fields.of[CASTER_GAME].value = str_from(pathfinder_system.id);
    }

    Diags *found = has_more ? reader->diags : diags_new(reader->arena);
    CasterReader casters = {reader->arena, found, reader->library, reader->library->scope};
    volume->caster = casters_read(&casters, &fields);
    for (size_t i = 0; !has_more && i < found->list.len; i++) {
        found->list.items[i]->severity = SEVERITY_WARNING;
        diags_add(reader->diags, found->list.items[i]);
    }
}

static void read_heading(SlotSettings *draft, const PositionedElement *root)
{
    const PfVolumeReader *reader = &draft->reader;
    PfVolume *volume = draft->volume;
    pf_attributes_check(reader, root, VOLUME_ATTRIBUTES);

    const PositionedAttribute *name = pf_attribute_given(root, "name");
    const PositionedAttribute *description = pf_attribute_given(root, "description");
    volume->name = name ? name->value : path_stem(root->span.source->path);
    volume->description = description ? description->value : STR("");
    volume->class_key = pf_attribute_class(reader, pf_attribute_given(root, "class"));
    volume->wants = read_outputs(reader, pf_attribute_given(root, "outputs"));

    pf_attribute_int(reader, pf_attribute_given(root, "level"), 1, HIGHEST_CLASS_LEVEL,
                     &volume->class_level);
    pf_attribute_int(reader, pf_attribute_given(root, "seed"), 0, HIGHEST_SEED, &volume->seed);
    pf_attribute_bool(reader, positioned_xml_attribute(root, "secret"), &volume->secret);
    read_duplicates(draft, positioned_xml_attribute(root, "duplicates"));
    read_caster(reader, root, volume);
    volume->opposed = pf_attribute_schools(reader, pf_attribute_given(root, "opposition"));
}

const PfVolume *pf_volume_read(Arena *arena, const Source *source, const Library *library,
                               Diags *diags)
{
    if (source->text.len > (size_t)LIMIT_VOLUME_KIB * 1024) {
        diag_error(diags, span_of_file(source), "a volume may be at most %d KiB", LIMIT_VOLUME_KIB);
        return NULL;
    }

    size_t errors = diags->errors;
    SlotSettings draft = {.reader = {arena, diags, library}, .volume = NEW(arena, PfVolume)};
    const PositionedElement *root = positioned_xml_parse(arena, source, diags);
    if (!root || !expect_element(diags, root, "volume") || !read_version(&draft.reader, root)) {
        return NULL;
    }

    *draft.volume = (PfVolume){.span = root->span, .seed = NO_SEED};
    read_heading(&draft, root);
    for (size_t i = 0; i < root->children.len; i++) {
        if (expect_element(diags, root->children.items[i], "level")) {
            read_level(&draft, root->children.items[i]);
        }
    }
    return diags->errors == errors ? draft.volume : NULL;
}
