from puzzlesite.accounts import profile
from puzzlesite.jobs import kinds
from puzzlesite.languages import services

kinds.register(services.ADDING)
profile.SETTERS["language"] = services.choose
