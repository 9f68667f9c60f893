"""The Python names that a release exports or documents, as lines of text, and what would break their users.

A line is a dotted name, and then its arguments if it can be called.
"""

import re
from contextlib import suppress

import griffe

Kind = griffe.ParameterKind
STARS = {Kind.var_positional: "*", Kind.var_keyword: "**"}


def load(root):
    return griffe.load("solver", search_paths=[root], try_relative_path=False, allow_inspection=False)


def exported(module):
    yield from (f"{module.path}.{name}" for name in module.exports or [])
    for inner in module.members.values():
        if not inner.is_alias and inner.is_module:
            yield from exported(inner)


def documented(root):
    manual = "\n".join(page.read_text() for page in root.glob("docs/*.md"))
    yield from re.findall(r"`(solver(?:\.\w+)+)", manual)
    for module, imported in re.findall(r"^from (solver\S*) import (.+)", manual, re.M):
        yield from (f"{module}.{name}" for name in imported.split(", "))


def spelled(parameters):
    kinds = [parameter.kind for parameter in parameters]
    words = [
        STARS[each.kind] + each.name
        if each.kind in STARS
        else each.name + ("" if each.required else f"={each.default}")
        for each in parameters
    ]
    if Kind.keyword_only in kinds and Kind.var_positional not in kinds:
        words.insert(kinds.index(Kind.keyword_only), "*")
    if Kind.positional_only in kinds:
        words.insert(kinds.count(Kind.positional_only), "/")
    return f"({', '.join(words)})"


def signature(thing):
    if thing.is_class and "NamedTuple" in map(str, thing.bases):
        # Griffe does not know that the fields are the arguments.
        fields = [field for field in thing.attributes.values() if "property" not in field.labels]
        return spelled([griffe.Parameter(field.name, default=field.value) for field in fields])
    if thing.is_class:
        return spelled(list(thing.parameters)[1:])
    return spelled(thing.parameters) if thing.is_function else ""


def find(solver, name):
    with suppress(KeyError, griffe.AliasResolutionError):
        thing = solver[name.removeprefix("solver.")]
        return thing.final_target if thing.is_alias else thing


def with_members(solver, name):
    yield name
    if (thing := find(solver, name)).is_class:
        for inner, member in thing.all_members.items():
            if member.is_public and inner not in ("__init__", "__post_init__"):
                yield f"{name}.{inner}"


def python_names(root):
    solver = load(root)
    names = {each for name in (*exported(solver), *documented(root)) for each in with_members(solver, name)}
    return [name + signature(find(solver, name)) for name in sorted(names)]


def stub(arguments):
    code = f"def it{arguments}: ..." if arguments else "it = ..."
    return griffe.visit("stub", None, code, modules_collection=griffe.ModulesCollection())


def breaks(lines, root):
    """How the source under `root` would fail a program written against these lines."""
    solver = load(root)
    for line in lines:
        name, then = re.fullmatch(r"([\w.]+)(.*)", line).groups()
        if (thing := find(solver, name)) is None:
            yield f"{name}: Public object was removed"
            continue
        for breakage in griffe.find_breaking_changes(stub(then), stub(signature(thing))):
            yield f"{name}: {breakage.kind.value}"
