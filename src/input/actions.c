#include "input/actions.h"

static const float PRESS_THRESHOLD = 0.55F;
static const float RELEASE_THRESHOLD = 0.35F;

bool control_is_held(float value, bool was_held) {
    return value > (was_held ? RELEASE_THRESHOLD : PRESS_THRESHOLD);
}

static float value_of(const ActionQueue *queue, int action) {
    const float *values = queue->values[action];
    return fmaxf(fmaxf(values[DEVICE_KEYBOARD], values[DEVICE_MOUSE]), values[DEVICE_PAD]);
}

static void take_first(ActionQueue *queue) {
    ActionChange change = queue->changes[queue->first];
    queue->first = (queue->first + 1) % MAX_ACTION_CHANGES;
    queue->count--;
    queue->next.mouse = glms_vec2_add(queue->next.mouse, change.mouse);
    int action = change.action;
    if (action == NONE) return;

    queue->values[action][change.device] = change.value;
    bool held = control_is_held(value_of(queue, action), queue->held[action]);
    if (held == queue->held[action]) return;
    queue->held[action] = queue->next.down[action] = held;
    queue->next.pressed[action] |= held;
}

void actions_add(ActionQueue *queue, ActionChange change) {
    if (queue->count == MAX_ACTION_CHANGES) take_first(queue);
    queue->changes[(queue->first + queue->count++) % MAX_ACTION_CHANGES] = change;
}

/* The four actions that start at `up` are up, down, left and right. */
static vec2s stick_of(const ActionQueue *queue, int up, float dead_zone) {
    vec2s stick = {{value_of(queue, up + 3) - value_of(queue, up + 2),
                    value_of(queue, up) - value_of(queue, up + 1)}};
    float length = glms_vec2_norm(stick);
    if (length <= dead_zone) return glms_vec2_zero();
    return glms_vec2_scale(stick, fminf((length - dead_zone) / (1 - dead_zone), 1) / length);
}

Actions actions_take(ActionQueue *queue, double time, float dead_zone) {
    while (queue->count > 0) {
        const ActionChange *change = &queue->changes[queue->first];
        bool ends_a_tap = change->action != NONE && queue->next.pressed[change->action] &&
                          !control_is_held(change->value, true);
        if (change->time > time || ends_a_tap) break;
        take_first(queue);
    }
    Actions actions = queue->next;
    actions.move = stick_of(queue, ACTION_FORWARD, dead_zone);
    actions.look = stick_of(queue, ACTION_LOOK_UP, dead_zone);
    for (int action = 0; action < ACTION_COUNT; action++) queue->next.pressed[action] = false;
    queue->next.mouse = glms_vec2_zero();
    return actions;
}

vec2s actions_mouse_waiting(const ActionQueue *queue) {
    vec2s sum = queue->next.mouse;
    for (int i = 0; i < queue->count; i++) {
        sum = glms_vec2_add(sum, queue->changes[(queue->first + i) % MAX_ACTION_CHANGES].mouse);
    }
    return sum;
}

void actions_forget_presses(ActionQueue *queue) {
    while (queue->count > 0) take_first(queue);
    queue->next = (Actions){0};
}
