#!/bin/bash
# After `mvn package`: tries the archives, a fresh clone and the examples outside the checkout, as a new user would.
# It installs the library into the local Maven repository, and needs Python with NumPy.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/a place" && cd "$work/a place"
export XDG_CACHE_HOME=$work/cache

has_report() { grep -q '"eta_image"' "$1/summary.json" && test -s "$1/report.html"; }
small=(--samples 5000 --patch 4 --quiet)

echo "== The archive with its own runtime, with no other Java in sight"
tar -xzf "$root"/lodestone-dist/target/lodestone-*-with-runtime.tar.gz
mv lodestone-*-with-runtime own
env -u JAVA_HOME LODESTONE_JAVA_OPTS=-XshowSettings:properties own/bin/lodestone --version 2>settings
grep -q 'java.home = .*/own/runtime' settings
own/bin/lodestone synth dead-leaves --count 8 --size 128 -o leaves >/dev/null
own/bin/lodestone analyze leaves/images "${small[@]}" --figures svg -o own-results >/dev/null
has_report own-results

echo "== The portable archive, through a link"
unzip -q "$root"/lodestone-dist/target/lodestone-*.zip
mv lodestone-* portable
ln -s portable/bin/lodestone link
./link analyze leaves/images "${small[@]}" >/dev/null
has_report lodestone-results
diff -r own-results/tables lodestone-results/tables
test -f portable/bin/lodestone.bat
bash -c 'source portable/completion/lodestone.bash && complete -p lodestone' >/dev/null
if LODESTONE_JDK=$work ./link --version 2>message; then exit 1; fi
grep -q 'JDK 25 or newer is needed' message
for jar in portable/lib/*.jar; do
  name=$(basename "$jar" | sed -E 's/-[0-9].*//')
  [[ $name == lodestone-* ]] || grep -q "\`$name\`" portable/THIRD-PARTY.md || { echo "$name has no licence listed"; exit 1; }
  [[ $name != *spark* && $name != *hadoop* ]]
done

echo "== A clone, which builds itself once"
git clone -q "file://$root" clone
clone/lodestone analyze --quiet -o demo >/dev/null
has_report demo
clone/lodestone --version 2>message
if grep -q building message; then exit 1; fi

echo "== The examples, as a separate project on the installed library"
mvn -B -q -Dquick -Dmaven.test.skip -Dexec.skip -f clone -pl lodestone-cli -am install
cp -r "$root/examples" .
mvn -B -q -f examples compile dependency:build-classpath -Dmdep.outputFile=classpath
for example in examples/src/main/java/*.java; do
  "${JAVA_HOME:+$JAVA_HOME/bin/}java" --add-modules=jdk.incubator.vector \
    -cp "examples/target/classes:$(cat examples/classpath)" "$(basename "$example" .java)"
done
has_report example-results
python3 examples/read_results.py demo
echo "== All well"
