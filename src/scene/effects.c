#include "scene/effects.h"

#include "course/basket.h"
#include "course/query.h"

enum { BUBBLE_TICKS = 14, LAUNCH_SPARKLE_TICKS = 4 };

#define BODY_SPLASH 400.0F /* kg·m/s of a good dive */

typedef struct Emitter {
    Particles *particles;
    const Course *course;
    const Palette *palette;
    vec3s position;
} Emitter;

static void emit(const Emitter *emitter, Burst burst) {
    particles_burst(emitter->particles, emitter->course, emitter->position, burst);
}

static void kick_up_dust(const Emitter *emitter, int surface, float speed) {
    vec3s color = glms_vec3_lerp(emitter->palette->surfaces[surface], WHITE, 0.85F);
    float force = glm_min(speed / 12, 1);
    emit(emitter, (Burst){PARTICLE_DUST, 1 + (int)(9 * force), color, 0.1F + 0.08F * force,
                          0.5F + 4.5F * force, 0.8F});
}

/* A disc has a hundredth of a diver's momentum, and should still be seen to splash. */
static void splash(const Emitter *emitter, const Event *event) {
    const Palette *palette = emitter->palette;
    bool hazard = emitter->course->waters[event->index].spec->hazard;
    float force = glm_min(powf(glm_max(event->strength, 0) / BODY_SPLASH, 0.25F), 1.3F);
    if (event->kind == EVENT_WAKE) force /= 2;
    int count = 1 + (int)(16 * force * force);
    vec3s water = hazard ? palette->hazard_shallow : palette->water_shallow;
    emit(emitter, (Burst){PARTICLE_SPRAY, count, hazard ? GOLD : palette->foam,
                          0.04F + 0.06F * force, 2.8F * force, 2 + 4.5F * force});
    emit(emitter, (Burst){PARTICLE_SPRAY, count / 2, water, 0.04F + 0.08F * force, 1.2F * force,
                          2 + 5.5F * force});
    if (event->kind == EVENT_SPLASH)
        emit(emitter, (Burst){PARTICLE_BUBBLE, count, WHITE, 0.08F, 2, -7 * force});
}

static void celebrate(Emitter *emitter) {
    const Pose *basket = &emitter->course->basket;
    emitter->position = vec3_step(basket->position, basket->up, BASKET_TOP);
    emit(emitter, (Burst){PARTICLE_CONFETTI, 170, WHITE, 0.1F, 8, 11});
    emit(emitter, (Burst){PARTICLE_SPARKLE, 24, GOLD, 0.3F, 8, 6});
}

static void answer(Emitter *emitter, const Event *event) {
    const Palette *palette = emitter->palette;
    emitter->position = event->position;
    switch (event->kind) {
    case EVENT_STEP: kick_up_dust(emitter, event->index, event->strength / 8); break;
    case EVENT_JUMP: emit(emitter, (Burst){PARTICLE_DUST, 4, WHITE, 0.12F, 2, 0.3F}); break;
    case EVENT_LAND:
    case EVENT_BOUNCE: kick_up_dust(emitter, event->index, event->strength); break;
    case EVENT_SPLASH:
    case EVENT_EMERGE:
    case EVENT_WAKE:
    case EVENT_SKIP: splash(emitter, event); break;
    case EVENT_TRUNK: emit(emitter, (Burst){PARTICLE_LEAF, 6, palette->bark, 0.08F, 3, 2}); break;
    case EVENT_FOLIAGE:
        emit(emitter, (Burst){PARTICLE_LEAF, 18, palette->foliage[1], 0.16F, 5, 2});
        break;
    case EVENT_STAR:
    case EVENT_CATCH: emit(emitter, (Burst){PARTICLE_SPARKLE, 22, GOLD, 0.28F, 7, 5}); break;
    case EVENT_PAD:
    case EVENT_SWITCH: emit(emitter, (Burst){PARTICLE_SPARKLE, 12, WHITE, 0.22F, 5, 6}); break;
    case EVENT_CHAINS:
    case EVENT_CAGE:
    case EVENT_PICK_UP: emit(emitter, (Burst){PARTICLE_SPARKLE, 6, WHITE, 0.15F, 3, 3}); break;
    case EVENT_RESCUE:
    case EVENT_PENALTY: emit(emitter, (Burst){PARTICLE_DUST, 14, WHITE, 0.3F, 4, 5}); break;
    case EVENT_HOLED: celebrate(emitter); break;
    default: break;
    }
}

void effects_tick(Particles *particles, const Course *course, const Frame *frame,
                  const Events *events) {
    Emitter emitter = {particles, course, palette_of(course->level->theme)};
    for (int i = 0; i < events->count; i++) answer(&emitter, &events->items[i]);

    const PlayerFrame *player = &frame->player;
    emitter.position = vec3_step(player->position, player->up, 0.7F * PLAYER_HEIGHT);
    if (player->in_water && frame->moment.tick % BUBBLE_TICKS == 0)
        emit(&emitter, (Burst){PARTICLE_BUBBLE, 1, WHITE, 0.09F, 1, 0.5F});
    if (player->stance == STANCE_LAUNCHED && frame->moment.tick % LAUNCH_SPARKLE_TICKS == 0)
        emit(&emitter, (Burst){PARTICLE_SPARKLE, 1, GOLD, 0.2F, 1, 0});
    particles_tick(particles, course, &frame->moment);
}
