#include "sim/forecast.h"

#include "sim/offer.h"
#include "sim/scout.h"

static const float MISTIMING = 0.025F; /* of a throw's speed, either way */
enum { SCATTER_STRIDE_TICKS = 8 };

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
    bool exact;
} Conditions;

static void trace(Path *path, const Conditions *conditions, Flight flight) {
    const Course *course = conditions->course;
    bool exact = conditions->exact;
    Sky sky = exact ? sky_of_course(course) : sky_calmed(sky_of_course(course));
    Moment moment = conditions->moment;
    path->points[0] = flight.position;
    path->end = touch_nothing(flight.position);
    for (path->ticks = 0; path->end.kind == TOUCH_NONE && path->ticks < MAX_FLIGHT_TICKS;) {
        vec3s from = flight.position;
        vec3s gust = exact ? course_zone_wind(course, from) : VEC3_ZERO;
        flight_step(&flight, conditions->disc, &sky, gust, stride_after(path->ticks, 1));
        moment.tick++;
        path->end = exact ? touch_any(course, &moment, from, flight.position, BLOCKS_DISC)
                          : touch_open_ground(course, &moment, from, flight.position);
        path->points[++path->ticks] = path->end.center;
    }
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
    const Planet *start = &course->planets[course_planet_at(course, from)];
    const Planet *end = &course->planets[course_planet_at(course, forecast->landing)];
    Arc arc = arc_make(start, from, end, forecast->landing, 0);
    if (start == end) {
        bend_round_planet(&arc, forecast);
    } else {
        arc.height = arc_span(&arc) * course->level->guideline.height_by_distance;
    }
    return arc;
}

/* Half the way between a release that is a little early and one that is a little late. For a throw
 * into the chains, that is where the two pass the basket. */
static float scatter_of(const Forecast *forecast, const Conditions *conditions, Flight flight) {
    Flight launches[2] = {flight, flight};
    for (int i = 0; i < 2; i++) {
        float share = i == 0 ? 1 - MISTIMING : 1 + MISTIMING;
        launches[i].velocity = glms_vec3_scale(flight.velocity, share);
        launches[i].spin *= share;
    }
    Scout scout = {
        .course = conditions->course,
        .moment = conditions->moment,
        .stride_ticks = SCATTER_STRIDE_TICKS,
        .open_ground = true,
        .calm = !conditions->exact,
        .target = forecast->landing,
    };
    Landing ends[2];
    scout_flights(&scout, conditions->disc, launches, 2, ends);
    bool in_the_air = forecast->at_chains ||
                      glms_vec3_dot(forecast->normal,
                                    course_up(conditions->course, forecast->landing)) < FLOOR_SLOPE;
    if (in_the_air) return glms_vec3_distance(ends[0].nearest, ends[1].nearest) / 2;
    return glms_vec3_distance(ends[0].touch.center, ends[1].touch.center) / 2;
}

void forecast_throw(Forecast *forecast, const World *world, const Course *course, int16_t turn,
                    Throw throw, GuidelineMode mode) {
    Release release = world_release(world, course, turn);
    DiscBody body = disc_launch(course, release, throw);
    Conditions conditions = {
        .course = course,
        .moment = world->moment,
        .disc = &course->bag[body.kind],
        .exact = mode == GUIDELINE_FLIGHT || within_putting_range(course, release.position),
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
    forecast->scatter = scatter_of(forecast, &conditions, body.flight);
}
