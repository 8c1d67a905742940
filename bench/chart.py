"""Draws grouped horizontal bars as SVG."""

from html import escape

COLOURS = ("#d9480f", "#ffa94d", "#4c6ef5", "#adb5bd")
WIDTH, LEFT, RIGHT, TOP = 720, 110, 50, 56
BAR, GAP = 11, 10


def text(x: float, y: float, content: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{escape(content)}</text>'


def box(x: float, y: float, width: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.1f}" height="{BAR - 1}" fill="{colour}"/>'


def bars(title: str, groups: dict[str, dict[str, float]]) -> str:
    """Each group has a bar for each of the same series. A dashed line marks the value 1."""
    series = list(next(iter(groups.values())))
    scale = (WIDTH - LEFT - RIGHT) / max(max(group.values()) for group in groups.values())
    group_height = BAR * len(series) + GAP
    height = TOP + group_height * len(groups)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}"'
        ' font-family="sans-serif" font-size="12" fill="#212529">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(LEFT, 20, title, 'font-size="14" font-weight="bold"'),
    ]
    for index, name in enumerate(series):
        x = LEFT + 130 * index
        parts += [box(x, 32, BAR - 1, COLOURS[index]), text(x + 15, 41, name)]
    for row, (name, group) in enumerate(groups.items()):
        top = TOP + group_height * row
        parts.append(text(LEFT - 8, top + group_height / 2, name, 'text-anchor="end"'))
        for index, value in enumerate(group.values()):
            y = top + BAR * index
            parts.append(box(LEFT, y, value * scale, COLOURS[index]))
            parts.append(text(LEFT + value * scale + 4, y + 9, f"{value:.1f}", 'font-size="10"'))
    parts.append(
        f'<path d="M{LEFT + scale:.0f} {TOP - 4}V{height}" stroke="#212529" stroke-dasharray="3"/>'
    )
    return "\n".join([*parts, "</svg>\n"])
