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

int stars_missing(const Course *course, const World *world) {
    return course->star_count - __builtin_popcount(world->score.stars);
}

bool player_adrift(const World *world, const Course *course) {
    return glms_vec3_norm(course_zone_wind(course, player_waist(&world->player))) > DRIFTING_WIND;
}
