"""Makes the archives in lib/, and saved.txt, which holds what PyTorch gives for each call.

Run it with a Python that has PyTorch.
"""

import cmath
import io
import linecache
import math
import warnings
import zipfile
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

FOLDER = Path(__file__).parent


class Numbers(nn.Module):
    @torch.jit.export
    def divide(self, a: float, b: float) -> tuple[float, float, float]:
        return a / b, a // b, a % b

    @torch.jit.export
    def mixed(self, a: int, b: float) -> tuple[float, float, float, float]:
        return max(a, b), a / 0, b**a, b

    @torch.jit.export
    def wrap(self, n: int) -> tuple[int, int, int, int]:
        return n * 6364136223846793005 + 1, n << 3, n + n, -n - n

    @torch.jit.export
    def outside(self, a: float) -> tuple[float, float, float]:
        return math.sqrt(a), math.log(a + 1), math.exp(-1000 * a)

    @torch.jit.export
    def total(self, items: list[float]) -> float:
        return sum(items)

    @torch.jit.export
    def is_int(self, value: Any) -> bool:
        return isinstance(value, int)

    @torch.jit.export
    def scalars(self, x: Tensor, y: Tensor) -> tuple[float, float]:
        return float(x.item() // y.item()), float(x.item() / (y.item() - y.item()))

    @torch.jit.export
    def empty(self, ints: list[int], bools: list[bool]) -> tuple[Tensor, Tensor]:
        return torch.tensor(ints), torch.tensor(bools)


class Edges(nn.Module):
    @torch.jit.export
    def of_item(self, x: Tensor) -> list[float]:
        n = x.item()
        return [float(math.sqrt(n)), float(-n), float(abs(n)), float(math.floor(n)), float(round(n))]

    @torch.jit.export
    def same_items(self, x: Tensor, y: Tensor) -> bool:
        return x.item() == y.item()

    @torch.jit.export
    def huge(self, a: int, b: int) -> tuple[int, int, int, int, complex]:
        return math.floor(a), math.ceil(b), a % b, sum([a, b]), complex(a, 1)

    @torch.jit.export
    def steps(self, start: int, stop: int, step: int) -> list[int]:
        return [i for i in range(start, stop, step)]  # noqa: C416

    @torch.jit.export
    def polar(self, a: float, b: float) -> tuple[complex, float]:
        return cmath.rect(a, b), cmath.phase(a)

    @torch.jit.export
    def mixed(self, a: float, z: complex) -> list[complex]:
        return [a + z, a - z, z * a, complex(1.0, 2.0) / z, cmath.exp(z)]

    @torch.jit.export
    def tangent(self, z: complex) -> complex:
        return cmath.tan(z)

    @torch.jit.export
    def search(self, items: list[float], a: float) -> tuple[bool, int, bool, list[float]]:
        return a in items, items.count(a), items == items.copy(), max(items, [0.5])

    @torch.jit.export
    def ordered(self, items: list[float]) -> list[float]:
        return sorted(items)

    @torch.jit.export
    def taken(
        self, n: int, rows: list[list[float]], table: dict[float, tuple[int, float]], last: list[float] | None
    ) -> tuple[int, list[list[float]], dict[float, tuple[int, float]], list[float] | None]:
        return n, rows, table, last

    def grow(self, items: list[float]) -> None:
        items.append(0.5)

    @torch.jit.export
    def grown(self, items: list[float]) -> list[float]:
        self.grow(items)
        return items

    @torch.jit.export
    def percent(self, a: float, name: str) -> tuple[str, bool]:
        return "%f %e %d" % (a, a, a), name.isidentifier()  # noqa: UP031


class Text(nn.Module):
    @torch.jit.export
    def formats(self, n: int, a: float) -> list[str]:
        return ["%s" % (n,), "%d %f%%" % (n, a), f'{{"n": {n}}}', f"{a} {[a, 2.0]} {(n,)}", str(a)]  # noqa: UP031

    @torch.jit.export
    def measure(self, s: str) -> tuple[int, int, bool, str, str, list[str]]:
        return len(s), s.find("b"), "b" in s, s.upper(), s[len(s) - 1], s.split("b")


class AddOne(nn.Module):
    def forward(self, n: int) -> int:
        return n + 1


def shift(module: nn.Module, inputs: tuple[int]) -> tuple[int]:
    return (inputs[0] + 1,)


def double(module: nn.Module, inputs: tuple[int]) -> int:
    return inputs[0] * 2


def watch(module: nn.Module, inputs: tuple[int], output: str) -> None:
    pass


def show(module: nn.Module, inputs: tuple[int], output: int) -> str:
    return f"{inputs[0]}:{output}"


class Hooked(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.named = nn.ModuleDict({"lambda": AddOne(), "class_": AddOne(), "yield": AddOne()})
        self.drop = nn.Dropout(1.0)
        self.register_forward_pre_hook(shift)
        self.register_forward_pre_hook(double)
        self.register_forward_hook(show)
        self.register_forward_hook(watch)

    def forward(self, n: int) -> int:
        for module in self.named.values():
            n = module(n)
        return n * 10

    @torch.jit.export
    def dropped(self, x: Tensor) -> Tensor:
        return self.drop(x)


class Modes(nn.Module):
    def forward(self, x: Tensor) -> Tensor:
        with torch.autocast("cpu", enabled=False):
            x = x @ x
        with torch.cuda.amp.autocast(), torch.autograd.profiler.record_function("square"):
            x = x @ x
        return x

    @torch.jit.export
    def cast(self, x: Tensor) -> Tensor:
        with torch.cpu.amp.autocast():
            x = x @ x
        return x


class Quantized(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Embedding(3, 2)
        self.words.qconfig = torch.ao.quantization.float_qparams_weight_only_qconfig
        self.lstm = nn.LSTM(2, 2)
        self.gru = nn.GRU(2, 2)

    def forward(self, words: Tensor) -> list[int]:
        x = self.gru(self.lstm(self.words(words).unsqueeze(1))[0])[0]
        rounded: list[int] = (x.flatten() * 20).round().long().tolist()
        return rounded


class Counter(nn.Module):
    """Changes its buffer in place, through a view of it."""

    def __init__(self) -> None:
        super().__init__()
        self.step = nn.Parameter(torch.ones(1), requires_grad=False)
        self.register_buffer("whole", torch.zeros(2))
        self.register_buffer("part", self.whole[1:])

    def forward(self) -> Tensor:
        self.part.add_(self.step)
        return self.whole.clone()


class Traced(nn.Module):
    """Its tensor is no buffer, so tracing makes a constant of it."""

    def __init__(self) -> None:
        super().__init__()
        self.total = torch.zeros(1)

    def forward(self, x: Tensor) -> Tensor:
        return self.total.add_(x).clone()


def from_source(name: str, source: str) -> nn.Module:
    """Scripts the class `Net` from a file whose name says nothing of this machine."""
    scope: dict[str, Any] = {"__name__": "__main__", "nn": nn, "Tensor": Tensor}
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    exec(compile(source, name, "exec"), scope)
    return scope["Net"]()


def long_chain() -> nn.Module:
    arms = "".join(f"        if n == {i}:\n            return {i * i}\n" for i in range(150))
    header = "class Net(nn.Module):\n    def forward(self, n: int) -> int:\n"
    return from_source("chain.py", f"{header}{arms}        return -1\n")


FAILING = """class Net(nn.Module):
    def forward(self, x: Tensor) -> Tensor:
        flat = x.flatten()
        return flat.view(7)  # too few
"""

CALLS = {
    "numbers": [
        "m.divide(2.5, 0.1), m.divide(-1.0, 0.0), m.divide(-1e-20, 3.0)",
        "m.mixed(3, 2)",
        "m.wrap(2**62 + 5)",
        "m.outside(-1.0)",
        "m.total([0.1] * 10)",
        "m.is_int(True), m.is_int(1)",
        "m.scalars(torch.tensor(2.5, dtype=torch.float64), torch.tensor(0.1, dtype=torch.float64))",
        "m.scalars(torch.tensor(7), torch.tensor(2))",
        "m.empty([], [])",
    ],
    "edges": [
        "m.of_item(torch.tensor(2.1, dtype=torch.float64)), m.of_item(torch.tensor(2**32 + 7))",
        "m.same_items(torch.tensor(2**53 + 1), torch.tensor(2.0**53))",
        "m.huge(2**53 + 1, 2**63 - 1024), m.huge(-7, 3)",
        "m.steps(2**63 - 3, 2**63 - 1, 1), m.steps(5, -5, -4)",
        "m.polar(math.nan, 0.0), m.polar(0.0, math.nan), m.polar(-2.0, 1.0)",
        "m.mixed(2.0, -2.5 + 0.1j), m.mixed(-1.0, 1 + 0j)",
        "m.search([math.nan, 1.0], math.nan), m.search([1.0, 1.0], 1.0)",
        "m.ordered([3, 1.5, True])",
        "m.taken(True, [[1.5], [2]], {1: (True, 2)}, [3]), m.taken(1, [], {}, None)",
        "m.grown([1.0]), m.grown([1])",
        "(lambda xs: (m.grown(xs), xs))([1.0])",
        "m.percent(1234.5678, 'a_1'), m.percent(-1e-50, 'a1')",
    ],
    "text": ["m.formats(3, 0.1)", "m.formats(-1, 4.0)", "m.measure('é€b😀c')", "m.measure('abc')"],
    "hooked": [
        "m(1), m.forward(1)",
        "m.dropped(torch.ones(1)), m.eval().dropped(torch.ones(1)), m.train().drop.training",
    ],
    "modes": ["float(m(torch.ones(2, 2) / 3).sum())"],
    "int8": ["m(torch.tensor([2, 0, 1]))"],
    "float16": ["m(torch.tensor([2, 0, 1]))"],
    "counter": ["m(), m(), load()()"],
    "traced": ["m(torch.ones(1)), m(torch.ones(1))", "load()(torch.ones(1))"],
    "chain": ["m(0), m(149), m(150)"],
}


# Calls for which Wick raises, because it can't be sure of TorchScript's value.
REFUSED = {
    "edges": {
        "m.steps(-(2**63), 1, 2**62)": "OverflowError",
        "m.huge(2**63 - 1, 1)": "OverflowError",
        "m.huge(1, 2**53 + 1)": "OverflowError",
        "m.tangent(1 + 2j)": "NotImplementedError",
        "m.ordered([1.0, math.nan])": "ValueError",
        "m.percent(1e10, '')": "OverflowError",
    },
    "traced": {"m(torch.ones(1)), load()(torch.ones(1))": "NotImplementedError"},
}


def save(name: str, module: torch.jit.ScriptModule, keeps_debug: bool = False) -> None:
    """The debug records hold the paths of source files."""
    whole = io.BytesIO()
    torch.jit.save(module, whole, _extra_files={"notes.txt": "counts"} if name == "counter" else None)
    left_out = ("serialization_id",) if keeps_debug else ("serialization_id", ".debug_pkl")
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(FOLDER / "lib" / f"{name}.pt", "w") as target:
        for record in source.infolist():
            if not record.filename.endswith(left_out):
                target.writestr(zipfile.ZipInfo(record.filename), source.read(record), record.compress_type)


def case(name: str, calls: list[str]) -> str:
    path = f"{name}.pt"
    text = f'### {name}\ndef load():\n    return torch.jit.load("{path}")\n\nm = load()\n#: tag tensors\n'
    for call in calls:
        scope = {"math": math, "torch": torch, "load": lambda: torch.jit.load(FOLDER / "lib" / path)}
        text += f"#: call {call}\n#:   gives {eval(call, scope | {'m': scope['load']()})!r}\n"
    for call, exception in REFUSED.get(name, {}).items():
        text += f"#: call {call}\n#:   raises {exception}\n"
    return text


def main() -> None:
    warnings.simplefilter("ignore")
    torch.manual_seed(0)
    (FOLDER / "lib").mkdir(exist_ok=True)
    for module in Numbers(), Edges(), Text(), Hooked(), Modes(), Counter():
        save(type(module).__name__.lower(), torch.jit.script(module))
    for name, dtype in ("int8", torch.qint8), ("float16", torch.float16):
        save(name, torch.jit.script(torch.ao.quantization.quantize_dynamic(Quantized(), {nn.LSTM, nn.GRU}, dtype)))
    save("traced", torch.jit.trace(Traced(), torch.zeros(1), check_trace=False))
    save("chain", torch.jit.script(long_chain()))
    save("failing", torch.jit.script(from_source("net.py", FAILING)), keeps_debug=True)
    (FOLDER / "saved.txt").write_text("\n".join(case(name, calls) for name, calls in CALLS.items()))


if __name__ == "__main__":
    main()
