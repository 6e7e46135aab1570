#include "ui/notice.h"

#include "ui/widgets.h"

#include <stdio.h>
#include <string.h>

static const float NOTICE_SECONDS = 2.5F; /* and more for a long one */
static const float NOTICE_SECONDS_PER_LETTER = 0.04F;
static const float NOTICE_WIDTH = 340;

void notice_post(Notice *notice, const char *format, va_list arguments) {
    vsnprintf(notice->message, sizeof notice->message, format, arguments);
    notice->seconds = NOTICE_SECONDS + NOTICE_SECONDS_PER_LETTER * (float)strlen(notice->message);
}

void notice_draw(Notice *notice, Ui *ui) {
    notice->seconds -= ui->seconds;
    if (notice->seconds <= 0) return;
    const char *text = notice->message;
    TextStyle style = {17, INK_WHITE, ALIGN_CENTER, NOTICE_WIDTH};
    float height = canvas_paragraph_height(ui->canvas, style, text);
    float width = strchr(text, '\n')
                      ? NOTICE_WIDTH
                      : fminf(canvas_text_width(ui->canvas, style.size, text), NOTICE_WIDTH);
    Rect box = {ui->width - width - 3 * UI_MARGIN, UI_MARGIN - 4, width + 2 * UI_MARGIN,
                height + UI_MARGIN};
    box.y -= (box.height + UI_MARGIN) * (1 - ease_pop(notice->seconds));
    canvas_clip(ui->canvas, NULL);
    canvas_panel(ui->canvas, box, 16, INK_NIGHT);
    canvas_outline(ui->canvas, box, 16, 2, INK_SUN);
    canvas_paragraph(ui->canvas, VEC2(rect_center(box).x, box.y + 21), style, text);
}
