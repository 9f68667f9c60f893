"""The plain twin of the endgame solver: try every play, and every reply to it."""

from collections import Counter
from dataclasses import replace
from functools import cache

from solver.scrabble import PlayFinder, TileSet, solve_endgame


def with_no_bag(lexicon, rules, where):
    """A finder whose set has just the position's tiles."""
    tiles = rules.tiles
    counts = Counter([*(tiles.as_held(tile) for tile in where.board if tile), *sum(where.racks, ())])
    pairs = zip((*tiles.letters, "?"), (*tiles.faces, "?"), strict=True)
    own = TileSet(tiles.name, {letters: (counts[face], tiles.values[face]) for letters, face in pairs})
    return PlayFinder(lexicon, replace(rules, tiles=own))


def with_turns_left(where, left):
    return replace(where, operations={"lt": str(left)})


def following(finder, where, play):
    """With the bag empty. Where there are last turns, the position must say how many are left."""
    finish, board = finder.rules.finish, where.with_tiles(play.laid).board
    racks = where.racks[1], tuple(finder.rules.tiles.split(play.leave))
    is_idle = not play.laid if finish.only_passes else not play.score
    after = replace(where, board=board, racks=racks, zero_turns=where.zero_turns + 1 if is_idle else 0)
    return with_turns_left(after, int(where.operations["lt"]) - 1) if finish.last_turns else after


def is_over(finder, where):
    finish = finder.rules.finish
    played_out = where.operations["lt"] == "0" if finish.last_turns else not where.racks[1]
    return played_out or where.zero_turns >= finish.idle_turns


def final_count(finder, where):
    """What the tiles left are worth to the player whose turn it would be."""
    if finder.rules.finish.last_turns:
        return 0
    own, other = map(finder.rules.tiles.total, where.racks)
    return other - own if where.racks[1] else -2 * own


def minimax(finder, where, first=None):
    """What the mover gains with the best play, or with the one given."""

    def after(now, play):
        return play.score - value(following(finder, now, play))

    @cache
    def value(now):
        if is_over(finder, now):
            return final_count(finder, now)
        return max(after(now, play) for play in choices(replace(now, zero_turns=0)))

    @cache
    def choices(now):
        return [*finder.plays(now), finder.read_play(now, "-")]

    return after(where, first) if first else value(where)


def gain_along(finder, where, notations):
    """Each play must be legal, and the line must end the game, or else end in two passes."""
    gain, sign = 0, 1
    for notation in notations:
        assert not is_over(finder, where)
        play = finder.read_play(where, notation)
        gain, sign, where = gain + sign * play.score, -sign, following(finder, where, play)
    assert is_over(finder, where) or list(notations[-2:]) == ["-", "-"]
    return gain + sign * final_count(finder, where)


class PreEndgameTwin:
    """With one tile in the bag: solve the endgame of every play and draw, and of every reply to a pass."""

    def __init__(self, finder, where):
        self.finder, self.where, self.unseen = finder, where, Counter(finder.turn(where).unseen)
        self.draws = list(self.unseen.elements())

    def figures(self):
        """The chance and the spread, by notation."""
        leads = {
            play.notation: [-self.lead_after(self.dealt(tile), play, tile) for tile in self.draws]
            for play in self.finder.plays(self.where)
        }
        leads["-"] = self.leads_after_a_pass(list(leads.values()))
        return {notation: self.summed(each) for notation, each in leads.items()}

    def summed(self, leads):
        return sum((lead > 0) + (lead >= 0) for lead in leads) / 2 / len(leads), sum(leads) / len(leads)

    def dealt(self, tile):
        return replace(self.where, racks=(self.where.rack, tuple((self.unseen - Counter(tile)).elements())))

    @cache  # noqa: B019
    def lead_after(self, where, play, tile):
        """The other player's."""
        racks = where.racks[1], (*play.leave, *tile)
        after = with_turns_left(replace(where.with_tiles(play.laid), racks=racks, zero_turns=0), 2)
        return where.scores[1] - where.scores[0] - play.score + solve_endgame(self.finder, after).value

    def leads_after_a_pass(self, placements):
        lead = self.where.scores[0] - self.where.scores[1]
        passes_left = self.finder.rules.finish.idle_turns - self.where.zero_turns
        to_the_end = [lead + final_count(self.finder, self.dealt(tile)) for tile in self.draws]
        if passes_left == 1:
            return to_the_end
        passed_back = max([to_the_end, *(placements if passes_left > 2 else [])], key=self.summed)
        theirs = [self.dealt(tile).turned_to(1) for tile in self.draws]
        return [
            min([back, *(self.lead_after(where, reply, tile) for reply in self.finder.plays(where))])
            for back, where, tile in zip(passed_back, theirs, self.draws, strict=True)
        ]
