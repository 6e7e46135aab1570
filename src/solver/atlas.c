#include "solver/atlas.h"

#include "sim/route.h"

#include <pthread.h>

static const float STROKE_LENGTH = 65.0F; /* m of a guide that one more stroke is worth */
static const float EVEN_PUTT = 9.0F;      /* m, from which half of all putts drop */
static const float RIDE_DOUBT = 0.1F;     /* strokes */
static const float WALLED_OFF = 400.0F;   /* m added where a guide knows no way */

enum { MOST_LINKS = 24000000 }; /* about a gigabyte */

typedef struct Sheet {
    struct Sheet *next;
    uint32_t switches;
    Chart chart;
    bool *reached;      /* by the player, for each spot */
    uint32_t treadable; /* the switches among those */
    Field guide;        /* made when first asked for */
} Sheet;

struct Atlas {
    const Course *course;
    bool stars;
    Crew *crew;
    Route route;
    pthread_mutex_t lock;
    Arena arena;
    Sheet *sheets;
    int link_count; /* on all of those */
};

Atlas *atlas_create(const Course *course, bool stars, Crew *crew) {
    Arena arena = {0};
    Atlas *atlas = ARENA_NEW(&arena, Atlas, 1);
    *atlas = (Atlas){course, stars, crew, route_to_basket(course), .arena = arena};
    pthread_mutex_init(&atlas->lock, NULL);
    return atlas;
}

void atlas_destroy(Atlas *atlas) {
    pthread_mutex_destroy(&atlas->lock);
    Arena arena = atlas->arena;
    arena_free(&arena);
}

/* From the tee, and from switches that were trodden on: they may have closed the way back. */
static void find_reach(Atlas *atlas, Sheet *sheet) {
    const Course *course = atlas->course;
    const Chart *chart = &sheet->chart;
    Arena scratch = {0};
    sheet->reached = ARENA_NEW(&atlas->arena, bool, chart->spot_count);
    chart_flood(&scratch, chart, chart_locate_player(chart, course->tee.position), sheet->reached);
    for (int i = 0; i < course->switch_count; i++) {
        if (course->switches[i].trigger != TRIGGER_STEP || !(sheet->switches >> i & 1)) continue;
        int spot = chart_locate_player(chart, course->switches[i].pose.position);
        chart_flood(&scratch, chart, spot, sheet->reached);
    }
    for (int i = 0; i < course->switch_count; i++) {
        Errand errand = errand_to_switch(course, i);
        if (course->switches[i].trigger == TRIGGER_DISC) continue;
        if (errand_within(chart, &errand, sheet->reached)) sheet->treadable |= 1U << i;
    }
    arena_free(&scratch);
}

static Sheet *sheet_for(Atlas *atlas, uint32_t switches) {
    for (Sheet *sheet = atlas->sheets; sheet; sheet = sheet->next) {
        if (sheet->switches == switches) return sheet;
    }
    Sheet *sheet = ARENA_NEW(&atlas->arena, Sheet, 1);
    *sheet = (Sheet){atlas->sheets, switches,
                     chart_make(&atlas->arena, atlas->course, switches, atlas->crew)};
    atlas->link_count += sheet->chart.leaving.first[sheet->chart.spot_count];
    if (atlas->link_count > MOST_LINKS) crew_stop(atlas->crew, SOLVER_OUT_OF_ROOM);
    find_reach(atlas, sheet);
    return atlas->sheets = sheet;
}

static Sheet *sheet_after_treading(Atlas *atlas, uint32_t switches) {
    Sheet *sheet = sheet_for(atlas, switches);
    while (sheet->treadable & ~sheet->switches) {
        sheet = sheet_for(atlas, sheet->switches | sheet->treadable);
    }
    return sheet;
}

static float guide_distance(const Field *guide, vec3s position) {
    return field_lead(guide, chart_locate(guide->chart, position), position).cost;
}

static void add_end(Field *guide, vec3s position, float cost) {
    int spot = chart_locate(guide->chart, position);
    field_add_end(guide, spot,
                  cost + glms_vec3_distance(position, guide->chart->spots[spot].position));
}

static bool stars_shut_away(const Atlas *atlas, const Sheet *sheet) {
    for (int i = 0; i < atlas->course->star_count; i++) {
        Errand errand = errand_to_star(atlas->course, i);
        if (!errand_within(&sheet->chart, &errand, sheet->reached)) return true;
    }
    return false;
}

static const Field *guide_for(Atlas *atlas, uint32_t switches) {
    Sheet *sheet = sheet_for(atlas, switches);
    if (sheet->guide.chart) return &sheet->guide;
    const Course *course = atlas->course;
    const Sheet *trodden = sheet_after_treading(atlas, switches);

    uint32_t to_hit = switches_except(course, TRIGGER_STEP) & ~trodden->switches;
    float hitting = STROKE_LENGTH * (float)__builtin_popcount(to_hit);

    Field guide = field_begin(&atlas->arena, &sheet->chart, sheet->reached);
    for (int i = 0; i < course->switch_count; i++) {
        if (!(to_hit >> i & 1)) continue;
        vec3s center = course->switches[i].center;
        float onward = glm_min(guide_distance(guide_for(atlas, switches_all(course)), center),
                               WALLED_OFF + route_remaining(&atlas->route, center));
        add_end(&guide, center, hitting + onward);
    }
    bool too_soon = atlas->stars && to_hit && stars_shut_away(atlas, trodden);
    if (!too_soon) add_end(&guide, course->basket.position, 0);
    field_spread(&guide);
    sheet->guide = guide;
    return &sheet->guide;
}

const Chart *atlas_chart(Atlas *atlas, uint32_t switches) {
    pthread_mutex_lock(&atlas->lock);
    const Chart *chart = &sheet_for(atlas, switches)->chart;
    pthread_mutex_unlock(&atlas->lock);
    return chart;
}

uint32_t atlas_after_treading(Atlas *atlas, uint32_t switches) {
    pthread_mutex_lock(&atlas->lock);
    uint32_t after = sheet_after_treading(atlas, switches)->switches;
    pthread_mutex_unlock(&atlas->lock);
    return after;
}

const Field *atlas_guide(Atlas *atlas, uint32_t switches) {
    pthread_mutex_lock(&atlas->lock);
    const Field *guide = guide_for(atlas, switches);
    pthread_mutex_unlock(&atlas->lock);
    return guide;
}

bool atlas_walled_off(Atlas *atlas) {
    vec3s tee = atlas->course->tee.position;
    return guide_distance(atlas_guide(atlas, 0), tee) == INFINITY &&
           guide_distance(atlas_guide(atlas, switches_all(atlas->course)), tee) == INFINITY;
}

float guide_strokes(const Field *guide, vec3s lie) {
    float distance = guide_distance(guide, lie);
    if (distance == INFINITY) {
        distance = WALLED_OFF + glms_vec3_distance(lie, guide->chart->course->basket.position);
    }
    float missed_putts = distance * distance / (distance * distance + EVEN_PUTT * EVEN_PUTT);
    return 1 + missed_putts + distance / STROKE_LENGTH;
}

float guide_strokes_riding(const Field *guide, vec3s lie, int solid) {
    const Chart *chart = guide->chart;
    float strokes = guide_strokes(guide, lie);
    if (solid == NONE || !chart->course->solids[solid].moves) return strokes;
    int best = chart_locate(chart, lie);
    for (int i = 0; i < chart->spot_count; i++) {
        if (chart->spots[i].solid == solid && guide->costs[i] < guide->costs[best]) best = i;
    }
    return glm_min(strokes, guide_strokes(guide, chart->spots[best].position) + RIDE_DOUBT);
}

bool guide_reaches(const Field *guide, const Errand *errand) {
    return errand_within(guide->chart, errand, guide->landable);
}
