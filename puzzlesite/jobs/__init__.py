"""Long work in the background. The job row is the truth; Celery only delivers ids."""
