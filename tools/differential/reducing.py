"""Makes a failing script smaller, by cutting out statements and parts of expressions."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator

from scripts import MAIN, Files

Lines = list[str]
Edits = Callable[[Lines, int], Iterator[Lines]]
FROM_SHARED = re.compile(r"(?m)^(from \S*shared import )(.*)\n")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _end(lines: Lines, start: int, clauses: bool) -> int:
    """Where the statement or the clause that starts at a line ends."""
    level, end = _indent(lines[start]), start + 1
    while end < len(lines) and (
        _indent(lines[end]) > level
        or (clauses and lines[end - 1].startswith(" " * level + "@"))
        or (clauses and re.match(rf" {{{level}}}(elif|else|except|finally)\b", lines[end]))
    ):
        end += 1
    return end


def _cuts(lines: Lines, at: int) -> Iterator[Lines]:
    """The file without the statement at a line, and with only its first block."""
    level, end = _indent(lines[at]), _end(lines, at, clauses=True)
    if lines[at - 1].lstrip().startswith("@"):
        return
    is_last = end == len(lines) or _indent(lines[end]) < level
    is_alone = at > 0 and _indent(lines[at - 1]) < level and is_last
    if not (is_alone and lines[at].strip() == "pass"):
        yield lines[:at] + [" " * level + "pass"] * is_alone + lines[end:]
    if level > 0 and re.match(r" *(if|for|while|try|with)\b", lines[at]):
        block = lines[at + 1 : _end(lines, at, clauses=False)]
        yield lines[:at] + [line[4:] for line in block] + lines[end:]


def _simplifications(lines: Lines, at: int) -> Iterator[Lines]:
    """The file with one expression of a line replaced by a part of it, or an argument dropped."""
    text = lines[at].strip()
    try:
        statement = ast.parse(text + (" pass" if text.endswith(":") else "")).body[0]
    except (SyntaxError, IndexError):
        return
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return
    code, margin = text.encode(), " " * _indent(lines[at])
    annotation = getattr(statement, "annotation", None)
    skipped = set(ast.walk(annotation)) if annotation else set()
    for node in ast.walk(statement):
        if not isinstance(node, ast.expr) or node in skipped:
            continue
        parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        options = [ast.unparse(p) for p in parts if p is not getattr(node, "func", None)]
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "print":
            options = [f"print({option})" for option in options]
        elif parts:
            options = [o if o.isidentifier() else f"({o})" for o in options] + ["1"]
        for option in options:
            new = code[: node.col_offset] + option.encode() + code[node.end_col_offset :]
            if len(new) < len(code):
                yield [*lines[:at], margin + new.decode(), *lines[at + 1 :]]


def without_lines(files: Files, places: tuple[tuple[str, int], ...]) -> Files:
    """The script without the statements that start at these lines."""
    result = dict(files)
    for path, line in sorted(set(places), reverse=True):
        lines = result.get(path, "").splitlines()
        if line <= len(lines):
            result[path] = "\n".join(next(_cuts(lines, line - 1), lines)) + "\n"
    return result


def _unbound(files: Files) -> set[str]:
    """The numbered names, and those of wideners, that are used and never bound."""
    text = re.sub(r"(?m)^from \S+ import .*", "", "".join(files.values()))
    used = set(re.findall(r"\b(?:as_\w+|[A-Z][a-z]+\d+|[fgmnv]\d+|program\d+)\b", text))
    bound = re.findall(
        r"(?:def|class) (\w+)|(\w+)(?=: | = |,.* = |.* in |.*\):$)", text, re.MULTILINE
    )
    return used - {name for pair in bound for name in pair}


def _pruned(files: Files) -> Files:
    """The script without the functions and classes that nothing mentions."""
    while True:
        counts = Counter(re.findall(r"\w+", re.sub(FROM_SHARED, "", "".join(files.values()))))
        names = re.findall(r"(?m)^(?:def|class) (\w+)", "".join(files.values()))
        if not (unused := "|".join(name for name in names if counts[name] == 1)):
            return files
        definition = rf"(?m)^(@.*\n)*(def|class) ({unused})\b.*\n( .*\n)*"
        files = {path: re.sub(definition, "", text) for path, text in files.items()}
        files = {path: _without_imports(text, unused) for path, text in files.items()}


def _without_imports(text: str, names: str) -> str:
    def shortened(line: re.Match[str]) -> str:
        kept = [name for name in line[2].split(", ") if not re.fullmatch(names, name)]
        return f"{line[1]}{', '.join(kept)}\n" if kept else ""

    return re.sub(FROM_SHARED, shortened, text)


class Reducer:
    """`files` is the smallest script so far that still fails."""

    def __init__(self, files: Files, fails: Callable[[Files], bool], runs: int) -> None:
        self.files = {path: re.sub(r"\n+", "\n", text) for path, text in files.items()}
        self._fails = fails
        self._runs = runs

    def reduce(self, keeps_types: bool) -> Files:
        """Only cutting out statements is likely to leave a script well typed."""
        sweeps = [(_cuts, 4), (_cuts, 99), *[(_simplifications, 99)] * (not keeps_types)]
        self._drop_programs()
        before = None
        while self.files != before:
            before = self.files
            for edits, deepest in sweeps:
                for path in reversed(before):
                    self._sweep(path, edits, deepest)
        return self.files

    def _attempt(self, path: str, text: str) -> bool:
        trial = self.files | {path: text}
        if self._runs <= 0 or trial == self.files or _unbound(trial) - _unbound(self.files):
            return False
        self._runs -= 1
        if not self._fails(trial):
            return False
        self.files = trial
        if (pruned := _pruned(trial)) != trial and self._fails(pruned):
            self.files = pruned
        return True

    def _drop_programs(self) -> None:
        for size in [10, 5, 2, 1]:
            names = re.findall(r"def (program\d+)", self.files[MAIN])
            for start in range(0, len(names), size):
                group = "|".join(names[start : start + size])
                pattern = rf"(?m)^(def ({group})\(.*\n( .*\n)*|try:\n    ({group})\(\)\n.*\n.*\n)"
                self._attempt(MAIN, re.sub(pattern, "", self.files[MAIN]))

    def _sweep(self, path: str, edits: Edits, deepest: int) -> None:
        # It counts from the end, so that what uses a name goes before what defines it.
        done = 0
        while self._runs > 0 and done < len(lines := self.files[path].splitlines()):
            at = len(lines) - 1 - done
            texts = ("".join(line + "\n" for line in edited) for edited in edits(lines, at))
            is_tried = _indent(lines[at]) <= deepest
            if not (is_tried and any(self._attempt(path, text) for text in texts)):
                done += 1
            elif edits is _cuts:
                done = max(0, done + 1 + at - _end(lines, at, clauses=True))
