/* The parts are the asm statements of one function. Each has an operand of every kind. */
#include "kernel/passes.h"
#include "ptx_harness.h"

#include <ctype.h>
#include <string.h>

static const char constraints[] = "=r,=l,=h,=f,=d,=r,r,r,r,l,l,l,h,h,h,f,d,n,0,~{memory}";

/* What clang makes of a template. */
static Bytes for_llvm(Arena *arena, const char *text)
{
    LIST(char) escaped = {0};
    for (; *text; text++) {
        bool is_operand = *text == '%' && isdigit((unsigned char)text[1]);
        if (is_operand || *text == '$')
            LIST_PUSH(arena, &escaped, '$');
        text += strncmp(text, "%%", 2) == 0;
        if (!is_operand)
            LIST_PUSH(arena, &escaped, *text);
    }
    return bytes_copy(arena, (Bytes){escaped.items, escaped.count});
}

static void add_statement(Ir *ir, Value function, Bytes text)
{
    Type i16 = ir_integer_type(ir, 16);
    Type outputs[] = {ir->i32, ir->i64, i16, ir->f32, ir->f64, ir->i32};
    Type types[] = {ir->i32, ir->i32, ir->i32, ir->i64, ir->i64, ir->pointer, i16,
                    i16,     i16,     ir->f32, ir->f64, ir->i32, ir->i32};
    Value inputs[COUNT_OF(types)];
    for (size_t i = 0; i < COUNT_OF(types); i++)
        inputs[i] = i == COUNT_OF(types) - 2 ? ir_i32(ir, 3) : ir_load(ir, types[i], LLVMGetParam(function, 0));
    Type type = LLVMFunctionType(LLVMStructTypeInContext(ir->context, outputs, COUNT_OF(outputs), false), types,
                                 COUNT_OF(types), false);
    Value assembly = LLVMGetInlineAsm(type, text.data, text.size, constraints, strlen(constraints), text.size % 2,
                                      false, LLVMInlineAsmDialectATT, false);
    ir_store(ir, LLVMBuildCall2(ir->builder, type, assembly, inputs, COUNT_OF(inputs), ""), LLVMGetParam(function, 0));
}

LLVMModuleRef fuzz_ptx(Compilation *c, Parts parts)
{
    c->device = LLVMModuleCreateWithNameInContext("input", c->context);
    LLVMSetDataLayout(c->device, "e-i64:64-i128:128-n16:32:64");
    Ir ir = ir_create(c->device);
    c->ir = &ir;
    Value function = LLVMAddFunction(c->device, "f", LLVMFunctionType(ir.none, &ir.pointer, 1, false));
    ir_at_end(&ir, LLVMAppendBasicBlockInContext(c->context, function, "entry"));
    FOR_EACH (part, parts)
        add_statement(&ir, function, for_llvm(c->arena, part.data));
    ir_return(&ir);
    pass_ptx(c);
    ir_destroy(&ir);
    c->ir = NULL;
    return c->error_count ? NULL : c->device;
}
