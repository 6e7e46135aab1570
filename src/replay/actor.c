#include "replay/actor.h"

#include "course/query.h"
#include "replay/replay.h"
#include "replay/steering.h"
#include "sim/offer.h"

#define ARRIVAL_RANGE 0.4F  /* m from the player's body */
#define OBSTACLE_RANGE 2.0F /* m, for what cannot be stood in */
#define STOPPED_SPEED 0.2F  /* m/s */

enum { PATIENCE_SECONDS = 120, BRAKING_TICKS = TICKS_PER_SECOND / 2 };

Actor actor_start(Arena *arena, const Course *course) {
    return (Actor){
        .arena = arena,
        .course = course,
        .world = world_start(course),
        .commands = ARENA_NEW(arena, Command, MAX_REPLAY_TICKS),
    };
}

static Observation observe(const Actor *actor) {
    return (Observation){&actor->world, actor->course, actor->events};
}

static bool step(Actor *actor, Command command, Error *error) {
    if (actor->world.moment.tick == MAX_REPLAY_TICKS) {
        return FAIL(error, "the run is longer than the limit of two hours of play");
    }
    actor->commands[actor->world.moment.tick] = command;
    Events events;
    world_step(&actor->world, actor->course, command, &events);
    actor->events |= event_bits(&events);
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].kind == EVENT_PAD) actor->last_pad = events.items[i].index;
    }
    actor->turn = 0;
    actor->tapped = 0;
    return true;
}

/* What the lines so far have asked of the next tick. */
static Command next_command(const Actor *actor) {
    Command command = actor->held;
    command.turn = (int16_t)(command.turn + actor->turn);
    command.buttons |= actor->tapped;
    return command;
}

static bool wait_is_over(const Actor *actor, const ScriptLine *line, int waited) {
    if (line->until == UNTIL_TIME) return waited == line->ticks;
    if (line->until == UNTIL_REST) return !disc_in_motion(actor->world.disc.state);
    Observation observation = observe(actor);
    return condition_holds(&line->condition, &observation);
}

static bool wait_for(Actor *actor, const ScriptLine *line, Error *error) {
    actor->events = 0;
    for (int waited = 0; !wait_is_over(actor, line, waited); waited++) {
        if (line->until != UNTIL_TIME && waited == PATIENCE_SECONDS * TICKS_PER_SECOND) {
            return FAIL(error, "that has still not happened after %d s", PATIENCE_SECONDS);
        }
        if (!step(actor, next_command(actor), error)) return false;
    }
    return true;
}

/* The throw before the line's own values: the one on offer, or else the disc's usual one. */
static Offer starting_throw(const Actor *actor, const ScriptLine *line) {
    Throw asked = line->command.throw;
    int disc = line->given[KEY_DISC] ? asked.disc : NONE;
    if (line->offered || disc == NONE) {
        Offer offer = offer_throw(&actor->world, actor->course, disc, (Hand)asked.hand);
        if (line->offered) return offer;
        disc = offer.throw.disc;
    }
    const DiscSpec *spec = actor->course->bag[disc].spec;
    return (Offer){.throw = {(uint8_t)disc, asked.hand, POWER_FULL,
                             throw_angle_from_degrees(spec->pitch, MAX_PITCH),
                             throw_angle_from_degrees(spec->hyzer, MAX_HYZER)}};
}

static bool throw_disc(Actor *actor, const ScriptLine *line, Error *error) {
    if (!actor->world.score.in_hand) {
        return FAIL(error, "there is no disc in hand: it is %s",
                    disc_state_name(actor->world.disc.state));
    }
    Offer start = starting_throw(actor, line);
    Command command = next_command(actor);
    if (line->offered) command.turn = (int16_t)(command.turn + start.turn);
    command.buttons |= BUTTON_THROW;
    command.throw = start.throw;
    if (line->given[KEY_POWER]) command.throw.power = line->command.throw.power;
    if (line->given[KEY_PITCH]) command.throw.pitch = line->command.throw.pitch;
    if (line->given[KEY_HYZER]) command.throw.hyzer = line->command.throw.hyzer;
    actor->events = 0;
    return step(actor, command, error);
}

static bool give_up(Actor *actor, Error *error) {
    if (actor->world.score.in_hand)
        return FAIL(error, "there is nothing to give up: the disc is in hand");
    int tick = actor->world.moment.tick;
    actor->events = 0;
    actor->held.buttons &= (uint8_t)~BUTTON_GIVE_UP;
    bool still_down = tick > 0 && actor->commands[tick - 1].buttons & BUTTON_GIVE_UP;
    if (still_down && !step(actor, next_command(actor), error)) return false;
    actor->tapped |= BUTTON_GIVE_UP;
    return step(actor, next_command(actor), error);
}

static vec3s target_position(const Actor *actor, int target) {
    if (target == THE_DISC) return world_frame(&actor->world).disc.position;
    return course_object_position(actor->course, &actor->world.moment, target);
}

static bool is_within(const Actor *actor, int target, float range) {
    return player_distance(&actor->world.player, target_position(actor, target)) < range;
}

static bool has_arrived(const Actor *actor, int target) {
    const World *world = &actor->world;
    if (target == THE_DISC) {
        return world->score.in_hand ||
               (world_holed(world) && is_within(actor, target, OBSTACLE_RANGE));
    }
    const Site *site = &actor->course->sites[target];
    switch (actor->course->level->objects[target].kind) {
    case OBJECT_STAR: return world->score.stars >> site->part & 1;
    case OBJECT_PLANET: return world->player.planet == target && player_steady(&world->player);
    case OBJECT_PAD: return actor->last_pad == site->part;
    case OBJECT_ROCK: return is_within(actor, target, OBSTACLE_RANGE + site->height);
    case OBJECT_BASKET:
    case OBJECT_TREE:
    case OBJECT_GATE: return is_within(actor, target, OBSTACLE_RANGE);
    default: return is_within(actor, target, ARRIVAL_RANGE);
    }
}

static bool has_stopped(const Player *player) {
    float speed = glms_vec3_norm(vec3_flatten(player->velocity, player->up));
    return speed < STOPPED_SPEED || player->stance == STANCE_LAUNCHED;
}

static bool is_planet(const Actor *actor, int target) {
    return target != THE_DISC && actor->course->level->objects[target].kind == OBJECT_PLANET;
}

static bool fail_as_stuck(const Actor *actor, int target, Error *error) {
    vec3s feet = actor->world.player.position;
    if (is_planet(actor, target)) {
        vec3s ground = planet_ground(&actor->course->planets[target], feet).point;
        return FAIL(error,
                    "the player is stuck %.1f m from that planet; goto a pad that leads there",
                    (double)glms_vec3_distance(ground, feet));
    }
    return FAIL(error, "the player is stuck %.1f m away",
                (double)glms_vec3_distance(target_position(actor, target), feet));
}

/* Arriving counts only once the player has stopped, so what follows starts from a known place. */
static bool go_to(Actor *actor, int target, Error *error) {
    Steering steering = {0};
    actor->events = 0;
    actor->last_pad = NONE;
    for (int braked = 0;;) {
        bool arrived = has_arrived(actor, target);
        if (arrived && (has_stopped(&actor->world.player) || braked++ >= BRAKING_TICKS))
            return true;
        vec3s position = target_position(actor, target);
        if (target == THE_DISC && disc_in_motion(actor->world.disc.state))
            steering.stalled_ticks = 0;
        if (steering_stuck(&steering)) return fail_as_stuck(actor, target, error);
        Command command = {0};
        if (!arrived) command = steering_command(&steering, &actor->world, actor->course, position);
        command.buttons |= next_command(actor).buttons;
        if (!step(actor, command, error)) return false;
    }
}

static bool aim(Actor *actor, int target, Error *error) {
    if (is_planet(actor, target) && actor->world.player.planet == target) {
        return FAIL(error, "that planet is under the player's feet; aim at something on it");
    }
    actor->turn = world_turn_towards(&actor->world, actor->course, target_position(actor, target));
    return true;
}

static bool expect(const Actor *actor, const Condition *condition, Error *error) {
    Observation observation = observe(actor);
    return condition_holds(condition, &observation) ||
           FAIL(error, "%s", condition_actual(actor->arena, condition, &observation));
}

bool actor_perform(Actor *actor, const ScriptLine *line, Error *error) {
    Command *held = &actor->held;
    switch (line->verb) {
    case VERB_THROW: return throw_disc(actor, line, error);
    case VERB_AIM: return aim(actor, line->target, error);
    case VERB_GOTO: return go_to(actor, line->target, error);
    case VERB_GIVE_UP: return give_up(actor, error);
    case VERB_WAIT: return wait_for(actor, line, error);
    case VERB_EXPECT: return expect(actor, &line->condition, error);
    case VERB_MOVE:
        held->right = line->command.right;
        held->forward = line->command.forward;
        break;
    case VERB_TURN: actor->turn = (int16_t)(actor->turn + line->command.turn); break;
    case VERB_SPIN: held->turn = line->command.turn; break;
    case VERB_PRESS:
        held->buttons |= line->command.buttons;
        actor->tapped |= line->command.buttons;
        break;
    case VERB_RELEASE: held->buttons &= (uint8_t)~line->command.buttons; break;
    default: break;
    }
    return true;
}
