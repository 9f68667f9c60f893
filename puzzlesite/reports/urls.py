from django.urls import path

from puzzlesite.reports import api as endpoints
from puzzlesite.reports import views

pages = [path("reports/", views.reports, name="reports")]
api = [
    path("reports/", endpoints.Reports.as_view(), name="reports"),
    path("reports/rulings/", endpoints.Rulings.as_view(), name="report-rulings"),
]
