/* nvtx3.hpp: NVTX's C++ interface. No profiler is attached, so its objects take their arguments and keep nothing. */
#ifndef NVTX3_CPP_DEFINITIONS_V1_0
#define NVTX3_CPP_DEFINITIONS_V1_0

#include "nvToolsExt.h"

#include <memory>
#include <string>

namespace nvtx3
{
inline namespace v1
{

/* Ranges are made only to be destroyed, which compilers must not call unused. */
struct __warpcc_annotation {
    template <class... Arguments> __warpcc_annotation(const Arguments &.../*arguments*/) noexcept {}
    ~__warpcc_annotation() {} // NOLINT(modernize-use-equals-default)
};

#define WARPCC_NVTX_CLASS(name)                                                                                        \
    struct name : __warpcc_annotation {                                                                                \
        using __warpcc_annotation::__warpcc_annotation;                                                                \
    }

struct domain {
    struct global {
    };

    template <class Domain = global> static const domain &get() noexcept
    {
        static const domain only{};
        return only;
    }

    operator nvtxDomainHandle_t() const noexcept { return nullptr; }
};

/* For what is made once for each name. */
template <class Self> struct __warpcc_named : __warpcc_annotation {
    using __warpcc_annotation::__warpcc_annotation;

    template <class Name> static const Self &get() noexcept
    {
        static const Self only{};
        return only;
    }
};

WARPCC_NVTX_CLASS(rgb);
WARPCC_NVTX_CLASS(argb);
WARPCC_NVTX_CLASS(color);
WARPCC_NVTX_CLASS(category);
WARPCC_NVTX_CLASS(message);
WARPCC_NVTX_CLASS(payload);
template <class Domain = domain::global> WARPCC_NVTX_CLASS(scoped_range_in);
template <class Domain = domain::global> WARPCC_NVTX_CLASS(unique_range_in);

template <class Domain = domain::global> struct named_category_in : __warpcc_named<named_category_in<Domain>> {
    using __warpcc_named<named_category_in>::__warpcc_named;
};

template <class Domain = domain::global> struct registered_string_in : __warpcc_named<registered_string_in<Domain>> {
    using __warpcc_named<registered_string_in>::__warpcc_named;
    nvtxStringHandle_t get_handle() const noexcept { return nullptr; }
};

struct event_attributes : __warpcc_annotation {
    using __warpcc_annotation::__warpcc_annotation;

    const nvtxEventAttributes_t *get() const noexcept
    {
        static const nvtxEventAttributes_t none{};
        return &none;
    }
};

struct range_handle {
    explicit operator bool() const noexcept { return false; }
    nvtxRangeId_t get_value() const noexcept { return 0; }
};

using scoped_range = scoped_range_in<>;
using unique_range = unique_range_in<>;
using named_category = named_category_in<>;
using registered_string = registered_string_in<>;

template <class Domain = domain::global, class... Arguments> void mark_in(const Arguments &.../*arguments*/) noexcept {}
template <class... Arguments> void mark(const Arguments &.../*arguments*/) noexcept {}

template <class Domain = domain::global, class... Arguments>
range_handle start_range_in(const Arguments &.../*arguments*/) noexcept
{
    return {};
}

template <class... Arguments> range_handle start_range(const Arguments &.../*arguments*/) noexcept { return {}; }

template <class Domain = domain::global> void end_range_in(range_handle /*range*/) noexcept {}
inline void end_range(range_handle /*range*/) noexcept {}

namespace detail
{
template <class Domain = domain::global> struct optional_scoped_range_in {
    void begin(const event_attributes & /*attributes*/) noexcept {}
};
} // namespace detail

} // namespace v1
} // namespace nvtx3

#define NVTX3_FUNC_RANGE_IF_IN(Domain, condition) (void)(condition);
#define NVTX3_FUNC_RANGE_IF(condition) (void)(condition);
#define NVTX3_FUNC_RANGE_IN(Domain)
#define NVTX3_FUNC_RANGE()

#endif
