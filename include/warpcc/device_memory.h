/* device_memory.h: loads and stores with cache hints, which mean nothing to a CPU, and questions about pointers. */
#ifndef WARPCC_DEVICE_MEMORY_H
#define WARPCC_DEVICE_MEMORY_H

/* Overloads, because programs add templates of their own that take other types apart and call these. */
#define __WARPCC_LDG(Type)                                                                                             \
    __WARPCC_DEVICE Type __ldg(const Type *__address) { return *__address; }
#define __WARPCC_LDG_BOTH(Signed, Unsigned) __WARPCC_LDG(Signed) __WARPCC_LDG(Unsigned)

__WARPCC_LDG(char)
__WARPCC_LDG_BOTH(signed char, unsigned char)
__WARPCC_LDG_BOTH(short, unsigned short)
__WARPCC_LDG_BOTH(int, unsigned)
__WARPCC_LDG_BOTH(long, unsigned long)
__WARPCC_LDG_BOTH(long long, unsigned long long)
__WARPCC_LDG_BOTH(char2, uchar2)
__WARPCC_LDG_BOTH(char4, uchar4)
__WARPCC_LDG_BOTH(short2, ushort2)
__WARPCC_LDG_BOTH(short4, ushort4)
__WARPCC_LDG_BOTH(int2, uint2)
__WARPCC_LDG_BOTH(int4, uint4)
__WARPCC_LDG_BOTH(longlong2, ulonglong2)
__WARPCC_LDG(float)
__WARPCC_LDG(float2)
__WARPCC_LDG(float4)
__WARPCC_LDG(double)
__WARPCC_LDG(double2)

#undef __WARPCC_LDG_BOTH

template <class _Type> __WARPCC_DEVICE _Type __ldca(const _Type *__address) { return *__address; }
template <class _Type> __WARPCC_DEVICE _Type __ldcg(const _Type *__address) { return *__address; }
template <class _Type> __WARPCC_DEVICE _Type __ldcs(const _Type *__address) { return *__address; }
template <class _Type> __WARPCC_DEVICE _Type __ldlu(const _Type *__address) { return *__address; }

/* Fetches again each time, so that a loop may poll with it. A struct cannot be copied as volatile, but a vector can. */
template <class _Type> __WARPCC_DEVICE _Type __ldcv(const _Type *__address)
{
    typedef unsigned char _Bytes __attribute__((vector_size(sizeof(_Type)), may_alias));
    _Bytes __value = *(const volatile _Bytes *)__address;
    return __builtin_bit_cast(_Type, __value);
}

#define __WARPCC_STORE(name)                                                                                           \
    template <class _Type> __WARPCC_DEVICE void name(_Type *__address, __typeof_unqual__(*__address) __value)          \
    {                                                                                                                  \
        *__address = __value;                                                                                          \
    }

__WARPCC_STORE(__stwb)
__WARPCC_STORE(__stcg)
__WARPCC_STORE(__stcs)
__WARPCC_STORE(__stwt)

#undef __WARPCC_STORE

__WARPCC_DEVICE void *__nv_associate_access_property(const void *__p, unsigned long long) { return (void *)__p; }

__WARPCC_DEVICE __attribute__((const)) unsigned __isGlobal(const void *__p) { return __nvvm_isspacep_global(__p); }
__WARPCC_DEVICE __attribute__((const)) unsigned __isShared(const void *__p) { return __nvvm_isspacep_shared(__p); }
__WARPCC_DEVICE __attribute__((const)) unsigned __isConstant(const void *__p) { return __nvvm_isspacep_const(__p); }
__WARPCC_DEVICE __attribute__((const)) unsigned __isLocal(const void *__p) { return __nvvm_isspacep_local(__p); }

extern "C" __device__ char *__warpcc_shared_base(void) __attribute__((const));

/* Programs keep shared addresses in 32 bits, so those are offsets. In the other spaces an address is the pointer. */
__WARPCC_DEVICE size_t __cvta_generic_to_shared(const void *__p) { return (const char *)__p - __warpcc_shared_base(); }
__WARPCC_DEVICE void *__cvta_shared_to_generic(size_t __address) { return __warpcc_shared_base() + __address; }
__WARPCC_DEVICE unsigned __nvvm_get_smem_pointer(void *__p) { return __cvta_generic_to_shared(__p); }

#define __WARPCC_FLAT_SPACE(space)                                                                                     \
    __WARPCC_DEVICE size_t __cvta_generic_to_##space(const void *__p) { return (size_t)__p; }                          \
    __WARPCC_DEVICE void *__cvta_##space##_to_generic(size_t __address) { return (void *)__address; }

__WARPCC_FLAT_SPACE(global)
__WARPCC_FLAT_SPACE(constant)
__WARPCC_FLAT_SPACE(local)

#undef __WARPCC_FLAT_SPACE

#endif
