#include "ui/faults.h"

#include "base/file.h"
#include "ui/widgets.h"

static const float HEADING_HEIGHT = 40;
static const float PLACE_WIDTH = 76; /* of the line's number */

void ui_faults(Ui *ui, Rect space, const Diagnostics *diagnostics) {
    if (diagnostics->count == 0) return;
    TextStyle body = {TEXT_SMALL, INK_WHITE,
                      .most_width = space.width - 2 * UI_MARGIN - PLACE_WIDTH};
    float height = HEADING_HEIGHT + UI_MARGIN;
    int shown = 0;
    for (; shown < diagnostics->count; shown++) {
        float more = canvas_paragraph_height(ui->canvas, body, diagnostics->items[shown].message);
        if (shown > 0 && height + more > space.height) break;
        height += more + UI_GAP;
    }
    space.height = height;
    ui_board(ui, space);
    canvas_outline(ui->canvas, space, 16, 3, INK_CORAL);
    vec2s pen = VEC2(space.x + UI_MARGIN, space.y + 26);
    canvas_print(ui->canvas, pen, (TextStyle){TEXT_BODY, INK_SUN, .most_width = body.most_width},
                 "%d %s in %s", diagnostics->count, diagnostics->count == 1 ? "fault" : "faults",
                 path_name(diagnostics->path));
    pen.y += HEADING_HEIGHT - UI_GAP;
    for (int i = 0; i < shown; i++) {
        const Diagnostic *fault = &diagnostics->items[i];
        if (fault->mark.line > 0)
            canvas_print(ui->canvas, pen, (TextStyle){TEXT_SMALL, INK_MIST}, "line %d",
                         fault->mark.line);
        pen.y +=
            canvas_paragraph(ui->canvas, VEC2(pen.x + PLACE_WIDTH, pen.y), body, fault->message) +
            UI_GAP;
    }
}
