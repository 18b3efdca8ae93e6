#include "kernel/host/machine.h"

#include "kernel/diagnostic.h"

#include <string.h>

#define AVX512 .llvm_name = "x86-64-v4", .has_masks = true, .has_masked_moves = true
#define AVX512_VBMI                                                                                                    \
    AVX512, .level = WARPCC_CPU_AVX512_VBMI,                                                                           \
        .features = ",+avx512vbmi,+avx512vbmi2,+avx512vpopcntdq,+avx512bitalg,+avx512vnni,+gfni"
#define FOR_WORDS .permute = "llvm.x86.avx512.permvar.si.512", .lanes = 16, .registers = 32, .shorter = &x86_cpus[2]

static const Cpu for_narrow_types[] = {
    {"avx512", AVX512_VBMI, .lanes = 32, .registers = 24},
    {"avx512", AVX512, .level = WARPCC_CPU_AVX512, .lanes = 32, .registers = 24},
};

static const Cpu half_avx2 = {"avx2",     "x86-64-v3",     .level = WARPCC_CPU_AVX2,
                              .lanes = 4, .registers = 16, .has_masked_moves = true};

static const Cpu x86_cpus[3] = {
    {"avx512", AVX512_VBMI, FOR_WORDS, .marker = "+avx512bitalg", .for_narrow_types = &for_narrow_types[0]},
    {"avx512", AVX512, FOR_WORDS, .level = WARPCC_CPU_AVX512, .marker = "+avx512bw",
     .for_narrow_types = &for_narrow_types[1]},
    {"avx2", "x86-64-v3", "+avx2", "llvm.x86.avx2.permd", WARPCC_CPU_AVX2, .lanes = 8, .registers = 16,
     .has_masked_moves = true, .shorter = &half_avx2},
};

/* Its registers count in pairs, as its loads and stores move them. With single ones, a tile's rows would be too short
 * to pay for the scalar that each loads. */
static const Cpu neon = {"neon", .level = WARPCC_CPU_NEON, .lanes = 8, .registers = 16, .reduces_slowly = true};

static bool is_x86_32(const char *triple) { return triple[0] == 'i' && triple[1] && starts_with(triple + 2, "86"); }

bool machine_is_apple(const char *triple) { return strstr(triple, "-apple-"); }

bool machine_is_x86(const char *triple) { return starts_with(triple, "x86_64") || is_x86_32(triple); }

#define INITIALIZE_BACK_END(name)                                                                                      \
    (LLVMInitialize##name##TargetInfo(), LLVMInitialize##name##Target(), LLVMInitialize##name##TargetMC(),             \
     LLVMInitialize##name##AsmPrinter(), LLVMInitialize##name##AsmParser())

bool machine_is_windows(const char *triple) { return strstr(triple, "-windows") || strstr(triple, "-mingw"); }

LLVMTargetMachineRef machine_create(Compilation *c, const char *triple)
{
    if (machine_is_x86(triple))
        INITIALIZE_BACK_END(X86);
    else
        INITIALIZE_BACK_END(AArch64);
    LLVMTargetRef target;
    char *message;
    if (LLVMGetTargetFromTriple(triple, &target, &message)) {
        report_error(c, (Location){0}, "cannot compile for '%s': %s", triple, message);
        LLVMDisposeMessage(message);
        return NULL;
    }
    /* Without SSE2, x86 would compute floats with excess precision. On Arm Linux, libgcc's atomics use the instructions
     * of Armv8.1 where the CPU has them. */
    bool is_arm = !machine_is_x86(triple);
    const char *oldest = is_x86_32(triple) ? "pentium4" : is_arm && machine_is_apple(triple) ? "apple-m1" : "";
    LLVMTargetMachineRef machine =
        LLVMCreateTargetMachine(target, triple, oldest, is_arm && !machine_is_apple(triple) ? "+outline-atomics" : "",
                                LLVMCodeGenLevelDefault, LLVMRelocPIC, LLVMCodeModelDefault);
    shim_use_init_array(machine);
    return machine;
}

/* Built on another architecture, a program is given what nearly every x86 has. */
static const Cpu *native_cpu(void)
{
    char *triple = LLVMGetDefaultTargetTriple();
    bool is_x86 = machine_is_x86(triple);
    LLVMDisposeMessage(triple);
    if (!is_x86)
        return &x86_cpus[COUNT_OF(x86_cpus) - 1];
    char *features = LLVMGetHostCPUFeatures();
    const Cpu *found = NULL;
    for (size_t i = 0; i < COUNT_OF(x86_cpus) && !found; i++)
        if (strstr(features, x86_cpus[i].marker))
            found = &x86_cpus[i];
    LLVMDisposeMessage(features);
    return found;
}

static const Cpu *named_cpu(Compilation *c, const char *name)
{
    if (strcmp(name, "native") == 0)
        return native_cpu();
    /* A name stands for the oldest of its kind. */
    for (size_t i = COUNT_OF(x86_cpus); i-- > 0;)
        if (strcmp(name, x86_cpus[i].name) == 0)
            return &x86_cpus[i];
    if (strcmp(name, "baseline") != 0 && strcmp(name, neon.name) != 0)
        report_error(c, (Location){0}, "unknown CPU '%s'; choose from native, avx512, avx2, neon and baseline", name);
    return NULL;
}

CpuList machine_vector_cpus(Compilation *c)
{
    bool wanted[COUNT_OF(x86_cpus)] = {0};
    for (const char *at = c->options.cpus; *at; at += *at == ',') {
        size_t length = strcspn(at, ",");
        const Cpu *cpu = named_cpu(c, arena_format(c->arena, "%.*s", (int)length, at));
        if (cpu)
            wanted[cpu - x86_cpus] = true;
        at += length;
    }
    CpuList cpus = {0};
    bool is_x86 = machine_is_x86(LLVMGetTarget(c->device));
    /* Every Arm has NEON, so a list that was written for x86 gets it too. */
    if (!is_x86 && strcmp(c->options.cpus, "baseline") != 0)
        LIST_PUSH(c->arena, &cpus, &neon);
    for (size_t i = 0; i < COUNT_OF(x86_cpus); i++)
        if (wanted[i] && is_x86)
            LIST_PUSH(c->arena, &cpus, &x86_cpus[i]);
    return cpus;
}

void machine_compile_for(Compilation *c, Value function, const Cpu *cpu)
{
    if (cpu == &neon) {
        /* By default LLVM schedules for a small in-order core, and spills half as much again. */
        if (!machine_is_apple(LLVMGetTarget(c->device)))
            set_text_attribute(function, "tune-cpu", "neoverse-v1");
        return;
    }
    const char *bits = cpu->level >= WARPCC_CPU_AVX512 ? "512" : "256";
    set_text_attribute(function, "target-cpu", cpu->llvm_name);
    /* Scatter instructions are no faster than scalar stores anywhere, and three times slower on AMD's CPUs. */
    set_text_attribute(function, "target-features",
                       arena_format(c->arena, "+prfchw,+prefer-no-scatter%s", cpu->features ? cpu->features : ""));
    set_text_attribute(function, "prefer-vector-width", bits);
    set_text_attribute(function, "min-legal-vector-width", bits);
}
