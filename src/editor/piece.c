#include "editor/piece.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

Item item_of(const Level *level, int object) {
    if (object == NONE) return NO_ITEM;
    ObjectKind kind = level->objects[object].kind;
    return (Item){kind, object - item_object(level, (Item){kind, 0})};
}

int item_object(const Level *level, Item item) {
    if (item.index == NONE) return NONE;
    int object = 0;
    while (object < level->object_count && level->objects[object].kind < item.kind) object++;
    object += item.index;
    return object < level->object_count && level->objects[object].kind == item.kind ? object : NONE;
}

static const char *shape_name(const LevelObject *object, int shape) {
    return schema_field(&OBJECT_SCHEMAS[object->kind], "shape")->choices[shape];
}

const char *object_kind_name(const LevelObject *object) {
    if (object->kind == OBJECT_LANDFORM) return shape_name(object, (int)object->landform.shape);
    if (object->kind == OBJECT_WATER && object->water.shape != WATER_BOX) {
        return shape_name(object, (int)object->water.shape);
    }
    if (object->kind == OBJECT_PLATFORM && object->platform.shape != PLATFORM_BOX) {
        return shape_name(object, (int)object->platform.shape);
    }
    return OBJECT_SCHEMAS[object->kind].noun;
}

const char *object_title(const LevelObject *object) {
    return object->name ? object->name : object_kind_name(object);
}

Piece piece_of(Edit *edit, const Version *version, int object) {
    const Course *course = version->course;
    Piece piece = {edit, version, course, object, .path = ""};
    if (object == NONE) return piece;
    piece.object = &course->level->objects[object];
    piece.site = &course->sites[object];
    Item item = item_of(course->level, object);
    const Field *list = format_field_of(item.kind);
    piece.path = list->item ? arena_format(edit->arena, "%s/%d/", list->key, item.index)
                            : arena_format(edit->arena, "%s/", list->key);
    return piece;
}

static const char *path_to(const Piece *piece, const char *key) {
    return arena_format(piece->edit->arena, "%s%s", piece->path, key);
}

const YamlNode *piece_node(const Piece *piece, const char *key) {
    /* A copy is written at another path, but reads as its original. */
    Piece original = piece_of(piece->edit, piece->version, piece->index);
    return yaml_follow(&piece->version->document.root, path_to(&original, key));
}

const Field *piece_field(const Piece *piece, const char *key) {
    const Schema *schema = piece->object ? &OBJECT_SCHEMAS[piece->object->kind] : &LEVEL_SCHEMA;
    const char *slash = strchr(key, '/');
    if (!slash) return schema_field(schema, key);
    schema =
        schema_field(schema, arena_copy(piece->edit->arena, key, (size_t)(slash - key)))->schema;
    return isdigit((unsigned char)slash[1]) ? &schema->fields[slash[1] - '0']
                                            : schema_field(schema, slash + 1);
}

void piece_set(const Piece *piece, const char *key, const char *value) {
    /* One number of a size cannot stand alone. */
    const char *slash = strchr(key, '/');
    if (slash && isdigit((unsigned char)slash[1])) {
        const char *tuple = arena_copy(piece->edit->arena, key, (size_t)(slash - key));
        if (!edit_has(piece->edit, path_to(piece, tuple))) {
            edit_set(piece->edit, path_to(piece, tuple),
                     field_default(piece->edit->arena, piece_field(piece, tuple)));
        }
    }
    edit_set(piece->edit, path_to(piece, key), value);
}

void piece_remove(const Piece *piece, const char *key) {
    if (piece_node(piece, key)) edit_remove(piece->edit, path_to(piece, key));
}

float piece_number(const Piece *piece, const char *key) {
    const YamlNode *node = piece_node(piece, key);
    return node ? strtof(node->text, NULL) : piece_field(piece, key)->usual[0];
}

const char *spell_rounded(Arena *arena, float value, float step) {
    /* Adding 0 turns -0 into 0. */
    return arena_format(arena, "%g", (double)(roundf(value / step) * step + 0));
}

void piece_set_number(const Piece *piece, const char *key, float value, float step) {
    const Field *field = piece_field(piece, key);
    float old = piece_number(piece, key);
    if (fabsf(value - old) < step / 2) return;
    value = glm_clamp(roundf(value / step) * step, (float)field->least, (float)field->most);
    if (value != old)
        piece_set(piece, key, arena_format(piece->edit->arena, "%g", (double)(value + 0)));
}

const char *piece_place_key(const Piece *piece, const char *key) {
    bool planet = piece->object->kind == OBJECT_PLANET;
    return planet ? arena_format(piece->edit->arena, "above/%s", key) : key;
}

const char *unused_name(Arena *arena, const Level *level, const char *model) {
    int length = (int)strlen(model);
    while (length > 0 && isdigit((unsigned char)model[length - 1])) length--;
    const char *name = model;
    for (int number = 2; level_find(level, name) != NONE; number++) {
        name = arena_format(arena, "%.*s%d", length, model, number);
    }
    return name;
}

const char *piece_name(const Piece *piece) {
    const LevelObject *object = piece->object;
    if (object->name) return edit_quote(piece->edit, object->name);
    const char *name =
        unused_name(piece->edit->arena, piece->course->level, object_kind_name(object));
    piece_set(piece, "name", name);
    return name;
}
