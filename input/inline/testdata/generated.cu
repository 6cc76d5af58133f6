#define OP(name) asm(#name ".s32 %0, %0, 1;" : "+r"(x))
#define BEGIN asm("add.s32 %0, "
void f(int x) {
  asm("ld." SPACE ".u32 %0, [%0];" : "+r"(x));
  asm(TEXT(add) : "+r"(x));
  asm("add.f32%1 %0, %0, %0;" : "+f"(f) : "C"(mode));
  asm("mov.u32 %0, %%envreg%1;" : "=r"(x) : "n"(N));
  asm("tcgen05.relinquish_alloc_permit.cta_group::%0.sync.aligned;" :: "n"(N));
  asm("add.s32 %0, %0, 1;" OPERANDS(x));
}
void dotted() { asm("fence.%0;" :: "n"(N)); }
