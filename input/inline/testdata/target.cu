// Judged against sm_75.
#ifndef GUARD_H
void f(int x) {
  asm("cp.async.wait_all;"); // want `cp` sm_80
#if defined(__CUDA_ARCH__) && (__CUDA_ARCH__ >= 800)
  asm("cp.async.wait_all;");
  asm("cp.async.wait_al;"); // want `` wait_al
#elif __CUDA_ARCH__ >= 700 // Volta
  asm("cp.async.wait_all;"); // want `cp` sm_80
#else
  asm("shfl.up.b32 %0, %0, 1, 0;" : "+r"(x));
#endif
#ifdef CUTE_ARCH_CP_ASYNC_SM80_ENABLED
  asm("cp.async.wait_all;");
#endif
#ifdef __CUDA_ARCH__
  asm("mov.u32 %0, %%clusterid.x;" : "=r"(x)); // want `%%` sm_90
#endif
  asm("membar.gl;");
  asm(
#if __CUDA_ARCH__ < 800
      "membar.gl;"
#else
      "cp.async.wait_all;"
#endif
  );
}
#endif
