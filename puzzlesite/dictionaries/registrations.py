from puzzlesite.accounts import profile
from puzzlesite.dictionaries import cache, defaults, housekeeping, private_lists, views
from puzzlesite.dictionaries.imports import IMPORT
from puzzlesite.dictionaries.shapes import DefaultsSerializer
from puzzlesite.jobs import kinds, sweeper

kinds.register(IMPORT)
kinds.register(private_lists.IMPORT)
sweeper.CHORES += [private_lists.prune, housekeeping.prune_chunks, cache.trim]
profile.SECTIONS.append(profile.Section("dictionaries/_own_defaults.html", views.own_defaults_section))
profile.FACTS["defaults"] = profile.Fact(DefaultsSerializer, defaults.in_force)
