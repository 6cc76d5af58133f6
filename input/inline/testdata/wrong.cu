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
  asm("neg.s32 %0, %[b];" : [a] "=r"(x)); // want `%[b]` asm-no-operand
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

__device__ void constraints(int x, int y, long long p, float f) {
  asm("add.cc.s32 %0, %0, 1;" : "+r"(x) :: "cc"); // want `"cc"` error asm-clobber
  asm("" ::: "cc"); // want `"cc"` error asm-clobber
  asm("add.s32 %0, %0, 1;" : "+r"(x) :: "r1"); // want `"r1"` error asm-clobber
  asm goto("bra DONE;" :::: done); // want `"bra` asm-clobber: .* no labels
  asm("ld.s32 %0, %1;" : "=r"(x) : "m"(y)); // want `"m"` error asm-constraint
  asm("" : "+m"(x)); // want `"+m"` error asm-constraint
  asm("mov.s32 %0, %1;" : "=r"(x) : "rn"(y)); // want `"rn"` asm-constraint
  asm("mov.s32 %0, %1;" : "=r"(x) : ""(y)); // want `""` asm-constraint
  asm("mov.s32 %0, %1;" : "=r"(x) : "5"(y)); // want `"5"` asm-constraint
  asm("mov.s32 %0, 1;" : "r"(x)); // want `"r"` error asm-constraint: .* an output must start
  asm("mov.s32 %0, 1;" : "&=r"(x)); // want `"&=r"` an output must start
  asm("bar.sync %0;" : "=n"(x)); // want `"=n"` must be a register
  asm("mov.s32 %0, %1;" : "=r"(x) : "+r"(y)); // want `"+r"` an input cannot have `\+`
  asm("mov.s32 %0, %1;" : "=r"(x) : "r"(y),); // want `,)` nothing follows
  asm("mov.s64 %0, %1;" : "=l"(p) : "l"(0)); // want `"l"` `0` is an int
  asm("mov.s32 %0, %1;" : "=r"(x) : "r"(1ull)); // want `"r"` is a long long
  asm("mov.f32 %0, %1;" : "=f"(f) : "f"(1.0)); // want `"f"` is a double
  asm("mov.b32 %0, %1;" : "=r"(x) : "r"(1.f)); // want `"r"` is a float
  asm("neg.s32 %[a], %0;" : [a] "+r"(x)); // want `%[a]` warning asm-clang-only
  asm("add.s32 %1, %0, 1;" : "=r"(x) : "0"(x)); // want `"0"` warning asm-clang-only
  asm("bar.sync %0;" :: "i"(1)); // want `"i"` warning asm-clang-only
  asm("%{ neg.s32 %0, %0; }" : "+r"(x)); // want `%{` warning asm-clang-only
  asm("add.s32 %0, %0, %n1;" : "+r"(x) : "n"(4)); // want `%n1` asm-percent: nvcc has no operand modifiers
  asm("{ .reg .b32 %%q1; add.s32 %0, %0, %q1; }" : "+r"(x) : "n"(4)); // want `%q1; }` asm-percent: .* is written `%%`
  asm("add.s32 %0, %0, %n2;" : "+r"(x) : "n"(4)); // want `%n2` asm-percent: .* is written `%%`
  asm("{ .reg .b32 t; mov.u32 t, %%tid.x; }" ::: "memory"); // want `%%` asm-percent
  asm("add.f32 %0, %0, %1; // %2" : "+f"(f) : "n"(N), "n"(M)); // want `%1` `%1` is an integer
  asm("add.f32 %0, %0, %2; bar.sync %1;" : "+f"(f) : "n"(N), "n"(M)); // want `%2` `%2` is an integer
}
__device__ void beside(int x) { asm("add.s32 %0, 1.5, %1;" : "=r"(x) : MORE); } // want `1.5` operand-type
void host(int x) { asm("ld.s32 %0, [%1];" : "=r"(x) : "m"(x)); } // want `"m"` asm-constraint

__device__ void outputs(int x, int y, int &kept) {
  asm("add.s32 %0, %0, %1;" : "=r"(x) : "r"(y)); // want `%0, %1` error asm-reads-output
  asm("ld.shared.u32 %0, [%0+4];" : "=r"(x)); // want `%0+4` asm-reads-output
  asm("@q mov.s32 %0, 1;" : "=r"(kept)); // want `%0` warning asm-unset-output: .* not always
  int seven = 7, later;
  asm("@q mov.s32 %0, 1; @q add.s32 %0, %0, 1;" : "=r"(seven)); // want `%0` not always
  asm("sub.f32 %0, %0, %0;" : "=f"(nan)); // want `%0, %0;` asm-reads-output
  int twice[2];
  asm("mov.s32 %0, 1;" : "=r"(twice[0]));
  asm("@q mov.s32 %0, 2;" : "=r"(twice[0])); // want `%0` not always
  later = 1;
  asm("{ @q bra A; mov.s32 %0, 1; A: }" : "=r"(later)); // want `%0` not always
  asm("mov.s32 %0, 1;" : "=r"(x), "=r"(y)); // want `"=r"(y)` warning asm-unset-output: .* no instruction writes it
  asm("mov.s32 %0, 1" : "=r"(x)); // want `" :` missing-semicolon
  asm("mov.s32 %0, 2;" : "=r"(x));
  asm("add.s32 %0, %0, 2;" : "=r"(x)); // lint:ignore race // want `%0, 2` asm-reads-output
  asm("sub.s32 %0, %0, 2;" : "=r"(x)); // lint:ignore asm-reads-output
  asm("sub.s32 %0, %0, 3;" : "=r"(x)); // want `%0, 3` asm-reads-output
  asm("add.s32 %0, %0," : "+r"(x)); // want `" :` missing
}
__device__ void next() { asm("1;"); } // want `1;` syntax
__device__ void unheard(int x) { asm("frob %0;" : "+r"(x)); } // want `frob` unknown-instruction

__global__ void copied(int x) {
  for (int i = 0; i < 2; i++) asm(".reg .b32 t; mov.b32 t, %0;" :: "r"(x)); // want `t; mov` warning asm-unscoped: .* unrolls
  while (x) { if (x) { asm("AGAIN: bra AGAIN;"); } } // want `AGAIN:` unrolls
  asm(".reg .b32 u;");
  asm("{ }");
  asm(".reg .b32 u;"); // want `u;` an earlier
}
__device__ void inlined() { asm("{ .reg .b32 t; } .reg .b32 u, v;"); } // want `u,` inlined twice
#define COPY(x) asm(".reg .b32 t; mov.b32 t, %0;" :: "r"(x)) // want `t; mov` inlined twice
