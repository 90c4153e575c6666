#!/bin/bash
# A Slurm with accounting in the folder $1, with $2 as its completion hook. Start it as root under "unshare -n -u -m".
# It prints "ready", and stops with all its jobs when its stdin closes.
set -eu
folder=$1
PATH=$PATH:/usr/sbin:/sbin
export SLURM_CONF=$folder/slurm.conf
cd "$folder"
mkdir controller n1 n2

# Slurm's name for the first node is not the machine's, as on clusters with aliases.
hostname host1
ip link set lo up
# Slurm looks names up only if the machine has an address other than 127.0.0.1.
ip address add 127.0.0.9/8 dev lo
echo "127.0.0.1 host1 localhost" >hosts
mount --bind hosts /etc/hosts

cat >"$SLURM_CONF" <<CONF
ClusterName=testbed
SlurmctldHost=host1(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$folder/munge.socket,cred_expire=15
StateSaveLocation=$folder/controller
SlurmdSpoolDir=$folder/%n
SlurmctldPidFile=$folder/controller.pid
SlurmdPidFile=$folder/%n.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
DefMemPerCPU=10
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=2,bf_interval=2
JobCompType=jobcomp/script
JobCompLoc=$2
AccountingStorageType=accounting_storage/slurmdbd
AccountingStorageHost=127.0.0.1
AccountingStoragePass=$folder/munge.socket
JobAcctGatherType=jobacct_gather/linux
JobAcctGatherFrequency=2
PrivateData=jobs
MinJobAge=10
KillWait=5
MailProg=/bin/true
ReturnToService=2
NodeName=n1 NodeHostname=host1 NodeAddr=127.0.0.1 Port=17001 CPUs=64 RealMemory=4096
NodeName=n2 NodeHostname=host1 NodeAddr=127.0.0.1 Port=17002 CPUs=4 RealMemory=4096 Weight=2
PartitionName=all Nodes=n[1-2] Default=YES
CONF
install -m 600 /dev/stdin slurmdbd.conf <<CONF
AuthInfo=socket=$folder/munge.socket
DbdHost=host1
DbdAddr=127.0.0.1
SlurmUser=root
PidFile=$folder/accounting.pid
StorageType=accounting_storage/mysql
StorageHost=127.0.0.1
StorageUser=root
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
has_accounting() {
    sacctmgr list cluster &>/dev/null
}
is_idle() {
    [[ $(timeout 5 sinfo --noheader --format=%T 2>/dev/null) == idle ]]
}

install -m 600 <(head -c 256 /dev/urandom) munge.key
munged --foreground --key-file="$folder/munge.key" --socket="$folder/munge.socket" \
    --pid-file="$folder/munge.pid" --seed-file="$folder/munge.seed" &>munge.log &
daemons+=($!)
database=(--no-defaults --user=root --datadir="$folder/database" --innodb-log-file-size=8M --innodb-buffer-pool-size=32M
    --innodb-flush-log-at-trx-commit=0 --debug-no-sync)
mariadb-install-db "${database[@]}" --skip-test-db &>database.log
mariadbd "${database[@]}" --socket="$folder/database.socket" --skip-grant-tables &>>database.log &
daemons+=($!)
await test -S munge.socket
await test -S database.socket
slurmdbd -D &>accounting.log &
daemons+=($!)
await has_accounting
slurmctld -D &>controller.log &
daemons+=($!)
for node in n1 n2; do
    slurmd -D -N $node &>$node.log &
    daemons+=($!)
done
await is_idle

echo ready
cat >/dev/null
