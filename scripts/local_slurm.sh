# shellcheck shell=bash
# A Slurm cluster of one node that lives in a folder and listens only on 127.0.0.1.

slurm_daemons=()

# wait_until SECONDS COMMAND...
wait_until() {
  local deadline=$((SECONDS + $1))
  shift
  until "$@"; do
    ((SECONDS < deadline)) || { echo "error: gave up waiting for: $*" >&2 && return 1; }
    sleep 0.2
  done
}

free_ports() {
  /usr/bin/python3 -c '
import socket
servers = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
print(*(server.getsockname()[1] for server in servers))'
}

write_slurm_conf() {
  local folder=$1 controller_port node_port
  read -r controller_port node_port < <(free_ports)
  cat <<TEXT
ClusterName=veer
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=$controller_port
SlurmdPort=$node_port
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthType=auth/munge
AuthInfo=socket=$folder/munge.socket
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=localhost Default=YES State=UP
TEXT
}

node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }
queue_is_empty() { local jobs && jobs=$(squeue --noheader) && [[ -z $jobs ]]; }

# start_slurm FOLDER: afterwards, Slurm's commands talk to this cluster.
start_slurm() {
  local folder=$1
  mkdir -p "$folder/state" "$folder/spool"
  export SLURM_CONF=$folder/slurm.conf PATH=$PATH:/usr/sbin
  write_slurm_conf "$folder" >"$SLURM_CONF"

  mungekey --create --keyfile="$folder/munge.key"
  munged --foreground --key-file="$folder/munge.key" --socket="$folder/munge.socket" \
    --pid-file="$folder/munged.pid" --seed-file="$folder/munged.seed" &>"$folder/munged.log" &
  slurm_daemons=("$!")
  wait_until 20 test -S "$folder/munge.socket"
  slurmctld -D -c &>"$folder/slurmctld.log" &
  slurm_daemons=("$!" "${slurm_daemons[@]}")
  slurmd -D -N localhost &>"$folder/slurmd.log" &
  slurm_daemons=("$!" "${slurm_daemons[@]}")
  wait_until 60 node_is_idle
}

stop_slurm() {
  if ((${#slurm_daemons[@]} == 3)) && ! queue_is_empty; then
    scancel --partition=main || true
    wait_until 40 queue_is_empty || true
  fi
  local daemon
  for daemon in "${slurm_daemons[@]}"; do
    kill "$daemon" 2>/dev/null || true
    wait "$daemon" || true
  done
}
