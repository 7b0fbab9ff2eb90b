"""The commands. Each returns its exit status: 0 done, 1 a wrong answer or a failing maze; bad input raises."""

import json
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from mazeapp import formats, generator, storage
from mazeapp.answers import legality, solving
from mazeapp.answers.output import judge_output
from mazeapp.cli import inputs, judging
from mazeapp.cli.inputs import Goal, Input, Json, ModeOption, Settings, Start, Wall, read_cases, tell
from mazeapp.errors import MazeError
from mazeapp.generator.layouts import ALGORITHMS
from mazeapp.maze import Maze
from mazeapp.problems.catalogue import PLAIN, catalogue, problem_named
from mazeapp.problems.logic import Question

app = typer.Typer(
    help="A maze editor and solver. Without a command, `mazeapp [FILE]` opens the editor.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Output = Annotated[str, typer.Argument(metavar="OUT", help="The file to write; its ending chooses the format.")]
_FORMAT_NAMES = ", ".join(format.name for format in formats.FORMATS)
FormatOption = Annotated[str | None, typer.Option("--format", metavar="NAME", help=f"One of {_FORMAT_NAMES}.")]


def dispatch(arguments: list[str]) -> int:
    try:
        return int(app(arguments, prog_name="mazeapp", standalone_mode=False) or 0)
    except typer.Abort:
        raise KeyboardInterrupt from None
    except Exception as error:
        # Typer does not export the class of its usage errors.
        if hasattr(error, "format_message"):
            raise MazeError(f"{error.format_message()} (see mazeapp --help)") from None
        raise


@app.command()
def solve(
    file: Input,
    mode: ModeOption = None,
    start: Start = None,
    goal: Goal = None,
    settings: Settings = None,
    wall: Wall = None,
    as_json: Json = False,
) -> int:
    """Print the judge's output for every case."""
    cases = read_cases(file, mode, start, goal, settings, wall)
    _tell_about(cases)
    if as_json:
        print("[" + ",\n ".join(map(_solution_json, cases)) + "]")
    else:
        sys.stdout.writelines(judge_output(cases))
    return 0


def _tell_about(cases: Sequence[Maze]) -> None:
    numbers: dict[str, list[int]] = {}
    for number, maze in enumerate(cases, 1):
        obstacle = solving.obstacle(layout := solving.layout_of(maze))
        for note in ([f"{obstacle}."] if obstacle else []) + legality.notes(layout):
            numbers.setdefault(note, []).append(number)
    for note, (first, *others) in numbers.items():
        tell([f"case {first}{f' and {len(others)} more' if others else ''}: {note}"])


def _solution_json(maze: Maze) -> str:
    layout = solving.layout_of(maze)
    solution = solving.solve_layout(layout)
    route, numbers = solution.route, solution._outcome.numbers
    # Of several ends, those that the route takes.
    start, goal = (
        route[at] if route and route[at] in ends else next(iter(ends), None)
        for at, ends in ((0, maze.starts), (-1, maze.goals))
    )
    facts: dict[str, object] = {"name": maze.name, "mode": maze.mode, "size": maze.size, "start": start, "goal": goal}
    facts |= {"solved": solution.solved, "cost": solution.cost, "route": np.asarray(route).tolist()}
    if layout.logic.question is Question.TABLE and numbers is not None:
        facts["table"] = np.where(np.isfinite(numbers), numbers, -1).astype(np.int64).tolist()
    return json.dumps(facts)


@app.command()
def problems(
    name: Annotated[str | None, typer.Argument(help="Print this problem's file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list, an object a problem.")] = False,
) -> int:
    """List the built-in problems, or print the file of one to make your own from."""
    chosen = [problem_named(name)] if name else list(catalogue())
    if as_json:
        facts = [
            {"name": each.name, "aliases": each.aliases, "title": str(each.title), "summary": str(each.summary)}
            | {"parameters": {parameter.name: parameter.default for parameter in each.parameters}}
            for each in chosen
        ]
        print("[" + ",\n ".join(map(json.dumps, facts)) + "]")
    elif name:
        sys.stdout.write(chosen[0].text)
    else:
        print(*(f"{each.name:<18}{each.title}: {each.summary}" for each in chosen), sep="\n")
    return 0


for _command in (judging.check, judging.stress, judging.tests, judging.grade):
    app.command()(_command)


@app.command()
def convert(
    file: Input,
    out: Output,
    format: FormatOption = None,
    mode: ModeOption = None,
    start: Start = None,
    goal: Goal = None,
    settings: Settings = None,
    wall: Wall = None,
) -> int:
    """Write the cases in another format."""
    _write(read_cases(file, mode, start, goal, settings, wall), out, format)
    return 0


def _write(cases: Sequence[Maze], out: str, name: str | None) -> None:
    with storage.naming(out):
        format = formats.choose_format(cases, Path(out), name or (formats.JUDGE.name if out == "-" else None))
        if out != "-":
            storage.write(cases, Path(out), format)
    if out == "-":
        sys.stdout.write(formats.write(cases, format).decode())
    tell(format.losses(cases))


@app.command()
def render(
    file: Input,
    out: Annotated[Path, typer.Argument(help="A .png, .svg, .pdf or .gif file.")],
    no_solution: Annotated[bool, typer.Option("--no-solution", help="Leave out the route and the verdict.")] = False,
    thin: Annotated[bool, typer.Option("--thin", help="Draw thin walls.")] = False,
    case: Annotated[int | None, typer.Option(metavar="N", min=1, help="Only this case, counted from 1.")] = None,
    mode: ModeOption = None,
    start: Start = None,
    goal: Goal = None,
    settings: Settings = None,
    wall: Wall = None,
) -> int:
    """Draw a maze as a picture, or every case as a page of a PDF."""
    from mazeapp.gui.preflight import require_libraries

    cases = read_cases(file, mode, start, goal, settings, wall)
    if (case or 1) > len(cases):
        raise MazeError(f"there is no case {case or 1}: the file has {len(cases)}", file=file)
    require_libraries()
    from mazeapp.drawing import export

    export.ensure_application()
    cases = cases[case - 1 : case] if case else cases
    options = export.Options(solution=not no_solution, thin=thin)
    with storage.naming(out):
        storage.write_bytes(out, export.render(cases, out.suffix, options))
    if len(cases) > 1 and out.suffix.lower() != ".pdf":
        tell([f"Only the first of {len(cases)} cases was drawn; --case chooses another."])
    return 0


@app.command()
def generate(
    out: Output,
    size: Annotated[str, typer.Option(metavar="ROWSxCOLS", help="The exact size.")],
    mode: Annotated[str, typer.Option(metavar="M", help=inputs.MODE_HELP)] = PLAIN,
    algorithm: Annotated[
        str, typer.Option(metavar="A", help=f"One of {', '.join(algorithm.name for algorithm in ALGORITHMS)}.")
    ] = generator.Recipe.algorithm,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same mazes.")] = None,
    count: Annotated[int, typer.Option(metavar="N", help="How many cases.")] = 1,
    loops: Annotated[float, typer.Option(metavar="SHARE", help="The share of inner walls to open.")] = 0,
    walls: Annotated[
        float | None, typer.Option(metavar="SHARE", help="The share of walls in caves and scatter.")
    ] = None,
    density: Annotated[
        float, typer.Option(metavar="SHARE", help="The share of floors with one of the problem's own tiles.")
    ] = generator.Recipe.density,
    want: Annotated[str, typer.Option(metavar="KIND", help=f"One of {', '.join(generator.WANTS)}.")] = "any",
    settings: Settings = None,
    answers: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the judge's output here.")] = None,
    format: FormatOption = None,
) -> int:
    """Make new mazes."""
    if seed is None:
        seed = secrets.randbits(31)
        tell([f"--seed {seed} makes these again."])
    problem = problem_named(mode)
    parameters = inputs.parameters(problem, settings)
    shape = inputs.pair("--size", size, "ROWSxCOLS")
    cases = generator.make(
        generator.Recipe(shape, problem, algorithm, seed, count, loops, walls, density, want, parameters)
    )
    _write(cases, out, format)
    _tell_about(cases)
    if answers:
        storage.write_bytes(answers, "".join(judge_output(cases)).encode())
    return 0
