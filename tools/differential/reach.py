#!/usr/bin/env python3
"""Fails if the generator never produces some kind of syntax node, or some opcode."""

from __future__ import annotations

import argparse
import ast
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import reference_python
import running
import scripts
from reference_python import ROOT

EXEMPT = {
    "ExprKind::Error": "it stands for a syntax error",
    "StmtKind::Error": "it stands for a syntax error",
    "ExprKind::Await": "Wick refuses it by name",
    "TypeParamKind::TypeVarTuple": "Wick refuses it by name",
    "Opcode::Leave": "only the VM writes it, under a call from C++",
    "Opcode::VerifyType": "only `run --verify-types` writes it",
    "Opcode::CallOperator": "it calls an operator of a host or on tensors",
    "Opcode::CallScalarOperator": "it calls an operator of a host or on tensors",
}

LITERALS = {
    int: "Int", float: "Float", complex: "Imaginary", str: "String", bytes: "Bytes", bool: "Bool",
    type(None): "None", type(...): "Ellipsis",
}  # fmt: skip
COMPREHENSIONS = {
    ast.ListComp: "List", ast.SetComp: "Set", ast.DictComp: "Dict", ast.GeneratorExp: "Generator",
}  # fmt: skip
ENUMS = {
    "expr": "ExprKind", "stmt": "StmtKind", "pattern": "PatternKind", "unaryop": "UnaryOperator",
    "boolop": "BoolOperator", "cmpop": "CompareOperator", "operator": "BinaryOperator",
    "type_param": "TypeParamKind",
}  # fmt: skip
PARAMETERS = {
    "posonlyargs": "PositionalOnly", "args": "Normal", "vararg": "VarArgs",
    "kwonlyargs": "KeywordOnly", "kwarg": "KwArgs",
}  # fmt: skip
CONVERSIONS = {-1: "None", ord("s"): "Str", ord("r"): "Repr", ord("a"): "Ascii"}


def all_kinds() -> set[str]:
    """Each member of each enum of the syntax tree, and each opcode."""
    header = (ROOT / "frontend/syntax/ast.h").read_text(encoding="utf-8")
    kinds = {
        f"{enum}::{member}"
        for enum, members in re.findall(r"enum class (\w+)[^{]*\{([^}]*)\}", header)
        for member in re.findall(r"\w+", re.sub(r"//.*", "", members))
    }
    table = (ROOT / "runtime/bytecode/opcodes.def").read_text(encoding="utf-8")
    forms = re.findall(r"WICK_OPCODE\(name##(\w+)", table)
    for macro, name in re.findall(r"(?m)^WICK_(\w+)\((\w+)", table):
        kinds |= {f"Opcode::{name}{form}" for form in ["", *forms * (macro == "LOAD")]}
    return kinds


def kinds_of(node: ast.AST) -> Iterator[str]:
    """What Wick calls a node of Python's tree, which its own mirrors."""
    if isinstance(node, ast.Constant):
        yield f"ExprKind::{LITERALS[type(node.value)]}Literal"
    elif isinstance(node, ast.JoinedStr):
        yield "ExprKind::FString"
    elif isinstance(node, ast.FormattedValue):
        yield f"Conversion::{CONVERSIONS[node.conversion]}"
    elif isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp):
        yield from ["ExprKind::Comprehension", f"ComprehensionKind::{COMPREHENSIONS[type(node)]}"]
    elif isinstance(node, ast.arguments):
        yield from (f"ParameterKind::{k}" for name, k in PARAMETERS.items() if getattr(node, name))
    elif enum := ENUMS.get(type(node).__mro__[1].__name__):
        yield f"{enum}::{type(node).__name__}"
    if isinstance(node, ast.Call):
        for argument in node.args:
            yield f"ArgumentKind::{'Star' if isinstance(argument, ast.Starred) else 'Positional'}"
        for keyword in node.keywords:
            yield f"ArgumentKind::{'Keyword' if keyword.arg else 'DoubleStar'}"


def opcodes_of(wick: Path, files: scripts.Files) -> set[str]:
    with running.on_disk(files) as folder:
        command = [str(wick), "compile", str(folder / scripts.MAIN), "--emit=bytecode"]
        listing = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout
    return {f"Opcode::{name.decode()}" for name in set(re.findall(rb"(?m)^ *\d+ +(\w+)", listing))}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wick", type=Path, help="the driver")
    args = parser.parse_args()
    reference_python.require()
    kinds = all_kinds()
    missing = kinds - EXEMPT.keys()
    problems = [f"{kind} is exempt, but does not exist" for kind in EXEMPT.keys() - kinds]
    for seed in range(scripts.SAMPLE // scripts.PROGRAMS_IN_SCRIPT):
        files = scripts.script(seed)
        missing -= opcodes_of(args.wick, files)
        if any(not kind.startswith("Opcode") for kind in missing):
            nodes = (node for text in files.values() for node in ast.walk(ast.parse(text)))
            missing -= {kind for node in nodes for kind in kinds_of(node)}
        if not missing:
            break
    problems += [f"no program has {kind}: add a rule to grammar/" for kind in sorted(missing)]
    print(
        *problems or [f"{len(kinds) - len(EXEMPT)} kinds of node and opcode are reached"], sep="\n"
    )
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
