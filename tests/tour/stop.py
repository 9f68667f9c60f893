from enum import Enum

Access = Enum("Access", "OPEN USER OWNER STAFF HOLDER")
# A holder is an owner, who may be a guest.
OPEN, USER, OWNER, STAFF, HOLDER = Access


class Stop:
    """What the tests that walk the whole site need to know about one part of it."""

    # Who may read and who may write, with the names of the routes.
    access = {}
    # By API route: the values that a sound request needs, besides the usual ones in `tests/odd_input.py`.
    sound = {}
    # By API route: words of the rule that refuses a request which is otherwise sound.
    refused = {}
    # By page route: a sound form, where an empty one is a 400.
    posted = {}

    def store(self, tour):
        """Make one of everything through the API, and give the tour the ids and tokens for its routes."""

    def pages(self, tour):
        """Pages to look at besides each route's plain one, such as a helper with results."""
        return []

    def pictures(self, tour):
        """For the player's guide, by name: what to do on a signed-in phone before the picture is taken."""
        return {}

    def typed(self, stage):
        """What the forms need before they can be sent, by the start of a page's address and then by field.

        A field is given by its name, or by # and its id.
        """
        return {}
