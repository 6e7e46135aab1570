#include "editor/properties.h"

#include "editor/roster.h"

#include <string.h>

static bool is_key(const char *key, const char *wanted) {
    return strcmp(key, wanted) == 0;
}

/* A place is written in one of a few ways, and the keys of the others would be refused. */
static bool place_key_applies(const Piece *piece, const char *key) {
    const LevelObject *object = piece->object;
    bool anchored = object_anchor(object) != NONE, planet = object->kind == OBJECT_PLANET;
    if (object_floats_in_space(object)) return is_key(key, "from");
    if (is_key(key, "planet")) return !anchored && piece->course->planet_count > 1;
    if (!planet && !object_has_place(object))
        return is_key(key, "altitude") && object->kind == OBJECT_WATER;
    if (is_key(key, "lat") || is_key(key, "lon")) return !anchored;
    if (is_key(key, "bearing") || is_key(key, "distance")) return anchored;
    if (is_key(key, "facing")) return object_can_turn(object);
    if (is_key(key, "from")) return true;
    bool raised = !planet && object_lift_key(object);
    return raised && !(is_key(key, "altitude") && object->place.on.name);
}

static bool field_applies(const Piece *piece, const Field *field) {
    const LevelObject *object = piece->object;
    if (!object) return !is_key(field->key, "format") && format_kind_of(field) == NONE;
    if (field >= PLACE_SCHEMA.fields && field < PLACE_SCHEMA.fields + PLACE_SCHEMA.count) {
        return place_key_applies(piece, field->key);
    }
    if (is_key(field->key, "gap")) return object->planet.above;
    return !is_key(field->key, "kind"); /* a pad's follows from its target */
}

static const char *value_of(const Piece *piece, const char *key, const Field *field) {
    const YamlNode *node = piece_node(piece, key);
    Arena *arena = piece->edit->arena;
    if (!node || node->blank) {
        const char *usual = field_default(arena, field);
        return usual ? usual : "";
    }
    if (node->kind == YAML_SCALAR) return node->text;
    const char *list = edit_spell(piece->edit, node);
    return arena_copy(arena, list + 1, strlen(list) - 2);
}

static void add(Properties *all, const Piece *piece, const Field *parent, const Field *field) {
    Arena *arena = piece->edit->arena;
    Property property = {field->key, field->key, NULL, field->help, field};
    if (parent) {
        bool tuple = parent->type == VALUE_TUPLE;
        property.key =
            tuple ? arena_format(arena, "%s/%d", parent->key, (int)(field - parent->schema->fields))
                  : arena_format(arena, "%s/%s", parent->key, field->key);
        property.heading = parent->key;
        if (tuple) property.help = parent->help;
    }
    property.value = value_of(piece, property.key, field);
    if (piece->object && parent && is_key(parent->key, "center") && piece->object->planet.above) {
        property.value =
            spell_rounded(arena, piece->site->pose.position.raw[field - parent->schema->fields], 1);
    }
    *ARENA_PUSH(arena, all->items, all->count) = property;
}

Properties properties_of(const Piece *piece) {
    KeyList list =
        schema_keys(piece->object ? &OBJECT_SCHEMAS[piece->object->kind] : &LEVEL_SCHEMA);
    Properties all = {0};
    /* Plain keys first, so that none stands under the heading of a record. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < list.count; i++) {
            const Field *field = list.keys[i].field;
            const Schema *parts = field->schema;
            if ((parts != NULL) != pass || !key_applies(&list, i, piece->object) ||
                !field_applies(piece, field))
                continue;
            if (!parts) add(&all, piece, NULL, field);
            for (int part = 0; parts && part < parts->count; part++) {
                if (field_applies(piece, &parts->fields[part]))
                    add(&all, piece, field, &parts->fields[part]);
            }
        }
    }
    return all;
}

static void set_plainly(const Piece *piece, const Property *property, const char *text) {
    Edit *edit = piece->edit;
    bool in_tuple = property->heading && piece_field(piece, property->heading)->type == VALUE_TUPLE;
    if (!*text && in_tuple) text = field_default(edit->arena, property->field);
    if (!*text) {
        piece_remove(piece, property->key);
    } else if (property->field->item) {
        piece_set(piece, property->key, arena_format(edit->arena, "[%s]", text));
    } else {
        piece_set(piece, property->key, edit_quote(edit, text));
    }
}

static void set_anchor(const Piece *piece, const Property *property, const char *text) {
    int anchor = *text ? level_find(piece->course->level, text) : NONE;
    bool known = anchor != NONE && object_has_place(&piece->course->level->objects[anchor]);
    if (*text && !known) {
        edit_refuse(piece->edit, "nothing that stands at one place is called '%s'", text);
    } else if (object_floats_in_space(piece->object)) {
        set_plainly(piece, property, text);
        piece_remove(piece, "center");
    } else if (known && is_key(property->label, "on")) {
        const Site *site = &piece->course->sites[anchor];
        arrange_move(piece, (Spot){site->planet, site->direction, anchor});
    } else {
        arrange_anchor(piece, anchor);
    }
}

static void set_center(const Piece *planet) {
    vec3s center = planet->course->planets[planet->index].center;
    Arena *arena = planet->edit->arena;
    piece_set(planet, "center",
              arena_format(arena, "[%s, %s, %s]", spell_rounded(arena, center.x, 1),
                           spell_rounded(arena, center.y, 1), spell_rounded(arena, center.z, 1)));
    piece_remove(planet, "above");
    piece_remove(planet, "gap");
}

static void drop_misfits(const Piece *piece, const Field *selector, const char *text) {
    KeyList list = schema_keys(&OBJECT_SCHEMAS[piece->object->kind]);
    int choice = field_find_choice(selector, text);
    for (int i = 0; i < list.count && choice != NONE; i++) {
        const Field *field = list.keys[i].field;
        if (field->only && !(field->only >> choice & 1)) piece_remove(piece, field->key);
    }
}

static void drop_place(const Piece *piece) {
    for (int i = 0; i < PLACE_SCHEMA.count; i++) {
        if (!is_key(PLACE_SCHEMA.fields[i].key, "planet"))
            piece_remove(piece, PLACE_SCHEMA.fields[i].key);
    }
}

/* What has to change along with a key of an object. */
static void follow(const Piece *piece, const Property *property, const char *text) {
    const LevelObject *object = piece->object;
    bool scatter_radius = object->kind == OBJECT_SCATTER && is_key(property->key, "radius");
    if (property->field->selects) drop_misfits(piece, property->field, text);
    if (object->kind == OBJECT_PAD && is_key(property->key, "target")) piece_remove(piece, "kind");
    if (scatter_radius && !*text) drop_place(piece);
    /* What covered a whole planet needs a place now. */
    if ((scatter_radius || property->field->selects) && !object_has_place(object))
        arrange_anchor(piece, NONE);
}

void property_set(const Piece *piece, const Property *property, const char *text) {
    const LevelObject *object = piece->object;
    if (strcmp(text, property->value) == 0) return;
    if (object && is_key(property->key, "name") && *text) {
        roster_rename(piece, text);
    } else if (object && (is_key(property->label, "from") || is_key(property->label, "on"))) {
        set_anchor(piece, property, text);
    } else {
        bool center = property->heading && is_key(property->heading, "center");
        if (object && center && object->planet.above) set_center(piece);
        set_plainly(piece, property, text);
        if (object) follow(piece, property, text);
    }
}
