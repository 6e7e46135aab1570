#include "sim/forecast.h"

#include "sim/offer.h"
#include "sim/touch.h"

static const float MISTIMING = 0.025F;     /* of a throw's speed, either way */
static const float SHALLOWEST_HIT = 0.15F; /* the sine of an angle, so that a graze has a scatter */
static const float WIDEST_SCATTER = 10;    /* m */
enum { LEG_TICKS = 12 };                   /* flown before each look for obstacles */
static_assert(MAX_FLIGHT_TICKS % LEG_TICKS == 0, "a path holds whole legs");

/* The disc's centre at the hand, and after each tick. */
typedef struct Path {
    vec3s points[MAX_FLIGHT_TICKS + 1];
    int ticks;
    Touch end;
} Path;

/* How a throw is flown, and what it can meet. */
typedef struct Conditions {
    const Course *course;
    Moment moment;
    const Disc *disc;
    Sky sky;
    bool exact; /* otherwise in calm air over open ground */
} Conditions;

static void fly(Flight *flight, const Conditions *conditions, Stride stride) {
    vec3s gust =
        conditions->exact ? course_zone_wind(conditions->course, flight->position) : VEC3_ZERO;
    flight_step(flight, conditions->disc, &conditions->sky, gust, stride);
}

/* Takes the path on over a leg whose points are already there, as far as its first touch. */
static void follow_leg(Path *path, const Conditions *conditions) {
    const Course *course = conditions->course;
    Moment moment = conditions->moment;
    moment.tick += path->ticks;
    const vec3s *point = &path->points[path->ticks], *last = point + LEG_TICKS;
    if (touch_impossible(course, &moment, *point, *last)) {
        path->ticks += LEG_TICKS;
        path->end = touch_nothing(*last);
        return;
    }
    for (; point < last && path->end.kind == TOUCH_NONE; point++, path->ticks++) {
        moment.tick++;
        path->end = conditions->exact ? touch_any(course, &moment, point[0], point[1], BLOCKS_DISC)
                                      : touch_open_ground(course, &moment, point[0], point[1]);
    }
}

static void trace(Path *path, const Conditions *conditions, Flight flight) {
    path->points[0] = flight.position;
    path->ticks = 0;
    path->end = touch_nothing(flight.position);
    while (path->end.kind == TOUCH_NONE && path->ticks < MAX_FLIGHT_TICKS) {
        for (int tick = path->ticks; tick < path->ticks + LEG_TICKS; tick++) {
            fly(&flight, conditions, stride_after(tick, 1));
            path->points[tick + 1] = flight.position;
        }
        follow_leg(path, conditions);
    }
    path->points[path->ticks] = path->end.center;
}

static void take_points(Forecast *forecast, const Path *path) {
    int spans = int_min(path->ticks, MAX_FORECAST_POINTS - 1);
    for (int i = 0; i < spans; i++) {
        int tick = i * path->ticks / spans;
        float share = (float)(i * path->ticks % spans) / (float)spans;
        forecast->points[i] = glms_vec3_lerp(path->points[tick], path->points[tick + 1], share);
    }
    forecast->points[spans] = path->end.center;
    forecast->point_count = spans + 1;
}

/* The height for which 4·h·t·(1 - t), over a slope from one end to the other, tops out at an apex
 * that is so far above each end. */
static float height_for_apex(float over_start, float over_end) {
    return glm_pow2(sqrtf(over_start) + sqrtf(over_end)) / 4;
}

/* Follows the points round the planet, for an arc that may go the long way or lap it. */
static void bend_round_planet(Arc *arc, const Forecast *forecast) {
    enum { POINT_STRIDE = 4 };
    const Planet *planet = arc->start;
    float start = planet_altitude(planet, arc->from), end = planet_altitude(planet, arc->to);
    float apex = glm_max(start, end);
    vec3s first = planet_direction(planet, arc->from), last = first, turn = VEC3_ZERO;
    for (int i = POINT_STRIDE; i < forecast->point_count; i += POINT_STRIDE) {
        vec3s direction = planet_direction(planet, forecast->points[i]);
        turn = glms_vec3_add(turn, glms_vec3_cross(last, direction));
        apex = glm_max(apex, planet_altitude(planet, forecast->points[i]));
        last = direction;
    }
    arc->height = height_for_apex(apex - start, apex - end);
    if (glms_vec3_norm(turn) < PI / 2) return; /* the direct way is the way that it goes */

    arc->axis = vec3_tangent(turn, first);
    float direct = vec3_angle_about(first, planet_direction(planet, arc->to), arc->axis);
    arc->angle = direct + TAU * floorf((glms_vec3_norm(turn) - direct) / TAU + 0.5F);
}

static Arc arc_over(const Forecast *forecast, const Course *course) {
    vec3s from = forecast->points[0];
    const Planet *start = course_planet_under(course, from);
    const Planet *end = course_planet_under(course, forecast->landing);
    Arc arc = arc_make(start, from, end, forecast->landing, 0);
    if (start == end) {
        bend_round_planet(&arc, forecast);
    } else {
        arc.height = arc_span(&arc) * course->level->guideline.height_by_distance;
    }
    return arc;
}

/* Roughly where a throw with a share of the speed is after so many ticks. */
static Flight mistimed(Flight flight, const Conditions *conditions, float share, int ticks) {
    flight.velocity = glms_vec3_scale(flight.velocity, share);
    flight.spin *= share;
    for (int tick = 0; tick < ticks; tick += LEG_TICKS) {
        fly(&flight, conditions, stride_after(tick, int_min(LEG_TICKS, ticks - tick)));
    }
    return flight;
}

/* Half the way between a weak release and a strong one, each carried on along its line to the
 * plane of what the throw meets. */
static float scatter_of(Flight launch, const Conditions *conditions, int ticks, vec3s normal) {
    Flight weak = mistimed(launch, conditions, 1 - MISTIMING, ticks);
    Flight strong = mistimed(launch, conditions, 1 + MISTIMING, ticks);
    vec3s apart = glms_vec3_sub(strong.position, weak.position);
    vec3s way = glms_vec3_normalize(glms_vec3_add(strong.velocity, weak.velocity));
    float steepness = glm_max(-glms_vec3_dot(way, normal), SHALLOWEST_HIT);
    vec3s on_plane = vec3_step(apart, way, glms_vec3_dot(apart, normal) / steepness);
    return glm_min(glms_vec3_norm(on_plane) / 2, WIDEST_SCATTER);
}

void forecast_throw(Forecast *forecast, const World *world, const Course *course, int16_t turn,
                    Throw throw, GuidelineMode mode) {
    Release release = world_release(world, course, turn);
    DiscBody body = disc_launch(course, release, throw);
    bool exact = mode == GUIDELINE_FLIGHT || within_putting_range(course, release.position);
    Conditions conditions = {
        .course = course,
        .moment = world->moment,
        .disc = &course->bag[body.kind],
        .sky = exact ? sky_of_course(course) : sky_calmed(sky_of_course(course)),
        .exact = exact,
    };
    Path path;
    trace(&path, &conditions, body.flight);

    forecast->mode = mode;
    take_points(forecast, &path);
    forecast->landing = path.end.center;
    forecast->lost = path.end.kind == TOUCH_NONE;
    forecast->normal = forecast->lost ? course_up(course, path.end.center) : path.end.normal;
    forecast->at_chains = path.end.kind == TOUCH_CHAINS || path.end.kind == TOUCH_TRAY;
    forecast->arc = arc_over(forecast, course);
    forecast->carry = arc_span(&forecast->arc);
    forecast->scatter = scatter_of(body.flight, &conditions, path.ticks, forecast->normal);
}
