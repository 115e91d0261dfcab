"""What a piece attacks, alone or in a position."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from . import _core
from ._calls import allowance, or_infinite, value_of
from ._model import BoardLike, Obstacles, PieceLike, Square, SquareLike, place, to_piece, to_square
from ._position import ChessBoard, Position, PositionLike, SideLike, side_name, to_position
from .errors import InputError

Attacker: TypeAlias = PieceLike | Position | ChessBoard


class Ray(NamedTuple):
    """The squares `first` to `last` steps from the piece. A `last` of None has no end."""

    step: Square
    first: int
    last: int | None


def _question(
    piece: Attacker,
    square: SquareLike,
    board: BoardLike,
    obstacles: Obstacles,
    method: str,
    target: SquareLike | None = None,
) -> _core.Attack | _core.PositionAttack:
    if not isinstance(piece, (Position, ChessBoard)):
        return _core.Attack(to_piece(piece)._native, *place(board, obstacles, square, target), method)
    if board is not None or obstacles is not None:
        raise InputError("a position has its own board; give board and obstacles to Position")
    return _core.PositionAttack(to_position(piece)._native, to_square(square), method)


def attack(
    piece: Attacker, square: SquareLike, *, board: BoardLike = None, obstacles: Obstacles = None, method: str = ""
) -> int | float:
    """How many squares a piece on `square` attacks, or math.inf. Given a position, the piece that stands there."""
    return or_infinite(value_of(_question(piece, square, board, obstacles, method).rays(allowance.get()))[0])


def rays(
    piece: Attacker, square: SquareLike, *, board: BoardLike = None, obstacles: Obstacles = None, method: str = ""
) -> list[Ray]:
    """The squares that `attack` counts, as one ray for each move."""
    return [Ray(*ray) for ray in value_of(_question(piece, square, board, obstacles, method).rays(allowance.get()))[1]]


def attacks(
    piece: Attacker,
    square: SquareLike,
    target: SquareLike,
    *,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
) -> bool:
    """Whether `target` is one of the squares that `attack` counts."""
    return value_of(
        _question(piece, square, board, obstacles, method, target).contains(allowance.get(), to_square(target))
    )


def attacked_squares(
    piece: Attacker, square: SquareLike, *, board: BoardLike = None, obstacles: Obstacles = None, method: str = ""
) -> list[Square]:
    """The squares that `attack` counts, sorted."""
    return value_of(_question(piece, square, board, obstacles, method).squares(allowance.get()))


def attackers(position: PositionLike, square: SquareLike, *, side: SideLike = None, through: int = 0) -> list[Square]:
    """`Position.attackers`, for a position in any form."""
    return to_position(position).attackers(square, side=side, through=through)


def cover(position: PositionLike, *, side: SideLike = None, free: bool = False, method: str = "") -> int | float:
    """How many squares are attacked, or math.inf. With `free`, how many are neither attacked, occupied nor blocked."""
    return or_infinite(value_of(to_position(position)._native.cover(allowance.get(), side_name(side), free, method)))
