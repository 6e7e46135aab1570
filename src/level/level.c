#include "level/level.h"

#include "base/file.h"
#include "base/number.h"
#include "level/bag.h"
#include "level/budget.h"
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
    for (int i = 0; i < level->planet_count; i++) {
        LevelObject *object = &level->objects[i];
        const PlanetSpec *planet = &object->planet;
        if (i > 0 && !object->faulty && !planet->above && !yaml_find(&list->items[i], "center")) {
            diagnostics_add(diagnostics, object->mark,
                            "this planet would overlap the first; expected 'center' or 'above'");
            object->faulty = true;
        }
        if (planet->resolution == 0) return false; /* it was not even a map */
    }
    return true;
}

static bool read_document(Arena *arena, Document *document, Diagnostics *diagnostics) {
    if (diagnostics->text.size > MAX_LEVEL_BYTES) {
        diagnostics_add(diagnostics, (Mark){1, 1}, "the level is larger than the limit of 1 MiB");
        return false;
    }
    return document_parse(arena, document, diagnostics) &&
           format_is_known(&document->root, diagnostics) &&
           budget_objects(&document->root, diagnostics);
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
    if (level->planet_count == 0) return NULL;
    whole &= level_link(arena, level, diagnostics);
    whole &= budget_terrain(level, diagnostics);
    return whole ? level : NULL;
}

const Level *level_parse(Arena *arena, LevelSource source, Diagnostics *diagnostics) {
    int before = diagnostics->found;
    const Level *level = level_salvage(arena, source, diagnostics);
    return diagnostics->found == before ? level : NULL;
}
