#include "solver/switches.h"

#include "course/query.h"

uint32_t switches_all(const Course *course) {
    return (uint32_t)((1ULL << course->switch_count) - 1);
}

uint32_t switches_except(const Course *course, Trigger trigger) {
    uint32_t switches = 0;
    for (int i = 0; i < course->switch_count; i++) {
        if (course->switches[i].trigger != trigger) switches |= 1U << i;
    }
    return switches;
}

uint32_t switches_on(const Course *course, const Moment *moment) {
    uint32_t on = 0;
    for (int i = 0; i < course->switch_count; i++) {
        if (!course_switch_ready(course, moment, i)) on |= 1U << i;
    }
    return on;
}

bool switches_moving(const Course *course, const Moment *moment) {
    for (int i = 0; i < course->switch_count; i++) {
        int pressed = moment->pressed[i];
        if (pressed && moment->tick - pressed < course->switches[i].travel_ticks) return true;
    }
    return false;
}

Moment switches_moment(const Course *course, uint32_t switches) {
    Moment moment = {.tick = 1};
    for (int i = 0; i < course->switch_count; i++) {
        moment.tick = int_max(moment.tick, course->switches[i].travel_ticks + 1);
    }
    for (int i = 0; i < course->switch_count; i++) {
        if (switches >> i & 1) moment.pressed[i] = moment.tick - course->switches[i].travel_ticks;
    }
    return moment;
}
