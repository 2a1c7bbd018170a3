"""Holds the JSON Schemas to the readers. Usage: schemas_test.py VEER

Every example must validate. Then each rule of a schema is broken once, in a file that uses it, and
the program must object at that place and list the same keys or choices.
"""

import copy
import json
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jsonschema
import yaml

Rule = dict[str, Any]
Place = tuple[str | int, ...]

OF_A_RIVAL = ["label", "navigator", "set"]
SAMPLES = Path("tests/fuzz/files")
SCHEMAS = {path.name: json.loads(path.read_text()) for path in Path("schemas").glob("*.json")}
UNLIKE_ANY_WORD = "z" * 40


def resolver_for(schema: Rule) -> Any:
    """Knows both schemas already, so that it never looks for one."""
    store = {f"file:///schemas/{name}": known for name, known in SCHEMAS.items()}
    return jsonschema.RefResolver("file:///schemas/this", schema, store=store)


def errors_in(value: Any, rule: Rule, schema: Rule) -> list[str]:
    validator = jsonschema.Draft7Validator(rule, resolver=resolver_for(schema))
    return [error.message for error in validator.iter_errors(value)]


def schema_for(document: Rule) -> Any:
    return SCHEMAS["suite.schema.json" if "scenarios" in document else "scenario.schema.json"]


def rules_met(value: Any, rule: Rule, schema: Rule, place: Place) -> Iterator[tuple[Rule, Place]]:
    """The rules that apply to `value` and below, and those of the keys that it leaves out."""
    if rule.get("$ref", "").startswith("#"):
        rule = schema["definitions"][rule["$ref"].rpartition("/")[2]]
    yield rule, place
    if value is None and "properties" in rule and "required" not in rule and "oneOf" not in rule:
        value = {}
    for branch in rule.get("anyOf", []):
        if value is not None and not errors_in(value, branch, schema):
            yield from rules_met(value, branch, schema, place)
            break
    if isinstance(value, dict):
        rivals = {branch["required"][0] for branch in rule.get("oneOf", [])} - set(value)
        for key, inner in rule.get("properties", {}).items():
            if key not in rivals:
                yield from rules_met(value.get(key), inner, schema, (*place, key))
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from rules_met(item, rule.get("items", {}), schema, (*place, index))


def mappings_in(rule: Any) -> Iterator[Rule]:
    if isinstance(rule, dict) and "properties" in rule:
        yield rule
    for inner in (
        rule.values() if isinstance(rule, dict) else rule if isinstance(rule, list) else []
    ):
        yield from mappings_in(inner)


def with_value(document: Rule, place: Place, value: Any) -> Rule:
    changed = parent = copy.deepcopy(document)
    for key in place[:-1]:
        parent = parent[key] if isinstance(key, int) else parent.setdefault(key, {})  # type: ignore
    parent[place[-1]] = value  # type: ignore[index]
    return changed


class Schemas(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / "files"
        shutil.copytree(SAMPLES, self.folder)

    def complaint_about(self, document: Rule) -> str:
        file = self.folder / "probe.yaml"
        file.write_text(json.dumps(document))
        command = "compare" if "scenarios" in document else "run"
        words = [sys.argv[1], command, str(file), "--out", str(self.folder / "out")]
        result = subprocess.run(words, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 2, result.stderr)
        return result.stderr

    def choices_at(self, document: Rule, place: Place, value: Any) -> set[str]:
        complaint = self.complaint_about(with_value(document, place, value))
        return set(complaint.partition("choose from ")[2].strip().split(", "))

    def check_rule(self, document: Rule, rule: Rule, place: Place) -> None:
        if "label" in rule.get("properties", {}) and "name" in rule["properties"]:
            # A suite hands a planner's keys on to the scenario reader.
            planner = SCHEMAS["scenario.schema.json"]["definitions"]["planner"]
            self.assertEqual(set(rule["properties"]), {*OF_A_RIVAL, *planner["properties"]})
        elif "properties" in rule:
            known = self.choices_at(document, (*place, UNLIKE_ANY_WORD), 1)
            self.assertEqual(known, set(rule["properties"]))
        if "enum" in rule:
            self.assertEqual(self.choices_at(document, place, UNLIKE_ANY_WORD), set(rule["enum"]))
        step = 1 if rule.get("type") == "integer" else 1e-5
        for bound, beyond in [("minimum", -step), ("exclusiveMinimum", 0), ("maximum", step)]:
            if bound in rule:
                complaint = self.complaint_about(with_value(document, place, rule[bound] + beyond))
                self.assertRegex(complaint, rf"\b{re.escape(str(place[-1]))} ")

    def test_every_example_validates(self) -> None:
        files = [file for top in ("examples", "tests") for file in Path(top).rglob("*.yaml")]
        documents = {file: yaml.safe_load(file.read_text()) for file in files}
        checked = [file for file in files if {"world", "scenarios"} & set(documents[file])]
        self.assertIn(Path("examples/doors.yaml"), checked)
        for file in checked:
            schema = schema_for(documents[file])
            self.assertEqual(errors_in(documents[file], schema, schema), [], file)

    def test_the_readers_have_the_same_keys_choices_and_bounds(self) -> None:
        checked: set[int] = set()
        for file in sorted(SAMPLES.glob("*.s*.yaml")):
            document = json.loads(json.dumps(yaml.safe_load(file.read_text())))
            schema = schema_for(document)
            for rule, place in rules_met(document, schema, schema, ()):
                if id(rule) not in checked:
                    with self.subTest(file=file.name, place=place):
                        self.check_rule(document, rule, place)
                checked.add(id(rule))
        for schema in SCHEMAS.values():
            jsonschema.Draft7Validator.check_schema(schema)
            for rule in mappings_in(schema):
                self.assertIn(id(rule), checked, f"no sample uses {list(rule['properties'])}")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
