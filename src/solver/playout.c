#include "solver/playout.h"

#include "course/query.h"

static_assert(EVENT_KIND_COUNT <= 32, "every kind of event needs a bit");

void playout_step(Playout *playout, Command command) {
    Events events;
    world_step(&playout->world, playout->course, command, &events);
    for (int i = 0; i < events.count; i++) playout->happened |= 1U << events.items[i].kind;
    if (playout->tape_arena) {
        *ARENA_PUSH(playout->tape_arena, playout->tape, playout->tape_count) = command;
    }
}

uint32_t switches_on(const Course *course, const Moment *moment) {
    uint32_t on = 0;
    for (int i = 0; i < course->switch_count; i++) {
        if (!course_switch_ready(course, moment, i)) on |= 1U << i;
    }
    return on;
}

int stars_missing(const Course *course, const World *world) {
    return course->star_count - __builtin_popcount(world->score.stars);
}

bool switches_moving(const Course *course, const Moment *moment) {
    for (int i = 0; i < course->switch_count; i++) {
        int pressed = moment->pressed[i];
        if (pressed && moment->tick - pressed < course->switches[i].travel_ticks) return true;
    }
    return false;
}
