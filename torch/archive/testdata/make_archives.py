"""Makes the archives in this folder. Run it with a Python that has PyTorch.

The tests damage copies of these, and write old versions' code, by themselves.
"""

import enum
import io
import warnings
import zipfile
from pathlib import Path
from typing import Any, Final, NamedTuple, Optional, Union

import torch
from torch import Tensor, nn

FOLDER = Path(__file__).parent


class Color(enum.Enum):
    RED = 1
    GREEN = 2


class Point(NamedTuple):
    x: int
    y: float


@torch.jit.script
class Tally:
    def __init__(self, start: int) -> None:
        self.count = start

    def __enter__(self) -> int:
        self.count += 1
        return self.count

    def __exit__(self, kind: Any, value: Any, traceback: Any) -> None:
        self.count *= 10

    @property
    def double(self) -> int:
        return 2 * self.count


@torch.jit.interface
class Step(nn.Module):
    def forward(self, n: int) -> int:
        pass


class Add(nn.Module):
    def __init__(self, amount: int) -> None:
        super().__init__()
        self.amount = amount

    def forward(self, n: int) -> int:
        return n + self.amount


class Restored(nn.Module):
    """Its attributes come back through `__setstate__`."""

    def __init__(self) -> None:
        super().__init__()
        self.total = 5

    @torch.jit.export
    def __getstate__(self) -> tuple[int, bool]:
        return self.total, self.training

    @torch.jit.export
    def __setstate__(self, state: tuple[int, bool]) -> None:
        self.total = state[0] + 100
        self.training = state[1]

    def forward(self) -> int:
        return self.total


def square(n: int) -> int:
    return n * n


class Language(nn.Module):
    """Uses much of the language and no tensors, so that it runs without a backend."""

    limit: Final[int] = 3
    shape: Final[tuple[int, int]] = (2, 5)
    step: Step
    point: Point
    missing: Optional[int]
    either: Union[int, str]
    table: dict[str, list[float]]
    empty: list[str]

    def __init__(self) -> None:
        super().__init__()
        self.chain = nn.ModuleList([Add(1), Add(10)])
        self.named = nn.ModuleDict({"a b": Add(100), "last": Add(1000)})
        self.step = Add(7)
        self.restored = Restored()
        self.calls = 0
        self.color = Color.GREEN
        self.point = Point(1, 2.5)
        self.tally = Tally(4)
        self.missing = None
        self.either = "é"
        self.table = {"a": [0.5, -1e300]}
        self.empty = []
        self.numbers = [1, -300, 70000, 2**40]
        self.flags = [True, False]
        self.root = 1 + 2j
        self.place = torch.device("cpu")

    def forward(self, n: int, scale: int = 2) -> int:
        self.calls += 1
        for module in self.chain:
            n = module(n)
        for module in self.named.values():
            n = module(n)
        return self.step.forward(n) * scale

    @torch.jit.export
    def count(self) -> int:
        return self.calls

    @torch.jit.export
    def loops(self, xs: list[int]) -> list[int]:
        found: list[int] = []
        for i, x in enumerate(xs):
            if x < 0:
                continue
            if len(found) == self.limit:
                break
            found.append(i * x // 2)
        while len(found) < self.shape[1]:
            found += [min(xs) % 4]
        return found[::-1]

    @torch.jit.export
    def refine(self, n: Optional[int] = None) -> str:
        if n is None:
            raise ValueError("no number")
        either = self.either
        if isinstance(either, int):
            return str(either + n)
        return "{}ü{}".format(either.upper(), n / 2)

    @torch.jit.export
    def records(self, color: Color) -> tuple[Point, str, int, bool]:
        point = Point(self.point.x + color.value, self.point.y)
        return point, color.name, self.point[0], color == Color.RED

    @torch.jit.export
    def green(self) -> tuple[Point, str, int, bool]:
        return self.records(self.color)

    @torch.jit.export
    def managed(self) -> tuple[int, int]:
        tally = Tally(1)
        with tally as inside:
            seen = inside
        return seen, tally.double

    @torch.jit.export
    def forked(self, n: int) -> int:
        first = torch.jit.fork(square, n)
        second = torch.jit.fork(self.chain[1], n)
        return torch.jit.wait(first) + torch.jit.wait(second)

    @torch.jit.export
    def chosen(self, name: str, n: int) -> int:
        step: Step = self.named[name]
        return step.forward(n)

    @torch.jit.export
    def extremes(self) -> tuple[float, float, int, complex]:
        return float("inf"), -1e-320, -9223372036854775807 - 1, self.root * 2j


class Weights(nn.Module):
    """Has tensors that share a storage, and views of every kind."""

    def __init__(self) -> None:
        super().__init__()
        self.linear = nn.Linear(3, 2)
        whole = torch.arange(12, dtype=torch.int16).reshape(3, 4)
        self.register_buffer("whole", whole)
        self.register_buffer("view", whole.t()[1:, ::2])
        self.register_buffer("nothing", torch.zeros(0, 3))
        self.several = [torch.tensor(True), torch.ones(1, dtype=torch.float64).expand(5)]
        self.coarse = torch.quantize_per_tensor(torch.ones(2), 0.5, 3, torch.quint8)
        self.channels = torch.quantize_per_channel(
            torch.ones(2, 1), torch.tensor([0.5, 0.25]), torch.tensor([0, 1]), 0, torch.qint8
        )

    def forward(self, x: Tensor) -> Tensor:
        with torch.no_grad():
            x = x.to(x.device, x.dtype)
        return torch.relu(self.linear(x))[:, 0] / x.size(0)


class Shift(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.conv = nn.Conv1d(1, 1, 2)

    def forward(self, x: Tensor) -> Tensor:
        return self.conv(x).view(x.size(0), -1) + torch.tensor([1.0, 2.0])


@torch.library.custom_op("demo::twice", mutates_args=())
def twice(x: Tensor) -> Tensor:
    return 2 * x


class Custom(nn.Module):
    def forward(self, x: Tensor) -> Tensor:
        return torch.ops.demo.twice(x).relu()


def save(name: str, module: torch.jit.ScriptModule) -> None:
    """Leaves out the debug records, which hold this machine's paths."""
    whole = io.BytesIO()
    torch.jit.save(module, whole)
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(FOLDER / name, "w") as target:
        for record in source.infolist():
            if not record.filename.endswith((".debug_pkl", "serialization_id")):
                entry = zipfile.ZipInfo(record.filename)
                target.writestr(entry, source.read(record), record.compress_type)


def main() -> None:
    warnings.simplefilter("ignore")
    torch.manual_seed(0)
    save("language.pt", torch.jit.script(Language()))
    save("weights.pt", torch.jit.script(Weights()))
    save("traced.pt", torch.jit.trace(Shift(), torch.ones(1, 1, 3)))
    save("custom.pt", torch.jit.script(Custom()))
    state = {"weight": torch.ones(2)}
    torch.save(state, FOLDER / "checkpoint.pt")
    torch.save(state, FOLDER / "old_checkpoint.pt", _use_new_zipfile_serialization=False)


if __name__ == "__main__":
    main()
