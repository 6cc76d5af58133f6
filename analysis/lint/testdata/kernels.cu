// Each bug_RULE_* kernel has a bug that the rule must find, and each ok_* kernel is right. They are model-labelled from
// the manual, and were not run on a GPU. kernels.ptx is "nvcc -arch=sm_90a -ptx kernels.cu", through "ptxpeg fmt --strip-comments".
#define KERNEL extern "C" __global__ void
#define INLINE __device__ __forceinline__
#define T threadIdx.x
#define GID (blockIdx.x * blockDim.x + threadIdx.x)
#define SMEM(p) ((unsigned)__cvta_generic_to_shared(p))
#define PTX(text) asm volatile(text ::: "memory")
#define HOLD(d) asm volatile("" : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])::"memory")
#define COMMIT PTX("cp.async.commit_group;")
#define WAIT(n) PTX("cp.async.wait_group " #n ";")
typedef unsigned long long u64;
struct alignas(64) Map { char bytes[128]; };

INLINE void copy16(void* s, const void* g) { asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(SMEM(s)), "l"(g) : "memory"); }
INLINE void setUp(u64* b, int n) { asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(SMEM(b)), "r"(n) : "memory"); }
INLINE void arrive(u64* b) { asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(SMEM(b)) : "memory"); }
INLINE void expect(u64* b, int n) { asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" ::"r"(SMEM(b)), "r"(n) : "memory"); }
INLINE void await(u64* b, int phase) {
  asm volatile("{ .reg .pred p; L: mbarrier.try_wait.parity.shared.b64 p, [%0], %1; @!p bra L; }" ::"r"(SMEM(b)), "r"(phase) : "memory");
}
INLINE void bulkLoad(void* s, const void* g, int n, u64* b) {
  asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" ::"r"(SMEM(s)), "l"(g), "r"(n), "r"(SMEM(b)) : "memory");
}
INLINE void tileLoad(void* s, const Map* m, u64* b) {
  asm volatile("cp.async.bulk.tensor.1d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {0}], [%2];" ::"r"(SMEM(s)), "l"(m), "r"(SMEM(b)) : "memory");
}
INLINE void bulkStore(void* g, const void* s, int n) {
  asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2; cp.async.bulk.commit_group;" ::"l"(g), "r"(SMEM(s)), "r"(n) : "memory");
}
INLINE u64 describe(const void* s) { return (SMEM(s) & 0x3FFFF) >> 4 | 8ull << 16 | 16ull << 32; }
INLINE void wgmma(float (&d)[4], u64 a, u64 b) {
  asm volatile("wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%0,%1,%2,%3}, %4, %5, 1, 1, 1, 0, 0;"
               : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "l"(a), "l"(b));
}
#define WG_FENCE PTX("wgmma.fence.sync.aligned;")
#define WG_COMMIT PTX("wgmma.commit_group.sync.aligned;")
#define WG_WAIT(n) PTX("wgmma.wait_group.sync.aligned " #n ";")
INLINE float4 load4(const void* p) {
  float4 v;
  asm volatile("ld.v4.f32 {%0,%1,%2,%3}, [%4];" : "=f"(v.x), "=f"(v.y), "=f"(v.z), "=f"(v.w) : "l"(p) : "memory");
  return v;
}
INLINE float loadShared(unsigned at) { float v; asm volatile("ld.shared.f32 %0, [%1];" : "=f"(v) : "r"(at) : "memory"); return v; }
INLINE float shuffle(unsigned mask, float v) {
  asm volatile("shfl.sync.bfly.b32 %0, %0, 1, 31, %1;" : "+f"(v) : "r"(mask));
  return v;
}
extern "C" __device__ __noinline__ void meet(float* g) { g[T] += 1; __syncthreads(); }
extern "C" __device__ __noinline__ void meetBelow(float* g) { meet(g + 1); g[0] = 2; }
extern "C" __device__ __noinline__ float twice(float x) { return x * 2; }

// divergent
KERNEL bug_divergent_odd_threads(float* g) { if (T & 1) __syncthreads(); g[T] = 1; }
KERNEL bug_divergent_odd_in_grid(float* g) { if (GID % 2) { g[T] = 2; __syncthreads(); } __syncthreads(); g[T + 256] = 1; }
KERNEL bug_race_barrier_for_two_warps(float* g) { __shared__ float s[256]; s[T] = g[T]; if (T < 64) __syncthreads(); g[T] = s[255 - T]; }
KERNEL bug_divergent_in_range(float* g, int n) {
  __shared__ float s[256];
  if (GID < n) { s[T] = g[GID]; __syncthreads(); g[GID] = s[T ^ 1]; }
  __syncthreads();
  if (T == 0) g[0] = s[1];
}
KERNEL bug_divergent_strided_loop(float* g, int n) { for (int i = T; i < n; i += blockDim.x) { g[i] += 1; __syncthreads(); } __syncthreads(); g[T] = 0; }
KERNEL bug_divergent_in_reduction(float* g) {
  __shared__ float s[256];
  s[T] = g[T]; __syncthreads();
  for (int d = blockDim.x / 2; d; d /= 2) if (T < d) { s[T] += s[T + d]; __syncthreads(); }
  g[T] = s[0];
}
KERNEL bug_divergent_callee(float* g) { if (T < 16) meet(g); g[T + 256] = 1; __syncthreads(); }
KERNEL bug_divergent_deep_callee(float* g) { if (T % 3 == 0) meetBelow(g); g[T + 256] = 1; __syncthreads(); }
KERNEL bug_divergent_guarded(float* g) { asm volatile("{ .reg .pred p; setp.lt.u32 p, %0, 5; @p bar.sync 0; }" ::"r"(T) : "memory"); g[T] = 1; }
KERNEL bug_divergent_first_row(float* g) { __shared__ float s[16][16]; s[threadIdx.y][T] = g[T]; if (threadIdx.y == 0) __syncthreads(); g[T] = s[T][threadIdx.y]; }
KERNEL bug_divergent_shuffle(float* g) { float v = g[T]; if (T % 32 < 16) v += shuffle(~0u, v); g[T] = v; }
KERNEL bug_divergent_shuffle_in_range(float* g, int n) { float v = g[T]; if (T < n) v += shuffle(~0u, v); g[T] = v; }
KERNEL bug_divergent_vote(int* g) { int v = 0; if (T == 0) v = __ballot_sync(~0u, g[0]); g[T] = v; }
KERNEL bug_divergent_outside_mask(float* g) { g[T] = shuffle(0xFFFF, g[T]); }
KERNEL bug_divergent_syncwarp(float* g) { if (T % 2) { g[T] = 1; __syncwarp(); } g[T + 32] = 2; }
KERNEL bug_divergent_half_warpgroup(float* g, u64 a) { float d[4] = {}; if (T < 64) { HOLD(d); WG_FENCE; wgmma(d, a, a); WG_COMMIT; WG_WAIT(0); HOLD(d); } g[T] = d[0]; }
KERNEL bug_deadlock_short_count(float* g) { if (T < 32) { g[T] = 1; PTX("bar.sync 1, 64;"); } g[T + 64] = 2; }
KERNEL bug_divergent_elected_barrier(float* g) { asm volatile("{ .reg .pred p; elect.sync _|p, -1; @p bar.sync 0; }" ::: "memory"); g[T] = 1; }
KERNEL bug_divergent_mma(float* g) { float d[4] = {}; if (T & 1) asm volatile("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0,%1,%2,%3},{%4,%4},{%4},{%0,%1,%2,%3};" : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "r"(T)); g[T] = d[0]; }
KERNEL bug_divergent_continue(float* g, int n) { for (int i = 0; i < n; i++) { if ((T + i) & 1) continue; g[T] += i; __syncthreads(); } __syncthreads(); g[T+256]=0; }
KERNEL ok_half_warp_mask(float* g) { float v = g[T]; if (T % 32 < 16) v += shuffle(0xFFFF, v); g[T] = v; }
KERNEL ok_mask_for_each_half(float* g) { g[T] = shuffle(T % 32 < 16 ? 0xFFFF : 0xFFFF0000, g[T]); }
KERNEL ok_mask_by_ballot(float* g, int n) { unsigned m = __ballot_sync(~0u, T < n); float v = 0; if (T < n) v = shuffle(m, g[T]); g[T] = v; }
KERNEL ok_shuffle_in_both_arms(float* g) { if (T % 2) g[T] = __sinf(shuffle(~0u, g[T + 7])); else g[T + 64] += shuffle(~0u, 3); }
KERNEL ok_exit_then_shuffle(float* g) { if (T >= 16) return; g[T] = shuffle(~0u, g[T]); }
KERNEL ok_exit_after_store(float* g, int n) { __shared__ float s[256]; if (T >= n) { g[T] = 0; return; } s[T] = g[T]; __syncthreads(); g[T] = s[0]; }
KERNEL ok_few_exit_after_store(float* g) { __shared__ float s[100]; if (T >= 100) { g[T] = 0; return; } s[T] = g[T]; __syncthreads(); g[T] = s[0]; }
KERNEL ok_branch_on_vote(float* g) { float v = g[T]; if (__any_sync(~0u, v > 0)) v = shuffle(~0u, v); g[T] = v; }
KERNEL ok_branch_on_block_vote(float* g) { while (__syncthreads_or(g[T] > 0)) { g[T] -= 1; __syncthreads(); } }
KERNEL ok_branch_on_shared_flag(float* g) { __shared__ int f; if (T == 0) f = g[0]; __syncthreads(); if (f) { g[T] = 1; __syncthreads(); } g[T + 256] = f; }
KERNEL ok_warp_per_row(float* g, int rows) { float v = 0; if (GID / 32 < rows) v = shuffle(~0u, g[GID]); g[GID] = v; }
KERNEL ok_data_of_warp(float* g) { float v = g[T]; if (g[1024 + T / 32] > 0) v = shuffle(~0u, v); g[T] = v; }
KERNEL ok_whole_warps_in_range(float* g, int n) { float v = g[T]; if (T < 32 * n) v = shuffle(~0u, v); g[T] = v; }
KERNEL ok_barrier_for_each_role(float* g) { __shared__ float s[32]; if (T < 32) { s[T] = g[T]; PTX("bar.sync 0;"); } else { PTX("barrier.sync 0;"); g[T] = s[T % 32]; } }
KERNEL ok_unaligned_barriers(float* g) { if (T % 2) { g[T] = 1; PTX("barrier.sync 0;"); g[T + 5] = 4; } else { PTX("barrier.sync 0; // even"); g[T + 64] += 2; } }
KERNEL ok_callee_for_all(float* g, int n) { if (n) meet(g); if (T < 5) g[T] = twice(g[T]); __syncthreads(); }
KERNEL ok_row_per_warp(float* g) { float v = g[T]; if (threadIdx.y == 0) v = shuffle(~0u, v); g[T] = v; }
KERNEL ok_second_warpgroup(float* g, u64 a) { float d[4] = {}; if (T / 128 == 1) { HOLD(d); WG_FENCE; wgmma(d, a, a); WG_COMMIT; WG_WAIT(0); HOLD(d); } g[T] = d[0]; }
KERNEL ok_named_pairs(float* g) { __shared__ float s[256]; s[T] = g[T]; asm volatile("bar.sync %0, 64;" ::"r"(T / 64 + 1) : "memory"); g[T] = s[T ^ 32]; }
KERNEL ok_activemask(float* g) { float v = g[T]; if (v > 0) v = __shfl_sync(__activemask(), v, 0); g[T] = v; }
KERNEL ok_broadcast_warp(float* g) { int w = __shfl_sync(~0u, T / 32, 0); float v = g[T]; if (w == 1) v = shuffle(~0u, v); g[T] = v; }
KERNEL __launch_bounds__(256) ok_fixed_trips_dim(float* g) { for (int i = T; i < 1024; i += blockDim.x) { g[i] += 1; __syncthreads(); } __syncthreads(); g[T] = 0; }
KERNEL ok_multiple_of_block(float* g, int n) { for (int i = T; i < n * blockDim.x; i += blockDim.x) { g[i] += 1; __syncthreads(); } __syncthreads(); g[T] = 0; }

// race
KERNEL bug_race_neighbour(float* g) { __shared__ float s[257]; s[T] = g[T]; g[T] = s[T + 1]; }
KERNEL bug_race_in_range(float* g, int n) { __shared__ float s[256]; if (GID >= n) return; s[T] = g[GID]; g[GID] = s[T ^ 1]; }
KERNEL bug_race_dynamic(float* g) { extern __shared__ float dyn[]; dyn[T] = g[T]; g[T] = dyn[blockDim.x - 1 - T]; }
KERNEL bug_race_dynamic_far(float* g) { extern __shared__ float dyn[]; dyn[T] = g[T]; g[T] = dyn[127 - T]; }
KERNEL bug_race_shift_in_place(float* g) { __shared__ float s[257]; s[T] = g[T]; __syncthreads(); s[T] = s[T + 1]; __syncthreads(); g[T] = s[T]; }
KERNEL bug_race_one_slot(float* g) { __shared__ float s; s = g[T]; __syncthreads(); g[T] = s; }
KERNEL bug_race_pairs(int* g) { __shared__ int s[128]; s[T / 2] = T; __syncthreads(); g[T] = s[T % 128]; }
KERNEL bug_race_two_writers(int* g) { __shared__ volatile int s; if (T == 0) s = 1; if (T == 1) s = 2; __syncthreads(); g[T] = s; }
KERNEL bug_race_counter(int* g) { __shared__ int s; if (T == 0) s = 0; __syncthreads(); s += g[T]; __syncthreads(); g[T] = s; }
KERNEL bug_race_clear_then_add(int* g) { __shared__ int s; if (T == 0) s = 0; atomicAdd(&s, g[T]); __syncthreads(); g[T] = s; }
KERNEL bug_race_reduction(float* g) {
  __shared__ float s[256];
  s[T] = g[T]; __syncthreads();
  for (int d = 128; d; d /= 2) if (T < d) s[T] += s[T + d];
  if (T == 0) g[0] = s[0];
}
KERNEL bug_race_reduction_loop(float* g) {
  __shared__ float s[256];
  s[T] = g[T]; __syncthreads();
  for (int d = blockDim.x / 2; d; d /= 2) if (T < d) s[T] += s[T + d];
  if (T == 0) g[0] = s[0];
}
KERNEL bug_race_scan(float* g) { __shared__ float s[256]; s[T] = g[T]; __syncthreads(); for (int d = 1; d < blockDim.x; d *= 2) { if (T >= d) s[T] += s[T - d]; __syncthreads(); } g[T] = s[T]; }
KERNEL bug_race_next_trip(float* g, int n) {
  __shared__ float s[256];
  float sum = 0;
#pragma unroll 1
  for (int i = 0; i < n; i++) { s[T] = g[i * 256 + T]; __syncthreads(); sum += s[255 - T]; }
  g[T] = sum;
}
KERNEL bug_race_transpose(float* g) { __shared__ float s[32][33]; s[threadIdx.y][T] = g[threadIdx.y * 32 + T]; g[threadIdx.y * 32 + T] = s[T][threadIdx.y]; }
KERNEL bug_race_tiled_product(float* g, int n) {
  __shared__ float a[16][16];
  float sum = 0;
#pragma unroll 1
  for (int t = 0; t < n; t++) { a[threadIdx.y][T] = g[t * 256 + threadIdx.y * 16 + T]; __syncthreads(); for (int k = 0; k < 16; k++) sum += a[threadIdx.y][k]; }
  g[T] = sum;
}
KERNEL bug_race_only_syncwarp(float* g) { __shared__ float s[256]; s[T] = g[T]; __syncwarp(); g[T] = s[255 - T]; }
KERNEL bug_race_only_fence(float* g) { __shared__ float s[256]; s[T] = g[T]; __threadfence_block(); g[T] = s[255 - T]; }
KERNEL bug_race_warp_totals(float* g) { __shared__ float s[8]; float v = shuffle(~0u, g[T]); if (T % 32 == 0) s[T / 32] = v; if (T < 8) g[T] = s[T]; }
KERNEL bug_race_roles(float* g) { __shared__ float s[32]; if (T < 32) s[T] = g[T]; else if (T < 64) g[T] = s[T - 32]; }
KERNEL bug_race_strided_fill(float* g) { __shared__ float s[1024]; for (int i = T; i < 1024; i += blockDim.x) s[i] = g[i]; g[T] = s[T + 1]; }
KERNEL bug_race_after_call(float* g) { __shared__ float s[256]; s[T] = g[T]; float x = twice(g[0]); g[T] = s[255 - T] + x; }
KERNEL bug_race_copy_of_another(float4* g) { __shared__ float4 s[64]; copy16(s + T, g + T); COMMIT; WAIT(0); g[T] = s[63 - T]; }
KERNEL bug_wait_after_barrier(float4* g) { __shared__ float4 s[64]; copy16(s + T, g + T); COMMIT; __syncthreads(); WAIT(0); g[T] = s[63 - T]; }
KERNEL bug_race_matmul(float* a, float* b, float* c, int n) { __shared__ float x[16][16], y[16][16]; int tx = T, ty = threadIdx.y; float sum = 0; for (int t = 0; t < n; t += 16) { x[ty][tx] = a[ty * n + t + tx]; y[ty][tx] = b[(t + ty) * n + tx]; __syncthreads(); for (int k = 0; k < 16; k++) sum += x[ty][k] * y[k][tx]; } c[ty * n + tx] = sum; }
KERNEL bug_race_broadcast_loop(float* g, int n) { __shared__ float s; float sum = 0; for (int i = 0; i < n; i++) { if (T == 0) s = g[i]; __syncthreads(); sum += s; } g[T] = sum; }
KERNEL bug_race_arrive_only(float* g) { __shared__ float s[256]; s[T] = g[T]; PTX("bar.arrive 1, 256;"); g[T] = s[255 - T]; }
KERNEL bug_race_mbarrier_no_wait(float* g) { __shared__ float s[256]; __shared__ u64 b; if (T == 0) setUp(&b, 256); __syncthreads(); s[T] = g[T]; arrive(&b); g[T] = s[255 - T]; }
KERNEL bug_race_max(float* g) { __shared__ float m; if (T == 0) m = 0; __syncthreads(); if (g[T] > m) m = g[T]; __syncthreads(); g[T] = m; }
KERNEL bug_race_param_offset(float* g, int k) { extern __shared__ float dyn[]; dyn[k + T] = g[T]; g[T] = dyn[k + T + 1]; }
KERNEL ok_same_value(float* g) { __shared__ volatile float s; s = g[0]; g[T + 1] = s; }
KERNEL ok_flag_by_many(float* g) { __shared__ int f; if (T == 0) f = 0; __syncthreads(); if (g[T] > 0) f = 1; __syncthreads(); g[T] = f; }
KERNEL ok_atomics(int* g) { __shared__ int s; if (T == 0) s = 0; __syncthreads(); atomicAdd(&s, g[T]); __syncthreads(); g[T] = s; }
KERNEL ok_within_warp(float* g) { __shared__ float s[256]; s[T] = g[T]; __syncwarp(); g[T] = s[T ^ 1]; }
KERNEL ok_two_halves(float* g) { __shared__ float s[256]; s[T] = g[T]; s[T + 128] = g[T + 128]; __syncthreads(); s[T] += s[T + 128]; __syncthreads(); g[T] = s[127 - T]; }
KERNEL ok_even_and_odd(float* g) { __shared__ float s[512]; s[2 * T + 1] = g[T]; __syncthreads(); s[2 * T] = s[(2 * T + 3) % 512]; __syncthreads(); g[T] = s[T]; }
KERNEL ok_barrier_in_callee(float* g) { __shared__ float s[256]; s[T] = g[T]; meet(g); g[T] = s[255 - T]; }
KERNEL ok_barrier_if_needed(float* g, int n) { __shared__ float s[256]; if (n) s[T] = g[T]; g[T] = 0; if (n) __syncthreads(); g[T + 256] = 1; if (n) g[T] = s[255 - T]; }
KERNEL ok_reduction_loop(float* g) {
  extern __shared__ float dyn[];
  dyn[T] = g[T]; __syncthreads();
  for (int d = blockDim.x / 2; d; d /= 2) { if (T < d) dyn[T] += dyn[T + d]; __syncthreads(); }
  if (T == 0) g[0] = dyn[0];
}
KERNEL ok_ping_pong(float* g, int n) {
  __shared__ float s[2][256];
  float sum = 0;
#pragma unroll 1
  for (int i = 0; i < n; i++) { s[i & 1][T] = g[i * 256 + T]; __syncthreads(); sum += s[i & 1][255 - T]; }
  g[T] = sum;
}
KERNEL ok_mbarrier_between(float* g) { __shared__ float s[256]; __shared__ u64 b; if (T == 0) setUp(&b, 256); __syncthreads(); s[T] = g[T]; arrive(&b); await(&b, 0); g[T] = s[255 - T]; }
KERNEL ok_spin_on_flag(float* g) {
  __shared__ volatile int ready; __shared__ volatile float s;
  if (T == 0) ready = 0;
  __syncthreads();
  if (T == 32) { s = g[0]; __threadfence_block(); ready = 1; }
  if (T == 0) { while (!ready); __threadfence_block(); g[1] = s; }
}
KERNEL ok_warp_total_by_all_lanes(float* g) { __shared__ float s[8]; float v = g[T]; for (int d = 16; d; d /= 2) v += __shfl_xor_sync(~0u, v, d); s[T / 32] = v; __syncthreads(); g[T] = s[T % 8]; }
KERNEL ok_own_copy(float4* g) { __shared__ float4 s[64]; copy16(s + T, g + T); COMMIT; WAIT(0); g[T + 64] = s[T]; }
KERNEL ok_transpose(float* g) { __shared__ float s[32][33]; for (int j = 0; j < 32; j += 8) s[threadIdx.y + j][T] = g[j * 32 + T]; __syncthreads(); g[T] = s[T][threadIdx.y]; }
KERNEL ok_one_thread(float* g) { __shared__ volatile float s[4]; if (T == 0) { s[0] = g[0]; s[1] = s[0] + 1; g[1] = s[1]; } }
KERNEL ok_stencil(float* g, int n) { __shared__ float s[258]; int i = GID; s[T + 1] = g[i]; if (T == 0) s[0] = g[i - 1]; if (T == 255) s[257] = g[i + 1]; __syncthreads(); g[n + i] = s[T] + s[T + 2]; }
KERNEL ok_bitonic(int* g) { __shared__ int s[256]; s[T] = g[T]; __syncthreads(); for (int k = 2; k <= 256; k *= 2) for (int j = k / 2; j; j /= 2) { int o = T ^ j; if (o > T) { int a = s[T], b = s[o]; if ((a > b) == !(T & k)) { s[T] = b; s[o] = a; } } __syncthreads(); } g[T] = s[T]; }
KERNEL ok_strided_index(float* g) { __shared__ float s[256]; s[T] = g[T]; __syncthreads(); for (int d = 1; d < 256; d *= 2) { int i = 2 * d * T; if (i < 256) s[i] += s[i + d]; __syncthreads(); } if (!T) g[0] = s[0]; }
KERNEL ok_lock(int* g) { __shared__ int lock; __shared__ volatile int n; if (T == 0) lock = n = 0; __syncthreads(); while (atomicCAS(&lock, 0, 1)); __threadfence_block(); n += T; __threadfence_block(); atomicExch(&lock, 0); __syncthreads(); g[T] = n; }
KERNEL ok_producer_consumer(float* g, int n) { __shared__ float s[32]; if (T < 32) for (int i = 0; i < n; i++) { s[T] = g[i]; PTX("bar.arrive 1, 64;"); PTX("bar.sync 2, 64;"); } else if (T < 64) for (int i = 0; i < n; i++) { PTX("bar.sync 1, 64;"); g[T] += s[T - 32]; PTX("bar.arrive 2, 64;"); } }

// misaligned
KERNEL bug_misaligned_stride_of_threads(float* g, float4* out) { out[T] = load4(g + T); }
KERNEL bug_misaligned_pair(float* g, float4* out) { out[0] = load4(g); out[1] = load4(g + 6); }
KERNEL bug_misaligned_masked_pointer(u64 p, float4* out) { out[T] = load4((void*)((p & ~15ull) + 8)); }
KERNEL bug_misaligned_variable(float4* out) { __shared__ float first[3], s[64]; first[T % 3] = 1; s[T] = 1; __syncthreads(); out[T] = load4(s); out[64].x = first[T % 2]; }
KERNEL bug_misaligned_local(float4* out, int i) { char a[64]; a[i] = 1; out[T] = load4(a + 4); }
KERNEL bug_misaligned_step(float4* out, int n) {
  __shared__ __align__(16) float s[256];
  s[T] = T; __syncthreads();
#pragma unroll 1
  for (int i = 0; i < n; i++) out[i] = load4(s + 2 * i);
}
KERNEL bug_misaligned_mbarrier(int* g) { __shared__ __align__(8) char s[16]; if (T == 0) setUp((u64*)(s + 4), 1); }
KERNEL bug_misaligned_tile(const __grid_constant__ Map m) { __shared__ __align__(128) char s[512]; __shared__ u64 b; if (T == 0) { setUp(&b, 1); tileLoad(s + 64, &m, &b); } }
KERNEL bug_misaligned_atomic(int* g) { __shared__ __align__(4) char s[16]; g[T] = atomicAdd((int*)(s + 2), 1); }
KERNEL bug_misaligned_dynamic(double* g) { extern __shared__ float dyn[]; double* p = (double*)(dyn + 3); p[T] = g[T]; __syncthreads(); g[T] = p[0]; }
KERNEL bug_misaligned_or(u64 p, float* g) { g[T] = *(float*)(p | 1); }
KERNEL ok_every_fourth_thread(float* g, float4* out) { if (T % 4 == 0) out[T] = load4(g + T); }
KERNEL ok_tested_first(float* g, float4* out) { if ((u64)(g + T) % 16 == 0) out[T] = load4(g + T); }
KERNEL ok_offset_of_unknown_pointer(float* g, float4* out) { out[T] = load4(g + 1 + 4 * T); }
KERNEL ok_rounded_up(float4* out) { __shared__ char s[256], odd[3]; s[T] = odd[T % 3] = 1; __syncthreads(); out[T] = load4((void*)(((u64)s + 15) & ~15ull)); }
KERNEL ok_swizzled(float4* g) { __shared__ float4 s[256]; copy16((char*)s + (16 * T ^ (T / 8 % 8) * 16), g + T); COMMIT; WAIT(0); __syncthreads(); g[T] = s[T]; }

// bounds
__constant__ __align__(16) float table[8];
__device__ __align__(16) float totals[4];
KERNEL bug_bounds_before_start(float* g) { __shared__ float s[256]; s[T] = g[T]; __syncthreads(); g[T] = s[(int)T - 1]; }
KERNEL bug_bounds_off_by_one(float* g) { __shared__ float s[64]; if (T <= 64) s[T] = g[T]; __syncthreads(); g[T] = s[0]; }
KERNEL __launch_bounds__(128) bug_bounds_small_for_block(float* g) { __shared__ float s[64]; s[T] = g[T]; __syncthreads(); g[T] = s[0]; }
KERNEL bug_bounds_by_lane(float* g) { __shared__ float s[16]; s[T % 16] = 1; __syncthreads(); g[T] = s[T % 32]; }
KERNEL bug_bounds_last_trip(float* g) {
  __shared__ float s[100];
  s[T] = g[T]; __syncthreads();
#pragma unroll 1
  for (int i = 0; i <= 100; i++) g[i] += loadShared(SMEM(s + i));
}
KERNEL bug_bounds_straddles_end(float4* out) { __shared__ __align__(16) float s[6]; s[T % 6] = 1; __syncthreads(); out[T] = load4(s + 4); }
KERNEL bug_bounds_constant(float4* out) { out[T] = load4(table + 8); }
KERNEL bug_bounds_global(float* g) { asm volatile("st.global.f32 [totals+16], %0;" ::"f"(g[T] + totals[0]) : "memory"); }
KERNEL bug_bounds_local(float* g, int i) { float a[4] = {}; a[i] = 1; asm volatile("st.f32 [%0+16], %1;" ::"l"(a), "f"(g[T]) : "memory"); g[T] = a[i / 2]; }
KERNEL bug_bounds_parameter(u64* g, int n) { asm volatile("ld.param.u32 %0, [bug_bounds_parameter_param_1+4];" : "=r"(n)); g[T] = n; }
KERNEL bug_bounds_bulk_copy(float* g) { __shared__ __align__(128) float s[64]; if (T == 0) { bulkStore(g, s, 512); PTX("cp.async.bulk.wait_group 0;"); } }
KERNEL bug_bounds_mask(float* g) { __shared__ float s[64]; s[T & 63] = 1; __syncthreads(); g[T] = s[(T & 63) + 1]; }
KERNEL bug_bounds_reduction(float* g) { __shared__ float s[256]; s[T] = g[T]; __syncthreads(); for (int d = 256; d; d /= 2) { if (T < d) s[T] += s[T + d]; __syncthreads(); } if (!T) g[0] = s[0]; }
KERNEL ok_guarded_neighbour(float* g) { __shared__ float s[256]; s[T] = g[T]; __syncthreads(); if (T > 0) g[T] = s[T - 1]; }
KERNEL __launch_bounds__(256) ok_guarded_by_size(float* g, int n) { __shared__ float s[64]; if (T < n) s[T] = g[T]; __syncthreads(); g[T] = s[0]; }
KERNEL ok_guard_for_large_blocks(float* g) { __shared__ float s[64]; if (T < 64) s[T] = g[T]; __syncthreads(); g[T] = s[T % 64]; }
KERNEL ok_zero_filled(float4* g) {
  __shared__ float4 s;
  if (T == 0) asm volatile("cp.async.cg.shared.global [%0], [%1], 16, 0; cp.async.wait_all;" ::"r"(SMEM(&s)), "l"(totals + 4) : "memory");
}
KERNEL ok_all_trips(float* g) {
  __shared__ float s[100];
  s[T] = g[T]; __syncthreads();
#pragma unroll 1
  for (int i = 0; i < 100; i++) g[i] += loadShared(SMEM(s + i));
}
KERNEL ok_short_loop_unrolled(float* g, int n) { __shared__ float s[2]; s[T % 2] = 1; __syncthreads(); for (int i = 0; i < n; i++) g[i] += loadShared(SMEM(s + i)); }

// space
KERNEL bug_space_generic_as_shared(float* g) { __shared__ float s[64]; s[T] = 1; __syncthreads(); asm volatile("ld.shared.f32 %0, [%1];" : "=f"(g[T]) : "l"(s)); }
KERNEL bug_space_cut_to_32_bits(float* g) { __shared__ float s[64]; s[T] = 1; __syncthreads(); g[T] = loadShared((unsigned)(u64)(s + T)); }
KERNEL bug_space_shared_as_generic(float4* g) { __shared__ float4 s[64]; s[T] = g[T]; __syncthreads(); g[T] = load4((void*)(u64)SMEM(s)); }
KERNEL bug_space_global_as_shared(float* g) { asm volatile("{ .reg .u64 a; cvta.to.shared.u64 a, %1; ld.shared.f32 %0, [a]; }" : "=f"(g[T]) : "l"(totals)); }
KERNEL bug_space_to_shared_twice(float* g) {
  __shared__ float s[64];
  s[T] = 1; __syncthreads();
  asm volatile("{ .reg .u64 a; cvta.to.shared.u64 a, %1; cvta.to.shared.u64 a, a; ld.shared.f32 %0, [a]; }" : "=f"(g[T]) : "l"(s + T));
}
KERNEL bug_space_to_generic_twice(float* g) {
  __shared__ float s[64];
  s[T] = 1; __syncthreads();
  asm volatile("{ .reg .u64 a; cvta.shared.u64 a, %1; ld.f32 %0, [a]; }" : "=f"(g[T]) : "l"(s + T));
}
KERNEL bug_space_store_to_constant(float* g) { asm volatile("st.f32 [%0], %1;" ::"l"(table + T), "f"(g[T]) : "memory"); }
KERNEL bug_space_store_to_parameter(const __grid_constant__ Map m) { asm volatile("st.u32 [%0], %1;" ::"l"(&m), "r"(T) : "memory"); }
KERNEL bug_space_swapped_copy(float4* g) { __shared__ float4 s[64]; copy16(s + T, s + 63 - T); PTX("cp.async.wait_all;"); }
KERNEL bug_space_global_mbarrier(int* g) { asm volatile("mbarrier.init.b64 [%0], 1;" ::"l"(totals) : "memory"); }
KERNEL bug_space_smem_of_param(float* g) { g[T] = loadShared(SMEM(g + T)); }
KERNEL ok_tested_space(float* g) {
  __shared__ float s[64];
  s[T] = 1; __syncthreads();
  asm volatile("{ .reg .pred p; isspacep.global p, %1; @p ld.global.f32 %0, [%1]; @!p ld.f32 %0, [%1]; }" : "=f"(g[T]) : "l"(s + T));
}
KERNEL ok_there_and_back(float4* g) { __shared__ float4 s[64]; s[T] = g[T]; __syncthreads(); g[T] = load4(__cvta_shared_to_generic(SMEM(s + T))); }
KERNEL ok_generic_global(float* g) { asm volatile("ld.global.f32 %0, [%1];" : "=f"(g[T]) : "l"(totals + 1)); }

// wait
KERNEL bug_wait_one_too_many(float4* g) { __shared__ float4 s[2][64]; copy16(s[0] + T, g + T); COMMIT; copy16(s[1] + T, g + 64 + T); COMMIT; WAIT(1); __syncthreads(); g[T] = s[1][T]; }
KERNEL bug_wait_no_commit(float4* g) { __shared__ float4 s[64]; copy16(s + T, g + T); WAIT(0); g[T + 64] = s[T]; }
KERNEL bug_wait_other_queue(float4* g) { __shared__ float4 s[64]; copy16(s + T, g + T); COMMIT; PTX("cp.async.bulk.wait_group 0;"); g[T + 64] = s[T]; }
KERNEL bug_wait_anywhere(float4* g, int* at) { __shared__ float4 s[64]; copy16(s + T, g + T); COMMIT; __syncthreads(); g[T] = s[at[T]]; }
KERNEL bug_wait_lax_pipeline(float4* g, int n) {
  __shared__ float4 s[2][64];
  float sum = 0;
  copy16(s[0] + T, g + T); COMMIT;
  for (int i = 0; i < n; i++) { copy16(s[~i & 1] + T, g + 64 * i + T); COMMIT; WAIT(2); __syncthreads(); sum += s[i & 1][63 - T].x; __syncthreads(); }
  WAIT(0); g[T].x = sum;
}
#define ONE_BUFFER __shared__ __align__(128) float s[64]; __shared__ u64 b; if (T == 0) setUp(&b, 1); __syncthreads()
KERNEL bug_wait_bulk_load(float* g) { ONE_BUFFER; if (T == 0) { expect(&b, 256); bulkLoad(s, g, 256, &b); } __syncthreads(); g[T] = s[T]; }
KERNEL bug_wait_answer_ignored(float* g) {
  ONE_BUFFER;
  if (T == 0) { expect(&b, 256); bulkLoad(s, g, 256, &b); }
  asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%0], 0; }" ::"r"(SMEM(&b)) : "memory");
  g[T] = s[T];
}
KERNEL bug_wait_other_mbarrier(float* g) {
  __shared__ __align__(128) float s[2][64]; __shared__ u64 b[2];
  if (T == 0) { setUp(b, 1); setUp(b + 1, 1); }
  __syncthreads();
  if (T == 0) for (int i = 0; i < 2; i++) { expect(b + i, 256); bulkLoad(s[i], g + 64 * i, 256, b + i); }
  await(b, 0); g[T] = s[1][T];
}
KERNEL bug_wait_source_reused(float* g) {
  __shared__ __align__(128) volatile float s[64];
  s[T] = g[T]; PTX("fence.proxy.async;"); __syncthreads();
  if (T == 0) bulkStore(g, (float*)s, 256);
  __syncthreads(); s[T] = 0;
}
KERNEL bug_wait_wgmma_no_commit(float* g, u64 a) { float d[4] = {}; HOLD(d); WG_FENCE; wgmma(d, a, a); WG_WAIT(0); HOLD(d); g[T] = d[1]; }
KERNEL bug_wait_wgmma_one_left(float* g, u64 a) { float d[4] = {}; HOLD(d); WG_FENCE; wgmma(d, a, a); WG_COMMIT; WG_WAIT(1); HOLD(d); g[T] = d[1]; }
KERNEL bug_wait_wgmma_after_loop(float* g, u64 a, int n) { float d[4] = {}; for (int i = 0; i < n; i++) { HOLD(d); WG_FENCE; wgmma(d, a + i, a); WG_COMMIT; } HOLD(d); g[T] = d[1]; }
KERNEL bug_wait_wgmma_last_trip(float* g, u64 a, int n) { float d[4] = {}; for (int i = 0; i < n; i++) { HOLD(d); WG_FENCE; wgmma(d, a + i, a); WG_COMMIT; WG_WAIT(1); } HOLD(d); g[T] = d[1]; }
KERNEL bug_wait_only_leader(float4* g) { __shared__ float4 s[64]; copy16(s + T, g + T); COMMIT; if (T == 0) WAIT(0); __syncthreads(); g[T] = s[63 - T]; }
KERNEL bug_wait_only_in_leader(float* g) { __shared__ __align__(128) float s[64]; __shared__ u64 b; if (T == 0) setUp(&b, 1); __syncthreads(); if (T == 0) { expect(&b, 256); bulkLoad(s, g, 256, &b); await(&b, 0); } g[T] = s[T]; }
KERNEL bug_wait_wgmma_smem(float* g) { __shared__ __align__(128) volatile float s[512]; float d[4] = {}; u64 a = describe((float*)s); HOLD(d); WG_FENCE; wgmma(d, a, a); WG_COMMIT; __syncthreads(); s[T] = 0; WG_WAIT(0); HOLD(d); g[T] = d[0]; }
KERNEL ok_older_group(float4* g) { __shared__ float4 s[2][64]; copy16(s[0] + T, g + T); COMMIT; copy16(s[1] + T, g + 64 + T); COMMIT; WAIT(1); g[T] = s[0][T]; WAIT(0); g[T + 64] = s[1][T]; }
KERNEL ok_wait_all(float4* g) { __shared__ float4 s[64]; copy16(s + T, g + T); PTX("cp.async.wait_all;"); __syncthreads(); g[T] = s[63 - T]; }
KERNEL ok_copies_by_one_warp(float4* g) { __shared__ float4 s[32]; if (T < 32) { copy16(s + T, g + T); COMMIT; WAIT(0); } __syncthreads(); g[T] = s[T % 32]; }
KERNEL ok_copies_through_mbarrier(float4* g) {
  __shared__ float4 s[64]; __shared__ u64 b;
  if (T == 0) setUp(&b, 64);
  __syncthreads(); copy16(s + T, g + T);
  asm volatile("cp.async.mbarrier.arrive.noinc.shared.b64 [%0];" ::"r"(SMEM(&b)) : "memory");
  await(&b, 0); g[T] = s[63 - T];
}
KERNEL ok_bulk_load(float* g) { ONE_BUFFER; if (T == 0) { expect(&b, 256); bulkLoad(s, g, 256, &b); } await(&b, 0); g[T] = s[T]; }
KERNEL ok_one_waits_for_all(float* g) { ONE_BUFFER; if (T == 0) { expect(&b, 256); bulkLoad(s, g, 256, &b); } else if (T == 32) await(&b, 0); __syncthreads(); g[T] = s[T]; }
KERNEL ok_source_reused(float* g) {
  __shared__ __align__(128) volatile float s[64];
  s[T] = g[T]; PTX("fence.proxy.async;"); __syncthreads();
  if (T == 0) { bulkStore(g, (float*)s, 256); PTX("cp.async.bulk.wait_group.read 0;"); }
  __syncthreads(); s[T] = 0;
}
KERNEL ok_wgmma_loop(float* g, u64 a, int n) { float d[4] = {}; for (int i = 0; i < n; i++) { HOLD(d); WG_FENCE; wgmma(d, a + i, a); WG_COMMIT; WG_WAIT(1); } WG_WAIT(0); HOLD(d); g[T] = d[1]; }
KERNEL ok_two_accumulators(float* g, u64 a) {
  float d[4] = {}, e[4] = {};
  HOLD(d); HOLD(e); WG_FENCE; wgmma(d, a, a); WG_COMMIT; wgmma(e, a + 1, a); WG_COMMIT;
  WG_WAIT(1); HOLD(d); g[T] = d[0]; WG_WAIT(0); HOLD(e); g[T + 128] = e[0];
}

// fence
#define PRODUCT(a) HOLD(d); WG_FENCE; wgmma(d, a, a); WG_COMMIT; WG_WAIT(0); HOLD(d)
KERNEL bug_fence_wgmma(float* g, u64 a) { float d[4] = {}; HOLD(d); wgmma(d, a, a); WG_COMMIT; WG_WAIT(0); HOLD(d); g[T] = d[0]; }
KERNEL bug_fence_scaled_between(float* g, u64 a) { float d[4] = {}; PRODUCT(a); d[0] *= g[0]; HOLD(d); wgmma(d, a, a); WG_COMMIT; WG_WAIT(0); HOLD(d); g[T] = d[0]; }
KERNEL bug_fence_operand_in_shared(float* g) { __shared__ __align__(128) float s[512]; float d[4] = {}; s[T] = g[T]; __syncthreads(); PRODUCT(describe(s)); g[T] = d[0]; }
KERNEL bug_fence_too_early(float* g) { __shared__ __align__(128) float s[64]; PTX("fence.proxy.async;"); s[T] = g[T]; __syncthreads(); if (T == 0) bulkStore(g, s, 256); }
KERNEL bug_fence_other_kind(float* g) { __shared__ __align__(128) float s[64]; s[T] = g[T]; __threadfence(); __syncthreads(); if (T == 0) bulkStore(g, s, 256); }
KERNEL bug_fence_other_space(float* g) { __shared__ __align__(128) float s[64]; s[T] = g[T]; PTX("fence.proxy.async.global;"); __syncthreads(); if (T == 0) bulkStore(g, s, 256); }
KERNEL bug_fence_tile_store(float* g, const __grid_constant__ Map m) {
  extern __shared__ __align__(128) float tile[];
  for (int i = T; i < 4096; i += blockDim.x) tile[i] = g[i];
  __syncthreads();
  if (T == 0) asm volatile("cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [%0, {0}], [%1];" ::"l"(&m), "r"(SMEM(tile)) : "memory");
}
KERNEL bug_fence_wgmma_loop(float* g, u64 a, int n) { float d[4] = {}; HOLD(d); WG_FENCE;
#pragma unroll 1
 for (int i = 0; i < n; i++) { wgmma(d, a, a); WG_COMMIT; WG_WAIT(0); HOLD(d); d[0] *= 2; HOLD(d); } g[T] = d[0]; }
KERNEL ok_operand_in_shared(float* g) { __shared__ __align__(128) float s[512]; float d[4] = {}; s[T] = g[T]; PTX("fence.proxy.async.shared::cta;"); __syncthreads(); PRODUCT(describe(s)); g[T] = d[0]; }
KERNEL ok_fence_by_the_sender(float* g) { __shared__ __align__(128) float s[64]; s[T] = g[T]; __syncthreads(); if (T == 0) { PTX("fence.proxy.async;"); bulkStore(g, s, 256); } }
KERNEL ok_passed_through(float* g) { ONE_BUFFER; if (T == 0) { expect(&b, 256); bulkLoad(s, g, 256, &b); await(&b, 0); bulkStore(g + 64, s, 256); } }
KERNEL ok_other_half(float* g) { __shared__ __align__(128) volatile float s[128]; s[64 + T % 64] = 1; __syncthreads(); if (T == 0) bulkStore(g, (float*)s, 256); }

// range
KERNEL bug_range_thread_count(float* g) { g[T] = 1; asm volatile("bar.sync 1, %0;" ::"r"(48) : "memory"); }
KERNEL bug_range_barrier_for_each_thread(float* g) { g[T] = 1; asm volatile("bar.sync %0, 32;" ::"r"(T / 32 + 16) : "memory"); }
KERNEL bug_range_no_arrivals(float* g) { __shared__ u64 b; if (T == 0) setUp(&b, 0); }
KERNEL bug_range_bulk_size(float* g) { __shared__ __align__(128) float s[64]; if (T == 0) bulkStore(g, s, 100); }
KERNEL bug_range_low_bits(float* g, int n) { __shared__ __align__(128) float s[64]; if (T == 0) bulkStore(g, s, 16 * n + 4); }
KERNEL bug_range_loop(float* g) {
#pragma unroll 1
 for (int i = 0; i < 20; i++) asm volatile("bar.sync %0, 64;" ::"r"(i) : "memory"); }
KERNEL ok_count_of_block(float* g) { g[T] = 1; asm volatile("bar.sync 1, %0;" ::"r"(blockDim.x) : "memory"); }

// unset
KERNEL bug_unset_branch(float* g) { asm volatile("{ .reg .pred p; @p bra SKIP; st.f32 [%0], 0f3F800000; SKIP: }" ::"l"(g + T) : "memory"); }
KERNEL bug_unset_index(float* g) { int i; asm volatile("{ .reg .b32 x; shl.b32 %0, x, 1; }" : "=r"(i)); g[i] = 1; }
KERNEL bug_unset_shadowed(int* g) { asm volatile("{ .reg .b32 x; { .reg .b32 x; mov.b32 x, 1; } st.b32 [%0], x; }" ::"l"(g + T) : "memory"); }
KERNEL bug_unset_carry(int* g) { asm volatile("addc.u32 %0, %0, 0;" : "+r"(g[T])); }
KERNEL bug_unset_select(float* g) { asm volatile("{ .reg .pred p; selp.f32 %0, %0, 0f00000000, p; }" : "+f"(g[T])); }
KERNEL bug_unset_guard(float* g) { asm volatile("{ .reg .pred p; @p add.f32 %0, %0, %0; }" : "+f"(g[T])); }
KERNEL bug_unset_xor(int* g) { asm volatile("{ .reg .b32 x; xor.b32 %0, %0, x; }" : "+r"(g[T])); }
KERNEL bug_unset_mma(float* g) { asm volatile("{ .reg .f32 c<4>; mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {c0,c1,c2,c3},{%1,%1},{%1},{c0,c1,c2,c3}; mov.f32 %0, c0; }" : "=f"(g[T]) : "r"(T)); }
KERNEL bug_unset_shuffled(float* g) { asm volatile("{ .reg .b32 x; shfl.sync.idx.b32 %0, x, 0, 31, -1; }" : "=f"(g[T])); }
KERNEL bug_unset_shared_store(float* g) { __shared__ float s[64]; asm volatile("{ .reg .f32 v; st.shared.f32 [%0], v; }" ::"r"(SMEM(s + T)) : "memory"); __syncthreads(); g[T] = s[63 - T]; }
extern "C" __device__ float elsewhere(float);
KERNEL ok_vector_padding(float4* g) { asm volatile("{ .reg .f32 pad; st.v4.f32 [%0], {%1, %1, %1, pad}; }" ::"l"(g + T), "f"(g[0].x) : "memory"); }
KERNEL ok_cleared_by_xor(int* g) { asm volatile("{ .reg .b32 x; xor.b32 x, x, x; st.b32 [%0], x; }" ::"l"(g + T) : "memory"); }
KERNEL ok_unused_half(int* g) { asm volatile("{ .reg .b16 lo, hi; .reg .b32 x; cvt.u16.u32 lo, %0; mov.b32 x, {lo, hi}; and.b32 %0, x, 255; }" : "+r"(g[T])); }
KERNEL ok_set_either_way(int* g) { asm volatile("{ .reg .pred p; .reg .b32 v; setp.lt.u32 p, %1, 7; @p mov.b32 v, 1; @!p mov.b32 v, 2; st.b32 [%0], v; }" ::"l"(g + T), "r"(T) : "memory"); }
KERNEL ok_set_on_first_trip(float* g, int n) { float last; for (int i = 0; i < n; i++) { if (i) g[i] += last; last = g[i + n]; } }

// mbarrier
KERNEL bug_mbarrier_not_set_up(float* g) { __shared__ u64 b; arrive(&b); await(&b, 0); g[T] = 1; }
KERNEL bug_mbarrier_too_few_arrive(float* g) { __shared__ u64 b; if (T == 0) setUp(&b, 128); __syncthreads(); if (T == 0) arrive(&b); await(&b, 0); g[T] = 1; }
KERNEL bug_mbarrier_elements_for_bytes(float* g) { ONE_BUFFER; if (T == 0) { expect(&b, 64); bulkLoad(s, g, 256, &b); } await(&b, 0); g[T] = s[T]; }
