import csv
import io
import random
import shlex
import string
import textwrap
from collections.abc import Callable
from typing import Any

ROUNDS = 60
rng = random.Random(11)


def text(pieces: list[str], most: int) -> str:
    return "".join(rng.choices(pieces, k=rng.randint(0, most)))


def flag() -> bool:
    return rng.random() < 0.5


def digest(lines: list[str]) -> int:
    total = 0
    for c in "\n".join(lines):
        total = (total * 131 + ord(c)) % 1000000007
    return total


def wrapping() -> object:
    words = text(["a", "be", "sea", "lengthy", " ", " ", "  ", "-", "--", ".", "!'", "\n", "\t", "7", "é"], 24)
    options: dict[str, Any] = {"initial_indent": text(["> "], 2), "subsequent_indent": text([" "], 2), "max_lines": rng.choice([None, None, 1, 3]), "placeholder": rng.choice([" [...]", "~"])}
    for name in ("expand_tabs", "replace_whitespace", "fix_sentence_endings", "break_long_words", "drop_whitespace", "break_on_hyphens"):
        options[name] = flag()
    return words, options, textwrap.wrap(words, rng.randint(5, 16), **options), textwrap.fill(words, 9), textwrap.shorten(words, 12)


def indenting() -> object:
    lines = text([" ", "  ", "\t", "\n", "\n  ", "x", "\r"], 12)
    return lines, textwrap.dedent(lines), textwrap.indent(lines, "> "), textwrap.indent(lines, "#", lambda line: True)


def dialect() -> dict[str, Any]:
    return {"delimiter": rng.choice(",, "), "escapechar": rng.choice([None, "\\"]), "doublequote": flag(), "skipinitialspace": flag(), "quoting": rng.randrange(6), "strict": flag()}


def reading() -> object:
    lines = [text(["1", "2", "a", ",", ",", '"', " ", "\\"], 6) + rng.choice(["", "\n", "\r\n"]) for _ in range(2)]
    return lines, (options := dialect()), list(csv.reader(lines, **options))


def writing() -> object:
    values: list[Any] = [None, 1, 2.5, "", text(["a", ",", '"', " ", "\\", "\n", "\r"], 3), text(["a", '"'], 3)]
    out = io.StringIO()
    row, options = rng.sample(values, rng.randint(0, 3)), dialect()
    return row, options, csv.writer(out, lineterminator="\n", **options).writerow(row), out.getvalue()


def splitting() -> object:
    line = text(["a", "b", " ", " ", "'", '"', "\\", "#", "\n"], 8)
    return line, shlex.quote(line), shlex.split(line), shlex.split(line, comments=True)


def formatting() -> object:
    template = text(["{}", "{0}", "{x}", "{x[0]}", "{1!r:>{y}}", "{{", "}}", "a", "{", "}", "{y:", "{z}"], 4)
    return template, list(string.Formatter().parse(template)), string.Formatter().format(template, 1, "b", x=[2], y=5)


class Percent(string.Template):
    delimiter = "%"
    idpattern = "[a-z]+[.][a-z]+"


def substituting() -> object:
    template = text(["$", "$a", "${a}", "%", "%a.b", "{", "b", " ", "\n"], 5)
    values = {"a": 1, "a.b": 2}
    return template, Percent(template).safe_substitute(values), string.Template(template).substitute(values)


CASES: list[Callable[[], object]] = [wrapping, indenting, reading, writing, splitting, formatting, substituting]
for case in CASES:
    lines: list[str] = []
    for _ in range(ROUNDS):
        try:
            lines.append(repr(case()))
        except (csv.Error, ValueError, LookupError) as error:
            lines.append(repr(error))
    print(case.__name__, digest(lines))


class Pipes(csv.excel):
    delimiter = "|"


out = io.StringIO()
writer = csv.DictWriter(out, ["name", "note"], restval="-", dialect=Pipes)
writer.writeheader()
writer.writerows([{"name": "a|b", "note": 'say "x"\ny'}, {"name": "c"}])
csv.register_dialect("pipes", delimiter="|")
rows = csv.DictReader(io.StringIO(out.getvalue() + "\r\nd\r\ne|f|g\r\n"), dialect="pipes")
print(repr(out.getvalue()), rows.fieldnames, list(rows), rows.line_num, csv.list_dialects(), csv.get_dialect("unix").quoting)
typed: list[dict[str, str]] = list(csv.DictReader(["a\tb", "1\t2"], dialect=csv.excel_tab()))
reader = csv.reader(["x,y", "1,2"])
print(typed, next(reader), [int(a) + int(b) for a, b in reader])
