from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import generics
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import SAFE_METHODS, BasePermission, IsAdminUser, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from puzzlesite.accounts.services import player
from puzzlesite.core.api import changes, parsed, shaped
from puzzlesite.core.bodies import may_send
from puzzlesite.dictionaries import (
    defaults,
    exports,
    imports,
    lookup,
    privacy,
    private_lists,
    revisions,
    shapes,
    twins,
    versions,
)
from puzzlesite.dictionaries.models import Dictionary, Version
from puzzlesite.jobs.api import ACCEPTED, accepted


class StaffChange(APIView):
    """Anyone reads; only staff change."""

    permission_classes: list[type[BasePermission]] = []

    def get_permissions(self) -> list[BasePermission]:
        return [] if self.request.method in SAFE_METHODS else [IsAdminUser()]


class Dictionaries(StaffChange, generics.GenericAPIView[Dictionary]):
    serializer_class = shapes.DictionarySerializer
    lookup_field = "slug"

    def get_queryset(self) -> QuerySet[Dictionary]:
        return lookup.visible(self.request.user)

    def get_object(self) -> Dictionary:
        return lookup.among(lookup.visible(self.request.user), self.kwargs["slug"])


@may_send(imports.MAX_UPLOAD, staff_only=True, for_others=private_lists.MAX_UPLOAD)
class DictionaryList(Dictionaries, generics.ListAPIView[Dictionary]):
    """The dictionaries that you may use."""

    parser_classes = [MultiPartParser]

    def get_permissions(self) -> list[BasePermission]:
        return [] if self.request.method in SAFE_METHODS else [IsAuthenticated()]

    @extend_schema(request=shapes.UploadSerializer, responses=ACCEPTED)
    def post(self, request: Request) -> Response:
        """Upload a word list for the site (staff), or a private one. The job's result is its report."""
        user = player(request)
        if not user.is_staff:  # Before the body is read.
            private_lists.require_allowed()
            private_lists.LIMITS.require(
                size=int(request.META.get("CONTENT_LENGTH") or 0) - private_lists.FIELDS_SIZE
            )
        upload = parsed(shapes.UploadSerializer, request.data)
        data = upload.pop("file").read()
        if upload.pop("private") or "club" in upload:
            del upload["publish"]
            return accepted(request, private_lists.start_import(user, data, **upload))
        if not user.is_staff:
            raise PermissionDenied
        return accepted(request, imports.start_import(user, data, **upload))


class DictionaryDetail(Dictionaries, generics.RetrieveAPIView[Dictionary]):
    """A dictionary and its live version."""

    @extend_schema(request=shapes.DictionaryChangeSerializer)
    def patch(self, request: Request, slug: str) -> Response:
        """Rename, hide or show a dictionary, or allow it offline (staff)."""
        change = changes(shapes.DictionaryChangeSerializer, request.data)
        return Response(self.get_serializer(versions.change(self.get_object(), **change)).data)

    def get_permissions(self) -> list[BasePermission]:
        return [IsAuthenticated()] if self.request.method == "DELETE" else super().get_permissions()

    def delete(self, request: Request, slug: str) -> Response:
        """Remove a private list of yours, or discard a dictionary that has never been published (staff)."""
        if privacy.kept_by(player(request)).named(slug).exists():
            private_lists.remove(player(request), slug)
        elif request.user.is_staff:
            versions.discard(lookup.public(slug))
        else:
            raise PermissionDenied
        return Response(status=204)


class Versions(generics.GenericAPIView[Version]):
    permission_classes = [IsAdminUser]
    queryset = Version.objects.none()
    serializer_class: type[shapes.VersionSerializer] = shapes.VersionReportSerializer
    lookup_field = "number"

    def get_queryset(self) -> QuerySet[Version]:
        return lookup.public(self.kwargs["slug"]).versions.all()


class VersionList(Versions, generics.ListAPIView[Version]):
    """A dictionary's versions, newest first (staff)."""

    serializer_class = shapes.VersionSerializer

    @extend_schema(request=shapes.RevisionSerializer, responses={201: shapes.VersionReportSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Publish a new version: the live one with words added and removed (staff)."""
        lookup.public(slug)
        version = revisions.revise(player(request), slug, **parsed(shapes.RevisionSerializer, request.data))
        return Response(shaped(shapes.VersionReportSerializer, version), status=201)


class VersionDetail(Versions, generics.RetrieveAPIView[Version]):
    """A version and its import report (staff)."""

    def delete(self, request: Request, **_route: Any) -> Response:
        """Discard a preview (staff). A version that has been published is kept."""
        versions.discard_preview(self.get_object())
        return Response(status=204)


class Publish(Versions):
    @extend_schema(request=None)
    def post(self, request: Request, **_route: Any) -> Response:
        """Make a version the live one: publish a preview, or roll back (staff)."""
        return Response(self.get_serializer(twins.publish(player(request), self.get_object())).data)


class Export(APIView):
    permission_classes = [IsAdminUser]

    @extend_schema(parameters=[shapes.ExportQuery], responses={(200, "text/plain"): OpenApiTypes.STR})
    def get(self, request: Request, slug: str) -> StreamingHttpResponse:
        """The words as UTF-8 text: one a line, or as a text graph (staff)."""
        query = parsed(shapes.ExportQuery, request.query_params)
        dictionary = lookup.public(slug)
        # A dictionary that has never been published has only previews to check.
        usual = dictionary.live or dictionary.versions.latest("number")
        version = get_object_or_404(dictionary.versions, number=query.get("version", usual.number))
        return exports.download(version, query["as"])


class SiteDefaults(StaffChange):
    @extend_schema(responses=shapes.DefaultsSerializer)
    def get(self, request: Request) -> Response:
        """The dictionaries that answer a guest who names none."""
        return Response(defaults.in_force(None))

    @extend_schema(request=shapes.DefaultsChangeSerializer, responses=shapes.DefaultsSerializer)
    def patch(self, request: Request) -> Response:
        """Choose the site's defaults (staff)."""
        return Response(defaults.choose(None, **parsed(shapes.DefaultsChangeSerializer, request.data)))


class OwnDefaults(APIView):
    @extend_schema(responses=shapes.DefaultsSerializer)
    def get(self, request: Request) -> Response:
        """The dictionaries that answer when you name none."""
        return Response(defaults.in_force(player(request)))

    @extend_schema(request=shapes.DefaultsChangeSerializer, responses=shapes.DefaultsSerializer)
    def patch(self, request: Request) -> Response:
        """Choose your own defaults. Null goes back to the site's."""
        return Response(
            defaults.choose(player(request), **parsed(shapes.DefaultsChangeSerializer, request.data))
        )
