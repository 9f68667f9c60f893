"""The OpenAPI schema's view, and what it says about errors, which have one shape at every endpoint."""

from typing import Any, ClassVar

from django.http import HttpResponse, QueryDict
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request

ERRORS = {
    "400": "Bad input. `attr` names the field at fault.",
    "401": "No valid token was given.",
    "403": "The account may not do this.",
    "404": "There is no such thing, or it is another user's.",
    "409": "The write names a `revision` that is stale, or is still being done.",
    "413": "The body is too large.",
    "415": "The body's content type is not accepted.",
    "429": "Too many requests or unfinished jobs. See `Retry-After`.",
}


def _object(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}


def add_errors(result: dict[str, Any], **_context: Any) -> dict[str, Any]:
    text = {"type": "string"}
    error = _object(code=text, detail=text, attr=text | {"nullable": True})
    result["components"]["schemas"]["Errors"] = _object(type=text, errors={"type": "array", "items": error})
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Errors"}}}
    for operations in result["paths"].values():
        for method, operation in operations.items():
            has_body = "requestBody" in operation
            can_happen = {"409": method != "get", "413": has_body, "415": has_body}
            for status, meaning in ERRORS.items():
                if can_happen.get(status, True):
                    operation["responses"].setdefault(status, {"description": meaning, "content": content})
    return result


class Schema(SpectacularAPIView):
    """The schema changes only with the code, so each format of it is drawn once."""

    drawn: ClassVar[dict[str, Any]] = {}

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Any:
        media_type = request.accepted_renderer.media_type
        if media_type not in self.drawn:
            # Or the first client's `version` or `lang` would be served to all.
            request.GET = QueryDict()
            self.drawn[media_type] = self.finalize_response(request, super().get(request)).render()
        first = self.drawn[media_type]
        return HttpResponse(first.content, headers=dict(first.items()))
