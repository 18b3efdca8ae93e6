"""Random expressions, biased towards the index arithmetic that the vector engine reasons about."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from tree import DOUBLE, FLOAT, INT, LONG, NARROW, ULONG, UNSIGNED, Array, Scope, Spread, Type, Value, compute, literal

T = TypeVar("T")

SMALL = (1, 1, 2, 2, 3, 4, 4, 5, 7, 8, 12, 15, 16, 17, 24, 31, 32, 33, 48, 63, 64, 100, 128, 255, 256, 1000)
EDGES = (1 << 7, 1 << 8, 1 << 15, 1 << 16, 1 << 24, 1 << 30, 1 << 31, 1 << 31, 1 << 32, 1 << 32, 1 << 63, 1 << 64)
AXES = ("x", "y", "z", "threadIdx.x", "threadIdx.y", "threadIdx.z")
COMPARISONS = ("<", "<", "<=", ">", ">=", "==", "!=")
ROUNDED = {"*": "__{p}mul_rn(@0, @1)", "/": "__{p}div_rn(@0, @1)"}  # these are never fused, so a GPU rounds alike
FLOAT_OPERATIONS = (
    *("(@0 + @1)", "(@0 - @1)", "(-@0 + @1)", "fma{f}(@0, @1, @0)", "fmin{f}(@0, @1)", "fmax{f}(@0, @1)"),
    *("(sqrt{f}(fabs{f}(@0)) - @1)", "(floor{f}(@0) + rint{f}(@1))", "(@0 < @1 ? @1 : -@0)", *ROUNDED.values()),
)
BIT_OPERATIONS = (
    *("__popc(@0 ^ @1)", "__clz(@0 & @1)", "__ffs(@0 & @1)", "__brev(@0) + @1", "__umulhi(@0, @1)"),
    *("__funnelshift_l(@0, @0, @1)", "__byte_perm(@0, @1, 0x5140)", "(@0 > @1 ? @0 - @1 : 0u)", "__usad(@0, @1, 1)"),
    "(@0 > @1) - (@0 < @1)",
)


def convert(value: Value, to: Type) -> Value:
    if value.type == to:
        return value
    if value.type.is_float and not to.is_float:
        # A NaN's sign and payload are not defined, so it goes no further.
        return convert(compute("bits_of(@0)", UNSIGNED, value), to)
    cast = f"({to.name})" if to.promoted == to else f"(int)({to.name})"
    return compute(f"{cast}@0", to, value, bounds=None if to.is_float else (value.low, value.high))


def corners(a: Value, b: Value, operation: Callable[[int, int], int]) -> tuple[int, int]:
    results = [operation(x, y) for x in (a.low, a.high) for y in (b.low, b.high)]
    return min(results), max(results)


def bounds_of(operator: str, a: Value, b: Value) -> tuple[int, int] | None:
    """A divisor is positive, and a shift's count below the width."""
    match operator:
        case "+":
            return a.low + b.low, a.high + b.high
        case "-":
            return a.low - b.high, a.high - b.low
        case "*":
            return corners(a, b, lambda x, y: x * y)
        case "<<":
            return corners(a, b, lambda x, y: x << y)
        case ">>":
            return corners(a, b, lambda x, y: x >> y)
        case "/":
            return corners(a, b, lambda x, y: x // y if x >= 0 else -(-x // y))
        case "%":
            return max(min(a.low, 0), 1 - b.high), min(max(a.high, 0), b.high - 1)
        case "&":
            limits = [side.high for side in (a, b) if side.low >= 0]
            return (0, min(limits)) if limits else None
        case "min" | "max":
            return corners(a, b, min if operator == "min" else max)
        case _:
            return (0, (1 << max(a.high, b.high).bit_length()) - 1) if min(a.low, b.low) >= 0 else None


def binary(operator: str, a: Value, b: Value) -> Value:
    """In the type of `a`. What might overflow a signed type is done unsigned."""
    b = convert(b, a.type)
    bounds = bounds_of(operator, a, b)
    may_overflow = bounds and (bounds[0] < a.type.low or bounds[1] > a.type.high or (operator == "<<" and a.low < 0))
    if may_overflow and a.type.is_signed:
        return convert(binary(operator, convert(a, UNSIGNED if a.type == INT else ULONG), b), a.type)
    return compute(f"{operator}(@0, @1)" if operator.isalpha() else f"(@0 {operator} @1)", a.type, a, b, bounds=bounds)


def choose(condition: Value, yes: Value, no: Value) -> Value:
    bounds = min(yes.low, no.low), max(yes.high, no.high)
    return compute("(@0 ? @1 : @2)", yes.type, condition, yes, no, bounds=None if yes.type.is_float else bounds)


class Expressions:
    def __init__(self, random: Random, features: frozenset[str]) -> None:
        self.random, self.features = random, features

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return self.random.choice(choices)

    def recent(self, choices: Sequence[T]) -> T:
        """Inner names come last, and are used most."""
        return self.pick(choices[-3:] if self.chance(0.4) else choices)

    def integer_type(self) -> Type:
        return self.pick([LONG, ULONG] if "wide" in self.features and self.chance(0.3) else [INT, INT, UNSIGNED])

    def any_type(self) -> Type:
        return (
            self.pick([FLOAT, FLOAT, DOUBLE]) if "floats" in self.features and self.chance(0.4) else self.integer_type()
        )

    def number(self, of: Type) -> Value:
        number = self.pick(SMALL) * (-1 if self.chance(0.15) else 1)
        if "edges" in self.features and self.chance(0.25):
            number = self.pick(EDGES) - self.pick((0, *SMALL))
        return literal((number - of.low) % (1 << of.bits) + of.low, of)

    def leaf(self, scope: Scope, of: Type, spread: Spread) -> Value:
        pool = scope.variables if self.chance(0.3) else scope.constants
        names = [value for value in pool if value.spread <= spread and (of.is_float or not value.type.is_float)]
        widest = [value for value in names if value.spread == spread]
        return convert(self.recent(widest if widest and self.chance(0.7) else names), of) if names else self.number(of)

    def along_one_axis(self, scope: Scope) -> Scope:
        """Often leaves just one name that varies, so that values repeat from row to row or from column to column."""
        axes = [name for name in scope.constants if str(name) in AXES]
        if self.chance(0.6):
            return scope
        shared = tuple(name for name in scope.constants if name.spread == Spread.BLOCK)
        return replace(scope, constants=(*shared, self.pick(axes)), variables=())

    def crossing(self, scope: Scope, spread: Spread) -> Value:
        """Wraps between neighbouring threads, at a place that the compiler may not know, and is then widened."""
        names = [name for name in scope.constants if name.spread <= spread and name.high - name.low < 1 << 16]
        name = self.recent([name for name in names if name.spread == spread] or names)
        known = self.pick([literal(0), *(name for name in names if name.low == name.high)])
        of = self.pick((INT, INT, UNSIGNED, UNSIGNED, *NARROW))
        rest = of.high + 1 - self.random.randint(name.low, name.high) - known.low
        start = binary("+", convert(known, UNSIGNED), literal(rest % (1 << 32), UNSIGNED))
        return convert(convert(binary("+", convert(name, UNSIGNED), start), of), LONG if of.bits == 32 else INT)

    def fit(self, value: Value, low: int, high: int) -> Value:
        """Brings a value into a range by one of the ways people do."""
        if value.lies_in(low, high):
            return value
        if low < 0 and not value.type.is_signed:
            return self.fit(value, 0, high)
        if value.high - value.low <= high - low and self.chance(0.8):
            # Right up against one end, where an access that strays leaves the array.
            distance = low - value.low if self.chance(0.5) else high - value.high
            if abs(distance) <= value.type.high:
                return binary("+" if distance > 0 else "-", value, literal(abs(distance), value.type))
        if self.chance(0.3):
            return binary("min", binary("max", value, literal(low)), literal(high))
        low = max(low, 0)
        count = high - low + 1
        if self.chance(0.5):
            value = binary("&", value, literal((1 << (count.bit_length() - 1)) - 1))
        else:
            value = binary("%", convert(value, UNSIGNED) if value.low < 0 else value, literal(count))
        return binary("+", value, literal(low)) if low else value

    def ranged(self, scope: Scope, low: int, high: int, spread: Spread, depth: int = 1) -> Value:
        return convert(self.fit(self.value(scope, self.integer_type(), spread, depth), low, high), INT)

    def arithmetic(self, scope: Scope, of: Type, spread: Spread, depth: int) -> Value:
        operator = self.pick(
            ("+", "+", "+", "+", "-", "-", "*", "*", "<<", ">>", "/", "%", "&", "|", "^", "min", "max")
        )
        a = self.value(scope, of, spread, depth - 1)
        is_constant = self.chance(0.35 if operator in "+-" else 0.7)
        b = self.value(scope, of, min(spread, self.pick((Spread.BLOCK, spread))), depth - 1)
        if operator in ("<<", ">>"):
            b = literal(self.pick((1, 2, 3, 4, 5, 6, 8, 16, 31))) if is_constant else self.fit(b, 0, of.bits - 1)
        elif operator in ("/", "%"):
            b = literal(self.pick(SMALL)) if is_constant else self.fit(b, 1, self.pick((9, 1000, INT.high)))
        elif is_constant:
            b = self.number(of)
        return binary(operator, b, a) if operator == "-" and self.chance(0.3) else binary(operator, a, b)

    def condition(self, scope: Scope, spread: Spread, depth: int = 1) -> Value:
        if depth > 0 and self.chance(0.2):
            other = self.condition(scope, min(spread, self.pick(list(Spread))), depth - 1)
            template = self.pick(("(@0 && @1)", "(@0 || @1)", "(@0 != @1)", "(@0 && !@1)"))
            return compute(template, INT, self.condition(scope, spread, depth - 1), other, bounds=(0, 1))
        a = self.value(self.along_one_axis(scope), self.any_type(), spread, depth)
        if a.type.is_float or self.chance(0.3):
            b = self.value(scope, a.type, min(spread, self.pick(list(Spread))), depth - 1)
        elif a.high - a.low < 1 << 16 and self.chance(0.7):
            b = literal(self.random.randint(a.low, a.high), a.type)
        else:
            a, b = binary(self.pick("&%"), a, literal(self.pick(SMALL[2:12]))), literal(self.pick((0, 1)), a.type)
        return compute(f"(@0 {self.pick(COMPARISONS)} @1)", INT, a, b, bounds=(0, 1))

    def bounded(self, scope: Scope, spread: Spread) -> tuple[str, Scope]:
        """A test of a constant, and the scope in which it holds: there, what overflows in other threads is valid."""
        names = [name for name in scope.constants if name.spread <= spread and 0 < name.high - name.low < 1 << 16]
        if not names:
            return "true", scope
        name = self.recent(names)
        limit = self.random.randint(name.low, min(name.high, name.low + self.pick(SMALL)))
        comparison, known = self.pick((("<=", replace(name, high=limit)), (">=", replace(name, low=limit))))
        return f"{name} {comparison} {literal(limit, name.type)}", scope.knowing(known)

    def place(self, scope: Scope, array: Array, spread: Spread, depth: int) -> tuple[Value, str]:
        """An index, and the condition, if any, under which it may be used."""
        spread = min(spread, self.pick((*Spread, spread, spread)))
        index = self.value(self.along_one_axis(scope), self.integer_type(), spread, depth)
        guards = [array.guard] if array.guard else []
        if array.length == 1:
            index = literal(0)
        elif self.chance(0.4 if array.length > 8 else 0.2):
            if self.chance(0.5):
                index = binary(
                    self.pick("+-"), index, literal(self.pick((*SMALL, array.length - self.pick(SMALL[:9]))))
                )
            guards.append(f"{'@0 >= 0 && ' if index.low < 0 else ''}@0 < {literal(array.length, index.type)}")
        else:
            index = self.fit(index, 0, array.length - 1)
        return index, " && ".join(guards)

    def load(self, scope: Scope, array: Array, spread: Spread, depth: int) -> Value:
        index, guard = self.place(scope, array, spread, depth)
        element = f"({array.type.promoted.name}){array.element}"
        return compute(f"({guard} ? {element} : 0)" if guard else element, array.type, index, spread=array.spread)

    def neighbours(self, scope: Scope, array: Array, spread: Spread, depth: int) -> Value:
        """A few elements near each other, as the fields of a record or the points of a stencil are."""
        offsets = self.random.sample(range(5), self.pick((2, 3, 4)))
        first = self.fit(self.value(scope, self.integer_type(), spread, depth), 0, array.length - 1 - max(offsets))
        of = UNSIGNED if array.type.bits <= 32 else ULONG
        word = "bits_of" if array.type.is_float else f"({of.name})"
        elements = (array.element.replace("@0", f"(@0 + {offset})") for offset in offsets)
        terms = (f"{word}({element}) * {2 * number + 1}" for number, element in enumerate(elements))
        return compute(f"({of.name})({' + '.join(terms)})", of, first, spread=array.spread)

    def real(self, scope: Scope, of: Type, spread: Spread, depth: int) -> Value:
        if self.chance(0.25):
            return convert(self.value(scope, self.any_type(), spread, depth - 1), of)
        template = self.pick(FLOAT_OPERATIONS).format(p=of.name[0], f="f" if of == FLOAT else "")
        return compute(template, of, *(self.value(scope, of, spread, depth - 1) for _ in range(2)))

    def oddity(self, scope: Scope, spread: Spread, depth: int) -> Value:
        """An integer of any type, made by something other than plain arithmetic."""
        a = self.value(scope, self.integer_type(), spread, depth - 1)
        match self.random.randrange(10):
            case 0 | 1 if "narrow" in self.features:
                return convert(a, self.pick(NARROW))
            case 2 if "floats" in self.features:
                real = self.value(scope, self.pick((FLOAT, DOUBLE)), spread, depth - 1)
                return compute(f"__{real.type.name}2int_rz(@0)", INT, real)
            case 3 if "bits" in self.features:
                b = self.value(scope, UNSIGNED, spread, depth - 1)
                return compute(f"(unsigned)({self.pick(BIT_OPERATIONS)})", UNSIGNED, convert(a, UNSIGNED), b)
            case 4:
                return choose(self.condition(scope, spread, depth - 1), a, self.value(scope, a.type, spread, depth - 1))
            case 5:
                test, inner = self.bounded(scope, spread)
                either = choose(compute(test, INT, spread=spread), self.value(inner, a.type, spread, depth), a)
                return replace(either, guards_children=True)
            case 6:
                return compute("(int)@0", INT, self.condition(scope, spread, depth - 1), bounds=(0, 1))
            case 7 | 8:
                wide = self.crossing(scope, spread)
                return binary("/", wide, literal(3)) if self.chance(0.5) else wide
        return a

    def value(self, scope: Scope, of: Type, spread: Spread, depth: int) -> Value:
        """Of the given type, and with no more than the given spread."""
        if depth <= 0 or self.chance(0.1):
            return self.leaf(scope, of, spread)
        if self.chance(0.2):
            arrays = (*scope.readable, *scope.writable, *(shared.whole for shared in scope.shared))
            array = self.recent([array for array in arrays if array.spread <= spread])
            read = (
                self.neighbours if "records" in self.features and array.length > 8 and self.chance(0.5) else self.load
            )
            return convert(read(scope, array, spread, depth - self.chance(0.5)), of)
        if of.is_float:
            return self.real(scope, of, spread, depth)
        if self.chance(0.25):
            return convert(self.oddity(scope, spread, depth), of)
        return self.arithmetic(scope, of, spread, depth)
