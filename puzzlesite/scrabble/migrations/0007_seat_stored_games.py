import re
from collections import defaultdict
from typing import Any

from django.db import migrations

EVENT = re.compile(r"^>[^:]+: (?:\S* )?(-\S*|[0-9A-O]{2,3} \S+) [+-]", re.MULTILINE)
PLAYER = re.compile(r"^#player\d \S+ (.*)$", re.MULTILINE)
TITLE = re.compile(r"^#title (.*)$", re.MULTILINE)
MADE_UP = re.compile(r"^>.*\n#note Made up by Puzzlesite in place of: (no turn|=.*)$", re.MULTILINE)


def seat_stored_games(apps: Any, _editor: Any) -> None:
    game_model, seat_model = apps.get_model("scrabble", "Game"), apps.get_model("scrabble", "Seat")
    for old in apps.get_model("scrabble", "StoredGame").objects.select_related("entry").iterator():
        game = game_model.objects.create(
            pk=old.pk,
            version_id=old.entry.version_id,
            ruleset=old.ruleset,
            premiums=old.premiums,
            is_dealt=bool(old.level),
            state=_state(old),
            revision=old.revision,
            totals=old.totals if _knows_scores(old.lines) else None,
            mover=old.mover,
            finished=old.finished,
        )
        seats = [seat_model(game=game, number=seat, name=name) for seat, name in enumerate(old.names)]
        seats[0].user_id, seats[0].entry_id, seats[0].hints = old.entry.user_id, old.pk, old.hints
        seats[1].level = old.level or None
        seat_model.objects.bulk_create(seats)


def _turn(line: dict[str, Any]) -> dict[str, Any]:
    return {"rack": "", "score": None, "note": "", "time": None} | line


def _state(old: Any) -> dict[str, Any]:
    """A finished game keeps its result, so it does not wait for racks that it was never asked for."""
    is_resigned = bool(old.level and old.stopped)
    state = {
        "turns": [_turn(line) for line in old.lines],
        "racks": old.racks,
        "resignation": _turn({"seat": 0, "action": "resigns"}) if is_resigned else None,
        "stopped": False,
        "counting": "all",
    }
    if old.stopped and not is_resigned:
        return state | {"stopped": True, "counting": "none"}
    if old.finished and not is_resigned:
        return state | {"stopped": _ended_by_scrabbles_rule(old), "counting": "known"}
    return state


def _ended_by_scrabbles_rule(old: Any) -> bool:
    """Six scoreless turns ended these games too, though their own rules would have gone on."""
    actions = [line["action"] for line in old.lines if not line["action"].startswith("(")]
    is_idle = bool(actions) and actions[-1].startswith("-")
    if old.ruleset == "wordfeud":
        return is_idle and actions[-3:] != ["-"] * 3
    return is_idle and old.ruleset == "words-with-friends" and max(old.totals) <= 0


def _knows_scores(lines: list[dict[str, Any]]) -> bool:
    positions = [line["action"][1:].split() for line in lines if line["action"].startswith("=")]
    if not positions:
        return True
    board, _racks, scores = positions[-1][:3]
    return not re.search(r"[^0-9/]", board) or any(map(int, scores.split("/")))


def join_reviews(apps: Any, _editor: Any) -> None:
    """A game's latest review becomes its own. The links of earlier ones are listed on its page."""
    game_model, link_model = apps.get_model("scrabble", "Game"), apps.get_model("scrabble", "ReviewLink")
    reviews = apps.get_model("history", "Entry").objects.filter(game="scrabble", kind="review")
    games = defaultdict(list)
    for old in apps.get_model("scrabble", "StoredGame").objects.select_related("entry").order_by("pk"):
        games[old.entry.user_id].append((old, _plays(line["action"] for line in old.lines)))
    for review in reviews.order_by("updated_at", "pk").iterator():
        if found := _game_of(review, games[review.user_id]):
            old, is_current = found
            link_model.objects.filter(entry__reviewed_game=old.pk).update(game=old.pk)
            revision = old.revision if is_current else None
            game_model.objects.filter(pk=old.pk).update(review=review, reviewed_revision=revision)


def _plays(actions: Any) -> list[str]:
    return [action for action in actions if action[0] not in "-(="]


def _game_of(review: Any, games: list[tuple[Any, list[str]]]) -> tuple[Any, bool] | None:
    """A review names no game, but has its export. A kept game may have been corrected or renamed since."""
    gcg = review.data.get("gcg", "")
    names, titles = sorted(PLAYER.findall(gcg)), TITLE.findall(gcg)
    plays = _plays(EVENT.findall(MADE_UP.sub("", gcg)))
    found, best = None, (False, False, False)
    for old, own in games:
        if old.pk > review.pk or sorted(old.names) != names or not titles:
            continue
        has_name = [" ".join(old.entry.title.split())] == titles
        has_plays = own == plays if old.level else bool(plays) and own[: len(plays)] == plays
        evidence = (has_name and has_plays, has_name and not old.level, has_plays)
        if evidence > best and not best[0]:
            found, best = (old, own == plays and old.entry.updated_at <= review.updated_at), evidence
    return found


class Migration(migrations.Migration):
    dependencies = [("scrabble", "0006_game_and_seat")]
    operations = [migrations.RunPython(seat_stored_games), migrations.RunPython(join_reviews)]
