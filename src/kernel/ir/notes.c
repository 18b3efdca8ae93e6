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
    ValueList nodes = named_metadata(arena, module, list);
    TextList texts = {0};
    FOR_EACH (node, nodes) {
        unsigned length;
        const char *text = LLVMGetMDString(operand(node, 0), &length);
        LIST_PUSH(arena, &texts, arena_format(arena, "%.*s", (int)length, text));
    }
    return texts;
}
