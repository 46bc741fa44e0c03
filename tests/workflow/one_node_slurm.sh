#!/usr/bin/env bash
# one_node_slurm.sh STATE LOG COMMAND...
# Runs COMMAND beside a one-node Slurm, and kills the job that first creates the file LOG.
# Start it under unshare: the daemons listen on every address, and there they have only loopback.
set -euo pipefail
state=$1 doomed=$2
shift 2

mkdir -p "$state"/{controller,node,etc}
ip link set lo up
ip address add 127.0.0.2/8 dev lo # with 127.0.0.1 alone, glibc tells Slurm that there is no IPv4
hostname localhost
cat >"$state/etc/slurm.conf" <<EOF
ClusterName=test
SlurmctldHost=localhost
SlurmUser=root
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldLogFile=$state/controller.log
SlurmdLogFile=$state/node.log
SlurmctldPidFile=$state/controller.pid
SlurmdPidFile=$state/node.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SlurmdParameters=config_overrides
MpiDefault=none
NodeName=localhost CPUs=2 RealMemory=16000
PartitionName=main Nodes=ALL Default=YES State=UP
EOF
# The executor plugin drops SLURM_CONF, so the file has to be in the usual place.
mount --bind "$state/etc" /etc/slurm
mount -t tmpfs tmpfs /run
mkdir /run/munge
mungekey --create --keyfile "$state/munge.key"
munged --force --key-file "$state/munge.key" --log-file "$state/munge.log" --seed-file "$state/munge.seed"
slurmctld
slurmd
for _ in {1..60}; do [[ $(sinfo --noheader --format %t) == idle ]] && break; sleep 0.5; done

(
  until [[ -e $doomed ]]; do sleep 0.1; done
  squeue --noheader --format '%i %k' | awk '/cluster_shard.*S2/ {print $1}' | xargs scancel --full --signal KILL
) &
"$@"
