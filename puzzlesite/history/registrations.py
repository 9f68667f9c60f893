from django.db.models.signals import pre_delete

from puzzlesite.accounts import contacts
from puzzlesite.history import exports, results
from puzzlesite.history.models import Entry

pre_delete.connect(results.drop_unless_needed, Entry)
exports.LISTS["blocked_players"] = lambda user: [{"title": name} for name in contacts.blocked_by(user)]
exports.LISTS["results_in_tables"] = results.unlisted
