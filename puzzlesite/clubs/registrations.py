from puzzlesite.accounts import admission, contacts, profile
from puzzlesite.clubs import services
from puzzlesite.clubs.chats import names
from puzzlesite.clubs.games import circle
from puzzlesite.history import exports

admission.INVITERS.append(services.welcome)
contacts.CIRCLES.append(circle.clubmates)
profile.BEFORE_CLOSING.append(services.leave_all)
profile.EFFECTS_OF_CLOSING.extend([services.successions, services.losses])
exports.LISTS["results_from_chats"] = names.results_of
