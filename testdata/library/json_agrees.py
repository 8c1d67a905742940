import io
import json
from typing import Any, NamedTuple


class Point(NamedTuple):
    x: int
    y: float


class SetEncoder(json.JSONEncoder):
    def default(self, o: Any) -> Any:
        return sorted(o) if isinstance(o, set) else super().default(o)


value = json.loads(' {"b": [1, -0, 2.5e3, 1E400, true, null, NaN, []], "a": {"\\u00e9\\ud83d\\ude00\\ud800": "é\\n"}, "c": {}} ')
print(ascii(value))
print(json.dumps(value))
print(json.dumps(value, indent=2, sort_keys=True))
print(json.dumps(["é\x7f\x01", 1e22, 0.1, (1, 2)], ensure_ascii=False, separators=(",", ":")))
print(json.dumps([[1]], indent="\t"), json.dumps([1, 2], indent=0))
keys: dict[Any, Any] = {2: 1, 1.5: 2, None: 3, False: 4, (1,): 5}
print(json.dumps(keys, skipkeys=True))
print(json.dumps(Point(1, 2.0)), json.dumps({1, 2}, default=sorted), SetEncoder(indent=1).encode([{3}]))
print(json.loads('{"a": 1.5, "b": {"c": 2}}', parse_float=str, object_hook=lambda d: list(d.items())))
print(json.loads('{"a": 1, "a": 2}', object_pairs_hook=lambda pairs: pairs))
print(json.JSONDecoder().raw_decode('["é"] rest'))
numbers: list[int] = json.loads("[1, 2]")
print(sum(numbers))
out = io.StringIO()
json.dump({"k": [1]}, out)
print(json.load(io.StringIO(out.getvalue())))
for text in ["", "[1,]", '{"a":1,}', '{"é" 1}', "[1 2]", '"abc', '"a\nb"', '"\\x"', '"\\u12"', "01", "-", "[\n\n tru]", "1.", '"\\', '"\\u1234']:
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        print(error, error.msg, error.pos)
loop: list[Any] = []
loop.append(loop)
wrong: list[Any] = [loop, {1}, keys, float("inf")]
for item in wrong:
    try:
        json.dumps(item, allow_nan=False)
    except (TypeError, ValueError) as problem:
        print(repr(problem))


class Tagged(json.JSONDecoder):
    def __init__(self, *args: Any, tag: str = "", **options: Any) -> None:
        super().__init__(*args, object_hook=lambda found: (tag, found), **options)


out = io.StringIO()
json.dump({"s": {2}}, out, cls=SetEncoder)
print(json.dumps([{3, 1}], cls=SetEncoder, separators=(",", ":")), json.loads(out.getvalue(), cls=Tagged, tag="t"), json.loads('"\t"', strict=False))
