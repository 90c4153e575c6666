#!/bin/bash
# A one-node Slurm in the folder $1, with $2 as its completion hook. Start it as root under "unshare -n -u -m".
# It prints "ready", and stops with all its jobs when its stdin closes.
set -eu
folder=$1
PATH=$PATH:/usr/sbin:/sbin
export SLURM_CONF=$folder/slurm.conf
cd "$folder"
mkdir controller node

hostname n1
ip link set lo up
# Slurm looks names up only if the machine has an address other than 127.0.0.1.
ip address add 127.0.0.9/8 dev lo
echo "127.0.0.1 n1 localhost" >hosts
mount --bind hosts /etc/hosts

cat >"$SLURM_CONF" <<CONF
ClusterName=testbed
SlurmctldHost=n1(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$folder/munge.socket,cred_expire=15
StateSaveLocation=$folder/controller
SlurmdSpoolDir=$folder/node
SlurmctldPidFile=$folder/controller.pid
SlurmdPidFile=$folder/node.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=2
JobCompType=jobcomp/script
JobCompLoc=$2
MinJobAge=10
KillWait=5
MailProg=/bin/true
ReturnToService=2
NodeName=n1 NodeAddr=127.0.0.1 CPUs=16 RealMemory=1024
PartitionName=all Nodes=n1 Default=YES
CONF

daemons=()
stop() {
    set +e
    timeout 10 scancel --partition=all
    for _ in {1..50}; do
        [[ -n $(timeout 5 squeue --noheader) ]] || break
        sleep 0.2
    done
    kill "${daemons[@]}"
    wait
}
trap stop EXIT

await() {
    for _ in {1..600}; do
        "$@" && return
        sleep 0.2
    done
    tail ./*.log >&2
    exit 1
}
is_idle() {
    [[ $(timeout 5 sinfo --noheader --format=%T 2>/dev/null) == idle ]]
}

install -m 600 <(head -c 256 /dev/urandom) munge.key
munged --foreground --key-file="$folder/munge.key" --socket="$folder/munge.socket" \
    --pid-file="$folder/munge.pid" --seed-file="$folder/munge.seed" &>munge.log &
daemons+=($!)
await test -S munge.socket
slurmctld -D &>controller.log &
daemons+=($!)
slurmd -D -N n1 &>node.log &
daemons+=($!)
await is_idle

echo ready
cat >/dev/null
