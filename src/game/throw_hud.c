#include "game/play_state.h"
#include "ui/icons.h"
#include "ui/lettering.h"
#include "ui/prompt.h"
#include "ui/widgets.h"

static const float CARD_WIDTH = 224;
static const float NAME_HEIGHT = 34, NUMBERS_HEIGHT = 40, HAND_HEIGHT = 26, GAUGES_HEIGHT = 44;
static const float METER_WIDTH = 420, METER_HEIGHT = 86, BAR_HEIGHT = 26;
static const float VERDICT_SECONDS = 0.9F; /* for which the meter stays after a throw */
static const float NEAR_MISS = 0.1F;       /* of the meter's length */

static void draw_name(Ui *ui, Rect row, const DiscSpec *disc, bool choice) {
    float middle = rect_center(row).y;
    if (choice) {
        Control previous = input_control(ui->input, ACTION_PREVIOUS_DISC),
                next = input_control(ui->input, ACTION_NEXT_DISC);
        ui_cap(ui, VEC2(ui_cut_left(&row, ui_cap_width(ui, previous)).x, middle), previous);
        ui_cap(ui, VEC2(ui_cut_right(&row, ui_cap_width(ui, next)).x, middle), next);
    }
    row = rect_inset(row, -2);
    float spare = row.width - 38 - canvas_text_width(ui->canvas, TEXT_BODY, disc->title);
    row.x += fmaxf(spare / 2, 0);
    icon_disc(ui->canvas, rect_center(ui_cut_left(&row, 30)), 30, -0.3F, ink_of_color(disc->color));
    ui_label(ui, row, (TextStyle){spare < 0 ? TEXT_SMALL : TEXT_BODY, INK_WHITE}, disc->title);
}

static void draw_numbers(Ui *ui, Rect row, const DiscSpec *disc) {
    static const char *const NAMES[] = {"Speed", "Glide", "Turn", "Fade"};
    FlightNumbers flight = disc->numbers;
    const float numbers[] = {flight.speed, flight.glide, flight.turn, flight.fade};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Rect cell = ui_column(row, i, COUNT_OF(NAMES));
        vec2s middle = rect_center(cell);
        canvas_panel(ui->canvas, rect_inset(cell, -2), 8, ink_faded(INK_WHITE, 0.12F));
        canvas_print(ui->canvas, VEC2(middle.x, middle.y - 8),
                     (TextStyle){TEXT_BODY, INK_WHITE, ALIGN_CENTER}, "%g", (double)numbers[i]);
        canvas_text(ui->canvas, VEC2(middle.x, middle.y + 12),
                    (TextStyle){12, INK_MIST, ALIGN_CENTER}, NAMES[i]);
    }
}

static void draw_angle(Canvas *canvas, Rect cell, const char *name, float angle) {
    vec2s at = VEC2(cell.x + 46, rect_center(cell).y);
    canvas_ring(canvas, VEC2(cell.x + 20, at.y), 19, 1.5F, ink_faded(INK_MIST, 0.6F));
    canvas_text(canvas, VEC2(at.x, at.y - 11), (TextStyle){12, INK_MIST}, name);
    canvas_print(canvas, VEC2(at.x, at.y + 8), (TextStyle){TEXT_BODY, INK_WHITE}, "%ld°",
                 lroundf(angle / DEGREE));
}

static void draw_gauges(Ui *ui, Rect row, const Aim *aim, const DiscSpec *disc) {
    Rect hyzer = ui_column(row, 0, 2), pitch = ui_column(row, 1, 2);
    float middle = rect_center(row).y;
    draw_angle(ui->canvas, hyzer, aim->hyzer < -DEGREE / 2 ? "Anhyzer" : "Hyzer",
               fabsf(aim->hyzer));
    icon_disc(ui->canvas, VEC2(hyzer.x + 20, middle), 31, aim_bank(aim), ink_of_color(disc->color));
    draw_angle(ui->canvas, pitch, "Pitch", aim->pitch);
    icon_arrow(ui->canvas, VEC2(pitch.x + 20, middle), 25, PI / 2 - aim->pitch, INK_SUN);
}

static void draw_disc_card(Ui *ui, const Course *course, const Pilot *pilot) {
    const DiscSpec *disc = course->bag[pilot->aim.disc].spec;
    bool numbered = disc->model == DISC_BY_NUMBERS;
    /* What a disc is good for matters while choosing one. */
    const char *use = disc->use && (pilot->aim.disc_chosen || !numbered) ? disc->use : "";
    TextStyle use_style = {13, INK_MIST, ALIGN_CENTER, CARD_WIDTH - 20};
    float use_height = canvas_paragraph_height(ui->canvas, use_style, use);
    float height = 20 + use_height + NAME_HEIGHT + UI_GAP + HAND_HEIGHT +
                   (numbered ? NUMBERS_HEIGHT + UI_GAP : 0) +
                   (pilot->aiming ? GAUGES_HEIGHT + UI_GAP : 0);
    Rect card = {UI_MARGIN, ui->height - UI_MARGIN - height, CARD_WIDTH, height};
    ui_board(ui, card);
    Rect space = rect_inset(card, 10);
    if (pilot->aiming) draw_gauges(ui, ui_cut_top(&space, GAUGES_HEIGHT), &pilot->aim, disc);
    draw_name(ui, ui_cut_top(&space, NAME_HEIGHT), disc, course->bag_count > 1);
    canvas_paragraph(ui->canvas, VEC2(rect_center(space).x, space.y + 2), use_style, use);
    ui_cut_top(&space, use_height - UI_GAP);
    if (numbered) draw_numbers(ui, ui_cut_top(&space, NUMBERS_HEIGHT), disc);
    Prompt hand = prompt_for_actions(ui, ACTION_HAND, 1,
                                     pilot->aim.hand == HAND_BACKHAND ? "Backhand" : "Forehand");
    ui_prompt(ui, rect_center(space), (TextStyle){TEXT_SMALL, INK_WHITE, ALIGN_CENTER}, hand);
}

static void draw_bar(Canvas *canvas, Rect bar, float mark, const MeterReading *reading) {
    canvas_panel(canvas, rect_inset(bar, -3), 10, INK(0x0D1030));
    bool on_mark = reading && reading->side == 0;
    if (reading) {
        Rect fill = {bar.x, bar.y, bar.width * reading->needle, bar.height};
        Ink ink = on_mark ? INK_LIME : reading->side > 0 ? INK_CORAL : INK_SUN;
        canvas_gradient(canvas, fill, 7, ink_mixed(ink, INK_WHITE, 0.45F), ink);
    }
    vec2s middle = VEC2(bar.x + bar.width * mark, rect_center(bar).y);
    Rect zone =
        rect_around(middle, bar.width * METER_MARK_WIDTH, bar.height + (on_mark ? 14.0F : 8.0F));
    canvas_gradient(canvas, zone, 7, INK_LIME, INK(0x2FAF52));
    canvas_outline(canvas, zone, 7, 2.5F, INK_WHITE);
    if (!on_mark) icon_chevron(canvas, middle, 18, PI, INK_NIGHT);
    if (!reading) return;
    Rect needle =
        rect_around(VEC2(bar.x + bar.width * reading->needle, middle.y), 9, bar.height + 20);
    canvas_panel(canvas, needle, 5, INK_NIGHT);
    canvas_panel(canvas, rect_inset(needle, 2), 3, INK_WHITE);
}

static Rect draw_meter_back(Ui *ui) {
    float width = fminf(METER_WIDTH, ui->width - 2 * (UI_MARGIN + CARD_WIDTH + UI_GAP));
    Rect box = {(ui->width - width) / 2, ui->height - UI_MARGIN - METER_HEIGHT, width,
                METER_HEIGHT};
    ui_board(ui, box);
    return (Rect){box.x + 18, box.y + box.height - BAR_HEIGHT - 15, box.width - 36, BAR_HEIGHT};
}

static void draw_meter(const Play *play, Ui *ui) {
    const Pilot *pilot = &play->run.pilot;
    const Forecast *forecast = &play->forecast;
    Rect bar = draw_meter_back(ui);
    draw_bar(ui->canvas, bar, meter_mark(aim_target(&pilot->aim)),
             pilot->charging ? &pilot->meter : NULL);
    vec2s left = VEC2(bar.x, bar.y - 22), right = VEC2(bar.x + bar.width, left.y);
    left.x += canvas_print(ui->canvas, left, (TextStyle){TEXT_BODY, INK_WHITE}, "%s %.0f%%",
                           pilot->aim.putting ? "Putt" : "Power", (double)pilot->aim.power * 100);
    if (play->run.world.score.free_throw)
        canvas_text(ui->canvas, left, (TextStyle){TEXT_SMALL, INK_LIME}, "  Free throw");
    if (forecast->mode == GUIDELINE_OFF) return;
    TextStyle style = {TEXT_BODY, INK_MIST, ALIGN_RIGHT};
    if (forecast->lost || forecast->at_chains) {
        style.ink = forecast->lost ? INK_CORAL : INK_LIME;
        canvas_text(ui->canvas, right, style, forecast->lost ? "Into space" : "At the chains");
    } else {
        canvas_print(ui->canvas, right, style, "%.0f m", (double)forecast->carry);
    }
}

static void draw_verdict(const Play *play, Ui *ui) {
    const Pilot *pilot = &play->run.pilot;
    const MeterReading *reading = &pilot->meter;
    bool near = fabsf(reading->needle - pilot->released_mark) < NEAR_MISS;
    const char *verdict = reading->side == 0  ? "Perfect!"
                          : near              ? "Good"
                          : reading->side < 0 ? "Soft"
                                              : "Strong";
    float left = VERDICT_SECONDS - play->seconds_since_throw;
    canvas_set_opacity(ui->canvas, fminf(left * 5, 1));
    Rect bar = draw_meter_back(ui);
    draw_bar(ui->canvas, bar, pilot->released_mark, reading);
    TextStyle style = {36, reading->side == 0 ? INK_LIME : INK_WHITE, ALIGN_CENTER};
    canvas_set_opacity(ui->canvas, 1);
    ui_lettering(ui, VEC2(ui->width / 2, bar.y - 38), style, verdict,
                 fminf(play->seconds_since_throw, left * 2.5F));
}

void play_draw_throw(const Play *play, Ui *ui) {
    const Pilot *pilot = &play->run.pilot;
    if (play->run.world.score.in_hand && pilot->aim.offered)
        draw_disc_card(ui, play->hole->course, pilot);
    if (pilot->aiming) {
        draw_meter(play, ui);
    } else if (play->seconds_since_throw < VERDICT_SECONDS) {
        draw_verdict(play, ui);
    }
}
