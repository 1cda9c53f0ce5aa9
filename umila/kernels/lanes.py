"""Sixteen single-precision numbers that compiled code handles as one value.

The networks' loops are too short for the compiler to vectorise well, so they are written on
`Lanes`, which become the processor's vector instructions. Each primitive is defined in NumPy, and
then again as LLVM instructions.
"""

import math
import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from umila.kernels.compiled import inline

LANES, FEW = 16, 4
EXP_LIMIT = 60.0  # far past where a unit saturates, and safe to sum and invert

Singles: TypeAlias = NDArray[np.float32]
Lanes: TypeAlias = Any  # + - * / work between two, or with a plain number


def aligned(*shape: int) -> Singles:
    """Zeros that start on a cache line: lanes that straddle two cost twice as much."""
    size = math.prod(shape)
    spare = np.zeros(size + LANES, np.float32)
    start = -(spare.ctypes.data // spare.itemsize) % LANES
    return spare[start : start + size].reshape(shape)


def load(array: Singles, start: int) -> Lanes:
    return array[start : start + LANES].copy()


def store(array: Singles, start: int, lanes: Lanes) -> None:
    array[start : start + LANES] = lanes


def load_few(array: Singles, start: int) -> Lanes:
    """FEW numbers, over and over."""
    return np.resize(array[start : start + FEW], LANES)


def store_few(array: Singles, start: int, lanes: Lanes) -> None:
    array[start : start + FEW] = lanes[:FEW]


def splat(number: float) -> Lanes:
    return np.full(LANES, number, np.float32)


def total(lanes: Lanes) -> float:
    return float(lanes.sum())


def maximum(lanes: Lanes, other: Lanes) -> Lanes:
    return np.maximum(lanes, other)


def minimum(lanes: Lanes, other: Lanes) -> Lanes:
    return np.minimum(lanes, other)


def rint(lanes: Lanes) -> Lanes:
    return np.rint(lanes)


def power_of_two(whole: Lanes) -> Lanes:
    return np.exp2(whole)


@inline
def exp(lanes: Lanes) -> Lanes:
    """e to the power of each lane, good to about 3 parts in a million."""
    lanes = minimum(maximum(lanes, -EXP_LIMIT), EXP_LIMIT)
    whole = rint(lanes * (1 / math.log(2)))
    rest = lanes - whole * math.log(2)
    square = rest * rest
    series = (1 / 2 + rest * (1 / 6)) + square * (1 / 24 + rest * (1 / 120) + square * (1 / 720))
    return (1 + rest + square * series) * power_of_two(whole)


@inline
def sigmoid(lanes: Lanes) -> Lanes:
    return 1 / (1 + exp(0 - lanes))


@inline
def tanh(lanes: Lanes) -> Lanes:
    return 1 - 2 / (1 + exp(2 * lanes))


_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_FEW = ir.VectorType(ir.FloatType(), FEW)
_INTEGERS = ir.VectorType(ir.IntType(32), LANES)


class _LanesType(types.Type):  # type: ignore[misc]
    """What numba knows `Lanes` as."""


_LANES = _LanesType("lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _primitive(function: Any, result: Any, emit: Callable[..., Any], *parameters: Any) -> None:
    """Compile calls of `function` on these types to the instructions that `emit` writes."""

    def typer(*given: Any) -> Any:
        fits = len(given) == len(parameters) and all(map(isinstance, given, parameters))
        return result if fits else None

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, *_operands(context, builder, signature.args, values))

    # numba reads the number of arguments from the typer's signature.
    typers = [lambda a: typer(a), lambda a, b: typer(a, b), lambda a, b, c: typer(a, b, c)]
    type_callable(function)(lambda context: typers[len(parameters) - 1])
    lower_builtin(function, *parameters)(lower)


def _operands(context: Any, builder: Any, kinds: Any, values: Any) -> list[Any]:
    """An array and an index become the address of lanes, and a number fills all lanes."""
    if isinstance(kinds[0], types.Array):
        data = context.make_array(kinds[0])(context, builder, values[0]).data
        return [builder.bitcast(builder.gep(data, [values[1]]), _VECTOR.as_pointer()), *values[2:]]
    return [
        value
        if kind == _LANES
        else _fill(builder, context.cast(builder, value, kind, types.float32))
        for kind, value in zip(kinds, values, strict=True)
    ]


def _fill(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _INTEGERS(None))


def _call(builder: Any, name: str, *operands: Any, result: Any = _VECTOR) -> Any:
    kind = ir.FunctionType(result, [operand.type for operand in operands])
    function = get_or_insert_function(builder.module, kind, f"llvm.{name}.v{LANES}f32")
    return builder.call(function, operands, fastmath=("reassoc", "nnan", "nsz"))


def _store(builder: Any, address: Any, lanes: Any) -> Any:
    builder.store(lanes, address, align=4)
    return ir.IntType(8).as_pointer()(None)


def _load_few(builder: Any, address: Any) -> Any:
    few = builder.load(builder.bitcast(address, _FEW.as_pointer()), align=4)
    return builder.shuffle_vector(few, few, _INTEGERS([lane % FEW for lane in range(LANES)]))


def _store_few(builder: Any, address: Any, lanes: Any) -> Any:
    first = ir.VectorType(ir.IntType(32), FEW)(list(range(FEW)))
    few = builder.shuffle_vector(lanes, lanes, first)
    return _store(builder, builder.bitcast(address, _FEW.as_pointer()), few)


def _total(builder: Any, lanes: Any) -> Any:
    zero = ir.FloatType()(0)
    return _call(builder, "vector.reduce.fadd", zero, lanes, result=zero.type)


def _power_of_two(builder: Any, whole: Any) -> Any:
    exponent = builder.add(builder.fptosi(whole, _INTEGERS), _INTEGERS([127] * LANES))
    return builder.bitcast(builder.shl(exponent, _INTEGERS([23] * LANES)), _VECTOR)


def _arithmetic(name: str) -> Callable[..., Any]:
    return lambda builder, *pair: getattr(builder, name)(*pair, flags=("contract",))


def _intrinsic(name: str) -> Callable[..., Any]:
    return lambda builder, *operands: _call(builder, name, *operands)


_PLACE = (types.Array, types.Integer)
_primitive(load, _LANES, lambda builder, address: builder.load(address, align=4), *_PLACE)
_primitive(store, types.none, _store, *_PLACE, _LanesType)
_primitive(load_few, _LANES, _load_few, *_PLACE)
_primitive(store_few, types.none, _store_few, *_PLACE, _LanesType)
_primitive(splat, _LANES, lambda builder, lanes: lanes, types.Number)
_primitive(total, types.float32, _total, _LanesType)
_primitive(rint, _LANES, _intrinsic("rint"), _LanesType)
_primitive(power_of_two, _LANES, _power_of_two, _LanesType)
for _function, _emit in {
    operator.add: _arithmetic("fadd"),
    operator.sub: _arithmetic("fsub"),
    operator.mul: _arithmetic("fmul"),
    operator.truediv: _arithmetic("fdiv"),
    maximum: _intrinsic("maxnum"),
    minimum: _intrinsic("minnum"),
}.items():
    for _pair in (_LanesType, _LanesType), (_LanesType, types.Number), (types.Number, _LanesType):
        _primitive(_function, _LANES, _emit, *_pair)
