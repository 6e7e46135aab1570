#include "editor/roster.h"

#include <string.h>

/* Each change to an object's user reads the whole text again, so a long text allows fewer. */
enum { MOST_USERS = 200, MOST_BYTES_REREAD = 16 * 1024 * 1024 };

static const float DOOR_DISTANCE = 6; /* m from a new switch to the gate that it brings */

const Preset PRESETS[] = {
    {"Box", "size: [4, 4, 1]", OBJECT_PLATFORM},
    {"Ramp", "shape: ramp, size: [4, 6, 2]", OBJECT_PLATFORM},
    {"Cylinder", "shape: cylinder, radius: 2, height: 1", OBJECT_PLATFORM},
    {"Lift", "size: [3, 3, 0.5], move: {rise: 5}", OBJECT_PLATFORM},
    {"Pond", "shape: pond, radius: 8, depth: 2", OBJECT_WATER},
    {"Water box", "shape: box, size: [4, 4, 6]", OBJECT_WATER},
    {"Sea", "shape: sea, altitude: 0.3", OBJECT_WATER, .covers_planet = true},
    {"Sand", "surface: sand, radius: 6", OBJECT_PATCH},
    {"Mound", "shape: mound, radius: 10, height: 3", OBJECT_LANDFORM},
    {"Crater", "shape: crater, radius: 8, height: 2", OBJECT_LANDFORM},
    {"Plateau", "shape: plateau, radius: 6, height: 2", OBJECT_LANDFORM},
    {"Moon", "radius: 15, gap: 25", OBJECT_PLANET, .name = "moon"},
    {"Tree", NULL, OBJECT_TREE},
    {"Rock", NULL, OBJECT_ROCK},
    {"Grove", "what: tree, count: 10, radius: 10", OBJECT_SCATTER},
    {"Star", NULL, OBJECT_STAR},
    {"Bounce pad", "height: 6", OBJECT_PAD},
    {"Launch pad", "target: basket", OBJECT_PAD},
    {"Gate", "size: [6, 0.5, 4]", OBJECT_GATE, .name = "gate"},
    {"Switch", NULL, OBJECT_SWITCH},
    {"Wind zone", "size: [8, 8, 10], wind: {rise: 6}", OBJECT_WIND_ZONE},
    {"Hint", "text: Try this way", OBJECT_HINT},
    {"Marker", NULL, OBJECT_MARKER, .name = "marker"},
    {NULL},
};

bool kind_stands_on_things(ObjectKind kind) {
    return kind != OBJECT_PLANET && kind != OBJECT_LANDFORM && kind != OBJECT_PATCH &&
           kind != OBJECT_SCATTER && kind != OBJECT_WATER && kind != OBJECT_WIND_ZONE;
}

static Item next_item(const Level *level, ObjectKind kind) {
    Item item = {kind, 0};
    for (int i = 0; i < level->object_count; i++) item.index += level->objects[i].kind == kind;
    return item;
}

/* The last gate, or a new one north of the spot. */
static const char *gate_for_switch(const Piece *level, Spot spot) {
    const Level *source = level->course->level;
    Item last = {OBJECT_GATE, next_item(source, OBJECT_GATE).index - 1};
    if (last.index != NONE) {
        Piece gate = piece_of(level->edit, level->version, item_object(source, last));
        return piece_name(&gate);
    }
    const Preset *door = PRESETS;
    while (door->kind != OBJECT_GATE) door++;
    float angle = DOOR_DISTANCE / level->course->planets[spot.planet].radius;
    vec3s direction =
        glms_vec3_normalize(vec3_step(spot.direction, compass_heading(spot.direction, 0), angle));
    roster_add(level, door, (Spot){spot.planet, direction, NONE});
    return unused_name(level->edit->arena, source, door->name);
}

Item roster_add(const Piece *level, const Preset *preset, Spot spot) {
    Arena *arena = level->edit->arena;
    const char *keys = preset->covers_planet ? arrange_spell_planet(level, spot.planet)
                                             : arrange_spell_place(level, spot);
    if (preset->kind == OBJECT_PLANET) keys = arena_format(arena, "above: {%s}", keys);
    if (preset->name) {
        keys = arena_format(arena, "name: %s, %s",
                            unused_name(arena, level->course->level, preset->name), keys);
    }
    if (preset->keys) keys = arena_format(arena, "%s%s%s", keys, *keys ? ", " : "", preset->keys);
    if (preset->kind == OBJECT_SWITCH)
        keys = arena_format(arena, "%s, target: %s", keys, gate_for_switch(level, spot));
    edit_append(level->edit, format_field_of(preset->kind)->key, arena_format(arena, "{%s}", keys));
    return next_item(level->course->level, preset->kind);
}

static bool refuse_if_single(const Piece *piece) {
    if (format_field_of(piece->object->kind)->item) return false;
    edit_refuse(piece->edit, "a hole has exactly one %s", piece->object->name);
    return true;
}

Item roster_duplicate(const Piece *piece, vec3s shift) {
    if (refuse_if_single(piece)) return NO_ITEM;
    Edit *edit = piece->edit;
    const LevelObject *object = piece->object;
    const char *list = format_field_of(object->kind)->key;
    Item item = next_item(piece->course->level, object->kind);
    edit_append(edit, list, edit_spell(edit, piece_node(piece, "")));

    Piece copy = *piece;
    copy.path = arena_format(edit->arena, "%s/%d/", list, item.index);
    if (object->name) {
        piece_set(&copy, "name",
                  edit_quote(edit, unused_name(edit->arena, piece->course->level, object->name)));
    }
    if (object_can_move(object)) arrange_shift(&copy, shift);
    return item;
}

/* A reference to an object from another. */
typedef struct Use {
    Piece user;
    const char *key;
    bool places; /* it is `from` or `on` */
} Use;

typedef struct Uses {
    Use *items;
    int count;
} Uses;

static void note_use(Uses *uses, const Piece *piece, int user, Reference reference,
                     const char *key) {
    if (!reference.name || reference.object != piece->index || uses->count > MOST_USERS) return;
    Use use = {piece_of(piece->edit, piece->version, user), key,
               strcmp(key, "from") == 0 || strcmp(key, "on") == 0};
    use.key = piece_place_key(&use.user, key);
    *ARENA_PUSH(piece->edit->arena, uses->items, uses->count) = use;
}

static void note_targets(Uses *uses, const Piece *piece, int user) {
    const SwitchSpec *spec = &piece->course->level->objects[user].switch_;
    Piece switch_ = piece_of(piece->edit, piece->version, user);
    bool listed = piece_node(&switch_, "target")->kind == YAML_LIST;
    /* Last first, so that one removal does not renumber the next. */
    for (int i = spec->target_count - 1; i >= 0; i--) {
        note_use(uses, piece, user, spec->targets[i],
                 listed ? arena_format(piece->edit->arena, "target/%d", i) : "target");
    }
}

static Uses uses_of(const Piece *piece) {
    const Level *level = piece->course->level;
    Uses uses = {0};
    for (int i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        note_use(&uses, piece, i, object->place.planet, "planet");
        note_use(&uses, piece, i, object->place.from, "from");
        note_use(&uses, piece, i, object->place.on, "on");
        if (object->kind == OBJECT_PAD) note_use(&uses, piece, i, object->pad.target, "target");
        if (object->kind == OBJECT_HINT) note_use(&uses, piece, i, object->hint.target, "target");
        if (object->kind == OBJECT_SWITCH) note_targets(&uses, piece, i);
    }
    int most = int_min(MOST_USERS, MOST_BYTES_REREAD / (int)piece->version->text.size);
    if (uses.count > most)
        edit_refuse(piece->edit, "over %d objects refer to it; change it in a text editor", most);
    return uses;
}

static void refuse_deletion(const Piece *piece, const LevelObject *user) {
    edit_refuse(piece->edit, "the %s on line %d needs this %s; change or delete that first",
                object_kind_name(user), user->mark.line, object_kind_name(piece->object));
}

static void refuse_if_inhabited(const Piece *planet) {
    const Level *level = planet->course->level;
    for (const LevelObject *other = level->objects; other < level->objects + level->object_count;
         other++) {
        if (!object_floats_in_space(other) && other->place.planet.object == planet->index)
            refuse_deletion(planet, other);
    }
}

void roster_delete(const Piece *piece) {
    if (refuse_if_single(piece)) return;
    if (piece->object->kind == OBJECT_PLANET) refuse_if_inhabited(piece);
    Uses uses = uses_of(piece);
    for (int i = 0; i < uses.count; i++) {
        const Use *use = &uses.items[i];
        const LevelObject *user = use->user.object;
        if (use->places) {
            arrange_anchor(&use->user, NONE);
        } else if (user->kind == OBJECT_SWITCH && user->switch_.target_count > 1) {
            piece_remove(&use->user, use->key);
        } else {
            refuse_deletion(piece, user);
        }
    }
    piece_remove(piece, "");
}

void roster_rename(const Piece *piece, const char *name) {
    Uses uses = uses_of(piece);
    const char *value = edit_quote(piece->edit, name);
    piece_set(piece, "name", value);
    for (int i = 0; i < uses.count; i++) {
        Piece user = uses.items[i].user;
        edit_set(user.edit, arena_format(user.edit->arena, "%s%s", user.path, uses.items[i].key),
                 value);
    }
}
