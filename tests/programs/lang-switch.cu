// Divergent and uniform switches, dense and sparse, with fall-through and with cases that leave the loop around them.
// vectorised: all
#include "../common.cuh"

__global__ void interpret(const unsigned *code, unsigned *out, unsigned spread)
{
    unsigned t = threadIdx.x, v = t;
    for (unsigned pc = 0; pc < 12; pc++) {
        switch (code[pc + t * spread]) {
        case 0: v += 3; break;
        case 1: v *= 5; [[fallthrough]];
        case 2:
        case 3: v ^= pc; break;
        case 4: pc++; continue;
        case 5:
            if (v % 4 != 0)
                break;
            out[t] = ~v;
            return;
        default: v -= out[90 + t];
        }
        v++;
    }
    switch (v % 5 * 1000) {
    case 0: out[t] = v + 17; break;
    case 1000: out[t] = v + 4; break;
    case 4000: out[t] = v + 99; break;
    default: out[t] = v;
    }
}

int main()
{
    unsigned *code = noise<unsigned>(200, 8), *out = noise<unsigned>(180, 50);
    for (unsigned spread : {0, 1, 2}) {
        interpret<<<1, 90>>>(code, out, spread);
        show("interpreted", out, 90);
    }
}
