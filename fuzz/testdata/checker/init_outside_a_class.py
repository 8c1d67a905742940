def __init__(x: int) -> int:
    return x

#: call __init__(1)