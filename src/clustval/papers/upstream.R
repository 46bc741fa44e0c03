# The matrix (genes x samples) in each R data file, with its names and any classes.
function(path, name) {
  file <- new.env()
  suppressWarnings(load(path, file))
  # An ExpressionSet is read by its attributes, so that Bioconductor is not needed.
  expression <- function(set) attributes(set)$assayData$exprs
  classes <- character()
  if (name == "cdc28") {
    values <- do.call(cbind, file$CellCycleData)
    colnames(values) <- seq(0, 160, 10)
    classes <- c("early G1", "late G1", "S", "G2", "M")[file$CellCycleClass]
  } else if (name == "alpha38") {
    values <- expression(file$breeden)[, paste0("GSM", 112158:112182)]
    colnames(values) <- seq(0, 120, 5)
  } else if (name == "gasch") {
    values <- expression(file$gaschYHS)
    values <- values[, startsWith(colnames(values), "constant.0.32.mM.H2O2")]
    colnames(values) <- sub(".*H2O2..([0-9]+).*", "\\1", colnames(values))
  } else if (name == "nci60") {
    values <- as.matrix(file$NCI60$Ross)
    classes <- file$NCI60$classes[, 2]
  } else if (name == "leukemia50") {
    values <- expression(file$Golub_Train)
    patients <- attributes(attributes(file$Golub_Train)$phenoData)$data
    classes <- ifelse(patients$ALL.AML == "AML", "AML", sub("cell", "ALL", patients$T.B.cell))
  }
  list(as.double(values), rownames(values), colnames(values), as.character(classes))
}
