"""What the service says of itself, judged by other people's tools."""

import json
import re
import shutil
import tempfile
import unittest
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

import jsonschema
import yaml
from harness import PROGRAM, ROOT, Server, run_tool

HERE = Path(__file__).parent
MASK = b"## \n###\n"
CALLS: list[tuple[str, bytes | None]] = [
    ("/maze?seed=1&stats=true&trace=true&bias=1", None),
    ("/maze?algorithm=random-fill&density=90&diagonal_cost=sqrt2&stats=true", None),
    ("/maze?algorithm=division&encoding=tiles&moves=8&trace=true&solver=dead-end-fill", None),
    ("/maze?shape=organic&size=4&include=polygons,portals", None),
    ("/maze?shape=polar&encoding=graph&solution=false", None),
    ("/maze?levels=2&locks=1", None), ("/maze?levels=2&include=polygons,portals", None),
    ("/maze?algorithm=dungeon&size=30&encoding=graph", None), ("/maze?grid=false", None),
    ("/maze?encoding=tiles&outline=heart&format=json", None), ("/maze?weave=100&wrap=x", None),
    ("/solve", (ROOT / "docs/images/polar.png").read_bytes()),
    *((f"/maze?format={name}", None) for name in ("text", "svg", "png", "pdf", "tiled")),
    ("/maze?nope=1", None), ("/maze", MASK), ("/maze", b" "),
    ("/mazes?count=3", None), ("/mazes?format=pdf", None),
    ("/mazes?format=pdf&preview=2", None),
    ("/solve?trace=true", b'{"grid": [[0, 0, 0]], "goals": [[1, 0], [2, 0]]}'),
    ("/solve", b"# ###\n#   #\n### #\n"), ("/solve", b"[[0, 1], [0]]"), ("/solve", b"%PDF-1"),
    ("/verify?seed=1", b'{"route": "N"}'), ("/verify", b'{"maze": [[0, 1, 0]], "route": ""}'),
    ("/solve?costs=values&via=1,0&radius=0.5&path=false", b"19\n11\n"),
    ("/solve", b'{"maze": [[0, 0]], "queries": [{"start": [0, 0], "goal": [1, 0]}, {}]}'),
    ("/verify?seed=1&via=1,1", b'{"route": ""}'),
    ("/mazes?include=route,text,tokens,prompt&split=test", None), ("/mazes?format=tar", None),
    ("/solve?batch=true", b'{"id": 1, "grid": [[0]]}'),
    ("/verify?batch=true", b'{"id": "a", "query": "seed=1", "route": "?"}'),
    ("/maze?algorithm=cave&radius=9", None), ("/mazes?algorithm=cave&radius=9", None),
    ("/solve?batch=true", b'{"id": 1}\n{"maze": [[0]], "queries": [{}]}'),
    ("/verify?batch=true", b'{"id": 1}'), ("/verify?seed=1", b'{"reply": "Answer: E"}'),
    ("/algorithms", None), ("/healthz", None), ("/metrics", None), ("/openapi.json", None),
    ("/", None),
]


def closed(schema: Any) -> Any:
    """Later versions may add members, but this one must have described all that it sends."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    extra = {"additionalProperties": False} if "properties" in schema else {}
    return {**extra, **{key: closed(value) for key, value in schema.items()}}


def by_encoding(schemas: dict[str, Any]) -> dict[str, Any]:
    """Gives each encoding the members that all share, so that `closed` forbids the others' own."""
    maze = schemas["Maze"]
    names = [each["$ref"].split("/")[-1] for each in schemas["EncodedMaze"]["oneOf"]]
    own = {name: schemas[name]["allOf"][1]["properties"] for name in names}
    shared = {name: member for name, member in maze["properties"].items()
              if name != "results" and not any(name in members for members in own.values())}
    return schemas | {name: {"properties": shared | members,
                             "required": maze["required"] + schemas[name]["required"]}
                      for name, members in own.items()}


class Described(unittest.TestCase):
    def setUp(self) -> None:
        self.server = self.enterContext(Server())
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.description = self.server.call("/openapi.json").json

    def test_openapi_passes_redocly(self) -> None:
        (self.folder / "openapi.json").write_text(json.dumps(self.description))
        run_tool(self.folder, HERE / "node_modules/.bin/redocly", "lint", "openapi.json",
                 REDOCLY_TELEMETRY="off", REDOCLY_SUPPRESS_UPDATE_NOTICE="true")

    def test_a_strict_typescript_client_compiles_and_runs(self) -> None:
        tools = HERE / "node_modules/.bin"
        shutil.copytree(HERE / "client", self.folder, dirs_exist_ok=True)
        (self.folder / "node_modules").symlink_to(HERE / "node_modules")
        (self.folder / "openapi.json").write_text(json.dumps(self.description))
        run_tool(self.folder, tools / "openapi-typescript", "openapi.json", "-o", "mazed.ts")
        run_tool(self.folder, tools / "tsc")
        called = run_tool(self.folder, "node", "client.mjs", f"http://127.0.0.1:{self.server.port}")
        self.assertEqual(set(called.splitlines()), {
            f"{method.upper()} {path}"
            for path, methods in self.description["paths"].items() for method in methods})

    def parameters(self, path: str, body: bytes | None) -> dict[str, Any]:
        operation = self.description["paths"][path]["post" if body else "get"]
        return {each["name"]: each["schema"] for each in operation.get("parameters", [])}

    def test_sending_every_default_changes_no_answer(self) -> None:
        """As Swagger UI does."""
        octile = b"type octile\nheight 2\nwidth 2\nmap\n.@\n..\n"
        more = [("/maze?size=20", None), ("/mazes?size=3", None), ("/solve", octile)]
        sent = set()
        for target, body in CALLS + more:
            path, _, query = target.partition("?")
            schemas, own = self.parameters(path, body), dict(parse_qsl(query))
            if path in ("/maze", "/mazes"):
                own.setdefault("seed", "1")
            defaults = {name: json.dumps(schema["default"]).strip('"')
                        for name, schema in schemas.items() if "default" in schema}
            if defaults:
                sent |= set(defaults)
                plain, full = (self.server.call(f"{path}?{urlencode(each)}", body)
                               for each in (own, defaults | own))
                self.assertEqual(*((each.status, each.headers.get_all("Maze-Warning"), each.body)
                                   for each in (plain, full)), target)
        self.assertIn("format", sent)

    def test_seeds_have_64_bits_and_verify_has_no_solver(self) -> None:
        maze = self.description["components"]["schemas"]["Maze"]["properties"]
        for schema in (maze["seed"], self.parameters("/maze", None)["seed"]):
            self.assertEqual(schema.get("format"), "int64")
        self.assertNotIn("solver", self.parameters("/verify", b"{}"))
        verdict = self.server.call("/verify?seed=1&solver=dfs", b'{"route": ""}').json
        self.assertIn("solver has no effect", verdict["warnings"][0])

    def test_real_replies_fit_their_schemas(self) -> None:
        components = self.description["components"]
        components = closed(components | {"schemas": by_encoding(components["schemas"])})
        for target, body in CALLS:
            with self.subTest(target):
                reply = self.server.call(target, body)
                path = self.description["paths"][target.split("?")[0]]
                response = path["post" if body else "get"]["responses"][str(reply.status)]
                if "$ref" in response:
                    response = components["responses"][response["$ref"].split("/")[-1]]
                media_type = reply.headers.get_content_type()
                content = response["content"][media_type]
                for line in reply.body.splitlines() if "json" in media_type else []:
                    schema = {**closed(content["schema"]), "components": components}
                    jsonschema.Draft202012Validator(schema).validate(json.loads(line))

    def test_each_encoding_has_a_schema_that_fits_no_other(self) -> None:
        picture = (ROOT / "docs/images/polar.png").read_bytes()
        replies = {
            "PassageMaze": self.server.call("/maze"),
            "LevelMaze": self.server.call("/maze?levels=2"),
            "TileMaze": self.server.call("/maze?encoding=tiles"),
            "GraphMaze": self.server.call("/maze?encoding=graph"),
            "PixelMaze": self.server.call("/solve", picture),
        }
        for name in replies:
            validator = jsonschema.Draft202012Validator({
                "$ref": f"#/components/schemas/{name}",
                "components": self.description["components"]})
            self.assertEqual([other for other, reply in replies.items()
                              if validator.is_valid(reply.json)], [name])

    def test_what_can_be_posted_back_fits_its_schema(self) -> None:
        schema = {"$ref": "#/components/schemas/PostedMaze",
                  "components": self.description["components"]}
        for query in ("format=tiled", "levels=2", "encoding=graph", "algorithm=cave"):
            with self.subTest(query):
                reply = self.server.call(f"/maze?size=9&{query}")
                self.assertEqual(self.server.call("/solve", reply.body).status, 200)
                jsonschema.Draft202012Validator(schema).validate(reply.json)

    def test_every_route_is_described(self) -> None:
        counted = set(re.findall(r'route="(/[^"]*)"', self.server.call("/metrics").body.decode()))
        described = {path.replace("{file}", ""): methods
                     for path, methods in self.description["paths"].items()}
        self.assertEqual(counted, set(described))
        for path, methods in described.items():
            allowed = self.server.call(path, method="OPTIONS").headers["Allow"].lower().split(", ")
            self.assertEqual(set(allowed) - {"head", "options"}, set(methods))

    def test_described_parameters_are_the_ones_that_are_taken(self) -> None:
        names = set()
        for path in ("/maze", "/mazes", "/solve", "/verify"):
            for method, operation in self.description["paths"][path].items():
                for parameter in operation["parameters"]:
                    name, schema = parameter["name"], parameter["schema"]
                    names.add(name)
                    good = [*schema.get("enum", []), *(schema[key] for key in (
                        "default", "minimum") if key in schema)]
                    bad = [schema["maximum"] + 1] if "maximum" in schema else []
                    for value in good + bad + (["nope"] if "enum" in schema else []):
                        # The repeat is found only if the first value was accepted.
                        reply = self.server.call(f"{path}?{name}={value}&{name}={value}",
                                                 method=method.upper())
                        expected = "repeated_parameter" if value in good else "invalid_parameter"
                        self.assertEqual(reply.json["code"], expected, f"{path} {name}={value}")
        table = (ROOT / "src/engine/params/parameter_table.c").read_text()
        rows = re.findall(r'\[PARAM_\w+\] =\s*\{"(\w+)",\s*(?:"(\w+)")?', table)
        generators = self.server.call("/algorithms").json["generators"]
        rows += [generator["parameters"] for generator in generators]
        self.assertEqual(names, {name for row in rows for name in row if name})
        manual = "".join(page.read_text() for page in (ROOT / "docs").glob("*.md"))
        codes = self.description["components"]["schemas"]["Problem"]["properties"]["code"]["enum"]
        self.assertEqual([name for name in [*names, *codes] if f"`{name}`" not in manual], [])

    def test_metrics_pass_promtool(self) -> None:
        self.server.call("/maze")
        self.server.call("/nope")
        (self.folder / "metrics").write_bytes(self.server.call("/metrics").body)
        run_tool(self.folder, "sh", "-c", "promtool check metrics < metrics")

    def test_manual_page_has_every_option(self) -> None:
        options = set(re.findall(r"--[a-z-]+", run_tool(self.folder, PROGRAM, "--help")))
        page = (ROOT / "docs/mazed.1").read_text().replace("\\-", "-")
        section = page.split(".SH OPTIONS")[1].split(".SH")[0]
        self.assertEqual(set(re.findall(r"--[a-z-]+", section)), options)

    def test_deployment_files_agree_with_the_service(self) -> None:
        deploy = ROOT / "docs/deploy"
        replicas = yaml.safe_load((deploy / "compose.yaml").read_text())["services"]
        upstreams = re.findall(r"server (\S+):8080", (deploy / "nginx.conf").read_text())
        self.assertEqual(set(upstreams), set(replicas) - {"nginx"})
        deployment = next(yaml.safe_load_all((deploy / "kubernetes.yaml").read_text()))
        container = deployment["spec"]["template"]["spec"]["containers"][0]
        for probe in ("readinessProbe", "livenessProbe"):
            self.assertEqual(self.server.call(container[probe]["httpGet"]["path"]).status, 200)
        variables = {entry["name"]: entry["value"] for entry in container["env"]}
        self.assertEqual(variables, replicas["mazed-1"]["environment"])
        with Server(prefix=("env", *map("=".join, variables.items()))) as own:
            budget = own.call("/algorithms").json["limits"]["max_memory"] >> 20
        connections = int(variables["MAZED_MAX_CONNECTIONS"]) * 32 >> 10
        self.assertGreaterEqual(int(container["resources"]["limits"]["memory"][:-2]),
                                budget + connections + 64)
