"""The plain twin of the play generator: try every word on every square."""

from collections import Counter
from itertools import combinations, product

from solver.scrabble.rules import MULTIPLIERS
from solver.scrabble.tiles import write


def spelled(word, tiles):
    """The word's tiles, longest first at each point, or None."""
    if not word:
        return ()
    face = max((face for face in tiles.faces if word.upper().startswith(face)), key=len, default=None)
    rest = spelled(word[len(face) :], tiles) if face else None
    return None if rest is None else (face, *rest)


def run(board, square, step):
    while (before := (square[0] - step[0], square[1] - step[1])) in board:
        square = before
    squares = []
    while square in board:
        squares.append(square)
        square = (square[0] + step[0], square[1] + step[1])
    return squares


def score(board, runs, new, rules):
    total = rules.bingo_bonus * (len(new) == 7)
    for squares in runs:
        points, times = 0, 1
        for row, column in squares:
            letter, word = MULTIPLIERS[rules.premiums[row * 15 + column] if (row, column) in new else "."]
            points, times = points + rules.tiles.values[board[row, column]] * letter, times * word
        total += points * times
    return total


def twin_plays(words, rules, position):
    """Each play's notation, score, words and sorted leave."""
    valid = {tiles for word in words if (tiles := spelled(word, rules.tiles)) and len(tiles) > 1}
    board = {divmod(square, 15): tile for square, tile in enumerate(position.board) if tile}
    rack = Counter(position.rack)
    for word, row, column, down in product(valid, range(15), range(15), (0, 1)):
        squares = [(row + i * down, column + i * (1 - down)) for i in range(len(word))]
        new = {square: tile for square, tile in zip(squares, word, strict=True) if square not in board}
        if max(squares[-1]) > 14 or not 0 < len(new) <= rack.total():
            continue
        after = board | new
        crosses = [cross for square in new if len(cross := run(after, square, (1 - down, down))) > 1]
        touches = (crosses or len(new) < len(word)) if board else (7, 7) in new
        repeats = down and (len(new) == 1 and crosses if board else rules.is_symmetric)
        if not touches or repeats or run(after, squares[0], (down, 1 - down)) != squares:
            continue
        formed = [tuple(after[square].upper() for square in each) for each in (squares, *crosses)]
        if formed[0] != word or not valid.issuperset(formed):
            continue
        for blanks in (chosen for count in range(rack["?"] + 1) for chosen in combinations(new, count)):
            used = Counter("?" if square in blanks else tile for square, tile in new.items())
            if used <= rack:
                shown = after | {square: new[square].lower() for square in blanks}
                place = f"{chr(65 + column)}{row + 1}" if down else f"{row + 1}{chr(65 + column)}"
                yield (
                    f"{place} {write(shown[square] for square in squares)}",
                    score(shown, (squares, *crosses), new, rules),
                    tuple("".join(each).lower() for each in formed),
                    write(rules.tiles.sorted((rack - used).elements())),
                )
