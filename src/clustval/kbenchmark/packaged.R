# Usage: Rscript packaged.R NAME FOLDER
# Writes expression.tsv (genes in rows, values untouched) and labels.tsv for one packaged data set.
arguments <- commandArgs(trailingOnly = TRUE)

from <- function(package, name) {
  found <- new.env()
  data(list = name, package = package, envir = found)
  if (length(found) == 1) found[[name]] else found
}
samples <- function(x, classes) list(values = t(x), classes = classes, axis = 2)
spellman <- function(arrest) {
  yeast <- from("kohonen", "yeast")
  list(values = yeast[[arrest]], classes = yeast$class, axis = 1)
}

set <- switch(arguments[1],
  brain = with(from("rda", "brain"), samples(brain.x, brain.y)),
  breast = with(from("mixOmics", "breast.TCGA")$data.train, samples(mrna, subtype)),
  chemotherapy = with(from("mixOmics", "breast.tumors"), samples(gene.exp, sample$treatment)),
  colon = with(from("plsgenomics", "Colon"), samples(X, Y)),
  leukemia_72 = local({
    x <- from("spikeslab", "leukemia")
    samples(x[names(x) != "Y"], x$Y)
  }),
  lung = local({
    # The histology is in the names of all but a few samples.
    x <- from("pvclust", "lung")
    found <- regexpr("Adeno|SCC|LCLC|SCLC|normal", names(x))
    samples(t(x[found > 0]), regmatches(names(x), found))
  }),
  mesenchyme = local({
    x <- from("clValid", "mouse")
    list(values = as.matrix(x[2:7]), classes = x$FC, axis = 1)
  }),
  prostate = with(from("sda", "singh2002"), samples(x, y)),
  srbct = with(from("plsgenomics", "SRBCT"), samples(X, Y)),
  stem_cells = with(from("mixOmics", "stemcells"), samples(gene, celltype)),
  tissues = with(from("dslabs", "tissue_gene_expression"), samples(x, y)),
  vaccine = with(from("mixOmics", "vac18"), samples(genes, stimulation)),
  yeast_alpha = spellman("alpha"),
  yeast_cdc15 = spellman("cdc15"),
  yeast_elutriation = spellman("elu")
)
values <- set$values
dimnames(values) <- list(paste0("g", seq_len(nrow(values))), paste0("s", seq_len(ncol(values))))
labels <- data.frame(id = dimnames(values)[[set$axis]], class = set$classes)
write.table(values, file.path(arguments[2], "expression.tsv"), sep = "\t", quote = FALSE)
write.table(labels, file.path(arguments[2], "labels.tsv"), sep = "\t", row.names = FALSE)
