#include "level/object_rules.h"

#include "level/level.h"

#define USUAL_CELL 1.5F /* m, the side of a terrain cell */

static void begin(LevelObject *object, const YamlNode *map, bool sound) {
    object->mark = map->mark;
    object->faulty = !sound;
}

static void refuse(LevelObject *object, Mark mark, const char *message, Diagnostics *diagnostics) {
    diagnostics_add(diagnostics, mark, "%s", message);
    object->faulty = true;
}

static void refuse_together(LevelObject *object, const YamlNode *map, const char *first,
                            const char *second, Diagnostics *diagnostics) {
    const YamlNode *value = yaml_find(map, second);
    if (!value || !yaml_find(map, first)) return;
    diagnostics_add(diagnostics, value[-1].mark, "'%s' cannot go with '%s'; keep one of them",
                    second, first);
    object->faulty = true;
}

static bool says_where(const YamlNode *map) {
    return yaml_find(map, "lat") || yaml_find(map, "lon") || yaml_find(map, "from") ||
           yaml_find(map, "on");
}

static void check_place(LevelObject *object, const YamlNode *map, Diagnostics *diagnostics) {
    static const char *const RIVALS[][2] = {{"from", "on"}, {"from", "lat"}, {"from", "lon"},
                                            {"on", "lat"},  {"on", "lon"},   {"on", "altitude"}};
    /* A key that seems to be missing may only be misspelt, which has been said already. */
    bool sound = !object->faulty;
    for (int i = 0; i < COUNT_OF(RIVALS); i++) {
        refuse_together(object, map, RIVALS[i][0], RIVALS[i][1], diagnostics);
    }
    if (!sound || object->place.from.name || object->place.on.name) return;

    const YamlNode *way = yaml_find(map, "distance");
    if (!way) way = yaml_find(map, "bearing");
    if (way) {
        refuse(object, way[-1].mark,
               "bearing and distance count from another object; name it with 'from' or 'on'",
               diagnostics);
    } else if (!says_where(map)) {
        refuse(object, map->mark,
               "the place is missing; expected lat and lon, or 'from' and a name", diagnostics);
    } else if (!yaml_find(map, "lat")) {
        refuse(object, map->mark, "'lat' is missing; a place with lon needs both", diagnostics);
    } else if (!yaml_find(map, "lon")) {
        refuse(object, map->mark, "'lon' is missing; a place with lat needs both", diagnostics);
    }
}

void finish_placed(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics) {
    begin(record, map, sound);
    check_place(record, map, diagnostics);
}

void finish_planet(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics) {
    LevelObject *object = record;
    PlanetSpec *planet = &object->planet;
    begin(object, map, sound);
    if (planet->resolution == 0) {
        int cells = (int)floorf(planet->radius * (PI / 2) / USUAL_CELL + 0.5F);
        planet->resolution = int_min(cells + 1, MAX_RESOLUTION);
    }
    const YamlNode *above = yaml_find(map, "above"), *gap = yaml_find(map, "gap");
    planet->above = above;
    if (above) check_place(object, above, diagnostics);
    refuse_together(object, map, "above", "center", diagnostics);
    if (gap && !above && sound) {
        refuse(object, gap[-1].mark, "a gap needs 'above' and the place that it is over",
               diagnostics);
    }
}

void finish_scatter(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics) {
    LevelObject *object = record;
    begin(object, map, sound);
    if (object->scatter.radius.given) {
        check_place(object, map, diagnostics);
    } else if (sound && says_where(map)) {
        refuse(object, map->mark,
               "a scatter with a place needs a radius; without either it covers the planet",
               diagnostics);
    }
}

void finish_water(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics) {
    LevelObject *object = record;
    begin(object, map, sound);
    bool sea = object->water.shape == WATER_SEA;
    if (sea) object->place.altitude.given = true;
    if (!sea || says_where(map)) check_place(object, map, diagnostics);
}

void finish_pad(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics) {
    LevelObject *object = record;
    PadSpec *pad = &object->pad;
    finish_placed(object, map, sound, diagnostics);
    if (!yaml_find(map, "kind")) pad->kind = pad->target.name ? PAD_LAUNCH : PAD_BOUNCE;
    if (!sound) return;
    if (pad->kind == PAD_LAUNCH && !pad->target.name) {
        refuse(object, map->mark, "a launch pad has no target; expected 'target' and a name",
               diagnostics);
    } else if (pad->kind == PAD_BOUNCE && pad->target.name) {
        refuse(object, pad->target.mark,
               "a bounce pad takes no target; remove it, or write kind: launch", diagnostics);
    }
}

void finish_hint(void *record, const YamlNode *map, bool sound, Diagnostics *diagnostics) {
    LevelObject *object = record;
    finish_placed(object, map, sound, diagnostics);
    if (sound && !object->hint.text && !object->hint.target.name) {
        refuse(object, map->mark, "this hint shows nothing; expected a text, a target or both",
               diagnostics);
    }
}
