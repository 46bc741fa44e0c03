"""An analysis in plain sentences, for the terminal, the page and the summary alike."""

from collections.abc import Sequence

from clustval import __version__
from clustval.algorithms import ALGORITHMS
from clustval.analysis.result import Analysis
from clustval.analysis.settings import MOST_CLUSTERS
from clustval.indices import INDICES
from clustval.recommendation import METHOD_SUMMARIES, REFERENCES

STABLE = 0.6  # Hennig's threshold, below which a cluster is not to be trusted
_SURENESS = ((0.9, "Very likely"), (0.7, "Likely"), (0.5, "Uncertain"), (0.0, "Very uncertain"))
_GPV = (
    "Fa R, Nandi AK (2014). Noise resistant generalized parametric validity index of clustering "
    "for gene expression data. IEEE/ACM Transactions on Computational Biology and Bioinformatics."
)
_SIZE_FACTORS = (
    "Anders S, Huber W (2010). Differential expression analysis for sequence count data. "
    "Genome Biology 11:R106."
)
_ARI = "Hubert L, Arabie P (1985). Comparing partitions. Journal of Classification 2:193-218."
_OF_ALGORITHMS = {
    "mclust": "Fraley C, Raftery AE (2002). Model-based clustering, discriminant analysis, and "
    "density estimation. Journal of the American Statistical Association 97:611-631.",
    "mokga": "Liu Y, Özyer T, Alhajj R, Barker K. Cluster validity analysis of alternative "
    "results from multi-objective optimization.",
}


def headline(analysis: Analysis) -> str:
    """Give the answer."""
    k, subject = analysis.answer.k, f"{len(analysis.prepared.points):,} {analysis.settings.objects}"
    clustered = len(analysis.prepared.points) - analysis.scattered
    subject = f"{clustered:,} of the {subject}" if analysis.scattered else f"the {subject}"
    if analysis.settings.k is not None:
        return f"As you asked, {subject} were put into {_counted(k, 'cluster')}."
    told = f"{subject} show no clear clusters." if k == 1 else f"{subject} fall into {k} clusters."
    return told[0].upper() + told[1:]


def sureness(analysis: Analysis) -> str:
    """Say how sure the answer is, and what comes second."""
    answer = analysis.answer
    if analysis.settings.k is not None:
        best = max(answer.support, key=lambda k: answer.support[k])
        if best == answer.k:
            return "That is also the number that the data support best."
        if answer.k not in answer.support:
            return f"Only up to {max(answer.support)} were weighed; of those, {best} does best."
        return f"The data give more support to {_clusters(best)}."
    word = next(word for least, word in _SURENESS if answer.confidence >= least)
    told = f"{word}: the estimated chance that this is right is {percent(answer.confidence)}."
    if answer.confidence < 0.7 and answer.k > 1 and answer.support[1] < 0.01:
        told = (
            f"There clearly are clusters, but their number is {word.lower()}: the estimated "
            f"chance that {answer.k} is right is {percent(answer.confidence)}."
        )
    if answer.runner_up is None:
        return f"{told} No other number comes close."
    more = " or more" if answer.runner_up == analysis.settings.max_k else ""
    return f"{told} The runner-up is {_clusters(answer.runner_up)}{more}."


def leftovers(analysis: Analysis) -> str:
    """Account for the objects that have no cluster."""
    kind = analysis.settings.objects.removesuffix("s")
    parts = []
    if count := analysis.scattered:
        others = f"other {count:,} fit" if count > 1 else "other one fits"
        parts.append(f"The {others} no cluster well.")
    if count := analysis.set_aside:
        verb = "was" if count == 1 else "were"
        parts.append(f"Before clustering, {_counted(count, f'more {kind}')} {verb} set aside.")
    return " ".join(parts)


def cautions(analysis: Analysis) -> list[str]:
    """Say what could change the answer, and what to do about it."""
    answer, settings, prepared = analysis.answer, analysis.settings, analysis.prepared
    told = []
    if answer.at_edge and settings.k is None and answer.k > 1:
        cure = f"Run again with --max-k {min(2 * answer.k, MOST_CLUSTERS)}."
        if answer.k < settings.max_k:
            cure = f"There are too few {settings.objects} to test more; --k sets the number."
        elif answer.k == MOST_CLUSTERS:
            cure = "That is the limit, so analyse the largest clusters on their own."
        told.append(f"{answer.k} is the largest number tried, so there may be more. {cure}")
    if answer.k == 1 and settings.k is None:
        filtering = "those that vary most may show clusters (--top-genes 1000); "
        many = settings.objects == "genes" and len(prepared.points) > 2000
        told.append(
            f"The {settings.objects} may still differ, but by degrees rather than in separate "
            f"groups; {filtering if many else ''}to divide them anyway, give a number with --k."
        )
    whole_genome = settings.by_shape and len(prepared.points) > 5000 and not settings.most_genes
    if whole_genome and answer.k > 1 and answer.confidence < 0.9:
        told.append(
            "Genes that hardly change were clustered too, and they blur the others. "
            "--top-genes 2000 keeps those that vary most."
        )
    shaky = [str(n) for n, stability in enumerate(answer.stability, 1) if stability < STABLE]
    if shaky and answer.k > 1:
        subject = f"Clusters {joined(shaky)} are" if len(shaky) > 1 else f"Cluster {shaky[0]} is"
        told.append(f"{subject} often not found again in resampled data; treat with care.")
    if spikes := [f"cluster {c + 1} in {name}" for c, name in analysis.spikes.items()]:
        told.append(
            f"Some genes group because they stand out in one sample alone: {joined(spikes)}. "
            "Check for a fault in such a sample."
        )
    genes, samples = analysis.matrix.values.shape
    if samples > max(500, 2 * genes) and not settings.transpose:
        told.append(
            f"The file was read as {genes:,} genes and {samples:,} samples. "
            "If its columns are the genes, run again with --transpose."
        )
    return told


def sweep_notes(analysis: Analysis) -> list[str]:
    """Say where the comparison of algorithms did less than was asked."""
    sweep, settings, count = analysis.sweep, analysis.settings, len(analysis.prepared.points)
    told = []
    if (weighed := max(analysis.answer.support)) < settings.max_k:
        told.append(f"With {count:,} {settings.objects}, the answer can be at most {weighed}.")
    if sweep.ks[-1] < settings.max_k:
        told.append(f"The algorithms and indices tried K only up to {sweep.ks[-1]}.")
    if sweep.swept < count:
        told.append(
            f"The algorithms and indices were compared on a random {sweep.swept:,} of the "
            f"{count:,} {settings.objects} (seed {settings.seed}); in partitions.tsv, the others "
            "join the cluster with the nearest mean."
        )
    failed: dict[str, list[int]] = {}
    for name, k in sweep.failures:
        failed.setdefault(name, []).append(k)
    for name, ks in failed.items():
        told.append(
            f"{ALGORITHMS[name].title} gave no partition at K = {joined(list(map(str, ks)))} "
            f"({sweep.failures[name, ks[0]].rstrip('.')})."
        )
    return told


def terminal_lines(analysis: Analysis) -> list[str]:
    """Give the answer, then all that a user who opens no file should still know."""
    sizes = f"Cluster sizes: {', '.join(map(str, analysis.sizes))}." * (analysis.answer.k > 1)
    ari = (
        "" if analysis.ari is None else f"Agreement with the known classes: ARI {analysis.ari:.2f}."
    )
    lines = [headline(analysis), sureness(analysis), leftovers(analysis), sizes, ari]
    done = [*analysis.notes, *analysis.prepared.steps, *analysis.answer.notes]
    done += sweep_notes(analysis)
    return [
        *filter(None, lines),
        *(f"Caution: {caution}" for caution in cautions(analysis)),
        "",
        "What was done:",
        *(f"- {step}" for step in done),
    ]


def methods(analysis: Analysis) -> tuple[str, list[str]]:
    """Write a paragraph for a paper, and its references."""
    settings, sweep, prepared = analysis.settings, analysis.sweep, analysis.prepared
    genes, samples = analysis.matrix.values.shape
    references = list(REFERENCES[settings.compared_as])
    if prepared.scale in ("counts", "intensities") and settings.normalise:
        references.append(_SIZE_FACTORS)
    alpha, beta = sweep.gpv_parameters
    gpv = f", including GPV (Fa and Nandi 2014; alpha = {alpha}, beta = {beta})" if alpha else ""
    sentences = [
        f"The {settings.objects} of a matrix of {genes:,} genes and {samples:,} samples were "
        f"clustered with clustval {__version__} (seed {settings.seed}).",
        *prepared.steps,
        METHOD_SUMMARIES[settings.compared_as],
        *(note for note in analysis.answer.notes if "subsample" in note),
        f"The number of clusters was set to {settings.k}."
        if settings.k is not None
        else f"This gave {_clusters(analysis.answer.k)}.",
        f"For comparison, {joined([ALGORITHMS[name].title for name in settings.algorithms])} "
        f"partitions for K = 2 to {sweep.ks[-1]}"
        + (
            f", of a random {sweep.swept:,} {settings.objects},"
            * (sweep.swept < len(prepared.points))
        )
        + f" were scored with {len(INDICES)} validity indices{gpv}.",
    ]
    references += [_GPV, *(_OF_ALGORITHMS[n] for n in settings.algorithms if n in _OF_ALGORITHMS)]
    if analysis.ari is not None:
        sentences.append(
            "Agreement with the known classes was measured by the adjusted Rand index "
            f"(Hubert and Arabie 1985), which was {analysis.ari:.2f}."
        )
        references.append(_ARI)
    return " ".join(sentences), sorted(set(references))


def percent(share: float) -> str:
    """Round a chance without claiming certainty."""
    return "over 99%" if share > 0.99 else "under 1%" if share < 0.01 else f"{share:.0%}"


def joined(words: Sequence[str]) -> str:
    """Write 'a, b and c'."""
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _clusters(k: int) -> str:
    return "no clusters at all" if k == 1 else f"{k} clusters"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
