# All that runs without R: no MCLUST, and none of the data that come as R files.

algorithms: [kmeans, kmedoids, hc_complete, som]
real_data: [leukemia, ogawa, iyer]

sensitivity:
  readings:
    average_linkage: {algorithms: [kmeans, kmedoids, hc_average, som]}
