/* Shapes the ground: hills, then landforms in the order of the file, then ponds and patches. */
#include "course/build.h"

#include "base/random.h"

static const float DEEPEST = 0.7F;         /* of the planet's radius, that anything may dig */
static const float FINE_HILLS = 0.22F;     /* the share of the hills' height in smaller bumps */
static const float FINE_HILL_SCALE = 2.3F; /* times smaller */
static const float CRATER_RIM = 0.25F;     /* its height, as a share of the depth */
static const float CRATER_SKIRT = 1.5F;    /* where its outer slope ends, in radii */
static const float POND_FREEBOARD = 0.25F; /* m from the water up to the bank */
static const float POND_OVERLAP = 3.1F; /* m into the bank, at most: a cell of the largest planet */
static const float POND_BANK = 4.0F;    /* m, over which the bank joins the ground round it */

/* The vertices near a site, each once. While the ground is shaped, they are still unit vectors. */
typedef struct Brush {
    const Planet *planet;
    vec3s direction;
    float reach; /* m */
    CubeRange range;
    CubeVertex next;

    int vertex;
    float distance; /* m from the site */
} Brush;

static Brush brush_at(const Planet *planet, const Site *site, float reach) {
    return (Brush){planet, site->direction, reach, .range.last_j = -1, .next.face = -1};
}

static bool brush_next(Brush *brush) {
    const Planet *planet = brush->planet;
    int cells = planet->terrain.cells;
    CubeVertex *next = &brush->next;
    for (;;) {
        if (next->j > brush->range.last_j) {
            if (++next->face == CUBE_FACES) return false;
            brush->range =
                cube_range_near(cells, next->face, brush->direction, brush->reach / planet->radius);
            *next = (CubeVertex){next->face, brush->range.first_i, brush->range.first_j};
        } else if (next->i > brush->range.last_i) {
            *next = (CubeVertex){next->face, brush->range.first_i, next->j + 1};
        } else {
            CubeVertex vertex = *next;
            next->i++;
            if (!cube_face_owns(cells, vertex)) continue;
            brush->vertex = cube_vertex_index(cells, vertex);
            vec3s direction = planet->terrain.vertices[brush->vertex];
            brush->distance = vec3_angle(direction, brush->direction) * planet->radius;
            if (brush->distance <= brush->reach) return true;
        }
    }
}

static float hills_altitude(const Hills *hills, vec3s point) {
    if (hills->height == 0) return 0;
    const float NOISE_PERIOD = 1.4F; /* about how far apart its tops are */
    vec3s scaled = glms_vec3_scale(point, NOISE_PERIOD / hills->size);
    float broad = random_noise(scaled, (uint32_t)hills->seed);
    float fine = random_noise(glms_vec3_scale(scaled, FINE_HILL_SCALE), ~(uint32_t)hills->seed);
    return hills->height * glm_clamp(broad + FINE_HILLS * fine, -1, 1);
}

static void lay_hills(Planet *planet, const PlanetSpec *spec) {
    Terrain *terrain = &planet->terrain;
    for (CubeVertex at = {0}; at.face < CUBE_FACES; at.face++) {
        for (at.j = 0; at.j <= terrain->cells; at.j++) {
            for (at.i = 0; at.i <= terrain->cells; at.i++) {
                int vertex = cube_vertex_index(terrain->cells, at);
                vec3s direction = cube_vertex_direction(terrain->cells, at);
                terrain->vertices[vertex] = direction;
                terrain->altitudes[vertex] =
                    hills_altitude(&spec->hills, planet_point(planet, direction, 0));
                terrain->surfaces[vertex] = (uint8_t)spec->surface;
            }
        }
    }
}

/* The lowest ground in a ring round a site, which is wide enough to hold some vertices. */
static float lowest_in_ring(const Planet *planet, const Site *site, float radius) {
    radius = glm_min(radius, PI * planet->radius - planet_cell_size(planet));
    float lowest = FLT_MAX;
    for (Brush brush = brush_at(planet, site, radius + 1.5F * planet_cell_size(planet));
         brush_next(&brush);) {
        if (brush.distance >= radius)
            lowest = glm_min(lowest, planet->terrain.altitudes[brush.vertex]);
    }
    return lowest == FLT_MAX ? 0 : lowest;
}

/* 1 up to `inner`, easing down to 0 at `outer`. */
static float fade(float distance, float inner, float outer) {
    return distance <= inner ? 1 : 1 - glm_smoothstep(inner, outer, distance);
}

static float crater_profile(float radii) {
    if (radii >= 1) return CRATER_RIM * fade(radii, 1, CRATER_SKIRT);
    return glm_lerp(-1, CRATER_RIM, glm_smooth(radii * radii));
}

static void add_landform(Planet *planet, const LevelObject *object, const Site *site) {
    const LandformSpec *form = &object->landform;
    const Optional *altitude = &object->place.altitude;
    float top = altitude->given ? altitude->value : lowest_in_ring(planet, site, 0) + form->height;
    float reach = form->shape == LANDFORM_PLATEAU  ? form->radius + form->edge
                  : form->shape == LANDFORM_CRATER ? form->radius * CRATER_SKIRT
                                                   : form->radius;
    for (Brush brush = brush_at(planet, site, reach); brush_next(&brush);) {
        float *ground = &planet->terrain.altitudes[brush.vertex];
        if (form->shape == LANDFORM_MOUND) {
            *ground += form->height * fade(brush.distance, 0, reach);
        } else if (form->shape == LANDFORM_CRATER) {
            *ground += form->height * crater_profile(brush.distance / form->radius);
        } else {
            *ground = glm_lerp(*ground, top, fade(brush.distance, form->radius, reach));
        }
    }
}

float pond_reach(const Planet *planet, const WaterSpec *pond) {
    return pond->radius + glm_min(planet_cell_size(planet), POND_OVERLAP);
}

/* How far above its first level a pond must be able to rise. */
static float pond_headroom(const WaterSpec *pond) {
    return glm_max(0, pond->rise);
}

static void find_pond_level(Planet *planet, const LevelObject *object, Site *site) {
    const WaterSpec *pond = &object->water;
    const Place *place = &object->place;
    float natural =
        lowest_in_ring(planet, site, pond->radius) - POND_FREEBOARD - pond_headroom(pond);
    site->altitude = (place->altitude.given ? place->altitude.value : natural) + place->lift;
}

static void level_pond_bank(Planet *planet, const LevelObject *object, Site *site) {
    float bank = site->altitude + pond_headroom(&object->water) + POND_FREEBOARD;
    float inner = pond_reach(planet, &object->water);
    float outer = inner + POND_BANK + planet_cell_size(planet);
    for (Brush brush = brush_at(planet, site, outer); brush_next(&brush);) {
        float *ground = &planet->terrain.altitudes[brush.vertex];
        *ground = glm_lerp(*ground, bank, fade(brush.distance, inner, outer));
    }
}

static void dig_pond_basin(Planet *planet, const LevelObject *object, Site *site) {
    const WaterSpec *pond = &object->water;
    float floor = site->altitude - pond->depth, depth = pond->depth + pond_headroom(pond);
    for (Brush brush = brush_at(planet, site, pond_reach(planet, pond)); brush_next(&brush);) {
        float radii = brush.distance / pond->radius;
        float *ground = &planet->terrain.altitudes[brush.vertex];
        *ground = glm_min(*ground, floor + depth * radii * radii);
    }
}

static void paint_patch(Planet *planet, const PatchSpec *patch, const Site *site) {
    for (Brush brush = brush_at(planet, site, patch->radius); brush_next(&brush);) {
        planet->terrain.surfaces[brush.vertex] = (uint8_t)patch->surface;
    }
}

static void add_features(Course *course, int planet_index) {
    const Level *level = course->level;
    Planet *planet = &course->planets[planet_index];
    for (int i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        if (course->sites[i].planet != planet_index) continue;
        if (object->kind == OBJECT_LANDFORM) add_landform(planet, object, &course->sites[i]);
        if (object->kind == OBJECT_PATCH) paint_patch(planet, &object->patch, &course->sites[i]);
    }

    /* Every bank comes before any basin, so that ponds that overlap make one lake. */
    typedef void Stage(Planet *, const LevelObject *, Site *);
    Stage *const stages[] = {find_pond_level, level_pond_bank, dig_pond_basin};
    for (int stage = 0; stage < COUNT_OF(stages); stage++) {
        for (int i = 0; i < level->object_count; i++) {
            const LevelObject *object = &level->objects[i];
            bool pond = object->kind == OBJECT_WATER && object->water.shape == WATER_POND;
            if (pond && course->sites[i].planet == planet_index) {
                stages[stage](planet, object, &course->sites[i]);
            }
        }
    }
}

static void raise_vertices(Planet *planet) {
    Terrain *terrain = &planet->terrain;
    terrain->lowest = FLT_MAX;
    terrain->highest = -FLT_MAX;
    for (int i = 0; i < cube_vertex_count(terrain->cells); i++) {
        float altitude = glm_max(terrain->altitudes[i], -DEEPEST * planet->radius);
        terrain->altitudes[i] = altitude;
        terrain->vertices[i] = planet_point(planet, terrain->vertices[i], altitude);
        terrain->lowest = glm_min(terrain->lowest, altitude);
        terrain->highest = glm_max(terrain->highest, altitude);
    }
    /* A flat triangle sags below its corners: a little on a sphere, more across a cube's edge. */
    float half_diagonal = 0.75F * (PI / 2) / (float)terrain->cells;
    terrain->lowest -=
        (planet->radius + glm_max(0, terrain->highest)) * (1 - exact_cos(half_diagonal));
    terrain->lowest -= planet->core * half_diagonal;
}

void build_terrain(Arena *arena, Course *course, int planet_index) {
    const PlanetSpec *spec = &course->level->objects[planet_index].planet;
    Planet *planet = &course->planets[planet_index];
    assert(glms_vec3_norm2(planet->center) == 0);
    int cells = spec->resolution - 1, count = cube_vertex_count(cells);
    planet->terrain = (Terrain){.cells = cells,
                                .vertices = ARENA_NEW(arena, vec3s, count),
                                .altitudes = ARENA_NEW(arena, float, count),
                                .surfaces = ARENA_NEW(arena, uint8_t, count)};
    lay_hills(planet, spec);
    add_features(course, planet_index);
    raise_vertices(planet);
}
