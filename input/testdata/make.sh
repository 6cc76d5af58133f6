#!/bin/sh
# Packs a.ptx, b.ptx and c.ptx into each kind of container. The results are committed, so tests need none of these
# tools: fatbinary, ptxas and cuobjdump from CUDA 13, binutils and LLVM.
set -e
cd "$(dirname "$0")"
rm -f ./*.a ./*.lib
a=kind=ptx,sm=80,file=a.ptx b=kind=ptx,sm=90a,file=b.ptx c=kind=ptx,sm=100f,file=c.ptx

ptxas -arch=sm_80 a.ptx -o a.cubin
for mode in none speed size; do
	fatbinary --compress-mode=$mode --create $mode.fatbin --image3=$a --image3=$b --image3=$c
done
fatbinary --create ab.fatbin --ident ab.cu --image3=kind=elf,sm=80,file=a.cubin --image3=$a --image3=$b
fatbinary --create c.fatbin --image3=$c
ptxas -arch=sm_90 a.ptx -o 90.cubin
fatbinary --compress-all --create machine-code.fatbin --image3=kind=elf,sm=90,file=90.cubin --image3=kind=elf,sm=80,file=a.cubin

# object TRIPLE SECTION OUTPUT FATBIN...
object() {
	triple=$1 section=$2 output=$3
	shift 3
	{
		echo ".section $section,\"a\""
		for fatbin; do printf '.balign 64\n.incbin "%s"\n' "$fatbin"; done
	} | llvm-mc -triple "$triple" -filetype obj -o "$output"
}
object x86_64-linux .nv_fatbin ab.o ab.fatbin
object x86_64-linux __nv_relfatbin c-with-a-long-name.o c.fatbin
object i386-linux .nv_fatbin elf32.o ab.fatbin c.fatbin
object powerpc64-linux .nv_fatbin big-endian.o ab.fatbin c.fatbin
object x86_64-linux .rodata array.o ab.fatbin c.fatbin
object x86_64-linux .rodata none.o
object x86_64-windows .nv_fatb ab.obj ab.fatbin
object x86_64-windows __nv_relfatbin c-with-a-long-name.obj c.fatbin
object x86_64-windows .nv_fatb coff.obj ab.fatbin c.fatbin
objcopy -O pe-bigobj-x86-64 coff.obj bigobj.obj
ld -m i386pep -s --dll -e 0 --no-insert-timestamp coff.obj -o windows.dll
ld -shared -s -z noseparate-code -z norelro ab.o c-with-a-long-name.o -o shared.so

llvm-ar --format=gnu rc gnu.a ab.o none.o c-with-a-long-name.o
llvm-ar --format=bsd rc bsd.a ab.o none.o c-with-a-long-name.o
llvm-ar --thin rc thin.a ab.o c-with-a-long-name.o
llvm-ar rc nested.a gnu.a
llvm-lib /out:windows.lib ab.obj c-with-a-long-name.obj
cuobjdump -all -ptx gnu.a | sed 's|^member .*/|member |' > listing.txt
rm 90.cubin ab.fatbin c.fatbin ab.obj c-with-a-long-name.obj

# What matters of an object from gcc -flto: a section with its name, and the symbol that registers a fatbin.
printf '.section .gnu.lto_.symtab\n.asciz "__cudaRegisterFatBinary"\n' | llvm-mc -triple x86_64-linux -filetype obj -o host-lto.o
