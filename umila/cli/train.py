"""`umila train`"""

import argparse
import re
from inspect import signature
from pathlib import Path
from typing import Any

from umila.cli import say
from umila.cli.model_command import LanguageModel, Parser, check_model_output, input_path, load_any
from umila.errors import UmilaError, check_choice, check_range

DETAILS = """Settings go among the files, as in `model.mode=flat model.loop_decay=0.035 seed=1`, or
`model=ngram order=4`; `umila model=umila --cfg job` lists them. Text is one utterance a line, and
is taken as it is. CHAT transcripts give the adults' speech, in lower case, split at apostrophes,
with ? as the only punctuation. The model remembers this cleaning, and gives test items the same."""

SETTING = re.compile(r"\+*(?:model\.)?(\w+)=([^/\\]*)")
MODELS = {
    "umila": "paper",
    "umila_plus": "plus",
    "umila_segmenter": "segmenter",
    "umila_bounded": "bounded",
}
CLEANING = "unit lowercase split_apostrophes punctuation retracings unintelligible"


def _parser() -> Parser:
    parser = Parser("train", DETAILS, model=False)
    parser.add_argument(
        "inputs",
        metavar="FILE",
        nargs="+",
        help="text or CHAT: files, folders, zips, or - (standard input)",
    )
    parser.add_output("where to save the model")
    parser.add_argument("--continue", dest="start", metavar="MODEL", help="go on from this model")
    parser.add_argument("--first", type=int, metavar="N", help="learn only the first N utterances")
    parser.add_reading()
    cleaning = parser.add_argument_group("cleaning")
    cleaning.add_argument("--unit", choices=["word", "character"], help="what a token is")
    cleaning.add_argument("--lowercase", action=argparse.BooleanOptionalAction)
    cleaning.add_argument("--split-apostrophes", action=argparse.BooleanOptionalAction)
    cleaning.add_argument("--punctuation", metavar="MARKS", help="make these tokens; drop the rest")
    cleaning.add_argument("--retracings", choices=["drop", "keep"], help="words before [/] or [//]")
    cleaning.add_argument(
        "--unintelligible",
        choices=["bridge", "drop"],
        help="take out xxx alone, which joins its neighbours (default), or its whole utterance",
    )
    return parser


def main(argv: list[str]) -> None:
    arguments = _parser().parse_intermixed_args(argv)

    from umila.corpus.coded import read_coded
    from umila.corpus.report import counted
    from umila.model import UMILA

    check_model_output(arguments.output)
    if arguments.first is not None:
        check_range("--first", arguments.first, 1, whole=True)
    paths, settings = _divide(arguments.inputs)
    steps = {
        step: value for step in CLEANING.split() if (value := getattr(arguments, step)) is not None
    }
    model = _continued(arguments.start, settings, steps) if arguments.start else _new(settings)
    corpus = read_coded(
        paths,
        speakers=arguments.speakers,
        exclude=arguments.exclude,
        encoding=arguments.encoding,
        cleaning=model.cleaning,
        **steps,
    )
    say(str(corpus.report))
    if arguments.first:
        corpus = corpus.first(arguments.first)
    if isinstance(model, UMILA):
        model.note_transcripts(corpus)
    model.learn(corpus).save(arguments.output)
    tokens = len(corpus.stream) - len(corpus)
    say(
        f"Learned {counted(len(corpus), 'utterance')}, {counted(tokens, 'token')}. "
        f"The model knows {counted(len(model.vocabulary), 'type')}, "
        f"and is saved as {arguments.output}"
    )


def _divide(inputs: list[str]) -> tuple[list[str], dict[str, Any]]:
    """The paths, and the settings. A file that exists is a path, whatever its name."""
    paths, settings = [], {}
    for given in inputs:
        if not (setting := SETTING.fullmatch(given)) or Path(given).exists():
            paths.append(input_path(given))
        else:
            settings[setting[1]] = _value(setting[2])
    return paths, settings


def _value(text: str) -> Any:
    from hydra.core.override_parser.overrides_parser import OverridesParser
    from hydra.errors import OverrideParseException

    try:
        override = OverridesParser.create().parse_override(f"key={text}")
    except OverrideParseException:
        return text  # the parameter's own check will name what it takes
    if override.is_sweep_override():  # there are no sweeps here, so 1,1,0 is a list
        return _value(f"[{text}]") if "," in text and "(" not in text else text
    return override.value()


def _new(settings: dict[str, Any]) -> LanguageModel:
    from umila.baselines.ngram import NGram
    from umila.model import UMILA

    name = settings.pop("model", "umila")
    check_choice("model", name, [*MODELS, "ngram"])
    if name == "ngram":
        for setting in settings:
            check_choice("a parameter of ngram", setting, signature(NGram).parameters)
        return NGram(**settings)
    return UMILA.preset(MODELS[name], **settings)


def _continued(path: str, settings: dict[str, Any], steps: dict[str, Any]) -> LanguageModel:
    model = load_any(path)
    changed = [*settings]
    if model.cleaning:
        changed += [step for step, value in steps.items() if value != getattr(model.cleaning, step)]
    if changed:
        raise UmilaError(f"a model goes on with its own settings: leave out {', '.join(changed)}")
    return model
