// flags: -lnvToolsExt -Xcompiler -Wall,-Werror
// Programs that are annotated with NVTX's C++ interface build without a warning, and evaluate its arguments.
#include <cassert>
#include <nvtx3/nvtx3.hpp>

struct Solver {
    static constexpr const char *name = "solver";
};

struct Step {
    static constexpr const char *message = "step";
};

int main()
{
    int evaluated = 0;
    NVTX3_FUNC_RANGE();
    NVTX3_FUNC_RANGE_IF_IN(Solver, ++evaluated);
    nvtx3::scoped_range whole{"main"};
    nvtx3::event_attributes attributes{nvtx3::registered_string_in<Solver>::get<Step>(), nvtx3::rgb{255, 0, 0},
                                       nvtx3::payload{++evaluated}};
    nvtx3::scoped_range_in<Solver> part{attributes};
    nvtx3::mark(std::string("halfway"), nvtx3::category{1});
    nvtx3::end_range_in<Solver>(nvtx3::start_range_in<Solver>(attributes));
    assert(nvtxDomainRangePushEx(nvtx3::domain::get<Solver>(), attributes.get()) == NVTX_NO_PUSH_POP_TRACKING);
    assert(evaluated == 2);
}
