#include "solver/wayfinder.h"

#include "solver/advice.h"
#include "solver/shot.h"

/* Costs are in ticks. */
static const float GREED = 1.8F * TICKS_PER_SECOND / RUN_SPEED; /* for each metre to go */
static const float WAITING_SHARE = 0.05F;
static const float JUMP_COST = 12;
static const float RESCUE_COST = 1500;
static const float AWKWARD_COST = 220;
static const float EXPLORING_COST = 150;
static const float WAITING_CELL = 3.0F; /* m: one wait stands for all near it */
static const float CELL = 0.9F;         /* m: of several ways to one cell, only the best goes on */
enum { FIRST_TABLE_SIZE = 1024, SETTLING_WAITS = 5 };
enum { ANY_TIME = -1, EXPLORED = -2 }; /* eras */
static const float STILL_SPEED = 1.0F; /* m/s */

typedef struct Node {
    World world;
    int parent;
    Maneuver maneuver; /* from there */
    float cost;
    float distance; /* m that seem to be left */
    bool followed;  /* its advised maneuvers have been tried */
    bool done;
} Node;

typedef struct Visit {
    uint64_t key; /* 0 for none */
    float cost;
} Visit;

typedef struct Wayfinder {
    Arena arena;
    const Course *course;
    const Errand *errand;
    bool may_catch;
    Field field;
    Queue queue;
    Node *nodes;
    int node_count;
    Visit *visits; /* a hash table, at most half full */
    int visit_count, visit_room;
    float nearest;  /* m */
    int idle_ticks; /* simulated since that last fell */
} Wayfinder;

static uint64_t mix(uint64_t key, int value) {
    key = (key ^ (uint32_t)value) * 0x9E3779B97F4A7C15ULL;
    return key ^ key >> 29;
}

/* `era` tells apart visits to one cell that are not to be compared. */
static uint64_t key_of(const Wayfinder *finder, const World *world, float cell, int era) {
    const Player *player = &world->player;
    uint64_t key = mix(1, (int)player->stance);
    for (int axis = 0; axis < 3; axis++)
        key = mix(key, (int)floorf(player->position.raw[axis] / cell));
    key = mix(key, (int)switches_on(finder->course, &world->moment));
    key = mix(key, disc_in_motion(world->disc.state));
    key = mix(key, errand_done(finder->errand, world, finder->course));
    return mix(key, era) | 1;
}

static Visit *visit_of(const Wayfinder *finder, uint64_t key) {
    uint64_t mask = (uint64_t)finder->visit_room - 1;
    uint64_t slot = key >> 8 & mask;
    while (finder->visits[slot].key && finder->visits[slot].key != key) slot = (slot + 1) & mask;
    return &finder->visits[slot];
}

static void grow_visits(Wayfinder *finder) {
    const Visit *old = finder->visits;
    int old_room = finder->visit_room;
    finder->visit_room = int_max(2 * old_room, FIRST_TABLE_SIZE);
    finder->visits = ARENA_NEW(&finder->arena, Visit, finder->visit_room);
    for (int i = 0; i < old_room; i++) {
        if (old[i].key) *visit_of(finder, old[i].key) = old[i];
    }
}

/* False if the cell has been reached about as cheaply before. */
static bool claim_cell(Wayfinder *finder, uint64_t key, float cost) {
    if (2 * finder->visit_count >= finder->visit_room) grow_visits(finder);
    Visit *visit = visit_of(finder, key);
    if (visit->key && visit->cost < cost + 2 * MANEUVER_TICKS) return false;
    finder->visit_count += !visit->key;
    *visit = (Visit){key, cost};
    return true;
}

/* Comes to a stop with the disc in hand, unless the throw must be made in passing. */
static bool settle(Playout *playout, const Errand *errand) {
    const World *world = &playout->world;
    if (player_adrift(world, playout->course)) return true;
    for (int i = 0; i < SETTLING_WAITS; i++) {
        if (!maneuver_play(playout, (Maneuver){MANEUVER_WAIT}, errand)) return false;
        if (!world->score.in_hand || playout_saw(playout, EVENT_RESCUE)) return false;
        if (world->player.stance != STANCE_GROUNDED) break;
        if (glms_vec3_norm(world->player.velocity) < STILL_SPEED) break;
    }
    return player_steady(&world->player);
}

static bool finishes(const Wayfinder *finder, const World *world) {
    if (!errand_done(finder->errand, world, finder->course)) return false;
    if (finder->errand->kind != ERRAND_LIE) return true;
    Playout trial = playout_from(finder->course, world);
    if (!settle(&trial, finder->errand)) return false;
    return shot_play(&trial, (Shot){0});
}

/* A throw from under water, or from below a ledge that the disc is on, is seldom a good one. */
static bool is_awkward(const World *world) {
    const Player *player = &world->player;
    float rise =
        glms_vec3_dot(glms_vec3_sub(world->disc.flight.position, player->position), player->up);
    return player->depth > PLAYER_HEIGHT || rise > player->depth + FLOAT_DEPTH;
}

static void keep_node(Wayfinder *finder, const Node *node, float to_come) {
    queue_push(&finder->queue, node->cost + to_come, finder->node_count);
    *ARENA_PUSH(&finder->arena, finder->nodes, finder->node_count) = *node;
}

static void add_node(Wayfinder *finder, Node node) {
    node.done = finishes(finder, &node.world);
    if (node.done) {
        bool awkward = finder->errand->kind == ERRAND_LIE && is_awkward(&node.world);
        keep_node(finder, &node, awkward ? AWKWARD_COST : 0);
        node.done = false;
    }
    node.distance =
        glm_min(node.distance, advice_distance(&finder->field, finder->errand, &node.world));
    if (node.distance < finder->nearest - CELL) {
        finder->nearest = node.distance;
        finder->idle_ticks = 0;
    }
    keep_node(finder, &node, GREED * node.distance);
}

static void try_maneuver(Wayfinder *finder, int parent, Maneuver maneuver) {
    const Node *from = &finder->nodes[parent];
    Playout playout = playout_from(finder->course, &from->world);
    bool played = maneuver_play(&playout, maneuver, finder->errand);
    int ticks = playout.world.moment.tick - from->world.moment.tick;
    finder->idle_ticks += ticks;
    if (!played || (playout_saw(&playout, EVENT_CATCH) && !finder->may_catch)) return;

    bool waited = maneuver.kind == MANEUVER_WAIT;
    float share = maneuver.kind == MANEUVER_WATCH ? 0 : waited ? WAITING_SHARE : 1;
    float cost = from->cost + (float)ticks * share;
    if (playout_saw(&playout, EVENT_JUMP)) cost += JUMP_COST;
    if (playout_saw(&playout, EVENT_RESCUE)) cost += RESCUE_COST;
    /* Time counts only where waiting or riding changes something. */
    int solid = playout.world.player.solid;
    bool timed = waited || (solid != NONE && finder->course->solids[solid].moves);
    int era = timed ? playout.world.moment.tick / MANEUVER_TICKS : ANY_TIME;
    if (claim_cell(finder, key_of(finder, &playout.world, waited ? WAITING_CELL : CELL, era),
                   cost)) {
        /* A platform that carries the player back will bring them forward again. */
        add_node(finder,
                 (Node){playout.world, parent, maneuver, cost, waited ? from->distance : INFINITY});
    }
}

/* A node is first followed, and is explored from only if the search comes back to it. */
static void expand(Wayfinder *finder, QueueEntry entry) {
    Node *node = &finder->nodes[entry.item];
    if (node->followed && !claim_cell(finder, key_of(finder, &node->world, CELL, EXPLORED), 0))
        return;
    Advice advice = node->followed ? advice_explore(&node->world, finder->course)
                                   : advice_follow(&finder->field, finder->errand, &node->world);
    if (!node->followed) queue_push(&finder->queue, entry.cost + EXPLORING_COST, entry.item);
    node->followed = true;
    for (int i = 0; i < advice.count; i++) try_maneuver(finder, entry.item, advice.maneuvers[i]);
}

static void retrace(Wayfinder *finder, int last, Playout *playout) {
    const Node **way = ARENA_NEW(&finder->arena, const Node *, finder->node_count);
    int count = 0;
    for (int i = last; i > 0; i = finder->nodes[i].parent) way[count++] = &finder->nodes[i];
    while (count > 0) maneuver_play(playout, way[--count]->maneuver, finder->errand);
    if (finder->errand->kind == ERRAND_LIE) settle(playout, finder->errand);
    assert(errand_done(finder->errand, &playout->world, finder->course));
}

bool wayfinder_go(Playout *playout, const Quest *quest, const Chart *chart, const Errand *errand) {
    Wayfinder finder = {.course = playout->course,
                        .errand = errand,
                        .may_catch = !quest->forgiving,
                        .nearest = INFINITY};
    finder.field = advice_field(&finder.arena, chart, errand);
    finder.queue = (Queue){&finder.arena};
    add_node(&finder, (Node){playout->world, NONE, .distance = INFINITY});
    bool found = false;
    for (QueueEntry entry; !found && finder.idle_ticks < quest->patience &&
                           !crew_stopped(quest->crew) && queue_pop(&finder.queue, &entry);) {
        found = finder.nodes[entry.item].done;
        if (found) {
            retrace(&finder, entry.item, playout);
        } else {
            expand(&finder, entry);
        }
    }
    arena_free(&finder.arena);
    return found;
}
