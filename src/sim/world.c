#include "sim/world.h"

#include "course/query.h"
#include "sim/gait.h"
#include "sim/rules.h"

/* The hand is at the middle of the top of the body, so it is never in a wall. */
static const float HAND_HEIGHT = PLAYER_HEIGHT - PLAYER_RADIUS; /* m */
static const float SWIMMER_STRENGTH = 0.7F;

static const StateField MOMENT_FIELDS[] = {
    STATE_FIELD(Moment, tick, STATE_INT),
    STATE_FIELD(Moment, fraction, STATE_FLOAT),
    STATE_FIELD(Moment, pressed, STATE_INT),
    {0},
};

static const StateField SCORE_FIELDS[] = {
    STATE_FIELD(Score, strokes, STATE_INT),     STATE_FIELD(Score, clock, STATE_INT),
    STATE_FIELD(Score, stars, STATE_INT),       STATE_FIELD(Score, in_hand, STATE_BOOL),
    STATE_FIELD(Score, free_throw, STATE_BOOL), STATE_FIELD(Score, caught, STATE_BOOL),
    STATE_FIELD(Score, carrying, STATE_BOOL),   STATE_FIELD(Score, returned, STATE_BOOL),
    STATE_FIELD(Score, stood, STATE_FLOAT),     {0},
};

const StateTable WORLD_TABLES[] = {
    {"player", PART_PLAYER, offsetof(World, player), PLAYER_FIELDS},
    {"disc", PART_DISC, offsetof(World, disc), DISC_BODY_FIELDS},
    {"last_lie", PART_DISC, offsetof(World, last_lie), DISC_BODY_FIELDS},
    {"trail", PART_DISC, offsetof(World, trail), TRAIL_FIELDS},
    {"moment", PART_WORLD, offsetof(World, moment), MOMENT_FIELDS},
    {"score", PART_WORLD, offsetof(World, score), SCORE_FIELDS},
    {0},
};

World world_start_at(const Course *course, Pose pose) {
    World world = {.score.returned = true};
    world.player = player_start(course, &world.moment, pose);
    world.disc = world.last_lie = disc_lay(course, &world.moment, world.player.position, 0);
    world.score.stood = world.player.position;
    world.score.in_hand = true;
    world.score.carrying = !rules_in_reach(&world, course); /* it would float off a sunken tee */
    return world;
}

World world_start(const Course *course) {
    return world_start_at(course, course->tee);
}

void world_step(World *world, const Course *course, Command command, Events *events) {
    Player *player = &world->player;
    events->count = 0;
    world->moment.tick++;
    bool was_holed = world_holed(world);
    if (!was_holed) world->score.clock++;

    player->heading = player_turned_heading(player, command.turn);
    rules_command(world, course, command, events);
    Favours favours = {
        .on_trail = trail_covers(&world->trail, &course->planets[player->planet], player->position),
        .at_lie = world->score.in_hand};
    player_step(player, course, &world->moment, command, favours, events);

    vec3s disc_before = world->disc.flight.position;
    DiscFate fate = world->score.carrying ? FATE_IN_PLAY
                                          : disc_step(&world->disc, course, &world->moment, events);
    if (disc_in_motion(world->disc.state)) {
        trail_extend(&world->trail, course, world->disc.flight.position);
    }
    if (world_holed(world) && !was_holed)
        events_add(events, (Event){EVENT_HOLED, world->disc.flight.position});
    rules_judge(world, course, disc_before, fate, events);
}

Frame world_frame(const World *world) {
    const Player *player = &world->player;
    const DiscBody *disc = &world->disc;
    const Score *score = &world->score;
    return (Frame){
        .moment = world->moment,
        .player = {.position = player->position,
                   .velocity = player->velocity,
                   .up = player->up,
                   .heading = player->heading,
                   .stance = player->stance,
                   .in_water = player->water != NONE,
                   .aiming = score->in_hand && (player->buttons & BUTTON_AIM)},
        .disc = {.position = disc->flight.position,
                 .normal = disc->flight.normal,
                 .state = score->in_hand ? DISC_HELD : disc->state,
                 .kind = disc->kind},
        .strokes = score->strokes,
        .clock = score->clock,
        .stars = score->stars,
        .free_throw = score->free_throw,
    };
}

Release world_release(const World *world, const Course *course, int16_t turn) {
    const Player *player = &world->player;
    vec3s up = planet_up(&course->planets[player->planet], player->position);
    float swimming = glm_percentc(WADING_DEPTH, SWIMMING_DEPTH, player->depth);
    return (Release){.position = vec3_step(player->position, up, HAND_HEIGHT),
                     .up = player->up,
                     .heading = player_turned_heading(player, turn),
                     .strength = glm_lerp(1, SWIMMER_STRENGTH, swimming)};
}

int16_t world_turn_towards(const World *world, const Course *course, vec3s target) {
    const Player *player = &world->player;
    const Planet *planet = &course->planets[player->planet];
    /* The shorter way lies in the plane through the centre, and on a cube up need not. */
    vec3s outward = planet_direction(planet, player->position);
    vec3s side = glms_vec3_cross(outward, glms_vec3_sub(target, player->position));
    return turn_from_angle(
        vec3_angle_about(glms_vec3_cross(side, player->up), player->heading, player->up));
}
