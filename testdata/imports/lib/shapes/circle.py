DIAMETERS = 2


class Circle:
    def __init__(self, radius: int):
        self.radius = radius
