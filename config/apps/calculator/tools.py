"""Arithmetic and measures. Cups, spoons, pints, quarts and gallons are those of the United States."""

import ast
import math
import operator
import re
from collections.abc import Callable
from decimal import Decimal
from itertools import accumulate
from typing import Any

LARGEST = 1e21
BRACKETS = str.maketrans("[]{}", "()()")
SIGNS = str.maketrans({"÷": "/", "×": "*", "−": "-", "^": "**"})
OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sqrt": math.sqrt,
    "cbrt": math.cbrt,
    "log10": math.log10,
    "factorial": lambda number: math.gamma(number + 1),
}

MILLILITRES = {
    "teaspoon": 4.92892159375,
    "tablespoon": 14.78676478125,
    "fluid ounce": 29.5735295625,
    "cup": 236.5882365,
    "pint": 473.176473,
    "imperial pint": 568.26125,
    "quart": 946.352946,
    "gallon": 3785.411784,
    "millilitre": 1,
    "litre": 1000,
}
GRAMS = {
    "gram": 1,
    "kilogram": 1000,
    "ounce": 28.349523125,
    "pound": 453.59237,
    "stone": 6350.29318,
    "metric pound": 500,
}
METRES = {
    "millimetre": 0.001,
    "centimetre": 0.01,
    "metre": 1,
    "kilometre": 1000,
    "inch": 0.0254,
    "foot": 0.3048,
    "yard": 0.9144,
    "mile": 1609.344,
}
GRAMS_IN_A_CUP = {
    "water": 237,
    "milk": 244,
    "cream": 238,
    "oil": 218,
    "butter": 227,
    "honey": 340,
    "flour": 125,
    "sugar": 200,
    "brown sugar": 220,
    "icing sugar": 120,
    "powdered sugar": 120,
    "rice": 185,
    "oats": 85,
    "salt": 290,
    "cocoa": 85,
}
SMALLER = {"foot": "inch", "stone": "pound", "pound": "ounce", "metre": "centimetre"}
DEGREES = {"Celsius": (0, 1), "Fahrenheit": (32, 1.8)}
"""Where water freezes, and how many make one degree Celsius."""


def calculate(sum: str | list[list[str]], said: str | None = None, last: float = 0) -> dict[str, Any]:
    parts = [[said or "", sum]] if isinstance(sum, str) else sum
    try:
        written = _bracketed(parts, said or "").replace("ans", f"({last!r})")
        return _rounded(_value(ast.parse(written, mode="eval").body), places=4)
    except (ArithmeticError, SyntaxError, ValueError):
        raise LookupError("no_answer") from None


def _bracketed(parts: list[list[str]], said: str) -> str:
    """The parts written out, with the brackets that were typed among them."""
    written, rest = "", said.translate(BRACKETS)
    for words, meaning in ((words.translate(BRACKETS), meaning) for words, meaning in parts):
        gap, _, rest = rest.partition(words) if words else ("", "", rest)
        if re.search(r"[()]", words):
            signs_only = re.fullmatch(r"[-+*/^÷×−().\d\s]+", words)
            meaning = words.translate(SIGNS) if signs_only else _around_a_bracket(words, meaning)
        written += f"{re.sub(r'[^()]', '', gap)} {meaning} "
    # What was said runs from the first word to the last, so it lacks the brackets at either end.
    depths = list(accumulate(((mark == "(") - (mark == ")") for mark in written), initial=0))
    return f"{'(' * -min(depths)}{written.strip()}{')' * (depths[-1] - min(depths))}"


def _around_a_bracket(words: str, meaning: str) -> str:
    """Words whose number is the first in a bracket, or the last: "root of (9", "4) squared"."""
    if (opens := re.fullmatch(r"[^()]*(\(+)\s*([\d.]+)", words)) and meaning.endswith(f"{opens[2]})"):
        operation = meaning.removesuffix(f"{opens[2]})")
        # A function's own bracket is the typed one. A share's, which stood around it all, goes.
        return (operation[:-1] if operation.endswith("(") else operation[1:]) + opens[1] + opens[2]
    if (closes := re.fullmatch(r"([\d.]+)\s*(\)+)[^()]*", words)) and meaning.startswith(f"{closes[1]} **"):
        return closes[1] + closes[2] + meaning.removeprefix(closes[1])
    raise LookupError("brackets")


def convert(
    amount: float,
    unit: str,
    target: str,
    food: str | None = None,
    rest: float = 0,
    smaller: str | None = None,
) -> dict[str, Any]:
    """`rest` is the ten of "five feet ten"."""
    if rest:
        if not (smaller := smaller or SMALLER.get(unit)):
            raise LookupError("different_things")
        amount += convert(rest, smaller, unit)["value"]
    if unit in DEGREES and target in DEGREES:
        (zero, size), (new_zero, new_size) = DEGREES[unit], DEGREES[target]
        return _rounded((amount - zero) / size * new_size + new_zero, places=0)
    tables: list[dict[str, float]] = [MILLILITRES, GRAMS, METRES]
    if food:
        density = GRAMS_IN_A_CUP[food] / MILLILITRES["cup"]
        tables.append(GRAMS | {name: size * density for name, size in MILLILITRES.items()})
    tables.append(MILLILITRES | {"ounce": MILLILITRES["fluid ounce"]})  # "ounces in a cup"
    table = next((table for table in tables if unit in table and target in table), None)
    if table is None:
        raise LookupError("needs_food" if {unit, target} <= {*MILLILITRES, *GRAMS} else "different_things")
    value = amount * table[unit] / table[target]
    return _rounded(value, places=0 if value >= 100 else 1 if value >= 10 else 2)


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(int(number) | float(number)):
            return number
        case ast.Name("pi"):
            return math.pi
        case ast.UnaryOp(ast.USub(), inner):
            return -_value(inner)
        case ast.BinOp(left, sign, right):
            return OPERATORS[type(sign)](_value(left), _value(right))
        case ast.Call(ast.Name(name), [inner]):
            return FUNCTIONS[name](_value(inner))
    raise ValueError("not a sum")


def _rounded(value: float, places: int) -> dict[str, Any]:
    """The number in digits, to that many places unless that would make nothing of it."""
    if not abs(value) < LARGEST:
        raise OverflowError("too large to say")
    true = Decimal(value if isinstance(value, int) else f"{value:.14g}")
    if places and 0 < abs(true) < 1:
        places -= true.adjusted() + 1
    rounded = round(true, min(places, 6 if abs(true) >= 1 else 20))
    digits = f"{abs(rounded).normalize():f}"
    exact = rounded == true and (isinstance(value, int) or abs(value) < 1e14)
    return {"number": f"-{digits}" if rounded < 0 else digits, "exact": exact, "value": value}
