#include "kernel/debug/view.h"

#define VIEW_NAME "warpcc.view"
#define START_NAME "warpcc.code_start"

enum {
    INDEX_BYTES = offsetof(WarpccView, shared),
    STATE_POINTERS = (offsetof(WarpccView, code_start) - INDEX_BYTES) / sizeof(void *),
};

static Value contents(Ir *ir, Value code_start, Value code_end)
{
    Value indices = LLVMConstNull(LLVMArrayType2(ir->i8, INDEX_BYTES));
    Value state = LLVMConstNull(LLVMArrayType2(ir->pointer, STATE_POINTERS));
    return LLVMConstStructInContext(ir->context, VALUES(indices, state, code_start, code_end), false);
}

Value view_address(Compilation *c)
{
    Value none = LLVMConstNull(c->ir->pointer);
    Value view = c->options.debug ? LLVMGetNamedGlobal(c->device, VIEW_NAME) : none;
    if (!view) {
        view = ir_constant(c->ir, contents(c->ir, none, none));
        LLVMSetGlobalConstant(view, false);
        set_name(view, VIEW_NAME);
    }
    return view;
}

uint64_t view_offset(const Compilation *c, size_t offset)
{
    if (offset < INDEX_BYTES)
        return offset;
    return INDEX_BYTES + (offset - INDEX_BYTES) / sizeof(void *) * ir_size_of(c->ir, c->ir->pointer);
}

/* Functions reach the object in the order of their module. */
static Value append_marker(Ir *host, const char *name)
{
    Value marker = ir_function(host, name, host->none, NULL, 0);
    LLVMSetLinkage(marker, LLVMPrivateLinkage);
    ir_return(host);
    return marker;
}

void view_mark_code_start(Compilation *c)
{
    if (!c->options.debug)
        return;
    Ir host = ir_create(c->host);
    append_marker(&host, START_NAME);
    ir_destroy(&host);
}

void view_mark_code_end(Compilation *c)
{
    Value view = LLVMGetNamedGlobal(c->host, VIEW_NAME);
    if (!view)
        return;
    Ir host = ir_create(c->host);
    Value start = LLVMGetNamedFunction(c->host, START_NAME);
    LLVMSetInitializer(view, contents(&host, start, append_marker(&host, "warpcc.code_end")));
    ir_destroy(&host);
}
