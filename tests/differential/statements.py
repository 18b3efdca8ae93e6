"""Random statements. A scope's spread says who is sure to come to a statement together, and so which barriers, warp
operations and jumps it may hold."""

import itertools
from collections.abc import Callable
from dataclasses import replace
from random import Random

from expressions import AXES, SMALL, Expressions, binary
from tree import INT, LONG, UNSIGNED, Array, Block, Scope, Spread, Statement, Value, compute, literal, named

MAX_TRIPS = 100  # of all the loops around one statement
LOOP_JUMPS = ("break", "continue")
# Each has a row of counters to itself, since it commutes with itself alone. See harness.cuh.
ATOMICS = ("Add", "Sub", "Min", "Max", "And", "Or", "Xor", "Inc", "SignedMin", "Swap", "Wide", "Real")
COUNTERS_IN_A_ROW = 16


class Statements(Expressions):
    """Each kind of statement is a method, which gives None where that kind is not allowed."""

    def __init__(self, random: Random, features: frozenset[str], has_whole_warps: bool) -> None:
        super().__init__(random, features)
        self.all_lanes_answer = has_whole_warps and "returns" not in features
        self.budget = random.choice((3, 5, 8, 12, 18))
        self.numbers = itertools.count()
        self.updates: dict[int, str] = {}  # by row of counters
        self.copies: list[tuple[Array, Array, Array]] = []  # where a struct is read, where it goes, and a field of `r`
        rows: tuple[tuple[Callable[[Scope], Statement | None], int, str], ...] = (
            (self.observe, 6, ""),
            (self.observe_crossing, 3, "edges"),
            (self.observe_some, 4, ""),
            (self.assign, 6, ""),
            (self.store, 6, ""),
            (self.define, 4, ""),
            (self.branch, 6, ""),
            (self.bounded_branch, 2, ""),
            (self.jump, 8, ""),
            (self.loop, 6, "loops"),
            (self.loop_of_a_few, 2, "loops"),
            (self.count, 2, "bits"),
            (self.walk_row, 4, "records"),
            (self.take_items, 4, "records"),
            (self.store_either_way, 2, ""),
            (self.read_chosen, 2, ""),
            (self.switch, 2, "switches"),
            (self.forward_goto, 2, "gotos"),
            (self.irreducible_loop, 2, "gotos"),
            (self.leave, 3, "returns"),
            (self.point, 3, "pointers"),
            (self.copy_struct, 4, "structs"),
            (self.atomic, 4, "atomics"),
            (self.barrier, 4, "barriers"),
            (self.write_shared, 8, ""),
            (self.step_shared, 3, ""),
            (self.warp_operation, 8, "warps"),
            (self.partial_warp_operation, 3, "warps"),
        )
        self.kinds = [kind for kind, weight, needs in rows if not needs or needs in features for _ in range(weight)]

    def name(self, stem: str) -> str:
        return f"{stem}{next(self.numbers)}"

    def statement(self, scope: Scope) -> Statement:
        self.budget -= 1
        while True:
            if made := self.pick(self.kinds if self.budget > 0 else (self.observe, self.assign, self.store))(scope):
                return made

    def block(self, scope: Scope) -> Block:
        return Block.of([self.statement(scope) for _ in range(self.pick((1, 2, 2, 3)) if self.budget > 0 else 1)])

    def body(self, scope: Scope) -> Block:
        statements = []
        while self.budget > 0:
            statements.append(self.statement(scope))
        return Block.of(statements)

    def any_spread(self) -> Spread:
        return self.pick((Spread.BLOCK, Spread.BLOCK, Spread.WARP, Spread.THREAD, Spread.THREAD, Spread.THREAD))

    def anything(self, scope: Scope, depth: int = 2) -> Value:
        return self.value(scope, self.any_type(), Spread.THREAD, depth)

    def word(self, scope: Scope) -> Value:
        return self.value(scope, UNSIGNED, Spread.THREAD, 1)

    def observe(self, scope: Scope) -> Statement:
        return Statement("note(hash, @0);\n", (self.anything(scope, self.pick((1, 2, 3))),))

    def observe_crossing(self, scope: Scope) -> Statement:
        return Statement("note(hash, @0);\n", (self.crossing(scope, Spread.THREAD),))

    def observe_some(self, scope: Scope) -> Statement:
        """A load in the threads that pass a test, as at the edge of an image."""
        axes = [name for name in scope.constants if str(name) in AXES]
        side, array = self.pick(axes), self.pick(scope.readable)
        test = f"{side} {self.pick(('<', '>', '>='))} {literal(self.random.randint(side.low, side.high), side.type)}"
        index = binary("+", self.pick(axes), self.ranged(scope, 0, array.length // 2, Spread.BLOCK, 0))
        element = f"({array.type.promoted.name}){array.element}"
        return Statement(f"if ({test}) note(hash, {element});\n", (self.fit(index, 0, array.length - 1),))

    def assign(self, scope: Scope) -> Statement | None:
        if not (variables := [variable for variable in scope.variables if variable.spread >= scope.spread]):
            return None
        variable = self.pick(variables)
        value = self.value(scope, variable.type, min(variable.spread, self.any_spread()), 2)
        if not variable.type.is_float:
            value = binary(self.pick("++-^"), variable, value) if self.chance(0.5) else value
            value = self.fit(value, variable.low, variable.high)
        return Statement(f"{variable} = @0;\n", (value,))

    def stored(self, scope: Scope, array: Array) -> Value:
        value = self.value(scope, array.type.promoted, self.pick((Spread.BLOCK, *3 * [Spread.THREAD])), 2)
        return value if not array.type.is_float else compute("settled(@0)", array.type, value, bounds=(0, 0))

    def store(self, scope: Scope) -> Statement:
        array = self.recent(scope.writable)
        index, guard = self.place(scope, array, Spread.THREAD, 2)
        value = self.stored(scope, array)
        return Statement(f"{f'if ({guard}) ' if guard else ''}{array.element} = @1;\n", (index, value))

    def let(self, scope: Scope, value: Value, text: str, *operands: Value) -> Statement:
        """Names what `text` computes, which `value` describes, for a block of statements."""
        name = self.name("c")
        block = self.block(scope.knowing(named(name, value)))
        shown = f"note(hash, {name});\n" if text != "@0" else ""
        template = f"{{\nconst {value.type.name} {name} = {text};\n{shown}@{len(operands)}}}\n"
        return Statement(template, (*operands, block), (name,))

    def define(self, scope: Scope) -> Statement:
        value = self.value(scope, self.integer_type(), self.any_spread(), 2)
        return self.let(scope, value, "@0", value)

    def branch(self, scope: Scope) -> Statement:
        condition = self.condition(scope, self.any_spread())
        arms = [self.block(scope.within(condition.spread)) for _ in range(self.pick((1, 2)))]
        return Statement("if (@0) {\n@1}" + " else {\n@2}" * (len(arms) - 1) + "\n", (condition, *arms), ())

    def bounded_branch(self, scope: Scope) -> Statement:
        test, inner = self.bounded(scope, Spread.THREAD)
        return Statement(f"if ({test}) {{\n@0}}\n", (self.block(inner.within(Spread.THREAD)),))

    def jump_if(self, scope: Scope, spread: Spread, text: str) -> Statement:
        condition = self.condition(scope, spread)
        before = self.block(scope.within(condition.spread)) if self.chance(0.5) else Block.of([])
        return Statement(f"if (@0) {{\n@1{text};\n}}\n", (condition, before), ())

    def jump(self, scope: Scope) -> Statement | None:
        if not (jumps := [jump for jump in scope.jumps if jump.spread >= scope.spread]):
            return None
        jump = self.pick(jumps)
        return self.jump_if(scope, min(jump.spread, self.any_spread()), jump.text)

    def leave(self, scope: Scope) -> Statement:
        """A thread that has exited counts as having come to every barrier, so this is allowed anywhere."""
        return self.jump_if(scope, self.any_spread(), self.pick(("return", "results[gu] = hash;\nreturn")))

    def loop_header(self, scope: Scope, trips: int) -> tuple[str, tuple[Value, ...], tuple[Value, ...]]:
        """The text around a body `@B` that runs at most `trips` times, its operands, and the counters it declares."""
        i, j = self.name("t"), self.name("j")
        count = self.ranged(scope, 0, trips, scope.spread)
        start = self.fit(self.value(scope, self.pick((INT, UNSIGNED, LONG)), self.any_spread(), 1), -2000, 1 << 20)
        step = self.ranged(scope, 1, self.pick(SMALL[2:]), min(scope.spread, self.any_spread()), 0)
        counter = compute(i, INT, bounds=(0, trips), spread=scope.spread)
        walker = named(j, binary("+", start, binary("*", counter, step)))
        kind = start.type.name
        # Bounds are constants, since the body may assign to the variables that they are computed from.
        fixed = f"{{\nconst int n{i} = @0, s{i} = @2;\n{kind} {j} = @1;\nint {i} = 0;\n"
        forms = [
            f"for (; {i} < n{i}; {i}++, {j} += s{i}) {{\n@B}}",
            f"for ({i} = n{i}; {i} > 0; {i}--, {j} += s{i}) {{\n@B}}",
            f"do {{\n@B}} while ({j} += s{i}, ++{i} < n{i} && @3);",
            f"while ({i}++ < n{i} && @3) {{\n{j} += s{i};\n@B}}",
            f"for (; {i} < {trips}; {i}++, {j} += s{i}) {{\n@B}}",
            f"for ({i} = {trips}; {i} > 0; {i} >>= 1, {j} += s{i}) {{\n@B}}",
        ]
        if start.spread <= scope.spread:
            end = literal(min(start.low + self.pick(SMALL), walker.high), start.type)
            forms += 2 * [f"for (; {j} < {end} && {i} < {trips}; {i}++, {j} += s{i}) {{\n@B}}"]
        return (
            fixed + self.pick(forms) + "\n}\n",
            (count, start, step, self.condition(scope, scope.spread)),
            (counter, walker),
        )

    def strided_header(self, scope: Scope, trips: int) -> tuple[str, tuple[Value, ...], tuple[Value, ...]]:
        """The threads of a block share out a range, upwards, or downwards until an unsigned index wraps."""
        i = self.name("t")
        limit = self.random.randint(1, trips * min(name.low for name in scope.constants if str(name) == "threads"))
        of = self.integer_type()
        header = f"{of.name} {i} = rank; {i} < {limit}; {i} += threads"
        if not of.is_signed and self.chance(0.5):
            header = f"{of.name} {i} = {limit - 1} - rank; {i} < {limit}; {i} -= threads"
        return f"for ({header}) {{\n@B}}\n", (), (compute(i, of, bounds=(0, limit - 1), spread=Spread.THREAD),)

    def loop(self, scope: Scope) -> Statement | None:
        trips = self.pick((2, 3, 4, 5, 9))
        if scope.trips * trips > MAX_TRIPS:
            return None
        inner = replace(scope.within(self.any_spread()), trips=scope.trips * trips)
        header = self.strided_header if inner.spread == Spread.THREAD and self.chance(0.3) else self.loop_header
        text, operands, counters = header(inner, trips)
        body = self.block(inner.knowing(*counters).allowing(*LOOP_JUMPS))
        return Statement(text.replace("@B", f"@{len(operands)}"), (*operands, body), (*map(str, counters), *LOOP_JUMPS))

    def loop_of_a_few(self, scope: Scope) -> Statement | None:
        """One thread of each block or warp, or a handful, work for the rest."""
        inner = scope.within(Spread.THREAD)
        if not (loop := self.pick((self.loop, self.loop, self.walk_row))(inner)):
            return None
        tests = ("rank == 0", "rank == threads - 1", "rank % 32 == 0", "rank < 3", "gi == 5", "threadIdx.x == 1")
        return Statement(f"if ({self.pick(tests)}) {{\n@0}}\n", (Block.of([loop]),))

    def count(self, scope: Scope) -> Statement:
        """A loop that a few instructions can replace."""
        of = self.pick(("unsigned", "unsigned long long", "unsigned short"))
        loop = self.pick(
            (
                "for (; bits; bits &= bits - 1) sum++;",
                "for (; bits; bits >>= 1) sum++;",
                "for (; bits; bits <<= 1) sum++;",
                "while (bits >>= 1) sum++;",
                "for (unsigned i = 0; i < bits % 50; i++) sum += i;",
                "for (unsigned i = bits % 7; i <= bits % 60; i += 3) sum += i * i + bits;",
            )
        )
        template = f"{{\n{of} bits = @0, sum = @1;\n{loop}\nnote(hash, sum + 0ULL);\n}}\n"
        return Statement(template, (self.value(scope, LONG, self.any_spread(), 1), self.word(scope)))

    def walk_row(self, scope: Scope) -> Statement:
        """Each thread reads along a row of its own, as in a product of a matrix and a vector."""
        array = self.pick([array for array in scope.readable if array.spread == Spread.BLOCK])
        trips = min(array.length, 11)
        count = self.ranged(scope, 0, trips, self.any_spread())
        first = self.fit(self.value(scope, self.integer_type(), Spread.THREAD, 2), 0, array.length - trips)
        element = array.element.replace("@0", "(first + i)")
        return Statement(
            f"{{\nconst auto first = @0;\nfor ({self.integer_type().name} i = 0, n = @1; i < n; i++)\n"
            f"note(hash, ({array.type.promoted.name}){element});\n}}\n",
            (first, count),
        )

    def take_items(self, scope: Scope) -> Statement:
        """Each thread reads several neighbouring items, as of a struct, or items a tile's row apart."""
        array = self.pick([array for array in scope.readable if array.spread == Spread.BLOCK])
        length = self.pick((2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 16, 21))
        scale, step = self.pick(((length, 1), (length, 1), (1, 32)))
        items = [item * step for item in range(length) if self.chance(0.9)] or [0]
        if array.length < 2 * length * step:
            return self.observe(scope)
        axes = [name for name in scope.constants if str(name) in AXES]
        first = self.fit(self.pick(axes), 0, (array.length - length * step) // scale)
        elements = (array.element.replace("@0", f"(first + {item})") for item in items)
        notes = "".join(f"note(hash, ({array.type.promoted.name}){element});\n" for element in elements)
        return Statement(f"{{\nconst auto first = @0 * {scale};\n{notes}}}\n", (first,))

    def store_either_way(self, scope: Scope) -> Statement:
        """Both arms of a branch end by storing to one place, or to all of a thread's own places."""
        array, condition = self.recent(scope.writable), self.condition(scope, self.any_spread())
        inner = scope.within(Spread.THREAD)
        index = self.ranged(scope, 0, array.length - 1, self.any_spread())
        places = [str(i) for i in range(array.length)] if array.length <= 8 and self.chance(0.5) else ["place"]
        arms = ["".join(f"{array.element.replace('@0', place)} = @{n};\n" for place in places) for n in (2, 3)]
        template = f"const auto place = @0;\nif (@1) {{\n@4{arms[0]}}} else {{\n{arms[1]}}}\n"
        operands = index, condition, self.stored(inner, array), self.stored(inner, array), self.block(inner)
        return Statement(f"if ({array.guard or 'true'}) {{\n{template}}}\n", operands)

    def read_chosen(self, scope: Scope) -> Statement:
        """Compares two elements and reads one again, as heaps, merges and searches do. A store may come between."""
        array = self.recent((*scope.readable, *scope.writable))
        places = [self.ranged(scope, 0, array.length - 1, Spread.THREAD) for _ in range(2)]

        def at(index: str) -> str:
            return array.element.replace("@0", index)

        less, seen = f"{at('other')} < {at('best')}", f"note(hash, ({array.type.promoted.name}){at('best')});\n"
        store = f"{at(self.pick(('best', 'other')))} = @3;\n" if array in scope.writable and self.chance(0.3) else ""
        choice = self.pick(
            (
                f"if ({less}) best = other;\n{store}",
                f"if (@2 && {less}) best = other;\n{store}",
                f"if (@2 || {less}) {{\n{seen}}} else {{\n{store}best = other;\n}}\n",
            )
        )
        if array.length <= 40 and self.chance(0.5):
            header = f"for (other = 1; other < {min(array.length, 9)}; other++)"
            choice = f"best = 0;\n#pragma unroll\n{header} {{\n{choice}}}\n"
        elif self.chance(0.5):
            step = f"other = (other + {self.pick(SMALL)}) % {array.length}"
            choice = f"for (int i = 0, n = @4; i < n; i++, {step}) {{\n{choice}}}\n"
        trips = self.ranged(scope, 0, 5, self.any_spread())
        operands = *places, self.condition(scope, Spread.THREAD), self.stored(scope, array), trips
        return Statement(f"if ({array.guard or 'true'}) {{\nint best = @0, other = @1;\n{choice}{seen}}}\n", operands)

    def switch(self, scope: Scope) -> Statement:
        inner = scope.within(self.any_spread()).allowing("break")
        labels = [*(f"case {number}" for number in self.random.sample(range(6), self.pick((2, 3)))), "default"]
        arms = "".join(f"{label}: {{\n@{i}}}{' break;' * self.chance(0.7)}\n" for i, label in enumerate(labels, 1))
        blocks = [self.block(inner) for _ in labels]
        return Statement(f"switch (@0) {{\n{arms}}}\n", (self.ranged(scope, 0, 7, inner.spread), *blocks), ("break",))

    def forward_goto(self, scope: Scope) -> Statement:
        label = self.name("end")
        self.budget += 1
        inner = scope.within(self.any_spread()).allowing(f"goto {label}")
        return Statement(f"{{\n@0@1}}\n{label}:;\n", (self.block(inner), self.block(inner)), (label,))

    def irreducible_loop(self, scope: Scope) -> Statement | None:
        if scope.trips * 3 > MAX_TRIPS:
            return None
        i = self.name("t")
        inner = replace(scope.within(Spread.THREAD), trips=scope.trips * 3)
        counted = inner.knowing(compute(i, INT, bounds=(0, 2), spread=Spread.THREAD))
        conditions = self.condition(inner, self.any_spread()), self.condition(counted, self.any_spread())
        template = (
            f"{{\nint {i} = 0;\nif (@0) goto second{i};\nfirst{i}: {{\n@2}}\nsecond{i}: {{\n@3}}\n"
            f"if (++{i} < 3 && @1) goto first{i};\n}}\n"
        )
        return Statement(template, (*conditions, self.block(counted), self.block(counted)), (i,))

    def point(self, scope: Scope) -> Statement:
        """A pointer into either of two arrays, or to either of two places in one."""
        wholes = (shared.whole for shared in scope.shared)
        plain = [array for array in (*scope.readable, *scope.writable, *wholes) if array.pointer]
        first = self.recent(plain)
        pair = first, self.pick([array for array in plain if array.type == first.type])
        length = max(1, min(array.length for array in pair) // 2)
        starts = [self.ranged(scope, 0, array.length - length, self.any_spread()) for array in pair]
        name = self.name("p")
        target = Array(f"{name}[@0]", first.type, length, Spread.THREAD, pointer=name)
        if all(array in scope.writable for array in pair):
            inner = replace(scope, writable=(*scope.writable, target))
        else:
            # What the pointer may read is not written meanwhile.
            others = tuple(shared for shared in scope.shared if shared.whole not in pair)
            inner = replace(scope, readable=(*scope.readable, target), shared=others)
        template = f"{{\nauto *{name} = @0 ? {pair[0].pointer} + @1 : {pair[1].pointer} + @2;\n@3}}\n"
        return Statement(template, (self.condition(scope, self.any_spread()), *starts, self.block(inner)), (name,))

    def copy_struct(self, scope: Scope) -> Statement | None:
        if not self.copies:
            return None
        source, target, field = self.pick(self.copies)
        indices = [self.ranged(scope, 0, array.length - 1, self.any_spread(), 2) for array in (source, target)]
        change = f"{field.element} = @2;\n" if self.chance(0.6) else ""
        template = f"if ({target.guard or 'true'}) {{\nauto r = {source.element};\n{change}"
        return Statement(
            f"{template}{target.element.replace('@0', '@1')} = r;\n}}\n", (*indices, self.stored(scope, field))
        )

    def atomic(self, scope: Scope) -> Statement:
        counters, row = self.recent(scope.counters), self.random.randrange(len(ATOMICS))
        column = self.ranged(scope, 0, COUNTERS_IN_A_ROW - 1, self.any_spread(), self.pick((1, 2)))
        # The check holds only if it sees every update of a counter.
        function = self.updates.setdefault(row, self.pick(("update", "update_and_check")))
        call = f"{function}<{ATOMICS[row]}>"
        return Statement(f"{call}({counters}, {row * COUNTERS_IN_A_ROW} + @0, @1);\n", (column, self.word(scope)))

    def barrier(self, scope: Scope) -> Statement | None:
        if scope.spread > Spread.BLOCK:
            return None
        if self.chance(0.6):
            return Statement("__syncthreads();\n")
        call = self.pick(("__syncthreads_count(@0)", "!!__syncthreads_and(@0)", "!!__syncthreads_or(@0)"))
        return self.let(scope, compute("", INT, bounds=(0, 1024)), call, self.condition(scope, Spread.THREAD))

    def write_shared(self, scope: Scope) -> Statement | None:
        if not (arrays := [shared for shared in scope.shared if shared.spread >= scope.spread]):
            return None
        shared = self.pick(arrays)
        inner = replace(scope, shared=tuple(other for other in scope.shared if other != shared), jumps=())
        if shared.own:
            inner = replace(inner, writable=(*scope.writable, shared.own))
            index = self.ranged(inner, 0, shared.own.length - 1, Spread.THREAD)
            store = f"if ({shared.own.guard or 'true'}) {shared.own.element} = @1;\n"
            first = Statement(store, (index, self.stored(inner, shared.own)))
        else:
            inner = replace(inner, counters=(*scope.counters, "tallies"))
            first = self.atomic(replace(inner, counters=("tallies",)))
        writes = first, self.block(inner)
        read = Statement("note(hash, @0);\n", (self.load(scope, shared.whole, Spread.THREAD, 1),))
        return Statement(f"{shared.barrier};\n@0@1{shared.barrier};\n@2", (*writes, read))

    def step_shared(self, scope: Scope) -> Statement | None:
        """Each step makes a thread's element anew from its own and from others', as a solver does."""
        arrays = [(shared, shared.own) for shared in scope.shared if shared.own and shared.spread >= scope.spread]
        if not arrays or scope.trips * 4 > MAX_TRIPS:
            return None
        shared, own = self.pick(arrays)
        mine, guard = own.element.replace("@0", "0"), own.guard or "true"
        length, k = shared.whole.length, self.pick(SMALL[:8])
        place = self.pick((*2 * [f"{length - 1} - rank"], f"rank + {k}", f"rank - {k}", f"rank ^ {k}", f"rank * {k}"))
        template = (
            f"for (int i = 0, n = @0; i < n; i++) {{\nunsigned next = hash;\nif ({guard}) note(next, +{mine});\n"
            f"if ((unsigned)({place}) < {length}u) note(next, +{shared.whole.element.replace('@0', place)});\n"
            f"{shared.barrier};\nif ({guard}) {mine} = next % 101;\n{shared.barrier};\nhash += next;\n}}\n"
        )
        return Statement(template, (self.ranged(scope, 2, 4, Spread.BLOCK),))

    def warp_operation(self, scope: Scope) -> Statement | None:
        if scope.spread > Spread.WARP:
            return None
        if self.chance(0.3):
            call = self.pick(("__ballot_sync", "!!__any_sync", "!!__all_sync"))
            vote = self.condition(scope, Spread.THREAD)
            return self.let(scope, compute("", UNSIGNED, spread=Spread.WARP), f"{call}(~0u, @0)", vote)
        value = self.anything(scope, 1)
        source = literal(self.pick(SMALL[:16])) if self.chance(0.5) else self.ranged(scope, 0, 31, self.any_spread())
        call = "shuffle_if_there(@0, @1)"
        if self.all_lanes_answer:
            mode, width = self.pick(("", "_up", "_down", "_xor")), self.pick((32, 32, 32, 16, 8, 2))
            call = f"__shfl{mode}_sync(~0u, @0, @1, {width})"
        return self.let(scope, compute("", value.type, spread=Spread.THREAD), call, value, source)

    def partial_warp_operation(self, scope: Scope) -> Statement | None:
        if scope.spread > Spread.WARP:
            return None
        mask = self.name("m")
        calls = (
            *(f"__shfl_sync({mask}, @0, __ffs({mask}) - 1)", f"__shfl_sync({mask}, @0, 31 - __clz({mask}))"),
            *(f"__ballot_sync({mask}, @0 & 1)", f"__match_any_sync({mask}, @0 & 3)"),
            *(f"__reduce_add_sync({mask}, @0)", f"__reduce_max_sync({mask}, @0)"),
        )
        result = compute("", UNSIGNED, spread=Spread.THREAD)
        inner = self.let(scope.within(Spread.THREAD), result, self.pick(calls), self.word(scope))
        template = f"{{\nconst bool in{mask} = @0;\nconst unsigned {mask} = __ballot_sync(~0u, in{mask});\n"
        return Statement(f"{template}if (in{mask}) {{\n@1}}\n}}\n", (self.condition(scope, Spread.THREAD), inner))
