"""Every released route keeps its parameters and fields, as a running server describes them."""

import json
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

FILE = Path(__file__).parents[1] / "data" / "released" / "routes-1.json"
RANDORI = """
from importlib.metadata import entry_points
(script,) = entry_points(group="console_scripts", name="randori")
script.load()()
"""


def openapi():
    command = [sys.executable, "-u", "-c", RANDORI, "serve", "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as server:
        try:
            said = ""
            for line in server.stdout:
                said += line
                if address := re.search(r"http://(127\.0\.0\.1|localhost):\d+", line):
                    url = f"{address[0]}/api/openapi.json"
                    return httpx.get(url, timeout=120, trust_env=False).json()
            raise AssertionError(f"The server did not start: {said}")
        finally:
            server.kill()


def fields(schema, models, above, within=()):
    """The path of every field, and whether it must be there. Models' names play no part."""
    if not isinstance(schema, dict):
        return
    if (name := schema.get("$ref")) and name not in within:
        yield from fields(models[name.rpartition("/")[2]], models, above, (*within, name))
    for choice in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
        yield from fields(choice, models, above, within)
    for item in (schema.get("items"), *schema.get("prefixItems", ())):
        yield from fields(item, models, f"{above}[]", within)
    for value in (
        schema.get("additionalProperties"),
        *schema.get("patternProperties", {}).values(),
    ):
        yield from fields(value, models, f"{above}[*]", within)
    for key, inner in schema.get("properties", {}).items():
        yield f"{above}.{key}", key in schema.get("required", ())
        yield from fields(inner, models, f"{above}.{key}", within)


def record():
    document, data = openapi(), {}
    models = document["components"]["schemas"]

    def content(part, above):
        for media in part.get("content", {}).values():
            yield from fields(media.get("schema"), models, above)

    for path, methods in document["paths"].items():
        for method, route in methods.items():
            body = route.get("requestBody", {})
            named = [p for p in route.get("parameters", ()) if p["in"] != "path"]
            takes = [(f"{p['in']} {p['name']}", p.get("required", False)) for p in named]
            takes += [("body", body.get("required", False)), *content(body, "body")] if body else []
            gives = set(route["responses"])
            for status, response in route["responses"].items():
                gives |= {field for field, _ in content(response, status)}
            # A client never sees what a part of the path is called.
            name = f"{method.upper()} {re.sub(r'{.*?}', '{}', path)}"
            data[name] = {
                "takes": sorted({field for field, _ in takes}),
                "requires": sorted({field for field, required in takes if required}),
                "gives": sorted(gives),
            }
    return data


def faults(old, new):
    for part in ("takes", "gives"):
        yield from (f"no longer {part} {field}" for field in set(old[part]) - set(new[part]))
    for field in set(new["requires"]) - set(old["requires"]):
        # A new optional object may require fields of its own.
        owner = re.sub(r"(\[\*?\])+$", "", field.rpartition(".")[0])
        if not owner or owner in old["takes"]:
            yield f"now requires {field}"


def test_released_requests_still_work():
    old, new = json.loads(FILE.read_text(encoding="utf-8")), record()
    assert sorted(old.keys() - new.keys()) == []
    assert [f"{route} {fault}" for route in old for fault in faults(old[route], new[route])] == []


@pytest.mark.parametrize(
    ("takes", "requires", "fits"),
    [
        (["body", "body.a", "body.b", "body.b.c"], ["body.b.c"], True),
        (["body"], [], False),
        (["body", "body.a"], ["body.a"], False),
        (["body", "body.a", "query b"], ["query b"], False),
    ],
)
def test_only_optional_additions_fit(takes, requires, fits):
    old = {"takes": ["body", "body.a"], "requires": [], "gives": []}
    assert (not list(faults(old, {"takes": takes, "requires": requires, "gives": []}))) == fits
