int open(const char *) asm("open64");
void x86() {
  asm("pause");
  asm("rep; nop;" ::: "memory");
  asm("rdtsc" : "=a"(lo), "=d"(hi));
  asm("lock; addl $0, 0(%%rsp)" ::: "memory", "cc");
  asm("mov %1, %0;\n add %2, %0;" : "=r"(x) : "r"(y), "r"(z));
  asm(".intel_syntax noprefix; xor eax, eax; .att_syntax;");
  asm("jmp .L2; .align 4; .L2:");
  asm("" : "+m"(x));
  asm("" ::: "cc");
  asm goto("jmp %l0" :::: done);
}
void arm() {
  asm("dmb ish" ::: "memory");
  asm("cmp %w0, #0; b.eq 1f; 1:" :: "r"(x));
  asm("vadd.f32 q0, q1, q2");
  asm("vcvt.s32.f32 s0, s0;" ::: "s0");
  asm("fadd %0.4s, %0.4s, %0.4s" : "+w"(v));
}
#define DEVICE __device__
void others() {
  asm("fence.i;");
  asm("fadd.s %0, %0, %0;" : "+f"(x));
  asm("lr.w.aq %0, (%1);" : "=r"(x) : "r"(p));
  asm("add %0, %1, %1;" : "=r"(x) : "r"(y));
  asm("trap");
}
__device__ void amd() {
  asm("s_waitcnt lgkmcnt(0);");
  asm("" : "+v"(x));
  asm("; a comment");
  asm(".p2align 4");
  asm("LOOP:\n ds_read_b32 v0, v1;");
  asm("" ::: "v0");
  asm("v_add_f32 %0, %0, %0" : "+v"(x));
}
__host__ __device__ void both() { asm("add %0, %0, 1;" : "+r"(x)); }
