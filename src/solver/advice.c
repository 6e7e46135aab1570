#include "solver/advice.h"

#include "solver/sight.h"

static const float LAST_STRETCH = 1.2F;   /* times its length: the field leads right up to it */
static const float TAKE_OFF_RANGE = 3.5F; /* m from where the chart jumps */
static const float GRAB_RANGE = 7.0F;     /* m from an errand, within which to jump for it */
static const float WATCHING_RANGE = 2.2F; /* m from where the disc will stop */
static const float MOVER_RANGE = 6.0F;    /* m from a moving solid, within which waiting may help */
static const float BOARDING_RANGE = 8.0F; /* m */
static const float BRINK_SLACK = 0.6F; /* m that a short cut may stray from a way along an edge */
static const float EXPLORING_RANGE = 3.5F; /* m */
static const float ON_BOARD = 12.0F;       /* m to go, once on the platform that a lie rides */
static const float AT_SPOT = 1.0F;         /* m */
enum {
    LOOKAHEAD = 14, /* spots */
    DIRECTIONS = 8, /* round the player */
    WAYS_TO_BOARD = MANEUVER_LEAP + 1,
};

Field advice_field(Arena *arena, const Chart *chart, const Errand *errand) {
    Field field = field_begin(arena, chart, NULL);
    for (Approaches ways = approaches(chart, errand); approaches_next(&ways);) {
        float distance = glms_vec3_distance(chart->spots[ways.spot].position, errand->position);
        field_add_end(&field, ways.spot,
                      errand_rides(errand, chart->course) ? 0 : LAST_STRETCH * distance);
    }
    if (field.queue.count == 0)
        field_add_end(&field, chart_locate_player(chart, errand->position), 0);
    field_spread(&field);
    return field;
}

static Lead lead_of(const Field *field, const World *world) {
    vec3s position = world->player.position;
    return field_lead(field, chart_locate_player(field->chart, position), position);
}

float advice_distance(const Field *field, const Errand *errand, const World *world) {
    Lead lead = lead_of(field, world);
    float direct = player_distance(&world->player, errand_position(errand, world));
    if (lead.cost == INFINITY) return BARRED + direct;
    if (errand_rides(errand, field->chart->course)) {
        return world->player.solid == errand->index ? direct : lead.cost + ON_BOARD;
    }
    bool last = lead.plain && !field->onward[lead.spot];
    return last && field->chart->spots[lead.spot].pad == NONE ? glm_min(direct, lead.cost)
                                                              : lead.cost;
}

/* Whether running straight for a point keeps as safe and as clear as going by the spots. */
static bool can_cut_to(const Chart *chart, const World *world, const int *way, int count,
                       vec3s end) {
    const Player *player = &world->player;
    const Planet *planet = &chart->course->planets[player->planet];
    vec3s side =
        vec3_unit_or(glms_vec3_cross(player->up, glms_vec3_sub(end, player->position)), VEC3_ZERO);
    vec3s previous = player_waist(player);
    if (glms_vec3_dot(planet_up(planet, end), player->up) < 0) return false;
    for (int i = 0; i < count; i++) {
        const Spot *spot = &chart->spots[way[i]];
        float aside = glms_vec3_dot(glms_vec3_sub(spot->position, player->position), side);
        if (fabsf(aside) > (spot->brink ? BRINK_SLACK : spot->spacing)) return false;
        vec3s abreast = vec3_step(vec3_step(spot->position, side, -aside), spot->up, WAIST_HEIGHT);
        if (!sight_clear(chart->course, &chart->moment, previous, abreast, PLAYER_RADIUS))
            return false;
        previous = abreast;
    }
    return true;
}

/* The furthest point of the field's way that can be run to in a straight line. */
typedef struct Outlook {
    vec3s aim;
    int jump; /* the spot to jump for, if the way leaves the ground here, or NONE */
} Outlook;

static Outlook look_ahead(const Field *field, const Errand *errand, const World *world) {
    const Chart *chart = field->chart;
    Lead lead = lead_of(field, world);
    Outlook outlook = {chart->spots[lead.spot].position, lead.plain ? NONE : lead.spot};
    int way[LOOKAHEAD] = {lead.spot};
    for (int count = 1; lead.plain && count < LOOKAHEAD; count++) {
        const Spot *last = &chart->spots[way[count - 1]];
        const Link *link = field->onward[way[count - 1]];
        bool near = glms_vec3_distance(last->position, world->player.position) < TAKE_OFF_RANGE;
        if (last->pad != NONE && player_steady(&world->player)) break;
        if (link && !link->passage.plain) {
            if (near) outlook.jump = link->to;
            break;
        }
        vec3s next = link ? chart->spots[link->to].position : errand_position(errand, world);
        if (link) way[count] = link->to;
        /* From the first spot there is nowhere to go but on. */
        bool arrived =
            count == 1 && (!link || player_distance(&world->player, last->position) < AT_SPOT);
        if (arrived || can_cut_to(chart, world, way, count + (link != NULL), next))
            outlook.aim = next;
        if (!link) break;
    }
    return outlook;
}

/* For a rider, the spot where the way leaves the platform, if that is near by now, or NONE. */
static int way_ashore(const Field *field, const World *world) {
    const Chart *chart = field->chart;
    int solid = world->player.solid;
    if (solid == NONE || !chart->course->solids[solid].moves) return NONE;
    int spot = lead_of(field, world).spot;
    while (chart->spots[spot].solid == solid && field->onward[spot]) spot = field->onward[spot]->to;
    bool near = player_distance(&world->player, chart->spots[spot].position) < BOARDING_RANGE;
    return near && chart->spots[spot].solid != solid ? spot : NONE;
}

static void advise(Advice *advice, ManeuverKind kind, vec3s target, int solid, bool brakes) {
    assert(advice->count < MAX_ADVICE);
    advice->maneuvers[advice->count++] = (Maneuver){kind, target, solid, brakes};
}

static void advise_jumps(Advice *advice, const Player *player, vec3s target) {
    advise(advice, MANEUVER_RUN, target, NONE, true);
    advise(advice, MANEUVER_RUN, target, NONE, false);
    for (int brakes = 0; brakes < 2 && player_steady(player); brakes++) {
        advise(advice, MANEUVER_JUMP, target, NONE, brakes);
        advise(advice, MANEUVER_LEAP, target, NONE, brakes);
    }
}

static void advise_boarding(Advice *advice, const World *world, const Course *course, int solid) {
    if (solid == NONE || !course->solids[solid].moves || solid == world->player.solid) return;
    Body body;
    if (!course_body(course, &world->moment, solid, &body)) return;
    if (body_gap(&body, world->player.position).distance > BOARDING_RANGE) return;
    for (ManeuverKind kind = MANEUVER_RUN; kind <= MANEUVER_LEAP; kind++) {
        advise(advice, kind, body_top(&body, 0, 0), solid, true);
    }
}

Advice advice_follow(const Field *field, const Errand *errand, const World *world) {
    const Course *course = field->chart->course;
    const Player *player = &world->player;
    Outlook outlook = look_ahead(field, errand, world);
    vec3s goal = errand_position(errand, world);
    float distance = player_distance(player, goal);
    bool early = errand->kind == ERRAND_LIE && disc_in_motion(world->disc.state) &&
                 distance < WATCHING_RANGE;
    Advice advice = {.count = 0};
    advise(&advice, early ? MANEUVER_WATCH : MANEUVER_RUN, outlook.aim, NONE,
           !player_steady(player));
    if (outlook.jump == NONE) outlook.jump = way_ashore(field, world);
    if (outlook.jump != NONE) {
        const Spot *spot = &field->chart->spots[outlook.jump];
        bool boards = spot->solid != NONE && solid_never_stops(&course->solids[spot->solid]);
        if (!boards) advise_jumps(&advice, player, spot->position);
        advise_boarding(&advice, world, course, spot->solid);
    }
    bool overhead =
        glms_vec3_dot(glms_vec3_sub(goal, player->position), player->up) > PLAYER_HEIGHT;
    if (errand->kind == ERRAND_STAR && (distance < GRAB_RANGE || !player_steady(player)) &&
        (overhead || !field->onward[lead_of(field, world).spot])) {
        advise_jumps(&advice, player, vec3_step(goal, player->up, -WAIST_HEIGHT));
    }
    if (sight_mover_near(course, player->position, MOVER_RANGE) ||
        switches_moving(course, &world->moment)) {
        advise(&advice, MANEUVER_WAIT, VEC3_ZERO, NONE, true);
    }
    return advice;
}

Advice advice_explore(const World *world, const Course *course) {
    const Player *player = &world->player;
    Advice advice = {.count = 0};
    for (int i = 0; i < DIRECTIONS; i++) {
        vec3s direction = vec3_turn(player->heading, player->up, TAU * (float)i / DIRECTIONS);
        vec3s target = vec3_step(player->position, direction, EXPLORING_RANGE);
        advise(&advice, MANEUVER_RUN, target, NONE, false);
        if (player->stance == STANCE_SWIMMING) {
            advise(&advice, MANEUVER_RUN, vec3_step(target, player->up, EXPLORING_RANGE), NONE,
                   false);
            advise(&advice, MANEUVER_RUN, vec3_step(target, player->up, -EXPLORING_RANGE), NONE,
                   false);
        } else if (player->stance == STANCE_GROUNDED) {
            advise(&advice, MANEUVER_JUMP, target, NONE, true);
            advise(&advice, MANEUVER_LEAP, target, NONE, false);
        } else {
            advise(&advice, MANEUVER_RUN, target, NONE, true);
        }
    }
    if (disc_in_motion(world->disc.state)) advise(&advice, MANEUVER_WAIT, VEC3_ZERO, NONE, true);
    Bounds box = bounds_round(player->position, BOARDING_RANGE);
    for (Nearby near = nearby(&course->solid_tree, box);
         advice.count + WAYS_TO_BOARD <= MAX_ADVICE && nearby_next(&near);) {
        advise_boarding(&advice, world, course, near.item);
    }
    return advice;
}
