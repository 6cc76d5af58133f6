// Code generated from ptx.peg; DO NOT EDIT.

package isa

import "github.com/ptxpeg/ptxpeg/internal/spec"

var versions = [...]spec.Version{
	{Number: 10, CUDA: "1.0"},
	{Number: 11, CUDA: "1.1"},
	{Number: 12, CUDA: "2.0"},
	{Number: 13, CUDA: "2.1"},
	{Number: 14, CUDA: "2.2"},
	{Number: 15, Driver: 190},
	{Number: 20, CUDA: "3.0", Driver: 195},
	{Number: 21, CUDA: "3.1", Driver: 256},
	{Number: 22, CUDA: "3.2", Driver: 260},
	{Number: 23, CUDA: "4.0", Driver: 270},
	{Number: 30, CUDA: "4.1", Driver: 285},
	{Number: 31, CUDA: "5.0", Driver: 302},
	{Number: 32, CUDA: "5.5", Driver: 319},
	{Number: 40, CUDA: "6.0", Driver: 331},
	{Number: 41, CUDA: "6.5", Driver: 340},
	{Number: 42, CUDA: "7.0", Driver: 346},
	{Number: 43, CUDA: "7.5", Driver: 352},
	{Number: 50, CUDA: "8.0", Driver: 361},
	{Number: 51},
	{Number: 60, CUDA: "9.0", Driver: 384},
	{Number: 61, CUDA: "9.1", Driver: 387},
	{Number: 62, CUDA: "9.2", Driver: 396},
	{Number: 63, CUDA: "10.0", Driver: 400},
	{Number: 64, CUDA: "10.1", Driver: 418},
	{Number: 65, CUDA: "10.2", Driver: 440},
	{Number: 70, CUDA: "11.0", Driver: 445},
	{Number: 71, CUDA: "11.1", Driver: 455},
	{Number: 72, CUDA: "11.2", Driver: 460},
	{Number: 73, CUDA: "11.3", Driver: 465},
	{Number: 74, CUDA: "11.4", Driver: 470},
	{Number: 75, CUDA: "11.5", Driver: 495},
	{Number: 76, CUDA: "11.6", Driver: 510},
	{Number: 77, CUDA: "11.7", Driver: 515},
	{Number: 78, CUDA: "11.8", Driver: 520},
	{Number: 80, CUDA: "12.0", Driver: 525},
	{Number: 81, CUDA: "12.1", Driver: 530},
	{Number: 82, CUDA: "12.2", Driver: 535},
	{Number: 83, CUDA: "12.3", Driver: 545},
	{Number: 84, CUDA: "12.4", Driver: 550},
	{Number: 85, CUDA: "12.5", Driver: 555},
	{Number: 86, CUDA: "12.7", Driver: 565},
	{Number: 87, CUDA: "12.8", Driver: 570},
	{Number: 88, CUDA: "12.9", Driver: 575},
	{Number: 90, CUDA: "13.0", Driver: 580},
	{Number: 91, CUDA: "13.1", Driver: 590},
	{Number: 92, CUDA: "13.2", Driver: 595},
	{Number: 93, CUDA: "13.3", Driver: 610},
	{Number: 94, CUDA: "13.4", Driver: 615},
	{Number: 95, CUDA: "13.5"},
}

var targets = [...]spec.Target{
	{Name: "sm_10", Version: 10},
	{Name: "sm_11", Version: 10},
	{Name: "sm_12", Version: 12},
	{Name: "sm_13", Version: 12},
	{Name: "sm_20", Version: 20},
	{Name: "sm_21", Version: 20},
	{Name: "sm_30", Version: 30},
	{Name: "sm_32", Version: 40},
	{Name: "sm_35", Version: 31},
	{Name: "sm_37", Version: 41},
	{Name: "sm_50", Version: 40},
	{Name: "sm_52", Version: 41},
	{Name: "sm_53", Version: 42},
	{Name: "sm_60", Version: 50},
	{Name: "sm_61", Version: 50},
	{Name: "sm_62", Version: 50},
	{Name: "sm_70", Version: 51},
	{Name: "sm_72", Version: 61},
	{Name: "sm_75", Version: 63},
	{Name: "sm_80", Version: 70},
	{Name: "sm_82", Version: 62},
	{Name: "sm_86", Version: 71},
	{Name: "sm_87", Version: 74},
	{Name: "sm_88", Version: 90},
	{Name: "sm_89", Version: 78},
	{Name: "sm_90", Version: 78},
	{Name: "sm_90a", Version: 80},
	{Name: "sm_100", Version: 86},
	{Name: "sm_100a", Version: 86},
	{Name: "sm_100f", Version: 88},
	{Name: "sm_101", Version: 86},
	{Name: "sm_101a", Version: 86},
	{Name: "sm_101f", Version: 88},
	{Name: "sm_103", Version: 88},
	{Name: "sm_103a", Version: 88},
	{Name: "sm_103f", Version: 88},
	{Name: "sm_107", Version: 94},
	{Name: "sm_107a", Version: 94},
	{Name: "sm_107f", Version: 94},
	{Name: "sm_110", Version: 90},
	{Name: "sm_110a", Version: 90},
	{Name: "sm_110f", Version: 90},
	{Name: "sm_120", Version: 87},
	{Name: "sm_120a", Version: 87},
	{Name: "sm_120f", Version: 88},
	{Name: "sm_121", Version: 88},
	{Name: "sm_121a", Version: 88},
	{Name: "sm_121f", Version: 88},
}

var gpus = [...]spec.GPU{
	{Number: 10, Threads: 768, CTAs: 8, ParameterStart: 352},
	{Number: 11, Threads: 768, CTAs: 8, ParameterStart: 352},
	{Number: 12, Threads: 1024, CTAs: 8, ParameterStart: 352},
	{Number: 13, Threads: 1024, CTAs: 8, ParameterStart: 352},
	{Number: 20, Threads: 1536, CTAs: 8, ParameterStart: 352},
	{Number: 21, Threads: 1536, CTAs: 8, ParameterStart: 352},
	{Number: 30, Threads: 2048, CTAs: 16, ParameterStart: 352},
	{Number: 32, Threads: 2048, CTAs: 16, ParameterStart: 352, Integrated: true},
	{Number: 35, Threads: 2048, CTAs: 16, ParameterStart: 352},
	{Number: 37, Threads: 2048, CTAs: 16, ParameterStart: 352},
	{Number: 50, Threads: 2048, CTAs: 32, ParameterStart: 352},
	{Number: 52, Threads: 2048, CTAs: 32, ParameterStart: 352},
	{Number: 53, Threads: 2048, CTAs: 32, ParameterStart: 352, Integrated: true},
	{Number: 60, Threads: 2048, CTAs: 32, ParameterStart: 352},
	{Number: 61, Threads: 2048, CTAs: 32, ParameterStart: 352},
	{Number: 62, Threads: 2048, CTAs: 32, ParameterStart: 352, Integrated: true},
	{Number: 70, Threads: 2048, CTAs: 32, ParameterStart: 352},
	{Number: 72, Threads: 2048, CTAs: 32, ParameterStart: 352, Integrated: true},
	{Number: 80, Threads: 2048, CTAs: 32, ParameterStart: 352},
	{Number: 82, Threads: 2048, CTAs: 32, ParameterStart: 352},
	{Number: 75, Threads: 1024, CTAs: 16, ParameterStart: 352},
	{Number: 86, Threads: 1536, CTAs: 16, ParameterStart: 352},
	{Number: 87, Threads: 1536, CTAs: 16, ParameterStart: 352, Integrated: true},
	{Number: 88, Threads: 1536, CTAs: 16, ParameterStart: 352},
	{Number: 89, Threads: 1536, CTAs: 24, ParameterStart: 352},
	{Number: 90, Threads: 2048, CTAs: 32, SharedBytes: 232448, ParameterStart: 528, LargeParameterStart: 528},
	{Number: 100, Threads: 2048, CTAs: 32, SharedBytes: 232448},
	{Number: 103, Threads: 2048, CTAs: 32, SharedBytes: 232448},
	{Number: 107, Threads: 1024, CTAs: 16, SharedBytes: 232448},
	{Number: 101, Renamed: 110, Threads: 1536, CTAs: 24, SharedBytes: 232448},
	{Number: 110, Threads: 1536, CTAs: 24, SharedBytes: 232448},
	{Number: 120, Threads: 1536, CTAs: 24, SharedBytes: 101376},
	{Number: 121, Threads: 1536, CTAs: 24, SharedBytes: 101376},
}

var targetOptions = [...]spec.Directive{
	{Name: "debug", Summary: "compile the module for a debugger", Gates: []spec.Gate{{Version: 30}}},
	{Name: "map_f64_to_f32", Summary: "compute .f64 as .f32, on a GPU that lacks it", Gates: []spec.Gate{{Targets: []string{"sm_13"}, Removed: true}}},
	{Name: "texmode_unified", Summary: "give each texture a sampler of its own, which is the default"},
	{Name: "texmode_independent", Summary: "declare textures and samplers apart", Gates: []spec.Gate{{Version: 15}}},
}

var registers = [...]spec.Register{
	{Name: "%tid", Summary: "the thread's index in its CTA", Type: ".u32", Narrower: []string{".u16"}, Length: 4, Meaning: "thread index", Spread: "per thread", Values: []spec.Range{{Max: 1023, Step: 1}}},
	{Name: "%ntid", Summary: "the size of the CTA", Type: ".u32", Narrower: []string{".u16"}, Length: 4, Meaning: "block size", Spread: "per grid", Values: []spec.Range{{Max: 1024, Step: 1}}},
	{Name: "%ctaid", Summary: "the CTA's index in the grid", Type: ".u32", Narrower: []string{".u16"}, Length: 4, Meaning: "block index", Spread: "per CTA", Values: []spec.Range{{Max: 2147483646, Step: 1}}},
	{Name: "%nctaid", Summary: "the size of the grid, in CTAs", Type: ".u32", Narrower: []string{".u16"}, Length: 4, Meaning: "grid size", Spread: "per grid", Values: []spec.Range{{Max: 2147483647, Step: 1}}},
	{Name: "%gridid", Summary: "the number of this launch in its context", Type: ".u64", Narrower: []string{".u16", ".u32"}, Spread: "per grid"},
	{Name: "%laneid", Summary: "the thread's index in its warp", Type: ".u32", Gate: spec.Gate{Version: 13}, Meaning: "lane index", Spread: "per thread", Values: []spec.Range{{Max: 31, Step: 1}}},
	{Name: "%warpid", Summary: "the slot that the warp has on its multiprocessor, which may change", Type: ".u32", Gate: spec.Gate{Version: 13}, Meaning: "warp index", Spread: "per warp"},
	{Name: "%smid", Summary: "the multiprocessor that runs the thread, which may change", Type: ".u32", Gate: spec.Gate{Version: 13}, Spread: "per warp"},
	{Name: "%nwarpid", Summary: "the limit of %warpid", Type: ".u32", Gate: spec.Gate{Version: 20, Targets: []string{"sm_20"}}, Spread: "per grid"},
	{Name: "%nsmid", Summary: "the limit of %smid", Type: ".u32", Gate: spec.Gate{Version: 20, Targets: []string{"sm_20"}}, Spread: "per grid"},
	{Name: "%lanemask_eq", Summary: "a bit for each lane that compares so with the thread's", Type: ".u32", Gate: spec.Gate{Version: 20, Targets: []string{"sm_20"}}, Meaning: "own lane", Spread: "per thread"},
	{Name: "%lanemask_le", Summary: "a bit for each lane that compares so with the thread's", Type: ".u32", Gate: spec.Gate{Version: 20, Targets: []string{"sm_20"}}, Meaning: "own and lower lanes", Spread: "per thread"},
	{Name: "%lanemask_lt", Summary: "a bit for each lane that compares so with the thread's", Type: ".u32", Gate: spec.Gate{Version: 20, Targets: []string{"sm_20"}}, Meaning: "lower lanes", Spread: "per thread"},
	{Name: "%lanemask_ge", Summary: "a bit for each lane that compares so with the thread's", Type: ".u32", Gate: spec.Gate{Version: 20, Targets: []string{"sm_20"}}, Meaning: "own and higher lanes", Spread: "per thread"},
	{Name: "%lanemask_gt", Summary: "a bit for each lane that compares so with the thread's", Type: ".u32", Gate: spec.Gate{Version: 20, Targets: []string{"sm_20"}}, Meaning: "higher lanes", Spread: "per thread"},
	{Name: "%clock", Summary: "the multiprocessor's count of cycles, or half of it", Type: ".u32", Spread: "per read"},
	{Name: "%clock64", Summary: "the multiprocessor's count of cycles, or half of it", Type: ".u64", Gate: spec.Gate{Version: 20, Targets: []string{"sm_20"}}, Spread: "per read"},
	{Name: "%clock_hi", Summary: "the multiprocessor's count of cycles, or half of it", Type: ".u32", Gate: spec.Gate{Version: 50, Targets: []string{"sm_20"}}, Spread: "per read"},
	{Name: "%globaltimer", Summary: "the time in nanoseconds, or half of it", Type: ".u64", Gate: spec.Gate{Version: 31, Targets: []string{"sm_30"}}, Spread: "per read"},
	{Name: "%globaltimer_lo", Summary: "the time in nanoseconds, or half of it", Type: ".u32", Gate: spec.Gate{Version: 31, Targets: []string{"sm_30"}}, Spread: "per read"},
	{Name: "%globaltimer_hi", Summary: "the time in nanoseconds, or half of it", Type: ".u32", Gate: spec.Gate{Version: 31, Targets: []string{"sm_30"}}, Spread: "per read"},
	{Name: "%pm", Summary: "a performance counter", Count: 4, Type: ".u32", Gate: spec.Gate{Version: 13}, Spread: "per read"},
	{Name: "%pm4", Summary: "a performance counter", Type: ".u32", Gate: spec.Gate{Version: 30, Targets: []string{"sm_20"}}, Spread: "per read"},
	{Name: "%pm5", Summary: "a performance counter", Type: ".u32", Gate: spec.Gate{Version: 30, Targets: []string{"sm_20"}}, Spread: "per read"},
	{Name: "%pm6", Summary: "a performance counter", Type: ".u32", Gate: spec.Gate{Version: 30, Targets: []string{"sm_20"}}, Spread: "per read"},
	{Name: "%pm7", Summary: "a performance counter", Type: ".u32", Gate: spec.Gate{Version: 30, Targets: []string{"sm_20"}}, Spread: "per read"},
	{Name: "%pm0_64", Summary: "a performance counter", Type: ".u64", Gate: spec.Gate{Version: 40, Targets: []string{"sm_50"}}, Spread: "per read"},
	{Name: "%pm1_64", Summary: "a performance counter", Type: ".u64", Gate: spec.Gate{Version: 40, Targets: []string{"sm_50"}}, Spread: "per read"},
	{Name: "%pm2_64", Summary: "a performance counter", Type: ".u64", Gate: spec.Gate{Version: 40, Targets: []string{"sm_50"}}, Spread: "per read"},
	{Name: "%pm3_64", Summary: "a performance counter", Type: ".u64", Gate: spec.Gate{Version: 40, Targets: []string{"sm_50"}}, Spread: "per read"},
	{Name: "%pm4_64", Summary: "a performance counter", Type: ".u64", Gate: spec.Gate{Version: 40, Targets: []string{"sm_50"}}, Spread: "per read"},
	{Name: "%pm5_64", Summary: "a performance counter", Type: ".u64", Gate: spec.Gate{Version: 40, Targets: []string{"sm_50"}}, Spread: "per read"},
	{Name: "%pm6_64", Summary: "a performance counter", Type: ".u64", Gate: spec.Gate{Version: 40, Targets: []string{"sm_50"}}, Spread: "per read"},
	{Name: "%pm7_64", Summary: "a performance counter", Type: ".u64", Gate: spec.Gate{Version: 40, Targets: []string{"sm_50"}}, Spread: "per read"},
	{Name: "%envreg", Summary: "a value that the driver sets for the launch", Count: 32, Type: ".b32", Spread: "per grid"},
	{Name: "%total_smem_size", Summary: "the CTA's bytes of shared memory, static and dynamic", Type: ".u32", Gate: spec.Gate{Version: 41, Targets: []string{"sm_20"}}, Spread: "per grid"},
	{Name: "%dynamic_smem_size", Summary: "the bytes of shared memory that the launch asked for", Type: ".u32", Gate: spec.Gate{Version: 41, Targets: []string{"sm_20"}}, Meaning: "dynamic shared size", Spread: "per grid"},
	{Name: "%aggr_smem_size", Summary: "the CTA's bytes of shared memory, with what the system reserves", Type: ".u32", Gate: spec.Gate{Version: 81, Targets: []string{"sm_90"}}, Spread: "per grid"},
	{Name: "%reserved_smem_offset_begin", Summary: "a place in the system's part of shared memory", Type: ".b32", Gate: spec.Gate{Version: 76, Targets: []string{"sm_80"}}, Spread: "per grid"},
	{Name: "%reserved_smem_offset_end", Summary: "a place in the system's part of shared memory", Type: ".b32", Gate: spec.Gate{Version: 76, Targets: []string{"sm_80"}}, Spread: "per grid"},
	{Name: "%reserved_smem_offset_cap", Summary: "a place in the system's part of shared memory", Type: ".b32", Gate: spec.Gate{Version: 76, Targets: []string{"sm_80"}}, Spread: "per grid"},
	{Name: "%reserved_smem_offset_", Summary: "a place in the system's part of shared memory", Count: 2, Type: ".b32", Gate: spec.Gate{Version: 76, Targets: []string{"sm_80"}}, Spread: "per grid"},
	{Name: "%clusterid", Summary: "the cluster's index in the grid", Type: ".u32", Length: 4, Gate: spec.Gate{Version: 78, Targets: []string{"sm_90"}}, Spread: "per cluster"},
	{Name: "%cluster_ctaid", Summary: "the CTA's index in its cluster", Type: ".u32", Length: 4, Gate: spec.Gate{Version: 78, Targets: []string{"sm_90"}}, Spread: "per CTA"},
	{Name: "%nclusterid", Summary: "the size of the grid, in clusters", Type: ".u32", Length: 4, Gate: spec.Gate{Version: 78, Targets: []string{"sm_90"}}, Spread: "per grid"},
	{Name: "%cluster_nctaid", Summary: "the size of the cluster, in CTAs", Type: ".u32", Length: 4, Gate: spec.Gate{Version: 78, Targets: []string{"sm_90"}}, Meaning: "cluster size", Spread: "per grid"},
	{Name: "%cluster_ctarank", Summary: "the CTA's number in its cluster, over all dimensions", Type: ".u32", Gate: spec.Gate{Version: 78, Targets: []string{"sm_90"}}, Spread: "per CTA"},
	{Name: "%cluster_nctarank", Summary: "how many CTAs the cluster has", Type: ".u32", Gate: spec.Gate{Version: 78, Targets: []string{"sm_90"}}, Meaning: "blocks in cluster", Spread: "per grid"},
	{Name: "%is_explicit_cluster", Summary: "whether the launch gave a cluster size", Type: ".pred", Gate: spec.Gate{Version: 78, Targets: []string{"sm_90"}}, Spread: "per grid"},
	{Name: "%current_graph_exec", Summary: "the device graph that is running, or 0", Type: ".u64", Gate: spec.Gate{Version: 80, Targets: []string{"sm_50"}}, Spread: "per grid"},
	{Name: "%perctamemoryoffset", Summary: "where the CTA's own scratch memory starts", Type: ".u64", Gate: spec.Gate{Version: 94, Targets: []string{"sm_80"}}, Spread: "per CTA", Needs: ".minperctamemory"},
	{Name: "%perctamemorysize", Summary: "the bytes of the CTA's own scratch memory", Type: ".u32", Gate: spec.Gate{Version: 94, Targets: []string{"sm_80"}}, Spread: "per grid", Needs: ".minperctamemory"},
	{Name: "%locality_domain_id", Summary: "the locality domain of the multiprocessor that runs the thread", Type: ".u32", Gate: spec.Gate{Version: 95, Targets: []string{"sm_100"}}, Spread: "per CTA"},
	{Name: "%locality_domain_supplemental_sm", Summary: "1 if that multiprocessor is beyond those that its domain is sure to have, else 0", Type: ".u32", Gate: spec.Gate{Version: 95, Targets: []string{"sm_100"}}, Spread: "per CTA"},
}

var synonyms = [...]spec.Synonym{
	{Word: "load", Meant: "ld"},
	{Word: "ldr", Meant: "ld"},
	{Word: "fetch", Meant: "ld"},
	{Word: "store", Meant: "st"},
	{Word: "str", Meant: "st"},
	{Word: "ldg", Meant: "ld.global.nc"},
	{Word: "ldg", Meant: "ld.global"},
	{Word: "__ldg", Meant: "ld.global.nc"},
	{Word: "__ldg", Meant: "ld.global"},
	{Word: "stg", Meant: "st.global"},
	{Word: "lds", Meant: "ld.shared"},
	{Word: "sts", Meant: "st.shared"},
	{Word: "ldl", Meant: "ld.local"},
	{Word: "stl", Meant: "st.local"},
	{Word: "ldc", Meant: "ld.const"},
	{Word: "ldsm", Meant: "ldmatrix"},
	{Word: "stsm", Meant: "stmatrix"},
	{Word: "move", Meant: "mov"},
	{Word: "mv", Meant: "mov"},
	{Word: "copy", Meant: "mov"},
	{Word: "li", Meant: "mov"},
	{Word: "movl", Meant: "mov"},
	{Word: "movq", Meant: "mov"},
	{Word: "bitcast", Meant: "mov"},
	{Word: "s2r", Meant: "mov"},
	{Word: "jmp", Meant: "bra"},
	{Word: "jump", Meant: "bra"},
	{Word: "goto", Meant: "bra"},
	{Word: "br", Meant: "bra"},
	{Word: "b", Meant: "bra"},
	{Word: "j", Meant: "bra"},
	{Word: "branch", Meant: "bra"},
	{Word: "return", Meant: "ret"},
	{Word: "invoke", Meant: "call"},
	{Word: "bl", Meant: "call"},
	{Word: "jal", Meant: "call"},
	{Word: "jsr", Meant: "call"},
	{Word: "halt", Meant: "exit"},
	{Word: "hlt", Meant: "exit"},
	{Word: "quit", Meant: "exit"},
	{Word: "abort", Meant: "trap"},
	{Word: "unreachable", Meant: "trap"},
	{Word: "ud2", Meant: "trap"},
	{Word: "breakpoint", Meant: "brkpt"},
	{Word: "bkpt", Meant: "brkpt"},
	{Word: "int3", Meant: "brkpt"},
	{Word: "fadd", Meant: "add"},
	{Word: "iadd", Meant: "add"},
	{Word: "dadd", Meant: "add"},
	{Word: "hadd", Meant: "add"},
	{Word: "addi", Meant: "add"},
	{Word: "addl", Meant: "add"},
	{Word: "addq", Meant: "add"},
	{Word: "plus", Meant: "add"},
	{Word: "fsub", Meant: "sub"},
	{Word: "isub", Meant: "sub"},
	{Word: "subi", Meant: "sub"},
	{Word: "subl", Meant: "sub"},
	{Word: "subq", Meant: "sub"},
	{Word: "subtract", Meant: "sub"},
	{Word: "minus", Meant: "sub"},
	{Word: "fmul", Meant: "mul"},
	{Word: "imul", Meant: "mul"},
	{Word: "dmul", Meant: "mul"},
	{Word: "hmul", Meant: "mul"},
	{Word: "mult", Meant: "mul"},
	{Word: "multiply", Meant: "mul"},
	{Word: "mulhi", Meant: "mul.hi"},
	{Word: "mulh", Meant: "mul.hi"},
	{Word: "mullo", Meant: "mul.lo"},
	{Word: "imad", Meant: "mad"},
	{Word: "madd", Meant: "mad"},
	{Word: "mla", Meant: "mad"},
	{Word: "ffma", Meant: "fma"},
	{Word: "dfma", Meant: "fma"},
	{Word: "hfma", Meant: "fma"},
	{Word: "fmad", Meant: "fma"},
	{Word: "fmadd", Meant: "fma"},
	{Word: "fmaf", Meant: "fma"},
	{Word: "adc", Meant: "addc"},
	{Word: "sbb", Meant: "subc"},
	{Word: "sbc", Meant: "subc"},
	{Word: "fdiv", Meant: "div"},
	{Word: "idiv", Meant: "div"},
	{Word: "sdiv", Meant: "div"},
	{Word: "udiv", Meant: "div"},
	{Word: "divide", Meant: "div"},
	{Word: "mod", Meant: "rem"},
	{Word: "modulo", Meant: "rem"},
	{Word: "srem", Meant: "rem"},
	{Word: "urem", Meant: "rem"},
	{Word: "remainder", Meant: "rem"},
	{Word: "fabs", Meant: "abs"},
	{Word: "fabsf", Meant: "abs"},
	{Word: "iabs", Meant: "abs"},
	{Word: "fneg", Meant: "neg"},
	{Word: "negate", Meant: "neg"},
	{Word: "fmin", Meant: "min"},
	{Word: "fminf", Meant: "min"},
	{Word: "smin", Meant: "min"},
	{Word: "umin", Meant: "min"},
	{Word: "minnum", Meant: "min"},
	{Word: "fmax", Meant: "max"},
	{Word: "fmaxf", Meant: "max"},
	{Word: "smax", Meant: "max"},
	{Word: "umax", Meant: "max"},
	{Word: "maxnum", Meant: "max"},
	{Word: "fsqrt", Meant: "sqrt"},
	{Word: "sqrtf", Meant: "sqrt"},
	{Word: "rsq", Meant: "rsqrt"},
	{Word: "rsqrtf", Meant: "rsqrt"},
	{Word: "recip", Meant: "rcp"},
	{Word: "reciprocal", Meant: "rcp"},
	{Word: "frcp", Meant: "rcp"},
	{Word: "sinf", Meant: "sin"},
	{Word: "cosf", Meant: "cos"},
	{Word: "tanhf", Meant: "tanh"},
	{Word: "exp2", Meant: "ex2"},
	{Word: "exp2f", Meant: "ex2"},
	{Word: "log2", Meant: "lg2"},
	{Word: "log2f", Meant: "lg2"},
	{Word: "orr", Meant: "or"},
	{Word: "ori", Meant: "or"},
	{Word: "andi", Meant: "and"},
	{Word: "eor", Meant: "xor"},
	{Word: "xori", Meant: "xor"},
	{Word: "mvn", Meant: "not"},
	{Word: "lsl", Meant: "shl"},
	{Word: "sal", Meant: "shl"},
	{Word: "sll", Meant: "shl"},
	{Word: "slli", Meant: "shl"},
	{Word: "lshift", Meant: "shl"},
	{Word: "popcnt", Meant: "popc"},
	{Word: "popcount", Meant: "popc"},
	{Word: "ctpop", Meant: "popc"},
	{Word: "__popc", Meant: "popc"},
	{Word: "lzcnt", Meant: "clz"},
	{Word: "ctlz", Meant: "clz"},
	{Word: "__clz", Meant: "clz"},
	{Word: "rbit", Meant: "brev"},
	{Word: "bitreverse", Meant: "brev"},
	{Word: "__brev", Meant: "brev"},
	{Word: "permute", Meant: "prmt"},
	{Word: "byte_perm", Meant: "prmt"},
	{Word: "__byte_perm", Meant: "prmt"},
	{Word: "cmp", Meant: "setp"},
	{Word: "icmp", Meant: "setp"},
	{Word: "fcmp", Meant: "setp"},
	{Word: "isetp", Meant: "setp"},
	{Word: "fsetp", Meant: "setp"},
	{Word: "compare", Meant: "setp"},
	{Word: "select", Meant: "selp"},
	{Word: "sel", Meant: "selp"},
	{Word: "csel", Meant: "selp"},
	{Word: "cmov", Meant: "selp"},
	{Word: "convert", Meant: "cvt"},
	{Word: "conv", Meant: "cvt"},
	{Word: "cast", Meant: "cvt"},
	{Word: "i2f", Meant: "cvt"},
	{Word: "f2i", Meant: "cvt"},
	{Word: "f2f", Meant: "cvt"},
	{Word: "i2i", Meant: "cvt"},
	{Word: "sitofp", Meant: "cvt"},
	{Word: "uitofp", Meant: "cvt"},
	{Word: "fptosi", Meant: "cvt"},
	{Word: "fptoui", Meant: "cvt"},
	{Word: "fpext", Meant: "cvt"},
	{Word: "fptrunc", Meant: "cvt"},
	{Word: "addrspacecast", Meant: "cvta"},
	{Word: "atomic", Meant: "atom"},
	{Word: "atomicrmw", Meant: "atom"},
	{Word: "atomicadd", Meant: "atom.add"},
	{Word: "atomiccas", Meant: "atom.cas"},
	{Word: "cmpxchg", Meant: "atom.cas"},
	{Word: "atomicexch", Meant: "atom.exch"},
	{Word: "xchg", Meant: "atom.exch"},
	{Word: "atomicmin", Meant: "atom.min"},
	{Word: "atomicmax", Meant: "atom.max"},
	{Word: "shuffle", Meant: "shfl"},
	{Word: "ballot", Meant: "vote.ballot"},
	{Word: "threadfence", Meant: "membar.gl"},
	{Word: "__threadfence", Meant: "membar.gl"},
	{Word: "threadfence_block", Meant: "membar.cta"},
	{Word: "__threadfence_block", Meant: "membar.cta"},
	{Word: "threadfence_system", Meant: "membar.sys"},
	{Word: "__threadfence_system", Meant: "membar.sys"},
	{Word: "texture", Meant: "tex"},
	{Word: "sleep", Meant: "nanosleep"},
	{Word: ".int", Meant: ".s32"},
	{Word: ".int32", Meant: ".s32"},
	{Word: ".int32_t", Meant: ".s32"},
	{Word: ".sint32", Meant: ".s32"},
	{Word: ".uint", Meant: ".u32"},
	{Word: ".unsigned", Meant: ".u32"},
	{Word: ".uint32", Meant: ".u32"},
	{Word: ".uint32_t", Meant: ".u32"},
	{Word: ".long", Meant: ".s64"},
	{Word: ".int64", Meant: ".s64"},
	{Word: ".int64_t", Meant: ".s64"},
	{Word: ".ulong", Meant: ".u64"},
	{Word: ".uint64", Meant: ".u64"},
	{Word: ".uint64_t", Meant: ".u64"},
	{Word: ".size_t", Meant: ".u64"},
	{Word: ".short", Meant: ".s16"},
	{Word: ".int16", Meant: ".s16"},
	{Word: ".int16_t", Meant: ".s16"},
	{Word: ".ushort", Meant: ".u16"},
	{Word: ".uint16", Meant: ".u16"},
	{Word: ".uint16_t", Meant: ".u16"},
	{Word: ".char", Meant: ".s8"},
	{Word: ".int8", Meant: ".s8"},
	{Word: ".int8_t", Meant: ".s8"},
	{Word: ".uchar", Meant: ".u8"},
	{Word: ".uint8", Meant: ".u8"},
	{Word: ".uint8_t", Meant: ".u8"},
	{Word: ".i8", Meant: ".s8"},
	{Word: ".i8", Meant: ".u8"},
	{Word: ".i8", Meant: ".b8"},
	{Word: ".i16", Meant: ".s16"},
	{Word: ".i16", Meant: ".u16"},
	{Word: ".i16", Meant: ".b16"},
	{Word: ".i32", Meant: ".s32"},
	{Word: ".i32", Meant: ".u32"},
	{Word: ".i32", Meant: ".b32"},
	{Word: ".i64", Meant: ".s64"},
	{Word: ".i64", Meant: ".u64"},
	{Word: ".i64", Meant: ".b64"},
	{Word: ".i1", Meant: ".pred"},
	{Word: ".bool", Meant: ".pred"},
	{Word: ".predicate", Meant: ".pred"},
	{Word: ".float", Meant: ".f32"},
	{Word: ".fp32", Meant: ".f32"},
	{Word: ".float32", Meant: ".f32"},
	{Word: ".single", Meant: ".f32"},
	{Word: ".double", Meant: ".f64"},
	{Word: ".fp64", Meant: ".f64"},
	{Word: ".float64", Meant: ".f64"},
	{Word: ".half", Meant: ".f16"},
	{Word: ".fp16", Meant: ".f16"},
	{Word: ".float16", Meant: ".f16"},
	{Word: ".half2", Meant: ".f16x2"},
	{Word: ".fp16x2", Meant: ".f16x2"},
	{Word: ".bfloat", Meant: ".bf16"},
	{Word: ".bfloat16", Meant: ".bf16"},
	{Word: ".vec2", Meant: ".v2"},
	{Word: ".2", Meant: ".v2"},
	{Word: ".vec4", Meant: ".v4"},
	{Word: ".4", Meant: ".v4"},
	{Word: ".gmem", Meant: ".global"},
	{Word: ".__device__", Meant: ".global"},
	{Word: ".device", Meant: ".global"},
	{Word: ".device", Meant: ".gpu"},
	{Word: ".smem", Meant: ".shared"},
	{Word: ".share", Meant: ".shared"},
	{Word: ".__shared__", Meant: ".shared"},
	{Word: ".constant", Meant: ".const"},
	{Word: ".__constant__", Meant: ".const"},
	{Word: ".parameter", Meant: ".param"},
	{Word: ".arg", Meant: ".param"},
	{Word: ".register", Meant: ".reg"},
	{Word: ".kernel", Meant: ".entry"},
	{Word: ".__global__", Meant: ".entry"},
	{Word: ".function", Meant: ".func"},
	{Word: ".fn", Meant: ".func"},
	{Word: ".proc", Meant: ".func"},
	{Word: ".external", Meant: ".extern"},
	{Word: ".public", Meant: ".visible"},
	{Word: ".export", Meant: ".visible"},
	{Word: ".alignas", Meant: ".align"},
	{Word: ".balign", Meant: ".align"},
	{Word: ".alignment", Meant: ".align"},
	{Word: ".arch", Meant: ".target"},
	{Word: ".launch_bounds", Meant: ".maxntid"},
	{Word: ".maxthreads", Meant: ".maxntid"},
	{Word: ".maxrregcount", Meant: ".maxnreg"},
	{Word: ".maxregs", Meant: ".maxnreg"},
	{Word: ".equal", Meant: ".eq"},
	{Word: ".oeq", Meant: ".eq"},
	{Word: ".neq", Meant: ".ne"},
	{Word: ".one", Meant: ".ne"},
	{Word: ".less", Meant: ".lt"},
	{Word: ".slt", Meant: ".lt"},
	{Word: ".olt", Meant: ".lt"},
	{Word: ".lte", Meant: ".le"},
	{Word: ".sle", Meant: ".le"},
	{Word: ".ole", Meant: ".le"},
	{Word: ".greater", Meant: ".gt"},
	{Word: ".sgt", Meant: ".gt"},
	{Word: ".ogt", Meant: ".gt"},
	{Word: ".gte", Meant: ".ge"},
	{Word: ".sge", Meant: ".ge"},
	{Word: ".oge", Meant: ".ge"},
	{Word: ".low", Meant: ".lo"},
	{Word: ".high", Meant: ".hi"},
	{Word: ".saturate", Meant: ".sat"},
	{Word: ".fast", Meant: ".approx"},
	{Word: ".rte", Meant: ".rn"},
	{Word: ".rte", Meant: ".rni"},
	{Word: ".rne", Meant: ".rn"},
	{Word: ".rne", Meant: ".rni"},
	{Word: ".nearest", Meant: ".rn"},
	{Word: ".nearest", Meant: ".rni"},
	{Word: ".rtz", Meant: ".rz"},
	{Word: ".rtz", Meant: ".rzi"},
	{Word: ".trunc", Meant: ".rz"},
	{Word: ".trunc", Meant: ".rzi"},
	{Word: ".rd", Meant: ".rm"},
	{Word: ".rd", Meant: ".rmi"},
	{Word: ".rtn", Meant: ".rm"},
	{Word: ".rtn", Meant: ".rmi"},
	{Word: ".floor", Meant: ".rm"},
	{Word: ".floor", Meant: ".rmi"},
	{Word: ".ru", Meant: ".rp"},
	{Word: ".ru", Meant: ".rpi"},
	{Word: ".rtp", Meant: ".rp"},
	{Word: ".rtp", Meant: ".rpi"},
	{Word: ".ceil", Meant: ".rp"},
	{Word: ".ceil", Meant: ".rpi"},
	{Word: ".xchg", Meant: ".exch"},
	{Word: ".swap", Meant: ".exch"},
	{Word: ".exchange", Meant: ".exch"},
	{Word: ".cmpxchg", Meant: ".cas"},
	{Word: ".block", Meant: ".cta"},
	{Word: ".system", Meant: ".sys"},
	{Word: ".gpu", Meant: ".gl"},
	{Word: ".gl", Meant: ".gpu"},
	{Word: ".gl", Meant: ".global"},
	{Word: ".seq_cst", Meant: ".sc"},
	{Word: ".butterfly", Meant: ".bfly"},
	{Word: ".xor", Meant: ".bfly"},
	{Word: ".index", Meant: ".idx"},
	{Word: ".uniform", Meant: ".uni"},
	{Word: "%threadidx", Meant: "%tid"},
	{Word: "%threadid", Meant: "%tid"},
	{Word: "%thread_id", Meant: "%tid"},
	{Word: "%blockidx", Meant: "%ctaid"},
	{Word: "%blockid", Meant: "%ctaid"},
	{Word: "%block_id", Meant: "%ctaid"},
	{Word: "%bid", Meant: "%ctaid"},
	{Word: "%blockdim", Meant: "%ntid"},
	{Word: "%blocksize", Meant: "%ntid"},
	{Word: "%griddim", Meant: "%nctaid"},
	{Word: "%gridsize", Meant: "%nctaid"},
	{Word: "%lane", Meant: "%laneid"},
	{Word: "%warpsize", Meant: "WARP_SZ"},
	{Word: "%warp_sz", Meant: "WARP_SZ"},
}

var hints = [...]spec.Hint{
	{Word: "fadd", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "iadd", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "dadd", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "hadd", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "addi", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "addl", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "addq", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fsub", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "isub", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "subi", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "subl", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "subq", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fmul", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "imul", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "dmul", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "hmul", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "mulh", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "imad", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "ffma", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "dfma", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "hfma", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fmaf", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fdiv", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "idiv", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fabs", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fabsf", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "iabs", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fneg", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fmin", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fminf", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "minnum", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fmax", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fmaxf", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "maxnum", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "icmp", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fcmp", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "isetp", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "fsetp", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: ".oeq", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: ".one", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: ".olt", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: ".ole", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: ".ogt", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: ".oge", Text: "in PTX the type alone says what kind of number an instruction works on, so check it"},
	{Word: "i2f", Text: "the two types of `cvt` say what it converts, and the result's comes first"},
	{Word: "f2i", Text: "the two types of `cvt` say what it converts, and the result's comes first"},
	{Word: "f2f", Text: "the two types of `cvt` say what it converts, and the result's comes first"},
	{Word: "i2i", Text: "the two types of `cvt` say what it converts, and the result's comes first"},
	{Word: "sitofp", Text: "the two types of `cvt` say what it converts, and the result's comes first"},
	{Word: "uitofp", Text: "the two types of `cvt` say what it converts, and the result's comes first"},
	{Word: "fptosi", Text: "the two types of `cvt` say what it converts, and the result's comes first"},
	{Word: "fptoui", Text: "the two types of `cvt` say what it converts, and the result's comes first"},
	{Word: "fpext", Text: "the two types of `cvt` say what it converts, and the result's comes first"},
	{Word: "fptrunc", Text: "the two types of `cvt` say what it converts, and the result's comes first"},
	{Word: "sdiv", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: "udiv", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: "srem", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: "urem", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: "smin", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: "umin", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: "smax", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: "umax", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: ".slt", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: ".sle", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: ".sgt", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: ".sge", Text: "in PTX the type alone says whether the operands are signed, so check it"},
	{Word: "mod", Text: "`rem` takes integers, and its result for a negative operand depends on the machine"},
	{Word: "modulo", Text: "`rem` takes integers, and its result for a negative operand depends on the machine"},
	{Word: "remainder", Text: "`rem` takes integers, and its result for a negative operand depends on the machine"},
	{Word: "fmad", Text: "`fma` rounds once, and not after the multiplication too"},
	{Word: "movl", Text: "in PTX the destination comes first, and the type gives the size"},
	{Word: "movq", Text: "in PTX the destination comes first, and the type gives the size"},
	{Word: "sbc", Text: "`subc` subtracts the carry flag, and not its inverse"},
	{Word: "halt", Text: "`exit` ends only the thread, and `trap` ends the kernel"},
	{Word: "hlt", Text: "`exit` ends only the thread, and `trap` ends the kernel"},
	{Word: "quit", Text: "`exit` ends only the thread, and `trap` ends the kernel"},
	{Word: "select", Text: "`selp d, a, b, p` gives `a` if `p` is true, and some languages have the opposite order"},
	{Word: "cmov", Text: "`selp d, a, b, p` gives `a` if `p` is true, and some languages have the opposite order"},
	{Word: "addrspacecast", Text: "`cvta` converts to a generic address, and `cvta.to` converts from one"},
	{Word: ".fast", Text: "`.approx` is the least exact form, and `div` also has `.full`"},
	{Word: "sleep", Text: "`nanosleep` counts in nanoseconds"},
	{Word: ".char", Text: "in C the size or the sign of this type depends on the platform"},
	{Word: ".long", Text: "in C the size or the sign of this type depends on the platform"},
	{Word: ".ulong", Text: "in C the size or the sign of this type depends on the platform"},
	{Word: ".size_t", Text: "in C the size or the sign of this type depends on the platform"},
	{Word: ".neq", Text: "for floats `.ne` is false if an operand is NaN, and `.neu` is true"},
	{Word: ".launch_bounds", Text: "`.maxntid` takes the dimensions of a block, and `.minnctapersm` the number of blocks"},
	{Word: "%lane", Text: "if you meant a register of your own, declare it with `.reg`"},
	{Word: "%threadid", Text: "if you meant a register of your own, declare it with `.reg`"},
	{Word: "%thread_id", Text: "if you meant a register of your own, declare it with `.reg`"},
	{Word: "%blockid", Text: "if you meant a register of your own, declare it with `.reg`"},
	{Word: "%block_id", Text: "if you meant a register of your own, declare it with `.reg`"},
	{Word: "%bid", Text: "if you meant a register of your own, declare it with `.reg`"},
	{Word: "%blocksize", Text: "if you meant a register of your own, declare it with `.reg`"},
	{Word: "%gridsize", Text: "if you meant a register of your own, declare it with `.reg`"},
	{Word: "nand", Text: "`lop3` computes any bitwise function of three values; or use `not` with `and`, `or` or `xor`"},
	{Word: "nor", Text: "`lop3` computes any bitwise function of three values; or use `not` with `and`, `or` or `xor`"},
	{Word: "xnor", Text: "`lop3` computes any bitwise function of three values; or use `not` with `and`, `or` or `xor`"},
	{Word: "andn", Text: "`lop3` computes any bitwise function of three values; or use `not` with `and`, `or` or `xor`"},
	{Word: "orn", Text: "`lop3` computes any bitwise function of three values; or use `not` with `and`, `or` or `xor`"},
	{Word: "bic", Text: "`lop3` computes any bitwise function of three values; or use `not` with `and`, `or` or `xor`"},
	{Word: "sar", Text: "`shr.s32` and `shr.s64` shift in the sign"},
	{Word: "asr", Text: "`shr.s32` and `shr.s64` shift in the sign"},
	{Word: "ashr", Text: "`shr.s32` and `shr.s64` shift in the sign"},
	{Word: "sra", Text: "`shr.s32` and `shr.s64` shift in the sign"},
	{Word: "srai", Text: "`shr.s32` and `shr.s64` shift in the sign"},
	{Word: "lsr", Text: "`shr.u32` and `shr.u64` shift in zeros"},
	{Word: "lshr", Text: "`shr.u32` and `shr.u64` shift in zeros"},
	{Word: "srl", Text: "`shr.u32` and `shr.u64` shift in zeros"},
	{Word: "srli", Text: "`shr.u32` and `shr.u64` shift in zeros"},
	{Word: "rshift", Text: "`shr.u32` and `shr.u64` shift in zeros"},
	{Word: "rol", Text: "`shf.l.wrap.b32` and `shf.r.wrap.b32` rotate, given the same value twice"},
	{Word: "ror", Text: "`shf.l.wrap.b32` and `shf.r.wrap.b32` rotate, given the same value twice"},
	{Word: "rot", Text: "`shf.l.wrap.b32` and `shf.r.wrap.b32` rotate, given the same value twice"},
	{Word: "rotl", Text: "`shf.l.wrap.b32` and `shf.r.wrap.b32` rotate, given the same value twice"},
	{Word: "rotr", Text: "`shf.l.wrap.b32` and `shf.r.wrap.b32` rotate, given the same value twice"},
	{Word: "rotate", Text: "`shf.l.wrap.b32` and `shf.r.wrap.b32` rotate, given the same value twice"},
	{Word: "inc", Text: "use `add` or `sub` with the constant 1"},
	{Word: "dec", Text: "use `add` or `sub` with the constant 1"},
	{Word: "incr", Text: "use `add` or `sub` with the constant 1"},
	{Word: "decr", Text: "use `add` or `sub` with the constant 1"},
	{Word: "adds", Text: "there are no condition flags; `setp` compares, and `add.cc` sets the carry"},
	{Word: "subs", Text: "there are no condition flags; `setp` compares, and `add.cc` sets the carry"},
	{Word: "ands", Text: "there are no condition flags; `setp` compares, and `add.cc` sets the carry"},
	{Word: "movs", Text: "there are no condition flags; `setp` compares, and `add.cc` sets the carry"},
	{Word: "je", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "jne", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "jz", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "jnz", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "jl", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "jle", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "jg", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "jge", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "jb", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "ja", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "beq", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "bne", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "blt", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "ble", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "bgt", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "bge", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "beqz", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "bnez", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "cbz", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "cbnz", Text: "compare with `setp`, and branch with `@p bra`"},
	{Word: "test", Text: "`and` the values, and compare with `setp`"},
	{Word: "tst", Text: "`and` the values, and compare with `setp`"},
	{Word: "break", Text: "branch to a label with `bra`"},
	{Word: "continue", Text: "branch to a label with `bra`"},
	{Word: "loop", Text: "branch to a label with `bra`"},
	{Word: "push", Text: "there are as many registers as you declare with `.reg`, and `.local` variables for the rest"},
	{Word: "pop", Text: "there are as many registers as you declare with `.reg`, and `.local` variables for the rest"},
	{Word: "nop", Text: "PTX has no empty instruction; leave it out"},
	{Word: "noop", Text: "PTX has no empty instruction; leave it out"},
	{Word: "lea", Text: "`mov` gives a variable's address, and `add` or `mad.wide` compute others"},
	{Word: "getelementptr", Text: "`mov` gives a variable's address, and `add` or `mad.wide` compute others"},
	{Word: "phi", Text: "a register may be written many times, so `mov` to it on each path"},
	{Word: "zext", Text: "`cvt` converts between sizes, as in `cvt.u64.u32` or `cvt.s64.s32`"},
	{Word: "sext", Text: "`cvt` converts between sizes, as in `cvt.u64.u32` or `cvt.s64.s32`"},
	{Word: "trunc", Text: "`cvt` converts between sizes, as in `cvt.u64.u32` or `cvt.s64.s32`"},
	{Word: "movzx", Text: "`cvt` converts between sizes, as in `cvt.u64.u32` or `cvt.s64.s32`"},
	{Word: "movsx", Text: "`cvt` converts between sizes, as in `cvt.u64.u32` or `cvt.s64.s32`"},
	{Word: "floor", Text: "`cvt` rounds to a whole number with `.rmi`, `.rpi`, `.rzi` or `.rni`"},
	{Word: "floorf", Text: "`cvt` rounds to a whole number with `.rmi`, `.rpi`, `.rzi` or `.rni`"},
	{Word: "ceil", Text: "`cvt` rounds to a whole number with `.rmi`, `.rpi`, `.rzi` or `.rni`"},
	{Word: "ceilf", Text: "`cvt` rounds to a whole number with `.rmi`, `.rpi`, `.rzi` or `.rni`"},
	{Word: "round", Text: "`cvt` rounds to a whole number with `.rmi`, `.rpi`, `.rzi` or `.rni`"},
	{Word: "rint", Text: "`cvt` rounds to a whole number with `.rmi`, `.rpi`, `.rzi` or `.rni`"},
	{Word: "exp", Text: "`ex2` raises 2 to a power, so multiply by a constant first"},
	{Word: "expf", Text: "`ex2` raises 2 to a power, so multiply by a constant first"},
	{Word: "exp10", Text: "`ex2` raises 2 to a power, so multiply by a constant first"},
	{Word: "log", Text: "`lg2` takes the logarithm to base 2, so multiply by a constant afterwards"},
	{Word: "logf", Text: "`lg2` takes the logarithm to base 2, so multiply by a constant afterwards"},
	{Word: "ln", Text: "`lg2` takes the logarithm to base 2, so multiply by a constant afterwards"},
	{Word: "log10", Text: "`lg2` takes the logarithm to base 2, so multiply by a constant afterwards"},
	{Word: "pow", Text: "compute it with `lg2`, `mul` and `ex2`"},
	{Word: "powf", Text: "compute it with `lg2`, `mul` and `ex2`"},
	{Word: "cbrt", Text: "compute it with `lg2`, `mul` and `ex2`"},
	{Word: "tan", Text: "divide `sin` by `cos`"},
	{Word: "tanf", Text: "divide `sin` by `cos`"},
	{Word: "asin", Text: "it is no instruction, but a function of CUDA's libdevice"},
	{Word: "acos", Text: "it is no instruction, but a function of CUDA's libdevice"},
	{Word: "atan", Text: "it is no instruction, but a function of CUDA's libdevice"},
	{Word: "atan2", Text: "it is no instruction, but a function of CUDA's libdevice"},
	{Word: "atanh", Text: "it is no instruction, but a function of CUDA's libdevice"},
	{Word: "sinh", Text: "it is no instruction, but a function of CUDA's libdevice"},
	{Word: "cosh", Text: "it is no instruction, but a function of CUDA's libdevice"},
	{Word: "erf", Text: "it is no instruction, but a function of CUDA's libdevice"},
	{Word: "fmod", Text: "it is no instruction, but a function of CUDA's libdevice"},
	{Word: "fms", Text: "negate an operand with `neg`, and use `fma` or `mad`"},
	{Word: "fnma", Text: "negate an operand with `neg`, and use `fma` or `mad`"},
	{Word: "fnms", Text: "negate an operand with `neg`, and use `fma` or `mad`"},
	{Word: "msub", Text: "negate an operand with `neg`, and use `fma` or `mad`"},
	{Word: "fmsub", Text: "negate an operand with `neg`, and use `fma` or `mad`"},
	{Word: "nmad", Text: "negate an operand with `neg`, and use `fma` or `mad`"},
	{Word: "clamp", Text: "use `min` and `max`"},
	{Word: "ctz", Text: "use `brev` and then `clz`"},
	{Word: "cttz", Text: "use `brev` and then `clz`"},
	{Word: "tzcnt", Text: "use `brev` and then `clz`"},
	{Word: "ffs", Text: "use `brev` and then `clz`"},
	{Word: "__ffs", Text: "use `brev` and then `clz`"},
	{Word: "syncthreads", Text: "`bar.sync 0;` waits for all threads of the block"},
	{Word: "__syncthreads", Text: "`bar.sync 0;` waits for all threads of the block"},
	{Word: "sync", Text: "`bar.sync 0;` waits for all threads of the block"},
	{Word: "syncwarp", Text: "`bar.warp.sync 0xffffffff;` waits for all threads of the warp"},
	{Word: "__syncwarp", Text: "`bar.warp.sync 0xffffffff;` waits for all threads of the warp"},
	{Word: "printf", Text: "`call` the driver's `vprintf`, with a format and a buffer of arguments"},
	{Word: "print", Text: "`call` the driver's `vprintf`, with a format and a buffer of arguments"},
	{Word: ".ult", Text: "the type says whether a comparison is unsigned, as in `setp.lt.u32`"},
	{Word: ".ule", Text: "the type says whether a comparison is unsigned, as in `setp.lt.u32`"},
	{Word: ".ugt", Text: "the type says whether a comparison is unsigned, as in `setp.lt.u32`"},
	{Word: ".uge", Text: "the type says whether a comparison is unsigned, as in `setp.lt.u32`"},
	{Word: ".sub", Text: "use `.add` with the negated value"},
	{Word: ".float2", Text: "a vector is a length and a type, as in `.v4.f32`"},
	{Word: ".float4", Text: "a vector is a length and a type, as in `.v4.f32`"},
	{Word: ".int2", Text: "a vector is a length and a type, as in `.v4.f32`"},
	{Word: ".int4", Text: "a vector is a length and a type, as in `.v4.f32`"},
	{Word: ".uint2", Text: "a vector is a length and a type, as in `.v4.f32`"},
	{Word: ".uint4", Text: "a vector is a length and a type, as in `.v4.f32`"},
	{Word: "%true", Text: "write the constant 1 or 0"},
	{Word: "%false", Text: "write the constant 1 or 0"},
	{Word: "%null", Text: "write the constant 1 or 0"},
	{Word: "%nullptr", Text: "write the constant 1 or 0"},
	{Word: "%inf", Text: "write its bits, as in `0f7F800000` for infinity or `0f7FFFFFFF` for NaN"},
	{Word: "%infinity", Text: "write its bits, as in `0f7F800000` for infinity or `0f7FFFFFFF` for NaN"},
	{Word: "%nan", Text: "write its bits, as in `0f7F800000` for infinity or `0f7FFFFFFF` for NaN"},
}

var directives = [...]spec.Directive{
	{Name: ".version", Summary: "state the module's version of PTX, as in \".version 9.2\""},
	{Name: ".target", Summary: "state the oldest architecture that the module runs on, and options, as in \".target sm_90, debug\""},
	{Name: ".address_size", Summary: "state the bits of an address, as in \".address_size 64\"", Gates: []spec.Gate{{Version: 23}}, Values: []spec.Range{{Min: 32, Max: 32, Step: 1}, {Min: 64, Max: 64, Step: 1}}},
	{Name: ".pragma", Summary: "pass strings to the assembler, as in `.pragma \"nounroll\";`", Gates: []spec.Gate{{Version: 20}}},
	{Name: ".alias", Summary: "give a function a second name, as in \".alias g, f;\"", Gates: []spec.Gate{{Version: 63}, {Targets: []string{"sm_30"}}}},
	{Name: ".metadata_section", Summary: "hold numbered lists of values, which describe the events of trace.mark or the kernels of OpenCL"},
	{Name: ".metadata_domain", Summary: "start a .metadata_section, and say what it describes; domain 1 is the events of trace.mark", Gates: []spec.Gate{{Version: 95}, {Targets: []string{"sm_107f"}}}, Values: []spec.Range{{Min: 1, Max: 1, Step: 1}}},
	{Name: ".metadata", Summary: "add a list to a .metadata_section, as in `.metadata 0 {\"name\", \"value\"}`"},
	{Name: ".metadata_label", Summary: "name a .metadata list, so that trace.mark can refer to it, as in `.metadata_label \"start\"`"},
	{Name: ".metadata_index", Summary: "refer to an earlier .metadata list by its number"},
	{Name: ".entry", Summary: "start a kernel, as in \".entry k(.param .u64 p) { … }\""},
	{Name: ".func", Summary: "start a function, as in \".func (.reg .b32 r) f(.reg .b32 a) { … }\""},
	{Name: ".hidden", Summary: "mark a kernel's parameter as one that the compiler added", Gates: []spec.Gate{{Version: 88}}, Places: spec.Place(8)},
	{Name: ".ptr", Summary: "say what a kernel's parameter points to, as in \".param .u64 .ptr .global .align 16 p\"", Gates: []spec.Gate{{Version: 22}}},
	{Name: ".maxntid", Summary: "limit the threads of a CTA to the product of up to three numbers, as in \".maxntid 256, 1, 1\"", Gates: []spec.Gate{{Version: 13}}, Places: spec.Place(1), Values: []spec.Range{{Min: 1, Max: 4294967295, Step: 1}}, Excludes: []string{".reqntid"}},
	{Name: ".reqntid", Summary: "fix the shape of a CTA, as in \".reqntid 16, 16\"", Gates: []spec.Gate{{Version: 21}}, Places: spec.Place(1), Values: []spec.Range{{Min: 1, Max: 4294967295, Step: 1}}},
	{Name: ".reqnctapercluster", Summary: "fix the shape of a cluster, as in \".reqnctapercluster 2, 1, 1\"", Gates: []spec.Gate{{Version: 78}, {Targets: []string{"sm_90"}}}, Places: spec.Place(1), Excludes: []string{".maxclusterrank"}},
	{Name: ".maxnreg", Summary: "limit the registers of each thread, as in \".maxnreg 64\"", Gates: []spec.Gate{{Version: 13}}, Places: spec.Place(1), Values: []spec.Range{{Min: 1, Max: 4294967295, Step: 1}}},
	{Name: ".minnctapersm", Summary: "ask that so many CTAs fit on one multiprocessor", Gates: []spec.Gate{{Version: 20}}, Places: spec.Place(1), Values: []spec.Range{{Min: 1, Max: 4294967295, Step: 1}}},
	{Name: ".maxnctapersm", Summary: "the first name of .minnctapersm", Gates: []spec.Gate{{Version: 13}, {Version: 21, Removed: true, Successor: ".minnctapersm"}}, Places: spec.Place(1), Values: []spec.Range{{Min: 1, Max: 4294967295, Step: 1}}},
	{Name: ".maxclusterrank", Summary: "limit the CTAs of a cluster", Gates: []spec.Gate{{Version: 78}, {Targets: []string{"sm_90"}}}, Places: spec.Place(1)},
	{Name: ".minperctamemory", Summary: "ask for so many bytes of scratch memory for each CTA", Gates: []spec.Gate{{Version: 94}, {Targets: []string{"sm_80"}}}, Places: spec.Place(1)},
	{Name: ".explicitcluster", Summary: "demand that a launch gives the size of a cluster", Gates: []spec.Gate{{Version: 78}, {Targets: []string{"sm_90"}}}, Places: spec.Place(1)},
	{Name: ".blocksareclusters", Summary: "have a launch count clusters, not CTAs", Gates: []spec.Gate{{Version: 90}, {Targets: []string{"sm_90"}}}, Places: spec.Place(1), Needs: []string{".reqntid", ".reqnctapercluster"}},
	{Name: ".noreturn", Summary: "promise that the function never returns", Gates: []spec.Gate{{Version: 64}, {Targets: []string{"sm_30"}}}, Places: spec.Place(6), Rank: 1},
	{Name: ".abi_preserve", Summary: "say how many data registers the function keeps for its caller", Gates: []spec.Gate{{Version: 90}, {Targets: []string{"sm_80"}}}, Places: spec.Place(6), Values: []spec.Range{{Max: 239, Step: 1}}, Rank: 2},
	{Name: ".abi_preserve_control", Summary: "say how many control registers the function keeps for its caller", Gates: []spec.Gate{{Version: 90}, {Targets: []string{"sm_80"}}}, Places: spec.Place(6), Values: []spec.Range{{Max: 11, Step: 1}}, Rank: 2},
	{Name: ".local_maxnreg", Summary: "limit the registers of this function, but not of those that it calls", Gates: []spec.Gate{{Version: 88}}, Places: spec.Place(3), Values: []spec.Range{{Min: 1, Max: 4294967295, Step: 1}}, Rank: 3},
	{Name: ".language", Summary: "name what the function was compiled from, as in `.language \"cuda c++\"`", Gates: []spec.Gate{{Version: 92}}, Places: spec.Place(3), Values: []spec.Range{{Max: 10, Step: 1}}, Words: []string{"unknown", "ptx", "nvvm", "cuda c++", "cuda c++ tile", "tile ir", "python-cutile", "fortran", "optix", "nvsal"}, Rank: 4},
	{Name: ".branchtargets", Summary: "list the labels that a brx.idx picks from, as in \"table: .branchtargets L0, L1;\"", Gates: []spec.Gate{{Version: 60}, {Targets: []string{"sm_30"}}}},
	{Name: ".calltargets", Summary: "list the functions that a call through a pointer may reach, as in \"table: .calltargets f, g;\"", Gates: []spec.Gate{{Version: 21}, {Targets: []string{"sm_20"}}}},
	{Name: ".callprototype", Summary: "give the signature for a call through a pointer, as in \"sig: .callprototype _ (.reg .b32 _);\"", Gates: []spec.Gate{{Version: 21}, {Targets: []string{"sm_20"}}}},
	{Name: ".align", Summary: "align a variable to a power of two, as in \".shared .align 16 .b8 tile[256];\""},
	{Name: ".attribute", Summary: "hold attributes of a variable or a function, as in \".attribute(.managed)\""},
	{Name: ".managed", Summary: "let the host reach the variable at the same address", Gates: []spec.Gate{{Version: 40}, {Targets: []string{"sm_30"}}}, Places: spec.Place(16)},
	{Name: ".unified", Summary: "give a variable or a function one address on all devices, as in \".unified(19, 95)\"", Gates: []spec.Gate{{Version: 80}, {Targets: []string{"sm_90"}}}, Places: spec.Place(22)},
	{Name: ".unified_func_stub", Summary: "mark the stub of a .unified function", Places: spec.Place(6)},
	{Name: ".extern", Summary: "declare a name that another module defines"},
	{Name: ".visible", Summary: "let other modules use a name"},
	{Name: ".weak", Summary: "let other modules use a name, or define it in this one's place", Gates: []spec.Gate{{Version: 31}}},
	{Name: ".common", Summary: "share a variable with the modules that declare it too, at the largest of their sizes", Gates: []spec.Gate{{Version: 50}}},
	{Name: ".v2", Summary: "make a variable a vector, as in \".reg .v4 .f32 v;\""},
	{Name: ".v4", Summary: "make a variable a vector, as in \".reg .v4 .f32 v;\""},
	{Name: ".reg", Summary: "declare registers, as in \".reg .b32 %r<4>;\""},
	{Name: ".param", Summary: "declare a parameter, or an argument of a call"},
	{Name: ".global", Summary: "declare memory that all threads share"},
	{Name: ".shared", Summary: "declare memory that the threads of a CTA share"},
	{Name: ".local", Summary: "declare memory that each thread has to itself"},
	{Name: ".const", Summary: "declare memory that the host sets and threads only read"},
	{Name: ".tex", Summary: "declare a texture", Gates: []spec.Gate{{Version: 15, Removed: true, Successor: ".texref"}}},
	{Name: ".file", Summary: "give a source file a number, as in `.file 1 \"k.cu\"`"},
	{Name: ".loc", Summary: "give the file, line and column that the next instructions come from, as in \".loc 1 10 3\""},
	{Name: ".loc_intermediate", Summary: "give their place in an intermediate language", Gates: []spec.Gate{{Version: 94}}},
	{Name: ".section", Summary: "hold debugging data, as in \".section .debug_info { .b8 1 }\"", Gates: []spec.Gate{{Version: 20}}},
	{Name: "@@DWARF", Summary: "give one line of debugging data", Gates: []spec.Gate{{Version: 20, Removed: true, Successor: ".section"}}},
	{Name: ".nv_intermediate_source_section", Summary: "hold source text in an intermediate language", Gates: []spec.Gate{{Version: 94}}},
	{Name: ".code_block", Summary: "hold one file of a .nv_intermediate_source_section"},
}

var pragmas = [...]spec.Directive{
	{Name: "nounroll", Summary: "keep the loop that this block heads, or all loops of the kernel or the module, from being unrolled", Places: spec.Place(225), Takes: "nothing"},
	{Name: "used_bytes_mask", Summary: "say which bytes of a load are used", Gates: []spec.Gate{{Version: 83}, {Targets: []string{"sm_50"}}}, Places: spec.Place(192), Takes: "a number", Subject: "the next instruction"},
	{Name: "frequency", Summary: "say how often a thread runs this block", Gates: []spec.Gate{{Version: 90}}, Places: spec.Place(192), Values: []spec.Range{{Min: 1, Max: 9223372036854775807, Step: 1}}, Takes: "a number"},
	{Name: "enable_smem_spilling", Summary: "let registers spill to shared memory", Gates: []spec.Gate{{Version: 87}, {Targets: []string{"sm_75"}}}, Places: spec.Place(64), StaticShared: true},
	{Name: "mma_throughput", Summary: "tune the function for the rate of its matrix instructions", Gates: []spec.Gate{{Version: 93}}, Places: spec.Place(192), Tolerated: true},
	{Name: "local_maxnreg", Summary: "limit the registers of this function alone", Gates: []spec.Gate{{Version: 63}, {Targets: []string{"sm_30"}}}, Places: spec.Place(192), Ignored: spec.Place(1), Takes: "a number", Once: true},
	{Name: "coroutine", Summary: "mark a coroutine", Ignored: spec.Place(225)},
	{Name: "global knob", Summary: "tune NVIDIA's own builds of the assembler", Gates: []spec.Gate{{Version: 65}, {Version: 71}}, Ignored: spec.Place(193)},
	{Name: "func knob", Summary: "tune NVIDIA's own builds of the assembler", Gates: []spec.Gate{{Version: 65}, {Version: 71}}, Ignored: spec.Place(193)},
	{Name: "next knob", Summary: "tune NVIDIA's own builds of the assembler", Gates: []spec.Gate{{Version: 65}}, Ignored: spec.Place(193), Subject: "the next instruction"},
	{Name: "set knob", Summary: "tune NVIDIA's own builds of the assembler", Gates: []spec.Gate{{Version: 65}, {Version: 71}}, Ignored: spec.Place(193)},
	{Name: "reset knob", Summary: "tune NVIDIA's own builds of the assembler", Gates: []spec.Gate{{Version: 65}, {Version: 71}}, Ignored: spec.Place(193)},
	{Name: "nvopt", Summary: "tune NVIDIA's own builds of the assembler", Gates: []spec.Gate{{Version: 65}}, Ignored: spec.Place(193), Takes: "a number"},
	{Name: "abi_param_reg", Summary: "choose the registers that pass parameters", Places: spec.Place(161), Takes: "a list", Once: true},
	{Name: "retaddr_reg", Summary: "choose the register of the return address", Gates: []spec.Gate{{Version: 63}, {Targets: []string{"sm_70"}}}, Places: spec.Place(161), Takes: "a number", Once: true},
	{Name: "retaddr_reg<R>", Summary: "choose the register of the return address", Gates: []spec.Gate{{Version: 64}, {Targets: []string{"sm_70"}}}, Places: spec.Place(161), Takes: "a number", Once: true},
	{Name: "retaddr_reg<U>", Summary: "choose the register of the return address", Gates: []spec.Gate{{Version: 64}, {Targets: []string{"sm_75"}}}, Places: spec.Place(161), Takes: "a number", Once: true},
	{Name: "retaddr_reg<R:rel32>", Summary: "choose the register of the return address", Gates: []spec.Gate{{Version: 70}, {Targets: []string{"sm_70"}}}, Places: spec.Place(161), Takes: "a number", Once: true},
	{Name: "scratch_regs<R>", Summary: "choose the registers that a callee may change", Gates: []spec.Gate{{Version: 63}, {Targets: []string{"sm_30"}}}, Places: spec.Place(161), Takes: "ranges"},
	{Name: "scratch_regs<B>", Summary: "choose the registers that a callee may change", Gates: []spec.Gate{{Version: 63}, {Targets: []string{"sm_70"}}}, Places: spec.Place(161), Takes: "ranges"},
	{Name: "call_abi_param_reg", Summary: "choose the registers that pass parameters", Places: spec.Place(192), Ignored: spec.Place(1), Takes: "a list", Subject: "the next call"},
	{Name: "call_scratch_regs<R>", Summary: "choose the registers that a callee may change", Gates: []spec.Gate{{Version: 63}, {Targets: []string{"sm_30"}}}, Places: spec.Place(192), Ignored: spec.Place(1), Takes: "ranges", Subject: "the next call"},
	{Name: "call_scratch_regs<B>", Summary: "choose the registers that a callee may change", Gates: []spec.Gate{{Version: 63}, {Targets: []string{"sm_70"}}}, Places: spec.Place(192), Ignored: spec.Place(1), Takes: "ranges", Subject: "the next call"},
	{Name: "call_retaddr_reg", Summary: "choose the register of the return address", Gates: []spec.Gate{{Version: 63}, {Targets: []string{"sm_70"}}}, Places: spec.Place(192), Ignored: spec.Place(1), Takes: "a number", Subject: "the next call"},
	{Name: "call_retaddr_reg<R>", Summary: "choose the register of the return address", Gates: []spec.Gate{{Version: 64}, {Targets: []string{"sm_70"}}}, Places: spec.Place(192), Ignored: spec.Place(1), Takes: "a number", Subject: "the next call"},
	{Name: "call_retaddr_reg<U>", Summary: "choose the register of the return address", Gates: []spec.Gate{{Version: 64}, {Targets: []string{"sm_75"}}}, Places: spec.Place(192), Ignored: spec.Place(1), Takes: "a number", Subject: "the next call"},
	{Name: "call_retaddr_reg<R:rel32>", Summary: "choose the register of the return address", Gates: []spec.Gate{{Version: 70}, {Targets: []string{"sm_70"}}}, Places: spec.Place(192), Ignored: spec.Place(1), Takes: "a number", Subject: "the next call"},
}

var repeatable = [...]Modifier{
	".sat",
	".relu",
	".satfinite",
	".cc",
	".approx",
	".NaN",
	".sync",
	".uni",
	".shiftamt",
}

var declaredTypes = [...]Type{
	".pred",
	".b8",
	".b16",
	".b32",
	".b64",
	".b128",
	".u8",
	".u16",
	".u32",
	".u64",
	".s8",
	".s16",
	".s32",
	".s64",
	".f16x2",
	".f16",
	".f32",
	".f64",
	".texref",
	".samplerref",
	".surfref",
}

var types = [...]spec.Type{
	{Name: ".b1", Bits: 1},
	{Name: ".b128", Bits: 128, Declared: spec.Gate{Version: 83, Targets: []string{"sm_70"}}},
	{Name: ".b16", Bits: 16},
	{Name: ".b2", Bits: 2},
	{Name: ".b32", Bits: 32},
	{Name: ".b4", Bits: 4},
	{Name: ".b4x16_p64", Bits: 128, Lanes: 16},
	{Name: ".b64", Bits: 64},
	{Name: ".b6x16_p32", Bits: 128, Lanes: 16},
	{Name: ".b8", Bits: 8},
	{Name: ".b8x16", Bits: 128, Lanes: 16},
	{Name: ".bf16", Bits: 16, Kind: spec.TypeKind("float")},
	{Name: ".bf16x2", Bits: 32, Lanes: 2, Kind: spec.TypeKind("float")},
	{Name: ".e2m1", Bits: 4, Kind: spec.TypeKind("float")},
	{Name: ".e2m1p4x4", Bits: 32, Lanes: 4, Kind: spec.TypeKind("float")},
	{Name: ".e2m1x2", Bits: 8, Lanes: 2, Kind: spec.TypeKind("float")},
	{Name: ".e2m1x4", Bits: 16, Lanes: 4, Kind: spec.TypeKind("float")},
	{Name: ".e2m3", Bits: 8, Kind: spec.TypeKind("float")},
	{Name: ".e2m3x2", Bits: 16, Lanes: 2, Kind: spec.TypeKind("float")},
	{Name: ".e2m3x4", Bits: 32, Lanes: 4, Kind: spec.TypeKind("float")},
	{Name: ".e3m2", Bits: 8, Kind: spec.TypeKind("float")},
	{Name: ".e3m2x2", Bits: 16, Lanes: 2, Kind: spec.TypeKind("float")},
	{Name: ".e3m2x4", Bits: 32, Lanes: 4, Kind: spec.TypeKind("float")},
	{Name: ".e4m3", Bits: 8, Kind: spec.TypeKind("float")},
	{Name: ".e4m3x2", Bits: 16, Lanes: 2, Kind: spec.TypeKind("float")},
	{Name: ".e4m3x4", Bits: 32, Lanes: 4, Kind: spec.TypeKind("float")},
	{Name: ".e5m2", Bits: 8, Kind: spec.TypeKind("float")},
	{Name: ".e5m2x2", Bits: 16, Lanes: 2, Kind: spec.TypeKind("float")},
	{Name: ".e5m2x4", Bits: 32, Lanes: 4, Kind: spec.TypeKind("float")},
	{Name: ".f16", Bits: 16, Kind: spec.TypeKind("float")},
	{Name: ".f16x2", Bits: 32, Lanes: 2, Kind: spec.TypeKind("float"), Declared: spec.Gate{Version: 42, Targets: []string{"sm_53"}}},
	{Name: ".f32", Bits: 32, Kind: spec.TypeKind("float")},
	{Name: ".f32x2", Bits: 64, Lanes: 2, Kind: spec.TypeKind("float")},
	{Name: ".f64", Bits: 64, Kind: spec.TypeKind("float")},
	{Name: ".pred", Bits: 1},
	{Name: ".s16", Bits: 16, Kind: spec.TypeKind("signed")},
	{Name: ".s16x2", Bits: 32, Lanes: 2, Kind: spec.TypeKind("signed")},
	{Name: ".s2", Bits: 2, Kind: spec.TypeKind("signed")},
	{Name: ".s2f6x2", Bits: 16, Lanes: 2},
	{Name: ".s32", Bits: 32, Kind: spec.TypeKind("signed")},
	{Name: ".s4", Bits: 4, Kind: spec.TypeKind("signed")},
	{Name: ".s64", Bits: 64, Kind: spec.TypeKind("signed")},
	{Name: ".s8", Bits: 8, Kind: spec.TypeKind("signed")},
	{Name: ".s8x4", Bits: 32, Lanes: 4, Kind: spec.TypeKind("signed")},
	{Name: ".samplerref", Declared: spec.Gate{Version: 15}},
	{Name: ".surfref", Declared: spec.Gate{Version: 15}},
	{Name: ".texref", Declared: spec.Gate{Version: 15}},
	{Name: ".tf32", Bits: 32, Kind: spec.TypeKind("float")},
	{Name: ".u16", Bits: 16, Kind: spec.TypeKind("unsigned")},
	{Name: ".u16x2", Bits: 32, Lanes: 2, Kind: spec.TypeKind("unsigned")},
	{Name: ".u2", Bits: 2, Kind: spec.TypeKind("unsigned")},
	{Name: ".u32", Bits: 32, Kind: spec.TypeKind("unsigned")},
	{Name: ".u4", Bits: 4, Kind: spec.TypeKind("unsigned")},
	{Name: ".u64", Bits: 64, Kind: spec.TypeKind("unsigned")},
	{Name: ".u8", Bits: 8, Kind: spec.TypeKind("unsigned")},
	{Name: ".u8x4", Bits: 32, Lanes: 4, Kind: spec.TypeKind("unsigned")},
	{Name: ".ue4m3", Bits: 8, Kind: spec.TypeKind("float")},
	{Name: ".ue5m3x2", Bits: 16, Lanes: 2, Kind: spec.TypeKind("float")},
	{Name: ".ue8m0", Bits: 8, Kind: spec.TypeKind("float")},
	{Name: ".ue8m0x2", Bits: 16, Lanes: 2, Kind: spec.TypeKind("float")},
	{Name: ".ue8m0x4", Bits: 32, Lanes: 4, Kind: spec.TypeKind("float")},
}

var spaceNames = [...]string{
	".const",
	".const[0]",
	".const[10]",
	".const[1]",
	".const[2]",
	".const[3]",
	".const[4]",
	".const[5]",
	".const[6]",
	".const[7]",
	".const[8]",
	".const[9]",
	".global",
	".local",
	".param",
	".param::entry",
	".param::func",
	".reg",
	".shared",
	".shared::cluster",
	".shared::cta",
	".tex",
}

var modifierNames = [...]string{
	".128x128b",
	".128x256b",
	".16x128b",
	".16x256b",
	".16x32bx2",
	".16x64b",
	".1d",
	".2d",
	".2dms",
	".2pi",
	".32x128b",
	".32x32b",
	".3d",
	".4d",
	".4x256b",
	".5d",
	".64x128b",
	".L1",
	".L1::32B",
	".L1::evict_first",
	".L1::evict_last",
	".L1::evict_normal",
	".L1::evict_unchanged",
	".L1::no_allocate",
	".L2",
	".L2::128B",
	".L2::256B",
	".L2::64B",
	".L2::cache_hint",
	".L2::evict_first",
	".L2::evict_last",
	".L2::evict_normal",
	".L2::evict_unchanged",
	".NaN",
	".a",
	".a1d",
	".a2d",
	".a2dms",
	".abs",
	".acc::f16",
	".acc::f32",
	".acq_rel",
	".acquire",
	".acube",
	".add",
	".addr_mode_0",
	".addr_mode_1",
	".addr_mode_2",
	".alias",
	".aligned",
	".all",
	".alloc_large",
	".alloc_same",
	".alloc_small",
	".and",
	".any",
	".approx",
	".array_size",
	".arrive",
	".ashift",
	".async",
	".async::generic",
	".b",
	".b1024",
	".b4e",
	".ballot",
	".base",
	".bfly",
	".block16",
	".block32",
	".block_scale",
	".box_dim",
	".bulk_group",
	".c",
	".ca",
	".cas",
	".cc",
	".cg",
	".channel_data_type",
	".channel_order",
	".clamp",
	".cluster",
	".col",
	".collector::a::discard",
	".collector::a::fill",
	".collector::a::lastuse",
	".collector::a::use",
	".collector::b0::discard",
	".collector::b0::fill",
	".collector::b0::lastuse",
	".collector::b0::use",
	".collector::b1::discard",
	".collector::b1::fill",
	".collector::b1::lastuse",
	".collector::b1::use",
	".collector::b2::discard",
	".collector::b2::fill",
	".collector::b2::lastuse",
	".collector::b2::use",
	".collector::b3::discard",
	".collector::b3::fill",
	".collector::b3::lastuse",
	".collector::b3::use",
	".collector::b::discard",
	".collector::b::fill",
	".collector::b::lastuse",
	".collector::b::use",
	".cond",
	".counted::bytes",
	".cp_mask",
	".cs",
	".cta",
	".cta_group::1",
	".cta_group::2",
	".cube",
	".cv",
	".cvt",
	".d",
	".dec",
	".decompress::lut::b",
	".depth",
	".down",
	".ecl",
	".ecr",
	".element_stride",
	".elemtype",
	".eq",
	".equ",
	".exch",
	".exclusive",
	".expect_tx",
	".f4e",
	".fabric",
	".fabric::fabric",
	".fabric::generic",
	".fill_mode",
	".filter_mode",
	".finite",
	".force_unnormalized_coords",
	".fractional",
	".ftz",
	".full",
	".g",
	".ge",
	".generic::fabric",
	".get_first_ctaid",
	".get_first_ctaid::x",
	".get_first_ctaid::y",
	".get_first_ctaid::z",
	".geu",
	".gl",
	".global_address",
	".global_dim",
	".global_stride",
	".gpu",
	".grad",
	".gt",
	".gtu",
	".height",
	".hi",
	".hs",
	".idx",
	".ignore_oob",
	".im2col",
	".im2col::w",
	".im2col::w::128",
	".im2col_no_offs",
	".im2col_no_offs::w",
	".inc",
	".infinite",
	".interleave_layout",
	".is_canceled",
	".kind::f16",
	".kind::f8f6f4",
	".kind::i8",
	".kind::mxf4",
	".kind::mxf4nvf4",
	".kind::mxf8f6f4",
	".kind::tf32",
	".kind::ti16",
	".l",
	".launch_dependents",
	".layout::v0",
	".layout::v1",
	".le",
	".leu",
	".level",
	".lo",
	".ls",
	".lt",
	".ltu",
	".lu",
	".m16n16",
	".m16n16k16",
	".m16n16k8",
	".m16n8",
	".m16n8k128",
	".m16n8k16",
	".m16n8k256",
	".m16n8k32",
	".m16n8k4",
	".m16n8k64",
	".m16n8k8",
	".m32n8k16",
	".m64n104k16",
	".m64n104k32",
	".m64n104k64",
	".m64n104k8",
	".m64n112k16",
	".m64n112k256",
	".m64n112k32",
	".m64n112k64",
	".m64n112k8",
	".m64n120k16",
	".m64n120k32",
	".m64n120k64",
	".m64n120k8",
	".m64n128k16",
	".m64n128k256",
	".m64n128k32",
	".m64n128k64",
	".m64n128k8",
	".m64n136k16",
	".m64n136k32",
	".m64n136k64",
	".m64n136k8",
	".m64n144k16",
	".m64n144k256",
	".m64n144k32",
	".m64n144k64",
	".m64n144k8",
	".m64n152k16",
	".m64n152k32",
	".m64n152k64",
	".m64n152k8",
	".m64n160k16",
	".m64n160k256",
	".m64n160k32",
	".m64n160k64",
	".m64n160k8",
	".m64n168k16",
	".m64n168k32",
	".m64n168k64",
	".m64n168k8",
	".m64n16k16",
	".m64n16k256",
	".m64n16k32",
	".m64n16k64",
	".m64n16k8",
	".m64n176k16",
	".m64n176k256",
	".m64n176k32",
	".m64n176k64",
	".m64n176k8",
	".m64n184k16",
	".m64n184k32",
	".m64n184k64",
	".m64n184k8",
	".m64n192k16",
	".m64n192k256",
	".m64n192k32",
	".m64n192k64",
	".m64n192k8",
	".m64n200k16",
	".m64n200k32",
	".m64n200k64",
	".m64n200k8",
	".m64n208k16",
	".m64n208k256",
	".m64n208k32",
	".m64n208k64",
	".m64n208k8",
	".m64n216k16",
	".m64n216k32",
	".m64n216k64",
	".m64n216k8",
	".m64n224k16",
	".m64n224k256",
	".m64n224k32",
	".m64n224k64",
	".m64n224k8",
	".m64n232k16",
	".m64n232k32",
	".m64n232k64",
	".m64n232k8",
	".m64n240k16",
	".m64n240k256",
	".m64n240k32",
	".m64n240k64",
	".m64n240k8",
	".m64n248k16",
	".m64n248k32",
	".m64n248k64",
	".m64n248k8",
	".m64n24k16",
	".m64n24k256",
	".m64n24k32",
	".m64n24k64",
	".m64n24k8",
	".m64n256k16",
	".m64n256k256",
	".m64n256k32",
	".m64n256k64",
	".m64n256k8",
	".m64n32k16",
	".m64n32k256",
	".m64n32k32",
	".m64n32k64",
	".m64n32k8",
	".m64n40k16",
	".m64n40k32",
	".m64n40k64",
	".m64n40k8",
	".m64n48k16",
	".m64n48k256",
	".m64n48k32",
	".m64n48k64",
	".m64n48k8",
	".m64n56k16",
	".m64n56k32",
	".m64n56k64",
	".m64n56k8",
	".m64n64k16",
	".m64n64k256",
	".m64n64k32",
	".m64n64k64",
	".m64n64k8",
	".m64n72k16",
	".m64n72k32",
	".m64n72k64",
	".m64n72k8",
	".m64n80k16",
	".m64n80k256",
	".m64n80k32",
	".m64n80k64",
	".m64n80k8",
	".m64n88k16",
	".m64n88k32",
	".m64n88k64",
	".m64n88k8",
	".m64n8k16",
	".m64n8k256",
	".m64n8k32",
	".m64n8k64",
	".m64n8k8",
	".m64n96k16",
	".m64n96k256",
	".m64n96k32",
	".m64n96k64",
	".m64n96k8",
	".m8n16",
	".m8n32k16",
	".m8n8",
	".m8n8k128",
	".m8n8k16",
	".m8n8k32",
	".m8n8k4",
	".mask",
	".max",
	".mbarrier::arrive::one",
	".mbarrier::complete_tx::16B",
	".mbarrier::complete_tx::bytes",
	".mbarrier::report::disabled",
	".mbarrier::report::fabric",
	".mbarrier::report::validity::per_16bytes::8",
	".mbarrier::report::validity::per_16bytes::80",
	".mbarrier::report::validity::per_16bytes::8000",
	".mbarrier::report::validity::per_16bytes::80000000",
	".mbarrier::report::validity::per_element::ff",
	".mbarrier_init",
	".memory_layout",
	".min",
	".mmio",
	".multicast::cluster",
	".multicast::cluster::16b",
	".multicast::cluster::32b",
	".multicast::cluster::all",
	".multimem",
	".nan",
	".nc",
	".ne",
	".neu",
	".noComplete",
	".no_membermask_overlap",
	".noftz",
	".noinc",
	".normal",
	".normalized_coords",
	".notanumber",
	".num",
	".num_mipmap_levels",
	".num_samples",
	".number",
	".oob",
	".op_restrict::fetching",
	".or",
	".override::global_address",
	".override::global_dim",
	".override::global_dim_stride",
	".p",
	".pack::16b",
	".parity",
	".phase_type::conditional",
	".phase_type::primary",
	".po",
	".popc",
	".proxy",
	".proxy::readonly",
	".pzo",
	".r",
	".range",
	".rank",
	".rc16",
	".rc8",
	".read",
	".red",
	".relaxed",
	".release",
	".relu",
	".rm",
	".rmi",
	".rn",
	".rna",
	".rni",
	".row",
	".rp",
	".rpi",
	".rs",
	".rz",
	".rzi",
	".sat",
	".satfinite",
	".sc",
	".scale_vec::1X",
	".scale_vec::2X",
	".scale_vec::4X",
	".scaled::n1::ue8m0",
	".scaled::n2::ue8m0",
	".shiftamt",
	".shr15",
	".shr7",
	".sp",
	".sp::1:16",
	".sp::1:2",
	".sp::1:4",
	".sp::1:8",
	".sp::2:16",
	".sp::2:4",
	".sp::2:8",
	".sp::4:16",
	".sp::4:8",
	".sp::ordered_metadata",
	".spcompress",
	".subnormal",
	".swizzle_atomicity",
	".swizzle_mode",
	".sync",
	".sync_restrict::proxy::async",
	".sync_restrict::read",
	".sync_restrict::reads",
	".sync_restrict::shared::cluster",
	".sync_restrict::shared::cluster::read",
	".sync_restrict::shared::cta",
	".sync_restrict::shared::read::mma::a",
	".sys",
	".tensormap",
	".tensormap::generic",
	".tile",
	".tile::gather4",
	".tile::scatter4",
	".to",
	".trans",
	".trap",
	".uni",
	".unpack::16b",
	".up",
	".v2",
	".v4",
	".v8",
	".valid_addr",
	".volatile",
	".wait",
	".warpx2::01_23",
	".warpx2::02_13",
	".warpx4",
	".wb",
	".weak",
	".wide",
	".width",
	".wrap",
	".wt",
	".x1",
	".x128",
	".x16",
	".x2",
	".x32",
	".x4",
	".x64",
	".x8",
	".xor",
	".xorsign",
	".zero",
}

var ops = [...]spec.Op{
	{Name: "abs", Summary: "take the absolute value", Forms: []uint16{uint16(FormAbs), uint16(FormAbsF32), uint16(FormAbsF64), uint16(FormAbsF16), uint16(FormAbsBf16)}},
	{Name: "activemask", Summary: "find which threads of the warp are active", Forms: []uint16{uint16(FormActivemask)}},
	{Name: "add", Summary: "add two values", Forms: []uint16{uint16(FormAdd), uint16(FormAddSat), uint16(FormAddPacked), uint16(FormAddCarryOut), uint16(FormAddF32), uint16(FormAddF32x2), uint16(FormAddF64), uint16(FormAddF16), uint16(FormAddBf16), uint16(FormAddMixed), uint16(FormAddWidening), uint16(FormAddNarrowing), uint16(FormAddQuad)}},
	{Name: "addc", Summary: "add two values and the carry flag", Forms: []uint16{uint16(FormAddc)}},
	{Name: "alloca", Summary: "reserve local memory in the current stack frame", Forms: []uint16{uint16(FormAlloca)}},
	{Name: "and", Summary: "take the bitwise AND", Forms: []uint16{uint16(FormAnd), uint16(FormAndPred)}},
	{Name: "applypriority", Summary: "reset the eviction priority of a cache line", Forms: []uint16{uint16(FormApplypriority)}},
	{Name: "applypriority.async.bulk", Summary: "start to reset the eviction priority of a range of bytes", Forms: []uint16{uint16(FormApplypriorityBulk)}},
	{Name: "applypriority.async.bulk.tensor", Summary: "start to reset the eviction priority of a tile of a tensor", Forms: []uint16{uint16(FormApplypriorityTensor)}},
	{Name: "atom", Summary: "update a value in memory atomically, and return the old one", Forms: []uint16{uint16(FormAtom), uint16(FormAtomCas), uint16(FormAtomExch), uint16(FormAtomNoFtz), uint16(FormAtomVectorF32), uint16(FormAtomVectorHalf)}},
	{Name: "bar", Summary: "meet at a barrier of the CTA, with the threads of each warp in step", Forms: []uint16{uint16(FormBarSync), uint16(FormBarArrive), uint16(FormBarCount), uint16(FormBarVote)}},
	{Name: "bar.warp", Summary: "wait for the chosen threads of the warp", Forms: []uint16{uint16(FormBarWarp)}},
	{Name: "barrier", Summary: "meet at a barrier of the CTA", Forms: []uint16{uint16(FormBarrierSync), uint16(FormBarrierArrive), uint16(FormBarrierCount), uint16(FormBarrierVote)}},
	{Name: "barrier.cluster", Summary: "arrive at the cluster's barrier, or wait for it", Forms: []uint16{uint16(FormBarrierClusterArrive), uint16(FormBarrierClusterWait)}},
	{Name: "bfe", Summary: "extract a bit field", Forms: []uint16{uint16(FormBfe)}},
	{Name: "bfi", Summary: "insert the low bits of A into B", Forms: []uint16{uint16(FormBfi)}},
	{Name: "bfind", Summary: "find the highest bit that is not a sign bit", Forms: []uint16{uint16(FormBfind)}},
	{Name: "bmsk", Summary: "make a mask of adjacent bits", Forms: []uint16{uint16(FormBmsk)}},
	{Name: "bra", Summary: "jump to a label", Forms: []uint16{uint16(FormBra)}},
	{Name: "brev", Summary: "reverse the order of the bits", Forms: []uint16{uint16(FormBrev)}},
	{Name: "brkpt", Summary: "stop in the debugger", Forms: []uint16{uint16(FormBrkpt)}},
	{Name: "brx.idx", Summary: "jump to the label that an index picks from a .branchtargets list", Forms: []uint16{uint16(FormBrxIdx)}},
	{Name: "call", Summary: "call a function, by name or through a pointer", Forms: []uint16{uint16(FormCall), uint16(FormCallIndirect)}},
	{Name: "clmad", Summary: "multiply and add without carries, as for polynomials over GF(2)", Forms: []uint16{uint16(FormClmad)}},
	{Name: "clusterlaunchcontrol.query_cancel", Summary: "read the answer to a try_cancel", Forms: []uint16{uint16(FormQueryCanceled), uint16(FormQueryFirstCta), uint16(FormQueryFirstCtaAxis)}},
	{Name: "clusterlaunchcontrol.try_cancel.async", Summary: "ask to take over a cluster that has not started", Forms: []uint16{uint16(FormTryCancel)}},
	{Name: "clz", Summary: "count the leading zeros", Forms: []uint16{uint16(FormClz)}},
	{Name: "cnot", Summary: "give 1 for zero and 0 for anything else, like ! in C", Forms: []uint16{uint16(FormCnot)}},
	{Name: "copysign", Summary: "give B the sign of A", Forms: []uint16{uint16(FormCopysign)}},
	{Name: "cos", Summary: "approximate the cosine", Forms: []uint16{uint16(FormCos), uint16(FormCosLegacy)}},
	{Name: "cp.async", Summary: "start a small copy from global to shared memory", Forms: []uint16{uint16(FormCpAsync)}},
	{Name: "cp.async.bulk", Summary: "start a copy of a range of bytes", Forms: []uint16{uint16(FormCpAsyncBulkToCluster), uint16(FormCpAsyncBulkToCta), uint16(FormCpAsyncBulkToGlobal), uint16(FormCpAsyncBulkToPeer)}},
	{Name: "cp.async.bulk.commit_group", Summary: "close the group of the bulk operations started so far", Forms: []uint16{uint16(FormCpAsyncBulkCommitGroup)}},
	{Name: "cp.async.bulk.prefetch", Summary: "start to bring a range of bytes into the L2 cache", Forms: []uint16{uint16(FormCpAsyncBulkPrefetch)}},
	{Name: "cp.async.bulk.prefetch.tensor", Summary: "start to bring a tile of a tensor into the L2 cache", Forms: []uint16{uint16(FormCpAsyncBulkPrefetchTensor)}},
	{Name: "cp.async.bulk.tensor", Summary: "start a copy of a tile of a tensor", Forms: []uint16{uint16(FormCpAsyncTensorToCluster), uint16(FormCpAsyncTensorToCta), uint16(FormCpAsyncTensorToGlobal)}},
	{Name: "cp.async.bulk.wait_group", Summary: "wait until at most N groups of bulk operations are pending", Forms: []uint16{uint16(FormCpAsyncBulkWaitGroup)}},
	{Name: "cp.async.commit_group", Summary: "close the group of the copies started so far", Forms: []uint16{uint16(FormCpAsyncCommitGroup)}},
	{Name: "cp.async.mbarrier.arrive", Summary: "arrive at an mbarrier once the copies started so far are done", Forms: []uint16{uint16(FormCpAsyncMbarrierArrive)}},
	{Name: "cp.async.wait_all", Summary: "wait for all copies started so far", Forms: []uint16{uint16(FormCpAsyncWaitAll)}},
	{Name: "cp.async.wait_group", Summary: "wait until at most N groups of copies are pending", Forms: []uint16{uint16(FormCpAsyncWaitGroup)}},
	{Name: "cp.reduce.async.bulk", Summary: "start to combine a range of values into another, element by element", Forms: []uint16{uint16(FormCpReduceAsyncBulkToGlobal), uint16(FormCpReduceAsyncBulkToPeer)}},
	{Name: "cp.reduce.async.bulk.tensor", Summary: "start to combine a tile into a tensor, element by element", Forms: []uint16{uint16(FormCpReduceAsyncBulkTensor)}},
	{Name: "createpolicy", Summary: "make an eviction policy for \".L2::cache_hint\"", Forms: []uint16{uint16(FormCreatepolicyFractional), uint16(FormCreatepolicyRange), uint16(FormCreatepolicyFabric), uint16(FormCreatepolicyCvt)}},
	{Name: "cvt", Summary: "convert a value to another type", Forms: []uint16{uint16(FormCvtInt), uint16(FormCvtFromInt), uint16(FormCvtToInt), uint16(FormCvtToHalf), uint16(FormCvtFloat), uint16(FormCvtToHalfPair), uint16(FormCvtToHalfPairRandom), uint16(FormCvtToTf32Away), uint16(FormCvtToTf32), uint16(FormCvtF32ToMini), uint16(FormCvtHalfToMini), uint16(FormCvtMiniToF16), uint16(FormCvtMiniToBf16), uint16(FormCvtToMiniQuad), uint16(FormCvtF32ToUe8m0), uint16(FormCvtBf16ToUe8m0), uint16(FormCvtUe8m0ToBf16), uint16(FormCvtF32ToS2f6), uint16(FormCvtBf16ToS2f6), uint16(FormCvtS2f6ToBf16), uint16(FormCvtF32ToUe5m3), uint16(FormCvtHalfToUe5m3), uint16(FormCvtUe5m3ToF16), uint16(FormCvtUe5m3ToBf16)}},
	{Name: "cvt.pack", Summary: "saturate two integers to a narrow type and pack them into one register", Forms: []uint16{uint16(FormCvtPack), uint16(FormCvtPackInto)}},
	{Name: "cvta", Summary: "convert an address to a generic one, or from one", Forms: []uint16{uint16(FormCvtaTo), uint16(FormCvta)}},
	{Name: "discard", Summary: "drop a cache line without writing it back", Forms: []uint16{uint16(FormDiscard)}},
	{Name: "div", Summary: "divide one value by another", Forms: []uint16{uint16(FormDiv), uint16(FormDivF32), uint16(FormDivF64), uint16(FormDivApprox), uint16(FormDivFull), uint16(FormDivLegacy)}},
	{Name: "dp2a", Summary: "add the dot product of two half-words and two bytes to a value", Forms: []uint16{uint16(FormDp2a)}},
	{Name: "dp4a", Summary: "add the dot product of four pairs of bytes to a value", Forms: []uint16{uint16(FormDp4a)}},
	{Name: "elect", Summary: "choose one thread of the warp as its leader", Forms: []uint16{uint16(FormElect)}},
	{Name: "ex2", Summary: "approximate 2 to the power of a value", Forms: []uint16{uint16(FormEx2), uint16(FormEx2F16), uint16(FormEx2Bf16), uint16(FormEx2Legacy)}},
	{Name: "exit", Summary: "end the thread", Forms: []uint16{uint16(FormExit)}},
	{Name: "fabric.submit", Summary: "hand this thread's earlier fabric operations, or only those that fetch, to the fabric", Forms: []uint16{uint16(FormFabricSubmit)}},
	{Name: "fabric.submit.commit_group", Summary: "hand this thread's earlier fabric operations to the fabric, and close their group", Forms: []uint16{uint16(FormFabricCommitGroup)}},
	{Name: "fabric.try_atom", Summary: "start an atomic operation at a fabric endpoint; operand and result are in shared memory", Forms: []uint16{uint16(FormFabricTryAtom)}},
	{Name: "fabric.try_get", Summary: "start a copy from a fabric endpoint to shared memory", Forms: []uint16{uint16(FormFabricTryGet)}},
	{Name: "fabric.try_get.async.tensor", Summary: "start a copy of a tensor's tile from a fabric endpoint to shared memory", Forms: []uint16{uint16(FormFabricTryGetTensor)}},
	{Name: "fabric.try_pullred", Summary: "start reducing the arrays at all members of a multicast endpoint into shared memory", Forms: []uint16{uint16(FormFabricTryPullred)}},
	{Name: "fabric.try_put", Summary: "start a copy from shared memory to a fabric endpoint", Forms: []uint16{uint16(FormFabricTryPut), uint16(FormFabricTryPutMasked)}},
	{Name: "fabric.try_put.async.tensor", Summary: "start a copy of a tensor's tile from shared memory to a fabric endpoint", Forms: []uint16{uint16(FormFabricTryPutTensor)}},
	{Name: "fabric.try_red", Summary: "start combining an array in shared memory into one at a fabric endpoint", Forms: []uint16{uint16(FormFabricTryRed)}},
	{Name: "fabric.try_red.async.tensor", Summary: "start combining a tile in shared memory into a tensor at a fabric endpoint", Forms: []uint16{uint16(FormFabricTryRedTensor)}},
	{Name: "fabric.wait", Summary: "wait until the submitted fabric operations, or all but their last N groups, have read their shared memory", Forms: []uint16{uint16(FormFabricWait), uint16(FormFabricWaitGroup)}},
	{Name: "fence", Summary: "order memory accesses", Forms: []uint16{uint16(FormFence), uint16(FormFenceMbarrierInit), uint16(FormFenceRestricted), uint16(FormFenceAliasReads)}},
	{Name: "fence.proxy", Summary: "order memory accesses that go through different proxies", Forms: []uint16{uint16(FormFenceAsync), uint16(FormFenceTensormapRelease), uint16(FormFenceTensormapAcquire), uint16(FormFenceAsyncRestricted), uint16(FormFenceAsyncReads), uint16(FormFenceAlias), uint16(FormFenceAliasOrdered), uint16(FormFenceFabric)}},
	{Name: "fma", Summary: "multiply two values and add a third, rounding once", Forms: []uint16{uint16(FormFmaF32), uint16(FormFmaF32x2), uint16(FormFmaF64), uint16(FormFmaF16), uint16(FormFmaBf16), uint16(FormFmaMixed), uint16(FormFmaWidening), uint16(FormFmaQuad)}},
	{Name: "fns", Summary: "find the n-th set bit, counting from a base position", Forms: []uint16{uint16(FormFns)}},
	{Name: "getctarank", Summary: "find which CTA of the cluster owns a shared address", Forms: []uint16{uint16(FormGetctarank)}},
	{Name: "griddepcontrol", Summary: "let dependent grids start, or wait for the grids that this one depends on", Forms: []uint16{uint16(FormGriddepcontrol)}},
	{Name: "isspacep", Summary: "test whether a generic address lies in a state space", Forms: []uint16{uint16(FormIsspacep)}},
	{Name: "istypep", Summary: "test whether a handle refers to a texture, a sampler or a surface", Forms: []uint16{uint16(FormIstypep)}},
	{Name: "ld", Summary: "load from memory", Forms: []uint16{uint16(FormLd), uint16(FormLdNonCoherent), uint16(FormLdVolatile), uint16(FormLdOrdered), uint16(FormLdMmio), uint16(FormLdReadOnly)}},
	{Name: "ldmatrix", Summary: "load one, two or four small matrices from shared memory, in mma's layout", Forms: []uint16{uint16(FormLdmatrix), uint16(FormLdmatrixB8), uint16(FormLdmatrixUnpack), uint16(FormLdmatrixUnpackTrans), uint16(FormLdmatrixS4)}},
	{Name: "ldu", Summary: "load read-only data from an address that the whole warp shares", Forms: []uint16{uint16(FormLdu)}},
	{Name: "lg2", Summary: "approximate the logarithm to base 2", Forms: []uint16{uint16(FormLg2), uint16(FormLg2Legacy)}},
	{Name: "lop3", Summary: "apply any bitwise function of three values, given as a truth table", Forms: []uint16{uint16(FormLop3), uint16(FormLop3Pred)}},
	{Name: "mad", Summary: "multiply two values and add a third", Forms: []uint16{uint16(FormMad), uint16(FormMadWide), uint16(FormMadSat), uint16(FormMadCarryOut), uint16(FormMadF32), uint16(FormMadF64), uint16(FormMadLegacy)}},
	{Name: "mad24", Summary: "multiply two 24-bit integers and add a third value", Forms: []uint16{uint16(FormMad24), uint16(FormMad24Sat)}},
	{Name: "madc", Summary: "multiply two values, then add a third and the carry flag", Forms: []uint16{uint16(FormMadc)}},
	{Name: "mapa", Summary: "find the same shared address in another CTA of the cluster", Forms: []uint16{uint16(FormMapa)}},
	{Name: "match", Summary: "find the threads of the warp that hold the same value", Forms: []uint16{uint16(FormMatchAny), uint16(FormMatchAll)}},
	{Name: "max", Summary: "take the greatest of the values", Forms: []uint16{uint16(FormMax), uint16(FormMaxRelu), uint16(FormMaxPacked), uint16(FormMaxF32), uint16(FormMaxOfThree), uint16(FormMaxF64), uint16(FormMaxF16), uint16(FormMaxBf16)}},
	{Name: "mbarrier.arrive", Summary: "arrive at an mbarrier", Forms: []uint16{uint16(FormMbarrierArriveExpectTx), uint16(FormMbarrierArrive), uint16(FormMbarrierArriveNoComplete)}},
	{Name: "mbarrier.arrive_drop", Summary: "arrive at an mbarrier and leave its later phases", Forms: []uint16{uint16(FormMbarrierDropExpectTx), uint16(FormMbarrierDrop), uint16(FormMbarrierDropNoComplete)}},
	{Name: "mbarrier.check_layout", Summary: "test whether an mbarrier has a layout", Forms: []uint16{uint16(FormMbarrierCheckLayout)}},
	{Name: "mbarrier.complete_tx", Summary: "subtract from the bytes that an mbarrier waits for", Forms: []uint16{uint16(FormMbarrierCompleteTx)}},
	{Name: "mbarrier.expect_tx", Summary: "add to the bytes that an mbarrier waits for", Forms: []uint16{uint16(FormMbarrierExpectTx)}},
	{Name: "mbarrier.init", Summary: "set up an mbarrier for a number of arrivals", Forms: []uint16{uint16(FormMbarrierInit)}},
	{Name: "mbarrier.inval", Summary: "end the life of an mbarrier", Forms: []uint16{uint16(FormMbarrierInval)}},
	{Name: "mbarrier.pending_count", Summary: "read from a saved state how many arrivals were still due", Forms: []uint16{uint16(FormMbarrierPendingCount)}},
	{Name: "mbarrier.test_wait", Summary: "test whether a phase of an mbarrier is over", Forms: []uint16{uint16(FormMbarrierTestParity), uint16(FormMbarrierTest)}},
	{Name: "mbarrier.try_wait", Summary: "test whether a phase of an mbarrier is over, waiting a while if it is not", Forms: []uint16{uint16(FormMbarrierTryParity), uint16(FormMbarrierTry)}},
	{Name: "membar", Summary: "order memory accesses; the older spelling of fence", Forms: []uint16{uint16(FormMembar), uint16(FormMembarProxy), uint16(FormMembarAsync)}},
	{Name: "min", Summary: "take the least of the values", Forms: []uint16{uint16(FormMin), uint16(FormMinRelu), uint16(FormMinPacked), uint16(FormMinF32), uint16(FormMinOfThree), uint16(FormMinF64), uint16(FormMinF16), uint16(FormMinBf16)}},
	{Name: "mma", Summary: "compute D = A*B + C across a warp; A may be sparse, and A and B may be scaled by blocks", Forms: []uint16{uint16(FormMmaF16), uint16(FormMmaBf16), uint16(FormMmaTf32), uint16(FormMmaInt8), uint16(FormMmaF8), uint16(FormMmaF64), uint16(FormMmaF64Large), uint16(FormMmaF16Quad), uint16(FormMmaInt4), uint16(FormMmaB1), uint16(FormMmaF8F6F4), uint16(FormMmaMxf8f6f4), uint16(FormMmaMxf4), uint16(FormMmaMxf4nvf4), uint16(FormMmaSpF16), uint16(FormMmaSpBf16), uint16(FormMmaSpTf32), uint16(FormMmaSpInt8), uint16(FormMmaSpInt4), uint16(FormMmaSpF8), uint16(FormMmaSpF8F6F4), uint16(FormMmaSpMxf8f6f4), uint16(FormMmaSpMxf4), uint16(FormMmaSpMxf4nvf4)}},
	{Name: "mov", Summary: "copy a value or take an address; pack a vector into a scalar, or unpack one", Forms: []uint16{uint16(FormMov), uint16(FormMovPred), uint16(FormMovPack), uint16(FormMovUnpack), uint16(FormMovVector)}},
	{Name: "movmatrix", Summary: "transpose a small matrix that the warp holds in registers", Forms: []uint16{uint16(FormMovmatrix)}},
	{Name: "mul", Summary: "multiply two values", Forms: []uint16{uint16(FormMul), uint16(FormMulWide), uint16(FormMulF32), uint16(FormMulF32x2), uint16(FormMulF64), uint16(FormMulF16), uint16(FormMulBf16), uint16(FormMulNarrowing), uint16(FormMulMixed), uint16(FormMulQuad)}},
	{Name: "mul24", Summary: "multiply two 24-bit integers", Forms: []uint16{uint16(FormMul24)}},
	{Name: "multimem.cp.async.bulk", Summary: "start a copy of a range of bytes to every GPU behind a multimem address", Forms: []uint16{uint16(FormMultimemCpAsyncBulk)}},
	{Name: "multimem.cp.reduce.async.bulk", Summary: "start to combine a range of values into every GPU behind a multimem address", Forms: []uint16{uint16(FormMultimemCpReduceAsyncBulk)}},
	{Name: "multimem.ld_reduce", Summary: "load a value from every GPU and combine them", Forms: []uint16{uint16(FormMultimemLdReduceInt), uint16(FormMultimemLdReduceFloat)}},
	{Name: "multimem.red", Summary: "update a value on every GPU atomically", Forms: []uint16{uint16(FormMultimemRedInt), uint16(FormMultimemRedFloat)}},
	{Name: "multimem.red.async", Summary: "start an atomic addition on every GPU", Forms: []uint16{uint16(FormMultimemRedAsync)}},
	{Name: "multimem.st", Summary: "store a value on every GPU", Forms: []uint16{uint16(FormMultimemStInt), uint16(FormMultimemStFloat)}},
	{Name: "multimem.st.async", Summary: "start a store on every GPU", Forms: []uint16{uint16(FormMultimemStAsync)}},
	{Name: "nanosleep", Summary: "pause the thread for about so many nanoseconds", Forms: []uint16{uint16(FormNanosleep)}},
	{Name: "neg", Summary: "change the sign", Forms: []uint16{uint16(FormNeg), uint16(FormNegPacked), uint16(FormNegF32), uint16(FormNegF64), uint16(FormNegF16), uint16(FormNegBf16)}},
	{Name: "not", Summary: "invert every bit", Forms: []uint16{uint16(FormNotBits), uint16(FormNotPred)}},
	{Name: "or", Summary: "take the bitwise OR", Forms: []uint16{uint16(FormOr), uint16(FormOrPred)}},
	{Name: "pmevent", Summary: "signal one performance monitor event, or with .mask several", Forms: []uint16{uint16(FormPmevent)}},
	{Name: "popc", Summary: "count the bits that are set", Forms: []uint16{uint16(FormPopc)}},
	{Name: "prefetch", Summary: "bring a line into a cache", Forms: []uint16{uint16(FormPrefetchLine), uint16(FormPrefetchTensormap), uint16(FormPrefetchPriority), uint16(FormPrefetchSector)}},
	{Name: "prefetchu", Summary: "bring a line into the uniform cache", Forms: []uint16{uint16(FormPrefetchu)}},
	{Name: "prmt", Summary: "pick four of the eight bytes in two registers", Forms: []uint16{uint16(FormPrmt)}},
	{Name: "rcp", Summary: "take the reciprocal", Forms: []uint16{uint16(FormRcpF32), uint16(FormRcpF64), uint16(FormRcpApprox), uint16(FormRcpApproxF64), uint16(FormRcpLegacy)}},
	{Name: "red", Summary: "update a value in memory atomically", Forms: []uint16{uint16(FormRed), uint16(FormRedNoFtz), uint16(FormRedVectorF32), uint16(FormRedVectorHalf)}},
	{Name: "red.async", Summary: "start an atomic update and go on without waiting for it", Forms: []uint16{uint16(FormRedAsync), uint16(FormRedAsyncGlobal)}},
	{Name: "redux", Summary: "reduce a value across the warp", Forms: []uint16{uint16(FormRedux), uint16(FormReduxBits), uint16(FormReduxF32)}},
	{Name: "rem", Summary: "take the remainder of an integer division", Forms: []uint16{uint16(FormRem)}},
	{Name: "ret", Summary: "return to the caller; in a kernel, end the thread", Forms: []uint16{uint16(FormRet)}},
	{Name: "rsqrt", Summary: "approximate the reciprocal of the square root", Forms: []uint16{uint16(FormRsqrt), uint16(FormRsqrtLegacy)}},
	{Name: "sad", Summary: "add the absolute difference of two values to a third", Forms: []uint16{uint16(FormSad)}},
	{Name: "selp", Summary: "pick one of two values by a predicate", Forms: []uint16{uint16(FormSelp)}},
	{Name: "set", Summary: "compare two values and write the result as a number", Forms: []uint16{uint16(FormSet), uint16(FormSetF16), uint16(FormSetF16x2), uint16(FormSetBf16), uint16(FormSetBf16x2), uint16(FormSetPacked)}},
	{Name: "setmaxnreg", Summary: "raise or lower the number of registers that each thread of the warp owns", Forms: []uint16{uint16(FormSetmaxnreg)}},
	{Name: "setp", Summary: "compare two values and set a predicate; Q gets the complement, or the result for the upper halves", Forms: []uint16{uint16(FormSetp), uint16(FormSetpF16), uint16(FormSetpBf16)}},
	{Name: "shf", Summary: "shift the 64 bits of B and A together, and keep 32 of them", Forms: []uint16{uint16(FormShf)}},
	{Name: "shfl", Summary: "read a register of another thread in the warp", Forms: []uint16{uint16(FormShflSync), uint16(FormShfl)}},
	{Name: "shl", Summary: "shift left", Forms: []uint16{uint16(FormShl)}},
	{Name: "shr", Summary: "shift right, filling with the sign if the type has one", Forms: []uint16{uint16(FormShr)}},
	{Name: "sin", Summary: "approximate the sine", Forms: []uint16{uint16(FormSin), uint16(FormSinLegacy)}},
	{Name: "slct", Summary: "pick one of two values by the sign of a third", Forms: []uint16{uint16(FormSlct), uint16(FormSlctF32)}},
	{Name: "spcompress", Summary: "keep two of every four elements of a vector, and record their positions", Forms: []uint16{uint16(FormSpcompress)}},
	{Name: "spdecompress", Summary: "spread each N elements of a vector over M places (.sp::N:M), and zero the rest", Forms: []uint16{uint16(FormSpdecompress)}},
	{Name: "sqrt", Summary: "take the square root", Forms: []uint16{uint16(FormSqrtF32), uint16(FormSqrtF64), uint16(FormSqrtApprox), uint16(FormSqrtLegacy)}},
	{Name: "st", Summary: "store to memory", Forms: []uint16{uint16(FormSt), uint16(FormStVolatile), uint16(FormStOrdered), uint16(FormStMmio)}},
	{Name: "st.async", Summary: "start a store and go on without waiting for it", Forms: []uint16{uint16(FormStAsync), uint16(FormStAsyncRelease)}},
	{Name: "st.bulk", Summary: "fill a range of shared memory with zeros", Forms: []uint16{uint16(FormStBulk)}},
	{Name: "stackrestore", Summary: "set the stack pointer to a saved value", Forms: []uint16{uint16(FormStackrestore)}},
	{Name: "stacksave", Summary: "read the stack pointer", Forms: []uint16{uint16(FormStacksave)}},
	{Name: "stmatrix", Summary: "store one, two or four small matrices in mma's layout to shared memory", Forms: []uint16{uint16(FormStmatrix), uint16(FormStmatrixB8)}},
	{Name: "sub", Summary: "subtract one value from another", Forms: []uint16{uint16(FormSub), uint16(FormSubSat), uint16(FormSubPacked), uint16(FormSubCarryOut), uint16(FormSubF32), uint16(FormSubF32x2), uint16(FormSubF64), uint16(FormSubF16), uint16(FormSubBf16), uint16(FormSubMixed), uint16(FormSubWidening), uint16(FormSubNarrowing), uint16(FormSubQuad)}},
	{Name: "subc", Summary: "subtract a value and the borrow flag", Forms: []uint16{uint16(FormSubc)}},
	{Name: "suld", Summary: "load raw bytes from a surface", Forms: []uint16{uint16(FormSuld)}},
	{Name: "suq", Summary: "read an attribute of a surface", Forms: []uint16{uint16(FormSuq)}},
	{Name: "sured", Summary: "combine a value atomically with one in a surface, addressed by byte (.b) or by sample (.p)", Forms: []uint16{uint16(FormSuredAdd), uint16(FormSuredMinMax), uint16(FormSuredBits), uint16(FormSuredSample)}},
	{Name: "sust", Summary: "store raw bytes (.b) or a sample in the surface's format (.p)", Forms: []uint16{uint16(FormSustUnformatted), uint16(FormSustFormatted), uint16(FormSustArray)}},
	{Name: "szext", Summary: "extend the low bits of a value with its sign or with zeros", Forms: []uint16{uint16(FormSzext)}},
	{Name: "tanh", Summary: "approximate the hyperbolic tangent", Forms: []uint16{uint16(FormTanh), uint16(FormTanhHalf)}},
	{Name: "tcgen05.alloc", Summary: "reserve columns of tensor memory and write their address to shared memory", Forms: []uint16{uint16(FormTcgen05Alloc)}},
	{Name: "tcgen05.commit", Summary: "have an mbarrier signalled when this thread's earlier tcgen05 operations finish", Forms: []uint16{uint16(FormTcgen05Commit)}},
	{Name: "tcgen05.cp", Summary: "start a copy from shared memory to tensor memory, which may widen 4-bit or 6-bit elements", Forms: []uint16{uint16(FormTcgen05Cp), uint16(FormTcgen05CpUnpack)}},
	{Name: "tcgen05.dealloc", Summary: "free columns of tensor memory", Forms: []uint16{uint16(FormTcgen05Dealloc)}},
	{Name: "tcgen05.fence::after_thread_sync", Summary: "keep later tcgen05 operations after the last synchronization", Forms: []uint16{uint16(FormTcgen05FenceAfter)}},
	{Name: "tcgen05.fence::before_thread_sync", Summary: "keep earlier tcgen05 operations before the next synchronization", Forms: []uint16{uint16(FormTcgen05FenceBefore)}},
	{Name: "tcgen05.ld", Summary: "start a load from tensor memory to registers, which may also reduce or compress each row", Forms: []uint16{uint16(FormTcgen05Ld), uint16(FormTcgen05LdSplit), uint16(FormTcgen05LdRed), uint16(FormTcgen05LdRedSplit), uint16(FormTcgen05LdCompress), uint16(FormTcgen05LdRedCompress)}},
	{Name: "tcgen05.mma", Summary: "start D = A*B + D in tensor memory; an instruction descriptor gives the shapes and types", Forms: []uint16{uint16(FormTcgen05Mma), uint16(FormTcgen05MmaScaled), uint16(FormTcgen05MmaLut), uint16(FormTcgen05MmaScaledLut)}},
	{Name: "tcgen05.mma.ws", Summary: "like tcgen05.mma, for convolutions that keep the weights B in one of four buffers", Forms: []uint16{uint16(FormTcgen05MmaWs)}},
	{Name: "tcgen05.relinquish_alloc_permit", Summary: "promise that this CTA will reserve no more tensor memory", Forms: []uint16{uint16(FormTcgen05Relinquish)}},
	{Name: "tcgen05.shift", Summary: "start moving the rows of a matrix in tensor memory down by one", Forms: []uint16{uint16(FormTcgen05Shift)}},
	{Name: "tcgen05.st", Summary: "start a store from registers to tensor memory", Forms: []uint16{uint16(FormTcgen05St), uint16(FormTcgen05StSplit)}},
	{Name: "tcgen05.wait::ld", Summary: "wait for this thread's earlier tcgen05.ld operations", Forms: []uint16{uint16(FormTcgen05WaitLd)}},
	{Name: "tcgen05.wait::st", Summary: "wait for this thread's earlier tcgen05.st operations", Forms: []uint16{uint16(FormTcgen05WaitSt)}},
	{Name: "tensormap.cp_fenceproxy", Summary: "copy a tensor map to global memory and release it to the tensor map proxy", Forms: []uint16{uint16(FormTensormapCpFenceproxy)}},
	{Name: "tensormap.query.alloc_class_large", Summary: "test whether the allocation class of a tensor map is large", Forms: []uint16{uint16(FormTensormapQueryLarge)}},
	{Name: "tensormap.replace", Summary: "change a field of a tensor map", Forms: []uint16{uint16(FormTensormapReplace), uint16(FormTensormapReplaceAt), uint16(FormTensormapReplaceKind), uint16(FormTensormapReplaceClass)}},
	{Name: "testp", Summary: "test what kind of floating-point value something is", Forms: []uint16{uint16(FormTestp)}},
	{Name: "tex", Summary: "sample a texture", Forms: []uint16{uint16(FormTex), uint16(FormTexLevel), uint16(FormTexGrad)}},
	{Name: "tld4", Summary: "fetch one component of the four texels that bilinear filtering would blend", Forms: []uint16{uint16(FormTld4)}},
	{Name: "trace.mark", Summary: "record an event with its time, and perhaps a payload, for performance tools", Forms: []uint16{uint16(FormTraceMark)}},
	{Name: "trap", Summary: "abort the kernel and interrupt the host", Forms: []uint16{uint16(FormTrap)}},
	{Name: "txq", Summary: "read an attribute of a texture or a sampler", Forms: []uint16{uint16(FormTxq), uint16(FormTxqSampler), uint16(FormTxqLevel)}},
	{Name: "vabsdiff", Summary: "take the absolute difference of two bytes, half-words or words", Forms: []uint16{uint16(FormVabsdiff), uint16(FormVabsdiffCombine)}},
	{Name: "vabsdiff2", Summary: "take the absolute differences of two pairs of half-words", Forms: []uint16{uint16(FormVabsdiff2)}},
	{Name: "vabsdiff4", Summary: "take the absolute differences of four pairs of bytes", Forms: []uint16{uint16(FormVabsdiff4)}},
	{Name: "vadd", Summary: "add two bytes, half-words or words", Forms: []uint16{uint16(FormVadd), uint16(FormVaddCombine)}},
	{Name: "vadd2", Summary: "add two pairs of half-words", Forms: []uint16{uint16(FormVadd2)}},
	{Name: "vadd4", Summary: "add four pairs of bytes", Forms: []uint16{uint16(FormVadd4)}},
	{Name: "vavrg2", Summary: "average two pairs of half-words", Forms: []uint16{uint16(FormVavrg2)}},
	{Name: "vavrg4", Summary: "average four pairs of bytes", Forms: []uint16{uint16(FormVavrg4)}},
	{Name: "vmad", Summary: "multiply two bytes, half-words or words, and add a word", Forms: []uint16{uint16(FormVmad), uint16(FormVmadPlusOne)}},
	{Name: "vmax", Summary: "take the greater of two bytes, half-words or words", Forms: []uint16{uint16(FormVmax), uint16(FormVmaxCombine)}},
	{Name: "vmax2", Summary: "take the maxima of two pairs of half-words", Forms: []uint16{uint16(FormVmax2)}},
	{Name: "vmax4", Summary: "take the maxima of four pairs of bytes", Forms: []uint16{uint16(FormVmax4)}},
	{Name: "vmin", Summary: "take the lesser of two bytes, half-words or words", Forms: []uint16{uint16(FormVmin), uint16(FormVminCombine)}},
	{Name: "vmin2", Summary: "take the minima of two pairs of half-words", Forms: []uint16{uint16(FormVmin2)}},
	{Name: "vmin4", Summary: "take the minima of four pairs of bytes", Forms: []uint16{uint16(FormVmin4)}},
	{Name: "vote", Summary: "combine a predicate across the warp", Forms: []uint16{uint16(FormVote), uint16(FormVoteBallot)}},
	{Name: "vset", Summary: "compare two bytes, half-words or words", Forms: []uint16{uint16(FormVset), uint16(FormVsetCombine)}},
	{Name: "vset2", Summary: "compare two pairs of half-words", Forms: []uint16{uint16(FormVset2)}},
	{Name: "vset4", Summary: "compare four pairs of bytes", Forms: []uint16{uint16(FormVset4)}},
	{Name: "vshl", Summary: "shift a byte, half-word or word left", Forms: []uint16{uint16(FormVshl), uint16(FormVshlCombine)}},
	{Name: "vshr", Summary: "shift a byte, half-word or word right", Forms: []uint16{uint16(FormVshr), uint16(FormVshrCombine)}},
	{Name: "vsub", Summary: "subtract two bytes, half-words or words", Forms: []uint16{uint16(FormVsub), uint16(FormVsubCombine)}},
	{Name: "vsub2", Summary: "subtract two pairs of half-words", Forms: []uint16{uint16(FormVsub2)}},
	{Name: "vsub4", Summary: "subtract four pairs of bytes", Forms: []uint16{uint16(FormVsub4)}},
	{Name: "wgmma.commit_group", Summary: "close the group of wgmma.mma_async operations started so far", Forms: []uint16{uint16(FormWgmmaCommitGroup)}},
	{Name: "wgmma.fence", Summary: "order earlier register accesses before the next wgmma.mma_async", Forms: []uint16{uint16(FormWgmmaFence)}},
	{Name: "wgmma.mma_async", Summary: "start the matrix product D = A*B + D across the four warps of a warpgroup", Forms: []uint16{uint16(FormWgmmaHalf), uint16(FormWgmmaHalfRegs), uint16(FormWgmmaTf32), uint16(FormWgmmaF8), uint16(FormWgmmaInt8), uint16(FormWgmmaB1), uint16(FormWgmmaSpHalf), uint16(FormWgmmaSpHalfRegs), uint16(FormWgmmaSpTf32), uint16(FormWgmmaSpF8), uint16(FormWgmmaSpInt8)}},
	{Name: "wgmma.wait_group", Summary: "wait until at most N groups are pending", Forms: []uint16{uint16(FormWgmmaWaitGroup)}},
	{Name: "wmma.load", Summary: "load the warp's matrix A, B or C from memory", Forms: []uint16{uint16(FormWmmaLoad), uint16(FormWmmaLoadAcc), uint16(FormWmmaLoadTf32), uint16(FormWmmaLoadAccTf32), uint16(FormWmmaLoadF64), uint16(FormWmmaLoadInt4), uint16(FormWmmaLoadB1), uint16(FormWmmaLoadAccSubByte)}},
	{Name: "wmma.mma", Summary: "compute D = A*B + C on matrices that wmma.load has filled", Forms: []uint16{uint16(FormWmmaMmaF16), uint16(FormWmmaMmaBf16), uint16(FormWmmaMmaTf32), uint16(FormWmmaMmaF64), uint16(FormWmmaMmaInt8), uint16(FormWmmaMmaInt4), uint16(FormWmmaMmaB1)}},
	{Name: "wmma.store", Summary: "store the warp's matrix D to memory", Forms: []uint16{uint16(FormWmmaStore), uint16(FormWmmaStoreTf32), uint16(FormWmmaStoreF64), uint16(FormWmmaStoreSubByte)}},
	{Name: "xor", Summary: "take the bitwise exclusive OR", Forms: []uint16{uint16(FormXor), uint16(FormXorPred)}},
}

var forms = [...]*spec.Form{
	Untyped: {Name: "Untyped", Class: "other"},
	FormAdd: {
		Name: "Add", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact4a60f832a3, // computes add
		},
	},
	FormAddSat: {
		Name: "AddSat", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot64def4304a, // Sat
			&slot11aa00aa3a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factf356a12386, // when .sat !.s32: ptx 9.2
			&facte4bf2f9cba, // when .sat !.s32: sm_107f|sm_120f
		},
	},
	FormAddPacked: {
		Name: "AddPacked", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot52325a2ef0, // Sat
			&slot73ebb7ec48, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact034fe9650f, // when .u16x2|.s16x2: ptx 8.0
			&factaa2dc1a0b6, // when .u16x2|.s16x2: sm_90
			&fact5d706c296b, // when .u8x4|.s8x4: ptx 9.2
			&fact04c2c29a3f, // when .u8x4|.s8x4: sm_107f|sm_120f
			&fact36bf85d066, // when .sat: ptx 9.2
			&fact49806acdcb, // when .sat: sm_107f|sm_120f
		},
	},
	FormSub: {
		Name: "Sub", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact6adf451ecc, // computes sub
		},
	},
	FormSubSat: {
		Name: "SubSat", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot64def4304a, // Sat
			&slot15496655c6, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
		},
	},
	FormSubPacked: {
		Name: "SubPacked", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot52325a2ef0, // Sat
			&slot29226ddc48, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact5d706c296b, // when .u8x4|.s8x4: ptx 9.2
			&fact04c2c29a3f, // when .u8x4|.s8x4: sm_107f|sm_120f
		},
	},
	FormMul: {
		Name: "Mul", Op: "mul", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot17db281256, // Mode
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact132835379d, // when .lo: computes mul
			&factb2a8c65763, // when .hi: computes mul high
		},
	},
	FormMulWide: {
		Name: "MulWide", Op: "mul", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot52191587d8, // Mode
			&slot8046bda69f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact684bd57a4b, // A B is Type
			&fact8563220b98, // D is written
			&fact82f01638a2, // D is twice Type
			&fact171f67756b, // computes mul
		},
	},
	FormMad: {
		Name: "Mad", Op: "mad", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot17db281256, // Mode
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact0f1b4dc70c, // when .lo: computes mul add
			&factd5e3ea28ce, // when .hi: computes mul high add
		},
	},
	FormMadWide: {
		Name: "MadWide", Op: "mad", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot52191587d8, // Mode
			&slot8046bda69f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact684bd57a4b, // A B is Type
			&fact8563220b98, // D is written
			&factaf9ac61e84, // D C is twice Type
			&fact1ed6f675f2, // computes mul add
		},
	},
	FormMadSat: {
		Name: "MadSat", Op: "mad", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot9bf425ced7, // Mode
			&slot64def4304a, // Sat
			&slot15496655c6, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
		},
	},
	FormClmad: {
		Name: "Clmad", Op: "clmad", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot17db281256, // Mode
			&slot4c709179e8, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&factb028cee406, // ptx 9.3
			&fact9baec11fb8, // sm_80
		},
	},
	FormMul24: {
		Name: "Mul24", Op: "mul24", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot17db281256, // Mode
			&slot11aa00aa3a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact0e4349a467, // when .lo: computes mul 24
		},
	},
	FormMad24: {
		Name: "Mad24", Op: "mad24", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot17db281256, // Mode
			&slot11aa00aa3a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact66de2d4db5, // when .lo: computes mul add 24
		},
	},
	FormMad24Sat: {
		Name: "Mad24Sat", Op: "mad24", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot9bf425ced7, // Mode
			&slot64def4304a, // Sat
			&slot15496655c6, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
		},
	},
	FormSad: {
		Name: "Sad", Op: "sad", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
		},
	},
	FormDiv: {
		Name: "Div", Op: "div", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factba833a340c, // computes div
		},
	},
	FormRem: {
		Name: "Rem", Op: "rem", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact243d773867, // computes rem
		},
	},
	FormAbs: {
		Name: "Abs", Op: "abs", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotb30ea4e27f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact6c41245888, // computes abs
		},
	},
	FormNeg: {
		Name: "Neg", Op: "neg", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotb30ea4e27f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factc8d652c944, // computes neg
		},
	},
	FormNegPacked: {
		Name: "NegPacked", Op: "neg", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5071736e15, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&facte0ad885ee7, // when .s8x4: ptx 9.2
			&factcaae0d82ea, // when .s8x4: sm_107f|sm_120f
		},
	},
	FormMin: {
		Name: "Min", Op: "min", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact1e9a2ba3b2, // computes min
		},
	},
	FormMinRelu: {
		Name: "MinRelu", Op: "min", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotbd8a76d4cc, // Relu
			&slot15496655c6, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
		},
	},
	FormMinPacked: {
		Name: "MinPacked", Op: "min", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotef0f35e9b8, // Relu
			&slot73ebb7ec48, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact034fe9650f, // when .u16x2|.s16x2: ptx 8.0
			&factaa2dc1a0b6, // when .u16x2|.s16x2: sm_90
			&fact5d706c296b, // when .u8x4|.s8x4: ptx 9.2
			&fact04c2c29a3f, // when .u8x4|.s8x4: sm_107f|sm_120f
			&factf6bcbb1e72, // when .relu: needs .s16x2|.s8x4
		},
	},
	FormMax: {
		Name: "Max", Op: "max", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factf38bb7b28b, // computes max
		},
	},
	FormMaxRelu: {
		Name: "MaxRelu", Op: "max", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotbd8a76d4cc, // Relu
			&slot15496655c6, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
		},
	},
	FormMaxPacked: {
		Name: "MaxPacked", Op: "max", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotef0f35e9b8, // Relu
			&slot73ebb7ec48, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact034fe9650f, // when .u16x2|.s16x2: ptx 8.0
			&factaa2dc1a0b6, // when .u16x2|.s16x2: sm_90
			&fact5d706c296b, // when .u8x4|.s8x4: ptx 9.2
			&fact04c2c29a3f, // when .u8x4|.s8x4: sm_107f|sm_120f
			&factf6bcbb1e72, // when .relu: needs .s16x2|.s8x4
		},
	},
	FormPopc: {
		Name: "Popc", Op: "popc", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot74794192b2, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&fact8563220b98, // D is written
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact3740148e5a, // D is .u32
			&fact6f3b014751, // computes count ones
		},
	},
	FormClz: {
		Name: "Clz", Op: "clz", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot74794192b2, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&fact8563220b98, // D is written
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact3740148e5a, // D is .u32
			&fact8398c13f19, // computes count leading zeros
		},
	},
	FormBfind: {
		Name: "Bfind", Op: "bfind", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot314fe4b3fe, // ShiftAmt
			&slot7f94bbc497, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&fact8563220b98, // D is written
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact3740148e5a, // D is .u32
			&fact35a16545a7, // computes find highest bit
		},
	},
	FormFns: {
		Name: "Fns", Op: "fns", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "Mask", Shapes: spec.Shape(7), Summary: "the bits to search"},
			{Name: "Base", Shapes: spec.Shape(7), Summary: "the position where the search starts"},
			{Name: "Nth", Shapes: spec.Shape(7), Summary: "which set bit to find; a negative number searches downwards"},
		},
		Facts: []*spec.Fact{
			&factecdad70b43, // D Mask Base Nth is Type
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&fact83a0d4bdfb, // sm_30
			&fact5e9e845168, // computes find nth bit
		},
	},
	FormBrev: {
		Name: "Brev", Op: "brev", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot74794192b2, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact48327c71e9, // computes reverse bits
		},
	},
	FormBfe: {
		Name: "Bfe", Op: "bfe", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot7f94bbc497, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "Start", Shapes: spec.Shape(7), Summary: "the position of the field's lowest bit"},
			{Name: "Width", Shapes: spec.Shape(7), Summary: "the number of bits in the field"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact128ccee17d, // Start is .u32
			&fact27c459373e, // Width is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact8f1be16eb0, // Start Width in 0..255
			&fact8da548164e, // computes extract
		},
	},
	FormBfi: {
		Name: "Bfi", Op: "bfi", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot74794192b2, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the value to insert"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value that it goes into"},
			{Name: "Start", Shapes: spec.Shape(7), Summary: "the position of the field's lowest bit"},
			{Name: "Width", Shapes: spec.Shape(7), Summary: "the number of bits in the field"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact128ccee17d, // Start is .u32
			&fact27c459373e, // Width is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact8f1be16eb0, // Start Width in 0..255
			&fact09bcddde2f, // computes insert
		},
	},
	FormSzext: {
		Name: "Szext", Op: "szext", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotfcc888bfe3, // Mode
			&slot11aa00aa3a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "Width", Shapes: spec.Shape(7), Summary: "the number of low bits to keep"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact27c459373e, // Width is .u32
			&fact5fb42131d4, // ptx 7.6
			&factda1637c233, // sm_70
			&fact92f2bd2121, // computes extend
		},
	},
	FormBmsk: {
		Name: "Bmsk", Op: "bmsk", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotfcc888bfe3, // Mode
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "Start", Shapes: spec.Shape(7), Summary: "the position of the mask's lowest bit"},
			{Name: "Width", Shapes: spec.Shape(7), Summary: "the number of bits in the mask"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact128ccee17d, // Start is .u32
			&fact27c459373e, // Width is .u32
			&fact5fb42131d4, // ptx 7.6
			&factda1637c233, // sm_70
			&fact3740148e5a, // D is .u32
			&factf0e0c1c182, // computes bit mask
		},
	},
	FormDp4a: {
		Name: "Dp4a", Op: "dp4a", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact24efb11c1f, // ptx 5.0
			&fact453e238c1f, // sm_61
			&facta24d622d91, // D C is .u32
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
		},
	},
	FormDp2a: {
		Name: "Dp2a", Op: "dp2a", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot17db281256, // Mode
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact24efb11c1f, // ptx 5.0
			&fact453e238c1f, // sm_61
			&facta24d622d91, // D C is .u32
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
		},
	},
	FormAddCarryOut: {
		Name: "AddCarryOut", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2a71edbae5, // Carry
			&slot7f94bbc497, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact24deaee780, // when .cc: needs .s32|.u32|.s64|.u64
			&factbe62e38473, // when .cc .u64|.s64: ptx 4.3
			&fact96ad93f2e2, // when .cc .u64|.s64: sm_20
			&fact56ce7dde2f, // when .cc: writes carry
			&factd1a19b162a, // ptx 1.2
			&fact4a60f832a3, // computes add
		},
	},
	FormAddc: {
		Name: "Addc", Op: "addc", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotb811f33190, // Carry
			&slot52325a2ef0, // Sat
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact24deaee780, // when .cc: needs .s32|.u32|.s64|.u64
			&factbe62e38473, // when .cc .u64|.s64: ptx 4.3
			&fact96ad93f2e2, // when .cc .u64|.s64: sm_20
			&fact92c93c48a2, // when .sat: needs .s32 !.cc
			&fact56ce7dde2f, // when .cc: writes carry
			&factd1a19b162a, // ptx 1.2
			&fact1b30d1b181, // reads carry
			&factc5a71eea5b, // when !.sat: computes add with carry
		},
	},
	FormSubCarryOut: {
		Name: "SubCarryOut", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2a71edbae5, // Carry
			&slot7f94bbc497, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact24deaee780, // when .cc: needs .s32|.u32|.s64|.u64
			&factbe62e38473, // when .cc .u64|.s64: ptx 4.3
			&fact96ad93f2e2, // when .cc .u64|.s64: sm_20
			&fact56ce7dde2f, // when .cc: writes carry
			&factd1a19b162a, // ptx 1.2
			&fact6adf451ecc, // computes sub
		},
	},
	FormSubc: {
		Name: "Subc", Op: "subc", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotb811f33190, // Carry
			&slot52325a2ef0, // Sat
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact24deaee780, // when .cc: needs .s32|.u32|.s64|.u64
			&factbe62e38473, // when .cc .u64|.s64: ptx 4.3
			&fact96ad93f2e2, // when .cc .u64|.s64: sm_20
			&fact92c93c48a2, // when .sat: needs .s32 !.cc
			&fact56ce7dde2f, // when .cc: writes carry
			&fact55835a19b6, // ptx 1.3
			&fact1b30d1b181, // reads carry
			&fact90645aeede, // when !.sat: computes sub with borrow
		},
	},
	FormMadCarryOut: {
		Name: "MadCarryOut", Op: "mad", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot17db281256, // Mode
			&slot2a71edbae5, // Carry
			&slot7f94bbc497, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact24deaee780, // when .cc: needs .s32|.u32|.s64|.u64
			&factbe62e38473, // when .cc .u64|.s64: ptx 4.3
			&fact96ad93f2e2, // when .cc .u64|.s64: sm_20
			&fact56ce7dde2f, // when .cc: writes carry
			&fact1b07c915e0, // ptx 3.0
			&facta9ed886070, // sm_20
		},
	},
	FormMadc: {
		Name: "Madc", Op: "madc", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot17db281256, // Mode
			&slotb811f33190, // Carry
			&slot52325a2ef0, // Sat
			&slot87ee2f2ccb, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact24deaee780, // when .cc: needs .s32|.u32|.s64|.u64
			&factbe62e38473, // when .cc .u64|.s64: ptx 4.3
			&fact96ad93f2e2, // when .cc .u64|.s64: sm_20
			&fact92c93c48a2, // when .sat: needs .s32 !.cc
			&fact56ce7dde2f, // when .cc: writes carry
			&fact1b07c915e0, // ptx 3.0
			&facta9ed886070, // sm_20
			&fact0d37fd2b1b, // when .sat: needs .hi
			&fact1b30d1b181, // reads carry
		},
	},
	FormAddF32: {
		Name: "AddF32", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact984aea25a1, // when .f32 .rm|.rp: sm_20
			&fact1265d23dc1, // when !.sat: computes add
		},
	},
	FormAddF32x2: {
		Name: "AddF32x2", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot2379a5ccd1, // Ftz
			&slotaff45a504d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
		},
	},
	FormAddF64: {
		Name: "AddF64", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&facted992763bd, // when .f64 .rm|.rp: sm_13
			&fact4a60f832a3, // computes add
		},
	},
	FormSubF32: {
		Name: "SubF32", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact984aea25a1, // when .f32 .rm|.rp: sm_20
			&fact4f3eec61e9, // when !.sat: computes sub
		},
	},
	FormSubF32x2: {
		Name: "SubF32x2", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot2379a5ccd1, // Ftz
			&slotaff45a504d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
		},
	},
	FormSubF64: {
		Name: "SubF64", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&facted992763bd, // when .f64 .rm|.rp: sm_13
			&fact6adf451ecc, // computes sub
		},
	},
	FormMulF32: {
		Name: "MulF32", Op: "mul", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact984aea25a1, // when .f32 .rm|.rp: sm_20
			&fact9865d73176, // when !.sat: computes mul
		},
	},
	FormMulF32x2: {
		Name: "MulF32x2", Op: "mul", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot2379a5ccd1, // Ftz
			&slotaff45a504d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
		},
	},
	FormMulF64: {
		Name: "MulF64", Op: "mul", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&facted992763bd, // when .f64 .rm|.rp: sm_13
			&fact171f67756b, // computes mul
		},
	},
	FormFmaF32: {
		Name: "FmaF32", Op: "fma", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact984aea25a1, // when .f32 .rm|.rp: sm_20
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact3786330308, // when !.sat: computes mul add
		},
	},
	FormFmaF32x2: {
		Name: "FmaF32x2", Op: "fma", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2379a5ccd1, // Ftz
			&slotaff45a504d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(5), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
		},
	},
	FormFmaF64: {
		Name: "FmaF64", Op: "fma", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&facted992763bd, // when .f64 .rm|.rp: sm_13
			&factb47b7f4728, // ptx 1.4
			&fact1ed6f675f2, // computes mul add
		},
	},
	FormMadF32: {
		Name: "MadF32", Op: "mad", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact984aea25a1, // when .f32 .rm|.rp: sm_20
			&fact0ea5ff2fa7, // when Rnd: sm_20
			&fact756507482f, // when !Rnd: removed ptx 3.2 sm_20
			&fact3786330308, // when !.sat: computes mul add
		},
	},
	FormMadF64: {
		Name: "MadF64", Op: "mad", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&facted992763bd, // when .f64 .rm|.rp: sm_13
			&fact1ed6f675f2, // computes mul add
		},
	},
	FormDivF32: {
		Name: "DivF32", Op: "div", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&facte8a1d06ca9, // when .f32 or !.rn: sm_20
			&factba833a340c, // computes div
		},
	},
	FormDivF64: {
		Name: "DivF64", Op: "div", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact81bdadd0e4, // when !.rn: sm_20
			&factba833a340c, // computes div
		},
	},
	FormRcpF32: {
		Name: "RcpF32", Op: "rcp", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&facte8a1d06ca9, // when .f32 or !.rn: sm_20
			&facta4a624a934, // computes reciprocal
		},
	},
	FormRcpF64: {
		Name: "RcpF64", Op: "rcp", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact81bdadd0e4, // when !.rn: sm_20
			&factb47b7f4728, // ptx 1.4
			&facta4a624a934, // computes reciprocal
		},
	},
	FormSqrtF32: {
		Name: "SqrtF32", Op: "sqrt", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&facte8a1d06ca9, // when .f32 or !.rn: sm_20
			&fact1ea02f2950, // computes square root
		},
	},
	FormSqrtF64: {
		Name: "SqrtF64", Op: "sqrt", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact81bdadd0e4, // when !.rn: sm_20
			&fact1ea02f2950, // computes square root
		},
	},
	FormAbsF32: {
		Name: "AbsF32", Op: "abs", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact6c41245888, // computes abs
		},
	},
	FormAbsF64: {
		Name: "AbsF64", Op: "abs", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact6c41245888, // computes abs
		},
	},
	FormNegF32: {
		Name: "NegF32", Op: "neg", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factc8d652c944, // computes neg
		},
	},
	FormNegF64: {
		Name: "NegF64", Op: "neg", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factc8d652c944, // computes neg
		},
	},
	FormMinF32: {
		Name: "MinF32", Op: "min", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2379a5ccd1, // Ftz
			&slotc95417ebce, // NaN
			&slot8c55c6a282, // XorSign
			&slot25079dc490, // Abs
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factbb73a9307c, // when .NaN: ptx 7.0
			&fact271a3ae612, // when .NaN: sm_80
			&fact3c8ef55205, // when .xorsign: needs .abs
			&fact6abeb880be, // when .xorsign: ptx 7.2
			&fact546ded58ab, // when .xorsign: sm_86
			&factb92f7c8527, // when .abs: needs .xorsign
			&factf15b21b00f, // when !NaN !Abs: computes min
		},
	},
	FormMinOfThree: {
		Name: "MinOfThree", Op: "min", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2379a5ccd1, // Ftz
			&slotc95417ebce, // NaN
			&slot25079dc490, // Abs
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factbb73a9307c, // when .NaN: ptx 7.0
			&fact271a3ae612, // when .NaN: sm_80
			&factaa51130417, // when .abs !C: never
			&fact1a92ab63a6, // when C: ptx 8.8
			&fact3ebcac13ce, // when C: sm_100
		},
	},
	FormMinF64: {
		Name: "MinF64", Op: "min", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact1e9a2ba3b2, // computes min
		},
	},
	FormMaxF32: {
		Name: "MaxF32", Op: "max", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2379a5ccd1, // Ftz
			&slotc95417ebce, // NaN
			&slot8c55c6a282, // XorSign
			&slot25079dc490, // Abs
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factbb73a9307c, // when .NaN: ptx 7.0
			&fact271a3ae612, // when .NaN: sm_80
			&fact3c8ef55205, // when .xorsign: needs .abs
			&fact6abeb880be, // when .xorsign: ptx 7.2
			&fact546ded58ab, // when .xorsign: sm_86
			&factb92f7c8527, // when .abs: needs .xorsign
			&fact45c87eb13e, // when !NaN !Abs: computes max
		},
	},
	FormMaxOfThree: {
		Name: "MaxOfThree", Op: "max", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2379a5ccd1, // Ftz
			&slotc95417ebce, // NaN
			&slot25079dc490, // Abs
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factbb73a9307c, // when .NaN: ptx 7.0
			&fact271a3ae612, // when .NaN: sm_80
			&factaa51130417, // when .abs !C: never
			&fact1a92ab63a6, // when C: ptx 8.8
			&fact3ebcac13ce, // when C: sm_100
		},
	},
	FormMaxF64: {
		Name: "MaxF64", Op: "max", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf38bb7b28b, // computes max
		},
	},
	FormDivApprox: {
		Name: "DivApprox", Op: "div", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb47b7f4728, // ptx 1.4
			&factba833a340c, // computes div
		},
	},
	FormDivFull: {
		Name: "DivFull", Op: "div", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotc080432ba7, // Full
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb47b7f4728, // ptx 1.4
			&factba833a340c, // computes div
		},
	},
	FormRcpApprox: {
		Name: "RcpApprox", Op: "rcp", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb47b7f4728, // ptx 1.4
			&facta4a624a934, // computes reciprocal
		},
	},
	FormRcpApproxF64: {
		Name: "RcpApproxF64", Op: "rcp", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slotb742f373e3, // Ftz
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb47b7f4728, // ptx 1.4
			&fact7aaccf0788, // ptx 2.1
			&facta9ed886070, // sm_20
		},
	},
	FormSqrtApprox: {
		Name: "SqrtApprox", Op: "sqrt", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb47b7f4728, // ptx 1.4
			&fact1ea02f2950, // computes square root
		},
	},
	FormRsqrt: {
		Name: "Rsqrt", Op: "rsqrt", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slot2379a5ccd1, // Ftz
			&slot01c605fee7, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb47b7f4728, // ptx 1.4
			&fact52265d40f9, // when .ftz .f64: ptx 4.0
			&factad6a3cbe3f, // when .ftz .f64: sm_20
		},
	},
	FormSin: {
		Name: "Sin", Op: "sin", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slot0cf6906fc0, // TwoPi
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb47b7f4728, // ptx 1.4
			&fact45c571b4dd, // when .2pi: ptx 9.5
			&factccf82e69f1, // when .2pi: needs .ftz
		},
	},
	FormCos: {
		Name: "Cos", Op: "cos", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slot0cf6906fc0, // TwoPi
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb47b7f4728, // ptx 1.4
			&fact45c571b4dd, // when .2pi: ptx 9.5
			&factccf82e69f1, // when .2pi: needs .ftz
		},
	},
	FormLg2: {
		Name: "Lg2", Op: "lg2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb47b7f4728, // ptx 1.4
		},
	},
	FormEx2: {
		Name: "Ex2", Op: "ex2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slot2379a5ccd1, // Ftz
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factb47b7f4728, // ptx 1.4
		},
	},
	FormTanh: {
		Name: "Tanh", Op: "tanh", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factb47b7f4728, // ptx 1.4
			&facta482b982bc, // ptx 7.0
			&factc791156272, // sm_75
		},
	},
	FormTestp: {
		Name: "Testp", Op: "testp", Class: "compare", Tied: false,
		Slots: []*spec.Slot{
			&slotfb2fc145ef, // Test
			&slot01c605fee7, // Type
		},
		Operands: []spec.Operand{
			{Name: "P", Shapes: spec.Shape(1), Summary: "the result of the test"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
		},
	},
	FormCopysign: {
		Name: "Copysign", Op: "copysign", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot01c605fee7, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
		},
	},
	FormAddF16: {
		Name: "AddF16", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot4715abe1ed, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slot2571c75015, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
		},
	},
	FormAddBf16: {
		Name: "AddBf16", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot4715abe1ed, // Rnd
			&slotde7f5761cc, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
		},
	},
	FormSubF16: {
		Name: "SubF16", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot4715abe1ed, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slot2571c75015, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
		},
	},
	FormSubBf16: {
		Name: "SubBf16", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot4715abe1ed, // Rnd
			&slotde7f5761cc, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
		},
	},
	FormMulF16: {
		Name: "MulF16", Op: "mul", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot4715abe1ed, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slot2571c75015, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
		},
	},
	FormMulBf16: {
		Name: "MulBf16", Op: "mul", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot4715abe1ed, // Rnd
			&slotde7f5761cc, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
		},
	},
	FormFmaF16: {
		Name: "FmaF16", Op: "fma", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slote9897313d0, // Rnd
			&slot71b6aefc6b, // Oob
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slotef0f35e9b8, // Relu
			&slot2571c75015, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(5), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&factb1e402de1a, // when .relu: ptx 7.0
			&fact8f3f0b202d, // when .relu: sm_80
			&factb6ed8fbc03, // when .oob: ptx 8.1
			&facta6bafd7a27, // when .oob: sm_90
			&factc323176835, // when .sat: needs !.relu
			&factebb40d49d4, // when .oob: needs !.ftz
		},
	},
	FormFmaBf16: {
		Name: "FmaBf16", Op: "fma", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot71b6aefc6b, // Oob
			&slotef0f35e9b8, // Relu
			&slotde7f5761cc, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(5), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&factb1e402de1a, // when .relu: ptx 7.0
			&fact8f3f0b202d, // when .relu: sm_80
			&factb6ed8fbc03, // when .oob: ptx 8.1
			&facta6bafd7a27, // when .oob: sm_90
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
		},
	},
	FormNegF16: {
		Name: "NegF16", Op: "neg", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2379a5ccd1, // Ftz
			&slot2571c75015, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&factf236ba74cb, // ptx 6.0
		},
	},
	FormNegBf16: {
		Name: "NegBf16", Op: "neg", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotde7f5761cc, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
		},
	},
	FormAbsF16: {
		Name: "AbsF16", Op: "abs", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2379a5ccd1, // Ftz
			&slot2571c75015, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&fact364848c0fb, // ptx 6.5
		},
	},
	FormAbsBf16: {
		Name: "AbsBf16", Op: "abs", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotde7f5761cc, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
		},
	},
	FormMinF16: {
		Name: "MinF16", Op: "min", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2379a5ccd1, // Ftz
			&slotc95417ebce, // NaN
			&slot8c55c6a282, // XorSign
			&slot25079dc490, // Abs
			&slot2571c75015, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact3c8ef55205, // when .xorsign: needs .abs
			&fact6abeb880be, // when .xorsign: ptx 7.2
			&fact546ded58ab, // when .xorsign: sm_86
			&factb92f7c8527, // when .abs: needs .xorsign
		},
	},
	FormMinBf16: {
		Name: "MinBf16", Op: "min", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotc95417ebce, // NaN
			&slot8c55c6a282, // XorSign
			&slot25079dc490, // Abs
			&slotde7f5761cc, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact3c8ef55205, // when .xorsign: needs .abs
			&fact6abeb880be, // when .xorsign: ptx 7.2
			&fact546ded58ab, // when .xorsign: sm_86
			&factb92f7c8527, // when .abs: needs .xorsign
		},
	},
	FormMaxF16: {
		Name: "MaxF16", Op: "max", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2379a5ccd1, // Ftz
			&slotc95417ebce, // NaN
			&slot8c55c6a282, // XorSign
			&slot25079dc490, // Abs
			&slot2571c75015, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact3c8ef55205, // when .xorsign: needs .abs
			&fact6abeb880be, // when .xorsign: ptx 7.2
			&fact546ded58ab, // when .xorsign: sm_86
			&factb92f7c8527, // when .abs: needs .xorsign
		},
	},
	FormMaxBf16: {
		Name: "MaxBf16", Op: "max", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotc95417ebce, // NaN
			&slot8c55c6a282, // XorSign
			&slot25079dc490, // Abs
			&slotde7f5761cc, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact3c8ef55205, // when .xorsign: needs .abs
			&fact6abeb880be, // when .xorsign: ptx 7.2
			&fact546ded58ab, // when .xorsign: sm_86
			&factb92f7c8527, // when .abs: needs .xorsign
		},
	},
	FormTanhHalf: {
		Name: "TanhHalf", Op: "tanh", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slot98e030d5db, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta482b982bc, // ptx 7.0
			&factc791156272, // sm_75
			&factf748891088, // when .bf16|.bf16x2: ptx 7.8
			&facte6b841f98b, // when .bf16|.bf16x2: sm_90
		},
	},
	FormEx2F16: {
		Name: "Ex2F16", Op: "ex2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slot2571c75015, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta482b982bc, // ptx 7.0
			&factc791156272, // sm_75
		},
	},
	FormEx2Bf16: {
		Name: "Ex2Bf16", Op: "ex2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot354055e99d, // Approx
			&slotb742f373e3, // Ftz
			&slotde7f5761cc, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
			&facta482b982bc, // ptx 7.0
			&factc791156272, // sm_75
			&factf748891088, // when .bf16|.bf16x2: ptx 7.8
			&facte6b841f98b, // when .bf16|.bf16x2: sm_90
		},
	},
	FormAddMixed: {
		Name: "AddMixed", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot52325a2ef0, // Sat
			&slot06815bab33, // Type
			&slot10d3a3e565, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact54ecb625a6, // D B is Type
			&fact8563220b98, // D is written
			&factc734fcc00d, // A is AType
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
		},
	},
	FormSubMixed: {
		Name: "SubMixed", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slot52325a2ef0, // Sat
			&slot06815bab33, // Type
			&slot10d3a3e565, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact54ecb625a6, // D B is Type
			&fact8563220b98, // D is written
			&factc734fcc00d, // A is AType
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
		},
	},
	FormFmaMixed: {
		Name: "FmaMixed", Op: "fma", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot52325a2ef0, // Sat
			&slot06815bab33, // Type
			&slot10d3a3e565, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact180fd51950, // D C is Type
			&fact8563220b98, // D is written
			&factc734fcc00d, // A is AType
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
			&fact9dfed4e78c, // B is AType
		},
	},
	FormAddWidening: {
		Name: "AddWidening", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slotdd71d20503, // Type
			&slot63c3f2bc00, // AType
			&slot02e8bb2447, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factc734fcc00d, // A is AType
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact62d5622e6b, // B is BType
		},
	},
	FormSubWidening: {
		Name: "SubWidening", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot5e3fa5cb0a, // Rnd
			&slotdd71d20503, // Type
			&slot63c3f2bc00, // AType
			&slot02e8bb2447, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factc734fcc00d, // A is AType
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact62d5622e6b, // B is BType
		},
	},
	FormFmaWidening: {
		Name: "FmaWidening", Op: "fma", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slotdd71d20503, // Type
			&slot63c3f2bc00, // AType
			&slot02e8bb2447, // BType
			&slot096c93a722, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(5), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact180fd51950, // D C is Type
			&fact8563220b98, // D is written
			&factc734fcc00d, // A is AType
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact62d5622e6b, // B is BType
		},
	},
	FormAddNarrowing: {
		Name: "AddNarrowing", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot63661d7666, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot6fdf5ca201, // Type
			&slotf2b20a61dd, // AType
			&slot02e8bb2447, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factc734fcc00d, // A is AType
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact62d5622e6b, // B is BType
			&fact17f065c6ed, // when .f16x2: needs .ftz
			&fact69315ca900, // when .ftz: needs .f16x2
		},
	},
	FormSubNarrowing: {
		Name: "SubNarrowing", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot63661d7666, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot6fdf5ca201, // Type
			&slotf2b20a61dd, // AType
			&slot02e8bb2447, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factc734fcc00d, // A is AType
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact62d5622e6b, // B is BType
			&fact17f065c6ed, // when .f16x2: needs .ftz
			&fact69315ca900, // when .ftz: needs .f16x2
		},
	},
	FormMulNarrowing: {
		Name: "MulNarrowing", Op: "mul", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slotac7dac0e5c, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot6fdf5ca201, // Type
			&slotf2b20a61dd, // AType
			&slot02e8bb2447, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factc734fcc00d, // A is AType
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact62d5622e6b, // B is BType
			&fact17f065c6ed, // when .f16x2: needs .ftz
			&fact69315ca900, // when .ftz: needs .f16x2
		},
	},
	FormMulMixed: {
		Name: "MulMixed", Op: "mul", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot6fdf5ca201, // Type
			&slot63c3f2bc00, // AType
			&slot2356df8042, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factc734fcc00d, // A is AType
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact62d5622e6b, // B is BType
			&factd650b18dcc, // needs AType=Type !BType=Type
		},
	},
	FormAddQuad: {
		Name: "AddQuad", Op: "add", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot4715abe1ed, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slot7c05cdabb7, // Type
			&slot73b51e5c47, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact54ecb625a6, // D B is Type
			&fact8563220b98, // D is written
			&fact74de31b50b, // ptx 9.4
			&factccc6773d73, // sm_100a|sm_103a
			&factc734fcc00d, // A is AType
		},
	},
	FormSubQuad: {
		Name: "SubQuad", Op: "sub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot4715abe1ed, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slot7c05cdabb7, // Type
			&slot73b51e5c47, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact54ecb625a6, // D B is Type
			&fact8563220b98, // D is written
			&fact74de31b50b, // ptx 9.4
			&factccc6773d73, // sm_100a|sm_103a
			&factc734fcc00d, // A is AType
		},
	},
	FormMulQuad: {
		Name: "MulQuad", Op: "mul", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot4715abe1ed, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slot7c05cdabb7, // Type
			&slot73b51e5c47, // AType
			&slote3c1e35d49, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact74de31b50b, // ptx 9.4
			&factccc6773d73, // sm_100a|sm_103a
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
		},
	},
	FormFmaQuad: {
		Name: "FmaQuad", Op: "fma", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot4715abe1ed, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slot7c05cdabb7, // Type
			&slot73b51e5c47, // AType
			&slote3c1e35d49, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(5), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact180fd51950, // D C is Type
			&fact8563220b98, // D is written
			&fact74de31b50b, // ptx 9.4
			&factccc6773d73, // sm_100a|sm_103a
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
		},
	},
	FormMadLegacy: {
		Name: "MadLegacy", Op: "mad", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact502486e14f, // removed ptx 1.4
		},
	},
	FormDivLegacy: {
		Name: "DivLegacy", Op: "div", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot01c605fee7, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact502486e14f, // removed ptx 1.4
		},
	},
	FormRcpLegacy: {
		Name: "RcpLegacy", Op: "rcp", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot01c605fee7, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact502486e14f, // removed ptx 1.4
		},
	},
	FormSqrtLegacy: {
		Name: "SqrtLegacy", Op: "sqrt", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot01c605fee7, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact502486e14f, // removed ptx 1.4
		},
	},
	FormRsqrtLegacy: {
		Name: "RsqrtLegacy", Op: "rsqrt", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot01c605fee7, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact502486e14f, // removed ptx 1.4
		},
	},
	FormSinLegacy: {
		Name: "SinLegacy", Op: "sin", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact502486e14f, // removed ptx 1.4
		},
	},
	FormCosLegacy: {
		Name: "CosLegacy", Op: "cos", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact502486e14f, // removed ptx 1.4
		},
	},
	FormLg2Legacy: {
		Name: "Lg2Legacy", Op: "lg2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact502486e14f, // removed ptx 1.4
		},
	},
	FormEx2Legacy: {
		Name: "Ex2Legacy", Op: "ex2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact502486e14f, // removed ptx 1.4
		},
	},
	FormSetp: {
		Name: "Setp", Op: "setp", Class: "compare", Tied: true,
		Slots: []*spec.Slot{
			&slot0c63260843, // Cmp
			&slot74a56df8b1, // BoolOp
			&slot2379a5ccd1, // Ftz
			&slotc49926adae, // Type
		},
		Operands: []spec.Operand{
			{Name: "P", Shapes: spec.Shape(9), Summary: "the result of the comparison"},
			{Name: "Q", Shapes: spec.Shape(4096), Optional: true, Summary: "the result of the opposite comparison, or for a packed type that of the upper halves"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(19), Optional: true, Summary: "a predicate that is combined with the result of the comparison", With: [][]spec.Term{[]spec.Term{{Label: "BoolOp"}}}},
		},
		Facts: []*spec.Fact{
			&fact684bd57a4b, // A B is Type
			&fact094d762693, // P is written
			&fact60a1b246bb, // Q is written
			&factcb9dfea6f4, // Q is .pred
			&fact2786463d1b, // C is .pred
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact875252a582, // P is .pred
			&factc7a4797cf6, // when .ftz: needs .f32
			&facta1fe3aa59d, // when .b32|.b64|.b16: needs .eq|.ne
			&fact47c2125932, // when .lo|.ls|.hi|.hs: needs .u32|.u64|.u16
			&fact451fecf2dd, // when .equ|.neu|.ltu|.leu|.gtu|.geu|.num|.nan: needs .f32|.f64
			&fact40297dd25a, // when !BoolOp: computes compare
			&facta6c13d81c7, // when BoolOp: computes compare and combine
		},
	},
	FormSetpF16: {
		Name: "SetpF16", Op: "setp", Class: "compare", Tied: true,
		Slots: []*spec.Slot{
			&slot5e437ef5d6, // Cmp
			&slot74a56df8b1, // BoolOp
			&slot2379a5ccd1, // Ftz
			&slot2571c75015, // Type
		},
		Operands: []spec.Operand{
			{Name: "P", Shapes: spec.Shape(9), Summary: "the result of the comparison"},
			{Name: "Q", Shapes: spec.Shape(4096), Optional: true, Summary: "the result of the opposite comparison, or for a packed type that of the upper halves"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(19), Optional: true, Summary: "a predicate that is combined with the result of the comparison", With: [][]spec.Term{[]spec.Term{{Label: "BoolOp"}}}},
		},
		Facts: []*spec.Fact{
			&fact684bd57a4b, // A B is Type
			&fact094d762693, // P is written
			&fact60a1b246bb, // Q is written
			&factcb9dfea6f4, // Q is .pred
			&fact2786463d1b, // C is .pred
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact875252a582, // P is .pred
			&factf17f600092, // when Q: needs .f16x2
			&fact5f8dd9473b, // ptx 4.2
			&factefb2056f76, // sm_53
		},
	},
	FormSetpBf16: {
		Name: "SetpBf16", Op: "setp", Class: "compare", Tied: true,
		Slots: []*spec.Slot{
			&slot5e437ef5d6, // Cmp
			&slot74a56df8b1, // BoolOp
			&slotde7f5761cc, // Type
		},
		Operands: []spec.Operand{
			{Name: "P", Shapes: spec.Shape(9), Summary: "the result of the comparison"},
			{Name: "Q", Shapes: spec.Shape(4096), Optional: true, Summary: "the result of the opposite comparison, or for a packed type that of the upper halves"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(17), Optional: true, Summary: "a predicate that is combined with the result of the comparison", With: [][]spec.Term{[]spec.Term{{Label: "BoolOp"}}}},
		},
		Facts: []*spec.Fact{
			&fact684bd57a4b, // A B is Type
			&fact094d762693, // P is written
			&fact60a1b246bb, // Q is written
			&factcb9dfea6f4, // Q is .pred
			&fact2786463d1b, // C is .pred
			&fact875252a582, // P is .pred
			&factb155f95a63, // when Q: needs .bf16x2
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
		},
	},
	FormSet: {
		Name: "Set", Op: "set", Class: "compare", Tied: true,
		Slots: []*spec.Slot{
			&slot0c63260843, // Cmp
			&slot74a56df8b1, // BoolOp
			&slot2379a5ccd1, // Ftz
			&slot1c8434b587, // DType
			&sloteb73c399ad, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(19), Optional: true, Summary: "a predicate that is combined with the result of the comparison", With: [][]spec.Term{[]spec.Term{{Label: "BoolOp"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact2786463d1b, // C is .pred
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factc1dae1abb4, // D is DType
			&fact52e7a4b5ab, // A B is AType
			&fact6258cdb743, // when .f16: ptx 4.2
			&facta7bf55f4d9, // when .f16: sm_53
			&fact75a233ef53, // when DType=.bf16: needs !C=Imm
			&factf896675b30, // when .bf16: ptx 7.8
			&fact5600570376, // when .bf16: sm_90
			&fact013727b2e1, // when .ftz: needs !DType=.bf16
			&fact92196226c3, // when .ftz: needs AType=.f32
			&fact431bfccca6, // when AType=.b32|.b64|.b16: needs .eq|.ne
			&factc6b240d9b5, // when .lo|.ls|.hi|.hs: needs AType=.u32|.u64|.u16
			&factf24b23fb5e, // when .equ|.neu|.ltu|.leu|.gtu|.geu|.num|.nan: needs AType=.f32|.f64
			&fact9614dea8d0, // computes set
		},
	},
	FormSetF16: {
		Name: "SetF16", Op: "set", Class: "compare", Tied: true,
		Slots: []*spec.Slot{
			&slot5e437ef5d6, // Cmp
			&slot74a56df8b1, // BoolOp
			&slot2379a5ccd1, // Ftz
			&slot2cdac7015d, // DType
			&slota595fcbc69, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(19), Optional: true, Summary: "a predicate that is combined with the result of the comparison", With: [][]spec.Term{[]spec.Term{{Label: "BoolOp"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact2786463d1b, // C is .pred
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factc1dae1abb4, // D is DType
			&fact52e7a4b5ab, // A B is AType
			&fact6258cdb743, // when .f16: ptx 4.2
			&facta7bf55f4d9, // when .f16: sm_53
			&fact096fd4c662, // when AType=.f16 DType=.s32|.s16|.u32|.u16: ptx 6.5
			&fact75a233ef53, // when DType=.bf16: needs !C=Imm
			&factf896675b30, // when .bf16: ptx 7.8
			&fact5600570376, // when .bf16: sm_90
			&fact013727b2e1, // when .ftz: needs !DType=.bf16
		},
	},
	FormSetF16x2: {
		Name: "SetF16x2", Op: "set", Class: "compare", Tied: true,
		Slots: []*spec.Slot{
			&slot5e437ef5d6, // Cmp
			&slot74a56df8b1, // BoolOp
			&slot2379a5ccd1, // Ftz
			&slotf7d7803b94, // DType
			&slotdde0ce6ac3, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(19), Optional: true, Summary: "a predicate that is combined with the result of the comparison", With: [][]spec.Term{[]spec.Term{{Label: "BoolOp"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact2786463d1b, // C is .pred
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factc1dae1abb4, // D is DType
			&fact52e7a4b5ab, // A B is AType
			&fact9ebe1fd75f, // when .f16x2: ptx 4.2
			&fact3268c8d1c6, // when .f16x2: sm_53
			&factd2689e0153, // when AType=.f16x2 DType=.s32|.u32: ptx 6.5
		},
	},
	FormSetBf16: {
		Name: "SetBf16", Op: "set", Class: "compare", Tied: true,
		Slots: []*spec.Slot{
			&slot5e437ef5d6, // Cmp
			&slot74a56df8b1, // BoolOp
			&slotda7465d643, // DType
			&slota368430306, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(17), Optional: true, Summary: "a predicate that is combined with the result of the comparison", With: [][]spec.Term{[]spec.Term{{Label: "BoolOp"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact2786463d1b, // C is .pred
			&factc1dae1abb4, // D is DType
			&fact52e7a4b5ab, // A B is AType
			&factf896675b30, // when .bf16: ptx 7.8
			&fact5600570376, // when .bf16: sm_90
		},
	},
	FormSetBf16x2: {
		Name: "SetBf16x2", Op: "set", Class: "compare", Tied: true,
		Slots: []*spec.Slot{
			&slot5e437ef5d6, // Cmp
			&slot74a56df8b1, // BoolOp
			&slot6d686540c6, // DType
			&slot1f2359561c, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(17), Optional: true, Summary: "a predicate that is combined with the result of the comparison", With: [][]spec.Term{[]spec.Term{{Label: "BoolOp"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact2786463d1b, // C is .pred
			&factc1dae1abb4, // D is DType
			&fact52e7a4b5ab, // A B is AType
			&fact5a5b6ea8fb, // when .bf16x2: ptx 7.8
			&factfaec140e11, // when .bf16x2: sm_90
		},
	},
	FormSetPacked: {
		Name: "SetPacked", Op: "set", Class: "compare", Tied: false,
		Slots: []*spec.Slot{
			&slote2c5d2a7a8, // Cmp
			&slot73ebb7ec48, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(5), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact0ebe7c302b, // when .lo|.ls|.hi|.hs: needs .u16x2|.u8x4
		},
	},
	FormSelp: {
		Name: "Selp", Op: "selp", Class: "compare", Tied: false,
		Slots: []*spec.Slot{
			&slotc49926adae, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the result if c is true"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the result if c is false"},
			{Name: "C", Shapes: spec.Shape(19), Summary: "the condition"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact2786463d1b, // C is .pred
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factbd4cf2b3d0, // computes select
		},
	},
	FormSlct: {
		Name: "Slct", Op: "slct", Class: "compare", Tied: false,
		Slots: []*spec.Slot{
			&slot2a4f073ddd, // Type
			&slot79aa0f5111, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the result if c is zero or more"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the result if c is negative"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the value whose sign is tested"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact21e1125dda, // C is CType
			&facteb31279b01, // computes select by sign
		},
	},
	FormSlctF32: {
		Name: "SlctF32", Op: "slct", Class: "compare", Tied: false,
		Slots: []*spec.Slot{
			&slot2379a5ccd1, // Ftz
			&slot2a4f073ddd, // Type
			&slot7f0e26d9c5, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the result if c is zero or more"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the result if c is negative"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the value whose sign is tested"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&fact21e1125dda, // C is CType
		},
	},
	FormAnd: {
		Name: "And", Op: "and", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot65c30254f6, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact721ae08454, // computes and
		},
	},
	FormAndPred: {
		Name: "AndPred", Op: "and", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slotdfb07cb313, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(19), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(19), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factbf674fa3a2, // A is .pred
			&fact4f5839cbe1, // B is .pred
			&fact721ae08454, // computes and
		},
	},
	FormOr: {
		Name: "Or", Op: "or", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot65c30254f6, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact8e114aeb08, // computes or
		},
	},
	FormOrPred: {
		Name: "OrPred", Op: "or", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slotdfb07cb313, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(19), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(19), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factbf674fa3a2, // A is .pred
			&fact4f5839cbe1, // B is .pred
			&fact8e114aeb08, // computes or
		},
	},
	FormXor: {
		Name: "Xor", Op: "xor", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot65c30254f6, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&fact9d6811fbe8, // computes xor
		},
	},
	FormXorPred: {
		Name: "XorPred", Op: "xor", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slotdfb07cb313, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(19), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(19), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factbf674fa3a2, // A is .pred
			&fact4f5839cbe1, // B is .pred
			&fact9d6811fbe8, // computes xor
		},
	},
	FormNotBits: {
		Name: "NotBits", Op: "not", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot65c30254f6, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact7ce089b8ca, // computes not
		},
	},
	FormNotPred: {
		Name: "NotPred", Op: "not", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slotdfb07cb313, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(19), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factbf674fa3a2, // A is .pred
			&fact7ce089b8ca, // computes not
		},
	},
	FormCnot: {
		Name: "Cnot", Op: "cnot", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot65c30254f6, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factca8f02ba1b, // computes logical not
		},
	},
	FormLop3: {
		Name: "Lop3", Op: "lop3", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(9), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
			{Name: "Lut", Shapes: spec.Shape(2), Summary: "the truth table, which is the function applied to 0xF0, 0xCC and 0xAA"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact11224b359c, // ptx 4.3
			&fact3b61b20c20, // sm_50
			&fact6e6112d961, // Lut is .u32
			&facta38af5eaaf, // computes truth table
		},
	},
	FormLop3Pred: {
		Name: "Lop3Pred", Op: "lop3", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot7424244388, // BoolOp
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(9), Summary: "the result"},
			{Name: "P", Shapes: spec.Shape(4096), Summary: "whether the result is not zero, combined with q"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
			{Name: "Lut", Shapes: spec.Shape(2), Summary: "the truth table, which is the function applied to 0xF0, 0xCC and 0xAA"},
			{Name: "Q", Shapes: spec.Shape(19), Summary: "a predicate that is combined into p"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&factcb9dfea6f4, // Q is .pred
			&fact11224b359c, // ptx 4.3
			&fact3b61b20c20, // sm_50
			&fact6e6112d961, // Lut is .u32
			&factac1988145b, // ptx 8.2
			&factda1637c233, // sm_70
		},
	},
	FormShf: {
		Name: "Shf", Op: "shf", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot34b309d77e, // Direction
			&slotfcc888bfe3, // Mode
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the low 32 bits"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the high 32 bits"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the number of bits to shift by"},
		},
		Facts: []*spec.Fact{
			&fact459c6cf133, // D A B is Type
			&fact8563220b98, // D is written
			&factb0758cd2ed, // C is .u32
			&factd8646b7a6c, // ptx 3.1
			&factdf816fd6bf, // sm_32
			&fact17c19db25f, // computes funnel shift
		},
	},
	FormShl: {
		Name: "Shl", Op: "shl", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot65c30254f6, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the number of bits to shift by"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&facta98f4d5ebc, // B is .u32
			&fact462e21b404, // computes shift left
		},
	},
	FormShr: {
		Name: "Shr", Op: "shr", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot34106dc3c2, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the number of bits to shift by"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&facta98f4d5ebc, // B is .u32
			&facte8a24822a0, // computes shift right
		},
	},
	FormMov: {
		Name: "Mov", Op: "mov", Class: "move", Tied: false,
		Slots: []*spec.Slot{
			&slot4bceb1ebc2, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(519), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
			&fact89fd3f964c, // when !.f32|.f64: A may be variable|function|special
			&fact34d5e98fc7, // computes copy
		},
	},
	FormMovPred: {
		Name: "MovPred", Op: "mov", Class: "move", Tied: false,
		Slots: []*spec.Slot{
			&slotdfb07cb313, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(19), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factbf674fa3a2, // A is .pred
			&factfa270732ca, // A may be special
			&fact34d5e98fc7, // computes copy
		},
	},
	FormMovPack: {
		Name: "MovPack", Op: "mov", Class: "move", Tied: false,
		Slots: []*spec.Slot{
			&slot43b25a704f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(2048), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
			&fact156face3e1, // A is any
			&factfa270732ca, // A may be special
			&fact6baa32f88a, // computes pack
		},
	},
	FormMovUnpack: {
		Name: "MovUnpack", Op: "mov", Class: "move", Tied: false,
		Slots: []*spec.Slot{
			&slot43b25a704f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2048), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(519), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&fact8563220b98, // D is written
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
			&factdec331b328, // D is any
			&facte42b932b3c, // A may be variable|function|special
			&fact6801a33a59, // computes unpack
		},
	},
	FormMovVector: {
		Name: "MovVector", Op: "mov", Class: "move", Tied: false,
		Slots: []*spec.Slot{
			&slot576bae083f, // Vec
			&slotc49926adae, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(2055), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact1677199b26, // D A holds Vec
			&factc2dba00230, // A may be variable|special
			&fact56a1ecca89, // when .v4: needs !.b64|.u64|.s64|.f64
			&fact34d5e98fc7, // computes copy
		},
	},
	FormShflSync: {
		Name: "ShflSync", Op: "shfl", Class: "move", Tied: false,
		Slots: []*spec.Slot{
			&slot3210a3a008, // Sync
			&slotcc2cf6bb13, // Mode
			&slotb04381147f, // Type
			&slotba36c27d85, // Disjoint
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the value that is received"},
			{Name: "P", Shapes: spec.Shape(4096), Optional: true, Summary: "whether the source lane was in range"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the value that this thread offers"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the source lane, or its distance from this one"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the bound of the source lane in bits 0 to 4, and the mask of a segment in bits 8 to 12"},
			{Name: "Mask", Shapes: spec.Shape(7), Summary: "a bit for each lane that takes part"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&fact548bb0bfb1, // Mask is .u32
			&factd5517a2325, // computes shuffle
			&fact00264e2eb4, // result is per thread
			&fact3b46951829, // when Disjoint: ptx 8.4
			&facte77183a4b1, // when Disjoint: sm_50
			&factf236ba74cb, // ptx 6.0
			&fact83a0d4bdfb, // sm_30
			&fact99f383729a, // runs with those in Mask
		},
	},
	FormShfl: {
		Name: "Shfl", Op: "shfl", Class: "move", Tied: false,
		Slots: []*spec.Slot{
			&slotcc2cf6bb13, // Mode
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the value that is received"},
			{Name: "P", Shapes: spec.Shape(4096), Optional: true, Summary: "whether the source lane was in range"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the value that this thread offers"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the source lane, or its distance from this one"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the bound of the source lane in bits 0 to 4, and the mask of a segment in bits 8 to 12"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&factd5517a2325, // computes shuffle
			&fact00264e2eb4, // result is per thread
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&facte9d0afc1cb, // removed ptx 6.4 sm_70 for .sync
			&factcb3e5edb2c, // checked for deprecation
			&fact7d95d1648a, // has effects
		},
	},
	FormPrmt: {
		Name: "Prmt", Op: "prmt", Class: "move", Tied: false,
		Slots: []*spec.Slot{
			&slotb04381147f, // Type
			&slot52f418bdfa, // Mode
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "bytes 0 to 3"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "bytes 4 to 7"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the selector, which without a mode has four bits for each byte of the result"},
		},
		Facts: []*spec.Fact{
			&fact3c71e33ee5, // D A B C is Type
			&fact8563220b98, // D is written
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&facte50a6fe0c4, // when !Mode: computes permute
		},
	},
	FormCvtInt: {
		Name: "CvtInt", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot52325a2ef0, // Sat
			&slotee3743515b, // DType
			&sloteeb3309b59, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact68426d58b0, // D is DType or wider
			&fact1ba690b88b, // A is AType or wider
			&factfa270732ca, // A may be special
			&factca3f92847a, // when .sat: needs !AType=DType
			&factbecbff9804, // when .sat DType=.u16: needs !AType=.u8
			&fact41268eefda, // when .sat DType=.u32: needs !AType=.u8|.u16
			&factcd514fdf9c, // when .sat DType=.u64: needs !AType=.u8|.u16|.u32
			&facte52d306437, // when .sat DType=.s16: needs !AType=.u8|.s8
			&fact611b6a8fcf, // when .sat DType=.s32: needs AType=.u32|.u64|.s64
			&fact01cbb8976b, // when .sat DType=.s64: needs AType=.u64
			&factf2f8f7f35a, // when !.sat: computes convert
		},
	},
	FormCvtFromInt: {
		Name: "CvtFromInt", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slot34ed6ca27c, // DType
			&sloteeb3309b59, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact97b996bac8, // when !.bf16: D is DType or wider
			&fact2972f4f105, // when !.bf16: A is AType or wider
			&factc7a4797cf6, // when .ftz: needs .f32
			&factf4898e68bd, // when .sat: needs !.bf16
			&fact28efa02176, // when .bf16: ptx 7.0
			&fact72e4e4258b, // when .bf16: sm_80
			&factef477ad433, // when .bf16 !.f32: ptx 7.8
			&factbebe53909c, // when .bf16 !.f32: sm_90
			&factf2f8f7f35a, // when !.sat: computes convert
		},
	},
	FormCvtToInt: {
		Name: "CvtToInt", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&sloteffc2c8579, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slotee3743515b, // DType
			&slotd438d2db00, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact97b996bac8, // when !.bf16: D is DType or wider
			&fact2972f4f105, // when !.bf16: A is AType or wider
			&factc7a4797cf6, // when .ftz: needs .f32
			&factf4898e68bd, // when .sat: needs !.bf16
			&fact28efa02176, // when .bf16: ptx 7.0
			&fact72e4e4258b, // when .bf16: sm_80
			&fact33a347fd74, // when AType=.bf16: ptx 7.1
			&fact5928e045e9, // when .bf16 !.f32 or AType=.bf16 .ftz: ptx 7.8
			&factb8617e7869, // when .bf16 !.f32 or AType=.bf16 .ftz: sm_90
			&fact252ff15cf4, // computes convert
		},
	},
	FormCvtToHalf: {
		Name: "CvtToHalf", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot8a3b49b686, // Rnd
			&slot2379a5ccd1, // Ftz
			&slotef0f35e9b8, // Relu
			&slot0b864d4cb7, // SatFinite
			&slot52325a2ef0, // Sat
			&slotc0bbdb2510, // Pzo
			&slot864a62d4c6, // DType
			&slot11d45ec7fa, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact61b0ea612f, // when .pzo: ptx 9.4
			&fact897b5ccf3a, // when .pzo: sm_107f
			&fact97b996bac8, // when !.bf16: D is DType or wider
			&fact2972f4f105, // when !.bf16: A is AType or wider
			&factc7a4797cf6, // when .ftz: needs .f32
			&factf4898e68bd, // when .sat: needs !.bf16
			&fact28efa02176, // when .bf16: ptx 7.0
			&fact72e4e4258b, // when .bf16: sm_80
			&fact2f575f1bc2, // when .relu|.satfinite: needs .rn|.rz
			&fact9bbb61d877, // when .relu|.satfinite: needs !.ftz|.sat
			&fact382813fbce, // when .pzo .f16: needs !.ftz|.sat
			&factb1e402de1a, // when .relu: ptx 7.0
			&fact8f3f0b202d, // when .relu: sm_80
			&factd31142c7e1, // when .satfinite: ptx 8.1
			&fact69010a4a00, // when .satfinite: sm_70
		},
	},
	FormCvtFloat: {
		Name: "CvtFloat", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot230469df00, // Rnd
			&slot2379a5ccd1, // Ftz
			&slot52325a2ef0, // Sat
			&slot34ed6ca27c, // DType
			&slotd438d2db00, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf93e8b45ea, // when .f32 !.ftz: means the same from sm_20
			&fact8a1db719f0, // when .ftz: ptx 1.4
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact97b996bac8, // when !.bf16: D is DType or wider
			&fact2972f4f105, // when !.bf16: A is AType or wider
			&factc7a4797cf6, // when .ftz: needs .f32
			&factf4898e68bd, // when .sat: needs !.bf16
			&fact28efa02176, // when .bf16: ptx 7.0
			&fact72e4e4258b, // when .bf16: sm_80
			&fact33a347fd74, // when AType=.bf16: ptx 7.1
			&fact5928e045e9, // when .bf16 !.f32 or AType=.bf16 .ftz: ptx 7.8
			&factb8617e7869, // when .bf16 !.f32 or AType=.bf16 .ftz: sm_90
			&facteec93f077a, // when AType=.f64 !DType=.f64 or AType=.f32 DType=.f16|.bf16: needs .rn|.rz|.rm|.rp
			&fact830e8a4b9e, // when .rni|.rzi|.rmi|.rpi: needs AType=DType
			&factaaa301b788, // when AType=DType or AType=.f16|.f32 DType=.f32|.f64: needs !.rn|.rz|.rm|.rp
			&factf2f8f7f35a, // when !.sat: computes convert
		},
	},
	FormCvtToHalfPair: {
		Name: "CvtToHalfPair", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot368a5660b1, // Rnd
			&slotef0f35e9b8, // Relu
			&slot0b864d4cb7, // SatFinite
			&slotc0bbdb2510, // Pzo
			&slot48a8e4024a, // DType
			&slot11d45ec7fa, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact61b0ea612f, // when .pzo: ptx 9.4
			&fact897b5ccf3a, // when .pzo: sm_107f
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact9dfed4e78c, // B is AType
			&facta8d5d00f0c, // when .f16x2: D is DType or wider
			&factcff8d19901, // when .f16x2: A B is AType or wider
			&factd31142c7e1, // when .satfinite: ptx 8.1
		},
	},
	FormCvtToHalfPairRandom: {
		Name: "CvtToHalfPairRandom", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot44640c8d4d, // Rnd
			&slotef0f35e9b8, // Relu
			&slot0b864d4cb7, // SatFinite
			&slot48a8e4024a, // DType
			&slot11d45ec7fa, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "Random", Shapes: spec.Shape(5), Summary: "random bits for stochastic rounding"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact61113feb87, // when .rs: ptx 8.7
			&fact0181add49e, // when .rs: sm_100a|sm_103a|sm_107a
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact9dfed4e78c, // B is AType
			&facta8d5d00f0c, // when .f16x2: D is DType or wider
			&factcff8d19901, // when .f16x2: A B is AType or wider
			&factd31142c7e1, // when .satfinite: ptx 8.1
			&fact18129c7ed9, // Random is .b32
		},
	},
	FormCvtToTf32Away: {
		Name: "CvtToTf32Away", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slota772726ed2, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slotfb8fd680e3, // DType
			&slot11d45ec7fa, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&factd31142c7e1, // when .satfinite: ptx 8.1
		},
	},
	FormCvtToTf32: {
		Name: "CvtToTf32", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot368a5660b1, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slotef0f35e9b8, // Relu
			&slotc0bbdb2510, // Pzo
			&slotfb8fd680e3, // DType
			&slot11d45ec7fa, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact61b0ea612f, // when .pzo: ptx 9.4
			&fact897b5ccf3a, // when .pzo: sm_107f
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
			&factef48853644, // when .satfinite: ptx 8.6
			&fact27d8609fe1, // when .satfinite: sm_100
		},
	},
	FormCvtF32ToMini: {
		Name: "CvtF32ToMini", Op: "cvt", Class: "convert", Tied: true,
		Slots: []*spec.Slot{
			&slot368a5660b1, // Rnd
			&slot26f73010c0, // SatFinite
			&slotef0f35e9b8, // Relu
			&slotc0bbdb2510, // Pzo
			&slot65f2629e5a, // Scaled
			&slot112d51e9f0, // DType
			&slot11d45ec7fa, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "Scale", Shapes: spec.Shape(5), Optional: true, Summary: "the scale factors", With: [][]spec.Term{[]spec.Term{{Label: "Scaled"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact61b0ea612f, // when .pzo: ptx 9.4
			&fact897b5ccf3a, // when .pzo: sm_107f
			&fact82979720a6, // when .e4m3x2|.e5m2x2: checked for 8-bit floats
			&factbab4279382, // when .scaled::n1::ue8m0: ptx 9.4
			&factcb3c5549f0, // when .scaled::n1::ue8m0: sm_107f
			&factdfdfb2b3d8, // when .scaled::n1::ue8m0: Scale is .ue8m0
			&facta43bd647e1, // ptx 7.8
			&facte2505a040d, // sm_89
			&fact883cc656a3, // when !.e4m3x2|.e5m2x2: ptx 8.6
			&factd4212afc1c, // when !.e4m3x2|.e5m2x2: sm_100f|sm_110f|sm_120f
			&factdbe762ce58, // when .rz: ptx 9.4
			&factbb53d6bf84, // when .rz: sm_107f
			&fact9dfed4e78c, // B is AType
		},
	},
	FormCvtHalfToMini: {
		Name: "CvtHalfToMini", Op: "cvt", Class: "convert", Tied: true,
		Slots: []*spec.Slot{
			&slot368a5660b1, // Rnd
			&slot26f73010c0, // SatFinite
			&slotef0f35e9b8, // Relu
			&slotc0bbdb2510, // Pzo
			&slot65f2629e5a, // Scaled
			&slot112d51e9f0, // DType
			&slot63c3f2bc00, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "Scale", Shapes: spec.Shape(5), Optional: true, Summary: "the scale factors", With: [][]spec.Term{[]spec.Term{{Label: "Scaled"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact61b0ea612f, // when .pzo: ptx 9.4
			&fact897b5ccf3a, // when .pzo: sm_107f
			&fact82979720a6, // when .e4m3x2|.e5m2x2: checked for 8-bit floats
			&factbab4279382, // when .scaled::n1::ue8m0: ptx 9.4
			&factcb3c5549f0, // when .scaled::n1::ue8m0: sm_107f
			&factdfdfb2b3d8, // when .scaled::n1::ue8m0: Scale is .ue8m0
			&factb6db0441c4, // when AType=.bf16x2 .e2m1x2|.scaled::n1::ue8m0: A is .b32
			&facta43bd647e1, // ptx 7.8
			&facte2505a040d, // sm_89
			&factf418cd31c8, // when !.e4m3x2|.e5m2x2 or .bf16x2: ptx 8.6
			&fact49d54bea84, // when !.e4m3x2|.e5m2x2 or .bf16x2: sm_100f|sm_110f|sm_120f
			&factdbe762ce58, // when .rz: ptx 9.4
			&factbb53d6bf84, // when .rz: sm_107f
			&fact0df3c3fa05, // when !.e4m3x2|.e5m2x2 or .bf16x2: ptx 9.1
		},
	},
	FormCvtMiniToF16: {
		Name: "CvtMiniToF16", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slote9897313d0, // Rnd
			&slotef0f35e9b8, // Relu
			&slot1c256db70e, // DType
			&slot8bebbfdcda, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact82979720a6, // when .e4m3x2|.e5m2x2: checked for 8-bit floats
			&facta43bd647e1, // ptx 7.8
			&facte2505a040d, // sm_89
			&fact883cc656a3, // when !.e4m3x2|.e5m2x2: ptx 8.6
			&factd4212afc1c, // when !.e4m3x2|.e5m2x2: sm_100f|sm_110f|sm_120f
		},
	},
	FormCvtMiniToBf16: {
		Name: "CvtMiniToBf16", Op: "cvt", Class: "convert", Tied: true,
		Slots: []*spec.Slot{
			&slote9897313d0, // Rnd
			&slotef0f35e9b8, // Relu
			&slot0b864d4cb7, // SatFinite
			&slot629fbb1530, // Scaled
			&slot630237b021, // DType
			&slot8bebbfdcda, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "Scale", Shapes: spec.Shape(5), Optional: true, Summary: "the scale factors", With: [][]spec.Term{[]spec.Term{{Label: "Scaled"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact82979720a6, // when .e4m3x2|.e5m2x2: checked for 8-bit floats
			&fact78bbc0606b, // when .scaled::n2::ue8m0: Scale is .ue8m0x2
			&facta43bd647e1, // ptx 7.8
			&facte2505a040d, // sm_89
			&factf418cd31c8, // when !.e4m3x2|.e5m2x2 or .bf16x2: ptx 8.6
			&fact49d54bea84, // when !.e4m3x2|.e5m2x2 or .bf16x2: sm_100f|sm_110f|sm_120f
			&factbe97f495fc, // ptx 9.2
		},
	},
	FormCvtToMiniQuad: {
		Name: "CvtToMiniQuad", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot44640c8d4d, // Rnd
			&slotef0f35e9b8, // Relu
			&slot26f73010c0, // SatFinite
			&slota681c8f808, // DType
			&slot11d45ec7fa, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(2048), Summary: "the first source"},
			{Name: "Random", Shapes: spec.Shape(5), Summary: "random bits for stochastic rounding"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact61113feb87, // when .rs: ptx 8.7
			&fact0181add49e, // when .rs: sm_100a|sm_103a|sm_107a
			&fact950795f03f, // A holds 4
			&fact18129c7ed9, // Random is .b32
		},
	},
	FormCvtF32ToUe8m0: {
		Name: "CvtF32ToUe8m0", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slota7d17ed922, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slot1a21991e4a, // DType
			&slot11d45ec7fa, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&factb222b3c2f6, // ptx 8.6
			&fact9382aca2b1, // sm_100f|sm_110f|sm_120f
			&fact9dfed4e78c, // B is AType
		},
	},
	FormCvtBf16ToUe8m0: {
		Name: "CvtBf16ToUe8m0", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slota7d17ed922, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slot1a21991e4a, // DType
			&slot1f2359561c, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&factb222b3c2f6, // ptx 8.6
			&fact9382aca2b1, // sm_100f|sm_110f|sm_120f
		},
	},
	FormCvtUe8m0ToBf16: {
		Name: "CvtUe8m0ToBf16", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slote9897313d0, // Rnd
			&slot630237b021, // DType
			&slot21fde31dc7, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&factb222b3c2f6, // ptx 8.6
			&fact9382aca2b1, // sm_100f|sm_110f|sm_120f
		},
	},
	FormCvtF32ToS2f6: {
		Name: "CvtF32ToS2f6", Op: "cvt", Class: "convert", Tied: true,
		Slots: []*spec.Slot{
			&slot368a5660b1, // Rnd
			&slot26f73010c0, // SatFinite
			&slotef0f35e9b8, // Relu
			&slot629fbb1530, // Scaled
			&slotaa6fbc43c7, // DType
			&slot11d45ec7fa, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "Scale", Shapes: spec.Shape(5), Optional: true, Summary: "the scale factors", With: [][]spec.Term{[]spec.Term{{Label: "Scaled"}}}},
		},
		Facts: []*spec.Fact{
			&fact7e41e1b1d1, // when D=Vector: D holds 1
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact78bbc0606b, // when .scaled::n2::ue8m0: Scale is .ue8m0x2
			&fact0a6cf41204, // ptx 9.1
			&fact74034c6404, // sm_100a|sm_103a|sm_107a|sm_110a|sm_120a|sm_121a
			&factdbe762ce58, // when .rz: ptx 9.4
			&factcaadc1c4fb, // when .rz: sm_107a
			&fact9dfed4e78c, // B is AType
			&factad2b2cc697, // when Scaled: needs !D=Vector
		},
	},
	FormCvtBf16ToS2f6: {
		Name: "CvtBf16ToS2f6", Op: "cvt", Class: "convert", Tied: true,
		Slots: []*spec.Slot{
			&slot368a5660b1, // Rnd
			&slot26f73010c0, // SatFinite
			&slotef0f35e9b8, // Relu
			&slot629fbb1530, // Scaled
			&slotaa6fbc43c7, // DType
			&slot1f2359561c, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "Scale", Shapes: spec.Shape(5), Optional: true, Summary: "the scale factors", With: [][]spec.Term{[]spec.Term{{Label: "Scaled"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact78bbc0606b, // when .scaled::n2::ue8m0: Scale is .ue8m0x2
			&fact0a6cf41204, // ptx 9.1
			&fact74034c6404, // sm_100a|sm_103a|sm_107a|sm_110a|sm_120a|sm_121a
			&factdbe762ce58, // when .rz: ptx 9.4
			&factcaadc1c4fb, // when .rz: sm_107a
		},
	},
	FormCvtS2f6ToBf16: {
		Name: "CvtS2f6ToBf16", Op: "cvt", Class: "convert", Tied: true,
		Slots: []*spec.Slot{
			&slote9897313d0, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slotef0f35e9b8, // Relu
			&slot629fbb1530, // Scaled
			&slot630237b021, // DType
			&slot1f1d85abd7, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "Scale", Shapes: spec.Shape(5), Optional: true, Summary: "the scale factors", With: [][]spec.Term{[]spec.Term{{Label: "Scaled"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact78bbc0606b, // when .scaled::n2::ue8m0: Scale is .ue8m0x2
			&fact0a6cf41204, // ptx 9.1
			&fact74034c6404, // sm_100a|sm_103a|sm_107a|sm_110a|sm_120a|sm_121a
		},
	},
	FormCvtF32ToUe5m3: {
		Name: "CvtF32ToUe5m3", Op: "cvt", Class: "convert", Tied: true,
		Slots: []*spec.Slot{
			&slot17891b6552, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slot65f2629e5a, // Scaled
			&slot1930cc95b5, // DType
			&slot11d45ec7fa, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "Scale", Shapes: spec.Shape(5), Optional: true, Summary: "the scale factors", With: [][]spec.Term{[]spec.Term{{Label: "Scaled"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&factbab4279382, // when .scaled::n1::ue8m0: ptx 9.4
			&factcb3c5549f0, // when .scaled::n1::ue8m0: sm_107f
			&factdfdfb2b3d8, // when .scaled::n1::ue8m0: Scale is .ue8m0
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&facta3c64318b7, // when Scaled: needs !.rp
			&fact9dfed4e78c, // B is AType
		},
	},
	FormCvtHalfToUe5m3: {
		Name: "CvtHalfToUe5m3", Op: "cvt", Class: "convert", Tied: true,
		Slots: []*spec.Slot{
			&slot17891b6552, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slot65f2629e5a, // Scaled
			&slot1930cc95b5, // DType
			&slot63c3f2bc00, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "Scale", Shapes: spec.Shape(5), Optional: true, Summary: "the scale factors", With: [][]spec.Term{[]spec.Term{{Label: "Scaled"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&factbab4279382, // when .scaled::n1::ue8m0: ptx 9.4
			&factcb3c5549f0, // when .scaled::n1::ue8m0: sm_107f
			&factdfdfb2b3d8, // when .scaled::n1::ue8m0: Scale is .ue8m0
			&factdbf25dc2cd, // when AType=.bf16x2 .scaled::n1::ue8m0: A is .b32
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&facta3c64318b7, // when Scaled: needs !.rp
		},
	},
	FormCvtUe5m3ToF16: {
		Name: "CvtUe5m3ToF16", Op: "cvt", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slote9897313d0, // Rnd
			&slot1c256db70e, // DType
			&slot968f9c5114, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
		},
	},
	FormCvtUe5m3ToBf16: {
		Name: "CvtUe5m3ToBf16", Op: "cvt", Class: "convert", Tied: true,
		Slots: []*spec.Slot{
			&slote9897313d0, // Rnd
			&slot0b864d4cb7, // SatFinite
			&slot629fbb1530, // Scaled
			&slot630237b021, // DType
			&slot968f9c5114, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "the first source"},
			{Name: "Scale", Shapes: spec.Shape(5), Optional: true, Summary: "the scale factors", With: [][]spec.Term{[]spec.Term{{Label: "Scaled"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&factc734fcc00d, // A is AType
			&fact78bbc0606b, // when .scaled::n2::ue8m0: Scale is .ue8m0x2
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
		},
	},
	FormCvtPack: {
		Name: "CvtPack", Op: "cvt.pack", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot1dfad7ae12, // .sat
			&slot9af8b1992d, // DType
			&slotedfc5c8d09, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact364848c0fb, // ptx 6.5
			&facta305bbe059, // sm_72
			&factb1dff90c18, // D is .u32 or wider
			&fact1525562231, // A B is AType or wider
		},
	},
	FormCvtPackInto: {
		Name: "CvtPackInto", Op: "cvt.pack", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot1dfad7ae12, // .sat
			&slot26b3cf59d5, // DType
			&slotedfc5c8d09, // AType
			&slot826f4cd504, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact364848c0fb, // ptx 6.5
			&facta305bbe059, // sm_72
			&factb1dff90c18, // D is .u32 or wider
			&fact1525562231, // A B is AType or wider
			&fact28253079f0, // C is CType or wider
			&fact7c3e4f8d19, // when !.u8|.s8: sm_75
		},
	},
	FormVadd: {
		Name: "Vadd", Op: "vadd", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&fact7967acc733, // when DType: D C is DType
		},
	},
	FormVaddCombine: {
		Name: "VaddCombine", Op: "vadd", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slotff85024cc0, // Operation
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&factb0758cd2ed, // C is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factcc52fe09d7, // when Operation: needs !D=Lanes
			&factd5ed485aa7, // when DType: D C is DType
		},
	},
	FormVsub: {
		Name: "Vsub", Op: "vsub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&fact7967acc733, // when DType: D C is DType
		},
	},
	FormVsubCombine: {
		Name: "VsubCombine", Op: "vsub", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slotff85024cc0, // Operation
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&factb0758cd2ed, // C is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factcc52fe09d7, // when Operation: needs !D=Lanes
			&factd5ed485aa7, // when DType: D C is DType
		},
	},
	FormVabsdiff: {
		Name: "Vabsdiff", Op: "vabsdiff", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&fact7967acc733, // when DType: D C is DType
		},
	},
	FormVabsdiffCombine: {
		Name: "VabsdiffCombine", Op: "vabsdiff", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slotff85024cc0, // Operation
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&factb0758cd2ed, // C is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factcc52fe09d7, // when Operation: needs !D=Lanes
			&factd5ed485aa7, // when DType: D C is DType
		},
	},
	FormVmin: {
		Name: "Vmin", Op: "vmin", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&fact7967acc733, // when DType: D C is DType
		},
	},
	FormVminCombine: {
		Name: "VminCombine", Op: "vmin", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slotff85024cc0, // Operation
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&factb0758cd2ed, // C is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factcc52fe09d7, // when Operation: needs !D=Lanes
			&factd5ed485aa7, // when DType: D C is DType
		},
	},
	FormVmax: {
		Name: "Vmax", Op: "vmax", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&fact7967acc733, // when DType: D C is DType
		},
	},
	FormVmaxCombine: {
		Name: "VmaxCombine", Op: "vmax", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slotff85024cc0, // Operation
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&factb0758cd2ed, // C is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factcc52fe09d7, // when Operation: needs !D=Lanes
			&factd5ed485aa7, // when DType: D C is DType
		},
	},
	FormVshl: {
		Name: "Vshl", Op: "vshl", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slotd0d724a699, // BType
			&slot52325a2ef0, // Sat
			&slotfcc888bfe3, // Mode
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&fact7967acc733, // when DType: D C is DType
		},
	},
	FormVshlCombine: {
		Name: "VshlCombine", Op: "vshl", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slotd0d724a699, // BType
			&slot52325a2ef0, // Sat
			&slotfcc888bfe3, // Mode
			&slotff85024cc0, // Operation
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&factb0758cd2ed, // C is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factcc52fe09d7, // when Operation: needs !D=Lanes
			&factd5ed485aa7, // when DType: D C is DType
		},
	},
	FormVshr: {
		Name: "Vshr", Op: "vshr", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slotd0d724a699, // BType
			&slot52325a2ef0, // Sat
			&slotfcc888bfe3, // Mode
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&fact7967acc733, // when DType: D C is DType
		},
	},
	FormVshrCombine: {
		Name: "VshrCombine", Op: "vshr", Class: "logic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slotd0d724a699, // BType
			&slot52325a2ef0, // Sat
			&slotfcc888bfe3, // Mode
			&slotff85024cc0, // Operation
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&factb0758cd2ed, // C is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factcc52fe09d7, // when Operation: needs !D=Lanes
			&factd5ed485aa7, // when DType: D C is DType
		},
	},
	FormVmad: {
		Name: "Vmad", Op: "vmad", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slotfc2fb0139c, // Scale
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(103), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(103), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(39), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&factb0758cd2ed, // C is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factd5ed485aa7, // when DType: D C is DType
			&facte2bd8c0091, // when A=Negated !B=Negated or B=Negated !A=Negated: needs !C=Negated
		},
	},
	FormVmadPlusOne: {
		Name: "VmadPlusOne", Op: "vmad", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot4573fdab8e, // PlusOne
			&slot52325a2ef0, // Sat
			&slotfc2fb0139c, // Scale
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&factb0758cd2ed, // C is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factd5ed485aa7, // when DType: D C is DType
		},
	},
	FormVset: {
		Name: "Vset", Op: "vset", Class: "compare", Tied: false,
		Slots: []*spec.Slot{
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slotddd9840bf9, // Cmp
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
		},
	},
	FormVsetCombine: {
		Name: "VsetCombine", Op: "vset", Class: "compare", Tied: false,
		Slots: []*spec.Slot{
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slotddd9840bf9, // Cmp
			&slotff85024cc0, // Operation
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(71), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(71), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&factb0758cd2ed, // C is .u32
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factcc52fe09d7, // when Operation: needs !D=Lanes
		},
	},
	FormVadd2: {
		Name: "Vadd2", Op: "vadd2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&fact1280d5a0a9, // checked for half lanes
		},
	},
	FormVsub2: {
		Name: "Vsub2", Op: "vsub2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&fact1280d5a0a9, // checked for half lanes
		},
	},
	FormVavrg2: {
		Name: "Vavrg2", Op: "vavrg2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&fact1280d5a0a9, // checked for half lanes
		},
	},
	FormVabsdiff2: {
		Name: "Vabsdiff2", Op: "vabsdiff2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&fact1280d5a0a9, // checked for half lanes
		},
	},
	FormVmin2: {
		Name: "Vmin2", Op: "vmin2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&fact1280d5a0a9, // checked for half lanes
		},
	},
	FormVmax2: {
		Name: "Vmax2", Op: "vmax2", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&fact1280d5a0a9, // checked for half lanes
		},
	},
	FormVset2: {
		Name: "Vset2", Op: "vset2", Class: "compare", Tied: false,
		Slots: []*spec.Slot{
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slotddd9840bf9, // Cmp
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact1280d5a0a9, // checked for half lanes
		},
	},
	FormVadd4: {
		Name: "Vadd4", Op: "vadd4", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&facta987da1625, // checked for byte lanes
		},
	},
	FormVsub4: {
		Name: "Vsub4", Op: "vsub4", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&facta987da1625, // checked for byte lanes
		},
	},
	FormVavrg4: {
		Name: "Vavrg4", Op: "vavrg4", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&facta987da1625, // checked for byte lanes
		},
	},
	FormVabsdiff4: {
		Name: "Vabsdiff4", Op: "vabsdiff4", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&facta987da1625, // checked for byte lanes
		},
	},
	FormVmin4: {
		Name: "Vmin4", Op: "vmin4", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&facta987da1625, // checked for byte lanes
		},
	},
	FormVmax4: {
		Name: "Vmax4", Op: "vmax4", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot97bdf0aa36, // DType
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slot52325a2ef0, // Sat
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&fact7f86b5704a, // when .sat: needs !.add
			&factd5ed485aa7, // when DType: D C is DType
			&facta987da1625, // checked for byte lanes
		},
	},
	FormVset4: {
		Name: "Vset4", Op: "vset4", Class: "compare", Tied: false,
		Slots: []*spec.Slot{
			&slot9b2e01b748, // AType
			&slota6d9ea1be4, // BType
			&slotddd9840bf9, // Cmp
			&slot8af2c6f765, // Sum
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(65), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(65), Summary: "the first source"},
			{Name: "B", Shapes: spec.Shape(65), Summary: "the second source"},
			{Name: "C", Shapes: spec.Shape(1), Summary: "the third source"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact3740148e5a, // D is .u32
			&fact1b07c915e0, // ptx 3.0
			&fact83a0d4bdfb, // sm_30
			&factc734fcc00d, // A is AType
			&fact62d5622e6b, // B is BType
			&factb0758cd2ed, // C is .u32
			&facta987da1625, // checked for byte lanes
		},
	},
	FormLd: {
		Name: "Ld", Op: "ld", Class: "load", Tied: true,
		Slots: []*spec.Slot{
			&slot5bb866c193, // Sem
			&slot4f180e0b76, // Space
			&slot6922ebb403, // Cache
			&slot5b475499a1, // L1
			&slotf7d91b013c, // L2
			&slotf1375d35e6, // Hint
			&slot70ae55856b, // Prefetch
			&slot7205ebb186, // Vec
			&slota36fd87f0a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the value that is loaded"},
			{Name: "Addr", Shapes: spec.Shape(896), Summary: "the address"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&facte2dc12b585, // Policy is .u64
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact70ddc7ec2c, // when Cache: ptx 2.0
			&factf4a659a803, // when Cache: sm_20
			&factfa3fcc52cd, // when Cache: needs !L1
			&factf0bad1a065, // when Hint or Prefetch or Addr=Unified: needs !Space or .global
			&fact62c9a6a9b2, // when .weak: ptx 6.0
			&factc287232e39, // when .weak: sm_70
			&fact3b81d03ffc, // when .param::entry|.param::func: ptx 8.3
			&factc91b379fde, // when .param::entry: checked for kernel parameter
			&facta393956ce7, // when .param::func: checked for call parameter
			&factcd5d9efd03, // when .b128: needs !Vec
			&fact9156ae0eec, // when .v8: needs !.u64|.f64|.b64|.s64
			&fact93ac88c3e3, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: ptx 8.8
			&fact21d43559bd, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: sm_100
			&fact326ba20fe2, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: needs !Space or .global
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact29b369021e, // D is Type or wider
			&factef20009f11, // D holds Vec
			&fact25f280d97d, // when .v8: needs !.u8|.u16|.b8|.b16|.s8|.s16
			&fact99a196fc21, // Addr is loaded
			&fact9fadd520b2, // checked for pointer width
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&facteb8c4573cc, // when .const[0]|.const[1]|.const[2]|.const[3]|.const[4]|.const[5]|.const[6]|.const[7]|.const[8]|.const[9]|.const[10]: ptx 1.5
			&fact0e3d66c768, // when .const[0]|.const[1]|.const[2]|.const[3]|.const[4]|.const[5]|.const[6]|.const[7]|.const[8]|.const[9]|.const[10]: removed ptx 2.2
			&fact963d05c2dd, // when L1: ptx 7.4
			&fact77ff9467ac, // when L1: sm_70
			&fact4c62062876, // when L1: needs !Space or .global
			&fact86494bf93c, // when L2: ptx 8.8
			&fact946e8e406e, // when L2: sm_100
			&factea8d8e55d8, // when L2: needs .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact72678507c9, // when Prefetch: ptx 7.4
			&fact350bb9402a, // when Prefetch: sm_75
			&fact25e02ed6e5, // when .L2::256B: sm_80
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
		},
	},
	FormLdNonCoherent: {
		Name: "LdNonCoherent", Op: "ld", Class: "load", Tied: true,
		Slots: []*spec.Slot{
			&slot0b667bb8aa, // Space
			&slot1e869620f3, // Cache
			&slot4b2422cb12, // Nc
			&slot5b475499a1, // L1
			&slotf7d91b013c, // L2
			&slotf1375d35e6, // Hint
			&slot70ae55856b, // Prefetch
			&slot7205ebb186, // Vec
			&slota36fd87f0a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the value that is loaded"},
			{Name: "Addr", Shapes: spec.Shape(896), Summary: "the address"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&facte2dc12b585, // Policy is .u64
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&fact70ddc7ec2c, // when Cache: ptx 2.0
			&factf4a659a803, // when Cache: sm_20
			&factfa3fcc52cd, // when Cache: needs !L1
			&factb2ae598e2a, // when Hint or Prefetch or Addr=Unified: needs .global
			&factcd5d9efd03, // when .b128: needs !Vec
			&fact9156ae0eec, // when .v8: needs !.u64|.f64|.b64|.s64
			&fact93ac88c3e3, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: ptx 8.8
			&fact21d43559bd, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: sm_100
			&fact72ac197604, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: needs .global
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact29b369021e, // D is Type or wider
			&factef20009f11, // D holds Vec
			&fact25f280d97d, // when .v8: needs !.u8|.u16|.b8|.b16|.s8|.s16
			&fact99a196fc21, // Addr is loaded
			&fact9fadd520b2, // checked for pointer width
			&fact963d05c2dd, // when L1: ptx 7.4
			&fact77ff9467ac, // when L1: sm_70
			&fact4ebdd5a2fd, // when L1: needs .global
			&fact86494bf93c, // when L2: ptx 8.8
			&fact946e8e406e, // when L2: sm_100
			&factea8d8e55d8, // when L2: needs .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact72678507c9, // when Prefetch: ptx 7.4
			&fact350bb9402a, // when Prefetch: sm_75
			&fact25e02ed6e5, // when .L2::256B: sm_80
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
			&factd8646b7a6c, // ptx 3.1
			&factdf816fd6bf, // sm_32
		},
	},
	FormLdVolatile: {
		Name: "LdVolatile", Op: "ld", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot437b0ed7df, // Sem
			&slot2f8ae5e9da, // Space
			&slotf7d91b013c, // L2
			&slot70ae55856b, // Prefetch
			&slot7205ebb186, // Vec
			&slota36fd87f0a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the value that is loaded"},
			{Name: "Addr", Shapes: spec.Shape(896), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact28e0b2717a, // when Prefetch or Addr=Unified: needs !Space or .global
			&fact9b9cf49fe5, // when .volatile: ptx 1.1
			&fact661c2cbace, // when .volatile .local: ptx 9.1
			&factcd5d9efd03, // when .b128: needs !Vec
			&fact9156ae0eec, // when .v8: needs !.u64|.f64|.b64|.s64
			&fact93ac88c3e3, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: ptx 8.8
			&fact21d43559bd, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: sm_100
			&fact326ba20fe2, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: needs !Space or .global
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact8357bbe1f4, // when .volatile: Addr is volatile
			&fact29b369021e, // D is Type or wider
			&factef20009f11, // D holds Vec
			&fact25f280d97d, // when .v8: needs !.u8|.u16|.b8|.b16|.s8|.s16
			&fact99a196fc21, // Addr is loaded
			&fact9fadd520b2, // checked for pointer width
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact86494bf93c, // when L2: ptx 8.8
			&fact946e8e406e, // when L2: sm_100
			&factea8d8e55d8, // when L2: needs .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64
			&fact72678507c9, // when Prefetch: ptx 7.4
			&fact350bb9402a, // when Prefetch: sm_75
			&fact25e02ed6e5, // when .L2::256B: sm_80
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
		},
	},
	FormLdOrdered: {
		Name: "LdOrdered", Op: "ld", Class: "load", Tied: true,
		Slots: []*spec.Slot{
			&slotd4d97f0b67, // Sem
			&slotd281b4e01c, // Scope
			&slotc2b524e568, // Space
			&slot5b475499a1, // L1
			&slotf7d91b013c, // L2
			&slotf1375d35e6, // Hint
			&slot70ae55856b, // Prefetch
			&slot7205ebb186, // Vec
			&slota36fd87f0a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the value that is loaded"},
			{Name: "Addr", Shapes: spec.Shape(896), Summary: "the address"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&facte2dc12b585, // Policy is .u64
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&factf0bad1a065, // when Hint or Prefetch or Addr=Unified: needs !Space or .global
			&facta90c5c7196, // when Scope: ptx 6.0
			&factf9c870ddce, // when Scope: sm_70
			&factcd5d9efd03, // when .b128: needs !Vec
			&fact39c3a72073, // when .b128 .sys: ptx 8.4
			&fact9156ae0eec, // when .v8: needs !.u64|.f64|.b64|.s64
			&fact93ac88c3e3, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: ptx 8.8
			&fact21d43559bd, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: sm_100
			&fact326ba20fe2, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: needs !Space or .global
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&facta71d752b22, // when Scope: Addr is atomic
			&fact3d87dcadcb, // when Scope: Addr points into .global|.shared
			&fact29b369021e, // D is Type or wider
			&factef20009f11, // D holds Vec
			&fact25f280d97d, // when .v8: needs !.u8|.u16|.b8|.b16|.s8|.s16
			&fact99a196fc21, // Addr is loaded
			&fact9fadd520b2, // checked for pointer width
			&fact8267fa3e9b, // when .acquire: acquires
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact963d05c2dd, // when L1: ptx 7.4
			&fact77ff9467ac, // when L1: sm_70
			&fact4c62062876, // when L1: needs !Space or .global
			&fact86494bf93c, // when L2: ptx 8.8
			&fact946e8e406e, // when L2: sm_100
			&factea8d8e55d8, // when L2: needs .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact72678507c9, // when Prefetch: ptx 7.4
			&fact350bb9402a, // when Prefetch: sm_75
			&fact25e02ed6e5, // when .L2::256B: sm_80
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
		},
	},
	FormLdMmio: {
		Name: "LdMmio", Op: "ld", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot217cf0219a, // Mmio
			&slotd4d97f0b67, // Sem
			&slot23ef30b4f6, // Scope
			&slotebe67553ca, // Space
			&slota36fd87f0a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the value that is loaded"},
			{Name: "Addr", Shapes: spec.Shape(896), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&factd4f2e00866, // when Addr=Unified: needs !Space or .global
			&facta90c5c7196, // when Scope: ptx 6.0
			&factf9c870ddce, // when Scope: sm_70
			&fact0d14e532bd, // when .mmio: ptx 8.2
			&fact0c8cd3ed5f, // when .mmio .acquire: ptx 9.3
			&fact39c3a72073, // when .b128 .sys: ptx 8.4
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&factc37ccc00f0, // when .mmio: Addr is volatile
			&facta71d752b22, // when Scope: Addr is atomic
			&fact3d87dcadcb, // when Scope: Addr points into .global|.shared
			&fact29b369021e, // D is Type or wider
			&factef20009f11, // D holds Vec
			&fact99a196fc21, // Addr is loaded
			&fact9fadd520b2, // checked for pointer width
			&fact8267fa3e9b, // when .acquire: acquires
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
		},
	},
	FormLdReadOnly: {
		Name: "LdReadOnly", Op: "ld", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotebe67553ca, // Space
			&slot3476abb535, // Nc
			&slot7205ebb186, // Vec
			&slot3a7628ef94, // Type
			&slotafcf227534, // ReadOnly
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the value that is loaded"},
			{Name: "Addr", Shapes: spec.Shape(896), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&factd4f2e00866, // when Addr=Unified: needs !Space or .global
			&fact9156ae0eec, // when .v8: needs !.u64|.f64|.b64|.s64
			&fact93ac88c3e3, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: ptx 8.8
			&fact21d43559bd, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: sm_100
			&fact326ba20fe2, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: needs !Space or .global
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact29b369021e, // D is Type or wider
			&factef20009f11, // D holds Vec
			&fact25f280d97d, // when .v8: needs !.u8|.u16|.b8|.b16|.s8|.s16
			&fact99a196fc21, // Addr is loaded
			&fact9fadd520b2, // checked for pointer width
			&fact74de31b50b, // ptx 9.4
			&fact36982a0004, // sm_90
			&fact5b1dff8c7d, // when .nc: needs .global
			&fact5800634e08, // Addr points into .global
		},
	},
	FormSt: {
		Name: "St", Op: "st", Class: "store", Tied: true,
		Slots: []*spec.Slot{
			&slot5bb866c193, // Sem
			&slotcdba1f88cb, // Space
			&slotdb3f69f2d0, // Cache
			&slot5b475499a1, // L1
			&slotf7d91b013c, // L2
			&slotf1375d35e6, // Hint
			&slot7205ebb186, // Vec
			&slota36fd87f0a, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(640), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(2055), Summary: "the value to store"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&facte2dc12b585, // Policy is .u64
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact70ddc7ec2c, // when Cache: ptx 2.0
			&factf4a659a803, // when Cache: sm_20
			&factfa3fcc52cd, // when Cache: needs !L1
			&factd29f1cc61a, // when Hint: needs !Space or .global
			&fact62c9a6a9b2, // when .weak: ptx 6.0
			&factc287232e39, // when .weak: sm_70
			&facta4c413c42e, // when .param::func: ptx 8.3
			&facta393956ce7, // when .param::func: checked for call parameter
			&factcd5d9efd03, // when .b128: needs !Vec
			&fact9156ae0eec, // when .v8: needs !.u64|.f64|.b64|.s64
			&fact93ac88c3e3, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: ptx 8.8
			&fact21d43559bd, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: sm_100
			&fact326ba20fe2, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: needs !Space or .global
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&facta76efc4939, // B is Type or wider
			&factf121452089, // B holds Vec
			&fact3ea14a4de3, // Addr is stored
			&fact9fadd520b2, // checked for pointer width
			&fact5b09902e21, // Addr has its data in B
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact963d05c2dd, // when L1: ptx 7.4
			&fact77ff9467ac, // when L1: sm_70
			&fact4c62062876, // when L1: needs !Space or .global
			&fact86494bf93c, // when L2: ptx 8.8
			&fact946e8e406e, // when L2: sm_100
			&factea8d8e55d8, // when L2: needs .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
			&fact91586606e0, // Addr points into .global|.shared|.local
		},
	},
	FormStVolatile: {
		Name: "StVolatile", Op: "st", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot437b0ed7df, // Sem
			&slot2f8ae5e9da, // Space
			&slotf7d91b013c, // L2
			&slot7205ebb186, // Vec
			&slota36fd87f0a, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(640), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(2055), Summary: "the value to store"},
		},
		Facts: []*spec.Fact{
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact9b9cf49fe5, // when .volatile: ptx 1.1
			&fact661c2cbace, // when .volatile .local: ptx 9.1
			&factcd5d9efd03, // when .b128: needs !Vec
			&fact9156ae0eec, // when .v8: needs !.u64|.f64|.b64|.s64
			&fact93ac88c3e3, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: ptx 8.8
			&fact21d43559bd, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: sm_100
			&fact326ba20fe2, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: needs !Space or .global
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact8357bbe1f4, // when .volatile: Addr is volatile
			&facta76efc4939, // B is Type or wider
			&factf121452089, // B holds Vec
			&fact3ea14a4de3, // Addr is stored
			&fact9fadd520b2, // checked for pointer width
			&fact5b09902e21, // Addr has its data in B
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact86494bf93c, // when L2: ptx 8.8
			&fact946e8e406e, // when L2: sm_100
			&factea8d8e55d8, // when L2: needs .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
			&fact91586606e0, // Addr points into .global|.shared|.local
		},
	},
	FormStOrdered: {
		Name: "StOrdered", Op: "st", Class: "store", Tied: true,
		Slots: []*spec.Slot{
			&slot9ab1324adc, // Sem
			&slotd281b4e01c, // Scope
			&slotc2b524e568, // Space
			&slot5b475499a1, // L1
			&slotf7d91b013c, // L2
			&slotf1375d35e6, // Hint
			&slot7205ebb186, // Vec
			&slota36fd87f0a, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(640), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(2055), Summary: "the value to store"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&facte2dc12b585, // Policy is .u64
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&factd29f1cc61a, // when Hint: needs !Space or .global
			&facta90c5c7196, // when Scope: ptx 6.0
			&factf9c870ddce, // when Scope: sm_70
			&factcd5d9efd03, // when .b128: needs !Vec
			&fact39c3a72073, // when .b128 .sys: ptx 8.4
			&fact9156ae0eec, // when .v8: needs !.u64|.f64|.b64|.s64
			&fact93ac88c3e3, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: ptx 8.8
			&fact21d43559bd, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: sm_100
			&fact326ba20fe2, // when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: needs !Space or .global
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&facta71d752b22, // when Scope: Addr is atomic
			&fact3d87dcadcb, // when Scope: Addr points into .global|.shared
			&facta76efc4939, // B is Type or wider
			&factf121452089, // B holds Vec
			&fact3ea14a4de3, // Addr is stored
			&fact9fadd520b2, // checked for pointer width
			&fact5b09902e21, // Addr has its data in B
			&fact1c71046189, // when .release: releases
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact963d05c2dd, // when L1: ptx 7.4
			&fact77ff9467ac, // when L1: sm_70
			&fact4c62062876, // when L1: needs !Space or .global
			&fact86494bf93c, // when L2: ptx 8.8
			&fact946e8e406e, // when L2: sm_100
			&factea8d8e55d8, // when L2: needs .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
		},
	},
	FormStMmio: {
		Name: "StMmio", Op: "st", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot217cf0219a, // Mmio
			&slot9ab1324adc, // Sem
			&slot23ef30b4f6, // Scope
			&slotebe67553ca, // Space
			&slota36fd87f0a, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(640), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(2055), Summary: "the value to store"},
		},
		Facts: []*spec.Fact{
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&facta90c5c7196, // when Scope: ptx 6.0
			&factf9c870ddce, // when Scope: sm_70
			&fact0d14e532bd, // when .mmio: ptx 8.2
			&fact938bce2093, // when .mmio .release: ptx 9.3
			&fact39c3a72073, // when .b128 .sys: ptx 8.4
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&factc37ccc00f0, // when .mmio: Addr is volatile
			&facta71d752b22, // when Scope: Addr is atomic
			&fact3d87dcadcb, // when Scope: Addr points into .global|.shared
			&facta76efc4939, // B is Type or wider
			&factf121452089, // B holds Vec
			&fact3ea14a4de3, // Addr is stored
			&fact9fadd520b2, // checked for pointer width
			&fact5b09902e21, // Addr has its data in B
			&fact1c71046189, // when .release: releases
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
		},
	},
	FormLdu: {
		Name: "Ldu", Op: "ldu", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotebe67553ca, // Space
			&slot2138f546df, // Vec
			&slota36fd87f0a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the value that is loaded"},
			{Name: "Addr", Shapes: spec.Shape(896), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&factd4f2e00866, // when Addr=Unified: needs !Space or .global
			&factcd5d9efd03, // when .b128: needs !Vec
			&fact0150488248, // when .v4 .u64|.f64|.b64|.s64: ptx 8.8
			&fact8b53082371, // when .v4 .u64|.f64|.b64|.s64: sm_100
			&factb87ad38cac, // when .v4 .u64|.f64|.b64|.s64: needs !Space or .global
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&factf6cc46df48, // when .b128: ptx 8.3
			&fact1fb06aa56b, // when .b128: sm_70
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact29b369021e, // D is Type or wider
			&factef20009f11, // D holds Vec
			&factf86f383c57, // when .v4: needs !.u64|.f64|.b64|.s64
			&fact99a196fc21, // Addr is loaded
			&fact5800634e08, // Addr points into .global
			&fact9fadd520b2, // checked for pointer width
		},
	},
	FormStAsync: {
		Name: "StAsync", Op: "st.async", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot5bb866c193, // Sem
			&slot6ab9e88b60, // Scope
			&slotb26021f2be, // Space
			&slote81896c1e1, // Completion
			&slot2138f546df, // Vec
			&slot08d84328ad, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(2055), Summary: "the value to store"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact3bd5d4dbc9, // Addr in Space
			&fact3ea14a4de3, // Addr is stored
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&factf121452089, // B holds Vec
			&factf0d224eb63, // Mbar in Space
			&fact69c620c7f6, // when .cluster: needs !.weak !.shared::cta|.shared
			&fact2c7cb6871b, // when .v4: needs .u32|.f32|.b32|.s32
			&fact423f10ea76, // when .b128: ptx 9.2
			&factb9eb912c3e, // when .b128: needs !Vec !B=Vector
			&fact47ea1789c1, // starts mbarrier work
			&factef86324ebb, // Addr points into .shared
		},
	},
	FormStAsyncRelease: {
		Name: "StAsyncRelease", Op: "st.async", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot86589ed26f, // Mmio
			&slot95a795159f, // Sem
			&slotb7e3852f73, // Scope
			&slotebe67553ca, // Space
			&slot3a7628ef94, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to store"},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact3bd5d4dbc9, // Addr in Space
			&fact3ea14a4de3, // Addr is stored
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&factd861b197e9, // ptx 8.7
			&fact3d2e0a09fd, // sm_100
			&facteb796cf586, // when .mmio: needs .sys
			&factcd4d164bce, // starts detached work
			&facte89cc6a8ce, // Addr is atomic
			&fact5800634e08, // Addr points into .global
			&factfc5bce22f0, // releases
		},
	},
	FormStBulk: {
		Name: "StBulk", Op: "st.bulk", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot5bb866c193, // Sem
			&sloteb55e91692, // Space
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Fill", Shapes: spec.Shape(2), Summary: "the value to fill with, which must be 0"},
		},
		Facts: []*spec.Fact{
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
			&fact3bd5d4dbc9, // Addr in Space
			&fact0a90a3ffbe, // Size is .u64|.u32
			&fact326c98461c, // Size in 0..16777216 by 8
			&fact1d2e305a2f, // Fill is .u64
			&factf6b43d8165, // Fill in 0
			&fact3ea14a4de3, // Addr is stored
			&fact335c0bccb1, // Addr has Size bytes
			&fact03da8305a7, // Addr is aligned to 8
			&factef86324ebb, // Addr points into .shared
			&fact6fa276d108, // checked for width of size
		},
	},
	FormCvtaTo: {
		Name: "CvtaTo", Op: "cvta", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot13e3f60617, // To
			&slotadb1e2e71b, // Space
			&slot11b4147db9, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact12dc48ecf9, // when .const: ptx 3.1
			&fact4fcbb7fc47, // when .param|.param::entry: ptx 7.7
			&fact666eeee01b, // when .param|.param::entry: sm_70
			&fact212a017d9d, // when .param::entry: ptx 8.3
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact35871ecf40, // computes from generic
		},
	},
	FormCvta: {
		Name: "Cvta", Op: "cvta", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slotadb1e2e71b, // Space
			&slot11b4147db9, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(519), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factb80cc8683f, // A may be variable
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact12dc48ecf9, // when .const: ptx 3.1
			&fact4fcbb7fc47, // when .param|.param::entry: ptx 7.7
			&fact666eeee01b, // when .param|.param::entry: sm_70
			&fact212a017d9d, // when .param::entry: ptx 8.3
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact739ef79c07, // A in Space
			&fact30d92ac393, // computes to generic
		},
	},
	FormIsspacep: {
		Name: "Isspacep", Op: "isspacep", Class: "compare", Tied: false,
		Slots: []*spec.Slot{
			&slotadb1e2e71b, // Space
		},
		Operands: []spec.Operand{
			{Name: "P", Shapes: spec.Shape(1), Summary: "the result of the test"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&fact12dc48ecf9, // when .const: ptx 3.1
			&fact4fcbb7fc47, // when .param|.param::entry: ptx 7.7
			&fact666eeee01b, // when .param|.param::entry: sm_70
			&fact212a017d9d, // when .param::entry: ptx 8.3
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact0ef6666bf2, // A is .u64|.u32
			&fact11bac4b0c1, // computes in space
		},
	},
	FormMapa: {
		Name: "Mapa", Op: "mapa", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot5a27143cbe, // Space
			&slotc940852a7a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(519), Summary: "the address"},
			{Name: "Rank", Shapes: spec.Shape(7), Summary: "the number of the other CTA in the cluster"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&factb80cc8683f, // A may be variable
			&factd9e2c873b0, // Rank is .u32
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
			&fact76e3c0951d, // A in .shared
			&fact3da14e0357, // computes peer address
		},
	},
	FormGetctarank: {
		Name: "Getctarank", Op: "getctarank", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slot5a27143cbe, // Space
			&slotc940852a7a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(519), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&fact8563220b98, // D is written
			&factb80cc8683f, // A may be variable
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
			&fact76e3c0951d, // A in .shared
			&fact3740148e5a, // D is .u32
		},
	},
	FormBarSync: {
		Name: "BarSync", Op: "bar", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot01f0fa31fa, // Cta
			&slotc1ac70bb64, // Mode
		},
		Operands: []spec.Operand{
			{Name: "Id", Shapes: spec.Shape(7), Summary: "the number of the barrier"},
			{Name: "Threads", Shapes: spec.Shape(7), Optional: true, Summary: "how many threads meet there; by default all of the CTA"},
		},
		Facts: []*spec.Fact{
			&fact8a903c6c7d, // Id is .u32
			&fact8055504013, // Threads is .u32
			&factcd10430ccf, // Id in 0..15
			&fact35e0a0b227, // Threads in 0..4294967264 by 32
			&fact4d14ca35d7, // when .cta: ptx 7.8
			&factb9bf6ee400, // when .cta: sm_20
			&fact8d82896264, // arrives at CTA barrier
			&fact3d3ef51972, // waits at CTA barrier
			&factfc5bce22f0, // releases
			&facta1433c2cac, // acquires
			&fact4215045941, // runs with the warp
		},
	},
	FormBarArrive: {
		Name: "BarArrive", Op: "bar", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot01f0fa31fa, // Cta
			&slotd416af1316, // Mode
		},
		Operands: []spec.Operand{
			{Name: "Id", Shapes: spec.Shape(7), Summary: "the number of the barrier"},
			{Name: "Threads", Shapes: spec.Shape(7), Summary: "how many threads meet there; by default all of the CTA"},
		},
		Facts: []*spec.Fact{
			&fact8a903c6c7d, // Id is .u32
			&fact8055504013, // Threads is .u32
			&factcd10430ccf, // Id in 0..15
			&fact35e0a0b227, // Threads in 0..4294967264 by 32
			&fact5dab062010, // when .arrive: Threads in 32..4294967264 by 32
			&fact25d4fb15d1, // when .arrive: ptx 2.0
			&factda9f1ddd0a, // when .arrive: sm_20
			&fact4d14ca35d7, // when .cta: ptx 7.8
			&factb9bf6ee400, // when .cta: sm_20
			&fact8d82896264, // arrives at CTA barrier
			&factfc5bce22f0, // releases
			&fact4215045941, // runs with the warp
		},
	},
	FormBarCount: {
		Name: "BarCount", Op: "bar", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot01f0fa31fa, // Cta
			&slotca8d011784, // Mode
			&slotaa64a03f24, // Operation
			&slot66c18d0a71, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result of the reduction over all those threads"},
			{Name: "Id", Shapes: spec.Shape(7), Summary: "the number of the barrier"},
			{Name: "Threads", Shapes: spec.Shape(7), Optional: true, Summary: "how many threads meet there; by default all of the CTA"},
			{Name: "C", Shapes: spec.Shape(19), Summary: "this thread's predicate"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact8a903c6c7d, // Id is .u32
			&fact8055504013, // Threads is .u32
			&fact2786463d1b, // C is .pred
			&factcd10430ccf, // Id in 0..15
			&fact35e0a0b227, // Threads in 0..4294967264 by 32
			&factfeeb22daa6, // when .red: ptx 2.0
			&fact5c03baf6de, // when .red: sm_20
			&fact4d14ca35d7, // when .cta: ptx 7.8
			&factb9bf6ee400, // when .cta: sm_20
			&fact8d82896264, // arrives at CTA barrier
			&fact3d3ef51972, // waits at CTA barrier
			&factfee8d54931, // when .red: result is per warp
			&factfc5bce22f0, // releases
			&facta1433c2cac, // acquires
			&factf413bfc05c, // when .popc: combines by add
			&fact4215045941, // runs with the warp
		},
	},
	FormBarVote: {
		Name: "BarVote", Op: "bar", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot01f0fa31fa, // Cta
			&slotca8d011784, // Mode
			&slotb216684688, // Operation
			&slotdfb07cb313, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result of the reduction over all those threads"},
			{Name: "Id", Shapes: spec.Shape(7), Summary: "the number of the barrier"},
			{Name: "Threads", Shapes: spec.Shape(7), Optional: true, Summary: "how many threads meet there; by default all of the CTA"},
			{Name: "C", Shapes: spec.Shape(19), Summary: "this thread's predicate"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factd8ed2a11e1, // D is .pred
			&fact8a903c6c7d, // Id is .u32
			&fact8055504013, // Threads is .u32
			&fact2786463d1b, // C is .pred
			&factcd10430ccf, // Id in 0..15
			&fact35e0a0b227, // Threads in 0..4294967264 by 32
			&factfeeb22daa6, // when .red: ptx 2.0
			&fact5c03baf6de, // when .red: sm_20
			&fact4d14ca35d7, // when .cta: ptx 7.8
			&factb9bf6ee400, // when .cta: sm_20
			&fact8d82896264, // arrives at CTA barrier
			&fact3d3ef51972, // waits at CTA barrier
			&factfee8d54931, // when .red: result is per warp
			&factfc5bce22f0, // releases
			&facta1433c2cac, // acquires
			&fact20ce7c897b, // when .and: combines by and
			&fact159d96ed50, // when .or: combines by or
			&fact4215045941, // runs with the warp
		},
	},
	FormBarrierSync: {
		Name: "BarrierSync", Op: "barrier", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot01f0fa31fa, // Cta
			&slotc1ac70bb64, // Mode
			&slot67622e9677, // Aligned
		},
		Operands: []spec.Operand{
			{Name: "Id", Shapes: spec.Shape(7), Summary: "the number of the barrier"},
			{Name: "Threads", Shapes: spec.Shape(7), Optional: true, Summary: "how many threads meet there; by default all of the CTA"},
		},
		Facts: []*spec.Fact{
			&fact8a903c6c7d, // Id is .u32
			&fact8055504013, // Threads is .u32
			&fact3c5e9bcb5a, // when !.aligned: means the same from sm_70
			&factcd10430ccf, // Id in 0..15
			&fact35e0a0b227, // Threads in 0..4294967264 by 32
			&fact4d14ca35d7, // when .cta: ptx 7.8
			&factb9bf6ee400, // when .cta: sm_20
			&fact8d82896264, // arrives at CTA barrier
			&fact3d3ef51972, // waits at CTA barrier
			&factfc5bce22f0, // releases
			&facta1433c2cac, // acquires
			&factf236ba74cb, // ptx 6.0
			&fact83a0d4bdfb, // sm_30
			&factbe049e41e9, // when .aligned: runs with the warp
		},
	},
	FormBarrierArrive: {
		Name: "BarrierArrive", Op: "barrier", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot01f0fa31fa, // Cta
			&slotd416af1316, // Mode
			&slot67622e9677, // Aligned
		},
		Operands: []spec.Operand{
			{Name: "Id", Shapes: spec.Shape(7), Summary: "the number of the barrier"},
			{Name: "Threads", Shapes: spec.Shape(7), Summary: "how many threads meet there; by default all of the CTA"},
		},
		Facts: []*spec.Fact{
			&fact8a903c6c7d, // Id is .u32
			&fact8055504013, // Threads is .u32
			&fact3c5e9bcb5a, // when !.aligned: means the same from sm_70
			&factcd10430ccf, // Id in 0..15
			&fact35e0a0b227, // Threads in 0..4294967264 by 32
			&fact5dab062010, // when .arrive: Threads in 32..4294967264 by 32
			&fact25d4fb15d1, // when .arrive: ptx 2.0
			&factda9f1ddd0a, // when .arrive: sm_20
			&fact4d14ca35d7, // when .cta: ptx 7.8
			&factb9bf6ee400, // when .cta: sm_20
			&fact8d82896264, // arrives at CTA barrier
			&factfc5bce22f0, // releases
			&factf236ba74cb, // ptx 6.0
			&fact83a0d4bdfb, // sm_30
			&factbe049e41e9, // when .aligned: runs with the warp
		},
	},
	FormBarrierCount: {
		Name: "BarrierCount", Op: "barrier", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot01f0fa31fa, // Cta
			&slotca8d011784, // Mode
			&slotaa64a03f24, // Operation
			&slot67622e9677, // Aligned
			&slot66c18d0a71, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result of the reduction over all those threads"},
			{Name: "Id", Shapes: spec.Shape(7), Summary: "the number of the barrier"},
			{Name: "Threads", Shapes: spec.Shape(7), Optional: true, Summary: "how many threads meet there; by default all of the CTA"},
			{Name: "C", Shapes: spec.Shape(19), Summary: "this thread's predicate"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact8a903c6c7d, // Id is .u32
			&fact8055504013, // Threads is .u32
			&fact2786463d1b, // C is .pred
			&fact3c5e9bcb5a, // when !.aligned: means the same from sm_70
			&factcd10430ccf, // Id in 0..15
			&fact35e0a0b227, // Threads in 0..4294967264 by 32
			&factfeeb22daa6, // when .red: ptx 2.0
			&fact5c03baf6de, // when .red: sm_20
			&fact4d14ca35d7, // when .cta: ptx 7.8
			&factb9bf6ee400, // when .cta: sm_20
			&fact8d82896264, // arrives at CTA barrier
			&fact3d3ef51972, // waits at CTA barrier
			&factfee8d54931, // when .red: result is per warp
			&factfc5bce22f0, // releases
			&facta1433c2cac, // acquires
			&factf413bfc05c, // when .popc: combines by add
			&factf236ba74cb, // ptx 6.0
			&fact83a0d4bdfb, // sm_30
			&factbe049e41e9, // when .aligned: runs with the warp
		},
	},
	FormBarrierVote: {
		Name: "BarrierVote", Op: "barrier", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot01f0fa31fa, // Cta
			&slotca8d011784, // Mode
			&slotb216684688, // Operation
			&slot67622e9677, // Aligned
			&slotdfb07cb313, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result of the reduction over all those threads"},
			{Name: "Id", Shapes: spec.Shape(7), Summary: "the number of the barrier"},
			{Name: "Threads", Shapes: spec.Shape(7), Optional: true, Summary: "how many threads meet there; by default all of the CTA"},
			{Name: "C", Shapes: spec.Shape(19), Summary: "this thread's predicate"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factd8ed2a11e1, // D is .pred
			&fact8a903c6c7d, // Id is .u32
			&fact8055504013, // Threads is .u32
			&fact2786463d1b, // C is .pred
			&fact3c5e9bcb5a, // when !.aligned: means the same from sm_70
			&factcd10430ccf, // Id in 0..15
			&fact35e0a0b227, // Threads in 0..4294967264 by 32
			&factfeeb22daa6, // when .red: ptx 2.0
			&fact5c03baf6de, // when .red: sm_20
			&fact4d14ca35d7, // when .cta: ptx 7.8
			&factb9bf6ee400, // when .cta: sm_20
			&fact8d82896264, // arrives at CTA barrier
			&fact3d3ef51972, // waits at CTA barrier
			&factfee8d54931, // when .red: result is per warp
			&factfc5bce22f0, // releases
			&facta1433c2cac, // acquires
			&fact20ce7c897b, // when .and: combines by and
			&fact159d96ed50, // when .or: combines by or
			&factf236ba74cb, // ptx 6.0
			&fact83a0d4bdfb, // sm_30
			&factbe049e41e9, // when .aligned: runs with the warp
		},
	},
	FormBarWarp: {
		Name: "BarWarp", Op: "bar.warp", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotba36c27d85, // Disjoint
		},
		Operands: []spec.Operand{
			{Name: "Mask", Shapes: spec.Shape(7), Summary: "a bit for each lane that takes part"},
		},
		Facts: []*spec.Fact{
			&fact548bb0bfb1, // Mask is .u32
			&fact3b46951829, // when Disjoint: ptx 8.4
			&facte77183a4b1, // when Disjoint: sm_50
			&factf236ba74cb, // ptx 6.0
			&fact83a0d4bdfb, // sm_30
			&fact99f383729a, // runs with those in Mask
			&factc075e03057, // arrives at warp barrier
			&facte5e43facd4, // waits at warp barrier
			&factfc5bce22f0, // releases
			&facta1433c2cac, // acquires
		},
	},
	FormBarrierClusterArrive: {
		Name: "BarrierClusterArrive", Op: "barrier.cluster", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotd416af1316, // Mode
			&slot507ad5b690, // Sem
			&slot67622e9677, // Aligned
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&fact3c5e9bcb5a, // when !.aligned: means the same from sm_70
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&factbe049e41e9, // when .aligned: runs with the warp
			&fact6eb7bbab69, // arrives at cluster barrier
			&fact645ebacd2b, // when !.relaxed: releases
		},
	},
	FormBarrierClusterWait: {
		Name: "BarrierClusterWait", Op: "barrier.cluster", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&sloted5144d06c, // Mode
			&slot3b9cfab87d, // Sem
			&slot67622e9677, // Aligned
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&fact3c5e9bcb5a, // when !.aligned: means the same from sm_70
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&factbe049e41e9, // when .aligned: runs with the warp
			&facte272ac81ba, // waits at cluster barrier
			&facta1433c2cac, // acquires
		},
	},
	FormMembar: {
		Name: "Membar", Op: "membar", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot9ecc77c154, // Scope
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factb47b7f4728, // ptx 1.4
			&fact93cce76b5f, // when .sys: ptx 2.0
			&fact0f09036d96, // when .sys: sm_20
			&fact265bfd6425, // fences memory
			&factfc5bce22f0, // releases
			&facta1433c2cac, // acquires
		},
	},
	FormMembarProxy: {
		Name: "MembarProxy", Op: "membar", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot9878d38345, // Proxy
			&slot1f6a4b6312, // Alias
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factdeab0bab1f, // ptx 7.5
			&fact51a76cfefe, // sm_60
			&fact6b2b0a7aa7, // fences alias proxy
		},
	},
	FormMembarAsync: {
		Name: "MembarAsync", Op: "membar", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot9878d38345, // Proxy
			&slot54afe51a01, // Async
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&facta9dfa703af, // fences async proxy
		},
	},
	FormFence: {
		Name: "Fence", Op: "fence", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotf01c9c0ba2, // Sem
			&slotd281b4e01c, // Scope
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factce0f906f40, // when .acquire|.release: ptx 8.6
			&fact71b3d4dc53, // when .acquire|.release: sm_90
			&fact265bfd6425, // fences memory
			&fact03860e5436, // when !.acquire: releases
			&factbf08b5809f, // when !.release: acquires
		},
	},
	FormFenceMbarrierInit: {
		Name: "FenceMbarrierInit", Op: "fence", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slote4efe07f6b, // Restrict
			&slot95a795159f, // Sem
			&slotf01c8acfd1, // Scope
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact0962e1aa2a, // fences mbarrier set-up
			&factfc5bce22f0, // releases
		},
	},
	FormFenceRestricted: {
		Name: "FenceRestricted", Op: "fence", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotfaee8bd6e2, // Sem
			&slot79e406c779, // Restrict
			&slotf01c8acfd1, // Scope
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&factcf1a6e9bcd, // when .sync_restrict::shared::cluster: ptx 8.6
			&fact28728ff9cf, // when .sync_restrict::shared::cluster: needs .acquire
			&fact147c58d827, // when .sync_restrict::shared::cta: ptx 8.6
			&fact486a881622, // when .sync_restrict::shared::cta: needs .release
			&fact36982a0004, // sm_90
			&fact265bfd6425, // fences memory
			&fact03860e5436, // when !.acquire: releases
			&factbf08b5809f, // when !.release: acquires
		},
	},
	FormFenceAliasReads: {
		Name: "FenceAliasReads", Op: "fence", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot1f6a4b6312, // Alias
			&slot0e90c530a2, // Restrict
			&slot95a795159f, // Sem
			&slot23ef30b4f6, // Scope
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact1a246406b7, // ptx 9.5
			&fact36982a0004, // sm_90
			&fact6b2b0a7aa7, // fences alias proxy
		},
	},
	FormFenceAsync: {
		Name: "FenceAsync", Op: "fence.proxy", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot902f767121, // Proxy
			&slot440bb89f62, // Space
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factdeab0bab1f, // ptx 7.5
			&factda1637c233, // sm_70
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&facta9dfa703af, // fences async proxy
		},
	},
	FormFenceTensormapRelease: {
		Name: "FenceTensormapRelease", Op: "fence.proxy", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotd36ad76ebc, // Proxy
			&slot95a795159f, // Sem
			&slotd281b4e01c, // Scope
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factdeab0bab1f, // ptx 7.5
			&factda1637c233, // sm_70
			&factaf7ef6971a, // when .tensormap::generic: ptx 8.3
			&factd49a06c7b2, // when .tensormap::generic: sm_90
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact8e5dca58c2, // fences tensormap proxy
		},
	},
	FormFenceTensormapAcquire: {
		Name: "FenceTensormapAcquire", Op: "fence.proxy", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotd36ad76ebc, // Proxy
			&slot64fd863c36, // Sem
			&slotd281b4e01c, // Scope
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "Size", Shapes: spec.Shape(2), Summary: "the number of bytes"},
		},
		Facts: []*spec.Fact{
			&factdeab0bab1f, // ptx 7.5
			&factda1637c233, // sm_70
			&factaf7ef6971a, // when .tensormap::generic: ptx 8.3
			&factd49a06c7b2, // when .tensormap::generic: sm_90
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact733f6d47db, // Size is .u32
			&fact6dd3ecd93b, // Size in 128
			&fact8e5dca58c2, // fences tensormap proxy
			&factd467796c94, // Addr is not accessed
		},
	},
	FormFenceAsyncRestricted: {
		Name: "FenceAsyncRestricted", Op: "fence.proxy", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotef95dbe0d2, // Proxy
			&slotfaee8bd6e2, // Sem
			&slot79e406c779, // Restrict
			&slotf01c8acfd1, // Scope
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factdeab0bab1f, // ptx 7.5
			&factda1637c233, // sm_70
			&factcf1a6e9bcd, // when .sync_restrict::shared::cluster: ptx 8.6
			&fact28728ff9cf, // when .sync_restrict::shared::cluster: needs .acquire
			&fact147c58d827, // when .sync_restrict::shared::cta: ptx 8.6
			&fact486a881622, // when .sync_restrict::shared::cta: needs .release
			&fact36982a0004, // sm_90
			&facta9dfa703af, // fences async proxy
		},
	},
	FormFenceAsyncReads: {
		Name: "FenceAsyncReads", Op: "fence.proxy", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotef95dbe0d2, // Proxy
			&slot95a795159f, // Sem
			&slot12dd95d978, // Restrict
			&slota49f244b90, // Scope
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factdeab0bab1f, // ptx 7.5
			&factda1637c233, // sm_70
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact74de31b50b, // ptx 9.4
			&fact36982a0004, // sm_90
			&facta9dfa703af, // fences async proxy
		},
	},
	FormFenceAlias: {
		Name: "FenceAlias", Op: "fence.proxy", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot1f6a4b6312, // Alias
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factdeab0bab1f, // ptx 7.5
			&factda1637c233, // sm_70
			&fact6b2b0a7aa7, // fences alias proxy
		},
	},
	FormFenceAliasOrdered: {
		Name: "FenceAliasOrdered", Op: "fence.proxy", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot1f6a4b6312, // Alias
			&slotfaee8bd6e2, // Sem
			&slot23ef30b4f6, // Scope
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factdeab0bab1f, // ptx 7.5
			&factda1637c233, // sm_70
			&fact74de31b50b, // ptx 9.4
			&fact36982a0004, // sm_90
			&fact6b2b0a7aa7, // fences alias proxy
		},
	},
	FormFenceFabric: {
		Name: "FenceFabric", Op: "fence.proxy", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot33956fd7f4, // Proxy
			&slot1f6a4b6312, // Alias
			&slot17ddccacaf, // Sem
			&slot23ef30b4f6, // Scope
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factdeab0bab1f, // ptx 7.5
			&factda1637c233, // sm_70
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&fact9d205f1c58, // fences fabric proxy
		},
	},
	FormAtom: {
		Name: "Atom", Op: "atom", Class: "atomic", Tied: true,
		Slots: []*spec.Slot{
			&slot4016e05e7b, // Sem
			&slotb8c1c44ab1, // Scope
			&slotc2b524e568, // Space
			&slot23c528328d, // Operation
			&slotf1375d35e6, // Hint
			&slotfba2c8b8a3, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(9), Summary: "the value that the memory had before"},
			{Name: "Addr", Shapes: spec.Shape(384), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to combine with the memory"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact54ecb625a6, // D B is Type
			&fact8563220b98, // D is written
			&facte2dc12b585, // Policy is .u64
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&fact8cb0fe9495, // when .release|.acq_rel: releases
			&factc3652fddd6, // when .acquire|.acq_rel: acquires
			&factd0b0de3751, // sm_11
			&fact5e4dbd6f38, // when .shared::cluster|.shared::cta|.shared: ptx 1.2
			&fact5a4705520b, // when .shared::cluster|.shared::cta|.shared: sm_12
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact2f2ffbc63a, // when Scope: ptx 5.0
			&fact07ce7a0a1b, // when Scope: sm_60
			&facte5340112a6, // when Sem: ptx 6.0
			&fact6973bbda65, // when Sem: sm_70
			&factdb6d14b45f, // when Hint or Addr=Unified: needs !Space or .global
			&factb5e73f065f, // when .u64|.f64|.b64|.s64: ptx 1.2
			&factc1354478eb, // when .u64|.f64|.b64|.s64: sm_12
			&fact57e4b5c593, // when .u64|.f64|.b64|.s64 .shared::cluster|.shared::cta|.shared or .f32: ptx 2.0
			&factbc223db81e, // when .u64|.f64|.b64|.s64 .shared::cluster|.shared::cta|.shared or .f32: sm_20
			&fact9149a6e392, // when .u64|.f64|.b64|.s64 .and|.or|.xor|.min|.max: ptx 3.1
			&factc83e67f323, // when .u64|.f64|.b64|.s64 .and|.or|.xor|.min|.max: sm_32
			&fact1c915f02f4, // when .f64: ptx 5.0
			&factd3a5573869, // when .f64: sm_60
			&factbcf71e721a, // Addr points into .global|.shared
			&factc44d530448, // ptx 1.1
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact0f706861c7, // when .inc|.dec: needs .u32
			&fact1c36140bb3, // when .and|.or|.xor: needs .b32|.b64
			&fact9c9a635ae5, // when .add: combines by add
			&fact3ef892b22c, // when .min: combines by min
			&factcb51967368, // when .max: combines by max
			&fact3dd5e3f437, // when .inc: combines by increment
			&factd99e98899e, // when .dec: combines by decrement
			&fact20ce7c897b, // when .and: combines by and
			&fact159d96ed50, // when .or: combines by or
			&fact052027cc64, // when .xor: combines by xor
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&facta5f912d5c9, // when .add: needs .u32|.s32|.u64|.f32|.f64
			&fact6e45c91552, // when .min|.max: needs .u32|.s32|.u64|.s64
		},
	},
	FormAtomCas: {
		Name: "AtomCas", Op: "atom", Class: "atomic", Tied: false,
		Slots: []*spec.Slot{
			&slot4016e05e7b, // Sem
			&slotb8c1c44ab1, // Scope
			&slotc2b524e568, // Space
			&slot4ec6129df2, // Operation
			&slot43b25a704f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(9), Summary: "the value that the memory had before"},
			{Name: "Addr", Shapes: spec.Shape(384), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to compare the memory with"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the value to store if they are equal"},
		},
		Facts: []*spec.Fact{
			&fact722a4b7656, // D B C is Type
			&fact8563220b98, // D is written
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&fact8cb0fe9495, // when .release|.acq_rel: releases
			&factc3652fddd6, // when .acquire|.acq_rel: acquires
			&factd0b0de3751, // sm_11
			&fact5e4dbd6f38, // when .shared::cluster|.shared::cta|.shared: ptx 1.2
			&fact5a4705520b, // when .shared::cluster|.shared::cta|.shared: sm_12
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact2f2ffbc63a, // when Scope: ptx 5.0
			&fact07ce7a0a1b, // when Scope: sm_60
			&facte5340112a6, // when Sem: ptx 6.0
			&fact6973bbda65, // when Sem: sm_70
			&factd4f2e00866, // when Addr=Unified: needs !Space or .global
			&factecd177edb3, // when .b64: ptx 1.2
			&factd911d4d079, // when .b64: sm_12
			&fact009b234aca, // when .b64 .shared::cluster|.shared::cta|.shared: ptx 2.0
			&fact32c1095ac5, // when .b64 .shared::cluster|.shared::cta|.shared: sm_20
			&fact9091c22fc2, // when .b16: ptx 6.3
			&factb7dfc7b625, // when .b16: sm_70
			&factf6cc46df48, // when .b128: ptx 8.3
			&facta62b68cd38, // when .b128: sm_90
			&fact39c3a72073, // when .b128 .sys: ptx 8.4
			&factbcf71e721a, // Addr points into .global|.shared
			&factc44d530448, // ptx 1.1
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact25dbb86dc8, // combines by compare and swap
		},
	},
	FormAtomExch: {
		Name: "AtomExch", Op: "atom", Class: "atomic", Tied: true,
		Slots: []*spec.Slot{
			&slot4016e05e7b, // Sem
			&slotb8c1c44ab1, // Scope
			&slotc2b524e568, // Space
			&slota3e9d13ee3, // Operation
			&slotf1375d35e6, // Hint
			&slot8d01452391, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(9), Summary: "the value that the memory had before"},
			{Name: "Addr", Shapes: spec.Shape(384), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to combine with the memory"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact54ecb625a6, // D B is Type
			&fact8563220b98, // D is written
			&facte2dc12b585, // Policy is .u64
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&fact8cb0fe9495, // when .release|.acq_rel: releases
			&factc3652fddd6, // when .acquire|.acq_rel: acquires
			&factd0b0de3751, // sm_11
			&fact5e4dbd6f38, // when .shared::cluster|.shared::cta|.shared: ptx 1.2
			&fact5a4705520b, // when .shared::cluster|.shared::cta|.shared: sm_12
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact2f2ffbc63a, // when Scope: ptx 5.0
			&fact07ce7a0a1b, // when Scope: sm_60
			&facte5340112a6, // when Sem: ptx 6.0
			&fact6973bbda65, // when Sem: sm_70
			&factdb6d14b45f, // when Hint or Addr=Unified: needs !Space or .global
			&factecd177edb3, // when .b64: ptx 1.2
			&factd911d4d079, // when .b64: sm_12
			&fact009b234aca, // when .b64 .shared::cluster|.shared::cta|.shared: ptx 2.0
			&fact32c1095ac5, // when .b64 .shared::cluster|.shared::cta|.shared: sm_20
			&factf6cc46df48, // when .b128: ptx 8.3
			&facta62b68cd38, // when .b128: sm_90
			&fact39c3a72073, // when .b128 .sys: ptx 8.4
			&factbcf71e721a, // Addr points into .global|.shared
			&factc44d530448, // ptx 1.1
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact5db72d84d5, // combines by exchange
		},
	},
	FormAtomNoFtz: {
		Name: "AtomNoFtz", Op: "atom", Class: "atomic", Tied: true,
		Slots: []*spec.Slot{
			&slot4016e05e7b, // Sem
			&slotb8c1c44ab1, // Scope
			&slotc2b524e568, // Space
			&slotccc5e292d7, // Operation
			&slot6fa651241a, // NoFtz
			&slotf1375d35e6, // Hint
			&slot924c2823f1, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(9), Summary: "the value that the memory had before"},
			{Name: "Addr", Shapes: spec.Shape(384), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to combine with the memory"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact54ecb625a6, // D B is Type
			&fact8563220b98, // D is written
			&facte2dc12b585, // Policy is .u64
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&fact8cb0fe9495, // when .release|.acq_rel: releases
			&factc3652fddd6, // when .acquire|.acq_rel: acquires
			&factd0b0de3751, // sm_11
			&fact5e4dbd6f38, // when .shared::cluster|.shared::cta|.shared: ptx 1.2
			&fact5a4705520b, // when .shared::cluster|.shared::cta|.shared: sm_12
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact2f2ffbc63a, // when Scope: ptx 5.0
			&fact07ce7a0a1b, // when Scope: sm_60
			&facte5340112a6, // when Sem: ptx 6.0
			&fact6973bbda65, // when Sem: sm_70
			&factdb6d14b45f, // when Hint or Addr=Unified: needs !Space or .global
			&fact8539b745a0, // when .f32: ptx 2.0
			&factde55bc5116, // when .f32: sm_20
			&fact1a83288f10, // when .f16x2: ptx 6.2
			&fact0d8fab5d95, // when .f16x2: sm_60
			&fact6531aa214f, // when .f16: ptx 6.3
			&factd87ec6d349, // when .f16: sm_70
			&factf748891088, // when .bf16|.bf16x2: ptx 7.8
			&facte6b841f98b, // when .bf16|.bf16x2: sm_90
			&fact6f13f283ec, // when .noftz .f32: ptx 9.4
			&fact345687b0b1, // when .noftz .f32: sm_90
			&factbcf71e721a, // Addr points into .global|.shared
			&factc44d530448, // ptx 1.1
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
		},
	},
	FormAtomVectorF32: {
		Name: "AtomVectorF32", Op: "atom", Class: "atomic", Tied: true,
		Slots: []*spec.Slot{
			&slot4016e05e7b, // Sem
			&slotb8c1c44ab1, // Scope
			&slotebe67553ca, // Space
			&slotccc5e292d7, // Operation
			&slot507b70d475, // NoFtz
			&slotf1375d35e6, // Hint
			&slot576bae083f, // Vec
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2057), Summary: "the value that the memory had before"},
			{Name: "Addr", Shapes: spec.Shape(384), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(2055), Summary: "the value to combine with the memory"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact54ecb625a6, // D B is Type
			&fact8563220b98, // D is written
			&fact8563220b98, // D is written
			&fact8563220b98, // D is written
			&facte2dc12b585, // Policy is .u64
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&fact8cb0fe9495, // when .release|.acq_rel: releases
			&factc3652fddd6, // when .acquire|.acq_rel: acquires
			&factd0b0de3751, // sm_11
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact2f2ffbc63a, // when Scope: ptx 5.0
			&fact07ce7a0a1b, // when Scope: sm_60
			&facte5340112a6, // when Sem: ptx 6.0
			&fact6973bbda65, // when Sem: sm_70
			&factdb6d14b45f, // when Hint or Addr=Unified: needs !Space or .global
			&fact8539b745a0, // when .f32: ptx 2.0
			&factde55bc5116, // when .f32: sm_20
			&fact6f13f283ec, // when .noftz .f32: ptx 9.4
			&fact345687b0b1, // when .noftz .f32: sm_90
			&fact6e437837f8, // when Vec: ptx 8.1
			&fact940c24d2f3, // when Vec: sm_90
			&factbcf71e721a, // Addr points into .global|.shared
			&fact476c8d5934, // when Vec: Addr points into .global
			&factc44d530448, // ptx 1.1
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact76b882ec8d, // D B holds Vec
		},
	},
	FormAtomVectorHalf: {
		Name: "AtomVectorHalf", Op: "atom", Class: "atomic", Tied: true,
		Slots: []*spec.Slot{
			&slot4016e05e7b, // Sem
			&slotb8c1c44ab1, // Scope
			&slotebe67553ca, // Space
			&slot76afd8bf99, // Operation
			&slot6fa651241a, // NoFtz
			&slotf1375d35e6, // Hint
			&slotda31c4a1d2, // Vec
			&slot98e030d5db, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2057), Summary: "the value that the memory had before"},
			{Name: "Addr", Shapes: spec.Shape(384), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(2055), Summary: "the value to combine with the memory"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact54ecb625a6, // D B is Type
			&fact8563220b98, // D is written
			&fact8563220b98, // D is written
			&fact8563220b98, // D is written
			&facte2dc12b585, // Policy is .u64
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&fact8cb0fe9495, // when .release|.acq_rel: releases
			&factc3652fddd6, // when .acquire|.acq_rel: acquires
			&factd0b0de3751, // sm_11
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact2f2ffbc63a, // when Scope: ptx 5.0
			&fact07ce7a0a1b, // when Scope: sm_60
			&facte5340112a6, // when Sem: ptx 6.0
			&fact6973bbda65, // when Sem: sm_70
			&factdb6d14b45f, // when Hint or Addr=Unified: needs !Space or .global
			&fact1a83288f10, // when .f16x2: ptx 6.2
			&fact0d8fab5d95, // when .f16x2: sm_60
			&fact6531aa214f, // when .f16: ptx 6.3
			&factd87ec6d349, // when .f16: sm_70
			&factf748891088, // when .bf16|.bf16x2: ptx 7.8
			&facte6b841f98b, // when .bf16|.bf16x2: sm_90
			&fact6e437837f8, // when Vec: ptx 8.1
			&fact940c24d2f3, // when Vec: sm_90
			&fact3df23fe7ef, // when .v8: needs .f16|.bf16
			&factbcf71e721a, // Addr points into .global|.shared
			&fact476c8d5934, // when Vec: Addr points into .global
			&factc44d530448, // ptx 1.1
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact14169ce478, // when .f16 Vec: D B is .b16
			&fact76b882ec8d, // D B holds Vec
		},
	},
	FormRed: {
		Name: "Red", Op: "red", Class: "atomic", Tied: true,
		Slots: []*spec.Slot{
			&slot6f7c313ff4, // Sem
			&slotb8c1c44ab1, // Scope
			&slotc2b524e568, // Space
			&slot23c528328d, // Operation
			&slotf1375d35e6, // Hint
			&slotfba2c8b8a3, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to combine with the memory"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&facte2dc12b585, // Policy is .u64
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&fact1c71046189, // when .release: releases
			&factd0b0de3751, // sm_11
			&fact5e4dbd6f38, // when .shared::cluster|.shared::cta|.shared: ptx 1.2
			&fact5a4705520b, // when .shared::cluster|.shared::cta|.shared: sm_12
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact2f2ffbc63a, // when Scope: ptx 5.0
			&fact07ce7a0a1b, // when Scope: sm_60
			&facte5340112a6, // when Sem: ptx 6.0
			&fact6973bbda65, // when Sem: sm_70
			&factd29f1cc61a, // when Hint: needs !Space or .global
			&factb5e73f065f, // when .u64|.f64|.b64|.s64: ptx 1.2
			&factc1354478eb, // when .u64|.f64|.b64|.s64: sm_12
			&fact57e4b5c593, // when .u64|.f64|.b64|.s64 .shared::cluster|.shared::cta|.shared or .f32: ptx 2.0
			&factbc223db81e, // when .u64|.f64|.b64|.s64 .shared::cluster|.shared::cta|.shared or .f32: sm_20
			&fact9149a6e392, // when .u64|.f64|.b64|.s64 .and|.or|.xor|.min|.max: ptx 3.1
			&factc83e67f323, // when .u64|.f64|.b64|.s64 .and|.or|.xor|.min|.max: sm_32
			&fact1c915f02f4, // when .f64: ptx 5.0
			&factd3a5573869, // when .f64: sm_60
			&factbcf71e721a, // Addr points into .global|.shared
			&factd1a19b162a, // ptx 1.2
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact0f706861c7, // when .inc|.dec: needs .u32
			&fact1c36140bb3, // when .and|.or|.xor: needs .b32|.b64
			&fact9c9a635ae5, // when .add: combines by add
			&fact3ef892b22c, // when .min: combines by min
			&factcb51967368, // when .max: combines by max
			&fact3dd5e3f437, // when .inc: combines by increment
			&factd99e98899e, // when .dec: combines by decrement
			&fact20ce7c897b, // when .and: combines by and
			&fact159d96ed50, // when .or: combines by or
			&fact052027cc64, // when .xor: combines by xor
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&facta5f912d5c9, // when .add: needs .u32|.s32|.u64|.f32|.f64
			&fact6e45c91552, // when .min|.max: needs .u32|.s32|.u64|.s64
		},
	},
	FormRedNoFtz: {
		Name: "RedNoFtz", Op: "red", Class: "atomic", Tied: true,
		Slots: []*spec.Slot{
			&slot6f7c313ff4, // Sem
			&slotb8c1c44ab1, // Scope
			&slotc2b524e568, // Space
			&slotccc5e292d7, // Operation
			&slot6fa651241a, // NoFtz
			&slotf1375d35e6, // Hint
			&slot924c2823f1, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to combine with the memory"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&facte2dc12b585, // Policy is .u64
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&fact1c71046189, // when .release: releases
			&factd0b0de3751, // sm_11
			&fact5e4dbd6f38, // when .shared::cluster|.shared::cta|.shared: ptx 1.2
			&fact5a4705520b, // when .shared::cluster|.shared::cta|.shared: sm_12
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact2f2ffbc63a, // when Scope: ptx 5.0
			&fact07ce7a0a1b, // when Scope: sm_60
			&facte5340112a6, // when Sem: ptx 6.0
			&fact6973bbda65, // when Sem: sm_70
			&factd29f1cc61a, // when Hint: needs !Space or .global
			&fact8539b745a0, // when .f32: ptx 2.0
			&factde55bc5116, // when .f32: sm_20
			&fact1a83288f10, // when .f16x2: ptx 6.2
			&fact0d8fab5d95, // when .f16x2: sm_60
			&fact6531aa214f, // when .f16: ptx 6.3
			&factd87ec6d349, // when .f16: sm_70
			&factf748891088, // when .bf16|.bf16x2: ptx 7.8
			&facte6b841f98b, // when .bf16|.bf16x2: sm_90
			&fact6f13f283ec, // when .noftz .f32: ptx 9.4
			&fact345687b0b1, // when .noftz .f32: sm_90
			&factbcf71e721a, // Addr points into .global|.shared
			&factd1a19b162a, // ptx 1.2
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
		},
	},
	FormRedVectorF32: {
		Name: "RedVectorF32", Op: "red", Class: "atomic", Tied: true,
		Slots: []*spec.Slot{
			&slot6f7c313ff4, // Sem
			&slotb8c1c44ab1, // Scope
			&slotebe67553ca, // Space
			&slotccc5e292d7, // Operation
			&slot507b70d475, // NoFtz
			&slotf1375d35e6, // Hint
			&slot576bae083f, // Vec
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(2055), Summary: "the value to combine with the memory"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&facte2dc12b585, // Policy is .u64
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&fact1c71046189, // when .release: releases
			&factd0b0de3751, // sm_11
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact2f2ffbc63a, // when Scope: ptx 5.0
			&fact07ce7a0a1b, // when Scope: sm_60
			&facte5340112a6, // when Sem: ptx 6.0
			&fact6973bbda65, // when Sem: sm_70
			&factd29f1cc61a, // when Hint: needs !Space or .global
			&fact8539b745a0, // when .f32: ptx 2.0
			&factde55bc5116, // when .f32: sm_20
			&fact6f13f283ec, // when .noftz .f32: ptx 9.4
			&fact345687b0b1, // when .noftz .f32: sm_90
			&fact6e437837f8, // when Vec: ptx 8.1
			&fact940c24d2f3, // when Vec: sm_90
			&factbcf71e721a, // Addr points into .global|.shared
			&fact476c8d5934, // when Vec: Addr points into .global
			&factd1a19b162a, // ptx 1.2
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&factf121452089, // B holds Vec
		},
	},
	FormRedVectorHalf: {
		Name: "RedVectorHalf", Op: "red", Class: "atomic", Tied: true,
		Slots: []*spec.Slot{
			&slot6f7c313ff4, // Sem
			&slotb8c1c44ab1, // Scope
			&slotebe67553ca, // Space
			&slot76afd8bf99, // Operation
			&slot6fa651241a, // NoFtz
			&slotf1375d35e6, // Hint
			&slotda31c4a1d2, // Vec
			&slot98e030d5db, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(2055), Summary: "the value to combine with the memory"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&facte2dc12b585, // Policy is .u64
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&fact1c71046189, // when .release: releases
			&factd0b0de3751, // sm_11
			&factd6b0bd4ecb, // when !Space: ptx 2.0
			&fact92992e985a, // when !Space: sm_20
			&fact2f2ffbc63a, // when Scope: ptx 5.0
			&fact07ce7a0a1b, // when Scope: sm_60
			&facte5340112a6, // when Sem: ptx 6.0
			&fact6973bbda65, // when Sem: sm_70
			&factd29f1cc61a, // when Hint: needs !Space or .global
			&fact1a83288f10, // when .f16x2: ptx 6.2
			&fact0d8fab5d95, // when .f16x2: sm_60
			&fact6531aa214f, // when .f16: ptx 6.3
			&factd87ec6d349, // when .f16: sm_70
			&factf748891088, // when .bf16|.bf16x2: ptx 7.8
			&facte6b841f98b, // when .bf16|.bf16x2: sm_90
			&fact6e437837f8, // when Vec: ptx 8.1
			&fact940c24d2f3, // when Vec: sm_90
			&fact3df23fe7ef, // when .v8: needs .f16|.bf16
			&factbcf71e721a, // Addr points into .global|.shared
			&fact476c8d5934, // when Vec: Addr points into .global
			&factd1a19b162a, // ptx 1.2
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&factb87cfec364, // when .f16 Vec: D B is .b16
			&factf121452089, // B holds Vec
		},
	},
	FormRedAsync: {
		Name: "RedAsync", Op: "red.async", Class: "atomic", Tied: false,
		Slots: []*spec.Slot{
			&slot9d4d8649e4, // Sem
			&slotf01c8acfd1, // Scope
			&slot5a27143cbe, // Space
			&slote81896c1e1, // Completion
			&slot23c528328d, // Operation
			&slot24aa28c8ad, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to combine with the memory"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact0f706861c7, // when .inc|.dec: needs .u32
			&facta9c74dbafd, // when .and|.or|.xor: needs .b32
			&fact9c9a635ae5, // when .add: combines by add
			&fact3ef892b22c, // when .min: combines by min
			&factcb51967368, // when .max: combines by max
			&fact3dd5e3f437, // when .inc: combines by increment
			&factd99e98899e, // when .dec: combines by decrement
			&fact20ce7c897b, // when .and: combines by and
			&fact159d96ed50, // when .or: combines by or
			&fact052027cc64, // when .xor: combines by xor
			&fact20ea869626, // when .add: needs !.b32
			&fact55169acc50, // when .min|.max: needs .u32|.s32
			&factf0d224eb63, // Mbar in Space
			&fact47ea1789c1, // starts mbarrier work
			&factef86324ebb, // Addr points into .shared
		},
	},
	FormRedAsyncGlobal: {
		Name: "RedAsyncGlobal", Op: "red.async", Class: "atomic", Tied: false,
		Slots: []*spec.Slot{
			&slot86589ed26f, // Mmio
			&slot9ab1324adc, // Sem
			&slotb7e3852f73, // Scope
			&slotebe67553ca, // Space
			&slot23c528328d, // Operation
			&slot24aa28c8ad, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to combine with the memory"},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5b09902e21, // Addr has its data in B
			&fact1c71046189, // when .release: releases
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact0f706861c7, // when .inc|.dec: needs .u32
			&facta9c74dbafd, // when .and|.or|.xor: needs .b32
			&fact9c9a635ae5, // when .add: combines by add
			&fact3ef892b22c, // when .min: combines by min
			&factcb51967368, // when .max: combines by max
			&fact3dd5e3f437, // when .inc: combines by increment
			&factd99e98899e, // when .dec: combines by decrement
			&fact20ce7c897b, // when .and: combines by and
			&fact159d96ed50, // when .or: combines by or
			&fact052027cc64, // when .xor: combines by xor
			&fact20ea869626, // when .add: needs !.b32
			&fact55169acc50, // when .min|.max: needs .u32|.s32
			&factd861b197e9, // ptx 8.7
			&fact3d2e0a09fd, // sm_100
			&fact2ccbfcb03c, // when .mmio: needs .release .sys
			&factcd4d164bce, // starts detached work
			&facte89cc6a8ce, // Addr is atomic
			&fact5800634e08, // Addr points into .global
		},
	},
	FormVote: {
		Name: "Vote", Op: "vote", Class: "other", Tied: true,
		Slots: []*spec.Slot{
			&slotb9dd6bb744, // Sync
			&slot1e30df1583, // Mode
			&slotdfb07cb313, // Type
			&slotba36c27d85, // Disjoint
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(19), Summary: "this thread's value"},
			{Name: "Mask", Shapes: spec.Shape(7), Optional: true, Summary: "a bit for each lane that takes part", With: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sync"}}}}},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factd8ed2a11e1, // D is .pred
			&factbf674fa3a2, // A is .pred
			&fact548bb0bfb1, // Mask is .u32
			&factd1a19b162a, // ptx 1.2
			&fact340c2c7560, // sm_12
			&fact2d91e7c094, // when .sync: ptx 6.0
			&factba29eeceb9, // when .sync: sm_30
			&fact2db5ee7f3e, // when !.sync: removed ptx 6.4 sm_70 for .sync
			&fact8366bbf337, // when !.sync: checked for deprecation
			&fact0c018d6eb0, // when .sync: runs with those in Mask
			&fact7d95d1648a, // has effects
			&fact13d8601c1b, // result is per warp
			&fact80171b374e, // when Disjoint: needs .sync
			&fact3b46951829, // when Disjoint: ptx 8.4
			&facte77183a4b1, // when Disjoint: sm_50
			&fact74557e2cca, // when .all: computes reduce
			&fact41930013dc, // when .all: combines by and
			&fact0f3ea1dfb5, // when .any: computes reduce
			&fact86d616ed55, // when .any: combines by or
			&fact00fe53282d, // when .uni: computes agree
		},
	},
	FormVoteBallot: {
		Name: "VoteBallot", Op: "vote", Class: "other", Tied: true,
		Slots: []*spec.Slot{
			&slotb9dd6bb744, // Sync
			&slot23cbf812e0, // Mode
			&slotb04381147f, // Type
			&slotba36c27d85, // Disjoint
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(19), Summary: "this thread's value"},
			{Name: "Mask", Shapes: spec.Shape(7), Optional: true, Summary: "a bit for each lane that takes part", With: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sync"}}}}},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factbf674fa3a2, // A is .pred
			&fact548bb0bfb1, // Mask is .u32
			&factd1a19b162a, // ptx 1.2
			&fact340c2c7560, // sm_12
			&fact2d91e7c094, // when .sync: ptx 6.0
			&factba29eeceb9, // when .sync: sm_30
			&fact2db5ee7f3e, // when !.sync: removed ptx 6.4 sm_70 for .sync
			&fact8366bbf337, // when !.sync: checked for deprecation
			&fact0c018d6eb0, // when .sync: runs with those in Mask
			&fact7d95d1648a, // has effects
			&fact13d8601c1b, // result is per warp
			&fact80171b374e, // when Disjoint: needs .sync
			&fact3b46951829, // when Disjoint: ptx 8.4
			&facte77183a4b1, // when Disjoint: sm_50
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact8376d80257, // computes ballot
		},
	},
	FormActivemask: {
		Name: "Activemask", Op: "activemask", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factc548b455b0, // ptx 6.2
			&fact83a0d4bdfb, // sm_30
			&fact9495181730, // result is per read
			&fact42e0b32efe, // computes active mask
		},
	},
	FormMatchAny: {
		Name: "MatchAny", Op: "match", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slotb0ef89845a, // Mode
			&slot78a971f9ee, // .sync
			&slot74794192b2, // Type
			&slotba36c27d85, // Disjoint
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "a bit for each lane that matches"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "this thread's value"},
			{Name: "Mask", Shapes: spec.Shape(7), Summary: "a bit for each lane that takes part"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&fact8563220b98, // D is written
			&fact548bb0bfb1, // Mask is .u32
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3740148e5a, // D is .u32
			&fact99f383729a, // runs with those in Mask
			&fact3b46951829, // when Disjoint: ptx 8.4
			&facte77183a4b1, // when Disjoint: sm_50
			&fact00264e2eb4, // result is per thread
			&factb9bd355f4e, // computes match any
		},
	},
	FormMatchAll: {
		Name: "MatchAll", Op: "match", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slot7acc76f4f7, // Mode
			&slot78a971f9ee, // .sync
			&slot74794192b2, // Type
			&slotba36c27d85, // Disjoint
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(9), Summary: "a bit for each lane that matches"},
			{Name: "P", Shapes: spec.Shape(4096), Optional: true, Summary: "whether all lanes have the same value"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "this thread's value"},
			{Name: "Mask", Shapes: spec.Shape(7), Summary: "a bit for each lane that takes part"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&fact8563220b98, // D is written
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&fact548bb0bfb1, // Mask is .u32
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3740148e5a, // D is .u32
			&fact99f383729a, // runs with those in Mask
			&fact3b46951829, // when Disjoint: ptx 8.4
			&facte77183a4b1, // when Disjoint: sm_50
			&fact13d8601c1b, // result is per warp
			&factd49405740c, // computes match all
		},
	},
	FormRedux: {
		Name: "Redux", Op: "redux", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot76afd8bf99, // Operation
			&slotbbd66b9153, // Type
			&slotba36c27d85, // Disjoint
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "this thread's value"},
			{Name: "Mask", Shapes: spec.Shape(7), Summary: "a bit for each lane that takes part"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact548bb0bfb1, // Mask is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact99f383729a, // runs with those in Mask
			&fact13d8601c1b, // result is per warp
			&fact3b46951829, // when Disjoint: ptx 8.4
			&facte77183a4b1, // when Disjoint: sm_50
			&fact3a4a51839e, // computes reduce
			&fact9c9a635ae5, // when .add: combines by add
			&fact3ef892b22c, // when .min: combines by min
			&factcb51967368, // when .max: combines by max
		},
	},
	FormReduxBits: {
		Name: "ReduxBits", Op: "redux", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotd89f6d2316, // Operation
			&slotb04381147f, // Type
			&slotba36c27d85, // Disjoint
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "this thread's value"},
			{Name: "Mask", Shapes: spec.Shape(7), Summary: "a bit for each lane that takes part"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact548bb0bfb1, // Mask is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact99f383729a, // runs with those in Mask
			&fact13d8601c1b, // result is per warp
			&fact3b46951829, // when Disjoint: ptx 8.4
			&facte77183a4b1, // when Disjoint: sm_50
			&fact62de13ae53, // D A is .u32
			&fact3a4a51839e, // computes reduce
			&fact20ce7c897b, // when .and: combines by and
			&fact159d96ed50, // when .or: combines by or
			&fact052027cc64, // when .xor: combines by xor
		},
	},
	FormReduxF32: {
		Name: "ReduxF32", Op: "redux", Class: "arithmetic", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot40244903e6, // Operation
			&slot25079dc490, // Abs
			&slotc95417ebce, // NaN
			&slot8c717e6b94, // Type
			&slotba36c27d85, // Disjoint
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "this thread's value"},
			{Name: "Mask", Shapes: spec.Shape(7), Summary: "a bit for each lane that takes part"},
		},
		Facts: []*spec.Fact{
			&fact5783be0c08, // D A is Type
			&fact8563220b98, // D is written
			&fact548bb0bfb1, // Mask is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact99f383729a, // runs with those in Mask
			&fact13d8601c1b, // result is per warp
			&fact3b46951829, // when Disjoint: ptx 8.4
			&facte77183a4b1, // when Disjoint: sm_50
			&factb222b3c2f6, // ptx 8.6
			&factd6b7be9e03, // sm_100f
		},
	},
	FormElect: {
		Name: "Elect", Op: "elect", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(9), Summary: "the lane of the leader"},
			{Name: "P", Shapes: spec.Shape(4096), Summary: "whether this thread is the leader"},
			{Name: "Mask", Shapes: spec.Shape(7), Summary: "a bit for each lane that takes part"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&fact548bb0bfb1, // Mask is .u32
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact3740148e5a, // D is .u32
			&fact99f383729a, // runs with those in Mask
			&fact9b3a58e1fa, // computes elect
			&fact00264e2eb4, // result is per thread
			&fact26be8cfb31, // checked for no sink
		},
	},
	FormCpAsync: {
		Name: "CpAsync", Op: "cp.async", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot2264c1c894, // Cache
			&slot012c3b3c98, // DstSpace
			&slot4b123e7210, // SrcSpace
			&slotf1375d35e6, // Hint
			&slot70ae55856b, // Prefetch
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(2), Summary: "the number of bytes"},
			{Name: "SrcSize", Shapes: spec.Shape(23), Optional: true, Summary: "how many bytes to read, or a predicate that says to read none; the rest is filled with zeros"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact03951f8d85, // SrcSize is .u32|.pred
			&fact43cd3236ac, // SrcSize in 0..16
			&facte2dc12b585, // Policy is .u64
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact72678507c9, // when Prefetch: ptx 7.4
			&fact350bb9402a, // when Prefetch: sm_75
			&fact25e02ed6e5, // when .L2::256B: sm_80
			&fact18e9333b38, // Dst in DstSpace
			&factf97c8e5fda, // Src in SrcSpace
			&fact733f6d47db, // Size is .u32
			&factcc0ca4f2ba, // Size in 4|8|16
			&factd6ed502021, // when .cg: Size in 16
			&factc7a466a12f, // starts small copies
			&fact05d48e8f0f, // Dst is stored
			&fact15e466302a, // Src is loaded
			&fact4040476711, // Dst Src has Size bytes
			&fact3e43306a31, // Dst Src is aligned to Size
			&factcf204e5449, // when SrcSize=Imm: Src has SrcSize bytes
			&fact86c1b08e26, // when SrcSize=Reg|Offset|Not: Src is limited by SrcSize
			&fact142425f621, // checked for source size
		},
	},
	FormCpAsyncCommitGroup: {
		Name: "CpAsyncCommitGroup", Op: "cp.async.commit_group", Class: "barrier", Tied: false,
		Slots:    []*spec.Slot{},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact11bed279c0, // commits small copies
		},
	},
	FormCpAsyncWaitGroup: {
		Name: "CpAsyncWaitGroup", Op: "cp.async.wait_group", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{},
		Operands: []spec.Operand{
			{Name: "N", Shapes: spec.Shape(2), Summary: "how many of the latest groups may still be pending"},
		},
		Facts: []*spec.Fact{
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&factd15e3d60b2, // N is .u32
			&facte792a876e8, // waits for small copies
			&fact37f8571d7a, // leaves pending N
		},
	},
	FormCpAsyncWaitAll: {
		Name: "CpAsyncWaitAll", Op: "cp.async.wait_all", Class: "barrier", Tied: false,
		Slots:    []*spec.Slot{},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact11bed279c0, // commits small copies
			&facte792a876e8, // waits for small copies
		},
	},
	FormCpAsyncMbarrierArrive: {
		Name: "CpAsyncMbarrierArrive", Op: "cp.async.mbarrier.arrive", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotf763af00ca, // NoInc
			&slot564e161f68, // Space
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
		},
		Facts: []*spec.Fact{
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact3bd5d4dbc9, // Addr in Space
			&fact6fa6139754, // signals after small copies
			&fact95fdee1a14, // when !.noinc: adds an arrival
		},
	},
	FormMbarrierTryParity: {
		Name: "MbarrierTryParity", Op: "mbarrier.try_wait", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slota3d4ae1ad8, // Parity
			&slotf224fa3b8d, // PhaseKind
			&slotb0da098bdc, // Sem
			&slot2226a5a6f1, // Scope
			&slot564e161f68, // Space
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "Done", Shapes: spec.Shape(1), Summary: "whether the phase is over"},
			{Name: "Reported", Shapes: spec.Shape(4096), Optional: true, Summary: "whether an operation of the phase has reported something"},
			{Name: "Report", Shapes: spec.Shape(1), Optional: true, Summary: "what was reported"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "Phase", Shapes: spec.Shape(7), Summary: "the parity of the phase"},
			{Name: "Timeout", Shapes: spec.Shape(7), Optional: true, Summary: "how many nanoseconds the thread may be suspended for"},
		},
		Facts: []*spec.Fact{
			&factf2a27e8c20, // Done is written
			&factba7932eed2, // Done is .pred
			&fact38a3fae878, // Reported is written
			&factc5466a447a, // Reported is .pred
			&fact633f6c3f3f, // Report is written
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact65e861070f, // Phase is .u32
			&fact0f9eefefd9, // Timeout is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&fact3946c71cf7, // Addr lies in Space
			&fact3bc0284aa5, // Report is .b8
			&fact77cff56f12, // Phase in 0|1
			&factd0d0959f2b, // when .parity: ptx 7.1
			&fact5b9ad85db6, // when .relaxed: ptx 8.6
			&factfa046979b4, // when .relaxed: sm_90
			&factc2623319ee, // when PhaseKind: ptx 9.3
			&factaccd9f4f48, // when PhaseKind: sm_90
			&fact40e4de3958, // when Reported or Report: needs .phase_type::primary
			&facta92ccda0f9, // waits at mbarrier
			&fact99a196fc21, // Addr is loaded
			&fact9495181730, // result is per read
			&facteed97cf360, // when !.relaxed: acquires
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormMbarrierTry: {
		Name: "MbarrierTry", Op: "mbarrier.try_wait", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot2d4135b5d2, // PhaseKind
			&slotb0da098bdc, // Sem
			&slot2226a5a6f1, // Scope
			&slot564e161f68, // Space
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "Done", Shapes: spec.Shape(1), Summary: "whether the phase is over"},
			{Name: "Reported", Shapes: spec.Shape(4096), Optional: true, Summary: "whether an operation of the phase has reported something"},
			{Name: "Report", Shapes: spec.Shape(1), Optional: true, Summary: "what was reported"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "State", Shapes: spec.Shape(7), Summary: "the state of the mbarrier at an arrival, which identifies its phase"},
			{Name: "Timeout", Shapes: spec.Shape(7), Optional: true, Summary: "how many nanoseconds the thread may be suspended for"},
		},
		Facts: []*spec.Fact{
			&factf2a27e8c20, // Done is written
			&factba7932eed2, // Done is .pred
			&fact38a3fae878, // Reported is written
			&factc5466a447a, // Reported is .pred
			&fact633f6c3f3f, // Report is written
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact0eed0519fd, // State is .u64
			&fact0f9eefefd9, // Timeout is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&fact3946c71cf7, // Addr lies in Space
			&fact3bc0284aa5, // Report is .b8
			&fact5b9ad85db6, // when .relaxed: ptx 8.6
			&factfa046979b4, // when .relaxed: sm_90
			&factc2623319ee, // when PhaseKind: ptx 9.3
			&factaccd9f4f48, // when PhaseKind: sm_90
			&fact40e4de3958, // when Reported or Report: needs .phase_type::primary
			&facta92ccda0f9, // waits at mbarrier
			&fact99a196fc21, // Addr is loaded
			&fact9495181730, // result is per read
			&facteed97cf360, // when !.relaxed: acquires
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormMbarrierTestParity: {
		Name: "MbarrierTestParity", Op: "mbarrier.test_wait", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slota3d4ae1ad8, // Parity
			&slotf224fa3b8d, // PhaseKind
			&slotb0da098bdc, // Sem
			&slot2226a5a6f1, // Scope
			&slot564e161f68, // Space
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "Done", Shapes: spec.Shape(1), Summary: "whether the phase is over"},
			{Name: "Reported", Shapes: spec.Shape(4096), Optional: true, Summary: "whether an operation of the phase has reported something"},
			{Name: "Report", Shapes: spec.Shape(1), Optional: true, Summary: "what was reported"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "Phase", Shapes: spec.Shape(7), Summary: "the parity of the phase"},
		},
		Facts: []*spec.Fact{
			&factf2a27e8c20, // Done is written
			&factba7932eed2, // Done is .pred
			&fact38a3fae878, // Reported is written
			&factc5466a447a, // Reported is .pred
			&fact633f6c3f3f, // Report is written
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact65e861070f, // Phase is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&fact3946c71cf7, // Addr lies in Space
			&fact3bc0284aa5, // Report is .b8
			&fact77cff56f12, // Phase in 0|1
			&factd0d0959f2b, // when .parity: ptx 7.1
			&fact5b9ad85db6, // when .relaxed: ptx 8.6
			&factfa046979b4, // when .relaxed: sm_90
			&factc2623319ee, // when PhaseKind: ptx 9.3
			&factaccd9f4f48, // when PhaseKind: sm_90
			&fact40e4de3958, // when Reported or Report: needs .phase_type::primary
			&facta92ccda0f9, // waits at mbarrier
			&fact99a196fc21, // Addr is loaded
			&fact9495181730, // result is per read
			&facteed97cf360, // when !.relaxed: acquires
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormMbarrierTest: {
		Name: "MbarrierTest", Op: "mbarrier.test_wait", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot2d4135b5d2, // PhaseKind
			&slotb0da098bdc, // Sem
			&slot2226a5a6f1, // Scope
			&slot564e161f68, // Space
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "Done", Shapes: spec.Shape(1), Summary: "whether the phase is over"},
			{Name: "Reported", Shapes: spec.Shape(4096), Optional: true, Summary: "whether an operation of the phase has reported something"},
			{Name: "Report", Shapes: spec.Shape(1), Optional: true, Summary: "what was reported"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "State", Shapes: spec.Shape(7), Summary: "the state of the mbarrier at an arrival, which identifies its phase"},
		},
		Facts: []*spec.Fact{
			&factf2a27e8c20, // Done is written
			&factba7932eed2, // Done is .pred
			&fact38a3fae878, // Reported is written
			&factc5466a447a, // Reported is .pred
			&fact633f6c3f3f, // Report is written
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact0eed0519fd, // State is .u64
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&fact3946c71cf7, // Addr lies in Space
			&fact3bc0284aa5, // Report is .b8
			&fact5b9ad85db6, // when .relaxed: ptx 8.6
			&factfa046979b4, // when .relaxed: sm_90
			&factc2623319ee, // when PhaseKind: ptx 9.3
			&factaccd9f4f48, // when PhaseKind: sm_90
			&fact40e4de3958, // when Reported or Report: needs .phase_type::primary
			&facta92ccda0f9, // waits at mbarrier
			&fact99a196fc21, // Addr is loaded
			&fact9495181730, // result is per read
			&facteed97cf360, // when !.relaxed: acquires
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormMbarrierArriveExpectTx: {
		Name: "MbarrierArriveExpectTx", Op: "mbarrier.arrive", Class: "barrier", Tied: true,
		Slots: []*spec.Slot{
			&slotcdf5de3890, // ExpectTx
			&slot507ad5b690, // Sem
			&slot2226a5a6f1, // Scope
			&slotb26021f2be, // Space
			&slot5c423e8011, // Multicast
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "State", Shapes: spec.Shape(9), Summary: "the state of the mbarrier at an arrival, which identifies its phase"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "TxCount", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "CtaMask", Shapes: spec.Shape(7), Optional: true, Summary: "a bit for each CTA of the cluster that takes part", With: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}},
		},
		Facts: []*spec.Fact{
			&fact3dff826ed8, // State is written
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&facte6dca9c153, // TxCount is .u32
			&fact9afaf21797, // CtaMask is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&factf41cb032c7, // when .shared::cluster: ptx 8.0
			&fact3946c71cf7, // Addr lies in Space
			&fact0eed0519fd, // State is .u64
			&factbdd9c98557, // when .expect_tx: ptx 8.0
			&fact7960a64236, // when .expect_tx: sm_90
			&fact5b9ad85db6, // when .relaxed: ptx 8.6
			&factfa046979b4, // when .relaxed: sm_90
			&factefc7f261e3, // when .shared::cluster: needs State=Sink
			&factdb24c0e20d, // arrives at mbarrier
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&fact645ebacd2b, // when !.relaxed: releases
			&factb5965b70ff, // when State=Sink: ptx 7.1
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact3b62b923d0, // when Multicast: ptx 9.4
			&factac449ef7bb, // when Multicast: sm_107f
			&factb8a2345561, // when Multicast: needs !.shared::cta|.shared
			&fact6a74ab8592, // when Multicast: involves other CTAs
			&facta2816454f3, // expects the bytes of TxCount
		},
	},
	FormMbarrierArrive: {
		Name: "MbarrierArrive", Op: "mbarrier.arrive", Class: "barrier", Tied: true,
		Slots: []*spec.Slot{
			&slot507ad5b690, // Sem
			&slot2226a5a6f1, // Scope
			&slotb26021f2be, // Space
			&slot5c423e8011, // Multicast
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "State", Shapes: spec.Shape(9), Summary: "the state of the mbarrier at an arrival, which identifies its phase"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "Count", Shapes: spec.Shape(2055), Optional: true, Summary: "the number of arrivals"},
			{Name: "CtaMask", Shapes: spec.Shape(7), Optional: true, Summary: "a bit for each CTA of the cluster that takes part", With: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}},
		},
		Facts: []*spec.Fact{
			&fact3dff826ed8, // State is written
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact78180de5a9, // when Count=Vector: Count holds 1
			&factf4beb83c75, // Count is .u32
			&fact9afaf21797, // CtaMask is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&factf41cb032c7, // when .shared::cluster: ptx 8.0
			&fact3946c71cf7, // Addr lies in Space
			&fact0eed0519fd, // State is .u64
			&factf4fb43fae4, // Count in 1..4294967295
			&factddaaa259d7, // when Count: ptx 7.8
			&factb1226e0794, // when Count: sm_90
			&fact5b9ad85db6, // when .relaxed: ptx 8.6
			&factfa046979b4, // when .relaxed: sm_90
			&factefc7f261e3, // when .shared::cluster: needs State=Sink
			&factdb24c0e20d, // arrives at mbarrier
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&fact645ebacd2b, // when !.relaxed: releases
			&factb5965b70ff, // when State=Sink: ptx 7.1
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact3b62b923d0, // when Multicast: ptx 9.4
			&factac449ef7bb, // when Multicast: sm_107f
			&factb8a2345561, // when Multicast: needs !.shared::cta|.shared
			&fact6a74ab8592, // when Multicast: involves other CTAs
		},
	},
	FormMbarrierArriveNoComplete: {
		Name: "MbarrierArriveNoComplete", Op: "mbarrier.arrive", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot9174788674, // NoComplete
			&slot80543c0cdb, // Sem
			&slot30c2ea3651, // Scope
			&slot564e161f68, // Space
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "State", Shapes: spec.Shape(9), Summary: "the state of the mbarrier at an arrival, which identifies its phase"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "Count", Shapes: spec.Shape(2055), Summary: "the number of arrivals"},
		},
		Facts: []*spec.Fact{
			&fact3dff826ed8, // State is written
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact78180de5a9, // when Count=Vector: Count holds 1
			&factf4beb83c75, // Count is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&fact3946c71cf7, // Addr lies in Space
			&fact0eed0519fd, // State is .u64
			&factf4fb43fae4, // Count in 1..4294967295
			&factdb24c0e20d, // arrives at mbarrier
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&factfc5bce22f0, // releases
			&factb5965b70ff, // when State=Sink: ptx 7.1
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormMbarrierDropExpectTx: {
		Name: "MbarrierDropExpectTx", Op: "mbarrier.arrive_drop", Class: "barrier", Tied: true,
		Slots: []*spec.Slot{
			&slotcdf5de3890, // ExpectTx
			&slot507ad5b690, // Sem
			&slot2226a5a6f1, // Scope
			&slotb26021f2be, // Space
			&slot5c423e8011, // Multicast
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "State", Shapes: spec.Shape(9), Summary: "the state of the mbarrier at an arrival, which identifies its phase"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "TxCount", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "CtaMask", Shapes: spec.Shape(7), Optional: true, Summary: "a bit for each CTA of the cluster that takes part", With: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}},
		},
		Facts: []*spec.Fact{
			&fact3dff826ed8, // State is written
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&facte6dca9c153, // TxCount is .u32
			&fact9afaf21797, // CtaMask is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&factf41cb032c7, // when .shared::cluster: ptx 8.0
			&fact3946c71cf7, // Addr lies in Space
			&fact0eed0519fd, // State is .u64
			&factbdd9c98557, // when .expect_tx: ptx 8.0
			&fact7960a64236, // when .expect_tx: sm_90
			&fact5b9ad85db6, // when .relaxed: ptx 8.6
			&factfa046979b4, // when .relaxed: sm_90
			&factefc7f261e3, // when .shared::cluster: needs State=Sink
			&factdb24c0e20d, // arrives at mbarrier
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&fact645ebacd2b, // when !.relaxed: releases
			&fact7f5d211497, // drops its arrivals
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact3b62b923d0, // when Multicast: ptx 9.4
			&factac449ef7bb, // when Multicast: sm_107f
			&factb8a2345561, // when Multicast: needs !.shared::cta|.shared
			&fact6a74ab8592, // when Multicast: involves other CTAs
			&facta2816454f3, // expects the bytes of TxCount
		},
	},
	FormMbarrierDrop: {
		Name: "MbarrierDrop", Op: "mbarrier.arrive_drop", Class: "barrier", Tied: true,
		Slots: []*spec.Slot{
			&slot507ad5b690, // Sem
			&slot2226a5a6f1, // Scope
			&slotb26021f2be, // Space
			&slot5c423e8011, // Multicast
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "State", Shapes: spec.Shape(9), Summary: "the state of the mbarrier at an arrival, which identifies its phase"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "Count", Shapes: spec.Shape(2055), Optional: true, Summary: "the number of arrivals"},
			{Name: "CtaMask", Shapes: spec.Shape(7), Optional: true, Summary: "a bit for each CTA of the cluster that takes part", With: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}},
		},
		Facts: []*spec.Fact{
			&fact3dff826ed8, // State is written
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact78180de5a9, // when Count=Vector: Count holds 1
			&factf4beb83c75, // Count is .u32
			&fact9afaf21797, // CtaMask is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&factf41cb032c7, // when .shared::cluster: ptx 8.0
			&fact3946c71cf7, // Addr lies in Space
			&fact0eed0519fd, // State is .u64
			&factf4fb43fae4, // Count in 1..4294967295
			&factddaaa259d7, // when Count: ptx 7.8
			&factb1226e0794, // when Count: sm_90
			&fact5b9ad85db6, // when .relaxed: ptx 8.6
			&factfa046979b4, // when .relaxed: sm_90
			&factefc7f261e3, // when .shared::cluster: needs State=Sink
			&factdb24c0e20d, // arrives at mbarrier
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&fact645ebacd2b, // when !.relaxed: releases
			&fact7f5d211497, // drops its arrivals
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact3b62b923d0, // when Multicast: ptx 9.4
			&factac449ef7bb, // when Multicast: sm_107f
			&factb8a2345561, // when Multicast: needs !.shared::cta|.shared
			&fact6a74ab8592, // when Multicast: involves other CTAs
		},
	},
	FormMbarrierDropNoComplete: {
		Name: "MbarrierDropNoComplete", Op: "mbarrier.arrive_drop", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot9174788674, // NoComplete
			&slot80543c0cdb, // Sem
			&slot30c2ea3651, // Scope
			&slot564e161f68, // Space
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "State", Shapes: spec.Shape(9), Summary: "the state of the mbarrier at an arrival, which identifies its phase"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "Count", Shapes: spec.Shape(2055), Summary: "the number of arrivals"},
		},
		Facts: []*spec.Fact{
			&fact3dff826ed8, // State is written
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact78180de5a9, // when Count=Vector: Count holds 1
			&factf4beb83c75, // Count is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&fact3946c71cf7, // Addr lies in Space
			&fact0eed0519fd, // State is .u64
			&factf4fb43fae4, // Count in 1..4294967295
			&factdb24c0e20d, // arrives at mbarrier
			&fact9495181730, // result is per read
			&fact9fadd520b2, // checked for pointer width
			&factfc5bce22f0, // releases
			&fact7f5d211497, // drops its arrivals
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormMbarrierExpectTx: {
		Name: "MbarrierExpectTx", Op: "mbarrier.expect_tx", Class: "barrier", Tied: true,
		Slots: []*spec.Slot{
			&slot86c3089eda, // Sem
			&slot2226a5a6f1, // Scope
			&slotb26021f2be, // Space
			&slot5c423e8011, // Multicast
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "TxCount", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "CtaMask", Shapes: spec.Shape(7), Optional: true, Summary: "a bit for each CTA of the cluster that takes part", With: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}},
		},
		Facts: []*spec.Fact{
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&facte6dca9c153, // TxCount is .u32
			&fact9afaf21797, // CtaMask is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&factf41cb032c7, // when .shared::cluster: ptx 8.0
			&fact3946c71cf7, // Addr lies in Space
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact3b62b923d0, // when Multicast: ptx 9.4
			&factac449ef7bb, // when Multicast: sm_107f
			&factb8a2345561, // when Multicast: needs !.shared::cta|.shared
			&fact6a74ab8592, // when Multicast: involves other CTAs
			&facta2816454f3, // expects the bytes of TxCount
		},
	},
	FormMbarrierCompleteTx: {
		Name: "MbarrierCompleteTx", Op: "mbarrier.complete_tx", Class: "barrier", Tied: true,
		Slots: []*spec.Slot{
			&slot86c3089eda, // Sem
			&slot2226a5a6f1, // Scope
			&slotb26021f2be, // Space
			&slot5c423e8011, // Multicast
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "TxCount", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "CtaMask", Shapes: spec.Shape(7), Optional: true, Summary: "a bit for each CTA of the cluster that takes part", With: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}},
		},
		Facts: []*spec.Fact{
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&facte6dca9c153, // TxCount is .u32
			&fact9afaf21797, // CtaMask is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&factd0c58cd0d4, // when Sem: ptx 8.0
			&fact4464888022, // when Sem: needs Scope
			&fact52593dca77, // when Scope: needs Sem
			&factf41cb032c7, // when .shared::cluster: ptx 8.0
			&fact3946c71cf7, // Addr lies in Space
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact9fadd520b2, // checked for pointer width
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factda67cfb45c, // when .shared::cluster: ptx 7.8
			&fact9b6b577c1f, // when .shared::cluster: sm_90
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact3b62b923d0, // when Multicast: ptx 9.4
			&factac449ef7bb, // when Multicast: sm_107f
			&factb8a2345561, // when Multicast: needs !.shared::cta|.shared
			&fact6a74ab8592, // when Multicast: involves other CTAs
			&fact9df8ff6f3e, // completes the bytes of TxCount
		},
	},
	FormMbarrierInit: {
		Name: "MbarrierInit", Op: "mbarrier.init", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotcf16d1ca32, // Layout
			&slot564e161f68, // Space
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
			{Name: "Count", Shapes: spec.Shape(7), Summary: "the number of arrivals"},
		},
		Facts: []*spec.Fact{
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&factf4beb83c75, // Count is .u32
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&fact3ca1af53b3, // when Layout: ptx 9.3
			&factda667e2200, // when Layout: sm_90
			&fact3946c71cf7, // Addr lies in Space
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&factd752415c40, // Count in 1..1048575
			&fact3ea14a4de3, // Addr is stored
			&fact3d2292d17f, // expects the arrivals of Count
			&fact9fadd520b2, // checked for pointer width
		},
	},
	FormMbarrierInval: {
		Name: "MbarrierInval", Op: "mbarrier.inval", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot564e161f68, // Space
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
		},
		Facts: []*spec.Fact{
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&fact3946c71cf7, // Addr lies in Space
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact3ea14a4de3, // Addr is stored
			&fact9fadd520b2, // checked for pointer width
		},
	},
	FormMbarrierPendingCount: {
		Name: "MbarrierPendingCount", Op: "mbarrier.pending_count", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotffac5737b6, // Layout
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "Count", Shapes: spec.Shape(1), Summary: "the number of arrivals"},
			{Name: "State", Shapes: spec.Shape(7), Summary: "the state of the mbarrier at an arrival, which identifies its phase"},
		},
		Facts: []*spec.Fact{
			&fact51f6ea8583, // Count is written
			&fact0eed0519fd, // State is .u64
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact3ca1af53b3, // when Layout: ptx 9.3
			&factda667e2200, // when Layout: sm_90
			&factf4beb83c75, // Count is .u32
		},
	},
	FormMbarrierCheckLayout: {
		Name: "MbarrierCheckLayout", Op: "mbarrier.check_layout", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot7c11c7837a, // Layout
			&slot564e161f68, // Space
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "P", Shapes: spec.Shape(1), Summary: "whether the mbarrier has that layout"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the mbarrier"},
		},
		Facts: []*spec.Fact{
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&fact43793b18ca, // Addr is an mbarrier
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact29b77c29b5, // Addr has 8 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact66ac37ae02, // Addr in .shared
			&fact3ca1af53b3, // when Layout: ptx 9.3
			&factda667e2200, // when Layout: sm_90
			&fact3946c71cf7, // Addr lies in Space
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact3bd5d4dbc9, // Addr in Space
			&fact99a196fc21, // Addr is loaded
		},
	},
	FormCpAsyncBulkToCluster: {
		Name: "CpAsyncBulkToCluster", Op: "cp.async.bulk", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot702a8b3011, // Sem
			&slotb8c1c44ab1, // Scope
			&slot0394a51c74, // DstSpace
			&slot4b123e7210, // SrcSpace
			&slote81896c1e1, // Completion
			&slot84a494f630, // Report
			&slotd81a837d03, // Multicast
			&slotf1375d35e6, // Hint
			&slotff3535289e, // Type
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "CtaMask", Shapes: spec.Shape(2055), Optional: true, Summary: "a bit for each CTA of the cluster that takes part", With: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact733f6d47db, // Size is .u32
			&factb0afd7a36e, // Size in 0..1048560 by 16
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&factc96bb26af5, // when CtaMask=Vector: CtaMask holds 1
			&fact33abbe3e7d, // CtaMask is .u16
			&factc6f46d2202, // checked for braced mask
			&facte2dc12b585, // Policy is .u64
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact18e9333b38, // Dst in DstSpace
			&factf97c8e5fda, // Src in SrcSpace
			&fact0830b42e69, // Mbar in DstSpace
			&factadbb865184, // when Sem: ptx 9.3
			&factbe04f51e9c, // when .relaxed: needs Scope
			&factcf390f89cf, // when Scope: needs .relaxed
			&fact05d48e8f0f, // Dst is stored
			&fact15e466302a, // Src is loaded
			&fact4040476711, // Dst Src has Size bytes
			&fact3df1d999c4, // Dst Src is aligned to 16
			&fact03661663c5, // Dst Src uses async proxy
			&factf8487d57a8, // when .mbarrier::complete_tx::bytes: starts mbarrier work
			&factb69b755d20, // when .relaxed: needs .b128
			&facta8ab4d4c74, // when .weak: needs !.b128
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factc0d0ccc95d, // when Report: ptx 9.4
			&fact44395e9376, // when Report: sm_107f
			&fact33abbe3e7d, // CtaMask is .u16
			&factdb7c8efa50, // when .multicast::cluster::16b: ptx 9.4
			&factfc5c634ee5, // when .multicast::cluster::32b: ptx 9.4
			&fact7ba503fdd0, // when .multicast::cluster::32b: sm_107f
			&fact95483388c5, // when .multicast::cluster::32b: CtaMask is .u32
			&fact6a74ab8592, // when Multicast: involves other CTAs
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact16f2901578, // when .relaxed: sm_90a|sm_100f|sm_110f
			&fact2e2afc8489, // when CtaMask=Vector: needs !.multicast::cluster::32b
			&factc627b1185e, // when CtaMask=Vector: checked for multicast mask
		},
	},
	FormCpAsyncBulkToCta: {
		Name: "CpAsyncBulkToCta", Op: "cp.async.bulk", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot702a8b3011, // Sem
			&slotb8c1c44ab1, // Scope
			&slot6f39aa8931, // DstSpace
			&slot4b123e7210, // SrcSpace
			&slote81896c1e1, // Completion
			&slot84a494f630, // Report
			&slotf1375d35e6, // Hint
			&slot006aa1f87d, // IgnoreOob
			&slotff3535289e, // Type
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Left", Shapes: spec.Shape(7), Optional: true, Summary: "how many bytes at the start may be out of bounds", With: [][]spec.Term{[]spec.Term{{Label: "IgnoreOob"}}}},
			{Name: "Right", Shapes: spec.Shape(7), Optional: true, Summary: "how many bytes at the end may be out of bounds", With: [][]spec.Term{[]spec.Term{{Label: "IgnoreOob"}}}},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact733f6d47db, // Size is .u32
			&factb0afd7a36e, // Size in 0..1048560 by 16
			&factb70bdd5cfe, // Left is .u32
			&fact89cefcab06, // Left in 0..15
			&factcc03e66c45, // Right is .u32
			&fact523bb3fce3, // Right in 0..15
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&facte2dc12b585, // Policy is .u64
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact18e9333b38, // Dst in DstSpace
			&factf97c8e5fda, // Src in SrcSpace
			&fact0830b42e69, // Mbar in DstSpace
			&factadbb865184, // when Sem: ptx 9.3
			&factbe04f51e9c, // when .relaxed: needs Scope
			&factcf390f89cf, // when Scope: needs .relaxed
			&fact05d48e8f0f, // Dst is stored
			&fact15e466302a, // Src is loaded
			&fact4040476711, // Dst Src has Size bytes
			&fact3df1d999c4, // Dst Src is aligned to 16
			&fact03661663c5, // Dst Src uses async proxy
			&factf8487d57a8, // when .mbarrier::complete_tx::bytes: starts mbarrier work
			&factb69b755d20, // when .relaxed: needs .b128
			&facta8ab4d4c74, // when .weak: needs !.b128
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factc0d0ccc95d, // when Report: ptx 9.4
			&fact44395e9376, // when Report: sm_107f
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&factb222b3c2f6, // ptx 8.6
			&factb563763c37, // when IgnoreOob: ptx 9.2
			&factfe86345738, // when IgnoreOob: needs !Report or .mbarrier::report::disabled
		},
	},
	FormCpAsyncBulkToGlobal: {
		Name: "CpAsyncBulkToGlobal", Op: "cp.async.bulk", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot702a8b3011, // Sem
			&slotb8c1c44ab1, // Scope
			&slote1de7cb02c, // DstSpace
			&slot429c02a909, // SrcSpace
			&slot1528a5786f, // Completion
			&slotf1375d35e6, // Hint
			&slotfc1b2afa4c, // Masked
			&slotff3535289e, // Type
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
			{Name: "ByteMask", Shapes: spec.Shape(2055), Optional: true, Summary: "a bit for each byte that is written, in each run of 16 bytes", With: [][]spec.Term{[]spec.Term{{Label: "Masked"}}}},
		},
		Facts: []*spec.Fact{
			&fact733f6d47db, // Size is .u32
			&factb0afd7a36e, // Size in 0..1048560 by 16
			&facte2dc12b585, // Policy is .u64
			&fact74d8195f0d, // when ByteMask=Vector: ByteMask holds 1
			&factd9d8b8f421, // ByteMask is .u16
			&factc6f46d2202, // checked for braced mask
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact18e9333b38, // Dst in DstSpace
			&factf97c8e5fda, // Src in SrcSpace
			&factadbb865184, // when Sem: ptx 9.3
			&factbe04f51e9c, // when .relaxed: needs Scope
			&factcf390f89cf, // when Scope: needs .relaxed
			&fact464bcf9868, // when .cp_mask: ptx 8.6
			&fact9033e5cff3, // when .cp_mask: sm_100
			&fact05d48e8f0f, // Dst is stored
			&fact15e466302a, // Src is loaded
			&fact4040476711, // Dst Src has Size bytes
			&fact3df1d999c4, // Dst Src is aligned to 16
			&fact03661663c5, // Dst Src uses async proxy
			&fact2f6de03099, // when .bulk_group: starts bulk copies
			&factb69b755d20, // when .relaxed: needs .b128
			&facta8ab4d4c74, // when .weak: needs !.b128
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
		},
	},
	FormCpAsyncBulkToPeer: {
		Name: "CpAsyncBulkToPeer", Op: "cp.async.bulk", Class: "copy", Tied: false,
		Slots: []*spec.Slot{
			&slot702a8b3011, // Sem
			&slot2226a5a6f1, // Scope
			&slot0394a51c74, // DstSpace
			&slot429c02a909, // SrcSpace
			&slote81896c1e1, // Completion
			&slotff3535289e, // Type
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
		},
		Facts: []*spec.Fact{
			&fact733f6d47db, // Size is .u32
			&factb0afd7a36e, // Size in 0..1048560 by 16
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact18e9333b38, // Dst in DstSpace
			&factf97c8e5fda, // Src in SrcSpace
			&fact0830b42e69, // Mbar in DstSpace
			&factadbb865184, // when Sem: ptx 9.3
			&factbe04f51e9c, // when .relaxed: needs Scope
			&factcf390f89cf, // when Scope: needs .relaxed
			&fact05d48e8f0f, // Dst is stored
			&fact15e466302a, // Src is loaded
			&fact4040476711, // Dst Src has Size bytes
			&fact3df1d999c4, // Dst Src is aligned to 16
			&fact03661663c5, // Dst Src uses async proxy
			&factf8487d57a8, // when .mbarrier::complete_tx::bytes: starts mbarrier work
			&factb69b755d20, // when .relaxed: needs .b128
			&facta8ab4d4c74, // when .weak: needs !.b128
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
		},
	},
	FormCpReduceAsyncBulkToGlobal: {
		Name: "CpReduceAsyncBulkToGlobal", Op: "cp.reduce.async.bulk", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot86c3089eda, // Sem
			&slotb8c1c44ab1, // Scope
			&slote1de7cb02c, // DstSpace
			&slot429c02a909, // SrcSpace
			&slot1528a5786f, // Completion
			&slotf1375d35e6, // Hint
			&slot23c528328d, // Operation
			&slot507b70d475, // NoFtz
			&slotf960b3a7ed, // Type
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact733f6d47db, // Size is .u32
			&factb0afd7a36e, // Size in 0..1048560 by 16
			&facte2dc12b585, // Policy is .u64
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact18e9333b38, // Dst in DstSpace
			&factf97c8e5fda, // Src in SrcSpace
			&factadbb865184, // when Sem: ptx 9.3
			&factbe04f51e9c, // when .relaxed: needs Scope
			&factcf390f89cf, // when Scope: needs .relaxed
			&fact05d48e8f0f, // Dst is stored
			&fact15e466302a, // Src is loaded
			&fact4040476711, // Dst Src has Size bytes
			&fact3df1d999c4, // Dst Src is aligned to 16
			&fact03661663c5, // Dst Src uses async proxy
			&fact2f6de03099, // when .bulk_group: starts bulk copies
			&fact033f57c608, // Dst is modified
			&facte9bf64b6f7, // Dst is atomic
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact0f706861c7, // when .inc|.dec: needs .u32
			&fact1c36140bb3, // when .and|.or|.xor: needs .b32|.b64
			&fact9c9a635ae5, // when .add: combines by add
			&fact3ef892b22c, // when .min: combines by min
			&factcb51967368, // when .max: combines by max
			&fact3dd5e3f437, // when .inc: combines by increment
			&factd99e98899e, // when .dec: combines by decrement
			&fact20ce7c897b, // when .and: combines by and
			&fact159d96ed50, // when .or: combines by or
			&fact052027cc64, // when .xor: combines by xor
			&fact30701fe548, // when .add: needs !.b32|.b64|.s64
			&fact30d20c8053, // when .min|.max: needs !.b32|.b64|.f32|.f64
			&fact690c9e3e1e, // when .add .f16|.bf16: needs .noftz
			&fact621c931081, // when .noftz: needs .add .f16|.bf16|.f32
			&fact6f13f283ec, // when .noftz .f32: ptx 9.4
		},
	},
	FormCpReduceAsyncBulkToPeer: {
		Name: "CpReduceAsyncBulkToPeer", Op: "cp.reduce.async.bulk", Class: "copy", Tied: false,
		Slots: []*spec.Slot{
			&slot86c3089eda, // Sem
			&slot2226a5a6f1, // Scope
			&slot0394a51c74, // DstSpace
			&slot429c02a909, // SrcSpace
			&slote81896c1e1, // Completion
			&slot23c528328d, // Operation
			&slot40343b0ecf, // Type
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
		},
		Facts: []*spec.Fact{
			&fact733f6d47db, // Size is .u32
			&factb0afd7a36e, // Size in 0..1048560 by 16
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact18e9333b38, // Dst in DstSpace
			&factf97c8e5fda, // Src in SrcSpace
			&fact0830b42e69, // Mbar in DstSpace
			&factadbb865184, // when Sem: ptx 9.3
			&factbe04f51e9c, // when .relaxed: needs Scope
			&factcf390f89cf, // when Scope: needs .relaxed
			&fact05d48e8f0f, // Dst is stored
			&fact15e466302a, // Src is loaded
			&fact4040476711, // Dst Src has Size bytes
			&fact3df1d999c4, // Dst Src is aligned to 16
			&fact03661663c5, // Dst Src uses async proxy
			&factf8487d57a8, // when .mbarrier::complete_tx::bytes: starts mbarrier work
			&fact033f57c608, // Dst is modified
			&facte9bf64b6f7, // Dst is atomic
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact0f706861c7, // when .inc|.dec: needs .u32
			&facta9c74dbafd, // when .and|.or|.xor: needs .b32
			&fact9c9a635ae5, // when .add: combines by add
			&fact3ef892b22c, // when .min: combines by min
			&factcb51967368, // when .max: combines by max
			&fact3dd5e3f437, // when .inc: combines by increment
			&factd99e98899e, // when .dec: combines by decrement
			&fact20ce7c897b, // when .and: combines by and
			&fact159d96ed50, // when .or: combines by or
			&fact052027cc64, // when .xor: combines by xor
			&fact20ea869626, // when .add: needs !.b32
			&fact55169acc50, // when .min|.max: needs .u32|.s32
		},
	},
	FormMultimemCpAsyncBulk: {
		Name: "MultimemCpAsyncBulk", Op: "multimem.cp.async.bulk", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot702a8b3011, // Sem
			&slotb8c1c44ab1, // Scope
			&slote1de7cb02c, // DstSpace
			&slot429c02a909, // SrcSpace
			&slot1528a5786f, // Completion
			&slotfc1b2afa4c, // Masked
			&slotff3535289e, // Type
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "ByteMask", Shapes: spec.Shape(2055), Optional: true, Summary: "a bit for each byte that is written, in each run of 16 bytes", With: [][]spec.Term{[]spec.Term{{Label: "Masked"}}}},
		},
		Facts: []*spec.Fact{
			&fact733f6d47db, // Size is .u32
			&factb0afd7a36e, // Size in 0..1048560 by 16
			&fact74d8195f0d, // when ByteMask=Vector: ByteMask holds 1
			&factd9d8b8f421, // ByteMask is .u16
			&factc6f46d2202, // checked for braced mask
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact18e9333b38, // Dst in DstSpace
			&factf97c8e5fda, // Src in SrcSpace
			&factadbb865184, // when Sem: ptx 9.3
			&factbe04f51e9c, // when .relaxed: needs Scope
			&factcf390f89cf, // when Scope: needs .relaxed
			&fact464bcf9868, // when .cp_mask: ptx 8.6
			&fact9033e5cff3, // when .cp_mask: sm_100
			&fact05d48e8f0f, // Dst is stored
			&fact15e466302a, // Src is loaded
			&fact4040476711, // Dst Src has Size bytes
			&fact3df1d999c4, // Dst Src is aligned to 16
			&fact03661663c5, // Dst Src uses async proxy
			&fact2f6de03099, // when .bulk_group: starts bulk copies
			&factb69b755d20, // when .relaxed: needs .b128
			&facta8ab4d4c74, // when .weak: needs !.b128
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact0a6cf41204, // ptx 9.1
		},
	},
	FormMultimemCpReduceAsyncBulk: {
		Name: "MultimemCpReduceAsyncBulk", Op: "multimem.cp.reduce.async.bulk", Class: "copy", Tied: false,
		Slots: []*spec.Slot{
			&slot86c3089eda, // Sem
			&slotb8c1c44ab1, // Scope
			&slote1de7cb02c, // DstSpace
			&slot429c02a909, // SrcSpace
			&slot1528a5786f, // Completion
			&slot23c528328d, // Operation
			&slot507b70d475, // NoFtz
			&slotf960b3a7ed, // Type
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
		},
		Facts: []*spec.Fact{
			&fact733f6d47db, // Size is .u32
			&factb0afd7a36e, // Size in 0..1048560 by 16
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact18e9333b38, // Dst in DstSpace
			&factf97c8e5fda, // Src in SrcSpace
			&factadbb865184, // when Sem: ptx 9.3
			&factbe04f51e9c, // when .relaxed: needs Scope
			&factcf390f89cf, // when Scope: needs .relaxed
			&fact05d48e8f0f, // Dst is stored
			&fact15e466302a, // Src is loaded
			&fact4040476711, // Dst Src has Size bytes
			&fact3df1d999c4, // Dst Src is aligned to 16
			&fact03661663c5, // Dst Src uses async proxy
			&fact2f6de03099, // when .bulk_group: starts bulk copies
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact0f706861c7, // when .inc|.dec: needs .u32
			&fact1c36140bb3, // when .and|.or|.xor: needs .b32|.b64
			&fact9c9a635ae5, // when .add: combines by add
			&fact3ef892b22c, // when .min: combines by min
			&factcb51967368, // when .max: combines by max
			&fact3dd5e3f437, // when .inc: combines by increment
			&factd99e98899e, // when .dec: combines by decrement
			&fact20ce7c897b, // when .and: combines by and
			&fact159d96ed50, // when .or: combines by or
			&fact052027cc64, // when .xor: combines by xor
			&fact30701fe548, // when .add: needs !.b32|.b64|.s64
			&fact30d20c8053, // when .min|.max: needs !.b32|.b64|.f32|.f64
			&fact690c9e3e1e, // when .add .f16|.bf16: needs .noftz
			&fact621c931081, // when .noftz: needs .add .f16|.bf16|.f32
			&fact6f13f283ec, // when .noftz .f32: ptx 9.4
			&fact0a6cf41204, // ptx 9.1
			&fact033f57c608, // Dst is modified
			&facte9bf64b6f7, // Dst is atomic
		},
	},
	FormCpAsyncBulkPrefetch: {
		Name: "CpAsyncBulkPrefetch", Op: "cp.async.bulk.prefetch", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot140ec82ebb, // .L2
			&slot0b667bb8aa, // Space
			&slotf1375d35e6, // Hint
			&slot952bd1ced8, // Priority
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&fact733f6d47db, // Size is .u32
			&factb0afd7a36e, // Size in 0..1048560 by 16
			&facte2dc12b585, // Policy is .u64
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&factcd24cede65, // when Priority: ptx 9.4
			&factabf4d13e43, // when Priority: sm_107f
			&fact576bd1aeb0, // when Priority: needs !Hint
			&fact3bd5d4dbc9, // Addr in Space
			&factd467796c94, // Addr is not accessed
			&fact7d95d1648a, // has effects
		},
	},
	FormCpAsyncBulkCommitGroup: {
		Name: "CpAsyncBulkCommitGroup", Op: "cp.async.bulk.commit_group", Class: "barrier", Tied: false,
		Slots:    []*spec.Slot{},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact7141ee64e1, // commits bulk copies
		},
	},
	FormCpAsyncBulkWaitGroup: {
		Name: "CpAsyncBulkWaitGroup", Op: "cp.async.bulk.wait_group", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotf0dcd710e0, // Read
			&slot948dd5fe4b, // Restrict
		},
		Operands: []spec.Operand{
			{Name: "N", Shapes: spec.Shape(2), Summary: "how many of the latest groups may still be pending"},
		},
		Facts: []*spec.Fact{
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&factd15e3d60b2, // N is .u32
			&fact9d0e5f07c2, // waits for bulk copies
			&fact37f8571d7a, // leaves pending N
			&fact159c1df94e, // when .read: waits only for reads
			&factf3ae4d02cc, // when Restrict: ptx 9.5
			&fact1b670035fc, // when Restrict: needs !.read
		},
	},
	FormCpAsyncTensorToCluster: {
		Name: "CpAsyncTensorToCluster", Op: "cp.async.bulk.tensor", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slotc6eabec61b, // Dim
			&slot0394a51c74, // DstSpace
			&slot4b123e7210, // SrcSpace
			&slotf7eb512220, // Mode
			&slote81896c1e1, // Completion
			&slot84a494f630, // Report
			&slotd81a837d03, // Multicast
			&slota07ab07794, // CtaGroup
			&slotf1375d35e6, // Hint
			&slotcf796527bc, // NewBase
			&slotccec9ddb40, // NewShape
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(640), Summary: "the address of the destination"},
			{Name: "Tensor", Shapes: spec.Shape(1024), Summary: "the tensor map, and the coordinates of the tile"},
			{Name: "Mbar", Shapes: spec.Shape(640), Summary: "the mbarrier that is told when the work is done"},
			{Name: "Im2col", Shapes: spec.Shape(2048), Optional: true, Summary: "the offsets of the im2col mode", With: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col", ".im2col::w", ".im2col::w::128"}}}}},
			{Name: "CtaMask", Shapes: spec.Shape(7), Optional: true, Summary: "a bit for each CTA of the cluster that takes part", With: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&facte2dc12b585, // Policy is .u64
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact8b258f8caf, // Tensor in .global
			&fact7c7179064d, // Tensor is .s32
			&fact85accf11fe, // Tensor holds Dim
			&fact18e9333b38, // Dst in DstSpace
			&fact8e421295c1, // when .tile::gather4: ptx 8.6
			&fact47f315e0f7, // when .tile::gather4: needs .2d
			&facte8bbaaa10b, // when .tile::gather4: Tensor holds 5
			&fact6f9d7016dd, // when .im2col|.im2col::w|.im2col::w::128: needs .3d|.4d|.5d
			&factea6004172e, // when .tile::gather4|.im2col::w: ptx 8.6
			&fact53bd09259b, // when .tile::gather4|.im2col::w: sm_100
			&fact27a3e753ea, // when .tile::gather4|.im2col::w: sm_100f|sm_110f
			&factb38e56e1ca, // when .im2col::w::128 or CtaGroup: ptx 8.6
			&factf615a86da8, // when .im2col::w::128 or CtaGroup: sm_100f|sm_110f
			&fact762d2e2497, // when NewBase: ptx 9.4
			&fact6bfc38bcc0, // when NewBase: sm_107f
			&factf8487d57a8, // when .mbarrier::complete_tx::bytes: starts mbarrier work
			&fact56cb1f78cb, // Tensor is a tensor
			&fact36b7cd25dd, // Tensor is loaded
			&fact05d48e8f0f, // Dst is stored
			&facta9a2b6bbe5, // Dst Src is aligned to 128
			&facta9fe38dcb1, // Tensor Dst Src uses async proxy
			&factb0d0536f59, // Tensor is aligned to 64
			&fact0830b42e69, // Mbar in DstSpace
			&fact0ba0827f82, // Im2col is .u16
			&factdf38e4db19, // Im2col holds 2
			&fact3f66096f3f, // when .im2col: Im2col holds Dim-2
			&factc0d0ccc95d, // when Report: ptx 9.4
			&fact44395e9376, // when Report: sm_107f
			&fact33abbe3e7d, // CtaMask is .u16
			&factdb7c8efa50, // when .multicast::cluster::16b: ptx 9.4
			&factfc5c634ee5, // when .multicast::cluster::32b: ptx 9.4
			&fact7ba503fdd0, // when .multicast::cluster::32b: sm_107f
			&fact95483388c5, // when .multicast::cluster::32b: CtaMask is .u32
			&fact6a74ab8592, // when Multicast: involves other CTAs
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact08d68b529f, // when NewShape: needs NewBase
			&fact104893e67c, // when NewShape: needs !Mode or .tile
			&factab12a117e4, // when NewShape: needs !Multicast or .multicast::cluster::32b
			&fact36b7ca5a17, // when .override::global_dim: needs .1d
			&factcc66adc08f, // when .override::global_dim_stride: needs !.1d
			&factae73d42ffd, // checked for overrides
		},
	},
	FormCpAsyncTensorToCta: {
		Name: "CpAsyncTensorToCta", Op: "cp.async.bulk.tensor", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slotc6eabec61b, // Dim
			&slot6f39aa8931, // DstSpace
			&slot4b123e7210, // SrcSpace
			&slotf7eb512220, // Mode
			&slote81896c1e1, // Completion
			&slot84a494f630, // Report
			&slota07ab07794, // CtaGroup
			&slotf1375d35e6, // Hint
			&slotcf796527bc, // NewBase
			&slotccec9ddb40, // NewShape
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(640), Summary: "the address of the destination"},
			{Name: "Tensor", Shapes: spec.Shape(1024), Summary: "the tensor map, and the coordinates of the tile"},
			{Name: "Mbar", Shapes: spec.Shape(640), Summary: "the mbarrier that is told when the work is done"},
			{Name: "Im2col", Shapes: spec.Shape(2048), Optional: true, Summary: "the offsets of the im2col mode", With: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col", ".im2col::w", ".im2col::w::128"}}}}},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&facte2dc12b585, // Policy is .u64
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact8b258f8caf, // Tensor in .global
			&fact7c7179064d, // Tensor is .s32
			&fact85accf11fe, // Tensor holds Dim
			&fact18e9333b38, // Dst in DstSpace
			&fact8e421295c1, // when .tile::gather4: ptx 8.6
			&fact47f315e0f7, // when .tile::gather4: needs .2d
			&facte8bbaaa10b, // when .tile::gather4: Tensor holds 5
			&fact6f9d7016dd, // when .im2col|.im2col::w|.im2col::w::128: needs .3d|.4d|.5d
			&factea6004172e, // when .tile::gather4|.im2col::w: ptx 8.6
			&fact53bd09259b, // when .tile::gather4|.im2col::w: sm_100
			&factb38e56e1ca, // when .im2col::w::128 or CtaGroup: ptx 8.6
			&factf615a86da8, // when .im2col::w::128 or CtaGroup: sm_100f|sm_110f
			&fact762d2e2497, // when NewBase: ptx 9.4
			&fact6bfc38bcc0, // when NewBase: sm_107f
			&factf8487d57a8, // when .mbarrier::complete_tx::bytes: starts mbarrier work
			&fact56cb1f78cb, // Tensor is a tensor
			&fact36b7cd25dd, // Tensor is loaded
			&fact05d48e8f0f, // Dst is stored
			&facta9a2b6bbe5, // Dst Src is aligned to 128
			&facta9fe38dcb1, // Tensor Dst Src uses async proxy
			&factb0d0536f59, // Tensor is aligned to 64
			&fact0830b42e69, // Mbar in DstSpace
			&fact0ba0827f82, // Im2col is .u16
			&factdf38e4db19, // Im2col holds 2
			&fact3f66096f3f, // when .im2col: Im2col holds Dim-2
			&factc0d0ccc95d, // when Report: ptx 9.4
			&fact44395e9376, // when Report: sm_107f
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact08d68b529f, // when NewShape: needs NewBase
			&fact104893e67c, // when NewShape: needs !Mode or .tile
			&fact36b7ca5a17, // when .override::global_dim: needs .1d
			&factcc66adc08f, // when .override::global_dim_stride: needs !.1d
			&factb222b3c2f6, // ptx 8.6
			&factae73d42ffd, // checked for overrides
		},
	},
	FormCpAsyncTensorToGlobal: {
		Name: "CpAsyncTensorToGlobal", Op: "cp.async.bulk.tensor", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slotc6eabec61b, // Dim
			&slote1de7cb02c, // DstSpace
			&slot429c02a909, // SrcSpace
			&slotc58493c9a2, // Mode
			&slot1528a5786f, // Completion
			&slotf1375d35e6, // Hint
			&slotcf796527bc, // NewBase
			&slotccec9ddb40, // NewShape
		},
		Operands: []spec.Operand{
			{Name: "Tensor", Shapes: spec.Shape(1024), Summary: "the tensor map, and the coordinates of the tile"},
			{Name: "Src", Shapes: spec.Shape(640), Summary: "the address of the source"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&facte2dc12b585, // Policy is .u64
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact8b258f8caf, // Tensor in .global
			&fact7c7179064d, // Tensor is .s32
			&fact85accf11fe, // Tensor holds Dim
			&factf97c8e5fda, // Src in SrcSpace
			&factae4094e767, // when .tile::scatter4: ptx 8.6
			&fact44e8bd0797, // when .tile::scatter4: needs .2d
			&fact668ed83bd9, // when .tile::scatter4: Tensor holds 5
			&fact1d52f6cf22, // when .im2col_no_offs|.im2col_no_offs::w: needs .3d|.4d|.5d
			&factae4094e767, // when .tile::scatter4: ptx 8.6
			&fact26a84d25cb, // when .tile::scatter4: sm_100f|sm_110f
			&fact51a879c4b1, // when .im2col_no_offs::w or NewBase: ptx 9.4
			&factc3f9ed94d7, // when .im2col_no_offs::w or NewBase: sm_107f
			&fact2f6de03099, // when .bulk_group: starts bulk copies
			&fact56cb1f78cb, // Tensor is a tensor
			&fact36b7cd25dd, // Tensor is loaded
			&fact15e466302a, // Src is loaded
			&fact90a7dc3afb, // Dst Src is aligned to 128
			&fact9acd9bc55e, // Tensor Dst Src uses async proxy
			&factb0d0536f59, // Tensor is aligned to 64
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact08d68b529f, // when NewShape: needs NewBase
			&fact104893e67c, // when NewShape: needs !Mode or .tile
			&fact36b7ca5a17, // when .override::global_dim: needs .1d
			&factcc66adc08f, // when .override::global_dim_stride: needs !.1d
			&fact2890501cbb, // Tensor is stored
			&factae73d42ffd, // checked for overrides
		},
	},
	FormCpReduceAsyncBulkTensor: {
		Name: "CpReduceAsyncBulkTensor", Op: "cp.reduce.async.bulk.tensor", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slotc6eabec61b, // Dim
			&slote1de7cb02c, // DstSpace
			&slot429c02a909, // SrcSpace
			&slot23c528328d, // Operation
			&slot6463e0dd2b, // Mode
			&slot1528a5786f, // Completion
			&slotf1375d35e6, // Hint
			&slotcf796527bc, // NewBase
			&slotccec9ddb40, // NewShape
		},
		Operands: []spec.Operand{
			{Name: "Tensor", Shapes: spec.Shape(1024), Summary: "the tensor map, and the coordinates of the tile"},
			{Name: "Src", Shapes: spec.Shape(640), Summary: "the address of the source"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&facte2dc12b585, // Policy is .u64
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact8b258f8caf, // Tensor in .global
			&fact7c7179064d, // Tensor is .s32
			&fact85accf11fe, // Tensor holds Dim
			&factf97c8e5fda, // Src in SrcSpace
			&fact1d52f6cf22, // when .im2col_no_offs|.im2col_no_offs::w: needs .3d|.4d|.5d
			&fact51a879c4b1, // when .im2col_no_offs::w or NewBase: ptx 9.4
			&factc3f9ed94d7, // when .im2col_no_offs::w or NewBase: sm_107f
			&fact2f6de03099, // when .bulk_group: starts bulk copies
			&fact56cb1f78cb, // Tensor is a tensor
			&fact36b7cd25dd, // Tensor is loaded
			&fact15e466302a, // Src is loaded
			&fact90a7dc3afb, // Dst Src is aligned to 128
			&fact9acd9bc55e, // Tensor Dst Src uses async proxy
			&factb0d0536f59, // Tensor is aligned to 64
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&fact08d68b529f, // when NewShape: needs NewBase
			&fact104893e67c, // when NewShape: needs !Mode or .tile
			&fact36b7ca5a17, // when .override::global_dim: needs .1d
			&factcc66adc08f, // when .override::global_dim_stride: needs !.1d
			&factdc9fd11a32, // Tensor is modified
			&fact8d3b5e9171, // Tensor is atomic
			&factae73d42ffd, // checked for overrides
		},
	},
	FormCpAsyncBulkPrefetchTensor: {
		Name: "CpAsyncBulkPrefetchTensor", Op: "cp.async.bulk.prefetch.tensor", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slotc6eabec61b, // Dim
			&slot140ec82ebb, // .L2
			&slot0b667bb8aa, // Space
			&slotf7eb512220, // Mode
			&slotf1375d35e6, // Hint
			&slot952bd1ced8, // Priority
			&slotcf796527bc, // NewBase
			&slotccec9ddb40, // NewShape
		},
		Operands: []spec.Operand{
			{Name: "Tensor", Shapes: spec.Shape(1024), Summary: "the tensor map, and the coordinates of the tile"},
			{Name: "Im2col", Shapes: spec.Shape(2048), Optional: true, Summary: "the offsets of the im2col mode", With: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col", ".im2col::w", ".im2col::w::128"}}}}},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&facte2dc12b585, // Policy is .u64
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact8b258f8caf, // Tensor in .global
			&fact7c7179064d, // Tensor is .s32
			&fact85accf11fe, // Tensor holds Dim
			&fact8e421295c1, // when .tile::gather4: ptx 8.6
			&fact47f315e0f7, // when .tile::gather4: needs .2d
			&facte8bbaaa10b, // when .tile::gather4: Tensor holds 5
			&fact6f9d7016dd, // when .im2col|.im2col::w|.im2col::w::128: needs .3d|.4d|.5d
			&factea6004172e, // when .tile::gather4|.im2col::w: ptx 8.6
			&fact53bd09259b, // when .tile::gather4|.im2col::w: sm_100
			&fact27a3e753ea, // when .tile::gather4|.im2col::w: sm_100f|sm_110f
			&fact5e1794cc97, // when .im2col::w::128: ptx 8.6
			&fact9c2b722ec3, // when .im2col::w::128: sm_100f|sm_110f
			&fact762d2e2497, // when NewBase: ptx 9.4
			&fact6bfc38bcc0, // when NewBase: sm_107f
			&fact56cb1f78cb, // Tensor is a tensor
			&fact36b7cd25dd, // Tensor is loaded
			&fact8e06627873, // Tensor Dst Src uses async proxy
			&factb0d0536f59, // Tensor is aligned to 64
			&fact0ba0827f82, // Im2col is .u16
			&factdf38e4db19, // Im2col holds 2
			&fact3f66096f3f, // when .im2col: Im2col holds Dim-2
			&facta6131b0c79, // when Hint: ptx 7.4
			&fact16c07a2123, // when Hint: sm_80
			&factcd24cede65, // when Priority: ptx 9.4
			&factabf4d13e43, // when Priority: sm_107f
			&fact576bd1aeb0, // when Priority: needs !Hint
			&fact08d68b529f, // when NewShape: needs NewBase
			&fact104893e67c, // when NewShape: needs !Mode or .tile
			&fact36b7ca5a17, // when .override::global_dim: needs .1d
			&factcc66adc08f, // when .override::global_dim_stride: needs !.1d
			&fact334716cb6c, // Tensor is not accessed
			&fact7d95d1648a, // has effects
			&factae73d42ffd, // checked for overrides
		},
	},
	FormApplypriorityTensor: {
		Name: "ApplypriorityTensor", Op: "applypriority.async.bulk.tensor", Class: "other", Tied: true,
		Slots: []*spec.Slot{
			&slotc6eabec61b, // Dim
			&slotebe67553ca, // Space
			&slot1528a5786f, // Completion
			&slotf7eb512220, // Mode
			&slot9da066d3b6, // Priority
			&slotcf796527bc, // NewBase
			&slotccec9ddb40, // NewShape
		},
		Operands: []spec.Operand{
			{Name: "Tensor", Shapes: spec.Shape(1024), Summary: "the tensor map, and the coordinates of the tile"},
			{Name: "Im2col", Shapes: spec.Shape(2048), Optional: true, Summary: "the offsets of the im2col mode", With: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col", ".im2col::w", ".im2col::w::128"}}}}},
		},
		Facts: []*spec.Fact{
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
			&fact8b258f8caf, // Tensor in .global
			&fact7c7179064d, // Tensor is .s32
			&fact85accf11fe, // Tensor holds Dim
			&fact8e421295c1, // when .tile::gather4: ptx 8.6
			&fact47f315e0f7, // when .tile::gather4: needs .2d
			&facte8bbaaa10b, // when .tile::gather4: Tensor holds 5
			&fact6f9d7016dd, // when .im2col|.im2col::w|.im2col::w::128: needs .3d|.4d|.5d
			&factea6004172e, // when .tile::gather4|.im2col::w: ptx 8.6
			&fact53bd09259b, // when .tile::gather4|.im2col::w: sm_100
			&fact27a3e753ea, // when .tile::gather4|.im2col::w: sm_100f|sm_110f
			&fact5e1794cc97, // when .im2col::w::128: ptx 8.6
			&fact9c2b722ec3, // when .im2col::w::128: sm_100f|sm_110f
			&fact762d2e2497, // when NewBase: ptx 9.4
			&fact6bfc38bcc0, // when NewBase: sm_107f
			&fact2f6de03099, // when .bulk_group: starts bulk copies
			&fact56cb1f78cb, // Tensor is a tensor
			&fact36b7cd25dd, // Tensor is loaded
			&fact8e06627873, // Tensor Dst Src uses async proxy
			&factb0d0536f59, // Tensor is aligned to 64
			&fact0ba0827f82, // Im2col is .u16
			&factdf38e4db19, // Im2col holds 2
			&fact3f66096f3f, // when .im2col: Im2col holds Dim-2
			&fact08d68b529f, // when NewShape: needs NewBase
			&fact104893e67c, // when NewShape: needs !Mode or .tile
			&fact36b7ca5a17, // when .override::global_dim: needs .1d
			&factcc66adc08f, // when .override::global_dim_stride: needs !.1d
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact334716cb6c, // Tensor is not accessed
			&fact7d95d1648a, // has effects
			&factae73d42ffd, // checked for overrides
		},
	},
	FormTensormapReplace: {
		Name: "TensormapReplace", Op: "tensormap.replace", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slotd53c09a474, // Mode
			&slot8c121805ef, // Field
			&slotfa09123856, // AllocClass
			&slotd73072ae40, // Space
			&slote4ee49300a, // .b1024
			&slot74794192b2, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the tensor map"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the new value of the field"},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&facte1fd7dd4f3, // ptx 8.3
			&factb8c6737ec5, // sm_90a|sm_100f|sm_110f|sm_120f
			&fact3bd5d4dbc9, // Addr in Space
			&factb6dc98afbd, // when .global_address: needs .b64
			&factfd02d70792, // when .b64: needs .global_address
			&factd37525bbe3, // when AllocClass: ptx 9.5
			&factbd77160974, // Addr is modified
			&fact6408dde125, // Addr has 128 bytes
			&factbcf71e721a, // Addr points into .global|.shared
			&fact47f6515307, // when AllocClass: needs .global_address
		},
	},
	FormTensormapReplaceAt: {
		Name: "TensormapReplaceAt", Op: "tensormap.replace", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slotd53c09a474, // Mode
			&slot913333ae02, // Field
			&slotd73072ae40, // Space
			&slote4ee49300a, // .b1024
			&slot74794192b2, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the tensor map"},
			{Name: "Index", Shapes: spec.Shape(2), Summary: "the dimension whose field changes"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the new value of the field"},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&facte1fd7dd4f3, // ptx 8.3
			&factb8c6737ec5, // sm_90a|sm_100f|sm_110f|sm_120f
			&fact3bd5d4dbc9, // Addr in Space
			&fact6267eb53c8, // when .global_stride: needs .b64
			&facte5186a9968, // when .b64: needs .global_stride
			&factbd77160974, // Addr is modified
			&fact6408dde125, // Addr has 128 bytes
			&factbcf71e721a, // Addr points into .global|.shared
			&facta104680faa, // Index is .u32
			&fact8d3b2f9d5c, // Index in 0..4
		},
	},
	FormTensormapReplaceKind: {
		Name: "TensormapReplaceKind", Op: "tensormap.replace", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slotd53c09a474, // Mode
			&slot138725b507, // Field
			&slotd73072ae40, // Space
			&slote4ee49300a, // .b1024
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the tensor map"},
			{Name: "B", Shapes: spec.Shape(2), Summary: "the new value of the field"},
		},
		Facts: []*spec.Fact{
			&facte1fd7dd4f3, // ptx 8.3
			&factb8c6737ec5, // sm_90a|sm_100f|sm_110f|sm_120f
			&fact3bd5d4dbc9, // Addr in Space
			&factbd77160974, // Addr is modified
			&fact6408dde125, // Addr has 128 bytes
			&factbcf71e721a, // Addr points into .global|.shared
			&facta98f4d5ebc, // B is .u32
			&fact9b7cc6ba66, // when .elemtype: B in 0..15
			&fact0df7c0a9aa, // when .interleave_layout: B in 0..2
			&fact1e494b4961, // when .swizzle_mode: B in 0..4
			&fact96449a1aa5, // when .swizzle_atomicity: B in 0..3
			&fact8d8a4efc4a, // when .swizzle_atomicity: ptx 8.6
			&facta73d6e71bf, // when .swizzle_atomicity: sm_100f|sm_110f|sm_120f
			&fact16c9b0119f, // when .fill_mode: B in 0|1
			&facte7c13e946c, // when .elemtype: B in 13..15 from ptx 8.7 sm_100f|sm_110f|sm_120f
			&fact0d7a846a8a, // when .swizzle_mode: B in 4 from ptx 8.8 sm_103a|sm_107a
		},
	},
	FormTensormapReplaceClass: {
		Name: "TensormapReplaceClass", Op: "tensormap.replace", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slotd53c09a474, // Mode
			&slotc7aaa79fd5, // AllocClass
			&slotd73072ae40, // Space
			&slote4ee49300a, // .b1024
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the tensor map"},
		},
		Facts: []*spec.Fact{
			&facte1fd7dd4f3, // ptx 8.3
			&factb8c6737ec5, // sm_90a|sm_100f|sm_110f|sm_120f
			&fact3bd5d4dbc9, // Addr in Space
			&factd37525bbe3, // when AllocClass: ptx 9.5
			&factbd77160974, // Addr is modified
			&fact6408dde125, // Addr has 128 bytes
			&factbcf71e721a, // Addr points into .global|.shared
		},
	},
	FormTensormapQueryLarge: {
		Name: "TensormapQueryLarge", Op: "tensormap.query.alloc_class_large", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot2a281d5e97, // Space
			&slote4ee49300a, // .b1024
		},
		Operands: []spec.Operand{
			{Name: "P", Shapes: spec.Shape(1), Summary: "whether the allocation class is large"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the tensor map"},
		},
		Facts: []*spec.Fact{
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&fact1a246406b7, // ptx 9.5
			&factb8c6737ec5, // sm_90a|sm_100f|sm_110f|sm_120f
			&fact3bd5d4dbc9, // Addr in Space
			&fact99a196fc21, // Addr is loaded
			&fact6408dde125, // Addr has 128 bytes
			&factea03ed0a2f, // checked for wide address
		},
	},
	FormTensormapCpFenceproxy: {
		Name: "TensormapCpFenceproxy", Op: "tensormap.cp_fenceproxy", Class: "copy", Tied: false,
		Slots: []*spec.Slot{
			&slote1de7cb02c, // DstSpace
			&slot429c02a909, // SrcSpace
			&slot9be0147521, // .tensormap::generic
			&slot95a795159f, // Sem
			&slotd281b4e01c, // Scope
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(2), Summary: "the number of bytes"},
		},
		Facts: []*spec.Fact{
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&facte1fd7dd4f3, // ptx 8.3
			&fact36982a0004, // sm_90
			&fact18e9333b38, // Dst in DstSpace
			&factf97c8e5fda, // Src in SrcSpace
			&fact733f6d47db, // Size is .u32
			&fact6dd3ecd93b, // Size in 128
			&fact05d48e8f0f, // Dst is stored
			&fact15e466302a, // Src is loaded
			&fact4040476711, // Dst Src has Size bytes
			&fact4215045941, // runs with the warp
			&fact8e5dca58c2, // fences tensormap proxy
		},
	},
	FormCreatepolicyFractional: {
		Name: "CreatepolicyFractional", Op: "createpolicy", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slotc5e44952fc, // Mode
			&slotd399e0ce36, // Priority
			&slotaad4abe716, // Secondary
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the policy"},
			{Name: "Fraction", Shapes: spec.Shape(7), Optional: true, Summary: "the share of the accesses that get the first priority"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factb30d27980a, // ptx 7.4
			&fact9baec11fb8, // sm_80
			&fact3adfc20afd, // D is .u64
			&fact11116b09d6, // Fraction is .f32
			&factb05bb2cc3e, // checked for fraction
		},
	},
	FormCreatepolicyRange: {
		Name: "CreatepolicyRange", Op: "createpolicy", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slotca5d50df00, // Mode
			&slotebe67553ca, // Space
			&slotd399e0ce36, // Priority
			&slotaad4abe716, // Secondary
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the policy"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes that get the first priority"},
			{Name: "Total", Shapes: spec.Shape(7), Summary: "the number of bytes in the whole range"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact733f6d47db, // Size is .u32
			&fact94e1d1629f, // Total is .u32
			&factb30d27980a, // ptx 7.4
			&fact9baec11fb8, // sm_80
			&fact3adfc20afd, // D is .u64
			&fact3bd5d4dbc9, // Addr in Space
			&factd467796c94, // Addr is not accessed
			&factc7c1266ee0, // checked for sizes
		},
	},
	FormCreatepolicyFabric: {
		Name: "CreatepolicyFabric", Op: "createpolicy", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slotca5d50df00, // Mode
			&slotb12094463c, // Fabric
			&slotebe67553ca, // Space
			&slotd399e0ce36, // Priority
			&slotaad4abe716, // Secondary
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the policy"},
			{Name: "Handle", Shapes: spec.Shape(1024), Summary: "the endpoint, and the offset where the range starts"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes that get the first priority"},
			{Name: "Total", Shapes: spec.Shape(7), Summary: "the number of bytes in the whole range"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact733f6d47db, // Size is .u32
			&fact94e1d1629f, // Total is .u32
			&factb30d27980a, // ptx 7.4
			&fact9baec11fb8, // sm_80
			&fact3adfc20afd, // D is .u64
			&fact74de31b50b, // ptx 9.4
			&fact3d2e0a09fd, // sm_100
			&fact92e0853958, // Handle is .u64
			&fact02fec1a37b, // Handle holds 1
			&fact7be71744b1, // Handle is not accessed
			&fact85780853b3, // checked for endpoint
			&factc7c1266ee0, // checked for sizes
		},
	},
	FormCreatepolicyCvt: {
		Name: "CreatepolicyCvt", Op: "createpolicy", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slot85840451ae, // Mode
			&slot140ec82ebb, // .L2
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the policy"},
			{Name: "Property", Shapes: spec.Shape(7), Summary: "an access property from CUDA's API"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact159c4dd2e1, // Property is .u64
			&factb30d27980a, // ptx 7.4
			&fact9baec11fb8, // sm_80
			&fact3adfc20afd, // D is .u64
		},
	},
	FormPrefetchLine: {
		Name: "PrefetchLine", Op: "prefetch", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot642da3edb7, // Space
			&slot004ba83fc6, // Level
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact3bd5d4dbc9, // Addr in Space
			&factd467796c94, // Addr is not accessed
			&fact7d95d1648a, // has effects
			&fact9fadd520b2, // checked for pointer width
		},
	},
	FormPrefetchTensormap: {
		Name: "PrefetchTensormap", Op: "prefetch", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotab3cc5aa17, // Space
			&slot7c747d8388, // Tensormap
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact3bd5d4dbc9, // Addr in Space
			&factd467796c94, // Addr is not accessed
			&fact7d95d1648a, // has effects
			&fact17ab49e648, // ptx 8.0
			&fact36982a0004, // sm_90
		},
	},
	FormPrefetchPriority: {
		Name: "PrefetchPriority", Op: "prefetch", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotebe67553ca, // Space
			&slot1c8241d1f9, // Priority
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact3bd5d4dbc9, // Addr in Space
			&factd467796c94, // Addr is not accessed
			&fact7d95d1648a, // has effects
			&factb30d27980a, // ptx 7.4
			&fact9baec11fb8, // sm_80
			&fact9fadd520b2, // checked for pointer width
		},
	},
	FormPrefetchSector: {
		Name: "PrefetchSector", Op: "prefetch", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotebe67553ca, // Space
			&slota3a79d01b8, // Level
			&slote8b36a8fb7, // .valid_addr
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact3bd5d4dbc9, // Addr in Space
			&factd467796c94, // Addr is not accessed
			&fact7d95d1648a, // has effects
			&fact74de31b50b, // ptx 9.4
			&fact36982a0004, // sm_90
		},
	},
	FormPrefetchu: {
		Name: "Prefetchu", Op: "prefetchu", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotdb0f4f20c7, // .L1
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
		},
		Facts: []*spec.Fact{
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&facta3c85b24a1, // Addr in .global
			&factd467796c94, // Addr is not accessed
			&fact7d95d1648a, // has effects
			&fact9fadd520b2, // checked for pointer width
		},
	},
	FormApplypriority: {
		Name: "Applypriority", Op: "applypriority", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slotebe67553ca, // Space
			&slot9da066d3b6, // Priority
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "Size", Shapes: spec.Shape(2), Summary: "the number of bytes"},
		},
		Facts: []*spec.Fact{
			&factb30d27980a, // ptx 7.4
			&fact9baec11fb8, // sm_80
			&fact3bd5d4dbc9, // Addr in Space
			&fact733f6d47db, // Size is .u32
			&fact6dd3ecd93b, // Size in 128
			&factd467796c94, // Addr is not accessed
			&fact7d95d1648a, // has effects
			&fact9fadd520b2, // checked for pointer width
		},
	},
	FormApplypriorityBulk: {
		Name: "ApplypriorityBulk", Op: "applypriority.async.bulk", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slotebe67553ca, // Space
			&slot1528a5786f, // Completion
			&slot9da066d3b6, // Priority
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
		},
		Facts: []*spec.Fact{
			&fact733f6d47db, // Size is .u32
			&factb0afd7a36e, // Size in 0..1048560 by 16
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact3bd5d4dbc9, // Addr in Space
			&factd467796c94, // Addr is not accessed
			&fact8194c3d430, // starts bulk copies
		},
	},
	FormDiscard: {
		Name: "Discard", Op: "discard", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slotebe67553ca, // Space
			&slot140ec82ebb, // .L2
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address"},
			{Name: "Size", Shapes: spec.Shape(2), Summary: "the number of bytes"},
		},
		Facts: []*spec.Fact{
			&factb30d27980a, // ptx 7.4
			&fact9baec11fb8, // sm_80
			&fact3bd5d4dbc9, // Addr in Space
			&fact733f6d47db, // Size is .u32
			&fact6dd3ecd93b, // Size in 128
			&fact3ea14a4de3, // Addr is stored
			&fact335c0bccb1, // Addr has Size bytes
			&fact6574152759, // Addr is aligned
			&fact5800634e08, // Addr points into .global
			&fact9fadd520b2, // checked for pointer width
		},
	},
	FormMultimemLdReduceInt: {
		Name: "MultimemLdReduceInt", Op: "multimem.ld_reduce", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slote0dbe13c1a, // Sem
			&slotb8c1c44ab1, // Scope
			&slotebe67553ca, // Space
			&slot3ccf380b34, // Operation
			&slot6995774352, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the combination of the values"},
			{Name: "Addr", Shapes: spec.Shape(896), Summary: "the multimem address"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact3bd5d4dbc9, // Addr in Space
			&fact5790727590, // when Scope: needs .relaxed|.acquire
			&facte024d3faa2, // when .relaxed|.acquire: needs Scope
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5800634e08, // Addr points into .global
			&facta71d752b22, // when Scope: Addr is atomic
			&fact99a196fc21, // Addr is loaded
			&fact9fadd520b2, // checked for pointer width
			&fact8267fa3e9b, // when .acquire: acquires
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact1592093661, // when .add: needs .u32|.s32|.u64
			&fact6e45c91552, // when .min|.max: needs .u32|.s32|.u64|.s64
			&fact1c36140bb3, // when .and|.or|.xor: needs .b32|.b64
		},
	},
	FormMultimemLdReduceFloat: {
		Name: "MultimemLdReduceFloat", Op: "multimem.ld_reduce", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slote0dbe13c1a, // Sem
			&slotb8c1c44ab1, // Scope
			&slotebe67553ca, // Space
			&slot76afd8bf99, // Operation
			&slot95a205679c, // Acc
			&slot7205ebb186, // Vec
			&slot23fbc3e60b, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the combination of the values"},
			{Name: "Addr", Shapes: spec.Shape(896), Summary: "the multimem address"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact3bd5d4dbc9, // Addr in Space
			&fact5790727590, // when Scope: needs .relaxed|.acquire
			&facte024d3faa2, // when .relaxed|.acquire: needs Scope
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5800634e08, // Addr points into .global
			&facta71d752b22, // when Scope: Addr is atomic
			&fact99a196fc21, // Addr is loaded
			&fact9fadd520b2, // checked for pointer width
			&fact8267fa3e9b, // when .acquire: acquires
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factca15837aa2, // when .f32|.f64: needs .add
			&factf2b9692f82, // when .f16|.bf16: needs Vec
			&fact755e8c2780, // when .f16x2|.bf16x2|.f32: needs !.v8
			&fact097a4c9518, // when .f64: needs !Vec
			&fact3e844c21cd, // when .f16 Vec: D B is .b16
			&fact00dcbb9231, // when .e5m2x2|.e5m2x4|.e5m2|.e4m3x2|.e4m3x4|.e4m3: ptx 8.6
			&fact0a2860b3df, // when .e5m2x2|.e5m2x4|.e5m2|.e4m3x2|.e4m3x4|.e4m3: sm_100f|sm_110f|sm_120a|sm_121a
			&factced29e3076, // when .e5m2|.e4m3: needs .v4|.v8
			&factb5f5b8c2fd, // when .e5m2x2|.e4m3x2: needs Vec
			&fact680db7feba, // when .e5m2x2|.e4m3x2: D B is .b16
			&fact69516ff2bc, // when .e5m2x4|.e4m3x4: needs !.v8
			&fact9b456da277, // when .e5m2x4|.e4m3x4: D B is .b32
			&factef20009f11, // D holds Vec
			&factb857fe79c4, // when Acc: needs .add
			&facte453a578b6, // when .acc::f32: ptx 8.2
			&factb861478a88, // when .acc::f32: needs .f16x2|.f16|.bf16x2|.bf16
			&fact6e4d645a95, // when .acc::f16: needs .e5m2x2|.e5m2x4|.e5m2|.e4m3x2|.e4m3x4|.e4m3
		},
	},
	FormMultimemStInt: {
		Name: "MultimemStInt", Op: "multimem.st", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slotfcd5845592, // Sem
			&slotb8c1c44ab1, // Scope
			&slotebe67553ca, // Space
			&slot6995774352, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the multimem address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact3bd5d4dbc9, // Addr in Space
			&factce4cb649eb, // when Scope: needs .relaxed|.release
			&fact3c6e1ddc60, // when .relaxed|.release: needs Scope
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5800634e08, // Addr points into .global
			&facta71d752b22, // when Scope: Addr is atomic
			&fact3ea14a4de3, // Addr is stored
			&fact9fadd520b2, // checked for pointer width
			&fact5b09902e21, // Addr has its data in B
			&fact1c71046189, // when .release: releases
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
		},
	},
	FormMultimemStFloat: {
		Name: "MultimemStFloat", Op: "multimem.st", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slotfcd5845592, // Sem
			&slotb8c1c44ab1, // Scope
			&slotebe67553ca, // Space
			&slot7205ebb186, // Vec
			&slot23fbc3e60b, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the multimem address"},
			{Name: "B", Shapes: spec.Shape(2055), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact3bd5d4dbc9, // Addr in Space
			&factce4cb649eb, // when Scope: needs .relaxed|.release
			&fact3c6e1ddc60, // when .relaxed|.release: needs Scope
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5800634e08, // Addr points into .global
			&facta71d752b22, // when Scope: Addr is atomic
			&fact3ea14a4de3, // Addr is stored
			&fact9fadd520b2, // checked for pointer width
			&fact5b09902e21, // Addr has its data in B
			&fact1c71046189, // when .release: releases
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factf2b9692f82, // when .f16|.bf16: needs Vec
			&fact755e8c2780, // when .f16x2|.bf16x2|.f32: needs !.v8
			&fact097a4c9518, // when .f64: needs !Vec
			&factb87cfec364, // when .f16 Vec: D B is .b16
			&fact00dcbb9231, // when .e5m2x2|.e5m2x4|.e5m2|.e4m3x2|.e4m3x4|.e4m3: ptx 8.6
			&fact0a2860b3df, // when .e5m2x2|.e5m2x4|.e5m2|.e4m3x2|.e4m3x4|.e4m3: sm_100f|sm_110f|sm_120a|sm_121a
			&factced29e3076, // when .e5m2|.e4m3: needs .v4|.v8
			&factb5f5b8c2fd, // when .e5m2x2|.e4m3x2: needs Vec
			&factff2ff05bae, // when .e5m2x2|.e4m3x2: D B is .b16
			&fact69516ff2bc, // when .e5m2x4|.e4m3x4: needs !.v8
			&factfb46e0211a, // when .e5m2x4|.e4m3x4: D B is .b32
			&factf121452089, // B holds Vec
		},
	},
	FormMultimemRedInt: {
		Name: "MultimemRedInt", Op: "multimem.red", Class: "atomic", Tied: false,
		Slots: []*spec.Slot{
			&slot6f7c313ff4, // Sem
			&slotb8c1c44ab1, // Scope
			&slotebe67553ca, // Space
			&slot3ccf380b34, // Operation
			&slot6995774352, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the multimem address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact3bd5d4dbc9, // Addr in Space
			&factce4cb649eb, // when Scope: needs .relaxed|.release
			&fact3c6e1ddc60, // when .relaxed|.release: needs Scope
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5800634e08, // Addr points into .global
			&facta71d752b22, // when Scope: Addr is atomic
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact9fadd520b2, // checked for pointer width
			&fact5b09902e21, // Addr has its data in B
			&fact1c71046189, // when .release: releases
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&fact1592093661, // when .add: needs .u32|.s32|.u64
			&fact6e45c91552, // when .min|.max: needs .u32|.s32|.u64|.s64
			&fact1c36140bb3, // when .and|.or|.xor: needs .b32|.b64
		},
	},
	FormMultimemRedFloat: {
		Name: "MultimemRedFloat", Op: "multimem.red", Class: "atomic", Tied: false,
		Slots: []*spec.Slot{
			&slot6f7c313ff4, // Sem
			&slotb8c1c44ab1, // Scope
			&slotebe67553ca, // Space
			&slot76afd8bf99, // Operation
			&slot7205ebb186, // Vec
			&slot3c5bb3d581, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the multimem address"},
			{Name: "B", Shapes: spec.Shape(2055), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact3bd5d4dbc9, // Addr in Space
			&factce4cb649eb, // when Scope: needs .relaxed|.release
			&fact3c6e1ddc60, // when .relaxed|.release: needs Scope
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5800634e08, // Addr points into .global
			&facta71d752b22, // when Scope: Addr is atomic
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact9fadd520b2, // checked for pointer width
			&fact5b09902e21, // Addr has its data in B
			&fact1c71046189, // when .release: releases
			&fact942b20a7d2, // when .cluster: ptx 7.8
			&factb085c4e942, // when .cluster: sm_90
			&factca15837aa2, // when .f32|.f64: needs .add
			&factf2b9692f82, // when .f16|.bf16: needs Vec
			&fact755e8c2780, // when .f16x2|.bf16x2|.f32: needs !.v8
			&fact097a4c9518, // when .f64: needs !Vec
			&factb87cfec364, // when .f16 Vec: D B is .b16
			&factf121452089, // B holds Vec
			&fact6a19a9c4f7, // when .min|.max: needs Vec
			&fact38ef77eaeb, // when B=Vector: needs Vec
		},
	},
	FormMultimemStAsync: {
		Name: "MultimemStAsync", Op: "multimem.st.async", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot95a795159f, // Sem
			&slotb7e3852f73, // Scope
			&slotebe67553ca, // Space
			&slot3a7628ef94, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the multimem address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact3bd5d4dbc9, // Addr in Space
			&fact691d975082, // when Scope: needs .release
			&factf3bef113e0, // when .release: needs Scope
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5800634e08, // Addr points into .global
			&facta71d752b22, // when Scope: Addr is atomic
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&facta76efc4939, // B is Type or wider
			&fact3ea14a4de3, // Addr is stored
			&factcd4d164bce, // starts detached work
			&fact5b09902e21, // Addr has its data in B
			&factfc5bce22f0, // releases
		},
	},
	FormMultimemRedAsync: {
		Name: "MultimemRedAsync", Op: "multimem.red.async", Class: "atomic", Tied: false,
		Slots: []*spec.Slot{
			&slot95a795159f, // Sem
			&slotb7e3852f73, // Scope
			&slotebe67553ca, // Space
			&slotccc5e292d7, // Operation
			&slotbb0a47b93c, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the multimem address"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact753d5c7c53, // B is Type
			&facta42ef730d5, // ptx 8.1
			&fact36982a0004, // sm_90
			&fact3bd5d4dbc9, // Addr in Space
			&fact691d975082, // when Scope: needs .release
			&factf3bef113e0, // when .release: needs Scope
			&fact77413779ef, // Addr has Vec*Type.bytes bytes
			&fact6574152759, // Addr is aligned
			&fact5800634e08, // Addr points into .global
			&facta71d752b22, // when Scope: Addr is atomic
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&factbd77160974, // Addr is modified
			&factcd4d164bce, // starts detached work
			&fact5b09902e21, // Addr has its data in B
			&factfc5bce22f0, // releases
		},
	},
	FormGriddepcontrol: {
		Name: "Griddepcontrol", Op: "griddepcontrol", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot6f8aa40403, // Mode
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
			&fact7d95d1648a, // has effects
		},
	},
	FormTryCancel: {
		Name: "TryCancel", Op: "clusterlaunchcontrol.try_cancel.async", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&sloteb55e91692, // Space
			&slote81896c1e1, // Completion
			&slot58d3a66771, // Multicast
			&slot83d27cd7ff, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "where the response is written"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
			&fact3eeb389c8d, // Addr Mbar in Space
			&fact6fdfac879e, // when Multicast: sm_100f|sm_110f|sm_120f
			&fact47ea1789c1, // starts mbarrier work
			&fact3ea14a4de3, // Addr is stored
			&fact3c650b0394, // Addr has 16 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&facta38e0fef9b, // Addr uses async proxy
			&fact6a74ab8592, // when Multicast: involves other CTAs
		},
	},
	FormQueryCanceled: {
		Name: "QueryCanceled", Op: "clusterlaunchcontrol.query_cancel", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slotf44ad7f0b5, // Query
			&slotcbc83439b1, // DType
			&sloteb76ef87d7, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "Response", Shapes: spec.Shape(7), Summary: "the response of a try_cancel"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
			&factc1dae1abb4, // D is DType
			&fact46e77c3893, // Response is AType
		},
	},
	FormQueryFirstCta: {
		Name: "QueryFirstCta", Op: "clusterlaunchcontrol.query_cancel", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slot33b74470cd, // Query
			&slot1f4e369d23, // Vec
			&slot5f80443bd1, // DType
			&sloteb76ef87d7, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the result"},
			{Name: "Response", Shapes: spec.Shape(7), Summary: "the response of a try_cancel"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
			&factc1dae1abb4, // D is DType
			&fact46e77c3893, // Response is AType
			&fact9ee561d322, // D holds 4
		},
	},
	FormQueryFirstCtaAxis: {
		Name: "QueryFirstCtaAxis", Op: "clusterlaunchcontrol.query_cancel", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slot19967737b2, // Query
			&slot5f80443bd1, // DType
			&sloteb76ef87d7, // AType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "Response", Shapes: spec.Shape(2055), Summary: "the response of a try_cancel"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factacf8cb65f4, // when Response=Vector: Response holds 1
			&factb222b3c2f6, // ptx 8.6
			&fact3d2e0a09fd, // sm_100
			&factc1dae1abb4, // D is DType
			&fact46e77c3893, // Response is AType
		},
	},
	FormBra: {
		Name: "Bra", Op: "bra", Class: "control", Tied: false,
		Slots: []*spec.Slot{
			&slota73c5eb6dd, // Uni
		},
		Operands: []spec.Operand{
			{Name: "Target", Shapes: spec.Shape(1), Summary: "the label to jump to"},
		},
		Facts: []*spec.Fact{
			&fact63cad48b1d, // Target is label
			&fact2387dc38a0, // branches to Target
		},
	},
	FormBrxIdx: {
		Name: "BrxIdx", Op: "brx.idx", Class: "control", Tied: false,
		Slots: []*spec.Slot{
			&slota73c5eb6dd, // Uni
		},
		Operands: []spec.Operand{
			{Name: "Index", Shapes: spec.Shape(7), Summary: "the position of a label in the list"},
			{Name: "Targets", Shapes: spec.Shape(1), Summary: "the list of labels"},
		},
		Facts: []*spec.Fact{
			&facta104680faa, // Index is .u32
			&factf236ba74cb, // ptx 6.0
			&fact83a0d4bdfb, // sm_30
			&factab5111e0de, // Targets is label
			&fact72bb51ee43, // branches through Targets
		},
	},
	FormCall: {
		Name: "Call", Op: "call", Class: "control", Tied: false,
		Slots: []*spec.Slot{
			&slota73c5eb6dd, // Uni
		},
		Operands: []spec.Operand{
			{Name: "Results", Shapes: spec.Shape(8192), Optional: true, Summary: "where the results go"},
			{Name: "Callee", Shapes: spec.Shape(1), Summary: "the function, or a register that holds its address"},
			{Name: "Args", Shapes: spec.Shape(8192), Optional: true, Summary: "the arguments"},
		},
		Facts: []*spec.Fact{
			&fact9c367a31f5, // Results is written
			&fact3a5741615f, // Results Callee Args Proto is any
			&fact1f83b97c03, // calls Callee
			&fact9495181730, // result is per read
		},
	},
	FormCallIndirect: {
		Name: "CallIndirect", Op: "call", Class: "control", Tied: false,
		Slots: []*spec.Slot{
			&slota73c5eb6dd, // Uni
		},
		Operands: []spec.Operand{
			{Name: "Results", Shapes: spec.Shape(8192), Optional: true, Summary: "where the results go"},
			{Name: "Callee", Shapes: spec.Shape(1), Summary: "the function, or a register that holds its address"},
			{Name: "Args", Shapes: spec.Shape(8192), Optional: true, Summary: "the arguments"},
			{Name: "Proto", Shapes: spec.Shape(1), Summary: "a prototype, or a list of the functions that may be called"},
		},
		Facts: []*spec.Fact{
			&fact9c367a31f5, // Results is written
			&fact5c42988fb1, // Results Callee Args Proto is any
			&fact1f83b97c03, // calls Callee
			&fact9495181730, // result is per read
			&fact7aaccf0788, // ptx 2.1
			&facta9ed886070, // sm_20
		},
	},
	FormRet: {
		Name: "Ret", Op: "ret", Class: "control", Tied: false,
		Slots: []*spec.Slot{
			&slota73c5eb6dd, // Uni
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&fact7c757d78d3, // returns
			&fact3dcf4b5a2f, // reads results
		},
	},
	FormExit: {
		Name: "Exit", Op: "exit", Class: "control", Tied: false,
		Slots:    []*spec.Slot{},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&fact4dc4b8171b, // ends the thread
		},
	},
	FormStacksave: {
		Name: "Stacksave", Op: "stacksave", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slot0a232eb7b4, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the stack pointer"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact189911b7b6, // ptx 7.3
			&fact5f07e97f26, // sm_52
			&fact9495181730, // result is per read
		},
	},
	FormStackrestore: {
		Name: "Stackrestore", Op: "stackrestore", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slot0a232eb7b4, // Type
		},
		Operands: []spec.Operand{
			{Name: "A", Shapes: spec.Shape(1), Summary: "a value from stacksave"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&fact189911b7b6, // ptx 7.3
			&fact5f07e97f26, // sm_52
			&fact7d95d1648a, // has effects
		},
	},
	FormAlloca: {
		Name: "Alloca", Op: "alloca", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slot0a232eb7b4, // Type
		},
		Operands: []spec.Operand{
			{Name: "Ptr", Shapes: spec.Shape(1), Summary: "the address of the new memory"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Align", Shapes: spec.Shape(2), Optional: true, Summary: "the alignment in bytes"},
		},
		Facts: []*spec.Fact{
			&factec00db38b5, // Ptr Size is Type
			&fact40590fa3ea, // Ptr is written
			&fact189911b7b6, // ptx 7.3
			&fact5f07e97f26, // sm_52
			&factb1e8a54e80, // Align is .u32
			&factd5935ae61c, // Align in 1|2|4|8|16|32|64|128|256|512|1024|2048|4096|8192|16384|32768|65536|131072|262144|524288|1048576|2097152|4194304|8388608
			&fact7d95d1648a, // has effects
			&fact9495181730, // result is per read
		},
	},
	FormTrap: {
		Name: "Trap", Op: "trap", Class: "control", Tied: false,
		Slots:    []*spec.Slot{},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&fact43abea503a, // traps
		},
	},
	FormBrkpt: {
		Name: "Brkpt", Op: "brkpt", Class: "other", Tied: false,
		Slots:    []*spec.Slot{},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factd0b0de3751, // sm_11
			&fact7d95d1648a, // has effects
		},
	},
	FormNanosleep: {
		Name: "Nanosleep", Op: "nanosleep", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slot66c18d0a71, // Type
		},
		Operands: []spec.Operand{
			{Name: "Time", Shapes: spec.Shape(7), Summary: "the number of nanoseconds"},
		},
		Facts: []*spec.Fact{
			&fact6ea8cdec81, // Time is .u32
			&factc548b455b0, // ptx 6.2
			&factda1637c233, // sm_70
			&fact7d95d1648a, // has effects
		},
	},
	FormPmevent: {
		Name: "Pmevent", Op: "pmevent", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slota615223ccd, // Mask
		},
		Operands: []spec.Operand{
			{Name: "Event", Shapes: spec.Shape(2), Summary: "the number of the event, or with .mask a bit for each event"},
		},
		Facts: []*spec.Fact{
			&factb47b7f4728, // ptx 1.4
			&fact3f19e6a4bf, // Event is .u32
			&fact0733576c5a, // Event in 0..15
			&fact5a5dcd8ce5, // when Mask: ptx 3.0
			&fact9c9ed0f33a, // when Mask: sm_20
			&factbee7d1b124, // when Mask: Event in 0..65535
			&fact7d95d1648a, // has effects
		},
	},
	FormTraceMark: {
		Name: "TraceMark", Op: "trace.mark", Class: "other", Tied: true,
		Slots: []*spec.Slot{
			&slotea28909c6b, // Cond
			&slot03c7ba8371, // Type
		},
		Operands: []spec.Operand{
			{Name: "Event", Shapes: spec.Shape(2), Summary: "the number of the event"},
			{Name: "P", Shapes: spec.Shape(17), Optional: true, Summary: "the event is recorded only if this is true", With: [][]spec.Term{[]spec.Term{{Label: "Cond"}}}},
			{Name: "Payload", Shapes: spec.Shape(7), Optional: true, Summary: "a value that is recorded with the event", With: [][]spec.Term{[]spec.Term{{Label: "Type"}}}},
			{Name: "Label", Shapes: spec.Shape(1), Optional: true, Summary: "the name of the metadata that describes the event"},
		},
		Facts: []*spec.Fact{
			&fact85d4b3ae5d, // Payload is Type
			&fact875252a582, // P is .pred
			&fact1a246406b7, // ptx 9.5
			&factc011584c5a, // sm_107f
			&fact3f19e6a4bf, // Event is .u32
			&fact20f4c27ace, // Event in 0..4095
			&fact7227f9e5a3, // Label is event label
			&fact7d95d1648a, // has effects
		},
	},
	FormSetmaxnreg: {
		Name: "Setmaxnreg", Op: "setmaxnreg", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slote74986cac6, // Mode
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotbbd66b9153, // Type
		},
		Operands: []spec.Operand{
			{Name: "Count", Shapes: spec.Shape(2), Summary: "the new number of registers for each thread"},
		},
		Facts: []*spec.Fact{
			&factfd0912d547, // Count is Type
			&fact17ab49e648, // ptx 8.0
			&fact0c68d4cf6f, // sm_90a|sm_100f|sm_101f|sm_110f|sm_120f
			&fact19d644788c, // Count in 24..256 by 8
			&fact0d476c2594, // runs with the warpgroup
		},
	},
	FormTex: {
		Name: "Tex", Op: "tex", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slot3f48fd6242, // Mode
			&slotf734983dd1, // Geom
			&slotd144386595, // Vec
			&slot1f2eb5914a, // DType
			&slotbc26028c86, // CType
			&slota73c5eb6dd, // Uni
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the result"},
			{Name: "P", Shapes: spec.Shape(4096), Optional: true, Summary: "whether all the texels are resident"},
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the texture, with any sampler and coordinates"},
			{Name: "Offsets", Shapes: spec.Shape(2048), Optional: true, Summary: "offsets that are added to the coordinates, in texels"},
			{Name: "Depth", Shapes: spec.Shape(7), Optional: true, Summary: "a depth to compare the texels with"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&factef20009f11, // D holds Vec
			&factc1dae1abb4, // D is DType
			&facta820355d1a, // Addr is CType
			&fact7bfac22156, // Offsets is .s32
			&factafa0521a05, // Depth is .f32
			&fact53285648cb, // Addr holds 4
			&factb30867fed8, // Offsets holds 2|4
			&factdab1bdee8e, // when .1d: Addr holds 1|2|4
			&fact18b0fb0755, // when .2d|.a1d: Addr holds 2|4
			&fact6c08adca3c, // when .1d|.a1d: Offsets holds 1|2|4
			&factb1f43927b9, // when .3d: Offsets holds 4
			&factaf6dfee12a, // when .3d: checked for volume
			&factd99989444c, // when .a1d|.a2d|.acube|.a2dms: checked for texture index
			&fact16cf8f51a8, // when .cube|.acube: needs CType=.f32
			&fact8180b60bec, // when .cube|.acube: needs !Offsets
			&fact0f4c3963e3, // when Offsets or Depth: ptx 4.3
			&fact0a6e607e18, // when Offsets or Depth: sm_30
			&fact53676ac2bd, // when !Offsets: Depth is .f32|.s32
			&fact10a98d2d9e, // when !Offsets: Depth holds 1|2|4
			&fact0a0a61beb3, // when P: ptx 7.1
			&fact5bfd1187a3, // when P: sm_60
			&fact3853b874f8, // Addr is a texture
			&fact99a196fc21, // Addr is loaded
			&fact2f8fcb63f9, // Addr lies in .global
			&fact64bcc99f4a, // when Uni: ptx 3.2
			&factadabd3c7f3, // when Mode: ptx 3.1
			&factba789bec7e, // when Mode: sm_20
			&factefd394c10e, // checked for braces
			&factaa936f76bd, // checked for texels
			&fact5bff960ded, // when .2dms|.a2dms: ptx 3.2
			&factd0be8f43b2, // when .2dms|.a2dms: sm_30
			&fact8412c388ca, // when .2dms|.a2dms: needs CType=.s32
			&fact3fd5174565, // when .a1d|.a2d: ptx 2.3
			&fact24db5f7262, // when .cube|.acube: ptx 3.0
			&fact35fe23af7a, // when .acube: sm_20
			&facta84d0a72ca, // when .f16|.f16x2: ptx 4.2
			&fact641262a9fa, // when .f16|.f16x2: sm_53
			&fact3231db9910, // when .f16x2: needs .v2
			&factc41f9b589f, // when .v2: needs .f16x2
		},
	},
	FormTexLevel: {
		Name: "TexLevel", Op: "tex", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slot59ed412ab4, // Mode
			&slot9f0c697f00, // Geom
			&slotd144386595, // Vec
			&slot1f2eb5914a, // DType
			&slotbc26028c86, // CType
			&slota73c5eb6dd, // Uni
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the result"},
			{Name: "P", Shapes: spec.Shape(4096), Optional: true, Summary: "whether all the texels are resident"},
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the texture, with any sampler and coordinates"},
			{Name: "Lod", Shapes: spec.Shape(2055), Summary: "the level of detail"},
			{Name: "Offsets", Shapes: spec.Shape(2048), Optional: true, Summary: "offsets that are added to the coordinates, in texels"},
			{Name: "Depth", Shapes: spec.Shape(7), Optional: true, Summary: "a depth to compare the texels with"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&factef20009f11, // D holds Vec
			&factc1dae1abb4, // D is DType
			&facta820355d1a, // Addr is CType
			&fact7bfac22156, // Offsets is .s32
			&factafa0521a05, // Depth is .f32
			&fact53285648cb, // Addr holds 4
			&factb30867fed8, // Offsets holds 2|4
			&factdab1bdee8e, // when .1d: Addr holds 1|2|4
			&fact18b0fb0755, // when .2d|.a1d: Addr holds 2|4
			&fact6c08adca3c, // when .1d|.a1d: Offsets holds 1|2|4
			&factb1f43927b9, // when .3d: Offsets holds 4
			&factaf6dfee12a, // when .3d: checked for volume
			&fact2e1b8fdb3e, // when .a1d|.a2d|.acube: checked for texture index
			&fact16cf8f51a8, // when .cube|.acube: needs CType=.f32
			&fact8180b60bec, // when .cube|.acube: needs !Offsets
			&fact0f4c3963e3, // when Offsets or Depth: ptx 4.3
			&fact0a6e607e18, // when Offsets or Depth: sm_30
			&fact53676ac2bd, // when !Offsets: Depth is .f32|.s32
			&fact10a98d2d9e, // when !Offsets: Depth holds 1|2|4
			&fact0a0a61beb3, // when P: ptx 7.1
			&fact5bfd1187a3, // when P: sm_60
			&fact3853b874f8, // Addr is a texture
			&fact99a196fc21, // Addr is loaded
			&fact2f8fcb63f9, // Addr lies in .global
			&fact64bcc99f4a, // when Uni: ptx 3.2
			&factadabd3c7f3, // when Mode: ptx 3.1
			&factba789bec7e, // when Mode: sm_20
			&factefd394c10e, // checked for braces
			&factaa936f76bd, // checked for texels
			&fact3fd5174565, // when .a1d|.a2d: ptx 2.3
			&fact24db5f7262, // when .cube|.acube: ptx 3.0
			&fact35fe23af7a, // when .acube: sm_20
			&facta84d0a72ca, // when .f16|.f16x2: ptx 4.2
			&fact641262a9fa, // when .f16|.f16x2: sm_53
			&fact3231db9910, // when .f16x2: needs .v2
			&factc41f9b589f, // when .v2: needs .f16x2
			&fact97a77174b4, // Lod is CType
		},
	},
	FormTexGrad: {
		Name: "TexGrad", Op: "tex", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slota6e7252c11, // Mode
			&slot9f0c697f00, // Geom
			&slotd144386595, // Vec
			&slot1f2eb5914a, // DType
			&slotbc26028c86, // CType
			&slota73c5eb6dd, // Uni
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the result"},
			{Name: "P", Shapes: spec.Shape(4096), Optional: true, Summary: "whether all the texels are resident"},
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the texture, with any sampler and coordinates"},
			{Name: "GradX", Shapes: spec.Shape(2049), Summary: "the gradient of the coordinates along x"},
			{Name: "GradY", Shapes: spec.Shape(2049), Summary: "the gradient of the coordinates along y"},
			{Name: "Offsets", Shapes: spec.Shape(2048), Optional: true, Summary: "offsets that are added to the coordinates, in texels"},
			{Name: "Depth", Shapes: spec.Shape(7), Optional: true, Summary: "a depth to compare the texels with"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&factef20009f11, // D holds Vec
			&factc1dae1abb4, // D is DType
			&facta820355d1a, // Addr is CType
			&fact7bfac22156, // Offsets is .s32
			&factafa0521a05, // Depth is .f32
			&fact53285648cb, // Addr holds 4
			&factb30867fed8, // Offsets holds 2|4
			&factdab1bdee8e, // when .1d: Addr holds 1|2|4
			&fact18b0fb0755, // when .2d|.a1d: Addr holds 2|4
			&fact6c08adca3c, // when .1d|.a1d: Offsets holds 1|2|4
			&factb1f43927b9, // when .3d: Offsets holds 4
			&factaf6dfee12a, // when .3d: checked for volume
			&fact2e1b8fdb3e, // when .a1d|.a2d|.acube: checked for texture index
			&fact16cf8f51a8, // when .cube|.acube: needs CType=.f32
			&fact8180b60bec, // when .cube|.acube: needs !Offsets
			&fact0f4c3963e3, // when Offsets or Depth: ptx 4.3
			&fact0a6e607e18, // when Offsets or Depth: sm_30
			&fact53676ac2bd, // when !Offsets: Depth is .f32|.s32
			&fact10a98d2d9e, // when !Offsets: Depth holds 1|2|4
			&fact0a0a61beb3, // when P: ptx 7.1
			&fact5bfd1187a3, // when P: sm_60
			&fact3853b874f8, // Addr is a texture
			&fact99a196fc21, // Addr is loaded
			&fact2f8fcb63f9, // Addr lies in .global
			&fact64bcc99f4a, // when Uni: ptx 3.2
			&factadabd3c7f3, // when Mode: ptx 3.1
			&factba789bec7e, // when Mode: sm_20
			&factefd394c10e, // checked for braces
			&factaa936f76bd, // checked for texels
			&fact3fd5174565, // when .a1d|.a2d: ptx 2.3
			&fact24db5f7262, // when .cube|.acube: ptx 3.0
			&fact35fe23af7a, // when .acube: sm_20
			&facta84d0a72ca, // when .f16|.f16x2: ptx 4.2
			&fact641262a9fa, // when .f16|.f16x2: sm_53
			&fact3231db9910, // when .f16x2: needs .v2
			&factc41f9b589f, // when .v2: needs .f16x2
			&fact3eb33abeeb, // GradX GradY is .f32
			&fact56cc5576f6, // when .1d|.a1d: GradX GradY holds 1
			&fact06b95b48b7, // when .2d|.a2d: GradX GradY holds 2
			&fact33fb651931, // when .3d: GradX GradY holds 4
			&fact38021e9019, // when .cube|.acube: ptx 4.3
			&factc4363e5b96, // when .cube|.acube: GradX GradY holds 1|2|4
		},
	},
	FormTld4: {
		Name: "Tld4", Op: "tld4", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slot5213de5e9c, // Channel
			&slote12704292e, // Geom
			&slot1f4e369d23, // Vec
			&slot51521e2c11, // DType
			&slot7f0e26d9c5, // CType
			&slota73c5eb6dd, // Uni
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the result"},
			{Name: "P", Shapes: spec.Shape(4096), Optional: true, Summary: "whether all the texels are resident"},
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the texture, with any sampler and coordinates"},
			{Name: "Offsets", Shapes: spec.Shape(2048), Optional: true, Summary: "offsets that are added to the coordinates, in texels"},
			{Name: "Depth", Shapes: spec.Shape(7), Optional: true, Summary: "a depth to compare the texels with"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&factef20009f11, // D holds Vec
			&factc1dae1abb4, // D is DType
			&facta820355d1a, // Addr is CType
			&fact7bfac22156, // Offsets is .s32
			&factafa0521a05, // Depth is .f32
			&fact53285648cb, // Addr holds 4
			&factb30867fed8, // Offsets holds 2|4
			&fact14e47e8633, // when .2d: Addr holds 2|4
			&factae7f2a0e09, // when .a2d|.acube: checked for texture index
			&fact16cf8f51a8, // when .cube|.acube: needs CType=.f32
			&fact8180b60bec, // when .cube|.acube: needs !Offsets
			&fact0f4c3963e3, // when Offsets or Depth: ptx 4.3
			&fact0a6e607e18, // when Offsets or Depth: sm_30
			&fact53676ac2bd, // when !Offsets: Depth is .f32|.s32
			&fact10a98d2d9e, // when !Offsets: Depth holds 1|2|4
			&fact0a0a61beb3, // when P: ptx 7.1
			&fact5bfd1187a3, // when P: sm_60
			&fact3853b874f8, // Addr is a texture
			&fact99a196fc21, // Addr is loaded
			&fact2f8fcb63f9, // Addr lies in .global
			&fact64bcc99f4a, // when Uni: ptx 3.2
			&fact242929ed03, // ptx 2.2
			&facta9ed886070, // sm_20
			&factcb39ac3624, // when !.2d: ptx 4.3
			&factccc9d35948, // when !.2d: sm_30
			&factefd394c10e, // checked for braces
			&factaa936f76bd, // checked for texels
		},
	},
	FormTxq: {
		Name: "Txq", Op: "txq", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slot482dd275d8, // Query
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the texture, with any sampler and coordinates"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact06957ec705, // ptx 1.5
			&factb688b563d3, // Addr is any
			&factd467796c94, // Addr is not accessed
			&fact29b204f4c5, // when .channel_data_type|.channel_order: ptx 2.1
			&fact55478c2062, // when .array_size: ptx 4.1
			&fact892522ee2d, // when .memory_layout: ptx 4.2
			&fact323da1e215, // when .num_mipmap_levels: ptx 4.1
			&factf5cf324b8e, // when .num_mipmap_levels: sm_20
			&facte2d385cfea, // when .num_samples: ptx 4.1
			&fact489d491fc3, // when .num_samples: sm_30
			&fact4ed8ea5cd2, // when !.memory_layout: checked for texture query
			&fact5a263f5831, // when .memory_layout: checked for layout query
		},
	},
	FormTxqSampler: {
		Name: "TxqSampler", Op: "txq", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slot687ac6c928, // Query
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the texture, with any sampler and coordinates"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact06957ec705, // ptx 1.5
			&factb688b563d3, // Addr is any
			&factd467796c94, // Addr is not accessed
			&fact1864bfe028, // when .force_unnormalized_coords: ptx 2.2
			&fact752e3793c1, // when .force_unnormalized_coords: checked for sampler query
			&factda3251f2e0, // when !.force_unnormalized_coords: checked for sampling query
		},
	},
	FormTxqLevel: {
		Name: "TxqLevel", Op: "txq", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slot0805af4f8e, // Level
			&slot7417784a3e, // Query
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the texture, with any sampler and coordinates"},
			{Name: "Lod", Shapes: spec.Shape(2055), Summary: "the level of detail"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact1a703dcdd6, // when Lod=Vector: Lod holds 1
			&fact06957ec705, // ptx 1.5
			&factb688b563d3, // Addr is any
			&factd467796c94, // Addr is not accessed
			&fact11224b359c, // ptx 4.3
			&fact83a0d4bdfb, // sm_30
			&fact2adaa2855f, // Lod is .s32
			&fact48aca9cd02, // checked for texture query
		},
	},
	FormIstypep: {
		Name: "Istypep", Op: "istypep", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slot883bbe80a9, // Kind
		},
		Operands: []spec.Operand{
			{Name: "P", Shapes: spec.Shape(1), Summary: "the result of the test"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "the handle"},
		},
		Facts: []*spec.Fact{
			&fact094d762693, // P is written
			&fact875252a582, // P is .pred
			&fact6dc58218fa, // A is .u64
			&fact1e472677af, // ptx 4.0
			&fact83a0d4bdfb, // sm_30
		},
	},
	FormSuld: {
		Name: "Suld", Op: "suld", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slote45ae6a0ef, // Mode
			&slotf311c9af06, // Geom
			&slot7f0a5b12b6, // Cache
			&slot2138f546df, // Vec
			&slot8a1d9b4364, // Type
			&slot0ba147e941, // Clamp
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the result"},
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the surface, with any coordinates"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact06957ec705, // ptx 1.5
			&fact0630f0dcd3, // Addr is .s32
			&fact53285648cb, // Addr holds 4
			&facta56b686b4c, // D C is Type or wider
			&factdab1bdee8e, // when .1d: Addr holds 1|2|4
			&fact18b0fb0755, // when .2d|.a1d: Addr holds 2|4
			&fact5e20c12925, // when .3d|.a1d|.a2d: ptx 3.0
			&factdd1bafafa7, // when .3d|.a1d|.a2d: sm_20
			&fact70ddc7ec2c, // when Cache: ptx 2.0
			&factf4a659a803, // when Cache: sm_20
			&facta10efbd601, // when Vec: D C holds Vec
			&fact8d52b5e1ae, // when .v4: needs !.b64
			&fact35b2859ca4, // Addr is a surface
			&fact2f8fcb63f9, // Addr lies in .global
			&factbba58802e6, // when .b: Addr has Vec*Type.bytes bytes
			&fact2ca5116dfc, // when .clamp|.zero: ptx 2.0
			&fact99a196fc21, // Addr is loaded
			&fact52583340c7, // checked for surface
		},
	},
	FormSustUnformatted: {
		Name: "SustUnformatted", Op: "sust", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slote45ae6a0ef, // Mode
			&slot23ccd11944, // Geom
			&slotdb3f69f2d0, // Cache
			&slot2138f546df, // Vec
			&slot8a1d9b4364, // Type
			&slot0ba147e941, // Clamp
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the surface, with any coordinates"},
			{Name: "C", Shapes: spec.Shape(2055), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact06957ec705, // ptx 1.5
			&fact0630f0dcd3, // Addr is .s32
			&fact53285648cb, // Addr holds 4
			&fact79c554279c, // D C is Type or wider
			&factdab1bdee8e, // when .1d: Addr holds 1|2|4
			&fact14e47e8633, // when .2d: Addr holds 2|4
			&fact25cef5acaf, // when .3d: ptx 3.0
			&fact59d348eb73, // when .3d: sm_20
			&fact70ddc7ec2c, // when Cache: ptx 2.0
			&factf4a659a803, // when Cache: sm_20
			&fact656eeafdfc, // when Vec: D C holds Vec
			&fact8d52b5e1ae, // when .v4: needs !.b64
			&fact35b2859ca4, // Addr is a surface
			&fact2f8fcb63f9, // Addr lies in .global
			&factbba58802e6, // when .b: Addr has Vec*Type.bytes bytes
			&fact3ea14a4de3, // Addr is stored
			&fact52583340c7, // checked for surface
			&facte941d8145f, // Addr has its data in C
			&fact2ca5116dfc, // when .clamp|.zero: ptx 2.0
		},
	},
	FormSustFormatted: {
		Name: "SustFormatted", Op: "sust", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slot0f289b2860, // Mode
			&slotf311c9af06, // Geom
			&slotdb3f69f2d0, // Cache
			&slot2138f546df, // Vec
			&slotb04381147f, // Type
			&slot0ba147e941, // Clamp
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the surface, with any coordinates"},
			{Name: "C", Shapes: spec.Shape(2055), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact06957ec705, // ptx 1.5
			&fact0630f0dcd3, // Addr is .s32
			&fact53285648cb, // Addr holds 4
			&fact79c554279c, // D C is Type or wider
			&factdab1bdee8e, // when .1d: Addr holds 1|2|4
			&fact18b0fb0755, // when .2d|.a1d: Addr holds 2|4
			&fact5e20c12925, // when .3d|.a1d|.a2d: ptx 3.0
			&factdd1bafafa7, // when .3d|.a1d|.a2d: sm_20
			&fact70ddc7ec2c, // when Cache: ptx 2.0
			&factf4a659a803, // when Cache: sm_20
			&fact656eeafdfc, // when Vec: D C holds Vec
			&fact35b2859ca4, // Addr is a surface
			&fact2f8fcb63f9, // Addr lies in .global
			&fact3ea14a4de3, // Addr is stored
			&fact52583340c7, // checked for surface
			&facte941d8145f, // Addr has its data in C
			&fact2ca5116dfc, // when .clamp|.zero: ptx 2.0
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factb0fad082e5, // when .a1d|.a2d: ptx 4.1
			&factef11b17ca2, // when .a1d|.a2d: sm_30
		},
	},
	FormSustArray: {
		Name: "SustArray", Op: "sust", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slote45ae6a0ef, // Mode
			&slote8f79a83f6, // Geom
			&slotdb3f69f2d0, // Cache
			&slot2138f546df, // Vec
			&slot8a1d9b4364, // Type
			&slot0ba147e941, // Clamp
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the surface, with any coordinates"},
			{Name: "C", Shapes: spec.Shape(2055), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact06957ec705, // ptx 1.5
			&fact0630f0dcd3, // Addr is .s32
			&fact53285648cb, // Addr holds 4
			&fact79c554279c, // D C is Type or wider
			&fact40e83fe6e0, // when .a1d: Addr holds 2|4
			&fact69904fa2ef, // when .a1d|.a2d: ptx 3.0
			&facte794254293, // when .a1d|.a2d: sm_20
			&fact70ddc7ec2c, // when Cache: ptx 2.0
			&factf4a659a803, // when Cache: sm_20
			&fact656eeafdfc, // when Vec: D C holds Vec
			&fact8d52b5e1ae, // when .v4: needs !.b64
			&fact35b2859ca4, // Addr is a surface
			&fact2f8fcb63f9, // Addr lies in .global
			&factbba58802e6, // when .b: Addr has Vec*Type.bytes bytes
			&fact3ea14a4de3, // Addr is stored
			&fact52583340c7, // checked for surface
			&facte941d8145f, // Addr has its data in C
			&fact2ca5116dfc, // when .clamp|.zero: ptx 2.0
		},
	},
	FormSuredAdd: {
		Name: "SuredAdd", Op: "sured", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slote45ae6a0ef, // Mode
			&slotccc5e292d7, // Operation
			&slot23ccd11944, // Geom
			&slotbb0a47b93c, // Type
			&slot0ba147e941, // Clamp
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the surface, with any coordinates"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact06957ec705, // ptx 1.5
			&fact0630f0dcd3, // Addr is .s32
			&fact53285648cb, // Addr holds 4
			&fact79c554279c, // D C is Type or wider
			&factdab1bdee8e, // when .1d: Addr holds 1|2|4
			&fact14e47e8633, // when .2d: Addr holds 2|4
			&fact25cef5acaf, // when .3d: ptx 3.0
			&fact59d348eb73, // when .3d: sm_20
			&fact35b2859ca4, // Addr is a surface
			&fact2f8fcb63f9, // Addr lies in .global
			&factbba58802e6, // when .b: Addr has Vec*Type.bytes bytes
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact52583340c7, // checked for surface
			&facte941d8145f, // Addr has its data in C
			&fact2ca5116dfc, // when .clamp|.zero: ptx 2.0
		},
	},
	FormSuredMinMax: {
		Name: "SuredMinMax", Op: "sured", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slote45ae6a0ef, // Mode
			&slot40244903e6, // Operation
			&slot23ccd11944, // Geom
			&slotf7340b683e, // Type
			&slot0ba147e941, // Clamp
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the surface, with any coordinates"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact06957ec705, // ptx 1.5
			&fact0630f0dcd3, // Addr is .s32
			&fact53285648cb, // Addr holds 4
			&fact79c554279c, // D C is Type or wider
			&factdab1bdee8e, // when .1d: Addr holds 1|2|4
			&fact14e47e8633, // when .2d: Addr holds 2|4
			&fact25cef5acaf, // when .3d: ptx 3.0
			&fact59d348eb73, // when .3d: sm_20
			&fact35b2859ca4, // Addr is a surface
			&fact2f8fcb63f9, // Addr lies in .global
			&factbba58802e6, // when .b: Addr has Vec*Type.bytes bytes
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factf57758f5ac, // when .min|.max Type=.u64|.s64: ptx 8.1
			&factc79e6c9b20, // when .min|.max Type=.u64|.s64: sm_50
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact52583340c7, // checked for surface
			&facte941d8145f, // Addr has its data in C
			&fact2ca5116dfc, // when .clamp|.zero: ptx 2.0
		},
	},
	FormSuredBits: {
		Name: "SuredBits", Op: "sured", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slote45ae6a0ef, // Mode
			&slotb216684688, // Operation
			&slot23ccd11944, // Geom
			&slotb04381147f, // Type
			&slot0ba147e941, // Clamp
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the surface, with any coordinates"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact06957ec705, // ptx 1.5
			&fact0630f0dcd3, // Addr is .s32
			&fact53285648cb, // Addr holds 4
			&fact79c554279c, // D C is Type or wider
			&factdab1bdee8e, // when .1d: Addr holds 1|2|4
			&fact14e47e8633, // when .2d: Addr holds 2|4
			&fact25cef5acaf, // when .3d: ptx 3.0
			&fact59d348eb73, // when .3d: sm_20
			&fact35b2859ca4, // Addr is a surface
			&fact2f8fcb63f9, // Addr lies in .global
			&factbba58802e6, // when .b: Addr has Vec*Type.bytes bytes
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact52583340c7, // checked for surface
			&facte941d8145f, // Addr has its data in C
			&fact2ca5116dfc, // when .clamp|.zero: ptx 2.0
		},
	},
	FormSuredSample: {
		Name: "SuredSample", Op: "sured", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slot0f289b2860, // Mode
			&slot3ea965d118, // Operation
			&slot23ccd11944, // Geom
			&slot74794192b2, // Type
			&slot0ba147e941, // Clamp
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(1024), Summary: "the surface, with any coordinates"},
			{Name: "C", Shapes: spec.Shape(7), Summary: "the value to store or combine"},
		},
		Facts: []*spec.Fact{
			&fact06957ec705, // ptx 1.5
			&fact0630f0dcd3, // Addr is .s32
			&fact53285648cb, // Addr holds 4
			&fact79c554279c, // D C is Type or wider
			&factdab1bdee8e, // when .1d: Addr holds 1|2|4
			&fact14e47e8633, // when .2d: Addr holds 2|4
			&fact25cef5acaf, // when .3d: ptx 3.0
			&fact59d348eb73, // when .3d: sm_20
			&fact35b2859ca4, // Addr is a surface
			&fact2f8fcb63f9, // Addr lies in .global
			&fact79af3f9bb0, // ptx 2.0
			&facta9ed886070, // sm_20
			&fact41a1163cbd, // when .min|.max Type=.b64: ptx 8.1
			&fact90e71f1f3c, // when .min|.max Type=.b64: sm_50
			&factbd77160974, // Addr is modified
			&facte89cc6a8ce, // Addr is atomic
			&fact52583340c7, // checked for surface
			&facte941d8145f, // Addr has its data in C
			&fact2ca5116dfc, // when .clamp|.zero: ptx 2.0
			&fact76b3dd03aa, // when .b64: needs .min|.max
		},
	},
	FormSuq: {
		Name: "Suq", Op: "suq", Class: "texture", Tied: false,
		Slots: []*spec.Slot{
			&slotc2c18be457, // Query
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "the result"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the surface, with any coordinates"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact06957ec705, // ptx 1.5
			&fact29b204f4c5, // when .channel_data_type|.channel_order: ptx 2.1
			&fact55478c2062, // when .array_size: ptx 4.1
			&fact892522ee2d, // when .memory_layout: ptx 4.2
			&factb688b563d3, // Addr is any
			&factd467796c94, // Addr is not accessed
			&factf3b8e11a7f, // checked for surface query
		},
	},
	FormMmaF16: {
		Name: "MmaF16", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot377bb8e46d, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot0a91c7b4b1, // DType
			&slota595fcbc69, // AType
			&slot1fb5a15c9b, // BType
			&slotf0159a7164, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factb726532c1b, // when CType=.f16: C is .f16x2
			&factc7277d1bbb, // when AType=.f16: A B is .f16x2
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&fact364848c0fb, // ptx 6.5
			&factc791156272, // sm_75
			&fact2279399401, // when .m16n8k16: ptx 7.0
			&factb8eb358877, // when .m16n8k16: sm_80
		},
	},
	FormMmaBf16: {
		Name: "MmaBf16", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot377bb8e46d, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot4d69b75a64, // DType
			&slota368430306, // AType
			&slotd9e1a9890a, // BType
			&slot7f0e26d9c5, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&factc2de754cf5, // when AType=.bf16: A B is .bf16x2
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
		},
	},
	FormMmaTf32: {
		Name: "MmaTf32", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot2ceab0b4f6, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot4d69b75a64, // DType
			&slot49e61c4df1, // AType
			&slot77cad52d8d, // BType
			&slot7f0e26d9c5, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&fact1c78703e5e, // A B is .tf32
		},
	},
	FormMmaInt8: {
		Name: "MmaInt8", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot8fa1b1cea2, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slotdb8d3f373c, // Sat
			&slot4296db327f, // DType
			&slot295cab2d96, // AType
			&slota83b88631c, // BType
			&slot79aa0f5111, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&fact364848c0fb, // ptx 6.5
			&factc791156272, // sm_75
			&fact576a3b1305, // when !.m8n8k16: ptx 7.0
			&fact25a0298f58, // when !.m8n8k16: sm_80
		},
	},
	FormMmaF8: {
		Name: "MmaF8", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slota20ce10e63, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot0a91c7b4b1, // DType
			&slot18afee8b03, // AType
			&slot70c725f4a5, // BType
			&slotf0159a7164, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factb726532c1b, // when CType=.f16: C is .f16x2
			&fact7e5b8f97f6, // needs CType=DType
			&fact68185dc5ee, // when .e4m3|.e5m2: ptx 8.4
			&fact9c6f97a437, // when .e4m3|.e5m2: sm_89
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&fact382f1bfffe, // when .m16n8k16|.f16: ptx 8.7
		},
	},
	FormMmaF64: {
		Name: "MmaF64", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot37cb83b211, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot5e3fa5cb0a, // Rnd
			&slot098a584ee0, // DType
			&slot947727824f, // AType
			&slota0986a3046, // BType
			&slot2d1793bcc0, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2048), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2048), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&facta482b982bc, // ptx 7.0
			&fact9baec11fb8, // sm_80
			&factd1a8a7a35a, // A B is .f64
			&factc5c163f9df, // A B holds 1
			&fact76b567b124, // D C holds 2
		},
	},
	FormMmaF64Large: {
		Name: "MmaF64Large", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot343992e6f3, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot5e3fa5cb0a, // Rnd
			&slot098a584ee0, // DType
			&slot947727824f, // AType
			&slota0986a3046, // BType
			&slot2d1793bcc0, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
			&factd1a8a7a35a, // A B is .f64
			&factce775b3ae6, // A holds Shape.k/2
			&fact14bcbdf2b4, // B holds Shape.k/4
			&fact04f06927e2, // D C holds 4
		},
	},
	FormMmaF16Quad: {
		Name: "MmaF16Quad", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot37cb83b211, // Shape
			&slot645f8ec118, // ALayout
			&slot78b49487ed, // BLayout
			&slotb3da8c958a, // DType
			&slot50dba332b6, // AType
			&slot856464fd5f, // BType
			&slotd7d9f77364, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factb726532c1b, // when CType=.f16: C is .f16x2
			&factc7277d1bbb, // when AType=.f16: A B is .f16x2
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&factede6435b28, // ptx 6.4
			&factda1637c233, // sm_70
			&factd63e2e9348, // A B holds 2
			&fact26742a5be8, // D holds DType.bits/4
			&fact0d9f1eeb0a, // C holds CType.bits/4
			&fact378fca2d8b, // when CType=.f32: needs DType=.f32
		},
	},
	FormMmaInt4: {
		Name: "MmaInt4", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotb539b88d6d, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slotdb8d3f373c, // Sat
			&slot4296db327f, // DType
			&slot08f3ce5f0b, // AType
			&slot18e07eacf4, // BType
			&slot79aa0f5111, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&fact364848c0fb, // ptx 6.5
			&factc791156272, // sm_75
			&facte15e4ff00b, // when !.m8n8k32: ptx 7.0
			&fact06f6381b35, // when !.m8n8k32: sm_80
		},
	},
	FormMmaB1: {
		Name: "MmaB1", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotb72377541e, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot4296db327f, // DType
			&slot4595be0341, // AType
			&slot76955f977d, // BType
			&slot79aa0f5111, // CType
			&slot03c6c81a48, // BitOp
			&slota2023cd121, // Popc
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&fact35ac81a11b, // when .and: ptx 7.1
			&fact8577ee7a75, // when .and: sm_80
			&facta482b982bc, // ptx 7.0
			&factc791156272, // sm_75
			&fact3411a3e98b, // when !.m8n8k128: sm_80
		},
	},
	FormMmaF8F6F4: {
		Name: "MmaF8F6F4", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slota20ce10e63, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slote2a4c07598, // Kind
			&slot0a91c7b4b1, // DType
			&slotb1e2acae6d, // AType
			&slotcbee9e52ae, // BType
			&slotf0159a7164, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factb726532c1b, // when CType=.f16: C is .f16x2
			&fact7e5b8f97f6, // needs CType=DType
			&fact68185dc5ee, // when .e4m3|.e5m2: ptx 8.4
			&fact9c6f97a437, // when .e4m3|.e5m2: sm_89
			&fact4d0fa8080d, // when .kind::f8f6f4: ptx 8.6
			&facte984cd8fd7, // when .kind::f8f6f4: sm_100f|sm_101f|sm_110f|sm_120f
			&facte2492b47f7, // when .e3m2|.e2m3|.e2m1: ptx 8.7
			&factc8367a401c, // when .e3m2|.e2m3|.e2m1: sm_120f
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&fact35d9e93748, // A holds Shape.k/8
			&factb9be109ef4, // B holds Shape.k/16
			&fact382f1bfffe, // when .m16n8k16|.f16: ptx 8.7
			&facta00df69455, // when .e3m2|.e2m3|.e2m1: needs .m16n8k32
		},
	},
	FormMmaMxf8f6f4: {
		Name: "MmaMxf8f6f4", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotba86ce9ec5, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slotb16c7721f7, // Kind
			&slot868ee51c9d, // .block_scale
			&slotd3dd839702, // ScaleVec
			&slot4d69b75a64, // DType
			&slotb1e2acae6d, // AType
			&slotcbee9e52ae, // BType
			&slot7f0e26d9c5, // CType
			&slot5b509f6996, // ScaleType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "AScale", Shapes: spec.Shape(2053), Summary: "the scale factors of A"},
			{Name: "ASelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of A"},
			{Name: "BScale", Shapes: spec.Shape(2053), Summary: "the scale factors of B"},
			{Name: "BSelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of B"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factb56956f6b8, // when AScale=Vector: AScale holds 1
			&facta389fb9110, // AScale is .b32
			&fact2d9d930544, // when BScale=Vector: BScale holds 1
			&facta8cf37e8be, // BScale is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact22b2dc1f4c, // ASelect BSelect is .u16
			&fact1956c30f7f, // ASelect BSelect holds 2
			&fact7e5b8f97f6, // needs CType=DType
			&fact68185dc5ee, // when .e4m3|.e5m2: ptx 8.4
			&fact9c6f97a437, // when .e4m3|.e5m2: sm_89
			&fact8bd08a3952, // when .e3m2|.e2m3|.e2m1 or .block_scale: ptx 8.7
			&fact6a1611acfe, // when .e3m2|.e2m3|.e2m1 or .block_scale: sm_120f
			&factbd24da71c1, // when .kind::mxf8f6f4: checked for 1-byte scales
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&fact950795f03f, // A holds 4
			&fact07e2ffdc0e, // B holds 2
		},
	},
	FormMmaMxf4: {
		Name: "MmaMxf4", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot3cbe8068fb, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot2b43065acd, // Kind
			&slot868ee51c9d, // .block_scale
			&slot422e9e9f11, // ScaleVec
			&slot4d69b75a64, // DType
			&slot9b7a460bb0, // AType
			&slot5fde5f41ff, // BType
			&slot7f0e26d9c5, // CType
			&slot5b509f6996, // ScaleType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "AScale", Shapes: spec.Shape(2053), Summary: "the scale factors of A"},
			{Name: "ASelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of A"},
			{Name: "BScale", Shapes: spec.Shape(2053), Summary: "the scale factors of B"},
			{Name: "BSelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of B"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factb56956f6b8, // when AScale=Vector: AScale holds 1
			&facta389fb9110, // AScale is .b32
			&fact2d9d930544, // when BScale=Vector: BScale holds 1
			&facta8cf37e8be, // BScale is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact22b2dc1f4c, // ASelect BSelect is .u16
			&fact1956c30f7f, // ASelect BSelect holds 2
			&fact7e5b8f97f6, // needs CType=DType
			&fact2fee606e8a, // when .e2m1 or .block_scale: ptx 8.7
			&fact029b9f99d2, // when .e2m1 or .block_scale: sm_120f
			&fact749d89fe09, // when .kind::mxf4|.scale_vec::2X: checked for 2-byte scales
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
		},
	},
	FormMmaMxf4nvf4: {
		Name: "MmaMxf4nvf4", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot3cbe8068fb, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot3750095c6c, // Kind
			&slot868ee51c9d, // .block_scale
			&slotb0e2103daf, // ScaleVec
			&slot4d69b75a64, // DType
			&slot9b7a460bb0, // AType
			&slot5fde5f41ff, // BType
			&slot7f0e26d9c5, // CType
			&slotfb3e09789c, // ScaleType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "AScale", Shapes: spec.Shape(2053), Summary: "the scale factors of A"},
			{Name: "ASelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of A"},
			{Name: "BScale", Shapes: spec.Shape(2053), Summary: "the scale factors of B"},
			{Name: "BSelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of B"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factb56956f6b8, // when AScale=Vector: AScale holds 1
			&facta389fb9110, // AScale is .b32
			&fact2d9d930544, // when BScale=Vector: BScale holds 1
			&facta8cf37e8be, // BScale is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact22b2dc1f4c, // ASelect BSelect is .u16
			&fact1956c30f7f, // ASelect BSelect holds 2
			&fact7e5b8f97f6, // needs CType=DType
			&fact2fee606e8a, // when .e2m1 or .block_scale: ptx 8.7
			&fact029b9f99d2, // when .e2m1 or .block_scale: sm_120f
			&fact64750fb424, // when .kind::mxf4nvf4 .ue8m0 .scale_vec::4X: ptx 9.1
			&fact0b4a860f50, // when .ue4m3: needs .scale_vec::4X
			&factde8a87db58, // when .scale_vec::2X: checked for 2-byte scales
			&fact508ca95d0f, // when .scale_vec::4X: checked for 4-byte scales
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
		},
	},
	FormMmaSpF16: {
		Name: "MmaSpF16", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot582752a182, // Sparse
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slota20ce10e63, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot0a91c7b4b1, // DType
			&slota595fcbc69, // AType
			&slot1fb5a15c9b, // BType
			&slotf0159a7164, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factb726532c1b, // when CType=.f16: C is .f16x2
			&factc7277d1bbb, // when AType=.f16: A B is .f16x2
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact334f90582b, // ptx 7.1
			&fact9baec11fb8, // sm_80
			&factb7410d493a, // A holds Shape.m*Shape.k*AType.bits/2048
			&fact84c6d006fa, // Selector is .u32
			&fact79cc7cc9f3, // Selector in 0
			&fact817f56c25b, // when DType=.f32 AType=.f16: D C is .b32
			&factb2cdbd1add, // when .sp::ordered_metadata: ptx 8.5
			&fact85d4f0bfb0, // Selector in 0..3
			&factc078adf420, // when .m16n8k32 DType=.f16: Selector in 0..1
		},
	},
	FormMmaSpBf16: {
		Name: "MmaSpBf16", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot582752a182, // Sparse
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slota20ce10e63, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot4d69b75a64, // DType
			&slota368430306, // AType
			&slotd9e1a9890a, // BType
			&slot7f0e26d9c5, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&factc2de754cf5, // when AType=.bf16: A B is .bf16x2
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact334f90582b, // ptx 7.1
			&fact9baec11fb8, // sm_80
			&factb7410d493a, // A holds Shape.m*Shape.k*AType.bits/2048
			&fact84c6d006fa, // Selector is .u32
			&fact79cc7cc9f3, // Selector in 0
			&fact95f539cd3f, // when DType=.f32 AType=.bf16: D C is .b32
			&factb2cdbd1add, // when .sp::ordered_metadata: ptx 8.5
			&facte6f7181a53, // A B is .b32
			&factbb8538d27d, // when .m16n8k16: Selector in 0..3
			&fact2e2a87c4c2, // when .m16n8k32: Selector in 0..1
		},
	},
	FormMmaSpTf32: {
		Name: "MmaSpTf32", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot582752a182, // Sparse
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot377bb8e46d, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot4d69b75a64, // DType
			&slot49e61c4df1, // AType
			&slot77cad52d8d, // BType
			&slot7f0e26d9c5, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact334f90582b, // ptx 7.1
			&fact9baec11fb8, // sm_80
			&factb7410d493a, // A holds Shape.m*Shape.k*AType.bits/2048
			&fact84c6d006fa, // Selector is .u32
			&fact79cc7cc9f3, // Selector in 0
			&fact96b2ffdc35, // when DType=.f32 AType=.tf32: D C is .b32
			&factb2cdbd1add, // when .sp::ordered_metadata: ptx 8.5
			&fact68c2b40918, // when .m16n8k8: Selector in 0..3
			&factc83eaa6d97, // when .m16n8k16: Selector in 0..1
		},
	},
	FormMmaSpInt8: {
		Name: "MmaSpInt8", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot582752a182, // Sparse
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot9bce6f01ea, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slotdb8d3f373c, // Sat
			&slot4296db327f, // DType
			&slot295cab2d96, // AType
			&slota83b88631c, // BType
			&slot79aa0f5111, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact334f90582b, // ptx 7.1
			&fact9baec11fb8, // sm_80
			&factb7410d493a, // A holds Shape.m*Shape.k*AType.bits/2048
			&fact84c6d006fa, // Selector is .u32
			&fact79cc7cc9f3, // Selector in 0
			&factb2cdbd1add, // when .sp::ordered_metadata: ptx 8.5
			&fact0f2c627b4f, // when Meta=Vector .sp: removed sm_100
			&fact2e2a87c4c2, // when .m16n8k32: Selector in 0..1
		},
	},
	FormMmaSpInt4: {
		Name: "MmaSpInt4", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot582752a182, // Sparse
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot32cb5d6584, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slotdb8d3f373c, // Sat
			&slot4296db327f, // DType
			&slot08f3ce5f0b, // AType
			&slot18e07eacf4, // BType
			&slot79aa0f5111, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact7e5b8f97f6, // needs CType=DType
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact334f90582b, // ptx 7.1
			&fact9baec11fb8, // sm_80
			&factb7410d493a, // A holds Shape.m*Shape.k*AType.bits/2048
			&fact84c6d006fa, // Selector is .u32
			&fact79cc7cc9f3, // Selector in 0
			&factb2cdbd1add, // when .sp::ordered_metadata: ptx 8.5
			&fact15d1ba009e, // when Meta=Vector: removed sm_90
			&fact7a7cd2d4bb, // when .m16n8k64: Selector in 0..1
		},
	},
	FormMmaSpF8: {
		Name: "MmaSpF8", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot582752a182, // Sparse
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot3cbe8068fb, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot0a91c7b4b1, // DType
			&slot18afee8b03, // AType
			&slot70c725f4a5, // BType
			&slotf0159a7164, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factb726532c1b, // when CType=.f16: C is .f16x2
			&fact7e5b8f97f6, // needs CType=DType
			&fact68185dc5ee, // when .e4m3|.e5m2: ptx 8.4
			&fact9c6f97a437, // when .e4m3|.e5m2: sm_89
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact334f90582b, // ptx 7.1
			&fact9baec11fb8, // sm_80
			&factb7410d493a, // A holds Shape.m*Shape.k*AType.bits/2048
			&fact84c6d006fa, // Selector is .u32
			&fact79cc7cc9f3, // Selector in 0
			&factb2cdbd1add, // when .sp::ordered_metadata: ptx 8.5
			&fact061f9a91ac, // when .e4m3|.e5m2 DType=.f16: ptx 8.7
			&fact22f436bf8b, // when .e4m3|.e5m2 DType=.f16: sm_120f
			&factfe3810846b, // when .e4m3|.e5m2 DType=.f16: needs .sp::ordered_metadata
		},
	},
	FormMmaSpF8F6F4: {
		Name: "MmaSpF8F6F4", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot72d5d2b6b8, // Sparse
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot3cbe8068fb, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slote2a4c07598, // Kind
			&slot0a91c7b4b1, // DType
			&slotb1e2acae6d, // AType
			&slotcbee9e52ae, // BType
			&slotf0159a7164, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factb726532c1b, // when CType=.f16: C is .f16x2
			&fact7e5b8f97f6, // needs CType=DType
			&fact68185dc5ee, // when .e4m3|.e5m2: ptx 8.4
			&fact9c6f97a437, // when .e4m3|.e5m2: sm_89
			&fact4d0fa8080d, // when .kind::f8f6f4: ptx 8.6
			&facte984cd8fd7, // when .kind::f8f6f4: sm_100f|sm_101f|sm_110f|sm_120f
			&facte2492b47f7, // when .e3m2|.e2m3|.e2m1: ptx 8.7
			&factc8367a401c, // when .e3m2|.e2m3|.e2m1: sm_120f
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact334f90582b, // ptx 7.1
			&fact9baec11fb8, // sm_80
			&factb7410d493a, // A holds Shape.m*Shape.k*AType.bits/2048
			&fact84c6d006fa, // Selector is .u32
			&fact79cc7cc9f3, // Selector in 0
			&factb2cdbd1add, // when .sp::ordered_metadata: ptx 8.5
			&fact0ad9e84054, // when .e4m3|.e5m2|.e3m2|.e2m3|.e2m1 DType=.f16: ptx 8.7
			&factf244ad8967, // when .e4m3|.e5m2|.e3m2|.e2m3|.e2m1 DType=.f16: sm_120f
			&fact4bc50cd8c3, // when .e4m3|.e5m2|.e3m2|.e2m3|.e2m1 DType=.f16: needs .sp::ordered_metadata
			&fact1047ccc163, // A B holds 4
		},
	},
	FormMmaSpMxf8f6f4: {
		Name: "MmaSpMxf8f6f4", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot72d5d2b6b8, // Sparse
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot3cbe8068fb, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slotb16c7721f7, // Kind
			&slot868ee51c9d, // .block_scale
			&slotd3dd839702, // ScaleVec
			&slot4d69b75a64, // DType
			&slotb1e2acae6d, // AType
			&slotcbee9e52ae, // BType
			&slot7f0e26d9c5, // CType
			&slot5b509f6996, // ScaleType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
			{Name: "AScale", Shapes: spec.Shape(2053), Summary: "the scale factors of A"},
			{Name: "ASelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of A"},
			{Name: "BScale", Shapes: spec.Shape(2053), Summary: "the scale factors of B"},
			{Name: "BSelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of B"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factb56956f6b8, // when AScale=Vector: AScale holds 1
			&facta389fb9110, // AScale is .b32
			&fact2d9d930544, // when BScale=Vector: BScale holds 1
			&facta8cf37e8be, // BScale is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact22b2dc1f4c, // ASelect BSelect is .u16
			&fact1956c30f7f, // ASelect BSelect holds 2
			&fact7e5b8f97f6, // needs CType=DType
			&fact68185dc5ee, // when .e4m3|.e5m2: ptx 8.4
			&fact9c6f97a437, // when .e4m3|.e5m2: sm_89
			&fact8bd08a3952, // when .e3m2|.e2m3|.e2m1 or .block_scale: ptx 8.7
			&fact6a1611acfe, // when .e3m2|.e2m3|.e2m1 or .block_scale: sm_120f
			&factbd24da71c1, // when .kind::mxf8f6f4: checked for 1-byte scales
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact334f90582b, // ptx 7.1
			&fact9baec11fb8, // sm_80
			&factb7410d493a, // A holds Shape.m*Shape.k*AType.bits/2048
			&fact84c6d006fa, // Selector is .u32
			&fact79cc7cc9f3, // Selector in 0
			&factb2cdbd1add, // when .sp::ordered_metadata: ptx 8.5
			&fact1047ccc163, // A B holds 4
		},
	},
	FormMmaSpMxf4: {
		Name: "MmaSpMxf4", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot72d5d2b6b8, // Sparse
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot989ffe5689, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot2b43065acd, // Kind
			&slot868ee51c9d, // .block_scale
			&slot422e9e9f11, // ScaleVec
			&slot4d69b75a64, // DType
			&slot9b7a460bb0, // AType
			&slot5fde5f41ff, // BType
			&slot7f0e26d9c5, // CType
			&slot5b509f6996, // ScaleType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
			{Name: "AScale", Shapes: spec.Shape(2053), Summary: "the scale factors of A"},
			{Name: "ASelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of A"},
			{Name: "BScale", Shapes: spec.Shape(2053), Summary: "the scale factors of B"},
			{Name: "BSelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of B"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factb56956f6b8, // when AScale=Vector: AScale holds 1
			&facta389fb9110, // AScale is .b32
			&fact2d9d930544, // when BScale=Vector: BScale holds 1
			&facta8cf37e8be, // BScale is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact22b2dc1f4c, // ASelect BSelect is .u16
			&fact1956c30f7f, // ASelect BSelect holds 2
			&fact7e5b8f97f6, // needs CType=DType
			&fact2fee606e8a, // when .e2m1 or .block_scale: ptx 8.7
			&fact029b9f99d2, // when .e2m1 or .block_scale: sm_120f
			&fact749d89fe09, // when .kind::mxf4|.scale_vec::2X: checked for 2-byte scales
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact334f90582b, // ptx 7.1
			&fact9baec11fb8, // sm_80
			&factb7410d493a, // A holds Shape.m*Shape.k*AType.bits/2048
			&fact84c6d006fa, // Selector is .u32
			&fact79cc7cc9f3, // Selector in 0
			&factb2cdbd1add, // when .sp::ordered_metadata: ptx 8.5
			&facta39b698129, // when .kind::mxf4: sm_120a|sm_121a
		},
	},
	FormMmaSpMxf4nvf4: {
		Name: "MmaSpMxf4nvf4", Op: "mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot72d5d2b6b8, // Sparse
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot989ffe5689, // Shape
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot3750095c6c, // Kind
			&slot868ee51c9d, // .block_scale
			&slotb0e2103daf, // ScaleVec
			&slot4d69b75a64, // DType
			&slot9b7a460bb0, // AType
			&slot5fde5f41ff, // BType
			&slot7f0e26d9c5, // CType
			&slotfb3e09789c, // ScaleType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
			{Name: "AScale", Shapes: spec.Shape(2053), Summary: "the scale factors of A"},
			{Name: "ASelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of A"},
			{Name: "BScale", Shapes: spec.Shape(2053), Summary: "the scale factors of B"},
			{Name: "BSelect", Shapes: spec.Shape(2049), Summary: "the byte and the thread that give the scale factors of B"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factb56956f6b8, // when AScale=Vector: AScale holds 1
			&facta389fb9110, // AScale is .b32
			&fact2d9d930544, // when BScale=Vector: BScale holds 1
			&facta8cf37e8be, // BScale is .b32
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&facte6f7181a53, // A B is .b32
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact22b2dc1f4c, // ASelect BSelect is .u16
			&fact1956c30f7f, // ASelect BSelect holds 2
			&fact7e5b8f97f6, // needs CType=DType
			&fact2fee606e8a, // when .e2m1 or .block_scale: ptx 8.7
			&fact029b9f99d2, // when .e2m1 or .block_scale: sm_120f
			&fact64750fb424, // when .kind::mxf4nvf4 .ue8m0 .scale_vec::4X: ptx 9.1
			&fact0b4a860f50, // when .ue4m3: needs .scale_vec::4X
			&factde8a87db58, // when .scale_vec::2X: checked for 2-byte scales
			&fact508ca95d0f, // when .scale_vec::4X: checked for 4-byte scales
			&fact4215045941, // runs with the warp
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact334f90582b, // ptx 7.1
			&fact9baec11fb8, // sm_80
			&factb7410d493a, // A holds Shape.m*Shape.k*AType.bits/2048
			&fact84c6d006fa, // Selector is .u32
			&fact79cc7cc9f3, // Selector in 0
			&factb2cdbd1add, // when .sp::ordered_metadata: ptx 8.5
			&fact06191e0f0f, // when .kind::mxf4nvf4: sm_120a|sm_121a
		},
	},
	FormLdmatrix: {
		Name: "Ldmatrix", Op: "ldmatrix", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot8107d5645a, // Shape
			&slot1e93db15da, // Num
			&slotf4a3d500a7, // Trans
			&slot564e161f68, // Space
			&slot502e23504a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrices"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of one row; each lane gives another"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc791156272, // sm_75
			&factc1812f5d50, // D A is .b32
			&fact3bd5d4dbc9, // Addr in Space
			&fact4215045941, // runs with the warp
			&fact3c650b0394, // Addr has 16 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact2d50468b10, // Addr is given by Num*8 lanes
			&fact364848c0fb, // ptx 6.5
			&fact14b04d24bd, // D holds Num
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factefd394c10e, // checked for braces
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormLdmatrixB8: {
		Name: "LdmatrixB8", Op: "ldmatrix", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotc4e4cfae4f, // Shape
			&slotef0ce52002, // Num
			&slotb700c08c3b, // Trans
			&slot564e161f68, // Space
			&slot3fda8db13a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrices"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of one row; each lane gives another"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc791156272, // sm_75
			&factc1812f5d50, // D A is .b32
			&fact3bd5d4dbc9, // Addr in Space
			&fact4215045941, // runs with the warp
			&fact3c650b0394, // Addr has 16 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact2d50468b10, // Addr is given by Num*8 lanes
			&fact364848c0fb, // ptx 6.5
			&fact14b04d24bd, // D holds Num
			&factb7520077e0, // when .m16n16: D holds Num*2
			&fact54914c0a41, // when .b8: ptx 8.6
			&fact644410500e, // when .b8: sm_100f|sm_101f|sm_110f|sm_120f
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factefd394c10e, // checked for braces
			&fact699d4be998, // when .m16n16: Addr is given by Num*16 lanes
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormLdmatrixUnpack: {
		Name: "LdmatrixUnpack", Op: "ldmatrix", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotf994d06535, // Shape
			&slot1e93db15da, // Num
			&slot564e161f68, // Space
			&slot811ad19ebf, // Type
			&slot34e5ac4088, // SrcType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrices"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of one row; each lane gives another"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc791156272, // sm_75
			&factc1812f5d50, // D A is .b32
			&fact3bd5d4dbc9, // Addr in Space
			&fact4215045941, // runs with the warp
			&fact3c650b0394, // Addr has 16 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact2d50468b10, // Addr is given by Num*8 lanes
			&fact364848c0fb, // ptx 6.5
			&fact14b04d24bd, // D holds Num
			&fact40f708c6d3, // when .b8x16: ptx 8.6
			&fact8aca9b94aa, // when .b8x16: sm_100f|sm_101f|sm_110f|sm_120f
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factefd394c10e, // checked for braces
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormLdmatrixUnpackTrans: {
		Name: "LdmatrixUnpackTrans", Op: "ldmatrix", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotc4e4cfae4f, // Shape
			&slotef0ce52002, // Num
			&slotb700c08c3b, // Trans
			&slot564e161f68, // Space
			&slot811ad19ebf, // Type
			&slot34e5ac4088, // SrcType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrices"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of one row; each lane gives another"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc791156272, // sm_75
			&factc1812f5d50, // D A is .b32
			&fact3bd5d4dbc9, // Addr in Space
			&fact4215045941, // runs with the warp
			&fact3c650b0394, // Addr has 16 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact2d50468b10, // Addr is given by Num*8 lanes
			&fact364848c0fb, // ptx 6.5
			&fact14b04d24bd, // D holds Num
			&factb7520077e0, // when .m16n16: D holds Num*2
			&fact40f708c6d3, // when .b8x16: ptx 8.6
			&fact8aca9b94aa, // when .b8x16: sm_100f|sm_101f|sm_110f|sm_120f
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factefd394c10e, // checked for braces
			&fact699d4be998, // when .m16n16: Addr is given by Num*16 lanes
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormLdmatrixS4: {
		Name: "LdmatrixS4", Op: "ldmatrix", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotf994d06535, // Shape
			&slot1e93db15da, // Num
			&slot564e161f68, // Space
			&slotf759760184, // Type
			&slotfa422754bb, // SrcType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrices"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of one row; each lane gives another"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factc791156272, // sm_75
			&factc1812f5d50, // D A is .b32
			&fact3bd5d4dbc9, // Addr in Space
			&fact4215045941, // runs with the warp
			&fact3c650b0394, // Addr has 16 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact2d50468b10, // Addr is given by Num*8 lanes
			&fact364848c0fb, // ptx 6.5
			&fact14b04d24bd, // D holds Num
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factefd394c10e, // checked for braces
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact74de31b50b, // ptx 9.4
			&factb8c6737ec5, // sm_90a|sm_100f|sm_110f|sm_120f
		},
	},
	FormStmatrix: {
		Name: "Stmatrix", Op: "stmatrix", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot8107d5645a, // Shape
			&slot1e93db15da, // Num
			&slotf4a3d500a7, // Trans
			&slot564e161f68, // Space
			&slot502e23504a, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of one row; each lane gives another"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrices"},
		},
		Facts: []*spec.Fact{
			&factc791156272, // sm_75
			&fact8a7b4d4e6c, // D A is .b32
			&fact3bd5d4dbc9, // Addr in Space
			&fact4215045941, // runs with the warp
			&fact3c650b0394, // Addr has 16 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact2d50468b10, // Addr is given by Num*8 lanes
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
			&fact9026356527, // A holds Num
			&fact3ea14a4de3, // Addr is stored
			&factefd394c10e, // checked for braces
			&fact1cfb961d0a, // Addr has its data in A
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormStmatrixB8: {
		Name: "StmatrixB8", Op: "stmatrix", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot6b1e3e13e0, // Shape
			&slot1e93db15da, // Num
			&slotb700c08c3b, // Trans
			&slot564e161f68, // Space
			&slot3fda8db13a, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of one row; each lane gives another"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrices"},
		},
		Facts: []*spec.Fact{
			&factc791156272, // sm_75
			&fact8a7b4d4e6c, // D A is .b32
			&fact3bd5d4dbc9, // Addr in Space
			&fact4215045941, // runs with the warp
			&fact3c650b0394, // Addr has 16 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
			&fact2d50468b10, // Addr is given by Num*8 lanes
			&facta43bd647e1, // ptx 7.8
			&fact36982a0004, // sm_90
			&fact9026356527, // A holds Num
			&fact3ea14a4de3, // Addr is stored
			&factefd394c10e, // checked for braces
			&fact1cfb961d0a, // Addr has its data in A
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&factb222b3c2f6, // ptx 8.6
			&fact1fdb039bdb, // sm_100f|sm_101f|sm_110f|sm_120f
		},
	},
	FormMovmatrix: {
		Name: "Movmatrix", Op: "movmatrix", Class: "move", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot8107d5645a, // Shape
			&slot51959f5e6d, // .trans
			&slot502e23504a, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(1), Summary: "this thread's share of the matrices"},
			{Name: "A", Shapes: spec.Shape(5), Summary: "this thread's share of the matrices"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact391f9f4d40, // A is .b32
			&factc791156272, // sm_75
			&fact33607ae913, // D A is .b32
			&fact4215045941, // runs with the warp
			&facta43bd647e1, // ptx 7.8
			&fact00264e2eb4, // result is per thread
		},
	},
	FormWgmmaHalf: {
		Name: "WgmmaHalf", Op: "wgmma.mma_async", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slot2f800a53ce, // Shape
			&slot0a91c7b4b1, // DType
			&slot10d3a3e565, // AType
			&slot6b06d16fcb, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the accumulator"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "a descriptor of matrix A in shared memory"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "ScaleD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
			{Name: "ScaleA", Shapes: spec.Shape(2), Summary: "-1 to negate A, or 1"},
			{Name: "ScaleB", Shapes: spec.Shape(2), Summary: "-1 to negate B, or 1"},
			{Name: "TransA", Shapes: spec.Shape(2), Summary: "1 to transpose A, or 0"},
			{Name: "TransB", Shapes: spec.Shape(2), Summary: "1 to transpose B, or 0"},
		},
		Facts: []*spec.Fact{
			&factc32966b710, // ScaleD is .pred
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factb7e7f61577, // D is updated
			&factc1dae1abb4, // D is DType
			&facta79dd55e4d, // D holds Shape.n*DType.bits/64
			&factff6f1b25ce, // A B is .u64
			&fact1b45da878e, // ScaleD in 0..1
			&factbb1162e54a, // ScaleA ScaleB TransA TransB is .s32
			&fact0428a6b2a4, // ScaleA ScaleB in -1|1
			&fact3f111b555a, // TransA TransB in 0..1
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factb79f75c458, // when TransB !TransA: A is .f16x2
			&fact677a388907, // when TransB !TransA: A holds 4
			&factffff8ca247, // when A=Reg !TransB: A is .u64|.b32
			&fact895024737e, // when A=Reg !TransB: A holds 1|4
			&factfcb534f785, // when .f16 .bf16: never
			&fact00264e2eb4, // result is per thread
			&factaa331948dc, // starts warpgroup products
			&factf2d61d33b7, // follows a fence of warpgroup registers
			&fact1d0cdc5244, // A B is a descriptor
			&fact4c34c62249, // A B is loaded
			&fact68f7b32fb5, // A B lies in .shared
			&fact5919e0278d, // A B uses async proxy
			&fact5a1c254d09, // when TransB !TransA: A is not accessed
			&factc17327892e, // checked for descriptor
		},
	},
	FormWgmmaHalfRegs: {
		Name: "WgmmaHalfRegs", Op: "wgmma.mma_async", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slot2f800a53ce, // Shape
			&slot0a91c7b4b1, // DType
			&slot10d3a3e565, // AType
			&slot6b06d16fcb, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the accumulator"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "ScaleD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
			{Name: "ScaleA", Shapes: spec.Shape(2), Summary: "-1 to negate A, or 1"},
			{Name: "ScaleB", Shapes: spec.Shape(2), Summary: "-1 to negate B, or 1"},
			{Name: "TransB", Shapes: spec.Shape(2), Summary: "1 to transpose B, or 0"},
		},
		Facts: []*spec.Fact{
			&factc32966b710, // ScaleD is .pred
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factb7e7f61577, // D is updated
			&factc1dae1abb4, // D is DType
			&facta79dd55e4d, // D holds Shape.n*DType.bits/64
			&factff6f1b25ce, // A B is .u64
			&fact1b45da878e, // ScaleD in 0..1
			&fact8d1f5760d4, // ScaleA ScaleB TransA TransB is .s32
			&fact0428a6b2a4, // ScaleA ScaleB in -1|1
			&factd1fb513be6, // TransA TransB in 0..1
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&fact446c668b46, // when A=Vector or TransB: A is .f16x2
			&factaa38762adf, // when A=Vector or TransB: A holds 4
			&factffff8ca247, // when A=Reg !TransB: A is .u64|.b32
			&fact895024737e, // when A=Reg !TransB: A holds 1|4
			&factfcb534f785, // when .f16 .bf16: never
			&fact00264e2eb4, // result is per thread
			&factaa331948dc, // starts warpgroup products
			&factf2d61d33b7, // follows a fence of warpgroup registers
			&fact1d0cdc5244, // A B is a descriptor
			&fact4c34c62249, // A B is loaded
			&fact68f7b32fb5, // A B lies in .shared
			&fact5919e0278d, // A B uses async proxy
			&fact121f132815, // when A=Vector or TransB: A is not accessed
			&factc17327892e, // checked for descriptor
		},
	},
	FormWgmmaTf32: {
		Name: "WgmmaTf32", Op: "wgmma.mma_async", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slota353d379fd, // Shape
			&slot4d69b75a64, // DType
			&slot49e61c4df1, // AType
			&slot77cad52d8d, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the accumulator"},
			{Name: "A", Shapes: spec.Shape(2055), Summary: "matrix A: a descriptor of it in shared memory, or this thread's share of it in registers"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "ScaleD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
			{Name: "ScaleA", Shapes: spec.Shape(2), Summary: "-1 to negate A, or 1"},
			{Name: "ScaleB", Shapes: spec.Shape(2), Summary: "-1 to negate B, or 1"},
		},
		Facts: []*spec.Fact{
			&factc32966b710, // ScaleD is .pred
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factb7e7f61577, // D is updated
			&factc1dae1abb4, // D is DType
			&facta79dd55e4d, // D holds Shape.n*DType.bits/64
			&factff6f1b25ce, // A B is .u64
			&fact1b45da878e, // ScaleD in 0..1
			&fact23b4116edc, // ScaleA ScaleB TransA TransB is .s32
			&fact0428a6b2a4, // ScaleA ScaleB in -1|1
			&factd3b23337a9, // when A=Vector: A is .f16x2
			&facteb48eae7e3, // when A=Vector: A holds 4
			&fact6951365000, // when A=Reg: A is .u64|.b32
			&factf3045fa6b1, // when A=Reg: A holds 1|4
			&fact00264e2eb4, // result is per thread
			&factaa331948dc, // starts warpgroup products
			&factf2d61d33b7, // follows a fence of warpgroup registers
			&fact1d0cdc5244, // A B is a descriptor
			&fact4c34c62249, // A B is loaded
			&fact68f7b32fb5, // A B lies in .shared
			&fact5919e0278d, // A B uses async proxy
			&fact50d2e788ac, // when A=Vector: A is not accessed
			&factc17327892e, // checked for descriptor
		},
	},
	FormWgmmaF8: {
		Name: "WgmmaF8", Op: "wgmma.mma_async", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slotfcb6b0d6c9, // Shape
			&slot0a91c7b4b1, // DType
			&slot18afee8b03, // AType
			&slot70c725f4a5, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the accumulator"},
			{Name: "A", Shapes: spec.Shape(2055), Summary: "matrix A: a descriptor of it in shared memory, or this thread's share of it in registers"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "ScaleD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
			{Name: "ScaleA", Shapes: spec.Shape(2), Summary: "-1 to negate A, or 1"},
			{Name: "ScaleB", Shapes: spec.Shape(2), Summary: "-1 to negate B, or 1"},
		},
		Facts: []*spec.Fact{
			&factc32966b710, // ScaleD is .pred
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factb7e7f61577, // D is updated
			&factc1dae1abb4, // D is DType
			&facta79dd55e4d, // D holds Shape.n*DType.bits/64
			&factff6f1b25ce, // A B is .u64
			&fact1b45da878e, // ScaleD in 0..1
			&fact23b4116edc, // ScaleA ScaleB TransA TransB is .s32
			&fact0428a6b2a4, // ScaleA ScaleB in -1|1
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factd3b23337a9, // when A=Vector: A is .f16x2
			&facteb48eae7e3, // when A=Vector: A holds 4
			&fact6951365000, // when A=Reg: A is .u64|.b32
			&factf3045fa6b1, // when A=Reg: A holds 1|4
			&fact00264e2eb4, // result is per thread
			&factaa331948dc, // starts warpgroup products
			&factf2d61d33b7, // follows a fence of warpgroup registers
			&fact1d0cdc5244, // A B is a descriptor
			&fact4c34c62249, // A B is loaded
			&fact68f7b32fb5, // A B lies in .shared
			&fact5919e0278d, // A B uses async proxy
			&fact50d2e788ac, // when A=Vector: A is not accessed
			&factc17327892e, // checked for descriptor
		},
	},
	FormWgmmaInt8: {
		Name: "WgmmaInt8", Op: "wgmma.mma_async", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slot46130b369a, // Shape
			&slotdb8d3f373c, // Sat
			&slot4296db327f, // DType
			&slot295cab2d96, // AType
			&slota83b88631c, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the accumulator"},
			{Name: "A", Shapes: spec.Shape(2055), Summary: "matrix A: a descriptor of it in shared memory, or this thread's share of it in registers"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "ScaleD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
		},
		Facts: []*spec.Fact{
			&factc32966b710, // ScaleD is .pred
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factb7e7f61577, // D is updated
			&factc1dae1abb4, // D is DType
			&facta79dd55e4d, // D holds Shape.n*DType.bits/64
			&factff6f1b25ce, // A B is .u64
			&fact1b45da878e, // ScaleD in 0..1
			&factd3b23337a9, // when A=Vector: A is .f16x2
			&facteb48eae7e3, // when A=Vector: A holds 4
			&factd087a98058, // when A=Vector DType=.s32: A is .b32
			&fact6951365000, // when A=Reg: A is .u64|.b32
			&factf3045fa6b1, // when A=Reg: A holds 1|4
			&fact7ebd5c1a84, // when .s8 .u8: ptx 8.4
			&fact00264e2eb4, // result is per thread
			&factaa331948dc, // starts warpgroup products
			&factf2d61d33b7, // follows a fence of warpgroup registers
			&fact1d0cdc5244, // A B is a descriptor
			&fact4c34c62249, // A B is loaded
			&fact68f7b32fb5, // A B lies in .shared
			&fact5919e0278d, // A B uses async proxy
			&fact50d2e788ac, // when A=Vector: A is not accessed
			&factc17327892e, // checked for descriptor
		},
	},
	FormWgmmaB1: {
		Name: "WgmmaB1", Op: "wgmma.mma_async", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slota33527190b, // Shape
			&slot4296db327f, // DType
			&slot4595be0341, // AType
			&slot76955f977d, // BType
			&slotf37d8e00e0, // BitOp
			&slot0ea44f1e71, // Popc
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the accumulator"},
			{Name: "A", Shapes: spec.Shape(2055), Summary: "matrix A: a descriptor of it in shared memory, or this thread's share of it in registers"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "ScaleD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
		},
		Facts: []*spec.Fact{
			&factc32966b710, // ScaleD is .pred
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factb7e7f61577, // D is updated
			&factc1dae1abb4, // D is DType
			&facta79dd55e4d, // D holds Shape.n*DType.bits/64
			&factff6f1b25ce, // A B is .u64
			&fact1b45da878e, // ScaleD in 0..1
			&factd3b23337a9, // when A=Vector: A is .f16x2
			&facteb48eae7e3, // when A=Vector: A holds 4
			&factd087a98058, // when A=Vector DType=.s32: A is .b32
			&fact6951365000, // when A=Reg: A is .u64|.b32
			&factf3045fa6b1, // when A=Reg: A holds 1|4
			&fact00264e2eb4, // result is per thread
			&factaa331948dc, // starts warpgroup products
			&factf2d61d33b7, // follows a fence of warpgroup registers
			&fact1d0cdc5244, // A B is a descriptor
			&fact4c34c62249, // A B is loaded
			&fact68f7b32fb5, // A B lies in .shared
			&fact5919e0278d, // A B uses async proxy
			&fact50d2e788ac, // when A=Vector: A is not accessed
			&factc17327892e, // checked for descriptor
		},
	},
	FormWgmmaSpHalf: {
		Name: "WgmmaSpHalf", Op: "wgmma.mma_async", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot313cbf2d61, // Sparse
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slotfcb6b0d6c9, // Shape
			&slot0a91c7b4b1, // DType
			&slot10d3a3e565, // AType
			&slot6b06d16fcb, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the accumulator"},
			{Name: "A", Shapes: spec.Shape(7), Summary: "a descriptor of matrix A in shared memory"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
			{Name: "ScaleD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
			{Name: "ScaleA", Shapes: spec.Shape(2), Summary: "-1 to negate A, or 1"},
			{Name: "ScaleB", Shapes: spec.Shape(2), Summary: "-1 to negate B, or 1"},
			{Name: "TransA", Shapes: spec.Shape(2), Summary: "1 to transpose A, or 0"},
			{Name: "TransB", Shapes: spec.Shape(2), Summary: "1 to transpose B, or 0"},
		},
		Facts: []*spec.Fact{
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc32966b710, // ScaleD is .pred
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factb7e7f61577, // D is updated
			&factc1dae1abb4, // D is DType
			&facta79dd55e4d, // D holds Shape.n*DType.bits/64
			&factff6f1b25ce, // A B is .u64
			&fact1b45da878e, // ScaleD in 0..1
			&factbb1162e54a, // ScaleA ScaleB TransA TransB is .s32
			&fact0428a6b2a4, // ScaleA ScaleB in -1|1
			&fact3f111b555a, // TransA TransB in 0..1
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factb79f75c458, // when TransB !TransA: A is .f16x2
			&fact677a388907, // when TransB !TransA: A holds 4
			&factffff8ca247, // when A=Reg !TransB: A is .u64|.b32
			&fact895024737e, // when A=Reg !TransB: A holds 1|4
			&factfcb534f785, // when .f16 .bf16: never
			&fact00264e2eb4, // result is per thread
			&factaa331948dc, // starts warpgroup products
			&factf2d61d33b7, // follows a fence of warpgroup registers
			&fact1d0cdc5244, // A B is a descriptor
			&fact4c34c62249, // A B is loaded
			&fact68f7b32fb5, // A B lies in .shared
			&fact5919e0278d, // A B uses async proxy
			&fact5a1c254d09, // when TransB !TransA: A is not accessed
			&factc17327892e, // checked for descriptor
			&factac1988145b, // ptx 8.2
			&fact84c6d006fa, // Selector is .u32
			&factdaf3df7887, // Selector in 0..1
		},
	},
	FormWgmmaSpHalfRegs: {
		Name: "WgmmaSpHalfRegs", Op: "wgmma.mma_async", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot313cbf2d61, // Sparse
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slotfcb6b0d6c9, // Shape
			&slot0a91c7b4b1, // DType
			&slot10d3a3e565, // AType
			&slot6b06d16fcb, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the accumulator"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
			{Name: "ScaleD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
			{Name: "ScaleA", Shapes: spec.Shape(2), Summary: "-1 to negate A, or 1"},
			{Name: "ScaleB", Shapes: spec.Shape(2), Summary: "-1 to negate B, or 1"},
			{Name: "TransB", Shapes: spec.Shape(2), Summary: "1 to transpose B, or 0"},
		},
		Facts: []*spec.Fact{
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc32966b710, // ScaleD is .pred
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factb7e7f61577, // D is updated
			&factc1dae1abb4, // D is DType
			&facta79dd55e4d, // D holds Shape.n*DType.bits/64
			&factff6f1b25ce, // A B is .u64
			&fact1b45da878e, // ScaleD in 0..1
			&fact8d1f5760d4, // ScaleA ScaleB TransA TransB is .s32
			&fact0428a6b2a4, // ScaleA ScaleB in -1|1
			&factd1fb513be6, // TransA TransB in 0..1
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&fact446c668b46, // when A=Vector or TransB: A is .f16x2
			&factaa38762adf, // when A=Vector or TransB: A holds 4
			&factffff8ca247, // when A=Reg !TransB: A is .u64|.b32
			&fact895024737e, // when A=Reg !TransB: A holds 1|4
			&factfcb534f785, // when .f16 .bf16: never
			&fact00264e2eb4, // result is per thread
			&factaa331948dc, // starts warpgroup products
			&factf2d61d33b7, // follows a fence of warpgroup registers
			&fact1d0cdc5244, // A B is a descriptor
			&fact4c34c62249, // A B is loaded
			&fact68f7b32fb5, // A B lies in .shared
			&fact5919e0278d, // A B uses async proxy
			&fact121f132815, // when A=Vector or TransB: A is not accessed
			&factc17327892e, // checked for descriptor
			&factac1988145b, // ptx 8.2
			&fact84c6d006fa, // Selector is .u32
			&factdaf3df7887, // Selector in 0..1
		},
	},
	FormWgmmaSpTf32: {
		Name: "WgmmaSpTf32", Op: "wgmma.mma_async", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot313cbf2d61, // Sparse
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slot2f800a53ce, // Shape
			&slot4d69b75a64, // DType
			&slot49e61c4df1, // AType
			&slot77cad52d8d, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the accumulator"},
			{Name: "A", Shapes: spec.Shape(2055), Summary: "matrix A: a descriptor of it in shared memory, or this thread's share of it in registers"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
			{Name: "ScaleD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
			{Name: "ScaleA", Shapes: spec.Shape(2), Summary: "-1 to negate A, or 1"},
			{Name: "ScaleB", Shapes: spec.Shape(2), Summary: "-1 to negate B, or 1"},
		},
		Facts: []*spec.Fact{
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc32966b710, // ScaleD is .pred
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factb7e7f61577, // D is updated
			&factc1dae1abb4, // D is DType
			&facta79dd55e4d, // D holds Shape.n*DType.bits/64
			&factff6f1b25ce, // A B is .u64
			&fact1b45da878e, // ScaleD in 0..1
			&fact23b4116edc, // ScaleA ScaleB TransA TransB is .s32
			&fact0428a6b2a4, // ScaleA ScaleB in -1|1
			&factd3b23337a9, // when A=Vector: A is .f16x2
			&facteb48eae7e3, // when A=Vector: A holds 4
			&fact6951365000, // when A=Reg: A is .u64|.b32
			&factf3045fa6b1, // when A=Reg: A holds 1|4
			&fact00264e2eb4, // result is per thread
			&factaa331948dc, // starts warpgroup products
			&factf2d61d33b7, // follows a fence of warpgroup registers
			&fact1d0cdc5244, // A B is a descriptor
			&fact4c34c62249, // A B is loaded
			&fact68f7b32fb5, // A B lies in .shared
			&fact5919e0278d, // A B uses async proxy
			&fact50d2e788ac, // when A=Vector: A is not accessed
			&factc17327892e, // checked for descriptor
			&factac1988145b, // ptx 8.2
			&fact84c6d006fa, // Selector is .u32
			&factdaf3df7887, // Selector in 0..1
		},
	},
	FormWgmmaSpF8: {
		Name: "WgmmaSpF8", Op: "wgmma.mma_async", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot313cbf2d61, // Sparse
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slot80e7183e6e, // Shape
			&slot0a91c7b4b1, // DType
			&slot18afee8b03, // AType
			&slot70c725f4a5, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the accumulator"},
			{Name: "A", Shapes: spec.Shape(2055), Summary: "matrix A: a descriptor of it in shared memory, or this thread's share of it in registers"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
			{Name: "ScaleD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
			{Name: "ScaleA", Shapes: spec.Shape(2), Summary: "-1 to negate A, or 1"},
			{Name: "ScaleB", Shapes: spec.Shape(2), Summary: "-1 to negate B, or 1"},
		},
		Facts: []*spec.Fact{
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc32966b710, // ScaleD is .pred
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factb7e7f61577, // D is updated
			&factc1dae1abb4, // D is DType
			&facta79dd55e4d, // D holds Shape.n*DType.bits/64
			&factff6f1b25ce, // A B is .u64
			&fact1b45da878e, // ScaleD in 0..1
			&fact23b4116edc, // ScaleA ScaleB TransA TransB is .s32
			&fact0428a6b2a4, // ScaleA ScaleB in -1|1
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factd3b23337a9, // when A=Vector: A is .f16x2
			&facteb48eae7e3, // when A=Vector: A holds 4
			&fact6951365000, // when A=Reg: A is .u64|.b32
			&factf3045fa6b1, // when A=Reg: A holds 1|4
			&fact00264e2eb4, // result is per thread
			&factaa331948dc, // starts warpgroup products
			&factf2d61d33b7, // follows a fence of warpgroup registers
			&fact1d0cdc5244, // A B is a descriptor
			&fact4c34c62249, // A B is loaded
			&fact68f7b32fb5, // A B lies in .shared
			&fact5919e0278d, // A B uses async proxy
			&fact50d2e788ac, // when A=Vector: A is not accessed
			&factc17327892e, // checked for descriptor
			&factac1988145b, // ptx 8.2
			&fact84c6d006fa, // Selector is .u32
			&factdaf3df7887, // Selector in 0..1
			&fact7b1a8f60c0, // when .e4m3|.e5m2: Selector in 0
		},
	},
	FormWgmmaSpInt8: {
		Name: "WgmmaSpInt8", Op: "wgmma.mma_async", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot313cbf2d61, // Sparse
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slot9aa3241353, // Shape
			&slotdb8d3f373c, // Sat
			&slot4296db327f, // DType
			&slot295cab2d96, // AType
			&slota83b88631c, // BType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the accumulator"},
			{Name: "A", Shapes: spec.Shape(2055), Summary: "matrix A: a descriptor of it in shared memory, or this thread's share of it in registers"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "Meta", Shapes: spec.Shape(2053), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "Selector", Shapes: spec.Shape(2), Summary: "which threads' meta counts"},
			{Name: "ScaleD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
		},
		Facts: []*spec.Fact{
			&fact7611514826, // when Meta=Vector: Meta holds 1
			&fact86f1196ccc, // Meta is .b32
			&factc32966b710, // ScaleD is .pred
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factb7e7f61577, // D is updated
			&factc1dae1abb4, // D is DType
			&facta79dd55e4d, // D holds Shape.n*DType.bits/64
			&factff6f1b25ce, // A B is .u64
			&fact1b45da878e, // ScaleD in 0..1
			&factd3b23337a9, // when A=Vector: A is .f16x2
			&facteb48eae7e3, // when A=Vector: A holds 4
			&factd087a98058, // when A=Vector DType=.s32: A is .b32
			&fact6951365000, // when A=Reg: A is .u64|.b32
			&factf3045fa6b1, // when A=Reg: A holds 1|4
			&fact7ebd5c1a84, // when .s8 .u8: ptx 8.4
			&fact00264e2eb4, // result is per thread
			&factaa331948dc, // starts warpgroup products
			&factf2d61d33b7, // follows a fence of warpgroup registers
			&fact1d0cdc5244, // A B is a descriptor
			&fact4c34c62249, // A B is loaded
			&fact68f7b32fb5, // A B lies in .shared
			&fact5919e0278d, // A B uses async proxy
			&fact50d2e788ac, // when A=Vector: A is not accessed
			&factc17327892e, // checked for descriptor
			&factac1988145b, // ptx 8.2
			&fact84c6d006fa, // Selector is .u32
			&factdaf3df7887, // Selector in 0..1
			&fact0fe4558d2e, // when .s8|.u8: Selector in 0
		},
	},
	FormWgmmaFence: {
		Name: "WgmmaFence", Op: "wgmma.fence", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&fact28e88629f6, // fences warpgroup registers
		},
	},
	FormWgmmaCommitGroup: {
		Name: "WgmmaCommitGroup", Op: "wgmma.commit_group", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&fact4fdfb52d90, // commits warpgroup products
		},
	},
	FormWgmmaWaitGroup: {
		Name: "WgmmaWaitGroup", Op: "wgmma.wait_group", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
		},
		Operands: []spec.Operand{
			{Name: "N", Shapes: spec.Shape(2), Summary: "how many of the latest groups may still be pending"},
		},
		Facts: []*spec.Fact{
			&fact17ab49e648, // ptx 8.0
			&factfceddf624f, // sm_90a
			&fact0d476c2594, // runs with the warpgroup
			&factd15e3d60b2, // N is .u32
			&fact34dd7f6c72, // N in 0..2147483647
			&factcf32f964b4, // waits for warpgroup products
			&fact37f8571d7a, // leaves pending N
		},
	},
	FormTcgen05Mma: {
		Name: "Tcgen05Mma", Op: "tcgen05.mma", Class: "tensor", Tied: true,
		Slots: []*spec.Slot{
			&slot17d71629a8, // Sparse
			&slota1e71aa592, // CtaGroup
			&slot148ea8149d, // Kind
			&slot6ac80a9855, // Ashift
			&slot26a385ded6, // CollectorA
			&slotcb3adb5661, // CollectorB
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(128), Summary: "the accumulator in tensor memory"},
			{Name: "A", Shapes: spec.Shape(135), Summary: "matrix A: its address in tensor memory, or a descriptor of it in shared memory"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "Meta", Shapes: spec.Shape(128), Optional: true, Summary: "the positions of the elements that the sparse matrix keeps", With: [][]spec.Term{[]spec.Term{{Label: "Sparse"}}}},
			{Name: "Idesc", Shapes: spec.Shape(7), Summary: "the instruction descriptor, which gives the shapes and the types"},
			{Name: "DisableLanes", Shapes: spec.Shape(2048), Optional: true, Summary: "a bit for each lane of the accumulator that is left unchanged"},
			{Name: "EnableD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
			{Name: "ScaleD", Shapes: spec.Shape(2), Optional: true, Summary: "the accumulator is first divided by 2 to this power"},
		},
		Facts: []*spec.Fact{
			&fact68d0333c5b, // D is .b32
			&fact77271a8895, // D lies in tmem
			&fact1978b1cec4, // B is .u64
			&fact86f1196ccc, // Meta is .b32
			&fact139a6e7ef2, // Meta lies in tmem
			&factbd7d87f289, // Idesc is .u32
			&facte0a7792f28, // EnableD is .pred
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact6dc58218fa, // A is .u64
			&factc6b019b45d, // when A=Address: A is .b32
			&facta5849eebfc, // when .kind::i8: sm_100a|sm_101a|sm_110a
			&factc600fce2e7, // when .kind::ti16: ptx 9.4
			&fact199a806aaa, // when .kind::ti16: sm_107f
			&fact97bf51764a, // starts tensor work
			&facta862d6cc3c, // D is modified
			&fact9e170246f9, // A B Meta Lut AScale BScale is loaded
			&fact28579ec190, // B is a descriptor
			&facta5b336b7db, // B lies in .shared
			&fact4dffa8c50f, // B uses async proxy
			&factdaab0cb6af, // when A=Address: A lies in tmem
			&fact82dfff31e2, // when !A=Address: A is a descriptor
			&factd69b4f5f17, // when !A=Address: A lies in .shared
			&factbbf77aa2ae, // when !A=Address: A uses async proxy
			&fact56a702fe96, // DisableLanes is .b32
			&fact992fb261ac, // DisableLanes holds CtaGroup*4
			&facte8230d391d, // when CollectorB: ptx 9.4
			&factff57d1bf69, // when CollectorB: sm_107f
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
			&fact0d167db537, // ScaleD is .u32
			&fact8bc66c0a6f, // ScaleD in 0..15
			&fact68f6af7dbf, // when ScaleD: needs !.kind::f8f6f4|.kind::ti16
			&fact68195189bc, // when ScaleD Sparse DisableLanes: needs !.kind::i8
			&fact84fa574c9c, // when ScaleD !.kind::i8: sm_100f
			&fact77da9fbb59, // when Ashift: needs A=Address
			&factca3a51acff, // when Ashift: needs !.collector::a::fill|.collector::a::use
		},
	},
	FormTcgen05MmaScaled: {
		Name: "Tcgen05MmaScaled", Op: "tcgen05.mma", Class: "tensor", Tied: true,
		Slots: []*spec.Slot{
			&slot17d71629a8, // Sparse
			&slota1e71aa592, // CtaGroup
			&slot275048bc8d, // Kind
			&slot868ee51c9d, // .block_scale
			&slot379ffaed81, // ScaleVec
			&slot26a385ded6, // CollectorA
			&slotcb3adb5661, // CollectorB
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(128), Summary: "the accumulator in tensor memory"},
			{Name: "A", Shapes: spec.Shape(135), Summary: "matrix A: its address in tensor memory, or a descriptor of it in shared memory"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "Meta", Shapes: spec.Shape(128), Optional: true, Summary: "the positions of the elements that the sparse matrix keeps", With: [][]spec.Term{[]spec.Term{{Label: "Sparse"}}}},
			{Name: "Idesc", Shapes: spec.Shape(7), Summary: "the instruction descriptor, which gives the shapes and the types"},
			{Name: "AScale", Shapes: spec.Shape(128), Summary: "the scale factors of A"},
			{Name: "BScale", Shapes: spec.Shape(128), Summary: "the scale factors of B"},
			{Name: "EnableD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
		},
		Facts: []*spec.Fact{
			&fact68d0333c5b, // D is .b32
			&fact77271a8895, // D lies in tmem
			&fact1978b1cec4, // B is .u64
			&fact86f1196ccc, // Meta is .b32
			&fact139a6e7ef2, // Meta lies in tmem
			&factbd7d87f289, // Idesc is .u32
			&facta389fb9110, // AScale is .b32
			&fact257c9f3928, // AScale lies in tmem
			&facta8cf37e8be, // BScale is .b32
			&fact4b2c14315f, // BScale lies in tmem
			&facte0a7792f28, // EnableD is .pred
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact6dc58218fa, // A is .u64
			&factc6b019b45d, // when A=Address: A is .b32
			&fact97bf51764a, // starts tensor work
			&facta862d6cc3c, // D is modified
			&factcbc7b9fb33, // A B Meta Lut AScale BScale is loaded
			&fact28579ec190, // B is a descriptor
			&facta5b336b7db, // B lies in .shared
			&fact4dffa8c50f, // B uses async proxy
			&factdaab0cb6af, // when A=Address: A lies in tmem
			&fact82dfff31e2, // when !A=Address: A is a descriptor
			&factd69b4f5f17, // when !A=Address: A lies in .shared
			&factbbf77aa2ae, // when !A=Address: A uses async proxy
			&facte8230d391d, // when CollectorB: ptx 9.4
			&factff57d1bf69, // when CollectorB: sm_107f
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
			&fact9bec8799b4, // when .kind::mxf4nvf4: ptx 8.7
			&fact05419bd501, // when .kind::mxf4nvf4: needs ScaleVec
			&fact4ce53706ec, // when .scale_vec::1X: needs .kind::mxf8f6f4
			&fact21a6993545, // when .scale_vec::2X: needs .kind::mxf4|.kind::mxf4nvf4
			&fact2716a15227, // when .scale_vec::4X|.block16: needs .kind::mxf4nvf4
			&fact97edf49b79, // when .block16|.block32: ptx 8.8
			&factd4cb8ae7a2, // when .scale_vec::1X|.scale_vec::2X|.scale_vec::4X: sm_100a|sm_101a|sm_103a|sm_107a|sm_110a
			&fact0323eabe4b, // when Sparse .kind::mxf4|.kind::mxf4nvf4: sm_100a|sm_101a|sm_103a|sm_107a|sm_110a
		},
	},
	FormTcgen05MmaLut: {
		Name: "Tcgen05MmaLut", Op: "tcgen05.mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slota1e71aa592, // CtaGroup
			&slote2a4c07598, // Kind
			&slot342ca3c4b1, // Decompress
			&slot26a385ded6, // CollectorA
			&slotcb3adb5661, // CollectorB
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(128), Summary: "the accumulator in tensor memory"},
			{Name: "A", Shapes: spec.Shape(135), Summary: "matrix A: its address in tensor memory, or a descriptor of it in shared memory"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "Lut", Shapes: spec.Shape(128), Summary: "the table that the elements of B index"},
			{Name: "Idesc", Shapes: spec.Shape(7), Summary: "the instruction descriptor, which gives the shapes and the types"},
			{Name: "DisableLanes", Shapes: spec.Shape(2048), Optional: true, Summary: "a bit for each lane of the accumulator that is left unchanged"},
			{Name: "EnableD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
		},
		Facts: []*spec.Fact{
			&fact68d0333c5b, // D is .b32
			&fact77271a8895, // D lies in tmem
			&fact1978b1cec4, // B is .u64
			&factb1f949e0e3, // Lut is .b32
			&factfb06f7d55f, // Lut lies in tmem
			&factbd7d87f289, // Idesc is .u32
			&facte0a7792f28, // EnableD is .pred
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact6dc58218fa, // A is .u64
			&factc6b019b45d, // when A=Address: A is .b32
			&fact97bf51764a, // starts tensor work
			&facta862d6cc3c, // D is modified
			&fact51454bcd10, // A B Meta Lut AScale BScale is loaded
			&fact28579ec190, // B is a descriptor
			&facta5b336b7db, // B lies in .shared
			&fact4dffa8c50f, // B uses async proxy
			&factdaab0cb6af, // when A=Address: A lies in tmem
			&fact82dfff31e2, // when !A=Address: A is a descriptor
			&factd69b4f5f17, // when !A=Address: A lies in .shared
			&factbbf77aa2ae, // when !A=Address: A uses async proxy
			&fact56a702fe96, // DisableLanes is .b32
			&fact992fb261ac, // DisableLanes holds CtaGroup*4
			&factc42249fb5c, // when CollectorB or Decompress: ptx 9.4
			&fact00b87f8d0f, // when CollectorB or Decompress: sm_107f
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
		},
	},
	FormTcgen05MmaScaledLut: {
		Name: "Tcgen05MmaScaledLut", Op: "tcgen05.mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slota1e71aa592, // CtaGroup
			&slotb16c7721f7, // Kind
			&slot868ee51c9d, // .block_scale
			&slot342ca3c4b1, // Decompress
			&slot3ac3e8f261, // ScaleVec
			&slot26a385ded6, // CollectorA
			&slotcb3adb5661, // CollectorB
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(128), Summary: "the accumulator in tensor memory"},
			{Name: "A", Shapes: spec.Shape(135), Summary: "matrix A: its address in tensor memory, or a descriptor of it in shared memory"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "Lut", Shapes: spec.Shape(128), Summary: "the table that the elements of B index"},
			{Name: "Idesc", Shapes: spec.Shape(7), Summary: "the instruction descriptor, which gives the shapes and the types"},
			{Name: "AScale", Shapes: spec.Shape(128), Summary: "the scale factors of A"},
			{Name: "BScale", Shapes: spec.Shape(128), Summary: "the scale factors of B"},
			{Name: "EnableD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
		},
		Facts: []*spec.Fact{
			&fact68d0333c5b, // D is .b32
			&fact77271a8895, // D lies in tmem
			&fact1978b1cec4, // B is .u64
			&factb1f949e0e3, // Lut is .b32
			&factfb06f7d55f, // Lut lies in tmem
			&factbd7d87f289, // Idesc is .u32
			&facta389fb9110, // AScale is .b32
			&fact257c9f3928, // AScale lies in tmem
			&facta8cf37e8be, // BScale is .b32
			&fact4b2c14315f, // BScale lies in tmem
			&facte0a7792f28, // EnableD is .pred
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact6dc58218fa, // A is .u64
			&factc6b019b45d, // when A=Address: A is .b32
			&fact97bf51764a, // starts tensor work
			&facta862d6cc3c, // D is modified
			&fact1ccf77d298, // A B Meta Lut AScale BScale is loaded
			&fact28579ec190, // B is a descriptor
			&facta5b336b7db, // B lies in .shared
			&fact4dffa8c50f, // B uses async proxy
			&factdaab0cb6af, // when A=Address: A lies in tmem
			&fact82dfff31e2, // when !A=Address: A is a descriptor
			&factd69b4f5f17, // when !A=Address: A lies in .shared
			&factbbf77aa2ae, // when !A=Address: A uses async proxy
			&factc42249fb5c, // when CollectorB or Decompress: ptx 9.4
			&fact00b87f8d0f, // when CollectorB or Decompress: sm_107f
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
		},
	},
	FormTcgen05MmaWs: {
		Name: "Tcgen05MmaWs", Op: "tcgen05.mma.ws", Class: "tensor", Tied: true,
		Slots: []*spec.Slot{
			&slot17d71629a8, // Sparse
			&slot0acdbe8b80, // CtaGroup
			&slot148ea8149d, // Kind
			&slota5bbac9358, // Collector
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(128), Summary: "the accumulator in tensor memory"},
			{Name: "A", Shapes: spec.Shape(135), Summary: "matrix A: its address in tensor memory, or a descriptor of it in shared memory"},
			{Name: "B", Shapes: spec.Shape(7), Summary: "a descriptor of matrix B in shared memory"},
			{Name: "Meta", Shapes: spec.Shape(128), Optional: true, Summary: "the positions of the elements that the sparse matrix keeps", With: [][]spec.Term{[]spec.Term{{Label: "Sparse"}}}},
			{Name: "Idesc", Shapes: spec.Shape(7), Summary: "the instruction descriptor, which gives the shapes and the types"},
			{Name: "EnableD", Shapes: spec.Shape(19), Summary: "whether the product is added to the accumulator, or replaces it"},
			{Name: "ZeroColumns", Shapes: spec.Shape(7), Optional: true, Summary: "a descriptor of the columns of B that count as zeros"},
		},
		Facts: []*spec.Fact{
			&fact68d0333c5b, // D is .b32
			&fact77271a8895, // D lies in tmem
			&fact1978b1cec4, // B is .u64
			&fact86f1196ccc, // Meta is .b32
			&fact139a6e7ef2, // Meta lies in tmem
			&factbd7d87f289, // Idesc is .u32
			&facte0a7792f28, // EnableD is .pred
			&fact216876423a, // ZeroColumns is .u64
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact6dc58218fa, // A is .u64
			&factc6b019b45d, // when A=Address: A is .b32
			&facta5849eebfc, // when .kind::i8: sm_100a|sm_101a|sm_110a
			&factc600fce2e7, // when .kind::ti16: ptx 9.4
			&fact199a806aaa, // when .kind::ti16: sm_107f
			&fact97bf51764a, // starts tensor work
			&facta862d6cc3c, // D is modified
			&fact9e170246f9, // A B Meta Lut AScale BScale is loaded
			&fact28579ec190, // B is a descriptor
			&facta5b336b7db, // B lies in .shared
			&fact4dffa8c50f, // B uses async proxy
			&factdaab0cb6af, // when A=Address: A lies in tmem
			&fact82dfff31e2, // when !A=Address: A is a descriptor
			&factd69b4f5f17, // when !A=Address: A lies in .shared
			&factbbf77aa2ae, // when !A=Address: A uses async proxy
		},
	},
	FormTcgen05Ld: {
		Name: "Tcgen05Ld", Op: "tcgen05.ld", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotc31ea9ce89, // Shape
			&slotd5851a054d, // Num
			&slot063b7747e2, // Pack
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the values that are loaded"},
			{Name: "Taddr", Shapes: spec.Shape(128), Summary: "the address in tensor memory"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact9ee6330882, // Taddr is .b32
			&fact19008b61f4, // Taddr lies in tmem
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact79bb55e415, // D A Meta Reduced is .b32
			&fact9e775b4e27, // D A holds Num
			&factd301b1bfff, // when .16x128b: D A holds Num*2
			&factc5b9eef442, // when .16x128b: needs !.x128
			&factf4999c2ffc, // when .16x256b: D A holds Num*4
			&fact82937dfff5, // when .16x256b: needs !.x64|.x128
			&fact00264e2eb4, // result is per thread
			&fact2be183dd5e, // starts tensor loads
			&factb28d91626d, // Taddr is loaded
		},
	},
	FormTcgen05LdSplit: {
		Name: "Tcgen05LdSplit", Op: "tcgen05.ld", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot3f8ad2b71c, // Shape
			&slotd5851a054d, // Num
			&slot063b7747e2, // Pack
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the values that are loaded"},
			{Name: "Taddr", Shapes: spec.Shape(128), Summary: "the address in tensor memory"},
			{Name: "SplitOffset", Shapes: spec.Shape(2), Summary: "the offset of the second half of the access"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact9ee6330882, // Taddr is .b32
			&fact19008b61f4, // Taddr lies in tmem
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact79bb55e415, // D A Meta Reduced is .b32
			&fact9e775b4e27, // D A holds Num
			&factd3b4cad9ec, // SplitOffset is .u32
			&fact00264e2eb4, // result is per thread
			&fact2be183dd5e, // starts tensor loads
			&factb28d91626d, // Taddr is loaded
		},
	},
	FormTcgen05LdRed: {
		Name: "Tcgen05LdRed", Op: "tcgen05.ld", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotaa97c9dde8, // Red
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotd6417ec10b, // Shape
			&slotd5851a054d, // Num
			&slot40244903e6, // Operation
			&slot25079dc490, // Abs
			&slotc95417ebce, // NaN
			&slota0fc2577e9, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the values that are loaded"},
			{Name: "Reduced", Shapes: spec.Shape(2049), Summary: "the reduction of the values"},
			{Name: "Taddr", Shapes: spec.Shape(128), Summary: "the address in tensor memory"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact2e47cd5a40, // when Reduced=Vector: Reduced holds 1
			&factcaeadb5092, // Reduced is written
			&fact9ee6330882, // Taddr is .b32
			&fact19008b61f4, // Taddr lies in tmem
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&factaa005db140, // D A Meta Reduced is .b32
			&fact9e775b4e27, // D A holds Num
			&factbcb15d10a6, // when Red: ptx 8.8
			&facteab52dcf79, // when Red: sm_101f|sm_103f|sm_110f
			&factade853c8b1, // when Red: needs !.x1
			&factb9c7b5f49b, // when Abs or NaN: needs .f32
			&fact00264e2eb4, // result is per thread
			&fact2be183dd5e, // starts tensor loads
			&factb28d91626d, // Taddr is loaded
		},
	},
	FormTcgen05LdRedSplit: {
		Name: "Tcgen05LdRedSplit", Op: "tcgen05.ld", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotaa97c9dde8, // Red
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot3f8ad2b71c, // Shape
			&slotd5851a054d, // Num
			&slot40244903e6, // Operation
			&slot25079dc490, // Abs
			&slotc95417ebce, // NaN
			&slota0fc2577e9, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the values that are loaded"},
			{Name: "Reduced", Shapes: spec.Shape(2049), Summary: "the reduction of the values"},
			{Name: "Taddr", Shapes: spec.Shape(128), Summary: "the address in tensor memory"},
			{Name: "SplitOffset", Shapes: spec.Shape(2), Summary: "the offset of the second half of the access"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact2e47cd5a40, // when Reduced=Vector: Reduced holds 1
			&factcaeadb5092, // Reduced is written
			&fact9ee6330882, // Taddr is .b32
			&fact19008b61f4, // Taddr lies in tmem
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&factaa005db140, // D A Meta Reduced is .b32
			&fact9e775b4e27, // D A holds Num
			&factd3b4cad9ec, // SplitOffset is .u32
			&factbcb15d10a6, // when Red: ptx 8.8
			&facteab52dcf79, // when Red: sm_101f|sm_103f|sm_110f
			&factade853c8b1, // when Red: needs !.x1
			&factb9c7b5f49b, // when Abs or NaN: needs .f32
			&fact00264e2eb4, // result is per thread
			&fact2be183dd5e, // starts tensor loads
			&factb28d91626d, // Taddr is loaded
		},
	},
	FormTcgen05LdCompress: {
		Name: "Tcgen05LdCompress", Op: "tcgen05.ld", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot3c0af17add, // Compress
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotd6417ec10b, // Shape
			&slotd5851a054d, // Num
			&slot40244903e6, // Operation
			&slot59f870b0cc, // Factor
			&slot25079dc490, // Abs
			&slot06815bab33, // Type
			&slot138cad10d7, // IndexType
		},
		Operands: []spec.Operand{
			{Name: "Meta", Shapes: spec.Shape(2049), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the values that are loaded"},
			{Name: "Taddr", Shapes: spec.Shape(128), Summary: "the address in tensor memory"},
		},
		Facts: []*spec.Fact{
			&fact4031a9b8f2, // Meta is written
			&fact8563220b98, // D is written
			&fact9ee6330882, // Taddr is .b32
			&fact19008b61f4, // Taddr lies in tmem
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&facte65d4f35ae, // D A Meta Reduced is .b32
			&fact9e775b4e27, // D A holds Num
			&factdae2f9642b, // when Abs: needs .f32
			&factc6d5fa94ce, // when Compress: ptx 9.4
			&factd51455c898, // when Compress: sm_107a
			&factc2f4b1b00a, // when Compress: needs !.x1|.x2
			&fact85ce052ea8, // when Compress: D holds Num/2
			&facta56660179c, // when Compress: Meta holds Num/32
			&fact00264e2eb4, // result is per thread
			&fact2be183dd5e, // starts tensor loads
			&factb28d91626d, // Taddr is loaded
		},
	},
	FormTcgen05LdRedCompress: {
		Name: "Tcgen05LdRedCompress", Op: "tcgen05.ld", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotaa97c9dde8, // Red
			&slot3c0af17add, // Compress
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotd6417ec10b, // Shape
			&slotd5851a054d, // Num
			&slot40244903e6, // Operation
			&slot59f870b0cc, // Factor
			&slot25079dc490, // Abs
			&slotc95417ebce, // NaN
			&slot06815bab33, // Type
			&slot138cad10d7, // IndexType
		},
		Operands: []spec.Operand{
			{Name: "Meta", Shapes: spec.Shape(2049), Summary: "the positions of the elements that the sparse matrix keeps"},
			{Name: "D", Shapes: spec.Shape(2049), Summary: "the values that are loaded"},
			{Name: "Reduced", Shapes: spec.Shape(1), Summary: "the reduction of the values"},
			{Name: "Taddr", Shapes: spec.Shape(128), Summary: "the address in tensor memory"},
		},
		Facts: []*spec.Fact{
			&fact4031a9b8f2, // Meta is written
			&fact8563220b98, // D is written
			&factcaeadb5092, // Reduced is written
			&fact9ee6330882, // Taddr is .b32
			&fact19008b61f4, // Taddr lies in tmem
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact1cb59f381c, // D A Meta Reduced is .b32
			&fact9e775b4e27, // D A holds Num
			&factbcb15d10a6, // when Red: ptx 8.8
			&facteab52dcf79, // when Red: sm_101f|sm_103f|sm_110f
			&factade853c8b1, // when Red: needs !.x1
			&factb9c7b5f49b, // when Abs or NaN: needs .f32
			&factc6d5fa94ce, // when Compress: ptx 9.4
			&factd51455c898, // when Compress: sm_107a
			&factc2f4b1b00a, // when Compress: needs !.x1|.x2
			&fact85ce052ea8, // when Compress: D holds Num/2
			&facta56660179c, // when Compress: Meta holds Num/32
			&fact00264e2eb4, // result is per thread
			&fact2be183dd5e, // starts tensor loads
			&factb28d91626d, // Taddr is loaded
		},
	},
	FormTcgen05St: {
		Name: "Tcgen05St", Op: "tcgen05.st", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotc31ea9ce89, // Shape
			&slotd5851a054d, // Num
			&slot35dd7a1f19, // Unpack
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "Taddr", Shapes: spec.Shape(128), Summary: "the address in tensor memory"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "the values to store"},
		},
		Facts: []*spec.Fact{
			&fact9ee6330882, // Taddr is .b32
			&fact19008b61f4, // Taddr lies in tmem
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact370136f2c7, // D A Meta Reduced is .b32
			&fact7dac6d1170, // D A holds Num
			&facta9f388abc7, // when .16x128b: D A holds Num*2
			&factc5b9eef442, // when .16x128b: needs !.x128
			&factae4c438232, // when .16x256b: D A holds Num*4
			&fact82937dfff5, // when .16x256b: needs !.x64|.x128
			&fact38bc2b6565, // starts tensor stores
			&factaa1d119efa, // Taddr is stored
			&factadc6024891, // Taddr has its data in A
		},
	},
	FormTcgen05StSplit: {
		Name: "Tcgen05StSplit", Op: "tcgen05.st", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slot3f8ad2b71c, // Shape
			&slotd5851a054d, // Num
			&slot35dd7a1f19, // Unpack
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "Taddr", Shapes: spec.Shape(128), Summary: "the address in tensor memory"},
			{Name: "SplitOffset", Shapes: spec.Shape(2), Summary: "the offset of the second half of the access"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "the values to store"},
		},
		Facts: []*spec.Fact{
			&fact9ee6330882, // Taddr is .b32
			&fact19008b61f4, // Taddr lies in tmem
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact370136f2c7, // D A Meta Reduced is .b32
			&fact7dac6d1170, // D A holds Num
			&factd3b4cad9ec, // SplitOffset is .u32
			&fact38bc2b6565, // starts tensor stores
			&factaa1d119efa, // Taddr is stored
			&factadc6024891, // Taddr has its data in A
		},
	},
	FormTcgen05Cp: {
		Name: "Tcgen05Cp", Op: "tcgen05.cp", Class: "copy", Tied: false,
		Slots: []*spec.Slot{
			&slota1e71aa592, // CtaGroup
			&slot57cc5653da, // Shape
			&slot1512e4d453, // Multicast
		},
		Operands: []spec.Operand{
			{Name: "Taddr", Shapes: spec.Shape(128), Summary: "the address in tensor memory"},
			{Name: "Desc", Shapes: spec.Shape(7), Summary: "a descriptor of the source in shared memory"},
		},
		Facts: []*spec.Fact{
			&fact9ee6330882, // Taddr is .b32
			&fact19008b61f4, // Taddr lies in tmem
			&factfcf8d8e8f2, // Desc is .u64
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact47fad71b3d, // when .64x128b: needs .warpx2::02_13|.warpx2::01_23
			&fact0307e73c4c, // when .32x128b: needs .warpx4
			&fact8ff27e0f01, // when Multicast: needs .64x128b|.32x128b
			&fact97bf51764a, // starts tensor work
			&factaa1d119efa, // Taddr is stored
			&factf8eac1d0f7, // Desc is a descriptor
			&fact0b3d50dcab, // Desc is loaded
			&fact1badbfcba2, // Desc lies in .shared
			&fact2081d35c22, // Desc uses async proxy
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
		},
	},
	FormTcgen05CpUnpack: {
		Name: "Tcgen05CpUnpack", Op: "tcgen05.cp", Class: "copy", Tied: false,
		Slots: []*spec.Slot{
			&slota1e71aa592, // CtaGroup
			&slot57cc5653da, // Shape
			&slot1512e4d453, // Multicast
			&slot225436d1d5, // DstType
			&slot34e5ac4088, // SrcType
		},
		Operands: []spec.Operand{
			{Name: "Taddr", Shapes: spec.Shape(128), Summary: "the address in tensor memory"},
			{Name: "Desc", Shapes: spec.Shape(7), Summary: "a descriptor of the source in shared memory"},
		},
		Facts: []*spec.Fact{
			&fact9ee6330882, // Taddr is .b32
			&fact19008b61f4, // Taddr lies in tmem
			&factfcf8d8e8f2, // Desc is .u64
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact47fad71b3d, // when .64x128b: needs .warpx2::02_13|.warpx2::01_23
			&fact0307e73c4c, // when .32x128b: needs .warpx4
			&fact8ff27e0f01, // when Multicast: needs .64x128b|.32x128b
			&fact97bf51764a, // starts tensor work
			&factaa1d119efa, // Taddr is stored
			&factf8eac1d0f7, // Desc is a descriptor
			&fact0b3d50dcab, // Desc is loaded
			&fact1badbfcba2, // Desc lies in .shared
			&fact2081d35c22, // Desc uses async proxy
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
		},
	},
	FormTcgen05Shift: {
		Name: "Tcgen05Shift", Op: "tcgen05.shift", Class: "copy", Tied: false,
		Slots: []*spec.Slot{
			&slota1e71aa592, // CtaGroup
			&slot83b998f93a, // .down
		},
		Operands: []spec.Operand{
			{Name: "Taddr", Shapes: spec.Shape(128), Summary: "the address in tensor memory"},
		},
		Facts: []*spec.Fact{
			&fact9ee6330882, // Taddr is .b32
			&fact19008b61f4, // Taddr lies in tmem
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
			&factcf1f79a862, // sm_100a|sm_101a|sm_103a|sm_107a|sm_110a
			&fact97bf51764a, // starts tensor work
			&fact7e19c1e783, // Taddr is modified
		},
	},
	FormTcgen05Commit: {
		Name: "Tcgen05Commit", Op: "tcgen05.commit", Class: "barrier", Tied: true,
		Slots: []*spec.Slot{
			&slota1e71aa592, // CtaGroup
			&slotdf60f1dc8e, // .mbarrier::arrive::one
			&slot77347e72e5, // Restrict
			&slot5a27143cbe, // Space
			&slotd81a837d03, // Multicast
			&slote1f8d705f9, // Type
		},
		Operands: []spec.Operand{
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "CtaMask", Shapes: spec.Shape(7), Optional: true, Summary: "a bit for each CTA of the cluster that takes part", With: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
			&factf0d224eb63, // Mbar in Space
			&fact33abbe3e7d, // CtaMask is .u16
			&factc8e3e4e224, // CtaMask in 0..65535
			&factdb7c8efa50, // when .multicast::cluster::16b: ptx 9.4
			&factfc5c634ee5, // when .multicast::cluster::32b: ptx 9.4
			&fact7ba503fdd0, // when .multicast::cluster::32b: sm_107f
			&fact95483388c5, // when .multicast::cluster::32b: CtaMask is .u32
			&factc761a06c9b, // when .multicast::cluster::32b: CtaMask in 0..4294967295
			&factb1f4f20d13, // when Restrict: ptx 9.4
			&fact293a36b7ca, // when Restrict: sm_107f
			&facte817b7b518, // signals after tensor work
			&fact6a74ab8592, // when Multicast: involves other CTAs
		},
	},
	FormTcgen05WaitLd: {
		Name: "Tcgen05WaitLd", Op: "tcgen05.wait::ld", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&fact7a2239ada9, // waits for tensor loads
		},
	},
	FormTcgen05WaitSt: {
		Name: "Tcgen05WaitSt", Op: "tcgen05.wait::st", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&facteb6d0e7690, // waits for tensor stores
		},
	},
	FormTcgen05FenceBefore: {
		Name: "Tcgen05FenceBefore", Op: "tcgen05.fence::before_thread_sync", Class: "barrier", Tied: false,
		Slots:    []*spec.Slot{},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&factd62faedee2, // fences tensor work
		},
	},
	FormTcgen05FenceAfter: {
		Name: "Tcgen05FenceAfter", Op: "tcgen05.fence::after_thread_sync", Class: "barrier", Tied: false,
		Slots:    []*spec.Slot{},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&factd62faedee2, // fences tensor work
		},
	},
	FormTcgen05Alloc: {
		Name: "Tcgen05Alloc", Op: "tcgen05.alloc", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slot50ce831492, // Exclusive
			&slota1e71aa592, // CtaGroup
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&sloteb55e91692, // Space
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "where the address of the columns is written"},
			{Name: "Columns", Shapes: spec.Shape(7), Summary: "the number of columns"},
		},
		Facts: []*spec.Fact{
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&factaaa09e5676, // Columns is .u32
			&fact953b710f2b, // Columns in 32|64|128|256|512
			&fact79d7ef9110, // when Exclusive: ptx 9.4
			&facta22c332ccf, // when Exclusive: Columns in 32..2147483616 by 32
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
			&fact3bd5d4dbc9, // Addr in Space
			&fact60ea21d612, // reserves tensor memory
			&fact3ea14a4de3, // Addr is stored
			&fact8820c73b53, // Addr has 4 bytes
			&fact6574152759, // Addr is aligned
			&factef86324ebb, // Addr points into .shared
		},
	},
	FormTcgen05Dealloc: {
		Name: "Tcgen05Dealloc", Op: "tcgen05.dealloc", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slot50ce831492, // Exclusive
			&slota1e71aa592, // CtaGroup
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
			&slotb04381147f, // Type
		},
		Operands: []spec.Operand{
			{Name: "Taddr", Shapes: spec.Shape(7), Summary: "the address in tensor memory"},
			{Name: "Columns", Shapes: spec.Shape(7), Summary: "the number of columns"},
		},
		Facts: []*spec.Fact{
			&fact25674e9951, // Taddr is .u32
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&factaaa09e5676, // Columns is .u32
			&fact953b710f2b, // Columns in 32|64|128|256|512
			&fact79d7ef9110, // when Exclusive: ptx 9.4
			&facta22c332ccf, // when Exclusive: Columns in 32..2147483616 by 32
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
			&fact25674e9951, // Taddr is .u32
			&factba39a4934b, // frees tensor memory
		},
	},
	FormTcgen05Relinquish: {
		Name: "Tcgen05Relinquish", Op: "tcgen05.relinquish_alloc_permit", Class: "other", Tied: false,
		Slots: []*spec.Slot{
			&slota1e71aa592, // CtaGroup
			&slot78a971f9ee, // .sync
			&slotde1a170482, // .aligned
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factb222b3c2f6, // ptx 8.6
			&fact82561c69b3, // sm_100f|sm_101f|sm_110f
			&factbe049e41e9, // when .aligned: runs with the warp
			&factefd394c10e, // checked for braces
			&factd99232cc92, // checked for tensor memory
			&fact8d5f0ac506, // checked for cta group
			&factb6e18fcb8b, // when .cta_group::2: involves other CTAs
			&fact425989fca1, // stops reserving tensor memory
		},
	},
	FormWmmaLoad: {
		Name: "WmmaLoad", Op: "wmma.load", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotbedfd261b1, // Matrix
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slotfc3bb2c3da, // Layout
			&slota11c77e50c, // Shape
			&slot14c1c7c2f6, // Space
			&slot0d4c952795, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrix"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&facta3835f5be6, // when !.aligned: removed ptx 6.3 for .aligned
			&fact754401ea8d, // when .m8n32k16|.m32n8k16: ptx 6.1
			&fact0b25f2fac6, // when .s8|.u8: ptx 6.3
			&fact8187f0cfc4, // when .s8|.u8: sm_72
			&fact28efa02176, // when .bf16: ptx 7.0
			&fact72e4e4258b, // when .bf16: sm_80
			&fact4215045941, // runs with the warp
			&fact464888904c, // when .a: D holds Shape.m*Shape.k*Type.bits/1024
			&factd40c76711c, // when .b: D holds Shape.n*Shape.k*Type.bits/1024
			&fact958ef3e917, // when .f16: D is .f16x2
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&fact895327188e, // when .a: Addr is aligned to Shape.m*Shape.k*Type.bits/256
			&fact60d6318bfd, // when .b: Addr is aligned to Shape.n*Shape.k*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&factf1850fb5b4, // when .f16: D holds 8
			&factef937a8a92, // when .bf16: D is .bf16x2
			&factc374f3c695, // when .s8|.u8: D is .u32
			&fact7b405bfc64, // when .f16: Addr is aligned to 32
		},
	},
	FormWmmaLoadAcc: {
		Name: "WmmaLoadAcc", Op: "wmma.load", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot4be64b1a8d, // Matrix
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slotfc3bb2c3da, // Layout
			&slota11c77e50c, // Shape
			&slot14c1c7c2f6, // Space
			&slote9c06ff6a7, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrix"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&facta3835f5be6, // when !.aligned: removed ptx 6.3 for .aligned
			&fact754401ea8d, // when .m8n32k16|.m32n8k16: ptx 6.1
			&fact045dc699a5, // when .s32: ptx 6.3
			&fact9de63ebd03, // when .s32: sm_72
			&fact4215045941, // runs with the warp
			&fact3bbde58e61, // when .c: D holds Shape.m*Shape.n*Type.bits/1024
			&fact958ef3e917, // when .f16: D is .f16x2
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&facta4193422cd, // when .c: Addr is aligned to Shape.m*Shape.n*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormWmmaLoadTf32: {
		Name: "WmmaLoadTf32", Op: "wmma.load", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotbedfd261b1, // Matrix
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slotfc3bb2c3da, // Layout
			&slota8a1fcf17d, // Shape
			&slot14c1c7c2f6, // Space
			&slot1eadce74d2, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrix"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&factde8c3cadd5, // when .m16n16k8: ptx 7.0
			&factebcfb36ecc, // when .m16n16k8: sm_80
			&fact4215045941, // runs with the warp
			&fact464888904c, // when .a: D holds Shape.m*Shape.k*Type.bits/1024
			&factd40c76711c, // when .b: D holds Shape.n*Shape.k*Type.bits/1024
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&fact895327188e, // when .a: Addr is aligned to Shape.m*Shape.k*Type.bits/256
			&fact60d6318bfd, // when .b: Addr is aligned to Shape.n*Shape.k*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormWmmaLoadAccTf32: {
		Name: "WmmaLoadAccTf32", Op: "wmma.load", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot4be64b1a8d, // Matrix
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slotfc3bb2c3da, // Layout
			&slota8a1fcf17d, // Shape
			&slot14c1c7c2f6, // Space
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrix"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&factde8c3cadd5, // when .m16n16k8: ptx 7.0
			&factebcfb36ecc, // when .m16n16k8: sm_80
			&fact4215045941, // runs with the warp
			&fact3bbde58e61, // when .c: D holds Shape.m*Shape.n*Type.bits/1024
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&facta4193422cd, // when .c: Addr is aligned to Shape.m*Shape.n*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormWmmaLoadF64: {
		Name: "WmmaLoadF64", Op: "wmma.load", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotb291b4a606, // Matrix
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slotfc3bb2c3da, // Layout
			&slot37cb83b211, // Shape
			&slot14c1c7c2f6, // Space
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrix"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&factbc07f09d11, // when .f64: ptx 7.0
			&fact781d7a1883, // when .f64: sm_80
			&fact4215045941, // runs with the warp
			&fact464888904c, // when .a: D holds Shape.m*Shape.k*Type.bits/1024
			&factd40c76711c, // when .b: D holds Shape.n*Shape.k*Type.bits/1024
			&fact3bbde58e61, // when .c: D holds Shape.m*Shape.n*Type.bits/1024
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&fact895327188e, // when .a: Addr is aligned to Shape.m*Shape.k*Type.bits/256
			&fact60d6318bfd, // when .b: Addr is aligned to Shape.n*Shape.k*Type.bits/256
			&facta4193422cd, // when .c: Addr is aligned to Shape.m*Shape.n*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact2cda09cd4f, // D holds 1
			&factbf945f364b, // when .c: D holds 2
		},
	},
	FormWmmaLoadInt4: {
		Name: "WmmaLoadInt4", Op: "wmma.load", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotbedfd261b1, // Matrix
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slotfc3bb2c3da, // Layout
			&slotd84857057a, // Shape
			&slot14c1c7c2f6, // Space
			&slotbc046ebc99, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2048), Summary: "this thread's share of the matrix"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&fact251233360e, // when .m8n8k32: sm_75
			&fact4215045941, // runs with the warp
			&fact464888904c, // when .a: D holds Shape.m*Shape.k*Type.bits/1024
			&factd40c76711c, // when .b: D holds Shape.n*Shape.k*Type.bits/1024
			&fact7d86e6d73c, // when .a .m8n8k32: needs .row
			&factf37c6fd1a6, // when .b .m8n8k32: needs .col
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&fact895327188e, // when .a: Addr is aligned to Shape.m*Shape.k*Type.bits/256
			&fact60d6318bfd, // when .b: Addr is aligned to Shape.n*Shape.k*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact68d0333c5b, // D is .b32
		},
	},
	FormWmmaLoadB1: {
		Name: "WmmaLoadB1", Op: "wmma.load", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slotbedfd261b1, // Matrix
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slotfc3bb2c3da, // Layout
			&slot5ff8bcfb91, // Shape
			&slot14c1c7c2f6, // Space
			&slotec1c04db09, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2048), Summary: "this thread's share of the matrix"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&fact407fdc4624, // when .m8n8k128: sm_75
			&fact4215045941, // runs with the warp
			&fact464888904c, // when .a: D holds Shape.m*Shape.k*Type.bits/1024
			&factd40c76711c, // when .b: D holds Shape.n*Shape.k*Type.bits/1024
			&factef04307f90, // when .a .m8n8k128: needs .row
			&factc016a2623c, // when .b .m8n8k128: needs .col
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&fact895327188e, // when .a: Addr is aligned to Shape.m*Shape.k*Type.bits/256
			&fact60d6318bfd, // when .b: Addr is aligned to Shape.n*Shape.k*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact68d0333c5b, // D is .b32
		},
	},
	FormWmmaLoadAccSubByte: {
		Name: "WmmaLoadAccSubByte", Op: "wmma.load", Class: "load", Tied: false,
		Slots: []*spec.Slot{
			&slot4be64b1a8d, // Matrix
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slotfc3bb2c3da, // Layout
			&slot16888e6827, // Shape
			&slot14c1c7c2f6, // Space
			&slot0491cac12e, // Type
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrix"},
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&fact3f8afe02a9, // D is Type
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&fact045dc699a5, // when .s32: ptx 6.3
			&fact9de63ebd03, // when .s32: sm_72
			&fact0d4faac93e, // when .m8n8k32|.m8n8k128: sm_75
			&fact4215045941, // runs with the warp
			&fact3bbde58e61, // when .c: D holds Shape.m*Shape.n*Type.bits/1024
			&fact00264e2eb4, // result is per thread
			&fact99a196fc21, // Addr is loaded
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&facta4193422cd, // when .c: Addr is aligned to Shape.m*Shape.n*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormWmmaStore: {
		Name: "WmmaStore", Op: "wmma.store", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot786d266841, // Matrix
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slotfc3bb2c3da, // Layout
			&slota11c77e50c, // Shape
			&slot14c1c7c2f6, // Space
			&slote9c06ff6a7, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&facta3835f5be6, // when !.aligned: removed ptx 6.3 for .aligned
			&fact754401ea8d, // when .m8n32k16|.m32n8k16: ptx 6.1
			&fact045dc699a5, // when .s32: ptx 6.3
			&fact9de63ebd03, // when .s32: sm_72
			&fact4215045941, // runs with the warp
			&fact9dd6d84981, // A holds Shape.m*Shape.n*Type.bits/1024
			&fact3ea14a4de3, // Addr is stored
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&fact1cfb961d0a, // Addr has its data in A
			&factbf00b0d364, // Addr is aligned to Shape.m*Shape.n*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact779b9860ac, // when .f16: A is .f16x2
		},
	},
	FormWmmaStoreTf32: {
		Name: "WmmaStoreTf32", Op: "wmma.store", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot786d266841, // Matrix
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slotfc3bb2c3da, // Layout
			&slota8a1fcf17d, // Shape
			&slot14c1c7c2f6, // Space
			&slot8c717e6b94, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&factde8c3cadd5, // when .m16n16k8: ptx 7.0
			&factebcfb36ecc, // when .m16n16k8: sm_80
			&fact4215045941, // runs with the warp
			&fact9dd6d84981, // A holds Shape.m*Shape.n*Type.bits/1024
			&fact3ea14a4de3, // Addr is stored
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&fact1cfb961d0a, // Addr has its data in A
			&factbf00b0d364, // Addr is aligned to Shape.m*Shape.n*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormWmmaStoreF64: {
		Name: "WmmaStoreF64", Op: "wmma.store", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot786d266841, // Matrix
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slotfc3bb2c3da, // Layout
			&slot37cb83b211, // Shape
			&slot14c1c7c2f6, // Space
			&slot2bf96d7c6d, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&factbc07f09d11, // when .f64: ptx 7.0
			&fact781d7a1883, // when .f64: sm_80
			&fact4215045941, // runs with the warp
			&fact9dd6d84981, // A holds Shape.m*Shape.n*Type.bits/1024
			&fact3ea14a4de3, // Addr is stored
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&fact1cfb961d0a, // Addr has its data in A
			&factbf00b0d364, // Addr is aligned to Shape.m*Shape.n*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
			&fact4e158f4ba3, // A holds 2
		},
	},
	FormWmmaStoreSubByte: {
		Name: "WmmaStoreSubByte", Op: "wmma.store", Class: "store", Tied: false,
		Slots: []*spec.Slot{
			&slot786d266841, // Matrix
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slotfc3bb2c3da, // Layout
			&slot16888e6827, // Shape
			&slot14c1c7c2f6, // Space
			&slot0491cac12e, // Type
		},
		Operands: []spec.Operand{
			{Name: "Addr", Shapes: spec.Shape(128), Summary: "the address of the matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of the matrix"},
			{Name: "Stride", Shapes: spec.Shape(7), Optional: true, Summary: "the number of elements from one row or column to the next"},
		},
		Facts: []*spec.Fact{
			&factc3538098a1, // A is Type
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact3bd5d4dbc9, // Addr in Space
			&fact86ea730708, // Stride is .u32
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&fact045dc699a5, // when .s32: ptx 6.3
			&fact9de63ebd03, // when .s32: sm_72
			&fact0d4faac93e, // when .m8n8k32|.m8n8k128: sm_75
			&fact4215045941, // runs with the warp
			&fact9dd6d84981, // A holds Shape.m*Shape.n*Type.bits/1024
			&fact3ea14a4de3, // Addr is stored
			&factbcf71e721a, // Addr points into .global|.shared
			&factefd394c10e, // checked for braces
			&fact1cfb961d0a, // Addr has its data in A
			&factbf00b0d364, // Addr is aligned to Shape.m*Shape.n*Type.bits/256
			&fact23cdb6b9d8, // when .shared::cta: ptx 7.8
		},
	},
	FormWmmaMmaF16: {
		Name: "WmmaMmaF16", Op: "wmma.mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot67622e9677, // Aligned
			&slot645f8ec118, // ALayout
			&slot78b49487ed, // BLayout
			&slota11c77e50c, // Shape
			&slotb3da8c958a, // DType
			&slotd7d9f77364, // CType
			&slotdb8d3f373c, // Sat
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&facta3835f5be6, // when !.aligned: removed ptx 6.3 for .aligned
			&fact754401ea8d, // when .m8n32k16|.m32n8k16: ptx 6.1
			&fact4215045941, // runs with the warp
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact0f66ba5918, // A B is .f16x2
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&factf11d9b6c9e, // A B holds 8
			&fact27fd2c206f, // when DType=.f16: D is .f16x2
			&factb726532c1b, // when CType=.f16: C is .f16x2
			&factbf405f150d, // when Sat: removed ptx 6.5
			&fact2df51581b0, // when Sat: checked for deprecation
		},
	},
	FormWmmaMmaBf16: {
		Name: "WmmaMmaBf16", Op: "wmma.mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slot645f8ec118, // ALayout
			&slot78b49487ed, // BLayout
			&slota11c77e50c, // Shape
			&slota634161dbc, // DType
			&slotd49023a8a2, // AType
			&slotb38e23b8e6, // BType
			&slot09f818c246, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&fact754401ea8d, // when .m8n32k16|.m32n8k16: ptx 6.1
			&fact28efa02176, // when .bf16: ptx 7.0
			&fact72e4e4258b, // when .bf16: sm_80
			&fact4215045941, // runs with the warp
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact0f66ba5918, // A B is .f16x2
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
		},
	},
	FormWmmaMmaTf32: {
		Name: "WmmaMmaTf32", Op: "wmma.mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slot645f8ec118, // ALayout
			&slot78b49487ed, // BLayout
			&slota8a1fcf17d, // Shape
			&slota634161dbc, // DType
			&slotdc83fb5cfa, // AType
			&slotaac2079078, // BType
			&slot09f818c246, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&factde8c3cadd5, // when .m16n16k8: ptx 7.0
			&factebcfb36ecc, // when .m16n16k8: sm_80
			&fact4215045941, // runs with the warp
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact0f66ba5918, // A B is .f16x2
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
		},
	},
	FormWmmaMmaF64: {
		Name: "WmmaMmaF64", Op: "wmma.mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slot645f8ec118, // ALayout
			&slot78b49487ed, // BLayout
			&slot37cb83b211, // Shape
			&slot5e3fa5cb0a, // Rnd
			&slota1acfa51d8, // DType
			&slot9166e452f6, // AType
			&slot299ada04fb, // BType
			&slotcfceffd262, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2048), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2048), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&factbc07f09d11, // when .f64: ptx 7.0
			&fact781d7a1883, // when .f64: sm_80
			&fact4215045941, // runs with the warp
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact0f66ba5918, // A B is .f16x2
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&factd1a8a7a35a, // A B is .f64
			&factc5c163f9df, // A B holds 1
			&fact76b567b124, // D C holds 2
		},
	},
	FormWmmaMmaInt8: {
		Name: "WmmaMmaInt8", Op: "wmma.mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slot645f8ec118, // ALayout
			&slot78b49487ed, // BLayout
			&slota11c77e50c, // Shape
			&slotdd2ae552b3, // DType
			&slot120e7904a7, // AType
			&slot6885b70020, // BType
			&slot63b7a5d456, // CType
			&slotdb8d3f373c, // Sat
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&fact754401ea8d, // when .m8n32k16|.m32n8k16: ptx 6.1
			&fact3f7dd68089, // when .s8|.u8|.s32: ptx 6.3
			&fact1cc31b0245, // when .s8|.u8|.s32: sm_72
			&fact4215045941, // runs with the warp
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact0f66ba5918, // A B is .f16x2
			&fact9ab279e28a, // when DType=.s32: A B is .u32
			&fact90dd5a7c8c, // when DType=.s32: needs AType=BType
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
		},
	},
	FormWmmaMmaInt4: {
		Name: "WmmaMmaInt4", Op: "wmma.mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slotd84857057a, // Shape
			&slot4296db327f, // DType
			&slot08f3ce5f0b, // AType
			&slot18e07eacf4, // BType
			&slot79aa0f5111, // CType
			&slotdb8d3f373c, // Sat
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2048), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2048), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&fact045dc699a5, // when .s32: ptx 6.3
			&fact9de63ebd03, // when .s32: sm_72
			&fact251233360e, // when .m8n8k32: sm_75
			&fact4215045941, // runs with the warp
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact0f66ba5918, // A B is .f16x2
			&fact9ab279e28a, // when DType=.s32: A B is .u32
			&fact90dd5a7c8c, // when DType=.s32: needs AType=BType
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
		},
	},
	FormWmmaMmaB1: {
		Name: "WmmaMmaB1", Op: "wmma.mma", Class: "tensor", Tied: false,
		Slots: []*spec.Slot{
			&slot03c6c81a48, // BitOp
			&slota2023cd121, // Popc
			&slot78a971f9ee, // .sync
			&slot5f94bdb415, // Aligned
			&slot134a04e905, // ALayout
			&slotf5bbf33da8, // BLayout
			&slot5ff8bcfb91, // Shape
			&slot4296db327f, // DType
			&slot4595be0341, // AType
			&slot76955f977d, // BType
			&slot79aa0f5111, // CType
		},
		Operands: []spec.Operand{
			{Name: "D", Shapes: spec.Shape(2049), Summary: "this thread's share of the result matrix"},
			{Name: "A", Shapes: spec.Shape(2048), Summary: "this thread's share of matrix A"},
			{Name: "B", Shapes: spec.Shape(2048), Summary: "this thread's share of matrix B"},
			{Name: "C", Shapes: spec.Shape(2049), Summary: "this thread's share of matrix C, which is added to the product"},
		},
		Facts: []*spec.Fact{
			&fact8563220b98, // D is written
			&factf236ba74cb, // ptx 6.0
			&factda1637c233, // sm_70
			&fact60f1d3328d, // when .aligned: ptx 6.3
			&fact045dc699a5, // when .s32: ptx 6.3
			&fact9de63ebd03, // when .s32: sm_72
			&fact407fdc4624, // when .m8n8k128: sm_75
			&fact4215045941, // runs with the warp
			&factc1dae1abb4, // D is DType
			&fact4ce4b73287, // D holds Shape.m*Shape.n*DType.bits/1024
			&fact21e1125dda, // C is CType
			&fact7a383d2026, // C holds Shape.m*Shape.n*CType.bits/1024
			&fact69ff015b83, // A holds Shape.m*Shape.k*AType.bits/1024
			&factba451ce9fb, // B holds Shape.n*Shape.k*BType.bits/1024
			&fact0f66ba5918, // A B is .f16x2
			&fact9ab279e28a, // when DType=.s32: A B is .u32
			&fact90dd5a7c8c, // when DType=.s32: needs AType=BType
			&fact00264e2eb4, // result is per thread
			&factefd394c10e, // checked for braces
			&fact35ac81a11b, // when .and: ptx 7.1
			&fact8577ee7a75, // when .and: sm_80
			&fact2902655f2d, // checked for registers
		},
	},
	FormSpcompress: {
		Name: "Spcompress", Op: "spcompress", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slotb83d5b65fa, // Type
			&slotd6f0579589, // IndexType
			&slot59f870b0cc, // Factor
			&slot3ef5c2cd27, // Num
		},
		Operands: []spec.Operand{
			{Name: "Meta", Shapes: spec.Shape(2049), Summary: "the positions of the elements that are kept"},
			{Name: "Packed", Shapes: spec.Shape(2049), Summary: "the elements that are kept"},
			{Name: "Dense", Shapes: spec.Shape(2049), Summary: "all the elements"},
			{Name: "Desc", Shapes: spec.Shape(5), Summary: "a descriptor that says which elements to keep"},
		},
		Facts: []*spec.Fact{
			&fact4031a9b8f2, // Meta is written
			&factc10047aa7a, // Packed is written
			&factab4d86759f, // Desc is .b32
			&fact74de31b50b, // ptx 9.4
			&fact2db901cb0e, // sm_107a
			&fact723afa2ece, // Dense Packed Meta is .b32
			&factab4d86759f, // Desc is .b32
			&fact591a7f13dd, // Dense holds Num*2
			&factdbee417161, // Packed holds Num
			&facteb76b3afdc, // Meta holds Num*IndexType.bits/Type.bits
			&factefd394c10e, // checked for braces
		},
	},
	FormSpdecompress: {
		Name: "Spdecompress", Op: "spdecompress", Class: "convert", Tied: false,
		Slots: []*spec.Slot{
			&slotb83d5b65fa, // Type
			&slotd6f0579589, // IndexType
			&slotdfb59d710c, // Factor
			&slot3ef5c2cd27, // Num
		},
		Operands: []spec.Operand{
			{Name: "Dense", Shapes: spec.Shape(2049), Summary: "all the elements"},
			{Name: "Meta", Shapes: spec.Shape(2049), Summary: "the positions of the elements that are kept"},
			{Name: "Packed", Shapes: spec.Shape(2049), Summary: "the elements that are kept"},
		},
		Facts: []*spec.Fact{
			&factbe5e400131, // Dense is written
			&fact74de31b50b, // ptx 9.4
			&fact2db901cb0e, // sm_107a
			&fact723afa2ece, // Dense Packed Meta is .b32
			&fact40ce4539cf, // Meta holds Factor*Num*IndexType.bits/32
			&fact142db4707b, // Packed holds Factor*Num*Type.bits/32
			&fact7a01fbfd23, // when .sp::1:2: Dense holds Num*Type.bits/16
			&factae214db3d2, // when .sp::1:4|.sp::2:4: Dense holds Num*Type.bits/8
			&factee93690e49, // when .sp::1:8|.sp::2:8|.sp::4:8: Dense holds Num*Type.bits/4
			&fact65241253ca, // when .sp::1:16|.sp::2:16|.sp::4:16: Dense holds Num*Type.bits/2
			&fact0888627549, // when .b2: needs .sp::1:2|.sp::1:4|.sp::2:4
			&fact2d3cb68aab, // when .sp::4:8|.sp::4:16: needs .b8
			&fact24b7573924, // when .sp::1:2 .b8: needs !.x1
			&factefd394c10e, // checked for braces
			&fact14947c8cd2, // checked for total registers
		},
	},
	FormFabricTryGet: {
		Name: "FabricTryGet", Op: "fabric.try_get", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot34866a26cb, // Async
			&slot8e4b2978e0, // Space
			&slote2ceac3621, // .mbarrier::complete_tx::bytes
			&slotf644096cc2, // .mbarrier::report::fabric
			&slotf1375d35e6, // Hint
			&slot86c3089eda, // Sem
			&slot9759bc1b80, // Scope
			&slot83d27cd7ff, // Type
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Handle", Shapes: spec.Shape(1024), Summary: "the endpoint, and the place in it"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&facteae0305b41, // Handle is any
			&fact733f6d47db, // Size is .u32
			&factdf570b7fd6, // Dst Src Mbar in Space
			&facte2dc12b585, // Policy is .u64
			&facta11d9b5bc0, // when Hint: ptx 9.4
			&fact4464888022, // when Sem: needs Scope
			&fact44b22b15d2, // starts fabric work
			&fact965e96d73f, // Handle is an endpoint
			&fact9585880559, // Handle lies in .global
			&fact216104f1a3, // Handle Dst Src uses fabric proxy
			&fact05d48e8f0f, // Dst is stored
			&fact4cd473262a, // Handle Dst Src has Size bytes
			&fact832e56044a, // Handle is loaded
			&factc90ed3578e, // checked for fabric handle
		},
	},
	FormFabricTryPut: {
		Name: "FabricTryPut", Op: "fabric.try_put", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot34866a26cb, // Async
			&slot6a742cf06b, // Multimem
			&slot8e4b2978e0, // Space
			&slot352010eb20, // .mbarrier::complete_tx::16B
			&slotf644096cc2, // .mbarrier::report::fabric
			&slot9ce8f3a7e9, // Counted
			&slotf1375d35e6, // Hint
			&slot86c3089eda, // Sem
			&slot9759bc1b80, // Scope
			&slot83d27cd7ff, // Type
		},
		Operands: []spec.Operand{
			{Name: "Handle", Shapes: spec.Shape(1024), Summary: "the endpoint, and the place in it"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&facteae0305b41, // Handle is any
			&fact733f6d47db, // Size is .u32
			&facta114ce4344, // Dst Src Mbar in Space
			&facte2dc12b585, // Policy is .u64
			&facta11d9b5bc0, // when Hint: ptx 9.4
			&fact4464888022, // when Sem: needs Scope
			&fact44b22b15d2, // starts fabric work
			&fact965e96d73f, // Handle is an endpoint
			&fact9585880559, // Handle lies in .global
			&fact7d7605cd42, // Handle Dst Src uses fabric proxy
			&fact15e466302a, // Src is loaded
			&fact13fb0ce26a, // Handle Dst Src has Size bytes
			&factee53b56258, // Handle is stored
			&factc90ed3578e, // checked for fabric handle
		},
	},
	FormFabricTryPutMasked: {
		Name: "FabricTryPutMasked", Op: "fabric.try_put", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot34866a26cb, // Async
			&slot6a742cf06b, // Multimem
			&slot8e4b2978e0, // Space
			&slot352010eb20, // .mbarrier::complete_tx::16B
			&slotf644096cc2, // .mbarrier::report::fabric
			&slota09f0e3c5e, // Masked
			&slotf1375d35e6, // Hint
			&slot86c3089eda, // Sem
			&slot9759bc1b80, // Scope
			&slot83d27cd7ff, // Type
		},
		Operands: []spec.Operand{
			{Name: "Handle", Shapes: spec.Shape(1024), Summary: "the endpoint, and the place in it"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "ByteMask", Shapes: spec.Shape(7), Summary: "a bit for each byte that is written, in each run of 16 bytes"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&facteae0305b41, // Handle is any
			&fact733f6d47db, // Size is .u32
			&facta114ce4344, // Dst Src Mbar in Space
			&facte2dc12b585, // Policy is .u64
			&facta11d9b5bc0, // when Hint: ptx 9.4
			&fact4464888022, // when Sem: needs Scope
			&fact44b22b15d2, // starts fabric work
			&fact965e96d73f, // Handle is an endpoint
			&fact9585880559, // Handle lies in .global
			&fact7d7605cd42, // Handle Dst Src uses fabric proxy
			&fact15e466302a, // Src is loaded
			&fact13fb0ce26a, // Handle Dst Src has Size bytes
			&factd9d8b8f421, // ByteMask is .u16
			&factee53b56258, // Handle is stored
			&factc90ed3578e, // checked for fabric handle
		},
	},
	FormFabricTryRed: {
		Name: "FabricTryRed", Op: "fabric.try_red", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot34866a26cb, // Async
			&slot6a742cf06b, // Multimem
			&slot8e4b2978e0, // Space
			&slot352010eb20, // .mbarrier::complete_tx::16B
			&slotf644096cc2, // .mbarrier::report::fabric
			&slot9ce8f3a7e9, // Counted
			&slotf1375d35e6, // Hint
			&slot86c3089eda, // Sem
			&slot9759bc1b80, // Scope
			&slot3ccf380b34, // Operation
			&slotcfe6ed35a4, // Type
		},
		Operands: []spec.Operand{
			{Name: "Handle", Shapes: spec.Shape(1024), Summary: "the endpoint, and the place in it"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&facteae0305b41, // Handle is any
			&fact733f6d47db, // Size is .u32
			&facta114ce4344, // Dst Src Mbar in Space
			&facte2dc12b585, // Policy is .u64
			&facta11d9b5bc0, // when Hint: ptx 9.4
			&fact4464888022, // when Sem: needs Scope
			&fact1c36140bb3, // when .and|.or|.xor: needs .b32|.b64
			&fact65999e017a, // when .add: needs !.b32|.b64|.s32|.s64
			&fact30d20c8053, // when .min|.max: needs !.b32|.b64|.f32|.f64
			&fact44b22b15d2, // starts fabric work
			&fact965e96d73f, // Handle is an endpoint
			&fact9585880559, // Handle lies in .global
			&fact7d7605cd42, // Handle Dst Src uses fabric proxy
			&fact15e466302a, // Src is loaded
			&fact13fb0ce26a, // Handle Dst Src has Size bytes
			&facteb96af158e, // Handle is modified
			&fact65712bc0e4, // Handle is atomic
			&factc90ed3578e, // checked for fabric handle
		},
	},
	FormFabricTryPullred: {
		Name: "FabricTryPullred", Op: "fabric.try_pullred", Class: "copy", Tied: false,
		Slots: []*spec.Slot{
			&slot34866a26cb, // Async
			&slotece3775197, // .multimem
			&slot8e4b2978e0, // Space
			&slote2ceac3621, // .mbarrier::complete_tx::bytes
			&slotf644096cc2, // .mbarrier::report::fabric
			&slot86c3089eda, // Sem
			&slot9759bc1b80, // Scope
			&slot3ccf380b34, // Operation
			&slot27f9080796, // Acc
			&slot81307c6ff8, // Type
			&slot78a971f9ee, // .sync
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Handle", Shapes: spec.Shape(1024), Summary: "the endpoint, and the place in it"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "Members", Shapes: spec.Shape(7), Summary: "a bit for each lane that takes part"},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&facteae0305b41, // Handle is any
			&fact733f6d47db, // Size is .u32
			&factdf570b7fd6, // Dst Src Mbar in Space
			&fact4464888022, // when Sem: needs Scope
			&fact1c36140bb3, // when .and|.or|.xor: needs .b32|.b64
			&fact65999e017a, // when .add: needs !.b32|.b64|.s32|.s64
			&fact5c39383b7a, // when .min|.max: needs !.b32|.b64|.f32
			&fact44b22b15d2, // starts fabric work
			&fact965e96d73f, // Handle is an endpoint
			&fact9585880559, // Handle lies in .global
			&fact216104f1a3, // Handle Dst Src uses fabric proxy
			&fact05d48e8f0f, // Dst is stored
			&fact4cd473262a, // Handle Dst Src has Size bytes
			&fact0fb13d31d1, // Members is .u32
			&factf8cf273b70, // Members in 4294967295
			&fact5d0cbfabd9, // when Acc or .e4m3|.e5m2: sm_100f|sm_110f|sm_120f
			&factb857fe79c4, // when Acc: needs .add
			&factb4014975cd, // when .acc::f16: needs .e4m3|.e5m2
			&fact2fb249d6fb, // when .acc::f32: needs .e4m3|.e5m2 or .f16|.bf16
			&facta70f29fd82, // when .add .e4m3|.e5m2: needs Acc
			&fact832e56044a, // Handle is loaded
			&fact69d92b480a, // runs with those in Members
			&factc90ed3578e, // checked for fabric handle
		},
	},
	FormFabricTryAtom: {
		Name: "FabricTryAtom", Op: "fabric.try_atom", Class: "atomic", Tied: true,
		Slots: []*spec.Slot{
			&slot34866a26cb, // Async
			&slot8e4b2978e0, // Space
			&slot352010eb20, // .mbarrier::complete_tx::16B
			&slotf644096cc2, // .mbarrier::report::fabric
			&slotf1375d35e6, // Hint
			&slot9d4d8649e4, // Sem
			&slot23ef30b4f6, // Scope
			&slota8c436a418, // Operation
			&slot22e70101af, // Type
		},
		Operands: []spec.Operand{
			{Name: "Handle", Shapes: spec.Shape(1024), Summary: "the endpoint, and the place in it"},
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&fact16dc8a2e69, // when .f64: means the same from sm_13
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&facteae0305b41, // Handle is any
			&fact19815f2866, // Dst Src Mbar in Space
			&facte2dc12b585, // Policy is .u64
			&facta11d9b5bc0, // when Hint: ptx 9.4
			&fact4464888022, // when Sem: needs Scope
			&fact1c36140bb3, // when .and|.or|.xor: needs .b32|.b64
			&facta7ed119e7b, // when .add: needs !.b32|.b64|.b128|.s32|.s64
			&factf9c61883bc, // when .min|.max: needs !.b32|.b64|.b128|.f32|.f64
			&fact44b22b15d2, // starts fabric work
			&fact965e96d73f, // Handle is an endpoint
			&fact9585880559, // Handle lies in .global
			&fact7fd79369f5, // Handle Dst Src uses fabric proxy
			&fact05d48e8f0f, // Dst is stored
			&fact15e466302a, // Src is loaded
			&fact71dba2fa4e, // Handle Dst Src has Size bytes
			&fact74de31b50b, // ptx 9.4
			&factcb54365483, // when .exch|.cas: needs .b32|.b64|.b128
			&facteb96af158e, // Handle is modified
			&fact65712bc0e4, // Handle is atomic
			&factc90ed3578e, // checked for fabric handle
		},
	},
	FormFabricTryGetTensor: {
		Name: "FabricTryGetTensor", Op: "fabric.try_get.async.tensor", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slotc6eabec61b, // Dim
			&slot8e4b2978e0, // Space
			&slot161796a100, // Tile
			&slote2ceac3621, // .mbarrier::complete_tx::bytes
			&slotf644096cc2, // .mbarrier::report::fabric
			&slotf1375d35e6, // Hint
			&slot014cedd1a8, // NewBase
			&slotccec9ddb40, // NewShape
			&slot86c3089eda, // Sem
			&slot9759bc1b80, // Scope
			&slot83d27cd7ff, // Type
		},
		Operands: []spec.Operand{
			{Name: "Dst", Shapes: spec.Shape(128), Summary: "the address of the destination"},
			{Name: "Handle", Shapes: spec.Shape(1024), Summary: "the endpoint, and the place in it"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&facteae0305b41, // Handle is any
			&factdf570b7fd6, // Dst Src Mbar in Space
			&facte2dc12b585, // Policy is .u64
			&facta11d9b5bc0, // when Hint: ptx 9.4
			&fact4464888022, // when Sem: needs Scope
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact36b7ca5a17, // when .override::global_dim: needs .1d
			&factcc66adc08f, // when .override::global_dim_stride: needs !.1d
			&fact44b22b15d2, // starts fabric work
			&fact965e96d73f, // Handle is an endpoint
			&fact9585880559, // Handle lies in .global
			&fact216104f1a3, // Handle Dst Src uses fabric proxy
			&fact05d48e8f0f, // Dst is stored
			&fact832e56044a, // Handle is loaded
			&factc90ed3578e, // checked for fabric handle
		},
	},
	FormFabricTryPutTensor: {
		Name: "FabricTryPutTensor", Op: "fabric.try_put.async.tensor", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot6a742cf06b, // Multimem
			&slotc6eabec61b, // Dim
			&slot8e4b2978e0, // Space
			&slot161796a100, // Tile
			&slot352010eb20, // .mbarrier::complete_tx::16B
			&slotf644096cc2, // .mbarrier::report::fabric
			&slot9ce8f3a7e9, // Counted
			&slotf1375d35e6, // Hint
			&slot014cedd1a8, // NewBase
			&slotccec9ddb40, // NewShape
			&slot86c3089eda, // Sem
			&slot9759bc1b80, // Scope
			&slot83d27cd7ff, // Type
		},
		Operands: []spec.Operand{
			{Name: "Handle", Shapes: spec.Shape(1024), Summary: "the endpoint, and the place in it"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&facteae0305b41, // Handle is any
			&fact733f6d47db, // Size is .u32
			&facta114ce4344, // Dst Src Mbar in Space
			&facte2dc12b585, // Policy is .u64
			&facta11d9b5bc0, // when Hint: ptx 9.4
			&fact4464888022, // when Sem: needs Scope
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact36b7ca5a17, // when .override::global_dim: needs .1d
			&factcc66adc08f, // when .override::global_dim_stride: needs !.1d
			&fact44b22b15d2, // starts fabric work
			&fact965e96d73f, // Handle is an endpoint
			&fact9585880559, // Handle lies in .global
			&fact7d7605cd42, // Handle Dst Src uses fabric proxy
			&fact15e466302a, // Src is loaded
			&factee53b56258, // Handle is stored
			&factc90ed3578e, // checked for fabric handle
		},
	},
	FormFabricTryRedTensor: {
		Name: "FabricTryRedTensor", Op: "fabric.try_red.async.tensor", Class: "copy", Tied: true,
		Slots: []*spec.Slot{
			&slot6a742cf06b, // Multimem
			&slotc6eabec61b, // Dim
			&slot8e4b2978e0, // Space
			&slot161796a100, // Tile
			&slot352010eb20, // .mbarrier::complete_tx::16B
			&slotf644096cc2, // .mbarrier::report::fabric
			&slot9ce8f3a7e9, // Counted
			&slotf1375d35e6, // Hint
			&slot014cedd1a8, // NewBase
			&slotccec9ddb40, // NewShape
			&slot86c3089eda, // Sem
			&slot9759bc1b80, // Scope
			&slot3ccf380b34, // Operation
		},
		Operands: []spec.Operand{
			{Name: "Handle", Shapes: spec.Shape(1024), Summary: "the endpoint, and the place in it"},
			{Name: "Src", Shapes: spec.Shape(128), Summary: "the address of the source"},
			{Name: "Size", Shapes: spec.Shape(7), Summary: "the number of bytes"},
			{Name: "Mbar", Shapes: spec.Shape(128), Summary: "the mbarrier that is told when the work is done"},
			{Name: "Policy", Shapes: spec.Shape(7), Optional: true, Summary: "a cache policy from createpolicy", With: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}},
		},
		Facts: []*spec.Fact{
			&factc64236b47e, // Mbar is an mbarrier
			&facta206c6c2ac, // Mbar is modified
			&factb122dc0b6f, // Mbar is atomic
			&fact1b9c87b73c, // Mbar has 8 bytes
			&fact8d0f9e968a, // Mbar is aligned
			&fact6e7c46b266, // Mbar points into .shared
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&facteae0305b41, // Handle is any
			&fact733f6d47db, // Size is .u32
			&facta114ce4344, // Dst Src Mbar in Space
			&facte2dc12b585, // Policy is .u64
			&facta11d9b5bc0, // when Hint: ptx 9.4
			&fact4464888022, // when Sem: needs Scope
			&fact74de31b50b, // ptx 9.4
			&factc011584c5a, // sm_107f
			&fact36b7ca5a17, // when .override::global_dim: needs .1d
			&factcc66adc08f, // when .override::global_dim_stride: needs !.1d
			&fact44b22b15d2, // starts fabric work
			&fact965e96d73f, // Handle is an endpoint
			&fact9585880559, // Handle lies in .global
			&fact7d7605cd42, // Handle Dst Src uses fabric proxy
			&fact15e466302a, // Src is loaded
			&facteb96af158e, // Handle is modified
			&fact65712bc0e4, // Handle is atomic
			&factc90ed3578e, // checked for fabric handle
		},
	},
	FormFabricSubmit: {
		Name: "FabricSubmit", Op: "fabric.submit", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotb233942647, // Fetching
		},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&fact9b86f6c679, // commits fabric work
		},
	},
	FormFabricCommitGroup: {
		Name: "FabricCommitGroup", Op: "fabric.submit.commit_group", Class: "barrier", Tied: false,
		Slots:    []*spec.Slot{},
		Operands: []spec.Operand{},
		Facts: []*spec.Fact{
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&fact1a246406b7, // ptx 9.5
			&fact9b86f6c679, // commits fabric work
		},
	},
	FormFabricWait: {
		Name: "FabricWait", Op: "fabric.wait", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotbb9d0ee8cd, // .sync_restrict::reads
		},
		Operands: []spec.Operand{
			{Name: "N", Shapes: spec.Shape(2), Optional: true, Summary: "how many of the latest groups may still be pending"},
		},
		Facts: []*spec.Fact{
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&factd15e3d60b2, // N is .u32
			&fact3b6a54ff55, // waits for fabric work
			&factd8c4a39cbc, // waits only for reads
			&fact37f8571d7a, // leaves pending N
			&factad49cd1f53, // deprecated ptx 9.5 for .sync_restrict::read
		},
	},
	FormFabricWaitGroup: {
		Name: "FabricWaitGroup", Op: "fabric.wait", Class: "barrier", Tied: false,
		Slots: []*spec.Slot{
			&slotfcffc2d08e, // .sync_restrict::read
		},
		Operands: []spec.Operand{
			{Name: "N", Shapes: spec.Shape(2), Summary: "how many of the latest groups may still be pending"},
		},
		Facts: []*spec.Fact{
			&factb028cee406, // ptx 9.3
			&fact3d2e0a09fd, // sm_100
			&factd15e3d60b2, // N is .u32
			&fact3b6a54ff55, // waits for fabric work
			&factd8c4a39cbc, // waits only for reads
			&fact37f8571d7a, // leaves pending N
			&fact1a246406b7, // ptx 9.5
		},
	},
}

var fact00264e2eb4 = spec.Fact{Text: "result is per thread", Effect: &spec.Effect{Verb: spec.Verb("result is"), Word: "per thread"}}

var fact009b234aca = spec.Fact{Text: "when .b64 .shared::cluster|.shared::cta|.shared: ptx 2.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b64"}}, {Modifiers: []string{".shared::cluster", ".shared::cta", ".shared"}}}}, Gate: &spec.Gate{Version: 20}}

var fact00b87f8d0f = spec.Fact{Text: "when CollectorB or Decompress: sm_107f", When: [][]spec.Term{[]spec.Term{{Label: "CollectorB"}}, []spec.Term{{Label: "Decompress"}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var fact00dcbb9231 = spec.Fact{Text: "when .e5m2x2|.e5m2x4|.e5m2|.e4m3x2|.e4m3x4|.e4m3: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e5m2x2", ".e5m2x4", ".e5m2", ".e4m3x2", ".e4m3x4", ".e4m3"}}}}, Gate: &spec.Gate{Version: 86}}

var fact00fe53282d = spec.Fact{Text: "when .uni: computes agree", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".uni"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "agree"}}

var fact013727b2e1 = spec.Fact{Text: "when .ftz: needs !DType=.bf16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".ftz"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "DType", Modifiers: []string{".bf16"}}}}}

var fact0150488248 = spec.Fact{Text: "when .v4 .u64|.f64|.b64|.s64: ptx 8.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v4"}}, {Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}, Gate: &spec.Gate{Version: 88}}

var fact0181add49e = spec.Fact{Text: "when .rs: sm_100a|sm_103a|sm_107a", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".rs"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100a", "sm_103a", "sm_107a"}}}

var fact01cbb8976b = spec.Fact{Text: "when .sat DType=.s64: needs AType=.u64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}, {Label: "DType", Modifiers: []string{".s64"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".u64"}}}}}

var fact029b9f99d2 = spec.Fact{Text: "when .e2m1 or .block_scale: sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e2m1"}}}, []spec.Term{{Modifiers: []string{".block_scale"}}}}, Gate: &spec.Gate{Targets: []string{"sm_120f"}}}

var fact02fec1a37b = spec.Fact{Text: "Handle holds 1", Property: &spec.Property{Operands: []string{"Handle"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var fact0307e73c4c = spec.Fact{Text: "when .32x128b: needs .warpx4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".32x128b"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".warpx4"}}}}}

var fact0323eabe4b = spec.Fact{Text: "when Sparse .kind::mxf4|.kind::mxf4nvf4: sm_100a|sm_101a|sm_103a|sm_107a|sm_110a", When: [][]spec.Term{[]spec.Term{{Label: "Sparse"}, {Modifiers: []string{".kind::mxf4", ".kind::mxf4nvf4"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100a", "sm_101a", "sm_103a", "sm_107a", "sm_110a"}}}

var fact033f57c608 = spec.Fact{Text: "Dst is modified", Property: &spec.Property{Operands: []string{"Dst"}, Memory: &spec.Memory{Use: spec.Use("modified")}}}

var fact034fe9650f = spec.Fact{Text: "when .u16x2|.s16x2: ptx 8.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u16x2", ".s16x2"}}}}, Gate: &spec.Gate{Version: 80}}

var fact03661663c5 = spec.Fact{Text: "Dst Src uses async proxy", Property: &spec.Property{Operands: []string{"Dst", "Src"}, Memory: &spec.Memory{Proxy: "async proxy"}}}

var fact03860e5436 = spec.Fact{Text: "when !.acquire: releases", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".acquire"}}}}, Effect: &spec.Effect{Verb: spec.Verb("releases")}}

var fact03951f8d85 = spec.Fact{Text: "SrcSize is .u32|.pred", Property: &spec.Property{Operands: []string{"SrcSize"}, Types: []string{".u32", ".pred"}}}

var fact03da8305a7 = spec.Fact{Text: "Addr is aligned to 8", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Align: &spec.Amount{Formula: []spec.Step{{Operator: 43, Number: 8}}}}}}

var fact0428a6b2a4 = spec.Fact{Text: "ScaleA ScaleB in -1|1", Property: &spec.Property{Operands: []string{"ScaleA", "ScaleB"}, Values: []spec.Range{{Min: -1, Max: -1, Step: 1}, {Min: 1, Max: 1, Step: 1}}}}

var fact045dc699a5 = spec.Fact{Text: "when .s32: ptx 6.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s32"}}}}, Gate: &spec.Gate{Version: 63}}

var fact04c2c29a3f = spec.Fact{Text: "when .u8x4|.s8x4: sm_107f|sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u8x4", ".s8x4"}}}}, Gate: &spec.Gate{Targets: []string{"sm_107f", "sm_120f"}}}

var fact04f06927e2 = spec.Fact{Text: "D C holds 4", Property: &spec.Property{Operands: []string{"D", "C"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 4}}}}}

var fact052027cc64 = spec.Fact{Text: "when .xor: combines by xor", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".xor"}}}}, Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "xor"}}

var fact05419bd501 = spec.Fact{Text: "when .kind::mxf4nvf4: needs ScaleVec", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::mxf4nvf4"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "ScaleVec"}}}}

var fact05d48e8f0f = spec.Fact{Text: "Dst is stored", Property: &spec.Property{Operands: []string{"Dst"}, Memory: &spec.Memory{Use: spec.Use("stored")}}}

var fact06191e0f0f = spec.Fact{Text: "when .kind::mxf4nvf4: sm_120a|sm_121a", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::mxf4nvf4"}}}}, Gate: &spec.Gate{Targets: []string{"sm_120a", "sm_121a"}}}

var fact061f9a91ac = spec.Fact{Text: "when .e4m3|.e5m2 DType=.f16: ptx 8.7", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3", ".e5m2"}}, {Label: "DType", Modifiers: []string{".f16"}}}}, Gate: &spec.Gate{Version: 87}}

var fact0630f0dcd3 = spec.Fact{Text: "Addr is .s32", Property: &spec.Property{Operands: []string{"Addr"}, Types: []string{".s32"}}}

var fact06957ec705 = spec.Fact{Text: "ptx 1.5", Gate: &spec.Gate{Version: 15}}

var fact06b95b48b7 = spec.Fact{Text: "when .2d|.a2d: GradX GradY holds 2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".2d", ".a2d"}}}}, Property: &spec.Property{Operands: []string{"GradX", "GradY"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}}}}

var fact06f6381b35 = spec.Fact{Text: "when !.m8n8k32: sm_80", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".m8n8k32"}}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var fact0733576c5a = spec.Fact{Text: "Event in 0..15", Property: &spec.Property{Operands: []string{"Event"}, Values: []spec.Range{{Max: 15, Step: 1}}}}

var fact07ce7a0a1b = spec.Fact{Text: "when Scope: sm_60", When: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}, Gate: &spec.Gate{Targets: []string{"sm_60"}}}

var fact07e2ffdc0e = spec.Fact{Text: "B holds 2", Property: &spec.Property{Operands: []string{"B"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}}}}

var fact0830b42e69 = spec.Fact{Text: "Mbar in DstSpace", Property: &spec.Property{Operands: []string{"Mbar"}, Spaces: []string{"DstSpace"}}}

var fact0888627549 = spec.Fact{Text: "when .b2: needs .sp::1:2|.sp::1:4|.sp::2:4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b2"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sp::1:2", ".sp::1:4", ".sp::2:4"}}}}}

var fact08d68b529f = spec.Fact{Text: "when NewShape: needs NewBase", When: [][]spec.Term{[]spec.Term{{Label: "NewShape"}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "NewBase"}}}}

var fact094d762693 = spec.Fact{Text: "P is written", Property: &spec.Property{Operands: []string{"P"}, Role: "written"}}

var fact0962e1aa2a = spec.Fact{Text: "fences mbarrier set-up", Effect: &spec.Effect{Verb: spec.Verb("fences"), Word: "mbarrier set-up"}}

var fact096fd4c662 = spec.Fact{Text: "when AType=.f16 DType=.s32|.s16|.u32|.u16: ptx 6.5", When: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".f16"}}, {Label: "DType", Modifiers: []string{".s32", ".s16", ".u32", ".u16"}}}}, Gate: &spec.Gate{Version: 65}}

var fact097a4c9518 = spec.Fact{Text: "when .f64: needs !Vec", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f64"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Vec"}}}}

var fact09bcddde2f = spec.Fact{Text: "computes insert", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "insert"}}

var fact0a0a61beb3 = spec.Fact{Text: "when P: ptx 7.1", When: [][]spec.Term{[]spec.Term{{Label: "P"}}}, Gate: &spec.Gate{Version: 71}}

var fact0a2860b3df = spec.Fact{Text: "when .e5m2x2|.e5m2x4|.e5m2|.e4m3x2|.e4m3x4|.e4m3: sm_100f|sm_110f|sm_120a|sm_121a", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e5m2x2", ".e5m2x4", ".e5m2", ".e4m3x2", ".e4m3x4", ".e4m3"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_110f", "sm_120a", "sm_121a"}}}

var fact0a6cf41204 = spec.Fact{Text: "ptx 9.1", Gate: &spec.Gate{Version: 91}}

var fact0a6e607e18 = spec.Fact{Text: "when Offsets or Depth: sm_30", When: [][]spec.Term{[]spec.Term{{Label: "Offsets"}}, []spec.Term{{Label: "Depth"}}}, Gate: &spec.Gate{Targets: []string{"sm_30"}}}

var fact0a90a3ffbe = spec.Fact{Text: "Size is .u64|.u32", Property: &spec.Property{Operands: []string{"Size"}, Types: []string{".u64", ".u32"}}}

var fact0ad9e84054 = spec.Fact{Text: "when .e4m3|.e5m2|.e3m2|.e2m3|.e2m1 DType=.f16: ptx 8.7", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"}}, {Label: "DType", Modifiers: []string{".f16"}}}}, Gate: &spec.Gate{Version: 87}}

var fact0b25f2fac6 = spec.Fact{Text: "when .s8|.u8: ptx 6.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s8", ".u8"}}}}, Gate: &spec.Gate{Version: 63}}

var fact0b3d50dcab = spec.Fact{Text: "Desc is loaded", Property: &spec.Property{Operands: []string{"Desc"}, Memory: &spec.Memory{Use: spec.Use("loaded")}}}

var fact0b4a860f50 = spec.Fact{Text: "when .ue4m3: needs .scale_vec::4X", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".ue4m3"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".scale_vec::4X"}}}}}

var fact0ba0827f82 = spec.Fact{Text: "Im2col is .u16", Property: &spec.Property{Operands: []string{"Im2col"}, Types: []string{".u16"}}}

var fact0c018d6eb0 = spec.Fact{Text: "when .sync: runs with those in Mask", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sync"}}}}, Effect: &spec.Effect{Verb: spec.Verb("runs with those in"), Operand: "Mask"}}

var fact0c68d4cf6f = spec.Fact{Text: "sm_90a|sm_100f|sm_101f|sm_110f|sm_120f", Gate: &spec.Gate{Targets: []string{"sm_90a", "sm_100f", "sm_101f", "sm_110f", "sm_120f"}}}

var fact0c8cd3ed5f = spec.Fact{Text: "when .mmio .acquire: ptx 9.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".mmio"}}, {Modifiers: []string{".acquire"}}}}, Gate: &spec.Gate{Version: 93}}

var fact0d14e532bd = spec.Fact{Text: "when .mmio: ptx 8.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".mmio"}}}}, Gate: &spec.Gate{Version: 82}}

var fact0d167db537 = spec.Fact{Text: "ScaleD is .u32", Property: &spec.Property{Operands: []string{"ScaleD"}, Types: []string{".u32"}}}

var fact0d37fd2b1b = spec.Fact{Text: "when .sat: needs .hi", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".hi"}}}}}

var fact0d476c2594 = spec.Fact{Text: "runs with the warpgroup", Effect: &spec.Effect{Verb: spec.Verb("runs with the"), Word: "warpgroup"}}

var fact0d4faac93e = spec.Fact{Text: "when .m8n8k32|.m8n8k128: sm_75", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m8n8k32", ".m8n8k128"}}}}, Gate: &spec.Gate{Targets: []string{"sm_75"}}}

var fact0d7a846a8a = spec.Fact{Text: "when .swizzle_mode: B in 4 from ptx 8.8 sm_103a|sm_107a", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".swizzle_mode"}}}}, Property: &spec.Property{Operands: []string{"B"}, Values: []spec.Range{{Min: 4, Max: 4, Step: 1}}, ValuesFrom: &spec.Gate{Version: 88, Targets: []string{"sm_103a", "sm_107a"}}}}

var fact0d8fab5d95 = spec.Fact{Text: "when .f16x2: sm_60", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2"}}}}, Gate: &spec.Gate{Targets: []string{"sm_60"}}}

var fact0d9f1eeb0a = spec.Fact{Text: "C holds CType.bits/4", Property: &spec.Property{Operands: []string{"C"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "CType", Part: "bits"}, {Operator: 47, Number: 4}}}}}

var fact0df3c3fa05 = spec.Fact{Text: "when !.e4m3x2|.e5m2x2 or .bf16x2: ptx 9.1", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".e4m3x2", ".e5m2x2"}}}, []spec.Term{{Modifiers: []string{".bf16x2"}}}}, Gate: &spec.Gate{Version: 91}}

var fact0df7c0a9aa = spec.Fact{Text: "when .interleave_layout: B in 0..2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".interleave_layout"}}}}, Property: &spec.Property{Operands: []string{"B"}, Values: []spec.Range{{Max: 2, Step: 1}}}}

var fact0e3d66c768 = spec.Fact{Text: "when .const[0]|.const[1]|.const[2]|.const[3]|.const[4]|.const[5]|.const[6]|.const[7]|.const[8]|.const[9]|.const[10]: removed ptx 2.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".const[0]", ".const[1]", ".const[2]", ".const[3]", ".const[4]", ".const[5]", ".const[6]", ".const[7]", ".const[8]", ".const[9]", ".const[10]"}}}}, Gate: &spec.Gate{Version: 22, Removed: true}}

var fact0e4349a467 = spec.Fact{Text: "when .lo: computes mul 24", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".lo"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "mul 24"}}

var fact0ea5ff2fa7 = spec.Fact{Text: "when Rnd: sm_20", When: [][]spec.Term{[]spec.Term{{Label: "Rnd"}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var fact0ebe7c302b = spec.Fact{Text: "when .lo|.ls|.hi|.hs: needs .u16x2|.u8x4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".lo", ".ls", ".hi", ".hs"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u16x2", ".u8x4"}}}}}

var fact0eed0519fd = spec.Fact{Text: "State is .u64", Property: &spec.Property{Operands: []string{"State"}, Types: []string{".u64"}}}

var fact0ef6666bf2 = spec.Fact{Text: "A is .u64|.u32", Property: &spec.Property{Operands: []string{"A"}, Types: []string{".u64", ".u32"}}}

var fact0f09036d96 = spec.Fact{Text: "when .sys: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sys"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var fact0f1b4dc70c = spec.Fact{Text: "when .lo: computes mul add", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".lo"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "mul add"}}

var fact0f2c627b4f = spec.Fact{Text: "when Meta=Vector .sp: removed sm_100", When: [][]spec.Term{[]spec.Term{{Label: "Meta", Shapes: spec.Shape(2048)}, {Modifiers: []string{".sp"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100"}, Removed: true}}

var fact0f3ea1dfb5 = spec.Fact{Text: "when .any: computes reduce", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".any"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "reduce"}}

var fact0f4c3963e3 = spec.Fact{Text: "when Offsets or Depth: ptx 4.3", When: [][]spec.Term{[]spec.Term{{Label: "Offsets"}}, []spec.Term{{Label: "Depth"}}}, Gate: &spec.Gate{Version: 43}}

var fact0f66ba5918 = spec.Fact{Text: "A B is .f16x2", Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{".f16x2"}}}

var fact0f706861c7 = spec.Fact{Text: "when .inc|.dec: needs .u32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".inc", ".dec"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u32"}}}}}

var fact0f9eefefd9 = spec.Fact{Text: "Timeout is .u32", Property: &spec.Property{Operands: []string{"Timeout"}, Types: []string{".u32"}}}

var fact0fb13d31d1 = spec.Fact{Text: "Members is .u32", Property: &spec.Property{Operands: []string{"Members"}, Types: []string{".u32"}}}

var fact0fe4558d2e = spec.Fact{Text: "when .s8|.u8: Selector in 0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s8", ".u8"}}}}, Property: &spec.Property{Operands: []string{"Selector"}, Values: []spec.Range{{Step: 1}}}}

var fact1047ccc163 = spec.Fact{Text: "A B holds 4", Property: &spec.Property{Operands: []string{"A", "B"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 4}}}}}

var fact104893e67c = spec.Fact{Text: "when NewShape: needs !Mode or .tile", When: [][]spec.Term{[]spec.Term{{Label: "NewShape"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Mode"}}, []spec.Term{{Modifiers: []string{".tile"}}}}}

var fact10a98d2d9e = spec.Fact{Text: "when !Offsets: Depth holds 1|2|4", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "Offsets"}}}, Property: &spec.Property{Operands: []string{"Depth"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}, []spec.Step{{Operator: 43, Number: 2}}, []spec.Step{{Operator: 43, Number: 4}}}}}

var fact11116b09d6 = spec.Fact{Text: "Fraction is .f32", Property: &spec.Property{Operands: []string{"Fraction"}, Types: []string{".f32"}}}

var fact11224b359c = spec.Fact{Text: "ptx 4.3", Gate: &spec.Gate{Version: 43}}

var fact11bac4b0c1 = spec.Fact{Text: "computes in space", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "in space"}}

var fact11bed279c0 = spec.Fact{Text: "commits small copies", Effect: &spec.Effect{Verb: spec.Verb("commits"), Word: "small copies"}}

var fact121f132815 = spec.Fact{Text: "when A=Vector or TransB: A is not accessed", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(2048)}}, []spec.Term{{Label: "TransB"}}}, Property: &spec.Property{Operands: []string{"A"}, Memory: &spec.Memory{Use: spec.Use("not accessed")}}}

var fact1265d23dc1 = spec.Fact{Text: "when !.sat: computes add", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".sat"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "add"}}

var fact1280d5a0a9 = spec.Fact{Text: "checked for half lanes", Check: "half lanes"}

var fact128ccee17d = spec.Fact{Text: "Start is .u32", Property: &spec.Property{Operands: []string{"Start"}, Types: []string{".u32"}}}

var fact12dc48ecf9 = spec.Fact{Text: "when .const: ptx 3.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".const"}}}}, Gate: &spec.Gate{Version: 31}}

var fact132835379d = spec.Fact{Text: "when .lo: computes mul", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".lo"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "mul"}}

var fact139a6e7ef2 = spec.Fact{Text: "Meta lies in tmem", Property: &spec.Property{Operands: []string{"Meta"}, Memory: &spec.Memory{Space: "tmem"}}}

var fact13d8601c1b = spec.Fact{Text: "result is per warp", Effect: &spec.Effect{Verb: spec.Verb("result is"), Word: "per warp"}}

var fact13fb0ce26a = spec.Fact{Text: "Handle Dst Src has Size bytes", Property: &spec.Property{Operands: []string{"Handle", "Src"}, Memory: &spec.Memory{Bytes: &spec.Amount{Operand: "Size"}}}}

var fact14169ce478 = spec.Fact{Text: "when .f16 Vec: D B is .b16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}, {Label: "Vec"}}}, Property: &spec.Property{Operands: []string{"D", "B"}, Types: []string{".b16"}}}

var fact142425f621 = spec.Fact{Text: "checked for source size", Check: "source size"}

var fact142db4707b = spec.Fact{Text: "Packed holds Factor*Num*Type.bits/32", Property: &spec.Property{Operands: []string{"Packed"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Factor"}, {Operator: 42, Slot: "Num"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 32}}}}}

var fact147c58d827 = spec.Fact{Text: "when .sync_restrict::shared::cta: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sync_restrict::shared::cta"}}}}, Gate: &spec.Gate{Version: 86}}

var fact14947c8cd2 = spec.Fact{Text: "checked for total registers", Check: "total registers"}

var fact14b04d24bd = spec.Fact{Text: "D holds Num", Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}}}}}

var fact14bcbdf2b4 = spec.Fact{Text: "B holds Shape.k/4", Property: &spec.Property{Operands: []string{"B"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "k"}, {Operator: 47, Number: 4}}}}}

var fact14e47e8633 = spec.Fact{Text: "when .2d: Addr holds 2|4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".2d"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}, []spec.Step{{Operator: 43, Number: 4}}}}}

var fact1525562231 = spec.Fact{Text: "A B is AType or wider", Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{"AType"}, Wider: true}}

var fact156face3e1 = spec.Fact{Text: "A is any", Property: &spec.Property{Operands: []string{"A"}, Types: []string{"any"}}}

var fact1592093661 = spec.Fact{Text: "when .add: needs .u32|.s32|.u64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u32", ".s32", ".u64"}}}}}

var fact159c1df94e = spec.Fact{Text: "when .read: waits only for reads", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".read"}}}}, Effect: &spec.Effect{Verb: spec.Verb("waits only for reads")}}

var fact159c4dd2e1 = spec.Fact{Text: "Property is .u64", Property: &spec.Property{Operands: []string{"Property"}, Types: []string{".u64"}}}

var fact159d96ed50 = spec.Fact{Text: "when .or: combines by or", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".or"}}}}, Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "or"}}

var fact15d1ba009e = spec.Fact{Text: "when Meta=Vector: removed sm_90", When: [][]spec.Term{[]spec.Term{{Label: "Meta", Shapes: spec.Shape(2048)}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}, Removed: true}}

var fact15e466302a = spec.Fact{Text: "Src is loaded", Property: &spec.Property{Operands: []string{"Src"}, Memory: &spec.Memory{Use: spec.Use("loaded")}}}

var fact1677199b26 = spec.Fact{Text: "D A holds Vec", Property: &spec.Property{Operands: []string{"D", "A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Vec"}}}}}

var fact16c07a2123 = spec.Fact{Text: "when Hint: sm_80", When: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var fact16c9b0119f = spec.Fact{Text: "when .fill_mode: B in 0|1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".fill_mode"}}}}, Property: &spec.Property{Operands: []string{"B"}, Values: []spec.Range{{Step: 1}, {Min: 1, Max: 1, Step: 1}}}}

var fact16cf8f51a8 = spec.Fact{Text: "when .cube|.acube: needs CType=.f32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cube", ".acube"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "CType", Modifiers: []string{".f32"}}}}}

var fact16dc8a2e69 = spec.Fact{Text: "when .f64: means the same from sm_13", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f64"}}}}, SameFrom: &spec.Gate{Targets: []string{"sm_13"}}}

var fact16f2901578 = spec.Fact{Text: "when .relaxed: sm_90a|sm_100f|sm_110f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relaxed"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90a", "sm_100f", "sm_110f"}}}

var fact171f67756b = spec.Fact{Text: "computes mul", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "mul"}}

var fact17ab49e648 = spec.Fact{Text: "ptx 8.0", Gate: &spec.Gate{Version: 80}}

var fact17c19db25f = spec.Fact{Text: "computes funnel shift", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "funnel shift"}}

var fact17f065c6ed = spec.Fact{Text: "when .f16x2: needs .ftz", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".ftz"}}}}}

var fact180fd51950 = spec.Fact{Text: "D C is Type", Property: &spec.Property{Operands: []string{"D", "C"}, Types: []string{"Type"}}}

var fact18129c7ed9 = spec.Fact{Text: "Random is .b32", Property: &spec.Property{Operands: []string{"Random"}, Types: []string{".b32"}}}

var fact1864bfe028 = spec.Fact{Text: "when .force_unnormalized_coords: ptx 2.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".force_unnormalized_coords"}}}}, Gate: &spec.Gate{Version: 22}}

var fact189911b7b6 = spec.Fact{Text: "ptx 7.3", Gate: &spec.Gate{Version: 73}}

var fact18b0fb0755 = spec.Fact{Text: "when .2d|.a1d: Addr holds 2|4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".2d", ".a1d"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}, []spec.Step{{Operator: 43, Number: 4}}}}}

var fact18e9333b38 = spec.Fact{Text: "Dst in DstSpace", Property: &spec.Property{Operands: []string{"Dst"}, Spaces: []string{"DstSpace"}}}

var fact19008b61f4 = spec.Fact{Text: "Taddr lies in tmem", Property: &spec.Property{Operands: []string{"Taddr"}, Memory: &spec.Memory{Space: "tmem"}}}

var fact1956c30f7f = spec.Fact{Text: "ASelect BSelect holds 2", Property: &spec.Property{Operands: []string{"ASelect", "BSelect"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}}}}

var fact1978b1cec4 = spec.Fact{Text: "B is .u64", Property: &spec.Property{Operands: []string{"B"}, Types: []string{".u64"}}}

var fact19815f2866 = spec.Fact{Text: "Dst Src Mbar in Space", Property: &spec.Property{Operands: []string{"Dst", "Src", "Mbar"}, Spaces: []string{"Space"}}}

var fact199a806aaa = spec.Fact{Text: "when .kind::ti16: sm_107f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::ti16"}}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var fact19d644788c = spec.Fact{Text: "Count in 24..256 by 8", Property: &spec.Property{Operands: []string{"Count"}, Values: []spec.Range{{Min: 24, Max: 256, Step: 8}}}}

var fact1a246406b7 = spec.Fact{Text: "ptx 9.5", Gate: &spec.Gate{Version: 95}}

var fact1a703dcdd6 = spec.Fact{Text: "when Lod=Vector: Lod holds 1", When: [][]spec.Term{[]spec.Term{{Label: "Lod", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"Lod"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var fact1a83288f10 = spec.Fact{Text: "when .f16x2: ptx 6.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2"}}}}, Gate: &spec.Gate{Version: 62}}

var fact1a92ab63a6 = spec.Fact{Text: "when C: ptx 8.8", When: [][]spec.Term{[]spec.Term{{Label: "C"}}}, Gate: &spec.Gate{Version: 88}}

var fact1b07c915e0 = spec.Fact{Text: "ptx 3.0", Gate: &spec.Gate{Version: 30}}

var fact1b30d1b181 = spec.Fact{Text: "reads carry", Effect: &spec.Effect{Verb: spec.Verb("reads carry")}}

var fact1b45da878e = spec.Fact{Text: "ScaleD in 0..1", Property: &spec.Property{Operands: []string{"ScaleD"}, Values: []spec.Range{{Max: 1, Step: 1}}}}

var fact1b670035fc = spec.Fact{Text: "when Restrict: needs !.read", When: [][]spec.Term{[]spec.Term{{Label: "Restrict"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".read"}}}}}

var fact1b9c87b73c = spec.Fact{Text: "Mbar has 8 bytes", Property: &spec.Property{Operands: []string{"Mbar"}, Memory: &spec.Memory{Bytes: &spec.Amount{Formula: []spec.Step{{Operator: 43, Number: 8}}}}}}

var fact1ba690b88b = spec.Fact{Text: "A is AType or wider", Property: &spec.Property{Operands: []string{"A"}, Types: []string{"AType"}, Wider: true}}

var fact1badbfcba2 = spec.Fact{Text: "Desc lies in .shared", Property: &spec.Property{Operands: []string{"Desc"}, Memory: &spec.Memory{Space: ".shared"}}}

var fact1c36140bb3 = spec.Fact{Text: "when .and|.or|.xor: needs .b32|.b64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".and", ".or", ".xor"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b32", ".b64"}}}}}

var fact1c71046189 = spec.Fact{Text: "when .release: releases", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".release"}}}}, Effect: &spec.Effect{Verb: spec.Verb("releases")}}

var fact1c78703e5e = spec.Fact{Text: "A B is .tf32", Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{".tf32"}}}

var fact1c915f02f4 = spec.Fact{Text: "when .f64: ptx 5.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f64"}}}}, Gate: &spec.Gate{Version: 50}}

var fact1cb59f381c = spec.Fact{Text: "D A Meta Reduced is .b32", Property: &spec.Property{Operands: []string{"D", "Meta", "Reduced"}, Types: []string{".b32"}}}

var fact1cc31b0245 = spec.Fact{Text: "when .s8|.u8|.s32: sm_72", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s8", ".u8", ".s32"}}}}, Gate: &spec.Gate{Targets: []string{"sm_72"}}}

var fact1ccf77d298 = spec.Fact{Text: "A B Meta Lut AScale BScale is loaded", Property: &spec.Property{Operands: []string{"A", "B", "Lut", "AScale", "BScale"}, Memory: &spec.Memory{Use: spec.Use("loaded")}}}

var fact1cfb961d0a = spec.Fact{Text: "Addr has its data in A", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Data: "A"}}}

var fact1d0cdc5244 = spec.Fact{Text: "A B is a descriptor", Property: &spec.Property{Operands: []string{"A", "B"}, Memory: &spec.Memory{Object: "a descriptor"}}}

var fact1d2e305a2f = spec.Fact{Text: "Fill is .u64", Property: &spec.Property{Operands: []string{"Fill"}, Types: []string{".u64"}}}

var fact1d52f6cf22 = spec.Fact{Text: "when .im2col_no_offs|.im2col_no_offs::w: needs .3d|.4d|.5d", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col_no_offs", ".im2col_no_offs::w"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".3d", ".4d", ".5d"}}}}}

var fact1e472677af = spec.Fact{Text: "ptx 4.0", Gate: &spec.Gate{Version: 40}}

var fact1e494b4961 = spec.Fact{Text: "when .swizzle_mode: B in 0..4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".swizzle_mode"}}}}, Property: &spec.Property{Operands: []string{"B"}, Values: []spec.Range{{Max: 4, Step: 1}}}}

var fact1e9a2ba3b2 = spec.Fact{Text: "computes min", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "min"}}

var fact1ea02f2950 = spec.Fact{Text: "computes square root", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "square root"}}

var fact1ed6f675f2 = spec.Fact{Text: "computes mul add", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "mul add"}}

var fact1f83b97c03 = spec.Fact{Text: "calls Callee", Effect: &spec.Effect{Verb: spec.Verb("calls"), Operand: "Callee"}}

var fact1fb06aa56b = spec.Fact{Text: "when .b128: sm_70", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b128"}}}}, Gate: &spec.Gate{Targets: []string{"sm_70"}}}

var fact1fdb039bdb = spec.Fact{Text: "sm_100f|sm_101f|sm_110f|sm_120f", Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_101f", "sm_110f", "sm_120f"}}}

var fact2081d35c22 = spec.Fact{Text: "Desc uses async proxy", Property: &spec.Property{Operands: []string{"Desc"}, Memory: &spec.Memory{Proxy: "async proxy"}}}

var fact20ce7c897b = spec.Fact{Text: "when .and: combines by and", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".and"}}}}, Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "and"}}

var fact20ea869626 = spec.Fact{Text: "when .add: needs !.b32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".b32"}}}}}

var fact20f4c27ace = spec.Fact{Text: "Event in 0..4095", Property: &spec.Property{Operands: []string{"Event"}, Values: []spec.Range{{Max: 4095, Step: 1}}}}

var fact212a017d9d = spec.Fact{Text: "when .param::entry: ptx 8.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".param::entry"}}}}, Gate: &spec.Gate{Version: 83}}

var fact216104f1a3 = spec.Fact{Text: "Handle Dst Src uses fabric proxy", Property: &spec.Property{Operands: []string{"Handle", "Dst"}, Memory: &spec.Memory{Proxy: "fabric proxy"}}}

var fact216876423a = spec.Fact{Text: "ZeroColumns is .u64", Property: &spec.Property{Operands: []string{"ZeroColumns"}, Types: []string{".u64"}}}

var fact21a6993545 = spec.Fact{Text: "when .scale_vec::2X: needs .kind::mxf4|.kind::mxf4nvf4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".scale_vec::2X"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::mxf4", ".kind::mxf4nvf4"}}}}}

var fact21d43559bd = spec.Fact{Text: "when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: sm_100", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v8"}}, {Modifiers: []string{".u32", ".f32", ".b32", ".s32"}}}, []spec.Term{{Modifiers: []string{".v4"}}, {Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100"}}}

var fact21e1125dda = spec.Fact{Text: "C is CType", Property: &spec.Property{Operands: []string{"C"}, Types: []string{"CType"}}}

var fact2279399401 = spec.Fact{Text: "when .m16n8k16: ptx 7.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n8k16"}}}}, Gate: &spec.Gate{Version: 70}}

var fact22b2dc1f4c = spec.Fact{Text: "ASelect BSelect is .u16", Property: &spec.Property{Operands: []string{"ASelect", "BSelect"}, Types: []string{".u16"}}}

var fact22f436bf8b = spec.Fact{Text: "when .e4m3|.e5m2 DType=.f16: sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3", ".e5m2"}}, {Label: "DType", Modifiers: []string{".f16"}}}}, Gate: &spec.Gate{Targets: []string{"sm_120f"}}}

var fact2387dc38a0 = spec.Fact{Text: "branches to Target", Effect: &spec.Effect{Verb: spec.Verb("branches to"), Operand: "Target"}}

var fact23b4116edc = spec.Fact{Text: "ScaleA ScaleB TransA TransB is .s32", Property: &spec.Property{Operands: []string{"ScaleA", "ScaleB"}, Types: []string{".s32"}}}

var fact23cdb6b9d8 = spec.Fact{Text: "when .shared::cta: ptx 7.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".shared::cta"}}}}, Gate: &spec.Gate{Version: 78}}

var fact242929ed03 = spec.Fact{Text: "ptx 2.2", Gate: &spec.Gate{Version: 22}}

var fact243d773867 = spec.Fact{Text: "computes rem", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "rem"}}

var fact24b7573924 = spec.Fact{Text: "when .sp::1:2 .b8: needs !.x1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sp::1:2"}}, {Modifiers: []string{".b8"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".x1"}}}}}

var fact24db5f7262 = spec.Fact{Text: "when .cube|.acube: ptx 3.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cube", ".acube"}}}}, Gate: &spec.Gate{Version: 30}}

var fact24deaee780 = spec.Fact{Text: "when .cc: needs .s32|.u32|.s64|.u64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cc"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s32", ".u32", ".s64", ".u64"}}}}}

var fact24efb11c1f = spec.Fact{Text: "ptx 5.0", Gate: &spec.Gate{Version: 50}}

var fact251233360e = spec.Fact{Text: "when .m8n8k32: sm_75", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m8n8k32"}}}}, Gate: &spec.Gate{Targets: []string{"sm_75"}}}

var fact252ff15cf4 = spec.Fact{Text: "computes convert", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "convert"}}

var fact25674e9951 = spec.Fact{Text: "Taddr is .u32", Property: &spec.Property{Operands: []string{"Taddr"}, Types: []string{".u32"}}}

var fact257c9f3928 = spec.Fact{Text: "AScale lies in tmem", Property: &spec.Property{Operands: []string{"AScale"}, Memory: &spec.Memory{Space: "tmem"}}}

var fact25a0298f58 = spec.Fact{Text: "when !.m8n8k16: sm_80", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".m8n8k16"}}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var fact25cef5acaf = spec.Fact{Text: "when .3d: ptx 3.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".3d"}}}}, Gate: &spec.Gate{Version: 30}}

var fact25d4fb15d1 = spec.Fact{Text: "when .arrive: ptx 2.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".arrive"}}}}, Gate: &spec.Gate{Version: 20}}

var fact25dbb86dc8 = spec.Fact{Text: "combines by compare and swap", Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "compare and swap"}}

var fact25e02ed6e5 = spec.Fact{Text: "when .L2::256B: sm_80", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".L2::256B"}}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var fact25f280d97d = spec.Fact{Text: "when .v8: needs !.u8|.u16|.b8|.b16|.s8|.s16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v8"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".u8", ".u16", ".b8", ".b16", ".s8", ".s16"}}}}}

var fact265bfd6425 = spec.Fact{Text: "fences memory", Effect: &spec.Effect{Verb: spec.Verb("fences"), Word: "memory"}}

var fact26742a5be8 = spec.Fact{Text: "D holds DType.bits/4", Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "DType", Part: "bits"}, {Operator: 47, Number: 4}}}}}

var fact26a84d25cb = spec.Fact{Text: "when .tile::scatter4: sm_100f|sm_110f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tile::scatter4"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_110f"}}}

var fact26be8cfb31 = spec.Fact{Text: "checked for no sink", Check: "no sink"}

var fact2716a15227 = spec.Fact{Text: "when .scale_vec::4X|.block16: needs .kind::mxf4nvf4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".scale_vec::4X", ".block16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::mxf4nvf4"}}}}}

var fact271a3ae612 = spec.Fact{Text: "when .NaN: sm_80", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".NaN"}}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var fact2786463d1b = spec.Fact{Text: "C is .pred", Property: &spec.Property{Operands: []string{"C"}, Types: []string{".pred"}}}

var fact27a3e753ea = spec.Fact{Text: "when .tile::gather4|.im2col::w: sm_100f|sm_110f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tile::gather4", ".im2col::w"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_110f"}}}

var fact27c459373e = spec.Fact{Text: "Width is .u32", Property: &spec.Property{Operands: []string{"Width"}, Types: []string{".u32"}}}

var fact27d8609fe1 = spec.Fact{Text: "when .satfinite: sm_100", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".satfinite"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100"}}}

var fact27fd2c206f = spec.Fact{Text: "when DType=.f16: D is .f16x2", When: [][]spec.Term{[]spec.Term{{Label: "DType", Modifiers: []string{".f16"}}}}, Property: &spec.Property{Operands: []string{"D"}, Types: []string{".f16x2"}}}

var fact28253079f0 = spec.Fact{Text: "C is CType or wider", Property: &spec.Property{Operands: []string{"C"}, Types: []string{"CType"}, Wider: true}}

var fact28579ec190 = spec.Fact{Text: "B is a descriptor", Property: &spec.Property{Operands: []string{"B"}, Memory: &spec.Memory{Object: "a descriptor"}}}

var fact28728ff9cf = spec.Fact{Text: "when .sync_restrict::shared::cluster: needs .acquire", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sync_restrict::shared::cluster"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".acquire"}}}}}

var fact2890501cbb = spec.Fact{Text: "Tensor is stored", Property: &spec.Property{Operands: []string{"Tensor"}, Memory: &spec.Memory{Use: spec.Use("stored")}}}

var fact28e0b2717a = spec.Fact{Text: "when Prefetch or Addr=Unified: needs !Space or .global", When: [][]spec.Term{[]spec.Term{{Label: "Prefetch"}}, []spec.Term{{Label: "Addr", Shapes: spec.Shape(256)}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Space"}}, []spec.Term{{Modifiers: []string{".global"}}}}}

var fact28e88629f6 = spec.Fact{Text: "fences warpgroup registers", Effect: &spec.Effect{Verb: spec.Verb("fences"), Word: "warpgroup registers"}}

var fact28efa02176 = spec.Fact{Text: "when .bf16: ptx 7.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16"}}}}, Gate: &spec.Gate{Version: 70}}

var fact2902655f2d = spec.Fact{Text: "checked for registers", Check: "registers"}

var fact293a36b7ca = spec.Fact{Text: "when Restrict: sm_107f", When: [][]spec.Term{[]spec.Term{{Label: "Restrict"}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var fact2972f4f105 = spec.Fact{Text: "when !.bf16: A is AType or wider", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".bf16"}}}}, Property: &spec.Property{Operands: []string{"A"}, Types: []string{"AType"}, Wider: true}}

var fact29b204f4c5 = spec.Fact{Text: "when .channel_data_type|.channel_order: ptx 2.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".channel_data_type", ".channel_order"}}}}, Gate: &spec.Gate{Version: 21}}

var fact29b369021e = spec.Fact{Text: "D is Type or wider", Property: &spec.Property{Operands: []string{"D"}, Types: []string{"Type"}, Wider: true}}

var fact29b77c29b5 = spec.Fact{Text: "Addr has 8 bytes", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Bytes: &spec.Amount{Formula: []spec.Step{{Operator: 43, Number: 8}}}}}}

var fact2adaa2855f = spec.Fact{Text: "Lod is .s32", Property: &spec.Property{Operands: []string{"Lod"}, Types: []string{".s32"}}}

var fact2be183dd5e = spec.Fact{Text: "starts tensor loads", Effect: &spec.Effect{Verb: spec.Verb("starts"), Word: "tensor loads"}}

var fact2c7cb6871b = spec.Fact{Text: "when .v4: needs .u32|.f32|.b32|.s32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v4"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u32", ".f32", ".b32", ".s32"}}}}}

var fact2ca5116dfc = spec.Fact{Text: "when .clamp|.zero: ptx 2.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".clamp", ".zero"}}}}, Gate: &spec.Gate{Version: 20}}

var fact2ccbfcb03c = spec.Fact{Text: "when .mmio: needs .release .sys", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".mmio"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".release"}}, {Modifiers: []string{".sys"}}}}}

var fact2cda09cd4f = spec.Fact{Text: "D holds 1", Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var fact2d3cb68aab = spec.Fact{Text: "when .sp::4:8|.sp::4:16: needs .b8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sp::4:8", ".sp::4:16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b8"}}}}}

var fact2d50468b10 = spec.Fact{Text: "Addr is given by Num*8 lanes", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Lanes: &spec.Amount{Formula: []spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Number: 8}}}}}}

var fact2d91e7c094 = spec.Fact{Text: "when .sync: ptx 6.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sync"}}}}, Gate: &spec.Gate{Version: 60}}

var fact2d9d930544 = spec.Fact{Text: "when BScale=Vector: BScale holds 1", When: [][]spec.Term{[]spec.Term{{Label: "BScale", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"BScale"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var fact2db5ee7f3e = spec.Fact{Text: "when !.sync: removed ptx 6.4 sm_70 for .sync", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".sync"}}}}, Gate: &spec.Gate{Version: 64, Targets: []string{"sm_70"}, Removed: true, Successor: ".sync"}}

var fact2db901cb0e = spec.Fact{Text: "sm_107a", Gate: &spec.Gate{Targets: []string{"sm_107a"}}}

var fact2df51581b0 = spec.Fact{Text: "when Sat: checked for deprecation", When: [][]spec.Term{[]spec.Term{{Label: "Sat"}}}, Check: "deprecation"}

var fact2e1b8fdb3e = spec.Fact{Text: "when .a1d|.a2d|.acube: checked for texture index", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a1d", ".a2d", ".acube"}}}}, Check: "texture index"}

var fact2e2a87c4c2 = spec.Fact{Text: "when .m16n8k32: Selector in 0..1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n8k32"}}}}, Property: &spec.Property{Operands: []string{"Selector"}, Values: []spec.Range{{Max: 1, Step: 1}}}}

var fact2e2afc8489 = spec.Fact{Text: "when CtaMask=Vector: needs !.multicast::cluster::32b", When: [][]spec.Term{[]spec.Term{{Label: "CtaMask", Shapes: spec.Shape(2048)}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".multicast::cluster::32b"}}}}}

var fact2e47cd5a40 = spec.Fact{Text: "when Reduced=Vector: Reduced holds 1", When: [][]spec.Term{[]spec.Term{{Label: "Reduced", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"Reduced"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var fact2f2ffbc63a = spec.Fact{Text: "when Scope: ptx 5.0", When: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}, Gate: &spec.Gate{Version: 50}}

var fact2f575f1bc2 = spec.Fact{Text: "when .relu|.satfinite: needs .rn|.rz", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relu", ".satfinite"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".rn", ".rz"}}}}}

var fact2f6de03099 = spec.Fact{Text: "when .bulk_group: starts bulk copies", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bulk_group"}}}}, Effect: &spec.Effect{Verb: spec.Verb("starts"), Word: "bulk copies"}}

var fact2f8fcb63f9 = spec.Fact{Text: "Addr lies in .global", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Space: ".global"}}}

var fact2fb249d6fb = spec.Fact{Text: "when .acc::f32: needs .e4m3|.e5m2 or .f16|.bf16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".acc::f32"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3", ".e5m2"}}}, []spec.Term{{Modifiers: []string{".f16", ".bf16"}}}}}

var fact2fee606e8a = spec.Fact{Text: "when .e2m1 or .block_scale: ptx 8.7", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e2m1"}}}, []spec.Term{{Modifiers: []string{".block_scale"}}}}, Gate: &spec.Gate{Version: 87}}

var fact30701fe548 = spec.Fact{Text: "when .add: needs !.b32|.b64|.s64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".b32", ".b64", ".s64"}}}}}

var fact30d20c8053 = spec.Fact{Text: "when .min|.max: needs !.b32|.b64|.f32|.f64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min", ".max"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".b32", ".b64", ".f32", ".f64"}}}}}

var fact30d92ac393 = spec.Fact{Text: "computes to generic", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "to generic"}}

var fact3231db9910 = spec.Fact{Text: "when .f16x2: needs .v2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v2"}}}}}

var fact323da1e215 = spec.Fact{Text: "when .num_mipmap_levels: ptx 4.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".num_mipmap_levels"}}}}, Gate: &spec.Gate{Version: 41}}

var fact3268c8d1c6 = spec.Fact{Text: "when .f16x2: sm_53", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2"}}}}, Gate: &spec.Gate{Targets: []string{"sm_53"}}}

var fact326ba20fe2 = spec.Fact{Text: "when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: needs !Space or .global", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v8"}}, {Modifiers: []string{".u32", ".f32", ".b32", ".s32"}}}, []spec.Term{{Modifiers: []string{".v4"}}, {Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Space"}}, []spec.Term{{Modifiers: []string{".global"}}}}}

var fact326c98461c = spec.Fact{Text: "Size in 0..16777216 by 8", Property: &spec.Property{Operands: []string{"Size"}, Values: []spec.Range{{Max: 16777216, Step: 8}}}}

var fact32c1095ac5 = spec.Fact{Text: "when .b64 .shared::cluster|.shared::cta|.shared: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b64"}}, {Modifiers: []string{".shared::cluster", ".shared::cta", ".shared"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var fact334716cb6c = spec.Fact{Text: "Tensor is not accessed", Property: &spec.Property{Operands: []string{"Tensor"}, Memory: &spec.Memory{Use: spec.Use("not accessed")}}}

var fact334f90582b = spec.Fact{Text: "ptx 7.1", Gate: &spec.Gate{Version: 71}}

var fact335c0bccb1 = spec.Fact{Text: "Addr has Size bytes", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Bytes: &spec.Amount{Operand: "Size"}}}}

var fact33607ae913 = spec.Fact{Text: "D A is .b32", Property: &spec.Property{Operands: []string{"D", "A"}, Types: []string{".b32"}}}

var fact33a347fd74 = spec.Fact{Text: "when AType=.bf16: ptx 7.1", When: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".bf16"}}}}, Gate: &spec.Gate{Version: 71}}

var fact33abbe3e7d = spec.Fact{Text: "CtaMask is .u16", Property: &spec.Property{Operands: []string{"CtaMask"}, Types: []string{".u16"}}}

var fact33fb651931 = spec.Fact{Text: "when .3d: GradX GradY holds 4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".3d"}}}}, Property: &spec.Property{Operands: []string{"GradX", "GradY"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 4}}}}}

var fact340c2c7560 = spec.Fact{Text: "sm_12", Gate: &spec.Gate{Targets: []string{"sm_12"}}}

var fact3411a3e98b = spec.Fact{Text: "when !.m8n8k128: sm_80", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".m8n8k128"}}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var fact345687b0b1 = spec.Fact{Text: "when .noftz .f32: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".noftz"}}, {Modifiers: []string{".f32"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var fact34d5e98fc7 = spec.Fact{Text: "computes copy", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "copy"}}

var fact34dd7f6c72 = spec.Fact{Text: "N in 0..2147483647", Property: &spec.Property{Operands: []string{"N"}, Values: []spec.Range{{Max: 2147483647, Step: 1}}}}

var fact350bb9402a = spec.Fact{Text: "when Prefetch: sm_75", When: [][]spec.Term{[]spec.Term{{Label: "Prefetch"}}}, Gate: &spec.Gate{Targets: []string{"sm_75"}}}

var fact35871ecf40 = spec.Fact{Text: "computes from generic", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "from generic"}}

var fact35a16545a7 = spec.Fact{Text: "computes find highest bit", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "find highest bit"}}

var fact35ac81a11b = spec.Fact{Text: "when .and: ptx 7.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".and"}}}}, Gate: &spec.Gate{Version: 71}}

var fact35b2859ca4 = spec.Fact{Text: "Addr is a surface", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Object: "a surface"}}}

var fact35d9e93748 = spec.Fact{Text: "A holds Shape.k/8", Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "k"}, {Operator: 47, Number: 8}}}}}

var fact35e0a0b227 = spec.Fact{Text: "Threads in 0..4294967264 by 32", Property: &spec.Property{Operands: []string{"Threads"}, Values: []spec.Range{{Max: 4294967264, Step: 32}}}}

var fact35fe23af7a = spec.Fact{Text: "when .acube: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".acube"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var fact364848c0fb = spec.Fact{Text: "ptx 6.5", Gate: &spec.Gate{Version: 65}}

var fact36982a0004 = spec.Fact{Text: "sm_90", Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var fact36b7ca5a17 = spec.Fact{Text: "when .override::global_dim: needs .1d", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".override::global_dim"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".1d"}}}}}

var fact36b7cd25dd = spec.Fact{Text: "Tensor is loaded", Property: &spec.Property{Operands: []string{"Tensor"}, Memory: &spec.Memory{Use: spec.Use("loaded")}}}

var fact36bf85d066 = spec.Fact{Text: "when .sat: ptx 9.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}}}, Gate: &spec.Gate{Version: 92}}

var fact370136f2c7 = spec.Fact{Text: "D A Meta Reduced is .b32", Property: &spec.Property{Operands: []string{"A"}, Types: []string{".b32"}}}

var fact3740148e5a = spec.Fact{Text: "D is .u32", Property: &spec.Property{Operands: []string{"D"}, Types: []string{".u32"}}}

var fact3786330308 = spec.Fact{Text: "when !.sat: computes mul add", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".sat"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "mul add"}}

var fact378fca2d8b = spec.Fact{Text: "when CType=.f32: needs DType=.f32", When: [][]spec.Term{[]spec.Term{{Label: "CType", Modifiers: []string{".f32"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "DType", Modifiers: []string{".f32"}}}}}

var fact37f8571d7a = spec.Fact{Text: "leaves pending N", Effect: &spec.Effect{Verb: spec.Verb("leaves pending"), Operand: "N"}}

var fact38021e9019 = spec.Fact{Text: "when .cube|.acube: ptx 4.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cube", ".acube"}}}}, Gate: &spec.Gate{Version: 43}}

var fact382813fbce = spec.Fact{Text: "when .pzo .f16: needs !.ftz|.sat", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".pzo"}}, {Modifiers: []string{".f16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".ftz", ".sat"}}}}}

var fact382f1bfffe = spec.Fact{Text: "when .m16n8k16|.f16: ptx 8.7", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n8k16", ".f16"}}}}, Gate: &spec.Gate{Version: 87}}

var fact3853b874f8 = spec.Fact{Text: "Addr is a texture", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Object: "a texture"}}}

var fact38a3fae878 = spec.Fact{Text: "Reported is written", Property: &spec.Property{Operands: []string{"Reported"}, Role: "written"}}

var fact38bc2b6565 = spec.Fact{Text: "starts tensor stores", Effect: &spec.Effect{Verb: spec.Verb("starts"), Word: "tensor stores"}}

var fact38ef77eaeb = spec.Fact{Text: "when B=Vector: needs Vec", When: [][]spec.Term{[]spec.Term{{Label: "B", Shapes: spec.Shape(2048)}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "Vec"}}}}

var fact391f9f4d40 = spec.Fact{Text: "A is .b32", Property: &spec.Property{Operands: []string{"A"}, Types: []string{".b32"}}}

var fact3946c71cf7 = spec.Fact{Text: "Addr lies in Space", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Space: "Space"}}}

var fact39c3a72073 = spec.Fact{Text: "when .b128 .sys: ptx 8.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b128"}}, {Modifiers: []string{".sys"}}}}, Gate: &spec.Gate{Version: 84}}

var fact3a4a51839e = spec.Fact{Text: "computes reduce", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "reduce"}}

var fact3a5741615f = spec.Fact{Text: "Results Callee Args Proto is any", Property: &spec.Property{Operands: []string{"Results", "Callee", "Args"}, Types: []string{"any"}}}

var fact3adfc20afd = spec.Fact{Text: "D is .u64", Property: &spec.Property{Operands: []string{"D"}, Types: []string{".u64"}}}

var fact3b46951829 = spec.Fact{Text: "when Disjoint: ptx 8.4", When: [][]spec.Term{[]spec.Term{{Label: "Disjoint"}}}, Gate: &spec.Gate{Version: 84}}

var fact3b61b20c20 = spec.Fact{Text: "sm_50", Gate: &spec.Gate{Targets: []string{"sm_50"}}}

var fact3b62b923d0 = spec.Fact{Text: "when Multicast: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}, Gate: &spec.Gate{Version: 94}}

var fact3b6a54ff55 = spec.Fact{Text: "waits for fabric work", Effect: &spec.Effect{Verb: spec.Verb("waits for"), Word: "fabric work"}}

var fact3b81d03ffc = spec.Fact{Text: "when .param::entry|.param::func: ptx 8.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".param::entry", ".param::func"}}}}, Gate: &spec.Gate{Version: 83}}

var fact3bbde58e61 = spec.Fact{Text: "when .c: D holds Shape.m*Shape.n*Type.bits/1024", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".c"}}}}, Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "m"}, {Operator: 42, Slot: "Shape", Part: "n"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 1024}}}}}

var fact3bc0284aa5 = spec.Fact{Text: "Report is .b8", Property: &spec.Property{Operands: []string{"Report"}, Types: []string{".b8"}}}

var fact3bd5d4dbc9 = spec.Fact{Text: "Addr in Space", Property: &spec.Property{Operands: []string{"Addr"}, Spaces: []string{"Space"}}}

var fact3c5e9bcb5a = spec.Fact{Text: "when !.aligned: means the same from sm_70", When: [][]spec.Term{[]spec.Term{{Not: true, LeftOut: true, Modifiers: []string{".aligned"}}}}, SameFrom: &spec.Gate{Targets: []string{"sm_70"}}}

var fact3c650b0394 = spec.Fact{Text: "Addr has 16 bytes", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Bytes: &spec.Amount{Formula: []spec.Step{{Operator: 43, Number: 16}}}}}}

var fact3c6e1ddc60 = spec.Fact{Text: "when .relaxed|.release: needs Scope", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relaxed", ".release"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}}

var fact3c71e33ee5 = spec.Fact{Text: "D A B C is Type", Property: &spec.Property{Operands: []string{"D", "A", "B", "C"}, Types: []string{"Type"}}}

var fact3c8ef55205 = spec.Fact{Text: "when .xorsign: needs .abs", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".xorsign"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".abs"}}}}}

var fact3ca1af53b3 = spec.Fact{Text: "when Layout: ptx 9.3", When: [][]spec.Term{[]spec.Term{{Label: "Layout"}}}, Gate: &spec.Gate{Version: 93}}

var fact3d2292d17f = spec.Fact{Text: "expects the arrivals of Count", Effect: &spec.Effect{Verb: spec.Verb("expects the arrivals of"), Operand: "Count"}}

var fact3d2e0a09fd = spec.Fact{Text: "sm_100", Gate: &spec.Gate{Targets: []string{"sm_100"}}}

var fact3d3ef51972 = spec.Fact{Text: "waits at CTA barrier", Effect: &spec.Effect{Verb: spec.Verb("waits at"), Word: "CTA barrier"}}

var fact3d87dcadcb = spec.Fact{Text: "when Scope: Addr points into .global|.shared", When: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}, Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Within: []string{".global", ".shared"}}}}

var fact3da14e0357 = spec.Fact{Text: "computes peer address", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "peer address"}}

var fact3dcf4b5a2f = spec.Fact{Text: "reads results", Effect: &spec.Effect{Verb: spec.Verb("reads results")}}

var fact3dd5e3f437 = spec.Fact{Text: "when .inc: combines by increment", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".inc"}}}}, Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "increment"}}

var fact3df1d999c4 = spec.Fact{Text: "Dst Src is aligned to 16", Property: &spec.Property{Operands: []string{"Dst", "Src"}, Memory: &spec.Memory{Align: &spec.Amount{Formula: []spec.Step{{Operator: 43, Number: 16}}}}}}

var fact3df23fe7ef = spec.Fact{Text: "when .v8: needs .f16|.bf16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v8"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16", ".bf16"}}}}}

var fact3dff826ed8 = spec.Fact{Text: "State is written", Property: &spec.Property{Operands: []string{"State"}, Role: "written"}}

var fact3e43306a31 = spec.Fact{Text: "Dst Src is aligned to Size", Property: &spec.Property{Operands: []string{"Dst", "Src"}, Memory: &spec.Memory{Align: &spec.Amount{Operand: "Size"}}}}

var fact3e844c21cd = spec.Fact{Text: "when .f16 Vec: D B is .b16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}, {Label: "Vec"}}}, Property: &spec.Property{Operands: []string{"D"}, Types: []string{".b16"}}}

var fact3ea14a4de3 = spec.Fact{Text: "Addr is stored", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Use: spec.Use("stored")}}}

var fact3eb33abeeb = spec.Fact{Text: "GradX GradY is .f32", Property: &spec.Property{Operands: []string{"GradX", "GradY"}, Types: []string{".f32"}}}

var fact3ebcac13ce = spec.Fact{Text: "when C: sm_100", When: [][]spec.Term{[]spec.Term{{Label: "C"}}}, Gate: &spec.Gate{Targets: []string{"sm_100"}}}

var fact3eeb389c8d = spec.Fact{Text: "Addr Mbar in Space", Property: &spec.Property{Operands: []string{"Addr", "Mbar"}, Spaces: []string{"Space"}}}

var fact3ef892b22c = spec.Fact{Text: "when .min: combines by min", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min"}}}}, Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "min"}}

var fact3f111b555a = spec.Fact{Text: "TransA TransB in 0..1", Property: &spec.Property{Operands: []string{"TransA", "TransB"}, Values: []spec.Range{{Max: 1, Step: 1}}}}

var fact3f19e6a4bf = spec.Fact{Text: "Event is .u32", Property: &spec.Property{Operands: []string{"Event"}, Types: []string{".u32"}}}

var fact3f66096f3f = spec.Fact{Text: "when .im2col: Im2col holds Dim-2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col"}}}}, Property: &spec.Property{Operands: []string{"Im2col"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Dim"}, {Operator: 45, Number: 2}}}}}

var fact3f7dd68089 = spec.Fact{Text: "when .s8|.u8|.s32: ptx 6.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s8", ".u8", ".s32"}}}}, Gate: &spec.Gate{Version: 63}}

var fact3f8afe02a9 = spec.Fact{Text: "D is Type", Property: &spec.Property{Operands: []string{"D"}, Types: []string{"Type"}}}

var fact3fd5174565 = spec.Fact{Text: "when .a1d|.a2d: ptx 2.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a1d", ".a2d"}}}}, Gate: &spec.Gate{Version: 23}}

var fact40297dd25a = spec.Fact{Text: "when !BoolOp: computes compare", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "BoolOp"}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "compare"}}

var fact4031a9b8f2 = spec.Fact{Text: "Meta is written", Property: &spec.Property{Operands: []string{"Meta"}, Role: "written"}}

var fact4040476711 = spec.Fact{Text: "Dst Src has Size bytes", Property: &spec.Property{Operands: []string{"Dst", "Src"}, Memory: &spec.Memory{Bytes: &spec.Amount{Operand: "Size"}}}}

var fact40590fa3ea = spec.Fact{Text: "Ptr is written", Property: &spec.Property{Operands: []string{"Ptr"}, Role: "written"}}

var fact407fdc4624 = spec.Fact{Text: "when .m8n8k128: sm_75", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m8n8k128"}}}}, Gate: &spec.Gate{Targets: []string{"sm_75"}}}

var fact40ce4539cf = spec.Fact{Text: "Meta holds Factor*Num*IndexType.bits/32", Property: &spec.Property{Operands: []string{"Meta"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Factor"}, {Operator: 42, Slot: "Num"}, {Operator: 42, Slot: "IndexType", Part: "bits"}, {Operator: 47, Number: 32}}}}}

var fact40e4de3958 = spec.Fact{Text: "when Reported or Report: needs .phase_type::primary", When: [][]spec.Term{[]spec.Term{{Label: "Reported"}}, []spec.Term{{Label: "Report"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".phase_type::primary"}}}}}

var fact40e83fe6e0 = spec.Fact{Text: "when .a1d: Addr holds 2|4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a1d"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}, []spec.Step{{Operator: 43, Number: 4}}}}}

var fact40f708c6d3 = spec.Fact{Text: "when .b8x16: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b8x16"}}}}, Gate: &spec.Gate{Version: 86}}

var fact41268eefda = spec.Fact{Text: "when .sat DType=.u32: needs !AType=.u8|.u16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}, {Label: "DType", Modifiers: []string{".u32"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "AType", Modifiers: []string{".u8", ".u16"}}}}}

var fact41930013dc = spec.Fact{Text: "when .all: combines by and", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".all"}}}}, Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "and"}}

var fact41a1163cbd = spec.Fact{Text: "when .min|.max Type=.b64: ptx 8.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min", ".max"}}, {Label: "Type", Modifiers: []string{".b64"}}}}, Gate: &spec.Gate{Version: 81}}

var fact4215045941 = spec.Fact{Text: "runs with the warp", Effect: &spec.Effect{Verb: spec.Verb("runs with the"), Word: "warp"}}

var fact423f10ea76 = spec.Fact{Text: "when .b128: ptx 9.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b128"}}}}, Gate: &spec.Gate{Version: 92}}

var fact425989fca1 = spec.Fact{Text: "stops reserving tensor memory", Effect: &spec.Effect{Verb: spec.Verb("stops reserving tensor memory")}}

var fact42e0b32efe = spec.Fact{Text: "computes active mask", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "active mask"}}

var fact431bfccca6 = spec.Fact{Text: "when AType=.b32|.b64|.b16: needs .eq|.ne", When: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".b32", ".b64", ".b16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".eq", ".ne"}}}}}

var fact43793b18ca = spec.Fact{Text: "Addr is an mbarrier", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Object: "an mbarrier"}}}

var fact43abea503a = spec.Fact{Text: "traps", Effect: &spec.Effect{Verb: spec.Verb("traps")}}

var fact43cd3236ac = spec.Fact{Text: "SrcSize in 0..16", Property: &spec.Property{Operands: []string{"SrcSize"}, Values: []spec.Range{{Max: 16, Step: 1}}}}

var fact44395e9376 = spec.Fact{Text: "when Report: sm_107f", When: [][]spec.Term{[]spec.Term{{Label: "Report"}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var fact4464888022 = spec.Fact{Text: "when Sem: needs Scope", When: [][]spec.Term{[]spec.Term{{Label: "Sem"}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}}

var fact446c668b46 = spec.Fact{Text: "when A=Vector or TransB: A is .f16x2", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(2048)}}, []spec.Term{{Label: "TransB"}}}, Property: &spec.Property{Operands: []string{"A"}, Types: []string{".f16x2"}}}

var fact44b22b15d2 = spec.Fact{Text: "starts fabric work", Effect: &spec.Effect{Verb: spec.Verb("starts"), Word: "fabric work"}}

var fact44e8bd0797 = spec.Fact{Text: "when .tile::scatter4: needs .2d", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tile::scatter4"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".2d"}}}}}

var fact451fecf2dd = spec.Fact{Text: "when .equ|.neu|.ltu|.leu|.gtu|.geu|.num|.nan: needs .f32|.f64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f32", ".f64"}}}}}

var fact453e238c1f = spec.Fact{Text: "sm_61", Gate: &spec.Gate{Targets: []string{"sm_61"}}}

var fact459c6cf133 = spec.Fact{Text: "D A B is Type", Property: &spec.Property{Operands: []string{"D", "A", "B"}, Types: []string{"Type"}}}

var fact45c571b4dd = spec.Fact{Text: "when .2pi: ptx 9.5", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".2pi"}}}}, Gate: &spec.Gate{Version: 95}}

var fact45c87eb13e = spec.Fact{Text: "when !NaN !Abs: computes max", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "NaN"}, {Not: true, Label: "Abs"}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "max"}}

var fact462e21b404 = spec.Fact{Text: "computes shift left", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "shift left"}}

var fact464888904c = spec.Fact{Text: "when .a: D holds Shape.m*Shape.k*Type.bits/1024", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a"}}}}, Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "m"}, {Operator: 42, Slot: "Shape", Part: "k"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 1024}}}}}

var fact464bcf9868 = spec.Fact{Text: "when .cp_mask: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cp_mask"}}}}, Gate: &spec.Gate{Version: 86}}

var fact46e77c3893 = spec.Fact{Text: "Response is AType", Property: &spec.Property{Operands: []string{"Response"}, Types: []string{"AType"}}}

var fact476c8d5934 = spec.Fact{Text: "when Vec: Addr points into .global", When: [][]spec.Term{[]spec.Term{{Label: "Vec"}}}, Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Within: []string{".global"}}}}

var fact47c2125932 = spec.Fact{Text: "when .lo|.ls|.hi|.hs: needs .u32|.u64|.u16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".lo", ".ls", ".hi", ".hs"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u32", ".u64", ".u16"}}}}}

var fact47ea1789c1 = spec.Fact{Text: "starts mbarrier work", Effect: &spec.Effect{Verb: spec.Verb("starts"), Word: "mbarrier work"}}

var fact47f315e0f7 = spec.Fact{Text: "when .tile::gather4: needs .2d", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tile::gather4"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".2d"}}}}}

var fact47f6515307 = spec.Fact{Text: "when AllocClass: needs .global_address", When: [][]spec.Term{[]spec.Term{{Label: "AllocClass"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".global_address"}}}}}

var fact47fad71b3d = spec.Fact{Text: "when .64x128b: needs .warpx2::02_13|.warpx2::01_23", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".64x128b"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".warpx2::02_13", ".warpx2::01_23"}}}}}

var fact48327c71e9 = spec.Fact{Text: "computes reverse bits", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "reverse bits"}}

var fact486a881622 = spec.Fact{Text: "when .sync_restrict::shared::cta: needs .release", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sync_restrict::shared::cta"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".release"}}}}}

var fact489d491fc3 = spec.Fact{Text: "when .num_samples: sm_30", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".num_samples"}}}}, Gate: &spec.Gate{Targets: []string{"sm_30"}}}

var fact48aca9cd02 = spec.Fact{Text: "checked for texture query", Check: "texture query"}

var fact49806acdcb = spec.Fact{Text: "when .sat: sm_107f|sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}}}, Gate: &spec.Gate{Targets: []string{"sm_107f", "sm_120f"}}}

var fact49d54bea84 = spec.Fact{Text: "when !.e4m3x2|.e5m2x2 or .bf16x2: sm_100f|sm_110f|sm_120f", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".e4m3x2", ".e5m2x2"}}}, []spec.Term{{Modifiers: []string{".bf16x2"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_110f", "sm_120f"}}}

var fact4a60f832a3 = spec.Fact{Text: "computes add", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "add"}}

var fact4b2c14315f = spec.Fact{Text: "BScale lies in tmem", Property: &spec.Property{Operands: []string{"BScale"}, Memory: &spec.Memory{Space: "tmem"}}}

var fact4bc50cd8c3 = spec.Fact{Text: "when .e4m3|.e5m2|.e3m2|.e2m3|.e2m1 DType=.f16: needs .sp::ordered_metadata", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"}}, {Label: "DType", Modifiers: []string{".f16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sp::ordered_metadata"}}}}}

var fact4c34c62249 = spec.Fact{Text: "A B is loaded", Property: &spec.Property{Operands: []string{"A", "B"}, Memory: &spec.Memory{Use: spec.Use("loaded")}}}

var fact4c62062876 = spec.Fact{Text: "when L1: needs !Space or .global", When: [][]spec.Term{[]spec.Term{{Label: "L1"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Space"}}, []spec.Term{{Modifiers: []string{".global"}}}}}

var fact4cd473262a = spec.Fact{Text: "Handle Dst Src has Size bytes", Property: &spec.Property{Operands: []string{"Handle", "Dst"}, Memory: &spec.Memory{Bytes: &spec.Amount{Operand: "Size"}}}}

var fact4ce4b73287 = spec.Fact{Text: "D holds Shape.m*Shape.n*DType.bits/1024", Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "m"}, {Operator: 42, Slot: "Shape", Part: "n"}, {Operator: 42, Slot: "DType", Part: "bits"}, {Operator: 47, Number: 1024}}}}}

var fact4ce53706ec = spec.Fact{Text: "when .scale_vec::1X: needs .kind::mxf8f6f4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".scale_vec::1X"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::mxf8f6f4"}}}}}

var fact4d0fa8080d = spec.Fact{Text: "when .kind::f8f6f4: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::f8f6f4"}}}}, Gate: &spec.Gate{Version: 86}}

var fact4d14ca35d7 = spec.Fact{Text: "when .cta: ptx 7.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cta"}}}}, Gate: &spec.Gate{Version: 78}}

var fact4dc4b8171b = spec.Fact{Text: "ends the thread", Effect: &spec.Effect{Verb: spec.Verb("ends the thread")}}

var fact4dffa8c50f = spec.Fact{Text: "B uses async proxy", Property: &spec.Property{Operands: []string{"B"}, Memory: &spec.Memory{Proxy: "async proxy"}}}

var fact4e158f4ba3 = spec.Fact{Text: "A holds 2", Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}}}}

var fact4ebdd5a2fd = spec.Fact{Text: "when L1: needs .global", When: [][]spec.Term{[]spec.Term{{Label: "L1"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".global"}}}}}

var fact4ed8ea5cd2 = spec.Fact{Text: "when !.memory_layout: checked for texture query", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".memory_layout"}}}}, Check: "texture query"}

var fact4f3eec61e9 = spec.Fact{Text: "when !.sat: computes sub", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".sat"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "sub"}}

var fact4f5839cbe1 = spec.Fact{Text: "B is .pred", Property: &spec.Property{Operands: []string{"B"}, Types: []string{".pred"}}}

var fact4fcbb7fc47 = spec.Fact{Text: "when .param|.param::entry: ptx 7.7", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".param", ".param::entry"}}}}, Gate: &spec.Gate{Version: 77}}

var fact4fdfb52d90 = spec.Fact{Text: "commits warpgroup products", Effect: &spec.Effect{Verb: spec.Verb("commits"), Word: "warpgroup products"}}

var fact502486e14f = spec.Fact{Text: "removed ptx 1.4", Gate: &spec.Gate{Version: 14, Removed: true}}

var fact508ca95d0f = spec.Fact{Text: "when .scale_vec::4X: checked for 4-byte scales", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".scale_vec::4X"}}}}, Check: "4-byte scales"}

var fact50d2e788ac = spec.Fact{Text: "when A=Vector: A is not accessed", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"A"}, Memory: &spec.Memory{Use: spec.Use("not accessed")}}}

var fact51454bcd10 = spec.Fact{Text: "A B Meta Lut AScale BScale is loaded", Property: &spec.Property{Operands: []string{"A", "B", "Lut"}, Memory: &spec.Memory{Use: spec.Use("loaded")}}}

var fact51a76cfefe = spec.Fact{Text: "sm_60", Gate: &spec.Gate{Targets: []string{"sm_60"}}}

var fact51a879c4b1 = spec.Fact{Text: "when .im2col_no_offs::w or NewBase: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col_no_offs::w"}}}, []spec.Term{{Label: "NewBase"}}}, Gate: &spec.Gate{Version: 94}}

var fact51f6ea8583 = spec.Fact{Text: "Count is written", Property: &spec.Property{Operands: []string{"Count"}, Role: "written"}}

var fact52265d40f9 = spec.Fact{Text: "when .ftz .f64: ptx 4.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".ftz"}}, {Modifiers: []string{".f64"}}}}, Gate: &spec.Gate{Version: 40}}

var fact523bb3fce3 = spec.Fact{Text: "Right in 0..15", Property: &spec.Property{Operands: []string{"Right"}, Values: []spec.Range{{Max: 15, Step: 1}}}}

var fact52583340c7 = spec.Fact{Text: "checked for surface", Check: "surface"}

var fact52593dca77 = spec.Fact{Text: "when Scope: needs Sem", When: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "Sem"}}}}

var fact52e7a4b5ab = spec.Fact{Text: "A B is AType", Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{"AType"}}}

var fact53285648cb = spec.Fact{Text: "Addr holds 4", Property: &spec.Property{Operands: []string{"Addr"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 4}}}}}

var fact53676ac2bd = spec.Fact{Text: "when !Offsets: Depth is .f32|.s32", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "Offsets"}}}, Property: &spec.Property{Operands: []string{"Depth"}, Types: []string{".f32", ".s32"}}}

var fact53bd09259b = spec.Fact{Text: "when .tile::gather4|.im2col::w: sm_100", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tile::gather4", ".im2col::w"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100"}}}

var fact546ded58ab = spec.Fact{Text: "when .xorsign: sm_86", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".xorsign"}}}}, Gate: &spec.Gate{Targets: []string{"sm_86"}}}

var fact548bb0bfb1 = spec.Fact{Text: "Mask is .u32", Property: &spec.Property{Operands: []string{"Mask"}, Types: []string{".u32"}}}

var fact54914c0a41 = spec.Fact{Text: "when .b8: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b8"}}}}, Gate: &spec.Gate{Version: 86}}

var fact54ecb625a6 = spec.Fact{Text: "D B is Type", Property: &spec.Property{Operands: []string{"D", "B"}, Types: []string{"Type"}}}

var fact55169acc50 = spec.Fact{Text: "when .min|.max: needs .u32|.s32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min", ".max"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u32", ".s32"}}}}}

var fact55478c2062 = spec.Fact{Text: "when .array_size: ptx 4.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".array_size"}}}}, Gate: &spec.Gate{Version: 41}}

var fact55835a19b6 = spec.Fact{Text: "ptx 1.3", Gate: &spec.Gate{Version: 13}}

var fact5600570376 = spec.Fact{Text: "when .bf16: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var fact56a1ecca89 = spec.Fact{Text: "when .v4: needs !.b64|.u64|.s64|.f64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v4"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".b64", ".u64", ".s64", ".f64"}}}}}

var fact56a702fe96 = spec.Fact{Text: "DisableLanes is .b32", Property: &spec.Property{Operands: []string{"DisableLanes"}, Types: []string{".b32"}}}

var fact56cb1f78cb = spec.Fact{Text: "Tensor is a tensor", Property: &spec.Property{Operands: []string{"Tensor"}, Memory: &spec.Memory{Object: "a tensor"}}}

var fact56cc5576f6 = spec.Fact{Text: "when .1d|.a1d: GradX GradY holds 1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".1d", ".a1d"}}}}, Property: &spec.Property{Operands: []string{"GradX", "GradY"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var fact56ce7dde2f = spec.Fact{Text: "when .cc: writes carry", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cc"}}}}, Effect: &spec.Effect{Verb: spec.Verb("writes carry")}}

var fact576a3b1305 = spec.Fact{Text: "when !.m8n8k16: ptx 7.0", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".m8n8k16"}}}}, Gate: &spec.Gate{Version: 70}}

var fact576bd1aeb0 = spec.Fact{Text: "when Priority: needs !Hint", When: [][]spec.Term{[]spec.Term{{Label: "Priority"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Hint"}}}}

var fact5783be0c08 = spec.Fact{Text: "D A is Type", Property: &spec.Property{Operands: []string{"D", "A"}, Types: []string{"Type"}}}

var fact5790727590 = spec.Fact{Text: "when Scope: needs .relaxed|.acquire", When: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relaxed", ".acquire"}}}}}

var fact57e4b5c593 = spec.Fact{Text: "when .u64|.f64|.b64|.s64 .shared::cluster|.shared::cta|.shared or .f32: ptx 2.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}, {Modifiers: []string{".shared::cluster", ".shared::cta", ".shared"}}}, []spec.Term{{Modifiers: []string{".f32"}}}}, Gate: &spec.Gate{Version: 20}}

var fact5800634e08 = spec.Fact{Text: "Addr points into .global", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Within: []string{".global"}}}}

var fact5919e0278d = spec.Fact{Text: "A B uses async proxy", Property: &spec.Property{Operands: []string{"A", "B"}, Memory: &spec.Memory{Proxy: "async proxy"}}}

var fact591a7f13dd = spec.Fact{Text: "Dense holds Num*2", Property: &spec.Property{Operands: []string{"Dense"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Number: 2}}}}}

var fact5928e045e9 = spec.Fact{Text: "when .bf16 !.f32 or AType=.bf16 .ftz: ptx 7.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16"}}, {Not: true, Modifiers: []string{".f32"}}}, []spec.Term{{Label: "AType", Modifiers: []string{".bf16"}}, {Modifiers: []string{".ftz"}}}}, Gate: &spec.Gate{Version: 78}}

var fact59d348eb73 = spec.Fact{Text: "when .3d: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".3d"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var fact5a1c254d09 = spec.Fact{Text: "when TransB !TransA: A is not accessed", When: [][]spec.Term{[]spec.Term{{Label: "TransB"}, {Not: true, Label: "TransA"}}}, Property: &spec.Property{Operands: []string{"A"}, Memory: &spec.Memory{Use: spec.Use("not accessed")}}}

var fact5a263f5831 = spec.Fact{Text: "when .memory_layout: checked for layout query", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".memory_layout"}}}}, Check: "layout query"}

var fact5a4705520b = spec.Fact{Text: "when .shared::cluster|.shared::cta|.shared: sm_12", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".shared::cluster", ".shared::cta", ".shared"}}}}, Gate: &spec.Gate{Targets: []string{"sm_12"}}}

var fact5a5b6ea8fb = spec.Fact{Text: "when .bf16x2: ptx 7.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16x2"}}}}, Gate: &spec.Gate{Version: 78}}

var fact5a5dcd8ce5 = spec.Fact{Text: "when Mask: ptx 3.0", When: [][]spec.Term{[]spec.Term{{Label: "Mask"}}}, Gate: &spec.Gate{Version: 30}}

var fact5b09902e21 = spec.Fact{Text: "Addr has its data in B", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Data: "B"}}}

var fact5b1dff8c7d = spec.Fact{Text: "when .nc: needs .global", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".nc"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".global"}}}}}

var fact5b9ad85db6 = spec.Fact{Text: "when .relaxed: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relaxed"}}}}, Gate: &spec.Gate{Version: 86}}

var fact5bfd1187a3 = spec.Fact{Text: "when P: sm_60", When: [][]spec.Term{[]spec.Term{{Label: "P"}}}, Gate: &spec.Gate{Targets: []string{"sm_60"}}}

var fact5bff960ded = spec.Fact{Text: "when .2dms|.a2dms: ptx 3.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".2dms", ".a2dms"}}}}, Gate: &spec.Gate{Version: 32}}

var fact5c03baf6de = spec.Fact{Text: "when .red: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".red"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var fact5c39383b7a = spec.Fact{Text: "when .min|.max: needs !.b32|.b64|.f32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min", ".max"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".b32", ".b64", ".f32"}}}}}

var fact5c42988fb1 = spec.Fact{Text: "Results Callee Args Proto is any", Property: &spec.Property{Operands: []string{"Results", "Callee", "Args", "Proto"}, Types: []string{"any"}}}

var fact5d0cbfabd9 = spec.Fact{Text: "when Acc or .e4m3|.e5m2: sm_100f|sm_110f|sm_120f", When: [][]spec.Term{[]spec.Term{{Label: "Acc"}}, []spec.Term{{Modifiers: []string{".e4m3", ".e5m2"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_110f", "sm_120f"}}}

var fact5d706c296b = spec.Fact{Text: "when .u8x4|.s8x4: ptx 9.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u8x4", ".s8x4"}}}}, Gate: &spec.Gate{Version: 92}}

var fact5dab062010 = spec.Fact{Text: "when .arrive: Threads in 32..4294967264 by 32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".arrive"}}}}, Property: &spec.Property{Operands: []string{"Threads"}, Values: []spec.Range{{Min: 32, Max: 4294967264, Step: 32}}}}

var fact5db72d84d5 = spec.Fact{Text: "combines by exchange", Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "exchange"}}

var fact5e1794cc97 = spec.Fact{Text: "when .im2col::w::128: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col::w::128"}}}}, Gate: &spec.Gate{Version: 86}}

var fact5e20c12925 = spec.Fact{Text: "when .3d|.a1d|.a2d: ptx 3.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".3d", ".a1d", ".a2d"}}}}, Gate: &spec.Gate{Version: 30}}

var fact5e4dbd6f38 = spec.Fact{Text: "when .shared::cluster|.shared::cta|.shared: ptx 1.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".shared::cluster", ".shared::cta", ".shared"}}}}, Gate: &spec.Gate{Version: 12}}

var fact5e9e845168 = spec.Fact{Text: "computes find nth bit", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "find nth bit"}}

var fact5f07e97f26 = spec.Fact{Text: "sm_52", Gate: &spec.Gate{Targets: []string{"sm_52"}}}

var fact5f8dd9473b = spec.Fact{Text: "ptx 4.2", Gate: &spec.Gate{Version: 42}}

var fact5fb42131d4 = spec.Fact{Text: "ptx 7.6", Gate: &spec.Gate{Version: 76}}

var fact60a1b246bb = spec.Fact{Text: "Q is written", Property: &spec.Property{Operands: []string{"Q"}, Role: "written"}}

var fact60d6318bfd = spec.Fact{Text: "when .b: Addr is aligned to Shape.n*Shape.k*Type.bits/256", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Align: &spec.Amount{Formula: []spec.Step{{Operator: 43, Slot: "Shape", Part: "n"}, {Operator: 42, Slot: "Shape", Part: "k"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 256}}}}}}

var fact60ea21d612 = spec.Fact{Text: "reserves tensor memory", Effect: &spec.Effect{Verb: spec.Verb("reserves tensor memory")}}

var fact60f1d3328d = spec.Fact{Text: "when .aligned: ptx 6.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".aligned"}}}}, Gate: &spec.Gate{Version: 63}}

var fact61113feb87 = spec.Fact{Text: "when .rs: ptx 8.7", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".rs"}}}}, Gate: &spec.Gate{Version: 87}}

var fact611b6a8fcf = spec.Fact{Text: "when .sat DType=.s32: needs AType=.u32|.u64|.s64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}, {Label: "DType", Modifiers: []string{".s32"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".u32", ".u64", ".s64"}}}}}

var fact61b0ea612f = spec.Fact{Text: "when .pzo: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".pzo"}}}}, Gate: &spec.Gate{Version: 94}}

var fact621c931081 = spec.Fact{Text: "when .noftz: needs .add .f16|.bf16|.f32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".noftz"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}, {Modifiers: []string{".f16", ".bf16", ".f32"}}}}}

var fact6258cdb743 = spec.Fact{Text: "when .f16: ptx 4.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}}}, Gate: &spec.Gate{Version: 42}}

var fact6267eb53c8 = spec.Fact{Text: "when .global_stride: needs .b64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".global_stride"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b64"}}}}}

var fact62c9a6a9b2 = spec.Fact{Text: "when .weak: ptx 6.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".weak"}}}}, Gate: &spec.Gate{Version: 60}}

var fact62d5622e6b = spec.Fact{Text: "B is BType", Property: &spec.Property{Operands: []string{"B"}, Types: []string{"BType"}}}

var fact62de13ae53 = spec.Fact{Text: "D A is .u32", Property: &spec.Property{Operands: []string{"D", "A"}, Types: []string{".u32"}}}

var fact633f6c3f3f = spec.Fact{Text: "Report is written", Property: &spec.Property{Operands: []string{"Report"}, Role: "written"}}

var fact63cad48b1d = spec.Fact{Text: "Target is label", Property: &spec.Property{Operands: []string{"Target"}, Types: []string{"label"}}}

var fact6408dde125 = spec.Fact{Text: "Addr has 128 bytes", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Bytes: &spec.Amount{Formula: []spec.Step{{Operator: 43, Number: 128}}}}}}

var fact641262a9fa = spec.Fact{Text: "when .f16|.f16x2: sm_53", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16", ".f16x2"}}}}, Gate: &spec.Gate{Targets: []string{"sm_53"}}}

var fact644410500e = spec.Fact{Text: "when .b8: sm_100f|sm_101f|sm_110f|sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b8"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_101f", "sm_110f", "sm_120f"}}}

var fact645ebacd2b = spec.Fact{Text: "when !.relaxed: releases", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".relaxed"}}}}, Effect: &spec.Effect{Verb: spec.Verb("releases")}}

var fact64750fb424 = spec.Fact{Text: "when .kind::mxf4nvf4 .ue8m0 .scale_vec::4X: ptx 9.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::mxf4nvf4"}}, {Modifiers: []string{".ue8m0"}}, {Modifiers: []string{".scale_vec::4X"}}}}, Gate: &spec.Gate{Version: 91}}

var fact64bcc99f4a = spec.Fact{Text: "when Uni: ptx 3.2", When: [][]spec.Term{[]spec.Term{{Label: "Uni"}}}, Gate: &spec.Gate{Version: 32}}

var fact65241253ca = spec.Fact{Text: "when .sp::1:16|.sp::2:16|.sp::4:16: Dense holds Num*Type.bits/2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sp::1:16", ".sp::2:16", ".sp::4:16"}}}}, Property: &spec.Property{Operands: []string{"Dense"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 2}}}}}

var fact6531aa214f = spec.Fact{Text: "when .f16: ptx 6.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}}}, Gate: &spec.Gate{Version: 63}}

var fact656eeafdfc = spec.Fact{Text: "when Vec: D C holds Vec", When: [][]spec.Term{[]spec.Term{{Label: "Vec"}}}, Property: &spec.Property{Operands: []string{"C"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Vec"}}}}}

var fact65712bc0e4 = spec.Fact{Text: "Handle is atomic", Property: &spec.Property{Operands: []string{"Handle"}, Memory: &spec.Memory{Atomic: true}}}

var fact6574152759 = spec.Fact{Text: "Addr is aligned", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Align: &spec.Amount{}}}}

var fact65999e017a = spec.Fact{Text: "when .add: needs !.b32|.b64|.s32|.s64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".b32", ".b64", ".s32", ".s64"}}}}}

var fact65e861070f = spec.Fact{Text: "Phase is .u32", Property: &spec.Property{Operands: []string{"Phase"}, Types: []string{".u32"}}}

var fact661c2cbace = spec.Fact{Text: "when .volatile .local: ptx 9.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".volatile"}}, {Modifiers: []string{".local"}}}}, Gate: &spec.Gate{Version: 91}}

var fact666eeee01b = spec.Fact{Text: "when .param|.param::entry: sm_70", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".param", ".param::entry"}}}}, Gate: &spec.Gate{Targets: []string{"sm_70"}}}

var fact668ed83bd9 = spec.Fact{Text: "when .tile::scatter4: Tensor holds 5", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tile::scatter4"}}}}, Property: &spec.Property{Operands: []string{"Tensor"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 5}}}}}

var fact66ac37ae02 = spec.Fact{Text: "Addr in .shared", Property: &spec.Property{Operands: []string{"Addr"}, Spaces: []string{".shared"}}}

var fact66de2d4db5 = spec.Fact{Text: "when .lo: computes mul add 24", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".lo"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "mul add 24"}}

var fact677a388907 = spec.Fact{Text: "when TransB !TransA: A holds 4", When: [][]spec.Term{[]spec.Term{{Label: "TransB"}, {Not: true, Label: "TransA"}}}, Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 4}}}}}

var fact6801a33a59 = spec.Fact{Text: "computes unpack", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "unpack"}}

var fact680db7feba = spec.Fact{Text: "when .e5m2x2|.e4m3x2: D B is .b16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e5m2x2", ".e4m3x2"}}}}, Property: &spec.Property{Operands: []string{"D"}, Types: []string{".b16"}}}

var fact68185dc5ee = spec.Fact{Text: "when .e4m3|.e5m2: ptx 8.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3", ".e5m2"}}}}, Gate: &spec.Gate{Version: 84}}

var fact68195189bc = spec.Fact{Text: "when ScaleD Sparse DisableLanes: needs !.kind::i8", When: [][]spec.Term{[]spec.Term{{Label: "ScaleD"}, {Label: "Sparse"}, {Label: "DisableLanes"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".kind::i8"}}}}}

var fact68426d58b0 = spec.Fact{Text: "D is DType or wider", Property: &spec.Property{Operands: []string{"D"}, Types: []string{"DType"}, Wider: true}}

var fact684bd57a4b = spec.Fact{Text: "A B is Type", Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{"Type"}}}

var fact68c2b40918 = spec.Fact{Text: "when .m16n8k8: Selector in 0..3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n8k8"}}}}, Property: &spec.Property{Operands: []string{"Selector"}, Values: []spec.Range{{Max: 3, Step: 1}}}}

var fact68d0333c5b = spec.Fact{Text: "D is .b32", Property: &spec.Property{Operands: []string{"D"}, Types: []string{".b32"}}}

var fact68f6af7dbf = spec.Fact{Text: "when ScaleD: needs !.kind::f8f6f4|.kind::ti16", When: [][]spec.Term{[]spec.Term{{Label: "ScaleD"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".kind::f8f6f4", ".kind::ti16"}}}}}

var fact68f7b32fb5 = spec.Fact{Text: "A B lies in .shared", Property: &spec.Property{Operands: []string{"A", "B"}, Memory: &spec.Memory{Space: ".shared"}}}

var fact69010a4a00 = spec.Fact{Text: "when .satfinite: sm_70", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".satfinite"}}}}, Gate: &spec.Gate{Targets: []string{"sm_70"}}}

var fact690c9e3e1e = spec.Fact{Text: "when .add .f16|.bf16: needs .noftz", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}, {Modifiers: []string{".f16", ".bf16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".noftz"}}}}}

var fact691d975082 = spec.Fact{Text: "when Scope: needs .release", When: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".release"}}}}}

var fact69315ca900 = spec.Fact{Text: "when .ftz: needs .f16x2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".ftz"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2"}}}}}

var fact6951365000 = spec.Fact{Text: "when A=Reg: A is .u64|.b32", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(1)}}}, Property: &spec.Property{Operands: []string{"A"}, Types: []string{".u64", ".b32"}}}

var fact69516ff2bc = spec.Fact{Text: "when .e5m2x4|.e4m3x4: needs !.v8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e5m2x4", ".e4m3x4"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".v8"}}}}}

var fact6973bbda65 = spec.Fact{Text: "when Sem: sm_70", When: [][]spec.Term{[]spec.Term{{Label: "Sem"}}}, Gate: &spec.Gate{Targets: []string{"sm_70"}}}

var fact69904fa2ef = spec.Fact{Text: "when .a1d|.a2d: ptx 3.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a1d", ".a2d"}}}}, Gate: &spec.Gate{Version: 30}}

var fact699d4be998 = spec.Fact{Text: "when .m16n16: Addr is given by Num*16 lanes", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n16"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Lanes: &spec.Amount{Formula: []spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Number: 16}}}}}}

var fact69c620c7f6 = spec.Fact{Text: "when .cluster: needs !.weak !.shared::cta|.shared", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cluster"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".weak"}}, {Not: true, Modifiers: []string{".shared::cta", ".shared"}}}}}

var fact69d92b480a = spec.Fact{Text: "runs with those in Members", Effect: &spec.Effect{Verb: spec.Verb("runs with those in"), Operand: "Members"}}

var fact69ff015b83 = spec.Fact{Text: "A holds Shape.m*Shape.k*AType.bits/1024", Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "m"}, {Operator: 42, Slot: "Shape", Part: "k"}, {Operator: 42, Slot: "AType", Part: "bits"}, {Operator: 47, Number: 1024}}}}}

var fact6a1611acfe = spec.Fact{Text: "when .e3m2|.e2m3|.e2m1 or .block_scale: sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e3m2", ".e2m3", ".e2m1"}}}, []spec.Term{{Modifiers: []string{".block_scale"}}}}, Gate: &spec.Gate{Targets: []string{"sm_120f"}}}

var fact6a19a9c4f7 = spec.Fact{Text: "when .min|.max: needs Vec", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min", ".max"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "Vec"}}}}

var fact6a74ab8592 = spec.Fact{Text: "when Multicast: involves other CTAs", When: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}, Effect: &spec.Effect{Verb: spec.Verb("involves other CTAs")}}

var fact6abeb880be = spec.Fact{Text: "when .xorsign: ptx 7.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".xorsign"}}}}, Gate: &spec.Gate{Version: 72}}

var fact6adf451ecc = spec.Fact{Text: "computes sub", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "sub"}}

var fact6b2b0a7aa7 = spec.Fact{Text: "fences alias proxy", Effect: &spec.Effect{Verb: spec.Verb("fences"), Word: "alias proxy"}}

var fact6baa32f88a = spec.Fact{Text: "computes pack", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "pack"}}

var fact6bfc38bcc0 = spec.Fact{Text: "when NewBase: sm_107f", When: [][]spec.Term{[]spec.Term{{Label: "NewBase"}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var fact6c08adca3c = spec.Fact{Text: "when .1d|.a1d: Offsets holds 1|2|4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".1d", ".a1d"}}}}, Property: &spec.Property{Operands: []string{"Offsets"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}, []spec.Step{{Operator: 43, Number: 2}}, []spec.Step{{Operator: 43, Number: 4}}}}}

var fact6c41245888 = spec.Fact{Text: "computes abs", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "abs"}}

var fact6dc58218fa = spec.Fact{Text: "A is .u64", Property: &spec.Property{Operands: []string{"A"}, Types: []string{".u64"}}}

var fact6dd3ecd93b = spec.Fact{Text: "Size in 128", Property: &spec.Property{Operands: []string{"Size"}, Values: []spec.Range{{Min: 128, Max: 128, Step: 1}}}}

var fact6e437837f8 = spec.Fact{Text: "when Vec: ptx 8.1", When: [][]spec.Term{[]spec.Term{{Label: "Vec"}}}, Gate: &spec.Gate{Version: 81}}

var fact6e45c91552 = spec.Fact{Text: "when .min|.max: needs .u32|.s32|.u64|.s64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min", ".max"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u32", ".s32", ".u64", ".s64"}}}}}

var fact6e4d645a95 = spec.Fact{Text: "when .acc::f16: needs .e5m2x2|.e5m2x4|.e5m2|.e4m3x2|.e4m3x4|.e4m3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".acc::f16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e5m2x2", ".e5m2x4", ".e5m2", ".e4m3x2", ".e4m3x4", ".e4m3"}}}}}

var fact6e6112d961 = spec.Fact{Text: "Lut is .u32", Property: &spec.Property{Operands: []string{"Lut"}, Types: []string{".u32"}}}

var fact6e7c46b266 = spec.Fact{Text: "Mbar points into .shared", Property: &spec.Property{Operands: []string{"Mbar"}, Memory: &spec.Memory{Within: []string{".shared"}}}}

var fact6ea8cdec81 = spec.Fact{Text: "Time is .u32", Property: &spec.Property{Operands: []string{"Time"}, Types: []string{".u32"}}}

var fact6eb7bbab69 = spec.Fact{Text: "arrives at cluster barrier", Effect: &spec.Effect{Verb: spec.Verb("arrives at"), Word: "cluster barrier"}}

var fact6f13f283ec = spec.Fact{Text: "when .noftz .f32: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".noftz"}}, {Modifiers: []string{".f32"}}}}, Gate: &spec.Gate{Version: 94}}

var fact6f3b014751 = spec.Fact{Text: "computes count ones", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "count ones"}}

var fact6f9d7016dd = spec.Fact{Text: "when .im2col|.im2col::w|.im2col::w::128: needs .3d|.4d|.5d", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col", ".im2col::w", ".im2col::w::128"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".3d", ".4d", ".5d"}}}}}

var fact6fa276d108 = spec.Fact{Text: "checked for width of size", Check: "width of size"}

var fact6fa6139754 = spec.Fact{Text: "signals after small copies", Effect: &spec.Effect{Verb: spec.Verb("signals after"), Word: "small copies"}}

var fact6fdfac879e = spec.Fact{Text: "when Multicast: sm_100f|sm_110f|sm_120f", When: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_110f", "sm_120f"}}}

var fact70ddc7ec2c = spec.Fact{Text: "when Cache: ptx 2.0", When: [][]spec.Term{[]spec.Term{{Label: "Cache"}}}, Gate: &spec.Gate{Version: 20}}

var fact7141ee64e1 = spec.Fact{Text: "commits bulk copies", Effect: &spec.Effect{Verb: spec.Verb("commits"), Word: "bulk copies"}}

var fact71b3d4dc53 = spec.Fact{Text: "when .acquire|.release: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".acquire", ".release"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var fact71dba2fa4e = spec.Fact{Text: "Handle Dst Src has Size bytes", Property: &spec.Property{Operands: []string{"Handle", "Dst", "Src"}, Memory: &spec.Memory{Bytes: &spec.Amount{Operand: "Size"}}}}

var fact721ae08454 = spec.Fact{Text: "computes and", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "and"}}

var fact7227f9e5a3 = spec.Fact{Text: "Label is event label", Property: &spec.Property{Operands: []string{"Label"}, Types: []string{"event label"}}}

var fact722a4b7656 = spec.Fact{Text: "D B C is Type", Property: &spec.Property{Operands: []string{"D", "B", "C"}, Types: []string{"Type"}}}

var fact723afa2ece = spec.Fact{Text: "Dense Packed Meta is .b32", Property: &spec.Property{Operands: []string{"Dense", "Packed", "Meta"}, Types: []string{".b32"}}}

var fact72678507c9 = spec.Fact{Text: "when Prefetch: ptx 7.4", When: [][]spec.Term{[]spec.Term{{Label: "Prefetch"}}}, Gate: &spec.Gate{Version: 74}}

var fact72ac197604 = spec.Fact{Text: "when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: needs .global", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v8"}}, {Modifiers: []string{".u32", ".f32", ".b32", ".s32"}}}, []spec.Term{{Modifiers: []string{".v4"}}, {Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".global"}}}}}

var fact72bb51ee43 = spec.Fact{Text: "branches through Targets", Effect: &spec.Effect{Verb: spec.Verb("branches through"), Operand: "Targets"}}

var fact72e4e4258b = spec.Fact{Text: "when .bf16: sm_80", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16"}}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var fact733f6d47db = spec.Fact{Text: "Size is .u32", Property: &spec.Property{Operands: []string{"Size"}, Types: []string{".u32"}}}

var fact739ef79c07 = spec.Fact{Text: "A in Space", Property: &spec.Property{Operands: []string{"A"}, Spaces: []string{"Space"}}}

var fact74034c6404 = spec.Fact{Text: "sm_100a|sm_103a|sm_107a|sm_110a|sm_120a|sm_121a", Gate: &spec.Gate{Targets: []string{"sm_100a", "sm_103a", "sm_107a", "sm_110a", "sm_120a", "sm_121a"}}}

var fact74557e2cca = spec.Fact{Text: "when .all: computes reduce", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".all"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "reduce"}}

var fact749d89fe09 = spec.Fact{Text: "when .kind::mxf4|.scale_vec::2X: checked for 2-byte scales", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::mxf4", ".scale_vec::2X"}}}}, Check: "2-byte scales"}

var fact74d8195f0d = spec.Fact{Text: "when ByteMask=Vector: ByteMask holds 1", When: [][]spec.Term{[]spec.Term{{Label: "ByteMask", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"ByteMask"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var fact74de31b50b = spec.Fact{Text: "ptx 9.4", Gate: &spec.Gate{Version: 94}}

var fact752e3793c1 = spec.Fact{Text: "when .force_unnormalized_coords: checked for sampler query", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".force_unnormalized_coords"}}}}, Check: "sampler query"}

var fact753d5c7c53 = spec.Fact{Text: "B is Type", Property: &spec.Property{Operands: []string{"B"}, Types: []string{"Type"}}}

var fact754401ea8d = spec.Fact{Text: "when .m8n32k16|.m32n8k16: ptx 6.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m8n32k16", ".m32n8k16"}}}}, Gate: &spec.Gate{Version: 61}}

var fact755e8c2780 = spec.Fact{Text: "when .f16x2|.bf16x2|.f32: needs !.v8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2", ".bf16x2", ".f32"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".v8"}}}}}

var fact756507482f = spec.Fact{Text: "when !Rnd: removed ptx 3.2 sm_20", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "Rnd"}}}, Gate: &spec.Gate{Version: 32, Targets: []string{"sm_20"}, Removed: true}}

var fact75a233ef53 = spec.Fact{Text: "when DType=.bf16: needs !C=Imm", When: [][]spec.Term{[]spec.Term{{Label: "DType", Modifiers: []string{".bf16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "C", Shapes: spec.Shape(2)}}}}

var fact7611514826 = spec.Fact{Text: "when Meta=Vector: Meta holds 1", When: [][]spec.Term{[]spec.Term{{Label: "Meta", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"Meta"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var fact762d2e2497 = spec.Fact{Text: "when NewBase: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Label: "NewBase"}}}, Gate: &spec.Gate{Version: 94}}

var fact76b3dd03aa = spec.Fact{Text: "when .b64: needs .min|.max", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b64"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min", ".max"}}}}}

var fact76b567b124 = spec.Fact{Text: "D C holds 2", Property: &spec.Property{Operands: []string{"D", "C"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}}}}

var fact76b882ec8d = spec.Fact{Text: "D B holds Vec", Property: &spec.Property{Operands: []string{"D", "B"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Vec"}}}}}

var fact76e3c0951d = spec.Fact{Text: "A in .shared", Property: &spec.Property{Operands: []string{"A"}, Spaces: []string{".shared"}}}

var fact77271a8895 = spec.Fact{Text: "D lies in tmem", Property: &spec.Property{Operands: []string{"D"}, Memory: &spec.Memory{Space: "tmem"}}}

var fact77413779ef = spec.Fact{Text: "Addr has Vec*Type.bytes bytes", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Bytes: &spec.Amount{Formula: []spec.Step{{Operator: 43, Slot: "Vec"}, {Operator: 42, Slot: "Type", Part: "bytes"}}}}}}

var fact779b9860ac = spec.Fact{Text: "when .f16: A is .f16x2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}}}, Property: &spec.Property{Operands: []string{"A"}, Types: []string{".f16x2"}}}

var fact77cff56f12 = spec.Fact{Text: "Phase in 0|1", Property: &spec.Property{Operands: []string{"Phase"}, Values: []spec.Range{{Step: 1}, {Min: 1, Max: 1, Step: 1}}}}

var fact77da9fbb59 = spec.Fact{Text: "when Ashift: needs A=Address", When: [][]spec.Term{[]spec.Term{{Label: "Ashift"}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(128)}}}}

var fact77ff9467ac = spec.Fact{Text: "when L1: sm_70", When: [][]spec.Term{[]spec.Term{{Label: "L1"}}}, Gate: &spec.Gate{Targets: []string{"sm_70"}}}

var fact78180de5a9 = spec.Fact{Text: "when Count=Vector: Count holds 1", When: [][]spec.Term{[]spec.Term{{Label: "Count", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"Count"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var fact781d7a1883 = spec.Fact{Text: "when .f64: sm_80", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f64"}}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var fact78bbc0606b = spec.Fact{Text: "when .scaled::n2::ue8m0: Scale is .ue8m0x2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".scaled::n2::ue8m0"}}}}, Property: &spec.Property{Operands: []string{"Scale"}, Types: []string{".ue8m0x2"}}}

var fact7960a64236 = spec.Fact{Text: "when .expect_tx: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".expect_tx"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var fact7967acc733 = spec.Fact{Text: "when DType: D C is DType", When: [][]spec.Term{[]spec.Term{{Label: "DType"}}}, Property: &spec.Property{Operands: []string{"D"}, Types: []string{"DType"}}}

var fact79af3f9bb0 = spec.Fact{Text: "ptx 2.0", Gate: &spec.Gate{Version: 20}}

var fact79bb55e415 = spec.Fact{Text: "D A Meta Reduced is .b32", Property: &spec.Property{Operands: []string{"D"}, Types: []string{".b32"}}}

var fact79c554279c = spec.Fact{Text: "D C is Type or wider", Property: &spec.Property{Operands: []string{"C"}, Types: []string{"Type"}, Wider: true}}

var fact79cc7cc9f3 = spec.Fact{Text: "Selector in 0", Property: &spec.Property{Operands: []string{"Selector"}, Values: []spec.Range{{Step: 1}}}}

var fact79d7ef9110 = spec.Fact{Text: "when Exclusive: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Label: "Exclusive"}}}, Gate: &spec.Gate{Version: 94}}

var fact7a01fbfd23 = spec.Fact{Text: "when .sp::1:2: Dense holds Num*Type.bits/16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sp::1:2"}}}}, Property: &spec.Property{Operands: []string{"Dense"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 16}}}}}

var fact7a2239ada9 = spec.Fact{Text: "waits for tensor loads", Effect: &spec.Effect{Verb: spec.Verb("waits for"), Word: "tensor loads"}}

var fact7a383d2026 = spec.Fact{Text: "C holds Shape.m*Shape.n*CType.bits/1024", Property: &spec.Property{Operands: []string{"C"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "m"}, {Operator: 42, Slot: "Shape", Part: "n"}, {Operator: 42, Slot: "CType", Part: "bits"}, {Operator: 47, Number: 1024}}}}}

var fact7a7cd2d4bb = spec.Fact{Text: "when .m16n8k64: Selector in 0..1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n8k64"}}}}, Property: &spec.Property{Operands: []string{"Selector"}, Values: []spec.Range{{Max: 1, Step: 1}}}}

var fact7aaccf0788 = spec.Fact{Text: "ptx 2.1", Gate: &spec.Gate{Version: 21}}

var fact7b1a8f60c0 = spec.Fact{Text: "when .e4m3|.e5m2: Selector in 0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3", ".e5m2"}}}}, Property: &spec.Property{Operands: []string{"Selector"}, Values: []spec.Range{{Step: 1}}}}

var fact7b405bfc64 = spec.Fact{Text: "when .f16: Addr is aligned to 32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Align: &spec.Amount{Formula: []spec.Step{{Operator: 43, Number: 32}}}}}}

var fact7ba503fdd0 = spec.Fact{Text: "when .multicast::cluster::32b: sm_107f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".multicast::cluster::32b"}}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var fact7be71744b1 = spec.Fact{Text: "Handle is not accessed", Property: &spec.Property{Operands: []string{"Handle"}, Memory: &spec.Memory{Use: spec.Use("not accessed")}}}

var fact7bfac22156 = spec.Fact{Text: "Offsets is .s32", Property: &spec.Property{Operands: []string{"Offsets"}, Types: []string{".s32"}}}

var fact7c3e4f8d19 = spec.Fact{Text: "when !.u8|.s8: sm_75", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".u8", ".s8"}}}}, Gate: &spec.Gate{Targets: []string{"sm_75"}}}

var fact7c7179064d = spec.Fact{Text: "Tensor is .s32", Property: &spec.Property{Operands: []string{"Tensor"}, Types: []string{".s32"}}}

var fact7c757d78d3 = spec.Fact{Text: "returns", Effect: &spec.Effect{Verb: spec.Verb("returns")}}

var fact7ce089b8ca = spec.Fact{Text: "computes not", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "not"}}

var fact7d7605cd42 = spec.Fact{Text: "Handle Dst Src uses fabric proxy", Property: &spec.Property{Operands: []string{"Handle", "Src"}, Memory: &spec.Memory{Proxy: "fabric proxy"}}}

var fact7d86e6d73c = spec.Fact{Text: "when .a .m8n8k32: needs .row", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a"}}, {Modifiers: []string{".m8n8k32"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".row"}}}}}

var fact7d95d1648a = spec.Fact{Text: "has effects", Effect: &spec.Effect{Verb: spec.Verb("has effects")}}

var fact7dac6d1170 = spec.Fact{Text: "D A holds Num", Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}}}}}

var fact7e19c1e783 = spec.Fact{Text: "Taddr is modified", Property: &spec.Property{Operands: []string{"Taddr"}, Memory: &spec.Memory{Use: spec.Use("modified")}}}

var fact7e41e1b1d1 = spec.Fact{Text: "when D=Vector: D holds 1", When: [][]spec.Term{[]spec.Term{{Label: "D", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var fact7e5b8f97f6 = spec.Fact{Text: "needs CType=DType", Needs: [][]spec.Term{[]spec.Term{{Label: "CType", SameAs: "DType"}}}}

var fact7ebd5c1a84 = spec.Fact{Text: "when .s8 .u8: ptx 8.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s8"}}, {Modifiers: []string{".u8"}}}}, Gate: &spec.Gate{Version: 84}}

var fact7f5d211497 = spec.Fact{Text: "drops its arrivals", Effect: &spec.Effect{Verb: spec.Verb("drops its arrivals")}}

var fact7f86b5704a = spec.Fact{Text: "when .sat: needs !.add", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".add"}}}}}

var fact7fd79369f5 = spec.Fact{Text: "Handle Dst Src uses fabric proxy", Property: &spec.Property{Operands: []string{"Handle", "Dst", "Src"}, Memory: &spec.Memory{Proxy: "fabric proxy"}}}

var fact80171b374e = spec.Fact{Text: "when Disjoint: needs .sync", When: [][]spec.Term{[]spec.Term{{Label: "Disjoint"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sync"}}}}}

var fact8055504013 = spec.Fact{Text: "Threads is .u32", Property: &spec.Property{Operands: []string{"Threads"}, Types: []string{".u32"}}}

var fact817f56c25b = spec.Fact{Text: "when DType=.f32 AType=.f16: D C is .b32", When: [][]spec.Term{[]spec.Term{{Label: "DType", Modifiers: []string{".f32"}}, {Label: "AType", Modifiers: []string{".f16"}}}}, Property: &spec.Property{Operands: []string{"D", "C"}, Types: []string{".b32"}}}

var fact8180b60bec = spec.Fact{Text: "when .cube|.acube: needs !Offsets", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cube", ".acube"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Offsets"}}}}

var fact8187f0cfc4 = spec.Fact{Text: "when .s8|.u8: sm_72", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s8", ".u8"}}}}, Gate: &spec.Gate{Targets: []string{"sm_72"}}}

var fact8194c3d430 = spec.Fact{Text: "starts bulk copies", Effect: &spec.Effect{Verb: spec.Verb("starts"), Word: "bulk copies"}}

var fact81bdadd0e4 = spec.Fact{Text: "when !.rn: sm_20", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".rn"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var fact82561c69b3 = spec.Fact{Text: "sm_100f|sm_101f|sm_110f", Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_101f", "sm_110f"}}}

var fact8267fa3e9b = spec.Fact{Text: "when .acquire: acquires", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".acquire"}}}}, Effect: &spec.Effect{Verb: spec.Verb("acquires")}}

var fact82937dfff5 = spec.Fact{Text: "when .16x256b: needs !.x64|.x128", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".16x256b"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".x64", ".x128"}}}}}

var fact82979720a6 = spec.Fact{Text: "when .e4m3x2|.e5m2x2: checked for 8-bit floats", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3x2", ".e5m2x2"}}}}, Check: "8-bit floats"}

var fact82dfff31e2 = spec.Fact{Text: "when !A=Address: A is a descriptor", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "A", Shapes: spec.Shape(128)}}}, Property: &spec.Property{Operands: []string{"A"}, Memory: &spec.Memory{Object: "a descriptor"}}}

var fact82f01638a2 = spec.Fact{Text: "D is twice Type", Property: &spec.Property{Operands: []string{"D"}, Types: []string{"Type"}, Twice: true}}

var fact830e8a4b9e = spec.Fact{Text: "when .rni|.rzi|.rmi|.rpi: needs AType=DType", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".rni", ".rzi", ".rmi", ".rpi"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "AType", SameAs: "DType"}}}}

var fact832e56044a = spec.Fact{Text: "Handle is loaded", Property: &spec.Property{Operands: []string{"Handle"}, Memory: &spec.Memory{Use: spec.Use("loaded")}}}

var fact8357bbe1f4 = spec.Fact{Text: "when .volatile: Addr is volatile", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".volatile"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Volatile: true}}}

var fact8366bbf337 = spec.Fact{Text: "when !.sync: checked for deprecation", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".sync"}}}}, Check: "deprecation"}

var fact8376d80257 = spec.Fact{Text: "computes ballot", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "ballot"}}

var fact8398c13f19 = spec.Fact{Text: "computes count leading zeros", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "count leading zeros"}}

var fact83a0d4bdfb = spec.Fact{Text: "sm_30", Gate: &spec.Gate{Targets: []string{"sm_30"}}}

var fact8412c388ca = spec.Fact{Text: "when .2dms|.a2dms: needs CType=.s32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".2dms", ".a2dms"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "CType", Modifiers: []string{".s32"}}}}}

var fact84c6d006fa = spec.Fact{Text: "Selector is .u32", Property: &spec.Property{Operands: []string{"Selector"}, Types: []string{".u32"}}}

var fact84fa574c9c = spec.Fact{Text: "when ScaleD !.kind::i8: sm_100f", When: [][]spec.Term{[]spec.Term{{Label: "ScaleD"}, {Not: true, Modifiers: []string{".kind::i8"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f"}}}

var fact8539b745a0 = spec.Fact{Text: "when .f32: ptx 2.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f32"}}}}, Gate: &spec.Gate{Version: 20}}

var fact8563220b98 = spec.Fact{Text: "D is written", Property: &spec.Property{Operands: []string{"D"}, Role: "written"}}

var fact8577ee7a75 = spec.Fact{Text: "when .and: sm_80", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".and"}}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var fact85780853b3 = spec.Fact{Text: "checked for endpoint", Check: "endpoint"}

var fact85accf11fe = spec.Fact{Text: "Tensor holds Dim", Property: &spec.Property{Operands: []string{"Tensor"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Dim"}}}}}

var fact85ce052ea8 = spec.Fact{Text: "when Compress: D holds Num/2", When: [][]spec.Term{[]spec.Term{{Label: "Compress"}}}, Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 47, Number: 2}}}}}

var fact85d4b3ae5d = spec.Fact{Text: "Payload is Type", Property: &spec.Property{Operands: []string{"Payload"}, Types: []string{"Type"}}}

var fact85d4f0bfb0 = spec.Fact{Text: "Selector in 0..3", Property: &spec.Property{Operands: []string{"Selector"}, Values: []spec.Range{{Max: 3, Step: 1}}}}

var fact86494bf93c = spec.Fact{Text: "when L2: ptx 8.8", When: [][]spec.Term{[]spec.Term{{Label: "L2"}}}, Gate: &spec.Gate{Version: 88}}

var fact86c1b08e26 = spec.Fact{Text: "when SrcSize=Reg|Offset|Not: Src is limited by SrcSize", When: [][]spec.Term{[]spec.Term{{Label: "SrcSize", Shapes: spec.Shape(21)}}}, Property: &spec.Property{Operands: []string{"Src"}, Memory: &spec.Memory{Limit: "SrcSize"}}}

var fact86d616ed55 = spec.Fact{Text: "when .any: combines by or", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".any"}}}}, Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "or"}}

var fact86ea730708 = spec.Fact{Text: "Stride is .u32", Property: &spec.Property{Operands: []string{"Stride"}, Types: []string{".u32"}}}

var fact86f1196ccc = spec.Fact{Text: "Meta is .b32", Property: &spec.Property{Operands: []string{"Meta"}, Types: []string{".b32"}}}

var fact875252a582 = spec.Fact{Text: "P is .pred", Property: &spec.Property{Operands: []string{"P"}, Types: []string{".pred"}}}

var fact8820c73b53 = spec.Fact{Text: "Addr has 4 bytes", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Bytes: &spec.Amount{Formula: []spec.Step{{Operator: 43, Number: 4}}}}}}

var fact883cc656a3 = spec.Fact{Text: "when !.e4m3x2|.e5m2x2: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".e4m3x2", ".e5m2x2"}}}}, Gate: &spec.Gate{Version: 86}}

var fact892522ee2d = spec.Fact{Text: "when .memory_layout: ptx 4.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".memory_layout"}}}}, Gate: &spec.Gate{Version: 42}}

var fact895024737e = spec.Fact{Text: "when A=Reg !TransB: A holds 1|4", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(1)}, {Not: true, Label: "TransB"}}}, Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}, []spec.Step{{Operator: 43, Number: 4}}}}}

var fact895327188e = spec.Fact{Text: "when .a: Addr is aligned to Shape.m*Shape.k*Type.bits/256", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Align: &spec.Amount{Formula: []spec.Step{{Operator: 43, Slot: "Shape", Part: "m"}, {Operator: 42, Slot: "Shape", Part: "k"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 256}}}}}}

var fact897b5ccf3a = spec.Fact{Text: "when .pzo: sm_107f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".pzo"}}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var fact89cefcab06 = spec.Fact{Text: "Left in 0..15", Property: &spec.Property{Operands: []string{"Left"}, Values: []spec.Range{{Max: 15, Step: 1}}}}

var fact89fd3f964c = spec.Fact{Text: "when !.f32|.f64: A may be variable|function|special", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".f32", ".f64"}}}}, Property: &spec.Property{Operands: []string{"A"}, MayBe: []string{"variable", "function", "special"}}}

var fact8a1db719f0 = spec.Fact{Text: "when .ftz: ptx 1.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".ftz"}}}}, Gate: &spec.Gate{Version: 14}}

var fact8a7b4d4e6c = spec.Fact{Text: "D A is .b32", Property: &spec.Property{Operands: []string{"A"}, Types: []string{".b32"}}}

var fact8a903c6c7d = spec.Fact{Text: "Id is .u32", Property: &spec.Property{Operands: []string{"Id"}, Types: []string{".u32"}}}

var fact8aca9b94aa = spec.Fact{Text: "when .b8x16: sm_100f|sm_101f|sm_110f|sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b8x16"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_101f", "sm_110f", "sm_120f"}}}

var fact8b258f8caf = spec.Fact{Text: "Tensor in .global", Property: &spec.Property{Operands: []string{"Tensor"}, Spaces: []string{".global"}}}

var fact8b53082371 = spec.Fact{Text: "when .v4 .u64|.f64|.b64|.s64: sm_100", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v4"}}, {Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100"}}}

var fact8bc66c0a6f = spec.Fact{Text: "ScaleD in 0..15", Property: &spec.Property{Operands: []string{"ScaleD"}, Values: []spec.Range{{Max: 15, Step: 1}}}}

var fact8bd08a3952 = spec.Fact{Text: "when .e3m2|.e2m3|.e2m1 or .block_scale: ptx 8.7", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e3m2", ".e2m3", ".e2m1"}}}, []spec.Term{{Modifiers: []string{".block_scale"}}}}, Gate: &spec.Gate{Version: 87}}

var fact8cb0fe9495 = spec.Fact{Text: "when .release|.acq_rel: releases", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".release", ".acq_rel"}}}}, Effect: &spec.Effect{Verb: spec.Verb("releases")}}

var fact8d0f9e968a = spec.Fact{Text: "Mbar is aligned", Property: &spec.Property{Operands: []string{"Mbar"}, Memory: &spec.Memory{Align: &spec.Amount{}}}}

var fact8d1f5760d4 = spec.Fact{Text: "ScaleA ScaleB TransA TransB is .s32", Property: &spec.Property{Operands: []string{"ScaleA", "ScaleB", "TransB"}, Types: []string{".s32"}}}

var fact8d3b2f9d5c = spec.Fact{Text: "Index in 0..4", Property: &spec.Property{Operands: []string{"Index"}, Values: []spec.Range{{Max: 4, Step: 1}}}}

var fact8d3b5e9171 = spec.Fact{Text: "Tensor is atomic", Property: &spec.Property{Operands: []string{"Tensor"}, Memory: &spec.Memory{Atomic: true}}}

var fact8d52b5e1ae = spec.Fact{Text: "when .v4: needs !.b64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v4"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".b64"}}}}}

var fact8d5f0ac506 = spec.Fact{Text: "checked for cta group", Check: "cta group"}

var fact8d82896264 = spec.Fact{Text: "arrives at CTA barrier", Effect: &spec.Effect{Verb: spec.Verb("arrives at"), Word: "CTA barrier"}}

var fact8d8a4efc4a = spec.Fact{Text: "when .swizzle_atomicity: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".swizzle_atomicity"}}}}, Gate: &spec.Gate{Version: 86}}

var fact8da548164e = spec.Fact{Text: "computes extract", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "extract"}}

var fact8e06627873 = spec.Fact{Text: "Tensor Dst Src uses async proxy", Property: &spec.Property{Operands: []string{"Tensor"}, Memory: &spec.Memory{Proxy: "async proxy"}}}

var fact8e114aeb08 = spec.Fact{Text: "computes or", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "or"}}

var fact8e421295c1 = spec.Fact{Text: "when .tile::gather4: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tile::gather4"}}}}, Gate: &spec.Gate{Version: 86}}

var fact8e5dca58c2 = spec.Fact{Text: "fences tensormap proxy", Effect: &spec.Effect{Verb: spec.Verb("fences"), Word: "tensormap proxy"}}

var fact8f1be16eb0 = spec.Fact{Text: "Start Width in 0..255", Property: &spec.Property{Operands: []string{"Start", "Width"}, Values: []spec.Range{{Max: 255, Step: 1}}}}

var fact8f3f0b202d = spec.Fact{Text: "when .relu: sm_80", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relu"}}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var fact8ff27e0f01 = spec.Fact{Text: "when Multicast: needs .64x128b|.32x128b", When: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".64x128b", ".32x128b"}}}}}

var fact9026356527 = spec.Fact{Text: "A holds Num", Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}}}}}

var fact9033e5cff3 = spec.Fact{Text: "when .cp_mask: sm_100", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cp_mask"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100"}}}

var fact90645aeede = spec.Fact{Text: "when !.sat: computes sub with borrow", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".sat"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "sub with borrow"}}

var fact9091c22fc2 = spec.Fact{Text: "when .b16: ptx 6.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b16"}}}}, Gate: &spec.Gate{Version: 63}}

var fact90a7dc3afb = spec.Fact{Text: "Dst Src is aligned to 128", Property: &spec.Property{Operands: []string{"Src"}, Memory: &spec.Memory{Align: &spec.Amount{Formula: []spec.Step{{Operator: 43, Number: 128}}}}}}

var fact90dd5a7c8c = spec.Fact{Text: "when DType=.s32: needs AType=BType", When: [][]spec.Term{[]spec.Term{{Label: "DType", Modifiers: []string{".s32"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "AType", SameAs: "BType"}}}}

var fact90e71f1f3c = spec.Fact{Text: "when .min|.max Type=.b64: sm_50", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min", ".max"}}, {Label: "Type", Modifiers: []string{".b64"}}}}, Gate: &spec.Gate{Targets: []string{"sm_50"}}}

var fact9149a6e392 = spec.Fact{Text: "when .u64|.f64|.b64|.s64 .and|.or|.xor|.min|.max: ptx 3.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}, {Modifiers: []string{".and", ".or", ".xor", ".min", ".max"}}}}, Gate: &spec.Gate{Version: 31}}

var fact9156ae0eec = spec.Fact{Text: "when .v8: needs !.u64|.f64|.b64|.s64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v8"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}}

var fact91586606e0 = spec.Fact{Text: "Addr points into .global|.shared|.local", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Within: []string{".global", ".shared", ".local"}}}}

var fact92196226c3 = spec.Fact{Text: "when .ftz: needs AType=.f32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".ftz"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".f32"}}}}}

var fact92992e985a = spec.Fact{Text: "when !Space: sm_20", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "Space"}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var fact92c93c48a2 = spec.Fact{Text: "when .sat: needs .s32 !.cc", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s32"}}, {Not: true, Modifiers: []string{".cc"}}}}}

var fact92e0853958 = spec.Fact{Text: "Handle is .u64", Property: &spec.Property{Operands: []string{"Handle"}, Types: []string{".u64"}}}

var fact92f2bd2121 = spec.Fact{Text: "computes extend", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "extend"}}

var fact9382aca2b1 = spec.Fact{Text: "sm_100f|sm_110f|sm_120f", Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_110f", "sm_120f"}}}

var fact938bce2093 = spec.Fact{Text: "when .mmio .release: ptx 9.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".mmio"}}, {Modifiers: []string{".release"}}}}, Gate: &spec.Gate{Version: 93}}

var fact93ac88c3e3 = spec.Fact{Text: "when .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64: ptx 8.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v8"}}, {Modifiers: []string{".u32", ".f32", ".b32", ".s32"}}}, []spec.Term{{Modifiers: []string{".v4"}}, {Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}, Gate: &spec.Gate{Version: 88}}

var fact93cce76b5f = spec.Fact{Text: "when .sys: ptx 2.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sys"}}}}, Gate: &spec.Gate{Version: 20}}

var fact940c24d2f3 = spec.Fact{Text: "when Vec: sm_90", When: [][]spec.Term{[]spec.Term{{Label: "Vec"}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var fact942b20a7d2 = spec.Fact{Text: "when .cluster: ptx 7.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cluster"}}}}, Gate: &spec.Gate{Version: 78}}

var fact946e8e406e = spec.Fact{Text: "when L2: sm_100", When: [][]spec.Term{[]spec.Term{{Label: "L2"}}}, Gate: &spec.Gate{Targets: []string{"sm_100"}}}

var fact9495181730 = spec.Fact{Text: "result is per read", Effect: &spec.Effect{Verb: spec.Verb("result is"), Word: "per read"}}

var fact94e1d1629f = spec.Fact{Text: "Total is .u32", Property: &spec.Property{Operands: []string{"Total"}, Types: []string{".u32"}}}

var fact950795f03f = spec.Fact{Text: "A holds 4", Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 4}}}}}

var fact953b710f2b = spec.Fact{Text: "Columns in 32|64|128|256|512", Property: &spec.Property{Operands: []string{"Columns"}, Values: []spec.Range{{Min: 32, Max: 32, Step: 1}, {Min: 64, Max: 64, Step: 1}, {Min: 128, Max: 128, Step: 1}, {Min: 256, Max: 256, Step: 1}, {Min: 512, Max: 512, Step: 1}}}}

var fact95483388c5 = spec.Fact{Text: "when .multicast::cluster::32b: CtaMask is .u32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".multicast::cluster::32b"}}}}, Property: &spec.Property{Operands: []string{"CtaMask"}, Types: []string{".u32"}}}

var fact9585880559 = spec.Fact{Text: "Handle lies in .global", Property: &spec.Property{Operands: []string{"Handle"}, Memory: &spec.Memory{Space: ".global"}}}

var fact958ef3e917 = spec.Fact{Text: "when .f16: D is .f16x2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}}}, Property: &spec.Property{Operands: []string{"D"}, Types: []string{".f16x2"}}}

var fact95f539cd3f = spec.Fact{Text: "when DType=.f32 AType=.bf16: D C is .b32", When: [][]spec.Term{[]spec.Term{{Label: "DType", Modifiers: []string{".f32"}}, {Label: "AType", Modifiers: []string{".bf16"}}}}, Property: &spec.Property{Operands: []string{"D", "C"}, Types: []string{".b32"}}}

var fact95fdee1a14 = spec.Fact{Text: "when !.noinc: adds an arrival", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".noinc"}}}}, Effect: &spec.Effect{Verb: spec.Verb("adds an arrival")}}

var fact9614dea8d0 = spec.Fact{Text: "computes set", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "set"}}

var fact963d05c2dd = spec.Fact{Text: "when L1: ptx 7.4", When: [][]spec.Term{[]spec.Term{{Label: "L1"}}}, Gate: &spec.Gate{Version: 74}}

var fact96449a1aa5 = spec.Fact{Text: "when .swizzle_atomicity: B in 0..3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".swizzle_atomicity"}}}}, Property: &spec.Property{Operands: []string{"B"}, Values: []spec.Range{{Max: 3, Step: 1}}}}

var fact965e96d73f = spec.Fact{Text: "Handle is an endpoint", Property: &spec.Property{Operands: []string{"Handle"}, Memory: &spec.Memory{Object: "an endpoint"}}}

var fact96ad93f2e2 = spec.Fact{Text: "when .cc .u64|.s64: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cc"}}, {Modifiers: []string{".u64", ".s64"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var fact96b2ffdc35 = spec.Fact{Text: "when DType=.f32 AType=.tf32: D C is .b32", When: [][]spec.Term{[]spec.Term{{Label: "DType", Modifiers: []string{".f32"}}, {Label: "AType", Modifiers: []string{".tf32"}}}}, Property: &spec.Property{Operands: []string{"D", "C"}, Types: []string{".b32"}}}

var fact97a77174b4 = spec.Fact{Text: "Lod is CType", Property: &spec.Property{Operands: []string{"Lod"}, Types: []string{"CType"}}}

var fact97b996bac8 = spec.Fact{Text: "when !.bf16: D is DType or wider", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".bf16"}}}}, Property: &spec.Property{Operands: []string{"D"}, Types: []string{"DType"}, Wider: true}}

var fact97bf51764a = spec.Fact{Text: "starts tensor work", Effect: &spec.Effect{Verb: spec.Verb("starts"), Word: "tensor work"}}

var fact97edf49b79 = spec.Fact{Text: "when .block16|.block32: ptx 8.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".block16", ".block32"}}}}, Gate: &spec.Gate{Version: 88}}

var fact984aea25a1 = spec.Fact{Text: "when .f32 .rm|.rp: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f32"}}, {Modifiers: []string{".rm", ".rp"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var fact9865d73176 = spec.Fact{Text: "when !.sat: computes mul", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".sat"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "mul"}}

var fact992fb261ac = spec.Fact{Text: "DisableLanes holds CtaGroup*4", Property: &spec.Property{Operands: []string{"DisableLanes"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "CtaGroup"}, {Operator: 42, Number: 4}}}}}

var fact99a196fc21 = spec.Fact{Text: "Addr is loaded", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Use: spec.Use("loaded")}}}

var fact99f383729a = spec.Fact{Text: "runs with those in Mask", Effect: &spec.Effect{Verb: spec.Verb("runs with those in"), Operand: "Mask"}}

var fact9ab279e28a = spec.Fact{Text: "when DType=.s32: A B is .u32", When: [][]spec.Term{[]spec.Term{{Label: "DType", Modifiers: []string{".s32"}}}}, Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{".u32"}}}

var fact9acd9bc55e = spec.Fact{Text: "Tensor Dst Src uses async proxy", Property: &spec.Property{Operands: []string{"Tensor", "Src"}, Memory: &spec.Memory{Proxy: "async proxy"}}}

var fact9afaf21797 = spec.Fact{Text: "CtaMask is .u32", Property: &spec.Property{Operands: []string{"CtaMask"}, Types: []string{".u32"}}}

var fact9b3a58e1fa = spec.Fact{Text: "computes elect", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "elect"}}

var fact9b456da277 = spec.Fact{Text: "when .e5m2x4|.e4m3x4: D B is .b32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e5m2x4", ".e4m3x4"}}}}, Property: &spec.Property{Operands: []string{"D"}, Types: []string{".b32"}}}

var fact9b6b577c1f = spec.Fact{Text: "when .shared::cluster: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".shared::cluster"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var fact9b7cc6ba66 = spec.Fact{Text: "when .elemtype: B in 0..15", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".elemtype"}}}}, Property: &spec.Property{Operands: []string{"B"}, Values: []spec.Range{{Max: 15, Step: 1}}}}

var fact9b86f6c679 = spec.Fact{Text: "commits fabric work", Effect: &spec.Effect{Verb: spec.Verb("commits"), Word: "fabric work"}}

var fact9b9cf49fe5 = spec.Fact{Text: "when .volatile: ptx 1.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".volatile"}}}}, Gate: &spec.Gate{Version: 11}}

var fact9baec11fb8 = spec.Fact{Text: "sm_80", Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var fact9bbb61d877 = spec.Fact{Text: "when .relu|.satfinite: needs !.ftz|.sat", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relu", ".satfinite"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".ftz", ".sat"}}}}}

var fact9bec8799b4 = spec.Fact{Text: "when .kind::mxf4nvf4: ptx 8.7", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::mxf4nvf4"}}}}, Gate: &spec.Gate{Version: 87}}

var fact9c2b722ec3 = spec.Fact{Text: "when .im2col::w::128: sm_100f|sm_110f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col::w::128"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_110f"}}}

var fact9c367a31f5 = spec.Fact{Text: "Results is written", Property: &spec.Property{Operands: []string{"Results"}, Role: "written"}}

var fact9c6f97a437 = spec.Fact{Text: "when .e4m3|.e5m2: sm_89", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3", ".e5m2"}}}}, Gate: &spec.Gate{Targets: []string{"sm_89"}}}

var fact9c9a635ae5 = spec.Fact{Text: "when .add: combines by add", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}}}, Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "add"}}

var fact9c9ed0f33a = spec.Fact{Text: "when Mask: sm_20", When: [][]spec.Term{[]spec.Term{{Label: "Mask"}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var fact9d0e5f07c2 = spec.Fact{Text: "waits for bulk copies", Effect: &spec.Effect{Verb: spec.Verb("waits for"), Word: "bulk copies"}}

var fact9d205f1c58 = spec.Fact{Text: "fences fabric proxy", Effect: &spec.Effect{Verb: spec.Verb("fences"), Word: "fabric proxy"}}

var fact9d6811fbe8 = spec.Fact{Text: "computes xor", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "xor"}}

var fact9dd6d84981 = spec.Fact{Text: "A holds Shape.m*Shape.n*Type.bits/1024", Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "m"}, {Operator: 42, Slot: "Shape", Part: "n"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 1024}}}}}

var fact9de63ebd03 = spec.Fact{Text: "when .s32: sm_72", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s32"}}}}, Gate: &spec.Gate{Targets: []string{"sm_72"}}}

var fact9df8ff6f3e = spec.Fact{Text: "completes the bytes of TxCount", Effect: &spec.Effect{Verb: spec.Verb("completes the bytes of"), Operand: "TxCount"}}

var fact9dfed4e78c = spec.Fact{Text: "B is AType", Property: &spec.Property{Operands: []string{"B"}, Types: []string{"AType"}}}

var fact9e170246f9 = spec.Fact{Text: "A B Meta Lut AScale BScale is loaded", Property: &spec.Property{Operands: []string{"A", "B", "Meta"}, Memory: &spec.Memory{Use: spec.Use("loaded")}}}

var fact9e775b4e27 = spec.Fact{Text: "D A holds Num", Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}}}}}

var fact9ebe1fd75f = spec.Fact{Text: "when .f16x2: ptx 4.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2"}}}}, Gate: &spec.Gate{Version: 42}}

var fact9ee561d322 = spec.Fact{Text: "D holds 4", Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 4}}}}}

var fact9ee6330882 = spec.Fact{Text: "Taddr is .b32", Property: &spec.Property{Operands: []string{"Taddr"}, Types: []string{".b32"}}}

var fact9fadd520b2 = spec.Fact{Text: "checked for pointer width", Check: "pointer width"}

var facta00df69455 = spec.Fact{Text: "when .e3m2|.e2m3|.e2m1: needs .m16n8k32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e3m2", ".e2m3", ".e2m1"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n8k32"}}}}}

var facta104680faa = spec.Fact{Text: "Index is .u32", Property: &spec.Property{Operands: []string{"Index"}, Types: []string{".u32"}}}

var facta10efbd601 = spec.Fact{Text: "when Vec: D C holds Vec", When: [][]spec.Term{[]spec.Term{{Label: "Vec"}}}, Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Vec"}}}}}

var facta114ce4344 = spec.Fact{Text: "Dst Src Mbar in Space", Property: &spec.Property{Operands: []string{"Src", "Mbar"}, Spaces: []string{"Space"}}}

var facta11d9b5bc0 = spec.Fact{Text: "when Hint: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}, Gate: &spec.Gate{Version: 94}}

var facta1433c2cac = spec.Fact{Text: "acquires", Effect: &spec.Effect{Verb: spec.Verb("acquires")}}

var facta1fe3aa59d = spec.Fact{Text: "when .b32|.b64|.b16: needs .eq|.ne", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b32", ".b64", ".b16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".eq", ".ne"}}}}}

var facta206c6c2ac = spec.Fact{Text: "Mbar is modified", Property: &spec.Property{Operands: []string{"Mbar"}, Memory: &spec.Memory{Use: spec.Use("modified")}}}

var facta22c332ccf = spec.Fact{Text: "when Exclusive: Columns in 32..2147483616 by 32", When: [][]spec.Term{[]spec.Term{{Label: "Exclusive"}}}, Property: &spec.Property{Operands: []string{"Columns"}, Values: []spec.Range{{Min: 32, Max: 2147483616, Step: 32}}}}

var facta24d622d91 = spec.Fact{Text: "D C is .u32", Property: &spec.Property{Operands: []string{"D", "C"}, Types: []string{".u32"}}}

var facta2816454f3 = spec.Fact{Text: "expects the bytes of TxCount", Effect: &spec.Effect{Verb: spec.Verb("expects the bytes of"), Operand: "TxCount"}}

var facta305bbe059 = spec.Fact{Text: "sm_72", Gate: &spec.Gate{Targets: []string{"sm_72"}}}

var facta3835f5be6 = spec.Fact{Text: "when !.aligned: removed ptx 6.3 for .aligned", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".aligned"}}}}, Gate: &spec.Gate{Version: 63, Removed: true, Successor: ".aligned"}}

var facta389fb9110 = spec.Fact{Text: "AScale is .b32", Property: &spec.Property{Operands: []string{"AScale"}, Types: []string{".b32"}}}

var facta38af5eaaf = spec.Fact{Text: "computes truth table", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "truth table"}}

var facta38e0fef9b = spec.Fact{Text: "Addr uses async proxy", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Proxy: "async proxy"}}}

var facta393956ce7 = spec.Fact{Text: "when .param::func: checked for call parameter", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".param::func"}}}}, Check: "call parameter"}

var facta39b698129 = spec.Fact{Text: "when .kind::mxf4: sm_120a|sm_121a", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::mxf4"}}}}, Gate: &spec.Gate{Targets: []string{"sm_120a", "sm_121a"}}}

var facta3c64318b7 = spec.Fact{Text: "when Scaled: needs !.rp", When: [][]spec.Term{[]spec.Term{{Label: "Scaled"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".rp"}}}}}

var facta3c85b24a1 = spec.Fact{Text: "Addr in .global", Property: &spec.Property{Operands: []string{"Addr"}, Spaces: []string{".global"}}}

var facta4193422cd = spec.Fact{Text: "when .c: Addr is aligned to Shape.m*Shape.n*Type.bits/256", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".c"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Align: &spec.Amount{Formula: []spec.Step{{Operator: 43, Slot: "Shape", Part: "m"}, {Operator: 42, Slot: "Shape", Part: "n"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 256}}}}}}

var facta42ef730d5 = spec.Fact{Text: "ptx 8.1", Gate: &spec.Gate{Version: 81}}

var facta43bd647e1 = spec.Fact{Text: "ptx 7.8", Gate: &spec.Gate{Version: 78}}

var facta482b982bc = spec.Fact{Text: "ptx 7.0", Gate: &spec.Gate{Version: 70}}

var facta4a624a934 = spec.Fact{Text: "computes reciprocal", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "reciprocal"}}

var facta4c413c42e = spec.Fact{Text: "when .param::func: ptx 8.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".param::func"}}}}, Gate: &spec.Gate{Version: 83}}

var facta56660179c = spec.Fact{Text: "when Compress: Meta holds Num/32", When: [][]spec.Term{[]spec.Term{{Label: "Compress"}}}, Property: &spec.Property{Operands: []string{"Meta"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 47, Number: 32}}}}}

var facta56b686b4c = spec.Fact{Text: "D C is Type or wider", Property: &spec.Property{Operands: []string{"D"}, Types: []string{"Type"}, Wider: true}}

var facta5849eebfc = spec.Fact{Text: "when .kind::i8: sm_100a|sm_101a|sm_110a", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::i8"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100a", "sm_101a", "sm_110a"}}}

var facta5b336b7db = spec.Fact{Text: "B lies in .shared", Property: &spec.Property{Operands: []string{"B"}, Memory: &spec.Memory{Space: ".shared"}}}

var facta5f912d5c9 = spec.Fact{Text: "when .add: needs .u32|.s32|.u64|.f32|.f64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u32", ".s32", ".u64", ".f32", ".f64"}}}}}

var facta6131b0c79 = spec.Fact{Text: "when Hint: ptx 7.4", When: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}, Gate: &spec.Gate{Version: 74}}

var facta62b68cd38 = spec.Fact{Text: "when .b128: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b128"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var facta6bafd7a27 = spec.Fact{Text: "when .oob: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".oob"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var facta6c13d81c7 = spec.Fact{Text: "when BoolOp: computes compare and combine", When: [][]spec.Term{[]spec.Term{{Label: "BoolOp"}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "compare and combine"}}

var facta70f29fd82 = spec.Fact{Text: "when .add .e4m3|.e5m2: needs Acc", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}, {Modifiers: []string{".e4m3", ".e5m2"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "Acc"}}}}

var facta71d752b22 = spec.Fact{Text: "when Scope: Addr is atomic", When: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}, Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Atomic: true}}}

var facta73d6e71bf = spec.Fact{Text: "when .swizzle_atomicity: sm_100f|sm_110f|sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".swizzle_atomicity"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_110f", "sm_120f"}}}

var facta76efc4939 = spec.Fact{Text: "B is Type or wider", Property: &spec.Property{Operands: []string{"B"}, Types: []string{"Type"}, Wider: true}}

var facta79dd55e4d = spec.Fact{Text: "D holds Shape.n*DType.bits/64", Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "n"}, {Operator: 42, Slot: "DType", Part: "bits"}, {Operator: 47, Number: 64}}}}}

var facta7bf55f4d9 = spec.Fact{Text: "when .f16: sm_53", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}}}, Gate: &spec.Gate{Targets: []string{"sm_53"}}}

var facta7ed119e7b = spec.Fact{Text: "when .add: needs !.b32|.b64|.b128|.s32|.s64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".b32", ".b64", ".b128", ".s32", ".s64"}}}}}

var facta820355d1a = spec.Fact{Text: "Addr is CType", Property: &spec.Property{Operands: []string{"Addr"}, Types: []string{"CType"}}}

var facta84d0a72ca = spec.Fact{Text: "when .f16|.f16x2: ptx 4.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16", ".f16x2"}}}}, Gate: &spec.Gate{Version: 42}}

var facta862d6cc3c = spec.Fact{Text: "D is modified", Property: &spec.Property{Operands: []string{"D"}, Memory: &spec.Memory{Use: spec.Use("modified")}}}

var facta8ab4d4c74 = spec.Fact{Text: "when .weak: needs !.b128", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".weak"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".b128"}}}}}

var facta8cf37e8be = spec.Fact{Text: "BScale is .b32", Property: &spec.Property{Operands: []string{"BScale"}, Types: []string{".b32"}}}

var facta8d5d00f0c = spec.Fact{Text: "when .f16x2: D is DType or wider", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2"}}}}, Property: &spec.Property{Operands: []string{"D"}, Types: []string{"DType"}, Wider: true}}

var facta90c5c7196 = spec.Fact{Text: "when Scope: ptx 6.0", When: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}, Gate: &spec.Gate{Version: 60}}

var facta92ccda0f9 = spec.Fact{Text: "waits at mbarrier", Effect: &spec.Effect{Verb: spec.Verb("waits at"), Word: "mbarrier"}}

var facta987da1625 = spec.Fact{Text: "checked for byte lanes", Check: "byte lanes"}

var facta98f4d5ebc = spec.Fact{Text: "B is .u32", Property: &spec.Property{Operands: []string{"B"}, Types: []string{".u32"}}}

var facta9a2b6bbe5 = spec.Fact{Text: "Dst Src is aligned to 128", Property: &spec.Property{Operands: []string{"Dst"}, Memory: &spec.Memory{Align: &spec.Amount{Formula: []spec.Step{{Operator: 43, Number: 128}}}}}}

var facta9c74dbafd = spec.Fact{Text: "when .and|.or|.xor: needs .b32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".and", ".or", ".xor"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b32"}}}}}

var facta9dfa703af = spec.Fact{Text: "fences async proxy", Effect: &spec.Effect{Verb: spec.Verb("fences"), Word: "async proxy"}}

var facta9ed886070 = spec.Fact{Text: "sm_20", Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var facta9f388abc7 = spec.Fact{Text: "when .16x128b: D A holds Num*2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".16x128b"}}}}, Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Number: 2}}}}}

var facta9fe38dcb1 = spec.Fact{Text: "Tensor Dst Src uses async proxy", Property: &spec.Property{Operands: []string{"Tensor", "Dst"}, Memory: &spec.Memory{Proxy: "async proxy"}}}

var factaa005db140 = spec.Fact{Text: "D A Meta Reduced is .b32", Property: &spec.Property{Operands: []string{"D", "Reduced"}, Types: []string{".b32"}}}

var factaa1d119efa = spec.Fact{Text: "Taddr is stored", Property: &spec.Property{Operands: []string{"Taddr"}, Memory: &spec.Memory{Use: spec.Use("stored")}}}

var factaa2dc1a0b6 = spec.Fact{Text: "when .u16x2|.s16x2: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u16x2", ".s16x2"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var factaa331948dc = spec.Fact{Text: "starts warpgroup products", Effect: &spec.Effect{Verb: spec.Verb("starts"), Word: "warpgroup products"}}

var factaa38762adf = spec.Fact{Text: "when A=Vector or TransB: A holds 4", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(2048)}}, []spec.Term{{Label: "TransB"}}}, Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 4}}}}}

var factaa51130417 = spec.Fact{Text: "when .abs !C: never", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".abs"}}, {Not: true, Label: "C"}}}, Never: true}

var factaa936f76bd = spec.Fact{Text: "checked for texels", Check: "texels"}

var factaaa09e5676 = spec.Fact{Text: "Columns is .u32", Property: &spec.Property{Operands: []string{"Columns"}, Types: []string{".u32"}}}

var factaaa301b788 = spec.Fact{Text: "when AType=DType or AType=.f16|.f32 DType=.f32|.f64: needs !.rn|.rz|.rm|.rp", When: [][]spec.Term{[]spec.Term{{Label: "AType", SameAs: "DType"}}, []spec.Term{{Label: "AType", Modifiers: []string{".f16", ".f32"}}, {Label: "DType", Modifiers: []string{".f32", ".f64"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".rn", ".rz", ".rm", ".rp"}}}}}

var factab12a117e4 = spec.Fact{Text: "when NewShape: needs !Multicast or .multicast::cluster::32b", When: [][]spec.Term{[]spec.Term{{Label: "NewShape"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Multicast"}}, []spec.Term{{Modifiers: []string{".multicast::cluster::32b"}}}}}

var factab4d86759f = spec.Fact{Text: "Desc is .b32", Property: &spec.Property{Operands: []string{"Desc"}, Types: []string{".b32"}}}

var factab5111e0de = spec.Fact{Text: "Targets is label", Property: &spec.Property{Operands: []string{"Targets"}, Types: []string{"label"}}}

var factabf4d13e43 = spec.Fact{Text: "when Priority: sm_107f", When: [][]spec.Term{[]spec.Term{{Label: "Priority"}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var factac1988145b = spec.Fact{Text: "ptx 8.2", Gate: &spec.Gate{Version: 82}}

var factac449ef7bb = spec.Fact{Text: "when Multicast: sm_107f", When: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var factaccd9f4f48 = spec.Fact{Text: "when PhaseKind: sm_90", When: [][]spec.Term{[]spec.Term{{Label: "PhaseKind"}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var factacf8cb65f4 = spec.Fact{Text: "when Response=Vector: Response holds 1", When: [][]spec.Term{[]spec.Term{{Label: "Response", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"Response"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var factad2b2cc697 = spec.Fact{Text: "when Scaled: needs !D=Vector", When: [][]spec.Term{[]spec.Term{{Label: "Scaled"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "D", Shapes: spec.Shape(2048)}}}}

var factad49cd1f53 = spec.Fact{Text: "deprecated ptx 9.5 for .sync_restrict::read", Deprecated: &spec.Gate{Version: 95, Removed: true, Successor: ".sync_restrict::read"}}

var factad6a3cbe3f = spec.Fact{Text: "when .ftz .f64: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".ftz"}}, {Modifiers: []string{".f64"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var factadabd3c7f3 = spec.Fact{Text: "when Mode: ptx 3.1", When: [][]spec.Term{[]spec.Term{{Label: "Mode"}}}, Gate: &spec.Gate{Version: 31}}

var factadbb865184 = spec.Fact{Text: "when Sem: ptx 9.3", When: [][]spec.Term{[]spec.Term{{Label: "Sem"}}}, Gate: &spec.Gate{Version: 93}}

var factadc6024891 = spec.Fact{Text: "Taddr has its data in A", Property: &spec.Property{Operands: []string{"Taddr"}, Memory: &spec.Memory{Data: "A"}}}

var factade853c8b1 = spec.Fact{Text: "when Red: needs !.x1", When: [][]spec.Term{[]spec.Term{{Label: "Red"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".x1"}}}}}

var factae214db3d2 = spec.Fact{Text: "when .sp::1:4|.sp::2:4: Dense holds Num*Type.bits/8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sp::1:4", ".sp::2:4"}}}}, Property: &spec.Property{Operands: []string{"Dense"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 8}}}}}

var factae4094e767 = spec.Fact{Text: "when .tile::scatter4: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tile::scatter4"}}}}, Gate: &spec.Gate{Version: 86}}

var factae4c438232 = spec.Fact{Text: "when .16x256b: D A holds Num*4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".16x256b"}}}}, Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Number: 4}}}}}

var factae73d42ffd = spec.Fact{Text: "checked for overrides", Check: "overrides"}

var factae7f2a0e09 = spec.Fact{Text: "when .a2d|.acube: checked for texture index", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a2d", ".acube"}}}}, Check: "texture index"}

var factaf6dfee12a = spec.Fact{Text: "when .3d: checked for volume", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".3d"}}}}, Check: "volume"}

var factaf7ef6971a = spec.Fact{Text: "when .tensormap::generic: ptx 8.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tensormap::generic"}}}}, Gate: &spec.Gate{Version: 83}}

var factaf9ac61e84 = spec.Fact{Text: "D C is twice Type", Property: &spec.Property{Operands: []string{"D", "C"}, Types: []string{"Type"}, Twice: true}}

var factafa0521a05 = spec.Fact{Text: "Depth is .f32", Property: &spec.Property{Operands: []string{"Depth"}, Types: []string{".f32"}}}

var factb028cee406 = spec.Fact{Text: "ptx 9.3", Gate: &spec.Gate{Version: 93}}

var factb05bb2cc3e = spec.Fact{Text: "checked for fraction", Check: "fraction"}

var factb0758cd2ed = spec.Fact{Text: "C is .u32", Property: &spec.Property{Operands: []string{"C"}, Types: []string{".u32"}}}

var factb085c4e942 = spec.Fact{Text: "when .cluster: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cluster"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var factb0afd7a36e = spec.Fact{Text: "Size in 0..1048560 by 16", Property: &spec.Property{Operands: []string{"Size"}, Values: []spec.Range{{Max: 1048560, Step: 16}}}}

var factb0d0536f59 = spec.Fact{Text: "Tensor is aligned to 64", Property: &spec.Property{Operands: []string{"Tensor"}, Memory: &spec.Memory{Align: &spec.Amount{Formula: []spec.Step{{Operator: 43, Number: 64}}}}}}

var factb0fad082e5 = spec.Fact{Text: "when .a1d|.a2d: ptx 4.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a1d", ".a2d"}}}}, Gate: &spec.Gate{Version: 41}}

var factb1226e0794 = spec.Fact{Text: "when Count: sm_90", When: [][]spec.Term{[]spec.Term{{Label: "Count"}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var factb122dc0b6f = spec.Fact{Text: "Mbar is atomic", Property: &spec.Property{Operands: []string{"Mbar"}, Memory: &spec.Memory{Atomic: true}}}

var factb155f95a63 = spec.Fact{Text: "when Q: needs .bf16x2", When: [][]spec.Term{[]spec.Term{{Label: "Q"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16x2"}}}}}

var factb1dff90c18 = spec.Fact{Text: "D is .u32 or wider", Property: &spec.Property{Operands: []string{"D"}, Types: []string{".u32"}, Wider: true}}

var factb1e402de1a = spec.Fact{Text: "when .relu: ptx 7.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relu"}}}}, Gate: &spec.Gate{Version: 70}}

var factb1e8a54e80 = spec.Fact{Text: "Align is .u32", Property: &spec.Property{Operands: []string{"Align"}, Types: []string{".u32"}}}

var factb1f43927b9 = spec.Fact{Text: "when .3d: Offsets holds 4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".3d"}}}}, Property: &spec.Property{Operands: []string{"Offsets"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 4}}}}}

var factb1f4f20d13 = spec.Fact{Text: "when Restrict: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Label: "Restrict"}}}, Gate: &spec.Gate{Version: 94}}

var factb1f949e0e3 = spec.Fact{Text: "Lut is .b32", Property: &spec.Property{Operands: []string{"Lut"}, Types: []string{".b32"}}}

var factb222b3c2f6 = spec.Fact{Text: "ptx 8.6", Gate: &spec.Gate{Version: 86}}

var factb28d91626d = spec.Fact{Text: "Taddr is loaded", Property: &spec.Property{Operands: []string{"Taddr"}, Memory: &spec.Memory{Use: spec.Use("loaded")}}}

var factb2a8c65763 = spec.Fact{Text: "when .hi: computes mul high", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".hi"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "mul high"}}

var factb2ae598e2a = spec.Fact{Text: "when Hint or Prefetch or Addr=Unified: needs .global", When: [][]spec.Term{[]spec.Term{{Label: "Hint"}}, []spec.Term{{Label: "Prefetch"}}, []spec.Term{{Label: "Addr", Shapes: spec.Shape(256)}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".global"}}}}}

var factb2cdbd1add = spec.Fact{Text: "when .sp::ordered_metadata: ptx 8.5", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sp::ordered_metadata"}}}}, Gate: &spec.Gate{Version: 85}}

var factb30867fed8 = spec.Fact{Text: "Offsets holds 2|4", Property: &spec.Property{Operands: []string{"Offsets"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}, []spec.Step{{Operator: 43, Number: 4}}}}}

var factb30d27980a = spec.Fact{Text: "ptx 7.4", Gate: &spec.Gate{Version: 74}}

var factb38e56e1ca = spec.Fact{Text: "when .im2col::w::128 or CtaGroup: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col::w::128"}}}, []spec.Term{{Label: "CtaGroup"}}}, Gate: &spec.Gate{Version: 86}}

var factb4014975cd = spec.Fact{Text: "when .acc::f16: needs .e4m3|.e5m2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".acc::f16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3", ".e5m2"}}}}}

var factb47b7f4728 = spec.Fact{Text: "ptx 1.4", Gate: &spec.Gate{Version: 14}}

var factb563763c37 = spec.Fact{Text: "when IgnoreOob: ptx 9.2", When: [][]spec.Term{[]spec.Term{{Label: "IgnoreOob"}}}, Gate: &spec.Gate{Version: 92}}

var factb56956f6b8 = spec.Fact{Text: "when AScale=Vector: AScale holds 1", When: [][]spec.Term{[]spec.Term{{Label: "AScale", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"AScale"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var factb5965b70ff = spec.Fact{Text: "when State=Sink: ptx 7.1", When: [][]spec.Term{[]spec.Term{{Label: "State", Shapes: spec.Shape(8)}}}, Gate: &spec.Gate{Version: 71}}

var factb5e73f065f = spec.Fact{Text: "when .u64|.f64|.b64|.s64: ptx 1.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}, Gate: &spec.Gate{Version: 12}}

var factb5f5b8c2fd = spec.Fact{Text: "when .e5m2x2|.e4m3x2: needs Vec", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e5m2x2", ".e4m3x2"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "Vec"}}}}

var factb688b563d3 = spec.Fact{Text: "Addr is any", Property: &spec.Property{Operands: []string{"Addr"}, Types: []string{"any"}}}

var factb69b755d20 = spec.Fact{Text: "when .relaxed: needs .b128", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relaxed"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b128"}}}}}

var factb6db0441c4 = spec.Fact{Text: "when AType=.bf16x2 .e2m1x2|.scaled::n1::ue8m0: A is .b32", When: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".bf16x2"}}, {Modifiers: []string{".e2m1x2", ".scaled::n1::ue8m0"}}}}, Property: &spec.Property{Operands: []string{"A"}, Types: []string{".b32"}}}

var factb6dc98afbd = spec.Fact{Text: "when .global_address: needs .b64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".global_address"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b64"}}}}}

var factb6e18fcb8b = spec.Fact{Text: "when .cta_group::2: involves other CTAs", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cta_group::2"}}}}, Effect: &spec.Effect{Verb: spec.Verb("involves other CTAs")}}

var factb6ed8fbc03 = spec.Fact{Text: "when .oob: ptx 8.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".oob"}}}}, Gate: &spec.Gate{Version: 81}}

var factb70bdd5cfe = spec.Fact{Text: "Left is .u32", Property: &spec.Property{Operands: []string{"Left"}, Types: []string{".u32"}}}

var factb726532c1b = spec.Fact{Text: "when CType=.f16: C is .f16x2", When: [][]spec.Term{[]spec.Term{{Label: "CType", Modifiers: []string{".f16"}}}}, Property: &spec.Property{Operands: []string{"C"}, Types: []string{".f16x2"}}}

var factb7410d493a = spec.Fact{Text: "A holds Shape.m*Shape.k*AType.bits/2048", Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "m"}, {Operator: 42, Slot: "Shape", Part: "k"}, {Operator: 42, Slot: "AType", Part: "bits"}, {Operator: 47, Number: 2048}}}}}

var factb7520077e0 = spec.Fact{Text: "when .m16n16: D holds Num*2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n16"}}}}, Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Number: 2}}}}}

var factb79f75c458 = spec.Fact{Text: "when TransB !TransA: A is .f16x2", When: [][]spec.Term{[]spec.Term{{Label: "TransB"}, {Not: true, Label: "TransA"}}}, Property: &spec.Property{Operands: []string{"A"}, Types: []string{".f16x2"}}}

var factb7dfc7b625 = spec.Fact{Text: "when .b16: sm_70", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b16"}}}}, Gate: &spec.Gate{Targets: []string{"sm_70"}}}

var factb7e7f61577 = spec.Fact{Text: "D is updated", Property: &spec.Property{Operands: []string{"D"}, Role: "updated"}}

var factb80cc8683f = spec.Fact{Text: "A may be variable", Property: &spec.Property{Operands: []string{"A"}, MayBe: []string{"variable"}}}

var factb857fe79c4 = spec.Fact{Text: "when Acc: needs .add", When: [][]spec.Term{[]spec.Term{{Label: "Acc"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}}}}

var factb861478a88 = spec.Fact{Text: "when .acc::f32: needs .f16x2|.f16|.bf16x2|.bf16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".acc::f32"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2", ".f16", ".bf16x2", ".bf16"}}}}}

var factb8617e7869 = spec.Fact{Text: "when .bf16 !.f32 or AType=.bf16 .ftz: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16"}}, {Not: true, Modifiers: []string{".f32"}}}, []spec.Term{{Label: "AType", Modifiers: []string{".bf16"}}, {Modifiers: []string{".ftz"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var factb87ad38cac = spec.Fact{Text: "when .v4 .u64|.f64|.b64|.s64: needs !Space or .global", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v4"}}, {Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Space"}}, []spec.Term{{Modifiers: []string{".global"}}}}}

var factb87cfec364 = spec.Fact{Text: "when .f16 Vec: D B is .b16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}, {Label: "Vec"}}}, Property: &spec.Property{Operands: []string{"B"}, Types: []string{".b16"}}}

var factb8a2345561 = spec.Fact{Text: "when Multicast: needs !.shared::cta|.shared", When: [][]spec.Term{[]spec.Term{{Label: "Multicast"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".shared::cta", ".shared"}}}}}

var factb8c6737ec5 = spec.Fact{Text: "sm_90a|sm_100f|sm_110f|sm_120f", Gate: &spec.Gate{Targets: []string{"sm_90a", "sm_100f", "sm_110f", "sm_120f"}}}

var factb8eb358877 = spec.Fact{Text: "when .m16n8k16: sm_80", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n8k16"}}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var factb92f7c8527 = spec.Fact{Text: "when .abs: needs .xorsign", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".abs"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".xorsign"}}}}}

var factb9bd355f4e = spec.Fact{Text: "computes match any", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "match any"}}

var factb9be109ef4 = spec.Fact{Text: "B holds Shape.k/16", Property: &spec.Property{Operands: []string{"B"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "k"}, {Operator: 47, Number: 16}}}}}

var factb9bf6ee400 = spec.Fact{Text: "when .cta: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cta"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var factb9c7b5f49b = spec.Fact{Text: "when Abs or NaN: needs .f32", When: [][]spec.Term{[]spec.Term{{Label: "Abs"}}, []spec.Term{{Label: "NaN"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f32"}}}}}

var factb9eb912c3e = spec.Fact{Text: "when .b128: needs !Vec !B=Vector", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b128"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Vec"}, {Not: true, Label: "B", Shapes: spec.Shape(2048)}}}}

var factba29eeceb9 = spec.Fact{Text: "when .sync: sm_30", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sync"}}}}, Gate: &spec.Gate{Targets: []string{"sm_30"}}}

var factba39a4934b = spec.Fact{Text: "frees tensor memory", Effect: &spec.Effect{Verb: spec.Verb("frees tensor memory")}}

var factba451ce9fb = spec.Fact{Text: "B holds Shape.n*Shape.k*BType.bits/1024", Property: &spec.Property{Operands: []string{"B"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "n"}, {Operator: 42, Slot: "Shape", Part: "k"}, {Operator: 42, Slot: "BType", Part: "bits"}, {Operator: 47, Number: 1024}}}}}

var factba789bec7e = spec.Fact{Text: "when Mode: sm_20", When: [][]spec.Term{[]spec.Term{{Label: "Mode"}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var factba7932eed2 = spec.Fact{Text: "Done is .pred", Property: &spec.Property{Operands: []string{"Done"}, Types: []string{".pred"}}}

var factba833a340c = spec.Fact{Text: "computes div", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "div"}}

var factbab4279382 = spec.Fact{Text: "when .scaled::n1::ue8m0: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".scaled::n1::ue8m0"}}}}, Gate: &spec.Gate{Version: 94}}

var factbb1162e54a = spec.Fact{Text: "ScaleA ScaleB TransA TransB is .s32", Property: &spec.Property{Operands: []string{"ScaleA", "ScaleB", "TransA", "TransB"}, Types: []string{".s32"}}}

var factbb53d6bf84 = spec.Fact{Text: "when .rz: sm_107f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".rz"}}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var factbb73a9307c = spec.Fact{Text: "when .NaN: ptx 7.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".NaN"}}}}, Gate: &spec.Gate{Version: 70}}

var factbb8538d27d = spec.Fact{Text: "when .m16n8k16: Selector in 0..3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n8k16"}}}}, Property: &spec.Property{Operands: []string{"Selector"}, Values: []spec.Range{{Max: 3, Step: 1}}}}

var factbba58802e6 = spec.Fact{Text: "when .b: Addr has Vec*Type.bytes bytes", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Bytes: &spec.Amount{Formula: []spec.Step{{Operator: 43, Slot: "Vec"}, {Operator: 42, Slot: "Type", Part: "bytes"}}}}}}

var factbbf77aa2ae = spec.Fact{Text: "when !A=Address: A uses async proxy", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "A", Shapes: spec.Shape(128)}}}, Property: &spec.Property{Operands: []string{"A"}, Memory: &spec.Memory{Proxy: "async proxy"}}}

var factbc07f09d11 = spec.Fact{Text: "when .f64: ptx 7.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f64"}}}}, Gate: &spec.Gate{Version: 70}}

var factbc223db81e = spec.Fact{Text: "when .u64|.f64|.b64|.s64 .shared::cluster|.shared::cta|.shared or .f32: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}, {Modifiers: []string{".shared::cluster", ".shared::cta", ".shared"}}}, []spec.Term{{Modifiers: []string{".f32"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var factbcb15d10a6 = spec.Fact{Text: "when Red: ptx 8.8", When: [][]spec.Term{[]spec.Term{{Label: "Red"}}}, Gate: &spec.Gate{Version: 88}}

var factbcf71e721a = spec.Fact{Text: "Addr points into .global|.shared", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Within: []string{".global", ".shared"}}}}

var factbd24da71c1 = spec.Fact{Text: "when .kind::mxf8f6f4: checked for 1-byte scales", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::mxf8f6f4"}}}}, Check: "1-byte scales"}

var factbd4cf2b3d0 = spec.Fact{Text: "computes select", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "select"}}

var factbd77160974 = spec.Fact{Text: "Addr is modified", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Use: spec.Use("modified")}}}

var factbd7d87f289 = spec.Fact{Text: "Idesc is .u32", Property: &spec.Property{Operands: []string{"Idesc"}, Types: []string{".u32"}}}

var factbdd9c98557 = spec.Fact{Text: "when .expect_tx: ptx 8.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".expect_tx"}}}}, Gate: &spec.Gate{Version: 80}}

var factbe049e41e9 = spec.Fact{Text: "when .aligned: runs with the warp", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".aligned"}}}}, Effect: &spec.Effect{Verb: spec.Verb("runs with the"), Word: "warp"}}

var factbe04f51e9c = spec.Fact{Text: "when .relaxed: needs Scope", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relaxed"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}}

var factbe5e400131 = spec.Fact{Text: "Dense is written", Property: &spec.Property{Operands: []string{"Dense"}, Role: "written"}}

var factbe62e38473 = spec.Fact{Text: "when .cc .u64|.s64: ptx 4.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cc"}}, {Modifiers: []string{".u64", ".s64"}}}}, Gate: &spec.Gate{Version: 43}}

var factbe97f495fc = spec.Fact{Text: "ptx 9.2", Gate: &spec.Gate{Version: 92}}

var factbebe53909c = spec.Fact{Text: "when .bf16 !.f32: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16"}}, {Not: true, Modifiers: []string{".f32"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var factbecbff9804 = spec.Fact{Text: "when .sat DType=.u16: needs !AType=.u8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}, {Label: "DType", Modifiers: []string{".u16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "AType", Modifiers: []string{".u8"}}}}}

var factbee7d1b124 = spec.Fact{Text: "when Mask: Event in 0..65535", When: [][]spec.Term{[]spec.Term{{Label: "Mask"}}}, Property: &spec.Property{Operands: []string{"Event"}, Values: []spec.Range{{Max: 65535, Step: 1}}}}

var factbf00b0d364 = spec.Fact{Text: "Addr is aligned to Shape.m*Shape.n*Type.bits/256", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Align: &spec.Amount{Formula: []spec.Step{{Operator: 43, Slot: "Shape", Part: "m"}, {Operator: 42, Slot: "Shape", Part: "n"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 256}}}}}}

var factbf08b5809f = spec.Fact{Text: "when !.release: acquires", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".release"}}}}, Effect: &spec.Effect{Verb: spec.Verb("acquires")}}

var factbf405f150d = spec.Fact{Text: "when Sat: removed ptx 6.5", When: [][]spec.Term{[]spec.Term{{Label: "Sat"}}}, Gate: &spec.Gate{Version: 65, Removed: true}}

var factbf674fa3a2 = spec.Fact{Text: "A is .pred", Property: &spec.Property{Operands: []string{"A"}, Types: []string{".pred"}}}

var factbf945f364b = spec.Fact{Text: "when .c: D holds 2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".c"}}}}, Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}}}}

var factc011584c5a = spec.Fact{Text: "sm_107f", Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var factc016a2623c = spec.Fact{Text: "when .b .m8n8k128: needs .col", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b"}}, {Modifiers: []string{".m8n8k128"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".col"}}}}}

var factc075e03057 = spec.Fact{Text: "arrives at warp barrier", Effect: &spec.Effect{Verb: spec.Verb("arrives at"), Word: "warp barrier"}}

var factc078adf420 = spec.Fact{Text: "when .m16n8k32 DType=.f16: Selector in 0..1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n8k32"}}, {Label: "DType", Modifiers: []string{".f16"}}}}, Property: &spec.Property{Operands: []string{"Selector"}, Values: []spec.Range{{Max: 1, Step: 1}}}}

var factc0d0ccc95d = spec.Fact{Text: "when Report: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Label: "Report"}}}, Gate: &spec.Gate{Version: 94}}

var factc10047aa7a = spec.Fact{Text: "Packed is written", Property: &spec.Property{Operands: []string{"Packed"}, Role: "written"}}

var factc1354478eb = spec.Fact{Text: "when .u64|.f64|.b64|.s64: sm_12", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}, Gate: &spec.Gate{Targets: []string{"sm_12"}}}

var factc17327892e = spec.Fact{Text: "checked for descriptor", Check: "descriptor"}

var factc1812f5d50 = spec.Fact{Text: "D A is .b32", Property: &spec.Property{Operands: []string{"D"}, Types: []string{".b32"}}}

var factc1dae1abb4 = spec.Fact{Text: "D is DType", Property: &spec.Property{Operands: []string{"D"}, Types: []string{"DType"}}}

var factc2623319ee = spec.Fact{Text: "when PhaseKind: ptx 9.3", When: [][]spec.Term{[]spec.Term{{Label: "PhaseKind"}}}, Gate: &spec.Gate{Version: 93}}

var factc287232e39 = spec.Fact{Text: "when .weak: sm_70", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".weak"}}}}, Gate: &spec.Gate{Targets: []string{"sm_70"}}}

var factc2dba00230 = spec.Fact{Text: "A may be variable|special", Property: &spec.Property{Operands: []string{"A"}, MayBe: []string{"variable", "special"}}}

var factc2de754cf5 = spec.Fact{Text: "when AType=.bf16: A B is .bf16x2", When: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".bf16"}}}}, Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{".bf16x2"}}}

var factc2f4b1b00a = spec.Fact{Text: "when Compress: needs !.x1|.x2", When: [][]spec.Term{[]spec.Term{{Label: "Compress"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".x1", ".x2"}}}}}

var factc323176835 = spec.Fact{Text: "when .sat: needs !.relu", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".relu"}}}}}

var factc32966b710 = spec.Fact{Text: "ScaleD is .pred", Property: &spec.Property{Operands: []string{"ScaleD"}, Types: []string{".pred"}}}

var factc3538098a1 = spec.Fact{Text: "A is Type", Property: &spec.Property{Operands: []string{"A"}, Types: []string{"Type"}}}

var factc3652fddd6 = spec.Fact{Text: "when .acquire|.acq_rel: acquires", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".acquire", ".acq_rel"}}}}, Effect: &spec.Effect{Verb: spec.Verb("acquires")}}

var factc374f3c695 = spec.Fact{Text: "when .s8|.u8: D is .u32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s8", ".u8"}}}}, Property: &spec.Property{Operands: []string{"D"}, Types: []string{".u32"}}}

var factc37ccc00f0 = spec.Fact{Text: "when .mmio: Addr is volatile", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".mmio"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Volatile: true}}}

var factc3f9ed94d7 = spec.Fact{Text: "when .im2col_no_offs::w or NewBase: sm_107f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col_no_offs::w"}}}, []spec.Term{{Label: "NewBase"}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var factc41f9b589f = spec.Fact{Text: "when .v2: needs .f16x2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v2"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2"}}}}}

var factc42249fb5c = spec.Fact{Text: "when CollectorB or Decompress: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Label: "CollectorB"}}, []spec.Term{{Label: "Decompress"}}}, Gate: &spec.Gate{Version: 94}}

var factc4363e5b96 = spec.Fact{Text: "when .cube|.acube: GradX GradY holds 1|2|4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cube", ".acube"}}}}, Property: &spec.Property{Operands: []string{"GradX", "GradY"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}, []spec.Step{{Operator: 43, Number: 2}}, []spec.Step{{Operator: 43, Number: 4}}}}}

var factc44d530448 = spec.Fact{Text: "ptx 1.1", Gate: &spec.Gate{Version: 11}}

var factc5466a447a = spec.Fact{Text: "Reported is .pred", Property: &spec.Property{Operands: []string{"Reported"}, Types: []string{".pred"}}}

var factc548b455b0 = spec.Fact{Text: "ptx 6.2", Gate: &spec.Gate{Version: 62}}

var factc5a71eea5b = spec.Fact{Text: "when !.sat: computes add with carry", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".sat"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "add with carry"}}

var factc5b9eef442 = spec.Fact{Text: "when .16x128b: needs !.x128", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".16x128b"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".x128"}}}}}

var factc5c163f9df = spec.Fact{Text: "A B holds 1", Property: &spec.Property{Operands: []string{"A", "B"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var factc600fce2e7 = spec.Fact{Text: "when .kind::ti16: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::ti16"}}}}, Gate: &spec.Gate{Version: 94}}

var factc627b1185e = spec.Fact{Text: "when CtaMask=Vector: checked for multicast mask", When: [][]spec.Term{[]spec.Term{{Label: "CtaMask", Shapes: spec.Shape(2048)}}}, Check: "multicast mask"}

var factc64236b47e = spec.Fact{Text: "Mbar is an mbarrier", Property: &spec.Property{Operands: []string{"Mbar"}, Memory: &spec.Memory{Object: "an mbarrier"}}}

var factc6b019b45d = spec.Fact{Text: "when A=Address: A is .b32", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(128)}}}, Property: &spec.Property{Operands: []string{"A"}, Types: []string{".b32"}}}

var factc6b240d9b5 = spec.Fact{Text: "when .lo|.ls|.hi|.hs: needs AType=.u32|.u64|.u16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".lo", ".ls", ".hi", ".hs"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".u32", ".u64", ".u16"}}}}}

var factc6d5fa94ce = spec.Fact{Text: "when Compress: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Label: "Compress"}}}, Gate: &spec.Gate{Version: 94}}

var factc6f46d2202 = spec.Fact{Text: "checked for braced mask", Check: "braced mask"}

var factc7277d1bbb = spec.Fact{Text: "when AType=.f16: A B is .f16x2", When: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".f16"}}}}, Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{".f16x2"}}}

var factc734fcc00d = spec.Fact{Text: "A is AType", Property: &spec.Property{Operands: []string{"A"}, Types: []string{"AType"}}}

var factc761a06c9b = spec.Fact{Text: "when .multicast::cluster::32b: CtaMask in 0..4294967295", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".multicast::cluster::32b"}}}}, Property: &spec.Property{Operands: []string{"CtaMask"}, Values: []spec.Range{{Max: 4294967295, Step: 1}}}}

var factc791156272 = spec.Fact{Text: "sm_75", Gate: &spec.Gate{Targets: []string{"sm_75"}}}

var factc79e6c9b20 = spec.Fact{Text: "when .min|.max Type=.u64|.s64: sm_50", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min", ".max"}}, {Label: "Type", Modifiers: []string{".u64", ".s64"}}}}, Gate: &spec.Gate{Targets: []string{"sm_50"}}}

var factc7a466a12f = spec.Fact{Text: "starts small copies", Effect: &spec.Effect{Verb: spec.Verb("starts"), Word: "small copies"}}

var factc7a4797cf6 = spec.Fact{Text: "when .ftz: needs .f32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".ftz"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f32"}}}}}

var factc7c1266ee0 = spec.Fact{Text: "checked for sizes", Check: "sizes"}

var factc8367a401c = spec.Fact{Text: "when .e3m2|.e2m3|.e2m1: sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e3m2", ".e2m3", ".e2m1"}}}}, Gate: &spec.Gate{Targets: []string{"sm_120f"}}}

var factc83e67f323 = spec.Fact{Text: "when .u64|.f64|.b64|.s64 .and|.or|.xor|.min|.max: sm_32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}, {Modifiers: []string{".and", ".or", ".xor", ".min", ".max"}}}}, Gate: &spec.Gate{Targets: []string{"sm_32"}}}

var factc83eaa6d97 = spec.Fact{Text: "when .m16n8k16: Selector in 0..1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n8k16"}}}}, Property: &spec.Property{Operands: []string{"Selector"}, Values: []spec.Range{{Max: 1, Step: 1}}}}

var factc8d652c944 = spec.Fact{Text: "computes neg", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "neg"}}

var factc8e3e4e224 = spec.Fact{Text: "CtaMask in 0..65535", Property: &spec.Property{Operands: []string{"CtaMask"}, Values: []spec.Range{{Max: 65535, Step: 1}}}}

var factc90ed3578e = spec.Fact{Text: "checked for fabric handle", Check: "fabric handle"}

var factc91b379fde = spec.Fact{Text: "when .param::entry: checked for kernel parameter", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".param::entry"}}}}, Check: "kernel parameter"}

var factc96bb26af5 = spec.Fact{Text: "when CtaMask=Vector: CtaMask holds 1", When: [][]spec.Term{[]spec.Term{{Label: "CtaMask", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"CtaMask"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}}}}

var factca15837aa2 = spec.Fact{Text: "when .f32|.f64: needs .add", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f32", ".f64"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".add"}}}}}

var factca3a51acff = spec.Fact{Text: "when Ashift: needs !.collector::a::fill|.collector::a::use", When: [][]spec.Term{[]spec.Term{{Label: "Ashift"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".collector::a::fill", ".collector::a::use"}}}}}

var factca3f92847a = spec.Fact{Text: "when .sat: needs !AType=DType", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "AType", SameAs: "DType"}}}}

var factca8f02ba1b = spec.Fact{Text: "computes logical not", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "logical not"}}

var factcaadc1c4fb = spec.Fact{Text: "when .rz: sm_107a", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".rz"}}}}, Gate: &spec.Gate{Targets: []string{"sm_107a"}}}

var factcaae0d82ea = spec.Fact{Text: "when .s8x4: sm_107f|sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s8x4"}}}}, Gate: &spec.Gate{Targets: []string{"sm_107f", "sm_120f"}}}

var factcaeadb5092 = spec.Fact{Text: "Reduced is written", Property: &spec.Property{Operands: []string{"Reduced"}, Role: "written"}}

var factcb39ac3624 = spec.Fact{Text: "when !.2d: ptx 4.3", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".2d"}}}}, Gate: &spec.Gate{Version: 43}}

var factcb3c5549f0 = spec.Fact{Text: "when .scaled::n1::ue8m0: sm_107f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".scaled::n1::ue8m0"}}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var factcb3e5edb2c = spec.Fact{Text: "checked for deprecation", Check: "deprecation"}

var factcb51967368 = spec.Fact{Text: "when .max: combines by max", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".max"}}}}, Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "max"}}

var factcb54365483 = spec.Fact{Text: "when .exch|.cas: needs .b32|.b64|.b128", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".exch", ".cas"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b32", ".b64", ".b128"}}}}}

var factcb9dfea6f4 = spec.Fact{Text: "Q is .pred", Property: &spec.Property{Operands: []string{"Q"}, Types: []string{".pred"}}}

var factcbc7b9fb33 = spec.Fact{Text: "A B Meta Lut AScale BScale is loaded", Property: &spec.Property{Operands: []string{"A", "B", "Meta", "AScale", "BScale"}, Memory: &spec.Memory{Use: spec.Use("loaded")}}}

var factcc03e66c45 = spec.Fact{Text: "Right is .u32", Property: &spec.Property{Operands: []string{"Right"}, Types: []string{".u32"}}}

var factcc0ca4f2ba = spec.Fact{Text: "Size in 4|8|16", Property: &spec.Property{Operands: []string{"Size"}, Values: []spec.Range{{Min: 4, Max: 4, Step: 1}, {Min: 8, Max: 8, Step: 1}, {Min: 16, Max: 16, Step: 1}}}}

var factcc52fe09d7 = spec.Fact{Text: "when Operation: needs !D=Lanes", When: [][]spec.Term{[]spec.Term{{Label: "Operation"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "D", Shapes: spec.Shape(64)}}}}

var factcc66adc08f = spec.Fact{Text: "when .override::global_dim_stride: needs !.1d", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".override::global_dim_stride"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".1d"}}}}}

var factccc6773d73 = spec.Fact{Text: "sm_100a|sm_103a", Gate: &spec.Gate{Targets: []string{"sm_100a", "sm_103a"}}}

var factccc9d35948 = spec.Fact{Text: "when !.2d: sm_30", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".2d"}}}}, Gate: &spec.Gate{Targets: []string{"sm_30"}}}

var factccf82e69f1 = spec.Fact{Text: "when .2pi: needs .ftz", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".2pi"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".ftz"}}}}}

var factcd10430ccf = spec.Fact{Text: "Id in 0..15", Property: &spec.Property{Operands: []string{"Id"}, Values: []spec.Range{{Max: 15, Step: 1}}}}

var factcd24cede65 = spec.Fact{Text: "when Priority: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Label: "Priority"}}}, Gate: &spec.Gate{Version: 94}}

var factcd4d164bce = spec.Fact{Text: "starts detached work", Effect: &spec.Effect{Verb: spec.Verb("starts"), Word: "detached work"}}

var factcd514fdf9c = spec.Fact{Text: "when .sat DType=.u64: needs !AType=.u8|.u16|.u32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}, {Label: "DType", Modifiers: []string{".u64"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "AType", Modifiers: []string{".u8", ".u16", ".u32"}}}}}

var factcd5d9efd03 = spec.Fact{Text: "when .b128: needs !Vec", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b128"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Vec"}}}}

var factce0f906f40 = spec.Fact{Text: "when .acquire|.release: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".acquire", ".release"}}}}, Gate: &spec.Gate{Version: 86}}

var factce4cb649eb = spec.Fact{Text: "when Scope: needs .relaxed|.release", When: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relaxed", ".release"}}}}}

var factce775b3ae6 = spec.Fact{Text: "A holds Shape.k/2", Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "k"}, {Operator: 47, Number: 2}}}}}

var factced29e3076 = spec.Fact{Text: "when .e5m2|.e4m3: needs .v4|.v8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e5m2", ".e4m3"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v4", ".v8"}}}}}

var factcf1a6e9bcd = spec.Fact{Text: "when .sync_restrict::shared::cluster: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sync_restrict::shared::cluster"}}}}, Gate: &spec.Gate{Version: 86}}

var factcf1f79a862 = spec.Fact{Text: "sm_100a|sm_101a|sm_103a|sm_107a|sm_110a", Gate: &spec.Gate{Targets: []string{"sm_100a", "sm_101a", "sm_103a", "sm_107a", "sm_110a"}}}

var factcf204e5449 = spec.Fact{Text: "when SrcSize=Imm: Src has SrcSize bytes", When: [][]spec.Term{[]spec.Term{{Label: "SrcSize", Shapes: spec.Shape(2)}}}, Property: &spec.Property{Operands: []string{"Src"}, Memory: &spec.Memory{Bytes: &spec.Amount{Operand: "SrcSize"}}}}

var factcf32f964b4 = spec.Fact{Text: "waits for warpgroup products", Effect: &spec.Effect{Verb: spec.Verb("waits for"), Word: "warpgroup products"}}

var factcf390f89cf = spec.Fact{Text: "when Scope: needs .relaxed", When: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relaxed"}}}}}

var factcff8d19901 = spec.Fact{Text: "when .f16x2: A B is AType or wider", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2"}}}}, Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{"AType"}, Wider: true}}

var factd087a98058 = spec.Fact{Text: "when A=Vector DType=.s32: A is .b32", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(2048)}, {Label: "DType", Modifiers: []string{".s32"}}}}, Property: &spec.Property{Operands: []string{"A"}, Types: []string{".b32"}}}

var factd0b0de3751 = spec.Fact{Text: "sm_11", Gate: &spec.Gate{Targets: []string{"sm_11"}}}

var factd0be8f43b2 = spec.Fact{Text: "when .2dms|.a2dms: sm_30", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".2dms", ".a2dms"}}}}, Gate: &spec.Gate{Targets: []string{"sm_30"}}}

var factd0c58cd0d4 = spec.Fact{Text: "when Sem: ptx 8.0", When: [][]spec.Term{[]spec.Term{{Label: "Sem"}}}, Gate: &spec.Gate{Version: 80}}

var factd0d0959f2b = spec.Fact{Text: "when .parity: ptx 7.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".parity"}}}}, Gate: &spec.Gate{Version: 71}}

var factd15e3d60b2 = spec.Fact{Text: "N is .u32", Property: &spec.Property{Operands: []string{"N"}, Types: []string{".u32"}}}

var factd1a19b162a = spec.Fact{Text: "ptx 1.2", Gate: &spec.Gate{Version: 12}}

var factd1a8a7a35a = spec.Fact{Text: "A B is .f64", Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{".f64"}}}

var factd1fb513be6 = spec.Fact{Text: "TransA TransB in 0..1", Property: &spec.Property{Operands: []string{"TransB"}, Values: []spec.Range{{Max: 1, Step: 1}}}}

var factd2689e0153 = spec.Fact{Text: "when AType=.f16x2 DType=.s32|.u32: ptx 6.5", When: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".f16x2"}}, {Label: "DType", Modifiers: []string{".s32", ".u32"}}}}, Gate: &spec.Gate{Version: 65}}

var factd29f1cc61a = spec.Fact{Text: "when Hint: needs !Space or .global", When: [][]spec.Term{[]spec.Term{{Label: "Hint"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Space"}}, []spec.Term{{Modifiers: []string{".global"}}}}}

var factd301b1bfff = spec.Fact{Text: "when .16x128b: D A holds Num*2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".16x128b"}}}}, Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Number: 2}}}}}

var factd31142c7e1 = spec.Fact{Text: "when .satfinite: ptx 8.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".satfinite"}}}}, Gate: &spec.Gate{Version: 81}}

var factd37525bbe3 = spec.Fact{Text: "when AllocClass: ptx 9.5", When: [][]spec.Term{[]spec.Term{{Label: "AllocClass"}}}, Gate: &spec.Gate{Version: 95}}

var factd3a5573869 = spec.Fact{Text: "when .f64: sm_60", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f64"}}}}, Gate: &spec.Gate{Targets: []string{"sm_60"}}}

var factd3b23337a9 = spec.Fact{Text: "when A=Vector: A is .f16x2", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"A"}, Types: []string{".f16x2"}}}

var factd3b4cad9ec = spec.Fact{Text: "SplitOffset is .u32", Property: &spec.Property{Operands: []string{"SplitOffset"}, Types: []string{".u32"}}}

var factd40c76711c = spec.Fact{Text: "when .b: D holds Shape.n*Shape.k*Type.bits/1024", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b"}}}}, Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Shape", Part: "n"}, {Operator: 42, Slot: "Shape", Part: "k"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 1024}}}}}

var factd4212afc1c = spec.Fact{Text: "when !.e4m3x2|.e5m2x2: sm_100f|sm_110f|sm_120f", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".e4m3x2", ".e5m2x2"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_110f", "sm_120f"}}}

var factd467796c94 = spec.Fact{Text: "Addr is not accessed", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Use: spec.Use("not accessed")}}}

var factd49405740c = spec.Fact{Text: "computes match all", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "match all"}}

var factd49a06c7b2 = spec.Fact{Text: "when .tensormap::generic: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tensormap::generic"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var factd4cb8ae7a2 = spec.Fact{Text: "when .scale_vec::1X|.scale_vec::2X|.scale_vec::4X: sm_100a|sm_101a|sm_103a|sm_107a|sm_110a", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100a", "sm_101a", "sm_103a", "sm_107a", "sm_110a"}}}

var factd4f2e00866 = spec.Fact{Text: "when Addr=Unified: needs !Space or .global", When: [][]spec.Term{[]spec.Term{{Label: "Addr", Shapes: spec.Shape(256)}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Space"}}, []spec.Term{{Modifiers: []string{".global"}}}}}

var factd51455c898 = spec.Fact{Text: "when Compress: sm_107a", When: [][]spec.Term{[]spec.Term{{Label: "Compress"}}}, Gate: &spec.Gate{Targets: []string{"sm_107a"}}}

var factd5517a2325 = spec.Fact{Text: "computes shuffle", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "shuffle"}}

var factd5935ae61c = spec.Fact{Text: "Align in 1|2|4|8|16|32|64|128|256|512|1024|2048|4096|8192|16384|32768|65536|131072|262144|524288|1048576|2097152|4194304|8388608", Property: &spec.Property{Operands: []string{"Align"}, Values: []spec.Range{{Min: 1, Max: 1, Step: 1}, {Min: 2, Max: 2, Step: 1}, {Min: 4, Max: 4, Step: 1}, {Min: 8, Max: 8, Step: 1}, {Min: 16, Max: 16, Step: 1}, {Min: 32, Max: 32, Step: 1}, {Min: 64, Max: 64, Step: 1}, {Min: 128, Max: 128, Step: 1}, {Min: 256, Max: 256, Step: 1}, {Min: 512, Max: 512, Step: 1}, {Min: 1024, Max: 1024, Step: 1}, {Min: 2048, Max: 2048, Step: 1}, {Min: 4096, Max: 4096, Step: 1}, {Min: 8192, Max: 8192, Step: 1}, {Min: 16384, Max: 16384, Step: 1}, {Min: 32768, Max: 32768, Step: 1}, {Min: 65536, Max: 65536, Step: 1}, {Min: 131072, Max: 131072, Step: 1}, {Min: 262144, Max: 262144, Step: 1}, {Min: 524288, Max: 524288, Step: 1}, {Min: 1048576, Max: 1048576, Step: 1}, {Min: 2097152, Max: 2097152, Step: 1}, {Min: 4194304, Max: 4194304, Step: 1}, {Min: 8388608, Max: 8388608, Step: 1}}}}

var factd5e3ea28ce = spec.Fact{Text: "when .hi: computes mul high add", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".hi"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "mul high add"}}

var factd5ed485aa7 = spec.Fact{Text: "when DType: D C is DType", When: [][]spec.Term{[]spec.Term{{Label: "DType"}}}, Property: &spec.Property{Operands: []string{"D", "C"}, Types: []string{"DType"}}}

var factd62faedee2 = spec.Fact{Text: "fences tensor work", Effect: &spec.Effect{Verb: spec.Verb("fences"), Word: "tensor work"}}

var factd63e2e9348 = spec.Fact{Text: "A B holds 2", Property: &spec.Property{Operands: []string{"A", "B"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}}}}

var factd650b18dcc = spec.Fact{Text: "needs AType=Type !BType=Type", Needs: [][]spec.Term{[]spec.Term{{Label: "AType", SameAs: "Type"}, {Not: true, Label: "BType", SameAs: "Type"}}}}

var factd69b4f5f17 = spec.Fact{Text: "when !A=Address: A lies in .shared", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "A", Shapes: spec.Shape(128)}}}, Property: &spec.Property{Operands: []string{"A"}, Memory: &spec.Memory{Space: ".shared"}}}

var factd6b0bd4ecb = spec.Fact{Text: "when !Space: ptx 2.0", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "Space"}}}, Gate: &spec.Gate{Version: 20}}

var factd6b7be9e03 = spec.Fact{Text: "sm_100f", Gate: &spec.Gate{Targets: []string{"sm_100f"}}}

var factd6ed502021 = spec.Fact{Text: "when .cg: Size in 16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".cg"}}}}, Property: &spec.Property{Operands: []string{"Size"}, Values: []spec.Range{{Min: 16, Max: 16, Step: 1}}}}

var factd752415c40 = spec.Fact{Text: "Count in 1..1048575", Property: &spec.Property{Operands: []string{"Count"}, Values: []spec.Range{{Min: 1, Max: 1048575, Step: 1}}}}

var factd861b197e9 = spec.Fact{Text: "ptx 8.7", Gate: &spec.Gate{Version: 87}}

var factd8646b7a6c = spec.Fact{Text: "ptx 3.1", Gate: &spec.Gate{Version: 31}}

var factd87ec6d349 = spec.Fact{Text: "when .f16: sm_70", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}}}, Gate: &spec.Gate{Targets: []string{"sm_70"}}}

var factd8c4a39cbc = spec.Fact{Text: "waits only for reads", Effect: &spec.Effect{Verb: spec.Verb("waits only for reads")}}

var factd8ed2a11e1 = spec.Fact{Text: "D is .pred", Property: &spec.Property{Operands: []string{"D"}, Types: []string{".pred"}}}

var factd911d4d079 = spec.Fact{Text: "when .b64: sm_12", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b64"}}}}, Gate: &spec.Gate{Targets: []string{"sm_12"}}}

var factd99232cc92 = spec.Fact{Text: "checked for tensor memory", Check: "tensor memory"}

var factd99989444c = spec.Fact{Text: "when .a1d|.a2d|.acube|.a2dms: checked for texture index", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a1d", ".a2d", ".acube", ".a2dms"}}}}, Check: "texture index"}

var factd99e98899e = spec.Fact{Text: "when .dec: combines by decrement", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".dec"}}}}, Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "decrement"}}

var factd9d8b8f421 = spec.Fact{Text: "ByteMask is .u16", Property: &spec.Property{Operands: []string{"ByteMask"}, Types: []string{".u16"}}}

var factd9e2c873b0 = spec.Fact{Text: "Rank is .u32", Property: &spec.Property{Operands: []string{"Rank"}, Types: []string{".u32"}}}

var factda1637c233 = spec.Fact{Text: "sm_70", Gate: &spec.Gate{Targets: []string{"sm_70"}}}

var factda3251f2e0 = spec.Fact{Text: "when !.force_unnormalized_coords: checked for sampling query", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".force_unnormalized_coords"}}}}, Check: "sampling query"}

var factda667e2200 = spec.Fact{Text: "when Layout: sm_90", When: [][]spec.Term{[]spec.Term{{Label: "Layout"}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var factda67cfb45c = spec.Fact{Text: "when .shared::cluster: ptx 7.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".shared::cluster"}}}}, Gate: &spec.Gate{Version: 78}}

var factda9f1ddd0a = spec.Fact{Text: "when .arrive: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".arrive"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var factdaab0cb6af = spec.Fact{Text: "when A=Address: A lies in tmem", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(128)}}}, Property: &spec.Property{Operands: []string{"A"}, Memory: &spec.Memory{Space: "tmem"}}}

var factdab1bdee8e = spec.Fact{Text: "when .1d: Addr holds 1|2|4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".1d"}}}}, Property: &spec.Property{Operands: []string{"Addr"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}, []spec.Step{{Operator: 43, Number: 2}}, []spec.Step{{Operator: 43, Number: 4}}}}}

var factdae2f9642b = spec.Fact{Text: "when Abs: needs .f32", When: [][]spec.Term{[]spec.Term{{Label: "Abs"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f32"}}}}}

var factdaf3df7887 = spec.Fact{Text: "Selector in 0..1", Property: &spec.Property{Operands: []string{"Selector"}, Values: []spec.Range{{Max: 1, Step: 1}}}}

var factdb24c0e20d = spec.Fact{Text: "arrives at mbarrier", Effect: &spec.Effect{Verb: spec.Verb("arrives at"), Word: "mbarrier"}}

var factdb6d14b45f = spec.Fact{Text: "when Hint or Addr=Unified: needs !Space or .global", When: [][]spec.Term{[]spec.Term{{Label: "Hint"}}, []spec.Term{{Label: "Addr", Shapes: spec.Shape(256)}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Space"}}, []spec.Term{{Modifiers: []string{".global"}}}}}

var factdb7c8efa50 = spec.Fact{Text: "when .multicast::cluster::16b: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".multicast::cluster::16b"}}}}, Gate: &spec.Gate{Version: 94}}

var factdbe762ce58 = spec.Fact{Text: "when .rz: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".rz"}}}}, Gate: &spec.Gate{Version: 94}}

var factdbee417161 = spec.Fact{Text: "Packed holds Num", Property: &spec.Property{Operands: []string{"Packed"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}}}}}

var factdbf25dc2cd = spec.Fact{Text: "when AType=.bf16x2 .scaled::n1::ue8m0: A is .b32", When: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".bf16x2"}}, {Modifiers: []string{".scaled::n1::ue8m0"}}}}, Property: &spec.Property{Operands: []string{"A"}, Types: []string{".b32"}}}

var factdc9fd11a32 = spec.Fact{Text: "Tensor is modified", Property: &spec.Property{Operands: []string{"Tensor"}, Memory: &spec.Memory{Use: spec.Use("modified")}}}

var factdd1bafafa7 = spec.Fact{Text: "when .3d|.a1d|.a2d: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".3d", ".a1d", ".a2d"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var factddaaa259d7 = spec.Fact{Text: "when Count: ptx 7.8", When: [][]spec.Term{[]spec.Term{{Label: "Count"}}}, Gate: &spec.Gate{Version: 78}}

var factde55bc5116 = spec.Fact{Text: "when .f32: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f32"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var factde8a87db58 = spec.Fact{Text: "when .scale_vec::2X: checked for 2-byte scales", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".scale_vec::2X"}}}}, Check: "2-byte scales"}

var factde8c3cadd5 = spec.Fact{Text: "when .m16n16k8: ptx 7.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n16k8"}}}}, Gate: &spec.Gate{Version: 70}}

var factdeab0bab1f = spec.Fact{Text: "ptx 7.5", Gate: &spec.Gate{Version: 75}}

var factdec331b328 = spec.Fact{Text: "D is any", Property: &spec.Property{Operands: []string{"D"}, Types: []string{"any"}}}

var factdf38e4db19 = spec.Fact{Text: "Im2col holds 2", Property: &spec.Property{Operands: []string{"Im2col"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 2}}}}}

var factdf570b7fd6 = spec.Fact{Text: "Dst Src Mbar in Space", Property: &spec.Property{Operands: []string{"Dst", "Mbar"}, Spaces: []string{"Space"}}}

var factdf816fd6bf = spec.Fact{Text: "sm_32", Gate: &spec.Gate{Targets: []string{"sm_32"}}}

var factdfdfb2b3d8 = spec.Fact{Text: "when .scaled::n1::ue8m0: Scale is .ue8m0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".scaled::n1::ue8m0"}}}}, Property: &spec.Property{Operands: []string{"Scale"}, Types: []string{".ue8m0"}}}

var facte024d3faa2 = spec.Fact{Text: "when .relaxed|.acquire: needs Scope", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relaxed", ".acquire"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}}

var facte0a7792f28 = spec.Fact{Text: "EnableD is .pred", Property: &spec.Property{Operands: []string{"EnableD"}, Types: []string{".pred"}}}

var facte0ad885ee7 = spec.Fact{Text: "when .s8x4: ptx 9.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s8x4"}}}}, Gate: &spec.Gate{Version: 92}}

var facte15e4ff00b = spec.Fact{Text: "when !.m8n8k32: ptx 7.0", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".m8n8k32"}}}}, Gate: &spec.Gate{Version: 70}}

var facte1fd7dd4f3 = spec.Fact{Text: "ptx 8.3", Gate: &spec.Gate{Version: 83}}

var facte2492b47f7 = spec.Fact{Text: "when .e3m2|.e2m3|.e2m1: ptx 8.7", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e3m2", ".e2m3", ".e2m1"}}}}, Gate: &spec.Gate{Version: 87}}

var facte2505a040d = spec.Fact{Text: "sm_89", Gate: &spec.Gate{Targets: []string{"sm_89"}}}

var facte272ac81ba = spec.Fact{Text: "waits at cluster barrier", Effect: &spec.Effect{Verb: spec.Verb("waits at"), Word: "cluster barrier"}}

var facte2bd8c0091 = spec.Fact{Text: "when A=Negated !B=Negated or B=Negated !A=Negated: needs !C=Negated", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(32)}, {Not: true, Label: "B", Shapes: spec.Shape(32)}}, []spec.Term{{Label: "B", Shapes: spec.Shape(32)}, {Not: true, Label: "A", Shapes: spec.Shape(32)}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "C", Shapes: spec.Shape(32)}}}}

var facte2d385cfea = spec.Fact{Text: "when .num_samples: ptx 4.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".num_samples"}}}}, Gate: &spec.Gate{Version: 41}}

var facte2dc12b585 = spec.Fact{Text: "Policy is .u64", Property: &spec.Property{Operands: []string{"Policy"}, Types: []string{".u64"}}}

var facte42b932b3c = spec.Fact{Text: "A may be variable|function|special", Property: &spec.Property{Operands: []string{"A"}, MayBe: []string{"variable", "function", "special"}}}

var facte453a578b6 = spec.Fact{Text: "when .acc::f32: ptx 8.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".acc::f32"}}}}, Gate: &spec.Gate{Version: 82}}

var facte4bf2f9cba = spec.Fact{Text: "when .sat !.s32: sm_107f|sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}, {Not: true, Modifiers: []string{".s32"}}}}, Gate: &spec.Gate{Targets: []string{"sm_107f", "sm_120f"}}}

var facte50a6fe0c4 = spec.Fact{Text: "when !Mode: computes permute", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "Mode"}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "permute"}}

var facte5186a9968 = spec.Fact{Text: "when .b64: needs .global_stride", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b64"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".global_stride"}}}}}

var facte52d306437 = spec.Fact{Text: "when .sat DType=.s16: needs !AType=.u8|.s8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}, {Label: "DType", Modifiers: []string{".s16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "AType", Modifiers: []string{".u8", ".s8"}}}}}

var facte5340112a6 = spec.Fact{Text: "when Sem: ptx 6.0", When: [][]spec.Term{[]spec.Term{{Label: "Sem"}}}, Gate: &spec.Gate{Version: 60}}

var facte5e43facd4 = spec.Fact{Text: "waits at warp barrier", Effect: &spec.Effect{Verb: spec.Verb("waits at"), Word: "warp barrier"}}

var facte65d4f35ae = spec.Fact{Text: "D A Meta Reduced is .b32", Property: &spec.Property{Operands: []string{"D", "Meta"}, Types: []string{".b32"}}}

var facte6b841f98b = spec.Fact{Text: "when .bf16|.bf16x2: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16", ".bf16x2"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var facte6dca9c153 = spec.Fact{Text: "TxCount is .u32", Property: &spec.Property{Operands: []string{"TxCount"}, Types: []string{".u32"}}}

var facte6f7181a53 = spec.Fact{Text: "A B is .b32", Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{".b32"}}}

var facte77183a4b1 = spec.Fact{Text: "when Disjoint: sm_50", When: [][]spec.Term{[]spec.Term{{Label: "Disjoint"}}}, Gate: &spec.Gate{Targets: []string{"sm_50"}}}

var facte792a876e8 = spec.Fact{Text: "waits for small copies", Effect: &spec.Effect{Verb: spec.Verb("waits for"), Word: "small copies"}}

var facte794254293 = spec.Fact{Text: "when .a1d|.a2d: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a1d", ".a2d"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var facte7c13e946c = spec.Fact{Text: "when .elemtype: B in 13..15 from ptx 8.7 sm_100f|sm_110f|sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".elemtype"}}}}, Property: &spec.Property{Operands: []string{"B"}, Values: []spec.Range{{Min: 13, Max: 15, Step: 1}}, ValuesFrom: &spec.Gate{Version: 87, Targets: []string{"sm_100f", "sm_110f", "sm_120f"}}}}

var facte817b7b518 = spec.Fact{Text: "signals after tensor work", Effect: &spec.Effect{Verb: spec.Verb("signals after"), Word: "tensor work"}}

var facte8230d391d = spec.Fact{Text: "when CollectorB: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Label: "CollectorB"}}}, Gate: &spec.Gate{Version: 94}}

var facte89cc6a8ce = spec.Fact{Text: "Addr is atomic", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Atomic: true}}}

var facte8a1d06ca9 = spec.Fact{Text: "when .f32 or !.rn: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f32"}}}, []spec.Term{{Not: true, Modifiers: []string{".rn"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var facte8a24822a0 = spec.Fact{Text: "computes shift right", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "shift right"}}

var facte8bbaaa10b = spec.Fact{Text: "when .tile::gather4: Tensor holds 5", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tile::gather4"}}}}, Property: &spec.Property{Operands: []string{"Tensor"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 5}}}}}

var facte941d8145f = spec.Fact{Text: "Addr has its data in C", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Data: "C"}}}

var facte984cd8fd7 = spec.Fact{Text: "when .kind::f8f6f4: sm_100f|sm_101f|sm_110f|sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".kind::f8f6f4"}}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_101f", "sm_110f", "sm_120f"}}}

var facte9bf64b6f7 = spec.Fact{Text: "Dst is atomic", Property: &spec.Property{Operands: []string{"Dst"}, Memory: &spec.Memory{Atomic: true}}}

var facte9d0afc1cb = spec.Fact{Text: "removed ptx 6.4 sm_70 for .sync", Gate: &spec.Gate{Version: 64, Targets: []string{"sm_70"}, Removed: true, Successor: ".sync"}}

var factea03ed0a2f = spec.Fact{Text: "checked for wide address", Check: "wide address"}

var factea6004172e = spec.Fact{Text: "when .tile::gather4|.im2col::w: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".tile::gather4", ".im2col::w"}}}}, Gate: &spec.Gate{Version: 86}}

var factea8d8e55d8 = spec.Fact{Text: "when L2: needs .v8 .u32|.f32|.b32|.s32 or .v4 .u64|.f64|.b64|.s64", When: [][]spec.Term{[]spec.Term{{Label: "L2"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v8"}}, {Modifiers: []string{".u32", ".f32", ".b32", ".s32"}}}, []spec.Term{{Modifiers: []string{".v4"}}, {Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}}

var facteab52dcf79 = spec.Fact{Text: "when Red: sm_101f|sm_103f|sm_110f", When: [][]spec.Term{[]spec.Term{{Label: "Red"}}}, Gate: &spec.Gate{Targets: []string{"sm_101f", "sm_103f", "sm_110f"}}}

var facteae0305b41 = spec.Fact{Text: "Handle is any", Property: &spec.Property{Operands: []string{"Handle"}, Types: []string{"any"}}}

var facteb31279b01 = spec.Fact{Text: "computes select by sign", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "select by sign"}}

var facteb48eae7e3 = spec.Fact{Text: "when A=Vector: A holds 4", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(2048)}}}, Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 4}}}}}

var facteb6d0e7690 = spec.Fact{Text: "waits for tensor stores", Effect: &spec.Effect{Verb: spec.Verb("waits for"), Word: "tensor stores"}}

var facteb76b3afdc = spec.Fact{Text: "Meta holds Num*IndexType.bits/Type.bits", Property: &spec.Property{Operands: []string{"Meta"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Slot: "IndexType", Part: "bits"}, {Operator: 47, Slot: "Type", Part: "bits"}}}}}

var facteb796cf586 = spec.Fact{Text: "when .mmio: needs .sys", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".mmio"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sys"}}}}}

var facteb8c4573cc = spec.Fact{Text: "when .const[0]|.const[1]|.const[2]|.const[3]|.const[4]|.const[5]|.const[6]|.const[7]|.const[8]|.const[9]|.const[10]: ptx 1.5", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".const[0]", ".const[1]", ".const[2]", ".const[3]", ".const[4]", ".const[5]", ".const[6]", ".const[7]", ".const[8]", ".const[9]", ".const[10]"}}}}, Gate: &spec.Gate{Version: 15}}

var facteb96af158e = spec.Fact{Text: "Handle is modified", Property: &spec.Property{Operands: []string{"Handle"}, Memory: &spec.Memory{Use: spec.Use("modified")}}}

var factebb40d49d4 = spec.Fact{Text: "when .oob: needs !.ftz", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".oob"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".ftz"}}}}}

var factebcfb36ecc = spec.Fact{Text: "when .m16n16k8: sm_80", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".m16n16k8"}}}}, Gate: &spec.Gate{Targets: []string{"sm_80"}}}

var factec00db38b5 = spec.Fact{Text: "Ptr Size is Type", Property: &spec.Property{Operands: []string{"Ptr", "Size"}, Types: []string{"Type"}}}

var factecd177edb3 = spec.Fact{Text: "when .b64: ptx 1.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b64"}}}}, Gate: &spec.Gate{Version: 12}}

var factecdad70b43 = spec.Fact{Text: "D Mask Base Nth is Type", Property: &spec.Property{Operands: []string{"D", "Mask", "Base", "Nth"}, Types: []string{"Type"}}}

var facted992763bd = spec.Fact{Text: "when .f64 .rm|.rp: sm_13", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f64"}}, {Modifiers: []string{".rm", ".rp"}}}}, Gate: &spec.Gate{Targets: []string{"sm_13"}}}

var factede6435b28 = spec.Fact{Text: "ptx 6.4", Gate: &spec.Gate{Version: 64}}

var factee53b56258 = spec.Fact{Text: "Handle is stored", Property: &spec.Property{Operands: []string{"Handle"}, Memory: &spec.Memory{Use: spec.Use("stored")}}}

var factee93690e49 = spec.Fact{Text: "when .sp::1:8|.sp::2:8|.sp::4:8: Dense holds Num*Type.bits/4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sp::1:8", ".sp::2:8", ".sp::4:8"}}}}, Property: &spec.Property{Operands: []string{"Dense"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Slot: "Type", Part: "bits"}, {Operator: 47, Number: 4}}}}}

var facteec93f077a = spec.Fact{Text: "when AType=.f64 !DType=.f64 or AType=.f32 DType=.f16|.bf16: needs .rn|.rz|.rm|.rp", When: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".f64"}}, {Not: true, Label: "DType", Modifiers: []string{".f64"}}}, []spec.Term{{Label: "AType", Modifiers: []string{".f32"}}, {Label: "DType", Modifiers: []string{".f16", ".bf16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".rn", ".rz", ".rm", ".rp"}}}}}

var facteed97cf360 = spec.Fact{Text: "when !.relaxed: acquires", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".relaxed"}}}}, Effect: &spec.Effect{Verb: spec.Verb("acquires")}}

var factef04307f90 = spec.Fact{Text: "when .a .m8n8k128: needs .row", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a"}}, {Modifiers: []string{".m8n8k128"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".row"}}}}}

var factef11b17ca2 = spec.Fact{Text: "when .a1d|.a2d: sm_30", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".a1d", ".a2d"}}}}, Gate: &spec.Gate{Targets: []string{"sm_30"}}}

var factef20009f11 = spec.Fact{Text: "D holds Vec", Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Vec"}}}}}

var factef477ad433 = spec.Fact{Text: "when .bf16 !.f32: ptx 7.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16"}}, {Not: true, Modifiers: []string{".f32"}}}}, Gate: &spec.Gate{Version: 78}}

var factef48853644 = spec.Fact{Text: "when .satfinite: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".satfinite"}}}}, Gate: &spec.Gate{Version: 86}}

var factef86324ebb = spec.Fact{Text: "Addr points into .shared", Property: &spec.Property{Operands: []string{"Addr"}, Memory: &spec.Memory{Within: []string{".shared"}}}}

var factef937a8a92 = spec.Fact{Text: "when .bf16: D is .bf16x2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16"}}}}, Property: &spec.Property{Operands: []string{"D"}, Types: []string{".bf16x2"}}}

var factefb2056f76 = spec.Fact{Text: "sm_53", Gate: &spec.Gate{Targets: []string{"sm_53"}}}

var factefc7f261e3 = spec.Fact{Text: "when .shared::cluster: needs State=Sink", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".shared::cluster"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "State", Shapes: spec.Shape(8)}}}}

var factefd394c10e = spec.Fact{Text: "checked for braces", Check: "braces"}

var factf0bad1a065 = spec.Fact{Text: "when Hint or Prefetch or Addr=Unified: needs !Space or .global", When: [][]spec.Term{[]spec.Term{{Label: "Hint"}}, []spec.Term{{Label: "Prefetch"}}, []spec.Term{{Label: "Addr", Shapes: spec.Shape(256)}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Space"}}, []spec.Term{{Modifiers: []string{".global"}}}}}

var factf0d224eb63 = spec.Fact{Text: "Mbar in Space", Property: &spec.Property{Operands: []string{"Mbar"}, Spaces: []string{"Space"}}}

var factf0e0c1c182 = spec.Fact{Text: "computes bit mask", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "bit mask"}}

var factf11d9b6c9e = spec.Fact{Text: "A B holds 8", Property: &spec.Property{Operands: []string{"A", "B"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 8}}}}}

var factf121452089 = spec.Fact{Text: "B holds Vec", Property: &spec.Property{Operands: []string{"B"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Vec"}}}}}

var factf15b21b00f = spec.Fact{Text: "when !NaN !Abs: computes min", When: [][]spec.Term{[]spec.Term{{Not: true, Label: "NaN"}, {Not: true, Label: "Abs"}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "min"}}

var factf17f600092 = spec.Fact{Text: "when Q: needs .f16x2", When: [][]spec.Term{[]spec.Term{{Label: "Q"}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16x2"}}}}}

var factf1850fb5b4 = spec.Fact{Text: "when .f16: D holds 8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}}}, Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 8}}}}}

var factf236ba74cb = spec.Fact{Text: "ptx 6.0", Gate: &spec.Gate{Version: 60}}

var factf244ad8967 = spec.Fact{Text: "when .e4m3|.e5m2|.e3m2|.e2m3|.e2m1 DType=.f16: sm_120f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"}}, {Label: "DType", Modifiers: []string{".f16"}}}}, Gate: &spec.Gate{Targets: []string{"sm_120f"}}}

var factf24b23fb5e = spec.Fact{Text: "when .equ|.neu|.ltu|.leu|.gtu|.geu|.num|.nan: needs AType=.f32|.f64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "AType", Modifiers: []string{".f32", ".f64"}}}}}

var factf2a27e8c20 = spec.Fact{Text: "Done is written", Property: &spec.Property{Operands: []string{"Done"}, Role: "written"}}

var factf2b9692f82 = spec.Fact{Text: "when .f16|.bf16: needs Vec", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16", ".bf16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "Vec"}}}}

var factf2d61d33b7 = spec.Fact{Text: "follows a fence of warpgroup registers", Effect: &spec.Effect{Verb: spec.Verb("follows a fence of"), Word: "warpgroup registers"}}

var factf2f8f7f35a = spec.Fact{Text: "when !.sat: computes convert", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".sat"}}}}, Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "convert"}}

var factf3045fa6b1 = spec.Fact{Text: "when A=Reg: A holds 1|4", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(1)}}}, Property: &spec.Property{Operands: []string{"A"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Number: 1}}, []spec.Step{{Operator: 43, Number: 4}}}}}

var factf356a12386 = spec.Fact{Text: "when .sat !.s32: ptx 9.2", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}, {Not: true, Modifiers: []string{".s32"}}}}, Gate: &spec.Gate{Version: 92}}

var factf37c6fd1a6 = spec.Fact{Text: "when .b .m8n8k32: needs .col", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b"}}, {Modifiers: []string{".m8n8k32"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".col"}}}}}

var factf38bb7b28b = spec.Fact{Text: "computes max", Effect: &spec.Effect{Verb: spec.Verb("computes"), Word: "max"}}

var factf3ae4d02cc = spec.Fact{Text: "when Restrict: ptx 9.5", When: [][]spec.Term{[]spec.Term{{Label: "Restrict"}}}, Gate: &spec.Gate{Version: 95}}

var factf3b8e11a7f = spec.Fact{Text: "checked for surface query", Check: "surface query"}

var factf3bef113e0 = spec.Fact{Text: "when .release: needs Scope", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".release"}}}}, Needs: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}}

var factf413bfc05c = spec.Fact{Text: "when .popc: combines by add", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".popc"}}}}, Effect: &spec.Effect{Verb: spec.Verb("combines by"), Word: "add"}}

var factf418cd31c8 = spec.Fact{Text: "when !.e4m3x2|.e5m2x2 or .bf16x2: ptx 8.6", When: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".e4m3x2", ".e5m2x2"}}}, []spec.Term{{Modifiers: []string{".bf16x2"}}}}, Gate: &spec.Gate{Version: 86}}

var factf41cb032c7 = spec.Fact{Text: "when .shared::cluster: ptx 8.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".shared::cluster"}}}}, Gate: &spec.Gate{Version: 80}}

var factf4898e68bd = spec.Fact{Text: "when .sat: needs !.bf16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sat"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".bf16"}}}}}

var factf4999c2ffc = spec.Fact{Text: "when .16x256b: D A holds Num*4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".16x256b"}}}}, Property: &spec.Property{Operands: []string{"D"}, Holds: [][]spec.Step{[]spec.Step{{Operator: 43, Slot: "Num"}, {Operator: 42, Number: 4}}}}}

var factf4a659a803 = spec.Fact{Text: "when Cache: sm_20", When: [][]spec.Term{[]spec.Term{{Label: "Cache"}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var factf4beb83c75 = spec.Fact{Text: "Count is .u32", Property: &spec.Property{Operands: []string{"Count"}, Types: []string{".u32"}}}

var factf4fb43fae4 = spec.Fact{Text: "Count in 1..4294967295", Property: &spec.Property{Operands: []string{"Count"}, Values: []spec.Range{{Min: 1, Max: 4294967295, Step: 1}}}}

var factf57758f5ac = spec.Fact{Text: "when .min|.max Type=.u64|.s64: ptx 8.1", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min", ".max"}}, {Label: "Type", Modifiers: []string{".u64", ".s64"}}}}, Gate: &spec.Gate{Version: 81}}

var factf5cf324b8e = spec.Fact{Text: "when .num_mipmap_levels: sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".num_mipmap_levels"}}}}, Gate: &spec.Gate{Targets: []string{"sm_20"}}}

var factf615a86da8 = spec.Fact{Text: "when .im2col::w::128 or CtaGroup: sm_100f|sm_110f", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".im2col::w::128"}}}, []spec.Term{{Label: "CtaGroup"}}}, Gate: &spec.Gate{Targets: []string{"sm_100f", "sm_110f"}}}

var factf6b43d8165 = spec.Fact{Text: "Fill in 0", Property: &spec.Property{Operands: []string{"Fill"}, Values: []spec.Range{{Step: 1}}}}

var factf6bcbb1e72 = spec.Fact{Text: "when .relu: needs .s16x2|.s8x4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relu"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".s16x2", ".s8x4"}}}}}

var factf6cc46df48 = spec.Fact{Text: "when .b128: ptx 8.3", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b128"}}}}, Gate: &spec.Gate{Version: 83}}

var factf748891088 = spec.Fact{Text: "when .bf16|.bf16x2: ptx 7.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16", ".bf16x2"}}}}, Gate: &spec.Gate{Version: 78}}

var factf8487d57a8 = spec.Fact{Text: "when .mbarrier::complete_tx::bytes: starts mbarrier work", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".mbarrier::complete_tx::bytes"}}}}, Effect: &spec.Effect{Verb: spec.Verb("starts"), Word: "mbarrier work"}}

var factf86f383c57 = spec.Fact{Text: "when .v4: needs !.u64|.f64|.b64|.s64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".v4"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".u64", ".f64", ".b64", ".s64"}}}}}

var factf896675b30 = spec.Fact{Text: "when .bf16: ptx 7.8", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16"}}}}, Gate: &spec.Gate{Version: 78}}

var factf8cf273b70 = spec.Fact{Text: "Members in 4294967295", Property: &spec.Property{Operands: []string{"Members"}, Values: []spec.Range{{Min: 4294967295, Max: 4294967295, Step: 1}}}}

var factf8eac1d0f7 = spec.Fact{Text: "Desc is a descriptor", Property: &spec.Property{Operands: []string{"Desc"}, Memory: &spec.Memory{Object: "a descriptor"}}}

var factf93e8b45ea = spec.Fact{Text: "when .f32 !.ftz: means the same from sm_20", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f32"}}, {Not: true, LeftOut: true, Modifiers: []string{".ftz"}}}}, SameFrom: &spec.Gate{Targets: []string{"sm_20"}}}

var factf97c8e5fda = spec.Fact{Text: "Src in SrcSpace", Property: &spec.Property{Operands: []string{"Src"}, Spaces: []string{"SrcSpace"}}}

var factf9c61883bc = spec.Fact{Text: "when .min|.max: needs !.b32|.b64|.b128|.f32|.f64", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".min", ".max"}}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Modifiers: []string{".b32", ".b64", ".b128", ".f32", ".f64"}}}}}

var factf9c870ddce = spec.Fact{Text: "when Scope: sm_70", When: [][]spec.Term{[]spec.Term{{Label: "Scope"}}}, Gate: &spec.Gate{Targets: []string{"sm_70"}}}

var factfa046979b4 = spec.Fact{Text: "when .relaxed: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".relaxed"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var factfa270732ca = spec.Fact{Text: "A may be special", Property: &spec.Property{Operands: []string{"A"}, MayBe: []string{"special"}}}

var factfa3fcc52cd = spec.Fact{Text: "when Cache: needs !L1", When: [][]spec.Term{[]spec.Term{{Label: "Cache"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "L1"}}}}

var factfaec140e11 = spec.Fact{Text: "when .bf16x2: sm_90", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".bf16x2"}}}}, Gate: &spec.Gate{Targets: []string{"sm_90"}}}

var factfb06f7d55f = spec.Fact{Text: "Lut lies in tmem", Property: &spec.Property{Operands: []string{"Lut"}, Memory: &spec.Memory{Space: "tmem"}}}

var factfb46e0211a = spec.Fact{Text: "when .e5m2x4|.e4m3x4: D B is .b32", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e5m2x4", ".e4m3x4"}}}}, Property: &spec.Property{Operands: []string{"B"}, Types: []string{".b32"}}}

var factfc5bce22f0 = spec.Fact{Text: "releases", Effect: &spec.Effect{Verb: spec.Verb("releases")}}

var factfc5c634ee5 = spec.Fact{Text: "when .multicast::cluster::32b: ptx 9.4", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".multicast::cluster::32b"}}}}, Gate: &spec.Gate{Version: 94}}

var factfcb534f785 = spec.Fact{Text: "when .f16 .bf16: never", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".f16"}}, {Modifiers: []string{".bf16"}}}}, Never: true}

var factfceddf624f = spec.Fact{Text: "sm_90a", Gate: &spec.Gate{Targets: []string{"sm_90a"}}}

var factfcf8d8e8f2 = spec.Fact{Text: "Desc is .u64", Property: &spec.Property{Operands: []string{"Desc"}, Types: []string{".u64"}}}

var factfd02d70792 = spec.Fact{Text: "when .b64: needs .global_address", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".b64"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".global_address"}}}}}

var factfd0912d547 = spec.Fact{Text: "Count is Type", Property: &spec.Property{Operands: []string{"Count"}, Types: []string{"Type"}}}

var factfe3810846b = spec.Fact{Text: "when .e4m3|.e5m2 DType=.f16: needs .sp::ordered_metadata", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e4m3", ".e5m2"}}, {Label: "DType", Modifiers: []string{".f16"}}}}, Needs: [][]spec.Term{[]spec.Term{{Modifiers: []string{".sp::ordered_metadata"}}}}}

var factfe86345738 = spec.Fact{Text: "when IgnoreOob: needs !Report or .mbarrier::report::disabled", When: [][]spec.Term{[]spec.Term{{Label: "IgnoreOob"}}}, Needs: [][]spec.Term{[]spec.Term{{Not: true, Label: "Report"}}, []spec.Term{{Modifiers: []string{".mbarrier::report::disabled"}}}}}

var factfee8d54931 = spec.Fact{Text: "when .red: result is per warp", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".red"}}}}, Effect: &spec.Effect{Verb: spec.Verb("result is"), Word: "per warp"}}

var factfeeb22daa6 = spec.Fact{Text: "when .red: ptx 2.0", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".red"}}}}, Gate: &spec.Gate{Version: 20}}

var factff2ff05bae = spec.Fact{Text: "when .e5m2x2|.e4m3x2: D B is .b16", When: [][]spec.Term{[]spec.Term{{Modifiers: []string{".e5m2x2", ".e4m3x2"}}}}, Property: &spec.Property{Operands: []string{"B"}, Types: []string{".b16"}}}

var factff57d1bf69 = spec.Fact{Text: "when CollectorB: sm_107f", When: [][]spec.Term{[]spec.Term{{Label: "CollectorB"}}}, Gate: &spec.Gate{Targets: []string{"sm_107f"}}}

var factff6f1b25ce = spec.Fact{Text: "A B is .u64", Property: &spec.Property{Operands: []string{"A", "B"}, Types: []string{".u64"}}}

var factffff8ca247 = spec.Fact{Text: "when A=Reg !TransB: A is .u64|.b32", When: [][]spec.Term{[]spec.Term{{Label: "A", Shapes: spec.Shape(1)}, {Not: true, Label: "TransB"}}}, Property: &spec.Property{Operands: []string{"A"}, Types: []string{".u64", ".b32"}}}

var slot004ba83fc6 = spec.Slot{Name: "Level", Modifiers: []string{".L1", ".L2"}}

var slot006aa1f87d = spec.Slot{Name: "IgnoreOob", Modifiers: []string{".ignore_oob"}, Optional: true}

var slot012c3b3c98 = spec.Slot{Name: "DstSpace", Modifiers: []string{".shared::cta", ".shared"}, Order: 1}

var slot014cedd1a8 = spec.Slot{Name: "NewBase", Modifiers: []string{".override::global_address"}}

var slot01c605fee7 = spec.Slot{Name: "Type", Modifiers: []string{".f32", ".f64"}}

var slot01f0fa31fa = spec.Slot{Name: "Cta", Modifiers: []string{".cta"}, Optional: true, Fixed: true}

var slot02e8bb2447 = spec.Slot{Name: "BType", Modifiers: []string{".f32x2"}, Order: 1}

var slot0394a51c74 = spec.Slot{Name: "DstSpace", Modifiers: []string{".shared::cluster"}, Order: 1}

var slot03c6c81a48 = spec.Slot{Name: "BitOp", Modifiers: []string{".xor", ".and"}, Order: 3}

var slot03c7ba8371 = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64"}, Optional: true}

var slot0491cac12e = spec.Slot{Name: "Type", Modifiers: []string{".s32", ".f32"}}

var slot063b7747e2 = spec.Slot{Name: "Pack", Modifiers: []string{".pack::16b"}, Optional: true}

var slot06815bab33 = spec.Slot{Name: "Type", Modifiers: []string{".f32"}, Order: 1}

var slot0805af4f8e = spec.Slot{Name: "Level", Modifiers: []string{".level"}, Fixed: true}

var slot08d84328ad = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".f32", ".b32", ".s32", ".u64", ".f64", ".b64", ".s64", ".b128"}}

var slot08f3ce5f0b = spec.Slot{Name: "AType", Modifiers: []string{".s4", ".u4"}, Order: 1}

var slot096c93a722 = spec.Slot{Name: "CType", Modifiers: []string{".f32x2"}, Order: 1}

var slot098a584ee0 = spec.Slot{Name: "DType", Modifiers: []string{".f64"}, Order: 1}

var slot09f818c246 = spec.Slot{Name: "CType", Modifiers: []string{".f32"}, Order: 2}

var slot0a232eb7b4 = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".u64"}}

var slot0a91c7b4b1 = spec.Slot{Name: "DType", Modifiers: []string{".f32", ".f16"}, Order: 1}

var slot0acdbe8b80 = spec.Slot{Name: "CtaGroup", Modifiers: []string{".cta_group::1"}}

var slot0b667bb8aa = spec.Slot{Name: "Space", Modifiers: []string{".global"}}

var slot0b864d4cb7 = spec.Slot{Name: "SatFinite", Modifiers: []string{".satfinite"}, Optional: true}

var slot0ba147e941 = spec.Slot{Name: "Clamp", Modifiers: []string{".trap", ".clamp", ".zero"}}

var slot0c63260843 = spec.Slot{Name: "Cmp", Modifiers: []string{".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan", ".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs"}}

var slot0cf6906fc0 = spec.Slot{Name: "TwoPi", Modifiers: []string{".2pi"}, Optional: true}

var slot0d4c952795 = spec.Slot{Name: "Type", Modifiers: []string{".f16", ".bf16", ".s8", ".u8"}}

var slot0e90c530a2 = spec.Slot{Name: "Restrict", Modifiers: []string{".sync_restrict::read"}}

var slot0ea44f1e71 = spec.Slot{Name: "Popc", Modifiers: []string{".popc"}, Order: 2}

var slot0f289b2860 = spec.Slot{Name: "Mode", Modifiers: []string{".p"}, Fixed: true}

var slot10d3a3e565 = spec.Slot{Name: "AType", Modifiers: []string{".f16", ".bf16"}, Order: 1}

var slot112d51e9f0 = spec.Slot{Name: "DType", Modifiers: []string{".e4m3x2", ".e5m2x2", ".e2m1x2", ".e2m3x2", ".e3m2x2"}, Order: 1}

var slot11aa00aa3a = spec.Slot{Name: "Type", Modifiers: []string{".s32", ".u32"}}

var slot11b4147db9 = spec.Slot{Name: "Type", Modifiers: []string{".u64", ".u32"}}

var slot11d45ec7fa = spec.Slot{Name: "AType", Modifiers: []string{".f32"}, Order: 1}

var slot120e7904a7 = spec.Slot{Name: "AType", Modifiers: []string{".s8", ".u8"}, Order: 2}

var slot12dd95d978 = spec.Slot{Name: "Restrict", Modifiers: []string{".sync_restrict::shared::cluster::read"}}

var slot134a04e905 = spec.Slot{Name: "ALayout", Modifiers: []string{".row"}, Order: 2}

var slot138725b507 = spec.Slot{Name: "Field", Modifiers: []string{".elemtype", ".interleave_layout", ".swizzle_mode", ".swizzle_atomicity", ".fill_mode"}}

var slot138cad10d7 = spec.Slot{Name: "IndexType", Modifiers: []string{".b2"}, Order: 1}

var slot13e3f60617 = spec.Slot{Name: "To", Modifiers: []string{".to"}, Fixed: true}

var slot140ec82ebb = spec.Slot{Modifiers: []string{".L2"}}

var slot148ea8149d = spec.Slot{Name: "Kind", Modifiers: []string{".kind::f16", ".kind::tf32", ".kind::f8f6f4", ".kind::i8", ".kind::ti16"}}

var slot14c1c7c2f6 = spec.Slot{Name: "Space", Modifiers: []string{".global", ".shared::cta", ".shared"}, Optional: true}

var slot1512e4d453 = spec.Slot{Name: "Multicast", Modifiers: []string{".warpx2::02_13", ".warpx2::01_23", ".warpx4"}, Optional: true}

var slot1528a5786f = spec.Slot{Name: "Completion", Modifiers: []string{".bulk_group"}}

var slot15496655c6 = spec.Slot{Name: "Type", Modifiers: []string{".s32"}}

var slot161796a100 = spec.Slot{Name: "Tile", Modifiers: []string{".tile"}, Optional: true}

var slot16888e6827 = spec.Slot{Name: "Shape", Modifiers: []string{".m8n8k32", ".m8n8k128"}}

var slot17891b6552 = spec.Slot{Name: "Rnd", Modifiers: []string{".rn", ".rz", ".rp"}}

var slot17d71629a8 = spec.Slot{Name: "Sparse", Modifiers: []string{".sp"}, Optional: true}

var slot17db281256 = spec.Slot{Name: "Mode", Modifiers: []string{".lo", ".hi"}, Fixed: true}

var slot17ddccacaf = spec.Slot{Name: "Sem", Modifiers: []string{".acquire", ".release", ".acq_rel"}}

var slot18afee8b03 = spec.Slot{Name: "AType", Modifiers: []string{".e4m3", ".e5m2"}, Order: 1}

var slot18e07eacf4 = spec.Slot{Name: "BType", Modifiers: []string{".s4", ".u4"}, Order: 1}

var slot1930cc95b5 = spec.Slot{Name: "DType", Modifiers: []string{".ue5m3x2"}, Order: 1}

var slot19967737b2 = spec.Slot{Name: "Query", Modifiers: []string{".get_first_ctaid::x", ".get_first_ctaid::y", ".get_first_ctaid::z"}}

var slot1a21991e4a = spec.Slot{Name: "DType", Modifiers: []string{".ue8m0x2"}, Order: 1}

var slot1c256db70e = spec.Slot{Name: "DType", Modifiers: []string{".f16x2"}, Order: 1}

var slot1c8241d1f9 = spec.Slot{Name: "Priority", Modifiers: []string{".L2::evict_last", ".L2::evict_normal"}}

var slot1c8434b587 = spec.Slot{Name: "DType", Modifiers: []string{".s32", ".u32", ".f32", ".f16", ".bf16"}, Order: 1}

var slot1dfad7ae12 = spec.Slot{Modifiers: []string{".sat"}}

var slot1e30df1583 = spec.Slot{Name: "Mode", Modifiers: []string{".all", ".any", ".uni"}}

var slot1e869620f3 = spec.Slot{Name: "Cache", Modifiers: []string{".ca", ".cg", ".cs"}, Optional: true}

var slot1e93db15da = spec.Slot{Name: "Num", Modifiers: []string{".x1", ".x2", ".x4"}}

var slot1eadce74d2 = spec.Slot{Name: "Type", Modifiers: []string{".tf32"}}

var slot1f1d85abd7 = spec.Slot{Name: "AType", Modifiers: []string{".s2f6x2"}, Order: 1}

var slot1f2359561c = spec.Slot{Name: "AType", Modifiers: []string{".bf16x2"}, Order: 1}

var slot1f2eb5914a = spec.Slot{Name: "DType", Modifiers: []string{".f32", ".u32", ".s32", ".f16x2", ".f16"}, Order: 1}

var slot1f4e369d23 = spec.Slot{Name: "Vec", Modifiers: []string{".v4"}}

var slot1f6a4b6312 = spec.Slot{Name: "Alias", Modifiers: []string{".alias"}}

var slot1fb5a15c9b = spec.Slot{Name: "BType", Modifiers: []string{".f16"}, Order: 1}

var slot2138f546df = spec.Slot{Name: "Vec", Modifiers: []string{".v2", ".v4"}, Optional: true}

var slot217cf0219a = spec.Slot{Name: "Mmio", Modifiers: []string{".mmio"}}

var slot21fde31dc7 = spec.Slot{Name: "AType", Modifiers: []string{".ue8m0x2"}, Order: 1}

var slot2226a5a6f1 = spec.Slot{Name: "Scope", Modifiers: []string{".cta", ".cluster"}, Optional: true}

var slot225436d1d5 = spec.Slot{Name: "DstType", Modifiers: []string{".b8x16"}, Order: 1}

var slot2264c1c894 = spec.Slot{Name: "Cache", Modifiers: []string{".ca", ".cg"}}

var slot22e70101af = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".b128", ".f16x2", ".bf16x2", ".f32", ".f64"}}

var slot230469df00 = spec.Slot{Name: "Rnd", Modifiers: []string{".rni", ".rzi", ".rmi", ".rpi", ".rn", ".rz", ".rm", ".rp"}, Optional: true}

var slot2356df8042 = spec.Slot{Name: "BType", Modifiers: []string{".f16x2", ".bf16x2"}, Order: 1}

var slot2379a5ccd1 = spec.Slot{Name: "Ftz", Modifiers: []string{".ftz"}, Optional: true}

var slot23c528328d = spec.Slot{Name: "Operation", Modifiers: []string{".add", ".min", ".max", ".inc", ".dec", ".and", ".or", ".xor"}}

var slot23cbf812e0 = spec.Slot{Name: "Mode", Modifiers: []string{".ballot"}}

var slot23ccd11944 = spec.Slot{Name: "Geom", Modifiers: []string{".1d", ".2d", ".3d"}}

var slot23ef30b4f6 = spec.Slot{Name: "Scope", Modifiers: []string{".sys"}}

var slot23fbc3e60b = spec.Slot{Name: "Type", Modifiers: []string{".f16x2", ".f16", ".bf16x2", ".bf16", ".f32", ".f64", ".e5m2x2", ".e5m2x4", ".e5m2", ".e4m3x2", ".e4m3x4", ".e4m3"}}

var slot24aa28c8ad = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".s32", ".u64", ".s64", ".b32"}}

var slot25079dc490 = spec.Slot{Name: "Abs", Modifiers: []string{".abs"}, Optional: true}

var slot2571c75015 = spec.Slot{Name: "Type", Modifiers: []string{".f16x2", ".f16"}}

var slot26a385ded6 = spec.Slot{Name: "CollectorA", Modifiers: []string{".collector::a::fill", ".collector::a::use", ".collector::a::lastuse", ".collector::a::discard"}, Optional: true}

var slot26b3cf59d5 = spec.Slot{Name: "DType", Modifiers: []string{".u8", ".s8", ".u4", ".s4", ".u2", ".s2"}, Order: 1}

var slot26f73010c0 = spec.Slot{Name: "SatFinite", Modifiers: []string{".satfinite"}}

var slot275048bc8d = spec.Slot{Name: "Kind", Modifiers: []string{".kind::mxf8f6f4", ".kind::mxf4nvf4", ".kind::mxf4"}}

var slot27f9080796 = spec.Slot{Name: "Acc", Modifiers: []string{".acc::f16", ".acc::f32"}, Optional: true}

var slot29226ddc48 = spec.Slot{Name: "Type", Modifiers: []string{".u8x4", ".s8x4"}}

var slot295cab2d96 = spec.Slot{Name: "AType", Modifiers: []string{".s8", ".u8"}, Order: 1}

var slot299ada04fb = spec.Slot{Name: "BType", Modifiers: []string{".f64"}, Order: 2}

var slot2a281d5e97 = spec.Slot{Name: "Space", Modifiers: []string{".global", ".shared::cta", ".const", ".param::entry", ".param"}, Optional: true}

var slot2a4f073ddd = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64", ".b16", ".s32", ".s64", ".s16", ".u32", ".u64", ".u16", ".f32", ".f64"}, Order: 1}

var slot2a71edbae5 = spec.Slot{Name: "Carry", Modifiers: []string{".cc"}}

var slot2b43065acd = spec.Slot{Name: "Kind", Modifiers: []string{".kind::mxf4"}}

var slot2bf96d7c6d = spec.Slot{Name: "Type", Modifiers: []string{".f64"}}

var slot2cdac7015d = spec.Slot{Name: "DType", Modifiers: []string{".s32", ".u32", ".s16", ".u16", ".f16", ".bf16"}, Order: 1}

var slot2ceab0b4f6 = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k8", ".m16n8k4"}}

var slot2d1793bcc0 = spec.Slot{Name: "CType", Modifiers: []string{".f64"}, Order: 1}

var slot2d4135b5d2 = spec.Slot{Name: "PhaseKind", Modifiers: []string{".phase_type::primary"}, Optional: true}

var slot2f800a53ce = spec.Slot{Name: "Shape", Modifiers: []string{".m64n8k16", ".m64n16k16", ".m64n24k16", ".m64n32k16", ".m64n40k16", ".m64n48k16", ".m64n56k16", ".m64n64k16", ".m64n72k16", ".m64n80k16", ".m64n88k16", ".m64n96k16", ".m64n104k16", ".m64n112k16", ".m64n120k16", ".m64n128k16", ".m64n136k16", ".m64n144k16", ".m64n152k16", ".m64n160k16", ".m64n168k16", ".m64n176k16", ".m64n184k16", ".m64n192k16", ".m64n200k16", ".m64n208k16", ".m64n216k16", ".m64n224k16", ".m64n232k16", ".m64n240k16", ".m64n248k16", ".m64n256k16"}}

var slot2f8ae5e9da = spec.Slot{Name: "Space", Modifiers: []string{".global", ".shared::cluster", ".shared::cta", ".shared", ".local"}, Optional: true}

var slot30c2ea3651 = spec.Slot{Name: "Scope", Modifiers: []string{".cta"}, Optional: true}

var slot313cbf2d61 = spec.Slot{Name: "Sparse", Modifiers: []string{".sp"}}

var slot314fe4b3fe = spec.Slot{Name: "ShiftAmt", Modifiers: []string{".shiftamt"}, Optional: true}

var slot3210a3a008 = spec.Slot{Name: "Sync", Modifiers: []string{".sync"}}

var slot32cb5d6584 = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k128", ".m16n8k64"}}

var slot33956fd7f4 = spec.Slot{Name: "Proxy", Modifiers: []string{".generic::fabric", ".fabric::generic", ".fabric::fabric"}}

var slot33b74470cd = spec.Slot{Name: "Query", Modifiers: []string{".get_first_ctaid"}}

var slot34106dc3c2 = spec.Slot{Name: "Type", Modifiers: []string{".s32", ".s64", ".s16", ".u32", ".u64", ".u16", ".b32", ".b64", ".b16"}}

var slot342ca3c4b1 = spec.Slot{Name: "Decompress", Modifiers: []string{".decompress::lut::b"}}

var slot343992e6f3 = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k4", ".m16n8k8", ".m16n8k16"}}

var slot3476abb535 = spec.Slot{Name: "Nc", Modifiers: []string{".nc"}, Optional: true}

var slot34866a26cb = spec.Slot{Name: "Async", Modifiers: []string{".async"}, Fixed: true}

var slot34b309d77e = spec.Slot{Name: "Direction", Modifiers: []string{".l", ".r"}, Fixed: true}

var slot34e5ac4088 = spec.Slot{Name: "SrcType", Modifiers: []string{".b6x16_p32", ".b4x16_p64"}, Order: 1}

var slot34ed6ca27c = spec.Slot{Name: "DType", Modifiers: []string{".f32", ".f64", ".f16", ".bf16"}, Order: 1}

var slot352010eb20 = spec.Slot{Modifiers: []string{".mbarrier::complete_tx::16B"}}

var slot354055e99d = spec.Slot{Name: "Approx", Modifiers: []string{".approx"}}

var slot35dd7a1f19 = spec.Slot{Name: "Unpack", Modifiers: []string{".unpack::16b"}, Optional: true}

var slot368a5660b1 = spec.Slot{Name: "Rnd", Modifiers: []string{".rn", ".rz"}}

var slot3750095c6c = spec.Slot{Name: "Kind", Modifiers: []string{".kind::mxf4nvf4"}}

var slot377bb8e46d = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k16", ".m16n8k8"}}

var slot379ffaed81 = spec.Slot{Name: "ScaleVec", Modifiers: []string{".scale_vec::1X", ".scale_vec::2X", ".scale_vec::4X", ".block16", ".block32"}, Optional: true}

var slot37cb83b211 = spec.Slot{Name: "Shape", Modifiers: []string{".m8n8k4"}}

var slot3a7628ef94 = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".f32", ".b32", ".s32", ".u64", ".f64", ".b64", ".s64", ".u8", ".u16", ".b8", ".b16", ".s8", ".s16"}}

var slot3ac3e8f261 = spec.Slot{Name: "ScaleVec", Modifiers: []string{".block32"}, Optional: true}

var slot3b9cfab87d = spec.Slot{Name: "Sem", Modifiers: []string{".acquire"}, Optional: true}

var slot3c0af17add = spec.Slot{Name: "Compress", Modifiers: []string{".spcompress"}, Fixed: true}

var slot3c5bb3d581 = spec.Slot{Name: "Type", Modifiers: []string{".f16x2", ".f16", ".bf16x2", ".bf16", ".f32", ".f64"}}

var slot3cbe8068fb = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k64"}}

var slot3ccf380b34 = spec.Slot{Name: "Operation", Modifiers: []string{".add", ".min", ".max", ".and", ".or", ".xor"}}

var slot3ea965d118 = spec.Slot{Name: "Operation", Modifiers: []string{".add", ".min", ".max", ".and", ".or"}}

var slot3ef5c2cd27 = spec.Slot{Name: "Num", Modifiers: []string{".x64", ".x32", ".x16", ".x8", ".x4", ".x2", ".x1"}}

var slot3f48fd6242 = spec.Slot{Name: "Mode", Modifiers: []string{".base"}, Optional: true, Fixed: true}

var slot3f8ad2b71c = spec.Slot{Name: "Shape", Modifiers: []string{".16x32bx2"}}

var slot3fda8db13a = spec.Slot{Name: "Type", Modifiers: []string{".b8"}}

var slot4016e05e7b = spec.Slot{Name: "Sem", Modifiers: []string{".relaxed", ".acquire", ".release", ".acq_rel"}, Optional: true}

var slot40244903e6 = spec.Slot{Name: "Operation", Modifiers: []string{".min", ".max"}}

var slot40343b0ecf = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".s32", ".u64", ".b32"}}

var slot422e9e9f11 = spec.Slot{Name: "ScaleVec", Modifiers: []string{".scale_vec::2X"}, Optional: true}

var slot4296db327f = spec.Slot{Name: "DType", Modifiers: []string{".s32"}, Order: 1}

var slot429c02a909 = spec.Slot{Name: "SrcSpace", Modifiers: []string{".shared::cta"}, Order: 1}

var slot437b0ed7df = spec.Slot{Name: "Sem", Modifiers: []string{".volatile"}}

var slot43b25a704f = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64", ".b16", ".b128"}}

var slot440bb89f62 = spec.Slot{Name: "Space", Modifiers: []string{".global", ".shared::cta", ".shared::cluster"}, Optional: true}

var slot44640c8d4d = spec.Slot{Name: "Rnd", Modifiers: []string{".rs"}}

var slot4573fdab8e = spec.Slot{Name: "PlusOne", Modifiers: []string{".po"}}

var slot4595be0341 = spec.Slot{Name: "AType", Modifiers: []string{".b1"}, Order: 1}

var slot46130b369a = spec.Slot{Name: "Shape", Modifiers: []string{".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32", ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32", ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32", ".m64n256k32"}}

var slot4715abe1ed = spec.Slot{Name: "Rnd", Modifiers: []string{".rn"}, Optional: true}

var slot482dd275d8 = spec.Slot{Name: "Query", Modifiers: []string{".width", ".height", ".depth", ".channel_data_type", ".channel_order", ".array_size", ".memory_layout", ".normalized_coords", ".num_mipmap_levels", ".num_samples"}}

var slot48a8e4024a = spec.Slot{Name: "DType", Modifiers: []string{".f16x2", ".bf16x2"}, Order: 1}

var slot49e61c4df1 = spec.Slot{Name: "AType", Modifiers: []string{".tf32"}, Order: 1}

var slot4b123e7210 = spec.Slot{Name: "SrcSpace", Modifiers: []string{".global"}, Order: 1}

var slot4b2422cb12 = spec.Slot{Name: "Nc", Modifiers: []string{".nc"}}

var slot4bceb1ebc2 = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64", ".b16", ".s32", ".s64", ".s16", ".u32", ".u64", ".u16", ".f32", ".f64", ".b128"}}

var slot4be64b1a8d = spec.Slot{Name: "Matrix", Modifiers: []string{".c"}, Fixed: true}

var slot4c709179e8 = spec.Slot{Name: "Type", Modifiers: []string{".u64", ".s64"}}

var slot4d69b75a64 = spec.Slot{Name: "DType", Modifiers: []string{".f32"}, Order: 1}

var slot4ec6129df2 = spec.Slot{Name: "Operation", Modifiers: []string{".cas"}}

var slot4f180e0b76 = spec.Slot{Name: "Space", Modifiers: []string{".global", ".param::entry", ".param::func", ".param", ".shared::cluster", ".shared::cta", ".shared", ".local", ".const[0]", ".const[1]", ".const[2]", ".const[3]", ".const[4]", ".const[5]", ".const[6]", ".const[7]", ".const[8]", ".const[9]", ".const[10]", ".const"}, Optional: true}

var slot502e23504a = spec.Slot{Name: "Type", Modifiers: []string{".b16"}}

var slot5071736e15 = spec.Slot{Name: "Type", Modifiers: []string{".s8x4"}}

var slot507ad5b690 = spec.Slot{Name: "Sem", Modifiers: []string{".release", ".relaxed"}, Optional: true}

var slot507b70d475 = spec.Slot{Name: "NoFtz", Modifiers: []string{".noftz"}, Optional: true}

var slot50ce831492 = spec.Slot{Name: "Exclusive", Modifiers: []string{".exclusive"}, Optional: true}

var slot50dba332b6 = spec.Slot{Name: "AType", Modifiers: []string{".f16"}, Order: 2}

var slot51521e2c11 = spec.Slot{Name: "DType", Modifiers: []string{".f32", ".u32", ".s32"}, Order: 1}

var slot51959f5e6d = spec.Slot{Modifiers: []string{".trans"}}

var slot5213de5e9c = spec.Slot{Name: "Channel", Modifiers: []string{".r", ".g", ".b", ".a"}}

var slot52191587d8 = spec.Slot{Name: "Mode", Modifiers: []string{".wide"}, Fixed: true}

var slot52325a2ef0 = spec.Slot{Name: "Sat", Modifiers: []string{".sat"}, Optional: true}

var slot52f418bdfa = spec.Slot{Name: "Mode", Modifiers: []string{".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"}, Optional: true}

var slot54afe51a01 = spec.Slot{Name: "Async", Modifiers: []string{".async"}}

var slot564e161f68 = spec.Slot{Name: "Space", Modifiers: []string{".shared::cta", ".shared"}, Optional: true}

var slot576bae083f = spec.Slot{Name: "Vec", Modifiers: []string{".v2", ".v4"}}

var slot57cc5653da = spec.Slot{Name: "Shape", Modifiers: []string{".128x256b", ".4x256b", ".128x128b", ".64x128b", ".32x128b"}}

var slot582752a182 = spec.Slot{Name: "Sparse", Modifiers: []string{".sp::ordered_metadata", ".sp"}}

var slot58d3a66771 = spec.Slot{Name: "Multicast", Modifiers: []string{".multicast::cluster::all"}, Optional: true}

var slot59ed412ab4 = spec.Slot{Name: "Mode", Modifiers: []string{".level"}, Fixed: true}

var slot59f870b0cc = spec.Slot{Name: "Factor", Modifiers: []string{".sp::2:4"}}

var slot5a27143cbe = spec.Slot{Name: "Space", Modifiers: []string{".shared::cluster"}, Optional: true}

var slot5b475499a1 = spec.Slot{Name: "L1", Modifiers: []string{".L1::evict_normal", ".L1::evict_unchanged", ".L1::evict_first", ".L1::evict_last", ".L1::no_allocate"}, Optional: true}

var slot5b509f6996 = spec.Slot{Name: "ScaleType", Modifiers: []string{".ue8m0"}, Order: 1}

var slot5bb866c193 = spec.Slot{Name: "Sem", Modifiers: []string{".weak"}, Optional: true}

var slot5c423e8011 = spec.Slot{Name: "Multicast", Modifiers: []string{".multicast::cluster::32b"}, Optional: true}

var slot5e3fa5cb0a = spec.Slot{Name: "Rnd", Modifiers: []string{".rn", ".rz", ".rm", ".rp"}, Optional: true}

var slot5e437ef5d6 = spec.Slot{Name: "Cmp", Modifiers: []string{".equ", ".neu", ".ltu", ".leu", ".gtu", ".geu", ".num", ".nan", ".eq", ".ne", ".lt", ".le", ".gt", ".ge"}}

var slot5f80443bd1 = spec.Slot{Name: "DType", Modifiers: []string{".b32"}, Order: 1}

var slot5f94bdb415 = spec.Slot{Name: "Aligned", Modifiers: []string{".aligned"}}

var slot5fde5f41ff = spec.Slot{Name: "BType", Modifiers: []string{".e2m1"}, Order: 1}

var slot5ff8bcfb91 = spec.Slot{Name: "Shape", Modifiers: []string{".m8n8k128"}}

var slot629fbb1530 = spec.Slot{Name: "Scaled", Modifiers: []string{".scaled::n2::ue8m0"}, Optional: true}

var slot630237b021 = spec.Slot{Name: "DType", Modifiers: []string{".bf16x2"}, Order: 1}

var slot63661d7666 = spec.Slot{Name: "Rnd", Modifiers: []string{".rz"}, Optional: true}

var slot63b7a5d456 = spec.Slot{Name: "CType", Modifiers: []string{".s32"}, Order: 2}

var slot63c3f2bc00 = spec.Slot{Name: "AType", Modifiers: []string{".f16x2", ".bf16x2"}, Order: 1}

var slot642da3edb7 = spec.Slot{Name: "Space", Modifiers: []string{".global", ".local"}, Optional: true}

var slot645f8ec118 = spec.Slot{Name: "ALayout", Modifiers: []string{".row", ".col"}, Order: 1}

var slot6463e0dd2b = spec.Slot{Name: "Mode", Modifiers: []string{".tile", ".im2col_no_offs::w", ".im2col_no_offs"}, Optional: true}

var slot64def4304a = spec.Slot{Name: "Sat", Modifiers: []string{".sat"}}

var slot64fd863c36 = spec.Slot{Name: "Sem", Modifiers: []string{".acquire"}}

var slot65c30254f6 = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64", ".b16"}}

var slot65f2629e5a = spec.Slot{Name: "Scaled", Modifiers: []string{".scaled::n1::ue8m0"}, Optional: true}

var slot66c18d0a71 = spec.Slot{Name: "Type", Modifiers: []string{".u32"}}

var slot67622e9677 = spec.Slot{Name: "Aligned", Modifiers: []string{".aligned"}, Optional: true}

var slot687ac6c928 = spec.Slot{Name: "Query", Modifiers: []string{".force_unnormalized_coords", ".filter_mode", ".addr_mode_0", ".addr_mode_1", ".addr_mode_2"}}

var slot6885b70020 = spec.Slot{Name: "BType", Modifiers: []string{".s8", ".u8"}, Order: 2}

var slot6922ebb403 = spec.Slot{Name: "Cache", Modifiers: []string{".ca", ".cg", ".cs", ".lu", ".cv"}, Optional: true}

var slot6995774352 = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64", ".u32", ".u64", ".s32", ".s64"}}

var slot6a742cf06b = spec.Slot{Name: "Multimem", Modifiers: []string{".multimem"}, Optional: true}

var slot6ab9e88b60 = spec.Slot{Name: "Scope", Modifiers: []string{".cluster"}, Optional: true}

var slot6ac80a9855 = spec.Slot{Name: "Ashift", Modifiers: []string{".ashift"}, Optional: true}

var slot6b06d16fcb = spec.Slot{Name: "BType", Modifiers: []string{".f16", ".bf16"}, Order: 1}

var slot6b1e3e13e0 = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8"}}

var slot6d686540c6 = spec.Slot{Name: "DType", Modifiers: []string{".s32", ".u32", ".bf16x2"}, Order: 1}

var slot6f39aa8931 = spec.Slot{Name: "DstSpace", Modifiers: []string{".shared::cta"}, Order: 1}

var slot6f7c313ff4 = spec.Slot{Name: "Sem", Modifiers: []string{".relaxed", ".release"}, Optional: true}

var slot6f8aa40403 = spec.Slot{Name: "Mode", Modifiers: []string{".launch_dependents", ".wait"}}

var slot6fa651241a = spec.Slot{Name: "NoFtz", Modifiers: []string{".noftz"}}

var slot6fdf5ca201 = spec.Slot{Name: "Type", Modifiers: []string{".f16x2", ".bf16x2"}, Order: 1}

var slot702a8b3011 = spec.Slot{Name: "Sem", Modifiers: []string{".weak", ".relaxed"}, Optional: true}

var slot70ae55856b = spec.Slot{Name: "Prefetch", Modifiers: []string{".L2::64B", ".L2::128B", ".L2::256B"}, Optional: true}

var slot70c725f4a5 = spec.Slot{Name: "BType", Modifiers: []string{".e4m3", ".e5m2"}, Order: 1}

var slot71b6aefc6b = spec.Slot{Name: "Oob", Modifiers: []string{".oob"}, Optional: true}

var slot7205ebb186 = spec.Slot{Name: "Vec", Modifiers: []string{".v2", ".v4", ".v8"}, Optional: true}

var slot72d5d2b6b8 = spec.Slot{Name: "Sparse", Modifiers: []string{".sp::ordered_metadata"}}

var slot73b51e5c47 = spec.Slot{Name: "AType", Modifiers: []string{".e4m3x4", ".e5m2x4", ".e3m2x4", ".e2m3x4", ".e2m1x4", ".e2m1p4x4", ".ue8m0x4"}, Order: 1}

var slot73ebb7ec48 = spec.Slot{Name: "Type", Modifiers: []string{".u16x2", ".s16x2", ".u8x4", ".s8x4"}}

var slot7417784a3e = spec.Slot{Name: "Query", Modifiers: []string{".width", ".height", ".depth"}}

var slot7424244388 = spec.Slot{Name: "BoolOp", Modifiers: []string{".or", ".and"}}

var slot74794192b2 = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64"}}

var slot74a56df8b1 = spec.Slot{Name: "BoolOp", Modifiers: []string{".and", ".or", ".xor"}, Optional: true}

var slot76955f977d = spec.Slot{Name: "BType", Modifiers: []string{".b1"}, Order: 1}

var slot76afd8bf99 = spec.Slot{Name: "Operation", Modifiers: []string{".add", ".min", ".max"}}

var slot77347e72e5 = spec.Slot{Name: "Restrict", Modifiers: []string{".sync_restrict::shared::read::mma::a"}, Optional: true}

var slot77cad52d8d = spec.Slot{Name: "BType", Modifiers: []string{".tf32"}, Order: 1}

var slot786d266841 = spec.Slot{Name: "Matrix", Modifiers: []string{".d"}, Fixed: true}

var slot78a971f9ee = spec.Slot{Modifiers: []string{".sync"}}

var slot78b49487ed = spec.Slot{Name: "BLayout", Modifiers: []string{".row", ".col"}, Order: 1}

var slot79aa0f5111 = spec.Slot{Name: "CType", Modifiers: []string{".s32"}, Order: 1}

var slot79e406c779 = spec.Slot{Name: "Restrict", Modifiers: []string{".sync_restrict::shared::cluster", ".sync_restrict::shared::cta"}}

var slot7acc76f4f7 = spec.Slot{Name: "Mode", Modifiers: []string{".all"}}

var slot7c05cdabb7 = spec.Slot{Name: "Type", Modifiers: []string{".e4m3x4", ".e5m2x4"}, Order: 1}

var slot7c11c7837a = spec.Slot{Name: "Layout", Modifiers: []string{".layout::v0", ".layout::v1"}}

var slot7c747d8388 = spec.Slot{Name: "Tensormap", Modifiers: []string{".tensormap"}}

var slot7f0a5b12b6 = spec.Slot{Name: "Cache", Modifiers: []string{".ca", ".cg", ".cs", ".cv"}, Optional: true}

var slot7f0e26d9c5 = spec.Slot{Name: "CType", Modifiers: []string{".f32"}, Order: 1}

var slot7f94bbc497 = spec.Slot{Name: "Type", Modifiers: []string{".s32", ".u32", ".s64", ".u64"}}

var slot8046bda69f = spec.Slot{Name: "Type", Modifiers: []string{".s32", ".u32", ".s16", ".u16"}}

var slot80543c0cdb = spec.Slot{Name: "Sem", Modifiers: []string{".release"}, Optional: true}

var slot80e7183e6e = spec.Slot{Name: "Shape", Modifiers: []string{".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64", ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64", ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64", ".m64n256k64", ".m64n40k64", ".m64n56k64", ".m64n72k64", ".m64n88k64", ".m64n104k64", ".m64n120k64", ".m64n136k64", ".m64n152k64", ".m64n168k64", ".m64n184k64", ".m64n200k64", ".m64n216k64", ".m64n232k64", ".m64n248k64"}}

var slot8107d5645a = spec.Slot{Name: "Shape", Modifiers: []string{".m8n8"}}

var slot811ad19ebf = spec.Slot{Name: "Type", Modifiers: []string{".b8x16"}, Order: 1}

var slot81307c6ff8 = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".bf16", ".f32", ".e4m3", ".e5m2"}}

var slot826f4cd504 = spec.Slot{Name: "CType", Modifiers: []string{".b32"}, Order: 1}

var slot83b998f93a = spec.Slot{Modifiers: []string{".down"}}

var slot83d27cd7ff = spec.Slot{Name: "Type", Modifiers: []string{".b128"}}

var slot84a494f630 = spec.Slot{Name: "Report", Modifiers: []string{".mbarrier::report::disabled", ".mbarrier::report::validity::per_16bytes::80000000", ".mbarrier::report::validity::per_16bytes::8000", ".mbarrier::report::validity::per_16bytes::80", ".mbarrier::report::validity::per_16bytes::8", ".mbarrier::report::validity::per_element::ff"}, Optional: true}

var slot856464fd5f = spec.Slot{Name: "BType", Modifiers: []string{".f16"}, Order: 2}

var slot85840451ae = spec.Slot{Name: "Mode", Modifiers: []string{".cvt"}, Fixed: true}

var slot864a62d4c6 = spec.Slot{Name: "DType", Modifiers: []string{".f16", ".bf16"}, Order: 1}

var slot86589ed26f = spec.Slot{Name: "Mmio", Modifiers: []string{".mmio"}, Optional: true}

var slot868ee51c9d = spec.Slot{Modifiers: []string{".block_scale"}}

var slot86c3089eda = spec.Slot{Name: "Sem", Modifiers: []string{".relaxed"}, Optional: true}

var slot87ee2f2ccb = spec.Slot{Name: "Type", Modifiers: []string{".s32", ".s64", ".s16", ".u32", ".u64", ".u16"}}

var slot883bbe80a9 = spec.Slot{Name: "Kind", Modifiers: []string{".texref", ".samplerref", ".surfref"}}

var slot8a1d9b4364 = spec.Slot{Name: "Type", Modifiers: []string{".b8", ".b16", ".b32", ".b64"}}

var slot8a3b49b686 = spec.Slot{Name: "Rnd", Modifiers: []string{".rn", ".rz", ".rm", ".rp"}}

var slot8af2c6f765 = spec.Slot{Name: "Sum", Modifiers: []string{".add"}, Optional: true}

var slot8bebbfdcda = spec.Slot{Name: "AType", Modifiers: []string{".e4m3x2", ".e5m2x2", ".e2m1x2", ".e2m3x2", ".e3m2x2"}, Order: 1}

var slot8c121805ef = spec.Slot{Name: "Field", Modifiers: []string{".global_address", ".rank"}}

var slot8c55c6a282 = spec.Slot{Name: "XorSign", Modifiers: []string{".xorsign"}, Optional: true}

var slot8c717e6b94 = spec.Slot{Name: "Type", Modifiers: []string{".f32"}}

var slot8d01452391 = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64", ".b128"}}

var slot8e4b2978e0 = spec.Slot{Name: "Space", Modifiers: []string{".shared::cta"}}

var slot8fa1b1cea2 = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k32", ".m16n8k16", ".m8n8k16"}}

var slot902f767121 = spec.Slot{Name: "Proxy", Modifiers: []string{".async"}}

var slot913333ae02 = spec.Slot{Name: "Field", Modifiers: []string{".box_dim", ".global_dim", ".global_stride", ".element_stride"}}

var slot9166e452f6 = spec.Slot{Name: "AType", Modifiers: []string{".f64"}, Order: 2}

var slot9174788674 = spec.Slot{Name: "NoComplete", Modifiers: []string{".noComplete"}}

var slot924c2823f1 = spec.Slot{Name: "Type", Modifiers: []string{".f16x2", ".f16", ".bf16x2", ".bf16", ".f32"}}

var slot947727824f = spec.Slot{Name: "AType", Modifiers: []string{".f64"}, Order: 1}

var slot948dd5fe4b = spec.Slot{Name: "Restrict", Modifiers: []string{".sync_restrict::proxy::async"}, Optional: true}

var slot952bd1ced8 = spec.Slot{Name: "Priority", Modifiers: []string{".L2::evict_last"}, Optional: true}

var slot95a205679c = spec.Slot{Name: "Acc", Modifiers: []string{".acc::f32", ".acc::f16"}, Optional: true}

var slot95a795159f = spec.Slot{Name: "Sem", Modifiers: []string{".release"}}

var slot968f9c5114 = spec.Slot{Name: "AType", Modifiers: []string{".ue5m3x2"}, Order: 1}

var slot9759bc1b80 = spec.Slot{Name: "Scope", Modifiers: []string{".sys"}, Optional: true}

var slot97bdf0aa36 = spec.Slot{Name: "DType", Modifiers: []string{".s32", ".u32"}, Order: 1}

var slot9878d38345 = spec.Slot{Name: "Proxy", Modifiers: []string{".proxy"}, Fixed: true}

var slot989ffe5689 = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k128"}}

var slot98e030d5db = spec.Slot{Name: "Type", Modifiers: []string{".f16x2", ".f16", ".bf16x2", ".bf16"}}

var slot9aa3241353 = spec.Slot{Name: "Shape", Modifiers: []string{".m64n8k64", ".m64n16k64", ".m64n24k64", ".m64n32k64", ".m64n48k64", ".m64n64k64", ".m64n80k64", ".m64n96k64", ".m64n112k64", ".m64n128k64", ".m64n144k64", ".m64n160k64", ".m64n176k64", ".m64n192k64", ".m64n208k64", ".m64n224k64", ".m64n240k64", ".m64n256k64"}}

var slot9ab1324adc = spec.Slot{Name: "Sem", Modifiers: []string{".relaxed", ".release"}}

var slot9af8b1992d = spec.Slot{Name: "DType", Modifiers: []string{".u16", ".s16"}, Order: 1}

var slot9b2e01b748 = spec.Slot{Name: "AType", Modifiers: []string{".s32", ".u32"}, Order: 1}

var slot9b7a460bb0 = spec.Slot{Name: "AType", Modifiers: []string{".e2m1"}, Order: 1}

var slot9bce6f01ea = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k64", ".m16n8k32"}}

var slot9be0147521 = spec.Slot{Modifiers: []string{".tensormap::generic"}}

var slot9bf425ced7 = spec.Slot{Name: "Mode", Modifiers: []string{".hi"}, Fixed: true}

var slot9ce8f3a7e9 = spec.Slot{Name: "Counted", Modifiers: []string{".counted::bytes"}, Optional: true}

var slot9d4d8649e4 = spec.Slot{Name: "Sem", Modifiers: []string{".relaxed"}}

var slot9da066d3b6 = spec.Slot{Name: "Priority", Modifiers: []string{".L2::evict_normal"}}

var slot9ecc77c154 = spec.Slot{Name: "Scope", Modifiers: []string{".cta", ".gl", ".sys"}}

var slot9f0c697f00 = spec.Slot{Name: "Geom", Modifiers: []string{".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"}}

var slota07ab07794 = spec.Slot{Name: "CtaGroup", Modifiers: []string{".cta_group::1", ".cta_group::2"}, Optional: true}

var slota0986a3046 = spec.Slot{Name: "BType", Modifiers: []string{".f64"}, Order: 1}

var slota09f0e3c5e = spec.Slot{Name: "Masked", Modifiers: []string{".cp_mask"}}

var slota0fc2577e9 = spec.Slot{Name: "Type", Modifiers: []string{".f32", ".u32", ".s32"}}

var slota11c77e50c = spec.Slot{Name: "Shape", Modifiers: []string{".m16n16k16", ".m8n32k16", ".m32n8k16"}}

var slota1acfa51d8 = spec.Slot{Name: "DType", Modifiers: []string{".f64"}, Order: 2}

var slota1e71aa592 = spec.Slot{Name: "CtaGroup", Modifiers: []string{".cta_group::1", ".cta_group::2"}}

var slota2023cd121 = spec.Slot{Name: "Popc", Modifiers: []string{".popc"}, Order: 3}

var slota20ce10e63 = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k32", ".m16n8k16"}}

var slota33527190b = spec.Slot{Name: "Shape", Modifiers: []string{".m64n8k256", ".m64n16k256", ".m64n24k256", ".m64n32k256", ".m64n48k256", ".m64n64k256", ".m64n80k256", ".m64n96k256", ".m64n112k256", ".m64n128k256", ".m64n144k256", ".m64n160k256", ".m64n176k256", ".m64n192k256", ".m64n208k256", ".m64n224k256", ".m64n240k256", ".m64n256k256"}}

var slota353d379fd = spec.Slot{Name: "Shape", Modifiers: []string{".m64n8k8", ".m64n16k8", ".m64n24k8", ".m64n32k8", ".m64n40k8", ".m64n48k8", ".m64n56k8", ".m64n64k8", ".m64n72k8", ".m64n80k8", ".m64n88k8", ".m64n96k8", ".m64n104k8", ".m64n112k8", ".m64n120k8", ".m64n128k8", ".m64n136k8", ".m64n144k8", ".m64n152k8", ".m64n160k8", ".m64n168k8", ".m64n176k8", ".m64n184k8", ".m64n192k8", ".m64n200k8", ".m64n208k8", ".m64n216k8", ".m64n224k8", ".m64n232k8", ".m64n240k8", ".m64n248k8", ".m64n256k8"}}

var slota368430306 = spec.Slot{Name: "AType", Modifiers: []string{".bf16"}, Order: 1}

var slota36fd87f0a = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".f32", ".b32", ".s32", ".u64", ".f64", ".b64", ".s64", ".u8", ".u16", ".b8", ".b16", ".s8", ".s16", ".b128"}}

var slota3a79d01b8 = spec.Slot{Name: "Level", Modifiers: []string{".L1::32B"}}

var slota3d4ae1ad8 = spec.Slot{Name: "Parity", Modifiers: []string{".parity"}, Fixed: true}

var slota3e9d13ee3 = spec.Slot{Name: "Operation", Modifiers: []string{".exch"}}

var slota49f244b90 = spec.Slot{Name: "Scope", Modifiers: []string{".cta", ".cluster"}}

var slota595fcbc69 = spec.Slot{Name: "AType", Modifiers: []string{".f16"}, Order: 1}

var slota5bbac9358 = spec.Slot{Name: "Collector", Modifiers: []string{".collector::b0::fill", ".collector::b0::use", ".collector::b0::lastuse", ".collector::b0::discard", ".collector::b1::fill", ".collector::b1::use", ".collector::b1::lastuse", ".collector::b1::discard", ".collector::b2::fill", ".collector::b2::use", ".collector::b2::lastuse", ".collector::b2::discard", ".collector::b3::fill", ".collector::b3::use", ".collector::b3::lastuse", ".collector::b3::discard"}, Optional: true}

var slota615223ccd = spec.Slot{Name: "Mask", Modifiers: []string{".mask"}, Optional: true, Fixed: true}

var slota634161dbc = spec.Slot{Name: "DType", Modifiers: []string{".f32"}, Order: 2}

var slota681c8f808 = spec.Slot{Name: "DType", Modifiers: []string{".e4m3x4", ".e5m2x4", ".e2m1x4", ".e2m3x4", ".e3m2x4"}, Order: 1}

var slota6d9ea1be4 = spec.Slot{Name: "BType", Modifiers: []string{".s32", ".u32"}, Order: 1}

var slota6e7252c11 = spec.Slot{Name: "Mode", Modifiers: []string{".grad"}, Fixed: true}

var slota73c5eb6dd = spec.Slot{Name: "Uni", Modifiers: []string{".uni"}, Optional: true}

var slota772726ed2 = spec.Slot{Name: "Rnd", Modifiers: []string{".rna"}}

var slota7d17ed922 = spec.Slot{Name: "Rnd", Modifiers: []string{".rz", ".rp"}}

var slota83b88631c = spec.Slot{Name: "BType", Modifiers: []string{".s8", ".u8"}, Order: 1}

var slota8a1fcf17d = spec.Slot{Name: "Shape", Modifiers: []string{".m16n16k8"}}

var slota8c436a418 = spec.Slot{Name: "Operation", Modifiers: []string{".add", ".min", ".max", ".and", ".or", ".xor", ".exch", ".cas"}}

var slotaa64a03f24 = spec.Slot{Name: "Operation", Modifiers: []string{".popc"}}

var slotaa6fbc43c7 = spec.Slot{Name: "DType", Modifiers: []string{".s2f6x2"}, Order: 1}

var slotaa97c9dde8 = spec.Slot{Name: "Red", Modifiers: []string{".red"}, Fixed: true}

var slotaac2079078 = spec.Slot{Name: "BType", Modifiers: []string{".tf32"}, Order: 2}

var slotaad4abe716 = spec.Slot{Name: "Secondary", Modifiers: []string{".L2::evict_first", ".L2::evict_unchanged"}, Optional: true, Order: 1}

var slotab3cc5aa17 = spec.Slot{Name: "Space", Modifiers: []string{".const", ".param"}, Optional: true}

var slotac7dac0e5c = spec.Slot{Name: "Rnd", Modifiers: []string{".rz"}}

var slotadb1e2e71b = spec.Slot{Name: "Space", Modifiers: []string{".global", ".shared::cluster", ".shared::cta", ".shared", ".local", ".const", ".param::entry", ".param"}}

var slotafcf227534 = spec.Slot{Name: "ReadOnly", Modifiers: []string{".proxy::readonly"}}

var slotaff45a504d = spec.Slot{Name: "Type", Modifiers: []string{".f32x2"}}

var slotb04381147f = spec.Slot{Name: "Type", Modifiers: []string{".b32"}}

var slotb0da098bdc = spec.Slot{Name: "Sem", Modifiers: []string{".acquire", ".relaxed"}, Optional: true}

var slotb0e2103daf = spec.Slot{Name: "ScaleVec", Modifiers: []string{".scale_vec::2X", ".scale_vec::4X"}}

var slotb0ef89845a = spec.Slot{Name: "Mode", Modifiers: []string{".any"}}

var slotb12094463c = spec.Slot{Name: "Fabric", Modifiers: []string{".fabric"}}

var slotb16c7721f7 = spec.Slot{Name: "Kind", Modifiers: []string{".kind::mxf8f6f4"}}

var slotb1e2acae6d = spec.Slot{Name: "AType", Modifiers: []string{".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"}, Order: 1}

var slotb216684688 = spec.Slot{Name: "Operation", Modifiers: []string{".and", ".or"}}

var slotb233942647 = spec.Slot{Name: "Fetching", Modifiers: []string{".op_restrict::fetching"}, Optional: true}

var slotb26021f2be = spec.Slot{Name: "Space", Modifiers: []string{".shared::cluster", ".shared::cta", ".shared"}, Optional: true}

var slotb291b4a606 = spec.Slot{Name: "Matrix", Modifiers: []string{".a", ".b", ".c"}, Fixed: true}

var slotb30ea4e27f = spec.Slot{Name: "Type", Modifiers: []string{".s32", ".s64", ".s16"}}

var slotb38e23b8e6 = spec.Slot{Name: "BType", Modifiers: []string{".bf16"}, Order: 2}

var slotb3da8c958a = spec.Slot{Name: "DType", Modifiers: []string{".f32", ".f16"}, Order: 2}

var slotb539b88d6d = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k64", ".m16n8k32", ".m8n8k32"}}

var slotb700c08c3b = spec.Slot{Name: "Trans", Modifiers: []string{".trans"}}

var slotb72377541e = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k256", ".m16n8k128", ".m8n8k128"}}

var slotb742f373e3 = spec.Slot{Name: "Ftz", Modifiers: []string{".ftz"}}

var slotb7e3852f73 = spec.Slot{Name: "Scope", Modifiers: []string{".gpu", ".sys"}}

var slotb811f33190 = spec.Slot{Name: "Carry", Modifiers: []string{".cc"}, Optional: true}

var slotb83d5b65fa = spec.Slot{Name: "Type", Modifiers: []string{".b8", ".b16"}, Order: 1}

var slotb8c1c44ab1 = spec.Slot{Name: "Scope", Modifiers: []string{".cta", ".cluster", ".gpu", ".sys"}, Optional: true}

var slotb9dd6bb744 = spec.Slot{Name: "Sync", Modifiers: []string{".sync"}, Optional: true}

var slotba36c27d85 = spec.Slot{Name: "Disjoint", Modifiers: []string{".no_membermask_overlap"}, Optional: true}

var slotba86ce9ec5 = spec.Slot{Name: "Shape", Modifiers: []string{".m16n8k32"}}

var slotbb0a47b93c = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".s32", ".u64"}}

var slotbb9d0ee8cd = spec.Slot{Modifiers: []string{".sync_restrict::reads"}}

var slotbbd66b9153 = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".s32"}}

var slotbc046ebc99 = spec.Slot{Name: "Type", Modifiers: []string{".s4", ".u4"}}

var slotbc26028c86 = spec.Slot{Name: "CType", Modifiers: []string{".s32", ".f32"}, Order: 1}

var slotbd8a76d4cc = spec.Slot{Name: "Relu", Modifiers: []string{".relu"}}

var slotbedfd261b1 = spec.Slot{Name: "Matrix", Modifiers: []string{".a", ".b"}, Fixed: true}

var slotc080432ba7 = spec.Slot{Name: "Full", Modifiers: []string{".full"}, Fixed: true}

var slotc0bbdb2510 = spec.Slot{Name: "Pzo", Modifiers: []string{".pzo"}, Optional: true}

var slotc1ac70bb64 = spec.Slot{Name: "Mode", Modifiers: []string{".sync"}}

var slotc2b524e568 = spec.Slot{Name: "Space", Modifiers: []string{".global", ".shared::cluster", ".shared::cta", ".shared"}, Optional: true}

var slotc2c18be457 = spec.Slot{Name: "Query", Modifiers: []string{".width", ".height", ".depth", ".channel_data_type", ".channel_order", ".array_size", ".memory_layout"}}

var slotc31ea9ce89 = spec.Slot{Name: "Shape", Modifiers: []string{".32x32b", ".16x64b", ".16x128b", ".16x256b"}}

var slotc49926adae = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64", ".b16", ".s32", ".s64", ".s16", ".u32", ".u64", ".u16", ".f32", ".f64"}}

var slotc4e4cfae4f = spec.Slot{Name: "Shape", Modifiers: []string{".m16n16"}}

var slotc58493c9a2 = spec.Slot{Name: "Mode", Modifiers: []string{".tile::scatter4", ".tile", ".im2col_no_offs::w", ".im2col_no_offs"}, Optional: true}

var slotc5e44952fc = spec.Slot{Name: "Mode", Modifiers: []string{".fractional"}, Fixed: true}

var slotc6eabec61b = spec.Slot{Name: "Dim", Modifiers: []string{".1d", ".2d", ".3d", ".4d", ".5d"}}

var slotc7aaa79fd5 = spec.Slot{Name: "AllocClass", Modifiers: []string{".alloc_small", ".alloc_large"}}

var slotc940852a7a = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".u64", ".s32", ".s64"}}

var slotc95417ebce = spec.Slot{Name: "NaN", Modifiers: []string{".NaN"}, Optional: true}

var slotca5d50df00 = spec.Slot{Name: "Mode", Modifiers: []string{".range"}, Fixed: true}

var slotca8d011784 = spec.Slot{Name: "Mode", Modifiers: []string{".red"}, Fixed: true}

var slotcb3adb5661 = spec.Slot{Name: "CollectorB", Modifiers: []string{".collector::b::fill", ".collector::b::use", ".collector::b::lastuse", ".collector::b::discard"}, Optional: true}

var slotcbc83439b1 = spec.Slot{Name: "DType", Modifiers: []string{".pred"}, Order: 1}

var slotcbee9e52ae = spec.Slot{Name: "BType", Modifiers: []string{".e4m3", ".e5m2", ".e3m2", ".e2m3", ".e2m1"}, Order: 1}

var slotcc2cf6bb13 = spec.Slot{Name: "Mode", Modifiers: []string{".up", ".down", ".bfly", ".idx"}}

var slotccc5e292d7 = spec.Slot{Name: "Operation", Modifiers: []string{".add"}}

var slotccec9ddb40 = spec.Slot{Name: "NewShape", Modifiers: []string{".override::global_dim_stride", ".override::global_dim"}, Optional: true}

var slotcdba1f88cb = spec.Slot{Name: "Space", Modifiers: []string{".global", ".shared::cluster", ".shared::cta", ".shared", ".param::func", ".param", ".local"}, Optional: true}

var slotcdf5de3890 = spec.Slot{Name: "ExpectTx", Modifiers: []string{".expect_tx"}, Fixed: true}

var slotcf16d1ca32 = spec.Slot{Name: "Layout", Modifiers: []string{".layout::v0", ".layout::v1"}, Optional: true}

var slotcf796527bc = spec.Slot{Name: "NewBase", Modifiers: []string{".override::global_address"}, Optional: true}

var slotcfceffd262 = spec.Slot{Name: "CType", Modifiers: []string{".f64"}, Order: 2}

var slotcfe6ed35a4 = spec.Slot{Name: "Type", Modifiers: []string{".b32", ".b64", ".u32", ".u64", ".s32", ".s64", ".f16", ".bf16", ".f32", ".f64"}}

var slotd0d724a699 = spec.Slot{Name: "BType", Modifiers: []string{".u32"}, Order: 1}

var slotd144386595 = spec.Slot{Name: "Vec", Modifiers: []string{".v4", ".v2"}}

var slotd281b4e01c = spec.Slot{Name: "Scope", Modifiers: []string{".cta", ".cluster", ".gpu", ".sys"}}

var slotd36ad76ebc = spec.Slot{Name: "Proxy", Modifiers: []string{".tensormap::generic"}}

var slotd399e0ce36 = spec.Slot{Name: "Priority", Modifiers: []string{".L2::evict_last", ".L2::evict_normal", ".L2::evict_first", ".L2::evict_unchanged"}, Order: 1}

var slotd3dd839702 = spec.Slot{Name: "ScaleVec", Modifiers: []string{".scale_vec::1X"}, Optional: true}

var slotd416af1316 = spec.Slot{Name: "Mode", Modifiers: []string{".arrive"}, Fixed: true}

var slotd438d2db00 = spec.Slot{Name: "AType", Modifiers: []string{".f32", ".f64", ".f16", ".bf16"}, Order: 1}

var slotd49023a8a2 = spec.Slot{Name: "AType", Modifiers: []string{".bf16"}, Order: 2}

var slotd4d97f0b67 = spec.Slot{Name: "Sem", Modifiers: []string{".relaxed", ".acquire"}}

var slotd53c09a474 = spec.Slot{Name: "Mode", Modifiers: []string{".tile"}}

var slotd5851a054d = spec.Slot{Name: "Num", Modifiers: []string{".x128", ".x64", ".x32", ".x16", ".x8", ".x4", ".x2", ".x1"}}

var slotd6417ec10b = spec.Slot{Name: "Shape", Modifiers: []string{".32x32b"}}

var slotd6f0579589 = spec.Slot{Name: "IndexType", Modifiers: []string{".b2", ".b4"}, Order: 1}

var slotd73072ae40 = spec.Slot{Name: "Space", Modifiers: []string{".global", ".shared::cta"}, Optional: true}

var slotd7d9f77364 = spec.Slot{Name: "CType", Modifiers: []string{".f32", ".f16"}, Order: 2}

var slotd81a837d03 = spec.Slot{Name: "Multicast", Modifiers: []string{".multicast::cluster::16b", ".multicast::cluster::32b", ".multicast::cluster"}, Optional: true}

var slotd84857057a = spec.Slot{Name: "Shape", Modifiers: []string{".m8n8k32"}}

var slotd89f6d2316 = spec.Slot{Name: "Operation", Modifiers: []string{".and", ".or", ".xor"}}

var slotd9e1a9890a = spec.Slot{Name: "BType", Modifiers: []string{".bf16"}, Order: 1}

var slotda31c4a1d2 = spec.Slot{Name: "Vec", Modifiers: []string{".v2", ".v4", ".v8"}}

var slotda7465d643 = spec.Slot{Name: "DType", Modifiers: []string{".s32", ".u32", ".s16", ".u16", ".bf16"}, Order: 1}

var slotdb0f4f20c7 = spec.Slot{Modifiers: []string{".L1"}}

var slotdb3f69f2d0 = spec.Slot{Name: "Cache", Modifiers: []string{".wb", ".cg", ".cs", ".wt"}, Optional: true}

var slotdb8d3f373c = spec.Slot{Name: "Sat", Modifiers: []string{".satfinite"}, Optional: true}

var slotdc83fb5cfa = spec.Slot{Name: "AType", Modifiers: []string{".tf32"}, Order: 2}

var slotdd2ae552b3 = spec.Slot{Name: "DType", Modifiers: []string{".s32"}, Order: 2}

var slotdd71d20503 = spec.Slot{Name: "Type", Modifiers: []string{".f32x2"}, Order: 1}

var slotddd9840bf9 = spec.Slot{Name: "Cmp", Modifiers: []string{".eq", ".ne", ".lt", ".le", ".gt", ".ge"}}

var slotdde0ce6ac3 = spec.Slot{Name: "AType", Modifiers: []string{".f16x2"}, Order: 1}

var slotde1a170482 = spec.Slot{Modifiers: []string{".aligned"}}

var slotde7f5761cc = spec.Slot{Name: "Type", Modifiers: []string{".bf16x2", ".bf16"}}

var slotdf60f1dc8e = spec.Slot{Modifiers: []string{".mbarrier::arrive::one"}}

var slotdfb07cb313 = spec.Slot{Name: "Type", Modifiers: []string{".pred"}}

var slotdfb59d710c = spec.Slot{Name: "Factor", Modifiers: []string{".sp::1:16", ".sp::1:2", ".sp::1:4", ".sp::1:8", ".sp::2:4", ".sp::2:8", ".sp::2:16", ".sp::4:8", ".sp::4:16"}}

var slote0dbe13c1a = spec.Slot{Name: "Sem", Modifiers: []string{".weak", ".relaxed", ".acquire"}, Optional: true}

var slote12704292e = spec.Slot{Name: "Geom", Modifiers: []string{".2d", ".a2d", ".cube", ".acube"}}

var slote1de7cb02c = spec.Slot{Name: "DstSpace", Modifiers: []string{".global"}, Order: 1}

var slote1f8d705f9 = spec.Slot{Name: "Type", Modifiers: []string{".b64"}}

var slote2a4c07598 = spec.Slot{Name: "Kind", Modifiers: []string{".kind::f8f6f4"}}

var slote2c5d2a7a8 = spec.Slot{Name: "Cmp", Modifiers: []string{".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls", ".hi", ".hs"}}

var slote2ceac3621 = spec.Slot{Modifiers: []string{".mbarrier::complete_tx::bytes"}}

var slote3c1e35d49 = spec.Slot{Name: "BType", Modifiers: []string{".e4m3x4", ".e5m2x4", ".e3m2x4", ".e2m3x4", ".e2m1x4", ".e2m1p4x4", ".ue8m0x4"}, Order: 1}

var slote45ae6a0ef = spec.Slot{Name: "Mode", Modifiers: []string{".b"}, Fixed: true}

var slote4ee49300a = spec.Slot{Modifiers: []string{".b1024"}}

var slote4efe07f6b = spec.Slot{Name: "Restrict", Modifiers: []string{".mbarrier_init"}}

var slote74986cac6 = spec.Slot{Name: "Mode", Modifiers: []string{".inc", ".dec"}, Fixed: true}

var slote81896c1e1 = spec.Slot{Name: "Completion", Modifiers: []string{".mbarrier::complete_tx::bytes"}}

var slote8b36a8fb7 = spec.Slot{Modifiers: []string{".valid_addr"}}

var slote8f79a83f6 = spec.Slot{Name: "Geom", Modifiers: []string{".a1d", ".a2d"}}

var slote9897313d0 = spec.Slot{Name: "Rnd", Modifiers: []string{".rn"}}

var slote9c06ff6a7 = spec.Slot{Name: "Type", Modifiers: []string{".f32", ".f16", ".s32"}}

var slotea28909c6b = spec.Slot{Name: "Cond", Modifiers: []string{".cond"}, Optional: true}

var sloteb55e91692 = spec.Slot{Name: "Space", Modifiers: []string{".shared::cta"}, Optional: true}

var sloteb73c399ad = spec.Slot{Name: "AType", Modifiers: []string{".b32", ".b64", ".b16", ".s32", ".s64", ".s16", ".u32", ".u64", ".u16", ".f32", ".f64"}, Order: 1}

var sloteb76ef87d7 = spec.Slot{Name: "AType", Modifiers: []string{".b128"}, Order: 1}

var slotebe67553ca = spec.Slot{Name: "Space", Modifiers: []string{".global"}, Optional: true}

var slotec1c04db09 = spec.Slot{Name: "Type", Modifiers: []string{".b1"}}

var slotece3775197 = spec.Slot{Modifiers: []string{".multimem"}}

var sloted5144d06c = spec.Slot{Name: "Mode", Modifiers: []string{".wait"}, Fixed: true}

var slotedfc5c8d09 = spec.Slot{Name: "AType", Modifiers: []string{".s32"}, Order: 1}

var slotee3743515b = spec.Slot{Name: "DType", Modifiers: []string{".s32", ".s64", ".s16", ".u32", ".u64", ".u16", ".s8", ".u8"}, Order: 1}

var sloteeb3309b59 = spec.Slot{Name: "AType", Modifiers: []string{".s32", ".s64", ".s16", ".u32", ".u64", ".u16", ".s8", ".u8"}, Order: 1}

var slotef0ce52002 = spec.Slot{Name: "Num", Modifiers: []string{".x1", ".x2"}}

var slotef0f35e9b8 = spec.Slot{Name: "Relu", Modifiers: []string{".relu"}, Optional: true}

var slotef95dbe0d2 = spec.Slot{Name: "Proxy", Modifiers: []string{".async::generic"}}

var sloteffc2c8579 = spec.Slot{Name: "Rnd", Modifiers: []string{".rni", ".rzi", ".rmi", ".rpi"}}

var slotf0159a7164 = spec.Slot{Name: "CType", Modifiers: []string{".f32", ".f16"}, Order: 1}

var slotf01c8acfd1 = spec.Slot{Name: "Scope", Modifiers: []string{".cluster"}}

var slotf01c9c0ba2 = spec.Slot{Name: "Sem", Modifiers: []string{".sc", ".acq_rel", ".acquire", ".release"}, Optional: true}

var slotf0dcd710e0 = spec.Slot{Name: "Read", Modifiers: []string{".read"}, Optional: true}

var slotf1375d35e6 = spec.Slot{Name: "Hint", Modifiers: []string{".L2::cache_hint"}, Optional: true}

var slotf224fa3b8d = spec.Slot{Name: "PhaseKind", Modifiers: []string{".phase_type::primary", ".phase_type::conditional"}, Optional: true}

var slotf2b20a61dd = spec.Slot{Name: "AType", Modifiers: []string{".f32x2"}, Order: 1}

var slotf311c9af06 = spec.Slot{Name: "Geom", Modifiers: []string{".1d", ".2d", ".3d", ".a1d", ".a2d"}}

var slotf37d8e00e0 = spec.Slot{Name: "BitOp", Modifiers: []string{".and"}, Order: 2}

var slotf44ad7f0b5 = spec.Slot{Name: "Query", Modifiers: []string{".is_canceled"}}

var slotf4a3d500a7 = spec.Slot{Name: "Trans", Modifiers: []string{".trans"}, Optional: true}

var slotf5bbf33da8 = spec.Slot{Name: "BLayout", Modifiers: []string{".col"}, Order: 2}

var slotf644096cc2 = spec.Slot{Modifiers: []string{".mbarrier::report::fabric"}}

var slotf7340b683e = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".s32", ".u64", ".s64"}}

var slotf734983dd1 = spec.Slot{Name: "Geom", Modifiers: []string{".2dms", ".a2dms", ".1d", ".2d", ".3d", ".a1d", ".a2d", ".cube", ".acube"}}

var slotf759760184 = spec.Slot{Name: "Type", Modifiers: []string{".s8"}, Order: 1}

var slotf763af00ca = spec.Slot{Name: "NoInc", Modifiers: []string{".noinc"}, Optional: true}

var slotf7d7803b94 = spec.Slot{Name: "DType", Modifiers: []string{".s32", ".u32", ".f16x2"}, Order: 1}

var slotf7d91b013c = spec.Slot{Name: "L2", Modifiers: []string{".L2::evict_normal", ".L2::evict_first", ".L2::evict_last"}, Optional: true}

var slotf7eb512220 = spec.Slot{Name: "Mode", Modifiers: []string{".tile::gather4", ".tile", ".im2col::w::128", ".im2col::w", ".im2col"}, Optional: true}

var slotf960b3a7ed = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".f32", ".b32", ".s32", ".u64", ".f64", ".b64", ".s64", ".f16", ".bf16"}}

var slotf994d06535 = spec.Slot{Name: "Shape", Modifiers: []string{".m8n16"}}

var slotfa09123856 = spec.Slot{Name: "AllocClass", Modifiers: []string{".alloc_small", ".alloc_large", ".alloc_same"}, Optional: true}

var slotfa422754bb = spec.Slot{Name: "SrcType", Modifiers: []string{".s4"}, Order: 1}

var slotfaee8bd6e2 = spec.Slot{Name: "Sem", Modifiers: []string{".acquire", ".release"}}

var slotfb2fc145ef = spec.Slot{Name: "Test", Modifiers: []string{".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"}}

var slotfb3e09789c = spec.Slot{Name: "ScaleType", Modifiers: []string{".ue8m0", ".ue4m3"}, Order: 1}

var slotfb8fd680e3 = spec.Slot{Name: "DType", Modifiers: []string{".tf32"}, Order: 1}

var slotfba2c8b8a3 = spec.Slot{Name: "Type", Modifiers: []string{".u32", ".f32", ".b32", ".s32", ".u64", ".f64", ".b64", ".s64"}}

var slotfc1b2afa4c = spec.Slot{Name: "Masked", Modifiers: []string{".cp_mask"}, Optional: true}

var slotfc2fb0139c = spec.Slot{Name: "Scale", Modifiers: []string{".shr7", ".shr15"}, Optional: true}

var slotfc3bb2c3da = spec.Slot{Name: "Layout", Modifiers: []string{".row", ".col"}}

var slotfcb6b0d6c9 = spec.Slot{Name: "Shape", Modifiers: []string{".m64n8k32", ".m64n16k32", ".m64n24k32", ".m64n32k32", ".m64n48k32", ".m64n64k32", ".m64n80k32", ".m64n96k32", ".m64n112k32", ".m64n128k32", ".m64n144k32", ".m64n160k32", ".m64n176k32", ".m64n192k32", ".m64n208k32", ".m64n224k32", ".m64n240k32", ".m64n256k32", ".m64n40k32", ".m64n56k32", ".m64n72k32", ".m64n88k32", ".m64n104k32", ".m64n120k32", ".m64n136k32", ".m64n152k32", ".m64n168k32", ".m64n184k32", ".m64n200k32", ".m64n216k32", ".m64n232k32", ".m64n248k32"}}

var slotfcc888bfe3 = spec.Slot{Name: "Mode", Modifiers: []string{".clamp", ".wrap"}}

var slotfcd5845592 = spec.Slot{Name: "Sem", Modifiers: []string{".weak", ".relaxed", ".release"}, Optional: true}

var slotfcffc2d08e = spec.Slot{Modifiers: []string{".sync_restrict::read"}}

var slotff3535289e = spec.Slot{Name: "Type", Modifiers: []string{".b128"}, Optional: true}

var slotff85024cc0 = spec.Slot{Name: "Operation", Modifiers: []string{".add", ".min", ".max"}, Optional: true}

var slotffac5737b6 = spec.Slot{Name: "Layout", Modifiers: []string{".layout::v0"}, Optional: true}
