from puzzlesite.octordle.openers import urls as openers

pages = [*openers.pages]
api = [*openers.api]
