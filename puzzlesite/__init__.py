"""The Django project."""

import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "puzzlesite.settings")
