"""Time clustval beside its peers: ./run --peers python benchmarks [NAME...]"""

import sys
from importlib import import_module

from threadpoolctl import threadpool_limits

NAMES = ("sweep", "single", "mclust", "mokga", "large", "growth", "startup", "analyze")

for name in sys.argv[1:] or NAMES:
    module = import_module(f"time_{name}")
    print(f"\n## {module.__doc__}\n")
    with threadpool_limits(1):
        module.main()
