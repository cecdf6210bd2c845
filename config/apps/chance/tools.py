import math
import random


def draw(low: float, high: float, count: int = 1) -> list[int]:
    """Whole numbers between the two, both included."""
    low, high = sorted((low, high))
    return [random.randint(math.ceil(low), math.floor(high)) for _ in range(int(count))]
