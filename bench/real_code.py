"""Gathers TorchScript that was not written for a benchmark, from the installed PyTorch.

It takes every top-level function that PyTorch's compiler accepts as text, from the modules that are
written to be scripted: PyTorch's shape functions, and torchvision's models, operators and
transforms. Wick has no say in the choice. The text is printed afresh from its syntax tree, with two
changes. F-strings become calls of `format`, as `torch.jit.script` makes them, since the compiler
can't parse one. Each function's name gets a suffix, so that modules and copies can share a file.
"""

import argparse
import ast
import importlib.util
import math
from collections.abc import Sequence
from pathlib import Path

SOURCES = (
    ("torch", "jit/_shape_functions.py"),
    ("torchvision", "models/**/*.py"),
    ("torchvision", "ops/**/*.py"),
    ("torchvision", "transforms/**/*.py"),
)
# Stands at the end of each name for the number of its copy.
COPY_MARK = "_WICK_COPY"

Functions = Sequence[ast.FunctionDef]


class FormatCalls(ast.NodeTransformer):
    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        pattern = "".join(
            str(part.value) if isinstance(part, ast.Constant) else "{}" for part in node.values
        )
        fields = [self.visit(p.value) for p in node.values if isinstance(p, ast.FormattedValue)]
        return ast.Call(ast.Attribute(ast.Constant(pattern), "format", ast.Load()), fields, [])


def source_files() -> list[Path]:
    files = []
    for package, pattern in SOURCES:
        spec = importlib.util.find_spec(package)
        if spec is None or spec.origin is None:
            raise SystemExit(f"error: please install {package}")
        files += sorted(Path(spec.origin).parent.glob(pattern))
    return files


def called_names(function: ast.FunctionDef) -> list[ast.Name]:
    calls = (node for node in ast.walk(function) if isinstance(node, ast.Call))
    return [call.func for call in calls if isinstance(call.func, ast.Name)]


def compiles(functions: Functions) -> bool:
    # The compiler looks up free names in its caller's frame, which must have only these.
    names = {name: importlib.import_module(name) for name in ("math", "torch")}
    text = "".join(ast.unparse(function) + "\n" for function in functions)
    try:
        eval(f"torch.jit.CompilationUnit({text!r})", names)
    except Exception:  # It raises several classes, which share no other base.
        return False
    return True


def accepted_functions(path: Path) -> Functions:
    """The functions of a file that PyTorch compiles, each after those that it calls."""
    functions = {
        statement.name: FormatCalls().visit(statement)
        for statement in ast.parse(path.read_text()).body
        if isinstance(statement, ast.FunctionDef) and not statement.decorator_list
    }
    accepted: list[ast.FunctionDef] = []
    # A function with all that it needs, or nothing if it is refused.
    groups: dict[str, Functions] = {}

    def group_of(name: str) -> Functions:
        if name not in groups:
            groups[name] = []  # TorchScript has no recursion.
            function = functions[name]
            parts = [group_of(n.id) for n in called_names(function) if n.id in functions]
            group = [*dict.fromkeys(needed for part in parts for needed in part), function]
            if all(parts) and compiles(group):
                groups[name] = group
                accepted.append(function)
        return groups[name]

    for name in functions:
        group_of(name)
    return accepted


def text_of(modules: Sequence[Functions]) -> str:
    """Renames the functions in place, and prints them."""
    parts = []
    for index, functions in enumerate(modules):
        renamed = {function.name: f"{function.name}_{index}{COPY_MARK}" for function in functions}
        for function in functions:
            function.name = renamed[function.name]
            for callee in called_names(function):
                callee.id = renamed.get(callee.id, callee.id)
            parts.append(ast.unparse(function) + "\n\n")
    return "".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("once", type=Path, help="the file to write with one copy")
    parser.add_argument("repeated", type=Path, help="the file to fill with copies")
    parser.add_argument("lines", type=int, help="the least length of that file")
    args = parser.parse_args()
    modules = [functions for path in source_files() if (functions := accepted_functions(path))]
    text = text_of(modules)
    args.once.write_text(text.replace(COPY_MARK, ""))
    copies = range(math.ceil(args.lines / text.count("\n")))
    args.repeated.write_text("".join(text.replace(COPY_MARK, f"_{n}") for n in copies))


if __name__ == "__main__":
    main()
