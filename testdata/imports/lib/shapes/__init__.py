from . import circle
from .square import square

SIDES = 4
