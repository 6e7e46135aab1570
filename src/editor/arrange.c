#include "editor/arrange.h"

#include <string.h>

static const float LENGTH_STEP = 0.1F;  /* m */
static const float BEARING_STEP = 0.1F; /* degrees */
static const float LARGE_RADIUS = 100;  /* m; on such a planet a tenth of a degree is too coarse */

bool object_floats_in_space(const LevelObject *object) {
    return object->kind == OBJECT_PLANET && !object->planet.above;
}

Spot object_spot(const Course *course, int object) {
    const Place *place = &course->level->objects[object].place;
    return (Spot){place->planet.object, course->sites[object].direction, place->on.object};
}

Pose object_pose(const Course *course, int object) {
    const LevelObject *source = &course->level->objects[object];
    const Site *site = &course->sites[object];
    if (source->kind != OBJECT_PLANET || object_floats_in_space(source)) return site->pose;
    const Planet *below = &course->planets[source->place.planet.object];
    vec3s foot = planet_point(below, site->direction, site->altitude);
    return pose_make(foot, planet_up(below, foot), site->north);
}

bool object_can_move(const LevelObject *object) {
    return object->kind == OBJECT_PLANET || object_has_place(object);
}

bool object_can_turn(const LevelObject *object) {
    ObjectKind kind = object->kind;
    if (kind == OBJECT_WATER) return object->water.shape == WATER_BOX;
    if (kind == OBJECT_PLATFORM) return object->platform.shape != PLATFORM_CYLINDER;
    return kind == OBJECT_TEE || kind == OBJECT_GATE || kind == OBJECT_WIND_ZONE ||
           kind == OBJECT_SWITCH;
}

static float degree_step(const Planet *planet) {
    return planet->radius > LARGE_RADIUS ? 0.01F : 0.1F;
}

/* Of the angles that point the same way, the one nearest to what was written before. */
static float nearest_turn(float angle, float old) {
    return angle + 360 * roundf((glm_clamp(old, -540, 540) - angle) / 360);
}

/* From 0 to 360, unless the author counts from -180. */
static float as_bearing(float angle, float old, float step) {
    if (fabsf(remainderf(angle - old, 360)) < step / 2) return old;
    return nearest_turn(angle, old < 0 ? 0 : 180 - step / 2);
}

static void set_place_number(const Piece *piece, const char *key, float value, float step) {
    piece_set_number(piece, piece_place_key(piece, key), value, step);
}

static void remove_place_keys(const Piece *piece, const char *const *keys) {
    for (; *keys; keys++) piece_remove(piece, piece_place_key(piece, *keys));
}

static const char *name_of(const Piece *piece, int other) {
    Piece named = piece_of(piece->edit, piece->version, other);
    return piece_name(&named);
}

static void write_coordinate(const Piece *piece, const char *key, float value, float step) {
    key = piece_place_key(piece, key);
    if (piece_node(piece, key)) {
        piece_set_number(piece, key, value, step);
    } else {
        piece_set(piece, key, spell_rounded(piece->edit->arena, value, step));
    }
}

static void write_coordinates(const Piece *piece, Spot spot) {
    const Place *place = &piece->object->place;
    float lat, lon, step = degree_step(&piece->course->planets[spot.planet]);
    compass_coordinates(spot.direction, &lat, &lon);
    if (spot.planet != (place->planet.name ? place->planet.object : 0)) {
        piece_set(piece, piece_place_key(piece, "planet"), name_of(piece, spot.planet));
    }
    write_coordinate(piece, "lat", lat, step);
    write_coordinate(piece, "lon", nearest_turn(lon, place->lon), step);
    remove_place_keys(piece, (const char *const[]){"from", "on", "bearing", "distance", NULL});
}

static void write_offset(const Piece *piece, Spot spot, int anchor) {
    const Place *place = &piece->object->place;
    const Site *start = &piece->course->sites[anchor];
    bool on = spot.on != NONE;
    if ((on ? place->on : place->from).object != anchor) {
        piece_set(piece, piece_place_key(piece, on ? "on" : "from"), name_of(piece, anchor));
        remove_place_keys(piece,
                          (const char *const[]){on ? "from" : "on", "lat", "lon", "planet", NULL});
        if (on) piece_remove(piece, piece_place_key(piece, "altitude"));
    }
    float distance =
        vec3_angle(start->direction, spot.direction) * piece->course->planets[spot.planet].radius;
    if (distance >= LENGTH_STEP / 2) {
        vec3s heading = vec3_tangent(spot.direction, start->direction);
        float bearing = vec3_angle_about(heading, start->north, start->direction) / DEGREE;
        bearing = as_bearing(bearing, place->bearing, BEARING_STEP);
        set_place_number(piece, "bearing", bearing, BEARING_STEP);
    }
    set_place_number(piece, "distance", distance, LENGTH_STEP);
}

static void write_place(const Piece *piece, Spot spot, int anchor) {
    if (anchor == NONE || piece->course->sites[anchor].planet != spot.planet) {
        write_coordinates(piece, spot);
    } else {
        write_offset(piece, spot, anchor);
    }
}

void arrange_move(const Piece *piece, Spot spot) {
    write_place(piece, spot, spot.on != NONE ? spot.on : piece->object->place.from.object);
}

void arrange_anchor(const Piece *piece, int anchor) {
    Spot spot = object_spot(piece->course, piece->index);
    spot.on = NONE;
    if (anchor != NONE && piece->course->sites[anchor].planet != spot.planet) {
        spot = (Spot){piece->course->sites[anchor].planet, piece->course->sites[anchor].direction,
                      NONE};
    }
    write_place(piece, spot, anchor);
}

void arrange_shift(const Piece *piece, vec3s shift) {
    static const char *const CENTER[] = {"center/0", "center/1", "center/2"};
    vec3s target = glms_vec3_add(object_pose(piece->course, piece->index).position, shift);
    if (object_floats_in_space(piece->object)) {
        for (int i = 0; i < 3; i++) piece_set_number(piece, CENTER[i], target.raw[i], LENGTH_STEP);
        return;
    }
    Spot spot = object_spot(piece->course, piece->index);
    spot.direction = planet_direction(&piece->course->planets[spot.planet], target);
    arrange_move(piece, spot);
}

const char *arrange_spell_planet(const Piece *level, int planet) {
    return planet ? arena_format(level->edit->arena, "planet: %s", name_of(level, planet)) : "";
}

const char *arrange_spell_place(const Piece *level, Spot spot) {
    Arena *arena = level->edit->arena;
    if (spot.on != NONE) return arena_format(arena, "on: %s", name_of(level, spot.on));
    float lat, lon, step = degree_step(&level->course->planets[spot.planet]);
    compass_coordinates(spot.direction, &lat, &lon);
    const char *planet = arrange_spell_planet(level, spot.planet);
    return arena_format(arena, "%s%slat: %s, lon: %s", planet, *planet ? ", " : "",
                        spell_rounded(arena, lat, step), spell_rounded(arena, lon, step));
}

void arrange_turn(const Piece *piece, float angle, float step) {
    float old = piece->object->place.facing;
    piece_set_number(piece, "facing", as_bearing(old + angle, old, step), step);
}

static const Dimension BOX[] = {
    {"size/0", AXIS_ACROSS, 0.5F}, {"size/1", AXIS_ALONG, 0.5F}, {"size/2", AXIS_UP, 1}, {0}};
static const Dimension ROUND[] = {{"radius", AXIS_ACROSS, 1}, {0}};
static const Dimension TALL[] = {{"height", AXIS_UP, 1}, {0}};
static const Dimension ROUND_AND_TALL[] = {{"radius", AXIS_ACROSS, 1}, {"height", AXIS_UP, 1}, {0}};
static const Dimension ROUND_AND_DEEP[] = {{"radius", AXIS_ACROSS, 1}, {"depth", AXIS_UP, -1}, {0}};
static const Dimension CRATER[] = {{"radius", AXIS_ACROSS, 1}, {"height", AXIS_UP, -1}, {0}};
static const Dimension FIXED[] = {{0}};

const Dimension *object_dimensions(const LevelObject *object) {
    switch (object->kind) {
    case OBJECT_PLANET:
    case OBJECT_PATCH:
    case OBJECT_PAD:
    case OBJECT_HINT: return ROUND;
    case OBJECT_LANDFORM:
        return object->landform.shape == LANDFORM_CRATER ? CRATER : ROUND_AND_TALL;
    case OBJECT_TREE:
    case OBJECT_ROCK: return TALL;
    case OBJECT_SCATTER: return object_has_place(object) ? ROUND : FIXED;
    case OBJECT_WATER:
        if (!object_has_place(object)) return FIXED;
        return object->water.shape == WATER_POND ? ROUND_AND_DEEP : BOX;
    case OBJECT_PLATFORM: return object->platform.shape == PLATFORM_CYLINDER ? ROUND_AND_TALL : BOX;
    case OBJECT_GATE:
    case OBJECT_WIND_ZONE: return BOX;
    default: return FIXED;
    }
}

void arrange_scale(const Piece *piece, float factor) {
    for (const Dimension *dimension = object_dimensions(piece->object); dimension->key;
         dimension++) {
        float old = piece_number(piece, dimension->key), change = old * (factor - 1);
        /* At least a step, or rounding would hold a small length where it is. */
        if (fabsf(change) < LENGTH_STEP) change = copysignf(LENGTH_STEP, change);
        piece_set_number(piece, dimension->key, old + change, LENGTH_STEP);
    }
}

const char *object_lift_key(const LevelObject *object) {
    ObjectKind kind = object->kind;
    if (kind == OBJECT_PLANET) return object->planet.above ? "gap" : NULL;
    if (kind == OBJECT_LANDFORM || kind == OBJECT_PATCH || kind == OBJECT_SCATTER) return NULL;
    return object->place.altitude.given ? "altitude" : "lift";
}

void arrange_lift(const Piece *piece, float height, float step) {
    const char *key = object_lift_key(piece->object);
    float value = piece_number(piece, key) + height;
    if (strcmp(key, "lift") == 0 && fabsf(value) < step / 2) {
        piece_remove(piece, key);
    } else {
        piece_set_number(piece, key, value, step);
    }
}
