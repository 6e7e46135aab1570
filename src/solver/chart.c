#include "solver/chart.h"

#include "solver/sight.h"

static const float FIRST_RANGE = 2.5F;      /* m round a position, when locating it */
static const float HIDDEN_DISTANCE = 8.0F;  /* m added for a spot that is out of sight */
static const float EYE_HEIGHT = 0.4F;       /* m */
static const float CLIFF_SLOPE = 0.7F;      /* rise over run */
static const float FACING_COSINE = 0.8F;    /* of the ground that looks towards another planet */
static const float WIDEST_CROSSING = 90.0F; /* m of space that a disc might cross */
static const float CROSSING_COST = 1.5F;    /* times that of throwing over the ground */
static const float LEAP_COST = 40.0F;       /* m, for jumping to another planet */
static const float RIDE_SHARE = 0.4F;       /* of the time that running a launch would take */

enum { MOST_LINKS = 8000000 };

typedef struct Drafter {
    Arena *scratch;
    Chart *chart;
    Link *links;
    int link_count;
} Drafter;

static int locate(const Chart *chart, vec3s position, bool needs_footing) {
    vec3s eye = vec3_step(position, course_up(chart->course, position), EYE_HEIGHT);
    int best = NONE;
    float least = INFINITY;
    for (int doublings = 0; doublings < 16; doublings++) {
        float range = FIRST_RANGE * (float)(1 << doublings);
        for (Nearby near = nearby(&chart->tree, bounds_round(position, range));
             nearby_next(&near);) {
            const Spot *spot = &chart->spots[near.item];
            float distance = glms_vec3_distance(position, spot->position);
            if (distance >= least || (needs_footing && spot->footing == FOOTING_NONE)) continue;
            vec3s there = vec3_step(spot->position, spot->up, EYE_HEIGHT);
            if (!sight_clear(chart->course, &chart->moment, eye, there, 0)) {
                distance += HIDDEN_DISTANCE;
            }
            if (distance < least) best = near.item;
            least = glm_min(least, distance);
        }
        if (least <= range) break;
    }
    return int_max(best, 0);
}

int chart_locate(const Chart *chart, vec3s position) {
    return locate(chart, position, false);
}

int chart_locate_player(const Chart *chart, vec3s position) {
    return locate(chart, position, true);
}

void chart_flood(Arena *scratch, const Chart *chart, int start, bool *reached) {
    int *stack = ARENA_NEW(scratch, int, chart->spot_count + 1);
    int count = 0;
    stack[count++] = start;
    reached[start] = true;
    while (count > 0) {
        int spot = stack[--count];
        for (int i = chart->leaving.first[spot]; i < chart->leaving.first[spot + 1]; i++) {
            const Link *link = &chart->leaving.links[i];
            if (link->passage.walk >= BARRED || reached[link->to]) continue;
            reached[link->to] = true;
            stack[count++] = link->to;
        }
    }
}

static void add_link(Drafter *drafter, int from, int to, Passage passage) {
    *ARENA_PUSH(drafter->scratch, drafter->links, drafter->link_count) = (Link){from, to, passage};
}

/* Shores and the edges of cliffs. */
static void mark_brink(const Chart *chart, Spot *spot) {
    if (spot->footing != FOOTING_FIRM || spot->brink || spot->solid != NONE) return;
    Bounds box = bounds_round(spot->position, 1.3F * spot->spacing);
    for (Nearby near = nearby(&chart->tree, box); nearby_next(&near);) {
        const Spot *other = &chart->spots[near.item];
        if (other->solid != NONE) continue;
        float rise = fabsf(other->altitude - spot->altitude);
        spot->brink |=
            other->footing != FOOTING_FIRM || rise > CLIFF_SLOPE * spots_across(spot, other);
    }
}

/* The room in which a spot looks for others to link to. */
static Bounds outlook_of(const Chart *chart, const Spot *spot) {
    float range = spots_near(spot->spacing, spot->spacing);
    if (!spot->brink) return bounds_round(spot->position, range);
    Ground ground = planet_ground(&chart->course->planets[spot->planet], spot->position);
    range = glm_max(range, jump_reach(chart->course, spot, -glm_max(ground.height, 0)) + 2);
    vec3s top = vec3_step(spot->position, spot->up, jump_height(chart->course, spot));
    return bounds_join(bounds_round(top, range), bounds_round(ground.point, range));
}

static void link_neighbours(Drafter *drafter, Crew *crew) {
    const Chart *chart = drafter->chart;
    Bounds *outlooks = ARENA_NEW(drafter->scratch, Bounds, chart->spot_count);
    for (int i = 0; i < chart->spot_count; i++) outlooks[i] = outlook_of(chart, &chart->spots[i]);
    for (int a = 0; a < chart->spot_count && !crew_stopped(crew); a++) {
        if (drafter->link_count > MOST_LINKS) crew_stop(crew, SOLVER_OUT_OF_ROOM);
        const Spot *spot = &chart->spots[a];
        Bounds point = bounds_round(spot->position, 0);
        for (Nearby near = nearby(&chart->tree, outlooks[a]); nearby_next(&near);) {
            int b = near.item;
            bool done = b <= a && bounds_overlap(&outlooks[b], &point);
            if (done || chart->spots[b].planet != spot->planet) continue;
            Passage ways[2];
            if (!passages_between(chart->course, &chart->moment, spot, &chart->spots[b], ways)) {
                continue;
            }
            add_link(drafter, a, b, ways[0]);
            add_link(drafter, b, a, ways[1]);
        }
    }
}

static void link_launch(Drafter *drafter, int from) {
    const Chart *chart = drafter->chart;
    int index = chart->spots[from].pad;
    if (index == NONE || chart->course->pads[index].kind != PAD_LAUNCH) return;
    const Arc *arc = &chart->course->pads[index].arc;
    float span = arc_span(arc);
    add_link(drafter, from, chart_locate(chart, arc->to), (Passage){span * RIDE_SHARE, span});
}

static void link_across_space(Drafter *drafter, int from, int planet_index) {
    const Chart *chart = drafter->chart;
    const Spot *spot = &chart->spots[from];
    const Planet *planet = &chart->course->planets[planet_index];
    if (spot->planet == planet_index || spot->footing == FOOTING_SUBMERGED) return;
    if (-glms_vec3_dot(planet_up(planet, spot->position), spot->up) < FACING_COSINE) return;
    Ground ground = planet_ground(planet, spot->position);
    float gap = glms_vec3_distance(spot->position, ground.point);
    if (gap > WIDEST_CROSSING) return;
    int to = chart_locate(chart, ground.point);
    bool footed = spot->footing != FOOTING_NONE && chart->spots[to].footing != FOOTING_NONE;
    bool leaps = footed && gap < 4 * jump_height(chart->course, spot);
    float walk = gap + (leaps ? LEAP_COST : BARRED);
    add_link(drafter, from, to, (Passage){walk, gap * CROSSING_COST});
}

static LinkIndex index_links(Arena *arena, const Drafter *drafter, bool by_arrival) {
    int spot_count = drafter->chart->spot_count;
    LinkIndex index = {ARENA_NEW(arena, Link, drafter->link_count),
                       ARENA_NEW(arena, int, spot_count + 2)};
    const Link *links = drafter->links;
    for (int i = 0; i < drafter->link_count; i++) {
        index.first[(by_arrival ? links[i].to : links[i].from) + 2]++;
    }
    for (int i = 2; i < spot_count + 2; i++) index.first[i] += index.first[i - 1];
    for (int i = 0; i < drafter->link_count; i++) {
        index.links[index.first[(by_arrival ? links[i].to : links[i].from) + 1]++] = links[i];
    }
    return index;
}

Chart chart_make(Arena *arena, const Course *course, uint32_t switches, Crew *crew) {
    Arena scratch = {0};
    Chart chart = {course, switches_moment(course, switches)};
    Spots spots = spots_sample(arena, course, &chart.moment, crew);
    chart.spots = spots.items;
    chart.spot_count = spots.count;
    Bounds *points = ARENA_NEW(&scratch, Bounds, spots.count);
    for (int i = 0; i < spots.count; i++) points[i] = bounds_round(spots.items[i].position, 0);
    chart.tree = bounds_tree_build(arena, points, spots.count);
    for (int i = 0; i < spots.count && !crew_stopped(crew); i++)
        mark_brink(&chart, &spots.items[i]);

    Drafter drafter = {&scratch, &chart};
    link_neighbours(&drafter, crew);
    for (int i = 0; i < spots.count && !crew_stopped(crew); i++) {
        link_launch(&drafter, i);
        for (int planet = 0; planet < course->planet_count; planet++) {
            link_across_space(&drafter, i, planet);
        }
    }
    chart.leaving = index_links(arena, &drafter, false);
    chart.arriving = index_links(arena, &drafter, true);
    arena_free(&scratch);
    return chart;
}
