#!/usr/bin/env python3
"""usage: tables.py TABLE OUTPUT [INPUT]

Writes one of cuRAND's tables as C. Polynomials over GF(2) are integers, with bit i for x^i.
"""

import random
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial, reduce
from itertools import islice
from operator import xor
from pathlib import Path
from typing import TypeVar

Polynomial = TypeVar("Polynomial")
Cubic = tuple[int, ...]
WORD = 2**32 - 1

# MRG32k3a's moduli, each with what x^3 is in terms of 1, x and x^2.
MRG_HALVES = [(4294967087, (-810728, 1403580, 0)), (4294944443, (-1370589, 0, 527612))]


def listed(numbers: Iterable[int]) -> str:
    words = [str(number) for number in numbers]
    return "{\n" + ",\n".join(",".join(words[at : at + 10]) for at in range(0, len(words), 10)) + "}"


def words_of(polynomial: int, count: int) -> list[int]:
    return [polynomial >> 32 * i & WORD for i in range(count)]


def characteristic(bits: Iterator[int], degree: int) -> int:
    """The polynomial of a linear generator, from one bit of each output (Berlekamp and Massey)."""
    current, previous, length, window = 1, 1, 0, 0
    for n, bit in enumerate(islice(bits, 2 * degree)):
        window, previous = window << 1 | bit, previous << 1
        if (window & current).bit_count() & 1:
            corrected = current ^ previous
            if 2 * length <= n:
                previous, length = current, n + 1 - length
            current = corrected
    return int(f"{current:0{degree + 1}b}"[::-1], 2)


def binary_product(modulus: int, a: int, b: int) -> int:
    product = 0
    for bit in f"{b:b}":
        product = product << 1 ^ (a if bit == "1" else 0)
        product = min(product, product ^ modulus)
    return product


def cubic_product(modulus: int, cube: Cubic, a: Cubic, b: Cubic) -> Cubic:
    product: Cubic = (0, 0, 0)
    for factor in reversed(b):
        raised = (0, *product[:2])
        product = tuple((raised[i] + product[2] * cube[i] + factor * a[i]) % modulus for i in range(3))
    return product


def jumps(
    times: Callable[[Polynomial, Polynomial], Polynomial], one: Polynomial, x: Polynomial, unit_log: int, bits: int
) -> Iterator[Polynomial]:
    """x^(n * 2^unit_log), for each n that has one digit of that many bits, in each place of a 64-bit number."""
    for _ in range(unit_log):
        x = times(x, x)
    for _ in range(64 // bits):
        power = one
        for _ in range(2**bits):
            yield power
            power = times(power, x)
        x = power


def xorshift_bits() -> Iterator[int]:
    v = [1, 0, 0, 0, 0]
    while True:
        oldest = v[0] ^ v[0] >> 2
        v = [*v[1:], (v[4] ^ v[4] << 4 ^ oldest ^ oldest << 1) & WORD]
        yield v[4] & 1


def skips() -> Iterator[str]:
    """For warpcc/random_engines.h. Inside a function, a table belongs to both host and device."""
    tables: dict[str, list[int]] = {}
    times = partial(binary_product, characteristic(xorshift_bits(), 160))
    for unit_log in (0, 67):
        tables[f"xorwow_jumps_{unit_log}"] = [w for p in jumps(times, 1, 2, unit_log, 8) for w in words_of(p, 5)]
    one: Cubic = (1, 0, 0)
    for unit_log in (0, 76, 127):
        halves = [jumps(partial(cubic_product, *half), one, (0, 1, 0), unit_log, 4) for half in MRG_HALVES]
        tables[f"mrg_jumps_{unit_log}"] = [c for first, second in zip(*halves, strict=True) for c in first + second]

    yield '#ifndef __WARPCC_RANDOM\n#include "curand_kernel.h"\n#elif !defined(CURAND_XORWOW_PRECALCULATED_H_)'
    yield "#define CURAND_XORWOW_PRECALCULATED_H_"
    for name, table in tables.items():
        yield f"__WARPCC_RANDOM const unsigned *__warpcc_{name}(void) {{"
        yield f"static const unsigned __table[] = {listed(table)};\nreturn __table; }}"
    yield "#endif"


def mt19937_bits() -> Iterator[int]:
    generator = random.Random(1)  # Python's is MT19937.
    while True:
        yield generator.getrandbits(32) & 1


def mt19937() -> Iterator[str]:
    """x^(2^1000 * n) for each power of two n below 128. The modulus has few terms, and none near its highest."""
    degree = 19937
    modulus = characteristic(mt19937_bits(), degree)
    terms = [term for term in range(degree) if modulus >> term & 1]
    gap = degree - terms[-1]
    power, table = 2, []
    for squarings in range(1, 1007):
        power = int(f"{power:b}", 4)
        while power >> degree:
            start = max(degree, power.bit_length() - gap)
            top = power >> start
            power ^= reduce(xor, (top << term for term in terms), top << degree) << start - degree
        if squarings >= 1000:
            table += words_of(power, 624)
    yield f"static const uint32_t mt19937_jumps[] = {listed(table)};"


def mtgp32(rocrand_header: str) -> Iterator[str]:
    """The parameter sets that come with rocRAND, under their licences."""
    text = Path(rocrand_header).read_text()
    sets = re.findall(r"mtgp32dc_params_fast_11213\[\]\s*=\s*({.*});", text, re.DOTALL)[0].replace("UINT32_C", "")
    yield text[: text.index("#ifndef")]
    yield '#pragma once\n#include "curand_mtgp32.h"'
    yield f"__attribute__((unused)) static mtgp32_params_fast_t mtgp32dc_params_fast_11213[] = {sets};"


def sobol(boost_header: str) -> Iterator[str]:
    """Joe and Kuo's polynomials and first direction numbers, which Boost.Random has for C++."""
    text = Path(boost_header).read_text()
    for theirs, ours in (("sobol_a", "joe_kuo_polynomials"), ("sobol_minit", "joe_kuo_numbers")):
        numbers = re.findall(rf"{theirs}\[[^]]*\] = {{([^}}]*)}}", text)[0]
        yield f"static const uint16_t {ours}[] = {{{numbers}}};"


TABLES: dict[str, Callable[..., Iterator[str]]] = {"skips": skips, "mt19937": mt19937, "mtgp32": mtgp32, "sobol": sobol}

if __name__ == "__main__":
    _, table_name, output, *inputs = sys.argv
    lines = ["/* Written by src/libs/curand/tables.py. NOLINTBEGIN */", *TABLES[table_name](*inputs), "/* NOLINTEND */"]
    Path(output).write_text("\n".join(lines) + "\n")
