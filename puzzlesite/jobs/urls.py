from django.urls import path

from puzzlesite.jobs import api as endpoints
from puzzlesite.jobs import views

pages = [
    path("jobs/", views.jobs, name="jobs"),
    path("jobs/<uuid:pk>/", views.job, name="job"),
    path("jobs/<uuid:pk>/cancel/", views.cancel, name="cancel"),
    path("jobs/<uuid:pk>/resume/", views.resume, name="resume"),
]
api = [
    path("jobs/", endpoints.JobList.as_view(), name="jobs"),
    path("jobs/<uuid:pk>/", endpoints.JobDetail.as_view(), name="job"),
    path("jobs/<uuid:pk>/cancel/", endpoints.CancelJob.as_view(), name="cancel-job"),
    path("jobs/<uuid:pk>/resume/", endpoints.ResumeJob.as_view(), name="resume-job"),
]
