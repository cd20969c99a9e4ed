#!/usr/bin/env bash
# Submits a sweep to Slurm: an array of shards, and then one job that writes the table and the report.
#
#   bash sweep.sh GRID FOLDER SHARDS [TASKS]
#
# TASKS chooses among the shards, as --array does; by default all run. Variables such as SBATCH_PARTITION and
# SBATCH_TIMELIMIT pass your site's options, and THREADS sets the cores of each job.
set -euo pipefail
if [ $# -lt 3 ] || [ $# -gt 4 ] || ! [[ $3 =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: bash $0 GRID FOLDER SHARDS [TASKS]" >&2
    exit 2
fi
grid=$(realpath -e "$1") folder=$(realpath -m "$2") shards=$3 tasks=${4:-0-$(($3 - 1))}
deuce=$(realpath "$(dirname "$0")/../../deuce")
threads=${THREADS:-1}

# A shard without cells checks the grid and the folder before anything is queued. In a clone it also builds the jar.
"$deuce" sweep "$grid" --out "$folder" --shard 999999/1000000 >/dev/null
mkdir -p "$folder/logs"

# One name for each folder lets the last job wait for all shards, also for those that are submitted again.
name=deuce-$(cksum <<<"$folder" | cut -d ' ' -f 1)
submit() {
    sbatch --job-name "$name" --cpus-per-task "$threads" --chdir "$folder/logs" "$@" \
        /dev/stdin "$deuce" "$grid" "$folder" "$shards" "$threads"
}

submit --array "$tasks" --output 'shard-%a-%A.log' <<'JOB'
#!/bin/sh
exec "$1" sweep "$2" --out "$3" --shard "$SLURM_ARRAY_TASK_ID/$4" --threads "$5"
JOB

# Status 1 means that a cell failed, which the report shows.
submit --dependency singleton --output 'report-%j.log' <<'JOB'
#!/bin/sh
"$1" sweep "$2" --out "$3" --threads "$5" || [ $? = 1 ] || exit
exec "$1" report "$3" --pool-seeds --out "$3/report.html"
JOB
