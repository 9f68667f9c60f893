from puzzlesite.accounts import admission, contacts, profile
from puzzlesite.clubs import services
from puzzlesite.clubs.games import circle

admission.INVITERS.append(services.welcome)
contacts.CIRCLES.append(circle.clubmates)
profile.BEFORE_CLOSING.append(services.leave_all)
profile.EFFECTS_OF_CLOSING.append(services.successions)
