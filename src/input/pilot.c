#include "input/pilot.h"

/* A held key or stick speeds up, so that a tap is fine and a hold is fast. */
typedef struct Ramp {
    float first, last, seconds;
} Ramp;

static const Ramp LOOK_RAMP = {70 * DEGREE, 175 * DEGREE, 0.3F}; /* a second */
static const Ramp AIM_RAMP = {6 * DEGREE, 75 * DEGREE, 1.1F};    /* a second */
static const Ramp TRIM_RAMP = {0.2F, 1, 0.9F};
static const float UPRIGHT_SHARE = 0.55F;       /* of those speeds, for looking up and down */
static const float MOUSE_LOOK = 0.13F * DEGREE; /* a count */
static const float MOUSE_AIM = 0.04F * DEGREE;  /* a count */
static const float LOWEST_TILT = -60 * DEGREE, HIGHEST_TILT = 85 * DEGREE;

static const float SLOW_TIME = 0.2F;
static const float TAP_SECONDS = 0.22F;     /* a shorter charge is taken for a slip */
static const float AIM_HOLD_SECONDS = 0.4F; /* held for longer, the button aims only while down */
static const float GIVE_UP_SECONDS = 0.8F;

typedef struct Beat {
    const Actions *actions;
    const InputSettings *settings;
    const World *world;
    const Course *course;
} Beat;

/* The square of the stick's travel gives fine control near its centre. */
static vec2s ramped(vec2s stick, Ramp ramp, float *held_seconds) {
    float travel = glms_vec2_norm(stick);
    *held_seconds = travel > 0 ? *held_seconds + travel * TICK_SECONDS : 0;
    float share = fminf(*held_seconds / ramp.seconds, 1);
    return glms_vec2_scale(stick, travel * glm_lerp(ramp.first, ramp.last, share * share));
}

static vec2s look_change(const Pilot *pilot, const InputSettings *settings, vec2s mouse,
                         float seconds) {
    float per_count = (pilot->aiming ? MOUSE_AIM : MOUSE_LOOK) * settings->mouse_speed;
    vec2s change = glms_vec2_add(glms_vec2_scale(mouse, per_count),
                                 glms_vec2_scale(pilot->look_speed, seconds));
    return (vec2s){
        {settings->invert_x ? -change.x : change.x, settings->invert_y ? -change.y : change.y}};
}

static void look(Pilot *pilot, const Beat *beat) {
    vec2s speed =
        ramped(beat->actions->look, pilot->aiming ? AIM_RAMP : LOOK_RAMP, &pilot->look_seconds);
    pilot->look_speed =
        glms_vec2_scale((vec2s){{speed.x, speed.y * UPRIGHT_SHARE}}, beat->settings->stick_speed);
    vec2s change = look_change(pilot, beat->settings, beat->actions->mouse, TICK_SECONDS);
    pilot->turn = remainderf(pilot->turn + change.x, TAU);
    if (pilot->aiming) {
        aim_look(&pilot->aim, change);
    } else {
        pilot->tilt = glm_clamp(pilot->tilt + change.y, LOWEST_TILT, HIGHEST_TILT);
    }
}

/* A direction that the player chose outlives a change of disc or hand. */
static void take_offer(Pilot *pilot, const Beat *beat) {
    float turn = aim_offer(&pilot->aim, beat->world, beat->course);
    if (pilot->aiming && !pilot->aim.adjusted) pilot->turn = turn;
}

static void start_aiming(Pilot *pilot, const Beat *beat) {
    pilot->aiming = pilot->still_running = true;
    pilot->overview = false;
    pilot->look_seconds = pilot->tilt = 0;
    if (!pilot->aim.adjusted) take_offer(pilot, beat);
}

static void stop_aiming(Pilot *pilot) {
    pilot->aiming = pilot->charging = pilot->tapped = false;
    pilot->aim_seconds = 0;
}

static void work_aim_button(Pilot *pilot, const Beat *beat) {
    if (beat->actions->pressed[ACTION_AIM]) {
        if (pilot->aiming) {
            stop_aiming(pilot);
            return;
        }
        start_aiming(pilot, beat);
        pilot->aim_seconds = TICK_SECONDS;
    } else if (pilot->aim_seconds > 0 && beat->actions->down[ACTION_AIM]) {
        pilot->aim_seconds += TICK_SECONDS;
    } else {
        if (pilot->aim_seconds > AIM_HOLD_SECONDS && !pilot->charging) stop_aiming(pilot);
        pilot->aim_seconds = 0;
    }
}

static void choose_disc(Pilot *pilot, const Beat *beat) {
    const bool *pressed = beat->actions->pressed;
    int step = pressed[ACTION_NEXT_DISC] - pressed[ACTION_PREVIOUS_DISC];
    if (!step && !pressed[ACTION_HAND]) return;
    Aim *aim = &pilot->aim;
    aim->disc = (aim->disc + step + beat->course->bag_count) % beat->course->bag_count;
    aim->disc_chosen |= step != 0;
    if (pressed[ACTION_HAND])
        aim->hand = aim->hand == HAND_BACKHAND ? HAND_FOREHAND : HAND_BACKHAND;
    if (step || !aim->adjusted) take_offer(pilot, beat);
}

static void release(Pilot *pilot, const Beat *beat) {
    bool assisted = beat->settings->power_assist;
    pilot->charging = false;
    pilot->tapped = pilot->charge_seconds < TAP_SECONDS && !(assisted && pilot->aimed_first);
    if (pilot->tapped) return;
    if (assisted) pilot->meter = meter_read(aim_target(&pilot->aim), METER_TIME_TO_MARK);
    pilot->released_mark = meter_mark(aim_target(&pilot->aim));
    pilot->buttons |= BUTTON_THROW;
    stop_aiming(pilot);
}

static void work_meter(Pilot *pilot, const Beat *beat) {
    if (beat->actions->pressed[ACTION_THROW]) {
        pilot->aimed_first = pilot->aiming;
        if (!pilot->aiming) start_aiming(pilot, beat);
        pilot->charging = true;
        pilot->charge_seconds = 0;
    }
    if (!pilot->charging) return;
    if (beat->actions->pressed[ACTION_DIVE]) {
        pilot->charging = false;
    } else if (beat->actions->down[ACTION_THROW]) {
        pilot->charge_seconds += TICK_SECONDS;
        float seconds = pilot->charge_seconds;
        if (beat->settings->power_assist) seconds = fminf(seconds, METER_TIME_TO_MARK);
        pilot->meter = meter_read(aim_target(&pilot->aim), seconds);
    } else {
        release(pilot, beat);
    }
}

static void trim(Pilot *pilot, const Beat *beat) {
    vec2s stick = beat->actions->move;
    /* The push that brought the player to the disc is no wish for more power. */
    pilot->still_running &= glms_vec2_norm2(stick) > 0;
    if (pilot->still_running) return;
    /* One thing at a time, since no thumb pushes quite straight. */
    *(fabsf(stick.x) > fabsf(stick.y) ? &stick.y : &stick.x) = 0;
    aim_trim(&pilot->aim,
             glms_vec2_scale(ramped(stick, TRIM_RAMP, &pilot->trim_seconds), TICK_SECONDS));
}

static void handle_disc(Pilot *pilot, const Beat *beat) {
    if (!pilot->aim.offered) take_offer(pilot, beat);
    work_aim_button(pilot, beat);
    if (!pilot->charging) choose_disc(pilot, beat);
    if (pilot->aiming && aim_is_stale(&pilot->aim, beat->world)) take_offer(pilot, beat);
    if (pilot->aiming) trim(pilot, beat);
    work_meter(pilot, beat);
}

static void face_target(Pilot *pilot, const Beat *beat) {
    const World *world = beat->world;
    pilot->tilt = 0;
    if (pilot->aiming) {
        pilot->aim.adjusted = false;
        take_offer(pilot, beat);
        return;
    }
    vec3s target =
        world->score.in_hand ? beat->course->basket.position : world->disc.flight.position;
    pilot->turn = turn_to_angle(world_turn_towards(world, beat->course, target));
}

static void work_give_up(Pilot *pilot, const Beat *beat) {
    bool held = beat->actions->down[ACTION_GIVE_UP] && !beat->world->score.in_hand;
    float before = pilot->giving_up;
    pilot->giving_up = held ? fminf(before + TICK_SECONDS / GIVE_UP_SECONDS, 1) : 0;
    if (pilot->giving_up < 1 || before == 1) return;
    pilot->buttons |= BUTTON_GIVE_UP;
    aim_forget(&pilot->aim);
}

void pilot_beat(Pilot *pilot, const Actions *actions, const InputSettings *settings,
                const World *world, const Course *course) {
    Beat beat = {actions, settings, world, course};
    look(pilot, &beat);
    if (actions->pressed[ACTION_FACE]) face_target(pilot, &beat);
    if (actions->pressed[ACTION_OVERVIEW]) {
        pilot->overview = !pilot->overview;
        pilot->tilt = 0;
    }
    if (world->score.in_hand) {
        handle_disc(pilot, &beat);
    } else {
        stop_aiming(pilot);
    }
    work_give_up(pilot, &beat);
    pilot->stick = pilot->aiming ? glms_vec2_zero() : actions->move;
    if (actions->down[ACTION_JUMP]) pilot->buttons |= BUTTON_JUMP;
    if (actions->down[ACTION_DIVE] && !pilot->aiming) pilot->buttons |= BUTTON_DIVE;
    if (pilot->aiming) pilot->buttons |= BUTTON_AIM;
}

float pilot_time_rate(const Pilot *pilot, const World *world) {
    Stance stance = world->player.stance;
    return pilot->aiming && (stance == STANCE_AIRBORNE || stance == STANCE_LAUNCHED) ? SLOW_TIME
                                                                                     : 1;
}

Command pilot_command(Pilot *pilot) {
    Command command;
    if (pilot->buttons & BUTTON_THROW) {
        command = axis_filter_flush(&pilot->filter, pilot->stick, &pilot->turn);
        command.throw = aim_throw(&pilot->aim, pilot->meter.power);
        aim_forget(&pilot->aim);
    } else {
        command = axis_filter_step(&pilot->filter, pilot->stick, &pilot->turn);
    }
    command.buttons = pilot->buttons;
    pilot->buttons = 0;
    return command;
}

void pilot_interrupt(Pilot *pilot) {
    pilot->charging = false;
    pilot->aim_seconds = 0;
    pilot->look_speed = glms_vec2_zero();
}

vec2s pilot_look_ahead(const Pilot *pilot, const Input *input, float seconds) {
    return look_change(pilot, &input->settings, actions_mouse_waiting(&input->queue), seconds);
}
