#include "support/drive.h"

#include "support/test.h"

Drive drive_start(const Course *course) {
    return (Drive){.course = course, .world = world_start(course), .highest = -FLT_MAX};
}

void drive_tick(Drive *drive, Command command) {
    Events events;
    world_step(&drive->world, drive->course, command, &events);
    for (int i = 0; i < events.count; i++) {
        drive->seen[events.items[i].kind]++;
        drive->last[events.items[i].kind] = events.items[i];
    }
    drive->highest = glm_max(drive->highest, drive_altitude(drive));
}

void drive_for(Drive *drive, Command command, float seconds) {
    for (int i = 0; i < ticks_in(seconds); i++) drive_tick(drive, command);
}

float drive_until(Drive *drive, Command command, EventKind kind) {
    int before = drive->seen[kind], ticks = 0;
    while (drive->seen[kind] == before) {
        if (++ticks > ticks_in(30)) fail_msg("no %s event", event_name(kind));
        drive_tick(drive, command);
    }
    return (float)ticks * TICK_SECONDS;
}

float drive_altitude(const Drive *drive) {
    const Player *player = &drive->world.player;
    return planet_altitude(&drive->course->planets[player->planet], player->position);
}

float drive_speed(const Drive *drive) {
    return glms_vec3_norm(vec3_flatten(drive->world.player.velocity, drive->world.player.up));
}

float drive_distance(const Drive *drive) {
    const Planet *planet = &drive->course->planets[0];
    return planet->radius * vec3_angle(planet_direction(planet, drive->course->tee.position),
                                       planet_direction(planet, drive->world.player.position));
}
