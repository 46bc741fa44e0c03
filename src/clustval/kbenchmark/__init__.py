"""The benchmark of `recommend` against single indices and the usual R tools."""

from clustval.kbenchmark.ours import judge_ours
from clustval.kbenchmark.peers import judge_peers

JUDGES = {"ours": judge_ours, "peers": judge_peers}
