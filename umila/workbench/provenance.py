"""What a result was made with."""

import ast
import hashlib
import platform
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.metadata import version
from importlib.util import find_spec, resolve_name
from itertools import accumulate
from pathlib import Path

from umila.files import walk

_PACKAGES = ("umila", "numpy", "numba", "scipy", "pandas", "pylangacq", "hydra-core")
_STANDARD_LIBRARY = sysconfig.get_path("stdlib")


def checksum(files: Iterable[Path], root: Path) -> str:
    """SHA-256 of the files' contents and of their names under `root`."""
    digest = hashlib.sha256()
    for name, path in sorted((path.relative_to(root).as_posix(), path) for path in files):
        with path.open("rb") as stream:
            digest.update(name.encode() + hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()


def path_checksum(path: Path) -> str:
    """Of a file, or of the visible files in a folder."""
    if path.is_file():
        return checksum([path], path.parent)
    return checksum(filter(Path.is_file, (path / file.inner for file in walk(path)[0])), path)


@cache  # as the code is, once imported
def code_hash(*names: str) -> str:
    """Of our code, and of the user's that lies behind these names of modules or classes."""
    sources: dict[str, bytes] = {}
    for name in names:
        dotted = name.replace(":", ".")
        _gather(dotted, dotted.partition(".")[0], sources)
    theirs = b"".join(sources[name] for name in sorted(sources))
    return hashlib.sha256(_our_code().encode() + theirs).hexdigest()


def _gather(name: str, home: str, sources: dict[str, bytes]) -> None:
    """Add a name's modules and all that they import, but no library other than `home`."""
    for module, spec in _modules(name):
        if module in sources or not spec.has_location:
            continue
        path = Path(str(spec.origin))
        if module.partition(".")[0] != home and _is_library(module, path):
            return
        sources[module] = path.read_bytes()
        for imported in _imports(sources[module], spec.parent) if path.suffix == ".py" else ():
            _gather(imported, home, sources)


def _is_library(module: str, path: Path) -> bool:
    """Installed, whether in this environment, for the user, or in a folder on PYTHONPATH."""
    if path.is_relative_to(_STANDARD_LIBRARY) or {"site-packages", "dist-packages"} & {*path.parts}:
        return True
    folder = path.parents[1] if path.stem == "__init__" else path.parent
    return any(folder.glob(f"{module}-*.dist-info"))


def _modules(name: str) -> Iterator[tuple[str, ModuleSpec]]:
    """The packages and the module along a dotted name, unless they are ours."""
    with suppress(ImportError, ValueError):
        for module in accumulate(name.split("."), "{}.{}".format):
            if module == "umila" or not (spec := find_spec(module)):
                return
            yield module, spec
            if spec.submodule_search_locations is None:  # the rest names something inside it
                return


def _imports(source: bytes, package: str | None) -> Iterator[str]:
    with suppress(SyntaxError, ImportError):  # that is for the import itself to report
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                origin = resolve_name("." * node.level + (node.module or ""), package)
                yield from (f"{origin}.{alias.name}" for alias in node.names)


@cache
def _our_code() -> str:
    """The same in a checkout and in an installed package."""
    package, studies = (
        Path(__file__).parents[1],
        Path(str(import_module("umila.studies").__file__)).parent,
    )
    learners = [path for path in package.rglob("*.py") if not path.is_relative_to(studies)]
    learners = [path for path in learners if path.parent != package / "conf"]
    return checksum(learners, package) + checksum(studies.rglob("*.py"), studies)


@cache
def versions() -> dict[str, str]:
    return {"python": platform.python_version()} | {name: version(name) for name in _PACKAGES}
