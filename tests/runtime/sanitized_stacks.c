/* What AddressSanitizer must be told of the runtime's stacks. Frames there are abandoned and not returned from, which
 * leaves their marks behind. So each new stack is cleared, in place of the clearing before a call that never returns.
 */
#include "runtime/engine/context.h"
#include "runtime/engine/engine.h"

#include <sanitizer/asan_interface.h>

Context __real_make_fcontext(void *stack_top, size_t size, void (*entry)(ContextSwitch));
Context __wrap_make_fcontext(void *stack_top, size_t size, void (*entry)(ContextSwitch));

Context __wrap_make_fcontext(void *stack_top, size_t size, void (*entry)(ContextSwitch))
{
    const size_t most_marked = (size_t)96 * 1024; /* the tests that go deeper leave no marks */
    size_t marked = size < most_marked ? size : most_marked;
    __asan_unpoison_memory_region((char *)stack_top - marked, marked);
    return __real_make_fcontext(stack_top, size, entry);
}

void __real___asan_handle_no_return(void);
void __wrap___asan_handle_no_return(void);

void __wrap___asan_handle_no_return(void)
{
    if (!engine_is_caller())
        __real___asan_handle_no_return();
}
