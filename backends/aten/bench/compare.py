"""Times Wick on ATen beside `torch.jit.load` and TorchScript's interpreter.

Run it with a Python that has PyTorch and torchvision. The two sides take turns, on one thread and
with gradients off. Each figure is the least CPU time of all the rounds.
"""

import argparse
import math
import os
import subprocess
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
import torchvision

ROOT = Path(__file__).resolve().parents[3]
# TorchScript profiles a function's first calls and then optimises it.
WARM_UP = 3

TINY_OPERATIONS = """
def forward(self, x: Tensor, n: int) -> Tensor:
    total = torch.zeros(4)
    for i in range(n):
        x = torch.tanh(x * 0.5 + total)
        total += x[i % x.size(0)]
    return total

def without_numbers(self, x: Tensor, n: int) -> Tensor:
    total = torch.zeros(4)
    half = torch.full([4], 0.5)
    for i in range(n):
        x = torch.tanh(x * half + total)
        total += x[i % x.size(0)]
    return total
"""


def tiny_module() -> torch.jit.ScriptModule:
    module = torch.jit.script(torch.nn.Module())
    module.define(TINY_OPERATIONS)
    return module


def build_timer() -> Path:
    bazel = [str(ROOT / "tools/bazel"), "build", "-c", "opt", "//backends/aten:timer"]
    subprocess.run(bazel, cwd=ROOT, check=True)
    return ROOT / "bazel-bin/backends/aten/timer"


def timed(action: Callable[[], Any]) -> tuple[float, Any]:
    start = time.process_time()
    result = action()
    return time.process_time() - start, result


def report(name: str, rounds: list[tuple[float, float]]) -> None:
    ours, theirs = (min(times) * 1000 for times in zip(*rounds[WARM_UP:], strict=True))
    print(f"| {name} | {ours:.2f} ms | {theirs:.2f} ms | {ours / theirs:.2f} |", flush=True)


def compare(timer: Path, name: str, path: Path, call: str, rounds: int) -> None:
    expression = f"float({call}.abs().sum())"
    code = compile(expression, name, "eval")
    method = call.partition("(")[0]
    scope = {"torch": torch, method: getattr(torch.jit.load(path), method)}
    one_thread = {**os.environ, "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
    pipe = subprocess.PIPE
    command = [str(timer), str(path), expression]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=one_thread) as wick:

        def ask(request: str) -> list[float]:
            assert wick.stdin and wick.stdout
            print(request, file=wick.stdin, flush=True)
            return [float(word) for word in wick.stdout.readline().split()]

        loads, calls = [], []
        for _ in range(WARM_UP + rounds):
            loads.append((ask("load")[0], timed(lambda: torch.jit.load(path))[0]))
        for _ in range(WARM_UP + rounds):
            ours, our_result = ask("call")
            theirs, their_result = timed(lambda: eval(code, scope))
            if not math.isclose(our_result, their_result, rel_tol=1e-4):
                raise SystemExit(f"{name}: Wick gave {our_result}, not {their_result}")
            calls.append((ours, theirs))
    report(f"{name}: load", loads)
    report(f"{name}: call", calls)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--timer", type=Path, help="an optimised //backends/aten:timer")
    arguments = parser.parse_args()
    timer = arguments.timer or build_timer()

    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    torch.manual_seed(0)
    resnet = torch.jit.script(torchvision.models.resnet18().eval())
    tiny = tiny_module()
    workloads = [
        ("resnet18", resnet, "forward(torch.ones(1, 3, 224, 224))"),
        ("tiny operations", tiny, "forward(torch.ones(4), 10000)"),
        ("the same on tensors only", tiny, "without_numbers(torch.ones(4), 10000)"),
    ]
    print("| | Wick | TorchScript | Ratio |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        for name, module, call in workloads:
            path = Path(folder) / "model.pt"
            module.save(str(path))
            compare(timer, name, path, call, arguments.rounds)


if __name__ == "__main__":
    main()
