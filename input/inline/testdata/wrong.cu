void f(int x, long long p, float f) {
  asm("addd.s32 %0, %0, 1;" : "+r"(x)); // want `addd` addd
  asm("\tld.gloabl.u32 %0, [%1];" : "=r"(x) : "l"(p)); // want `.gloabl` gloabl
  asm("load.global.u32 %0, [%1];" : "=r"(x) : "l"(p)); // want `load` load
  asm("qmembar.gl;"); // want `qmembar` qmembar
  asm("{ .reg .b33 t; }"); // want `.b33` b33
  asm("mov %0, %%laneid;" : "=r"(x)); // want `mov` needs
  asm("mov.u32 %0, %%lane_id;" : "=r"(x)); // want `%%lane_id` undeclared
  asm("add.s32 %0, %0, 1" : "+r"(x)); // want `" :` ;
  asm("add.s32 %0, %0, 1;\n" // é
      "add.s32 %0, %0, %1;" : "+r"(x) : "l"(p)); // want `%1` `%1` is .b64
  asm("add.s32 %0, %1, 1;" : "=r"(x) : "f"(f)); // want `%1` `%1` is .f32
  asm("add.f32 %0, %0, %1;" : "+f"(f) : "n"(N)); // want `%1` `%1` is an integer
  asm("cp.async.wait_group %0;" :: "r"(x)); // want `%0` constant
  asm("bar.sync %0;" :: "n"(18)); // want `%0` not 18
  asm("@%0 trap;" :: "r"(x)); // want `%0` guard
  asm(R"(
    mul.s32 %0, %0, 2; // want `mul` needs
  )" : "+r"(x));
  asm("add.s32 %0, %0, %1;" : "+r"(x)); // want `%1` asm-no-operand
  asm("cp.async.wait_group %0;"); // want `%0` asm-no-operand
  asm("neg.s32 %0, %0; /* %2 */" : "+r"(x)); // want `%2` asm-no-operand
  asm("neg.s32 %[a], %[b];" : [a] "=r"(x)); // want `%[b]` asm-no-operand
  asm("neg.s32 %0, %0; neg.s32 %0, %0;" :: "r"(x)); // want `%0, %0; neg` asm-writes-input
  asm("mov.b64 {%0, %1}, %2;" : "=r"(x) : "r"(x), "l"(p)); // want `%1` asm-writes-input
  asm("{ .reg .b32 t; mov.u32 t, %%clock; }"); // want `%%` asm-percent
  asm("mov.b32 %0, %r1;" : "=r"(x)); // want `%r1` asm-percent
  asm("ld.globl.u32 %0, [%1];" : "=r"(x) : POINTER(p)); // want `.globl` globl
  asm("{"
#if CACHED
      "ld.global.ca.u32 %0, [%1];"
#else
      "ld.global.cx.u32 %0, [%1];" // want `.cx` cx
#endif
      "}" : "=r"(x) : "l"(p));
#if __CUDA_ARCH__ >= 2000
  asm("dp2a.s32.s32 %0, %0, %0, %0;" : "+r"(x)); // want `dp2a` \.lo
#endif
}

#define NEGATE(x) asm("neg.u32 %0, %0;" : "+r"(x)) // want `.u32` u32

__device__ void g(int x) {
  asm("add %0, %0, 1;" : "+r"(x)); // want `add` type
}
