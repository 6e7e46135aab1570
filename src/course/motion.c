/* What moves by itself: switches' travel, platforms and gates, each a function of the moment. */
#include "course/query.h"

float course_switch_travel(const Course *course, const Moment *moment, int switch_index) {
    const Switch *lever = &course->switches[switch_index];
    if (moment->pressed[switch_index] == 0) return 0;
    float out = (float)(moment->tick - moment->pressed[switch_index]) + moment->fraction;
    float back = (float)(2 * lever->travel_ticks + lever->hold_ticks) - out;
    float ticks = lever->hold_ticks ? glm_min(out, back) : out;
    return glm_smoothstep(0, (float)lever->travel_ticks, ticks);
}

float course_switches_travel(const Course *course, const Moment *moment, uint32_t switches) {
    float furthest = 0;
    for (int i = 0; i < course->switch_count; i++) {
        if (switches >> i & 1)
            furthest = glm_max(furthest, course_switch_travel(course, moment, i));
    }
    return furthest;
}

bool course_switch_ready(const Course *course, const Moment *moment, int switch_index) {
    const Switch *lever = &course->switches[switch_index];
    int pressed = moment->pressed[switch_index];
    return pressed == 0 || (lever->hold_ticks > 0 &&
                            moment->tick - pressed >= 2 * lever->travel_ticks + lever->hold_ticks);
}

/* How far through its present round something is that makes so many rounds a second, 0 to 1. It
 * counts in doubles: an hour into a hole, a float no longer tells one tick from the next well. */
static float share_of_round(const Moment *moment, float rounds_per_second, float phase) {
    double seconds = ((double)moment->tick + (double)moment->fraction) / TICKS_PER_SECOND;
    double rounds = seconds * (double)rounds_per_second + (double)phase;
    double share = rounds - (double)(int64_t)rounds;
    return (float)(share < 0 ? share + 1 : share);
}

/* It waits, goes there, waits, and comes back. */
static float shuttle_travel(const MoveSpec *move, const Moment *moment) {
    float half_trip = move->pause + move->seconds;
    float time = share_of_round(moment, 0.5F / half_trip, move->phase) * 2 * half_trip;
    if (time < half_trip) return glm_smoothstep(move->pause, half_trip, time);
    return 1 - glm_smoothstep(move->pause, half_trip, time - half_trip);
}

Pose platform_pose(const Course *course, const Solid *solid, float travel) {
    const MoveSpec *move = &course->level->objects[solid->object].platform.move;
    const Site *site = &course->sites[solid->object];
    const Planet *planet = &course->planets[solid->planet];
    float angle = travel * move->distance / planet->radius;
    vec3s direction = vec3_turn(site->direction, solid->move_axis, angle);
    vec3s position = planet_point(planet, direction, site->altitude + travel * move->rise);
    return pose_make(position, planet_up(planet, position),
                     vec3_turn(site->pose.forward, solid->move_axis, angle));
}

bool course_body(const Course *course, const Moment *moment, int solid, Body *body) {
    const Solid *source = &course->solids[solid];
    *body = source->body;
    if (source->role == ROLE_GATE) {
        float open = course_switches_travel(course, moment, source->switches);
        body->height = glm_lerp(body->height, -body->footing, open);
        return open < 1;
    }
    if (!source->moves) return true;

    const MoveSpec *move = &course->level->objects[source->object].platform.move;
    float travel = source->switches ? course_switches_travel(course, moment, source->switches)
                                    : shuttle_travel(move, moment);
    body->pose = platform_pose(course, source, travel);
    if (move->spin != 0) {
        float angle = -TAU * share_of_round(moment, move->spin / 360, 0);
        Pose *pose = &body->pose;
        *pose = pose_make(pose->position, pose->up, vec3_turn(pose->forward, pose->up, angle));
    }
    return true;
}

vec3s course_carry(const Course *course, const Moment *moment, int solid, vec3s point) {
    if (solid == NONE || !course->solids[solid].moves) return point;
    Moment earlier = *moment;
    earlier.tick--;
    Body before, now;
    course_body(course, &earlier, solid, &before);
    course_body(course, moment, solid, &now);
    return pose_point(&now.pose, pose_local_point(&before.pose, point));
}

vec3s course_solid_velocity(const Course *course, const Moment *moment, int solid, vec3s point) {
    vec3s step = glms_vec3_sub(course_carry(course, moment, solid, point), point);
    return glms_vec3_scale(step, TICKS_PER_SECOND);
}

vec3s course_object_position(const Course *course, const Moment *moment, int object) {
    const Site *site = &course->sites[object];
    switch (course->level->objects[object].kind) {
    case OBJECT_STAR: return course->stars[site->part].center;
    case OBJECT_SWITCH: return course->switches[site->part].center;
    case OBJECT_PLATFORM: {
        Body body;
        course_body(course, moment, site->part, &body);
        return body_top(&body, 0, 0);
    }
    default: return site->pose.position;
    }
}
