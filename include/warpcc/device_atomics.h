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

#undef __WARPCC_ATOMICS
#undef __WARPCC_EVERY_OPERATION
#undef __WARPCC_ORDER_AND_BITS
#undef __WARPCC_COMPARE_AND_SWAP
#undef __WARPCC_UPDATE
#undef __warpcc_decrement
#undef __warpcc_increment

#endif
