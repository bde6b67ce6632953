"""Whole-number arithmetic on a character. Python parses it, and nothing ever runs it as code."""

import ast
import operator
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from sawbones.engine.forms import Duration
from sawbones.engine.refusal import Refusal

from ..model.amounts import HIGHEST_ROLL, HIGHEST_SUM
from ..model.settings import LONGEST_FORMULA, LONGEST_NAME, plain
from .names import KEYWORDS, Name, Names, Read

DEEPEST = 24
LONGEST_PHRASE = 12  # in words
ROLLS = "~dice"

_LARGEST = 10**9
_TOKEN = re.compile(r"\[[^\]]*\]|[<>=!]=|[()+\-*/,<>=]|[^\s()+\-*/,<>=!\[]+|\S")
_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "’": "'"} | {"≥": ">=", "≤": "<="})
_SYMBOLS = {"=": "==", "is": "==", "/": "//"} | {sign: sign for sign in "()+-*,<>"}
_SYMBOLS |= {sign: sign for sign in ("<=", ">=", "==", "!=")}
_DICE = re.compile(r"([0-9]{0,4})d([0-9]{1,4}|%)")
_WHOLE = re.compile(r"[0-9]{1,9}")
_A_TIME = re.compile(r"(.*[\s\d)])([a-z]+)", re.IGNORECASE)

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: lambda left, right: max(-_LARGEST, min(_LARGEST, left * right)),
    ast.FloorDiv: lambda left, right: left // right if right else 0,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_UNREADABLE = "this can't be read as a formula, such as hit points <= max hit points / 2."


class Compiled(NamedTuple):
    read: Read
    uses: list[str]
    passing: str  # a name in it that has no lasting value, if there is one
    size: int


def in_seconds(time: str) -> str:
    """Turn `1d4 hours` into a formula."""
    found = _A_TIME.fullmatch(time.strip())
    if not found:
        raise Refusal("give a time with its unit, such as 3 rounds or 1d4 hours.")
    if found[2].lower() in ("round", "rounds"):
        return f"({found[1]}) * round length"
    try:
        return f"({found[1]}) * {Duration('', 1, _LARGEST).parse(f'1 {found[2]}')}"
    except Refusal:
        raise Refusal(f"“{found[2]}” is no unit of time, such as rounds or hours.") from None


def compile_formula(text: str, names: Names) -> Compiled:
    if len(text) > 3 * LONGEST_FORMULA:
        raise Refusal("this formula is too long.")
    used: list[tuple[str, Name]] = []
    source = " ".join(_as_python(text, names, used)).replace("== not", "!=")
    if source.count("(") > 2 * DEEPEST:
        raise Refusal("this formula has too many brackets.")
    try:
        tree = ast.parse(source, mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        raise Refusal(_UNREADABLE) from None
    uses = [node for _, name in used for node in name.uses] + [ROLLS] * source.count("dice")
    passing = next((phrase for phrase, name in used if name.is_passing), "")
    read = _closure(tree, [name.read for _, name in used], DEEPEST)
    return Compiled(read, uses, passing, source.count(" ") + 1)


def _as_python(text: str, names: Names, used: list[tuple[str, Name]]) -> Iterator[str]:
    """Yield only our own signs, numbers, and a placeholder for each name."""
    tokens = [
        part
        for token in _TOKEN.findall(text.translate(_SIGNS))
        for part in ([token] if token[0] == "[" else plain(token).replace("_", " ").split())
    ]
    while tokens:
        for length in range(min(LONGEST_PHRASE, len(tokens)), 0, -1):
            phrase = " ".join(tokens[:length])
            if not _SIGN.search(phrase) and (name := names.find(phrase)):
                yield f"_{len(used)}"
                used.append((phrase, name))
                break
        else:
            yield _sign_or_number(tokens)
        del tokens[:length]


_SIGN = re.compile(r"[()+\-*/,<>=]")


def _sign_or_number(tokens: list[str]) -> str:
    token = tokens[0]
    if token in _SYMBOLS or token in KEYWORDS:
        return _SYMBOLS.get(token, token)
    if _WHOLE.fullmatch(token):
        return str(int(token))
    if dice := _DICE.fullmatch(token):
        count, sides = int(dice[1] or 1), int(dice[2].replace("%", "100"))
        if not (count and 2 <= sides <= HIGHEST_ROLL and count * sides <= HIGHEST_SUM):
            raise Refusal(
                f"dice have 2 to {HIGHEST_ROLL} sides, and come to at most {HIGHEST_SUM}."
            )
        return f"dice({count},{sides})"
    unknown = _SIGN.split(" ".join(tokens[:4]))[0].split(" and ")[0].split(" or ")[0].strip()
    raise Refusal(f"these rules have nothing called “{unknown[:LONGEST_NAME]}”.")


def _closure(node: ast.expr, reads: list[Read], depth: int) -> Read:
    if not depth:
        raise Refusal(f"a formula can go at most {DEEPEST} steps deep.")

    def of(child: ast.expr) -> Read:
        return _closure(child, reads, depth - 1)

    match node:
        case ast.Constant(value=int(value)):
            return lambda _: value
        case ast.Name(id=name) if name.startswith("_"):
            return reads[int(name[1:])]
        case ast.UnaryOp(op=op, operand=operand):
            inner, sign = of(operand), -1 if isinstance(op, ast.USub) else 1
            if isinstance(op, ast.Not):
                return lambda body: not inner(body)
            return lambda body: sign * inner(body)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _applied(_OPERATORS[type(op)], of(left), of(right))
        case ast.Compare(left=left, ops=[op], comparators=[right]) if type(op) in _OPERATORS:
            return _applied(_OPERATORS[type(op)], of(left), of(right))
        case ast.BoolOp(op=op, values=values):
            return _joined(list(map(of, values)), settled_by=isinstance(op, ast.Or))
        case ast.IfExp(test=test, body=body, orelse=orelse):
            holds, this, that = of(test), of(body), of(orelse)
            return lambda body: this(body) if holds(body) else that(body)
        case ast.Call(func=ast.Name(id="min" | "max" as name), args=[_, _, *_] as args):
            pick, parts = min if name == "min" else max, list(map(of, args))
            return lambda body: pick([part(body) for part in parts])
        case ast.Call(func=ast.Name(id="abs"), args=[argument]):
            inner = of(argument)
            return lambda body: abs(inner(body))
        case ast.Call(func=ast.Name(id="dice"), args=[how_many, how_large]):
            count, sides = of(how_many), of(how_large)
            return lambda body: body.roll_dice(count(body), sides(body))
    raise Refusal(_UNREADABLE)


def _joined(parts: list[Read], settled_by: bool) -> Read:
    """A loop, since `all` and `any` would make a generator each time that a state is checked."""

    def read(body: Any) -> bool:
        for part in parts:
            if bool(part(body)) == settled_by:
                return settled_by
        return not settled_by

    return read


def _applied(apply: Callable[[Any, Any], Any], left: Read, right: Read) -> Read:
    return lambda body: apply(left(body), right(body))
