#!/usr/bin/env bash
# submit.sh submits this with a dependency on the arrays.
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --output=logs/merge.log
#SBATCH --open-mode=truncate
exec bash merge.sh
