#include "replay/track.h"

#include "replay/sample.h"

static Frame frame_in_slot(const Track *track, const Course *course, int slot) {
    Frame frame = sample_unpack(&track->samples[slot], course);
    frame.moment.tick = slot_tick(slot, SAMPLE_TICKS, track->ticks);
    return frame;
}

/* Between two samples a switch is still pressed at its very tick, since each holds that tick. */
static Moment moment_between(const Moment *earlier, const Moment *later, double tick) {
    Moment moment = {.tick = (int32_t)tick, .fraction = (float)(tick - (int32_t)tick)};
    for (int i = 0; i < MAX_SWITCHES; i++) {
        int32_t pressed = (later->pressed[i] <= moment.tick ? later : earlier)->pressed[i];
        moment.pressed[i] = int_min(pressed, moment.tick);
    }
    return moment;
}

Frame track_frame(const Track *track, const Course *course, double tick) {
    if (track->ticks == 0) return frame_in_slot(track, course, 0);
    tick = tick < 0 ? 0 : (tick < track->ticks ? tick : track->ticks);
    int slot = slot_of(int_min((int)tick + 1, track->ticks), SAMPLE_TICKS);
    Frame earlier = frame_in_slot(track, course, slot - 1);
    Frame later = frame_in_slot(track, course, slot);

    double share = (tick - earlier.moment.tick) / (later.moment.tick - earlier.moment.tick);
    Frame frame = earlier;
    if (share > 0) frame = share < 1 ? frame_between(&earlier, &later, (float)share) : later;
    frame.moment = moment_between(&earlier.moment, &later.moment, tick);
    frame.clock = int_min(earlier.clock + frame.moment.tick - earlier.moment.tick, later.clock);
    return frame;
}

static bool fits_course(const TrackEvent *event, const Course *course) {
    int count;
    switch (event->kind) {
    case EVENT_STEP:
    case EVENT_LAND:
    case EVENT_BOUNCE: count = SURFACE_COUNT; break;
    case EVENT_SPLASH:
    case EVENT_EMERGE:
    case EVENT_WAKE:
    case EVENT_SKIP: count = course->water_count; break;
    case EVENT_PAD: count = course->pad_count; break;
    case EVENT_STAR: count = course->star_count; break;
    case EVENT_SWITCH: count = course->switch_count; break;
    case EVENT_THROW: count = course->bag_count; break;
    case EVENT_TRUNK:
    case EVENT_FOLIAGE: count = course->solid_count; break;
    case EVENT_PENALTY: count = PENALTY_GAVE_UP + 1; break;
    default: return event->kind >= 0 && event->kind < EVENT_KIND_COUNT;
    }
    return event->index >= 0 && event->index < count;
}

static int first_event_from(const Track *track, int tick) {
    int low = 0, high = track->event_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (track->events[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Events track_events(const Track *track, const Course *course, int tick) {
    Events events = {0};
    if (tick < 1 || tick > track->ticks) return events;
    int first = first_event_from(track, tick);
    for (int i = first; i < int_min(first + MAX_EVENTS, track->event_count); i++) {
        const TrackEvent *event = &track->events[i];
        if (event->tick != tick) break;
        if (fits_course(event, course)) events_add(&events, event_unpack(event, track->samples));
    }
    return events;
}
