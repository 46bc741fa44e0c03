$schema: https://json-schema.org/draft/2020-12/schema
description: >-
  One row of the sheet of your own matrices. The columns after `truth` are the options of
  `clustval analyze`; an empty cell leaves an option at its default.
type: object
additionalProperties: false
required: [name, path]

properties:
  name:
    description: The output folder's name, of letters, digits, dots, dashes and underscores.
    type: string
    pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]*$"
  path: {type: string, description: The matrix.}
  notes: {type: string, description: Your own remarks; not used.}
  truth: {type: string, description: A file of ids and known classes.}
  objects: {enum: [genes, samples]}
  k: {type: integer, minimum: 1}
  max_k: {type: integer, minimum: 2}
  algorithms: {type: string}
  seed: {type: integer, minimum: 0}
  scale: {enum: [auto, counts, intensities, ratios, log]}
  normalise: {type: boolean}
  min_count: {type: integer, minimum: 0}
  max_missing: {type: number, minimum: 0, exclusiveMaximum: 1}
  top_genes: {type: integer, minimum: 0}
  standardise: {type: boolean}
  sheet: {type: string}
  transpose: {type: boolean}
