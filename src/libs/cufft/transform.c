#include "libs/cufft/transform.h"

#include <assert.h>

enum { ELEMENTS_WORTH_A_CORE = 8192, LONGEST_PRIVATE_LINE = 1 << 18, SHORTEST_SHARED_LINE = 1 << 15 };

/* Strides count real numbers, in the source and in the target. */
typedef struct {
    size_t count;
    ptrdiff_t from, to;
} Loop;

/* All the lines along one axis. Those of the first loop are neighbours in a tile. */
typedef struct {
    const Recipe *recipe;
    Lines from, to;
    Loop loops[MOST_RANK];
    bool is_inverse;
    uint32_t step; /* these two are for work that shares one line among its parts */
    void *work_area;
} Sweep;

Layout layout_packed(const Shape *shape, bool is_output, bool is_padded)
{
    Layout layout = {shape->domain == (is_output ? COMPLEX_TO_REAL : REAL_TO_COMPLEX)};
    size_t stride = 1;
    for (int axis = shape->rank; axis >= 0; axis--) {
        size_t length = shape->lengths[axis], half = length / 2 + 1;
        bool is_halved = axis == shape->rank && shape->domain != COMPLEX_TO_COMPLEX;
        layout.counts[axis] = is_halved && !layout.is_real ? half : length;
        layout.strides[axis] = (ptrdiff_t)stride;
        stride *= is_halved && layout.is_real && is_padded ? 2 * half : layout.counts[axis];
    }
    return layout;
}

static ptrdiff_t real_stride(const Layout *layout, int axis)
{
    return layout->strides[axis] * (layout->is_real ? 1 : 2);
}

bool layouts_coincide(const Shape *shape, const Layout *input, const Layout *output)
{
    for (int axis = 0; axis < shape->rank; axis++)
        if (shape->lengths[axis] > 1 && real_stride(input, axis) != real_stride(output, axis))
            return false;
    ptrdiff_t last = input->strides[shape->rank];
    return last == output->strides[shape->rank] && (last == 1 || shape->domain == COMPLEX_TO_COMPLEX);
}

/* The best neighbours are adjacent, and failing that many. */
static size_t merit(Loop loop) { return loop.from == 2 && loop.count >= 8 ? SIZE_MAX : loop.count; }

static void find_loops(int rank, int along, const Layout *from, const Layout *to, Loop loops[MOST_RANK])
{
    int count = 0;
    for (int axis = rank; axis >= 0; axis--) {
        Loop loop = {from->counts[axis], real_stride(from, axis), real_stride(to, axis)};
        if (axis == along || loop.count == 1)
            continue;
        Loop *inner = &loops[count ? count - 1 : 0];
        if (count && loop.from == inner->from * (ptrdiff_t)inner->count &&
            loop.to == inner->to * (ptrdiff_t)inner->count)
            inner->count *= loop.count;
        else
            loops[count++] = loop;
    }
    while (count < MOST_RANK)
        loops[count++] = (Loop){1};
    for (int i = 1; i < MOST_RANK; i++) {
        Loop loop = loops[i];
        if (merit(loop) > merit(loops[0])) {
            loops[i] = loops[0];
            loops[0] = loop;
        }
    }
}

static size_t line_count(const Loop loops[MOST_RANK]) { return loops[0].count * loops[1].count * loops[2].count; }

/* Workers take whole lines, unless these are too few to go round or too long for each to have its temporaries. */
static bool shares_lines(const Recipe *recipe, size_t lines)
{
    size_t length = recipe->kind.length;
    return recipe->tile_lines == 1 &&
           (length > LONGEST_PRIVATE_LINE || (length >= SHORTEST_SHARED_LINE && lines < library_cores()));
}

/* The last axis moves the data from input to output, and the others work in place on its complex side. */
static bool works_on_input(const Shape *shape) { return shape->domain == COMPLEX_TO_REAL; }

Transform transform_sketch(const Shape *shape, const Layout *input, const Layout *output)
{
    assert(shape->rank <= MOST_RANK);
    Transform transform = {*shape};
    const Layout *complex = works_on_input(shape) ? input : output;
    for (int axis = 1; axis <= shape->rank; axis++) {
        bool is_last = axis == shape->rank;
        Loop loops[MOST_RANK];
        find_loops(shape->rank, axis, is_last ? input : complex, is_last ? output : complex, loops);
        Recipe *recipe = &transform.recipes[axis];
        *recipe = recipe_sketch((LineKind){shape->lengths[axis], is_last ? shape->domain : COMPLEX_TO_COMPLEX,
                                           shape->is_double, loops[0].count, merit(loops[0]) == SIZE_MAX});
        if (shares_lines(recipe, 1) && recipe->temporary_bytes > transform.work_bytes)
            transform.work_bytes = recipe->temporary_bytes;
    }
    return transform;
}

bool transform_make_tables(Transform *transform)
{
    for (int axis = 1; axis <= transform->shape.rank; axis++)
        if (!recipe_make_tables(&transform->recipes[axis]))
            return false;
    return true;
}

void transform_destroy(Transform *transform)
{
    for (int axis = 1; axis <= transform->shape.rank; axis++)
        recipe_destroy(&transform->recipes[axis]);
}

static size_t tiles_in_first_loop(const Sweep *sweep)
{
    return (sweep->loops[0].count + sweep->recipe->tile_lines - 1) / sweep->recipe->tile_lines;
}

static size_t tile_count(const Sweep *sweep)
{
    return tiles_in_first_loop(sweep) * sweep->loops[1].count * sweep->loops[2].count;
}

/* Finds a tile's lines, and returns how many it has. */
static size_t find_tile(const Sweep *sweep, size_t tile, Lines *from, Lines *to)
{
    size_t most = sweep->recipe->tile_lines, across = tiles_in_first_loop(sweep), outer = tile / across;
    size_t indices[MOST_RANK] = {tile % across * most, outer % sweep->loops[1].count, outer / sweep->loops[1].count};
    ptrdiff_t real_bytes = (ptrdiff_t)recipe_complex_bytes(sweep->recipe) / 2;
    *from = sweep->from;
    *to = sweep->to;
    for (int i = 0; i < MOST_RANK; i++) {
        from->start = (char *)from->start + (ptrdiff_t)indices[i] * sweep->loops[i].from * real_bytes;
        to->start = (char *)to->start + (ptrdiff_t)indices[i] * sweep->loops[i].to * real_bytes;
    }
    size_t left = sweep->loops[0].count - indices[0];
    return left < most ? left : most;
}

static void run_tiles(const void *arguments, LibraryPart part)
{
    const Sweep *sweep = arguments;
    const Recipe *recipe = sweep->recipe;
    LibraryRange share = library_share(tile_count(sweep), 1, part);
    for (size_t tile = share.first; tile < share.first + share.count; tile++) {
        Lines from, to;
        size_t lines = find_tile(sweep, tile, &from, &to);
        for (uint32_t step = 0; step < recipe->step_count; step++)
            recipe_run(recipe, step, from, to, lines, (char *)part.scratch + recipe->buffer_bytes, sweep->is_inverse,
                       (LibraryPart){0, 1, part.scratch});
    }
}

static void run_shared_step(const void *arguments, LibraryPart part)
{
    const Sweep *sweep = arguments;
    recipe_run(sweep->recipe, sweep->step, sweep->from, sweep->to, 1, sweep->work_area, sweep->is_inverse, part);
}

static cudaError_t submit_sweep(const Sweep *sweep, cudaStream_t stream)
{
    const Recipe *recipe = sweep->recipe;
    size_t lines = line_count(sweep->loops);
    if (!shares_lines(recipe, lines)) {
        uint32_t parts = library_parts(lines * recipe->kind.length, ELEMENTS_WORTH_A_CORE);
        return library_submit(stream,
                              &(LibraryWork){run_tiles, sweep, sizeof *sweep,
                                             parts < tile_count(sweep) ? parts : tile_count(sweep),
                                             recipe->buffer_bytes + recipe->tile_lines * recipe->temporary_bytes});
    }
    Sweep one = *sweep;
    LibraryWork work = {run_shared_step, &one, sizeof one, library_parts(recipe->kind.length, ELEMENTS_WORTH_A_CORE),
                        recipe->buffer_bytes};
    cudaError_t error = cudaSuccess;
    for (size_t line = 0; line < lines; line++) {
        find_tile(sweep, line, &one.from, &one.to);
        for (one.step = 0; one.step < recipe->step_count && !error; one.step++)
            error = library_submit(stream, &work);
    }
    return error;
}

static Lines lines_of(const Array *array, int axis, ptrdiff_t between_lines)
{
    ptrdiff_t stride = array->layout.strides[axis];
    if (!array->layout.is_real)
        return (Lines){array->start, between_lines, 2 * stride, 1};
    return array->layout.counts[axis] % 2 ? (Lines){array->start, between_lines, stride, 0}
                                          : (Lines){array->start, between_lines, 2 * stride, stride};
}

cudaError_t transform_submit(const Transform *transform, const Array *input, const Array *output, bool is_inverse,
                             void *work_area, cudaStream_t stream)
{
    int rank = transform->shape.rank;
    const Array *complex = works_on_input(&transform->shape) ? input : output;
    cudaError_t error = cudaSuccess;
    for (int i = 0; i < rank && !error; i++) {
        int axis = works_on_input(&transform->shape) ? i + 1 : rank - i;
        const Array *from = axis == rank ? input : complex, *to = axis == rank ? output : complex;
        Sweep sweep = {&transform->recipes[axis], .is_inverse = is_inverse, .work_area = work_area};
        find_loops(rank, axis, &from->layout, &to->layout, sweep.loops);
        sweep.from = lines_of(from, axis, sweep.loops[0].from);
        sweep.to = lines_of(to, axis, sweep.loops[0].to);
        error = submit_sweep(&sweep, stream);
    }
    return error;
}
