#include "editor/subject.h"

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

Subject subject_of(Edit *edit, const Version *version, int object) {
    const Course *course = version->course;
    Subject subject = {edit, version, course, object, .path = ""};
    if (object == NONE) return subject;
    subject.object = &course->level->objects[object];
    subject.site = &course->sites[object];
    Item item = item_of(course->level, object);
    const Field *list = format_field_of(item.kind);
    subject.path = list->item ? arena_format(edit->arena, "%s/%d/", list->key, item.index)
                              : arena_format(edit->arena, "%s/", list->key);
    return subject;
}

static const char *path_to(const Subject *subject, const char *key) {
    return arena_format(subject->edit->arena, "%s%s", subject->path, key);
}

const YamlNode *subject_node(const Subject *subject, const char *key) {
    /* A copy is written at another path, but reads as its original. */
    Subject original = subject_of(subject->edit, subject->version, subject->index);
    return yaml_follow(&subject->version->document.root, path_to(&original, key));
}

static const Field *field_at(const Subject *subject, const char *key) {
    const Schema *schema = subject->object ? &OBJECT_SCHEMAS[subject->object->kind] : &LEVEL_SCHEMA;
    const char *slash = strchr(key, '/');
    if (!slash) return schema_field(schema, key);
    schema =
        schema_field(schema, arena_copy(subject->edit->arena, key, (size_t)(slash - key)))->schema;
    return isdigit((unsigned char)slash[1]) ? &schema->fields[slash[1] - '0']
                                            : schema_field(schema, slash + 1);
}

void subject_set(const Subject *subject, const char *key, const char *value) {
    /* One number of a size cannot stand alone. */
    const char *slash = strchr(key, '/');
    if (slash && isdigit((unsigned char)slash[1])) {
        const char *tuple = arena_copy(subject->edit->arena, key, (size_t)(slash - key));
        if (!edit_has(subject->edit, path_to(subject, tuple))) {
            edit_set(subject->edit, path_to(subject, tuple),
                     field_default(subject->edit->arena, field_at(subject, tuple)));
        }
    }
    edit_set(subject->edit, path_to(subject, key), value);
}

void subject_remove(const Subject *subject, const char *key) {
    if (subject_node(subject, key)) edit_remove(subject->edit, path_to(subject, key));
}

float subject_number(const Subject *subject, const char *key) {
    const YamlNode *node = subject_node(subject, key);
    return node ? strtof(node->text, NULL) : field_at(subject, key)->usual[0];
}

const char *spell_rounded(Arena *arena, float value, float step) {
    /* Adding 0 turns -0 into 0. */
    return arena_format(arena, "%g", (double)(roundf(value / step) * step + 0));
}

void subject_set_number(const Subject *subject, const char *key, float value, float step) {
    const Field *field = field_at(subject, key);
    float old = subject_number(subject, key);
    if (fabsf(value - old) < step / 2) return;
    value = glm_clamp(roundf(value / step) * step, (float)field->least, (float)field->most);
    if (value != old)
        subject_set(subject, key, arena_format(subject->edit->arena, "%g", (double)(value + 0)));
}

const char *subject_place_key(const Subject *subject, const char *key) {
    bool planet = subject->object->kind == OBJECT_PLANET;
    return planet ? arena_format(subject->edit->arena, "above/%s", key) : key;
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

const char *subject_name(const Subject *subject) {
    const LevelObject *object = subject->object;
    if (object->name) return edit_quote(subject->edit, object->name);
    const char *name =
        unused_name(subject->edit->arena, subject->course->level, object_kind_name(object));
    subject_set(subject, "name", name);
    return name;
}
