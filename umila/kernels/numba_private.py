"""All that we use of numba's private interfaces. They are why its version has an upper bound."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from numba import types
from numba.core.caching import FunctionCache

# Without reference counts, passing a tuple of arrays costs nothing. The price is that compiled
# code cannot allocate: its caller brings the arrays.
WITHOUT_REFERENCE_COUNTS = {"_nrt": False}


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """What cannot be read is compiled again, and what cannot be written is not kept."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        # The public method would first set up the whole compiler, which takes a fifth of a second.
        try:
            return self._load_overload(signature, context)
        except Exception:  # a damaged pickle can raise anything
            self._empty()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            super().save_overload(signature, compiled)
        except Exception:
            self._empty()  # the index is written first, and may now point to outdated code
            _warn_uncached()

    def _empty(self) -> None:
        with suppress(OSError):
            self.flush()


def keep_on_disk(compiled: Any, stamp: str) -> None:
    """Cache a function's machine code, wherever that is possible, until its `stamp` changes."""
    try:
        compiled._cache = _ForgivingCache(compiled.py_func)
    except RuntimeError:  # no folder is writable
        _warn_uncached()
    else:
        compiled._cache._cache_file._source_stamp = stamp


@cache
def _warn_uncached() -> None:
    warnings.warn(
        "compiled code cannot be saved, so every start is slow: "
        "set NUMBA_CACHE_DIR to a folder that you can write to",
        stacklevel=1,
    )


def compile_once(compiled: Any) -> None:
    """Keep numba from compiling anew for each constant argument and each width of integer."""
    template: Callable[..., Any] = compiled.get_call_template
    compiled.get_call_template = lambda kinds, named: template(tuple(map(_plain, kinds)), named)


def _plain(kind: Any) -> Any:
    kind = types.unliteral(kind)
    return types.int64 if kind in types.signed_domain or kind == types.uint32 else kind
