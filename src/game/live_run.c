#include "game/live_run.h"

/* Keeps a frame that ends on a beat from missing it by a rounding error. */
static const double CLOCK_SLACK = 1e-6; /* s */

LiveRun live_run_start(const Course *course, World world, double now) {
    return (LiveRun){
        .course = course, .world = world, .earlier = world_frame(&world), .start_time = now};
}

void live_run_resume(LiveRun *run, double now) {
    pilot_interrupt(&run->pilot);
    run->start_time = now;
    run->beats = 0;
}

static double time_of_beat(const LiveRun *run, int beat) {
    return run->start_time + (double)beat / TICKS_PER_SECOND;
}

bool live_run_tick(LiveRun *run, Input *input, double now) {
    while (run->owed < 1) {
        double time = time_of_beat(run, run->beats + 1);
        if (time > now + CLOCK_SLACK) return false;
        run->beats++;
        Actions actions = actions_take(&input->queue, time, input->settings.dead_zone);
        if (world_holed(&run->world)) actions = (Actions){0};
        pilot_beat(&run->pilot, &actions, &input->settings, &run->world, run->course);
        run->owed += pilot_time_rate(&run->pilot, &run->world);
    }
    run->owed -= 1;
    run->earlier = world_frame(&run->world);
    run->command = pilot_command(&run->pilot);
    world_step(&run->world, run->course, run->command, &run->events);
    return true;
}

static float seconds_since_beat(const LiveRun *run, double now) {
    return glm_clamp((float)(now - time_of_beat(run, run->beats)), 0, TICK_SECONDS);
}

static float share_of_tick(const LiveRun *run, double now) {
    float rate = pilot_time_rate(&run->pilot, &run->world);
    return fminf(run->owed + seconds_since_beat(run, now) * TICKS_PER_SECOND * rate, 1);
}

Frame live_run_frame(const LiveRun *run, double now) {
    Frame later = world_frame(&run->world);
    return frame_between(&run->earlier, &later, share_of_tick(run, now));
}

vec2s live_run_look(const LiveRun *run, const Input *input, double now) {
    const Pilot *pilot = &run->pilot;
    float unshown = (1 - share_of_tick(run, now)) * turn_to_angle(run->command.turn);
    vec2s ahead = pilot_look_ahead(pilot, input, seconds_since_beat(run, now));
    return glms_vec2_add(ahead, (vec2s){{pilot->turn + unshown, pilot->tilt}});
}
