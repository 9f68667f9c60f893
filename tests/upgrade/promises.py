"""What a release promises to clients, as lines of text that a later release must still produce."""

from tests.tour import routes


def schema_promises(schema):
    def fields(shape, prefix):
        if "$ref" in shape:
            shape = schema["components"]["schemas"][shape["$ref"].rpartition("/")[2]]
        for inner in [*shape.get("allOf", []), *shape.get("oneOf", []), *filter(None, [shape.get("items")])]:
            yield from fields(inner, prefix)
        for name, inner in shape.get("properties", {}).items():
            yield f"{prefix}{name}"
            yield from fields(inner, f"{prefix}{name}.")

    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            yield route
            yield from (f"{route} takes {each['name']}" for each in operation.get("parameters", []))
            replies = {
                f"gives {code}": reply for code, reply in operation["responses"].items() if code < "300"
            }
            for label, body in {"takes": operation.get("requestBody", {}), **replies}.items():
                for content in body.get("content", {}).values():
                    yield from fields(content["schema"], f"{route} {label} ")


def promises(schema):
    pages = (f"PAGE /{route.pattern}" for route in routes() if not route.name.startswith(("admin:", "api:")))
    return sorted({*schema_promises(schema), *pages})
