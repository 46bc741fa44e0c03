# Usage: Rscript peers.R POINTS.tsv MAX_K LABELS.tsv
# Writes a column of labels for each peer, at its usual settings; NA where it failed.
suppressPackageStartupMessages({
  library(cluster)
  library(mclust)
  library(NbClust)
})
arguments <- commandArgs(trailingOnly = TRUE)
x <- as.matrix(read.delim(arguments[1], header = FALSE))
max_k <- as.integer(arguments[2])
pdf(NULL)

peers <- list(
  nbclust = function() NbClust(x, min.nc = 2, max.nc = max_k, method = "kmeans")$Best.partition,
  mclust = function() Mclust(x, G = seq_len(max_k), verbose = FALSE)$classification,
  clusgap = function() {
    gap <- clusGap(x, kmeans, K.max = max_k, B = 50, nstart = 5, iter.max = 30, verbose = FALSE)$Tab
    kmeans(x, maxSE(gap[, "gap"], gap[, "SE.sim"]), nstart = 25, iter.max = 30)$cluster
  }
)
labels <- sapply(peers, function(peer) {
  set.seed(1)
  found <- tryCatch(peer(), error = function(error) message(conditionMessage(error)))
  if (length(found) == nrow(x)) found else rep(NA, nrow(x))
})
write.table(labels, arguments[3], sep = "\t", quote = FALSE, row.names = FALSE)
