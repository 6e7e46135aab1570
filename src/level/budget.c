#include "level/budget.h"

#include "base/number.h"
#include "level/format.h"

enum { POND_PASSES = 3 }; /* its level is found, its basin dug, and its shore laid */

static double scatter_count(const YamlNode *scatter) {
    const YamlNode *node = yaml_find(scatter, "count");
    if (!node) return (double)schema_field(&OBJECT_SCHEMAS[OBJECT_SCATTER], "count")->usual[0];
    double count;
    Error error;
    return number_parse(node->text, &count, &error) && count > 1 ? count : 1;
}

bool budget_objects(const YamlNode *root, Diagnostics *diagnostics) {
    double count = 0;
    for (ObjectKind kind = OBJECT_BASKET + 1; kind < OBJECT_KIND_COUNT; kind++) {
        const YamlNode *list = yaml_find(root, format_field_of(kind)->key);
        for (int i = 0; list && list->kind == YAML_LIST && i < list->count; i++) {
            count += kind == OBJECT_SCATTER ? scatter_count(&list->items[i]) : 1;
            if (count <= MAX_OBJECTS) continue;
            diagnostics_add(diagnostics, list->items[i].mark,
                            "the level has more than the limit of %d objects, counted with aliases "
                            "and scatter expanded",
                            MAX_OBJECTS);
            return false;
        }
    }
    return true;
}

static int vertices_of(const PlanetSpec *planet) {
    return 6 * (planet->resolution - 1) * (planet->resolution - 1) + 2;
}

static int vertices_within(const PlanetSpec *planet, float reach) {
    float share = reach * reach / (4 * planet->radius * planet->radius);
    return (int)(glm_min(share, 1) * (float)vertices_of(planet));
}

static int vertices_shaped(const Level *level, const LevelObject *object) {
    const PlanetSpec *planet = &level->objects[object->place.planet.object].planet;
    if (object->kind == OBJECT_PATCH) return vertices_within(planet, object->patch.radius);
    if (object->kind == OBJECT_LANDFORM) {
        const LandformSpec *form = &object->landform;
        return vertices_within(planet,
                               form->radius + (form->shape == LANDFORM_PLATEAU ? form->edge : 0));
    }
    bool pond = object->kind == OBJECT_WATER && object->water.shape == WATER_POND;
    return pond ? POND_PASSES * vertices_within(planet, object->water.radius) : 0;
}

bool budget_terrain(const Level *level, Diagnostics *diagnostics) {
    int vertices = 0, shaped = 0;
    for (int i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        if (object->kind == OBJECT_PLANET) vertices += vertices_of(&object->planet);
        if (vertices > MAX_TERRAIN_VERTICES) {
            diagnostics_add(diagnostics, object->mark,
                            "the planets have more than the limit of %d million terrain vertices; "
                            "lower a resolution",
                            MAX_TERRAIN_VERTICES / 1000000);
            return false;
        }
        shaped += vertices_shaped(level, object);
        if (shaped > MAX_SHAPED_VERTICES) {
            diagnostics_add(diagnostics, object->mark,
                            "terrain, patches and ponds together cover more than the limit of %d "
                            "million vertices; use fewer or smaller ones, or a lower resolution",
                            MAX_SHAPED_VERTICES / 1000000);
            return false;
        }
    }
    return true;
}
