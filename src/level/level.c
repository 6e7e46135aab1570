#include "level/level.h"

#include "base/file.h"
#include "base/number.h"
#include "level/bag.h"
#include "level/format.h"
#include "level/links.h"

bool level_read(Arena *arena, const char *path, LevelSource *source, Error *error) {
    *source = (LevelSource){.path = path};
    const char *discs = path_of_data(arena, "assets/discs.yaml");
    return file_read(arena, path, MAX_LEVEL_BYTES, &source->text, error) &&
           file_read(arena, discs, MAX_LEVEL_BYTES, &source->discs, error);
}

/* A later format's keys would only give a heap of faults that hide the real one. */
static bool format_is_known(const YamlNode *root, Diagnostics *diagnostics) {
    const YamlNode *node = yaml_find(root, "format");
    double format;
    Error error;
    if (!node || !number_parse(node->text, &format, &error) || format < LEVEL_FORMAT + 1)
        return true;
    diagnostics_add(diagnostics, node->mark,
                    "format %g needs a newer version of the game; this one reads format %d", format,
                    LEVEL_FORMAT);
    return false;
}

static bool objects_fit(double count, Mark mark, Diagnostics *diagnostics) {
    if (count <= MAX_OBJECTS) return true;
    diagnostics_add(diagnostics, mark,
                    "the level has more than the limit of %d objects, counted with aliases and "
                    "scatter expanded",
                    MAX_OBJECTS);
    return false;
}

static double scatter_count(const YamlNode *scatter) {
    const YamlNode *node = yaml_find(scatter, "count");
    double count;
    Error error;
    if (node) return number_parse(node->text, &count, &error) && count > 1 ? count : 1;
    LevelObject usual;
    schema_defaults(&OBJECT_SCHEMAS[OBJECT_SCATTER], &usual);
    return usual.scatter.count;
}

/* Counts before anything is read, so that a level over the limit costs little time or memory. */
static bool count_objects(const YamlNode *root, Diagnostics *diagnostics) {
    double count = 0;
    for (ObjectKind kind = OBJECT_BASKET + 1; kind < OBJECT_KIND_COUNT; kind++) {
        const YamlNode *list = yaml_find(root, format_field_of(kind)->key);
        for (int i = 0; list && list->kind == YAML_LIST && i < list->count; i++) {
            count += kind == OBJECT_SCATTER ? scatter_count(&list->items[i]) : 1;
            if (!objects_fit(count, list->items[i].mark, diagnostics)) return false;
        }
    }
    return true;
}

static void join_lists(Arena *arena, LevelFile *file) {
    Level *level = &file->level;
    file->tee.name = "tee";
    file->basket.name = "basket";
    file->lists[OBJECT_TEE] = (ObjectList){&file->tee, 1};
    file->lists[OBJECT_BASKET] = (ObjectList){&file->basket, 1};
    level->planet_count = file->lists[OBJECT_PLANET].count;
    level->tee = level->planet_count;
    level->basket = level->tee + 1;

    int count = 0;
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) count += file->lists[kind].count;
    level->objects = ARENA_NEW(arena, LevelObject, count);
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        for (int i = 0; i < file->lists[kind].count; i++) {
            LevelObject *object = &level->objects[level->object_count++];
            *object = file->lists[kind].objects[i];
            object->kind = kind;
            object->faulty |= object->mark.line == 0; /* missing, or not even a map */
        }
    }
}

static bool check_planets(Level *level, const YamlNode *list, Diagnostics *diagnostics) {
    int vertices = 0;
    for (int i = 0; i < level->planet_count; i++) {
        LevelObject *object = &level->objects[i];
        const PlanetSpec *planet = &object->planet;
        if (i > 0 && !object->faulty && !planet->above && !yaml_find(&list->items[i], "center")) {
            diagnostics_add(diagnostics, object->mark,
                            "this planet would overlap the first; expected 'center' or 'above'");
            object->faulty = true;
        }
        vertices += 6 * (planet->resolution - 1) * (planet->resolution - 1) + 2;
        if (vertices > MAX_TERRAIN_VERTICES) {
            diagnostics_add(diagnostics, object->mark,
                            "the planets have more than the limit of %d million terrain vertices; "
                            "lower a resolution",
                            MAX_TERRAIN_VERTICES / 1000000);
            return false;
        }
        if (planet->resolution == 0) return false; /* it was not even a map */
    }
    return level->planet_count > 0;
}

static bool read_document(Arena *arena, Document *document, Diagnostics *diagnostics) {
    if (diagnostics->text.size > MAX_LEVEL_BYTES) {
        diagnostics_add(diagnostics, (Mark){1, 1}, "the level is larger than the limit of 1 MiB");
        return false;
    }
    return document_parse(arena, document, diagnostics) &&
           format_is_known(&document->root, diagnostics) &&
           count_objects(&document->root, diagnostics);
}

const Level *level_salvage(Arena *arena, LevelSource source, Diagnostics *diagnostics) {
    diagnostics->text = source.text;
    Document document;
    if (!read_document(arena, &document, diagnostics)) return NULL;

    const YamlNode *root = &document.root;
    LevelFile *file = ARENA_NEW(arena, LevelFile, 1);
    Level *level = &file->level;
    level->source = source;
    schema_read(arena, &LEVEL_SCHEMA, root, file, diagnostics);
    join_lists(arena, file);
    bool whole = bag_fill(arena, file, root, diagnostics);
    whole &= check_planets(level, yaml_find(root, "planets"), diagnostics);
    if (level->planet_count > 0) whole &= level_link(arena, level, diagnostics);
    return whole ? level : NULL;
}

const Level *level_parse(Arena *arena, LevelSource source, Diagnostics *diagnostics) {
    int before = diagnostics->found;
    const Level *level = level_salvage(arena, source, diagnostics);
    return diagnostics->found == before ? level : NULL;
}
