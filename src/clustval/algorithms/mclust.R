# The best mixture by BIC at each K, as mclustBIC finds it, but from one shared start and without
# finishing hopeless models. Returns a column of labels per K, all 0 where no model fits.
function(data, ks, start_model, start_rows, start_groups, models, screened, margin, probe_steps) {
  n <- nrow(data)
  d <- ncol(data)
  on_subset <- length(start_rows) < n
  start_data <- data[start_rows, , drop = FALSE]
  if (d > 1) {
    tree <- hc(start_data, start_model, use = "VARS", partition = start_groups)
    starts <- hclass(tree, ks)
  }

  start_z <- function(model, z) {
    if (!on_subset) return(z)
    do.call(estep, c(list(data = data), mstep(start_data, model, z)))$z
  }
  fit <- function(model, z, ...) {
    out <- get(paste0("me", model))(data, z, control = emControl(...))
    value <- as.numeric(bic(model, out$loglik, n, d, ncol(z)))
    list(bic = if (is.na(value)) -Inf else value, z = out$z)
  }

  labels <- matrix(0L, n, length(ks))
  deficit <- setNames(numeric(length(models)), models)
  dropped <- character()
  for (i in seq_along(ks)) {
    groups <- if (d > 1) starts[, as.character(ks[i])] else mclust:::qclass(c(start_data), ks[i])
    membership <- unmap(groups)
    best <- list(bic = -Inf)
    for (model in models) {
      contested <- model %in% screened && is.finite(best$bic)
      if (contested && model %in% dropped) next
      z <- start_z(model, membership)
      if (contested) {
        probe <- fit(model, z, itmax = probe_steps)
        before <- deficit[model]
        deficit[model] <- best$bic - probe$bic
        if (deficit[model] > margin) {
          # A covariance per cluster costs more at every K: once far behind and falling, it stays so.
          falling <- is.finite(probe$bic) && before > margin && deficit[model] > before + margin / 2
          if (falling && endsWith(model, "V")) dropped <- c(dropped, model)
          next
        }
      }
      finished <- fit(model, z)
      if (finished$bic > best$bic) best <- finished
    }
    if (is.finite(best$bic)) labels[, i] <- max.col(best$z, "first")
  }
  labels
}
