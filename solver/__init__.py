"""Word engines for Target, Scrabble and Octordle. A library in its own right: no Django, no Celery."""
