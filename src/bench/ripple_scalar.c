#include "bench/ripple_scalar.h"

void ripple_scalar_step(const RippleGrid *grid, RippleRates rates) {
    ripple_loop(grid, rates);
}
