# A literal past 64 bits is a constant, whether it is used as an int, as a float or boxed.
def mix(seed: int, turns: int) -> int:
    for _ in range(turns):
        seed = (seed * 47_026_247_687_942_121_848_144_207_491_837_523_525 + 1) & 0xFFFFFFFFFFFFFFFFF
    return seed


def main() -> None:
    real: float = 0o7777777777777777777777777
    anything: object = 9223372036854775808
    print(mix(1, 3), real, real + 0.5, anything, int("-18446744073709551616", 0))
