#include "solver/playout.h"

#include "course/query.h"
#include "sim/rules.h"

static const float DRIFTING_WIND = 4.0F; /* m/s */

static_assert(EVENT_KIND_COUNT <= 32, "every kind of event needs a bit");

static void note_events(Playout *playout, const Events *events) {
    for (int i = 0; i < events->count; i++) playout->happened |= 1U << events->items[i].kind;
}

void playout_step(Playout *playout, Command command) {
    Events events;
    world_step(&playout->world, playout->course, command, &events);
    note_events(playout, &events);
    if (playout->tape_arena) {
        *ARENA_PUSH(playout->tape_arena, playout->tape, playout->tape_count) = command;
    }
}

void playout_step_disc(Playout *playout) {
    assert(!playout->tape_arena);
    World *world = &playout->world;
    Events events;
    events.count = 0;
    world->moment.tick++;
    world->score.clock++;
    vec3s before = world->disc.flight.position;
    DiscFate fate = disc_step(&world->disc, playout->course, &world->moment, &events);
    rules_judge(world, playout->course, before, fate, &events);
    note_events(playout, &events);
}

uint32_t switches_on(const Course *course, const Moment *moment) {
    uint32_t on = 0;
    for (int i = 0; i < course->switch_count; i++) {
        if (!course_switch_ready(course, moment, i)) on |= 1U << i;
    }
    return on;
}

uint32_t switches_except(const Course *course, Trigger trigger) {
    uint32_t switches = 0;
    for (int i = 0; i < course->switch_count; i++) {
        if (course->switches[i].trigger != trigger) switches |= 1U << i;
    }
    return switches;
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

bool player_adrift(const World *world, const Course *course) {
    const Player *player = &world->player;
    vec3s waist = vec3_step(player->position, player->up, WAIST_HEIGHT);
    return glms_vec3_norm(course_zone_wind(course, waist)) > DRIFTING_WIND;
}
