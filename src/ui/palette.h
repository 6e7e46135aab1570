/* The colours and sizes of the interface: dark text on paper in menus, and white text on dark
 * boards over play. */
#pragma once

#include "base/vector.h"
#include "render/canvas.h"

#define INK_WHITE INK(0xFFFFFF)
#define INK_PAPER INK(0xFFF8EA)
#define INK_SAND INK(0xF1E4C8) /* what lies on paper */
#define INK_NIGHT INK(0x232A56)
#define INK_SLATE INK(0x686C8F) /* lesser text on paper */
#define INK_MIST INK(0xC5CDF2)  /* lesser text on a board */
#define INK_SUN INK(0xFFCB3D)   /* what has the focus */
#define INK_CORAL INK(0xF4604F)
#define INK_TEAL INK(0x17B3A3)
#define INK_LIME INK(0x8EE86B)
#define INK_SKY INK(0x4FB4FF)
#define INK_BOARD INK(0x272F5E)
#define INK_SHADOW ink_faded(INK(0x10132E), 0.55F)

/* From sRGB between 0 and 1. */
static inline Ink ink_of_color(vec3s color) {
    color = glms_vec3_scale(color, UINT8_MAX);
    return (Ink){(uint8_t)color.x, (uint8_t)color.y, (uint8_t)color.z, UINT8_MAX};
}

/* In the canvas's units. */
#define TEXT_SMALL 15.0F
#define TEXT_BODY 19.0F
#define TEXT_LARGE 25.0F
#define TEXT_HEADING 36.0F
#define UI_MARGIN 20.0F /* from the edge of the window or of a panel */
#define UI_ROW 42.0F    /* a widget's usual height */
#define UI_GAP 8.0F     /* between widgets */
