#!/usr/bin/env python3
"""Fits the polynomials of the device maths library. Needs mpmath.

    tools/fit_maths.py | clang-format > src/device/maths/coefficients.h

Each polynomial gets the lowest degree that meets its tolerance with coefficients rounded to the working precision.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from mpmath import mp  # type: ignore[import-untyped, import-not-found, unused-ignore]

Real = Any  # mpmath has no annotations
Function = Callable[[Real], Real]
FLOAT, DOUBLE = 24, 53  # binary digits
NODES = 120
mp.prec = 400


@dataclass
class Fit:
    """Finds the P for which `base(x) + factor(x) * P(variable(x))` is closest to `exact(x)` over an interval."""

    name: str
    formula: str
    exact: Function
    base: Function
    factor: Function
    variable: Function
    interval: tuple[float, float]
    tolerance: float  # of the relative error, in units of 2^-digits
    precisions: tuple[int, ...] = (FLOAT, DOUBLE)
    relative_to: Function | None = None  # if not to the exact value


def zero(_: Real) -> Real:
    return 0


def one(_: Real) -> Real:
    return 1


def same(x: Real) -> Real:
    return x


def power(n: int) -> Function:
    return lambda x: x**n


def odd(name: str, exact: Function, limit: float, tolerance: float) -> Fit:
    return Fit(name, f"{name}(x) = x + x^3 P(x^2)", exact, same, power(3), power(2), (0, limit), tolerance)


def erfcx(x: Real) -> Real:
    return mp.exp(x * x) * mp.erfc(x)


def erfinv_ratio(w: Real) -> Real:
    """erfinv(y) / y, where w = -log(1 - y^2)."""
    y = mp.sqrt(-mp.expm1(-w))
    return mp.erfinv(y) / y


def all_fits(digits: int) -> Iterator[Fit]:
    single = digits == FLOAT
    pivot = 2 if single else 4

    def scaled_erfcx(u: Real) -> Real:
        x = pivot * u / (1 - u)
        return (1 + 2 * x) * erfcx(x)

    # fmt: off
    yield Fit("exp", "expm1(x) = x + x^2 P(x)", mp.expm1, same, power(2), same, (-0.347, 0.347), 0.3)
    yield Fit("exp2", "2^x = 1 + x P(x)", lambda x: 2**x, one, same, same, (-0.5, 0.5), 0.25)
    yield Fit("log1p", "log1p(x) = x + x^2 P(x)", mp.log1p, same, power(2), same, (-0.2929, 0.4143), 0.25, (FLOAT,))
    yield Fit("log_ratio", "2 atanh(x) = 2x + 2x^3 / 3 + x^5 P(x^2)", lambda x: 2 * mp.atanh(x),
              lambda x: 2 * x + 2 * x**3 / 3, power(5), power(2), (0, 0.1716), 0.0002, (DOUBLE,))
    yield Fit("atanh", "2 atanh(x) = 2x + x^3 P(x^2)", lambda x: 2 * mp.atanh(x), lambda x: 2 * x, power(3), power(2),
              (0, 0.1716), 0.02)
    yield odd("sin", mp.sin, 0.8, 0.15)
    yield Fit("cos", "cos(x) = 1 + x^2 P(x^2)", mp.cos, one, power(2), power(2), (0, 0.8), 0.1)
    yield Fit("sinpi", "sin(pi x) = x PI.high + x P(x^2)", mp.sinpi, lambda x: x * round_to(mp.pi, digits), same,
              power(2), (0, 0.25), 0.15)
    yield Fit("cospi", "cos(pi x) = 1 + x^2 P(x^2)", mp.cospi, one, power(2), power(2), (0, 0.25), 0.15)
    yield odd("asin", mp.asin, 0.5, 0.2)
    yield odd("atan", mp.atan, 1, 0.4)
    yield odd("sinh", mp.sinh, 1, 0.6)
    yield odd("tanh", mp.tanh, 0.75, 0.2)
    yield Fit("rcbrt", "1 / cbrt(x) = P(x), to 16 bits", lambda x: 1 / mp.cbrt(x), zero, one, same, (1, 2),
              2 ** (digits - 16))
    yield Fit("erf", "erf(x) = x + x P(x^2)", mp.erf, same, same, power(2), (0, 1), 0.5)
    yield Fit("log_erfc", "log(erfc(x)) = P(x - 1)", lambda x: mp.log(mp.erfc(x)), zero, one, lambda x: x - 1,
              (1, 4 if single else 6), 0.3, relative_to=lambda x: 1 / mp.erfc(x))
    yield Fit("erfcx", f"(1 + 2x) erfcx(x) = 1 + u P(2u - 1), u = x / (x + {pivot})", scaled_erfcx, one, same,
              lambda u: 2 * u - 1, (0, 1), 0.5)
    yield Fit("erfinv", "erfinv(y) = y + y P(w - 1), w = -log(1 - y^2)", erfinv_ratio, one, one, lambda w: w - 1,
              (0, 4), 0.4)
    yield Fit("lgamma", "lgamma(2 + x) = x P(x)", lambda x: mp.loggamma(2 + x), zero, same, same, (-0.5, 0.5), 0.3,
              (DOUBLE,))
    yield Fit("stirling", "lgamma(x) = (x - 1/2) log(x) - x + log(2 pi) / 2 + P(1 / x^2) / x",
              lambda r: mp.loggamma(1 / r), lambda r: (0.5 - 1 / r) * mp.log(r) - 1 / r + mp.log(2 * mp.pi) / 2, same,
              power(2), (0, 0.1), 0.02, (DOUBLE,), one)
    yield Fit("fast_exp2", "2^x = 1 + x P(x)", lambda x: 2**x, one, same, same, (-0.5, 0.5), 2, (FLOAT,))
    yield Fit("fast_log2", "log2(1 + x) = x P(x)", lambda x: mp.log(1 + x, 2), zero, same, same, (-0.2929, 0.4143), 1.5,
              (FLOAT,), one)
    yield Fit("fast_sinpi", "sin(pi x) = x P(x^2)", mp.sinpi, zero, same, power(2), (0, 0.5), 1, (FLOAT,))
    yield Fit("fast_cospi", "cos(pi x) = 1 + x^2 P(x^2)", mp.cospi, one, power(2), power(2), (0, 0.5), 1.5, (FLOAT,),
              one)
    # fmt: on


def round_to(value: Real, digits: int) -> Real:
    with mp.workprec(digits):
        return +value


class Problem:
    """A fit sampled at Chebyshev nodes: make `weights * (P(points) - targets)` small."""

    def __init__(self, fit: Fit) -> None:
        low, high = (mp.mpf(end) for end in fit.interval)
        nodes = [(low + high + (high - low) * mp.cospi(mp.mpf(2 * i + 1) / (2 * NODES))) / 2 for i in range(NODES)]
        values = [fit.exact(x) for x in nodes]
        scales = [fit.relative_to(x) for x in nodes] if fit.relative_to else values
        self.points = [fit.variable(x) for x in nodes]
        self.targets = [(value - fit.base(x)) / fit.factor(x) for x, value in zip(nodes, values, strict=True)]
        self.weights = [abs(fit.factor(x) / scale) for x, scale in zip(nodes, scales, strict=True)]

    def errors(self, coefficients: list[Real]) -> list[Real]:
        rows = zip(self.points, self.targets, self.weights, strict=True)
        return [abs(mp.polyval(coefficients[::-1], x) - target) * weight for x, target, weight in rows]

    def solver(self, count: int, emphasis: list[Real]) -> Callable[[list[Real]], list[Real]]:
        """Returns a function that completes some leading coefficients by weighted least squares."""
        terms = [e * w * w for e, w in zip(emphasis, self.weights, strict=True)]
        moments, projections = [], []
        for _ in range(2 * count):
            moments.append(mp.fsum(terms))
            projections.append(mp.fdot(terms, self.targets))
            terms = [term * x for term, x in zip(terms, self.points, strict=True)]

        def complete(known: list[Real]) -> list[Real]:
            free = range(len(known), count)
            matrix = mp.matrix([[moments[i + j] for j in free] for i in free])
            right = mp.matrix([projections[i] - mp.fdot(known, moments[i:]) for i in free])
            return known + list(mp.lu_solve(matrix, right))

        return complete

    def solve(self, digits: int, tolerance: Real) -> list[Real]:
        for count in range(2, 32):
            emphasis = [mp.one] * NODES
            if max(self.errors(self.solver(count, emphasis)([]))) > 4 * tolerance:
                continue
            for _ in range(8):  # Lawson's iteration: least squares, with more weight where the error is large
                errors = self.errors(self.solver(count, emphasis)([]))
                emphasis = [e * error / max(errors) for e, error in zip(emphasis, errors, strict=True)]
            complete = self.solver(count, emphasis)
            rounded: list[Real] = []
            while len(rounded) < count:  # later coefficients make up for the rounding of earlier ones
                rounded.append(round_to(complete(rounded)[len(rounded)], digits))
            if max(self.errors(rounded)) <= tolerance:
                return rounded
        raise ValueError("no polynomial meets the tolerance")


def literal(value: Real, digits: int) -> str:
    return f"{float(value):.8e}F" if digits == FLOAT else repr(float(value))


def main() -> None:
    print("/* coefficients.h: made by tools/fit_maths.py. Each polynomial runs from its constant term up. */")
    print('#ifndef WARPCC_DEVICE_COEFFICIENTS_H\n#define WARPCC_DEVICE_COEFFICIENTS_H\n\n#include "real.h"')
    for digits, directive in (FLOAT, "#if REAL_BITS == 32"), (DOUBLE, "#else"):
        print(f"\n{directive}\n")
        for fit in all_fits(digits):
            if digits in fit.precisions:
                coefficients = Problem(fit).solve(digits, mp.ldexp(fit.tolerance, -digits))
                listed = ", ".join(literal(c, digits) for c in coefficients)
                print(f"/* {fit.formula} */\nstatic const Real {fit.name}_terms[] = {{{listed}}};", flush=True)
    print("\n#endif\n\n#endif")


if __name__ == "__main__":
    main()
