// PTX that is wrong gives an error at its line that says why.
// error: ptx-errors.cu:11:5: error: PTX instruction 'add.f99' is not supported
// error: ptx-errors.cu:12:5: error: PTX instruction 'add.u32' cannot take 2 operands
// error: ptx-errors.cu:13:5: error: PTX instruction 'mov.u32' uses 'missing', which is not a declared
// error: ptx-errors.cu:14:5: error: malformed PTX instruction 'ld.u32': expected ']' at ';'
// error: ptx-errors.cu:15:5: error: PTX instruction 'bra' needs a label that is in scope
// error: ptx-errors.cu:16:5: error: PTX instruction 'ld.v4.u32' needs an operand of 4 elements
// error: ptx-errors.cu:17:5: error: the PTX directive '.func' is not supported
__global__ void wrong(unsigned *p)
{
    asm volatile("add.f99 %0, %0, 1;" : "+r"(p[0]));
    asm volatile("add.u32 %0, 1;" : "=r"(p[1]));
    asm volatile("mov.u32 %0, missing;" : "=r"(p[2]));
    asm volatile("ld.u32 %0, [%1;" : "=r"(p[3]) : "l"(p));
    asm volatile("{ INNER: } bra INNER;");
    asm volatile("ld.v4.u32 {%0, %0}, [%1];" : "=r"(p[4]) : "l"(p));
    asm volatile(".func f() { ret; }");
}

int main() { wrong<<<1, 1>>>(nullptr); }
