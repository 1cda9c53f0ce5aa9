"""A study's YAML, read as it was typed.

YAML alone reads `no` as false and `010` as 8, and either may be a syllable. Here a bare value
becomes a number only if that loses nothing, and the schema then reads it as its key requires.
"""

import re
from pathlib import Path
from typing import Any

import yaml

from umila.errors import UmilaError
from umila.files import read_text
from umila.files.yaml_loader import Loader
from umila.schema import Values

MAX_BYTES = 5_000_000
PROSE = {"about", "claims", "human", "label", "source", "trend", "why"}  # where `${` is text

_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"[-+]?\d{1,30}(_\d{3})*")
_DECIMAL = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


class _Bare(str):
    """A value without quotes."""


class _Loader(Loader):  # type: ignore[misc]
    yaml_implicit_resolvers = {
        "<": [("tag:yaml.org,2002:merge", re.compile("<<$"))],
        None: [("!bare", re.compile(""))],
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(None, None, f"{key.value} is set twice", key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


_Loader.add_constructor("!bare", lambda _, node: _Bare(node.value))


def read_study(path: Path) -> Values:
    """The keys and values of a study's file, ready for OmegaConf."""
    text = read_text(path, limit=MAX_BYTES).replace("\xa0", " ")
    try:
        values = yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        number = error.problem_mark.line if error.problem_mark else 0
        line = "".join(text.split("\n")[number : number + 1])
        problem = "indent with spaces, not tabs" if re.match(" *\t", line) else error.problem
        raise UmilaError(f"{path}, line {number + 1}: {problem}: {line.strip()[:60]!r}") from None
    if not isinstance(values, dict):
        raise UmilaError(f"{path} must hold keys and values: `umila new NAME` writes an example")
    if (
        "claims" in values
        and isinstance(values.get("design"), dict)
        and "claims" in values["design"]
    ):
        raise UmilaError(f"{path} has claims in two places: move those under design to the others")
    return {str(key): _typed(value, str(key).split(".")) for key, value in values.items()}


def literal(value: Any) -> Any:
    """A value from Python or the command line, in which OmegaConf will interpolate nothing."""
    if isinstance(value, dict):
        return {str(key): literal(one) for key, one in value.items()}
    if isinstance(value, list | tuple | range):
        return list(map(literal, value))
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        return literal(value.tolist())
    return re.sub(r"(\\*)\$\{", r"\1\1\\${", str(value)) if isinstance(value, str | Path) else value


def _typed(value: Any, keys: list[str], *, listed: bool = False) -> Any:
    """A value that lies under `keys`, with a type for every bare part of it."""
    if isinstance(value, dict):
        return {str(key): _typed(one, keys + str(key).split(".")) for key, one in value.items()}
    if isinstance(value, list):
        return [_typed(one, keys, listed=True) for one in value]
    if isinstance(value, _Bare):
        value, meant = str(value), _meaning(value)
        if meant is None and not listed:
            return None
        # A learner's parameters have no schema to read them, and no syllables.
        if keys[0] in ("arms", "readings") and {"model", "control"} & set(keys[2:]):
            return meant
        is_number = type(meant) in (int, float) or (type(meant) is bool and not listed)
        if is_number and str(meant).lower() == value:
            return meant
    return literal(value) if PROSE & set(keys) else value


def _meaning(text: str) -> object:
    """The number, truth value or null that text stands for, or else the text."""
    if _WHOLE.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text) or text in (".inf", "-.inf"):
        return float(text.replace(".inf", "inf"))
    return None if text in ("", "~", "null") else _WORDS.get(text.lower(), str(text))
