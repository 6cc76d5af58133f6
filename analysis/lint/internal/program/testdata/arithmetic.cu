// The same C++ for the device and for the host. Each kernel hashes the results of one case on many inputs, and traps
// unless the hash is the one that the host has computed.
//
//   nvcc -arch=sm_90 -fmad=false -ptx arithmetic.cu -o - | ptxpeg fmt --strip-comments - > arithmetic.ptx
//   g++ -x c++ -O1 -ffp-contract=off arithmetic.cu -o host && ./host > arithmetic.txt
#include <math.h>
#include <stdio.h>
#include <string.h>
typedef unsigned long long u64;
typedef long long s64;
typedef unsigned u32;

#ifdef __CUDACC__
#define FN __device__ __forceinline__
#define CALLED __device__ __noinline__
#define EITHER(device, host) (device)
#define ASM(text, ...) ([&] { u32 r; asm(text : "=r"(r) : __VA_ARGS__); return r; }())
#else
#define FN static inline
#define CALLED static
#define EITHER(device, host) (host)
#endif

FN u64 mix(u64 h, u64 n) { h = (h ^ n) * 0x9E3779B97F4A7C15ull; return h ^ h >> 29; }

// Many inputs are small, negative or at the edge of a type.
CALLED u64 input(u64 n) {
  u64 r = mix(mix(n, 1), 2);
  switch (r >> 61) {
    case 0: return r % 70;
    case 1: return -(r % 70);
    case 2: return (1ull << r % 64) - (r >> 8 & 1);
    default: return mix(r, 3);
  }
}

FN u64 bits(float x) { u32 n; memcpy(&n, &x, 4); return n; }
FN u64 bits(double x) { u64 n; memcpy(&n, &x, 8); return n; }
template <class T> FN u64 compared(T x, T y) { return (x < y) + 2 * (x <= y) + 4 * (x == y) + 8 * (x > y && y > 3) + 16 * !(x >= y) + 32 * (x != y); }
template <class T, class U> FN u64 integers(T x, T y) {
  u64 h = mix(mix(U(U(x) + U(y)), U(U(x) - U(y))), U(1ull * U(x) * U(y)));
  if (y != 0 && y != T(-1)) h = mix(mix(h, x / y), x % y);
  h = mix(mix(h, x < y ? x : y), x > y ? x : y);
  h = mix(mix(h, x >> (y & (8 * sizeof(T) - 1))), U(U(x) << (y & (8 * sizeof(T) - 1))));
  return mix(mix(mix(h, x / 7), (x & y) ^ (~x | 5)), compared(x, y));
}
template <class T> FN u64 floats(T x, T y) {
  u64 h = mix(mix(mix(bits(x + y), bits(x - y)), bits(x * y)), bits(x / (fabs(y) + 1)));
  h = mix(mix(mix(h, bits(T(sqrt(fabs(x))))), bits(T(fma(x, y, T(1) / 3)))), bits(1 / (fabs(y) + 1)));
  h = mix(mix(mix(h, bits(T(fmin(x, y)))), bits(T(fmax(x, y)))), bits(T(floor(x) + ceil(y) + rint(x) + trunc(y))));
  h = mix(mix(mix(h, s64(x)), u32(fabs(y))), bits(float(x) + float(double(y) / 3)));
  return mix(mix(h, compared(x, y)), compared(x, y > 0 ? T(NAN) : y));
}
FN u32 reversed(u32 x) { u32 r = 0; for (int i = 0; i < 32; i++) r |= (x >> i & 1) << (31 - i); return r; }
FN u32 permuted(u64 both, u32 selector) {
  u32 r = 0;
  for (int i = 0; i < 4; i++, selector >>= 4) {
    u32 byte = both >> 8 * (selector & 7) & 255;
    r |= (selector & 8 ? (byte & 128 ? 255 : 0) : byte) << 8 * i;
  }
  return r;
}
FN u32 nthBit(u32 mask, int base, int n) {
  for (int i = base; i >= 0 && i < 32 && n; i += n > 0 ? 1 : -1)
    if (mask >> i & 1 && !(n += n > 0 ? -1 : 1)) return i;
  return ~0u;
}
struct Pair { short low; u64 high; };
CALLED Pair swapped(Pair p, int n) { return {short(p.high + n), u64(p.low)}; }
FN u64 throughMemory(u64 a, u64 b) {
  signed char bytes[16];
  for (int i = 0; i < 16; i++) bytes[i] = a >> 4 * i;
  bytes[a % 16] = 7;
  Pair p = swapped({bytes[b % 16], a}, bytes[b / 16 % 16]);
  return mix(p.low, p.high);
}

// A and b are this lane's inputs. On the host, others(lane) is the a of any lane, as an int.
#define FULL 0xffffffffu
#define OVER_LANES(start, step) ([&] { s64 r = start; for (int i = 0; i < 32; i++) { int v = others(i); r = step; } return r; }())
#define CASES(X) \
  X(shorts, mix(integers<short, unsigned short>(a, b), integers<unsigned short, unsigned short>(a, b))) \
  X(ints, mix(integers<int, u32>(a, b), integers<u32, u32>(a, b))) \
  X(longs, mix(integers<s64, u64>(a, b), integers<u64, u64>(a, b))) \
  X(widths, mix(mix(s64(int(a)) * int(b) + a, u64(u32(a)) * u32(b)), (signed char)a * (unsigned char)b + (a >> 13 & 0x7ff))) \
  X(carries, u64((((unsigned __int128)a << 64 | b) + ((unsigned __int128)b << 64 | a) - b) >> 40)) \
  X(high, mix(EITHER(__umul64hi(a, b), u64((unsigned __int128)a * b >> 64)), \
              u32(EITHER(ASM("mad.hi.s32 %0, %1, %2, 9;", "r"(u32(a)), "r"(u32(b))), (s64(int(a)) * int(b) >> 32) + 9)))) \
  X(narrow, mix(u32(EITHER(__mul24(a, b), s64(int(u32(a) << 8) >> 8) * (int(u32(b) << 8) >> 8))), \
                u32(EITHER(__umul24(a, b), (a & 0xffffff) * (b & 0xffffff))))) \
  X(counts, mix(mix(EITHER(__popcll(a), __builtin_popcountll(a)), EITHER(__clz(a), u32(a) ? __builtin_clz(a) : 32)), \
                mix(EITHER(__brev(a), reversed(a)), EITHER(__ffsll(b), __builtin_ffsll(b))))) \
  X(finds, mix(EITHER(__fns(a, b % 32, b & 64 ? 2 : -3), nthBit(a, b % 32, b & 64 ? 2 : -3)), \
               u32(EITHER(ASM("bfind.s32 %0, %1;", "r"(u32(a))), 30 - __builtin_clrsb(a))))) \
  X(permutes, mix(EITHER(ASM("prmt.b32 %0, %1, %2, %3;", "r"(u32(a)), "r"(u32(a >> 32)), "r"(u32(b))), permuted(a, b)), \
                  u32(EITHER(ASM("lop3.b32 %0, %1, %2, %3, 0xE2;", "r"(u32(a)), "r"(u32(b)), "r"(u32(a >> 32))), a & b | ~b & a >> 32)))) \
  X(funnels, mix(u32(EITHER(__funnelshift_l(a, a >> 32, b), a << b % 32 >> 32)), \
                 u32(EITHER(__funnelshift_rc(a, a >> 32, b), a >> (u32(b) < 32 ? u32(b) : 32))))) \
  X(fields, mix(u32(EITHER(ASM("szext.wrap.s32 %0, %1, %2;", "r"(u32(a)), "r"(u32(b))), b % 32 ? s64(a << (64 - b % 32)) >> (64 - b % 32) : 0)), \
                u32(EITHER(ASM("bmsk.wrap.b32 %0, %1, %2;", "r"(u32(a)), "r"(u32(b))), ((1ull << b % 32) - 1) << a % 32)))) \
  X(choices, mix(mix(u32(EITHER(ASM("slct.u32.s32 %0, 3, 4, %1;", "r"(u32(a))), int(a) >= 0 ? 3 : 4)), u32(EITHER(ASM("cnot.b32 %0, %1;", "r"(u32(a))), !u32(a)))), \
                 u32(EITHER(ASM("set.lt.u32.s32 %0, %1, %2;", "r"(u32(a)), "r"(u32(b))), -(int(a) < int(b)))))) \
  X(singles, floats<float>(short(a) / 8.f + .0625f, int(b) / 1024.f + .3f)) \
  X(doubles, floats<double>(int(a) / 8. + .0625, s64(b) / 1e10 + .3)) \
  X(memory, throughMemory(a, b)) \
  X(shuffles, mix(mix(EITHER(__shfl_up_sync(FULL, int(a), 3, 8), others(lane % 8 < 3 ? lane : lane - 3)), \
                      EITHER(__shfl_down_sync(FULL, int(a), 5, 16), others(lane % 16 > 10 ? lane : lane + 5))), \
                  mix(EITHER(__shfl_xor_sync(FULL, int(a), 21), others(lane ^ 21)), EITHER(__shfl_sync(FULL, int(a), b, 4), others(lane / 4 * 4 + b % 4))))) \
  X(votes, mix(mix(u32(EITHER(__ballot_sync(FULL, a & 1), OVER_LANES(0, r | u32(v & 1) << i))), EITHER(__any_sync(FULL, int(a) == 1), OVER_LANES(0, r || v == 1))), \
               mix(EITHER(__all_sync(FULL, int(a) != 1), OVER_LANES(1, r && v != 1)), \
                   u32(EITHER(__match_any_sync(FULL, int(a) & 3), OVER_LANES(0, r | u32((v & 3) == int(a & 3)) << i)))))) \
  X(reductions, mix(u32(EITHER(__reduce_add_sync(FULL, int(a)), OVER_LANES(0, r + v))), EITHER(__reduce_min_sync(FULL, int(a)), OVER_LANES(1ll << 40, v < r ? v : r))))

const int rounds = 8;

#ifdef __CUDACC__
#define KERNEL(name, ...) \
  extern "C" __global__ void name(u64 expected) { \
    __shared__ u64 sum; \
    int lane = threadIdx.x; \
    if (lane == 0) sum = 0; \
    __syncwarp(); \
    _Pragma("unroll 1") for (int round = 0; round < rounds; round++) { \
      u64 a = input(round * 64 + lane), b = input(round * 64 + lane + 32); \
      atomicAdd(&sum, mix(__VA_ARGS__, lane)); \
    } \
    __syncwarp(); \
    if (sum != expected) __trap(); \
  }
CASES(KERNEL)
#else
#define PRINT(name, ...) { \
    u64 sum = 0; \
    for (int round = 0; round < rounds; round++) \
      for (int lane = 0; lane < 32; lane++) { \
        u64 a = input(round * 64 + lane), b = input(round * 64 + lane + 32); \
        auto others = [&](int lane) { return int(input(round * 64 + lane)); }; \
        sum += mix(__VA_ARGS__, lane); \
      } \
    printf(#name " %lld\n", s64(sum)); \
  }
int main() { CASES(PRINT) }
#endif
