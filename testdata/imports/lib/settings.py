DEBUG = False


def is_debug() -> bool:
    return DEBUG
