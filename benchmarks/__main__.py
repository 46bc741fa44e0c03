"""Time clustval beside its peers: ./run --peers python benchmarks [NAME...]"""

import subprocess
import sys
from importlib import import_module

from threadpoolctl import threadpool_limits

NAMES = ("sweep", "single", "mclust", "mokga", "large", "growth", "startup", "analyze")

if len(sys.argv) == 2:
    module = import_module(f"time_{sys.argv[1]}")
    print(f"\n## {module.__doc__}\n")
    with threadpool_limits(1):
        module.main()
else:
    # A process each, since a child's peak memory counts its parent's.
    for name in sys.argv[1:] or NAMES:
        subprocess.run([sys.executable, __file__, name], check=True)
