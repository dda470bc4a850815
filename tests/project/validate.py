"""Checks configs against a JSON Schema, as an editor does: validate.py SCHEMA CONFIG..."""

import json
import sys
from pathlib import Path

import jsonschema
import yaml


def main(schema_file: str, *configs: str) -> int:
    schema = json.loads(Path(schema_file).read_text(encoding="utf-8"))
    validator = jsonschema.validators.validator_for(schema)
    validator.check_schema(schema)
    status = 0
    for config in configs:
        settings = yaml.safe_load(Path(config).read_text(encoding="utf-8"))
        for error in validator(schema).iter_errors(settings):
            print(f"{config}: {list(error.absolute_path)}: {error.message}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
