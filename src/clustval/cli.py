"""The command line. Heavy imports wait until a command runs, so that --help is quick."""

import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

from clustval import __version__
from clustval.errors import ClustvalError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def _option(text: str, panel: str, *names: str, metavar: str | None = None) -> object:
    return typer.Option(*names, help=text, rich_help_panel=panel, metavar=metavar)


_READING, _PREPARING, _CLUSTERING = "Reading", "Preparation", "Clustering"
File = Annotated[
    Path,
    typer.Argument(
        metavar="FILE",
        help="Genes in rows, samples in columns: CSV, TSV, Excel, GCT, RES, PCL, CDT or GEO.",
    ),
]
Sheet = Annotated[str | None, _option("The sheet of a workbook.", _READING, metavar="NAME")]
Transpose = Annotated[bool, _option("The file has its genes in columns.", _READING, "--transpose")]
Scale = Annotated[
    str,
    _option(
        "What the values are: counts, intensities, ratios, or log (use them as they are).",
        _PREPARING,
        metavar="KIND",
    ),
]
Normalise = Annotated[bool, _option("Even out the samples' counts or intensities.", _PREPARING)]
MinCount = Annotated[int, _option("Set aside genes that do not reach this many reads.", _PREPARING)]
MaxMissing = Annotated[float, _option("Set aside genes with a larger share of gaps.", _PREPARING)]
TopGenes = Annotated[
    int | None,
    _option(
        "Keep this many of the most variable genes; 0 keeps all. "
        "Unless given: all when clustering genes, 1000 when clustering samples.",
        _PREPARING,
    ),
]
Standardise = Annotated[
    bool, _option("Standardise each gene (or centre it, when clustering samples).", _PREPARING)
]


def _show_version(asked: bool) -> None:
    if asked:
        print(f"clustval {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """How many clusters does this noisy gene-expression matrix have?"""


@app.command()
def analyze(
    context: typer.Context,
    file: File,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The output folder.")],
    objects: Annotated[
        str, typer.Option(metavar="genes|samples", help="What to cluster.")
    ] = "genes",
    truth: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Ids and known classes, to compare with.")
    ] = None,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Show no progress.")] = False,
    k: Annotated[int | None, _option("Make this many clusters.", _CLUSTERING, "--k", "-k")] = None,
    max_k: Annotated[int, _option("The most clusters to consider.", _CLUSTERING)] = 15,
    algorithms: Annotated[
        str | None,
        _option(
            "The algorithms to compare. Unless given: kmeans, kmedoids, som, hc_complete, "
            "hc_average, hc_ward. '+mclust,mokga' adds those two; mclust needs R.",
            _CLUSTERING,
            metavar="A,B",
        ),
    ] = None,
    seed: Annotated[int, _option("The seed of every random choice.", _CLUSTERING)] = 0,
    scale: Scale = "auto",
    normalise: Normalise = True,
    min_count: MinCount = 10,
    max_missing: MaxMissing = 0.25,
    top_genes: TopGenes = None,
    standardise: Standardise = True,
    sheet: Sheet = None,
    transpose: Transpose = False,
) -> None:
    """Find how many clusters a matrix has and what is in them, and write a report."""
    from clustval import analysis
    from clustval.analysis.wording import terminal_lines

    def progress(stage: str) -> None:
        if not quiet:
            _tell(f"{stage} ...")

    settings = analysis.Settings.from_options(context.params)
    lines = terminal_lines(analysis.analyze(file, out, settings, truth, progress))
    if not quiet:
        _tell("")
    typer.secho(lines[0], bold=True)
    for line in [*lines[1:], "", f"Report:   {out / 'report.html'}"]:
        typer.echo(_printable(line))
    typer.echo(_printable(f"Clusters: {out / 'clusters.tsv'}"))


@app.command()
def score(
    context: typer.Context,
    file: File,
    labels: Annotated[
        Path,
        typer.Argument(
            metavar="LABELS", help="Ids, then a column of labels per partition; -1 is no cluster."
        ),
    ],
    objects: Annotated[
        str | None,
        typer.Option(metavar="genes|samples", help="What was clustered; the ids usually tell."),
    ] = None,
    as_is: Annotated[
        bool, _option("Score the values as they are in the file.", _PREPARING, "--as-is")
    ] = False,
    scale: Scale = "auto",
    normalise: Normalise = True,
    min_count: MinCount = 10,
    max_missing: MaxMissing = 0.25,
    top_genes: TopGenes = None,
    standardise: Standardise = True,
    sheet: Sheet = None,
    transpose: Transpose = False,
) -> None:
    """Print every validity index, as TSV, for partitions that were made elsewhere."""
    from clustval.analysis import Settings, score_files
    from clustval.analysis.tables import as_tsv

    untouched = {"scale": "log", "top_genes": 0, "standardise": False} if as_is else {}
    settings = Settings.from_options(context.params | untouched)
    table, notes = score_files(file, labels, settings, infer_objects=objects is None)
    for note in notes:
        _tell(note)
    typer.echo(as_tsv(table), nl=False)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def reproduce(
    context: typer.Context,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The output folder.")],
    paper: Annotated[bool, typer.Option("--paper", help="Run at the papers' full size.")] = False,
) -> None:
    """Reproduce the two papers. Any other flags, such as --cores 4, go to Snakemake."""
    from clustval.reproduce import reproduce

    raise typer.Exit(reproduce(out, paper, context.args))


def main() -> None:
    """Run a command; whatever the user can put right is told in one line."""
    gc.set_threshold(100_000)  # at the usual 700, collecting takes a tenth of a small run
    try:
        sys.exit(app(sys.argv[1:] or ["--help"], standalone_mode=False) or 0)
    except ClustvalError as error:
        _tell(f"Error: {error}")
        sys.exit(1)
    except MemoryError:
        _tell("Error: out of memory; keep fewer genes with --top-genes, or use a larger machine.")
        sys.exit(1)
    except Exception as error:
        if not hasattr(error, "format_message"):  # Typer does not export its usage errors
            raise
        _tell(f"Error: {error.format_message()} Add --help to see the options.")
        sys.exit(2)


def _tell(line: str) -> None:
    typer.echo(_printable(line), err=True)


def _printable(line: str) -> str:
    """Keep the control codes of a user's text away from the terminal."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in line)
