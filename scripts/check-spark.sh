#!/bin/bash
# After `mvn package`: starts a standalone Spark master and two workers on loopback, kills one worker and its executor
# in the middle of `analyze`, and checks that the tables are those of a run on one machine.
# usage: check-spark.sh [INPUT]     JAVA_HOME must be JDK 25. Spark's jars come from Maven.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
started=()
stop() { # a process that this script started, and its children
  local children
  children=$(pgrep -P "$1" || true)
  # shellcheck disable=SC2086
  kill -9 "$1" $children 2>/dev/null || true
}
trap 'for pid in "${started[@]}"; do stop "$pid"; done; rm -rf "$work"' EXIT

export SPARK_HOME=$work/spark SPARK_SCALA_VERSION=2.13 SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=127.0.0.1
mvn -B -q -f "$root" -pl lodestone-spark -am -Dquick -Dmaven.test.skip -Dexec.skip -Dspark.jars="$SPARK_HOME/jars" package
spark() { # what bin/spark-class does: the launcher prints a line, then the command with NULs between its words
  local words
  mapfile -d '' words < <("$JAVA_HOME/bin/java" -cp "$SPARK_HOME/jars/*" org.apache.spark.launcher.Main "$@" | tail -n +2)
  exec "${words[@]}"
}
await() {
  for _ in $(seq 240); do
    if grep -qsE "$1" "${@:2}"; then return; fi
    sleep 0.25
  done
  echo "never saw: $1" >&2
  tail -n 20 "$work"/*.log >&2
  return 1
}

input=${1:-$work/leaves/images}
[ $# -gt 0 ] || "$root/lodestone" synth dead-leaves --count 64 --size 256 -o "$work/leaves" >/dev/null
job=(analyze "$input" --samples 20000 --patch 6 --shapes "5x5,7x7" --no-controls --no-report)
"$root/lodestone" "${job[@]}" -o "$work/plain" >/dev/null

SPARK_MASTER_OPTS=-Dspark.master.rest.enabled=false \
  spark org.apache.spark.deploy.master.Master --host 127.0.0.1 --port 0 --webui-port 0 >"$work/master.log" 2>&1 &
started+=($!)
await 'spark://127.0.0.1:[0-9]+' "$work/master.log"
master=$(grep -m1 -oE 'spark://127.0.0.1:[0-9]+' "$work/master.log")
for n in 1 2; do
  spark org.apache.spark.deploy.worker.Worker --host 127.0.0.1 --webui-port 0 --cores 1 --memory 2g \
    --work-dir "$work/worker$n" "$master" >"$work/worker$n.log" 2>&1 &
  started+=($!)
  await 'Successfully registered' "$work/worker$n.log"
done
victim=$!

spark org.apache.spark.deploy.SparkSubmit --master "$master" --driver-memory 3g --executor-memory 2g \
  --conf spark.driver.host=127.0.0.1 --conf spark.ui.enabled=false --conf spark.log.level=INFO \
  "$root/lodestone-spark/target/lodestone-spark.jar" "${job[@]}" -o "$work/spark-run" >"$work/driver.log" 2>&1 &
driver=$!
started+=("$driver")
until grep -qsE 'Finished task .* in stage 1\.0' "$work"/worker2/*/*/stderr; do
  kill -0 "$driver" || { tail -n 30 "$work/driver.log"; exit 1; }
  sleep 0.1
done
stop "$victim"
wait "$driver" || { tail -n 30 "$work/driver.log"; exit 1; }
await 'Lost executor' "$work/driver.log"

diff -r "$work/plain/tables" "$work/spark-run/tables"
echo "A worker was lost, and all $(find "$work/plain/tables" -name '*.csv' | wc -l) tables are the same."
