from puzzlesite.accounts import admission, contacts, profile
from puzzlesite.clubs import services, word_lists
from puzzlesite.clubs.chats import names
from puzzlesite.clubs.games import circle
from puzzlesite.dictionaries import privacy, private_lists
from puzzlesite.history import exports

admission.INVITERS.append(services.welcome)
contacts.CIRCLES.append(circle.clubmates)
profile.BEFORE_CLOSING.append(services.leave_all)
profile.EFFECTS_OF_CLOSING.extend([services.successions, services.losses])
exports.LISTS["results_from_chats"] = names.results_of
privacy.HOLDERS.append(word_lists.HOLDER)
private_lists.SHELVES["club"] = word_lists.shelf
private_lists.CLUBS_OWNED.append(word_lists.owned_by)
