#include "kernel/ir/notes.h"

#include <string.h>

void notes_add(LLVMModuleRef module, const char *list, const char *text)
{
    LLVMContextRef context = LLVMGetModuleContext(module);
    LLVMMetadataRef string = LLVMMDStringInContext2(context, text, strlen(text));
    LLVMAddNamedMetadataOperand(module, list, LLVMMetadataAsValue(context, LLVMMDNodeInContext2(context, &string, 1)));
}

TextList notes_read(Arena *arena, LLVMModuleRef module, const char *list)
{
    unsigned count = LLVMGetNamedMetadataNumOperands(module, list);
    Value *nodes = ARENA_ARRAY(arena, Value, count);
    LLVMGetNamedMetadataOperands(module, list, nodes);
    TextList texts = {0};
    for (unsigned i = 0; i < count; i++) {
        unsigned length;
        const char *text = LLVMGetMDString(operand(nodes[i], 0), &length);
        LIST_PUSH(arena, &texts, arena_format(arena, "%.*s", (int)length, text));
    }
    return texts;
}
