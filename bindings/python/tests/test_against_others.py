"""leaper against networkx and python-chess."""

import chess
import networkx as nx
import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import leaper

settings.register_profile("fixed", derandomize=True, deadline=None, database=None)
settings.load_profile("fixed")

leaps = st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3)).filter(any), min_size=1, max_size=8, unique=True)
squares = st.tuples(st.integers(1, 8), st.integers(1, 7))


@given(leaps, squares, squares, st.sets(squares, max_size=12))
def test_distances_paths_routes_and_reach_match_networkx(leaps, start, target, blocked):
    blocked -= {start, target}
    graph = nx.DiGraph()
    graph.add_nodes_from((x, y) for x in range(1, 9) for y in range(1, 8) if (x, y) not in blocked)
    graph.add_edges_from([((x, y), (x + a, y + b)) for x, y in graph for a, b in leaps if (x + a, y + b) in graph])
    piece = leaper.Piece("moves:" + "/".join(f"{x},{y}" for x, y in leaps))
    board = leaper.Board((8, 7), blocked)
    lengths = nx.single_source_shortest_path_length(graph, start)
    paths = sorted(nx.all_shortest_paths(graph, start, target)) if target in lengths else []

    assert leaper.distance(piece, start, target, board=board) == lengths.get(target)
    field = leaper.distance_field(piece, start, board=board)
    assert {square: field[square] for square in graph} == {square: lengths.get(square) for square in graph}
    assert leaper.routes(piece, start, target, board=board) == len(paths)
    assert list(leaper.all_paths(piece, start, target, board=board)) == paths
    found = leaper.path(piece, start, target, board=board)
    assert list(found) in paths if paths else found is None
    assert leaper.reached_squares(piece, 2, within=True, start=start, board=board) == sorted(
        s for s in lengths if lengths[s] <= 2
    )
    xs, ys = np.array(list(graph)).T
    assert leaper.distances(piece, xs, ys, start=start, board=board).tolist() == [lengths.get(s, -1) for s in graph]


def as_squares(found):
    return sorted((chess.square_file(square) + 1, chess.square_rank(square) + 1) for square in found)


@given(
    st.dictionaries(st.sampled_from(chess.SQUARES), st.sampled_from("KQRBNPkqrbnp"), min_size=1, max_size=24), st.data()
)
def test_attacks_match_python_chess(pieces, data):
    board = chess.Board(None)
    board.set_piece_map({square: chess.Piece.from_symbol(symbol) for square, symbol in pieces.items()})
    position = leaper.Position(board)
    start, target = data.draw(st.sampled_from(sorted(pieces))), data.draw(st.sampled_from(chess.SQUARES))
    assert leaper.attacked_squares(board, chess.square_name(start)) == as_squares(board.attacks(start))
    assert leaper.cover(board, side=chess.WHITE) == sum(
        board.is_attacked_by(chess.WHITE, square) for square in chess.SQUARES
    )
    for _ in range(2):
        for square in chess.SQUARES:
            assert position.attackers(chess.square_name(square), side=chess.BLACK) == as_squares(
                board.attackers(chess.BLACK, square)
            )
        position.move(chess.square_name(start), chess.square_name(target))
        board.set_piece_at(target, board.remove_piece_at(start))
        start = target


@given(st.sampled_from(chess.SQUARES), st.sampled_from(chess.SQUARES))
def test_knight_distances_match_python_chess(start, target):
    assert leaper.distance(
        "knight", chess.square_name(start), chess.square_name(target)
    ) == chess.square_knight_distance(start, target)
