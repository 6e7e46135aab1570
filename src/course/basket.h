/* The basket's measurements, in metres above its foot and out from its pole. It is half as large
 * again as a real one, to be seen and hit from a following camera. */
#pragma once

#define BASKET_POLE_RADIUS 0.04F
#define BASKET_TRAY_RADIUS 0.55F
#define BASKET_TRAY_FLOOR 0.65F
#define BASKET_TRAY_RIM 0.90F
#define BASKET_CHAIN_RADIUS 0.45F /* at the top; the chains gather towards the pole at the rim */
#define BASKET_CHAIN_TOP 1.75F
#define BASKET_TOP 1.90F /* a solid band caps the chains */
