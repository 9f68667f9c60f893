from datetime import date, datetime, time, timedelta

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from puzzlesite.accounts.services import player
from puzzlesite.daily import services as daily
from puzzlesite.history import missed, stats
from puzzlesite.history.months import months
from solver.wordlists.builtin import notices


def today(request: HttpRequest, day: date | None = None) -> HttpResponse:
    user, now = request.user, daily.today_for(request.user)
    day = day or now
    midnight = timezone.make_aware(datetime.combine(now + timedelta(days=1), time.min))
    context = {
        "day": day,
        "today": now,
        "midnight": midnight,
        "attempts": daily.attempts_on(user, day).values(),
    }
    if user.is_authenticated:
        context |= {"streaks": stats.streaks(user), "due": missed.due(user).count()}
    return render(request, "today/today.html", context)


@login_required
def calendar(request: HttpRequest) -> HttpResponse:
    user = player(request)
    return render(request, "today/calendar.html", {"months": months(stats.calendar(user), user.today())})


def help_page(request: HttpRequest) -> HttpResponse:
    return render(request, "today/help.html", {"notices": notices()})
