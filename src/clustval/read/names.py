"""Names by which rows and columns that are not expression give themselves away."""

import re

_ID_HEADING = re.compile(
    r"(ensembl|entrez|hgnc|external|systematic|unique)?"
    r"(gene|probe(set)?|feature|transcript|protein|sample|patient|cell|target|tracking|clone|row|"
    r"locus|y?orf|u?id(ref|entifier)?|name|symbol|accession|index|unnamed0|)s?(id|name|symbol)?s?"
)
_ANNOTATION = re.compile(
    r"(gene|transcript|effective|exon)?(length|width)|chr|chrom|chromosome(name)?|seqnames?|strand|"
    r"(entrez|ncbi)(gene)?(id)?|(gene|clone|probe|transcript|tax)?id|locuslink|gweight|gorder|"
    r"(gene)?(name|symbol)|description|gc(content)?|(start|end)position|gene(start|end)(bp)?"
)
_POSITIONS = {"start", "end", "stop"}
_CHROMOSOME = re.compile(r"chr|chrom|chromosome(name)?|seqnames?|strand")
_SUMMARY = re.compile(r"(grand|row|column)?(totals?|sum|mean|average|avg|median|stdev)")
_STATISTIC = re.compile(
    r"basemean|log2?(foldchange|fc)|foldchange|lfcse|pval(ue)?|padj|adjpval(ue)?|qval(ue)?|"
    r"fdr|aveexpr|logcpm|numreads|estcounts"
)
_SHORT_STATISTICS = {"stat", "t", "b", "f", "lr", "tpm"}
_NOT_A_GENE = re.compile(
    r"EWEIGHT|EORDER|N_(unmapped|multimapping|noFeature|ambiguous)|"
    r"(__)?(no_feature|ambiguous|too_low_aQual|not_aligned|alignment_not_unique)"
)
_MONTH = "(jan|feb|mar|mär|mrz|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez)"
_SPREADSHEET_DAMAGE = re.compile(
    rf"\d\d?[-. /]+{_MONTH}t?\.?([-. /]\d{{2,4}})?|{_MONTH}[-. /]\d\d?|\d{{4}}-\d\d-\d\d([ T].*)?|"
    r"\d\d?[/.]\d\d?[/.]\d{2,4}|\d[.,]\d+e\+\d+",
    re.IGNORECASE,
)


def plain(name: str) -> str:
    """Reduce a name to lower-case letters and digits."""
    return re.sub(r"[\W_]", "", name[:100].lower())


def heads_ids(name: str) -> bool:
    """Tell whether a cell is a usual heading for the ids, such as 'Gene ID' or nothing."""
    return bool(_ID_HEADING.fullmatch(plain(name)))


def statistics_among(names: list[str]) -> list[int]:
    """Find the columns that a test of differential expression, or a quantifier, wrote."""
    keys = list(map(plain, names))
    if not any(map(_STATISTIC.fullmatch, keys)):
        return []
    return [
        at for at, key in enumerate(keys) if _STATISTIC.fullmatch(key) or key in _SHORT_STATISTICS
    ]


def annotations_among(names: list[str]) -> list[int]:
    """Find the columns that describe or sum up a gene, even though they may hold numbers."""
    keys = list(map(plain, names))
    located = any(map(_CHROMOSOME.fullmatch, keys))
    return [
        at
        for at, key in enumerate(keys)
        if _ANNOTATION.fullmatch(key) or _SUMMARY.fullmatch(key) or (located and key in _POSITIONS)
    ]


def is_bookkeeping(name: str) -> bool:
    """Tell whether a row holds a program's weights or its tallies of unassigned reads."""
    return bool(_NOT_A_GENE.fullmatch(name))


def is_summary(name: str) -> bool:
    """Tell whether a row at the foot of a table sums up the others."""
    return bool(_SUMMARY.fullmatch(plain(name)))


def looks_damaged(name: str) -> bool:
    """Tell whether a spreadsheet seems to have turned a name into a date or a number."""
    return bool(_SPREADSHEET_DAMAGE.fullmatch(name))
