from django.apps import AppConfig
from django.conf import settings
from django.utils.module_loading import autodiscover_modules

from puzzlesite.core import lookups, sentences  # noqa: F401  A stored message needs its sentence.
from puzzlesite.core.translations import compile_changed
from solver.messages import Message


class CoreConfig(AppConfig):
    name = "puzzlesite.core"

    def ready(self) -> None:
        from puzzlesite.core.messages import RequestWording

        compile_changed(settings.TRANSLATIONS, settings.COMPILED_TRANSLATIONS)
        lookups.register()
        Message.wording = RequestWording()
        # A lower app learns of a higher one through what that app's `registrations` module registers.
        autodiscover_modules("registrations")
