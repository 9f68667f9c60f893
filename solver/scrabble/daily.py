"""Setting a Scrabble puzzle: a mid-game position with one clearly best play, in familiar words."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random

from solver.lexicon import Wordbook
from solver.lexicon.glossary import Flag
from solver.scrabble.finder import PlayFinder
from solver.scrabble.plays import Play
from solver.scrabble.position import Position
from solver.scrabble.proofreading import words_on
from solver.scrabble.selfplay import self_play

GAMES = 200
MID_GAME = slice(6, 15)
FEWEST_ON_BOARD = 12  # Exchanges can leave the board bare for some turns.
LOWEST_SCORE = 26
LEAD = 6
FEWEST_TILES = 3
PLAYS_SHOWN = 5


def draw_positions(
    book: Wordbook, finder: PlayFinder, players: PlayFinder, random: Random, barred: Collection[str] = ()
) -> Iterator[tuple[Position, list[Play]]]:
    """Positions from games between `players`, each with its best plays by `finder`, fit to show."""
    for _game in range(GAMES if finder.rules.tiles.is_known else 0):
        positions = self_play(players, random.getrandbits(63)).positions()[MID_GAME]
        for position in random.sample(positions, len(positions)):
            plays = finder.plays(position)
            is_mid_game = sum(map(bool, position.board)) >= FEWEST_ON_BOARD
            if is_mid_game and len(plays) > 1 and _stands_out(book, plays[0], plays[1], barred):
                on_board = [word for _start, word in words_on(position.board, finder.rules.tiles)]
                if book.flagged(on_board, Flag.OFFENSIVE).any():
                    continue
                shown = [play for play in plays[: 4 * PLAYS_SHOWN] if _is_decent(book, play, barred)]
                yield replace(position, racks=(position.rack, ())), shown[:PLAYS_SHOWN]
                break


def _stands_out(book: Wordbook, best: Play, second: Play, barred: Collection[str]) -> bool:
    clear = best.score >= max(LOWEST_SCORE, second.score + LEAD) and len(best.laid) >= FEWEST_TILES
    is_fair = all(book.familiar[book.lexicon.indexes(best.words)]) and not book.doubtful_among(best.words)
    return clear and is_fair and _is_decent(book, best, barred)


def _is_decent(book: Wordbook, play: Play, barred: Collection[str]) -> bool:
    return not any(entry.offensive or entry.word in barred for entry in book.entries(play.words))
