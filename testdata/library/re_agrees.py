import re

m = re.search(r"(?P<user>\w+)@(\w+)(\.org)?", "à zoë@example.com")
assert m is not None
print(m, m.span(), m.groups(), m.groups(""), m.groupdict(), m.group(1, 2), m["user"], m.start(3), m.lastindex, m.lastgroup)
print(m.expand(r"\2:\g<user>\n\101\-"))
print(re.findall(r"\bcafé\b|\d+", "café cafés ٣4"), re.findall(r"(?a)\w+", "naïve"), re.findall(r"(a)|(b)", "ab"))
print(re.findall(r"\w$", "a\nb\n"), re.findall(r"^\w$", "a\nb\n", re.M), re.findall(r"\w\Z", "a\n"), re.sub("$", "!", "a\n"))
print(re.findall("[a-z]", "Kİſ\u212a", re.I), re.findall("σ", "Σςσ", re.IGNORECASE))
print(re.sub("x*", "-", "abxd"), re.split(r"\b", "a bc"), re.split(r"(,)|;", "a,b;c"), re.split(" ", "a b c", maxsplit=1))
print(re.findall(r"|a", "aa"), re.findall(r"\B", ""), re.subn(r"\d", lambda d: str(int(d.group()) + 1), "a1b2c3", count=2))
number = re.compile(r"""
    (\d+)  # the whole part
    (?: \. (\d{1,2}) )?
""", re.X | re.S)
print(number.fullmatch("1.25"), number.fullmatch("1.255"), number.match("ab12", 2), number.search("1234", 1, 3), number.groups, number.flags)
print(re.compile("a", re.I | re.M), re.I | re.A, re.compile("a") == re.compile("a"), re.escape("a.b c_é"))
print([(t.lastgroup, t[0]) for t in re.finditer(r"(?P<n>(\d)+)|(?P<w>[^\d\s]+)", "12 ab")])
for pattern in ["(a", "a)", "[a", "*a", "a**", "a{2,1}", r"\q", "[z-a]", "(?P<1>a)", "(?z)", "a(?i)", "\\", "(?P<a>x)(?P<a>y)", "^*"]:
    try:
        re.compile(pattern)
    except re.error as error:
        print(error)
for template in [r"\2", r"\q", r"\g<x", "\\"]:
    try:
        re.sub("(a)", template, "a")
    except re.error as error:
        print(error)


def shout(found: re.Match[str]) -> str:
    return found[0].upper()


word: re.Pattern[str] = re.compile(r"(?P<first>\w)\w*")
print(word.sub(shout, "a bc"), [shout(found) for found in word.finditer("de f")])
