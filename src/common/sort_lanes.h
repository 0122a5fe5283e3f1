/*
 * sort_lanes.h
 *	  Comparing four keys at once.
 *
 * A kernel is written once, inlined, and compiled both plainly and in a WIDE_KERNEL. So the library
 * runs on every processor, and uses AVX2 where has_wide_kernels() finds it.
 */
#ifndef METRICS_SORT_LANES_H
#define METRICS_SORT_LANES_H

#include "common/key.h"

#define LANES 4

/* A comparison gives -1 in each lane where it holds. The alignment lets it start at any key. */
typedef int64 Lanes __attribute__((vector_size(LANES * sizeof(int64)), aligned(8), may_alias));

/* Vector instructions compare only signed numbers. This keeps the order of keys. */
static inline int64
signed_key(uint64 key)
{
	return (int64) (key ^ SIGN_BIT);
}

#ifdef __x86_64__
#define WIDE_KERNEL __attribute__((target("avx2,bmi2")))
#define has_wide_kernels() (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
#else
#define WIDE_KERNEL
#define has_wide_kernels() false
#endif

#endif
