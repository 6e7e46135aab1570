#include "cli/shot_plan.h"

#include "course/query.h"
#include "scene/camera.h"
#include "scene/models.h"
#include "sim/offer.h"

#include <strings.h>

enum { RUN_UP_TICKS = 12 * TICKS_PER_SECOND };   /* long enough for trails and ripples */
enum { AFTERMATH_TICKS = 5 * TICKS_PER_SECOND }; /* after a run, for its celebration */

#define FIELD (50 * DEGREE)

typedef struct Stand {
    float distance, pitch;
} Stand;

static const Stand NEARBY = {30, 35}, PORTRAIT = {3.2F, 8};

static bool read_view(const char *name, ShotView *view, Error *error) {
    static const char *const NAMES[SHOT_VIEW_COUNT] = {"follow", "aim", "overview", "map",
                                                       "portrait"};
    for (*view = 0; *view < SHOT_VIEW_COUNT; ++*view)
        if (!name || strcasecmp(name, NAMES[*view]) == 0) return true;
    return FAIL(error, "--view is '%s'; expected follow, aim, overview, map or portrait", name);
}

static bool read_object(const Arguments *arguments, const Level *level, const char *option,
                        int *object, Error *error) {
    const char *name = option_value(arguments, option);
    *object = name ? level_find(level, name) : NONE;
    return !name || *object != NONE ||
           FAIL(error, "--%s: nothing in the level is called '%s'", option, name);
}

bool shot_plan_read(const Arguments *arguments, const Course *course, const Replay *replay,
                    ShotPlan *plan, Error *error) {
    const double unset = (double)NAN;
    *plan = (ShotPlan){.costume = 1,
                       .segments = option_value(arguments, "segments"),
                       .lat = unset,
                       .lon = unset,
                       .distance = unset,
                       .bearing = unset,
                       .pitch = unset};
    double longest = (double)(replay ? replay->track.ticks + AFTERMATH_TICKS : MAX_REPLAY_TICKS) /
                     TICKS_PER_SECOND;
    if (!read_view(option_value(arguments, "view"), &plan->view, error) ||
        !read_object(arguments, course->level, "at", &plan->object, error) ||
        !read_object(arguments, course->level, "planet", &plan->planet, error))
        return false;
    if (plan->planet >= course->planet_count)
        return FAIL(error, "--planet: '%s' is not a planet", option_value(arguments, "planet"));
    return option_number(arguments, "time", 0, longest, &plan->seconds, error) &&
           option_number(arguments, "costume", 1, COSTUMES, &plan->costume, error) &&
           option_number(arguments, "lat", -90, 90, &plan->lat, error) &&
           option_number(arguments, "lon", -360, 360, &plan->lon, error) &&
           option_number(arguments, "distance", 0.5, 10000, &plan->distance, error) &&
           option_number(arguments, "bearing", -360, 360, &plan->bearing, error) &&
           option_number(arguments, "pitch", -90, 90, &plan->pitch, error);
}

static float given_or(double value, float otherwise) {
    return isnan(value) ? otherwise : (float)value;
}

static bool names_a_place(const ShotPlan *plan) {
    return plan->planet != NONE || !isnan(plan->lat) || !isnan(plan->lon);
}

static bool leaves_camera(const ShotPlan *plan) {
    return names_a_place(plan) || plan->object != NONE || plan->view >= SHOT_MAP ||
           !isnan(plan->distance) || !isnan(plan->bearing) || !isnan(plan->pitch);
}

/* Over the ground; or the position itself, if the basket is on another planet. */
static vec3s halfway_to_basket(const Course *course, vec3s position) {
    const Planet *planet = course_planet_under(course, position);
    if (planet != course_planet_under(course, course->basket.position)) return position;
    vec3s from = planet_direction(planet, position),
          to = planet_direction(planet, course->basket.position);
    return planet_ground_along(planet, vec3_turn_towards(from, to, vec3_angle(from, to) / 2)).point;
}

/* Facing the way that the eye does unless it is told otherwise. */
static Pose subject_of(const ShotPlan *plan, const Course *course, const Frame *frame) {
    const PlayerFrame *player = &frame->player;
    vec3s position = player->position;
    bool whole_planet = plan->object != NONE && plan->object < course->planet_count;
    if (names_a_place(plan) || whole_planet) {
        const Planet *planet =
            &course->planets[int_max(whole_planet ? plan->object : plan->planet, 0)];
        vec3s direction = compass_direction(given_or(plan->lat, 0), given_or(plan->lon, 0));
        position = planet_ground_along(planet, direction).point;
    } else if (plan->object != NONE) {
        position = course_object_position(course, &frame->moment, plan->object);
    } else if (plan->view == SHOT_MAP) {
        position = halfway_to_basket(course, position);
    } else if (isnan(plan->bearing)) {
        bool portrait = plan->view == SHOT_PORTRAIT;
        return pose_make(position, player->up,
                         vec3_turn(player->heading, player->up, portrait ? 0.85F * PI : 0));
    }
    const Planet *planet = course_planet_under(course, position);
    vec3s heading = compass_heading(planet_direction(planet, position), given_or(plan->bearing, 0));
    return pose_make(position, planet_up(planet, position), heading);
}

static Viewpoint free_viewpoint(const ShotPlan *plan, const Course *course, const Frame *frame) {
    Pose subject = subject_of(plan, course, frame);
    Stand stand = plan->view == SHOT_PORTRAIT ? PORTRAIT : NEARBY;
    if (plan->view == SHOT_OVERVIEW || plan->view == SHOT_MAP)
        stand = (Stand){
            1.8F * course->planets[course_planet_at(course, subject.position)].radius + 10, 90};
    Pose eye = pose_pitched(pose_moved(subject, 0, 0, 0.55F * PLAYER_HEIGHT),
                            -given_or(plan->pitch, stand.pitch) * DEGREE);
    return (Viewpoint){pose_moved(eye, 0, -given_or(plan->distance, stand.distance), 0).position,
                       eye.forward, eye.up, FIELD};
}

static World world_at(const Course *course, const Replay *replay, int tick) {
    World world = world_start(course);
    Events events;
    for (int i = 0; i < tick; i++)
        world_step(&world, course, replay ? replay->commands[i] : (Command){0}, &events);
    return world;
}

static void stage_aim(Staging *staging, Forecast *forecast, const World *world,
                      const Course *course) {
    Offer offer = offer_throw(world, course, NONE, HAND_BACKHAND);
    forecast_throw(forecast, world, course, offer.turn, offer.throw, GUIDELINE_PARABOLA);
    PlayerFrame *player = &staging->frame.player;
    player->heading = vec3_turn(player->heading, player->up, -turn_to_angle(offer.turn));
    player->aiming = true;
    staging->forecast = forecast;
    staging->throw = offer.throw;
}

Viewpoint shot_plan_stage(const ShotPlan *plan, Scene *scene, const Course *course,
                          const Replay *replay, float aspect) {
    int last = (int)lround(plan->seconds * TICKS_PER_SECOND),
        first = int_max(last - RUN_UP_TICKS, 0);
    World world = world_at(course, replay, replay ? int_min(last, replay->outcome.ticks) : last);
    Staging staging = {.frame = world_frame(&world),
                       .costume = (int)plan->costume - 1,
                       .seconds = TICK_SECONDS,
                       .show_segments = plan->segments};
    CameraWish wish = {.aspect = aspect};
    Camera camera = {0};
    for (int tick = first; tick <= last; tick++) {
        if (replay) {
            staging.frame = track_frame(&replay->track, course, tick);
            Events events = track_events(&replay->track, course, tick);
            scene_tick(scene, &staging.frame, &events);
        }
        if (staging.frame.disc.state == DISC_HOLED) wish.mode = CAMERA_CELEBRATE;
        scene_stage(scene, &staging);
        if (tick == first) camera = camera_start(course, &staging.frame, &wish);
        camera_update(&camera, course, &staging.frame, &wish, TICK_SECONDS);
    }

    Forecast forecast;
    if (plan->view == SHOT_AIM && staging.frame.disc.state == DISC_HELD) {
        stage_aim(&staging, &forecast, &world, course);
        staging.seconds = 1; /* to take up the stance */
        scene_stage(scene, &staging);
        wish = (CameraWish){CAMERA_AIM, .forecast = &forecast, .aspect = aspect};
    }
    if (leaves_camera(plan)) return free_viewpoint(plan, course, &staging.frame);
    if (plan->view == SHOT_OVERVIEW) wish.mode = CAMERA_OVERVIEW;
    bool settled = wish.mode == CAMERA_AIM || wish.mode == CAMERA_OVERVIEW;
    return settled ? camera_start(course, &staging.frame, &wish).view : camera.view;
}
