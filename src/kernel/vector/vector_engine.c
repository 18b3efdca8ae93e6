#include "kernel/diagnostic.h"
#include "kernel/passes.h"

void pass_vector_engine(Compilation *c)
{
    FOR_EACH (kernel, c->kernels)
        report_remark(c, kernel->location, "kernel '%s' runs on the thread engine: there is no vector engine yet",
                      kernel->facts.source_name);
}
