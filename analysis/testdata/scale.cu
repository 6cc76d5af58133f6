// The example of docs/analysis.md: nvcc -ptx -lineinfo -arch=sm_90 scale.cu
__constant__ float bias[4];

template <class T>
__global__ void __launch_bounds__(256) scale(T *data, T factor, int n) {
    int i = threadIdx.x;
    if (i >= n) return;
#pragma unroll 1
    for (; i < n; i += 256) {
        T x = data[i];
        if (x > 0) data[i] = x * factor + bias[0];
    }
}

template __global__ void scale<float>(float *, float, int);
template __global__ void scale<double>(double *, double, int);
