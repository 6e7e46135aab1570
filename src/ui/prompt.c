#include "ui/prompt.h"

#include "ui/icons.h"
#include "ui/widgets.h"

static const float CAP_TEXT = 14;
static const float CAP_GAP = 3;
static const float WORD_GAP = 7;
static const float PROMPT_GAP = 18;
static const float BAR_ROW = 34;
static const float BAR_PADDING = 14;

static bool is_stick(Control control) {
    return control.kind >= CONTROL_AXIS_PLUS && control.code <= SDL_CONTROLLER_AXIS_RIGHTY;
}

static bool is_face_button(Control control) {
    return control.kind == CONTROL_BUTTON && control.code <= SDL_CONTROLLER_BUTTON_Y;
}

/* Which way an arrow key, a d-pad button or half a stick points, in quarter turns; or NONE. */
static int direction_of(Control control) {
    static const int KEYS[] = {SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN,
                               SDL_SCANCODE_LEFT};
    static const int BUTTONS[] = {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                  SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT};
    for (int way = 0; way < 4; way++) {
        if (control_equals(control, (Control){CONTROL_KEY, KEYS[way]})) return way;
        if (control_equals(control, (Control){CONTROL_BUTTON, BUTTONS[way]})) return way;
    }
    if (!is_stick(control)) return NONE;
    bool upright = control.code % 2, plus = control.kind == CONTROL_AXIS_PLUS;
    return upright ? (plus ? 2 : 0) : (plus ? 1 : 3);
}

static bool is_pictured_mouse(Control control) {
    return control.kind == CONTROL_MOUSE && control.code <= SDL_BUTTON_RIGHT;
}

float ui_cap_width(Ui *ui, Control control) {
    if (control.kind == CONTROL_NONE) return 0;
    if (is_stick(control)) return CAP_HEIGHT + 6;
    if (direction_of(control) != NONE || is_face_button(control) || is_pictured_mouse(control))
        return CAP_HEIGHT;
    return fmaxf(canvas_text_width(ui->canvas, CAP_TEXT, control_label(control).text) + 14,
                 CAP_HEIGHT);
}

static void draw_key(Canvas *canvas, Rect rect, Control control) {
    float radius = control.kind == CONTROL_KEY ? 6 : 11;
    canvas_panel(canvas, rect, radius, INK(0x8F96C2));
    rect = (Rect){rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 4};
    canvas_panel(canvas, rect, radius - 1, INK_WHITE);
    int way = direction_of(control);
    if (way != NONE) {
        icon_arrow(canvas, rect_center(rect), 13, (float)way * PI / 2, INK_NIGHT);
    } else {
        canvas_text(canvas, rect_center(rect), (TextStyle){CAP_TEXT, INK_NIGHT, ALIGN_CENTER},
                    control_label(control).text);
    }
}

static void draw_face_button(Canvas *canvas, vec2s center, Control control) {
    const Ink inks[] = {INK(0x2FA84F), INK(0xE5483D), INK(0x2F83E8), INK(0xD99A06)};
    canvas_circle(canvas, center, CAP_HEIGHT / 2, INK_WHITE);
    canvas_circle(canvas, center, CAP_HEIGHT / 2 - 2, inks[control.code]);
    canvas_text(canvas, center, (TextStyle){CAP_TEXT + 1, INK_WHITE, ALIGN_CENTER},
                control_label(control).text);
}

static void draw_mouse(Canvas *canvas, vec2s center, Control control) {
    Rect body = rect_around(center, 20, CAP_HEIGHT);
    canvas_panel(canvas, body, 10, INK(0x8F96C2));
    canvas_panel(canvas, rect_inset(body, 1), 9, INK_WHITE);
    vec2s button = VEC2(center.x + (float)(control.code - SDL_BUTTON_MIDDLE) * 4, center.y - 4.5F);
    canvas_panel(canvas, rect_around(button, 7, 11), 3.5F, INK_CORAL);
}

static void draw_pad_cross(Canvas *canvas, vec2s center, Control control) {
    for (int pass = 0; pass < 2; pass++) {
        float inset = (float)pass;
        Ink ink = pass ? INK_WHITE : INK(0x8F96C2);
        canvas_panel(canvas, rect_inset(rect_around(center, CAP_HEIGHT, 11), inset), 3, ink);
        canvas_panel(canvas, rect_inset(rect_around(center, 11, CAP_HEIGHT), inset), 3, ink);
    }
    vec2s arm = vec2_polar(center, (float)direction_of(control) * PI / 2, 7.5F);
    canvas_panel(canvas, rect_around(arm, 7, 7), 2, INK_CORAL);
}

static void draw_stick(Canvas *canvas, vec2s center, Control control) {
    canvas_circle(canvas, center, 10.5F, INK(0x8F96C2));
    canvas_circle(canvas, center, 9.5F, INK_WHITE);
    const char *side = control.code <= SDL_CONTROLLER_AXIS_LEFTY ? "L" : "R";
    canvas_text(canvas, center, (TextStyle){CAP_TEXT, INK_NIGHT, ALIGN_CENTER}, side);
    float angle = (float)direction_of(control) * PI / 2;
    canvas_triangle(canvas, vec2_polar(center, angle, 16.5F),
                    vec2_polar(center, angle + 0.4F, 12.5F),
                    vec2_polar(center, angle - 0.4F, 12.5F), INK_CORAL);
}

float ui_cap(Ui *ui, vec2s at, Control control) {
    Rect rect = {at.x, at.y - CAP_HEIGHT / 2, ui_cap_width(ui, control), CAP_HEIGHT};
    if (is_stick(control)) {
        draw_stick(ui->canvas, rect_center(rect), control);
    } else if (is_face_button(control)) {
        draw_face_button(ui->canvas, rect_center(rect), control);
    } else if (is_pictured_mouse(control)) {
        draw_mouse(ui->canvas, rect_center(rect), control);
    } else if (control.kind == CONTROL_BUTTON && direction_of(control) != NONE) {
        draw_pad_cross(ui->canvas, rect_center(rect), control);
    } else if (control.kind != CONTROL_NONE) {
        draw_key(ui->canvas, rect, control);
    }
    return rect.width;
}

Prompt prompt_for_actions(const Ui *ui, Action first, int count, const char *text) {
    Prompt prompt = {.text = text};
    assert(count <= COUNT_OF(prompt.controls));
    for (int i = 0; i < count; i++) {
        /* Four directions read best as up, left, down, right: W A S D. */
        int offset = count == 4 && (i == 1 || i == 2) ? 3 - i : i;
        prompt.controls[i] = input_control(ui->input, (Action)((int)first + offset));
    }
    return prompt;
}

Prompt prompt_for_menu(const Ui *ui, MenuKey key, const char *text) {
    return (Prompt){{menu_key_control(key, ui->input->device)}, text};
}

/* How far the pen moves after one of a prompt's controls. */
static float cap_advance(Ui *ui, const Prompt *prompt, int index) {
    Control control = prompt->controls[index];
    Control next =
        index + 1 < COUNT_OF(prompt->controls) ? prompt->controls[index + 1] : (Control){0};
    bool same_stick = is_stick(control) && is_stick(next) && control.code / 2 == next.code / 2;
    if (same_stick || control.kind == CONTROL_NONE) return 0;
    return ui_cap_width(ui, control) + (next.kind == CONTROL_NONE ? WORD_GAP : CAP_GAP);
}

float ui_prompt_width(Ui *ui, float size, Prompt prompt) {
    float width = canvas_text_width(ui->canvas, size, prompt.text);
    if (prompt.lead) width += canvas_text_width(ui->canvas, size, prompt.lead) + WORD_GAP;
    for (int i = 0; i < COUNT_OF(prompt.controls); i++) width += cap_advance(ui, &prompt, i);
    return width;
}

float ui_prompt(Ui *ui, vec2s at, TextStyle style, Prompt prompt) {
    float width = ui_prompt_width(ui, style.size, prompt);
    at.x -= width * (float)style.align / 2;
    style.align = ALIGN_LEFT;
    if (prompt.lead) at.x += canvas_text(ui->canvas, at, style, prompt.lead) + WORD_GAP;
    for (int i = 0; i < COUNT_OF(prompt.controls); i++) {
        ui_cap(ui, at, prompt.controls[i]);
        at.x += cap_advance(ui, &prompt, i);
    }
    canvas_text(ui->canvas, at, style, prompt.text);
    return width;
}

/* How many of the prompts fit in one row, which is at least one, and how wide they are. */
static int fit_row(Ui *ui, const Prompt *prompts, int count, float room, float *width) {
    *width = ui_prompt_width(ui, TEXT_SMALL, prompts[0]);
    int fitted = 1;
    for (; fitted < count; fitted++) {
        float wider = *width + PROMPT_GAP + ui_prompt_width(ui, TEXT_SMALL, prompts[fitted]);
        if (wider > room) break;
        *width = wider;
    }
    return fitted;
}

float ui_prompt_bar(Ui *ui, Rect space, const Prompt *prompts, int count) {
    float room = space.width - 2 * BAR_PADDING, widest = 0, height = 6, width;
    for (int first = 0; first < count; height += BAR_ROW) {
        first += fit_row(ui, prompts + first, count - first, room, &width);
        widest = fmaxf(widest, width);
    }
    if (count == 0) return 0;
    vec2s center = VEC2(rect_center(space).x, space.y + space.height - height / 2);
    ui_board(ui, rect_around(center, widest + 2 * BAR_PADDING, height));
    vec2s pen = VEC2(0, center.y - height / 2 + 3 + BAR_ROW / 2);
    for (int i = 0; i < count; pen.y += BAR_ROW) {
        int end = i + fit_row(ui, prompts + i, count - i, room, &width);
        pen.x = center.x - width / 2;
        for (; i < end; i++) {
            pen.x +=
                ui_prompt(ui, pen, (TextStyle){TEXT_SMALL, INK_WHITE}, prompts[i]) + PROMPT_GAP;
        }
    }
    return height;
}

bool ui_footer(Ui *ui, Rect space, Prompt first) {
    TextStyle style = {TEXT_SMALL, INK_WHITE, ALIGN_CENTER};
    Rect row = ui_cut_bottom(&space, BAR_ROW + 6);
    Prompt back = prompt_for_menu(ui, MENU_BACK, "Back");
    Rect button = ui_cut_left(&row, ui_prompt_width(ui, style.size, back) + 2 * BAR_PADDING);
    Rect note = ui_cut_left(&row, ui_prompt_width(ui, style.size, first) + 2 * BAR_PADDING);
    ui_board(ui, button);
    ui_board(ui, note);
    ui_prompt(ui, rect_center(button), style, back);
    ui_prompt(ui, rect_center(note), style, first);
    bool under = ui->input->device != DEVICE_PAD && rect_contains(button, ui->pointer.position);
    if (under) canvas_outline(ui->canvas, button, 16, 2.5F, INK_SUN);
    ui->menu[MENU_BACK] |= ui->pointer.pressed && rect_contains(button, ui->pointer.position);
    return ui_take(ui, MENU_BACK);
}
