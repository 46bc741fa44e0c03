$schema: https://json-schema.org/draft/2020-12/schema
description: The settings of clustval's workflow. Their defaults are in config/config.yaml.
type: object
additionalProperties: false

properties:
  name: {type: [string, integer], pattern: "^(?!(k_)?reference$|downloads$)[A-Za-z0-9][A-Za-z0-9_.-]*$"}
  results_dir: {type: string, minLength: 1}
  seed: {type: integer, minimum: 0}
  s1_sets: {type: integer, minimum: 1}
  s2_sets: {type: integer, minimum: 1}
  shard_size: {type: integer, minimum: 1}
  s1: &s1
    type: object
    additionalProperties: false
    properties:
      levels: {type: array, minItems: 1, uniqueItems: true, items: {type: integer, minimum: 1, maximum: 7}}
      max_k: {type: integer, minimum: 11, maximum: 100}
      scale: {enum: [log, linear]}
  s2: &s2
    type: object
    additionalProperties: false
    properties:
      levels: {type: array, minItems: 1, uniqueItems: true, items: {type: integer, minimum: 1, maximum: 13}}
      max_k: {type: integer, minimum: 5, maximum: 100}
      phases: {enum: [even, random]}
  algorithms: &algorithms
    type: array
    minItems: 1
    uniqueItems: true
    items: {enum: [kmeans, kmedoids, hc_complete, hc_average, hc_ward, som, mclust, mokga]}
  mclust_exhaustive: {type: boolean}
  data_mirror: {type: [string, "null"]}
  download: {type: boolean}
  real_data:
    type: array
    uniqueItems: true
    items: {enum: [leukemia, alpha38, cdc28, ogawa, gasch, iyer, nci60, leukemia50]}
  real_data_sources: {type: [string, "null"]}
  mokga_seeds: {type: integer, minimum: 1}
  datasets: {type: [string, "null"]}
  sensitivity:
    type: object
    additionalProperties: false
    properties:
      sets: {type: integer, minimum: 1}
      readings:
        type: object
        propertyNames: {pattern: "^(?!main$)[a-z][a-z0-9_]*$"}
        additionalProperties:
          type: object
          additionalProperties: false
          properties:
            s1: {allOf: [*s1], propertyNames: {enum: [max_k, scale]}}
            s2: {allOf: [*s2], propertyNames: {enum: [max_k, phases]}}
            algorithms: *algorithms
  k_benchmark:
    type: object
    additionalProperties: false
    properties:
      replicates: {type: integer, minimum: 1}
      peer_replicates: {type: integer, minimum: 0}
      packaged_sets: {type: boolean}
      labelled_sets: {type: [string, "null"]}
