// Every statement here is checked, and none is at fault.
// asm("not.in.a.comment;"); nor in one that goes on \
   asm("not.in.a.comment;");
/* asm("not.in.a.comment;"); */
const char *text = "asm(\"not.in.a.string;\");", *kernel = R"x( )" asm("not.in.a.string;"); )x";
#error it's asm("not.in.a.message;");
#if 0
asm("never.compiled.u32;"); don't
#elif 1
asm(".global .u32 counter;");
#else
asm("never.compiled.u32;");
#endif
asm(".func (.reg .b32 r) one() { mov.u32 r, 1; ret; }");

#define LANE(x) \
  asm volatile("mov.u32 %0, " \
               "%%laneid;" : "=r"(x))

__global__ void spellings(int x, long long p, float f, double d, short h, __int128 q) {
  char quote = '"'; x = 1'000; asm("membar.gl;");
  __asm__ __volatile__("ld.global.u32 %0, [%1];" : "=r"(x) : "l"(ns::f(p, x ? 1 : 2)) : "memory");
  __asm("add.f32 %0, %0, 0f3F800000;\n\t" /* between */ "add.f64 %1, %1, %1;" : "+f"(f), "+d"(d));
  asm VOLATILE("\x61" "dd.s16\t%0,\040%0, 1\73" : "+&h"(h));
  asm(R"ptx({
    .reg .b64 lo, hi; // "quoted" {
    mov.b128 {lo, hi}, %0;
  })ptx" :: "q"(q));
  asm("add.s32 %0, \
       %0, 1;" : "+r"(x));
  asm(u8R"(membar.gl; // a backslash stays in a raw string: \n nonsense)");
  asm("tcgen05.fence::before_thread_sync; add.s64 %0, %0, 1; add.s32 %1, %1, 1;" : "+d"(d), "+r"(x));
  asm("add.s32 %0, %1, %2;" : [sum] "=r"(x) : [a] "r"(x), "n"(N));
  asm("add.s32 %0, %1, %2;" : "=r"(x) : "r"(x) "r"(x));
  asm("mov.b64 %0, %1; mov.f32 %2, %3;" : "=l"(p) : "l"(0x100000000), MORE);
  asm("add.s32 %0, %1, %2; add.f32 %3, %3, %4; add.s64 %5, %5, %6;" : "=r"(x) : "r"(1u), "r"(-1), MORE("f"(1), "l"(0)));
  asm("st.f32 [%0], %1; st.f64 [%0], %2;" :: "l"(8ull), "f"(1.5f), "d"(.5));
  asm("mov.u32 %0, %laneid; rem.u32 %0, %0, 7 %% 4;" : "=r"(x));
  asm("{ .reg .b32 t; mov.u32 t, %tid.x; } // 100%5");
  asm("{ .reg .b32 t; mov.u32 t, %tid.x; }" ::: "mem" "ory");
  asm("LOOP_%=: bra LOOP_%=; mov.u32 %0, 0;" : "=r"(x));
  asm("vadd.u32.u32.u32 %0, %0.b0, %0.h1;" : "+r"(x));
  asm volatile("" ::: "memory");
  asm volatile("// a marker");
  asm(".pragma \"enable_smem_spilling\";");
}

template <int N> __device__ void constants(int s, long long g) {
  asm("cp.async.cg.shared.global [%0], [%1], %2;" :: "r"(s), "l"(g), "n"(N));
  asm("cp.async.ca.shared.global [%0+%2], [%1], %2, 8;" :: "r"(s), "l"(g), "n"(N * 4));
  asm("setmaxnreg.inc.sync.aligned.u32 %0;" :: "n"(N));
  asm("bar.sync %0, %1;" :: "n"(1), "n"(N));
  asm("add.s32 %0, %0, 8 / (%1 - 1);" : "+r"(s) : "n"(N));
  asm("{ .reg .b32 t<%1>; mov.b32 t3, %0; }" :: "r"(s), "n"(N));
  asm("cp.async.cg.shared.global [%0], [%1], %2;" :: "r"(s), POINTER(g), SIZE);
}

__device__ void across(int x, long long p, float f) {
  asm("{ .reg .pred p; .reg .b32 %lane_i;");
  asm("setp.eq.s32 p, %0, 0; @p bra DONE; mov.b32 %%lane_i, 0;" :: "r"(x));
  asm("DONE: } {");
  asm("}");
  asm("mov.u64 %0, table; call (%1), helper, (%1);" : "=l"(p), "+r"(x));

  // No one version and target has both, and a shared address may have 32 bits.
  asm("shfl.up.b32 %0, %0, 1, 0; wgmma.fence.sync.aligned; ld.shared.u32 %0, [%0];" : "+r"(x));
  // From sm_100 on, the register of a float has no type.
  asm("tcgen05.fence::before_thread_sync; add.s32 %0, %0, 1;" : "+f"(f));

  asm(
#if WIDE
      "mad.lo.s32 %0, %1, %1, %2;"
#else
      "add.s32 %0, %1, %1;"
#endif
      : "=r"(x) : "r"(x)
#ifndef NARROW
      , "r"(x)
#endif
  );
#if FAST
  asm("sqrt.approx.f32 %0, %0;"
#else
  asm("sqrt.rn.f32 %0, %0;"
#endif
      : "+f"(f));
}

// An instruction may be spread over several statements.
__device__ void split(int x, int y) {
  asm volatile("{ .reg .pred p; setp.eq.s32 p, %0, 0; @p" :: "r"(y)); asm volatile("trap; }");
  asm volatile("mov.b64 {%0," : "=r"(x));
  asm volatile("%0}," : "=r"(y));
  asm volatile("0; // done");
  asm volatile("bar.sync 0"); asm volatile(", 32" SEMICOLON);
}

// Each output is written before it is read, and on every path that matters.
__device__ void outputs(int x, int y, long long p) {
  asm("mov.s32 %0, %1; add.s32 %0, %0, 1;" : "=r"(x) : "r"(y));
  asm("{ .reg .pred q; setp.ne.s32 q, %1, 0; @q mov.s32 %0, 1; @!q mov.s32 %0, 2; }" : "=r"(x) : "r"(y));
  asm("{ .reg .pred q; setp.ne.s32 q, %1, 0; mov.s32 %0, 0; @q mov.s32 %0, 1; }" : "=r"(x) : "r"(y));
  asm("{ .reg .pred q; setp.ne.s32 q, %1, 0; @q mov.s32 %0, 1; }" : "+r"(x) : "r"(y));
  asm("{ @q bra A; mov.s32 %0, 1; bra B; A: mov.s32 %0, 2; B: }" : "=r"(x));
  asm("{ @q bra A; trap; A: mov.s32 %0, 2; }" : "=r"(x));
  asm("{ bra B; A: add.s32 %0, %0, 1; bra C; B: mov.s32 %0, 2; bra A; C: }" : "=r"(x));
  asm("{ A: @q mov.s32 %0, 1; @!q bra A; }" : "=r"(x));
  asm("wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%0, %1}, %2, %2, 0, 1, 1, 0, 0;" : "=r"(x), "=r"(y) : "l"(p));
  asm("// nothing" : "=r"(x));
  asm("mov.s32 %0, 1;"
#if TWO
      "mov.s32 %1, 2;"
#endif
      : "=r"(x)
#if TWO
      , "=r"(y)
#endif
  );
  unsigned unset, array[2];
  asm("@q ld.global.v2.u32 {%0, %1}, [%2];" : "=r"(unset), "=r"(array[1]) : "l"(p));
  asm("@q mov.s32 %0, 1;" : "=r"(array[0]));
  alignas(16) float zero = 0, cast[2 * 2];
  asm("@q mov.s32 %0, 1;" : "=r"(reinterpret_cast<unsigned &>(cast[i])));
  asm("xor.b32 %0, %0, %0;" : "=r"(x));
  asm("sub.s32 %0, %0, %0;" : "=r"(x));
  asm("{ @q mov.s32 %0, 1; not.pred q, q; @q mov.s32 %0, 2; }" : "=r"(x));
  asm("{ @q mov.s32 %0, 1; @!q trap; }" : "=r"(x));
}

// No name here is declared twice.
__global__ void once(int x) {
  asm(".reg .b32 t; mov.b32 t, %0; ONCE:" :: "r"(x));
  for (int i = 0; i < 2; i++) { x++; }
#if A
  asm(".reg .b32 u;");
#else
  asm(".reg .b32 u;");
#endif
  asm(".reg .b32 w;");
#if ONLY_WITHOUT_W
  asm(".reg .b32 w;");
#endif
  if constexpr (A) { asm(".reg .b32 v;"); } else { asm(".reg .b32 v;"); }
  if constexpr (A) asm(".reg .b32 z;"); else asm(".reg .b64 z;");
}
__device__ __noinline__ void called() { asm(".reg .b32 t;"); }
__device__ void scoped(int x) {
  asm("AGAIN_%=: bra AGAIN_%=; mov.b32 %0, 0;" : "=r"(x));
  asm(".extern .shared .b8 memory[];");
  asm("{");
  asm(".reg .b32 t;");
  asm(".reg .b32 u; }");
}

__device__ void silenced(int x) {
  asm("add.s32 %0, %0, 1;" : "=r"(x)); // lint:ignore asm-reads-output the old value does not matter
  // lint:ignore asm-clobber, asm-unscoped
  // This is only built with clang.
  asm(".reg .b32 t;" ::: "cc");
  asm("frob.u32 %0; // lint:ignore unknown-instruction\n"
      : "+r"(x));
  asm("add.s32 %0, %0;" : "+r"(x)); /* lint:ignore */
}
