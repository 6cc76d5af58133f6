#!/bin/sh
# Builds the fatbins and objects that hold machine code. The results are committed, so tests need none of these
# tools: fatbinary, nvlink and ptxas from CUDA 13, LLVM, and the ptxas of CUDA 12.4, whose path is in PTXAS12.
set -e
cd "$(dirname "$0")"
rm -f ./*.a
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# cubin NAME SM SED [FLAG]: assembles k.ptx after an edit, and prints the argument that makes fatbinary pack it.
cubin() {
	sed "$3" k.ptx > "$work/$1.ptx"
	ptxas -arch="sm_$2" $4 "$work/$1.ptx" -o "$work/$1.cubin"
	echo "--image3=kind=elf,sm=$2,file=$work/$1.cubin"
}
fatbin() {
	name=$1
	shift
	fatbinary --compress-all --create "$name" "$@"
}
# ptx SM: prints the argument that packs k.ptx for that target.
ptx() {
	sed "s/sm_80/sm_$1/" k.ptx > "$work/for$1.ptx"
	echo "--image3=kind=ptx,sm=$1,file=$work/for$1.ptx"
}

fatbin 80.fatbin "$(cubin plain 80 '')"
fatbin 80-factor.fatbin "$(cubin factor 80 s/3.0/5.0/)"
fatbin 80-table.fatbin "$(cubin table 80 's/{1, 2}/{1, 3}/')"
fatbin 80-no-idle.fatbin "$(cubin no-idle 80 /idle/d)"
fatbin 80-other-notes.fatbin "$(cubin notes 80 '' --warn-on-spills)"
fatbin 80-90-ptx90.fatbin "$(cubin plain 80 '')" "$(cubin hopper 90 '')" "$(ptx 90)"
fatbin 80-factor-90-ptx90.fatbin "$(cubin factor 80 s/3.0/5.0/)" "$(cubin hopper 90 '')" "$(ptx 90)"
fatbin 90a-ptx90.fatbin "$(cubin specific 90a '')" "$(ptx 90)"
fatbin 90a-factor-ptx90.fatbin "$(cubin specific-factor 90a s/3.0/5.0/)" "$(ptx 90)"

# PTX that compiles for no GPU from sm_90 on, alone and beside machine code for sm_90.
{ cat k.ptx; echo '.extern .func cudaDeviceSynchronize(); .entry waits() { call cudaDeviceSynchronize; }'; } > "$work/waits.ptx"
fatbin ptx80-waits.fatbin "--image3=kind=ptx,sm=80,file=$work/waits.ptx"
fatbin 90-ptx80-waits.fatbin "--image3=kind=ptx,sm=80,file=$work/waits.ptx" "$(cubin hopper 90 '')"
fatbin ptx80-waits-ptx90.fatbin "--image3=kind=ptx,sm=80,file=$work/waits.ptx" "$(ptx 90)"

fatbin empty.fatbin "$(cubin empty 100 '4,$d')"
cubin specific 90a '' > /dev/null
cp "$work/specific.cubin" 90a.cubin
"$PTXAS12" -arch=sm_90a k.ptx -o 90a-cuda12.cubin

# A program from nvcc -rdc has the linked code in one section, and what it was linked from in another.
fatbin "$work/relocatable.fatbin" "$(cubin relocatable 80 '' -c)" "$(ptx 80)"
nvlink -arch=sm_80 "$work/relocatable.cubin" -o "$work/linked.cubin"
fatbin "$work/linked.fatbin" "--image3=kind=elf,sm=80,file=$work/linked.cubin"
fatbin "$work/other.fatbin" "$(cubin other 80 s/idle/other/)"

# object OUTPUT SECTION FATBIN...
object() {
	output=$1
	shift
	printf '.section %s,"a"\n.balign 8\n.incbin "%s"\n' "$@" | llvm-mc -triple x86_64-linux -filetype obj -o "$output"
}
object rdc.o .nv_fatbin "$work/linked.fatbin" __nv_relfatbin "$work/relocatable.fatbin"
object rdc-and-other.o .nv_fatbin "$work/other.fatbin" __nv_relfatbin "$work/relocatable.fatbin"

# nvcc -dlto can leave only LTO IR in the relocatable fatbins. No command decodes it, so the first entry is just relabelled.
cp 80.fatbin "$work/lto.fatbin"
printf '\010' | dd of="$work/lto.fatbin" bs=1 seek=16 conv=notrunc status=none
object lto.o .nv_fatbin "$work/linked.fatbin" __nv_relfatbin "$work/lto.fatbin"

object rdc-plain.o __nv_relfatbin "$work/other.fatbin" __nv_relfatbin 80.fatbin
object rdc-table.o __nv_relfatbin "$work/other.fatbin" __nv_relfatbin 80-table.fatbin
object program.o .nv_fatbin empty.fatbin .nv_fatbin 80-90-ptx90.fatbin
object "$work/new.o" .nv_fatbin 80-90-ptx90.fatbin
for variant in 80 80-factor; do
	object "$work/old.o" .nv_fatbin $variant.fatbin
	llvm-ar rc mixed-$variant.a "$work/new.o" "$work/old.o"
done
