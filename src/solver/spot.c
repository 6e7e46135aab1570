#include "solver/spot.h"

#include "sim/player.h"
#include "solver/sight.h"

static const float FINE_SPACING = 2.0F;   /* m: cells are halved until they are under this */
static const float COARSE_SPACING = 6.5F; /* m, on open ground */
static const float COARSE_SHARE = 0.08F;  /* of a large planet's radius */
static const float DETAIL_RANGE = 30.0F;  /* in cells: shores further from any object stay coarse */
static const float MOVER_SPACING = 2.5F;  /* m */

static const float KNEE_HEIGHT = 0.3F;      /* m */
enum { MOST_ROWS = 40, MOVER_PHASES = 64 }; /* across one platform or water box; along its way */

enum { MOST_SPOTS = 100000, MOST_THINNINGS = 5 };

typedef struct Sampler {
    Arena *arena;
    const Course *course;
    const Moment *moment;
    BoundsTree landmarks; /* round every object that matters to play */
    Crew *crew;
    float fine; /* m: the closest spacing */
    Spots spots;
} Sampler;

static bool is_full(const Sampler *sampler) {
    return sampler->spots.count >= MOST_SPOTS || crew_stopped(sampler->crew);
}

static Spot spot_at(const Sampler *sampler, int planet_index, vec3s position, float spacing) {
    const Planet *planet = &sampler->course->planets[planet_index];
    return (Spot){.position = position,
                  .up = planet_up(planet, position),
                  .altitude = planet_altitude(planet, position),
                  .spacing = spacing,
                  .planet = planet_index,
                  .solid = NONE,
                  .pad = NONE,
                  .density = 1};
}

static Spot spot_raised(Spot spot, float height) {
    spot.position = vec3_step(spot.position, spot.up, height);
    spot.altitude += height;
    return spot;
}

static Immersion immersion_at(const Sampler *sampler, const Spot *spot) {
    Immersion immersion = course_water_at(sampler->course, sampler->moment,
                                          vec3_step(spot->position, spot->up, KNEE_HEIGHT / 2));
    immersion.depth += KNEE_HEIGHT / 2;
    return immersion;
}

static Footing footing_in(const Course *course, Immersion immersion) {
    if (immersion.water == NONE) return FOOTING_FIRM;
    if (course_is_hazard(course, immersion.water)) return FOOTING_NONE;
    if (immersion.depth < FLOAT_DEPTH * 0.9F) return FOOTING_FIRM;
    return immersion.depth < FLOAT_DEPTH * 1.5F ? FOOTING_AFLOAT : FOOTING_SUBMERGED;
}

static bool room_above(const Sampler *sampler, const Spot *spot, float height) {
    return sight_clear(sampler->course, sampler->moment,
                       vec3_step(spot->position, spot->up, KNEE_HEIGHT),
                       vec3_step(spot->position, spot->up, height), 0.05F);
}

/* Keeps a spot unless it is inside something, with the footing that the water there gives it. */
static void add_spot(Sampler *sampler, Spot spot) {
    if (is_full(sampler) || !room_above(sampler, &spot, KNEE_HEIGHT)) return;
    Immersion immersion = immersion_at(sampler, &spot);
    Footing footing = footing_in(sampler->course, immersion);
    if (immersion.water != NONE) {
        spot.density = sampler->course->waters[immersion.water].spec->density;
        spot.current = immersion.current;
    }
    if (footing == FOOTING_NONE) spot = spot_raised(spot, immersion.depth);
    if (footing != FOOTING_FIRM) spot.footing = footing;
    if (spot.footing == FOOTING_FIRM && !room_above(sampler, &spot, PLAYER_HEIGHT - 0.1F)) {
        spot.footing = FOOTING_NONE;
    }
    if (spot.footing == FOOTING_FIRM) spot.pad = course_pad_at(sampler->course, spot.position);
    *ARENA_PUSH(sampler->arena, sampler->spots.items, sampler->spots.count) = spot;
}

/* Spots from a swimmer at the surface down through some metres of water. */
static void add_water_column(Sampler *sampler, Spot bottom, float height) {
    float room = glm_max(height - FLOAT_DEPTH, 0);
    int steps = int_clamp((int)(room / sampler->fine + 0.6F), 0, MOST_ROWS);
    for (int i = 0; i <= steps; i++) {
        add_spot(sampler, spot_raised(bottom, steps ? room * (float)i / (float)steps : room));
    }
}

static void add_ground_spot(Sampler *sampler, Spot spot) {
    const Course *course = sampler->course;
    Immersion immersion = immersion_at(sampler, &spot);
    if (footing_in(course, immersion) != FOOTING_SUBMERGED) {
        if (sight_steep(&course->planets[spot.planet], spot.position)) spot.footing = FOOTING_NONE;
        add_spot(sampler, spot);
    } else if (course->waters[immersion.water].spec->shape == WATER_BOX) {
        add_spot(sampler, spot); /* the box has spots of its own */
    } else if (spot.spacing <= sampler->fine) {
        add_water_column(sampler, spot, immersion.depth);
    } else {
        add_spot(sampler, spot_raised(spot, immersion.depth - FLOAT_DEPTH));
    }
}

static Spot ground_spot(const Sampler *sampler, int planet_index, CubePoint point, float spacing) {
    const Planet *planet = &sampler->course->planets[planet_index];
    Ground ground = planet_ground_along(planet, cube_direction(point));
    return spot_at(sampler, planet_index, ground.point, spacing);
}

static CubePoint corner_of(CubePoint middle, float half, int corner) {
    return (CubePoint){middle.face, middle.u + (corner & 1 ? half : -half),
                       middle.v + (corner & 2 ? half : -half)};
}

static bool anything_near(const BoundsTree *tree, vec3s position, float reach) {
    Nearby near = nearby(tree, bounds_round(position, reach));
    return nearby_next(&near);
}

static bool building_near(const Sampler *sampler, vec3s position, float reach) {
    const Course *course = sampler->course;
    for (Nearby near = nearby(&course->solid_tree, bounds_round(position, reach));
         nearby_next(&near);) {
        const Solid *solid = &course->solids[near.item];
        if (!(solid->role & (ROLE_PLATFORM | ROLE_GATE))) continue;
        if (body_gap(&solid->body, position).distance < reach) return true;
    }
    return false;
}

/* Such a spot stands for no room at all, and a narrow passage might have no other. */
static bool against_wall(const Sampler *sampler, const Spot *spot) {
    const Course *course = sampler->course;
    vec3s waist = vec3_step(spot->position, spot->up, WAIST_HEIGHT);
    for (Nearby near = nearby(&course->solid_tree, bounds_round(waist, PLAYER_RADIUS));
         nearby_next(&near);) {
        const Solid *solid = &course->solids[near.item];
        if (solid->role != ROLE_PLATFORM || solid->moves) continue;
        Gap gap = body_gap(&solid->body, waist);
        bool upright = fabsf(glms_vec3_dot(gap.normal, spot->up)) < 0.5F;
        if (upright && fabsf(gap.distance) < PLAYER_RADIUS) return true;
    }
    return false;
}

/* Whether a cell holds a shore or a cliff. */
static bool cell_is_mixed(const Sampler *sampler, const Spot *middle, CubePoint point, float half) {
    Footing footing = footing_in(sampler->course, immersion_at(sampler, middle));
    for (int i = 0; i < 4; i++) {
        Spot corner = ground_spot(sampler, middle->planet, corner_of(point, half, i), 0);
        Footing other = footing_in(sampler->course, immersion_at(sampler, &corner));
        bool both_wet = footing != FOOTING_FIRM && other != FOOTING_FIRM;
        if (both_wet && (footing == FOOTING_NONE) == (other == FOOTING_NONE)) continue;
        float rise = fabsf(corner.altitude - middle->altitude);
        if (other != footing || rise > glm_min(middle->spacing / 2, 2 + middle->spacing / 8)) {
            return true;
        }
    }
    return false;
}

static bool cell_needs_splitting(const Sampler *sampler, const Spot *middle, CubePoint point,
                                 float half) {
    float size = middle->spacing;
    float radius = sampler->course->planets[middle->planet].radius;
    if (size <= sampler->fine) return size > sampler->fine / 2 && against_wall(sampler, middle);
    if (size > glm_max(COARSE_SPACING, radius * COARSE_SHARE)) return true;
    if (building_near(sampler, middle->position, size)) return true;
    if (anything_near(&sampler->landmarks, middle->position, size)) return true;
    return anything_near(&sampler->landmarks, middle->position, size * DETAIL_RANGE) &&
           cell_is_mixed(sampler, middle, point, half);
}

static void sample_cell(Sampler *sampler, int planet, CubePoint point, float half) {
    if (is_full(sampler)) return;
    float size = half * sampler->course->planets[planet].radius * PI / 2;
    Spot middle = ground_spot(sampler, planet, point, size);
    if (!cell_needs_splitting(sampler, &middle, point, half)) {
        add_ground_spot(sampler, middle);
        return;
    }
    for (int i = 0; i < 4; i++)
        sample_cell(sampler, planet, corner_of(point, half / 2, i), half / 2);
}

static int rows_across(float width, float spacing) {
    return int_clamp((int)(width / spacing + 0.9F), 1, MOST_ROWS);
}

/* The middle of a row, from -1 to 1. */
static float row_place(int row, int rows) {
    return (float)(2 * row + 1) / (float)rows - 1;
}

static bool spot_taken(const Sampler *sampler, int first, vec3s position) {
    for (int i = first; i < sampler->spots.count; i++) {
        if (glms_vec3_distance(sampler->spots.items[i].position, position) < MOVER_SPACING / 2) {
            return true;
        }
    }
    return false;
}

/* `first` is the solid's first spot: one that moves does not sample the same place twice. */
static void sample_top(Sampler *sampler, int solid_index, const Body *body, int first) {
    const Solid *solid = &sampler->course->solids[solid_index];
    bool round = body->shape == SOLID_CYLINDER || body->shape == SOLID_BALL;
    float half_x = body->shape == SOLID_BALL ? 0 : body->half.x;
    float half_y = round ? half_x : body->half.y;
    int columns = rows_across(2 * half_x, sampler->fine);
    int rows = rows_across(2 * half_y, sampler->fine);
    float spacing = glm_max(2 * glm_max(half_x / (float)columns, half_y / (float)rows), 1.2F);
    for (int i = 0; i < columns * rows && !is_full(sampler); i++) {
        float x = half_x * row_place(i % columns, columns);
        float y = half_y * row_place(i / columns, rows);
        float margin =
            round ? half_x - sqrtf(x * x + y * y) : glm_min(half_x - fabsf(x), half_y - fabsf(y));
        vec3s position = body_top(body, x, y);
        if (margin < 0 || (solid->moves && spot_taken(sampler, first, position))) continue;
        if (planet_ground(&sampler->course->planets[solid->planet], position).height < 0) continue;
        Spot spot = spot_at(sampler, solid->planet, position, spacing);
        spot.solid = solid_index;
        spot.brink = margin < spacing;
        if (body->shape == SOLID_RAMP && body->height > 2 * half_y) spot.footing = FOOTING_NONE;
        add_spot(sampler, spot);
    }
}

/* A moment that is a share of the way through all that a solid does. */
static Moment moment_in_motion(const Sampler *sampler, const Solid *solid, float share) {
    const Course *course = sampler->course;
    Moment moment = *sampler->moment;
    for (int i = 0; i < course->switch_count; i++) {
        if (!(solid->switches >> i & 1) || moment.pressed[i] == 0) continue;
        moment.pressed[i] = moment.tick - (int)(share * (float)course->switches[i].travel_ticks);
    }
    if (solid->switches == 0) moment.tick = (int)(share * (float)solid_round_ticks(course, solid));
    return moment;
}

static void sample_solid(Sampler *sampler, int index) {
    const Course *course = sampler->course;
    const Solid *solid = &course->solids[index];
    bool scattered = course->level->objects[solid->object].kind == OBJECT_SCATTER;
    if (!(solid->role & BLOCKS_VIEW) || scattered) return;
    int first = sampler->spots.count;
    int phases = solid->moves && solid->role == ROLE_PLATFORM ? MOVER_PHASES : 1;
    for (int phase = phases; phase > 0; phase--) {
        Moment moment = phases == 1
                            ? *sampler->moment
                            : moment_in_motion(sampler, solid, (float)phase / (float)phases);
        Body body;
        if (course_body(course, &moment, index, &body)) sample_top(sampler, index, &body, first);
    }
}

static void sample_water_box(Sampler *sampler, int index) {
    const Water *water = &sampler->course->waters[index];
    const Planet *planet = &sampler->course->planets[water->planet];
    float top = course_water_top(sampler->course, sampler->moment, index);
    int columns = rows_across(water->spec->size.x, sampler->fine);
    int rows = rows_across(water->spec->size.y, sampler->fine);
    float spacing =
        glm_max(water->spec->size.x / (float)columns, water->spec->size.y / (float)rows);
    for (int i = 0; i < columns * rows && !is_full(sampler); i++) {
        int column = i % columns;
        int row = i / columns;
        vec3s local = VEC3(water->spread.x * row_place(column, columns),
                           water->spread.y * row_place(row, rows), 1);
        vec3s direction = glms_vec3_normalize(pose_direction(&water->axes, local));
        vec3s position = planet_point(planet, direction, water->bottom);
        Ground ground = planet_ground(planet, position);
        Spot bottom = spot_at(sampler, water->planet, ground.height < 0 ? ground.point : position,
                              glm_max(spacing, 1.5F));
        bottom.brink = column == 0 || row == 0 || column == columns - 1 || row == rows - 1;
        if (top > bottom.altitude + KNEE_HEIGHT) {
            add_water_column(sampler, bottom, top - bottom.altitude);
        }
    }
}

static void sample_updraught(Sampler *sampler, const WindZone *zone) {
    const Body *body = &zone->body;
    if (glms_vec3_dot(zone->velocity, body->pose.up) < LIFTING_DRAUGHT) return;
    int planet = sampler->course->sites[zone->object].planet;
    int columns = rows_across(2 * body->half.x, sampler->fine);
    int rows = rows_across(2 * body->half.y, sampler->fine);
    int layers = rows_across(body->height, sampler->fine);
    float spacing = glm_max(2 * glm_max(body->half.x / (float)columns, body->half.y / (float)rows),
                            body->height / (float)layers);
    for (int i = 0; i < columns * rows * layers && !is_full(sampler); i++) {
        int layer = i / columns / rows;
        vec3s local = VEC3(body->half.x * row_place(i % columns, columns),
                           body->half.y * row_place(i / columns % rows, rows),
                           body->height * (float)(layer + 1) / (float)layers - WAIST_HEIGHT);
        Spot spot = spot_at(sampler, planet, pose_point(&body->pose, local), spacing);
        spot.footing = FOOTING_ALOFT;
        spot.current = zone->velocity;
        spot.brink = true;
        if (planet_ground(&sampler->course->planets[planet], spot.position).height > 0)
            add_spot(sampler, spot);
    }
}

static bool is_landmark(ObjectKind kind) {
    return kind != OBJECT_PLANET && kind != OBJECT_SCATTER && kind != OBJECT_TREE &&
           kind != OBJECT_ROCK && kind != OBJECT_PATCH && kind != OBJECT_HINT;
}

static BoundsTree find_landmarks(Arena *arena, const Course *course) {
    Bounds *boxes = ARENA_NEW(arena, Bounds, course->level->object_count);
    int count = 0;
    for (int i = 0; i < course->level->object_count; i++) {
        if (!is_landmark(course->level->objects[i].kind)) continue;
        boxes[count++] = bounds_round(course->sites[i].pose.position, 1);
    }
    return bounds_tree_build(arena, boxes, count);
}

static void sample_pad(Sampler *sampler, const Pad *pad) {
    Spot spot = spot_at(sampler, sampler->course->sites[pad->object].planet, pad->pose.position, 1);
    spot.brink = true;
    add_spot(sampler, spot);
}

static void sample_course(Sampler *sampler) {
    const Course *course = sampler->course;
    Spot tee = spot_at(sampler, course->sites[course->level->tee].planet, course->tee.position, 1);
    sampler->spots = (Spots){0};
    *ARENA_PUSH(sampler->arena, sampler->spots.items, sampler->spots.count) = tee;
    for (int planet = 0; planet < course->planet_count; planet++) {
        for (int face = 0; face < CUBE_FACES; face++)
            sample_cell(sampler, planet, (CubePoint){face, 0, 0}, 1);
    }
    for (int i = 0; i < course->solid_count; i++) sample_solid(sampler, i);
    for (int i = 0; i < course->pad_count; i++) sample_pad(sampler, &course->pads[i]);
    for (int i = 0; i < course->zone_count; i++) sample_updraught(sampler, &course->zones[i]);
    for (int i = 0; i < course->water_count; i++) {
        if (course->waters[i].spec->shape == WATER_BOX) sample_water_box(sampler, i);
    }
}

Spots spots_sample(Arena *arena, const Course *course, const Moment *moment, Crew *crew) {
    Sampler sampler = {arena, course, moment, find_landmarks(arena, course), crew, FINE_SPACING};
    sample_course(&sampler);
    for (int i = 0; i < MOST_THINNINGS && sampler.spots.count >= MOST_SPOTS; i++) {
        sampler.fine *= 2;
        sample_course(&sampler);
    }
    return sampler.spots;
}
