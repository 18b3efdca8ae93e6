/* device_atomics.h: atomicAdd and its family. Each is one relaxed LLVM instruction, which the kernel compiler combines
 * across lanes. A CPU has one scope of coherence, so the _block and _system forms are the same operations. */
#ifndef WARPCC_DEVICE_ATOMICS_H
#define WARPCC_DEVICE_ATOMICS_H

template <class _Type> __WARPCC_DEVICE _Type __warpcc_exchange(_Type *__address, _Type __value, int)
{
    _Type __old;
    __atomic_exchange(__address, &__value, &__old, __ATOMIC_RELAXED);
    return __old;
}

#if __has_builtin(__scoped_atomic_fetch_uinc)
#define __warpcc_increment(address, limit, order)                                                                      \
    __scoped_atomic_fetch_uinc(address, limit, order, __MEMORY_SCOPE_SYSTEM)
#define __warpcc_decrement(address, limit, order)                                                                      \
    __scoped_atomic_fetch_udec(address, limit, order, __MEMORY_SCOPE_SYSTEM)
#else
#define __warpcc_increment(address, limit, order) __nvvm_atom_inc_gen_ui(address, limit)
#define __warpcc_decrement(address, limit, order) __nvvm_atom_dec_gen_ui(address, limit)
#endif

#define __WARPCC_UPDATE(name, Type, operation)                                                                         \
    __WARPCC_DEVICE Type name(Type *__address, Type __value) { return operation(__address, __value, __ATOMIC_RELAXED); }

#define __WARPCC_COMPARE_AND_SWAP(name, Type)                                                                          \
    __WARPCC_DEVICE Type name(Type *__address, Type __expected, Type __value)                                          \
    {                                                                                                                  \
        __atomic_compare_exchange_n(__address, &__expected, __value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);       \
        return __expected;                                                                                             \
    }

#define __WARPCC_ORDER_AND_BITS(scope, Type)                                                                           \
    __WARPCC_UPDATE(atomicMin##scope, Type, __atomic_fetch_min)                                                        \
    __WARPCC_UPDATE(atomicMax##scope, Type, __atomic_fetch_max)                                                        \
    __WARPCC_UPDATE(atomicAnd##scope, Type, __atomic_fetch_and)                                                        \
    __WARPCC_UPDATE(atomicOr##scope, Type, __atomic_fetch_or)                                                          \
    __WARPCC_UPDATE(atomicXor##scope, Type, __atomic_fetch_xor)

#define __WARPCC_EVERY_OPERATION(scope, Type)                                                                          \
    __WARPCC_ORDER_AND_BITS(scope, Type)                                                                               \
    __WARPCC_UPDATE(atomicAdd##scope, Type, __atomic_fetch_add)                                                        \
    __WARPCC_UPDATE(atomicExch##scope, Type, __warpcc_exchange)                                                        \
    __WARPCC_COMPARE_AND_SWAP(atomicCAS##scope, Type)

#define __WARPCC_ATOMICS(scope)                                                                                        \
    __WARPCC_EVERY_OPERATION(scope, int)                                                                               \
    __WARPCC_EVERY_OPERATION(scope, unsigned)                                                                          \
    __WARPCC_EVERY_OPERATION(scope, unsigned long long)                                                                \
    __WARPCC_ORDER_AND_BITS(scope, long long)                                                                          \
    __WARPCC_COMPARE_AND_SWAP(atomicCAS##scope, unsigned short)                                                        \
    __WARPCC_UPDATE(atomicSub##scope, int, __atomic_fetch_sub)                                                         \
    __WARPCC_UPDATE(atomicSub##scope, unsigned, __atomic_fetch_sub)                                                    \
    __WARPCC_UPDATE(atomicInc##scope, unsigned, __warpcc_increment)                                                    \
    __WARPCC_UPDATE(atomicDec##scope, unsigned, __warpcc_decrement)                                                    \
    __WARPCC_UPDATE(atomicExch##scope, float, __warpcc_exchange)                                                       \
    __WARPCC_UNLESS_DEFINED __WARPCC_UPDATE(atomicAdd##scope, float, __atomic_fetch_add)                               \
    __WARPCC_UNLESS_DEFINED __WARPCC_UPDATE(atomicAdd##scope, double, __atomic_fetch_add)

__WARPCC_ATOMICS()
__WARPCC_ATOMICS(_block)
__WARPCC_ATOMICS(_system)

/* nvcc's own builtins are GCC's, with a scope as one more argument that may be left out. */
enum {
    __NV_ATOMIC_RELAXED = __ATOMIC_RELAXED,
    __NV_ATOMIC_CONSUME = __ATOMIC_CONSUME,
    __NV_ATOMIC_ACQUIRE = __ATOMIC_ACQUIRE,
    __NV_ATOMIC_RELEASE = __ATOMIC_RELEASE,
    __NV_ATOMIC_ACQ_REL = __ATOMIC_ACQ_REL,
    __NV_ATOMIC_SEQ_CST = __ATOMIC_SEQ_CST,
};

enum {
    __NV_THREAD_SCOPE_THREAD,
    __NV_THREAD_SCOPE_BLOCK,
    __NV_THREAD_SCOPE_CLUSTER,
    __NV_THREAD_SCOPE_DEVICE,
    __NV_THREAD_SCOPE_SYSTEM,
};

#define __WARPCC_BUILTIN_ATOMIC(Result, name, call, ...)                                                               \
    template <class _Type> __WARPCC_DEVICE Result __nv_atomic_##name(_Type *__address, __VA_ARGS__, int = 0)           \
    {                                                                                                                  \
        return (Result)__atomic_##call;                                                                                \
    }
#define __WARPCC_PLAIN __remove_cv(_Type)
#define __WARPCC_BUILTIN_UPDATES(name)                                                                                 \
    __WARPCC_BUILTIN_ATOMIC(__WARPCC_PLAIN, fetch_##name, fetch_##name(__address, __value, __order),                   \
                            __WARPCC_PLAIN __value, int __order)                                                       \
    __WARPCC_BUILTIN_ATOMIC(void, name, fetch_##name(__address, __value, __order), __WARPCC_PLAIN __value, int __order)

__WARPCC_BUILTIN_UPDATES(add)
__WARPCC_BUILTIN_UPDATES(sub)
__WARPCC_BUILTIN_UPDATES(and)
__WARPCC_BUILTIN_UPDATES(or)
__WARPCC_BUILTIN_UPDATES(xor)
__WARPCC_BUILTIN_UPDATES(min)
__WARPCC_BUILTIN_UPDATES(max)
__WARPCC_BUILTIN_ATOMIC(void, load, load(__address, __found, __order), __WARPCC_PLAIN *__found, int __order)
__WARPCC_BUILTIN_ATOMIC(void, store, store(__address, __value, __order), __WARPCC_PLAIN *__value, int __order)
__WARPCC_BUILTIN_ATOMIC(void, exchange, exchange(__address, __value, __found, __order), __WARPCC_PLAIN *__value,
                        __WARPCC_PLAIN *__found, int __order)
__WARPCC_BUILTIN_ATOMIC(bool, compare_exchange,
                        compare_exchange(__address, __expected, __value, false, __order, __failure),
                        __WARPCC_PLAIN *__expected, __WARPCC_PLAIN *__value, bool, int __order, int __failure)
__WARPCC_BUILTIN_ATOMIC(void, store_n, store(__address, &__value, __order), __WARPCC_PLAIN __value, int __order)
__WARPCC_BUILTIN_ATOMIC(bool, compare_exchange_n,
                        compare_exchange(__address, __expected, &__value, false, __order, __failure),
                        __WARPCC_PLAIN *__expected, __WARPCC_PLAIN __value, bool, int __order, int __failure)
__WARPCC_BUILTIN_ATOMIC(__WARPCC_PLAIN, load_n, load_n(__address, __order), int __order)
__WARPCC_BUILTIN_ATOMIC(__WARPCC_PLAIN, exchange_n, exchange_n(__address, __value, __order), __WARPCC_PLAIN __value,
                        int __order)

__WARPCC_DEVICE void __nv_atomic_thread_fence(int __order, int = 0) { __atomic_thread_fence(__order); }

#undef __WARPCC_BUILTIN_UPDATES
#undef __WARPCC_PLAIN
#undef __WARPCC_BUILTIN_ATOMIC
#undef __WARPCC_ATOMICS
#undef __WARPCC_EVERY_OPERATION
#undef __WARPCC_ORDER_AND_BITS
#undef __WARPCC_COMPARE_AND_SWAP
#undef __WARPCC_UPDATE
#undef __warpcc_decrement
#undef __warpcc_increment

#endif
