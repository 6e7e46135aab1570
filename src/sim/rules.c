#include "sim/rules.h"

#include "course/query.h"

static const float FULL_REACH = 2.5F;         /* m */
static const float LEAST_REACH = 1.1F;        /* m: enough to get a disc from under the basket */
static const float REACH_BY_DISTANCE = 0.25F; /* of the lie's distance from the basket */
static const float SIGHT_LIFT = 0.15F; /* m over the lie, so that the grass does not hide it */
static const float CATCH_REACH = 0.9F; /* m */
static const float STAR_REACH = STAR_RADIUS + PLAYER_RADIUS + 0.1F; /* m */
static const float BUTTON_HEIGHT = 0.5F; /* m over a button, within which it is pressed */
enum { CATCH_TICKS = 2 * TICKS_PER_SECOND };

/* How near to the lie the player must be to have the disc in hand, in metres. */
static float reach_of(const World *world, const Course *course) {
    float to_basket = glms_vec3_distance(world->disc.flight.position, course->basket.position);
    return glm_clamp(REACH_BY_DISTANCE * to_basket, LEAST_REACH, FULL_REACH);
}

bool rules_in_reach(const World *world, const Course *course) {
    const Player *player = &world->player;
    vec3s lie = world->disc.flight.position;
    if (world->disc.state != DISC_RESTING) return false;
    if (player_distance(player, lie) > reach_of(world, course)) return false;

    /* The eyes see over a ledge, and the knees under a low roof. */
    const float heights[] = {PLAYER_HEIGHT - 0.1F, STEP_HEIGHT};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        Hit hit;
        vec3s from = vec3_step(player->position, player->up, heights[i]);
        vec3s to = i == 0 ? vec3_step(lie, player->up, SIGHT_LIFT) : lie;
        if (!course_sweep(course, &world->moment, from, to, 0, BLOCKS_VIEW, &hit) ||
            glms_vec3_distance(hit.center, to) < SIGHT_LIFT / 4) {
            return true;
        }
    }
    return false;
}

static void throw_disc(World *world, const Course *course, Throw throw, Events *events) {
    Score *score = &world->score;
    if (!score->carrying) {
        world->last_lie = world->disc;
        score->stood = world->player.next_safe;
    }
    world->disc = disc_launch(course, world_release(world, course, 0), throw);
    world->trail = (Trail){0};
    score->strokes += !score->free_throw;
    score->in_hand = score->free_throw = score->carrying = score->returned = false;
    const Flight *flight = &world->disc.flight;
    events_add(events, (Event){EVENT_THROW, flight->position, glms_vec3_norm(flight->velocity),
                               world->disc.kind});
}

static void penalise(World *world, Penalty penalty, Events *events) {
    events_add(events, (Event){EVENT_PENALTY, world->disc.flight.position, 0, (int)penalty});
    world->score.strokes++;
    world->score.returned = true;
    world->disc = world->last_lie;
    world->trail = (Trail){0};
}

/* With the disc already back at its lie, it is the player who is stuck, beyond a one-way pad, say.
 */
static void give_up(World *world, const Course *course, Events *events) {
    if (world->score.returned) {
        player_rescue(&world->player, course, &world->moment, world->score.stood, events);
    }
    penalise(world, PENALTY_GAVE_UP, events);
}

void rules_command(World *world, const Course *course, Command command, Events *events) {
    if (world->score.in_hand) {
        if (command.buttons & BUTTON_THROW) throw_disc(world, course, command.throw, events);
    } else if (command.buttons & ~world->player.buttons & BUTTON_GIVE_UP && !world_holed(world)) {
        give_up(world, course, events);
    }
}

static void lay_disc_at(World *world, const Course *course, vec3s position) {
    world->disc = disc_lay(course, &world->moment, position, world->disc.kind);
}

static void judge_fate(World *world, const Course *course, DiscFate fate, Events *events) {
    if (fate == FATE_IN_PLAY || world->score.carrying) return;
    if (!world->score.returned) {
        penalise(world, fate == FATE_HAZARD ? PENALTY_HAZARD : PENALTY_LOST, events);
        return;
    }
    /* A hazard has risen over the last lie itself, which is no fault of the throw. */
    lay_disc_at(world, course, world->player.safe);
    world->last_lie = world->disc;
}

static void judge_catch(World *world, const Course *course, Events *events) {
    Score *score = &world->score;
    const Player *player = &world->player;
    const DiscBody *disc = &world->disc;
    if (!score->caught && disc->state == DISC_FLYING && disc->ticks >= CATCH_TICKS &&
        !score->returned && player_distance(player, disc->flight.position) < CATCH_REACH) {
        events_add(events, (Event){EVENT_CATCH, disc->flight.position,
                                   glms_vec3_norm(disc->flight.velocity)});
        score->caught = score->free_throw = score->carrying = score->in_hand = true;
    }
    if (!score->carrying) return;
    lay_disc_at(world, course, player->position);
    score->carrying = player->stance == STANCE_AIRBORNE || player->stance == STANCE_LAUNCHED ||
                      player->depth > PLAYER_HEIGHT;
}

static void judge_reach(World *world, const Course *course, Events *events) {
    bool in_hand = world->score.carrying || rules_in_reach(world, course);
    if (in_hand && !world->score.in_hand) {
        events_add(events, (Event){EVENT_PICK_UP, world->disc.flight.position});
        world->trail = (Trail){0};
    }
    world->score.in_hand = in_hand;
}

static void collect_stars(World *world, const Course *course, Events *events) {
    for (int i = 0; i < course->star_count; i++) {
        vec3s center = course->stars[i].center;
        if (world->score.stars >> i & 1 || player_distance(&world->player, center) > STAR_REACH)
            continue;
        world->score.stars |= 1U << i;
        events_add(events, (Event){EVENT_STAR, center, 0, i});
    }
}

static bool on_button(const Switch *button, vec3s point, float margin) {
    vec3s local = pose_local_point(&button->pose, point);
    float radius = button->radius + margin;
    return fabsf(local.z) < BUTTON_HEIGHT &&
           local.x * local.x + local.y * local.y < radius * radius;
}

static bool is_pressed(const World *world, const Course *course, const Switch *lever,
                       vec3s disc_before) {
    if (lever->trigger != TRIGGER_DISC && on_button(lever, world->player.position, PLAYER_RADIUS))
        return true;
    const DiscBody *disc = &world->disc;
    if (lever->trigger == TRIGGER_STEP || !disc_in_motion(disc->state)) return false;
    vec3s nearest = vec3_nearest_on_segment(disc_before, disc->flight.position, lever->center);
    float margin = course->bag[disc->kind].diameter / 2;
    return lever->trigger == TRIGGER_DISC
               ? glms_vec3_distance(nearest, lever->center) < lever->radius + margin
               : on_button(lever, nearest, margin);
}

static void press_switches(World *world, const Course *course, vec3s disc_before, Events *events) {
    for (int i = 0; i < course->switch_count; i++) {
        const Switch *lever = &course->switches[i];
        if (course_switch_ready(course, &world->moment, i) &&
            is_pressed(world, course, lever, disc_before)) {
            world->moment.pressed[i] = world->moment.tick;
            events_add(events, (Event){EVENT_SWITCH, lever->center, 0, i});
        }
    }
}

void rules_judge(World *world, const Course *course, vec3s disc_before, DiscFate fate,
                 Events *events) {
    press_switches(world, course, disc_before, events);
    judge_fate(world, course, fate, events);
    judge_catch(world, course, events);
    judge_reach(world, course, events);
    if (!world_holed(world)) collect_stars(world, course, events);
}
