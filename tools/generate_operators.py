#!/usr/bin/env python3
"""Writes the operator tables in types/schema from the PyTorch that this Python imports."""

from __future__ import annotations

import argparse
import re
from pathlib import Path

import torch

HEADER = """\
// {what}
// Written by tools/generate_operators.py from PyTorch {version}; don't edit. PyTorch is
// copyright its contributors, under the BSD 3-Clause licence: https://github.com/pytorch/pytorch
"""


def all_schemas() -> list[torch.FunctionSchema]:
    """Sorted by name, with each name's overloads in the order in which TorchScript tries them."""
    names = sorted({schema.name for schema in torch._C._jit_get_all_schemas()})
    return [schema for name in names for schema in torch._C._jit_get_schemas_for_operator(name)]


def signature(schema: torch.FunctionSchema) -> str:
    """PyTorch prints alias sets such as `a|b` in an order that varies from run to run."""
    return re.sub(r"\w+(?:\|\w+)+", lambda sets: "|".join(sorted(sets[0].split("|"))), str(schema))


def full_name(schema: torch.FunctionSchema) -> str:
    return f"{schema.name}.{schema.overload_name}".removesuffix(".")


def is_random(schema: torch.FunctionSchema) -> bool:
    _, _, tags = torch._C._get_operation_overload(schema.name, schema.overload_name)
    return torch.Tag.nondeterministic_seeded in tags


def write_table(path: Path, what: str, lines: list[str]) -> None:
    """The file is one C++ string literal, with a newline before and after each line."""
    header = HEADER.format(what=what, version=torch.__version__.partition("+")[0])
    body = "\n".join(lines)
    path.write_text(f'{header}R"table(\n{body}\n)table"\n', encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    default = Path(__file__).resolve().parent.parent / "types" / "schema"
    parser.add_argument("--output", type=Path, default=default, help="the folder to write to")
    output = parser.parse_args().output
    schemas = all_schemas()
    write_table(
        output / "operators.inc",
        "The signature of each operator that `import torch` registers, sorted by name.",
        [signature(schema) for schema in schemas],
    )
    write_table(
        output / "nondeterministic.inc",
        "The operators that draw random numbers.",
        [full_name(s) for s in schemas if is_random(s)],
    )


if __name__ == "__main__":
    main()
