/* jumps.c: a program that the build runs, which writes the polynomials with which generators skip ahead.
 *
 * usage: jumps curand_precalc.h mt19937_jumps.h
 *
 * To take n steps of a linear generator, apply x^n modulo its characteristic polynomial. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { XORWOW_DEGREE = 160, MT_DEGREE = 19937, MT_WORDS = 624, MOST_TERMS = 2 * MT_DEGREE + 2 };

static void write_number(FILE *file, uint32_t number)
{
    static unsigned count;
    fprintf(file, "%" PRIu32 ",%s", number, ++count % 10 ? "" : "\n");
}

/* Polynomials over GF(2), with a byte for each coefficient */

typedef uint8_t Bit;

typedef struct {
    int degree;
    int term_count, terms[MT_DEGREE]; /* all but the highest, rising */
} Modulus;

static void add(Bit *restrict to, const Bit *restrict from, int count)
{
    for (int i = 0; i < count; i++)
        to[i] ^= from[i];
}

/* The polynomial of a generator, from one bit of each of its first 2 * degree outputs (Berlekamp and Massey). */
static void find_modulus(Modulus *modulus, const Bit *bits, int degree)
{
    static Bit current[MOST_TERMS], previous[MOST_TERMS], saved[MOST_TERMS], reversed[MOST_TERMS];
    memset(current, 0, sizeof current);
    memset(previous, 0, sizeof previous);
    current[0] = previous[0] = 1;
    for (int n = 0; n < 2 * degree; n++)
        reversed[2 * degree - 1 - n] = bits[n];
    for (int n = 0, length = 0, gap = 1; n < 2 * degree; n++, gap++) {
        Bit discrepancy = 0;
        for (int i = 0; i <= length; i++)
            discrepancy ^= current[i] & reversed[2 * degree - 1 - n + i];
        if (!discrepancy)
            continue;
        memcpy(saved, current, degree + 1);
        add(current + gap, previous, degree + 1 - gap);
        if (2 * length <= n) {
            memcpy(previous, saved, degree + 1);
            length = n + 1 - length;
            gap = 0;
        }
    }
    modulus->degree = degree;
    modulus->term_count = 0;
    for (int term = 0; term < degree; term++)
        if (current[degree - term])
            modulus->terms[modulus->term_count++] = term;
}

/* Takes a product down to the modulus's degree, by as many coefficients at a time as lie above its second term. */
static void reduce(const Modulus *modulus, Bit *result, Bit *product)
{
    int degree = modulus->degree, gap = degree - modulus->terms[modulus->term_count - 1];
    for (int end = 2 * degree; end > degree; end -= gap) {
        int start = end - gap > degree ? end - gap : degree;
        for (int i = 0; i < modulus->term_count; i++)
            add(product + start - degree + modulus->terms[i], product + start, end - start);
    }
    memcpy(result, product, degree);
}

static void write_bits(FILE *file, const Bit *bits, int degree)
{
    for (int first = 0; first < degree; first += 32) {
        uint32_t word = 0;
        for (int i = 0; i < 32 && first + i < degree; i++)
            word |= (uint32_t)bits[first + i] << i;
        write_number(file, word);
    }
}

/* MT19937 */

/* x^(2^1000 * n), for each power of two n below 128. */
static void write_mt19937(FILE *file)
{
    enum { MIDDLE = 397, FIRST_LOG = 1000, LAST_LOG = 1006 };
    static uint32_t words[MT_WORDS + 2 * MT_DEGREE] = {0, 1};
    static Bit bits[2 * MT_DEGREE], power[MT_DEGREE] = {0, 1}, square[2 * MT_DEGREE];
    static Modulus modulus;
    for (int n = 0; n < 2 * MT_DEGREE; n++) {
        uint32_t joined = (words[n] & 0x80000000) | (words[n + 1] & 0x7fffffff);
        words[n + MT_WORDS] = words[n + MIDDLE] ^ joined >> 1 ^ (joined & 1 ? 0x9908b0df : 0);
        bits[n] = words[n + MT_WORDS] & 1;
    }
    find_modulus(&modulus, bits, MT_DEGREE);
    fputs("static const uint32_t mt19937_jumps[] = {\n", file);
    for (int log = 1; log <= LAST_LOG; log++) {
        for (int i = 0; i < 2 * MT_DEGREE; i++)
            square[i] = i % 2 ? 0 : power[i / 2];
        reduce(&modulus, power, square);
        if (log >= FIRST_LOG)
            write_bits(file, power, MT_DEGREE);
    }
    fputs("};\n", file);
}

/* XORWOW and MRG32k3a */

typedef union {
    Bit bits[XORWOW_DEGREE];
    uint64_t halves[2][3];
} Power;

typedef struct {
    const char *name;
    int digit_bits;
    Power one, x;
    Power (*multiply)(Power a, Power b);
    void (*write)(FILE *file, const Power *power);
} Generator;

static Modulus xorwow_modulus;

static void find_xorwow_modulus(void)
{
    uint32_t words[5 + 2 * XORWOW_DEGREE] = {1};
    Bit bits[2 * XORWOW_DEGREE];
    for (int n = 0; n < 2 * XORWOW_DEGREE; n++) {
        uint32_t oldest = words[n] ^ words[n] >> 2, newest = words[n + 4];
        words[n + 5] = newest ^ newest << 4 ^ oldest ^ oldest << 1;
        bits[n] = words[n + 5] & 1;
    }
    find_modulus(&xorwow_modulus, bits, XORWOW_DEGREE);
}

static Power multiply_xorwow(Power a, Power b)
{
    Bit product[2 * XORWOW_DEGREE] = {0};
    for (int i = 0; i < XORWOW_DEGREE; i++)
        if (b.bits[i])
            add(product + i, a.bits, XORWOW_DEGREE);
    reduce(&xorwow_modulus, a.bits, product);
    return a;
}

static void write_xorwow(FILE *file, const Power *power) { write_bits(file, power->bits, XORWOW_DEGREE); }

static Power multiply_mrg(Power a, Power b)
{
    /* Each half has its modulus, and what x^3 is in terms of 1, x and x^2. */
    static const uint64_t moduli[2] = {4294967087, 4294944443};
    static const uint64_t cubes[2][3] = {{4294967087 - 810728, 1403580, 0}, {4294944443 - 1370589, 0, 527612}};
    Power result = {.halves = {{0}}};
    for (int half = 0; half < 2; half++) {
        uint64_t *sum = result.halves[half], m = moduli[half];
        for (int term = 2; term >= 0; term--) {
            const uint64_t raised[3] = {0, sum[0], sum[1]}, top = sum[2];
            for (int i = 0; i < 3; i++)
                sum[i] = (raised[i] + top * cubes[half][i] % m + b.halves[half][term] * a.halves[half][i] % m) % m;
        }
    }
    return result;
}

static void write_mrg(FILE *file, const Power *power)
{
    for (int i = 0; i < 6; i++)
        write_number(file, (uint32_t)power->halves[i / 3][i % 3]);
}

/* x^(n * 2^unit_log), for each n that has one digit, in each place of a 64-bit number. Inside a function, a table
 * belongs to both host and device. */
static void write_jumps(FILE *file, const Generator *generator, int unit_log)
{
    fprintf(file, "__WARPCC_RANDOM const unsigned *__warpcc_%s_jumps_%d(void) {\nstatic const unsigned __table[] = {\n",
            generator->name, unit_log);
    Power unit = generator->x;
    for (int i = 0; i < unit_log; i++)
        unit = generator->multiply(unit, unit);
    for (int place = 0; place < 64; place += generator->digit_bits) {
        Power power = generator->one;
        for (int digit = 0; digit < 1 << generator->digit_bits; digit++) {
            generator->write(file, &power);
            power = generator->multiply(power, unit);
        }
        unit = power;
    }
    fputs("};\nreturn __table; }\n", file);
}

/* For warpcc/random_engines.h */
static void write_precalc(FILE *file)
{
    static const Generator xorwow = {"xorwow", 8, {{1}}, {{0, 1}}, multiply_xorwow, write_xorwow};
    static const Generator mrg = {"mrg",        4,        {.halves = {{1}, {1}}}, {.halves = {{0, 1}, {0, 1}}},
                                  multiply_mrg, write_mrg};
    find_xorwow_modulus();
    fputs("#ifndef __WARPCC_RANDOM\n#include \"curand_kernel.h\"\n"
          "#elif !defined(CURAND_XORWOW_PRECALCULATED_H_)\n#define CURAND_XORWOW_PRECALCULATED_H_\n",
          file);
    write_jumps(file, &xorwow, 0);
    write_jumps(file, &xorwow, 67);
    write_jumps(file, &mrg, 0);
    write_jumps(file, &mrg, 76);
    write_jumps(file, &mrg, 127);
    fputs("#endif\n", file);
}

static bool write_file(const char *path, void (*write)(FILE *file))
{
    FILE *file = fopen(path, "w");
    if (file) {
        fputs("/* Written by src/libs/curand/tables/jumps.c. NOLINTBEGIN */\n", file);
        write(file);
        fputs("/* NOLINTEND */\n", file);
        bool failed = ferror(file);
        if (fclose(file) == 0 && !failed)
            return true;
    }
    perror(path);
    return false;
}

int main(int argc, char **argv)
{
    return argc != 3 || !write_file(argv[1], write_precalc) || !write_file(argv[2], write_mt19937);
}
