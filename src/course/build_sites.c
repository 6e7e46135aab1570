/* Turns the level's places into positions and axes. */
#include "course/build.h"

#include "course/basket.h"

vec3s site_heading(const Site *site, float bearing) {
    return vec3_turn(site->north, site->direction, -bearing * DEGREE);
}

vec3s site_axis(const Site *site, float bearing) {
    return glms_vec3_cross(site->direction, site_heading(site, bearing));
}

bool place_is_grounded(const Place *place) {
    return !place->altitude.given && place->on.object == NONE && place->lift <= 0;
}

static void find_direction(Course *course, int object) {
    const Place *place = &course->level->objects[object].place;
    Site *site = &course->sites[object];
    *site = (Site){.planet = int_max(0, place->planet.object), .part = NONE};

    int origin = place->on.object != NONE ? place->on.object : place->from.object;
    if (origin == NONE) {
        /* North from the numbers, not from the direction, has a meaning at the poles too. */
        site->direction = compass_direction(place->lat, place->lon);
        site->north = compass_direction(place->lat + 90, place->lon);
        return;
    }
    const Site *start = &course->sites[origin];
    float angle = place->distance / course->planets[site->planet].radius;
    site->direction =
        glms_vec3_normalize(vec3_turn(start->direction, site_axis(start, place->bearing), angle));
    site->north = place->distance == 0 ? start->north : compass_heading(site->direction, 0);
}

void build_directions(Course *course) {
    for (int i = 0; i < course->level->object_count; i++)
        find_direction(course, course->level->order[i]);
}

/* The altitude over a site of the plane of a platform's top, which is flat where the planet is not.
 */
static float altitude_on_platform(const Course *course, const Site *site, int platform) {
    const Planet *planet = &course->planets[site->planet];
    Body body = platform_body(course, platform);
    float slope = body.shape == SOLID_RAMP ? body.height / (2 * body.half.y) : 0;
    vec3s normal = pose_direction(&body.pose, VEC3(0, -slope, 1));
    vec3s top = pose_point(&body.pose, VEC3(0, body.half.y, body.height));

    const float LEAST_FACING = 0.3F; /* further round than this, the plane is nowhere near */
    float facing = glm_max(glms_vec3_dot(site->direction, normal), LEAST_FACING);
    float distance = glms_vec3_dot(glms_vec3_sub(top, planet->center), normal) / facing;
    return planet_altitude(planet, vec3_step(planet->center, site->direction, distance));
}

static float find_altitude(const Course *course, const LevelObject *object, const Site *site) {
    const Place *place = &object->place;
    const Planet *planet = &course->planets[site->planet];
    if (object->kind == OBJECT_WATER && object->water.shape == WATER_POND) return site->altitude;
    if (place->altitude.given) return place->altitude.value + place->lift;

    int below = place->on.object;
    if (below == NONE) {
        vec3s ground = planet_ground_along(planet, site->direction).point;
        return planet_altitude(planet, ground) + place->lift;
    }
    ObjectKind kind = course->level->objects[below].kind;
    if (kind == OBJECT_PLATFORM || kind == OBJECT_GATE) {
        return altitude_on_platform(course, site, below) + place->lift;
    }
    return course->sites[below].altitude + course->sites[below].height + place->lift;
}

static float platform_height(const PlatformSpec *platform) {
    if (platform->shape == PLATFORM_CYLINDER) return platform->height;
    return platform->shape == PLATFORM_RAMP ? platform->size.z / 2 : platform->size.z;
}

static float object_height(const LevelObject *object) {
    switch (object->kind) {
    case OBJECT_PLATFORM:
    case OBJECT_GATE: return platform_height(&object->platform);
    case OBJECT_WATER: return object->water.shape == WATER_BOX ? object->water.size.z : 0;
    case OBJECT_WIND_ZONE: return object->wind_zone.size.z;
    case OBJECT_TREE:
    case OBJECT_ROCK: return object->prop.height;
    case OBJECT_BASKET: return BASKET_TOP;
    default: return 0;
    }
}

static void stand(Course *course, int index) {
    const LevelObject *object = &course->level->objects[index];
    Site *site = &course->sites[index];
    const Planet *planet = &course->planets[site->planet];
    site->altitude = glm_max(find_altitude(course, object, site), -0.9F * planet->radius);
    site->height = object_height(object);
    vec3s position = planet_point(planet, site->direction, site->altitude);
    site->pose =
        pose_make(position, planet_up(planet, position), site_heading(site, object->place.facing));
}

static void place_planet(Course *course, int index) {
    const PlanetSpec *spec = &course->level->objects[index].planet;
    Site *site = &course->sites[index];
    vec3s center = spec->center;
    if (spec->above) {
        stand(course, index);
        center = vec3_step(site->pose.position, site->pose.up, spec->gap + spec->radius);
    }
    course->planets[index].center = center;
    site->planet = index;
    site->pose = pose_make(center, site->direction, site->north);
}

void build_sites(Course *course) {
    for (int i = 0; i < course->level->object_count; i++) {
        int object = course->level->order[i];
        if (course->level->objects[object].kind == OBJECT_PLANET) {
            place_planet(course, object);
        } else {
            stand(course, object);
        }
    }
}
