#include "game/cheer.h"

#include "base/random.h"
#include "game/score_text.h"
#include "ui/lettering.h"

static const float LEAVING_SPEED = 2.5F; /* times that of arriving */
static const float FADE_SECONDS = 0.25F;

enum { CONFETTI_COUNT = 110 };
static const float CONFETTI_SECONDS = 4.5F;
static const float CONFETTI_DRAG = 2.6F;  /* 1/s */
static const float CONFETTI_FALL = 0.27F; /* of the screen's height, a second */

static void say(Cheer *cheer, Ink ink, const char *words, const char *detail) {
    SDL_strlcpy(cheer->words, words, sizeof cheer->words);
    SDL_strlcpy(cheer->detail, detail, sizeof cheer->detail);
    cheer->ink = ink;
    cheer->age = 0;
}

void cheer_event(Cheer *cheer, const Course *course, const World *world, const Event *event) {
    static const char *const PENALTIES[] = {[PENALTY_HAZARD] = "Hazard!",
                                            [PENALTY_LOST] = "Lost in space!",
                                            [PENALTY_GAVE_UP] = "Gave it up"};
    char text[sizeof cheer->words];
    if (cheer->holed) return;
    switch (event->kind) {
    case EVENT_THROW: cheer->skips = 0; break;
    case EVENT_SKIP:
        snprintf(text, sizeof text, "Skip ×%d!", ++cheer->skips);
        say(cheer, INK_SKY, cheer->skips == 1 ? "Skip!" : text, "");
        break;
    case EVENT_STAR:
        snprintf(text, sizeof text, "%d of %d", __builtin_popcount(world->score.stars),
                 course->star_count);
        say(cheer, INK_SUN, "Star!", text);
        break;
    case EVENT_CATCH: say(cheer, INK_LIME, "Caught it!", "Your next throw is free"); break;
    case EVENT_PENALTY:
        say(cheer, INK_CORAL, PENALTIES[event->index], "One stroke, and back to the last lie");
        break;
    case EVENT_RESCUE: say(cheer, INK_WHITE, "Whoops!", ""); break;
    case EVENT_HOLED:
        say(cheer, INK_SUN, score_text_name(world->score.strokes, course->level->par), "");
        cheer->holed = true;
        break;
    default: break;
    }
}

/* Two cannons in the bottom corners. Each piece's place is a function of the time. */
static void draw_confetti(Ui *ui, float age) {
    const Ink inks[] = {INK_SUN, INK_CORAL, INK_SKY, INK_LIME, INK_WHITE, INK(0xFF8AD8)};
    Random random = {1};
    for (int i = 0; i < CONFETTI_COUNT; i++) {
        float side = i % 2 ? 1 : -1, time = age - random_between(&random, 0, 0.25F);
        float angle = side * random_between(&random, 8, 52) * DEGREE;
        float reach = random_between(&random, 0.5F, 1.45F) * ui->height;
        float spin = time * random_between(&random, 4, 11);
        if (time < 0) continue;
        vec2s at = vec2_polar(VEC2(side > 0 ? 0 : ui->width, ui->height), angle,
                              reach * (1 - expf(-CONFETTI_DRAG * time)));
        at = VEC2(at.x + 12 * sinf(spin / 2), at.y + CONFETTI_FALL * ui->height * time);
        vec2s along = vec2_polar(VEC2(0, 0), spin / 2, 8),
              across = vec2_polar(VEC2(0, 0), spin / 2 + PI / 2, 1.5F + 4 * fabsf(cosf(spin)));
        vec2s end = glms_vec2_add(at, along), start = glms_vec2_sub(at, along);
        vec2s corners[] = {glms_vec2_add(start, across), glms_vec2_add(end, across),
                           glms_vec2_sub(end, across), glms_vec2_sub(start, across)};
        Ink ink = ink_faded(inks[i / 2 % COUNT_OF(inks)], CONFETTI_SECONDS - age);
        canvas_polygon(ui->canvas, corners, COUNT_OF(corners), ink, ink);
    }
}

void cheer_draw(Cheer *cheer, Ui *ui, bool confetti) {
    cheer->age += ui->seconds;
    if (confetti && cheer->age < CONFETTI_SECONDS) draw_confetti(ui, cheer->age);
    if (!cheer->words[0] || cheer->age > CHEER_SECONDS) return;
    float size = cheer->holed ? 92 : 46;
    vec2s at = VEC2(ui->width / 2, ui->height * 0.27F);
    float shown = fminf(cheer->age, (CHEER_SECONDS - cheer->age) * LEAVING_SPEED);
    ui_lettering(ui, at, (TextStyle){size, cheer->ink, ALIGN_CENTER}, cheer->words, shown);
    canvas_set_opacity(ui->canvas, fminf(shown / FADE_SECONDS, 1));
    at.y += size + 4;
    float width = canvas_text_width(ui->canvas, TEXT_BODY, cheer->detail);
    if (width > 0) canvas_panel(ui->canvas, rect_around(at, width + 28, 34), 17, INK_NIGHT);
    canvas_text(ui->canvas, at, (TextStyle){TEXT_BODY, INK_WHITE, ALIGN_CENTER}, cheer->detail);
    canvas_set_opacity(ui->canvas, 1);
}
